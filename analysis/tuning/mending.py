"""A game's faults as the targets of a search. A report's remedies and `fix` both work from this."""

import math
from dataclasses import replace

from fairdeck.analysis.criteria.survey import Survey
from fairdeck.analysis.metrics.estimates import Estimate
from fairdeck.analysis.metrics.figures import Figures, Place
from fairdeck.analysis.metrics.sample import Sample
from fairdeck.analysis.playing.lab import Lab
from fairdeck.analysis.playing.yardsticks import skill_place
from fairdeck.analysis.tuning.changes import Fate, Outcome
from fairdeck.analysis.tuning.demands import demands
from fairdeck.analysis.tuning.levers import levers
from fairdeck.analysis.tuning.locks import Locks
from fairdeck.analysis.tuning.scout import Character, Scout
from fairdeck.analysis.tuning.space import Space
from fairdeck.analysis.tuning.tables import MATCH, SETTING_UP, Seating, Table
from fairdeck.analysis.tuning.targets import DEALS, Judged, Target
from fairdeck.sim.bots.roster import LADDER
from fairdeck.sim.play.tally import Count

_FEWEST_GAMES, _FEWEST_TO_SETTLE, _TIMES_AS_MANY = 300, 20_000, 20
_FEW_COUNTS = 2  # a fault at no more player counts than this may be mended at each alone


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
        is_slow = any(bot.traits.budget for bot in lab.request.table)
        # At one table, to settle one edition. Few games could show next to nothing to be within its limit.
        self.most_games = max(survey.games, 0 if is_slow else min(_TIMES_AS_MANY * survey.games, _FEWEST_TO_SETTLE))
        self.before: dict[tuple[Table, str], Judged] = {}  # by the target's name
        self.targets: dict[Table, list[Target]] = {}
        for table, target, reading, _ in demands(survey, figures, self.most_games):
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
        self._turns_played = survey.games * sum(turns.values())  # by the main bots in the survey

    def allowance(self, for_each_turn: float, for_each_game: int, most_for_games: int) -> float:
        """Of work, in turns: so many for each that the main bots played, and so many for each game asked for."""
        return for_each_turn * self._turns_played + min(for_each_game * self.survey.games, most_for_games)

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
