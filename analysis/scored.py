"""What a balance report and a live look have in common, so that the same views show both."""

from dataclasses import dataclass, field

from fairdeck.analysis.criteria.findings import Finding
from fairdeck.analysis.criteria.scorecard import Row
from fairdeck.analysis.playing.played import Played
from fairdeck.analysis.playing.yardsticks import Yardstick
from fairdeck.analysis.tuning.changes import Remedies


@dataclass(frozen=True)
class Scored:
    findings: list[Finding]
    scorecard: list[Row]
    played: dict[str, dict[int, Played]]  # by bots, the main ones first, and then by player count
    yardsticks: list[Yardstick] = field(default_factory=list, kw_only=True)
    remedies: dict[str, Remedies] | None = field(default=None, kw_only=True)  # by the fault's id, if looked for

    @property
    def main_bots(self) -> str:
        return next(iter(self.played))

    @property
    def counts(self) -> dict[int, Played]:
        return self.played[self.main_bots]
