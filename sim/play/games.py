"""The kernel that plays whole games as fast as it can."""

from fairdeck.sim.bots.policy import any_option, choose
from fairdeck.sim.engine.deal import deal
from fairdeck.sim.engine.decisions import apply, offer_cards
from fairdeck.sim.engine.jit import Index, inline, integer, kernel, routine
from fairdeck.sim.engine.layout import Array, State, Tables
from fairdeck.sim.engine.loop import DECISION, try_step
from fairdeck.sim.engine.turns import end_turn
from fairdeck.sim.engine.words import END_TURN, OVER, USUAL_TURN, Op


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


@routine
def play_out(game: State, tables: Tables, seats: Array, at: Index) -> None:
    while at != OVER:
        # Processors guess branches by their address. Most turns are a card and a look for one to follow it,
        # so each of those two gets its own copy of the code.
        if at == USUAL_TURN:
            at = _lay_step(game, tables, seats, at)
        while tables.steps[at].op == Op.LAY:
            at = _lay_step(game, tables, seats, at)
        while at > USUAL_TURN:
            at = _any_step(game, tables, seats, at)
        if at == END_TURN:
            at = end_turn(game, tables)


@inline
def write_outcome(game: State, outcome: Array) -> None:
    outcome.winner, outcome.loser, outcome.finished = game.winner, game.loser, game.finished
    outcome.turns, outcome.won_at = game.turns, game.won_at
    outcome.cards_laid, outcome.redeals = game.cards_laid, game.redeals


@kernel
def play_games(game: State, tables: Tables, seats: Array, seed: int, first: int, outcomes: Array, stop: Array) -> None:
    for row in range(len(outcomes)):
        if stop[0]:
            return
        play_out(game, tables, seats, deal(game, tables, seed, first + row))
        write_outcome(game, outcomes[row])
