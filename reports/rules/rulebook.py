"""The rules in force as sentences, written from the same data that the engine plays.

Each comes under a topic, by which the rules for two player counts can be compared. `at_table` leaves out what only
a simulation needs: seats, chances and the turn limit.
"""

from collections import Counter
from collections.abc import Iterable, Iterator

from fairdeck.reports.language import say
from fairdeck.reports.rules import climbing_words
from fairdeck.reports.rules.card_rules import answered, drawing, has_effects, laying_none
from fairdeck.reports.rules.condition_words import cards_words, condition_words
from fairdeck.reports.rules.effect_words import amount_words, effect_sentences, never_laid, possible
from fairdeck.reports.rules.phrases import any_of, attribute_words, counts_up, value_list
from fairdeck.reports.rules.simplify import at_the_start, for_faces, parts_of, simplified
from fairdeck.sim.errors import KeyFault
from fairdeck.sim.messages import Listed, Message, Text
from fairdeck.sim.rules.card_schema import Then
from fairdeck.sim.rules.checked import Rules
from fairdeck.sim.rules.conditions import ALWAYS, NEVER, Compared, Counted
from fairdeck.sim.rules.faces import Face, attribute_names, face_names
from fairdeck.sim.tables.program import program_for

Topics = dict[str, str]
_MOST_STARTERS = 4  # to list
_UNRANKED = ("same", "next", "previous")  # the last two spell out their own circle


def _told(**topics: str) -> Topics:
    return {topic: text for topic, text in topics.items() if text}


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
    is_told = muted and any(has_effects(rules, card) for card in rules.cards_in_deck)
    return found | climbing_words.after_laying_rules(rules, muted=is_told)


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
    binds = any(card.then and card.then.binds for card in cards)
    does_something = binds or any(has_effects(rules, card) for card in openers)
    reverses = rules.players > 1 and any(effect.do == "reverse" for effect in effects)
    needs_a_player = any(not effect.at_opening for effect in effects)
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
    if not rules.has_opening_card:
        yield say("rulebook-no-opening")
        return
    yield say("rulebook-turn-up")
    if (opener := at_the_start(rules.condition(rules.file.opening.card))) != ALWAYS:
        aside = rules.file.opening.others == "set aside"
        yield say("rulebook-opening-stays", cards=cards_words(rules, opener), aside=aside)
        if _opening_copies(rules).total() <= (max(rules.hands) + rules.placed) * rules.file.players.max:
            yield say("rulebook-deal-again")


def _dealing(rules: Rules) -> str:
    if rules.file.deal.all:
        return say("rulebook-deal-all", cards=sum(rules.copies))
    hands = [hand + rules.laid_out for hand in rules.hands]
    if len(set(hands)) > 1:
        return say("rulebook-deal-hands", cards=sum(rules.copies), hands=Listed(hands, "comma"))
    return say("rulebook-deal", cards=sum(rules.copies), hand=hands[0])


def _starters(rules: Rules) -> list[tuple[Face, int]]:
    """The faces whose holder may start, in order, with their copies."""
    holds = at_the_start(rules.condition(rules.file.deal.holder))
    return [(face, copies) for face, copies in rules.deck.items() if for_faces(holds, [face]) == ALWAYS]


def _who_starts(rules: Rules, *, at_table: bool) -> str:
    rule = rules.file.deal.first if rules.players > 1 else "seat 1"
    if rule == "holder" and (found := _starters(rules)):
        starters = [face_names(rules.file, face) for face, _ in found]
        _, copies = found[0]
        if copies == 1 and rules.file.deal.all and not rules.places:  # so it is always in exactly one hand
            return say("rulebook-sure-holder", card=starters[0])
        others: Text = Listed(starters[1:_MOST_STARTERS], "comma")
        others = Message("rulebook-and-so-on", first=others) if starters[_MOST_STARTERS:] else others
        return say("rulebook-holder-starts", more=len(starters) > 1, first=starters[0], others=others)
    if rule in ("random", "youngest"):
        told = say("rulebook-first", rule=rule)
        return f"{told} {say('rulebook-youngest-bot')}" if rule == "youngest" and not at_table else told
    is_chosen = at_table and rules.players > 1 and (rules.file.deal.all or len(set(rules.hands)) == 1)
    return say("rulebook-choose-first") if is_chosen else say("rulebook-who-starts", players=rules.players)


def set_up(rules: Rules, *, at_table: bool = False) -> Topics:
    return _told(
        deal=_dealing(rules),
        places=" ".join(climbing_words.places_dealt(rules)),
        start=_who_starts(rules, at_table=at_table),
        order=say("rulebook-order-starts") if rules.has_order else "",
        opener=" ".join(_turning_up(rules)),
        **_opening(rules),
        exchange=" ".join(climbing_words.exchanges(rules)),
    )


def _must_lay(rules: Rules) -> str:
    turn = rules.file.turn
    must, instead = turn.must_lay, laying_none(rules)
    if instead == "pass" and turn.after_drawing == "lay any" and turn.must_lay_drawn:  # there is no draw to put it off
        must = True
    if isinstance(must, list) and must:
        return say("rulebook-must-lay-some", cards=any_of(rules, must), instead=instead)
    return say("rulebook-must-lay") if must else say("rulebook-need-not-lay", instead=instead)


