"""Numbers in words, with no more digits than their intervals support."""

import math
from collections.abc import Callable, Iterable, Sequence

from fairdeck.analysis.metrics.definitions import with_subject
from fairdeck.analysis.metrics.estimates import Estimate, OrLess, OrMore
from fairdeck.analysis.metrics.metric import Unit
from fairdeck.reports.language import say, words
from fairdeck.sim import messages
from fairdeck.sim.messages import Joint, Listed, Value


def scale(unit: Unit) -> int:
    return 100 if unit in ("share", "points") else 1


def unit_of_change(unit: Unit) -> Unit:
    return "points" if unit == "share" else unit


def unit_name(unit: Unit) -> str:
    """For an axis."""
    return say("figure-unit", unit=unit)


def _with_unit(number: str, unit: Unit, change: bool) -> str:
    form = "single" if number == "1" else "signed" if number in ("+1", "-1") else "several"
    return say(f"figure-in-{unit_of_change(unit) if change else unit}", number=number, form=form)


def _decimals(numbers: Estimate) -> int:
    """Enough to tell the ends of the interval apart. From 1 up, one is plenty: people do not play as bots do."""
    if all(number == round(number) for number in numbers):
        return 0
    width, size = numbers.high - numbers.low, max(map(abs, numbers))
    to_tell_apart = math.ceil(-math.log10(width / 3 or 0.1))
    return max(min(to_tell_apart, max(1 - math.floor(math.log10(size)), 1), 4), 0)


def number_and_interval(estimate: Estimate | None, unit: Unit, *, change: bool = False) -> tuple[str, str]:
    """The ends are rounded outward, so it never looks surer than it is. An interval of one value is left out."""
    if estimate is None:
        return "", ""
    numbers = estimate.scaled(scale(unit))
    decimals = _decimals(numbers)

    def written(number: float, rounding: Callable[[float], int]) -> str:
        steps = rounding(round(number * 10**decimals, 6))
        return f"{steps / 10**decimals:{'+' if change else ''},.{decimals}f}" if steps else "0"

    value, low, high = written(numbers.value, round), written(numbers.low, math.floor), written(numbers.high, math.ceil)
    if isinstance(numbers, OrMore):
        return value, say("figure-or-more", low=low, same=low == value)
    if isinstance(numbers, OrLess):
        return value, say("figure-or-less", high=high, same=high == value)
    return value, "" if low == high else say("figure-interval", low=low, high=high)


def leaves_out_zero(estimate: Estimate | None, unit: Unit) -> bool:
    """As its interval is printed."""
    numbers = estimate and estimate.scaled(scale(unit))
    return numbers is not None and round(max(numbers.least, -numbers.most) * 10 ** _decimals(numbers), 6) >= 1


def figure(estimate: Estimate | None, unit: Unit, *, change: bool = False) -> tuple[str, str]:
    """The value with its unit, and its interval."""
    value, interval = number_and_interval(estimate, unit, change=change)
    return (_with_unit(value, unit, change), interval) if estimate else (say("figure-undefined"), "")


def with_interval(estimate: Estimate | None, unit: Unit, *, change: bool = False) -> str:
    value, interval = figure(estimate, unit, change=change)
    return say("figure-with-interval", value=value, interval=interval) if interval else value


def amount(number: float, unit: Unit, *, change: bool = False) -> str:
    """A threshold or a target, which is exact."""
    return _with_unit(f"{number * scale(unit):,.8g}", unit, change)


def rough(number: float, unit: Unit) -> str:
    """To two significant figures, for a sentence that says "about"."""
    return amount(float(f"{number:.2g}"), unit)


def label(metric: str) -> str:
    name, subject = with_subject(metric)
    told = say(f"metric-{name}", seat=subject)
    return say("tune-of-card", figure=told, card=subject) if ":" in metric else told


def listed(items: Iterable[Value], joint: Joint = "and") -> str:
    return words(Listed(items, joint))


def joined(*told: Value) -> str:
    """Sentences as one paragraph. An empty string is left out."""
    return listed(told, "space")


def player_counts(counts: Sequence[int]) -> str:
    return words(messages.player_counts(counts))


def bot_name(name: str) -> str:
    """As a heading names it. A bot that is not built in keeps the name that its user gave."""
    return say("figure-bot", name=name)


def bots_of_kind(name: str) -> str:
    """Such as "casual bots". It also takes a bot for each seat, as --bots does."""
    return listed(say("figure-bots", name=kind) for kind in dict.fromkeys(name.split(",")))
