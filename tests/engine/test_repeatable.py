"""The same seed gives the same games, however they are played."""

from pathlib import Path

import pandas as pd
import pytest

import fairdeck
from fairdeck.sim.engine.codes import BEHAVIOUR
from support.games import SHIPPED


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
    assert (BEHAVIOUR, cli.json("bench --games 2000")["digest"]) == (3, "b0fd5c0d7b0a5101")
