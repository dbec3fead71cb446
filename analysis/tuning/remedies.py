"""For each of a report's faults, a few small changes that clear it."""

from dataclasses import replace

from fairdeck.analysis.criteria.survey import SIDE_SHARE
from fairdeck.analysis.metrics.definitions import criterion
from fairdeck.analysis.tuning.changes import Change, Remedies
from fairdeck.analysis.tuning.confirmation import HARMFUL, Confirmation
from fairdeck.analysis.tuning.mending import Mending
from fairdeck.analysis.tuning.scout import fresh
from fairdeck.analysis.tuning.search import Search
from fairdeck.analysis.tuning.space import Point, as_rows
from fairdeck.analysis.tuning.standings import THING, Goal, Role
from fairdeck.analysis.tuning.tables import Table
from fairdeck.analysis.tuning.targets import DEALS, Target
from fairdeck.sim.messages import Message

_REMEDIES, _MOST_THINGS, _MOST_CONFIRMATIONS = 3, 2, 5  # for each fault
_TRIES_FOR_A_FIRST = 2  # that brings no fault, even when the work is spent
_FOR_EACH_TURN, _FOR_EACH_GAME, _MOST_FOR_GAMES = 1.0, 10_000, 100_000_000
_PROBING, _SEARCHING = 0.45, 0.7  # the shares of it that are spent by the end of each step
_FIRST_SHARE = 0.025  # of the report's games, for a confirmation's first look


def _harm(change: Change) -> tuple[int, int]:
    """How many problems it brings or worsens, and how many faults."""
    topics = {(one.id, one.topic) for one in change.side_effects if one.fate in HARMFUL}
    return sum(name == DEALS.name or criterion(topic).severity == "problem" for name, topic in topics), len(topics)


class _RemedySearch:
    def __init__(self, mending: Mending) -> None:
        self.mending, self.lab = mending, fresh(mending.lab, "remedies")
        self.confirmations: dict[Point, Confirmation] = {}
        self.confirming_work = 0
        space = mending.space.within(lambda lever, choice: not choice.move or mending.locks.allows(lever, choice), {})
        self.goal = Goal(space, mending.first_look, mending.most_games // 4, thing=THING, most_things=_MOST_THINGS)

    @property
    def work(self) -> int:
        return self.mending.scout.work + self.confirming_work

    def _is_needed(self, faults: list[str], target: Target, table: Table) -> bool:
        """A figure that the report could not give is not asked of a remedy, unless the fault is that it cannot."""
        before = self.mending.before[table, target.name]
        if target is DEALS:
            return target.name in faults or before.verdict == "within"
        return target.name in faults and (before.verdict != "unsure" or target.tolerated is not None)

    def search(self, faults: list[str]) -> Search:
        def role(target: Target, table: Table) -> Role:
            if self._is_needed(faults, target, table):
                return "needed"
            is_fine = self.mending.before[table, target.name].verdict == "within"
            return "watched" if is_fine and table.bots and target.name not in faults else "ignored"

        return Search(self.mending.scout, replace(self.goal, role=role, answers=_REMEDIES))

    def clears(self, point: Point, fault: str) -> bool:
        """On fresh deals, at every table that the edition alters."""
        mending = self.mending
        if point not in self.confirmations:
            self.confirmations[point] = Confirmation(mending, point, self.lab)
        confirmation = self.confirmations[point]
        tables = [table for table in mending.targets if mending.space.at(point, table.players)]
        side, before = int(SIDE_SHARE * mending.most_games), confirmation.runner.work

        def most(target: Target, table: Table) -> int:
            was_open = mending.before[table, target.name].verdict == "unsure"
            return mending.most_games if target.name == fault else 0 if was_open else side

        with self.lab.runner.without_store():
            confirmation.play(tables, int(_FIRST_SHARE * mending.most_games), most)
        self.confirming_work += confirmation.runner.work - before
        return confirmation.fate_of(fault).fate == "cleared"


def find_remedies(mending: Mending) -> dict[str, Remedies]:
    """By the finding's id. The work is counted in turns, not seconds, so it repeats exactly."""
    finder, faults = _RemedySearch(mending), mending.faults
    work = mending.allowance(_FOR_EACH_TURN, _FOR_EACH_GAME, _MOST_FOR_GAMES)
    found: dict[str, list[Point]] = {fault: [] for fault in faults}
    with mending.lab.runner.progress.task(Message("search-remedies"), work) as advance:
        finder.search(faults).probe(_PROBING * work, advance)
        searches = {fault: finder.search([fault]) for fault in faults}
        for left, search in zip(range(len(faults), 0, -1), searches.values(), strict=True):
            search.run((_SEARCHING * work - finder.work) / left, advance=advance)
        for search in searches.values():
            search.learn_from_others()
        mending.scout.make_room()
        # Each fault gets its best remedy before any gets a second.
        for turn in range(_MOST_CONFIRMATIONS):
            for fault, search in searches.items():
                answers = [one.point for one in search.answers() if one.point not in found[fault]]
                is_wanting = all(finder.confirmations[point].does_harm for point in found[fault])
                may_spend = finder.work < work or (turn < _TRIES_FOR_A_FIRST and is_wanting)
                if answers and len(found[fault]) < _REMEDIES and (may_spend or answers[0] in finder.confirmations):
                    spent = finder.work
                    if finder.clears(answers[0], fault):
                        found[fault].append(answers[0])
                    else:
                        search.refuse(answers[0])
                    advance(max(min(finder.work, work) - spent, 0))
        nearest = {fault: search.nearest() for fault, search in searches.items() if not found[fault]}
        for fault, point in nearest.items():
            if point and finder.clears(point, fault):
                found[fault].append(point)
            elif point and not finder.confirmations[point].eases(fault):
                nearest[fault] = None
    # A change that was played for one fault may have cleared another.
    for fault, own in found.items():
        for point, confirmation in finder.confirmations.items():
            is_new = not any(searches[fault].alike(as_rows([point]), other)[0] for other in own)
            own += [point] * (is_new and len(own) < _REMEDIES and confirmation.fate_of(fault).fate == "cleared")
    nearest = {fault: point for fault, point in nearest.items() if not found[fault]}
    shown = dict.fromkeys([*(point for own in found.values() for point in own), *filter(None, nearest.values())])
    changes = {point: finder.confirmations[point].record(f"remedy {number}") for number, point in enumerate(shown, 1)}
    return {
        fault: Remedies(
            sorted((changes[point] for point in found[fault]), key=lambda one: (_harm(one), len(one.moves))),
            changes.get(nearest.get(fault) or ()),
            len(search.candidates) - 1,
        )
        for fault, search in searches.items()
    }
