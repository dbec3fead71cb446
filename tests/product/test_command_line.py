"""The command as a process, and the names that users' scripts rely on."""

import json
import os
import re
import signal
import subprocess
import sys

import numpy as np
import pytest

import fairdeck
from support.games import FAIRDECK, ROOT, heed_ctrl_c, in_new_process


@pytest.mark.parametrize("games", ["1e3", "1_000", "1k", "0.001M", "1,000"])
def test_ways_to_write_a_number_of_games(cli, games):
    assert cli.json(f"run crazy-eights --games {games}")["games"] == 1000


def test_python_and_the_command_give_the_same_summary(cli):
    game = fairdeck.load("chickado", variants=["runs_both_ways"], settings={"deck.fox": 4})
    run = fairdeck.simulate(game, players=3, games=1000, seed=1, bots="random")
    options = "--variant runs_both_ways --set deck.fox=4 --players 3 --games 1000 --bots random"
    assert run.summary() == cli.json(f"run chickado {options}")
    assert "games" not in vars(run)
    assert run.games.turns.mean() == run.summary()["mean_turns"]["value"]
    assert run.games.turns.std() == pytest.approx(run.summary()["sd_turns"])


def test_run_prints_seats_length_endings_and_a_verdict(cli):
    printed = cli("run super-donkey --games 20k")
    assert all(words in printed for words in ["Comes last", "typical game", "1 in 20", "Unfinished", "seats are fair"])
    assert "Comes last" not in cli("run chickado --games 100")


def test_python_takes_what_a_notebook_gives():
    assert fairdeck.sweep("chickado", {"players": list(np.arange(2, 4))}, games=np.int64(10)).games.tolist() == [10, 10]
    assert len(fairdeck.check("chickado", players=np.array([2, 3]), games=500)) == 1
    by_game = fairdeck.compare("chickado", fairdeck.load("chickado", settings={"hand_size": 5}), games=100)
    assert by_game.difference.equals(fairdeck.compare("chickado", "hand_size=5", games=100).difference)
    assert set(fairdeck.batch("chickado-basics", games=10)["hand-size"].games) == {10}
    with pytest.raises(fairdeck.InputError, match="dict"):
        fairdeck.sweep("chickado", "hand_size=5..7")


def test_the_public_names():
    functions = "audit batch check compare fix load playtests render report simulate skill start sweep tune"
    assert sorted(fairdeck.__all__) == ["Game", "InputError", "Run", *functions.split()]
    manual = (ROOT / "docs" / "python.md").read_text(encoding="utf-8")
    assert all(callable(getattr(fairdeck, name)) and f"`{name}" in manual for name in fairdeck.__all__)


def test_help_and_a_plain_run_leave_slow_libraries_unloaded():
    script = "import sys; from fairdeck.cli import invoke; invoke(sys.argv[1:]); print(*sys.modules, file=sys.stderr)"

    def loaded(*words):
        return {"numba", "pandas", "matplotlib"} & set(
            in_new_process(sys.executable, "-c", script, *words).stderr.split()
        )

    assert (loaded("--help"), loaded("run", "uno", "--games", "10")) == (set(), {"numba"})


@pytest.mark.skipif(sys.platform == "win32", reason="sends a POSIX signal")
def test_long_work_shows_progress_and_stops_on_ctrl_c():
    with subprocess.Popen(
        [*FAIRDECK, "run", "uno", "--games", "1e10", "--workers", "1", "--json"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=heed_ctrl_c,
    ) as process:
        assert any(line.startswith("Playing: ") for line in process.stderr)
        process.send_signal(signal.SIGINT)
        printed, notices = process.communicate()
    notices = re.sub(r"Playing: \d+%", "", notices)  # a line that was being printed as the signal came may repeat
    assert (process.returncode, printed, notices.strip()) == (130, "", "Stopped.")


def test_a_file_that_ends_too_soon_is_not_taken_for_ctrl_c(cli, monkeypatch):
    def cut_short(*_):
        raise EOFError("data too short")

    monkeypatch.setattr("fairdeck.reports.files.publish.carry_out", cut_short)
    with pytest.raises(EOFError, match="data too short"):
        cli("run uno --games 10")


def in_a_shell(line, redirection, **environment):
    command = ["sh", "-c", f'exec "$@" {redirection}', "sh", *FAIRDECK, *line.split()]
    return subprocess.run(command, capture_output=True, encoding="utf-8", env=os.environ | environment)


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
@pytest.mark.parametrize(
    ("line", "redirection"),
    [
        ("run uno --games 100 --json", "> /dev/full"),
        ("run uno --games 100 --json", ">&-"),
        ("games", "> /dev/full"),
        ("schema", "> /dev/full"),
        ("--help", "> /dev/full"),
        ("--version", ">&-"),
    ],
)
def test_output_that_is_full_or_closed_gets_one_line(cli, line, redirection):
    cli("run uno --games 1")  # so that no compile is announced
    done = in_a_shell(line, redirection)
    assert (done.returncode, len(done.stderr.splitlines())) == (1, 1) and done.stderr.startswith("Error: ")


@pytest.mark.parametrize("line", ["games", "games --json", "--help"])
def test_a_reader_that_has_left_gets_silence(line):
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*FAIRDECK, *line.split()], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (1, b"")


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
@pytest.mark.parametrize("redirection", ["2> /dev/full", "2>&-"])
def test_notices_that_cannot_be_printed_do_not_stop_the_work(redirection):
    done = in_a_shell("run uno --games 10 --json --out out", redirection)
    assert (done.returncode, json.loads(done.stdout)["games"]) == (0, 10)


def test_redirected_output_keeps_its_hebrew():
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "PYTHONIOENCODING": ""}
    assert "שועל" in in_new_process(*FAIRDECK, "rules", "chickado", **ascii_only).stdout


def test_with_numba_switched_off_it_says_so_in_one_line():
    fairdeck.simulate("uno", games=1, bots="skilled")  # a trained bot is stored, whichever tests ran before
    off = os.environ | {"NUMBA_DISABLE_JIT": "1"}
    for line in ("run uno --games 10", "replay uno", "skill uno --games 10 --json"):
        done = subprocess.run([*FAIRDECK, *line.split()], capture_output=True, text=True, env=off)
        assert done.returncode == 2 and re.fullmatch("Error: NUMBA_DISABLE_JIT .* Unset that variable.\n", done.stderr)
    script = "import fairdeck\ntry: fairdeck.simulate('uno')\nexcept fairdeck.InputError as error: print(error)"
    assert "Unset" in in_new_process(sys.executable, "-c", script, NUMBA_DISABLE_JIT="1").stdout


def test_no_game_or_card_is_named_in_the_code():
    named = re.compile(r"donkey|chickado|hot.cat|\b(taki|uno|fox|palette|eights)\b", re.IGNORECASE)
    sources = [path for folder in ("sim", "analysis", "reports") for path in (ROOT / folder).rglob("*.py")]
    assert len(sources) > 50
    assert [path.name for path in sources if named.search(path.read_text(encoding="utf-8"))] == []
