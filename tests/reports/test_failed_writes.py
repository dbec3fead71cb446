"""Whatever stops a write, the folder holds one whole run."""

import errno
import itertools
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from fairdeck.reports.files.folder import Folder
from fairdeck.sim.errors import InputError
from support.folders import contents
from support.games import FAIRDECK, write

OLD = {"index.html": b"old", "results.csv": b"old", "games.parquet": b"old", "charts/old.svg": b"old"}
NEW = {"index.html": b"new", "results.csv": b"new", "deck.csv": b"new", "study/charts/new.svg": b"new"}
MOVES = 1 + len(OLD) + len(NEW) + 2  # with the journal, and the receipts out and in

KILLED_AT_A_MOVE = f"""
import itertools, os, pathlib, sys
from fairdeck.reports.files.folder import Folder
moves, replace = itertools.count(), os.replace
os.replace = lambda *paths: os._exit(9) if next(moves) == int(sys.argv[1]) else replace(*paths)
with Folder(pathlib.Path("out"), [], []) as folder:
    folder.publish({NEW})
"""


def publish(files):
    with Folder(Path("out"), list(files), []) as folder:
        folder.publish(files)


def leftovers():
    return [*Path("out").rglob("*.part"), *Path("out/.fairdeck").glob("staging-*")]


@pytest.mark.parametrize("error", [OSError(errno.ENOSPC, "No space"), PermissionError(), KeyboardInterrupt()])
@pytest.mark.parametrize("move", range(MOVES))
def test_a_failure_at_any_move_is_undone(monkeypatch, move, error):
    publish(OLD)
    moves, replace = itertools.count(), Path.replace

    def failing(source, target):
        if next(moves) == move:
            raise error
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", failing)
    with pytest.raises(InputError if isinstance(error, OSError) else KeyboardInterrupt):
        publish(NEW)
    assert contents("out") == OLD and not leftovers() and not Path("out/study").exists()
    publish(NEW)
    assert contents("out") == NEW


@pytest.mark.parametrize("move", range(MOVES + 1))
def test_a_kill_at_any_move_mixes_nothing_and_the_next_run_mends_it(move):
    publish(OLD)
    code = subprocess.run([sys.executable, "-c", KILLED_AT_A_MOVE, str(move)]).returncode
    left = contents("out")
    assert code == (9 if move < MOVES else 0) and len(set(left.values())) <= 1
    assert "index.html" not in left or left in (OLD, NEW)
    with Folder(Path("out"), list(NEW), []):
        assert contents("out") == (OLD if code else NEW)
    assert not leftovers()


def test_a_file_made_after_a_kill_outlives_the_mending():
    publish(OLD)
    subprocess.run([sys.executable, "-c", KILLED_AT_A_MOVE, str(MOVES - 1)])
    write("mine", "out/results.csv")
    with pytest.raises(InputError, match=r"results\.csv"):
        publish(NEW)
    assert contents("out") == OLD | {"results.csv": b"mine", "results-2.csv": b"old"}


def test_a_file_opened_in_excel_meanwhile_is_named(monkeypatch):
    publish(OLD)
    replace = Path.replace

    def as_on_windows(source, target):
        if Path("out/results.csv") in (source, target):
            raise PermissionError(errno.EACCES, "The file is being used by another process")
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", as_on_windows)
    with pytest.raises(InputError, match=r"results\.csv.*open in Excel.*set-aside"):
        publish(NEW)
    assert contents("out") == OLD and contents("out/.fairdeck/set-aside") == NEW


def test_a_folder_on_another_drive(monkeypatch):
    replace = Path.replace

    def within_a_drive(source, target):
        if (source.parent == Path("out/charts")) != (target.parent == Path("out/charts")):
            raise OSError(errno.EXDEV, "Invalid cross-device link")
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", within_a_drive)
    for files in (OLD, NEW):
        publish(files)
        assert contents("out") == files


def test_scratch_files_go_unless_a_run_is_alive():
    scratch = [f"out/{parent}.{'a' * 32}.part" for parent in ("", ".fairdeck/store/")]
    with Folder(Path("out"), list(OLD), []) as alive, alive.staging("games.parquet") as rows:
        rows.write_text("rows")
        for name in [*scratch, "out/download.part"]:
            write("half", name)
        publish(NEW)
        assert rows.exists() and all(Path(name).exists() for name in scratch)
    publish(NEW)
    assert leftovers() == [Path("out/download.part")]


def test_of_two_runs_in_one_folder_the_later_is_whole():
    with Folder(Path("out"), list(OLD), []) as slower:
        publish(NEW)
        slower.publish(OLD)
    assert contents("out") == OLD


@pytest.mark.skipif(not shutil.which("bash"), reason="needs ulimit")
@pytest.mark.parametrize("line", ["sweep uno --vary hand_size=3..4 --games 50", "run uno --games 20k"])
def test_a_limit_on_the_size_of_files(cli, line):
    cli("run uno --games 10 --out out")
    before = contents("out")
    command = ["bash", "-c", 'ulimit -f 40; exec "$@"', "bash", *FAIRDECK, *line.split(), "--out", "out"]
    # Python would keep a .pyc that the limit cut short, and every later import of that module would fail.
    done = subprocess.run(command, capture_output=True, text=True, env=os.environ | {"PYTHONDONTWRITEBYTECODE": "1"})
    assert done.returncode == 2 and "Cannot be written" in done.stderr and "Traceback" not in done.stderr
    assert contents("out") == before and not leftovers()
