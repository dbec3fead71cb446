"""Playing on where a report's first games leave a question open."""

from dataclasses import replace

from fairdeck.analysis.metrics.definitions import CRITERIA, METRICS
from fairdeck.analysis.metrics.estimates import RISK, OrMore
from fairdeck.analysis.metrics.sample import Sample
from fairdeck.analysis.playing.lab import Lab
from fairdeck.analysis.playing.request import DEFAULT_GAMES
from fairdeck.sim.messages import Message
from fairdeck.sim.play.tally import Count

_MOST_FURTHER_GAMES = 900_000
_MOST_FURTHER_TURNS = 150_000_000  # over all the player counts that have an open question
_LOOKS = 2


def _has_open_question(sample: Sample) -> bool:
    """Whether more games could change a finding. They give no end to a figure that was cut short, and no pace."""
    asked = [one for one in CRITERIA if one.metric in METRICS and one.applies(sample)]
    asked = [one for one in asked if not sample.waits_for_pace(one.metric)]
    measured = [one for one in asked if not isinstance(sample.to_judge(one), OrMore | None)]
    return any(sample.judge(one, risk=RISK / _LOOKS) == "unsure" for one in measured)


def settled(lab: Lab, samples: list[Sample]) -> list[Sample]:
    """Once, and only if the user did not choose the number of games."""
    request = lab.request
    still_open = {sample.players: sample for sample in samples if _has_open_question(sample)}
    if request.games or request.precision or samples[0].setup.search_budget or not still_open:
        return samples
    turns = sum(sample.tally.total(Count.ALL_TURNS) / sample.games for sample in still_open.values())
    games = DEFAULT_GAMES + min(int(round(_MOST_FURTHER_TURNS / turns, -4)), _MOST_FURTHER_GAMES)
    return [
        replace(lab.extended(sample, games, Message("report-settling")), looks=_LOOKS)
        if sample.players in still_open and games > sample.games
        else sample
        for sample in samples
    ]
