"""The rules in force as sentences, written from the same data that the engine plays."""

from collections.abc import Iterator

from fairdeck.reports.language import say
from fairdeck.reports.rules.card_rules import answered, drawing
from fairdeck.reports.rules.condition_words import cards_words
from fairdeck.reports.rules.effect_words import amount_words, effect_sentences, possible
from fairdeck.reports.rules.phrases import any_of
from fairdeck.reports.rules.simplify import at_the_start, simplified
from fairdeck.sim.errors import KeyFault
from fairdeck.sim.messages import Listed, Message
from fairdeck.sim.rules.card_schema import OPENING_ACTIONS, Effect, Then
from fairdeck.sim.rules.checked import Rules
from fairdeck.sim.rules.conditions import ALWAYS, NEVER
from fairdeck.sim.rules.faces import attribute_names
from fairdeck.sim.tables.program import program_for

_MOVES_HANDS = {"pass_hands", "pass_hands_either_way", "swap_hands"}


def _all_effects(rules: Rules) -> list[Effect]:
    return [effect for card in rules.cards_in_deck for _, effect in rules.effects(card)]


def _thens(rules: Rules) -> list[Then]:
    return [then for card in rules.cards_in_deck if (then := rules.file.cards[card].then)]


def trigger_rules(rules: Rules) -> Iterator[str]:
    muted = any(not then.acts or (then.is_run and then.acts is True) for then in _thens(rules))
    for trigger in rules.file.triggers.values():
        when = simplified(rules.condition(trigger.when))
        effects = possible(rules, ((rules.condition(effect.when), effect) for effect in trigger.effects))
        if effects and when != NEVER:
            told = say(
                "rulebook-trigger", cards=cards_words(rules, when), effects=" ".join(effect_sentences(rules, effects))
            )
            yield f"{told} {say('rulebook-trigger-muted')}" if muted else told


def _openers(rules: Rules) -> list[str]:
    try:
        opens = {face.card for face, step in zip(rules.faces, program_for(rules).openings, strict=True) if step}
    except KeyFault:  # too large to play, but it can still be read
        return rules.cards_in_deck
    return [card for card in rules.cards_in_deck if card in opens]


def _opening(rules: Rules) -> Iterator[str]:
    acts, openers = rules.file.opening.acts, _openers(rules)
    cards = [rules.file.cards[card] for card in openers]
    effects = [effect for card in openers for _, effect in rules.effects(card)]
    yield say("rulebook-opening-acts", acts=acts)
    if acts and rules.players > 1 and any(effect.do == "reverse" for effect in effects):
        yield say("rulebook-opening-reverses", seat=rules.players)
    needs_a_player = any(effect.do not in (None, *OPENING_ACTIONS) for effect in effects)
    if acts and (needs_a_player or any(card.then for card in cards)):
        yield say("rulebook-opening-limits")
    if shown := dict.fromkeys(filter(None, (card.shows for card in cards))):
        attributes = Listed((attribute_names(rules.file, name) for name in shown), "or")
        yield say("rulebook-opening-names", attributes=attributes, acts=acts)


def set_up(rules: Rules) -> Iterator[str]:
    file = rules.file
    yield say("rulebook-deal", cards=sum(rules.copies), hand=file.hand_size)
    yield say("rulebook-who-starts", players=rules.players)
    yield " ".join([say("rulebook-turn-up"), *_opening(rules)])
    if (opener := at_the_start(rules.condition(file.opening.card))) != ALWAYS:
        aside = file.opening.others == "set aside"
        yield say("rulebook-opening-stays", cards=cards_words(rules, opener), aside=aside)


def _must_lay(rules: Rules) -> str:
    turn = rules.file.turn
    must, draws = turn.must_lay, bool(rules.amount(turn.draw))
    if not draws and turn.after_drawing == "lay any" and turn.must_lay_drawn:  # there is no draw to put it off
        must = True
    if isinstance(must, list) and must:
        return say("rulebook-must-lay-some", cards=any_of(rules, must), draws=draws)
    return say("rulebook-must-lay") if must else say("rulebook-need-not-lay", draws=draws)


def _facing_a_penalty(rules: Rules) -> str:
    turn = rules.file.turn
    whole_turn = turn.after_penalty == "pass"
    if not any(answered(rules, card) for card in rules.cards_in_deck):
        return say("rulebook-penalty-drawn", whole_turn=whole_turn)
    answering = say("rulebook-penalty-answered", must=turn.must_answer)
    return f"{answering} {say('rulebook-penalty-unanswered', whole_turn=whole_turn)}"


def _combinations(rules: Rules) -> Iterator[str]:
    """What happens when effects meet, for those that this deck has."""
    effects, thens = _all_effects(rules), _thens(rules)
    actions = {effect.do for effect in effects}
    binds = any(effect.penalty is not None for effect in effects) or any(then.who == "next" for then in thens)
    if "extra_turn" in actions and (binds or "skip" in actions):
        yield say("rulebook-extra-turns-first")
    if binds and "skip" in actions:
        yield say("rulebook-skips-first")
    if actions & _MOVES_HANDS:
        yield say("rulebook-no-hands-move")
    runs = [then for then in thens if then.is_run]
    if runs and any(rules.file.cards[card].shows for card in rules.cards_in_deck):
        yield say("rulebook-only-top-names")
    if any(then.acts is True for then in runs):
        yield say("rulebook-no-second-run")


def turn_rules(rules: Rules) -> Iterator[str]:
    turn = rules.file.turn
    never = [card for card in rules.cards_in_deck if rules.match(card) == NEVER]
    laying = say("rulebook-lay-one-but", cards=any_of(rules, never)) if never else say("rulebook-lay-one")
    yield f"{laying} {_must_lay(rules)}"
    yield drawing(rules, follows=False)
    if any(effect.penalty is not None for effect in _all_effects(rules)):
        yield _facing_a_penalty(rules)
    yield from _combinations(rules)
    yield say("rulebook-new-pile")
    yield say("rulebook-draw-waived")
    if turn.top_up:
        yield say("rulebook-top-up", cards=amount_words(rules, rules.file.hand_size))
    if turn.call:
        cost = rules.amount(turn.call.penalty)
        yield say("rulebook-call", chance=f"{100 * rules.miss_chance:g}%", count=cost, cards=amount_words(rules, cost))


def end_rules(rules: Rules) -> Iterator[str]:
    if rules.refills:
        hands, *later = (say("common-cards", count=size) for size in rules.refills)
        for hand in later:
            hands = say("rulebook-and-then", first=hands, second=hand)
        yield say("rulebook-refills", hands=hands)
    else:
        yield say("rulebook-goes-out")
    yield say("rulebook-winner", goes_on=rules.has_last_place)
    yield say("rulebook-turn-limit", turns=Message("common-turns", count=rules.file.max_turns))
