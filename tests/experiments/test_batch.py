import contextlib
import errno
import shutil
import subprocess
import time
from pathlib import Path

import pytest

import fairdeck
from fairdeck.analysis.tuning.search import Search
from fairdeck.cli import invoke
from support.folders import contents
from support.games import FAIRDECK, write

BATCH = """
game = "chickado"
games = 20_000

[[study]]
name = "sizes"
command = "sweep"
vary = { hand_size = "4..7", deck.fox = [0, 2] }

[[study]]
name = "plus"
command = "compare"
vs = ["deck.plus=8"]
"""


def results(folder):
    files = ("results.csv", "estimates.csv", "record.json")
    return {name: [Path(folder, name, file).read_bytes() for file in files] for name in ("sizes", "plus")}


def stored(folder):
    return sorted(Path(folder).glob(".fairdeck/store/[!.]*"))


def start(folder):
    return subprocess.Popen([*FAIRDECK, "batch", "batch.toml", "--out", folder], stdout=subprocess.DEVNULL)


@pytest.fixture(scope="module")
def played_once(tmp_path_factory):
    folder = tmp_path_factory.mktemp("batch")
    with contextlib.chdir(folder):
        assert invoke(["batch", write(BATCH, "batch.toml"), "--out", "clean"]) == 0
    return folder


@pytest.fixture
def clean(played_once):
    shutil.copytree(played_once, ".", dirs_exist_ok=True)
    return results("clean")


def test_the_index_links_to_every_study(clean):
    index = Path("clean/index.html").read_text()
    assert all(f'href="{name}/index.html"' in index and Path("clean", name, "index.html").exists() for name in clean)


def test_killed_at_any_moment_it_resumes_to_the_same_bytes(cli, clean):
    for files in (0, 1, 7, 14, len(stored("clean"))):  # each run gets further than the one before
        process = start("killed")
        while len(stored("killed")) < files and process.poll() is None:
            time.sleep(0.002)
        process.kill()
        process.wait()
        assert files > 14 or not Path("killed/index.html").exists()  # only the last kill may come too late
    cli("batch batch.toml --out killed")
    assert results("killed") == clean and "Played 0 games" in cli.notices


def test_an_edited_file_plays_only_what_changed(cli, clean):
    cli("batch", write(BATCH.replace("4..7", "4..8").replace('"plus"', '"renamed"'), "batch.toml"), "--out", "clean")
    assert "Played 40,000 games" in cli.notices


@pytest.mark.parametrize("change", ["seed = 2", 'bots = "child"', "set.rules.stuck_draw = 2"])
def test_stored_games_are_not_reused_for_other_games(cli, clean, change):
    cli("batch", write(f"{change}\n{BATCH}", "batch.toml"), "--out", "clean")
    assert "reused" not in cli.notices and results("clean") != clean


def test_stored_games_are_not_reused_by_an_engine_that_behaves_otherwise(cli, clean, monkeypatch):
    monkeypatch.setattr("fairdeck.sim.play.setup.BEHAVIOUR", 999)
    cli("batch batch.toml --out clean")
    assert "reused" not in cli.notices


def test_damaged_files_are_played_again(cli, clean):
    empty, cut, flipped, swapped, other, *_ = stored("clean")
    empty.write_bytes(b"")
    cut.write_bytes(cut.read_bytes()[:-5])
    flipped.write_bytes(bytes(byte ^ (place == 200) for place, byte in enumerate(flipped.read_bytes())))
    swapped.write_bytes(other.read_bytes())
    cli("batch batch.toml --out clean")
    assert results("clean") == clean and "Played 40,000 games" in cli.notices


