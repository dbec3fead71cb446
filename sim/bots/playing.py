"""The loop in which bots that do not search play a game out."""

from fairdeck.sim.bots.policy import any_option, choose_laying, choose_other
from fairdeck.sim.bots.quick_tricks import quick_tricks
from fairdeck.sim.engine.codes import DECISION, END_TURN, OVER, USUAL_TURN, Op
from fairdeck.sim.engine.decisions import apply_laying, apply_other, leads_to_laying, offer_cards
from fairdeck.sim.engine.jit import apart, climbs, inline, integer, routine
from fairdeck.sim.engine.layout import Array, State, Tables
from fairdeck.sim.engine.loop import try_other
from fairdeck.sim.engine.turns import end_turn


@inline
def _option(game: State, tables: Tables, seats: Array | None, at: int) -> int:
    """No seats means that all play at random. numba then compiles a copy of the loop with no thinking in it."""
    if seats is None:
        return any_option(game)
    return choose_laying(game, tables, seats[game.seat], at)


@inline
def _other_step(game: State, tables: Tables, seats: Array | None, at: int) -> int:
    following = try_other(game, tables, at)
    if following != DECISION:
        return following
    if seats is None:
        return apply_other(game, tables, at, any_option(game))
    return apply_other(game, tables, at, choose_other(game, tables, seats[game.seat], at))


@inline
def _lay_step(game: State, tables: Tables, seats: Array, at: int) -> tuple[int, bool]:
    """The next step, and whether it is a LAY step."""
    step = tables.steps[at]
    if not offer_cards(game, tables, step):
        return integer(step.otherwise), tables.steps[step.otherwise].op == Op.LAY
    option = _option(game, tables, seats, at)
    at = apply_laying(game, tables, at, option)
    return at, leads_to_laying(tables, step, option, at)


@inline
def _are_tricks_quick(game: State, tables: Tables, seats: Array | None) -> bool:
    return bool(seats is None and climbs(game) and tables.has_plain_tricks and not game.skips | game.extra_turns)


@routine
@apart
def play_out(game: State, tables: Tables, seats: Array, at: int) -> None:
    while at != OVER:
        # Processors guess branches by their address. Most turns are a card and a look for one to follow it,
        # so each of those two gets its own copy of the code.
        if at == USUAL_TURN and _are_tricks_quick(game, tables, seats):
            at, lays_on = quick_tricks(game, tables), False
        elif at == USUAL_TURN:
            at, lays_on = _lay_step(game, tables, seats, at)
        else:
            lays_on = tables.steps[at].op == Op.LAY
        while lays_on:
            at, lays_on = _lay_step(game, tables, seats, at)
        while at > USUAL_TURN and tables.steps[at].op != Op.LAY:
            at = _other_step(game, tables, seats, at)
        if at == END_TURN:
            at = end_turn(game, tables)
