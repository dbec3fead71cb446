"""What a search aims for."""

import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal

from fairdeck.analysis.metrics.definitions import criterion, metrics
from fairdeck.analysis.metrics.estimates import Estimate, Judgement
from fairdeck.analysis.metrics.metric import FEW_FOR_A_MEAN, Criterion, Metric, ratio_metric
from fairdeck.analysis.metrics.sample import Sample
from fairdeck.sim.errors import InputError, unknown
from fairdeck.sim.messages import Message, at
from fairdeck.sim.play.tally import Count
from fairdeck.sim.rules.checked import Rules

Guard = Literal["threshold", "open_mean", "all_games", "finished_games"]  # why a target was added to the user's

_OPEN_MEANS = {"mean_minutes", "mean_wait_minutes", "mean_wait_turns"}
_BOUND = r"\s*(\d{1,12}(?:\.\d+)?(?:[eE]-?\d{1,2})?%?)?\s*"


@dataclass(frozen=True)
class Target:
    """A criterion for each end that one figure is given. A criterion's `default` is its limit here."""

    name: str  # a guard that measures a user's target in another way has that target's name
    metric: Metric
    criteria: tuple[Criterion, ...]
    guard: Guard | None = None

    @property
    def measured(self) -> str:
        """The figure's name in the frame."""
        return self.criteria[0].metric

    @cached_property
    def low(self) -> float:
        return max((one.default for one in self.criteria if one.direction == "at least"), default=-math.inf)

    @cached_property
    def high(self) -> float:
        return min((one.default for one in self.criteria if one.direction == "at most"), default=math.inf)

    @property
    def guards_endings(self) -> bool:
        return bool(self.guard) and self.name == "unfinished_rate"

    def applies(self, sample: Sample) -> bool:
        return all(one.applies(sample) for one in self.criteria)

    def judge(self, estimate: Estimate | None) -> Judgement:
        """A figure that the games do not define is no way to meet a target."""
        verdicts = {one.judge(estimate, one.default) for one in self.criteria}
        return "over" if estimate is None or "over" in verdicts else "unsure" if "unsure" in verdicts else "within"

    def level(self, value: float) -> float:
        """A scale on which changes to a deck add up, more or less: the logarithm, flattened well below the target."""
        if math.isinf(value):
            return value
        scale = min(bound for bound in (self.low, self.high, 1e9) if bound > 0)
        return math.log(value + 0.2 * scale)

    def distances(self, estimate: Estimate | None) -> tuple[float, float, float]:
        """How far the value is outside the target, on that scale; then the least and the most that it may be."""
        if estimate is None:
            return 10.0, 10.0, 10.0
        value, low, high = map(self.level, estimate)
        floor, ceiling = self.level(self.low), self.level(self.high)
        return (
            max(floor - value, value - ceiling, 0),
            max(floor - high, low - ceiling, 0),
            max(floor - low, high - ceiling, 0),
        )


def _between(metric: str, low: float, high: float) -> tuple[Criterion, ...]:
    def applies(sample: Sample) -> bool:
        return metric != "seat_gap" or sample.players > 1  # even with mixed bots, since the user asked

    ceiling = Criterion(metric, None, "at most", high, applies=applies)
    return (ceiling, replace(ceiling, direction="at least", default=low)) if low > 0 else (ceiling,)


def guards_for(targets: Sequence[Target], thresholds: Mapping[str, float]) -> list[Target]:
    """What keeps unfinished games from being the way to meet the targets."""
    known, by_name, endings = metrics(1), {target.name: target for target in targets}, criterion("unfinished_rate")
    allowed = by_name[endings.metric].high if endings.metric in by_name else math.inf
    why: Guard | None = "threshold" if math.isinf(allowed) else None
    most = endings.limit(thresholds[endings.threshold]) if why else allowed
    if most > FEW_FOR_A_MEAN and any(math.isfinite(by_name[name].high) for name in _OPEN_MEANS & by_name.keys()):
        most, why = FEW_FOR_A_MEAN, "open_mean"
    guards = [Target(endings.metric, known[endings.metric], (replace(endings, default=most),), why)] if why else []
    if (turns := by_name.get("mean_turns")) and math.isfinite(turns.high) and math.isinf(allowed):
        all_games = ratio_metric("turns", Count.ALL_TURNS, Count.GAMES)
        guards.append(Target(turns.name, all_games, _between("mean_turns_of_all_games", 0, turns.high), "all_games"))
    if (minutes := by_name.get("mean_minutes")) and math.isfinite(minutes.low):
        name = "mean_finished_minutes"
        guards.append(Target(minutes.name, known[name], _between(name, minutes.low, math.inf), "finished_games"))
    return guards


def parse_targets(written: Mapping[str, Any] | None, tables: Sequence[Rules]) -> list[Target]:
    if not written:
        raise InputError(Message("targets-none"))
    if not isinstance(written, Mapping):  # only Python can give anything else
        raise InputError(Message("targets-not-dict", example="{'mean_minutes': '..15'}"))
    known = metrics(min(rules.players for rules in tables))
    targets = []
    for name, text in written.items():
        if name not in known:
            raise InputError(unknown("metric", name, known))
        if name.startswith("last_rate") and not all(rules.has_last_place for rules in tables):
            raise InputError(Message("targets-nobody-last", name=name))
        found = re.fullmatch(rf"{_BOUND}\.\.{_BOUND}", str(text))
        if not found or not any(found.groups()):
            raise InputError(
                at(f"{name}={text}", Message("targets-form", closed="10..15", upper="..120", lower="10.."))
            )
        low, high = (
            default if bound is None else float(bound.rstrip("%")) / (100 if "%" in bound else 1)
            for bound, default in zip(found.groups(), (-math.inf, math.inf), strict=True)
        )
        if low >= high or high == 0:
            raise InputError(at(f"{name}={text}", Message("targets-no-room")))
        if known[name].unit in ("share", "points") and any(1 < bound < math.inf for bound in (low, high)):
            raise InputError(at(f"{name}={text}", Message("targets-share")))
        targets.append(Target(name, known[name], _between(name, low, high)))
    return targets
