"""What a change does to a game, on like deals, and whether that is enough to matter."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from fairdeck.analysis.estimates import RISK, Estimate, as_columns, as_json
from fairdeck.analysis.figures import listed, with_interval
from fairdeck.analysis.lab import Lab, frame
from fairdeck.analysis.metrics import HEADLINES, Sample
from fairdeck.analysis.request import DEFAULT_GAMES
from fairdeck.sim.errors import InputError
from fairdeck.sim.limits import MAX_GAMES
from fairdeck.sim.play.setup import Setup

if TYPE_CHECKING:
    import pandas as pd

MATTERS, TOO_SMALL, CANNOT_TELL, NOT_PLAYED = "matters", "too small to matter", "cannot tell", "not played"


@dataclass(frozen=True)
class Change:
    name: str
    setup: Setup | None
    about: str = ""  # what it means, or why it cannot be played
    path: Path | None = None  # of its file, which a batch names from another folder


def attempt(name: str, make: Callable[[], Setup], about: str = "") -> Change:
    try:
        return Change(name, make(), about)
    except InputError as error:
        return Change(name, None, str(error))


@dataclass(frozen=True)
class Effect:
    """What one change did."""

    change: Change
    base: Sample
    sample: Sample | None
    risk: float  # for each judgement, after sharing it among all that are made

    def difference(self, metric: str, risk: float = RISK) -> Estimate | None:
        return self.sample.minus(self.base, metric, risk) if self.sample else None

    def tolerance(self, metric: str) -> float:
        thresholds, base = self.base.setup.rules.file.thresholds, self.base.estimate(metric)
        if metric == "seat_gap":  # it is two rates, and each may move that far
            return 2 * thresholds.rate_change
        if self.base.metrics[metric].unit == "share":
            return thresholds.rate_change
        return thresholds.change * base.value if base else 0

    def judge(self, metric: str) -> str:
        difference, tolerance = self.difference(metric, self.risk), self.tolerance(metric)
        if difference is None:
            return CANNOT_TELL
        if difference.low > tolerance or difference.high < -tolerance:
            return MATTERS
        return TOO_SMALL if -tolerance <= difference.low and difference.high <= tolerance else CANNOT_TELL

    @property
    def judged(self) -> list[str]:
        return [metric for metric in HEADLINES if self.difference(metric)]

    @property
    def verdict(self) -> str:
        verdicts = set(map(self.judge, self.judged))
        return next((verdict for verdict in (MATTERS, CANNOT_TELL, TOO_SMALL) if verdict in verdicts), NOT_PLAYED)

    @property
    def size(self) -> float:
        """The largest move that a headline metric surely makes, in tolerances. Below 0, no move is sure."""
        moves = ((self.difference(metric), max(self.tolerance(metric), 1e-9)) for metric in self.judged)
        return max((max(move.low, -move.high) / tolerance for move, tolerance in moves if move), default=-math.inf)

    @property
    def games_needed(self) -> int | None:
        """To settle an open verdict, if the differences are what they seem."""
        if self.verdict != CANNOT_TELL:
            return None
        beyond: list[float] = []
        inside: list[float] = []
        for metric in self.judged:
            difference = self.difference(metric, self.risk)
            if difference and self.judge(metric) == CANNOT_TELL:
                room = abs(difference.value) - self.tolerance(metric)
                games = 2 * self.base.games * (difference.margin / max(abs(room), 1e-9)) ** 2
                (beyond if room > 0 else inside).append(games)
        # One metric past its tolerance settles it; otherwise all must be shown to stay inside.
        games = min(min(beyond) if beyond else max(inside), MAX_GAMES)
        step = 10 ** int(math.log10(games))
        return int(math.ceil(games / step) * step)

    @property
    def text(self) -> str:
        if self.sample is None:
            return f"Not played: {self.change.about}"
        if self.sample.is_like(self.base):
            return "It changes nothing: the base is already played this way."
        if self.verdict == TOO_SMALL:
            return "Too small to matter."
        moves = [
            f"{self.base.metrics[metric].label.lower()} "
            + with_interval(self.difference(metric), self.base.metrics[metric].unit, change=True)
            for metric in self.judged
            if self.judge(metric) == self.verdict
        ]
        if self.verdict == MATTERS:
            return f"It matters: {listed(moves)}."
        if self.games_needed == MAX_GAMES:
            return f"Cannot tell, as it is right at the edge of mattering: {listed(moves)}."
        return f"Cannot tell: {listed(moves)}. About {self.games_needed:,} games would settle it."

    def summary(self) -> dict[str, Any]:
        return {
            "change": self.change.name,
            "about": self.change.about,
            "verdict": self.verdict,
            "text": self.text,
            "games": self.sample.games if self.sample else 0,
            "games_needed": self.games_needed,
            "difference": {metric: as_json(self.difference(metric)) for metric in self.base.metrics},
        }


def effects_table(effects: Sequence[Effect]) -> "pd.DataFrame":
    return frame(
        {
            "change": effect.change.name,
            "metric": metric,
            **as_columns(effect.base.estimate(metric), "base"),
            **as_columns(effect.sample.estimate(metric) if effect.sample else None, "changed"),
            **as_columns(effect.difference(metric), "difference"),
            "verdict": effect.judge(metric) if metric in effect.judged else None,
            "reason": None if effect.sample else effect.change.about,
        }
        for effect in effects
        for metric in effect.base.metrics
        if effect.base.estimate(metric) or (effect.sample and effect.sample.estimate(metric))
    )


def measure_changes(
    lab: Lab, base: Setup, changes: Sequence[Change], title: str, *, detailed: bool = False
) -> tuple[Sample, list[Effect]]:
    setups = [base, *(change.setup for change in changes if change.setup)]
    first, *others = lab.measure(setups, len(setups), DEFAULT_GAMES, title, detailed=detailed)
    risk, samples = RISK / (max(len(others), 1) * len(HEADLINES)), iter(others)
    return first, [Effect(change, first, next(samples) if change.setup else None, risk) for change in changes]
