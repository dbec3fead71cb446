"""The rules in force as sentences, written from the same data that the engine plays.

Each comes under a topic, by which the rules for two player counts can be compared. `at_table` leaves out what only
a simulation needs: seats, chances and the turn limit.
"""

from collections import Counter
from collections.abc import Iterable, Iterator

from fairdeck.reports.language import say
from fairdeck.reports.rules.card_rules import answered, drawing, has_effects
from fairdeck.reports.rules.condition_words import cards_words
from fairdeck.reports.rules.effect_words import amount_words, effect_sentences, never_laid, possible
from fairdeck.reports.rules.phrases import any_of, attribute_words, counts_up, value_list
from fairdeck.reports.rules.simplify import at_the_start, simplified
from fairdeck.sim.errors import KeyFault
from fairdeck.sim.messages import Listed, Message
from fairdeck.sim.rules.card_schema import OPENING_ACTIONS, Effect, Then
from fairdeck.sim.rules.checked import Rules
from fairdeck.sim.rules.conditions import ALWAYS, NEVER, Compared
from fairdeck.sim.rules.faces import attribute_names
from fairdeck.sim.tables.program import program_for

Topics = dict[str, str]
_MOVES_HANDS = {"pass_hands", "pass_hands_either_way", "swap_hands"}
_UNRANKED = ("same", "next", "previous")  # the last two spell out their own circle


def _told(**topics: str) -> Topics:
    return {topic: text for topic, text in topics.items() if text}


def _all_effects(rules: Rules) -> list[Effect]:
    return [effect for card in rules.cards_in_deck for _, effect in rules.effects(card)]


def _thens(rules: Rules) -> list[Then]:
    return [then for card in rules.cards_in_deck if (then := rules.file.cards[card].then)]


def trigger_rules(rules: Rules) -> Topics:
    found = {}
    muted = any(not then.acts or (then.is_run and then.acts is True) for then in _thens(rules))
    for name, trigger in rules.file.triggers.items():
        when = simplified(rules.condition(trigger.when))
        effects = possible(rules, ((rules.condition(effect.when), effect) for effect in trigger.effects))
        if effects and when != NEVER:
            told = say(
                "rulebook-trigger", cards=cards_words(rules, when), effects=" ".join(effect_sentences(rules, effects))
            )
            found[name] = f"{told} {say('rulebook-trigger-muted')}" if muted else told
    return found


def _opening_copies(rules: Rules) -> Counter[str]:
    """Of each card that can open a game."""
    try:
        openings = program_for(rules).openings
    except KeyFault:  # too large to play, but it can still be read
        return +Counter(rules.totals)
    found: Counter[str] = Counter()
    for face, copies, step in zip(rules.faces, rules.copies, openings, strict=True):
        found[face.card] += copies if step else 0
    return +found


def _chosen(rules: Rules, cards: Iterable[str]) -> Listed:
    """The attributes whose value a player may have to name for these cards."""
    shown = dict.fromkeys(filter(None, (rules.file.cards[card].shows for card in cards)))
    return Listed((attribute_names(rules.file, name) for name in shown), "or")


def _opening(rules: Rules) -> Topics:
    acts, openers = rules.file.opening.acts, _opening_copies(rules)
    cards = [rules.file.cards[card] for card in openers]
    effects = [effect for card in openers for _, effect in rules.effects(card)]
    binds = any(card.then and card.then.who == "next" for card in cards)
    does_something = binds or any(has_effects(rules, card) for card in openers)
    reverses = rules.players > 1 and any(effect.do == "reverse" for effect in effects)
    needs_a_player = any(effect.do not in (None, *OPENING_ACTIONS) for effect in effects)
    chosen = _chosen(rules, openers)
    return _told(
        opening=say("rulebook-opening-acts", acts=acts) if does_something else "",
        opening_reverses=say("rulebook-opening-reverses") if acts and reverses else "",
        opening_limits=say("rulebook-opening-limits")
        if acts and (needs_a_player or any(one.then for one in cards))
        else "",
        opening_names=say("rulebook-opening-names", attributes=chosen, acts=acts) if chosen.items else "",
    )


def _turning_up(rules: Rules) -> Iterator[str]:
    yield say("rulebook-turn-up")
    if (opener := at_the_start(rules.condition(rules.file.opening.card))) != ALWAYS:
        aside = rules.file.opening.others == "set aside"
        yield say("rulebook-opening-stays", cards=cards_words(rules, opener), aside=aside)
        if _opening_copies(rules).total() <= rules.file.hand_size * rules.file.players.max:
            yield say("rulebook-deal-again")


