"""What a search aims for."""

import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from fairdeck.analysis.figures import amount
from fairdeck.analysis.metrics.definitions import metrics
from fairdeck.analysis.metrics.estimates import Estimate
from fairdeck.analysis.metrics.metric import FEW_FOR_A_MEAN, Metric, ratio_metric
from fairdeck.sim.errors import InputError, unknown
from fairdeck.sim.play.tally import Count
from fairdeck.sim.rules.checked import Rules

_OPEN_MEANS = {"mean_minutes", "mean_wait_minutes", "mean_wait_turns"}
_BOUND = r"\s*(\d{1,12}(?:\.\d+)?(?:[eE]-?\d{1,2})?%?)?\s*"


@dataclass(frozen=True)
class Target:
    name: str
    metric: Metric
    low: float
    high: float
    guards: str = ""  # for one that the user did not ask for: why it is there

    def __str__(self) -> str:
        low, high = (amount(bound, self.metric.unit) for bound in (self.low, self.high))
        if math.isinf(self.low):
            return f"at most {high}"
        return f"at least {low}" if math.isinf(self.high) else f"{low} to {high}"

    @property
    def guards_endings(self) -> bool:
        return bool(self.guards) and self.name == "unfinished_rate"

    def met(self, estimate: Estimate | None) -> bool:
        return estimate is not None and self.low <= estimate.least and estimate.most <= self.high

    def missed(self, estimate: Estimate | None) -> bool:
        return estimate is None or estimate.most < self.low or estimate.least > self.high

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


def guards_for(targets: Sequence[Target], threshold: float) -> list[Target]:
    """What keeps unfinished games from being the way to meet the targets."""
    known, by_name = metrics(1), {target.name: target for target in targets}
    allowed = by_name["unfinished_rate"].high if "unfinished_rate" in by_name else math.inf
    most, why = threshold, "that is the game's threshold, and a target of your own can take its place"
    if math.isfinite(allowed):
        most, why = allowed, ""
    if most > FEW_FOR_A_MEAN and any(math.isfinite(by_name[name].high) for name in _OPEN_MEANS & by_name.keys()):
        most, why = FEW_FOR_A_MEAN, "with more, an average length has no upper end"
    guards = [Target("unfinished_rate", known["unfinished_rate"], -math.inf, most, why)] if why else []
    if (turns := by_name.get("mean_turns")) and math.isfinite(turns.high) and math.isinf(allowed):
        all_games = ratio_metric("turns", Count.ALL_TURNS, Count.GAMES)
        guards.append(Target(turns.name, all_games, -math.inf, turns.high, "counting unfinished games at the limit"))
    if (minutes := by_name.get("mean_minutes")) and math.isfinite(minutes.low):
        guards.append(Target(minutes.name, known["mean_finished_minutes"], minutes.low, math.inf, "in finished games"))
    return guards


def parse_targets(written: Mapping[str, Any] | None, tables: Sequence[Rules]) -> list[Target]:
    if not written or not isinstance(written, Mapping):
        raise InputError("Name at least one target, as in --target mean_minutes=..15 or {'mean_minutes': '..15'}.")
    known = metrics(min(rules.players for rules in tables))
    targets = []
    for name, text in written.items():
        if name not in known:
            raise InputError(unknown("metric", name, known))
        if name.startswith("last_rate") and not all(rules.has_last_place for rules in tables):
            raise InputError(f"{name} has no value here, as nobody comes last. Choose another target.")
        found = re.fullmatch(rf"{_BOUND}\.\.{_BOUND}", str(text))
        if not found or not any(found.groups()):
            raise InputError(f"{name}={text}: Write the target as LOW..HIGH, ..HIGH or LOW.., such as ..120 or 10..15.")
        low, high = (
            default if bound is None else float(bound.rstrip("%")) / (100 if "%" in bound else 1)
            for bound, default in zip(found.groups(), (-math.inf, math.inf), strict=True)
        )
        is_share = known[name].unit in ("share", "points")
        if low >= high or high == 0:
            raise InputError(f"{name}={text}: No interval fits inside this. Leave some room, from low to high.")
        if is_share and any(1 < bound < math.inf for bound in (low, high)):
            raise InputError(
                f"{name}={text}: This metric is a share from 0 to 1. Write 5% or 0.05 for five in a hundred."
            )
        targets.append(Target(name, known[name], low if low > 0 else -math.inf, high))
    return targets
