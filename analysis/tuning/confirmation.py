"""One edition played on fresh deals at every table, and held against the game as it is."""

from collections.abc import Callable, Iterator, Sequence

from fairdeck.analysis.metrics.definitions import CHARACTER, CRITERIA, METRICS
from fairdeck.analysis.metrics.estimates import RISK, Estimate, Judgement, difference
from fairdeck.analysis.metrics.figures import Place
from fairdeck.analysis.metrics.mattering import tolerance
from fairdeck.analysis.metrics.metric import IN_TIME
from fairdeck.analysis.playing.lab import Lab
from fairdeck.analysis.tuning.changes import Change, Fate, Outcome
from fairdeck.analysis.tuning.mending import Mending, outcome
from fairdeck.analysis.tuning.space import Point, as_rows
from fairdeck.analysis.tuning.tables import MATCH, Table, TableGames, TableRunner
from fairdeck.analysis.tuning.targets import DEALS, Target
from fairdeck.sim.messages import Text

CONFIRM_RISK = RISK / 5  # every further look, and every retry, is another chance to pass by luck
_GROWTH = 4
_NOTICEABLE = 0.1  # a figure that is no fault is a side effect if it surely moves, and by this share of itself
_MAY_MOVE = list(dict.fromkeys([*(one.metric for one in CRITERIA if one.metric in METRICS), *CHARACTER]))
HARMFUL: tuple[Fate, ...] = ("brought", "worsened")
_GRAVEST: tuple[Fate, ...] = (*HARMFUL, "may bring", "moved")


