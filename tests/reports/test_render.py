"""Any saved result is drawn again, to the byte, from its folder alone."""

import json
import shlex
import shutil
import sys
from pathlib import Path

import pytest
import tomlkit

import fairdeck
from fairdeck.analysis import registry
from fairdeck.reports.files import redraw
from fairdeck.sim.play.runner import Runner
from support import studies
from support.folders import contents, pages
from support.games import in_new_process, write

RUN = "run chickado --games 50 --players 2"
BATCH = """
game = "chickado"
games = 50
players = 2
study = [{ name = "מבחן 2", command = "replay" }, { name = "a", command = "replay", index = 1 }]
"""
AWKWARD = """
extends = "chickado"
label = ["<b>Mine</b> & $toml", "שלי"]
pace = { playtest_minutes = 12, playtest_turns = 90 }
with_players.2.hand_size = 6
variants.long = { house_rule = "More cards.", hand_size = 8 }
"""

pytestmark = pytest.mark.usefixtures("no_training")


def remove_pages(folder):
    for name in pages(folder):
        Path(folder, name).unlink()


@pytest.mark.parametrize("study", registry.names())
def test_every_study_in_both_languages_after_its_game_has_gone(cli, monkeypatch, study):
    line = studies.command(study, write('extends = "chickado"\nhand_size = 6', "games/mine.toml"))
    cli(line, "--out", "en")
    cli(line, "--out", "he", "--lang", "he")
    english, hebrew = contents("en"), contents("he")
    for name in ("record.json", "estimates.parquet", "estimates.csv"):
        assert english[name] == hebrew[name]
    assert english["index.html"] != hebrew["index.html"]

    Path("games").rename("gone")
    Path("en").rename("moved")
    with monkeypatch.context() as patch:
        patch.setattr(Runner, "__init__", lambda *arguments: pytest.fail("Games were played."))
        assert cli.json("render moved --lang he") == {"pages": [str(Path("moved/index.html"))]}
        assert contents("moved") == english | pages("he")
        cli("render he --out again")
    assert contents("again") == {name: english[name] for name in pages("moved")} and contents("he") == hebrew

    Path("gone").rename("games")
    cli(line, "--out", "moved")
    assert contents("moved") == english


def test_a_batch_of_every_study_is_drawn_with_no_engine_and_no_pandas(cli):
    cli("batch --out out", write(tomlkit.dumps(studies.batch_of_all()), "all.toml"))
    before = contents("out")
    remove_pages("out")
    script = "import sys; from fairdeck.cli import invoke; invoke(sys.argv[1:]); print(*sys.modules, file=sys.stderr)"
    done = in_new_process(sys.executable, "-c", script, "render", "out", "--json")
    assert contents("out") == before
    assert json.loads(done.stdout)["pages"] == [
        str(Path("out", name, "index.html")) for name in ["", *registry.names()]
    ]
    assert {"numba", "pandas", "scipy.special", "matplotlib"} & set(done.stderr.split()) == {"matplotlib"}


def test_a_batch_whole_and_a_study_at_a_time(cli):
    write(BATCH, "batch.toml")
    cli("batch batch.toml --out out")
    cli("batch batch.toml --out he --lang he")
    english = contents("out")
    cli("render out/a --lang he")
    assert pages("out/a") == pages("he/a") and contents("out")["index.html"] == english["index.html"]
    cli("render out --lang he")
    assert contents("out") == english | pages("he")
    cli("render out/a")
    cli("batch batch.toml --out out")
    assert contents("out") == english


def test_all_that_was_laid_over_the_game_is_in_the_record(cli):
    write(AWKWARD, "in/my game.toml")
    write('[bots.grandma]\nlike = "casual"\nnever = ["fox"]', "in/bots.toml")
    cli("deck chickado in/cards.csv --set deck.fox=1")
    options = "--players 2 --games 50 --detail --seed 9007199254740993 --variant long --deck in/cards.csv"
    options += " --set rules.refills=[4,2] --bots-file in/bots.toml --bots grandma,child:slips=0.2"
    cli(f"run --out out {options}", "in/my game.toml")
    before = contents("out")
    shutil.rmtree("in")
    remove_pages("out")
    cli("render out")
    assert contents("out") == before


def test_from_python_with_a_page_for_its_folder():
    fairdeck.simulate("chickado", games=50, out="out")
    fairdeck.simulate("chickado", games=50, out="he", lang="he")
    assert fairdeck.render("out/index.html", out="new", lang="he") == [Path("new/index.html")]
    assert contents("new") == pages("he")


@pytest.mark.parametrize("name", ["index.html", "index.md", "charts/seats-2.svg"])
def test_an_edited_page_stays(cli, name):
    cli(RUN, "--out", "out")
    write("edited", f"out/{name}")
    before = contents("out")
    message = cli.refusal("render out --lang he")
    assert str(Path("out", name)) in message and "--out" in message and contents("out") == before


def test_other_edits_stay_and_are_still_known_as_edits(cli):
    cli(RUN, "--out", "out")
    mine = dict.fromkeys(["results.csv", "game.toml", "notes.txt", "charts/mine.svg"], b"mine")
    for name in mine:
        write("mine", f"out/{name}")
    cli("render out --lang he")
    assert mine.items() <= contents("out").items() and "results.csv" in cli.refusal(RUN, "--out", "out")


def test_out_spares_a_users_page_and_another_runs_results(cli):
    cli(RUN, "--out", "out")
    cli(RUN, "--out", "other", "--seed", 2)
    write("mine", "site/index.html")
    before = contents(".")
    assert "another run" in cli.refusal("render out --out other")
    assert "index.html" in cli.refusal("render out --out site") and contents(".") == before


def test_a_copy_with_no_receipts_is_drawn_unless_its_pages_were_edited(cli):
    cli("batch --out out", write(BATCH, "batch.toml"))
    for copy in ("copy", "edited"):
        shutil.copytree("out/a", copy)
    cli("render out --lang he")
    cli("render copy --lang he")
    assert contents("copy") == contents("out/a")

    write("edited", "edited/index.md")
    before = contents("edited")
    cli("", *shlex.split(cli.refusal("render edited --lang he").splitlines()[-1])[1:])
    assert contents("edited") == before and contents("edited-he") == pages("copy")


def test_a_run_that_ends_while_the_pages_are_drawn_keeps_its_own(cli, monkeypatch):
    cli(RUN, "--out", "out")
    cli(RUN, "--out", "later", "--seed", 2)
    documents_of = redraw.documents_of

    def overtaken(page):
        fairdeck.simulate("chickado", players=2, games=50, seed=2, out="out")
        return documents_of(page)

    monkeypatch.setattr(redraw, "documents_of", overtaken)
    assert "again" in cli.refusal("render out") and contents("out") == contents("later")
