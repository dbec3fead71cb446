"""A report's tables, each played until its questions are settled."""

from collections.abc import Callable

from fairdeck.analysis.criteria.judging import subjects
from fairdeck.analysis.metrics.definitions import CRITERIA, MATCH_METRICS
from fairdeck.analysis.metrics.estimates import RISK, OrMore
from fairdeck.analysis.metrics.sample import Sample
from fairdeck.analysis.playing.lab import Lab
from fairdeck.analysis.playing.slips import tried_with_slips
from fairdeck.analysis.playing.stopping import Stop, first_games, stops, until_settled
from fairdeck.sim.messages import Message, Text
from fairdeck.sim.play.jobs import Job
from fairdeck.sim.play.setup import Setup
from fairdeck.sim.play.tally import Count

_MOST_FURTHER_GAMES = 900_000
_MOST_FURTHER_TURNS = 150_000_000  # over all the player counts that have an open question


def has_open_question(sample: Sample, risk: float = RISK) -> bool:
    """Whether more games could change a finding. They give no end to a figure that was cut short, and no pace."""
    games = sample.judged
    if games.games < sample.games:  # games with rare slips stop at a number of their own
        return False
    asked = [one for one in CRITERIA if one.metric not in MATCH_METRICS and not games.waits_for_pace(one.metric)]
    found = ((one, games.to_judge(one, card, risk)) for one in asked for card in subjects(one, games))
    return sample.slips_may_help or any(
        one.judge(estimate, games.limit(one)) == "unsure"
        for one, estimate in found
        if not isinstance(estimate, OrMore | None)
    )


def _further_games(samples: list[Sample]) -> int:
    turns = sum(sample.tally.total(Count.ALL_TURNS) / sample.games for sample in samples)
    return min(int(round(_MOST_FURTHER_TURNS / max(turns, 1), -4)), _MOST_FURTHER_GAMES)


def settled(
    lab: Lab, setups: list[Setup], games: int, title: Text, is_open: Callable[[Sample], bool], *, plays_on: bool = False
) -> list[Sample]:
    """If it `plays_on`, a question that so many games leave open gets more."""

    def stops_for(still_open: list[Sample]) -> list[Stop]:
        return stops(lab.request, games, plays_on * (games + _further_games(still_open)))

    def play(waiting: list[Setup], stop: Stop) -> list[Sample]:
        jobs = [Job(setup, range(stop.games), detailed=True) for setup in waiting]
        is_first = stop.games == first_games(lab.request, games)
        return tried_with_slips(lab, lab.play(jobs, title if is_first else Message("report-settling"), stop.looks))

    return until_settled(setups, stops_for, play, is_open)
