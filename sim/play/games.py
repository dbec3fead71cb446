"""The kernel that plays whole games as fast as it can."""

from fairdeck.sim.bots.policy import choose
from fairdeck.sim.engine.deal import deal
from fairdeck.sim.engine.decisions import apply
from fairdeck.sim.engine.jit import inline, kernel, routine
from fairdeck.sim.engine.layout import Array, State, Tables
from fairdeck.sim.engine.loop import advance
from fairdeck.sim.engine.words import OVER


@routine
def play_out(game: State, tables: Tables, seats: Array, at: int) -> None:
    while True:
        at = advance(game, tables, at)
        if at == OVER:
            return
        at = apply(game, tables, at, choose(game, tables, seats[game.seat], at))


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
