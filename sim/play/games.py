"""The kernel that plays whole games as fast as it can."""

from fairdeck.sim.bots.playing import play_out
from fairdeck.sim.engine.clock import timed_so_far
from fairdeck.sim.engine.codes import PLAY_ON
from fairdeck.sim.engine.deal import deal
from fairdeck.sim.engine.jit import extra, inline, integer, kernel, routine
from fairdeck.sim.engine.layout import Array, State, Tables
from fairdeck.sim.engine.turns import hand_turn_to
from fairdeck.sim.limits import MAX_TURNS

_MOST_TIMED = 4 * MAX_TURNS  # bounds the histogram of lengths


@routine
def begin(game: State, tables: Tables, seed: int, index: int) -> int:
    """The first step of game `index`; or, for PLAY_ON, the next step of the game that the turn limit stopped."""
    if index != PLAY_ON:
        return deal(game, tables, seed, index)
    game.event_count = 0
    return hand_turn_to(game, tables, game.upcoming)


@extra
@inline
def _write_extras(game: State, tables: Tables, outcome: Array) -> None:
    outcome.tied, outcome.early_leader = game.tied, game.early_leader + 1
    outcome.knock_outs, outcome.rounds_with_knock_out = game.knock_outs, game.rounds_with_knock_out
    outcome.timed_to_knock_out, outcome.timed_idle = game.timed_to_knock_out, game.timed_idle
    outcome.rounds_with_nobody_out = game.rounds_with_nobody_out
    if tables.is_match:
        lowest = highest = game.totals[0]
        for seat in range(1, tables.players):
            lowest, highest = min(lowest, game.totals[seat]), max(highest, game.totals[seat])
        outcome.rounds = game.rounds + (not game.finished and not game.endless_match)
        outcome.score_spread = highest - lowest


@inline
def write_outcome(game: State, tables: Tables, outcome: Array) -> None:
    outcome.winner, outcome.loser, outcome.finished = game.winner, game.loser, game.finished
    outcome.turns, outcome.won_at = game.turns, game.won_at
    outcome.cards_laid, outcome.redeals = game.cards_laid, game.redeals
    # An unfinished game counts as the limit, however it is worded; or as less, if it spent its turns being skipped.
    limit = integer(tables.max_turns) + game.round_start
    timed = limit if game.endless_turn else min(timed_so_far(game), _MOST_TIMED if game.finished else limit)
    _write_extras(game, tables, outcome)
    outcome.timed, outcome.timed_at_win = timed, min(integer(game.timed_at_win), timed)


@kernel
def play_games(game: State, tables: Tables, seats: Array, seed: int, first: int, outcomes: Array, stop: Array) -> None:
    for row in range(len(outcomes)):
        if stop[0]:
            return
        play_out(game, tables, seats, begin(game, tables, seed, first + row))
        write_outcome(game, tables, outcomes[row])
