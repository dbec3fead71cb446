"""The manual's examples run, and it leaves out no word."""

import re
import shlex
from pathlib import Path
from typing import get_args

import pandas as pd
import pytest
from pydantic import BaseModel

import fairdeck
from fairdeck.analysis.criteria.idle_keys import idle_keys
from fairdeck.analysis.metrics.definitions import CARD_METRICS, CRITERIA, metrics
from fairdeck.cli import cli as commands
from fairdeck.sim.play.jobs import Job, play_chunk
from fairdeck.sim.rules import card_schema, climbing_schema, conditions, round_schema, schema
from support.games import ROOT, setup_of, write
from support.record import referee_game

PAGES = {path.name: path.read_text(encoding="utf-8") for path in [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]}
EXAMPLES = re.findall(r"\| `([^`]* = [^`]*)` \|$", PAGES["game-files.md"], re.MULTILINE)
# A label, and rules for scores and for answering penalties, which plain UNO does not have.
NOTHING_IN_UNO = (
    "cards.skip.label",
    "cards.number.points",
    "deal.later_first",
    "turn.must_answer",
    "turn.after_penalty",
)
TUNED = "fairdeck-out/super-donkey-tune/game.toml"

pytestmark = pytest.mark.usefixtures("no_training")


@pytest.fixture(autouse=True)
def _no_browser(monkeypatch):
    monkeypatch.setattr("webbrowser.open", lambda address: True)


def blocks(page, language=r"\w+"):
    return re.findall(rf"```({language})\n(.*?)```", PAGES[page], re.DOTALL)


def run_commands(cli, text):
    lines = text.replace("\\\n", " ").splitlines()
    assert all(line.startswith("fairdeck ") for line in lines)
    return [cli("", *shlex.split(line)[1:]) + cli.notices for line in lines]


def outcomes(game):
    jobs = (Job(setup_of(game, players, "child"), range(60), keep_outcomes=True) for players in (2, 3))
    return [play_chunk(job).outcomes.tolist() for job in jobs]


@pytest.fixture(scope="module")
def uno():
    game = fairdeck.load("uno")
    return game.file, outcomes(game)


def test_the_examples_are_found():
    """With none, their tests would only be skipped."""
    assert len(EXAMPLES) > 100 and len(CLIMBING_EXAMPLES) > 10 and len(WHOLE_FILES) > 1


@pytest.mark.parametrize("example", EXAMPLES)
def test_each_example_of_the_vocabulary_is_refereed_and_changes_the_games_if_it_is_a_rule(uno, example):
    game, (file, games) = fairdeck.load(write(f'extends = "uno"\n{example}')), uno
    is_rule = re.match(r"\w+", example)[0] in (*schema.RULE_KEYS, "with_players")
    assert game.file != file or example == "format = 1"
    assert (outcomes(game) != games) == (is_rule and not example.startswith(NOTHING_IN_UNO))
    referee_game(setup_of(game, 3, "child", settings={"max_turns": 60}), 0)


def climbing_examples():
    for section in PAGES["climbing.md"].split("\n## "):
        for base in re.findall('`(extends = ".+?")`', section):
            cells = re.findall(r"\| (`[^|]* = [^|]*`) \|$", section, re.MULTILINE)
            yield from ((base, "\n".join(re.findall("`(.+?)`", cell))) for cell in cells)


CLIMBING_EXAMPLES = list(climbing_examples())
WHOLE_FILES = [text for page in ("game-files.md", "climbing.md") for _, text in blocks(page, "toml")]


@pytest.mark.parametrize(("base", "example"), CLIMBING_EXAMPLES)
def test_each_example_of_a_climbing_game_is_refereed_and_does_something(base, example):
    game = fairdeck.load(write(f"{base}\n{example}", "changed.toml"))
    assert game.file != fairdeck.load(write(base)).file and not idle_keys(game)
    referee_game(setup_of(game, 4, "casual", settings={"max_turns": 120}), 0)


@pytest.mark.parametrize("text", WHOLE_FILES)
def test_each_whole_file_of_the_reference_is_sound(text):
    assert "problem" not in set(fairdeck.check(write(text), players=4, games=500).severity)


def test_the_tutorial(cli):
    game, printed = "", []
    for language, text in blocks("tutorial.md"):
        if language == "toml":
            game += text
            write(game, "orchard.toml")
        else:
            printed += run_commands(cli, text)
    assert any("no card was found that can never be laid" in text for text in printed)
    assert any(text.startswith("Orchard: balance report") for text in printed)


def test_the_hebrew_quick_start(cli):
    commands = "".join(text for _, text in blocks("quick-start-he.md", "sh"))
    printed = run_commands(cli, re.sub(r"(report|compare) chickado|fix crazy-eights", r"\g<0> --games 500", commands))
    assert [bool(re.search("[א-ת]", text)) for text in printed] == [True, False, *[True] * 7]


def test_the_default_limits_are_those_in_the_manual():
    rows = re.findall(r"^\| [\w ]+ \| `(\w+)`[^|]*\| ([\d.]+) \|", PAGES["report.md"], re.MULTILINE)
    assert {key: float(value) for key, value in rows} == {one.threshold: one.default for one in CRITERIA}


