"""What `skilled` learned. It is found from how the bot plays, which its weights alone do not show."""

from dataclasses import dataclass
from typing import Literal

from fairdeck.analysis.metrics.estimates import Estimate
from fairdeck.analysis.metrics.sample import Sample
from fairdeck.sim.bots.seats import row_names
from fairdeck.sim.bots.weights import FIRST_CARD_ROW, Feature

Way = Literal["back", "sooner", "later", "readily"]

_SELDOM, _READILY, _CLEAR_SHIFT = 0.1, 0.6, 0.1
_STRONG_LEANING = 3.0
_MOMENTS = (Feature.THREAT, Feature.NEARLY_OUT, Feature.HAND_GAP, Feature.TOPPING_UP)


@dataclass(frozen=True)
class Habit:
    card: str
    way: Way
    moment: str  # the feature under which it scores the card higher, if one stands out
    own: Estimate  # how often it picks the card, given a choice
    usual: Estimate  # and how often the casual bot does


def _way(own: Estimate, usual: Estimate) -> Way | None:
    if own.low <= usual.high and usual.low <= own.high:  # what the casual bot does too is nothing learned
        return None
    if own.high < _SELDOM:
        return "back" if own.value < usual.value else None
    if abs(own.value - usual.value) > _CLEAR_SHIFT:
        return "sooner" if own.value > usual.value else "later"
    return "readily" if own.low > _READILY else None


def habits(skilled: Sample, casual: Sample) -> list[Habit]:
    """From watched games of each. There are none if training found nothing."""
    rules, lessons = skilled.setup.rules, skilled.setup.lessons
    if not lessons:
        return []
    rows = dict(zip(rules.file.cards, row_names(rules)[FIRST_CARD_ROW:], strict=True))
    leanings = {card: lessons[row][0] for card, row in rows.items()}
    # Only a leaning beyond those of the other cards changes a choice.
    common = {moment: sum(own[moment] for own in leanings.values()) / len(leanings) for moment in _MOMENTS}
    found = []
    for card in rules.file.cards:
        own, usual = skilled.card(card, "chosen_rate"), casual.card(card, "chosen_rate")
        if own and usual and (way := _way(own, usual)):
            extra = {moment.name.lower(): leanings[card][moment] - common[moment] for moment in _MOMENTS}
            moment = max(extra, key=extra.__getitem__)
            found.append(Habit(card, way, moment if extra[moment] > _STRONG_LEANING else "", own, usual))
    return found
