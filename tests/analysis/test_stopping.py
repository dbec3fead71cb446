"""A report stops once its questions are settled, and is no less sure for it."""

import itertools
from collections import defaultdict

import numpy as np
import pytest

import fairdeck
from fairdeck.analysis.metrics.estimates import RISK, judge, normal_point, rate
from fairdeck.analysis.options import Options
from fairdeck.analysis.playing import lab
from fairdeck.analysis.playing.request import Request
from fairdeck.analysis.playing.stopping import Stop, stops, until_settled
from fairdeck.sim.bots.seats import row_names
from fairdeck.sim.play.runner import Runner

pytestmark = pytest.mark.usefixtures("no_training")
FAR = "--set thresholds.seat_gap=0.2"  # the only limit that this game comes near


def request_with(**options):
    return Request.of(fairdeck.load("chickado"), Options(**options))


@pytest.mark.parametrize(("games", "most"), [(25_000, 0), (100_000, 0), (100_000, 140_000), (100_000, 1_000_000)])
def test_the_looks_share_the_risk_and_the_last_is_as_narrow_as_one_look(games, most):
    ladder = stops(request_with(), games, most)
    assert sum(1 / stop.looks for stop in ladder) <= 1
    assert all(first.games < later.games for first, later in itertools.pairwise(ladder))
    assert normal_point(RISK / ladder[-1].looks) / ladder[-1].games ** 0.5 <= normal_point(RISK) / games**0.5


@pytest.mark.parametrize("options", [{"games": 5000}, {"precision": 0.01}, {"bots": "expert"}])
def test_games_that_were_chosen_are_all_played(options):
    assert stops(request_with(**options), 5000) == [Stop(5000, 1)]


def share_missed(ladder, truth, limit):
    """Of many runs that each stop at the first sure verdict, those whose last interval misses the truth."""
    runs, steps = 4000, np.diff([0, *(stop.games for stop in ladder)])
    events = np.random.default_rng(1).binomial(steps, truth, (runs, len(ladder))).cumsum(axis=1)

    def play(waiting, stop):
        return [rate(events[run, ladder.index(stop)], stop.games, RISK / stop.looks) for run in waiting]

    found = until_settled(range(runs), lambda _: ladder, play, lambda one: judge(one, limit) == "unsure")
    return np.mean([not one.low <= truth <= one.high for one in found])


@pytest.mark.parametrize("truth", [0.4, 0.401, 0.404, 0.42])
def test_an_interval_holds_wherever_the_games_stop(truth):
    assert share_missed(stops(request_with(), 100_000, 1_000_000), truth, 0.4) < RISK + 0.005


def test_it_would_not_if_each_look_took_the_whole_risk():
    careless = [Stop(stop.games) for stop in stops(request_with(), 100_000, 1_000_000)]
    assert share_missed(careless, 0.4, 0.4) > 2 * RISK


def marks(report):
    return {one["id"]: (one["severity"], one["players"]) for one in report["findings"]}


def test_a_report_that_stops_early_finds_what_all_its_games_would(cli):
    line = "report chickado --players 3..4 --no-remedies --set thresholds.mean_minutes=3 " + FAR
    early, whole = cli.json(line), cli.json(line, "--games", "100k")
    assert [count["games"] for count in early["player_counts"]] == [20_000, 20_000]
    assert marks(early) == marks(whole) and marks(early)["mean_minutes"][0] == "warning"
    assert early == cli.json(line, "--workers", 1)


def test_its_intervals_are_wider_for_having_stopped(cli):
    (count,) = cli.json(f"report chickado --players 3 --no-remedies {FAR}")["player_counts"]
    own, plain = count["mean_turns"], cli.json("run chickado --players 3 --games 20k")["mean_turns"]
    assert own["value"] == plain["value"]
    assert (own["high"] - own["low"]) / (plain["high"] - plain["low"]) == pytest.approx(2.576 / 1.96, rel=0.01)


def test_a_report_plays_no_game_twice_in_the_same_way(cli, monkeypatch):
    played, start = defaultdict(list), Runner._start

    def noted(runner, chunk):
        played[chunk.setup.key, chunk.detailed].append(chunk.games)
        return start(runner, chunk)

    monkeypatch.setattr(Runner, "_start", noted)
    # With no lessons, `skilled` would be the same set-up as `casual`.
    monkeypatch.setattr(lab, "train", lambda rules, runner: dict.fromkeys(row_names(rules), ([1] * 11,) * 2))
    # This limit is so near the figure that the first look cannot settle it.
    near = cli.json("run chickado --players 3 --games 20k")["mean_minutes"]["value"]
    played.clear()
    report = cli.json(f"report chickado --players 3 --no-remedies --set thresholds.mean_minutes={near}")
    assert report["player_counts"][0]["games"] > 20_000
    for chunks in played.values():
        assert all(first.stop <= later.start for first, later in itertools.pairwise(chunks))
