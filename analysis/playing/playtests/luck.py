"""What luck alone does to a log: the same tables played again, thousands of times over."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from fairdeck.analysis.playing.playtests.lengths import WOBBLE_ODDS, WOBBLES, Floats, Lengths
from fairdeck.analysis.playing.playtests.tables import Pair

LOGS = 4_000


@dataclass(frozen=True)
class Played:
    """A real game's length, and what its table's simulated games are."""

    turns: float
    lengths: Lengths
    stopped: bool
    each: float = 1  # what a turn adds to the figure, such as its minutes


@dataclass(frozen=True)
class Logs:
    """A row for each imagined log, and a column for each game."""

    real: Floats  # the same in every row, but that a stopped game is played on to an end
    simulated: Floats
    expected: Floats  # for each game

    def only(self, games: Sequence[bool]) -> "Logs":
        kept = np.array(games)
        return Logs(self.real[:, kept], self.simulated[:, kept], self.expected[kept])


def counted_turns(pairs: Sequence[Pair]) -> list[Played]:
    return [
        Played(turns, one.simulated.turns, not one.real.logged.finished)
        for one in pairs
        if (turns := one.real.logged.turns)
    ]


def imagined(games: Sequence[Played], dice: np.random.Generator, *, wobbling: bool = False) -> Logs:
    """`wobbling` is for minutes, since people are quicker in one game than in another."""

    def drawn(turns: Floats, shares: Floats) -> Floats:
        return dice.choice(turns, LOGS, p=shares)

    real = [drawn(*one.lengths.beyond(one.turns)) if one.stopped else np.full(LOGS, one.turns) for one in games]
    simulated = np.transpose([drawn(one.lengths.turns, one.lengths.shares) for one in games])
    if wobbling:
        wobbles = drawn(WOBBLES, np.exp(WOBBLE_ODDS) / np.exp(WOBBLE_ODDS).sum())[:, None]
        simulated = simulated * np.exp(dice.normal(-(wobbles**2) / 2, wobbles, simulated.shape))
    each = np.array([one.each for one in games])
    return Logs(np.transpose(real) * each, simulated * each, np.array([one.lengths.mean for one in games]) * each)


def chances_of_wins(chances: Sequence[float]) -> Floats:
    """Of 0 wins, 1 win and so on, given the chance in each game."""
    found = np.ones(1)
    for chance in chances:
        found = np.convolve(found, [1 - chance, chance])
    return found