def set_up(rules: Rules, *, at_table: bool = False) -> Topics:
    is_chosen = at_table and rules.players > 1
    return _told(
        deal=say("rulebook-deal", cards=sum(rules.copies), hand=rules.file.hand_size),
        start=say("rulebook-choose-first") if is_chosen else say("rulebook-who-starts", players=rules.players),
        order=say("rulebook-order-starts") if rules.has_order else "",
        opener=" ".join(_turning_up(rules)),
        **_opening(rules),
    )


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


def fine_points(rules: Rules) -> Iterator[str]:
    """What happens when effects meet, for those that this deck has."""
    effects, thens = _all_effects(rules), _thens(rules)
    actions = {effect.do for effect in effects}
    binds = any(effect.penalty is not None for effect in effects) or any(then.who == "next" for then in thens)
    if "extra_turn" in actions and (binds or "skip" in actions):
        yield say("rulebook-extra-turns-first")
    if binds and "skip" in actions:
        yield say("rulebook-skips-first")
    movers = [card for card in rules.cards_in_deck if any(one.do in _MOVES_HANDS for _, one in rules.effects(card))]
    if movers and rules.players == 1:
        yield say("rulebook-no-hands-move-alone")
    elif any(rules.file.cards[card].may_be_last for card in movers):
        yield say("rulebook-no-hands-move")
    runs = [then for then in thens if then.is_run]
    if runs and (chosen := _chosen(rules, rules.cards_in_deck)).items:
        yield say("rulebook-only-top-names", attributes=chosen)
    if any(then.acts is True for then in runs):
        yield say("rulebook-no-second-run")


def _top_card(rules: Rules) -> str:
    staying = [card for card in rules.cards_in_deck if not rules.file.cards[card].leaves_game]
    tops = [card for card in staying if rules.file.cards[card].becomes_top]
    others = [card for card in staying if card not in tops]
    if not others:
        return say("rulebook-top-card")
    if not tops:
        return say("rulebook-top-card-stays")
    if len(tops) < len(others):
        return say("rulebook-top-card-only", cards=any_of(rules, tops))
    return say("rulebook-top-card-but", cards=any_of(rules, others))


def _rankings(rules: Rules) -> Iterator[str]:
    """Nobody needs to be told which of two numbers is the higher."""
    ranked = {then.lowest_first for then in _thens(rules)}
    ranked |= {test.attribute for test in rules.tests if isinstance(test, Compared) and test.relation not in _UNRANKED}
    for attribute, values in rules.attributes.items():
        if attribute in ranked and not counts_up(rules, attribute):
            listed = Listed(value_list(rules, attribute, values), "comma")
            yield say("rulebook-ranking", attribute=attribute_words(rules, attribute), values=listed)


def _call(rules: Rules, *, at_table: bool) -> str:
    if not rules.file.turn.call:
        return ""
    cost = rules.amount(rules.file.turn.call.penalty)
    told = say("rulebook-call", count=cost, cards=amount_words(rules, cost))
    return told if at_table else f"{told} {say('rulebook-call-missed', chance=f'{100 * rules.miss_chance:g}%')}"


def turn_rules(rules: Rules, *, at_table: bool = False) -> Topics:
    never, effects = never_laid(rules), _all_effects(rules)
    anything = say("rulebook-no-top-but", cards=any_of(rules, never)) if never else say("rulebook-no-top")
    can_be_bare = any(effect.do in ("burn", "burn_beneath") for effect in effects) or not all(
        rules.file.cards[card].becomes_top for card in _opening_copies(rules)
    )
    cards = [rules.file.cards[card] for card in rules.cards_in_deck]
    has_runs = any(card.then and card.becomes_top for card in cards)
    top_up = say("rulebook-top-up", cards=amount_words(rules, rules.file.hand_size))
    return _told(
        lay=f"{say('rulebook-lay-one')} {_must_lay(rules)}",
        draw=drawing(rules, follows=False),
        top=" ".join(filter(None, [_top_card(rules), anything * can_be_bare, say("rulebook-top-at-once") * has_runs])),
        rankings=" ".join(_rankings(rules)),
        penalty=_facing_a_penalty(rules) if any(effect.penalty is not None for effect in effects) else "",
        top_up=top_up if rules.file.turn.top_up else "",
        call=_call(rules, at_table=at_table),
        pile=say("rulebook-new-pile"),
    )


def _going_out(rules: Rules) -> str:
    if not rules.refills:
        return say("rulebook-goes-out", tops_up=rules.file.turn.top_up)
    hands, *later = (say("common-cards", count=size) for size in rules.refills)
    for hand in later:
        hands = say("rulebook-and-then", first=hands, second=hand)
    return say("rulebook-refills", hands=hands)


def end_rules(rules: Rules, *, at_table: bool = False) -> Topics:
    limit = say("rulebook-turn-limit", turns=Message("common-turns", count=rules.file.max_turns))
    winner = say("rulebook-winner", goes_on=rules.has_last_place)
    return _told(out=_going_out(rules), winner=winner, limit="" if at_table else limit)
