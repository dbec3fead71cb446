"""What a change does to a game, on like deals, and whether that is enough to matter."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from fairdeck.analysis.figures import listed, with_interval
from fairdeck.analysis.legacy import frame
from fairdeck.analysis.metrics.definitions import HEADLINES
from fairdeck.analysis.metrics.estimates import RISK, Estimate, OrMore, as_columns, as_json
from fairdeck.analysis.metrics.sample import Sample
from fairdeck.analysis.metrics.settling import games_to_settle
from fairdeck.analysis.playing.lab import Lab
from fairdeck.analysis.playing.request import DEFAULT_GAMES
from fairdeck.analysis.playing.slips import JUDGED_WITH_SLIPS, tried_with_slips, with_slips
from fairdeck.sim.errors import InputError
from fairdeck.sim.play.jobs import Job
from fairdeck.sim.play.setup import Setup

if TYPE_CHECKING:
    import pandas as pd

MATTERS, TOO_SMALL, CANNOT_TELL, NOT_PLAYED = "matters", "too small to matter", "cannot tell", "not played"
_JUDGED_AS = {"mean_turns": "mean_minutes", "p95_turns": "p95_minutes"}  # wording alone can change the turns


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
    slipping: "Effect | None" = None  # the same with rare slips, if the bots repeat themselves on either side

    def difference(self, metric: str, risk: float = RISK) -> Estimate | None:
        return self.sample.minus(self.base, metric, risk) if self.sample else None

    def tolerance(self, metric: str) -> float:
        thresholds, base = self.base.thresholds, self.base.estimate(metric)
        if metric == "seat_gap":  # it is two rates, and each may move that far
            return 2 * thresholds["rate_change"]
        if self.base.metrics[metric].unit == "share":
            return thresholds["rate_change"]
        return thresholds["change"] * base.value if base else 0

    def judge(self, metric: str) -> str:
        if self.slipping:
            return self.slipping.judge(metric)
        verdict = self._judge(self._move(metric), self.tolerance(metric))
        if metric == "unfinished_rate" and verdict != TOO_SMALL:
            in_time = self._judge(self._move("overrun"), self.tolerance(metric))
            return verdict if in_time == MATTERS else in_time
        return verdict

    def _move(self, metric: str) -> Estimate | None:
        """The difference to judge, if the games can give one."""
        is_cut_short = any(side and side.is_too_cut_short_for(metric) for side in (self.base, self.sample))
        return None if is_cut_short else self.difference(metric, self.risk)

    def _judge(self, difference: Estimate | None, tolerance: float) -> str:
        if difference is None:
            return TOO_SMALL if self._changes_nothing else CANNOT_TELL
        if difference.least > tolerance or difference.most < -tolerance:
            return MATTERS
        return TOO_SMALL if -tolerance <= difference.least and difference.most <= tolerance else CANNOT_TELL

    @property
    def _changes_nothing(self) -> bool:
        sample, base = self.sample, self.base
        return bool(sample and sample.has_same_games(base) and sample.seconds_per_turn == base.seconds_per_turn)

    @property
    def judged(self) -> list[str]:
        if self.sample is None:
            return []
        has_seats = min(self.base.players, self.sample.players) > 1
        return [metric for metric in HEADLINES if has_seats or metric != "seat_gap"]

    @cached_property
    def verdict(self) -> str:
        verdicts = set(map(self.judge, self.judged))
        return next((verdict for verdict in (MATTERS, CANNOT_TELL, TOO_SMALL) if verdict in verdicts), NOT_PLAYED)

    @property
    def size(self) -> float:
        """The largest move that a headline metric surely makes, in tolerances. Below 0, no move is sure."""
        if self.slipping:
            return self.slipping.size
        moves = ((self.difference(metric), max(self.tolerance(metric), 1e-9)) for metric in self.judged)
        return max((max(move.least, -move.most) / tolerance for move, tolerance in moves if move), default=-math.inf)

    @cached_property
    def games_needed(self) -> int | None:
        """To be likely to settle an open verdict. None if it is settled, or if no number of games is likely to."""
        if self.slipping or self.verdict != CANNOT_TELL:
            return self.slipping.games_needed if self.slipping else None
        still_open = [metric for metric in self.judged if self.judge(metric) == CANNOT_TELL]
        moves = [(self._move(metric), self.tolerance(metric)) for metric in still_open]
        return games_to_settle(moves, self.base.games, self.risk)

    @property
    def text(self) -> str:
        told = self._verdict_in_words
        if self.sample and self.sample.seconds_per_turn != self.base.seconds_per_turn:
            paces = f"{self.sample.seconds_per_turn:.3g} seconds against the base's {self.base.seconds_per_turn:.3g}"
            told += f" The two sides have different paces, so minutes differ for that reason too: a turn takes {paces}."
        stopped = self.difference("unfinished_rate")
        if (
            self.verdict == TOO_SMALL
            and not self.slipping
            and stopped
            and abs(stopped.value) > self.tolerance("unfinished_rate")
        ):
            told += " Unfinished games differ only because the two sides reach the turn limit at different times."
        return told

    @property
    def _verdict_in_words(self) -> str:
        if self.sample is None:
            return f"Not played: {self.change.about}"
        if self.slipping:
            return f"{self.slipping._verdict_in_words} {JUDGED_WITH_SLIPS} Without slips they repeat themselves."
        if self._changes_nothing:
            return "It changes nothing: both sides play the very same games."
        if self.verdict == TOO_SMALL:
            return "Too small to matter for length, endings or the gap between seats."
        moves = [
            f"{self.base.metrics[metric].label.lower()} "
            + with_interval(move, self.base.metrics[metric].unit, change=True)
            for metric in self.judged
            if self.judge(metric) == self.verdict and (move := self.difference(metric))
        ]
        if self.verdict == MATTERS:
            return f"It matters: {listed(moves)}."
        return f"Cannot tell{': ' + listed(moves) if moves else ''}. {self._advice(self.sample)}"

    def _advice(self, sample: Sample) -> str:
        if self.games_needed:
            return f"About {self.games_needed:,} games would probably settle it."
        if any(
            one.tally.unfinished and isinstance(one.estimate("mean_minutes"), OrMore) for one in (self.base, sample)
        ):
            return "Too many games are unfinished to compare their length. Make them end, or raise max_turns."
        return "These games do not show how many more would settle it."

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
            "verdict": effect.judge(judged) if (judged := _JUDGED_AS.get(metric, metric)) in effect.judged else None,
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
    first, *others = tried_with_slips(
        lab, list(lab.measure(setups, len(setups), DEFAULT_GAMES, title, detailed=detailed))
    )
    risk, samples = RISK / (max(len(others), 1) * len(HEADLINES)), iter(others)
    effects = [Effect(change, first, next(samples) if change.setup else None, risk) for change in changes]
    return first, _with_slips(lab, effects)


def _with_slips(lab: Lab, effects: list[Effect]) -> list[Effect]:
    """Both sides must have the same bots, so if one side needs slips, both get them."""
    quirky = [effect for effect in effects if effect.sample and (effect.base.slipping or effect.sample.slipping)]
    sides = {id(side): side for effect in quirky for side in (effect.base, effect.sample) if side}
    jobs = [Job(with_slips(side.setup), range(side.games)) for side in sides.values()]
    again = dict(zip(sides, lab.play(jobs, "Trying rare slips" if jobs else None), strict=True))
    return [
        replace(effect, slipping=Effect(effect.change, again[id(effect.base)], again[id(effect.sample)], effect.risk))
        if id(effect.sample) in again
        else effect
        for effect in effects
    ]
