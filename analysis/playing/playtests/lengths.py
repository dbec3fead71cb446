"""How long the simulated games of one table are, and so how likely a real game's length is."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from fairdeck.sim.play.tally import Counts

Floats = NDArray[np.float64]

# People are quicker in one game than in another. These are the spreads that may have, in logarithms, and how likely
# each is taken to be before any game is seen: about 15%, and seldom under 4% or over 40%.
WOBBLES = np.geomspace(0.03, 0.8, 9)
WOBBLE_ODDS = -((np.log(WOBBLES / 0.12) / 0.6) ** 2) / 2  # logarithms
_STEP, _REACH = 0.01, 5
_NEXT_TO_NONE = 1e-13  # so that one mistyped game cannot outweigh all the others


@dataclass(frozen=True, eq=False)
class Lengths:
    finished: Counts  # how many games took each number of turns
    unfinished: int = 0

    @cached_property
    def turns(self) -> Floats:
        """Each length that came up."""
        return np.maximum(np.flatnonzero(self.finished), 1).astype(float)

    @cached_property
    def shares(self) -> Floats:
        """Of the finished games, for each of `turns`."""
        return np.asarray(self.finished[self.finished > 0] / self.finished.sum())

    @property
    def mean(self) -> float:
        return float(self.turns @ self.shares)

    def beyond(self, turns: float) -> tuple[Floats, Floats]:
        """The lengths that a game stopped there could have gone on to, and their shares."""
        longer = self.turns >= turns
        if not longer.any():
            return np.array([turns]), np.ones(1)
        return self.turns[longer], self.shares[longer] / self.shares[longer].sum()

    def share_shorter(self, turns: float) -> float:
        """Of all games. Those just as long count as half."""
        below = self.shares @ ((self.turns < turns) + (self.turns == turns) / 2)
        return float(below * self.finished.sum() / (self.finished.sum() + self.unfinished))

    @cached_property
    def _curves(self) -> tuple[Floats, Floats, Floats]:
        """Logarithms of lengths; and by wobble, those of the chance of ending at each, and of lasting past it."""
        logs = np.log(self.turns)
        grid = np.arange(logs[0] - _REACH, logs[-1] + _REACH, _STEP)
        places, parts = np.divmod((logs - grid[0]) / _STEP, 1)
        masses = np.zeros(len(grid))
        for shift, part in enumerate((1 - parts, parts)):  # shared between two steps, which keeps the mean
            np.add.at(masses, places.astype(int) + shift, self.shares * part)
        offsets = np.arange(-round(_REACH / _STEP) + 1, round(_REACH / _STEP)) * _STEP
        # Centred so that a wobble leaves the mean as it is.
        bells = np.exp(-((offsets + WOBBLES[:, None] ** 2 / 2) ** 2) / (2 * WOBBLES[:, None] ** 2))
        ending = np.array([np.convolve(masses, bell / bell.sum(), "same") for bell in bells])
        lasting = np.cumsum(ending[:, ::-1], axis=1)[:, ::-1] - ending / 2 + self.unfinished / self.finished.sum()
        return grid, np.log(ending + _NEXT_TO_NONE), np.log(lasting + _NEXT_TO_NONE)

    def log_chances(self, log_turns: Floats, *, stopped: bool) -> Floats:
        """A row for each wobble."""
        grid, ending, lasting = self._curves
        return np.array([np.interp(log_turns, grid, curve) for curve in (lasting if stopped else ending)])


ONE_TURN = Lengths(np.array([0, 1]))  # for a game whose turns were counted, and so has no luck in its length
