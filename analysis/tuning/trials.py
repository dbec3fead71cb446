"""Candidate settings, and the games played on them so far."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from fairdeck.analysis.estimates import RISK, Estimate
from fairdeck.analysis.lab import Lab
from fairdeck.analysis.metrics import Sample
from fairdeck.analysis.request import Request
from fairdeck.analysis.tuning.space import Point, Space
from fairdeck.analysis.tuning.targets import Target
from fairdeck.sim.bots.roster import Bot
from fairdeck.sim.errors import InputError
from fairdeck.sim.limits import MAX_SEED
from fairdeck.sim.play.jobs import Job
from fairdeck.sim.play.setup import Setup

ATTEMPTS = 5  # at confirming an answer
CONFIRM_RISK = RISK / ATTEMPTS  # every retry is another chance to pass by luck


@dataclass(frozen=True)
class Problem:
    request: Request
    space: Space
    targets: list[Target]
    counts: tuple[int, ...]  # of players; the targets must hold at each

    @property
    def demands(self) -> list[tuple[Target, int]]:
        """With one seat there is no gap between seats to ask about."""
        pairs = [(target, count) for target in self.targets for count in self.counts]
        return [(target, count) for target, count in pairs if (target.name, count) != ("seat_gap", 1)]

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


@dataclass(eq=False)
class Trial:
    problem: Problem
    point: Point
    setups: list[Setup]
    samples: dict[int, Sample] = field(default_factory=dict)

    @property
    def games(self) -> int:
        return min((sample.games for sample in self.samples.values()), default=0)

    @property
    def change(self) -> int:
        return int(self.problem.space.change(self.point))

    def results(self, risk: float = RISK) -> Iterator[tuple[Target, int, Estimate | None]]:
        return (
            (target, count, self.samples[count].estimate(target.name, risk)) for target, count in self.problem.demands
        )

    def met(self, risk: float) -> bool:
        return all(target.met(estimate) for target, _, estimate in self.results(risk))

    @property
    def confirmed(self) -> bool:
        return self.met(CONFIRM_RISK)

    def missed(self, risk: float) -> bool:
        return any(target.missed(estimate) for target, _, estimate in self.results(risk))

    @property
    def distance(self) -> float:
        return sum(target.distance(estimate) for target, _, estimate in self.results())


def play_up_to(lab: Lab, trials: Sequence[Trial], games: int, title: str | None = None) -> int:
    """Bring each trial to `games` games at each player count, and say how many were played."""
    behind = [trial for trial in trials if trial.games < games]
    detailed = any(target.metric.detailed for trial in behind[:1] for target in trial.problem.targets)
    jobs = [Job(setup, range(trial.games, games), detailed) for trial in behind for setup in trial.setups]
    played = iter(lab.play(jobs, title))
    for trial in behind:
        new = {sample.players: sample for sample in (next(played) for _ in trial.setups)}
        old = trial.samples
        trial.samples = {count: replace(new[count], tally=old[count].tally + new[count].tally) for count in old} or new
    return sum(len(job.games) for job in jobs)
