"""The pace that some real games point to.

A game's seconds are the pace, times a length drawn from its table's simulated games, times a wobble. Every pace is
taken to be as likely as twice or half of it, which makes an interval right 95% of the time however few the games are.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from fairdeck.analysis.metrics.estimates import RISK, Estimate
from fairdeck.analysis.playing.playtests.lengths import WOBBLE_ODDS, WOBBLES, Floats, Lengths

_STEP, _REACH = 0.005, 4.5  # in logarithms
_RATIOS = np.arange(-1.5, 1.501, 0.02)  # how much slower children may be, in logarithms
_SPLIT_RISK = RISK / 5  # a pace of their own halves what each figure rests on, so it takes more than usual to show


class Timed(NamedTuple):
    """One real game."""

    amount: float  # its seconds
    lengths: Lengths
    stopped: bool = False
    child_share: float | None = None


@dataclass(frozen=True)
class Belief:
    logs: Floats  # evenly spaced logarithms of the figure
    weights: Floats  # for each, by wobble. They add up to 1.

    def estimate(self, risk: float = RISK) -> Estimate:
        """The value is right on average. For one game, it takes that game to be of average length."""
        weights, step = self.weights.sum(axis=0), self.logs[1] - self.logs[0]
        low, high = np.exp(np.interp([risk / 2, 1 - risk / 2], np.cumsum(weights), self.logs + step / 2))
        return Estimate(float(np.clip(1 / (weights @ np.exp(-self.logs)), low, high)), float(low), float(high))

    def draws(self, count: int, dice: np.random.Generator) -> tuple[Floats, Floats]:
        """Figures and their wobbles."""
        wobbles, places = np.divmod(dice.choice(self.weights.size, count, p=self.weights.ravel()), len(self.logs))
        return np.exp(self.logs[places]), WOBBLES[wobbles]


def _weights(log_chances: Floats) -> Floats:
    """The first axis is the wobble."""
    odds = (log_chances.T + WOBBLE_ODDS).T
    weights = np.exp(odds - odds.max())
    return np.asarray(weights / weights.sum())


def log_chances(games: Sequence[Timed], logs: Floats) -> Floats:
    """Of these games, for each wobble and each pace."""
    total = np.zeros((len(WOBBLES), len(logs)))
    for one in games:
        total += one.lengths.log_chances(math.log(one.amount) - logs, stopped=one.stopped)
    return total


def _grid(games: Sequence[Timed]) -> Floats:
    middle = float(np.median([math.log(one.amount / one.lengths.mean) for one in games if not one.stopped]))
    return middle + np.arange(-_REACH, _REACH, _STEP)


def fit(games: Sequence[Timed]) -> Belief:
    """At least one of them must not be stopped."""
    logs = _grid(games)
    return Belief(logs, _weights(log_chances(games, logs)))


@dataclass(frozen=True)
class ByAge:
    older: Estimate
    children: Estimate
    is_shown: bool  # that they differ


def blend(child_share: float, ratio: Floats | float) -> Floats | float:
    """A table's pace over that of older players, since everybody has about as many turns."""
    return 1 + child_share * (ratio - 1)


def usual_share(games: Sequence[Timed]) -> float:
    """Of children. It stands in where the ages are not known."""
    return float(np.mean([one.child_share for one in games if one.child_share is not None] or [0]))


def by_age(games: Sequence[Timed]) -> ByAge | None:
    """None unless some tables had more children than others."""
    if len({one.child_share for one in games if not one.stopped} - {None}) < 2:
        return None
    logs, usual, groups = _grid(games), usual_share(games), dict[float, list[Timed]]()
    for one in games:
        groups.setdefault(usual if one.child_share is None else one.child_share, []).append(one)
    older = logs[len(logs) // 6 : -len(logs) // 6]
    weights = _weights(_by_ratio({share: log_chances(own, logs) for share, own in groups.items()}, logs, older))
    both = weights.sum(axis=0)  # by ratio, then by the older players' pace
    steps = np.rint((_RATIOS[:, None] - _RATIOS[0]) / _STEP).astype(int) + np.arange(len(older))
    children = np.bincount(steps.ravel(), both.ravel())
    _, low, high = Belief(_RATIOS, weights.sum(axis=2)).estimate(_SPLIT_RISK)
    return ByAge(
        Belief(older, weights.sum(axis=1)).estimate(),
        Belief(older[0] + _RATIOS[0] + _STEP * np.arange(len(children)), np.asarray(children[None], float)).estimate(),
        not low <= 1 <= high,
    )


def _by_ratio(chances: Mapping[float, Floats], logs: Floats, older: Floats) -> Floats:
    total = np.zeros((len(WOBBLES), len(_RATIOS), len(older)))
    for share, own in chances.items():
        paces = older + np.log(blend(share, np.exp(_RATIOS[:, None])))
        total += [np.interp(paces, logs, curve) for curve in own]
    return total
