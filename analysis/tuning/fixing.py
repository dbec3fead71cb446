"""The smallest editions whose report has no fault."""

from collections.abc import Collection
from dataclasses import replace

from fairdeck.analysis.tuning.changes import FixFacts, Lift
from fairdeck.analysis.tuning.confirmation import Confirmation
from fairdeck.analysis.tuning.mending import Mending
from fairdeck.analysis.tuning.scout import fresh
from fairdeck.analysis.tuning.search import Search
from fairdeck.analysis.tuning.space import Point, as_rows
from fairdeck.analysis.tuning.standings import THING, Goal, Role
from fairdeck.analysis.tuning.tables import Table
from fairdeck.analysis.tuning.targets import DEALS, ENDINGS, Target
from fairdeck.sim.messages import Message

_PROPOSALS, _MOST_THINGS = 3, 8
_FAILURES = {False: 5, True: 2}  # of confirmations, by whether there is a proposal yet
_FOR_EACH_TURN, _FOR_EACH_GAME, _MOST_FOR_GAMES = 5.0, 20_000, 200_000_000
_AFTER_A_FAILURE, _FOR_LIFTING = 0.1, 0.3  # further shares of it
_FIRST_SHARE = 0.1  # of the report's games, for a confirmation's first look
_HURRIED_GAMES = 2_500
TOTAL = "total"


