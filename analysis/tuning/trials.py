"""Candidate settings, and the games played on them so far."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from fairdeck.analysis.metrics.estimates import RISK, Estimate
from fairdeck.analysis.metrics.sample import Sample
from fairdeck.analysis.metrics.thresholds import thresholds
from fairdeck.analysis.playing.lab import Lab, first_guess
from fairdeck.analysis.playing.request import DEFAULT_GAMES, Request
from fairdeck.analysis.tuning.space import Point, Space
from fairdeck.analysis.tuning.targets import Target, guards_for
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

    @cached_property
    def guards(self) -> list[Target]:
        return guards_for(self.targets, thresholds(self.request.game.file)["unfinished_rate"])

    @cached_property
    def demands(self) -> list[tuple[Target, int]]:
        """With one seat there is no gap between seats to ask about."""
        pairs = [(target, count) for target in (*self.targets, *self.guards) for count in self.counts]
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
            (target, count, target.metric.estimate(self.samples[count], risk)) for target, count in self.problem.demands
        )

    def unmet(self, risk: float) -> list[tuple[Target, int, Estimate | None]]:
        """A user who asks for few games cannot show a rate under 1%. That every one of them ended then has to do."""
        request = self.problem.request
        all_asked = self.games >= first_guess(request, request.main_players, DEFAULT_GAMES) // 2

        def excused(target: Target, count: int) -> bool:
            return target.guards_endings and all_asked and not self.samples[count].tally.unfinished

        return [
            (target, count, found)
            for target, count, found in self.results(risk)
            if not (target.met(found) or excused(target, count))
        ]

    def met(self, risk: float) -> bool:
        return not self.unmet(risk)

    @property
    def confirmed(self) -> bool:
        return self.met(CONFIRM_RISK)

    def missed(self, risk: float) -> bool:
        return any(target.missed(estimate) for target, _, estimate in self.results(risk))

    @property
    def distance(self) -> float:
        return self.distances[0]

    @property
    def distances(self) -> list[float]:
        """From the targets: the likeliest, the least and the most. The guards are no part of it."""
        each = [target.distances(estimate) for target, _, estimate in self.results() if not target.guards]
        return [sum(column) for column in zip(*each, strict=True)]

    @property
    def damage(self) -> float:
        """How far it surely is past the guards on unfinished games."""
        past = (target.distances(found)[1] for target, _, found in self.results() if target.guards_endings)
        return sum(past)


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
