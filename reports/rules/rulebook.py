"""The rules in force as sentences, written from the same data that the engine plays."""

from collections.abc import Iterator

from fairdeck.reports.language import say
from fairdeck.reports.rules.condition_words import any_of, condition_words
from fairdeck.sim.errors import KeyFault
from fairdeck.sim.messages import Listed, Message
from fairdeck.sim.rules.card_schema import OPENING_ACTIONS, Effect, Then
from fairdeck.sim.rules.checked import Rules
from fairdeck.sim.rules.conditions import ALWAYS, NEVER
from fairdeck.sim.rules.faces import attribute_names
from fairdeck.sim.tables.program import program_for

_MOVES_HANDS = {"pass_hands", "pass_hands_either_way", "swap_hands"}


def _cards(rules: Rules, amount: int | str) -> Message:
    return Message("common-cards", count=rules.amount(amount))


def _holds(rules: Rules, written: str) -> str:
    return condition_words(rules, rules.condition(written))


def _provided(rules: Rules, when: str, clause: str) -> str:
    """A clause as a sentence, under the condition that it has, if any."""
    if rules.condition(when) == ALWAYS:
        return say("rulebook-plainly", clause=clause[0].upper() + clause[1:])
    return say("rulebook-provided", condition=_holds(rules, when), clause=clause)


def _all_effects(rules: Rules) -> list[Effect]:
    return [effect for card in rules.cards_in_deck for _, effect in rules.effects(card)]


def _thens(rules: Rules) -> list[Then]:
    return [then for card in rules.cards_in_deck if (then := rules.file.cards[card].then)]


def _answered(rules: Rules, card: str) -> list[str]:
    """The cards whose penalty it can really meet."""
    others = (other for other in rules.file.cards[card].answers if rules.totals[other])
    return [other for other in others if any(effect.penalty is not None for _, effect in rules.effects(other))]


def _effect(rules: Rules, effect: Effect) -> str:
    if effect.penalty is not None:
        size = _cards(rules, effect.penalty) if rules.amount(effect.penalty) else Message("rulebook-no-cards")
        return say("rulebook-penalty", cards=size, adds=effect.adds)
    if effect.draw is not None:
        return say("rulebook-effect-draw", who=effect.who or "self", cards=_cards(rules, effect.draw))
    if effect.do == "reverse" and rules.players <= 2:
        return say("rulebook-idle-reverse", players=rules.players)
    return say(f"rulebook-action-{effect.do}")


def _effects(rules: Rules, effects: list[Effect]) -> Iterator[str]:
    for effect in effects:
        if effect.draw is None or rules.amount(effect.draw):
            yield _provided(rules, effect.when, _effect(rules, effect))


def _followers(rules: Rules, then: Then) -> str:
    ways, *others = (_holds(rules, way) for way in then.lay)
    for other in others:
        ways = say("rulebook-or-else", first=ways, second=other)
    return say("rulebook-followers", count=then.count, condition=ways)


def _then(rules: Rules, then: Then) -> Iterator[str]:
    key = "rulebook-then-self" if then.who == "self" else "rulebook-then-next"
    yield _provided(rules, then.when, say(key, optional=then.optional, cards=_followers(rules, then)))
    if then.is_run and len(then.lay) > 1:
        yield say("rulebook-keep-to-way")
    if then.is_run and rules.condition(then.further) != ALWAYS:
        yield say("rulebook-further", condition=_holds(rules, then.further))
    if then.count == "all" and then.optional:
        yield say("rulebook-all-or-none")
    if then.lowest_first:
        yield say("rulebook-lowest-first", attribute=attribute_names(rules.file, then.lowest_first))
    yield say("rulebook-run-acts" if then.is_run else "rulebook-follower-acts", acts=then.acts)
    if then.fallback == "draw":
        yield _drawing(rules, follows=True)
    elif then.fallback == "usual turn":
        yield say("rulebook-else-usual-turn")
    elif then.who == "next":
        yield say("rulebook-else-loses-turn")


