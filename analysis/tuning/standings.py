"""What a search asks for, and how each edition that it has tried stands against that."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Literal

import numpy as np
import scipy  # its parts load on first use
from numpy.typing import NDArray

from fairdeck.analysis.metrics.estimates import normal_point
from fairdeck.analysis.tuning.scout import MARGIN_RISK, OVER, UNPLAYED, UNSURE, WITHIN, Floats, Scout
from fairdeck.analysis.tuning.space import NOTHING, Point, Points, Space, as_rows
from fairdeck.analysis.tuning.tables import Table
from fairdeck.analysis.tuning.targets import DEALS, Target

Role = Literal["needed", "watched", "ignored"]  # it must surely be met; missing it is harm; it does not count
Bools = NDArray[np.bool_]
THING = 1000  # where the fewest things changed come first, each counts as this many steps
_HARM = {"warning": 1.5 * THING, "problem": 3 * THING}
_STEPS_FOR_A_LOSS = 10  # losing a tenth of some part of the game's character counts as one step
_UNMEASURED = 1.0  # the distance of a figure that the games do not give


@dataclass(frozen=True)
class Goal:
    space: Space
    first_look: Mapping[Table, int]  # games
    last_look: int
    role: Callable[[Target, Table], Role] = lambda target, table: "needed"
    thing: int = 0  # THING, or 0 if only the steps count
    most_things: int = 1000
    answers: int = 1
    by_kind: bool = False  # answers must differ in kind, and not only in their levers


@dataclass(eq=False)
class Candidate:
    """An edition, with what its games have shown so far. The arrays have an entry for each demand."""

    point: Point
    is_allowed: bool  # else it was played only to learn what its levers do
    games: Points
    verdicts: Points
    levels: Floats
    errors: Floats
    size: float = 0  # with any harm and loss of character
    met: bool = False
    meets_targets: bool = False  # the guards aside
    missed: bool = False
    is_whole: bool = False  # played at every table
    distances: tuple[float, float, float] = (0, 0, 0)  # from the targets: the likeliest, the least and the most
    damage: float = 0  # how far it surely is past the limit on unfinished games
    chance: float = 0  # of being shown to fit within the games allowed

    @property
    def distance(self) -> float:
        return self.distances[0]


class Standings:
    def __init__(self, scout: Scout, goal: Goal) -> None:
        self.scout, self.goal, self.space = scout, goal, goal.space
        self.candidates: dict[Point, Candidate] = {}
        self.demands = [(table, target) for table, own in scout.targets.items() for target in own]
        targets, tables = [target for _, target in self.demands], list(scout.targets)
        roles = np.array([goal.role(target, table) for table, target in self.demands])
        self.needed, self.watched = roles == "needed", roles == "watched"
        self.table = np.array([tables.index(table) for table, _ in self.demands])
        self.tables = [table for n, table in enumerate(tables) if (self.needed | self.watched)[self.table == n].any()]
        self.low, self.high = np.array([(one.level(one.low), one.level(one.high)) for one in targets]).T
        # The same figure at every table has one number.
        self.figure = np.unique([f"{one.name} {one.subject} {one.guard}" for one in targets], return_inverse=True)[1]
        self.is_deal = np.array([one is DEALS for one in targets])
        self._is_guard = np.array([bool(one.guard) for one in targets])
        self._is_aim = self.needed & (~self._is_guard | self.is_deal)
        self._guards_endings = np.array([one.guards_endings for one in targets]) & (self.needed | self.watched)
        self._harm = np.array([_HARM[one.criteria[0].severity] for one in targets])
        self._refused: set[Point] = set()

    def sizes(self, rows: Points) -> Points:
        return np.asarray(self.goal.thing * (rows != NOTHING).sum(axis=1) + self.space.steps[rows].sum(axis=1))

    def _worst_of_each(self, amounts: Floats, among: Bools) -> Floats:
        worst = np.zeros(self.figure.max() + 1)
        np.maximum.at(worst, self.figure[among], amounts[among])
        return worst

    def room(self, one: Candidate) -> Floats:
        """How far each level is inside its bounds."""
        return np.asarray(np.minimum(self.high - one.levels, one.levels - self.low))

    def update(self, point: Point) -> Candidate:
        looks = [(self.scout.seen(point, table), len(own)) for table, own in self.scout.targets.items()]
        games = np.repeat([look.games if look else 0 for look, _ in looks], [count for _, count in looks])
        verdicts = np.concatenate([look.verdicts if look else [UNPLAYED] * count for look, count in looks])
        levels, least, most = np.concatenate([look.levels if look else np.full((n, 3), np.nan) for look, n in looks]).T
        is_allowed = self.candidates[point].is_allowed if point in self.candidates else self._allows(point)
        errors = (most - least) / (2 * normal_point(MARGIN_RISK))
        one = self.candidates[point] = Candidate(point, is_allowed, games, verdicts, levels, errors)
        is_open, is_over = (verdicts == UNSURE) | (verdicts == OVER), verdicts == OVER
        outside = [
            np.where(is_open, np.nan_to_num(np.maximum(self.low - upper, lower - self.high), nan=_UNMEASURED), 0)
            for lower, upper in ((levels, levels), (least, most), (most, least))
        ]
        likely, near, far = (self._worst_of_each(each, self._is_aim) for each in outside)
        # Of editions that miss, one that misses fewer things by changing fewer is nearer.
        extra = 0.2 * np.count_nonzero(near) + 0.03 * len(point) if self.goal.thing and likely.any() else 0
        one.distances = (likely.sum() + extra, near.sum() + extra, far.sum() + extra)
        one.damage = float(self._worst_of_each(outside[1], self._guards_endings & is_over).sum())
        one.is_whole = not ((verdicts == UNPLAYED) & (self.needed | self.watched)).any()
        one.missed = bool((is_over & self.needed).any()) or point in self._refused
        unmet = self.needed & (verdicts != WITHIN)
        one.meets_targets = is_allowed and not (unmet & self._is_aim).any()
        one.met = is_allowed and one.is_whole and not one.missed and not unmet.any()
        loss = max((look.loss for look, _ in looks if look), default=0)
        harm = self._worst_of_each(self._harm, self.watched & is_over).sum()
        one.size = float(self.sizes(as_rows([point]))[0] + harm + round(_STEPS_FOR_A_LOSS * loss))
        one.chance = 0 if one.missed or not is_allowed else self._chance(one)
        return one

    def _allows(self, point: Point) -> bool:
        return len(point) <= self.goal.most_things and self.space.allows(point)

    def _chance(self, one: Candidate) -> float:
        still_open = self.needed & (one.verdicts == UNSURE)
        if (one.games[still_open] >= self.goal.last_look).any():
            return 0
        errors, share = one.errors[still_open] + 1e-9, one.games[still_open] / self.goal.last_look
        points = self.room(one)[still_open] / errors - normal_point(MARGIN_RISK) * np.sqrt(share)
        return float(scipy.special.ndtr(np.nan_to_num(points, nan=-1).min(initial=9)))

    def refuse(self, point: Point) -> None:
        """It failed on fresh deals."""
        self._refused.add(point)
        self.update(point)

    def ranked(self) -> list[Candidate]:
        """Those that meet the targets, the smallest first; then the nearest; last, those that break the game."""
        return sorted(
            (one for one in self.candidates.values() if one.is_allowed),
            key=lambda one: (
                not one.met,
                0 if one.met else one.damage > 0,
                0 if one.met else one.distance + one.damage,
                one.missed,
                one.size,
                -one.games.sum(),
                one.point,
            ),
        )

    def alike(self, rows: Points, point: Point) -> Bools:
        """Whether each is of the same kind as the edition, or only has more or fewer of its levers."""
        keys, own = self.space.key[rows], self.space.key[list(point)]
        shared = np.isin(keys, own).sum(axis=1)
        alike = (shared >= len(own)) | (shared == (rows != NOTHING).sum(axis=1))
        if self.goal.by_kind:
            alike |= np.bitwise_or.reduce(self.space.kind[rows], axis=1) == np.bitwise_or.reduce(
                self.space.kind[[0, *point]]
            )
        return np.asarray(alike)

    def distinct(self, candidates: list[Candidate], count: int) -> list[Candidate]:
        """The first few of them, less any that is like one before it."""
        found: list[Candidate] = []
        for one in candidates:
            if len(found) < count and not any(self.alike(as_rows([one.point]), other.point)[0] for other in found):
                found.append(one)
        return found

    def answers(self) -> list[Candidate]:
        met = [one for one in self.ranked() if one.met]
        return self.distinct([one for one in met if one.size <= met[0].size + 3.5 * self.goal.thing], self.goal.answers)

    def bars(self, rows: Points, answers: list[Candidate]) -> Floats:
        """The size that each must be under, to become one of the answers."""
        if not answers:
            return np.full(len(rows), np.inf)
        is_full = len(answers) == self.goal.answers
        bars = np.full(len(rows), answers[-1].size if is_full else answers[0].size + 2.5 * self.goal.thing)
        for one in answers:
            bars = np.where(self.alike(rows, one.point), np.minimum(bars, one.size), bars)
        return bars
