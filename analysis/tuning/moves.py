"""What a search may change: levers, each with its choices."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from fairdeck.sim.rules.layers import KeyPath

Kind = Literal["count", "number", "rule"]  # copies of cards; a number in the rules; a variant or a switch
RULE_STEPS = 3  # a changed rule is as much to take in as a number that moves this far


@dataclass(frozen=True)
class Move:
    """The record of one thing changed."""

    key: str  # as --set takes it, less any with_players.N; variants.NAME for a variant
    before: Any  # these two as a game file writes them
    after: Any
    players: int | None = None  # if it holds at this player count only


@dataclass(frozen=True)
class Choice:
    settings: Mapping[str, Any] = field(default_factory=dict)  # by full key
    variants: tuple[str, ...] = ()
    move: Move | None = None  # None leaves the game as it is
    steps: int = 0  # cards added or taken out, steps in a number, or RULE_STEPS
    cards: int = 0  # that it adds to the deck
    amount: float = 0  # on an ordered lever, how much of the thing there is
    like: str = ""  # another lever's key, if it is much the same idea as moving that


@dataclass(frozen=True)
class Lever:
    key: str  # as in Move. Several levers may have one key, and then an edition moves at most one of them.
    kind: Kind
    choices: tuple[Choice, ...]  # one has no move
    ordered: bool  # its choices are more and less of one thing, from least to most
    touches: tuple[KeyPath, ...]  # an edition cannot move two levers whose keys overlap at one player count
    players: int | None = None  # a twin of the lever before it with this key, and the same choices, for one count

    @property
    def present(self) -> int:
        return next(n for n, choice in enumerate(self.choices) if choice.move is None)

    @property
    def full_key(self) -> str:
        return for_count(self.key, self.players)


def for_count(key: str, players: int | None) -> str:
    return f"with_players.{players}.{key}" if players else key


def setting(key: str, before: Any, after: Any, steps: int = RULE_STEPS, cards: int = 0, amount: float = 0) -> Choice:
    return Choice({key: after}, (), Move(key, before, after), steps, cards, amount)


def path_of(key: str) -> KeyPath:
    return tuple(key.split("."))
