"""The record of one game: its moves and its ending."""

from dataclasses import dataclass

import numpy as np

from fairdeck.sim.engine.layout import State
from fairdeck.sim.engine.words import Event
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


def hand_of(game: State, seat: int) -> tuple[int, ...]:
    return tuple(np.repeat(np.arange(len(game["gone"])), game["copies"][seat]).tolist())


def to_shed(rules: Rules, game: State) -> tuple[int, ...]:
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
        return cls(winner, loser, turns, finished, redeals, bool(end["endless_turn"]), to_shed(rules, end))
