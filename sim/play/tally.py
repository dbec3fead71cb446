"""Summaries of games that merge exactly, so that results do not depend on how the work was split."""

from dataclasses import dataclass
from enum import IntEnum
from typing import Any

import numpy as np
from numpy.typing import NDArray

# Counts are kept in blocks, game i in block i % BLOCKS. Their spread gives any ratio of counts an interval,
# and two runs on like deals can be compared block by block.
BLOCKS = 200
KEPT_UNFINISHED = 200

# A rate is the mean of each game's own share, so that an endless game weighs no more than any other.
WHOLE = 1 << 24

Counts = NDArray[np.int64]


class Count(IntEnum):
    GAMES = 0
    WON = 1
    FINISHED = 2
    TURNS = 3  # this and the next count finished games only
    CARDS_LAID = 4
    TURNS_WAITED = 5  # by the winner, until the game ended or was stopped
    REDEALS = 6
    ALL_TURNS = 7  # an unfinished game counts as the limit
    TIMED = 8  # timed turns, of all games
    TIMED_FINISHED = 9
    TIMED_WAITED = 10
    OVERRAN = 11  # unfinished; or, if it is no match, past the limit in timed turns
    LATER_ROUNDS = 12  # dealt after the first, in all matches
    ROUNDS = 13  # this and the next four count finished games only
    TIES = 14
    SCORE_SPREAD = 15
    LED_EARLY = 16  # matches of several rounds that one seat led after the first
    EARLY_LEADER_WON = 17
    ROUNDS_ENDED = 18  # a game that is no match is one round
    ROUNDS_WITH_KNOCK_OUT = 19
    TIMED_TO_KNOCK_OUT = 20  # from the start of each such round to its first
    KNOCK_OUTS = 21
    TIMED_IDLE = 22  # from each knock-out to the end of its round
    ROUNDS_WITH_NOBODY_OUT = 23  # and not won as the only player left


class Feel(IntEnum):
    GAMES = 0  # in which anybody had a go
    NO_CHOICE = 1  # this and the next are shares of goes, in WHOLEs
    STUCK = 2
    PENALTY_CARDS = 3  # in finished games
    LEAD_CHANGES = 4  # this and the next, in games with a winner
    COMEBACKS = 5
    GAMES_WAITED = 6  # in which a player had a go, and another after somebody else's
    WAIT = 7  # the mean timed turns between those goes, in WHOLEs
    ATTACKS = 8  # the share of goes that made another player pick up or lose a turn, in WHOLEs
    ATTACK_CARDS = 9  # what other players picked up for each go, in WHOLEs
    LEAD_CHANGE_RATE = 10  # for each go of the race, in WHOLEs, in games with a winner
    HITS = 11  # cards picked up and turns lost for another's card, in the race, while the seats were not all level
    HITS_ON_LEADER = 12
    HITS_ON_WEAKEST = 13
    STUCK_CARDS = 14  # this and the next five, in finished games
    TOP_UP_CARDS = 15  # and refills
    FINE_CARDS = 16
    CALLS_MADE = 17
    CALLS_MISSED = 18
    LARGEST_PENALTY = 19
    LATER_ROUNDS = 20  # that ended, after a match's first
    WON_AGAIN = 21  # of those, by the winner of the round before
    LAST_AGAIN = 22
    ROUNDS_GONE_OUT = 23  # of a match, that ended with somebody out
    ROUND_WAITS = 24  # timed turns, from the first going out in each to its end


class CardCount(IntEnum):
    GAINED = 0  # copies that came into a hand; this and the next three count finished games only
    LAID = 1
    GOES_HELD = 2
    LEFT_OVER = 3
    DEALT = 4  # in games with a winner
    DEALT_TO_WINNER = 5
    GAMES_OFFERED = 6  # at the start of a go, beside another card
    SHARE_CHOSEN = 7  # of those offers, in WHOLEs
    GAMES_GAINED = 8
    SHARE_LAID = 9  # of the copies gained, in WHOLEs
    GAMES_LAID = 10  # in the race, which is a game with a winner until that player is out
    SHARE_PROGRESS = 11  # how far through the race, in WHOLEs
    COST_NEXT = 12  # whole cards picked up for it; this and the next three count finished games only, as LAID does
    COST_OTHERS = 13
    COST_SELF = 14
    TURNS_TAKEN = 15  # from other players
    RACE_PLAYS = 16  # layings in the race by a player without the sole lead
    TOOK_LEAD = 17  # those after which the player started their next go with it, or had won
    HITS = 18
    HITS_ON_LEADER = 19


@dataclass(frozen=True)
class Tally:
    counts: dict[str, Counts]
    digest: int
    unfinished: list[int]  # the indexes of the first few

    def __post_init__(self) -> None:
        """The cards' counts are most of its size, and a search holds hundreds of tallies."""
        if "cards" in self.counts and self["cards"].max(initial=0) < 2**31:
            self.counts["cards"] = self["cards"].astype(np.int32, copy=False)

    def __getitem__(self, name: str) -> Counts:
        return self.counts[name]

    def __add__(self, later: "Tally") -> "Tally":
        return Tally(
            {name: added(counts, later[name]) for name, counts in self.counts.items()},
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


def added(first: Counts, second: Counts) -> Counts:
    """Histograms end at their largest value, so their lengths differ."""
    shorter, longer = sorted((first, second), key=len)
    total = longer.astype(np.int64)
    total[: len(shorter)] += shorter
    return total
