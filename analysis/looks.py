"""A game's scorecard, again and again from more games, with how far each figure is from a starting point.

The last look of `quick_looks` has the figures that `report` gives for the bots asked for. `deep_looks` adds the rest of
that report's findings, and then its remedies.
"""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Literal

from fairdeck.analysis.criteria import file_faults
from fairdeck.analysis.criteria.findings import Finding, findings_from, marked, worst_first
from fairdeck.analysis.criteria.judging import verdicts
from fairdeck.analysis.criteria.scorecard import Row, scorecard
from fairdeck.analysis.criteria.survey import SIDE_SHARE, at_every_count, share_of, skill_matches, survey
from fairdeck.analysis.metrics import estimates
from fairdeck.analysis.metrics.definitions import CRITERIA, MATCH_METRICS, criterion
from fairdeck.analysis.metrics.figures import Figures, Place, difference_of
from fairdeck.analysis.metrics.sample import Sample
from fairdeck.analysis.metrics.spread import Spread, spreads
from fairdeck.analysis.playing.lab import Lab
from fairdeck.analysis.playing.matches import Match, Pairing, play_matches
from fairdeck.analysis.playing.played import record
from fairdeck.analysis.playing.request import DEFAULT_GAMES, Request
from fairdeck.analysis.playing.result import Result
from fairdeck.analysis.playing.slips import tried_with_slips
from fairdeck.analysis.playing.yardsticks import skill_place
from fairdeck.analysis.scored import Scored
from fairdeck.analysis.tuning.locks import Locks
from fairdeck.analysis.tuning.mending import Mending
from fairdeck.analysis.tuning.remedies import find_remedies
from fairdeck.sim.bots.roster import AIMLESS, LADDER
from fairdeck.sim.errors import InputError
from fairdeck.sim.limits import MAX_PLAYERS
from fairdeck.sim.loaded.game import LOG, Game
from fairdeck.sim.messages import Message
from fairdeck.sim.play.jobs import Job
from fairdeck.sim.play.runner import Runner
from fairdeck.sim.play.setup import Setup

if TYPE_CHECKING:
    import pandas as pd

Stage = Literal["early", "rough", "settled", "surveyed", "done"]
START = "start"  # in the frame's column `change`
_CHARTED = {"worth", *(f"win_rate_{seat + 1}" for seat in range(MAX_PLAYERS))}
_JUDGED = {*_CHARTED, *(one.metric for one in CRITERIA)}
_FIRST_GAMES, _GROWTH = 300, 6  # the first look takes about as long to play as to judge


@dataclass(frozen=True)
class Look(Scored):
    """Its scorecard is of the bots asked for. Differences from the start are in the frame, by `difference_of`."""

    stage: Stage
    games: int
    lengths: dict[int, Spread]  # by player count
    starts: dict[int, Place]  # the starting point's games, at each count where it plays otherwise
    stalled: dict[Place, int]  # the index of a game that did not end