def test_the_experiments(cli):
    for language, text in blocks("experiments.md"):
        if language == "toml":
            write(text, "studies.toml")
        else:
            run_commands(cli, text)
    tables = {path.parent.name: pd.read_csv(path) for path in Path("fairdeck-out").rglob("results.csv")}
    assert set(tables["chickado-compare"].change) == {"hand_size=5", "runs_both_ways"}
    assert set(tables["super-donkey-compare"].players) == {3, 4, 5}
    assert (len(tables["chickado-sweep"]), len(tables["hand-sizes"])) == (5 * 2, 5 * 3)
    assert set(tables["more-foxes"].change) == {"deck.fox=4"} and "fifty_cards" in set(tables["chickado-audit"].change)
    assert Path("one-game/index.html").exists()


def test_the_worked_example_of_tuning(cli):
    (tuned,), (played,) = (run_commands(cli, text) for _, text in blocks("tuning.md")[3:])
    assert "The targets are met" in tuned and "does not hold with child bots" in tuned
    before, after = (fairdeck.load(game).rules().totals for game in ("super-donkey", TUNED))
    lost = {card: before[card] - after[card] for card in before if after[card] < before[card]}
    assert set(lost) <= {"donkey", "super_donkey"} and sum(lost.values()) == 3 and sum(after.values()) == 72
    assert re.search(r"Size of the change +6 ", tuned)
    assert "The seats are fair" in played


def test_the_worked_example_of_fixing(cli):
    fix, report, locked = (text.strip().replace("2..6", "6") for _, text in blocks("tuning.md")[:3])
    (fixed,) = run_commands(cli, f"{fix} --games 4k")
    assert "can be cleared together" in fixed and "The game ends when the first player goes out" in fixed
    findings = cli.json("", *shlex.split(f"{report} --games 2k")[1:])["findings"]
    assert {"fine"} <= {one["severity"] for one in findings} <= {"fine", "unsure"}
    proposals = cli.json("", *shlex.split(f"{locked} --games 100")[1:])["proposals"]
    assert proposals
    for one in proposals:
        assert fairdeck.load("super-donkey", one["variants"], one["settings"]).file_for(6).end.when == "last left"


def test_the_python_examples():
    names = {}
    for _, text in blocks("python.md", "python"):
        exec(text, names)
    assert names["table"].hand_size.tolist() == [5, 6, 7, 8, 9] and len(names["run"].games) == 10_000
    assert names["hand"].winner in (1, 2, 3) and 'dir="rtl"' in Path("smaller-hands/index.html").read_text("utf-8")


def test_the_bots_file_and_the_card_list(cli):
    write(blocks("bots.md", "toml")[0][1], "family.toml")
    line = "run super-donkey --players 2 --games 200 --bots-file family.toml --bots"
    seated = ("toddler,grandma", "child,grandma", "toddler,skilled")
    assert len({cli.json(line, bots)["digest"] for bots in seated}) == 3
    assert cli.json("deck uno --deck", write(blocks("card-lists.md", "csv")[0][1], "cards.csv"))["total"] == 95


def test_the_playtests_and_printing(cli):
    write(blocks("playtests.md", "csv")[0][1], "playtests.csv")
    checked, run = run_commands(cli, blocks("playtests.md", "sh")[0][1].replace("\n", " --games 200\n"))
    assert "too few" in checked and "3 real games" in run
    assert "Add: Fox (2 copies)" in run_commands(cli, blocks("printing.md", "sh")[1][1])[0]


def test_mau_mau_is_a_short_file(cli):
    (text,) = (text for _, text in blocks("game-files.md", "toml") if "Mau-Mau" in text)
    assert len(text.splitlines()) < 60
    assert cli.json("deck", write(text))["cards"] == {"plain": 20, "seven": 4, "eight": 4, "jack": 4}


def test_every_word_and_metric_is_in_the_manual():
    names = vars(schema) | vars(card_schema) | vars(climbing_schema) | vars(round_schema)
    sections = [model for model in names.values() if isinstance(model, type) and issubclass(model, BaseModel)]
    words = [key for model in sections for key in model.model_fields]
    words += [*get_args(card_schema.Action), *conditions.RELATIONS, *conditions.FACTS, *conditions.COUNTS]
    reference = " ".join(re.findall("`[^`\n]+`", PAGES["game-files.md"] + PAGES["climbing.md"] + PAGES["report.md"]))
    assert [word for word in words if not re.search(rf"\b{word}\b", reference)] == []
    assert [name for name in [*metrics(1), *CARD_METRICS] if f"`{name}`" not in PAGES["metrics.md"]] == []


def test_every_command_and_option_is_in_the_manual(cli):
    flags = {flag for name in commands.commands for flag in re.findall(r"\n  (--[\w-]+)", cli(name, "--help"))}
    assert "--vary" in flags and flags - set(re.findall(r"--[\w-]+", "".join(PAGES.values()))) == set()
    assert set(commands.commands) - set(re.findall(r"`(\w+)", PAGES["commands.md"])) == set()


def test_every_link_leads_somewhere():
    for name, text in PAGES.items():
        for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text):
            path = (ROOT if name == "README.md" else ROOT / "docs") / (target or name)
            assert path.exists(), (name, target)
            if anchor:
                headings = re.findall("^#+ (.*)", PAGES[path.name], re.MULTILINE)
                assert anchor in [heading.lower().replace(",", "").replace(" ", "-") for heading in headings], (
                    name,
                    anchor,
                )
