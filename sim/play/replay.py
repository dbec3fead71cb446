"""The record of one game: its moves and its ending."""

from dataclasses import dataclass, replace

import numpy as np

from fairdeck.sim.engine.codes import TOP_SHIFT, Event, Out
from fairdeck.sim.engine.layout import HAND_ROWS, State
from fairdeck.sim.rules.checked import Rules
from fairdeck.sim.tables.plays import rows_of
from fairdeck.sim.tables.program import program_for


@dataclass(frozen=True)
class Move:
    kind: Event
    seat: int
    value: int
    table: int  # as the step left it
    owed: int
    hand: tuple[int, ...] = ()  # at the start of a turn; or the cards of the place that is used
    to_shed: tuple[int, ...] = ()  # by seat, then and as a round is scored
    points: tuple[int, ...] = ()  # by seat, as a round is scored, or is won with nobody out
    totals: tuple[int, ...] = ()
    last_play: tuple[int, ...] = ()  # at the start of a turn
    place: str = ""  # that the card goes to, or that is used


def hand_of(rules: Rules, game: State, row: int) -> tuple[int, ...]:
    """In the deck's order; but climbers hold their cards from low to high."""
    climbs = rules.plays or rules.places or rules.file.turn.pick_up
    faces = rules.low_to_high if climbs else list(range(len(rules.faces)))
    return tuple(np.repeat(faces, game["copies"][row][faces]).tolist())


def place_of(rules: Rules, game: State, seat: int, place: str) -> tuple[int, ...]:
    return hand_of(rules, game, HAND_ROWS * (list(rules.places).index(place) + 1) + seat)


def last_play(rules: Rules, game: State) -> tuple[int, ...]:
    """The play to beat, in a game that has plays."""
    top = int(game["table"]) >> TOP_SHIFT
    if not (top and rules.plays):
        return ()
    return rows_of(rules)[int(game["last_row"])].plays[int(program_for(rules).matching.top_face[top])]


def to_shed(rules: Rules, game: State) -> tuple[int, ...]:
    """Each seat's cards, and every refill still to come. A seat that was knocked out stays at the limit."""
    return tuple(
        rules.hand_limit
        if game["is_out"][seat] == Out.KNOCKED_OUT
        else int(game["hand_size"][seat] + game["placed"][seat]) + sum(rules.refills[game["times_emptied"][seat] :])
        for seat in range(rules.players)
    )


def by_seat(rules: Rules, game: State, name: str) -> tuple[int, ...]:
    return tuple(game[name][: rules.players].tolist())


@dataclass(frozen=True)
class Ending:
    winner: int | None  # seats count from 1
    loser: int | None
    turns: int
    finished: bool
    redeals: int
    endless_turn: bool
    to_shed: tuple[int, ...]
    totals: tuple[int, ...] = ()  # only in a match
    rounds: int = 0  # that were scored
    tied: bool = False
    endless_match: bool = False
    finishers: tuple[int, ...] = ()  # from first to last, where the game ranks them all

    @classmethod
    def of(cls, rules: Rules, end: State) -> "Ending":
        winner, loser = (int(end[name]) + 1 or None for name in ("winner", "loser"))
        turns, finished, redeals = int(end["turns"]), bool(end["finished"]), int(end["redeals"])
        ending = cls(winner, loser, turns, finished, redeals, bool(end["endless_turn"]), to_shed(rules, end))
        if finished and rules.ranks_all:
            ending = replace(ending, finishers=tuple(seat + 1 for seat in by_seat(rules, end, "finishers")))
        if not rules.is_match:
            return ending
        totals, rounds, tied = by_seat(rules, end, "totals"), int(end["rounds"]), bool(end["tied"])
        return replace(ending, totals=totals, rounds=rounds, tied=tied, endless_match=bool(end["endless_match"]))
