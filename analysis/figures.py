"""Numbers in words, with no more digits than their intervals support."""

import math
from collections.abc import Iterable, Sequence

from fairdeck.analysis.estimates import Estimate
from fairdeck.analysis.metrics import Unit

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


def suffix(unit: Unit, *, change: bool = False) -> str:
    return _SUFFIXES["points" if change and unit == "share" else unit]


def figure(estimate: Estimate | None, unit: Unit, *, change: bool = False) -> tuple[str, str]:
    """The value with its unit, and its interval."""
    if estimate is None:
        return UNDEFINED, ""
    numbers = estimate.scaled(scale(unit))
    width = numbers.high - numbers.low
    if all(number == round(number) for number in numbers):
        digits = 0
    else:  # enough to tell the ends apart, but three significant figures are plenty
        size = max(map(abs, numbers))
        digits = max(min(math.ceil(-math.log10(width / 3 or 0.1)), 2 - math.floor(math.log10(size)), 4), 0)
        digits += size >= 100 and width < 3
    value, low, high = (f"{number:{'+' * change}z,.{digits}f}" if number else "0" for number in numbers)
    return value + suffix(unit, change=change), f"{low} to {high}"


def with_interval(estimate: Estimate | None, unit: Unit, *, change: bool = False) -> str:
    value, interval = figure(estimate, unit, change=change)
    return f"{value} ({interval})" if interval else value


def amount(number: float, unit: Unit, *, change: bool = False) -> str:
    """A threshold or a target, which is exact."""
    return f"{number * scale(unit):,.4g}{suffix(unit, change=change)}".replace("1 points", "1 point", number == 0.01)


def listed(words: Iterable[str], last: str = "and") -> str:
    *others, final = list(words) or ["none"]
    return f"{', '.join(others)} {last} {final}" if others else final


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def player_counts(counts: Sequence[int]) -> str:
    if len(counts) > 2 and list(counts) == list(range(counts[0], counts[-1] + 1)):
        return f"{counts[0]} to {counts[-1]} players"
    return listed(map(str, counts), "or") + (" player" if list(counts) == [1] else " players")
