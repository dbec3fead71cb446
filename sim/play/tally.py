"""Summaries of games that merge exactly, so that results do not depend on how the work was split."""

from dataclasses import dataclass
from enum import IntEnum
from typing import Any

import numpy as np
from numpy.typing import NDArray

from fairdeck.sim.engine.chance import scramble
from fairdeck.sim.engine.jit import kernel
from fairdeck.sim.engine.layout import Array
from fairdeck.sim.engine.words import NOBODY

# Counts are kept in blocks, game i in block i % BLOCKS. Their spread gives any ratio of counts an interval,
# and two runs on like deals can be compared block by block.
BLOCKS = 200
KEPT_UNFINISHED = 200

Counts = NDArray[np.int64]


class Count(IntEnum):
    GAMES = 0
    WON = 1
    FINISHED = 2
    TURNS = 3  # this and the next two count finished games only
    CARDS_LAID = 4
    TURNS_WAITED = 5  # by the winner, for the end
    REDEALS = 6


class Feel(IntEnum):
    """Counted over all games, but the last two over those with a winner."""

    TURNS = 0
    NO_CHOICE = 1
    STUCK = 2
    PENALTY_CARDS = 3
    LEAD_CHANGES = 4
    COMEBACKS = 5


class CardCount(IntEnum):
    GAINED = 0  # copies that came into a hand
    LAID = 1
    TURNS_HELD = 2
    LEFT_OVER = 3  # in a hand at the end of a finished game
    DEALT = 4  # in games with a winner
    DEALT_TO_WINNER = 5
    OFFERED = 6  # at the start of a turn, beside another card
    CHOSEN = 7


@dataclass(frozen=True)
class Tally:
    counts: dict[str, Counts]
    digest: int
    unfinished: list[int]  # the indexes of the first few

    def __getitem__(self, name: str) -> Counts:
        return self.counts[name]

    def __add__(self, later: "Tally") -> "Tally":
        return Tally(
            {name: _added(counts, later[name]) for name, counts in self.counts.items()},
            (self.digest + later.digest) % 2**64,
            (self.unfinished + later.unfinished)[:KEPT_UNFINISHED],
        )

    def blocks(self, count: Count | Feel) -> Counts:
        return self["games" if isinstance(count, Count) else "feel"][:, count]

    def total(self, count: Count | Feel) -> int:
        return int(self.blocks(count).sum())

    def to_json(self) -> dict[str, Any]:
        return vars(self) | {"counts": {name: counts.tolist() for name, counts in self.counts.items()}}

    @classmethod
    def from_json(cls, saved: dict[str, Any]) -> "Tally":
        counts = {name: np.array(rows, np.int64) for name, rows in saved["counts"].items()}
        return cls(counts, saved["digest"], saved["unfinished"])


def _added(first: Counts, second: Counts) -> Counts:
    """Histograms end at their largest value, so their lengths differ."""
    shorter, longer = sorted((first, second), key=len)
    total = longer.copy()
    total[: len(shorter)] += shorter
    return total


@kernel
def _count(outcomes: Array, first: int, games: Array, wins: Array, lasts: Array, lengths: Array) -> Any:
    digest = np.uint64(0)
    for row in range(len(outcomes)):
        outcome, block = outcomes[row], (first + row) % BLOCKS
        counts = games[block]
        counts[Count.GAMES.value] += 1
        counts[Count.REDEALS.value] += outcome.redeals
        if outcome.winner != NOBODY:
            counts[Count.WON.value] += 1
            wins[block, outcome.winner] += 1
        if outcome.loser != NOBODY:
            lasts[block, outcome.loser] += 1
        if outcome.finished:
            counts[Count.FINISHED.value] += 1
            counts[Count.TURNS.value] += outcome.turns
            counts[Count.CARDS_LAID.value] += outcome.cards_laid
            counts[Count.TURNS_WAITED.value] += np.int64(outcome.turns - outcome.won_at)
            lengths[outcome.turns] += 1
        places = (outcome.winner + 1) << 5 | (outcome.loser + 1) << 1 | outcome.finished
        digest += scramble(scramble(first + row) ^ np.uint64(outcome.cards_laid << 32 | outcome.turns << 10 | places))
    return digest


def tally_outcomes(outcomes: Array, first: int, players: int, details: dict[str, Counts]) -> Tally:
    counts = {
        "games": np.zeros((BLOCKS, len(Count)), np.int64),
        "wins": np.zeros((BLOCKS, players), np.int64),
        "lasts": np.zeros((BLOCKS, players), np.int64),
        "lengths": np.zeros(outcomes["turns"].max(initial=0, where=outcomes["finished"]) + 1, np.int64),
    }
    digest = int(_count(outcomes, first, *counts.values()))
    return Tally(counts | details, digest, (first + np.flatnonzero(~outcomes["finished"])[:KEPT_UNFINISHED]).tolist())
