"""Settings of a game file that do nothing, which are nearly always mistakes."""

from collections.abc import Iterator

from fairdeck.sim.engine.words import Op, Prompt
from fairdeck.sim.limits import MAX_CARDS
from fairdeck.sim.rules.checked import Rules
from fairdeck.sim.rules.game import Game
from fairdeck.sim.tables.program import program_for
from fairdeck.sim.tables.reach import reach_from_deal


def idle_settings(game: Game, rules: Rules) -> Iterator[str]:
    yield from _numbers(game, rules)
    yield from _sections(rules)
    for card in rules.file.cards:
        yield from _card(rules, card)
    yield from _turn(rules)


def _what_can_happen(rules: Rules) -> object:
    program, call = program_for(rules), rules.file.turn.call
    steps = [program.steps[at] for at in reach_from_deal(program, rules.copies).steps]
    fine = rules.amount(call.penalty) if call and rules.miss_chance else 0
    return {(step.op, step.amount) for step in steps}, fine


def _numbers(game: Game, rules: Rules) -> Iterator[str]:
    """Found by trial: a number does nothing if changing it changes no step that can be reached."""
    call = rules.file.turn.call
    for name, value in rules.file.rules.items():
        if name not in rules.numbers_used:
            yield f'rules.{name} does nothing: no rule refers to it. Write "{name}" where its number is meant.'
        elif isinstance(value, int) and not (call and call.miss_chance == name):
            changed = game.changed(settings={f"rules.{name}": MAX_CARDS - 1 if value < MAX_CARDS - 1 else 1})
            if _what_can_happen(changed.rules(rules.players)) == _what_can_happen(rules):
                yield f"rules.{name} does nothing: what uses it never comes into play."


def _sections(rules: Rules) -> Iterator[str]:
    file = rules.file
    used = {name for card in file.cards.values() for name in (*card.faces, card.names, card.takes_on)}
    for name in file.attributes:
        if name not in used:
            yield f"attributes.{name} does nothing: no card has it. List it in a card's faces."
    words = {*file.attributes, *(value for values in file.attributes.values() for value in values)}
    if file.labels and not file.labels.keys() & words:
        yield "labels does nothing: none of its keys is an attribute or a value."
    for count in file.with_players:
        if int(count) not in file.players.counts:
            yield f"with_players.{count} does nothing: the game is not for that many players."
    for name, trigger in file.triggers.items():
        if not program_for(rules).matching.grid(rules.condition(trigger.when)).any():
            yield f"triggers.{name} does nothing: no card meets its condition."


def _card(rules: Rules, key: str) -> Iterator[str]:
    card, matching = rules.file.cards[key], program_for(rules).matching
    if not rules.totals[key]:
        yield f"The deck has no copies of {rules.label(key)}."
    for answered in card.answers:
        if all(effect.penalty is None for _, effect in rules.effects(answered)):
            yield (
                f"cards.{key}.answers does nothing for {answered}, which sets no penalty: a draw cannot be answered. "
                f"Write cards.{answered}.effects = [{{ penalty = 2 }}]."
            )
    if card.answers_when != "always" and not card.answers:
        yield f"cards.{key}.answers_when does nothing, since the card answers no penalty. Add answers = [...]."
    can_follow = any(other.then and other.then.acts for other in rules.file.cards.values())
    if any(effect.adds for effect in card.effects) and not card.answers and not can_follow:
        yield f'cards.{key}: adds does nothing, since the card answers no penalty. Add answers = ["{key}"].'
    if any(effect.do in ("flip_order", "descending") for effect in card.effects) and not rules.has_order:
        yield f"cards.{key} changes the order, but no rule looks at it. Use 'onward' in a match."
    ways = [rules.condition(way) for way in card.then.lay] if card.then else []
    if ways and not any(matching.grid(way, face).any() for way in ways for face, _ in rules.faces_of(key)):
        yield f"cards.{key}.then does nothing: no card meets its condition."


def _turn(rules: Rules) -> Iterator[str]:
    turn, steps = rules.file.turn, program_for(rules).steps
    if turn.must_lay_drawn is not None and turn.after_drawing == "pass":
        yield 'turn.must_lay_drawn does nothing while turn.after_drawing is "pass".'
    facing = [step for step in steps if step.op == Op.LAY and step.prompt == Prompt.ANSWER]
    if turn.must_answer and not any(step.after for step in facing):
        yield "turn.must_answer does nothing: no penalty can be answered."
    if turn.after_penalty != "pass" and not facing:
        yield "turn.after_penalty does nothing: no card sets a { penalty = N }."
