"""The records of a change that was played: a report's remedies, and the proposals of `fix`."""

from dataclasses import dataclass, field
from typing import Any, Literal

from fairdeck.analysis.metrics.estimates import Estimate
from fairdeck.analysis.tuning.moves import Kind, Move

# Of a fault: it goes, stays, or may stay. Of a side effect: a new fault, one that may be new, one that got worse, and
# a figure that surely moved and is no fault.
Fate = Literal["cleared", "stays", "open", "brought", "may bring", "worsened", "moved"]


@dataclass(frozen=True)
class Outcome:
    """What became of one figure at one table."""

    fate: Fate
    id: str  # of the finding; empty for a figure that is no fault
    topic: str  # likewise. "invalid" is a player count that cannot be dealt, and has no figures
    metric: str
    subject: str  # a card's key, or empty
    bots: str
    players: int
    before: Estimate | None
    after: Estimate | None
    limit: float | None = None


@dataclass(frozen=True)
class Change:
    name: str  # in the frame's column `change`
    settings: dict[str, Any]  # these two go on top of the game as it was asked for
    variants: list[str]
    moves: list[Move]
    kinds: list[Kind]
    steps: int
    total: int  # of cards
    # For each fault of the game as it is. One that is cleared is shown where it was worst, and others where they are.
    faults: list[Outcome]
    side_effects: list[Outcome]  # at each player count, the gravest first. Other bots are named only for faults.
    character: list[Outcome]  # at the main player count, whether they moved or not
    games: int  # at least, at each table
    confirmed: bool = True  # else its figures are the search's own, or were cut short by Ctrl-C

    @property
    def cleared(self) -> list[str]:
        return [one.id for one in self.faults if one.fate == "cleared"]

    @property
    def remaining(self) -> list[str]:
        """The faults that a report would still have, new ones too."""
        left = [one for one in self.faults if one.fate != "cleared"]
        return list(dict.fromkeys(one.id for one in left + [one for one in self.side_effects if one.fate == "brought"]))


@dataclass(frozen=True)
class Remedies:
    """For one finding."""

    changes: list[Change]  # each clears it; the best first
    nearest: Change | None  # if there is none, and some change came nearer than the game as it is
    tried: int


@dataclass(frozen=True)
class Lift:
    """An edition that the locks forbid, and that met every limit in the search's games."""

    locks: list[str]  # as the user wrote them; "total" is the size of the deck
    moves: list[Move]
    total: int


@dataclass(frozen=True)
class FixFacts:
    counts: list[int]
    faults: list[Outcome]  # of the game as it is, each at its worst; `after` is None
    accepted: list[Outcome]  # likewise, those that the user lets stand
    open_questions: list[Outcome]  # likewise, those too near their limit to tell
    present_total: int
    wanted_total: int
    locks: list[str]
    cleared: bool  # the first proposal is confirmed, or else the game needs none
    proposals: list[Change]  # the best first. If not cleared, the nearest alone, or none if nothing came nearer.
    lifts: list[Lift] = field(default_factory=list)
    interrupted: bool = False
    candidates: int = 0
    games_played: int = 0
    may_stand: list[str] = field(default_factory=list)  # the ids that the user accepts, and the game does not have

    @property
    def let_stand(self) -> list[Outcome]:
        """Every accepted fault: those of the game as it is, and those that a proposal brings or may bring."""
        brought = (one for change in self.proposals for one in change.side_effects if one.id in self.may_stand)
        return [*self.accepted, *brought]