class Looks:
    def __init__(self, request: Request, start: Game | None, runner: Runner) -> None:
        self.request, self._setups, self._refused = at_every_count(request)
        if start and request.game.file_named(LOG):  # else logging a game would seem to be a change of length
            start = start.with_pace_of(request.game, self.request.main_players)
        self._lab, self._start = Lab(self.request, runner), start
        self._dead = list(file_faults.dead_faces([setup.rules for setup in self._setups]))
        self._start_lab = self._lab.for_edition(start) if start else self._lab

    def quick_looks(self) -> Iterator[Result[Look]]:
        """Those that have fewer games than were asked for have no findings, and the very first has no skill."""
        most = self.request.games_or(DEFAULT_GAMES)
        first = games = max(_FIRST_GAMES // (1 + self._setups[0].search_budget // 200), 10)
        while 2 * games <= most:
            yield self._look(games, "early", with_skill=games > first)
            games *= _GROWTH
        look = self._look(most, "rough")
        if self._awaits_training(look):
            yield look
            look = self._look(most, "settled")
        yield replace(look, facts=replace(look.facts, stage="settled"))

    def deep_looks(self, settled: Result[Look], searching: Runner) -> Iterator[Result[Look]]:
        """`searching` plays the many short games of the search for remedies."""
        figures = Figures()
        found = survey(self._lab, figures, self._setups, self._refused)
        rows = marked(found.judged, found.main_bots)
        card = scorecard(rows[~rows.is_other], found.dead)
        self._add_differences(figures, card, found.tables[found.main_bots], settled.facts.games)
        stalled = _stalled(found.samples)
        facts = replace(settled.facts, findings=found.findings, scorecard=card, played=found.played, stalled=stalled)
        if any(one.is_fault for one in found.findings):
            yield replace(settled, figures=figures, facts=replace(facts, stage="surveyed"))
            lab = Lab(self.request, searching)
            facts = replace(
                facts, remedies=find_remedies(Mending(lab, figures, found, Locks.of(self.request.game, ())))
            )
        yield replace(settled, figures=figures, facts=replace(facts, stage="done"))

    def _awaits_training(self, look: Result[Look]) -> bool:
        """Where a casual bot shows too little skill, only a trained one can settle the question."""
        scores = next(row.scores for row in look.facts.scorecard if row.question == "skill")
        return any(count > 1 and (count not in scores or scores[count].mark != "fine") for count in look.facts.counts)

    def _look(self, games: int, stage: Stage, *, with_skill: bool = True) -> Result[Look]:
        figures, lab = Figures(), self._lab
        jobs = [Job(setup, range(games), detailed=True) for setup in self._setups]
        own = {one.players: one for one in tried_with_slips(lab, lab.play(jobs, Message("lab-playing")))}
        only = _JUDGED if stage == "early" else None
        played = {count: record(figures, sample, cards=True, only=only) for count, sample in own.items()}
        samples = {played[count].place: sample for count, sample in own.items()}
        bots = next(iter(samples)).bots
        matches = self._weigh_skill(figures, samples, games, stage) if with_skill else {}
        judged = verdicts(figures, samples, matches=matches)
        if stage != "settled":  # too little skill is not shown until a trained bot has tried
            judged = judged[(judged.metric != "skill") | (judged.verdict != "over")]
        card = scorecard(marked(judged, bots), self._dead)
        lab.runner.progress.stop_if_cancelled()
        starts = self._add_differences(figures, card, own, games)
        facts = Look(
            [] if stage == "early" else self._findings(samples, judged),
            card,
            {bots: played},
            stage,
            games,
            {count: spreads(sample.judged, starts.get(count)) for count, sample in own.items()},
            {count: Place(START, one.bot_names, count) for count, one in starts.items()},
            _stalled(samples),
        )
        return lab.result("report", figures, facts)

    def _findings(self, samples: Mapping[Place, Sample], judged: "pd.DataFrame") -> list[Finding]:
        """Only the faults, which is quicker."""
        faulty = judged[judged.groupby(["order", "subject"]).verdict.transform(lambda own: own.eq("over").any())]
        measured = findings_from(self.request, samples, faulty) if len(faulty) else []
        return worst_first([*self._refused, *self._dead, *measured])

    def _matches(self, lab: Lab, setups: list[Setup], games: int) -> list[Match]:
        games = share_of(games, SIDE_SHARE)
        pairings = [Pairing(setup.rules, LADDER["casual"], AIMLESS, games) for setup in setups]
        return play_matches(lab, pairings, Message("report-luck"))

    def _weigh_skill(
        self, figures: Figures, samples: Mapping[Place, Sample], games: int, stage: Stage
    ) -> dict[Place, Place]:
        rivals = {place: sample for place, sample in samples.items() if sample.players > 1}
        matches = self._matches(self._lab, [sample.setup for sample in rivals.values()], games)
        for place, match in zip(rivals, matches, strict=True):
            figures.add(skill_place(place), "skill", match.skill, match.games)
        if stage != "settled":
            return {place: skill_place(place) for place in rivals}
        return skill_matches(self._lab, figures, rivals, share_of(games, SIDE_SHARE), [])

    def _start_like(self, sample: Sample) -> Setup | None:
        """With the same bots, slips too. None if it cannot be played so, or if it is the same game."""
        if not self._start:
            return None
        with suppress(InputError):
            start, own = self.request.setup(sample.players, self._start, sample.setup.bots), sample.setup
            if start.needs_lessons:
                self._start.rules(self.request.main_players)  # where its bots would be trained
            if (start.rules, start.rules.file.pace) != (own.rules, own.rules.file.pace):
                return start
        return None

    def _add_differences(
        self, figures: Figures, card: list[Row], own: Mapping[int, Sample], games: int
    ) -> dict[int, Sample]:
        """For each figure on the scorecard. Gives the starting point's games, whose figures it also adds."""
        setups = {count: setup for count, one in own.items() if (setup := self._start_like(one.judged))}
        jobs = [Job(setup, range(own[count].judged.games), detailed=True) for count, setup in setups.items()]
        starts = dict(zip(setups, self._start_lab.play(jobs, Message("lab-playing")), strict=True))
        for start in starts.values():
            figures.add_sample(start, START, cards=True, only=_CHARTED)
        for score in (score for row in card for count, score in row.scores.items() if count in starts):
            metric, count = criterion(score.topic).metric, score.place.players
            now, start, move = own[count].judged, starts[count], None
            if metric in MATCH_METRICS and score.place == skill_place(score.place):
                ends = (self._matches(self._lab, [side.setup], games)[0].skill for side in (now, start))
                move = _between(*ends)
            elif score.subject and not score.is_proved and score.subject in start.setup.rules.cards_in_deck:
                move = _between(now.card(score.subject, metric), start.card(score.subject, metric))
            elif not score.subject and not start.is_too_cut_short_for(metric):
                move = now.minus(start, metric)
            figures.add(score.place, difference_of(metric), move, now.games, score.subject)
        return starts


def _between(now: estimates.Estimate | None, start: estimates.Estimate | None) -> estimates.Estimate | None:
    """As if the two shared no luck, which errs wide. A figure with an open end gives none."""
    is_plain = type(now) is type(start) is estimates.Estimate
    return estimates.difference(now, start) if now and start and is_plain else None


def _stalled(samples: Mapping[Place, Sample]) -> dict[Place, int]:
    judged = {place._replace(bots=one.judged.bot_names): one.judged for place, one in samples.items()}
    return {place: one.tally.unfinished[0] for place, one in judged.items() if one.tally.unfinished}
