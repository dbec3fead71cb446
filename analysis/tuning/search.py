"""The search: a fitted model proposes editions, a few games weed them out, and more games settle the close ones."""

import math
import time
from collections.abc import Callable, Iterable
from itertools import count

import numpy as np

from fairdeck.analysis.tuning.proposing import Proposer
from fairdeck.analysis.tuning.scout import OVER, UNPLAYED, UNSURE, Scout
from fairdeck.analysis.tuning.space import Point, as_rows
from fairdeck.analysis.tuning.standings import Bools, Candidate, Goal, Standings
from fairdeck.analysis.tuning.tables import Table

_PATIENCE = 8  # rounds with nothing gained
_GROWTH = 3  # of the games, from one look to the next
_FAIR_CHANCE, _SLIM_CHANCE, _FOR_A_THING_MORE = 0.3, 0.05, 0.25
_MORE_SCREENS = 2
_RIVALS = 12
_THINKING = 1_000_000  # a round's proposing takes about as long as playing this many turns

Advance = Callable[[float], None]


class Search(Standings):
    """New editions are played only at the `screen`: the tables where most have failed."""

    def __init__(self, scout: Scout, goal: Goal) -> None:
        super().__init__(scout, goal)
        self.batch = min(max(2 * len(self.space.levers), 4), 12)
        self.screen: list[Table] = []
        self._first_screens, self._has_probed = 0, False
        self._proposer = Proposer(self, np.random.default_rng(scout.lab.request.seed))
        self._turns = count()
        self._is_spent: Callable[[], bool] = lambda: False

    def run(self, work: float = math.inf, seconds: float = math.inf, advance: Advance | None = None) -> bool:
        """It can be run again, to go on. False if the work (in turns) or the seconds ran out before its hopes."""
        scout, is_spent = self.scout, self._allow(work, seconds, advance)
        if not self.screen:
            self._open()
        elif not self._has_probed and not self.candidates[self.space.start].met:  # it has since been refused
            self._try_each_lever()
        idle, best = 0, (0, math.inf, math.inf)
        while idle < _PATIENCE and not is_spent():
            self._settle_close_ones()
            self._race_for_nearest()
            answers, leader = self.answers(), self.ranked()[:1]
            if answers and answers[0].point == self.space.start:
                return True
            now = (-len(answers), sum(one.size for one in answers), sum(one.distance + one.damage for one in leader))
            gained = now[:2] < best[:2] if answers else now[2] < best[2] - 0.01
            best, idle = (now, 0) if gained else (best, idle + 1)
            scout.work += _THINKING
            self._look_at([] if is_spent() else self.propose())
        self._settle_close_ones()
        while not is_spent() and self._race_for_nearest():
            pass
        return not is_spent()

    def probe(self, work: float, advance: Advance) -> None:
        """Only try each lever, for the searches that follow."""
        self._allow(work, math.inf, advance)
        self._open()

    def learn_from_others(self) -> None:
        """What other searches have played costs nothing to know."""
        for point in list(self.scout.tried):
            self.update(point)

    def nearest(self) -> Point | None:
        """The best of those tried that is a game at all, unless it is no nearer than the game as it is."""
        best = next((one for one in self.ranked() if self.scout.edition(one.point)), None)
        unchanged = self.candidates.get(())
        if not best or not best.point:
            return None
        is_nearer = not (unchanged and unchanged.is_allowed) or best.distances[2] < unchanged.distances[1]
        return best.point if best.met or is_nearer else None

    def _allow(self, work: float, seconds: float, advance: Advance | None) -> Callable[[], bool]:
        scout, deadline, told = self.scout, time.monotonic() + seconds, float(self.scout.work)
        last = scout.work + max(work, 0)

        def is_spent() -> bool:
            nonlocal told
            if advance:
                advance(min(scout.work, last) - told)
                told = min(scout.work, last)
            return scout.work >= last or time.monotonic() > deadline

        self._is_spent = is_spent
        return is_spent

    def propose(self) -> list[Point]:
        return self._proposer.propose(next(self._turns), self.batch)

    def _open(self) -> None:
        start = self.space.start
        self._play((start, table, self.goal.first_look[table]) for table in self.tables)
        self._first_screens = len(self.tables)
        self._screen_for(self.candidates[start])
        self.screen = self.screen or self.tables[:1]
        self._first_screens = len(self.screen)
        self.learn_from_others()
        self._settle(start)
        if not self.candidates[start].met:
            self._try_each_lever()

    def _try_each_lever(self) -> None:
        probes, self._has_probed = self._proposer.probes(), True
        for first in range(0, len(probes), 2 * self.batch):
            if first == 0 or not self._is_spent():
                self._look_at(probes[first : first + 2 * self.batch])

    def _screen_for(self, one: Candidate) -> None:
        """Add the worst table for each target that it misses, unless the screen shows that already."""
        room, tables = np.nan_to_num(self.room(one)), [table for table, _ in self.demands]
        misses = self.needed & (
            (one.verdicts == OVER) | ((one.verdicts == UNSURE) & (room < 0) & (one.point == self.space.start))
        )
        for figure in dict.fromkeys(self.figure[misses]):
            own = np.flatnonzero(misses & (self.figure == figure))
            worst = own[room[own].argmin()]
            bad = [tables[n] for n in own[np.argsort(room[own])] if n == worst or room[n] < 0.7 * room[worst]]
            if not set(bad) & set(self.screen):
                self.screen.append(max(bad, key=lambda table: self.scout.looks_at[table] > self.batch))
        del self.screen[self._first_screens : -_MORE_SCREENS]

    def _play(self, asked: Iterable[tuple[Point, Table, int]]) -> None:
        asked = list(asked)
        self.scout.look(asked)
        for point in dict.fromkeys(point for point, _, _ in asked):
            self.scout.tried[point] = None
            self.update(point)

    def _look_at(self, points: list[Point]) -> None:
        self._play((point, table, self.goal.first_look[table]) for point in points for table in self.screen)

    def _further(self, one: Candidate, demands: Bools) -> list[tuple[Point, Table, int]]:
        """The next look at each table that has one of these demands."""
        games = {self.demands[n][0]: int(one.games[n]) for n in np.flatnonzero(demands)}
        return [
            (one.point, table, max(min(_GROWTH * played, self.goal.last_look), self.goal.first_look[table]))
            for table, played in games.items()
            if played < self.goal.last_look
        ]

    def _next_step(self, one: Candidate) -> list[tuple[Point, Table, int]]:
        """What is likeliest to rule it out comes first, as that is cheapest."""
        unsure = self.needed & (one.verdicts == UNSURE)
        unplayed = (self.needed | self.watched) & (one.verdicts == UNPLAYED)
        in_screen = np.array([table in self.screen for table, _ in self.demands])
        steps = (unplayed & in_screen, unsure & ~(self.room(one) > one.errors), unplayed, unsure)
        return next((asked for demands in steps if (asked := self._further(one, demands))), [])

    def _step(self, candidates: list[Candidate]) -> None:
        self._play(asked for one in candidates for asked in self._next_step(one))
        for one in candidates:
            if (now := self.candidates[one.point]).missed:
                self._screen_for(now)

    def _settle(self, point: Point) -> None:
        while not (one := self.candidates[point]).met and one.chance > _SLIM_CHANCE and not self._is_spent():
            self._step([one])

    def _promise(self, one: Candidate) -> float:
        """One thing fewer to change is worth a much longer shot."""
        return min(one.chance, _FAIR_CHANCE) * (_FOR_A_THING_MORE ** len(one.point) if self.goal.thing else 1)

    def _settle_close_ones(self) -> None:
        """Play on with the smallest open candidates that would become answers, a few times a round."""
        for _ in range(self.batch):
            still_open = [one for one in self.candidates.values() if not one.met and one.chance > _SLIM_CHANCE]
            bars = self.bars(as_rows(one.point for one in still_open), self.answers())
            still_open = [one for one, bar in zip(still_open, bars, strict=True) if one.size < bar]
            if not still_open or self._is_spent():
                return
            still_open.sort(key=lambda one: (-self._promise(one), one.size, -one.chance))
            self._step(self.distinct(still_open, min(self.goal.answers, 2)))

    def _race_for_nearest(self) -> bool:
        """While nothing meets the targets, play on with those that may be nearest. False once that is known.

        Among many short trials the one that looks nearest is mostly the luckiest.
        """
        ranked = self.ranked()
        if not ranked or ranked[0].met:
            return False
        leader, counts = ranked[0], self.needed | self.watched
        if not leader.is_whole:
            self._play(self._further(leader, counts & (leader.verdicts == UNPLAYED)))
            self._screen_for(self.candidates[leader.point])
            return True
        rivals = [one for one in ranked if one.distances[1] + one.damage <= leader.distances[2] + leader.damage]
        asked = [
            each
            for one in rivals[:_RIVALS]
            for each in self._further(one, self.needed & np.isin(one.verdicts, (UNSURE, OVER)) & ~self.is_deal)
        ]
        fewest = min((games / self.goal.first_look[table] for _, table, games in asked), default=0)
        self._play(each for each in asked if rivals[1:] and each[2] / self.goal.first_look[each[1]] <= fewest)
        return bool(asked and rivals[1:])
