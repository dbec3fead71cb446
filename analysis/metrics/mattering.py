"""Whether the difference between two set-ups' games is enough to matter."""

import math
from dataclasses import dataclass
from functools import cached_property

from fairdeck.analysis.metrics.definitions import HEADLINES, unit_of
from fairdeck.analysis.metrics.estimates import Estimate, OrMore
from fairdeck.analysis.metrics.sample import Sample
from fairdeck.analysis.metrics.settling import games_to_settle

MATTERS, TOO_SMALL, CANNOT_TELL, NOT_PLAYED = "matters", "too small to matter", "cannot tell", "not played"


def tolerance(base: Sample, metric: str) -> float:
    """How far a figure may move from the base's without mattering."""
    if metric == "seat_gap":  # it is two rates, and each may move that far
        return 2 * base.thresholds["rate_change"]
    if unit_of(metric) in ("share", "points"):
        return base.thresholds["rate_change"]
    estimate = base.estimate(metric)
    return base.thresholds["change"] * estimate.value if estimate else 0


@dataclass(frozen=True)
class Contrast:
    base: Sample
    sample: Sample
    risk: float  # for each judgement, after sharing it among all that are made

    def move(self, metric: str) -> Estimate | None:
        """The difference to judge, if the games can give one."""
        is_cut_short = any(side.is_too_cut_short_for(metric) for side in (self.base, self.sample))
        sample, base = self.sample.beside(self.base)
        return None if is_cut_short else sample.minus(base, metric, self.risk)

    @property
    def changes_nothing(self) -> bool:
        return self.sample.has_same_games(self.base) and self.sample.has_pace_of(self.base)

    @property
    def lengths_are_cut_short(self) -> bool:
        sides = (self.base, self.sample)
        return any(one.tally.unfinished and isinstance(one.estimate("mean_minutes"), OrMore) for one in sides)

    def _judge(self, move: Estimate | None, allowed: float) -> str:
        if move is None:
            return TOO_SMALL if self.changes_nothing else CANNOT_TELL
        if move.least > allowed or move.most < -allowed:
            return MATTERS
        return TOO_SMALL if -allowed <= move.least and move.most <= allowed else CANNOT_TELL

    def _verdict_on(self, metric: str) -> str:
        allowed = tolerance(self.base, metric)
        verdict = self._judge(self.move(metric), allowed)
        if metric == "unfinished_rate" and verdict != TOO_SMALL:
            in_time = self._judge(self.move("overrun"), allowed)
            return verdict if in_time == MATTERS else in_time
        return verdict

    @cached_property
    def verdicts(self) -> dict[str, str]:
        has_seats = min(self.base.players, self.sample.players) > 1
        return {metric: self._verdict_on(metric) for metric in HEADLINES if has_seats or metric != "seat_gap"}

    @property
    def verdict(self) -> str:
        return next(one for one in (MATTERS, CANNOT_TELL, TOO_SMALL) if one in self.verdicts.values())

    @property
    def size(self) -> float:
        """The largest move that a headline metric surely makes, in tolerances. Below 0, no move is sure."""
        sample, base = self.sample.beside(self.base)
        moves = ((sample.minus(base, one), max(tolerance(base, one), 1e-9)) for one in self.verdicts)
        return max((max(move.least, -move.most) / allowed for move, allowed in moves if move), default=-math.inf)

    @property
    def games_needed(self) -> int | None:
        """To be likely to settle an open verdict. None if it is settled, or if no number of games is likely to."""
        if self.verdict != CANNOT_TELL:
            return None
        still_open = [metric for metric, verdict in self.verdicts.items() if verdict == CANNOT_TELL]
        if any(side.waits_for_pace(metric) for side in self.sample.beside(self.base) for metric in still_open):
            return None
        moves = [(self.move(metric), tolerance(self.base, metric)) for metric in still_open]
        return games_to_settle(moves, self.base.games, self.risk)
