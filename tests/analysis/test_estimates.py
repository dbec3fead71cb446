"""Each interval against scipy's, or one worked out by hand. Counting how often it covers misses a small slip."""

import math

import numpy as np
import pytest
from scipy import stats

from fairdeck.analysis.metrics import estimates
from fairdeck.analysis.metrics.estimates import Estimate, OrLess, OrMore


@pytest.mark.parametrize("risk", [0.05, 0.001])
@pytest.mark.parametrize(("events", "trials"), [(0, 20), (1, 20), (7, 20), (20, 20), (3, 100_000)])
def test_a_rate(events, trials, risk):
    ends = stats.binomtest(events, trials).proportion_ci(1 - risk)
    assert estimates.rate(events, trials, risk) == pytest.approx((events / trials, *ends))


def test_a_mean_and_a_ratio_of_equal_blocks_have_students_interval():
    values = np.array([11, 14, 14, 19, 22])
    expected = (16, *stats.t.interval(0.95, 4, 16, stats.sem(values)))
    assert estimates.mean(np.bincount(values)) == pytest.approx(expected)
    assert estimates.ratio(np.append(3 * values, 0), np.array([3] * 5 + [0])) == pytest.approx(expected)


@pytest.mark.parametrize("each", [0, 5])
def test_a_share_of_none_or_of_all_is_not_certain(each):
    found = estimates.ratio(np.full(200, each), np.full(200, 5), share=True)
    assert found == pytest.approx((each / 5, *stats.binomtest(200 * each, 1000).proportion_ci()))


def test_the_lower_end_of_a_gap_allows_for_every_pair_of_seats():
    error = math.sqrt((0.4 + 0.1 - 0.3**2) / 1_000_000)
    value, low, high = estimates.gap(np.array([200_000, 400_000, 100_000, 300_000]))
    errors = (value - low) / error, (high - value) / error
    assert value == 0.3 and errors == pytest.approx(stats.norm.isf([0.025 / 6, 0.025]), rel=1e-4)


def test_a_median_of_a_hundred_lies_between_the_40th_and_the_61st():
    assert estimates.quantile(np.bincount(range(1, 101)), 0.5, 1000) == (50, 40, 61)


@pytest.mark.parametrize(("link", "down", "up"), [(0, 5, 13), (1, 1, 7), (-1, 7, 17)])
def test_a_difference_is_least_where_one_side_is_low_and_the_other_high(link, down, up):
    changed, base = Estimate(30, 30 - 3, 30 + 5), Estimate(20, 20 - 12, 20 + 4)
    assert estimates.difference(changed, base, link) == pytest.approx((10, 10 - down, 10 + up))


@pytest.mark.parametrize(
    ("estimate", "verdict"),
    [
        (Estimate(12, 11, 13), "over"),
        (Estimate(12, 10, 13), "unsure"),
        (Estimate(9, 8, 11), "unsure"),
        (Estimate(10, 10, 10), "within"),
        (OrMore(8, 7, 9), "unsure"),
        (OrMore(12, 11, 13), "over"),
        (OrLess(12, 11, 13), "unsure"),
        (None, "unsure"),
    ],
)
def test_a_verdict_needs_the_whole_interval_and_the_limit_itself_is_within(estimate, verdict):
    assert estimates.judge(estimate, 10) == verdict
