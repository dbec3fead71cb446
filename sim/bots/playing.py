"""The loop in which bots that do not search play a game out."""

from fairdeck.sim.bots.policy import any_option, choose
from fairdeck.sim.bots.quick_tricks import quick_tricks
from fairdeck.sim.engine.codes import DECISION, END_TURN, OVER, USUAL_TURN, Op
from fairdeck.sim.engine.decisions import apply, offer_cards
from fairdeck.sim.engine.jit import Index, apart, climbs, has_extras, inline, integer, routine
from fairdeck.sim.engine.layout import Array, State, Tables
from fairdeck.sim.engine.loop import try_step
from fairdeck.sim.engine.turns import end_turn


@inline
def _take_option(game: State, tables: Tables, seats: Array | None, at: Index) -> int:
    """No seats means that all play at random. numba then compiles a copy of the loop with no thinking in it."""
    if seats is None:
        return apply(game, tables, at, any_option(game))
    return apply(game, tables, at, choose(game, tables, seats[game.seat], at))


@inline
def _any_step(game: State, tables: Tables, seats: Array, at: Index) -> int:
    following = try_step(game, tables, at)
    return _take_option(game, tables, seats, at) if following == DECISION else following


@inline
def _lay_step(game: State, tables: Tables, seats: Array, at: Index) -> int:
    if offer_cards(game, tables, tables.steps[at]):
        return _take_option(game, tables, seats, at)
    return integer(tables.steps[at].otherwise)


@inline
def _are_tricks_quick(game: State, tables: Tables, seats: Array | None) -> bool:
    return bool(seats is None and climbs(game) and tables.has_plain_tricks and not game.skips | game.extra_turns)


@routine
@apart
def play_out(game: State, tables: Tables, seats: Array, at: Index) -> None:
    while at != OVER:
        # Processors guess branches by their address. Most turns are a card and a look for one to follow it,
        # so each of those two gets its own copy of the code.
        if at == USUAL_TURN and _are_tricks_quick(game, tables, seats):
            at = quick_tricks(game, tables)
        elif at == USUAL_TURN:
            at = _lay_step(game, tables, seats, at)
        while not has_extras(game) and tables.steps[at].op == Op.LAY:
            at = _lay_step(game, tables, seats, at)
        while at > USUAL_TURN:
            at = _any_step(game, tables, seats, at)
        if at == END_TURN:
            at = end_turn(game, tables)
