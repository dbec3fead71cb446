"""What a metric and a criterion are, and the ways to make a metric from a tally's counts."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from fairdeck.analysis.metrics import estimates
from fairdeck.analysis.metrics.counted import CountedGames
from fairdeck.analysis.metrics.estimates import Estimate, OrMore, Sums
from fairdeck.sim.limits import MAX_CARDS
from fairdeck.sim.play.tally import WHOLE, CardCount, Count, Counts, Feel, Tally
from fairdeck.sim.rules.checked import Rules

# "points" are percentage points, and "score" those of a game.
Unit = Literal["share", "points", "turns", "minutes", "seconds", "cards", "times", "rounds", "score"]
IN_TIME = ("minutes", "seconds")
Question = Literal["fair", "ends", "length", "waiting", "choices", "hand", "cards", "skill"]  # the scorecard's rows
Parts = Callable[[Tally], tuple[Sums, Counts]]
Test = Callable[[CountedGames], bool]

# Unfinished games count as ending at the limit. Past these shares of them, a figure is only a lower bound.
FEW_FOR_A_MEAN, _FEW_FOR_A_PERCENTILE, MOST = 0.01, 0.05, 0.5


@dataclass(frozen=True)
class Criterion:
    """The point past which a metric is a fault. Every study that judges a game reads these."""

    metric: str
    question: Question | None  # None for one with no row in the scorecard, such as a user's own target
    direction: Literal["at most", "at least"]
    default: float  # a game file can set another under [thresholds]
    severity: Literal["problem", "warning"] = "warning"
    applies: Test = lambda sample: True
    topic: str = ""  # of its findings; by default the metric
    threshold: str = ""  # its key under [thresholds]; by default the metric
    follows: str = ""  # another key, whose value it takes in a file that sets only that
    mirrored: bool = False  # the limit is the threshold's negative
    milder_if_bots_differ: bool = False  # only a warning if some other kind of player is fine

    def __post_init__(self) -> None:
        for name in ("topic", "threshold"):
            object.__setattr__(self, name, getattr(self, name) or self.metric)

    @property
    def name(self) -> str:
        """In a finding's id and in the catalogues."""
        return self.topic.replace(" ", "_")

    @property
    def sign(self) -> int:
        """Multiplied by this, more is worse."""
        return 1 if self.direction == "at most" else -1

    def worse_upward(self, estimate: Estimate | None) -> tuple[float, float]:
        """The least and the most that the figure may be, times the sign."""
        turned = estimate and estimate.scaled(self.sign)
        return (turned.least, turned.most) if turned else (-math.inf, math.inf)

    def judge(self, estimate: Estimate | None, limit: float) -> estimates.Judgement:
        """It is "over" if it is surely past the limit, on whichever side that is."""
        return estimates.judge(estimate and estimate.scaled(self.sign), self.sign * limit)

    def limit(self, threshold: float) -> float:
        return -threshold if self.mirrored else threshold


@dataclass(frozen=True)
class Metric:
    unit: Unit
    estimate: Callable[[CountedGames, float], Estimate | None]
    parts: Parts | None = None  # the two counts, by block, that it is the ratio of
    detailed: bool = False  # needs watched games, which are slower
    misleads: Test = lambda sample: False  # too many games were cut short, so it may be wrong either way
    finer: Callable[[CountedGames, float], Estimate | None] | None = None  # of a whole number, to show a search its way
    applies: Callable[[Rules], object] = lambda rules: True  # elsewhere it is not measured or shown


@dataclass(frozen=True)
class CardMetric:
    unit: Unit
    above: CardCount
    below: CardCount | Count
    in_wholes: bool = False
    signed: bool = False  # it is a difference, so pages give its sign
    adjusted: Callable[[Estimate, CountedGames], Estimate | None] = lambda estimate, sample: estimate
    misleads: Test = lambda sample: False

    def estimate(self, sample: CountedGames, card: str, risk: float) -> Estimate | None:
        counts = sample.tally["cards"][:, list(sample.setup.rules.file.cards).index(card)]
        total = sample.tally.blocks(self.below) if isinstance(self.below, Count) else counts[:, self.below]
        events = counts[:, self.above] / (WHOLE if self.in_wholes else 1)
        found = estimates.ratio(events, total, risk, share=self.unit in ("share", "points"))
        return found and self.adjusted(found, sample)


def has_rivals(sample: CountedGames) -> bool:
    return sample.players > 1


def is_match(rules: Rules) -> bool:
    return rules.is_match


def has_rivals_in_match(rules: Rules) -> bool:
    return rules.is_match and rules.players > 1


def is_series(rules: Rules) -> bool:
    """A match whose rounds are played to the last left."""
    return rules.is_match and rules.has_last_place


def knocks_out(rules: Rules) -> bool:
    return rules.knocks_out and rules.players > 1


def stacks(rules: Rules) -> bool:
    cards = rules.cards_in_deck
    adds = any(effect.adds for card in cards for _, effect in rules.effects(card))
    return adds and any(rules.file.cards[card].answers for card in cards)


def only_where(applies: Callable[[Rules], object], metric: Metric) -> Metric:
    def estimate(sample: CountedGames, risk: float) -> Estimate | None:
        return metric.estimate(sample, risk) if applies(sample.setup.rules) else None

    return replace(metric, estimate=estimate, applies=applies)


def has_waits(sample: CountedGames) -> bool:
    return sample.detailed and sample.tally.total(Feel.GAMES_WAITED) > 0


