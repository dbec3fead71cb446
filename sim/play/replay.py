"""One game of a run, played again on its own."""

from dataclasses import dataclass

import numpy as np

from fairdeck.sim.engine.layout import State
from fairdeck.sim.engine.words import OVER, Event
from fairdeck.sim.play.setup import Setup
from fairdeck.sim.rules.checked import Rules


@dataclass(frozen=True)
class Move:
    kind: Event
    seat: int
    value: int
    table: int  # as the step left it
    owed: int
    hand: tuple[int, ...] = ()  # at the start of a turn
    to_shed: tuple[int, ...] = ()  # by seat, at the start of a turn


def _to_shed(rules: Rules, game: State) -> tuple[int, ...]:
    """Each seat's hand, and every refill still to come."""
    seats = range(rules.players)
    return tuple(int(game["hand_size"][seat]) + sum(rules.refills[game["times_emptied"][seat] :]) for seat in seats)


@dataclass(frozen=True)
class Ending:
    winner: int | None  # seats count from 1
    loser: int | None
    turns: int
    finished: bool
    redeals: int
    endless_turn: bool
    to_shed: tuple[int, ...]

    @classmethod
    def of(cls, rules: Rules, end: State) -> "Ending":
        winner, loser = (int(end[name]) + 1 or None for name in ("winner", "loser"))
        turns, finished, redeals = int(end["turns"]), bool(end["finished"]), int(end["redeals"])
        return cls(winner, loser, turns, finished, redeals, bool(end["endless_turn"]), _to_shed(rules, end))


def replay(setup: Setup, index: int) -> tuple[list[Move], State]:
    from fairdeck.sim.bots.search import new_mind
    from fairdeck.sim.play import watcher

    game, tables, seats = setup.lay_table()
    mind = new_mind(game, seats, np.zeros(1, np.uint8))
    moves: list[Move] = []
    at = watcher.start_game(game, tables, setup.seed, index)
    while True:
        for kind, seat, value in game["events"][: game["event_count"]].tolist():
            hand = np.repeat(np.arange(len(game["gone"])), game["copies"][seat]).tolist() if kind == Event.TURN else []
            to_shed = _to_shed(setup.rules, game) if kind == Event.TURN else ()
            moves.append(Move(Event(kind), seat, value, int(game["table"]), int(game["owed"]), tuple(hand), to_shed))
        if at == OVER:
            return moves, game
        at = watcher.take_step(game, tables, seats, mind, at)