def _facing_a_penalty(rules: Rules) -> str:
    turn = rules.file.turn
    whole_turn = turn.after_penalty == "pass"
    if not any(answered(rules, card) for card in rules.cards_in_deck):
        return say("rulebook-penalty-drawn", whole_turn=whole_turn)
    answering = say("rulebook-penalty-answered", must=turn.must_answer)
    return f"{answering} {say('rulebook-penalty-unanswered', whole_turn=whole_turn)}"


def fine_points(rules: Rules) -> Iterator[str]:
    """What happens when effects meet, for those that this deck has."""
    effects, thens = rules.every_effect, _thens(rules)
    actions = {effect.do for effect in effects}
    binds = any(effect.penalty is not None for effect in effects) or any(then.binds for then in thens)
    costs_turns = any(effect.of == "turns" for effect in effects)
    if costs_turns:
        yield say("rulebook-penalty-of-turns")
    if any(effect.name == "give" for effect in effects):
        yield say("rulebook-no-gifts")
    blocks = any(rules.file.cards[card].blocks for card in rules.cards_in_deck)
    if blocks or "shuffle_hands" in actions or any(one.verb.sheds and one.who not in (None, "self") for one in effects):
        yield say("rulebook-others-go-out")
    if "extra_turn" in actions and (binds or "skip" in actions):
        yield say("rulebook-extra-turns-first")
    if binds and ("skip" in actions or costs_turns):
        yield say("rulebook-skips-first")
    movers = [card for card in rules.cards_in_deck if any(one.verb.moves_hands for _, one in rules.effects(card))]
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
    ranked |= {play.run for play in rules.plays.values()} | {rules.file.deal.exchange_highest}
    ranked |= set(rules.file.attributes if rules.file.plays else ())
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


def _draw_when(rules: Rules) -> str:
    when = simplified(rules.condition(rules.file.turn.draw_when))
    if when == ALWAYS:
        return ""
    return say("rulebook-draw-when", quits=rules.file.turn.may_quit, condition=condition_words(rules, when))


def _hand_limit(rules: Rules) -> str:
    cards = amount_words(rules, rules.hand_limit)
    if rules.knocks_out and rules.players > 1:
        return say("rulebook-knock-out", cards=cards)
    return say("rulebook-hand-stops", cards=cards) if rules.hand_limit else ""


def _jump_in(rules: Rules, *, at_table: bool) -> str:
    if not (jump_in := rules.file.turn.jump_in) or rules.players == 1:
        return ""
    told = say("rulebook-jump-in", cards=cards_words(rules, rules.condition(jump_in.lay)))
    return told if at_table else f"{told} {say('rulebook-jump-noticed', chance=f'{100 * rules.notice_chance:g}%')}"


def _can_idle(rules: Rules) -> bool:
    """Whether a turn can pass with the pile empty, no card laid, and nobody quitting."""
    turn = rules.file.turn
    needs_a_pile = Counted("pile", "at least", 1) in parts_of(rules.condition(turn.draw_when), "and")
    binds = any(effect.penalty is not None for effect in rules.every_effect) or _thens(rules) or turn.jump_in
    return bool(binds) or not (turn.may_quit and needs_a_pile)


def _empty_pile(rules: Rules) -> str:
    turn = rules.file.turn
    if turn.empty_pile == "reshuffle":
        return say("rulebook-new-pile") if rules.ever_draws else ""
    if turn.empty_pile == "play on" and not _can_idle(rules):
        return say("rulebook-pile-stays-empty")
    return say("rulebook-empty-pile", ends=turn.empty_pile == "end")


def turn_rules(rules: Rules, *, at_table: bool = False) -> Topics:
    never, effects = never_laid(rules), rules.every_effect
    anything = say("rulebook-no-top-but", cards=any_of(rules, never)) if never else say("rulebook-no-top")
    can_be_bare = any(effect.do in ("burn", "burn_beneath", "pick_up") for effect in effects) or not all(
        rules.file.cards[card].becomes_top for card in _opening_copies(rules)
    )
    can_be_bare |= not rules.has_opening_card or rules.file.turn.pick_up
    cards = [rules.file.cards[card] for card in rules.cards_in_deck]
    has_runs = any(card.then and card.becomes_top for card in cards)
    top_up = say("rulebook-top-up", cards=amount_words(rules, rules.file.hand_size))
    return _told(
        lay=f"{say('rulebook-lay-play' if rules.file.plays else 'rulebook-lay-one')} {_must_lay(rules)}",
        **climbing_words.play_rules(rules),
        draw=drawing(rules, follows=False),
        draw_when=_draw_when(rules),
        tricks=climbing_words.trick_rules(rules),
        places_used=" ".join(climbing_words.places_used(rules)),
        quit=say("rulebook-may-quit") if rules.file.turn.may_quit else "",
        top=" ".join(filter(None, [_top_card(rules), anything * can_be_bare, say("rulebook-top-at-once") * has_runs])),
        rankings=" ".join(_rankings(rules)),
        penalty=_facing_a_penalty(rules) if any(effect.penalty is not None for effect in effects) else "",
        top_up=top_up if rules.file.turn.top_up else "",
        call=_call(rules, at_table=at_table),
        hand_limit=_hand_limit(rules),
        jump_in=_jump_in(rules, at_table=at_table),
        pile=_empty_pile(rules),
    )
