"""The rules in force as sentences, written from the same data that the engine plays."""

from collections.abc import Iterator, Sequence

from fairdeck.analysis.figures import counted, listed
from fairdeck.sim.rules.card_schema import Effect, Then
from fairdeck.sim.rules.checked import Rules
from fairdeck.sim.rules.conditions import ALWAYS, NEVER, AtEdge, Compared, Condition, Fact, Has, Joined, Not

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
_RELATIONS = {
    "same": "has the top card's {}",
    "higher": "has a higher {} than the top card",
    "lower": "has a lower {} than the top card",
    "onward": "has a higher {} than the top card (lower, while the order is descending)",
    "one higher": "has the {} one above the top card's",
    "one lower": "has the {} one below the top card's",
    "one onward": "has the {} one above the top card's (below, while the order is descending)",
    "next": "has the {} that follows the top card's, going round",
    "previous": "has the {} that comes before the top card's, going round",
}
_FACTS = {
    "always": "it is any card",
    "never": "it is no card",
    "legal": "it is legal in a usual turn",
    "table empty": "the table is empty",
    "ascending": "the order is ascending",
    "descending": "the order is descending",
}
_OPENING_ACTS = {True: "Its effect falls on the first player.", False: "It has no effect."}
_COUNTS: dict[int | str, str] = {1: "one card", "any": "one or more cards", "all": "every card they can"}
_DRAWERS = {
    "self": "its player draws",
    "next": "the next player draws",
    "previous": "the previous player draws",
    "others": "every other player draws",
}


def condition_words(rules: Rules, condition: Condition, *, negated: bool = False) -> str:
    verb = "is not" if negated else "is"
    match condition:
        case Not(part):
            return condition_words(rules, part, negated=not negated)
        case Joined(word, parts):
            text = f" {word} ".join(_bracketed(rules, part) for part in parts)
            return f"it is not so that ({text})" if negated else text
        case Fact(name):
            return _FACTS[name].replace(" is ", f" {verb} ")
        case AtEdge(attribute):
            values = rules.attributes[attribute]
            return f"the top card {verb} at the edge ({values[-1]} while ascending, {values[0]} while descending)"
        case Compared("same", "card"):
            return f"it {verb} the same kind of card as the top card"
        case Compared(relation, attribute):
            words = _RELATIONS[relation].format(attribute)
            return f"it {words.replace('has', 'does not have', 1) if negated else words}"
        case Has(subject, "card", cards):
            who = {"card": "it", "top": "the top card", "this": "this card"}[subject]
            return f"{who} {verb} {_any_of(rules, cards)}"
        case Has(subject, attribute, wanted):
            whose = {"card": "its", "top": "the top card's", "this": "this card's"}[subject]
            return f"{whose} {attribute} {verb} {listed(wanted, 'or')}"


def _bracketed(rules: Rules, condition: Condition) -> str:
    words = condition_words(rules, condition)
    return f"({words})" if isinstance(condition, Joined) else words


def _any_of(rules: Rules, cards: Sequence[str]) -> str:
    names = listed(map(rules.label, cards), "or")
    return f"an {names}" if names.upper().startswith(tuple("AEIO")) else f"a {names}"


def _cards(rules: Rules, amount: int | str) -> str:
    return counted(rules.amount(amount), "card")


def _sentence(text: str) -> str:
    return f"{text[0].upper()}{text[1:]}."


def _provided(rules: Rules, when: Condition, text: str) -> str:
    return _sentence(text if when == ALWAYS else f"if {condition_words(rules, when)}, {text}")


def _effect(rules: Rules, effect: Effect) -> str:
    if effect.penalty is not None:
        adding = ", added to any penalty that is waiting" if effect.adds else ""
        return f"the next player faces a penalty of {_cards(rules, effect.penalty)}{adding}"
    if effect.draw is not None:
        return f"{_DRAWERS[effect.who or 'self']} {_cards(rules, effect.draw)}"
    return ACTIONS[effect.do or ""]


def _then(rules: Rules, then: Then) -> Iterator[str]:
    who = "its player then" if then.who == "self" else "as their turn, the next player"
    count = _COUNTS.get(then.count, f"up to {then.count} cards")
    ways = ", or else ".join(condition_words(rules, rules.condition(way)) for way in then.lay)
    each = "provided" if then.count == 1 else "one by one, each provided"
    yield _provided(
        rules, rules.condition(then.when), f"{who} {'may' if then.optional else 'must'} lay {count}, {each} {ways}"
    )
    if then.count != 1 and len(then.lay) > 1:
        yield "The rest keep to the way that the first one took."
    if then.count != 1 and rules.condition(then.further) != ALWAYS:
        yield f"After the first, a card goes only if {condition_words(rules, rules.condition(then.further))}."
    if then.count == "all" and then.optional:
        yield "It is all of them or none."
    if then.lowest_first:
        yield f"They go in order of {then.lowest_first}, lowest first."
    if then.acts:
        which = "That card" if then.count == 1 else "Each of them" if then.acts == "each" else "The last of them"
        yield f"{which} has its own effect."
    if then.fallback != "pass":
        fallback = f"draws {_cards(rules, rules.file.turn.draw)}" if then.fallback == "draw" else "takes a usual turn"
        yield f"A player who lays none {fallback}."
    elif then.who == "next":
        yield "A player who lays none loses the turn."


