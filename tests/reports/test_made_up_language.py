"""A language made of nothing but a catalogue. It has no Latin letters, so any that show come from somewhere else."""

import html
import re
import shutil
from pathlib import Path
from xml.etree import ElementTree

import pytest
from fluent.syntax import FluentParser, FluentSerializer
from fluent.syntax.visitor import Transformer

from fairdeck.analysis import registry
from fairdeck.reports import language
from fairdeck.reports.views import parts
from support.games import ROOT, write
from support.pages import small_study

pytestmark = pytest.mark.usefixtures("no_training")

# Names that a user types, which no catalogue translates.
NAMES = {"fairdeck", "random", "child", "casual", "skilled", "expert", "true", "false", "out", "pairs", "colour"}
KEY = re.compile(r"[\w/-]*[_./=-][\w./=\[\]-]*[\w\]]", re.ASCII)


class Greek(Transformer):
    def visit_TextElement(self, node):
        node.value = re.sub("[A-Za-z]", lambda letter: chr(0x3B1 + ord(letter[0].lower()) % 17), node.value)
        return node


@pytest.fixture(scope="module")
def locales(tmp_path_factory):
    """English is left empty, so that nothing can fall back on it."""
    folder = tmp_path_factory.mktemp("locales")
    (folder / "en").mkdir()
    for path in shutil.copytree(language.LOCALES / "en", folder / "el").iterdir():
        text = FluentSerializer().serialize(Greek().visit(FluentParser().parse(path.read_text(encoding="utf-8"))))
        # It takes the shipped games' Hebrew names for its own.
        text = re.sub("common-letters = .*", "common-letters = א-ת", text)
        path.write_text(re.sub("common-direction = .*", "common-direction = ltr", text), encoding="utf-8")
    return folder


@pytest.fixture(autouse=True)
def _made_up(locales, monkeypatch):
    monkeypatch.setattr(language, "LOCALES", locales)
    monkeypatch.setenv("FAIRDECK_LANG", "el")
    language.named.cache_clear()
    yield
    language.named.cache_clear()
    language._code_for.cache_clear()


def latin_words(cli, line, code=0):
    """In all that the command prints and draws, but for commands and keys."""
    texts = [cli(line, code=code), cli.notices]
    for path in Path().rglob("index.html"):
        page = re.sub(r"<(style|pre)>.*?</\1>", "", path.read_text(encoding="utf-8"), flags=re.DOTALL)
        texts += map(html.unescape, [re.sub("<[^>]*>", " ", page), *re.findall(r'(?:alt|title|label)="([^"]*)"', page)])
    for path in Path().rglob("*.svg"):
        texts += [node.text or "" for node in ElementTree.parse(path).iterfind(".//{*}text")]
    told = KEY.sub("", re.sub(r"(?m)^\s*fairdeck .*", "", "\n".join(texts)))
    assert re.search("[α-ω]", told)
    games = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "configs/games").iterdir())
    keys = re.findall(r"(?m)^\[?(?:cards|variants)\.(\w+)", games)
    return set(re.findall("[A-Za-z]+", told)) - NAMES - {*keys, *re.findall("[A-Za-z]+", line)}


@pytest.mark.parametrize("study", registry.names())
def test_no_sentence_of_a_study_is_in_the_code(study, cli):
    assert latin_words(cli, f"{small_study(study)} --out out") == set()


@pytest.mark.parametrize(
    "line",
    [
        "report super-donkey --players 1,4 --games 600 --set thresholds.card_worth=0.01 --bots child --out out",
        "report chickado --players 2 --games 10 --set max_turns=2 --out out",
        "check super-donkey --games 300 --set cards.stop.match=never",
        "run taki --games 100 --detail",
        "replay uno",
        "rules super-donkey",
        "deck taki",
    ],
)
def test_nor_one_of_a_faulty_game_or_a_rulebook(line, cli):
    assert latin_words(cli, line) == set()


def test_nor_one_of_a_batch(cli):
    write('game = "chickado"\n[[study]]\nname = "pairs"\ncommand = "run"\ngames = 50', "b.toml")
    assert latin_words(cli, "batch b.toml --out out") - {"run", "chickado"} == set()


@pytest.mark.parametrize(
    "line",
    [
        "run uno --games many",
        "run uno --players 40",
        "run uno --set hand_size=900",
        "run uno --set hand_sise=5",
        "run uno --deck absent.csv",
        "run absent/game.toml",
        "run uno --gmes 5",
        "sweep uno --vary hand_size=9..",
        "render absent",
    ],
)
def test_nor_one_of_an_error(line, cli):
    assert latin_words(cli, line, code=2) <= {"uno", "lama", "president", "shithead"}


def test_a_sentence_in_the_code_is_noticed(cli, monkeypatch):
    monkeypatch.setattr(parts, "pace_note", lambda result: "Quite slow")
    assert latin_words(cli, "run chickado --games 10") == {"Quite", "slow"}
