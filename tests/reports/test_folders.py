"""A file that its user made or changed is never deleted or overwritten."""

import errno
import hashlib
import json
import os
import shutil
from pathlib import Path

import pandas as pd
import pytest

import fairdeck
from fairdeck.reports.files import file_lists
from fairdeck.sim.play.runner import Runner
from support.folders import contents
from support.games import write

RUN = "run chickado --games 50 --out out"
REPORT = "report chickado --players 2 --games 50 --out out"
CHECK = "check chickado --players 2 --games 50 --out out"
TUNE = "tune chickado --games 200 --vary deck.plus=4..6 --target mean_turns=..500 --out out"
CARDS = "card,count\nnumber,80\nskip,8\n"


pytestmark = pytest.mark.usefixtures("no_training")


@pytest.fixture
def refusal(cli, monkeypatch):
    """The message of a command that stops before any game, and leaves the folder as it was."""

    def refused(line):
        with monkeypatch.context() as patch:
            patch.setattr(Runner, "stream", lambda *arguments: pytest.fail("Games were played."))
            return cli.refusal(line)

    return refused


def while_playing(monkeypatch, act):
    stream = Runner.stream
    monkeypatch.setattr(Runner, "stream", lambda *arguments: (act(), stream(*arguments))[1])


def as_from_the_first_release(folder):
    """No record or estimates, and an empty receipt for each file; only those of game.toml and deck.csv hold a hash."""
    for name in ("receipts.json", "record.json", "estimates.*"):
        for path in list(Path(folder).rglob(name)):
            path.unlink()
    for name, data in contents(folder).items():
        study = next((part for part in Path(name).parts[:-1] if part != "charts"), "")
        mark = hashlib.sha256(data).hexdigest() if name.endswith(("game.toml", "deck.csv")) else ""
        write(mark, Path(folder, study, ".fairdeck/own", Path(name).relative_to(study)))
    write("", Path(folder, ".fairdeck/own/.writable"))


@pytest.mark.parametrize(
    "line",
    [
        RUN,
        CHECK,
        TUNE,
        "replay chickado --out out",
        "report chickado --players 2,3 --games 50 --out out",
        "skill chickado --games 8 --bots random,casual,skilled,expert:budget=8 --out out",
        "compare chickado --games 50 --vs hand_size=5 --out out",
        "audit chickado --games 50 --out out",
        "sweep chickado --games 50 --vary hand_size=5,6 --detail --out out",
        "sweep chickado --games 50 --vary hand_size=5,6 --vary players=2,3 --out out",
    ],
)
def test_the_list_of_a_commands_files_is_what_it_writes(cli, line):
    cli(line)
    command, written = line.split()[0], set(contents("out")) - {"game.toml", "deck.csv", "games.parquet"}
    assert set(file_lists.outputs(command, Path("out"))) == written


def test_running_again_replaces_its_own_files_and_no_others(cli):
    write("mine", "out/charts/mine.svg")
    cli(RUN)
    cli(RUN, "--players", 2)
    assert sorted(path.name for path in Path("out/charts").iterdir()) == ["length-2.svg", "mine.svg", "seats-2.svg"]


@pytest.mark.parametrize("first", [RUN, TUNE, REPORT])
def test_other_work_leaves_nothing_stale(cli, first):
    cli(first)
    cli(CHECK)
    cli(CHECK, "--out", "fresh")
    assert contents("out") == contents("fresh") and set(os.listdir("out")) == set(os.listdir("fresh"))  # noqa: PTH208


def test_a_card_list_saved_over_a_table_stays(cli):
    cli(REPORT)
    write(CARDS, "out/cards.csv")
    write("my notes", "out/lengths.csv")
    cli("run uno --deck out/cards.csv --games 100 --out out")
    assert (Path("out/cards.csv").read_text(), Path("out/lengths.csv").read_text()) == (CARDS, "my notes")
    assert not Path("out/findings.csv").exists()


