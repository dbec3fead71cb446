"""Candidate settings, and the games played on them so far."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from fairdeck.analysis.metrics.estimates import RISK, Estimate, Judgement
from fairdeck.analysis.metrics.sample import Sample
from fairdeck.analysis.metrics.thresholds import thresholds
from fairdeck.analysis.playing.lab import Lab, first_guess
from fairdeck.analysis.playing.request import DEFAULT_GAMES, Request
from fairdeck.analysis.tuning.space import Point, Space
from fairdeck.analysis.tuning.targets import Target, guards_for
from fairdeck.sim.bots.roster import Bot
from fairdeck.sim.errors import InputError
from fairdeck.sim.limits import MAX_SEED
from fairdeck.sim.messages import Text
from fairdeck.sim.play.jobs import Job
from fairdeck.sim.play.setup import Setup
from fairdeck.sim.play.tally import Tally

ATTEMPTS = 5  # at confirming an answer
CONFIRM_RISK = RISK / ATTEMPTS  # every retry is another chance to pass by luck


@dataclass(frozen=True)
class Problem:
    request: Request
    space: Space
    targets: list[Target]
    counts: tuple[int, ...]  # of players; the targets must hold at each

    @cached_property
    def guards(self) -> list[Target]:
        return guards_for(self.targets, thresholds(self.request.game.file))

    @cached_property
    def demands(self) -> list[tuple[Target, int]]:
        """Each target at each player count where it applies, which takes no games to tell."""
        unplayed = [Sample(self.request.setup(count), Tally({}, 0, []), 0) for count in self.counts]
        targets = (*self.targets, *self.guards)
        return [(target, sample.players) for target in targets for sample in unplayed if target.applies(sample)]

    def seed(self, purpose: str) -> int:
        """Each purpose has deals of its own, so no answer is judged on the games that picked it."""
        return int.from_bytes(hashlib.sha256(f"{self.request.seed} {purpose}".encode()).digest()) % MAX_SEED

    def setups(self, point: Point | None, purpose: str, bots: Sequence[Bot] = ()) -> list[Setup]:
        """None is the game as it is now."""
        game = self.request.game
        game = game if point is None else game.changed(settings=self.space.settings(point))
        return [replace(self.request.setup(count, game, bots), seed=self.seed(purpose)) for count in self.counts]

    def trial(self, point: Point, purpose: str, bots: Sequence[Bot] = ()) -> "Trial | None":
        """None if the settings cannot be dealt."""
        try:
            return Trial(self, point, self.setups(point, purpose, bots))
        except InputError:
            return None


class Reading(NamedTuple):
    target: Target
    players: int
    estimate: Estimate | None
    verdict: Judgement


@dataclass(eq=False)
class Trial:
    problem: Problem
    point: Point
    setups: list[Setup]
    samples: dict[int, Sample] = field(default_factory=dict)
    _readings: dict[float, list[Reading]] = field(default_factory=dict)  # by risk, until it plays again

    def add(self, samples: Sequence[Sample]) -> None:
        for new in samples:
            old = self.samples.get(new.players)
            self.samples[new.players] = replace(new, tally=old.tally + new.tally) if old else new
        self._readings.clear()

    @property
    def games(self) -> int:
        return min((sample.games for sample in self.samples.values()), default=0)

    @property
    def change(self) -> int:
        return int(self.problem.space.change(self.point))

    def readings(self, risk: float = RISK) -> list[Reading]:
        """One for each of the problem's demands."""
        if risk not in self._readings:
            self._readings[risk] = [self._read(target, count, risk) for target, count in self.problem.demands]
        return self._readings[risk]

    def _read(self, target: Target, count: int, risk: float) -> Reading:
        sample, request = self.samples[count], self.problem.request
        estimate = target.metric.estimate(sample, risk)
        verdict = "unsure" if estimate and sample.is_too_cut_short_for(target.measured) else target.judge(estimate)
        # A user who asks for few games cannot show a rate under 1%. That every one of them ended then has to do.
        if verdict == "unsure" and target.guards_endings and not sample.tally.unfinished:
            all_asked = self.games >= first_guess(request, request.main_players, DEFAULT_GAMES) // 2
            verdict = "within" if all_asked else verdict
        return Reading(target, count, estimate, verdict)

    def unmet(self, risk: float) -> list[Target]:
        return [one.target for one in self.readings(risk) if one.verdict != "within"]

    def met(self, risk: float) -> bool:
        return not self.unmet(risk)

    @property
    def confirmed(self) -> bool:
        return self.met(CONFIRM_RISK)

    @property
    def missed(self) -> bool:
        return any(one.verdict == "over" for one in self.readings())

    @property
    def distance(self) -> float:
        return self.distances[0]

    @property
    def distances(self) -> list[float]:
        """From the targets: the likeliest, the least and the most. The guards are no part of it."""
        each = [one.target.distances(one.estimate) for one in self.readings() if not one.target.guard]
        return [sum(column) for column in zip(*each, strict=True)]

    @property
    def damage(self) -> float:
        """How far it surely is past the guards on unfinished games."""
        return sum(one.target.distances(one.estimate)[1] for one in self.readings() if one.target.guards_endings)


def play_up_to(lab: Lab, trials: Sequence[Trial], games: int, title: Text | None = None) -> int:
    """Bring each trial to `games` games at each player count, and say how many were played."""
    behind = [trial for trial in trials if trial.games < games]
    detailed = any(target.metric.detailed for trial in behind[:1] for target in trial.problem.targets)
    jobs = [Job(setup, range(trial.games, games), detailed) for trial in behind for setup in trial.setups]
    played = iter(lab.play(jobs, title))
    for trial in behind:
        trial.add([next(played) for _ in trial.setups])
    return sum(len(job.games) for job in jobs)
