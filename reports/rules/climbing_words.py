"""The rules of plays, tricks, places and exchanges, as sentences."""

import itertools
from collections.abc import Iterator

from fairdeck.reports.language import say
from fairdeck.reports.rules.condition_words import cards_words, condition_words, is_of_card
from fairdeck.reports.rules.effect_words import amount_words, effect_sentences, possible
from fairdeck.reports.rules.phrases import attribute_words
from fairdeck.reports.rules.simplify import at_the_start, simplified
from fairdeck.sim.limits import MAX_CARDS
from fairdeck.sim.messages import Listed, Message
from fairdeck.sim.rules.card_schema import Effect
from fairdeck.sim.rules.checked import Rules
from fairdeck.sim.rules.conditions import ALWAYS, NEVER, leaves


def _sentences(rules: Rules, effects: list[Effect]) -> str:
    return " ".join(effect_sentences(rules, possible(rules, ((ALWAYS, effect) for effect in effects))))


def _shape(rules: Rules, name: str) -> str:
    play, sizes = rules.plays[name], rules.sizes_of(name)
    span = "open" if sizes.stop > MAX_CARDS else "range" if sizes[1:] else "exact"
    cards = Message("rulebook-play-size", span=span, least=sizes.start, cards=amount_words(rules, sizes[-1]))
    if play.same and sizes[-1] > 1:
        cards = Message("rulebook-play-same", cards=cards, attribute=attribute_words(rules, play.same))
    if play.run:
        cards = Message("rulebook-play-run", cards=cards, each=play.each, attribute=attribute_words(rules, play.run))
    return say("rulebook-play", name=rules.play_names(name), cards=cards)


def _play(rules: Rules, name: str) -> Iterator[str]:
    play = rules.plays[name]
    yield _shape(rules, name)
    if (cards := at_the_start(rules.condition(play.cards))) != ALWAYS:
        yield say("rulebook-play-cards", single=rules.sizes_of(name)[-1] == 1, cards=cards_words(rules, cards))
    if (beaten := rules.beaten_by(name)) and (when := simplified(rules.condition(play.beats_when))) != NEVER:
        plays, condition = Listed(map(rules.play_names, beaten), "or"), condition_words(rules, when)
        yield say("rulebook-play-beats", plays=plays, always=when == ALWAYS, condition=condition)
    if effects := _sentences(rules, play.effects):
        yield say("rulebook-play-acts", effects=effects)


def _may_overlap(rules: Rules, first: str, second: str) -> bool:
    one, other = rules.plays[first], rules.plays[second]
    are_apart = (one.run and one.run == other.same) or (other.run and other.run == one.same)
    return not are_apart and bool(set(rules.sizes_of(first)) & set(rules.sizes_of(second)))


def _following(rules: Rules, kinds: list[str]) -> Iterator[str]:
    attributes = list(rules.file.attributes)
    yield say("rulebook-follow-with", way=rules.file.turn.follow_with.replace(" ", "_"), kinds=len(kinds) > 1)
    if attributes[1:]:
        yield say(
            "rulebook-play-order", attributes=Listed((attribute_words(rules, one) for one in attributes), "comma")
        )
        if any(rules.plays[name].run not in (None, attributes[0]) for name in kinds):
            yield say("rulebook-run-order")
    if any(_may_overlap(rules, *pair) for pair in itertools.combinations(kinds, 2)):
        yield say("rulebook-plays-overlap")


def play_rules(rules: Rules) -> dict[str, str]:
    """By topic."""
    kinds = [name for name in rules.file.plays if rules.sizes_of(name)]
    told = {f"plays.{name}": " ".join(_play(rules, name)) for name in kinds}
    return told | ({"follow_with": " ".join(_following(rules, kinds))} if kinds else {})


def trick_rules(rules: Rules) -> str:
    turn = rules.file.turn
    if not turn.tricks:
        return ""
    skips = any(effect.do == "skip" for effect in rules.every_effect)
    told = [say("rulebook-lead"), say("rulebook-trick"), say("rulebook-pass-locks", locks=turn.pass_locks)]
    return " ".join([*told, *[say("rulebook-skip-passes")] * skips, *[say("rulebook-order-lasts")] * rules.has_order])


def places_dealt(rules: Rules) -> Iterator[str]:
    for name, place in sorted(rules.places.items(), key=lambda pair: pair[1].chosen):
        cards, seen = amount_words(rules, place.cards), Message("rulebook-seen-by", who=place.seen_by)
        yield say("rulebook-place", chosen=place.chosen, cards=cards, place=rules.place_names(name), seen=seen)


def places_used(rules: Rules) -> Iterator[str]:
    names = [Message("rulebook-place-name", place=rules.place_names(name)) for name in rules.places]
    if names:
        yield say("rulebook-places-used", several=len(names) > 1, places=Listed(names, "comma"))
    for name, place in zip(names, rules.places.values(), strict=True):
        yield from [say("rulebook-blind", place=name)] if place.seen_by == "nobody" else []


def after_laying_rules(rules: Rules, *, muted: bool) -> dict[str, str]:
    """`muted` says that some cards can be laid with no effect of their own."""
    found = {}
    for name, trigger in rules.file.after_laying.items():
        when, effects = simplified(rules.condition(trigger.when)), _sentences(rules, trigger.effects)
        if effects and when != NEVER:
            told = say("rulebook-after-laying", always=when == ALWAYS, condition=condition_words(rules, when))
            even_so = [say("rulebook-even-muted")] * (muted and any(map(is_of_card, leaves(when))))
            found[f"after_laying.{name}"] = " ".join([told, effects, *even_so])
    return found


def exchanges(rules: Rules) -> Iterator[str]:
    highest = rules.file.deal.exchange_highest
    for pair, count in enumerate(rules.exchange[: rules.players // 2], 1):
        cards, by = Message("common-cards", count=count), attribute_words(rules, highest) if highest else ""
        given = Message("rulebook-exchanged", highest=bool(highest), cards=cards, attribute=by)
        yield say("rulebook-exchange", pair=pair, given=given, cards=cards)
    if highest and rules.exchange and rules.players > 1 and any(face.get(highest) is None for face in rules.deck):
        yield say("rulebook-unranked-highest", attribute=attribute_words(rules, highest))
