"""A real Dask cluster on loopback, whose workers start in a folder without the user's files."""

import os
import shutil
import signal
import socket
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import distributed
import pytest

from fairdeck.sim.play import cluster
from support.games import FAIRDECK, ROOT, write

SWEEP = "sweep mine.toml --vary hand_size=4..9 --games 30k --bots child"

# All in one process, for a test to kill. It closes its worker when its input ends.
CLUSTER = """
import sys, threading, distributed
options = dict(n_workers=1, threads_per_worker=1, host="127.0.0.1", protocol="tcp", dashboard_address=None)
local = distributed.LocalCluster(processes=False, silence_logs=50, **options)
print(local.scheduler_address, flush=True)
sys.stdin.read()
local.scale(0)
threading.Event().wait()
"""


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(tmp_path_factory.mktemp("workers"))
        options = {"n_workers": 2, "threads_per_worker": 1, "host": "127.0.0.1", "dashboard_address": None}
        with distributed.LocalCluster(**options) as local, distributed.Client(local, set_as_default=False) as client:
            yield client


def test_results_equal_local_ones_even_when_a_worker_is_killed(cli, client, monkeypatch):
    write('extends = "chickado"\ndeck.fox = 4', "mine.toml")
    local, address = cli.json(SWEEP), client.scheduler.address
    assert cli.json(SWEEP, "--scheduler", address) == local
    timed = "run mine.toml --games 2k --playtests " + write("players,minutes\n3,12", "log.csv")
    assert cli.json(timed, "--scheduler", address) == cli.json(timed)
    victims, result = list(client.run(os.getpid).values())[:1], cluster.Cluster.result

    def kill_after_the_first_result(self, future, progress):
        played = result(self, future, progress)
        if victims:
            os.kill(victims.pop(), 9)
        return played

    monkeypatch.setattr(cluster.Cluster, "result", kill_after_the_first_result)
    assert cli.json(SWEEP, "--scheduler", address) == local and not victims


def test_other_code_under_the_same_version_is_refused_before_the_job_is_read(cli, client, monkeypatch):
    copy = Path(shutil.copytree(ROOT / "sim", "sim"))
    for path in copy.rglob("*.py"):
        path.write_bytes(b"\r\n".join(path.read_bytes().splitlines()) + b"\r\n")
    assert cluster.code_hash(copy) in cluster.version()
    changed = copy / "tables" / "pack.py"
    changed.write_bytes(changed.read_bytes() + b"MORE = 1")
    other = cluster.version().replace(cluster.code_hash(ROOT / "sim"), cluster.code_hash(copy))
    monkeypatch.setattr(cluster, "version", lambda: other)
    monkeypatch.setattr(cluster.Job, "__reduce__", lambda job: (import_module, ("no_such_module",)))
    assert "A worker has fairdeck" in cli.refusal("run uno --games 10 --scheduler", client.scheduler.address)


def test_a_cluster_that_lacks_the_code_altogether(cli, client, monkeypatch):
    def only_here(job, wanted):
        pytest.fail("No worker can import this.")

    only_here.__module__, only_here.__qualname__ = cluster.__name__, "only_here"
    monkeypatch.setattr(cluster, "only_here", only_here, raising=False)
    monkeypatch.setattr(cluster, "_play_remotely", only_here)
    workers = client.run(os.getpid)
    assert "same fairdeck" in cli.refusal("run uno --games 10 --scheduler", client.scheduler.address)
    assert workers.items() <= client.run(os.getpid).items()


@pytest.mark.skipif(sys.platform == "win32", reason="sends POSIX signals")
@pytest.mark.parametrize(("death", "words"), [("frozen", "stopped answering"), ("workers", "has no workers")])
def test_a_cluster_that_dies_gives_a_message(cli, monkeypatch, death, words):
    result = cluster.Cluster.result
    with subprocess.Popen([sys.executable, "-c", CLUSTER], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:

        def die_after_the_first_result(self, future, progress):
            played = result(self, future, progress)
            monkeypatch.setattr(cluster.Cluster, "result", result)
            monkeypatch.setattr(cluster, "_WORKER_SECONDS", 1)
            if death == "workers":
                process.stdin.close()
            else:
                monkeypatch.setattr(cluster, "_ANSWER_SECONDS", 3)
                process.send_signal(signal.SIGSTOP)
            return played

        monkeypatch.setattr(cluster.Cluster, "result", die_after_the_first_result)
        try:
            address = process.stdout.readline().decode().strip()
            message = cli.refusal("run chickado --games 1e9 --scheduler", address)
        finally:
            process.kill()
    assert f"The cluster at {address}" in message and words in message


def test_a_killed_scheduler_gives_one_line():
    with subprocess.Popen([sys.executable, "-c", CLUSTER], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        try:
            words = ["run", "chickado", "--games", "1e9", "--scheduler", process.stdout.readline().decode().strip()]
            run = subprocess.Popen([*FAIRDECK, *words], stderr=subprocess.PIPE, text=True)
            assert any(line.startswith("Playing: ") for line in run.stderr)
        finally:
            process.kill()
    (line,) = (line for line in run.communicate()[1].splitlines() if not line.startswith("Playing: "))
    assert run.returncode == 2 and line.startswith("Error: The cluster at")


def test_an_unreachable_scheduler(cli, monkeypatch):
    monkeypatch.setattr(cluster, "_CONNECT_SECONDS", 1)
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{silent.getsockname()[1]}"
        assert f"No Dask scheduler answers at {address}" in cli.refusal("run uno --scheduler", address)
        assert f"לא עונה בכתובת {address}" in cli.refusal("run uno --lang he --scheduler", address)


def test_a_missing_extra(cli, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert '".[cluster]"' in cli.refusal("run uno --scheduler tcp://127.0.0.1:1")
