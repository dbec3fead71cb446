"""A real Dask cluster on loopback, whose workers start in a folder without the user's files."""

import os
import socket
import sys

import distributed
import pytest

from fairdeck.sim.play import cluster
from support.games import write

SWEEP = "sweep mine.toml --vary hand_size=4..9 --games 30k --bots child"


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
    victims, result = list(client.run(os.getpid).values())[:1], cluster.Cluster.result

    def kill_after_the_first_result(self, future):
        played = result(self, future)
        if victims:
            os.kill(victims.pop(), 9)
        return played

    monkeypatch.setattr(cluster.Cluster, "result", kill_after_the_first_result)
    assert cli.json(SWEEP, "--scheduler", address) == local and not victims
    monkeypatch.setattr(cluster, "version", lambda: "9.9 (behaviour 9)")
    assert "A worker has fairdeck" in cli.refusal(SWEEP, "--scheduler", address)


def test_an_unreachable_scheduler(cli, monkeypatch):
    monkeypatch.setattr(cluster, "_CONNECT_SECONDS", 1)
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{silent.getsockname()[1]}"
        assert f"No Dask scheduler answers at {address}" in cli.refusal("run uno --scheduler", address)


def test_a_missing_extra(cli, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert '".[cluster]"' in cli.refusal("run uno --scheduler tcp://127.0.0.1:1")
