"""The rules in force as sentences, written from the same data that the engine plays."""

from collections.abc import Iterator

from fairdeck.analysis.figures import counted, listed
from fairdeck.reports.rules.condition_words import any_of, condition_words
from fairdeck.sim.errors import KeyFault
from fairdeck.sim.rules.card_schema import OPENING_ACTIONS, Effect, Then
from fairdeck.sim.rules.checked import Rules
from fairdeck.sim.rules.conditions import ALWAYS, NEVER, Condition
from fairdeck.sim.tables.program import program_for

ACTIONS = {
    "skip": "the next player loses a turn",
    "reverse": "the direction of play reverses",
    "extra_turn": "its player gets an extra turn",
    "flip_order": "the order flips between ascending and descending",
    "ascending": "the order becomes ascending",
    "descending": "the order becomes descending",
    "release": "any card is legal until a new top card is laid",
    "burn": "all the discards, this card too, leave the game",
    "burn_beneath": "the discards beneath this card leave the game",
    "pass_hands": "every hand passes to the next player",
    "pass_hands_either_way": "every hand passes one seat, to the side that its player picks",
    "swap_hands": "its player swaps hands with a player of their choice",
}
_MOVES_HANDS = {"pass_hands", "pass_hands_either_way", "swap_hands"}
_COUNTS: dict[int | str, str] = {1: "one card", "any": "one or more cards", "all": "every card they can"}
_DRAWERS = {
    "self": "its player draws",
    "next": "the next player draws",
    "previous": "the previous player draws",
    "others": "every other player draws",
}


def _cards(rules: Rules, amount: int | str) -> str:
    return counted(rules.amount(amount), "card")


def _sentence(text: str) -> str:
    return f"{text[0].upper()}{text[1:]}."


def _provided(rules: Rules, when: Condition, text: str) -> str:
    return _sentence(text if when == ALWAYS else f"if, as it is laid, {condition_words(rules, when)}, {text}")


def _all_effects(rules: Rules) -> list[Effect]:
    return [effect for card in rules.cards_in_deck for _, effect in rules.effects(card)]


def _thens(rules: Rules) -> list[Then]:
    return [then for card in rules.cards_in_deck if (then := rules.file.cards[card].then)]


def _answered(rules: Rules, card: str) -> list[str]:
    """The cards whose penalty it can really meet."""
    others = (other for other in rules.file.cards[card].answers if rules.totals[other])
    return [other for other in others if any(effect.penalty is not None for _, effect in rules.effects(other))]


def _penalty(rules: Rules, amount: int, adds: bool) -> str:
    size = counted(amount, "card") if amount else "no cards"
    adding = ", added to any penalty that its player is answering or has just set" if adds else ""
    return f"the next player faces a penalty of {size}{adding}"


def _effect(rules: Rules, effect: Effect) -> str:
    if effect.penalty is not None:
        return _penalty(rules, rules.amount(effect.penalty), effect.adds)
    if effect.draw is not None:
        return f"{_DRAWERS[effect.who or 'self']} {_cards(rules, effect.draw)}"
    if effect.do == "reverse" and rules.players <= 2:
        return f"{ACTIONS['reverse']}, which changes nothing with {counted(rules.players, 'player')}"
    return ACTIONS[effect.do or ""]


def _effects(rules: Rules, effects: list[Effect]) -> Iterator[str]:
    for effect in effects:
        if effect.draw is None or rules.amount(effect.draw):
            yield _provided(rules, rules.condition(effect.when), _effect(rules, effect))


def _acting(then: Then) -> str:
    if not then.acts:
        return "They have no effects of their own." if then.is_run else "That card has no effect of its own."
    if then.acts == "each":
        return f"{'Each of them' if then.is_run else 'That card'} has its own effect, but brings on no more cards."
    return "Only the last of them has its own effect." if then.is_run else "That card has its own effect."


