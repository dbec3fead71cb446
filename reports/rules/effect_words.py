"""What a card does, said to the player who lays it."""

import itertools
from collections.abc import Iterable, Iterator, Sequence

from fairdeck.reports.language import say
from fairdeck.reports.rules.condition_words import cards_words, condition_words, is_of_card
from fairdeck.reports.rules.phrases import any_of
from fairdeck.reports.rules.simplify import for_faces, simplified
from fairdeck.sim.limits import MAX_CARDS
from fairdeck.sim.messages import Message
from fairdeck.sim.rules.card_schema import Effect
from fairdeck.sim.rules.checked import Rules
from fairdeck.sim.rules.conditions import ALWAYS, NEVER, Condition, is_of_situation, leaves, parse
from fairdeck.sim.rules.faces import Face, labels_in
from fairdeck.sim.rules.verbs import BY_RANK, NEIGHBOURS

Conditional = tuple[Condition, Effect]
_OF_THE_PLAYER = ("extra_turn", "pass_hands_either_way", "swap_hands")


def amount_words(rules: Rules, amount: int | str) -> Message:
    return Message("common-cards", count=rules.amount(amount))


def parsed(rules: Rules, text: str) -> Condition:
    """It need not be one that these rules have yet."""
    return parse(text, rules.attributes, labels_in(rules.file))


def never_laid(rules: Rules) -> list[str]:
    """The cards that do not fit even when any card does."""
    return [card for card in rules.cards_in_deck if rules.match(card) == NEVER]


def provided(rules: Rules, when: Condition, clause: str, *, is_down: bool = True) -> str:
    """A clause as a sentence, under the condition that it has, if any. Counts are taken once the card `is_down`."""
    if when == ALWAYS:
        return say("rulebook-plainly", clause=clause[0].upper() + clause[1:])
    of_card = set(map(is_of_card, leaves(when)))
    about = "both" if len(of_card) > 1 else "card" if True in of_card else "table"
    if any(map(is_of_situation, leaves(when))):
        about = "laid" if is_down else "card"
    return say("rulebook-provided", about=about, condition=condition_words(rules, when), clause=clause)


def possible(rules: Rules, effects: Iterable[Conditional], faces: Sequence[Face] = ()) -> list[Conditional]:
    """Those that can do something, each with what is left of its condition for these faces."""

    def does_something(one: Effect) -> bool:
        return one.amount is None or one.penalty is not None or bool(rules.amount(one.amount))

    left = ((for_faces(when, faces) if faces else simplified(when), effect) for when, effect in effects)
    return [(when, one) for when, one in left if when != NEVER and does_something(one)]


def who_words(rules: Rules, effect: Effect, who: str, *, has_chosen: bool = False) -> Message:
    name = Message("rulebook-who", who="chosen_before" if who == "chosen" and has_chosen else who.replace(" ", "_"))
    if who not in BY_RANK:
        return name
    name = Message("rulebook-with-refills", name=name) if rules.refills else name
    return Message("rulebook-ties", name=name, ties=effect.ties)


def _size(rules: Rules, effect: Effect, amount: int | str) -> Message:
    if effect.of == "turns":
        return Message("rulebook-lost-turns", count=rules.amount(amount))
    return amount_words(rules, amount) if rules.amount(amount) else Message("rulebook-no-cards")


def _drawing(rules: Rules, effect: Effect, name: Message) -> str:
    size = _size(rules, effect, effect.amount or 0)
    if effect.name == "penalty":
        told = say("rulebook-you-add", cards=size) if effect.adds else say("rulebook-penalty", cards=size, adds=False)
    elif effect.who == "self":
        told = say("rulebook-you-draw", cards=size)
    else:
        told = say("rulebook-someone-draws", name=name, cards=size)
    if effect.until:
        wanted = cards_words(rules, parsed(rules, effect.until))
        told = say("rulebook-until" if effect.name == "draw" else "rulebook-penalty-until", clause=told, cards=wanted)
    if effect.at_most is not None:
        told = say("rulebook-at-most", clause=told, amount=_size(rules, effect, effect.at_most))
    return told


def _shedding(rules: Rules, effect: Effect, name: Message, *, has_chosen: bool) -> str:
    you, count, to = effect.who in (None, "self"), rules.amount(effect.amount or 0), effect.to or "self"
    how = "all" if count == MAX_CARDS else "blind" if effect.at_random else "chosen"
    cards = Message("rulebook-some", how=how, you=you, cards=Message("common-cards", count=count))
    receiver = who_words(rules, effect, to, has_chosen=has_chosen or effect.who == "chosen")
    way = Message("rulebook-to", to=to if to == "self" or (to in NEIGHBOURS and not you) else "named", name=receiver)
    told = say(f"rulebook-sheds-{effect.name}", you=you, name=name, cards=cards, to=way)
    which = simplified(parsed(rules, effect.cards or ("legal" if effect.name == "lay" else "always")))
    if which == ALWAYS:
        return told
    return say("rulebook-only-if", each=how == "all", clause=told, condition=condition_words(rules, which))


def clause_of(rules: Rules, effect: Effect, *, any_players: bool = True, has_chosen: bool = False) -> str:
    name = who_words(rules, effect, effect.who or "self", has_chosen=has_chosen)
    if effect.verb.sheds:
        return _shedding(rules, effect, name, has_chosen=has_chosen)
    if not effect.do:
        return _drawing(rules, effect, name)
    if effect.who:
        return say(f"rulebook-aimed-{effect.do}", you=effect.who == "self", name=name)
    if effect.do == "reverse" and rules.players <= 2 and not any_players:
        return say("rulebook-idle-reverse", players=rules.players)
    if effect.do == "release" and (never := never_laid(rules)):
        return say("rulebook-release-but", cards=any_of(rules, never))
    return say(f"rulebook-you-{effect.do}" if effect.do in _OF_THE_PLAYER else f"rulebook-action-{effect.do}")


def _is_skip(effect: Effect) -> bool:
    return effect.do == "skip" and not effect.who


def _chooses(effect: Effect) -> bool:
    return "chosen" in (effect.who, effect.to)


def _clauses(rules: Rules, effects: list[Effect], *, any_players: bool, has_chosen: bool) -> Iterator[str]:
    while effects:
        first, *effects = effects
        skips = len(list(itertools.takewhile(_is_skip, effects)))
        if _is_skip(first) and skips:
            yield say("rulebook-skips", count=skips + 1)
        elif first.draw is not None and first.who == "next" and not first.until and skips == 1:
            yield say("rulebook-draws-and-skips", cards=amount_words(rules, first.draw))
        else:
            yield clause_of(rules, first, any_players=any_players, has_chosen=has_chosen)
            has_chosen |= _chooses(first)
            continue
        effects = effects[skips:]


def effect_sentences(rules: Rules, effects: Iterable[Conditional], *, any_players: bool = False) -> Iterator[str]:
    """Effects in a row that share a condition share a sentence."""
    has_chosen = has_skipped = False
    for when, pairs in itertools.groupby(effects, lambda conditional: conditional[0]):
        group = [effect for _, effect in pairs]
        first, *others = _clauses(rules, group, any_players=any_players, has_chosen=has_chosen)
        if has_skipped and len(group) == 1 and _is_skip(group[0]):
            first = say("rulebook-another-skip")
        has_chosen |= any(map(_chooses, group))
        has_skipped |= when == ALWAYS and any(map(_is_skip, group))
        if when == ALWAYS:
            yield from (provided(rules, when, clause) for clause in (first, *others))
            continue
        for clause in others:
            first = say("rulebook-and-also", first=first, second=clause)
        yield provided(rules, when, first)
