"""The kernels that play one game a step at a time. The events of each step stay in `game` until the next.

Each is handed the arrays that hold its records, since numba takes far longer to accept a record than to run a step.
"""

from fairdeck.sim.bots.policy import choose_laying, choose_other
from fairdeck.sim.bots.search import SearchRoom, think_over
from fairdeck.sim.engine.codes import OVER, Event, Op
from fairdeck.sim.engine.deal import deal
from fairdeck.sim.engine.decisions import apply
from fairdeck.sim.engine.finishing import rank_game
from fairdeck.sim.engine.jit import kernel, logs
from fairdeck.sim.engine.layout import Array, State, Tables
from fairdeck.sim.engine.loop import try_step


def _holders(game: State, tables: Tables) -> tuple[Array, Array]:
    return game.base.reshape(1), tables.base.reshape(1)


@kernel
@logs(*Event)
def _start_game(game: Array, tables: Array, seed: int, index: int) -> int:
    game[0].watched = True
    return deal(game[0], tables[0], seed, index)


@kernel
@logs(*Event)
def _run_step(game: Array, tables: Array, at: int) -> int:
    game[0].event_count = 0
    following = try_step(game[0], tables[0], at)
    if following == OVER and game[0].finished:
        rank_game(game[0], tables[0])
    return following


@kernel
def _think(game: Array, tables: Array, seats: Array, room: SearchRoom, at: int) -> int:
    state, rules, seat = game[0], tables[0], seats[game[0].seat]
    is_laying = rules.steps[at].op == Op.LAY
    option = choose_laying(state, rules, seat, at) if is_laying else choose_other(state, rules, seat, at)
    return think_over(state, rules, seats, room, at, option)


@kernel
@logs(*Event)
def _take_option(game: Array, tables: Array, at: int, option: int) -> int:
    return apply(game[0], tables[0], at, option)


def start_game(game: State, tables: Tables, seed: int, index: int) -> int:
    return _start_game(*_holders(game, tables), seed, index)


def run_step(game: State, tables: Tables, at: int) -> int:
    return _run_step(*_holders(game, tables), at)


def think(game: State, tables: Tables, seats: Array, room: SearchRoom, at: int) -> int:
    return _think(*_holders(game, tables), seats, room, at)


def take_option(game: State, tables: Tables, at: int, option: int) -> int:
    return _take_option(*_holders(game, tables), at, option)
