"""What the editions tried so far say of those not yet tried: a regression for each demand, around one edition."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import scipy  # its parts load on first use

from fairdeck.analysis.tuning.scout import Floats
from fairdeck.analysis.tuning.space import NOTHING, Point, Points, Space, as_rows

_SLOPE = 0.4  # how far a lever is expected to move a level, before it has been tried
_FAR_OUT = 1.5  # levels further than this outside their bounds tell no more
_ROUGH_DOUBT = 0.08


class Observed(NamedTuple):
    """One demand's bounds, and the level that each edition had."""

    players: int
    low: float
    high: float
    levels: Floats  # NaN where it was not played
    errors: Floats
    tables: Points  # 0 for the demand's own. An edition that was not played there may have a level from another.


def features_of(space: Space) -> Floats:
    """A row for each choice. An amount has two columns, since a first copy does more than a tenth."""
    columns = []
    for lever, own in zip(space.levers, space.of_lever, strict=True):
        if (space.for_all[own] != own).any():
            continue
        amounts, now = np.array([one.amount for one in lever.choices], float), lever.choices[lever.present].amount
        shapes = [(amounts - now) / max(np.ptp(amounts), 1), np.log((amounts + 1) / (now + 1))] if lever.ordered else []
        for shape in shapes or [np.equal(own, choice) for choice in own if choice != NOTHING]:
            columns.append(np.zeros(len(space.choices)))
            columns[-1][own] = shape
    return np.array(columns).reshape(-1, len(space.choices)).T[space.for_all]


class Model:
    def __init__(self, space: Space, features: Floats, known: Points, centre: Point, data: Sequence[Observed]) -> None:
        self._features = {
            players: features * np.isin(space.players, (0, players))[:, None]
            for players in {one.players for one in data}
        }
        self._centre, self._data = as_rows([centre]), data
        seen = {players: self._around(known, players) for players in self._features}
        self._fits = [_fit(seen[one.players], one) for one in data]
        self._effects = np.array(
            [self._features[one.players] @ slopes[1:] for one, (slopes, _) in zip(data, self._fits, strict=True)]
        ).T
        self._unchanged = np.array([slopes[0] for slopes, _ in self._fits]) - self._effects[self._centre[0]].sum(axis=0)
        self._low, self._high = np.array([(one.low, one.high) for one in data]).T

    def _around(self, rows: Points, players: int) -> Floats:
        features = self._features[players]
        return np.asarray(features[rows].sum(axis=1) - features[self._centre].sum(axis=1))

    def _room(self, rows: Points) -> Floats:
        levels = self._unchanged + self._effects[rows].sum(axis=1)
        return np.asarray(np.minimum(self._high - levels, levels - self._low))

    def rough_log_chance(self, rows: Points) -> Floats:
        """Quick enough for very many."""
        short = np.maximum(1 - self._room(rows) / _ROUGH_DOUBT, 0)
        return np.asarray(-0.7 * (short**2 / (1 + short / 4)).sum(axis=1))

    def log_chance(self, rows: Points) -> Floats:
        """Of meeting every demand."""
        asked = {players: self._around(rows, players) for players in self._features}
        doubts = []
        for one, (_, spread) in zip(self._data, self._fits, strict=True):
            own = np.column_stack([np.ones(len(rows)), asked[one.players]])
            doubts.append(np.sqrt(((own @ spread) * own).sum(axis=1) + _bend(asked[one.players]) ** 2 / 2))
        return np.asarray(scipy.special.log_ndtr(self._room(rows) / np.transpose(doubts)).sum(axis=1))


def _bend(moves: Floats) -> Floats:
    """How far from adding up the moves may be, which grows with their distance from the centre."""
    return np.asarray(0.01 + 0.04 * np.abs(moves).sum(axis=1))


def _fit(moves: Floats, data: Observed) -> tuple[Floats, Floats]:
    """The level at the centre followed by a slope for each feature, and their covariance."""
    usable = np.isfinite(data.levels)
    bounds = [bound for bound in (data.low, data.high) if np.isfinite(bound)]
    levels = data.levels[usable].clip(min(bounds) - _FAR_OUT, max(bounds) + _FAR_OUT) - bounds[0]
    moves, tables = moves[usable], data.tables[usable]
    others = np.equal.outer(tables, np.unique(tables[tables > 0]))
    rows = np.column_stack([np.ones(len(levels)), moves, others])
    # A level far from the bounds says little of what happens near them.
    far = np.min(np.abs(levels[:, None] + bounds[0] - bounds), axis=1, initial=_FAR_OUT)
    weights = 1 / (data.errors[usable] ** 2 + _bend(moves) ** 2 + (0.1 * far) ** 2 + 0.1**2 * (tables > 0))
    prior = np.diag([0.25, *[_SLOPE**-2] * moves.shape[1], *[0.25] * others.shape[1]])
    spread = np.linalg.inv(rows.T @ (rows * weights[:, None]) + prior)
    slopes = spread @ (rows.T @ (weights * levels))
    misfit = max(float(np.sum(weights * (rows @ slopes - levels) ** 2)) / max(len(levels) / 2, 1), 1)
    slopes[0] += bounds[0]
    own = 1 + moves.shape[1]
    return slopes[:own], spread[:own, :own] * min(misfit, 9)
