"""One game of a run, played again on its own."""

from dataclasses import dataclass

import numpy as np

from fairdeck.sim.bots.search import new_mind
from fairdeck.sim.engine.layout import State
from fairdeck.sim.engine.words import OVER, Event
from fairdeck.sim.play import watcher
from fairdeck.sim.play.setup import Setup


@dataclass(frozen=True)
class Move:
    kind: Event
    seat: int
    value: int
    table: int  # as the step left it
    owed: int
    hand: tuple[int, ...] = ()  # at the start of a turn


def replay(setup: Setup, index: int) -> tuple[list[Move], State]:
    game, tables, seats = setup.lay_table()
    mind = new_mind(game, seats, np.zeros(1, np.uint8))
    moves: list[Move] = []
    at = watcher.start_game(game, tables, setup.seed, index)
    while True:
        for kind, seat, value in game["events"][: game["event_count"]].tolist():
            hand = np.repeat(np.arange(len(game["gone"])), game["copies"][seat]).tolist() if kind == Event.TURN else []
            moves.append(Move(Event(kind), seat, value, int(game["table"]), int(game["owed"]), tuple(hand)))
        if at == OVER:
            return moves, game
        at = watcher.take_step(game, tables, seats, mind, at)