def _then(rules: Rules, then: Then) -> Iterator[str]:
    who = "its player then" if then.who == "self" else "as their turn, the next player"
    count = _COUNTS.get(then.count, f"from 1 to {then.count} cards")
    ways = ", or else ".join(condition_words(rules, rules.condition(way)) for way in then.lay)
    each = "one by one, each provided" if then.is_run else "provided"
    yield _provided(
        rules, rules.condition(then.when), f"{who} {'may' if then.optional else 'must'} lay {count}, {each} {ways}"
    )
    if then.is_run and len(then.lay) > 1:
        yield "The rest keep to the way that the first one took."
    if then.is_run and rules.condition(then.further) != ALWAYS:
        yield f"After the first, a card goes only if {condition_words(rules, rules.condition(then.further))}."
    if then.count == "all" and then.optional:
        yield "It is all of them or none."
    if then.lowest_first:
        yield f"Of the cards that could go, the one with the lowest {then.lowest_first} goes first."
    yield _acting(then)
    if then.fallback == "draw":
        yield _drawing(rules, "A player who lays none", "such a card", "any such card")
    elif then.fallback == "usual turn":
        yield "A player who lays none takes a usual turn."
    elif then.who == "next":
        yield "A player who lays none loses the turn."


def card_rules(rules: Rules, key: str) -> Iterator[str]:
    card, match, answered = rules.file.cards[key], rules.match(key), _answered(rules, key)
    if match == NEVER:
        yield "Can be laid only as an answer." if answered else "Can never be laid."
    else:
        yield "Goes on anything." if match == ALWAYS else f"Legal if {condition_words(rules, match)}."
    if card.unless_holding and match != NEVER:
        blocker = condition_words(rules, rules.condition(card.unless_holding))
        yield f"Not legal if its player holds another kind of card and {blocker}."
    if not card.may_be_last:
        yield "Cannot be a player's last card."
    if answered:
        answering = f"it can answer the penalty of {any_of(rules, answered)}, even where it is not legal"
        yield _provided(rules, rules.condition(card.answers_when), answering)
    if card.leaves_game:
        yield "Leaves the game once laid."
    elif not card.becomes_top:
        yield "Does not become the top card."
    if card.names:
        yield f"Its player names the {card.names}."
    if card.takes_on:
        none = "there is none"
        none += ", or any card is legal" if any(effect.do == "release" for effect in _all_effects(rules)) else ""
        yield f"Takes on the {card.takes_on} of the top card; if {none}, its player names one."
    yield from _effects(rules, card.effects)
    if card.then:
        yield from _then(rules, card.then)


def trigger_rules(rules: Rules) -> Iterator[str]:
    muted = any(not then.acts or (then.is_run and then.acts is True) for then in _thens(rules))
    for trigger in rules.file.triggers.values():
        if effects := " ".join(_effects(rules, trigger.effects)):
            when = condition_words(rules, rules.condition(trigger.when))
            but = " This does not hold for a card that follows another with no effect of its own." if muted else ""
            yield f"Whenever a card is laid and {when}: {effects}{but}"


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
    if not acts:
        yield "It has no effect."
    else:
        yield "Any draw, penalty, skip or demand on it falls on the first player."
        if rules.players > 1 and any(effect.do == "reverse" for effect in effects):
            yield f"If it reverses the direction, seat {rules.players} starts instead, and play goes anticlockwise."
        if any(effect.do not in (None, *OPENING_ACTIONS) for effect in effects) or any(card.then for card in cards):
            yield "It gives no extra turn, moves no hands and burns nothing, and no card follows it at once."
    if shown := dict.fromkeys(filter(None, (card.shows for card in cards))):
        lacking = "" if acts else ", and shows none"
        yield f"If it is a card that names or takes on the {listed(shown, 'or')}{lacking}, the first player names it."


def set_up(rules: Rules) -> Iterator[str]:
    file, opening = rules.file, rules.condition(rules.file.opening.card)
    yield f"Shuffle the {counted(sum(rules.copies), 'card')} and deal {file.hand_size} to each player."
    if rules.players == 1:
        yield "With 1 player, that player is also the next and the previous one, and there is no other."
    else:
        yield f"With {rules.players} players, seat 1 starts, and play goes clockwise."
    yield " ".join(["Turn up a card to start the discards.", *_opening(rules)])
    if opening != ALWAYS:
        others = "set aside, out of the game" if file.opening.others == "set aside" else "shuffled back"
        yield (
            f"It stays only if {condition_words(rules, opening)}; other cards are {others}. "
            "If none is left, deal again."
        )