class Confirmation:
    """A table that is not played is as in the game as it is."""

    def __init__(self, mending: Mending, point: Point, lab: Lab) -> None:
        self.mending, self.point, self.game = mending, point, mending.space.edition(point)
        self.runner = TableRunner(lab, mending.seating)
        self.seen: dict[Table, TableGames] = {}
        self._verdicts: dict[tuple[Table, str], Judgement] = {}

    def verdict(self, table: Table, name: str) -> Judgement:
        return self._verdicts.get((table, name)) or self.mending.before[table, name].verdict

    def play(
        self,
        tables: Sequence[Table],
        first: int,
        most: Callable[[Target, Table], int],
        fails: Callable[[Target, Table], bool] = lambda target, table: False,
        title: Text | None = None,
    ) -> bool:
        """Each table plays on while a target is open there, up to `most` games. It stops, with False, at a failure."""
        due, targets = {table: max(first, self.mending.first_look[table]) for table in tables}, self.mending.targets
        while due:
            asked = [(self.game, table, games) for table, games in due.items() if self._games(table) < games]
            for number, seen in self.runner.play(asked, title):
                table = asked[number][1]
                self.seen[table] = seen
                self._verdicts |= {(table, one.name): one.read(seen, CONFIRM_RISK).verdict for one in targets[table]}
            demands = [(table, one, self.verdict(table, one.name)) for table in due for one in targets[table]]
            if any(said == "over" and fails(one, table) for table, one, said in demands):
                return False
            due = {}
            for table, one, said in demands:
                games = min(_GROWTH * self._games(table), most(one, table))
                if (
                    said == "unsure"
                    and self._can_learn_more(table, one)
                    and games > max(self._games(table), due.get(table, 0))
                ):
                    due[table] = games
        return self.is_within(lambda target, table: table in tables and fails(target, table))

    def is_within(self, is_needed: Callable[[Target, Table], bool]) -> bool:
        demands = [(table, one) for table, own in self.mending.targets.items() for one in own if is_needed(one, table)]
        return all(self.verdict(table, one.name) == "within" for table, one in demands)

    def _can_learn_more(self, table: Table, target: Target) -> bool:
        """Games with rare slips stop at a number of their own."""
        seen = self.seen[table]
        if not seen.sample or seen.match:
            return bool(seen.sample)
        return seen.sample.judged.games == seen.games and not seen.sample.judged.waits_for_pace(target.measured)

    def _games(self, table: Table) -> int:
        return self.seen[table].games if table in self.seen else 0

    def _after(self, table: Table, target: Target) -> Estimate | None:
        seen = self.seen.get(table)
        return target.estimate(seen, RISK) if seen else self.mending.before[table, target.name].estimate

    def _outcome(self, fate: Fate, table: Table, target: Target) -> Outcome:
        return outcome(
            fate, target, table, self.mending.before[table, target.name].estimate, self._after(table, target)
        )

    def _worst(self, demands: list[tuple[Table, Target]]) -> tuple[Table, Target]:
        def how_bad(demand: tuple[Table, Target]) -> tuple[bool, float]:
            (table, target), after = demand, self._after(*demand)
            return table.bots == self.mending.seating.main_bots, target.criteria[0].sign * after.value if after else 0

        return max(demands, key=how_bad)

    def fate_of(self, name: str) -> Outcome:
        mending = self.mending
        own = [(table, mending.target(table, name)) for table, other in mending.before if other == name]
        fates: dict[Judgement, Fate] = {"over": "stays", "unsure": "open"}
        for said, fate in fates.items():
            # Where it was an open question before, and the edition changes nothing, it is no reason to doubt.
            if at := [
                one for one in own if self.verdict(one[0], name) == said and (said == "over" or self._counts(*one))
            ]:
                return self._outcome(fate, *self._worst(at))
        return self._outcome("cleared", mending.worst(name), mending.target(mending.worst(name), name))

    def eases(self, name: str) -> bool:
        """Whether a fault is less bad where it was worst."""
        table = self.mending.worst(name)
        target = self.mending.target(table, name)
        return (
            self.verdict(table, name) == "within" or target.criteria[0].worse_upward(self._move(table, target))[1] < 0
        )

    @property
    def does_harm(self) -> bool:
        fates = (self._fate(table, target) for table in self.seen for target in self.mending.targets[table])
        return any(fate in HARMFUL for fate in fates)

    def _counts(self, table: Table, target: Target) -> bool:
        before = self.mending.before[table, target.name]
        return before.verdict != "unsure" or (table in self.seen and self._is_worse(table, target))

    def _move(self, table: Table, target: Target) -> Estimate | None:
        """From the game as it is. The doubt of a pace that both have would hide it."""
        before, after = self.mending.before[table, target.name].estimate, self._after(table, target)
        base, sample = self.mending.sample(table), self.seen[table].sample if table in self.seen else None
        if before and after and base and sample and target.unit in IN_TIME:
            after, before = (side.estimate(target.measured) for side in sample.judged.beside(base.judged))
        return difference(after, before) if before and after else None

    def _is_worse(self, table: Table, target: Target, by: float = 0) -> bool:
        before = self.mending.before[table, target.name].estimate
        return bool(before and target.criteria[0].worse_upward(self._move(table, target))[0] > by * abs(before.value))

    def _fate(self, table: Table, target: Target) -> Fate | None:
        """Of a figure at one table, as a side effect."""
        before, now = self.mending.before[table, target.name], self.verdict(table, target.name)
        if now == "within" or (target is DEALS and before.verdict == "over"):
            return None
        if now == "over" and before.verdict != "over":
            return "brought"
        after = self._after(table, target)
        if now == "over":
            return "worsened" if self._is_worse(table, target, _NOTICEABLE / 2) else None
        is_past = after and target.distance(after.value) > 0
        return "may bring" if before.verdict != "over" and (is_past or self._is_worse(table, target)) else None

    def _side_effects(self) -> Iterator[Outcome]:
        """Of one figure at one player count, the gravest; and of those, the main bots'."""
        main, found = self.mending.seating.main_bots, dict[tuple[str, int], Outcome]()
        for table in sorted(self.seen, key=lambda table: table.bots != main):
            for target in self.mending.targets[table]:
                fate, earlier = self._fate(table, target), found.get((target.name, table.players))
                if fate and not (earlier and _GRAVEST.index(earlier.fate) <= _GRAVEST.index(fate)):
                    found[target.name, table.players] = self._outcome(fate, table, target)
            yield from self._moved(table) if table.bots == main else ()
        yield from found.values()

    def _moved(self, table: Table) -> Iterator[Outcome]:
        mending, base, sample = self.mending, self.mending.sample(table), self.seen[table].sample
        if not (base and sample):
            return
        old, new = base.judged, sample.judged
        faults = {
            one.measured
            for one in mending.targets[table]
            if self.verdict(table, one.name) != "within" or mending.before[table, one.name].verdict == "over"
        }
        for metric in _MAY_MOVE:
            if metric in faults or any(side.is_too_cut_short_for(metric) for side in (old, new)):
                continue
            before, after, move = old.estimate(metric), new.estimate(metric), new.minus(old, metric, CONFIRM_RISK)
            if not (before and move) or move.least <= 0 <= move.most:
                continue
            if abs(move.value) > max(tolerance(old, metric), _NOTICEABLE * before.value):
                yield Outcome("moved", "", "", metric, "", *table, before, after)

    def _character(self) -> Iterator[Outcome]:
        mending, players = self.mending, self.mending.lab.request.main_players
        table, match = Table(mending.seating.main_bots, players), Table(MATCH, players)
        base = mending.sample(table)
        sample = self.seen[table].sample if table in self.seen else base
        for metric in CHARACTER if base and sample else ():
            assert base and sample
            if (before := base.judged.estimate(metric)) is not None:
                yield Outcome("moved", "", "", metric, "", *table, before, sample.judged.estimate(metric))
        if mending.skill:
            after = (
                self.seen[match].matches[0].skill if match in self.seen and self.seen[match].matches else mending.skill
            )
            yield Outcome("moved", "", "", "skill", "", "casual", players, mending.skill, after)

    def record(self, name: str, *, confirmed: bool = True) -> Change:
        """Also adds the edition's estimates to the frame."""
        mending, space, point = self.mending, self.mending.space, self.point
        faults, side_effects = list(map(self.fate_of, mending.faults)), list(self._side_effects())
        for table, seen in self.seen.items():
            place = Place(name, table.bots, table.players)
            for match in seen.matches:
                mending.figures.add(match.place(name), "skill", match.skill, match.games)
            if seen.sample and not seen.match:
                place = mending.figures.add_sample(seen.sample.judged, name, only=_MAY_MOVE)
            for one in faults + side_effects:
                if (one.bots, one.players) == table and one.metric and one.metric not in METRICS and not seen.match:
                    mending.figures.add(place, one.metric, one.after, seen.games, one.subject)
        return Change(
            name,
            space.settings(point),
            space.variants(point),
            space.moves(point),
            space.kinds(point),
            int(space.steps[list(point)].sum()),
            int(space.totals(as_rows([point]))[0]),
            faults,
            sorted(side_effects, key=lambda one: (_GRAVEST.index(one.fate), one.id, one.metric, one.players)),
            list(self._character()),
            min((seen.games for seen in self.seen.values()), default=0),
            confirmed,
        )
