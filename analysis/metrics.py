"""Every metric, defined once. docs/metrics.md says the same in words."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Literal

import numpy as np

from fairdeck.analysis import estimates
from fairdeck.analysis.estimates import RISK, Estimate
from fairdeck.sim.limits import MAX_CARDS
from fairdeck.sim.play.setup import Setup
from fairdeck.sim.play.tally import CardCount, Count, Counts, Feel, Tally

Unit = Literal["share", "points", "turns", "minutes", "cards", "times"]
Parts = Callable[[Tally], tuple[Counts, Counts]]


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

    @property
    def players(self) -> int:
        return self.setup.rules.players

    @property
    def games(self) -> int:
        return self.tally.total(Count.GAMES)

    @property
    def has_mixed_bots(self) -> bool:
        """Then a gap between seats is the bots' doing as much as the game's."""
        return len({bot.name for bot in self.setup.bots}) > 1

    @property
    def detailed(self) -> bool:
        return "feel" in self.tally.counts

    @property
    def metrics(self) -> dict[str, Metric]:
        return {name: metric for name, metric in metrics(self.players).items() if self.detailed or not metric.detailed}

    def estimate(self, name: str, risk: float = RISK) -> Estimate | None:
        metric = metrics(self.players).get(name)
        return metric.estimate(self, risk) if metric else None

    def estimates(self) -> dict[str, Estimate | None]:
        return {name: self.estimate(name) for name in self.metrics}

    def by_seat(self, name: str) -> list[Estimate | None]:
        return [self.estimate(f"{name}_{seat + 1}") for seat in range(self.players)]

    def is_like(self, other: "Sample") -> bool:
        """The very same games, at the same pace."""
        return (self.setup.key, self.games, self.seconds_per_turn) == (
            other.setup.key,
            other.games,
            other.seconds_per_turn,
        )

    def minus(self, base: "Sample", name: str, risk: float = RISK) -> Estimate | None:
        """The difference from `base`, narrowed by whatever luck the two runs share."""
        own, other = self.estimate(name, risk), base.estimate(name, risk)
        if own is None or other is None:
            return None
        if self.is_like(base):
            return Estimate(0.0, 0.0, 0.0)
        parts = self.metrics[name].parts
        link = estimates.correlation(parts(self.tally), parts(base.tally)) if parts else 0
        return estimates.difference(own, other, link)

    def card(self, card: str, name: str, risk: float = RISK) -> Estimate | None:
        counts = self.tally["cards"][:, list(self.setup.rules.file.cards).index(card)]
        _, unit, above, below = CARD_METRICS[name]
        total = self.tally.blocks(below) if isinstance(below, Count) else counts[:, below]
        estimate = estimates.ratio(counts[:, above], total, risk, share=unit in ("share", "points"))
        return estimate.scaled(1, -1 / self.players) if estimate and name == "worth" else estimate


CARD_METRICS: dict[str, tuple[str, Unit, CardCount, CardCount | Count]] = {
    "worth": ("Being dealt one", "points", CardCount.DEALT_TO_WINNER, CardCount.DEALT),
    "laid_per_game": ("Laid in a game", "times", CardCount.LAID, Count.GAMES),
    "laid_rate": ("Picked up, then laid", "share", CardCount.LAID, CardCount.GAINED),
    "mean_turns_held": ("Wait in a hand", "turns", CardCount.TURNS_HELD, CardCount.GAINED),
    "left_per_game": ("Left with the losers", "cards", CardCount.LEFT_OVER, Count.FINISHED),
    "chosen_rate": ("Chosen over other cards", "share", CardCount.CHOSEN, CardCount.OFFERED),
}


def _rate(label: str, parts: Parts, *, detailed: bool = False) -> Metric:
    """A share of games."""

    def estimate(sample: Sample, risk: float) -> Estimate | None:
        events, trials = parts(sample.tally)
        return estimates.rate(int(events.sum()), int(trials.sum()), risk)

    return Metric(label, "share", estimate, parts, detailed)


def _ratio(label: str, unit: Unit, above: Count | Feel, below: Count | Feel) -> Metric:
    def parts(tally: Tally) -> tuple[Counts, Counts]:
        return tally.blocks(above), tally.blocks(below)

    def estimate(sample: Sample, risk: float) -> Estimate | None:
        return estimates.ratio(*parts(sample.tally), risk, share=unit == "share")

    return Metric(label, unit, estimate, parts, isinstance(above, Feel))


def _quantile(label: str, unit: Unit, histogram: str, share: float) -> Metric:
    def estimate(sample: Sample, risk: float) -> Estimate | None:
        ceiling = MAX_CARDS if unit == "cards" else sample.setup.rules.file.max_turns
        return estimates.quantile(sample.tally[histogram], share, ceiling, risk)

    return Metric(label, unit, estimate, detailed=histogram != "lengths")


def _in_minutes(turns: Metric) -> Metric:
    def estimate(sample: Sample, risk: float) -> Estimate | None:
        in_turns = turns.estimate(sample, risk)
        return in_turns and in_turns.scaled(sample.seconds_per_turn / 60)

    return Metric(turns.label, "minutes", estimate, turns.parts)


def _seat_rate(label: str, counts: str, seat: int) -> Metric:
    return _rate(f"Seat {seat + 1} {label}", lambda tally: (tally[counts][:, seat], np.sum(tally[counts], axis=1)))


@cache
def metrics(players: int) -> dict[str, Metric]:
    lengths = {
        "mean": Metric(
            "Average length",
            "turns",
            lambda sample, risk: estimates.mean(sample.tally["lengths"], risk),
            lambda tally: (tally.blocks(Count.TURNS), tally.blocks(Count.FINISHED)),
        ),
        "median": _quantile("Typical length", "turns", "lengths", 0.5),
        "p95": _quantile("Length of a long game (1 in 20)", "turns", "lengths", 0.95),
        "mean_wait": _ratio("Winner's wait for the end", "turns", Count.TURNS_WAITED, Count.FINISHED),
    }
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
        **{f"{name}_turns": metric for name, metric in lengths.items()},
        **{f"{name}_minutes": _in_minutes(metric) for name, metric in lengths.items()},
        "mean_cards_laid": _ratio("Cards laid", "cards", Count.CARDS_LAID, Count.FINISHED),
        "redeal_rate": _rate(
            "Deals with no opening card",
            lambda tally: (tally.blocks(Count.REDEALS), tally.blocks(Count.REDEALS) + tally.blocks(Count.GAMES)),
        ),
        **{f"win_rate_{seat + 1}": _seat_rate("wins", "wins", seat) for seat in range(players)},
        **{f"last_rate_{seat + 1}": _seat_rate("comes last", "lasts", seat) for seat in range(players)},
        "no_choice_rate": _ratio("Turns with no choice", "share", Feel.NO_CHOICE, Feel.TURNS),
        "stuck_rate": _ratio("Turns with nothing to lay", "share", Feel.STUCK, Feel.TURNS),
        "p95_longest_drought": _quantile("Longest run without laying, worst 5%", "turns", "droughts", 0.95),
        "p95_largest_hand": _quantile("Largest hand, worst 5%", "cards", "largest_hands", 0.95),
        "mean_penalty_cards": _ratio("Penalty cards drawn", "cards", Feel.PENALTY_CARDS, Count.GAMES),
        "mean_lead_changes": _ratio("Lead changes", "times", Feel.LEAD_CHANGES, Count.WON),
        "comeback_rate": _rate(
            "Comebacks", lambda tally: (tally.blocks(Feel.COMEBACKS), tally.blocks(Count.WON)), detailed=True
        ),
    }


# What a designer asks first about any change.
HEADLINES = ("mean_turns", "p95_turns", "unfinished_rate", "seat_gap")
