"""Rank the open readings of the rulebook by their effect."""

from dataclasses import dataclass

from fairdeck.analysis.metrics.figures import Figures
from fairdeck.analysis.options import WithDetail
from fairdeck.analysis.playing.effects import EffectRecord, measure_changes, readings, record_effects
from fairdeck.analysis.playing.lab import Lab, Plan, first_guess
from fairdeck.analysis.playing.played import Played, record
from fairdeck.analysis.playing.request import DEFAULT_GAMES, Request
from fairdeck.analysis.playing.result import Result
from fairdeck.analysis.registry import Study
from fairdeck.sim.loaded.assumptions import assumptions
from fairdeck.sim.messages import Message, Text


@dataclass(frozen=True)
class AuditFacts:
    base: Played
    effects: list[EffectRecord]  # the largest first
    untested: list[Text]  # assumptions that no variant reads another way


def plan(request: Request, options: WithDetail) -> Plan[AuditFacts]:
    base, changes = request.setup(), readings(request, request.players)

    def play(lab: Lab) -> Result[AuditFacts]:
        first, effects = measure_changes(lab, base, changes, Message("compare-playing"), detailed=options.detail)
        figures = Figures()
        facts = AuditFacts(
            record(figures, first, cards=first.detailed),
            record_effects(figures, sorted(effects, key=lambda effect: -effect.size)),
            [one.text for one in assumptions(request.game) if one.variant is None],
        )
        return lab.result("audit", figures, facts, detail=options.detail)

    setups = len(changes) + 1
    return Plan(request, base, setups, setups * first_guess(request, request.players, DEFAULT_GAMES), play)


STUDY = Study(WithDetail, plan, AuditFacts)
