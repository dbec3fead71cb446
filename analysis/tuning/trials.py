"""What `tune` is asked, and an edition's fresh games against that."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from fairdeck.analysis.metrics.definitions import CARD_METRICS, EDITION_METRICS, METRICS
from fairdeck.analysis.metrics.estimates import RISK, Estimate, Judgement
from fairdeck.analysis.metrics.metric import has_waits
from fairdeck.analysis.metrics.sample import Sample
from fairdeck.analysis.metrics.thresholds import thresholds
from fairdeck.analysis.playing.lab import first_guess
from fairdeck.analysis.playing.request import DEFAULT_GAMES, Request
from fairdeck.analysis.tuning.confirmation import CONFIRM_RISK
from fairdeck.analysis.tuning.space import Point, Space
from fairdeck.analysis.tuning.tables import MATCH, Table, TableGames
from fairdeck.analysis.tuning.targets import DEALS, Target
from fairdeck.analysis.tuning.user_targets import guards_for
from fairdeck.analysis.tuning.varying import Varied
from fairdeck.sim.play.tally import Tally


@dataclass(frozen=True)
class TuneTask:
    request: Request
    varied: Varied
    space: Space
    targets: list[Target]
    counts: tuple[int, ...]  # of players; the targets must hold at each

    @cached_property
    def guards(self) -> list[Target]:
        # A user who asks for few games cannot show a rate under 1%. That every one of them ended then has to do.
        enough = max(first_guess(self.request, self.request.main_players, DEFAULT_GAMES) // 2, 1)
        guards = guards_for(self.targets, thresholds(self.request.game.file))
        return [replace(one, all_ending_is_enough=enough) if one.guards_endings else one for one in guards]

    @cached_property
    def demands(self) -> dict[Table, list[Target]]:
        """Each target at each table where it applies, which takes no games to tell."""
        demands: dict[Table, list[Target]] = {}
        for count in self.counts:
            unplayed = Sample(self.request.setup(count), Tally({}, 0, []), 0)
            for one in (DEALS, *self.targets, *self.guards):
                if one.applies(unplayed) or (count > 1 and one.criteria[0].applies is has_waits):
                    table = Table(MATCH if one.measured == "skill" else self.request.bot_names, count)
                    demands.setdefault(table, []).append(one)
        return demands

    @property
    def is_detailed(self) -> bool:
        figures = [one.measured for one in self.targets if one.measured != "skill"]
        return any(
            METRICS[name].detailed if name in METRICS else name in (*CARD_METRICS, *EDITION_METRICS) for name in figures
        )


class JudgedTarget(NamedTuple):
    target: Target
    players: int
    estimate: Estimate | None
    verdict: Judgement


@dataclass(eq=False)
class Trial:
    task: TuneTask
    point: Point
    tables: Sequence[Table]
    seen: dict[Table, TableGames] = field(default_factory=dict)

    @property
    def samples(self) -> dict[int, Sample]:
        return {table.players: one.sample for table, one in self.seen.items() if one.sample and table.bots != MATCH}

    @property
    def games(self) -> int:
        return min((one.games for one in self.seen.values()), default=0)

    @property
    def change(self) -> int:
        return int(self.task.space.steps[list(self.point)].sum())

    def judged(self, risk: float = RISK) -> list[JudgedTarget]:
        """One for each of the task's demands."""
        return [
            JudgedTarget(target, table.players, *target.read(self.seen[table], risk))
            for table in self.tables
            for target in self.task.demands[table]
            if target is not DEALS
        ]

    def estimate(self, figure: str, players: int) -> Estimate | None:
        """Of a target's figure."""
        return next(
            (one.estimate for one in self.judged() if (one.target.figure, one.players) == (figure, players)), None
        )

    @property
    def is_dealt(self) -> bool:
        return all(one.sample for one in self.seen.values())

    def met(self, risk: float = CONFIRM_RISK) -> bool:
        return all(one.verdict == "within" for one in self.judged(risk))

    @property
    def missed(self) -> bool:
        return any(one.verdict == "over" for one in self.judged())

    @property
    def damage(self) -> float:
        """How far it surely is past the guards on unfinished games."""
        guarded = [one for one in self.judged() if one.target.guards_endings]
        return sum(one.target.distance(one.estimate.low) for one in guarded if one.estimate)

    @property
    def distance(self) -> float:
        """From the targets, each at its worst. The guards are no part of it."""
        worst: dict[str, float] = {}
        for target, _, estimate, _ in self.judged():
            distance = 0 if target.guard else target.distance(estimate.value) if estimate else 1
            worst[target.name] = max(worst.get(target.name, 0), distance)
        return sum(worst.values())
