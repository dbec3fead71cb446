"""A game played at every table of its report, and judged. `report` and `fix` both start from this."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from fairdeck.analysis.criteria import file_faults
from fairdeck.analysis.criteria.findings import Finding, findings_from, worst_first
from fairdeck.analysis.criteria.judging import verdicts
from fairdeck.analysis.criteria.lost_bite import bite_findings, bite_is_open, play_originals
from fairdeck.analysis.criteria.open_questions import has_open_question, settled
from fairdeck.analysis.metrics.definitions import criterion
from fairdeck.analysis.metrics.figures import Figures, Place
from fairdeck.analysis.metrics.sample import Sample
from fairdeck.analysis.playing.lab import Lab
from fairdeck.analysis.playing.matches import Match, Pairing, play_matches
from fairdeck.analysis.playing.played import Played, record
from fairdeck.analysis.playing.request import DEFAULT_GAMES, Request
from fairdeck.analysis.playing.slips import tried_with_slips
from fairdeck.analysis.playing.stopping import Stop, first_games, may_stop_early, stops, until_settled
from fairdeck.analysis.playing.yardsticks import skill_place, weigh_children
from fairdeck.sim.bots.roster import AIMLESS, LADDER
from fairdeck.sim.messages import Message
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
    games: int  # that were asked for, whether or not the report stopped there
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


def _main_tables(lab: Lab, setups: list[Setup]) -> tuple[list[Sample], int]:
    """Also gives the games that were asked for, whether or not the report stopped there."""
    title = Message("lab-playing")
    if not may_stop_early(lab.request):
        played = list(lab.measure(setups, len(setups), DEFAULT_GAMES, title, detailed=True))
        games = next(sample.games for sample in played if sample.players == lab.request.main_players)
        return tried_with_slips(lab, played), games

    def is_open(sample: Sample) -> bool:
        return has_open_question(sample) or (
            sample.games < DEFAULT_GAMES and bite_is_open(lab, sample, share_of(DEFAULT_GAMES, GLANCE_SHARE))
        )

    return settled(lab, setups, DEFAULT_GAMES, title, is_open, plays_on=True), DEFAULT_GAMES


def _every_table(lab: Lab, setups: list[Setup]) -> tuple[Tables, int]:
    played, games = _main_tables(lab, setups)
    tables = {played[0].bot_names: played}
    for name in [name for name in SECOND_OPINIONS if name not in tables]:
        others = [replace(setup, bots=(LADDER[name],) * len(setup.bots)) for setup in setups]
        title = Message("report-playing", bots=Message("figure-bots", name=name))
        tables[name] = settled(lab, others, share_of(games, SIDE_SHARE), title, has_open_question)
    return {bots: {sample.players: sample for sample in samples} for bots, samples in tables.items()}, games


def _skill_of(lab: Lab, tables: list[tuple[Sample, str]], games: int, title: Message) -> list[Match]:
    """Of each bot at its table."""
    one = criterion("skill")

    def play(waiting: list[tuple[Sample, str]], stop: Stop) -> list[tuple[Match, float]]:
        pairings = [Pairing(sample.setup.rules, LADDER[bot], AIMLESS, *stop) for sample, bot in waiting]
        return list(zip(play_matches(lab, pairings, title), (sample.limit(one) for sample, _ in waiting), strict=True))

    def is_open(found: tuple[Match, float]) -> bool:
        match, limit = found
        return match.skill is not None and one.judge(match.skill, limit) == "unsure"

    return [match for match, _ in until_settled(tables, lambda _: stops(lab.request, games), play, is_open)]


def _weigh_skill(lab: Lab, figures: Figures, samples: Mapping[Place, Sample], games: int) -> dict[Place, Place]:
    rivals = {place: sample for place, sample in samples.items() if sample.players > 1}
    casual = _skill_of(lab, [(sample, "casual") for sample in rivals.values()], games, Message("report-luck"))
    for place, match in zip(rivals, casual, strict=True):
        figures.add(skill_place(place), "skill", match.skill, match.games)
    weigh_children(
        lab, figures, {place: one.setup.rules for place, one in rivals.items()}, first_games(lab.request, games)
    )
    main = [place for place in rivals if place.players == lab.request.main_players]
    return skill_matches(lab, figures, rivals, games, main)


def skill_matches(
    lab: Lab, figures: Figures, samples: Mapping[Place, Sample], games: int, main: list[Place]
) -> dict[Place, Place]:
    """For each table, the match that its skill is judged by: a casual bot's, or a skilled one's where that fails.

    The casual bot's must be in `figures`. At the `main` tables, the bots above and below it are measured anyway.
    """
    matches, one = {place: skill_place(place) for place in samples}, criterion("skill")
    verdict = {
        place: one.judge(figures.get(match, "skill"), samples[place].limit(one)) for place, match in matches.items()
    }
    doubtful = [place for place in samples if verdict[place] != "within"]
    rungs = dict.fromkeys([*((place, "skilled") for place in doubtful + main), *((place, "child") for place in main)])
    found = _skill_of(lab, [(samples[place], bot) for place, bot in rungs], games, Message("report-skill"))
    for (place, bot), match in zip(rungs, found, strict=True):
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
