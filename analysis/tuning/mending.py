"""A game's faults as the targets of a search. A report's remedies and `fix` both work from this."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from fairdeck.analysis.criteria.findings import finding_id
from fairdeck.analysis.criteria.survey import SIDE_SHARE, Survey
from fairdeck.analysis.metrics.definitions import criterion
from fairdeck.analysis.metrics.estimates import RISK, Estimate, OrMore
from fairdeck.analysis.metrics.figures import Figures, Place
from fairdeck.analysis.metrics.sample import Sample
from fairdeck.analysis.playing.lab import Lab
from fairdeck.analysis.playing.request import DEFAULT_GAMES
from fairdeck.analysis.playing.yardsticks import skill_place
from fairdeck.analysis.tuning.changes import Fate, Outcome
from fairdeck.analysis.tuning.levers import levers
from fairdeck.analysis.tuning.locks import Locks
from fairdeck.analysis.tuning.scout import Character, Scout
from fairdeck.analysis.tuning.space import Space
from fairdeck.analysis.tuning.tables import MATCH, SETTING_UP, Seating, Seen, Table
from fairdeck.analysis.tuning.targets import DEALS, Reading, Target
from fairdeck.sim.bots.roster import LADDER
from fairdeck.sim.play.tally import Count

_FEWEST_GAMES, _FEWEST_TO_SETTLE = 300, 20_000
_FEW_COUNTS = 2  # a fault at no more player counts than this may be mended at each alone

Demand = tuple[Table, str]  # with a target's name


def outcome(fate: Fate, target: Target, table: Table, before: Estimate | None, after: Estimate | None) -> Outcome:
    one = target.criteria[0]
    if target is DEALS:
        return Outcome(fate, target.name, one.topic, "", "", table.bots, table.players, None, None)
    about = (target.name, one.topic, one.metric, target.subject, table.bots or "casual", table.players)
    return Outcome(fate, *about, before, after, one.default)


def turns_a_game(sample: Sample) -> float:
    return max(sample.tally.total(Count.ALL_TURNS) / sample.games, 1)


class Mending:
    def __init__(self, lab: Lab, figures: Figures, survey: Survey, locks: Locks) -> None:
        self.lab, self.figures, self.survey, self.locks = lab, figures, survey, locks
        self.most_games = max(survey.games, _FEWEST_TO_SETTLE)  # at one table, to settle one edition
        self.before: dict[Demand, Reading] = {}
        self.targets: dict[Table, list[Target]] = {}
        for table, target, reading in self._demands():
            self.targets.setdefault(table, []).append(target)
            self.before[table, target.name] = reading
        self.faults = [one.id for one in survey.findings if one.is_fault]
        self.counts = sorted({table.players for table in self.targets})
        request, own = lab.request, survey.tables[survey.main_bots]
        bots = {name: request.table if name == survey.main_bots else (LADDER[name],) for name in survey.tables}
        self.seating = Seating(bots, True, True, survey.originals)
        self.space = Space(request.game, levers(request.game, self.counts, self._single_counts(), locks))
        slipping = frozenset(table for table in self.targets if (one := self.sample(table)) and one.slipping)
        main = own[request.main_players]
        self.skill = figures.get(skill_place(Place("", main.bot_names, main.players)), "skill")
        self.scout = Scout(
            lab, self.space, replace(self.seating, slipping=slipping), self.targets, Character(main, self.skill)
        )
        # A first look plays for as long as it takes to set up.
        turns = {count: turns_a_game(own.get(count, main)) for count in self.counts}
        self.first_look = {table: max(int(SETTING_UP / turns[table.players]), _FEWEST_GAMES) for table in self.targets}
        self.turns_played = survey.games * sum(turns.values())  # by the main bots in the survey

    def _demands(self) -> Iterator[tuple[Table, Target, Reading]]:
        survey = self.survey
        for count in survey.tables[survey.main_bots]:
            yield Table(survey.main_bots, count), DEALS, Reading(None, "within")
        dead = {(one.id, count) for one in survey.dead for count in one.players}
        rows: Iterable[Any] = survey.judged.itertuples()
        largest = []
        for row in rows:
            name, count = finding_id(row.topic, row.subject), int(row.players)
            estimate = self.figures.get(Place(row.change, row.measured_by, count), row.metric, row.subject)
            reading = Reading(Estimate(0, 0, 0), "over") if (name, count) in dead else Reading(estimate, row.verdict)
            target = Target(name, (replace(criterion(row.topic), default=row.limit),), row.subject, as_report=True)
            table = Table(MATCH if row.metric == "skill" else row.bots, count)
            if table.bots not in (survey.main_bots, MATCH):
                target = replace(target, side_games=int(SIDE_SHARE * max(survey.games, DEFAULT_GAMES)))
            yield table, replace(target, tolerated=self._tolerated(target, reading, row.games)), reading
            largest += [(table, target)] * (count == max(survey.tables[survey.main_bots]))
        for count, original in survey.originals.items():
            table, one, sample = (
                Table(survey.main_bots, count),
                criterion("lost bite"),
                survey.tables[survey.main_bots][count],
            )
            target = Target(finding_id(one.topic), (replace(one, default=sample.limit(one)),), as_report=True)
            is_own = sample.setup.rules == original.setup.rules
            reading = (
                Reading(Estimate(1, 1, 1), "within")
                if is_own
                else target.read(Seen(sample, sample.games, original=original), RISK)
            )
            yield table, replace(target, tolerated=self._tolerated(target, reading, original.games)), reading
        # A count that cannot be dealt now is held to what the largest one that can is.
        for count in (count for one in survey.refused for count in one.players):
            yield Table(survey.main_bots, count), DEALS, Reading(None, "over")
            yield from ((Table(table.bots, count), target, Reading(None, "unsure")) for table, target in largest)

    def _tolerated(self, target: Target, reading: Reading, games: int) -> float | None:
        """How far past the limit the game may already be, if it lies too near it for more games to tell."""
        estimate, one = reading.estimate, target.criteria[0]
        if reading.verdict != "unsure" or estimate is None or isinstance(estimate, OrMore):
            return None
        margin = 2 * estimate.margin * math.sqrt(min(games / self.most_games, 1))
        return one.sign * one.worse_upward(estimate)[1] if one.sign * (one.default - estimate.value) < margin else None

    def _single_counts(self) -> list[int]:
        at = [{table.players for table in self.tables_with(fault)} for fault in self.faults]
        return sorted({count for own in at if len(own) <= _FEW_COUNTS and len(own) < len(self.counts) for count in own})

    def tables_with(self, fault: str, verdict: str = "over") -> list[Table]:
        return [table for (table, name), one in self.before.items() if name == fault and one.verdict == verdict]

    def target(self, table: Table, name: str) -> Target:
        return next(one for one in self.targets[table] if one.name == name)

    def sample(self, table: Table) -> Sample | None:
        return self.survey.tables.get(table.bots, {}).get(table.players)

    def worst(self, name: str, verdict: str = "over") -> Table:
        """Where a report would quote it: with the main bots, if they meet it."""

        def how_bad(table: Table) -> tuple[bool, float]:
            estimate, sign = self.before[table, name].estimate, self.target(table, name).criteria[0].sign
            return table.bots in (self.survey.main_bots, MATCH), sign * estimate.value if estimate else -math.inf

        return max(self.tables_with(name, verdict), key=how_bad)

    def as_it_is(self, name: str, verdict: str = "over") -> Outcome:
        table = self.worst(name, verdict)
        fate: Fate = "stays" if verdict == "over" else "open"
        return outcome(fate, self.target(table, name), table, self.before[table, name].estimate, None)