def card_rules(rules: Rules, key: str) -> Iterator[str]:
    card, match, answered = rules.file.cards[key], rules.match(key), _answered(rules, key)
    if match == NEVER:
        yield say("rulebook-only-answers" if answered else "rulebook-never-laid")
    elif match == ALWAYS:
        yield say("rulebook-goes-on-anything")
    else:
        yield say("rulebook-legal-if", condition=condition_words(rules, match))
    if card.unless_holding and match != NEVER:
        yield say("rulebook-unless-holding", condition=_holds(rules, card.unless_holding))
    if not card.may_be_last:
        yield say("rulebook-not-last")
    if answered:
        yield _provided(rules, card.answers_when, say("rulebook-answers", cards=any_of(rules, answered)))
    if card.leaves_game:
        yield say("rulebook-leaves-game")
    elif not card.becomes_top:
        yield say("rulebook-not-top")
    if card.names:
        yield say("rulebook-names", attribute=attribute_names(rules.file, card.names))
    if card.takes_on:
        releases = any(effect.do == "release" for effect in _all_effects(rules))
        yield say("rulebook-takes-on", attribute=attribute_names(rules.file, card.takes_on), releases=releases)
    yield from _effects(rules, card.effects)
    if card.then:
        yield from _then(rules, card.then)


def trigger_rules(rules: Rules) -> Iterator[str]:
    muted = any(not then.acts or (then.is_run and then.acts is True) for then in _thens(rules))
    for trigger in rules.file.triggers.values():
        if effects := " ".join(_effects(rules, trigger.effects)):
            told = say("rulebook-trigger", condition=_holds(rules, trigger.when), effects=effects)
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
    if rules.condition(file.opening.card) != ALWAYS:
        aside = file.opening.others == "set aside"
        yield say("rulebook-opening-stays", condition=_holds(rules, file.opening.card), aside=aside)


def _must_lay(rules: Rules) -> str:
    turn = rules.file.turn
    must, draws = turn.must_lay, bool(rules.amount(turn.draw))
    if not draws and turn.after_drawing == "lay any" and turn.must_lay_drawn:  # there is no draw to put it off
        must = True
    if isinstance(must, list) and must:
        return say("rulebook-must-lay-some", cards=any_of(rules, must), draws=draws)
    return say("rulebook-must-lay") if must else say("rulebook-need-not-lay", draws=draws)


def _drawing(rules: Rules, *, follows: bool) -> str:
    """What a player does who lays nothing: in a usual turn, or where a card should follow another."""
    turn = rules.file.turn
    if not rules.amount(turn.draw):
        return say("rulebook-draws-nothing", follows=follows)
    cards = _cards(rules, turn.draw)
    drawing = say(
        "rulebook-draws-until" if turn.draw_until_playable else "rulebook-draws", follows=follows, cards=cards
    )
    if turn.after_drawing == "pass":
        return say("rulebook-drawn-pass", drawing=drawing)
    must = turn.must_lay if turn.must_lay_drawn is None else turn.must_lay_drawn
    which = say("rulebook-drawn-card" if turn.after_drawing == "lay drawn" else "rulebook-any-card", follows=follows)
    told = say("rulebook-drawn-lay", drawing=drawing, must=must is True, card=which)
    if must and isinstance(must, list):
        return f"{told} {say('rulebook-drawn-forced', cards=any_of(rules, must))}"
    return told


def _facing_a_penalty(rules: Rules) -> str:
    turn = rules.file.turn
    whole_turn = turn.after_penalty == "pass"
    if not any(_answered(rules, card) for card in rules.cards_in_deck):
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
    yield _drawing(rules, follows=False)
    if any(effect.penalty is not None for effect in _all_effects(rules)):
        yield _facing_a_penalty(rules)
    yield from _combinations(rules)
    yield say("rulebook-new-pile")
    yield say("rulebook-draw-waived")
    if turn.top_up:
        yield say("rulebook-top-up", cards=_cards(rules, rules.file.hand_size))
    if turn.call:
        cost = rules.amount(turn.call.penalty)
        yield say("rulebook-call", chance=f"{100 * rules.miss_chance:g}%", count=cost, cards=_cards(rules, cost))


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
