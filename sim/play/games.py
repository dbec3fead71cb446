"""The kernel that plays whole games as fast as it can."""

from fairdeck.sim.bots.policy import any_option, choose
from fairdeck.sim.engine.clock import timed_so_far
from fairdeck.sim.engine.deal import deal
from fairdeck.sim.engine.decisions import apply, offer_cards
from fairdeck.sim.engine.jit import Index, inline, integer, kernel, routine
from fairdeck.sim.engine.layout import Array, State, Tables
from fairdeck.sim.engine.loop import DECISION, try_step
from fairdeck.sim.engine.turns import end_turn, hand_turn_to
from fairdeck.sim.engine.words import END_TURN, OVER, PLAY_ON, USUAL_TURN, Op
from fairdeck.sim.limits import MAX_TURNS

_MOST_TIMED = 4 * MAX_TURNS  # bounds the histogram of lengths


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


@routine
def begin(game: State, tables: Tables, seed: int, index: int) -> int:
    """The first step of game `index`; or, for PLAY_ON, the next step of the game that the turn limit stopped."""
    if index != PLAY_ON:
        return deal(game, tables, seed, index)
    game.event_count = 0
    return hand_turn_to(game, game.upcoming)


@inline
def write_outcome(game: State, tables: Tables, outcome: Array) -> None:
    outcome.winner, outcome.loser, outcome.finished = game.winner, game.loser, game.finished
    outcome.turns, outcome.won_at = game.turns, game.won_at
    outcome.cards_laid, outcome.redeals = game.cards_laid, game.redeals
    # An unfinished game counts as the limit, however it is worded; or as less, if it spent its turns being skipped.
    limit = integer(tables.max_turns)
    timed = limit if game.endless_turn else min(timed_so_far(game), _MOST_TIMED if game.finished else limit)
    outcome.timed, outcome.timed_at_win = timed, min(integer(game.timed_at_win), timed)


@kernel
def play_games(game: State, tables: Tables, seats: Array, seed: int, first: int, outcomes: Array, stop: Array) -> None:
    for row in range(len(outcomes)):
        if stop[0]:
            return
        play_out(game, tables, seats, begin(game, tables, seed, first + row))
        write_outcome(game, tables, outcomes[row])
