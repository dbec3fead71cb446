"""The kernels that play one game a step at a time. The events of each step stay in `game` until the next."""

from fairdeck.sim.bots.search import SearchRoom, decide
from fairdeck.sim.engine.deal import deal
from fairdeck.sim.engine.decisions import apply
from fairdeck.sim.engine.jit import kernel
from fairdeck.sim.engine.layout import Array, State, Tables
from fairdeck.sim.engine.loop import try_step


@kernel
def start_game(game: State, tables: Tables, seed: int, index: int) -> int:
    game.watched = True
    return deal(game, tables, seed, index)


@kernel
def run_step(game: State, tables: Tables, at: int) -> int:
    game.event_count = 0
    return try_step(game, tables, at)


@kernel
def think(game: State, tables: Tables, seats: Array, room: SearchRoom, at: int) -> int:
    return decide(game, tables, seats, room, at)


@kernel
def take_option(game: State, tables: Tables, at: int, option: int) -> int:
    return apply(game, tables, at, option)