def test_a_full_disk_is_a_clear_error_and_loses_nothing(cli, clean, monkeypatch):
    write_bytes, before = Path.write_bytes, {path: path.read_bytes() for path in stored("clean")}

    def half_written(path, data):
        write_bytes(path, data[: len(data) // 2])
        if data:
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", half_written)
    assert "No space left" in cli.refusal("batch batch.toml --out clean --seed 2")
    assert "No space left" in cli.refusal("batch batch.toml --out clean")
    assert results("clean") == clean and {path: path.read_bytes() for path in stored("clean")} == before
    assert not list(Path("clean").rglob("*.part"))


def test_a_batch_that_stops_leaves_the_last_one_whole_or_else_shows_its_finished_studies(cli, clean, monkeypatch):
    def interrupted(*arguments, **keywords):
        raise KeyboardInterrupt

    before = contents("clean")
    monkeypatch.setattr("fairdeck.analysis.studies.compare.measure_changes", interrupted)
    cli("batch batch.toml --games 100 --out clean", code=130)
    assert contents("clean") == before
    cli("batch batch.toml --games 100 --out fresh", code=130)
    assert {name.split("/")[0] for name in contents("fresh")} == {"sizes"}


def test_an_interrupted_search_keeps_its_answer_beside_an_earlier_batch(cli, monkeypatch):
    def interrupted(*arguments):
        raise KeyboardInterrupt

    study = 'name = "t"\ncommand = "tune"\nvary.hand_size = "3..7"\ntarget.mean_turns = "..58"'
    write('game = "chickado"\ngames = 500\n[[study]]\nname = "t"\ncommand = "check"', "batch.toml")
    cli("batch batch.toml --out out")
    before = contents("out")
    monkeypatch.setattr(Search, "propose", interrupted)
    cli("batch", write(f'game = "chickado"\ngames = 500\n[[study]]\n{study}', "batch.toml"), "--out", "out", code=130)
    assert contents("out") == before and "set-aside" in cli.notices
    assert fairdeck.load("out/.fairdeck/set-aside/t/game.toml").name == "game"


def test_a_renamed_study_leaves_only_what_its_user_added(cli, clean):
    write("mine", "clean/sizes/notes.txt")
    text = BATCH.replace('"plus"', '"more"').replace('"sizes"', '"hands"')
    cli("batch", write(text, "batch.toml"), "--out", "clean")
    assert not Path("clean/plus").exists() and [path.name for path in Path("clean/sizes").iterdir()] == ["notes.txt"]


def test_a_study_renamed_in_case_alone_on_a_disk_that_ignores_case(cli, clean):
    Path("clean/PLUS").symlink_to("plus")
    cli("batch", write(BATCH.replace('"plus"', '"PLUS"'), "batch.toml"), "--out", "clean")
    assert Path("clean/plus/results.csv").read_bytes() == clean["plus"][0]


@pytest.mark.parametrize("name", ["index.md", "plus", "plus/results.csv", "plus/charts/change-mean_turns.svg"])
def test_a_users_file_in_any_study_is_refused_before_the_first(cli, name):
    write("mine", f"out/{name}")
    message = cli.refusal("batch", write(BATCH, "batch.toml"), "--out", "out")
    assert str(Path("out", name)) in message and "Study 1" not in message and contents("out") == {name: b"mine"}


@pytest.mark.parametrize("name", ["Index.md", "record.json", "estimates.csv"])
def test_a_study_cannot_be_named_as_a_file_of_the_batch(cli, name):
    assert "Rename" in cli.refusal("batch", write(BATCH.replace('"plus"', f'"{name}"'), "batch.toml"), "--out", "out")


def test_a_file_that_a_study_compares_with_stays(cli):
    cli("run chickado --games 10 --out studies/out")
    kept = Path("studies/out/game.toml").read_bytes()
    file = write(BATCH.replace("deck.plus=8", "out/game.toml"), "studies/batch.toml")
    cli("batch --games 10 --out studies/out", file)
    assert Path("studies/out/game.toml").read_bytes() == kept and not Path("studies/out/games.parquet").exists()


def test_a_studys_folder_serves_a_single_command_and_then_the_batch_again(cli, clean):
    cli("run chickado --games 10 --out clean/plus")
    shutil.rmtree("clean/sizes")
    cli("batch batch.toml --out clean")
    assert results("clean") == clean and not Path("clean/plus/games.parquet").exists()


def test_an_unwritable_folder_is_a_clear_error(cli):
    assert "Cannot be written" in cli.refusal("batch", write(BATCH, "batch.toml"), "--out", "batch.toml/out")


def test_two_runs_share_a_folder(cli, clean):
    assert [process.wait() for process in [start("shared"), start("shared")]] == [0, 0]
    assert results("shared") == clean
    cli("batch batch.toml --out shared")
    assert "Played 0 games" in cli.notices


@pytest.mark.parametrize(
    "name", ["../up", "/abs", "a/b", "a\\\\b", "..", ".fairdeck", "", "index.html", "CON", "SIZES"]
)
def test_a_name_cannot_lead_outside_or_collide(cli, name):
    message = cli.refusal("batch", write(BATCH.replace('"plus"', f'"{name}"'), "batch.toml"), "--out", "deep/out")
    assert "study[2].name" in message and [path.name for path in Path().iterdir()] == ["batch.toml"]


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("deck.plus=8", "deck.pluss=8", "study 'plus'"),
        ('"compare"', '"compar"', "Did you mean 'compare'"),
        ("vs =", "vss =", "Did you mean 'vs'"),
        ("vs =", "total = 3\nvs =", "compare has no such option"),
        (BATCH, '[study]\nname = "a"', "[[study]]"),
        ("games =", "format = 2\ngames =", "Upgrade"),
    ],
)
def test_the_whole_file_is_checked_before_the_first_game(cli, old, new, words):
    message = cli.refusal("batch", write(BATCH.replace(old, new), "batch.toml"))
    assert "batch.toml" in message and words in message and not Path("fairdeck-out").exists()


def test_paths_start_from_the_file_and_quoted_keys_are_nested_ones(cli):
    write('extends = "uno"', "studies/mine.toml")
    cli("deck uno studies/cards.csv")
    text = 'game = "mine.toml"\ndeck = "cards.csv"\ngames = 200\ncommand = "run"\n'
    text += '[[study]]\nname = "a"\nset = { "deck.wild" = 1 }\n[[study]]\nname = "b"\nset.deck.wild = 1\n'
    digests = [study["digest"] for study in cli.json("batch", write(text, "studies/batch.toml"))["studies"]]
    assert digests == [cli.json("run uno --games 200 --set deck.wild=1")["digest"]] * 2


def test_a_dry_run_lists_the_work_and_writes_nothing(cli):
    work = cli.json("batch", write(BATCH, "batch.toml"), "--dry-run")["studies"]
    assert [(study["setups"], study["games"]) for study in work] == [(8, 160_000), (2, 40_000)]
    assert "A rough guess is" in cli("batch batch.toml --dry-run") and not Path("fairdeck-out").exists()


@pytest.mark.parametrize("name", ["super-donkey-basics", "chickado-basics"])
def test_the_shipped_studies(cli, name):
    studies = cli.json(f"batch {name} --games 50")["studies"]
    assert len(studies) == 5 and not any(row["reason"] for study in studies for row in study.get("rows", []))


def test_from_python():
    tables = fairdeck.batch(write(BATCH.replace("20_000", "100"), "batch.toml"))
    assert (list(tables), len(tables["sizes"])) == (["sizes", "plus"], 8)
