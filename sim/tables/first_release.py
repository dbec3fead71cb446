"""Which rules give the very games that release 0.1.0 gave, so that what it stored for them still holds."""

from fairdeck.sim.engine.words import Op
from fairdeck.sim.rules.card_schema import OPENING_ACTIONS
from fairdeck.sim.rules.checked import Rules
from fairdeck.sim.tables.program import program_for


def plays_as_first_release(rules: Rules) -> bool:
    """It errs only towards False."""
    turn = rules.file.turn
    if turn.draw_until_playable and turn.after_drawing == "lay any":
        return False
    if any(step.op == Op.IF_TOP for step in program_for(rules).steps):  # a card can name a value within a run
        return False
    return not any(_differs(rules, card) or _opens_differently(rules, card) for card in rules.file.cards)


def _differs(rules: Rules, key: str) -> bool:
    card, turn, program = rules.file.cards[key], rules.file.turn, program_for(rules)
    if card.leaves_game and any(effect.do == "burn_beneath" for _, effect in rules.effects(key)):
        return True
    if (then := card.then) is None:
        return False
    if program.guarded or (then.fallback == "draw" and (turn.draw_until_playable or turn.after_drawing != "pass")):
        return True
    if not then.is_run:
        return then.acts == "each"
    grids = [program.matching.grid(rules.condition(way), face) for way in then.lay for face, _ in rules.faces_of(key)]
    lasts = [program.card(face).then for face in range(len(rules.faces)) if any(grid[:, face].any() for grid in grids)]
    links = [last for last in lasts if last and last.who == "self" and last.acts and not last.is_run]
    return then.acts is True and not all(map(rules.is_extra_turn, links))


def _opens_differently(rules: Rules, key: str) -> bool:
    if not rules.file.opening.acts:
        return False
    card, triggers = rules.file.cards[key], rules.file.triggers.values()
    return (
        any(effect.do in (None, *OPENING_ACTIONS) for trigger in triggers for effect in trigger.effects)
        or any(effect.who not in (None, "next") for effect in card.effects)
        or (any(effect.do == "reverse" for effect in card.effects) and (len(card.effects) > 1 or bool(card.shows)))
    )
