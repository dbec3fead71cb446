"""Write the balance report, for every player count."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial

from fairdeck.analysis.criteria import file_faults
from fairdeck.analysis.criteria.findings import Finding, findings_from, marked, worst_first
from fairdeck.analysis.criteria.judging import verdicts
from fairdeck.analysis.criteria.lead import LeadTurners, lead_turners
from fairdeck.analysis.criteria.lost_bite import bite_findings, play_originals
from fairdeck.analysis.criteria.open_questions import settled
from fairdeck.analysis.criteria.readings import Reading, readings
from fairdeck.analysis.criteria.scorecard import Row, scorecard
from fairdeck.analysis.criteria.tipping import Tipping, tippings
from fairdeck.analysis.metrics.definitions import criterion
from fairdeck.analysis.metrics.figures import Figures, Place
from fairdeck.analysis.metrics.sample import Sample
from fairdeck.analysis.options import SeveralCounts
from fairdeck.analysis.playing import effects
from fairdeck.analysis.playing.habits import Habit, habits
from fairdeck.analysis.playing.lab import Lab, Plan, first_guess
from fairdeck.analysis.playing.matches import Pairing, play_matches
from fairdeck.analysis.playing.played import Played, record
from fairdeck.analysis.playing.repeat import replay_command
from fairdeck.analysis.playing.request import DEFAULT_GAMES, Request
from fairdeck.analysis.playing.result import Result
from fairdeck.analysis.playing.slips import tried_with_slips
from fairdeck.analysis.playing.stalls import Stalled, study_stalls
from fairdeck.analysis.playing.yardsticks import Yardstick, play_yardsticks, skill_place, weigh_luck
from fairdeck.analysis.registry import Study
from fairdeck.sim.bots.roster import AIMLESS, LADDER
from fairdeck.sim.messages import Message
from fairdeck.sim.play.course import Course, course, typical_games
from fairdeck.sim.play.jobs import Job
from fairdeck.sim.play.setup import Setup

SECOND_OPINIONS = ("child", "casual", "skilled")
_SIDE_SHARE = 0.25  # of the main games, for other bots, and for the familiar games at the main player count
_GLANCE_SHARE = 0.1  # for the familiar games at other counts
_READING_SHARE = 0.025  # for a first look at each reading
_FEWEST_AT_THE_SIDE = 1000

Tables = dict[str, dict[int, Sample]]  # by bots, the main ones first, and then by player count


@dataclass(frozen=True)
class ReportFacts:
    findings: list[Finding]
    scorecard: list[Row]
    played: dict[str, dict[int, Played]]  # by bots, the main ones first, and then by player count
    readings: list[Reading]
    tippings: list[Tipping]
    stalled: dict[int, Stalled]
    removals: dict[str, effects.EffectRecord]  # by card
    lead_turners: LeadTurners
    habits: list[Habit]
    courses: list[tuple[Course, str]]  # typical games, each with the command that replays it
    yardsticks: list[Yardstick]

    @property
    def main_bots(self) -> str:
        return next(iter(self.played))

    @property
    def counts(self) -> dict[int, Played]:
        return self.played[self.main_bots]


def _share_of(games: int, share: float) -> int:
    return max(int(games * share), min(games, _FEWEST_AT_THE_SIDE))


def _every_table(lab: Lab, setups: list[Setup]) -> tuple[Tables, int]:
    """Also gives the games that were asked for, before any playing on."""
    played = list(lab.measure(setups, len(setups), DEFAULT_GAMES, Message("lab-playing"), detailed=True))
    games = next(sample.games for sample in played if sample.players == lab.request.main_players)
    tables = {played[0].bot_names: tried_with_slips(lab, settled(lab, played))}
    for name in [name for name in SECOND_OPINIONS if name not in tables]:
        others = [replace(setup, bots=(LADDER[name],) * len(setup.bots)) for setup in setups]
        jobs = [Job(setup, range(_share_of(games, _SIDE_SHARE)), detailed=True) for setup in others]
        title = Message("report-playing", bots=Message("figure-bots", name=name))
        tables[name] = tried_with_slips(lab, lab.play(jobs, title))
    return {bots: {sample.players: sample for sample in samples} for bots, samples in tables.items()}, games


def _weigh_skill(lab: Lab, figures: Figures, samples: Mapping[Place, Sample], games: int) -> dict[Place, Place]:
    """For each table, the match that its skill is judged by: a casual bot's, or a skilled one's where that fails."""
    tables = {place: sample.setup.rules for place, sample in samples.items() if sample.players > 1}
    weigh_luck(lab, figures, tables, games)
    matches, one = {place: skill_place(place) for place in tables}, criterion("skill")
    verdict = {
        place: one.judge(figures.get(match, "skill"), samples[place].limit(one)) for place, match in matches.items()
    }
    doubtful = [place for place in tables if verdict[place] != "within"]
    main = [place for place in tables if place.players == lab.request.main_players]
    rungs = dict.fromkeys([*((place, "skilled") for place in doubtful + main), *((place, "child") for place in main)])
    pairings = [Pairing(tables[place], LADDER[bot], AIMLESS, games) for place, bot in rungs]
    for (place, bot), match in zip(rungs, play_matches(lab, pairings, Message("report-skill")), strict=True):
        figures.add(skill_place(place, bot), "skill", match.skill, match.games)
    for place in doubtful:
        both = [skill_place(place, bot) for bot in ("casual", "skilled")]
        matches[place] = max(both, key=lambda match: figures.get(match, "skill") or (-1,))
    return matches


def _removals(lab: Lab, figures: Figures, base: Setup, games: int) -> dict[str, effects.EffectRecord]:
    request = replace(lab.request, games=games, precision=None)

    def without(card: str) -> Setup:
        return request.setup(base.rules.players, request.game.changed(settings={f"deck.{card}": 0}))

    changes = [effects.attempt(f"deck.{card}=0", partial(without, card)) for card in base.rules.cards_in_deck]
    _, found = effects.measure_changes(lab.asking(request), base, changes, Message("report-removals"))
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


def _play(lab: Lab, setups: list[Setup], refused: list[Finding]) -> Result[ReportFacts]:
    request, figures, count = lab.request, Figures(), lab.request.main_players
    tables, games = _every_table(lab, setups)
    side, glance = _share_of(games, _SIDE_SHARE), _share_of(games, _GLANCE_SHARE)
    played = {bots: {n: record(figures, one, cards=True) for n, one in own.items()} for bots, own in tables.items()}
    samples = {played[bots][n].place: sample for bots, own in tables.items() for n, sample in own.items()}
    main_bots, own = next(iter(tables.items()))
    main, paces = own[count], list(lab.clock.paces)

    skills = _weigh_skill(lab, figures, {played[main_bots][n].place: sample for n, sample in own.items()}, side)
    judged = verdicts(figures, samples, matches=skills)
    dead = list(file_faults.dead_faces([setup.rules for setup in setups]))
    measured = findings_from(request, samples, judged, [finding.subject for finding in dead])
    originals = play_originals(lab, own, glance)
    measured += bite_findings(request, figures, own, originals)
    stalled = dict(zip(own, lab.runner.map(partial(_stalled, request), own.values()), strict=True))
    facts = ReportFacts(
        worst_first([*refused, *dead, *(_explained(request, finding, samples, stalled) for finding in measured)]),
        scorecard(marked(judged, main_bots), dead),
        played,
        readings(lab, figures, own, _share_of(games, _READING_SHARE), side),
        tippings(judged[judged.bots == main_bots], {n: sample.seconds_per_turn for n, sample in own.items()}),
        stalled,
        _removals(lab, figures, main.setup, games),
        lead_turners(figures, played[main_bots][count].place),
        habits(tables["skilled"][count], tables["casual"][count]) if count > 1 else [],
        [(course(main.setup, n), replay_command(request, main, n)) for n in typical_games(main.setup, main.games)],
        play_yardsticks(lab, figures, own, {n: side if n == count else glance for n in own}),
    )
    result = lab.result("report", figures, facts)
    return replace(result, making=replace(result.making, paces=paces))  # no verdict rests on a reading's own pace


def plan(request: Request, options: SeveralCounts) -> Plan[ReportFacts]:
    if len(request.bots) > 1 and not request.counts:  # a bot for each seat fixes the player count
        request = replace(request, counts=(request.game.player_count(len(request.bots)),))
    setups, refused = file_faults.every_count(request)
    example = request.setup(request.main_players)
    games, file = first_guess(request, request.main_players, DEFAULT_GAMES), example.rules.file
    open_points = sum(bool(variant.reading) for variant in file.variants.values())
    count = (3 + open_points) * len(setups) + len(file.cards)
    work = games * ((5 + open_points // 10) * len(setups) + len(file.cards))  # watched games are slower
    return Plan(request, example, count, work, lambda lab: _play(lab, setups, refused), trains=True)


STUDY = Study(SeveralCounts, plan, ReportFacts)
