"""Every metric, defined once. docs/metrics.md says the same in words."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache
from typing import Literal

import numpy as np

from fairdeck.analysis.metrics import estimates
from fairdeck.analysis.metrics.estimates import RISK, Estimate, OrLess, OrMore, Sums
from fairdeck.sim.limits import MAX_CARDS
from fairdeck.sim.play.setup import Setup
from fairdeck.sim.play.tally import WHOLE, CardCount, Count, Counts, Feel, Tally

Unit = Literal["share", "points", "turns", "minutes", "cards", "times"]
Parts = Callable[[Tally], tuple[Sums, Counts]]

# Unfinished games count as ending at the limit. Past these shares of them, a figure is only a lower bound.
FEW_FOR_A_MEAN, _FEW_FOR_A_PERCENTILE, _MOST = 0.01, 0.05, 0.5


@dataclass(frozen=True)
class Metric:
    label: str
    unit: Unit
    estimate: Callable[["Sample", float], Estimate | None]
    parts: Parts | None = None  # the two counts, by block, that it is the ratio of
    detailed: bool = False  # needs watched games, which are slower


@dataclass(frozen=True)
class Sample:
    """The games of one set-up."""

    setup: Setup
    tally: Tally
    seconds_per_turn: float
    looks: int = 1  # each look at the games so far is a chance to be misled, so the intervals share the risk
    slipping: "Sample | None" = None  # the same bots with rare slips, if those end games that otherwise stall

    @property
    def judged(self) -> "Sample":
        """The games that verdicts rest on."""
        return self.slipping or self

    @property
    def players(self) -> int:
        return self.setup.rules.players

    @property
    def games(self) -> int:
        return self.tally.total(Count.GAMES)

    @property
    def unfinished_share(self) -> float:
        return (self.games - self.tally.total(Count.FINISHED)) / self.games

    def is_too_cut_short_for(self, name: str) -> bool:
        """Then the figure is of how games start, or of the few quick ones, and may be wrong either way."""
        if name in ("seat_gap", "worth"):
            return self.tally.total(Count.WON) < _MOST * self.games
        return name in ("stuck_rate", "no_choice_rate") and self.unfinished_share > _MOST

    @property
    def winner_waits(self) -> bool:
        return self.setup.rules.has_last_place and self.players > 2

    @property
    def bot_names(self) -> str:
        """As `--bots` takes them."""
        return ",".join(bot.name for bot in self.setup.bots[: None if self.has_mixed_bots else 1])

    @property
    def has_mixed_bots(self) -> bool:
        """Then a gap between seats is the bots' doing as much as the game's."""
        return any(bot.spelled_out != self.setup.bots[0].spelled_out for bot in self.setup.bots)

    @property
    def detailed(self) -> bool:
        return "feel" in self.tally.counts

    @property
    def metrics(self) -> dict[str, Metric]:
        return {name: metric for name, metric in metrics(self.players).items() if self.detailed or not metric.detailed}

    def estimate(self, name: str, risk: float = RISK) -> Estimate | None:
        metric = metrics(self.players).get(name)
        return metric.estimate(self, risk / self.looks) if metric else None

    def estimates(self) -> dict[str, Estimate | None]:
        return {name: self.estimate(name) for name in self.metrics}

    def by_seat(self, name: str) -> list[Estimate | None]:
        return [self.estimate(f"{name}_{seat + 1}") for seat in range(self.players)]

    def has_same_games(self, other: "Sample") -> bool:
        alike = (self.games, self.tally.digest) == (other.games, other.tally.digest)
        return alike and self.setup.engine_key == other.setup.engine_key

    def minus(self, base: "Sample", name: str, risk: float = RISK) -> Estimate | None:
        """The difference from `base`, narrowed by whatever luck the two runs share."""
        metric = OVERRUN if name == OVERRUN.label else metrics(min(self.players, base.players)).get(name)
        own, other = (metric.estimate(side, risk / side.looks) if metric else None for side in (self, base))
        if metric is None or own is None or other is None:
            return None
        if self.has_same_games(base):
            slower = self.seconds_per_turn / base.seconds_per_turn - 1 if metric.unit == "minutes" else 0
            return other.scaled(slower) if slower else Estimate(0.0, 0.0, 0.0)
        link = estimates.correlation(metric.parts(self.tally), metric.parts(base.tally)) if metric.parts else 0
        difference = estimates.difference(own, other, link)
        if name == "seat_gap" and self.players == base.players:
            reach = estimates.gap_moves_at_most(self.tally["wins"], base.tally["wins"], risk)
            return Estimate(difference.value, max(difference.low, -reach), min(difference.high, reach))
        if isinstance(own, OrMore) and isinstance(other, OrMore):
            # Two means that are cut alike can be compared as they stand. Two percentiles at the limit cannot.
            surplus = self.unfinished_share - base.unfinished_share
            if metric.parts is None or self.setup.rules.file.max_turns != base.setup.rules.file.max_turns:
                return None
            return difference if abs(surplus) <= FEW_FOR_A_MEAN else (OrMore if surplus > 0 else OrLess)(*difference)
        return (OrMore if isinstance(own, OrMore) else OrLess if isinstance(other, OrMore) else Estimate)(*difference)

    def card(self, card: str, name: str, risk: float = RISK) -> Estimate | None:
        counts = self.tally["cards"][:, list(self.setup.rules.file.cards).index(card)]
        _, unit, above, below = CARD_METRICS[name]
        total = self.tally.blocks(below) if isinstance(below, Count) else counts[:, below]
        events = counts[:, above] / (WHOLE if unit == "share" else 1)
        estimate = estimates.ratio(events, total, risk / self.looks, share=unit in ("share", "points"))
        if name == "laid_rate":
            return _unless_cut_short(estimate, self, _MOST)
        return estimate.scaled(1, -1 / self.players) if estimate and name == "worth" else estimate

    def cards(self) -> dict[str, dict[str, Estimate | None]]:
        return {card: {name: self.card(card, name) for name in CARD_METRICS} for card in self.setup.rules.cards_in_deck}


CARD_METRICS: dict[str, tuple[str, Unit, CardCount, CardCount | Count]] = {
    "worth": ("Being dealt one", "points", CardCount.DEALT_TO_WINNER, CardCount.DEALT),
    "laid_per_game": ("Laid in a game", "times", CardCount.LAID, Count.FINISHED),
    "laid_rate": ("Picked up, then laid", "share", CardCount.SHARE_LAID, CardCount.GAMES_GAINED),
    "mean_turns_held": ("Wait in a hand", "turns", CardCount.GOES_HELD, CardCount.GAINED),
    "left_per_game": ("Left with the losers", "cards", CardCount.LEFT_OVER, Count.FINISHED),
    "chosen_rate": ("Chosen over other cards", "share", CardCount.SHARE_CHOSEN, CardCount.GAMES_OFFERED),
}


def _unless_cut_short(estimate: Estimate | None, sample: Sample, few: float) -> Estimate | None:
    return OrMore(*estimate) if estimate and sample.unfinished_share > few else estimate


def _rate(label: str, parts: Parts, *, detailed: bool = False) -> Metric:
    """A share of games."""

    def estimate(sample: Sample, risk: float) -> Estimate | None:
        events, trials = parts(sample.tally)
        return estimates.rate(int(events.sum()), int(trials.sum()), risk)

    return Metric(label, "share", estimate, parts, detailed)


def ratio_metric(label: str, unit: Unit, above: Count | Feel, below: Count | Feel) -> Metric:
    def parts(tally: Tally) -> tuple[Sums, Counts]:
        return tally.blocks(above) / (WHOLE if unit == "share" else 1), tally.blocks(below)

    def estimate(sample: Sample, risk: float) -> Estimate | None:
        return estimates.ratio(*parts(sample.tally), risk, share=unit == "share")

    return Metric(label, unit, estimate, parts, isinstance(above, Feel))


def _mean_length(label: str, turns: Count) -> Metric:
    """Over all games, the unfinished ones too."""
    plain = ratio_metric(label, "turns", turns, Count.GAMES)
    return replace(
        plain, estimate=lambda sample, risk: _unless_cut_short(plain.estimate(sample, risk), sample, FEW_FOR_A_MEAN)
    )


def _wait(label: str, turns: Count) -> Metric:
    """Where the first player out ends the game, it is none however many games are unfinished."""
    lasting, plain = _mean_length(label, turns), ratio_metric(label, "turns", turns, Count.GAMES)
    return replace(
        plain, estimate=lambda sample, risk: (lasting if sample.winner_waits else plain).estimate(sample, risk)
    )


def _length_quantile(label: str, share: float, *, timed: bool) -> Metric:
    def estimate(sample: Sample, risk: float) -> Estimate | None:
        tally, limit = sample.tally, sample.setup.rules.file.max_turns
        if timed:
            return estimates.quantile(tally["timed"], share, limit, risk, cut_short=tally["timed_unfinished"])
        unfinished = sample.games - tally.total(Count.FINISHED)
        at_limit = np.pad([unfinished], (limit, 0)) if unfinished else None
        return estimates.quantile(tally["lengths"], share, limit, risk, cut_short=at_limit)

    return Metric(label, "turns", estimate)


def _worst_moment(label: str, unit: Unit, histogram: str) -> Metric:
    def estimate(sample: Sample, risk: float) -> Estimate | None:
        ceiling = MAX_CARDS if unit == "cards" else sample.setup.rules.file.max_turns
        found = estimates.quantile(sample.tally[histogram], 0.95, ceiling, risk)
        return _unless_cut_short(found, sample, _FEW_FOR_A_PERCENTILE)

    return Metric(label, unit, estimate, detailed=True)


def _in_minutes(timed_turns: Metric) -> Metric:
    def estimate(sample: Sample, risk: float) -> Estimate | None:
        in_turns = timed_turns.estimate(sample, risk)
        return in_turns and in_turns.scaled(sample.seconds_per_turn / 60)

    return Metric(timed_turns.label, "minutes", estimate, timed_turns.parts)


def _seat_rate(label: str, counts: str, seat: int) -> Metric:
    return _rate(f"Seat {seat + 1} {label}", lambda tally: (tally[counts][:, seat], np.sum(tally[counts], axis=1)))


@cache
def metrics(players: int) -> dict[str, Metric]:
    return {
        "seat_gap": Metric(
            "Gap between best and worst seat",
            "points",
            lambda sample, risk: estimates.gap(sample.tally["wins"].sum(axis=0), risk),
        ),
        "unfinished_rate": _rate(
            "Unfinished games",
            lambda tally: (tally.blocks(Count.GAMES) - tally.blocks(Count.FINISHED), tally.blocks(Count.GAMES)),
        ),
        "mean_turns": Metric(
            "Turns in a finished game",
            "turns",
            lambda sample, risk: estimates.mean(sample.tally["lengths"], risk),
            lambda tally: (tally.blocks(Count.TURNS), tally.blocks(Count.FINISHED)),
        ),
        "median_turns": _length_quantile("Turns in a typical game", 0.5, timed=False),
        "p95_turns": _length_quantile("Turns in a long game (1 in 20)", 0.95, timed=False),
        "mean_wait_turns": _wait("Turns that the winner waits", Count.TURNS_WAITED),
        "mean_minutes": _in_minutes(_mean_length("Average length", Count.TIMED)),
        "mean_finished_minutes": _in_minutes(
            ratio_metric("Average length of a finished game", "turns", Count.TIMED_FINISHED, Count.FINISHED)
        ),
        "median_minutes": _in_minutes(_length_quantile("Typical length", 0.5, timed=True)),
        "p95_minutes": _in_minutes(_length_quantile("Length of a long game (1 in 20)", 0.95, timed=True)),
        "mean_wait_minutes": _in_minutes(_wait("Winner's wait for the end", Count.TIMED_WAITED)),
        "mean_cards_laid": ratio_metric("Cards laid", "cards", Count.CARDS_LAID, Count.FINISHED),
        "redeal_rate": _rate(
            "Deals with no opening card",
            lambda tally: (tally.blocks(Count.REDEALS), tally.blocks(Count.REDEALS) + tally.blocks(Count.GAMES)),
        ),
        **{f"win_rate_{seat + 1}": _seat_rate("wins", "wins", seat) for seat in range(players)},
        **{f"last_rate_{seat + 1}": _seat_rate("comes last", "lasts", seat) for seat in range(players)},
        "no_choice_rate": ratio_metric("Turns with no choice", "share", Feel.NO_CHOICE, Feel.GAMES),
        "stuck_rate": ratio_metric("Turns with nothing to lay", "share", Feel.STUCK, Feel.GAMES),
        "p95_longest_drought": _worst_moment("Longest run without laying, worst 5%", "turns", "droughts"),
        "p95_largest_hand": _worst_moment("Largest hand, worst 5%", "cards", "largest_hands"),
        "mean_penalty_cards": ratio_metric("Penalty cards drawn", "cards", Feel.PENALTY_CARDS, Count.FINISHED),
        "mean_lead_changes": ratio_metric("Lead changes", "times", Feel.LEAD_CHANGES, Count.WON),
        "comeback_rate": _rate(
            "Comebacks", lambda tally: (tally.blocks(Feel.COMEBACKS), tally.blocks(Count.WON)), detailed=True
        ),
    }


# The turn limit is in turns, so wording alone can leave more games unfinished. It does not move this.
OVERRUN = _rate("overrun", lambda tally: (tally.blocks(Count.OVERRAN), tally.blocks(Count.GAMES)))

# What a designer asks first about any change. Lengths are in minutes, since wording alone can change the turns.
HEADLINES = ("mean_minutes", "p95_minutes", "unfinished_rate", "seat_gap")
