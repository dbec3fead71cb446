"""The step that bots, replays and searches all drive: `try_step` until a decision, choose, then `apply`."""

from fairdeck.sim.engine.cards import draw
from fairdeck.sim.engine.climbing import try_climbing
from fairdeck.sim.engine.codes import DECISION, END_TURN, OVER, Event, Op
from fairdeck.sim.engine.decisions import offer_cards, offer_names
from fairdeck.sim.engine.effects import perform
from fairdeck.sim.engine.extras import try_extra
from fairdeck.sim.engine.jit import climbs, has_extras, inline, integer
from fairdeck.sim.engine.layout import State, Tables
from fairdeck.sim.engine.turns import end_turn


@inline
def try_other(game: State, tables: Tables, at: int) -> int:
    """Any step but a LAY or the end of a turn. The commonest come first."""
    step = tables.steps[at]
    if step.op == Op.DRAW_STUCK:
        draw(game, tables, game.seat, step.amount, Event.DREW)
        return integer(step.next) if climbs(game) else END_TURN
    if step.op <= Op.PICK_PLAYER:
        return DECISION if offer_names(game, step) else integer(step.next)
    if climbs(game) and step.op >= Op.IF_LAST_LAID:
        return try_climbing(game, tables, step)
    if has_extras(game) and step.op >= Op.PICK_CARD:
        return try_extra(game, tables, at)
    return perform(game, tables, at)


@inline
def try_step(game: State, tables: Tables, at: int) -> int:
    """Run step `at` and give the next, or fill in its options and give DECISION."""
    if at == END_TURN:
        return end_turn(game, tables)
    step = tables.steps[at]
    if step.op == Op.LAY:
        return DECISION if offer_cards(game, tables, step) else integer(step.otherwise)
    return try_other(game, tables, at)


@inline
def advance(game: State, tables: Tables, at: int) -> int:
    """Run from step `at` to the next decision, and give its step; or OVER."""
    while at != OVER:
        following = try_step(game, tables, at)
        if following == DECISION:
            break
        at = following
    return at
