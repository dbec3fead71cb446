"""Which cards turn the lead."""

from dataclasses import dataclass
from typing import Any

from fairdeck.analysis.metrics.estimates import Judgement, judged
from fairdeck.analysis.metrics.figures import Figures, Place

MORE_OFTEN = 0.1  # of the times that it is laid


@dataclass(frozen=True)
class LeadTurners:
    usual: str  # the card that is laid most. Laying any card gains on the leader, so the rest are held against it
    verdicts: dict[str, Judgement]  # by card: "over" if the lead follows it that much more often


def lead_turners(figures: Figures, place: Place) -> LeadTurners:
    own = figures.frame("").set_index(list(Place._fields)).sort_index().loc[[tuple(place)]]
    rates = own[own.metric == "lead_rate"].set_index("subject")
    laid = own[(own.metric == "laid_per_game") & own.subject.isin(rates.index)].set_index("subject")
    if laid.empty:
        return LeadTurners("", {})
    usual: Any = laid.value.idxmax()
    others, base = rates.drop(usual), rates.loc[usual]
    verdicts = judged(others.low - base.high, others.high - base.low, MORE_OFTEN)
    return LeadTurners(usual, dict(zip(others.index, verdicts.tolist(), strict=True)))
