"""What a card does, said to the player who lays it."""

import itertools
from collections.abc import Iterable, Iterator, Sequence

from fairdeck.reports.language import say
from fairdeck.reports.rules.condition_words import condition_words, is_of_card
from fairdeck.reports.rules.phrases import any_of
from fairdeck.reports.rules.simplify import for_faces, simplified
from fairdeck.sim.messages import Message
from fairdeck.sim.rules.card_schema import Effect
from fairdeck.sim.rules.checked import Rules
from fairdeck.sim.rules.conditions import ALWAYS, NEVER, Condition, leaves
from fairdeck.sim.rules.faces import Face

Conditional = tuple[Condition, Effect]
_OF_THE_PLAYER = ("extra_turn", "pass_hands_either_way", "swap_hands")


def amount_words(rules: Rules, amount: int | str) -> Message:
    return Message("common-cards", count=rules.amount(amount))


def never_laid(rules: Rules) -> list[str]:
    """The cards that do not fit even when any card does."""
    return [card for card in rules.cards_in_deck if rules.match(card) == NEVER]


def provided(rules: Rules, when: Condition, clause: str) -> str:
    """A clause as a sentence, under the condition that it has, if any."""
    if when == ALWAYS:
        return say("rulebook-plainly", clause=clause[0].upper() + clause[1:])
    of_card = set(map(is_of_card, leaves(when)))
    about = "both" if len(of_card) > 1 else "card" if True in of_card else "table"
    return say("rulebook-provided", about=about, condition=condition_words(rules, when), clause=clause)


def possible(rules: Rules, effects: Iterable[Conditional], faces: Sequence[Face] = ()) -> list[Conditional]:
    """Those that can do something, each with what is left of its condition for these faces."""
    left = ((for_faces(when, faces) if faces else simplified(when), effect) for when, effect in effects)
    return [(when, one) for when, one in left if when != NEVER and (one.draw is None or rules.amount(one.draw))]


def _clause(rules: Rules, effect: Effect, *, any_players: bool) -> str:
    if effect.penalty is not None:
        size = amount_words(rules, effect.penalty) if rules.amount(effect.penalty) else Message("rulebook-no-cards")
        return say("rulebook-you-add", cards=size) if effect.adds else say("rulebook-penalty", cards=size, adds=False)
    if effect.draw is not None:
        cards, who = amount_words(rules, effect.draw), effect.who or "self"
        return (
            say("rulebook-you-draw", cards=cards)
            if who == "self"
            else say("rulebook-effect-draw", who=who, cards=cards)
        )
    if effect.do == "reverse" and rules.players <= 2 and not any_players:
        return say("rulebook-idle-reverse", players=rules.players)
    if effect.do == "release" and (never := never_laid(rules)):
        return say("rulebook-release-but", cards=any_of(rules, never))
    return say(f"rulebook-you-{effect.do}" if effect.do in _OF_THE_PLAYER else f"rulebook-action-{effect.do}")


def _clauses(rules: Rules, effects: list[Effect], *, any_players: bool) -> Iterator[str]:
    while effects:
        first, *effects = effects
        skips = len(list(itertools.takewhile(lambda effect: effect.do == "skip", effects)))
        if first.do == "skip" and skips:
            yield say("rulebook-skips", count=skips + 1)
        elif first.draw is not None and first.who == "next" and skips == 1:
            yield say("rulebook-draws-and-skips", cards=amount_words(rules, first.draw))
        else:
            yield _clause(rules, first, any_players=any_players)
            continue
        effects = effects[skips:]


def effect_sentences(rules: Rules, effects: Iterable[Conditional], *, any_players: bool = False) -> Iterator[str]:
    """Effects in a row that share a condition share a sentence."""
    for when, group in itertools.groupby(effects, lambda conditional: conditional[0]):
        first, *others = _clauses(rules, [effect for _, effect in group], any_players=any_players)
        if when == ALWAYS:
            yield from (provided(rules, when, clause) for clause in (first, *others))
            continue
        for clause in others:
            first = say("rulebook-and-also", first=first, second=clause)
        yield provided(rules, when, first)