def few_have_a_winner(sample: CountedGames) -> bool:
    return sample.tally.total(Count.WON) < MOST * sample.games


def few_finish(sample: CountedGames) -> bool:
    return sample.unfinished_share > MOST


def unless_cut_short(estimate: Estimate | None, sample: CountedGames, few: float) -> Estimate | None:
    return OrMore(*estimate) if estimate and sample.unfinished_share > few else estimate


def share_of_games(parts: Parts, *, detailed: bool = False) -> Metric:
    def estimate(sample: CountedGames, risk: float) -> Estimate | None:
        events, trials = parts(sample.tally)
        return estimates.rate(int(events.sum()), int(trials.sum()), risk)

    return Metric("share", estimate, parts, detailed)


def share_of(events: Count, trials: Count) -> Metric:
    return share_of_games(lambda tally: (tally.blocks(events), tally.blocks(trials)))


def seat_rate(counts: str, seat: int) -> Metric:
    return share_of_games(lambda tally: (tally[counts][:, seat], np.sum(tally[counts], axis=1)))


def ratio_metric(unit: Unit, above: Count | Feel, below: Count | Feel, *, in_wholes: bool = False) -> Metric:
    def parts(tally: Tally) -> tuple[Sums, Counts]:
        return tally.blocks(above) / (WHOLE if in_wholes else 1), tally.blocks(below)

    def estimate(sample: CountedGames, risk: float) -> Estimate | None:
        return estimates.ratio(*parts(sample.tally), risk, share=unit == "share")

    return Metric(unit, estimate, parts, isinstance(above, Feel))


def share_of_goes(goes: Feel) -> Metric:
    return replace(ratio_metric("share", goes, Feel.GAMES, in_wholes=True), misleads=few_finish)


def per_100_goes(unit: Unit, events: Feel, games: Count | Feel) -> Metric:
    """The mean of each game's own rate, so that a shorter game need not have less of it."""
    plain = ratio_metric(unit, events, games, in_wholes=True)

    def estimate(sample: CountedGames, risk: float) -> Estimate | None:
        for_each_go = plain.estimate(sample, risk)
        return for_each_go and for_each_go.scaled(100)

    return replace(plain, estimate=estimate, misleads=few_have_a_winner if games is Count.WON else few_finish)


def share_of_many_goes(goes: Feel) -> Metric:
    """For a small share with several events in most games. To count each game as one trial would err far too wide."""
    plain = ratio_metric("times", goes, Feel.GAMES, in_wholes=True)

    def estimate(sample: CountedGames, risk: float) -> Estimate | None:
        found = plain.estimate(sample, risk)
        return found and found._replace(high=min(found.high, 1.0))

    return replace(plain, unit="share", estimate=estimate, misleads=few_finish)


def among_rivals(metric: Metric) -> Metric:
    return replace(metric, estimate=lambda sample, risk: metric.estimate(sample, risk) if has_rivals(sample) else None)


def mean_length(turns: Count) -> Metric:
    """Over all games, the unfinished ones too."""
    plain = ratio_metric("turns", turns, Count.GAMES)
    return replace(
        plain, estimate=lambda sample, risk: unless_cut_short(plain.estimate(sample, risk), sample, FEW_FOR_A_MEAN)
    )


def winners_wait(turns: Count) -> Metric:
    """Where the first player out ends the game, it is none however many games are unfinished."""
    lasting, plain = mean_length(turns), ratio_metric("turns", turns, Count.GAMES)
    return replace(
        plain, estimate=lambda sample, risk: (lasting if sample.winner_waits else plain).estimate(sample, risk)
    )


def length_quantile(share: float, *, timed: bool) -> Metric:
    def estimate(sample: CountedGames, risk: float) -> Estimate | None:
        tally, limit = sample.tally, sample.setup.rules.file.max_turns
        if timed:
            return estimates.quantile(tally["timed"], share, limit, risk, cut_short=tally["timed_unfinished"])
        unfinished = sample.games - tally.total(Count.FINISHED)
        at_limit = np.pad([unfinished], (limit, 0)) if unfinished else None
        return estimates.quantile(tally["lengths"], share, limit, risk, cut_short=at_limit)

    return Metric("turns", estimate)


def worst_moment(unit: Unit, histogram: str) -> Metric:
    """The 95th percentile of each game's worst."""

    def ceiling(sample: CountedGames) -> int:
        return MAX_CARDS if unit == "cards" else sample.setup.rules.file.max_turns

    def estimate(sample: CountedGames, risk: float) -> Estimate | None:
        found = estimates.quantile(sample.tally[histogram], 0.95, ceiling(sample), risk)
        return unless_cut_short(found, sample, _FEW_FOR_A_PERCENTILE)

    def finer(sample: CountedGames, risk: float) -> Estimate | None:
        return estimates.fine_quantile(sample.tally[histogram], 0.95, ceiling(sample), risk)

    return Metric(unit, estimate, detailed=True, finer=finer)


def in_time(timed_turns: Metric, unit: Literal["minutes", "seconds"] = "minutes") -> Metric:
    def estimate(sample: CountedGames, risk: float) -> Estimate | None:
        in_turns = timed_turns.estimate(sample, risk)
        each = sample.seconds_per_turn / (60 if unit == "minutes" else 1)
        return in_turns and in_turns.scaled(each).doubted(sample.pace_doubt)

    return replace(timed_turns, unit=unit, estimate=estimate, finer=None)
