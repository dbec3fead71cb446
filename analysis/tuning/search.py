"""The search: a fitted model proposes settings, a few games weed them out, and more games settle the close ones."""

import time
from dataclasses import dataclass

import numpy as np
import scipy  # its parts load on first use
from numpy.typing import NDArray

from fairdeck.analysis.metrics.estimates import RISK, normal_point
from fairdeck.analysis.playing.lab import Lab
from fairdeck.analysis.tuning.space import Point, Points
from fairdeck.analysis.tuning.trials import Problem, Trial, play_up_to
from fairdeck.sim.messages import Message

MOST_ROUNDS = 80
_PATIENCE = 10  # rounds with nothing gained
_MARGIN_RISK = 0.002  # stricter than the confirmation, so that what passes here seldom fails there
_POOL = 400
_RIVALS = 12
_LONG_SHOT = 0.002


@dataclass
class Candidate:
    """A trial, with what its games have shown so far."""

    trial: Trial
    change: int
    distance: float = 0.0
    least_distance: float = 0.0
    most_distance: float = 0.0
    damage: float = 0.0
    met: bool = False
    meets_targets: bool = False  # the guards aside
    missed: bool = False
    levels: tuple[float, ...] = ()  # of each demand, on its target's scale
    errors: tuple[float, ...] = ()

    def update(self) -> None:
        trial, readings = self.trial, self.trial.readings()
        self.distance, self.least_distance, self.most_distance = trial.distances
        unmet = trial.unmet(_MARGIN_RISK)
        self.met, self.meets_targets = not unmet, all(target.guard for target in unmet)
        self.damage, self.missed = trial.damage, trial.missed
        self.levels = tuple(target.level(found.value) if found else np.nan for target, _, found, _ in readings)
        self.errors = tuple(
            (target.level(found.high) - target.level(found.low)) / (2 * normal_point(RISK)) if found else np.nan
            for target, _, found, _ in readings
        )


