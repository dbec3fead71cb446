"""Write the balance report, for every player count."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial

from fairdeck.analysis.criteria.agreement import disagreements
from fairdeck.analysis.criteria.findings import Finding, marked
from fairdeck.analysis.criteria.lead import LeadTurners, lead_turners
from fairdeck.analysis.criteria.readings import Games, Reading, readings
from fairdeck.analysis.criteria.scorecard import scorecard
from fairdeck.analysis.criteria.survey import GLANCE_SHARE, SIDE_SHARE, at_every_count, share_of, survey
from fairdeck.analysis.criteria.tipping import Tipping, tippings
from fairdeck.analysis.metrics.figures import Figures, Place
from fairdeck.analysis.metrics.sample import Sample
from fairdeck.analysis.options import Keeping, SeveralCounts, option
from fairdeck.analysis.playing import effects
from fairdeck.analysis.playing.habits import Habit, habits
from fairdeck.analysis.playing.lab import Lab, Plan, first_guess
from fairdeck.analysis.playing.playtests.checking import Question
from fairdeck.analysis.playing.repeat import replay_command
from fairdeck.analysis.playing.request import DEFAULT_GAMES, Request
from fairdeck.analysis.playing.result import Result
from fairdeck.analysis.playing.stalls import Stalled, study_stalls
from fairdeck.analysis.playing.stopping import first_games
from fairdeck.analysis.playing.yardsticks import play_yardsticks
from fairdeck.analysis.registry import Study
from fairdeck.analysis.scored import Scored
from fairdeck.analysis.tuning.locks import Locks
from fairdeck.analysis.tuning.mending import Mending
from fairdeck.analysis.tuning.remedies import find_remedies
from fairdeck.sim.messages import Message
from fairdeck.sim.play.course import Course, course, typical_games
from fairdeck.sim.play.setup import Setup

_READING_SHARE = 0.025  # of the main games, for a first look at each reading


@dataclass(frozen=True, kw_only=True)
class ReportOptions(SeveralCounts, Keeping):
    no_remedies: bool = option("Findings only, with no search for what to change.", kind="flag")


@dataclass(frozen=True)
class ReportFacts(Scored):
    readings: list[Reading]
    tippings: list[Tipping]
    stalled: dict[int, Stalled]
    removals: dict[str, effects.EffectRecord]  # by card
    lead_turners: LeadTurners
    habits: list[Habit]
    courses: list[tuple[Course, str]]  # typical games, each with the command that replays it
    disagreements: tuple[Question, ...] = ()  # between the real games and the bots


def _removals(lab: Lab, figures: Figures, base: Setup, games: int) -> dict[str, effects.EffectRecord]:
    request = lab.request

    def without(card: str) -> Setup:
        return request.setup(base.rules.players, request.game.changed(settings={f"deck.{card}": 0}))

    changes = [effects.attempt(f"deck.{card}=0", partial(without, card)) for card in base.rules.cards_in_deck]
    found = effects.settle_changes(lab, base, changes, Message("report-removals"), games)
    return dict(zip(base.rules.cards_in_deck, effects.record_effects(figures, found), strict=True))


def _stalled(request: Request, sample: Sample) -> Stalled:
    return study_stalls(sample.setup, sample.tally.unfinished).record(partial(replay_command, request, sample))


def _explained(
    request: Request, finding: Finding, samples: Mapping[Place, Sample], stalled: dict[int, Stalled]
) -> Finding:
    """A finding on unfinished games also says why they stall."""
    if finding.topic != "unfinished_rate" or finding.severity == "fine" or not finding.evidence:
        return finding
    shown = samples[finding.evidence.table].judged
    is_studied = finding.evidence.place.bots == next(iter(samples)).bots
    why = stalled[shown.players] if is_studied else _stalled(request, shown)
    return replace(finding, stalled=why, example=why.example) if why.studied else finding


def _play(
    lab: Lab, setups: list[Setup], refused: list[Finding], options: ReportOptions, locks: Locks
) -> Result[ReportFacts]:
    request, figures, count = lab.request, Figures(), lab.request.main_players
    found = survey(lab, figures, setups, refused)
    tables, played, games, judged, main_bots = found.tables, found.played, found.games, found.judged, found.main_bots
    side, glance = (share_of(first_games(request, games), share) for share in (SIDE_SHARE, GLANCE_SHARE))
    own = tables[main_bots]
    main, paces = own[count], list(lab.clock.paces)
    stalled = dict(zip(own, lab.runner.map(partial(_stalled, request), own.values()), strict=True))
    facts = ReportFacts(
        [_explained(request, finding, found.samples, stalled) for finding in found.findings],
        scorecard(marked(judged, main_bots), found.dead),
        played,
        readings(lab, figures, own, Games(share_of(games, _READING_SHARE), share_of(games, SIDE_SHARE), games)),
        tippings(judged[judged.bots == main_bots], own),
        stalled,
        _removals(lab, figures, main.setup, games),
        lead_turners(figures, played[main_bots][count].place),
        habits(tables["skilled"][count], tables["casual"][count]) if count > 1 else [],
        [(course(main.setup, n), replay_command(request, main, n)) for n in typical_games(main.setup, main.games)],
        tuple(disagreements(lab)),
        yardsticks=play_yardsticks(lab, figures, own, {n: side if n == count else glance for n in own}),
    )
    if not options.no_remedies:
        has_faults = any(one.is_fault for one in facts.findings)
        facts = replace(facts, remedies=find_remedies(Mending(lab, figures, found, locks)) if has_faults else {})
    result = lab.result("report", figures, facts, keep=options.keep or None, no_remedies=options.no_remedies)
    return replace(result, making=replace(result.making, paces=paces))  # no verdict rests on a reading's own pace


def plan(asked: Request, options: ReportOptions) -> Plan[ReportFacts]:
    request, setups, refused = at_every_count(asked)
    locks = Locks.of(request.game, options.keep)
    example = request.setup(request.main_players)
    games, file = first_guess(request, request.main_players, DEFAULT_GAMES), example.rules.file
    open_points = sum(bool(variant.reading) for variant in file.variants.values())
    count = (3 + open_points) * len(setups) + len(file.cards)
    work = games * ((5 + open_points // 10) * len(setups) + len(file.cards))  # watched games are slower
    work *= 1 if options.no_remedies else 2
    return Plan(request, example, count, work, lambda lab: _play(lab, setups, refused, options, locks), trains=True)


STUDY = Study(ReportOptions, plan, ReportFacts)
