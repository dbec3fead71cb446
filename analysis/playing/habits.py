"""What `skilled` learned, in words. It is told from how the bot plays, which its weights alone do not show."""

from fairdeck.analysis.figures import with_interval
from fairdeck.analysis.metrics.sample import Sample
from fairdeck.sim.bots.seats import row_names
from fairdeck.sim.bots.weights import FIRST_CARD_ROW, Feature

_SELDOM, _READILY, _CLEAR_SHIFT = 0.1, 0.6, 0.1
_STRONG_LEANING = 3.0
_MOMENTS = {
    Feature.THREAT: "the next player is nearly out",
    Feature.NEARLY_OUT: "its own hand is nearly empty",
    Feature.HAND_GAP: "it is behind",
    Feature.TOPPING_UP: "hands are still being topped up",
}


def habits(skilled: Sample, casual: Sample) -> list[str]:
    rules, lessons = skilled.setup.rules, skilled.setup.lessons
    if not lessons:
        return ["Training found nothing that beats the casual bot, so the skilled bot plays the same way."]
    rows = dict(zip(rules.file.cards, row_names(rules)[FIRST_CARD_ROW:], strict=True))
    leanings = {card: lessons[row][0] for card, row in rows.items()}
    told = []
    for card in rules.file.cards:
        own, usual, label = skilled.card(card, "chosen_rate"), casual.card(card, "chosen_rate"), rules.label(card)
        if own is None or usual is None:
            continue
        if own.high < _SELDOM:
            habit = f"Keeps {label} back"
        elif abs(own.value - usual.value) > _CLEAR_SHIFT and (own.low > usual.high or own.high < usual.low):
            habit = f"Lays {label} {'sooner' if own.value > usual.value else 'later'} than the casual bot"
        elif own.low > _READILY:
            habit = f"Lays {label} readily"
        else:
            continue
        # Only a leaning beyond those of the other cards changes a choice.
        extra = {
            moment: leanings[card][feature] - sum(other[feature] for other in leanings.values()) / len(leanings)
            for feature, moment in _MOMENTS.items()
        }
        moment = max(extra, key=lambda moment: extra[moment])
        habit += f", and scores it higher when {moment}" if extra[moment] > _STRONG_LEANING else ""
        told.append(
            f"{habit}. Given a choice of cards it picks this one {with_interval(own, 'share')} of the time; "
            f"the casual bot, {with_interval(usual, 'share')}."
        )
    return told or ["These games show no clear difference from the casual bot in the kinds of card that it picks."]