@pytest.mark.parametrize("name", ["index.html", "results.csv", "record.json", "games.parquet", "charts/seats-2.svg"])
def test_an_edited_result_is_refused(cli, refusal, name):
    cli(RUN, "--players", 2)
    write("edited", f"out/{name}")
    before = contents("out")
    assert str(Path("out", name)) in refusal(f"{RUN} --players 2") and contents("out") == before


@pytest.mark.parametrize(
    ("line", "name"),
    [
        (REPORT, "cards.csv"),
        (REPORT, "charts/card-worth.svg"),
        (RUN, "charts"),
        (RUN, "estimates.csv"),
        (RUN, "results.csv/inside.txt"),
        (TUNE, "one_more.csv"),
    ],
)
def test_a_file_in_the_way_is_refused_before_playing(refusal, line, name):
    write("mine", f"out/{name}")
    assert str(Path("out", name.removesuffix("/inside.txt"))) in refusal(line)
    assert contents("out") == {name: b"mine"} and not Path("out/.fairdeck").exists()


def test_all_the_files_in_the_way_are_named_at_once(refusal):
    for name in ("index.md", "cards.csv"):
        write("mine", f"out/{name}")
    message = refusal(REPORT)
    assert "index.md" in message and "cards.csv" in message


@pytest.mark.parametrize("target", ["moved.csv", "nowhere.csv"])
def test_a_link_is_its_users(cli, refusal, target):
    cli(RUN)
    Path("out/results.csv").rename("out/moved.csv")
    Path("out/results.csv").symlink_to(target)
    assert "results.csv" in refusal(RUN) and Path("out/results.csv").is_symlink()


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("check out/game.toml", "game.toml"),
        ("check edition.toml", "game.toml"),
        ("check link.toml", "game.toml"),
        ("check chickado --deck out/deck.csv", "deck.csv"),
        ("compare chickado --vs out/deck.csv", "deck.csv"),
        ("compare chickado --vs edition.toml", "game.toml"),
    ],
)
def test_an_input_stays_although_fairdeck_wrote_it(cli, line, name):
    cli(TUNE)
    write('extends = "out/game.toml"', "edition.toml")
    Path("link.toml").symlink_to("out/game.toml")
    kept = Path("out", name).read_bytes()
    cli(f"{line} --players 2 --games 50 --out out")
    cli(CHECK)
    assert {key: data for key, data in contents("out").items() if key in ("game.toml", "deck.csv")} == {name: kept}


def test_a_game_compared_from_python_stays():
    fairdeck.simulate("chickado", games=10, out="out")
    fairdeck.compare("chickado", fairdeck.load("out/game.toml"), games=10, out="out")
    assert Path("out/game.toml").exists() and not Path("out/games.parquet").exists()


def test_an_input_in_the_way_is_refused(refusal):
    write(CARDS, "out/cards.csv")
    assert "This command reads" in refusal("report uno --deck out/cards.csv --out out")


def test_a_users_file_that_equals_a_result_does_not_become_fairdecks(cli):
    cli("run chickado --games 10 --out other")
    Path("out").mkdir()
    shutil.copy("other/game.toml", "out")
    cli(RUN)
    cli(CHECK)
    assert Path("out/game.toml").exists() and not Path("out/game-2.toml").exists()


def test_a_file_changed_during_play_stays_and_so_do_the_games(cli, monkeypatch):
    cli(RUN)
    before = contents("out")
    while_playing(monkeypatch, lambda: write("edited", "out/index.md"))
    message, aside = cli.refusal(RUN, "--games", 70), Path("out/.fairdeck/set-aside")
    assert "index.md" in message and str(aside) in message and contents("out") == before | {"index.md": b"edited"}
    assert len(pd.read_parquet(aside / "games.parquet")) == 70 and (aside / "index.html").exists()


def test_a_file_saved_in_the_last_instant_stays(cli, monkeypatch):
    cli(RUN)
    before, replace = contents("out"), Path.replace

    def saving_first(source, target):
        if source == Path("out/results.csv"):
            source.write_text("edited")
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", saving_first)
    assert "results.csv" in cli.refusal(RUN, "--seed", 2) and contents("out") == before | {"results.csv": b"edited"}