def card_rules(rules: Rules, key: str) -> Iterator[str]:
    card, match = rules.file.cards[key], rules.match(key)
    if match in (ALWAYS, NEVER):
        yield "Goes on anything." if match == ALWAYS else "Cannot be laid in a usual turn."
    else:
        yield f"Legal if {condition_words(rules, match)}."
    if card.unless_holding:
        blocker = condition_words(rules, rules.condition(card.unless_holding))
        yield f"Not legal if its player holds another card and {blocker}."
    if not card.may_be_last:
        yield "Cannot be a player's last card."
    if card.answers:
        answering = f"it can answer the penalty of {_any_of(rules, card.answers)}, which is then not paid"
        yield _provided(rules, rules.condition(card.answers_when), answering)
    if card.leaves_game:
        yield "Leaves the game once laid."
    elif not card.becomes_top and not card.burns:
        yield "Does not change the top card."
    if card.names:
        yield f"Its player names the {card.names}."
    if card.takes_on:
        yield f"Takes on the {card.takes_on} of the card beneath; if there is none, its player names one."
    for effect in card.effects:
        yield _provided(rules, rules.condition(effect.when), _effect(rules, effect))
    if card.then:
        yield from _then(rules, card.then)


def trigger_rules(rules: Rules) -> Iterator[str]:
    for trigger in rules.file.triggers.values():
        effects = " ".join(
            _provided(rules, rules.condition(effect.when), _effect(rules, effect)) for effect in trigger.effects
        )
        yield f"Whenever a card is laid and {condition_words(rules, rules.condition(trigger.when))}: {effects}"


def set_up(rules: Rules) -> Iterator[str]:
    file, opening = rules.file, rules.condition(rules.file.opening.card)
    yield f"Shuffle the {sum(rules.copies)} cards and deal {file.hand_size} to each player."
    yield f"With {counted(rules.players, 'player')}, seat 1 starts, and play goes clockwise."
    yield f"Turn up a card to start the discards. {_OPENING_ACTS[file.opening.acts]}"
    if opening != ALWAYS:
        others = "set aside, out of the game" if file.opening.others == "set aside" else "shuffled back"
        yield (
            f"It stays only if {condition_words(rules, opening)}; other cards are {others}. "
            "If none is left, deal again."
        )


def _must_lay(rules: Rules, must: bool | list[str]) -> str:
    if isinstance(must, bool) or not must:
        return "A player who can lay must." if must else "A player may draw instead of laying."
    return f"A player who can lay {_any_of(rules, must)} must lay some card; anyone else may draw instead."


def _drawing(rules: Rules) -> str:
    turn = rules.file.turn
    drawing = f"A player who does not lay draws {_cards(rules, turn.draw)}"
    if turn.draw_until_playable:
        drawing += ", again and again until a legal one comes"
    if turn.after_drawing == "pass":
        return f"{drawing}, and the turn passes."
    must = turn.must_lay if turn.must_lay_drawn is None else turn.must_lay_drawn
    which = "a drawn card, if it is legal" if turn.after_drawing == "lay drawn" else "any legal card"
    forced = f" They must if they can lay {_any_of(rules, must)}." if isinstance(must, list) else ""
    return f"{drawing}, and then {'must' if must is True else 'may'} lay {which}.{forced}"


def turn_rules(rules: Rules) -> Iterator[str]:
    turn = rules.file.turn
    yield f"Lay one legal card; on an empty table any card is legal. {_must_lay(rules, turn.must_lay)}"
    yield _drawing(rules)
    if any(effect.penalty is not None for card in rules.file.cards for _, effect in rules.effects(card)):
        after = "which is their whole turn" if turn.after_penalty == "pass" else "and then take a usual turn"
        must = "must" if turn.must_answer else "may"
        yield f"A player facing a penalty {must} answer it if they can. Otherwise they draw it, {after}."
    yield "When the pile is empty, the discards other than the top card become a new pile."
    yield "If there is still nothing to draw, the draw is waived."
    if turn.top_up:
        yield f"After each turn the player tops up to {rules.file.hand_size} cards, until the pile first runs out."
    if turn.call:
        yield (
            f"A player who lays down to one card must call it. The call is missed {100 * rules.miss_chance:g}% of "
            f"the time, which costs {_cards(rules, turn.call.penalty)}."
        )


def end_rules(rules: Rules) -> Iterator[str]:
    if rules.refills:
        hands = ", then ".join(counted(size, "card") for size in rules.refills)
        yield f"A player who runs out of cards draws a new hand: {hands}. Running out once more is going out."
    else:
        yield "A player who ends a turn with no cards goes out."
    afterwards = "play goes on until one player is left" if rules.has_last_place else "the game ends"
    yield f"The first player out wins, and {afterwards}."
    yield f"A game still going after {rules.file.max_turns:,} turns counts as unfinished."