def _must_lay(rules: Rules) -> str:
    turn = rules.file.turn
    must, draws = turn.must_lay, rules.amount(turn.draw)
    if not draws and turn.after_drawing == "lay any" and turn.must_lay_drawn:  # there is no draw to put it off
        must = True
    if isinstance(must, bool) or not must:
        return (
            "A player who can lay must." if must else f"A player may {'draw' if draws else 'pass'} instead of laying."
        )
    instead = "draw" if draws else "pass"
    return f"A player who can lay {any_of(rules, must)} must lay some card; anyone else may {instead} instead."


def _drawing(rules: Rules, who: str, wanted: str, any_wanted: str) -> str:
    turn = rules.file.turn
    if not rules.amount(turn.draw):
        return f"{who} draws nothing, and passes."
    drawing = f"{who} draws {_cards(rules, turn.draw)}"
    if turn.draw_until_playable:
        drawing += f", again and again until {wanted} comes"
    if turn.after_drawing == "pass":
        return f"{drawing}, and the turn passes."
    must = turn.must_lay if turn.must_lay_drawn is None else turn.must_lay_drawn
    which = f"a drawn card, if it is {wanted}" if turn.after_drawing == "lay drawn" else any_wanted
    forced = f" They must if they can lay {any_of(rules, must)}." if must and isinstance(must, list) else ""
    return f"{drawing}, and then {'must' if must is True else 'may'} lay {which}.{forced}"


def _facing_a_penalty(rules: Rules) -> str:
    turn = rules.file.turn
    after = "which is their whole turn" if turn.after_penalty == "pass" else "and then takes a usual turn"
    if not any(_answered(rules, card) for card in rules.cards_in_deck):
        return f"A player facing a penalty draws it, {after}."
    must = "must" if turn.must_answer else "may"
    return (
        f"A player facing a penalty {must} answer it if they can, and is rid of it. One who does not draws it, {after}."
    )


def _combinations(rules: Rules) -> Iterator[str]:
    """What happens when effects meet, for those that this deck has."""
    effects, thens = _all_effects(rules), _thens(rules)
    actions = {effect.do for effect in effects}
    binds = any(effect.penalty is not None for effect in effects) or any(then.who == "next" for then in thens)
    if "extra_turn" in actions and (binds or "skip" in actions):
        yield "What falls on the next player's turn waits until any extra turns are over."
    if binds and "skip" in actions:
        yield "Skips are spent first. A penalty or a demand falls on whoever then gets the turn."
    if actions & _MOVES_HANDS:
        yield "No hands move if the player has just laid their last card, or has nobody to play with."
    runs = [then for then in thens if then.is_run]
    if runs and any(rules.file.cards[card].shows for card in rules.cards_in_deck):
        yield "Of several cards that follow a card, only the one left on top can name a value."
    if any(then.acts is True for then in runs):
        yield "The last of several cards that follow a card cannot start another such run, unless it gives another go."


def turn_rules(rules: Rules) -> Iterator[str]:
    turn = rules.file.turn
    never = [card for card in rules.cards_in_deck if rules.match(card) == NEVER]
    but = f" but {any_of(rules, never)}" if never else ""
    yield f"Lay one legal card; on an empty table any card{but} is legal. {_must_lay(rules)}"
    yield _drawing(rules, "A player who does not lay", "a legal one", "any legal card")
    if any(effect.penalty is not None for effect in _all_effects(rules)):
        yield _facing_a_penalty(rules)
    yield from _combinations(rules)
    yield "When the pile is empty, the discards other than the top card become a new pile."
    yield "If there is still nothing to draw, the draw is waived."
    if turn.top_up:
        size = counted(rules.file.hand_size, "card")
        yield f"After each turn the player tops up to {size}, until the pile first runs out."
    if turn.call:
        cost = _cards(rules, turn.call.penalty) if rules.amount(turn.call.penalty) else "nothing"
        yield (
            f"A player who lays down to one card must call it. The call is missed {100 * rules.miss_chance:g}% of "
            f"the time, which costs {cost}."
        )


def end_rules(rules: Rules) -> Iterator[str]:
    if rules.refills:
        hands = ", then ".join(counted(size, "card") for size in rules.refills)
        yield f"A player who runs out of cards draws a new hand: {hands}. Running out once more is going out."
    else:
        yield "A player who ends a turn with no cards goes out."
    afterwards = "play goes on until one player is left" if rules.has_last_place else "the game ends"
    yield f"The first player out wins, and {afterwards}."
    yield f"A game still going after {counted(rules.file.max_turns, 'turn')} counts as unfinished."
