"""A game played at every table of its report, and judged. `report` and `fix` both start from this."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from fairdeck.analysis.criteria import file_faults
from fairdeck.analysis.criteria.findings import Finding, findings_from, worst_first
from fairdeck.analysis.criteria.judging import verdicts
from fairdeck.analysis.criteria.lost_bite import bite_findings, play_originals
from fairdeck.analysis.criteria.open_questions import settled
from fairdeck.analysis.metrics.definitions import criterion
from fairdeck.analysis.metrics.figures import Figures, Place
from fairdeck.analysis.metrics.sample import Sample
from fairdeck.analysis.playing.lab import Lab
from fairdeck.analysis.playing.matches import Pairing, play_matches
from fairdeck.analysis.playing.played import Played, record
from fairdeck.analysis.playing.request import DEFAULT_GAMES, Request
from fairdeck.analysis.playing.slips import tried_with_slips
from fairdeck.analysis.playing.yardsticks import skill_place, weigh_luck
from fairdeck.sim.bots.roster import AIMLESS, LADDER
from fairdeck.sim.messages import Message
from fairdeck.sim.play.jobs import Job
from fairdeck.sim.play.setup import Setup

if TYPE_CHECKING:
    import pandas as pd

SECOND_OPINIONS = ("child", "casual", "skilled")
SIDE_SHARE = 0.25  # of the main games, for other bots and for skill
GLANCE_SHARE = 0.1  # for other games than this one
_FEWEST_AT_THE_SIDE = 1000

Tables = dict[str, dict[int, Sample]]  # by bots, the main ones first, and then by player count


@dataclass(frozen=True)
class Survey:
    tables: Tables
    played: dict[str, dict[int, Played]]  # likewise
    samples: dict[Place, Sample]  # the same tables, as the frame names them
    games: int  # that were asked for, before any playing on
    judged: "pd.DataFrame"  # the verdicts
    refused: list[Finding]  # the player counts that cannot be dealt, if any
    dead: list[Finding]
    findings: list[Finding]  # with those two
    originals: dict[int, Sample]

    @property
    def main_bots(self) -> str:
        return next(iter(self.tables))


def share_of(games: int, share: float) -> int:
    return max(int(games * share), min(games, _FEWEST_AT_THE_SIDE))


def at_every_count(request: Request) -> tuple[Request, list[Setup], list[Finding]]:
    """The request, with its set-ups and the player counts that cannot be dealt."""
    if len(request.bots) > 1 and not request.counts:  # a bot for each seat fixes the player count
        request = replace(request, counts=(request.game.player_count(len(request.bots)),))
    return request, *file_faults.every_count(request)


def _every_table(lab: Lab, setups: list[Setup]) -> tuple[Tables, int]:
    """Also gives the games that were asked for, before any playing on."""
    played = list(lab.measure(setups, len(setups), DEFAULT_GAMES, Message("lab-playing"), detailed=True))
    games = next(sample.games for sample in played if sample.players == lab.request.main_players)
    tables = {played[0].bot_names: tried_with_slips(lab, settled(lab, played))}
    for name in [name for name in SECOND_OPINIONS if name not in tables]:
        others = [replace(setup, bots=(LADDER[name],) * len(setup.bots)) for setup in setups]
        jobs = [Job(setup, range(share_of(games, SIDE_SHARE)), detailed=True) for setup in others]
        title = Message("report-playing", bots=Message("figure-bots", name=name))
        tables[name] = tried_with_slips(lab, lab.play(jobs, title))
    return {bots: {sample.players: sample for sample in samples} for bots, samples in tables.items()}, games


def _weigh_skill(lab: Lab, figures: Figures, samples: Mapping[Place, Sample], games: int) -> dict[Place, Place]:
    rivals = {place: sample for place, sample in samples.items() if sample.players > 1}
    weigh_luck(lab, figures, {place: sample.setup.rules for place, sample in rivals.items()}, games)
    main = [place for place in rivals if place.players == lab.request.main_players]
    return skill_matches(lab, figures, rivals, games, main)


def skill_matches(
    lab: Lab, figures: Figures, samples: Mapping[Place, Sample], games: int, main: list[Place]
) -> dict[Place, Place]:
    """For each table, the match that its skill is judged by: a casual bot's, or a skilled one's where that fails.

    The casual bot's must be in `figures`. At the `main` tables, the bots above and below it are measured anyway.
    """
    tables = {place: sample.setup.rules for place, sample in samples.items()}
    matches, one = {place: skill_place(place) for place in tables}, criterion("skill")
    verdict = {
        place: one.judge(figures.get(match, "skill"), samples[place].limit(one)) for place, match in matches.items()
    }
    doubtful = [place for place in tables if verdict[place] != "within"]
    rungs = dict.fromkeys([*((place, "skilled") for place in doubtful + main), *((place, "child") for place in main)])
    pairings = [Pairing(tables[place], LADDER[bot], AIMLESS, games) for place, bot in rungs]
    for (place, bot), match in zip(rungs, play_matches(lab, pairings, Message("report-skill")), strict=True):
        figures.add(skill_place(place, bot), "skill", match.skill, match.games)
    for place in doubtful:
        both = [skill_place(place, bot) for bot in ("casual", "skilled")]
        matches[place] = max(both, key=lambda match: figures.get(match, "skill") or (-1,))
    return matches


def survey(lab: Lab, figures: Figures, setups: list[Setup], refused: list[Finding]) -> Survey:
    """Also adds the estimates to `figures`."""
    tables, games = _every_table(lab, setups)
    played = {bots: {n: record(figures, one, cards=True) for n, one in own.items()} for bots, own in tables.items()}
    samples = {played[bots][n].place: sample for bots, own in tables.items() for n, sample in own.items()}
    own = {place: sample for place, sample in samples.items() if place.bots == next(iter(tables))}
    judged = verdicts(figures, samples, matches=_weigh_skill(lab, figures, own, share_of(games, SIDE_SHARE)))
    dead = list(file_faults.dead_faces([setup.rules for setup in setups]))
    measured = findings_from(lab.request, samples, judged, [finding.subject for finding in dead])
    main = next(iter(tables.values()))
    originals = play_originals(lab, main, share_of(games, GLANCE_SHARE))
    measured += bite_findings(lab.request, figures, main, originals)
    return Survey(
        tables, played, samples, games, judged, refused, dead, worst_first([*refused, *dead, *measured]), originals
    )
