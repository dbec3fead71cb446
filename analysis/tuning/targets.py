"""What a search aims for: a figure and its bounds."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from fairdeck.analysis.criteria import bite
from fairdeck.analysis.criteria.file_faults import INVALID
from fairdeck.analysis.criteria.findings import finding_id
from fairdeck.analysis.metrics.definitions import CARD_METRICS, EDITION_METRICS, metrics, unit_of
from fairdeck.analysis.metrics.estimates import RISK, SURE, Estimate, Judgement, normal_point
from fairdeck.analysis.metrics.metric import IN_TIME, Criterion, Metric, Unit
from fairdeck.analysis.metrics.sample import Sample
from fairdeck.analysis.tuning.tables import TableGames

Guard = Literal["threshold", "open_mean", "all_games", "finished_games", "deal"]  # why one was added to the user's
ENDINGS = "unfinished_rate"


class Judged(NamedTuple):
    estimate: Estimate | None
    verdict: Judgement


@dataclass(frozen=True)
class Target:
    """A criterion for each end that one figure is given. A criterion's `default` is its limit here."""

    name: str  # a finding's id, or as the user wrote it. A guard that measures a target in another way has its name.
    criteria: tuple[Criterion, ...]
    subject: str = ""  # a card's key
    guard: Guard | None = None
    metric: Metric | None = None  # of a guard whose figure has no name of its own
    as_report: bool = False  # a figure with no upper end is no fault while what the games show is within the limit
    tolerated: float | None = None  # the game as it is lies too near the limit to tell, so a value up to this passes
    side_games: int = 0  # that a report plays, where it would name only a sure fault and no open question
    all_ending_is_enough: int = 0  # games. With so few, a rate under the limit cannot be shown.

    @property
    def measured(self) -> str:
        """The figure's name in the frame."""
        return self.criteria[0].metric

    @property
    def figure(self) -> str:
        """With its card, if it has one."""
        return f"{self.measured}:{self.subject}" if self.subject else self.measured

    @property
    def unit(self) -> Unit:
        return self.metric.unit if self.metric else unit_of(self.measured)

    @cached_property
    def low(self) -> float:
        return max((one.default for one in self.criteria if one.direction == "at least"), default=-math.inf)

    @cached_property
    def high(self) -> float:
        return min((one.default for one in self.criteria if one.direction == "at most"), default=math.inf)

    @property
    def guards_endings(self) -> bool:
        return self.name == ENDINGS and (bool(self.guard) or self.as_report)

    def applies(self, sample: Sample) -> bool:
        return all(one.applies(sample) for one in self.criteria)

    def estimate(self, seen: TableGames, risk: float, *, finer: bool = False) -> Estimate | None:
        if self is DEALS or seen.sample is None:
            return Estimate(*[float(seen.sample is None)] * 3) if self is DEALS else None
        sample, name = seen.sample.judged, self.measured
        if seen.match:
            return seen.match.skill_at(risk)
        if name in EDITION_METRICS:
            return bite.bite_kept(sample, seen.original, risk) if seen.original else None
        if name in CARD_METRICS and self.subject not in sample.setup.rules.cards_in_deck:
            return None
        if name in CARD_METRICS:
            is_dead = name == "laid_rate" and self.as_report and self.subject in seen.dead_cards
            return Estimate(0, 0, 0) if is_dead else sample.card(self.subject, name, risk)
        metric = self.metric or metrics(sample.players)[name]  # it may not apply to this edition
        if finer and metric.unit in IN_TIME and sample.pace_doubt != SURE:
            found = metric.estimate(sample.at_known_pace, risk)
            return found and found.scaled(self._allowance_for_pace(sample))
        return (metric.finer if finer and self.as_report and metric.finer else metric.estimate)(sample, risk)

    def _allowance_for_pace(self, sample: Sample) -> float:
        """A search would take the pace's doubt for noise. It is shown the figure that decides, without that doubt."""
        if self.tolerated:
            return self.high / self.tolerated
        return sample.pace_doubt[1] if self.as_report and not self.side_games else 1

    def read(self, seen: TableGames, risk: float, *, finer: bool = False) -> Judged:
        """A figure that the games do not define is no way to meet a target."""
        estimate, sample = self.estimate(seen, risk, finer=finer), seen.sample and seen.sample.judged
        if sample and self is not DEALS and self._is_moot(seen, sample, estimate):
            return Judged(estimate, "within")
        if sample and self is not DEALS and not seen.match and sample.is_too_cut_short_for(self.measured):
            return Judged(None if self.as_report else estimate, "unsure")
        if estimate is None:
            return Judged(None, "unsure" if self.as_report or not sample else "over")
        # A user's own bounds may be narrower than the pace's doubt, so they are held to at the likeliest pace.
        is_own_time = not self.as_report and self.unit in IN_TIME
        judged = (
            Estimate(*estimate)
            if self.as_report
            else (is_own_time and self.estimate(seen, risk, finer=True)) or estimate
        )
        verdicts = {one.judge(judged, one.default) for one in self.criteria}
        if "over" in verdicts or "unsure" not in verdicts:
            return Judged(estimate, "over" if "over" in verdicts else "within")
        sign = self.criteria[0].sign
        is_tolerated = self.tolerated is not None and sign * estimate.value <= sign * self.tolerated
        all_ended = sample and 0 < self.all_ending_is_enough <= sample.games and not sample.tally.unfinished
        return Judged(
            estimate, "within" if is_tolerated or all_ended or self._no_sure_fault(estimate, sample, risk) else "unsure"
        )

    def _no_sure_fault(self, estimate: Estimate, sample: Sample | None, risk: float) -> bool:
        """It looks fine, and at its worst it is still less far past the limit than a report's games could show."""
        if not (self.side_games and sample):
            return False
        one = self.criteria[0]
        value, worst, limit = (
            one.sign * estimate.value,
            one.worse_upward(Estimate(*estimate))[1],
            one.sign * one.default,
        )
        theirs = (worst - value) * math.sqrt(sample.games / self.side_games) * normal_point(RISK) / normal_point(risk)
        return value <= limit and (worst <= limit + theirs or sample.waits_for_pace(self.measured))

    def _is_moot(self, seen: TableGames, sample: Sample, estimate: Estimate | None) -> bool:
        """An edition may take away what a criterion asks about."""
        if self.subject and self.subject not in sample.setup.rules.cards_in_deck:
            return True
        return (self.as_report and not self.applies(sample)) or (self.measured in EDITION_METRICS and estimate is None)

    @cached_property
    def _scale(self) -> float:
        return 0.4 * min(abs(bound) for bound in (self.low, self.high, 1e9) if bound)

    def level(self, value: float) -> float:
        """A scale on which changes to a game add up, more or less: the logarithm, flattened well below the target."""
        return math.asinh(value / self._scale)

    def distance(self, value: float) -> float:
        """How far a value is outside the bounds, on that scale."""
        return max(self.level(self.low) - self.level(value), self.level(value) - self.level(self.high), 0)


DEALS = Target(
    finding_id(INVALID, "players"),
    (Criterion("redeal_rate", None, "at most", 0.5, "problem", topic=INVALID),),
    "",
    "deal",
)
