"""Over many seeds, 95% intervals cover the truth about 95% of the time."""

from dataclasses import replace

import numpy as np
import pytest
from scipy import stats

from fairdeck.analysis.metrics import estimates
from fairdeck.analysis.metrics.definitions import CARD_METRICS
from fairdeck.analysis.metrics.estimates import Estimate
from fairdeck.analysis.metrics.sample import Sample
from fairdeck.reports.number_words import with_interval
from fairdeck.sim.play.jobs import Job
from fairdeck.sim.play.runner import Runner
from support.games import reference, setup_of

SEEDS = 400
ABOUT_95 = pytest.approx(0.95, abs=3.5 * np.sqrt(0.95 * 0.05 / SEEDS))


def samples(setup, seeds, games, detailed=False):
    jobs = [Job(replace(setup, seed=seed), range(games), detailed) for seed in seeds]
    with Runner() as runner:
        return [Sample(job.setup, tally, 6) for job, tally in zip(jobs, runner.play(jobs), strict=True)]


def coverage(found, truth):
    return np.mean([estimate.low <= truth <= estimate.high for estimate in found])


def test_every_metric():
    setup = setup_of("taki", 3, "child", settings={"end.when": "last left", "max_turns": 120})
    (truth,), runs = samples(setup, [0], 600_000, True), samples(setup, range(1, SEEDS + 1), 1000, True)
    for name, metric in truth.metrics.items():
        covered = coverage([run.estimate(name) for run in runs], truth.estimate(name).value)
        if metric.parts is None or name == "redeal_rate":  # whole numbers and bounds err on the safe side
            assert covered >= 0.93, name
        else:
            assert covered == ABOUT_95, name
    for name in CARD_METRICS:
        card = "plus_two" if name.startswith("cost") or name in ("turns_taken", "hits_leader") else "king"
        true = truth.card(card, name).value
        assert coverage([run.card(card, name) for run in runs], true) == (ABOUT_95 if true else 1), name


@pytest.mark.parametrize("trials", [10, 1000])
def test_rare_events_are_covered_at_least_that_often(trials):
    found = np.array([estimates.rate(events, trials) for events in range(trials + 1)])
    for chance in np.geomspace(1e-5, 0.5, 80):
        covers = (found[:, 1] <= chance) & (chance <= found[:, 2])
        assert stats.binom.pmf(np.arange(trials + 1), trials, chance)[covers].sum() >= 0.95


@pytest.mark.parametrize("shares", [[1, 1], [1] * 6, [1] * 10, [1.1, 1, 1, 1, 1, 1], [1.3, 1.3, 1, 1], [3, 2, 1]])
def test_the_seat_gap_allows_for_picking_the_extremes(shares):
    chances = np.array(shares) / sum(shares)
    wins = np.random.default_rng(0).multinomial(2000, chances, size=4000)
    assert coverage(map(estimates.gap, wins), np.ptp(chances)) >= 0.94


@pytest.mark.parametrize("games", [1, 10, 200])
def test_a_percentile_from_few_games(games):
    draws = np.random.default_rng(0).geometric(0.02, size=(1000, games))
    found = [estimates.quantile(np.bincount(row), 0.95, 10_000) for row in draws]
    assert coverage(found, stats.geom.ppf(0.95, 0.02)) >= 0.95


@pytest.mark.parametrize(
    ("game", "variant", "names", "games"),
    [
        ("chickado", "dump_ascending", ["mean_turns", "win_rate_1"], 3000),
        ("super-donkey", "equal_at_edge", ["mean_turns", "unfinished_rate"], 600),
    ],
)
def test_differences_on_like_deals(game, variant, names, games):
    base, changed = (samples(setup_of(game, variants=own), range(SEEDS), games) for own in ([], [variant]))
    for name in names:
        truth = reference()[game, 4, variant, ""][name][0] - reference()[game, 4, "", ""][name][0]
        assert coverage([one.minus(other, name) for one, other in zip(changed, base, strict=True)], truth) == ABOUT_95


@pytest.mark.parametrize(
    ("estimate", "unit", "change", "words"),
    [
        ((0.25, 0.2234, 0.2781), "share", False, "25% (22 to 28)"),
        ((11.12, 11.11, 11.14), "minutes", False, "11.1 minutes (11.1 to 11.2)"),
        ((1, 1, 2), "turns", False, "1 turn (1 to 2)"),
        ((0, 0, 0.000037), "share", False, "0% (0 to 0.004)"),
        ((-0.0001, -0.004, 0.0038), "share", True, "0 points (-0.4 to +0.4)"),
    ],
)
def test_figures_in_words(estimate, unit, change, words):
    assert with_interval(Estimate(*estimate), unit, change=change) == words


@pytest.mark.parametrize("change", [{"rules.call_penalty": 3}, {"hand_size": 3}])
def test_a_difference_in_the_seat_gap_on_like_deals(change):
    setups = [setup_of("uno", 3, "casual", settings={"hand_size": 2} | own) for own in ({}, change)]
    before, after = (samples(setup, [0], 2_000_000)[0].estimate("seat_gap").value for setup in setups)
    base, changed = (samples(setup, range(1, SEEDS + 1), 2000) for setup in setups)
    found = [one.minus(other, "seat_gap") for one, other in zip(changed, base, strict=True)]
    assert coverage(found, after - before) >= 0.93
