"""Which editions a search tries next."""

from collections import Counter
from collections.abc import Iterator

import numpy as np

from fairdeck.analysis.tuning.model import Model, Observed, features_of
from fairdeck.analysis.tuning.moves import Lever
from fairdeck.analysis.tuning.scout import OVER, UNSURE, Floats
from fairdeck.analysis.tuning.space import NOTHING, Point, Points, as_point, as_rows
from fairdeck.analysis.tuning.standings import Candidate, Standings

_DEMANDS = 20  # that the model follows
_BEAM, _DEPTH, _POOL = 8, 4, 60
_LONG_SHOT = 0.003
_MOST_SAVING = 20  # steps; a larger saving does not justify worse odds
_WIDE = 5  # choices on one side of a lever, past which the middle one is probed too


def _turn_of(lever: Lever) -> int:
    """What most often helps is tried first, in case the games run out."""
    return (
        3 if lever.kind == "rule" and lever.key.startswith("cards.") else ("number", "rule", "count").index(lever.kind)
    )


class Proposer:
    def __init__(self, standings: Standings, random: np.random.Generator) -> None:
        self._standings, self._space, self._random = standings, standings.space, random
        self._features = features_of(self._space)
        moves = [(lever, choice) for lever in range(len(self._space.levers)) for choice in self._space.open_to(lever)]
        self._levers, self._choices = np.array(moves, np.int64).reshape(-1, 2).T

    def _with(self, point: Point, lever: int, choices: list[int]) -> list[Point]:
        return list(map(as_point, self._space.neighbours(point, np.full(len(choices), lever), np.array(choices, int))))

    def probes(self) -> list[Point]:
        """Each lever alone, far each way. The deck's size may be off."""
        space, start, probes = self._space, self._space.start, []
        for lever in sorted(range(len(space.levers)), key=lambda n: _turn_of(space.levers[n])):
            choices = space.open_to(lever).tolist()
            if space.for_all[choices].tolist() != choices and self._has_free_parent(choices):
                continue
            if space.levers[lever].ordered:
                here = choices.index(space.made(start, lever))
                sides = [side for side in (choices[:here][::-1], choices[here + 1 :]) if side]
                choices = [side[n] for side in sides for n in (-1, len(side) // 2)[: 1 + (len(side) > _WIDE)]]
            probes += self._with(start, lever, choices)
        near = [] if space.allows(start) else space.sample(self._random, start, 1, 8)
        return near + probes

    def _has_free_parent(self, choices: list[int]) -> bool:
        return bool(np.isin(self._space.for_all[choices], self._choices).all())

    def trimmed(self, point: Point) -> Iterator[Point]:
        """The edition with one move left out, or made one choice or half as far."""
        for choice in point:
            lever = int(self._space.lever[choice])
            own, free = self._space.of_lever[lever], self._space.open_to(lever)
            here, home = own.index(choice), own.index(NOTHING)
            nearer = [here + np.sign(home - here), (here + home) // 2] if self._space.levers[lever].ordered else []
            yield from self._with(point, lever, [own[n] for n in (home, *nearer) if own[n] in free])

    def _data(self, known: list[Candidate], leaders: list[Candidate]) -> list[Observed]:
        """The demands that editions have missed most, the leaders above all."""
        standings = self._standings
        counts = standings.needed | standings.watched
        misses = np.zeros(len(counts)) + 0.1 * (counts.sum() <= _DEMANDS)
        for one, weight in [
            *((one, 1) for one in known if one.damage <= leaders[0].damage),
            *((one, 10) for one in leaders),
        ]:
            is_short = (one.verdicts == UNSURE) & (standings.room(one) < 0) & standings.needed
            misses += weight * ((one.verdicts == OVER) + 0.3 * is_short) * np.where(standings.needed, 1, 0.3)
        levels, errors = (np.array([getattr(one, name) for one in known]) for name in ("levels", "errors"))
        data, taken = list[Observed](), Counter[int]()
        for demand in np.argsort(-misses * counts, kind="stable"):
            figure = standings.figure[demand]
            if not (misses[demand] and counts[demand]) or len(data) == _DEMANDS:
                break
            if taken[figure] < 3 and np.isfinite(levels[:, demand]).any():
                taken[figure] += 1
                same = np.array([demand, *np.flatnonzero(standings.figure == figure)])
                tables, editions = np.isfinite(levels[:, same]).argmax(axis=1), np.arange(len(known))
                found = (levels[editions, same[tables]], errors[editions, same[tables]], tables)
                data.append(
                    Observed(
                        standings.demands[demand][0].players, standings.low[demand], standings.high[demand], *found
                    )
                )
        return data

    def _worth(self, rows: Points, answers: list[Candidate]) -> Floats:
        """The logarithm of what each would gain if it met the targets; -inf if nothing."""
        standings = self._standings
        sizes, things = standings.sizes(rows), (rows != NOTHING).sum(axis=1)
        saving = np.minimum(standings.bars(rows, answers) - sizes, _MOST_SAVING)
        worth = np.log(np.maximum(saving, 1e-9)) - 1.0 * things * bool(standings.goal.thing)
        worth -= 0.03 * self._space.steps[rows].sum(axis=1) + (1.5 * (sizes >= answers[0].size) if answers else 0)
        return np.where((saving > 0) & (things <= standings.goal.most_things), worth, -np.inf)

    def _climb(self, model: Model, starts: list[Point], answers: list[Candidate]) -> list[Point]:
        """A move at a time, from the likeliest so far. A deck of the wrong size is kept, for the next move to mend."""
        space, pool, beam, visited = self._space, list[Point](), starts, set(starts)
        for _ in range(_DEPTH):
            width = max(map(len, beam)) + 1
            near = [space.neighbours(point, self._levers, self._choices) for point in beam]
            rows = np.vstack([np.pad(each, ((0, 0), (0, width - each.shape[1]))) for each in near])
            chance, worth, off = model.rough_log_chance(rows), self._worth(rows, answers), space.cards_off(rows)
            on_the_way = chance + np.maximum(worth, -1.0 - (rows != NOTHING).sum(axis=1)) - 0.2 * off
            pool += self._best(
                rows, np.where(off == 0, chance + worth, -np.inf), _POOL, set(self._standings.candidates), 3
            )
            beam = [
                point
                for is_off in (False, True)
                for point in self._best(rows, np.where((off > 0) == is_off, on_the_way, -np.inf), _BEAM, visited, 2)
            ]
            visited.update(beam)
            if not beam:
                break
        return pool

    def _best(self, rows: Points, scores: Floats, count: int, left_out: set[Point], alike: int) -> list[Point]:
        """At most `alike` of them move the very same levers."""
        found: dict[Point, None] = {}
        taken = Counter[frozenset[int]]()
        for row in np.argsort(-scores, kind="stable")[: 40 * count]:
            if len(found) == count or scores[row] == -np.inf:
                break
            point = as_point(rows[row].tolist())
            levers = frozenset(self._space.lever[list(point)].tolist())
            if point not in left_out and point not in found and taken[levers] < alike:
                found[point] = None
                taken[levers] += 1
        return list(found)

    def propose(self, turn: int, count: int) -> list[Point]:
        """The untried editions likeliest to become answers. Each turn, the model is fitted around another leader."""
        standings, space = self._standings, self._space
        known, answers, ranked = list(standings.candidates.values()), standings.answers(), standings.ranked()
        gains = np.isfinite(self._worth(as_rows(one.point for one in ranked), answers))
        hopeful = [one for one, would in zip(ranked, gains, strict=True) if would and not one.met]
        leaders = answers + standings.distinct(hopeful, 3) + hopeful[1:2] or known[:1]
        centre = leaders[0 if turn % 3 == 0 else (turn - turn // 3) % len(leaders)].point
        pool = space.sample(self._random, centre, 0.4 + 0.6 * (turn % 2), 2 * _POOL)
        data = self._data(known, leaders + hopeful[:8])
        if data:
            model = Model(space, self._features, as_rows(one.point for one in known), centre, data)
            pool += self._climb(
                model, list(dict.fromkeys([centre, space.start, *(one.point for one in leaders)])), answers
            )
        rows = as_rows(
            point for point in dict.fromkeys(pool) if point not in standings.candidates and space.allows(point)
        )
        chance = model.log_chance(rows) if data and len(rows) else np.zeros(len(rows))
        scores = np.where(
            chance > np.log(_LONG_SHOT) if answers else True, chance + self._worth(rows, answers), -np.inf
        )
        trimmed = [point for one in answers for point in self.trimmed(one.point) if space.allows(point)]
        return [point for point in trimmed if point not in standings.candidates] + self._best(
            rows, scores, count, set(), 2
        )
