"""The same seed gives the same games, however they are played."""

import hashlib
import json
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import fairdeck
from fairdeck.sim.engine.codes import BEHAVIOUR
from fairdeck.sim.play.jobs import Job, play_chunk
from fairdeck.sim.play.runner import Runner
from fairdeck.sim.play.tally import Tally
from fairdeck.sim.play.training import train
from support.games import SHIPPED, setup_of


@pytest.mark.parametrize("bots", ["random", "casual", "child,skilled"])
def test_workers_never_change_a_result(cli, bots):
    line = f"run super-donkey --players 2 --games 9001 --bots {bots}"
    assert cli.json(line, "--workers", 1) == cli.json(line, "--workers", 2) == cli.json(line, "--workers", 7)


def test_the_digest_follows_the_seed_the_games_and_the_rules(cli):
    options = ["", "--seed 2", "--games 101", "--set deck.fox=3", "--bots child"]
    assert len({cli.json(f"run chickado --games 100 {option}")["digest"] for option in options}) == len(options)


def test_watching_games_does_not_change_them(cli):
    assert cli.json("run taki --games 3000")["digest"] == cli.json("run taki --games 3000 --detail")["digest"]


@pytest.mark.parametrize("bots", ["random", "casual"])
def test_a_replay_is_its_row_of_the_run(cli, bots):
    games = fairdeck.simulate("super-donkey", games=5000, seed=7, bots=bots, settings={"max_turns": 150}).games
    assert set(games.finished) == {True, False}
    for index in [*range(12), 1999, 2000, 4999, games[~games.finished].index[0]]:
        told = cli.json(f"replay super-donkey --seed 7 --bots {bots} --set max_turns=150 --index {index}")
        row = [
            None if pd.isna(value) else value for value in games.loc[index, ["winner", "loser", "turns", "finished"]]
        ]
        assert [told["winner"], told["loser"], told["turns"], told["finished"]] == row


@pytest.mark.parametrize("name", SHIPPED)
def test_recorded_playthrough(cli, name):
    """Record again with the same command, and raise BEHAVIOUR if the moves changed."""
    recorded = Path(__file__).parent / "playthroughs" / f"{name}.txt"
    assert cli(f"replay {name} --players 3 --bots child") == recorded.read_text(encoding="utf-8")


def test_the_benchmark_digest_changes_only_with_the_behaviour_version(cli):
    assert (BEHAVIOUR, cli.json("bench --games 2000")["digest"]) == (4, "c841ac35be99cc9c")


def digest(numbers):
    return hashlib.sha256(json.dumps(numbers).encode()).hexdigest()[:12]


@pytest.mark.parametrize(
    ("name", "expected"),
    [("chickado", "65816fba5eb7 0675769b52c6 02443f305d7c"), ("lama", "2659342dd767 b91ba82715a1 1e83c08833fe")],
)
def test_so_do_the_digests_of_training_search_and_the_watcher(name, expected):
    with Runner() as runner:
        learned = train(setup_of(name, 2).rules, runner)
    searched = play_chunk(Job(setup_of(name, 3, "casual:budget=200"), range(50))).tally.digest
    watched = play_chunk(Job(setup_of(name, 3, "child"), range(500), detailed=True)).tally.to_json()
    assert (BEHAVIOUR, " ".join(map(digest, (learned, searched, watched)))) == (4, expected)


def test_a_key_is_of_what_the_engine_is_given():
    def key(**changes):
        return setup_of("uno", settings={name.replace("__", "."): value for name, value in changes.items()}).key

    assert key() == key(rules__target=3) == key(turn__draw=1) == key(cards__skip__label="Halt")
    assert len({key(), key(score__rounds=2), key(score__rounds=3), key(deal__hands=[6]), key(turn__hand_limit=30)}) == 5


def test_tallies_that_are_kept_small_still_add_up_exactly():
    half = Tally({"cards": np.array([2**31 - 1])}, 0, [])
    assert (half["cards"].itemsize, (half + half)["cards"].tolist()) == (4, [2**32 - 2])
