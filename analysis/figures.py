"""Numbers in words, with no more digits than their intervals support."""

import math
from collections.abc import Callable, Iterable, Sequence

from fairdeck.analysis.metrics.estimates import Estimate, OrLess, OrMore
from fairdeck.analysis.metrics.metric import Unit

UNDEFINED = "no figure"
_SUFFIXES = {
    "share": "%",
    "points": " points",
    "turns": " turns",
    "minutes": " minutes",
    "cards": " cards",
    "times": "",
}


def scale(unit: Unit) -> int:
    return 100 if unit in ("share", "points") else 1


def _with_unit(number: str, unit: Unit, change: bool) -> str:
    suffix = _SUFFIXES["points" if change and unit == "share" else unit]
    return number + (suffix.removesuffix("s") if number.lstrip("+-") == "1" else suffix)


def _decimals(numbers: Estimate) -> int:
    """Enough to tell the ends of the interval apart, but three significant figures are plenty."""
    if all(number == round(number) for number in numbers):
        return 0
    width, size = numbers.high - numbers.low, max(map(abs, numbers))
    to_tell_apart = math.ceil(-math.log10(width / 3 or 0.1))
    return max(min(to_tell_apart, max(2 - math.floor(math.log10(size)), 1), 4), 0)


def figure(estimate: Estimate | None, unit: Unit, *, change: bool = False) -> tuple[str, str]:
    """The value with its unit, and its interval. The ends are rounded outward, so it never looks surer than it is."""
    if estimate is None:
        return UNDEFINED, ""
    numbers = estimate.scaled(scale(unit))
    decimals = _decimals(numbers)

    def written(number: float, rounding: Callable[[float], int]) -> str:
        steps = rounding(round(number * 10**decimals, 6))
        return f"{steps / 10**decimals:{'+' if change else ''},.{decimals}f}" if steps else "0"

    low, high = written(numbers.low, math.floor), written(numbers.high, math.ceil)
    interval = {OrMore: f"{low} or more", OrLess: f"{high} or less"}.get(type(numbers), f"{low} to {high}")
    return _with_unit(written(numbers.value, round), unit, change), interval


def with_interval(estimate: Estimate | None, unit: Unit, *, change: bool = False) -> str:
    value, interval = figure(estimate, unit, change=change)
    return f"{value} ({interval})" if interval else value


def amount(number: float, unit: Unit, *, change: bool = False) -> str:
    """A threshold or a target, which is exact."""
    return _with_unit(f"{number * scale(unit):,.8g}", unit, change)


def listed(words: Iterable[str], last: str = "and") -> str:
    *others, final = list(words) or ["none"]
    return f"{', '.join(others)} {last} {final}" if others else final


def counted(number: int, noun: str) -> str:
    return f"1 {noun}" if number == 1 else f"{number:,} {noun}s"


def player_counts(counts: Sequence[int]) -> str:
    if len(counts) > 2 and list(counts) == list(range(counts[0], counts[-1] + 1)):
        return f"{counts[0]} to {counts[-1]} players"
    return listed(map(str, counts), "or") + (" player" if list(counts) == [1] else " players")