class Fixing:
    """Filled in step by step, so that Ctrl-C keeps what there is."""

    def __init__(self, mending: Mending, accepted: Collection[str], total: int) -> None:
        self.mending, self.lab, self.total = mending, mending.lab, total
        self.accepted = {
            one.name
            for own in mending.targets.values()
            for one in own
            if {one.name, one.criteria[0].name} & set(accepted)
        }
        self.faults = [fault for fault in mending.faults if fault not in self.accepted]
        space = mending.space.within(mending.locks.allows, {TOTAL: total})
        most_things = _MOST_THINGS + len(space.start)
        goal = Goal(space, mending.first_look, mending.most_games, self._role, THING, most_things, _PROPOSALS, True)
        self.search = Search(mending.scout, goal)
        self.work = mending.allowance(_FOR_EACH_TURN, _FOR_EACH_GAME, _MOST_FOR_GAMES)
        self.confirmations: list[Confirmation] = []
        self.passed: list[Confirmation] = []
        self.nearest: Confirmation | None = None
        self.lifts: list[Lift] = []
        self.interrupted = False

    @property
    def is_sound(self) -> bool:
        return not self.faults and self.search.space.allows(())

    def _role(self, target: Target, table: Table) -> Role:
        return "needed" if self._is_needed(target, table) else "ignored"

    def _is_needed(self, target: Target, table: Table) -> bool:
        """Whatever an accepted fault leaves without a figure is not asked either."""
        before = self.mending.before
        if target is DEALS:
            return before[table, target.name].verdict == "within" or target.name not in self.accepted
        main = Table(self.mending.seating.main_bots, table.players)
        causes = [name for name in (ENDINGS, DEALS.name) if before[main, name].verdict == "over"]
        is_blank = before[table, target.name] == (None, "unsure") and set(causes) <= self.accepted
        return target.name not in self.accepted and not is_blank

    def _passes(self, point: Point, *, to_the_end: bool = False) -> bool:
        """As a report on the edition would judge it, so `skilled` learns its rules. That takes long, and comes last."""
        mending = self.mending
        lab = fresh(self.lab, f"confirm {len(self.confirmations)}").for_edition(mending.space.edition(point))
        self.confirmations.append(confirmation := Confirmation(mending, point, lab))
        trained = [name for name, bots in mending.seating.bots.items() if any(bot.trained for bot in bots)]
        title = Message("search-confirming", number=min(len(self.passed) + 1, _PROPOSALS))

        def most(target: Target, table: Table) -> int:
            return 2 * mending.most_games if self._is_needed(target, table) else 0

        def fails(target: Target, table: Table) -> bool:
            return self._is_needed(target, table) and not to_the_end

        stages = [[table for table in mending.targets if (table.bots in trained) == late] for late in (False, True)]
        return all(
            confirmation.play(tables, int(_FIRST_SHARE * mending.most_games), most, fails, title) for tables in stages
        )

    def _search(self, search: Search, share: float, title: str) -> None:
        with self.lab.runner.progress.task(Message(title), share * self.work) as advance:
            search.run(share * self.work, advance=advance)

    def _confirm(self) -> None:
        while (
            len(self.passed) < _PROPOSALS and len(self.confirmations) - len(self.passed) < _FAILURES[bool(self.passed)]
        ):
            taken = [confirmation.point for confirmation in self.passed]
            answers = [one.point for one in self.search.answers() if one.point not in taken]
            if not answers:
                return
            if self._passes(answers[0]):
                self.passed.append(self.confirmations[-1])
            else:
                self.search.refuse(answers[0])
                self._search(self.search, _AFTER_A_FAILURE, "search-smallest")

    def _lift_locks(self) -> None:
        mending, whole = self.mending, self.mending.space
        search = Search(mending.scout, replace(self.search.goal, space=whole, by_kind=False, answers=_PROPOSALS))
        self._search(search, max(1 - mending.scout.work / self.work, _FOR_LIFTING), "search-lifting")
        for point in (one.point for one in search.answers()):
            made = [
                (lever, lever.choices[whole.of_lever[n].index(whole.made(point, n))])
                for n, lever in enumerate(whole.levers)
            ]
            locks = [lock for lever, choice in made for lock in mending.locks.barring(lever, choice)]
            total = int(whole.totals(as_rows([point]))[0])
            named = [*dict.fromkeys(locks), *[TOTAL] * (total != self.total)]
            if named and named not in [one.locks for one in self.lifts]:
                self.lifts.append(Lift(named, whole.moves(point), total))
        self.lifts.sort(key=lambda one: len(one.locks))

    def run(self) -> None:
        try:
            self._search(self.search, 1, "search-smallest")
            self._confirm()
            if not self.passed:
                if point := self.search.nearest():
                    self._passes(point, to_the_end=True)
                    confirmation = self.confirmations[-1]
                    is_clear = confirmation.is_within(self._is_needed)
                    self.passed, self.nearest = ([confirmation], None) if is_clear else ([], confirmation)
                if not self.passed:
                    self._lift_locks()
        except KeyboardInterrupt:
            self.interrupted = True
            point = None if self.passed or self.nearest else self.search.nearest()
            if point:
                self.lab.runner.progress.notice(Message("tune-stopping"))
                self.nearest = Confirmation(self.mending, point, fresh(self.lab, "hurried"))
                with self.lab.runner.without_store():
                    self.nearest.play(
                        list(self.mending.targets),
                        min(_HURRIED_GAMES, self.mending.survey.games),
                        lambda target, table: 0,
                    )

    def record(self) -> FixFacts:
        mending, candidates = self.mending, self.search.candidates
        passed = {confirmation.point: confirmation for confirmation in self.passed}
        by_size = sorted((candidates[point] for point in passed), key=lambda one: one.size)
        ranked = [passed[one.point] for one in self.search.distinct(by_size, _PROPOSALS)]
        shown = ranked or ([self.nearest] if self.nearest else [])
        is_confirmed = bool(self.passed) or (self.nearest in self.confirmations)
        still_open = {
            name: None
            for (table, name), one in mending.before.items()
            if one.verdict == "unsure" and table.bots in (mending.seating.main_bots, "") and one.estimate
        }
        return FixFacts(
            mending.counts,
            list(map(mending.as_it_is, self.faults)),
            [mending.as_it_is(fault) for fault in mending.faults if fault in self.accepted],
            [mending.as_it_is(name, "unsure") for name in still_open if name not in mending.faults],
            mending.space.present_total,
            self.total,
            mending.locks.written,
            self.is_sound or bool(self.passed),
            [one.record(f"proposal {number}", confirmed=is_confirmed) for number, one in enumerate(shown, 1)],
            self.lifts,
            self.interrupted,
            max(len(mending.scout.tried) - 1, 0),
            mending.scout.games + sum(confirmation.runner.games_played for confirmation in self.confirmations),
            sorted(self.accepted - set(mending.faults)),
        )