class Search:
    def __init__(self, lab: Lab, problem: Problem, games: int) -> None:
        """`games` is what an answer will be confirmed on; the search spends shares of it."""
        self.lab, self.problem, self.space = lab, problem, problem.space
        self.first_look, self.last_look = max(games // 100, min(games, 100)), max(games // 2, 1)
        self.batch = min(max(2 * len(self.space.keys), 4), 24)
        self.random = np.random.default_rng(problem.seed("search"))
        self.candidates: list[Candidate] = []
        self.tried: set[Point] = set()
        self.games_played = 0

    def ranked(self) -> list[Candidate]:
        """Those that meet the targets, by least change; then the nearest; last, those that break the game."""
        return sorted(
            self.candidates,
            key=lambda one: (
                not one.met,
                one.damage > 0,
                one.distance + one.damage,
                one.missed,
                one.change,
                -one.trial.games,
                one.trial.point,
            ),
        )

    def run(self, seconds: float) -> bool:
        """False if the clock cut it short."""
        deadline, idle, best = time.monotonic() + seconds, 0, (np.inf, np.inf)
        with self.lab.runner.progress.task(Message("tune-searching"), MOST_ROUNDS) as advance:
            for _ in range(MOST_ROUNDS):
                points = self.propose() if self.candidates else self._opening_points()
                self._look_at(points)
                self._settle_close_ones(deadline)
                self._race_for_nearest()
                advance(1)
                leader = next(iter(self.ranked()), None)
                now = (
                    (np.inf, np.inf)
                    if leader is None
                    else (leader.change if leader.met else np.inf, leader.distance + leader.damage)
                )
                gained = now[0] < best[0] or now[1] < best[1] - 0.01
                best, idle = (now, 0) if gained else (best, idle + 1)
                if idle == _PATIENCE or not points or best[0] == 0:
                    break
                if time.monotonic() > deadline:
                    return False
        while self._race_for_nearest():
            if time.monotonic() > deadline:
                return False
        return True

    def _race_for_nearest(self) -> bool:
        """While nothing meets the targets, double the games of those that may be nearest. False once that is known.

        Among many short trials the one that looks nearest is mostly the luckiest.
        """
        ranked = self.ranked()
        if not ranked or ranked[0].met:
            return False
        leader = ranked[0]
        rivals = [one for one in ranked if one.least_distance + one.damage <= leader.most_distance + leader.damage]
        behind = [one for one in rivals[:_RIVALS] if one.trial.games < self.last_look]
        fewest = min((one.trial.games for one in behind), default=0)
        if behind:
            self._play([one for one in behind if one.trial.games == fewest], min(2 * fewest, self.last_look))
        return bool(behind)

    def _fresh(self, points: Points) -> list[Point]:
        return [point for point in dict.fromkeys(map(tuple, points.tolist())) if point not in self.tried]

    def _opening_points(self) -> list[Point]:
        present = self.space.present
        near, far = (self._fresh(self.space.sample(self.random, present, reach, _POOL)) for reach in (1, 100))
        points = [present] if self.space.allows(present) else []
        return list(dict.fromkeys(points + near[: self.batch] + far[: self.batch]))

    def _look_at(self, points: list[Point]) -> None:
        self.tried.update(points)
        trials = [trial for point in points if (trial := self.problem.trial(point, "search"))]
        self._play([Candidate(trial, trial.change) for trial in trials], self.first_look, new=True)

    def _play(self, candidates: list[Candidate], games: int, *, new: bool = False) -> None:
        self.games_played += play_up_to(self.lab, [one.trial for one in candidates], games)
        for one in candidates:
            one.update()
        self.candidates += candidates if new else []

    def _least_change(self) -> float:
        return min((one.change for one in self.candidates if one.met), default=np.inf)

    def _settle_close_ones(self, deadline: float) -> None:
        """Double the games of the likeliest open candidate that would beat the best, a few times a round."""
        for _ in range(2 * self.batch):
            least = self._least_change()
            still_open = [one for one in self.candidates if one.change < least and self._is_open(one)]
            if not still_open or time.monotonic() > deadline:
                return
            one = min(still_open, key=lambda one: (one.distance, one.change))
            self._play([one], min(2 * one.trial.games, self.last_look))

    def _is_open(self, one: Candidate) -> bool:
        """Undecided, and with a fair chance of being shown to fit within the games allowed."""
        if one.met or one.missed or one.trial.games >= self.last_look:
            return False
        errors = np.array(one.errors)
        margin = normal_point(_MARGIN_RISK) * errors * np.sqrt(one.trial.games / self.last_look)
        low, high = self._bounds()
        return bool((np.minimum(high - one.levels, one.levels - low) + 1.5 * errors >= margin).all())

    def _bounds(self) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
        low, high = np.array(
            [(target.level(target.low), target.level(target.high)) for target, _ in self.problem.demands]
        ).T
        return low, high

    def propose(self) -> list[Point]:
        """The untried points likeliest to meet the targets with less change than the best so far."""
        least, ranked = self._least_change(), self.ranked()
        cheaper = sorted((one for one in ranked if one.change < least), key=lambda one: one.distance + one.damage)
        centres = [one.trial.point for one in ranked[:2] + cheaper[:2]] + [self.space.present]
        pool = np.vstack(
            [self.space.sample(self.random, centre, reach, _POOL) for centre in centres for reach in (0.4, 1)]
        )
        points = self._fresh(pool[self.space.change(pool) < least])
        if not points:
            return []
        chance = self._log_chance(np.array(points), centres[0])
        if np.isinf(least):
            order = np.argsort(-chance, kind="stable")
        else:  # a larger saving is worth a longer shot
            order = np.argsort(-chance - np.log(least - self.space.change(points)), kind="stable")
            order = order[chance[order] > np.log(_LONG_SHOT)]
        return [points[n] for n in order[: self.batch]]

    def _log_chance(self, points: Points, centre: Point) -> NDArray[np.float64]:
        """Of meeting every demand, from a ridge regression for each that trusts nearby, well-played trials most."""
        known = np.array([one.trial.point for one in self.candidates])
        widths = np.array([max(np.ptp(values), 1) for values in self.space.values])

        def features(rows: Points) -> NDArray[np.float64]:
            curved = np.log((rows + 1) / (np.array(centre) + 1))  # a first copy does more than a tenth
            return np.hstack([np.full((len(rows), 1), 100.0), (rows - centre) / widths, curved])

        nearness = 1 / (0.3 + np.abs((known - centre) / widths).sum(axis=1)) ** 2
        levels, errors = (np.array([getattr(one, name) for one in self.candidates]) for name in ("levels", "errors"))
        seen, asked, chance = features(known), features(points), np.zeros(len(points))
        for level, error, low, high in zip(levels.T, errors.T, *self._bounds(), strict=True):
            usable = np.isfinite(level)
            if not usable.any():
                continue
            weights = (nearness / (error**2 + 0.03**2))[usable]
            weights, rows = weights / weights.mean(), seen[usable]
            inverse = np.linalg.inv(rows.T @ (rows * weights[:, None]) + 0.02 * np.eye(rows.shape[1]))
            slopes = inverse @ (rows.T @ (weights * level[usable]))
            misfit = np.sqrt(np.mean(weights * (rows @ slopes - level[usable]) ** 2)) + 0.005
            doubt = 1.5 * misfit * np.sqrt(1 + ((asked @ inverse) * asked).sum(axis=1))
            chance += scipy.special.log_ndtr(np.minimum(high - asked @ slopes, asked @ slopes - low) / doubt)
        return chance
