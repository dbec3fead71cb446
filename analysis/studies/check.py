"""Validate a game, and warn of dead cards and endless games."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from fairdeck.analysis.criteria import file_faults
from fairdeck.analysis.criteria.findings import Evidence, Finding, findings_from, worst_first
from fairdeck.analysis.criteria.judging import verdicts
from fairdeck.analysis.metrics.figures import Figures, Place
from fairdeck.analysis.metrics.sample import Sample
from fairdeck.analysis.options import SeveralCounts
from fairdeck.analysis.playing.lab import Lab, Plan
from fairdeck.analysis.playing.played import record
from fairdeck.analysis.playing.repeat import figure_command, replay_command
from fairdeck.analysis.playing.request import Request
from fairdeck.analysis.playing.result import Result
from fairdeck.analysis.playing.slips import tried_with_slips
from fairdeck.analysis.registry import Study
from fairdeck.sim.messages import Message, player_counts

_DEFAULT_GAMES = 5_000
_SELDOM = 0.5


@dataclass(frozen=True)
class CheckFacts:
    findings: list[Finding]

    @property
    def valid(self) -> bool:
        return all(finding.topic != file_faults.INVALID for finding in self.findings)


def _endings(request: Request, figures: Figures, samples: Mapping[Place, Sample]) -> Finding:
    """A check is for a game that is being written, so it is a problem only if most games do not end."""
    (finding,) = findings_from(request, samples, verdicts(figures, samples).query("topic == 'unfinished_rate'"))
    if not (finding.is_fault and finding.evidence):
        return finding
    shown, rate = samples[finding.evidence.table].judged, figures.get(finding.evidence.place, "unfinished_rate")
    seldom = rate is not None and rate.low > _SELDOM
    return replace(
        finding,
        severity="problem" if seldom else "warning",
        headline=Message("fault-endless", seldom=seldom, players=player_counts(finding.players)),
        example=replay_command(request, shown, shown.tally.unfinished[0]),
    )


def _redeals(request: Request, figures: Figures, samples: Mapping[Place, Sample]) -> Iterator[Finding]:
    frame = figures.frame("")
    frame = frame[(frame.metric == "redeal_rate") & (frame.value > 0) & (frame.bots == next(iter(samples)).bots)]
    rows: list[Any] = list(frame.nlargest(1, "value").itertuples())
    for row in rows:
        place, players = Place("", row.bots, int(row.players)), sorted(frame.players.tolist())
        yield Finding(
            *("redeal_rate", "warning", "redeal_rate", players, None),
            Evidence(
                "redeal_rate", "redeal_rate", "", place, place, "over", None, samples[place].setup.rules.file.max_turns
            ),
            Message("fault-redeals", players=player_counts(players)),
            command=figure_command(request, samples[place]),
        )


def plan(request: Request, options: SeveralCounts) -> Plan[CheckFacts]:
    setups, refused = file_faults.every_count(request)
    rules = request.game.rules(request.main_players)

    def play(lab: Lab) -> Result[CheckFacts]:
        found = [
            *refused,
            *file_faults.variant_faults(request.game, rules.players),
            *file_faults.dead_faces([setup.rules for setup in setups]),
            *file_faults.idle_findings(request.game, rules),
            *file_faults.twin_faces(rules),
        ]
        tried = tried_with_slips(lab, list(lab.measure(setups, len(setups), _DEFAULT_GAMES, Message("fault-trying"))))
        figures = Figures()
        played = [record(figures, sample) for sample in tried]
        samples = {one.place: sample for one, sample in zip(played, tried, strict=True)}
        endings = _endings(request, figures, samples)
        found += [*([endings] if endings.is_fault else []), *_redeals(request, figures, samples)]
        # Only what was tested: a card is proved dead or not, but never proved playable.
        valid = Message("fault-none", endings=endings.severity)
        all_is_well = Finding("valid", "fine", "valid", [one.players for one in played], detail=valid)
        return lab.result("check", figures, CheckFacts(worst_first(found) or [all_is_well]))

    return Plan(request, setups[0], len(setups), len(setups) * request.games_or(_DEFAULT_GAMES), play)


STUDY = Study(SeveralCounts, plan, CheckFacts, writes_by_default=False, names_idle_keys=True)