@pytest.mark.parametrize("modes", [("r+b",), ("r+b", "rb")])
def test_a_result_that_is_open_in_excel_is_named_before_playing(cli, refusal, monkeypatch, modes):
    cli(RUN)
    opening = Path.open

    def as_on_windows(path, mode="r", *more, **keywords):
        if path == Path("out/results.csv") and mode in modes:
            raise PermissionError(errno.EACCES, "Permission denied")
        return opening(path, mode, *more, **keywords)

    monkeypatch.setattr(Path, "open", as_on_windows)
    message = refusal(RUN)
    assert "results.csv" in message and "open in Excel" in message


def test_receipts_vouch_for_nothing_outside_and_damaged_ones_for_nothing(cli, refusal):
    cli(CHECK)
    receipts = Path("out/.fairdeck/receipts.json")
    saved = json.loads(receipts.read_text())
    saved["files"] |= dict.fromkeys(["../mine.txt", str(Path(write("mine", "mine.txt")).resolve())], "")
    receipts.write_text(json.dumps(saved))
    cli(CHECK)
    assert Path("mine.txt").exists()
    receipts.write_text("[")
    assert "index.html" in refusal(CHECK)


def test_a_batch_from_the_first_release_resumes_and_its_files_are_kept(cli):
    study = '[[study]]\nname = "{}"\ncommand = "run"\n'
    write('game = "chickado"\ngames = 50\n' + study.format("a") + study.format("b"), "batch.toml")
    cli("batch batch.toml --out out")
    as_from_the_first_release("out")
    write("edited", "out/a/index.md")
    write("edited too", "out/index.html")
    before = contents("out")
    cli("batch batch.toml --out out")
    assert "Played 0 games" in cli.notices and str(Path("out/earlier-files")) in cli.notices
    assert contents("out/earlier-files") == {name: before[name] for name in ("a/index.md", "index.html")}
    cli("batch batch.toml --out out --seed 2")
    assert "earlier" not in cli.notices and len(contents("out/earlier-files")) == 2


def test_the_first_releases_stale_files_are_kept_and_an_input_stays_in_place(cli):
    cli(REPORT)
    as_from_the_first_release("out")
    write(CARDS, "out/cards.csv")
    before = contents("out")
    write("mine", "out/earlier-files/index.md")
    cli("run uno --deck out/cards.csv --games 100 --out out")
    assert Path("out/cards.csv").read_bytes() == before.pop("cards.csv") and contents("out/earlier-files-2") == before


@pytest.mark.parametrize(
    "line",
    [
        "deck uno cards.csv --deck cards.csv",
        "new base.toml --from base.toml --extend",
        "new base.toml --from edition.toml",
        "new folder --from uno",
        "new . --from uno",
    ],
)
def test_force_spares_inputs_and_folders(cli, line):
    write(CARDS, "cards.csv")
    write('extends = "uno"', "base.toml")
    write('extends = "base.toml"', "edition.toml")
    write("mine", "folder/file")
    before = contents(".")
    assert "Choose another name" in cli.refusal(line, "--force") and contents(".") == before


def test_force_replaces_a_file_named_as_the_shipped_game(cli):
    cli("new --from uno --force", write("old", "uno.toml"))
    assert fairdeck.load("uno.toml").file.deck == fairdeck.load("uno").file.deck


def test_a_new_file_extends_one_on_another_drive_or_past_a_link(cli, monkeypatch):
    def on_another_drive(path, start):
        raise ValueError("path is on mount 'D:', start on mount 'C:'")

    write('extends = "uno"\nhand_size = 4', "base.toml")
    Path("far/away").mkdir(parents=True)
    Path("link").symlink_to("far/away")
    cli("new link/mine.toml --from base.toml --extend")
    with monkeypatch.context() as patch:
        patch.setattr(os.path, "relpath", on_another_drive)
        cli("new far/mine.toml --from base.toml --extend")
    assert [fairdeck.load(f"{folder}/mine.toml").file.hand_size for folder in ("link", "far")] == [4, 4]
