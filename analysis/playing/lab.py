"""Where a request's set-ups get played: it trains once, sets the pace, and plays on to a precision."""

import copy
import importlib.metadata
import math
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, Generic, Protocol, TypeVar

from fairdeck.analysis.figures import counted
from fairdeck.analysis.metrics.definitions import Sample
from fairdeck.analysis.metrics.estimates import RISK, normal_point
from fairdeck.analysis.playing.pace import Clock
from fairdeck.analysis.playing.request import Request
from fairdeck.sim.bots.seats import Lessons
from fairdeck.sim.engine.words import BEHAVIOUR
from fairdeck.sim.messages import Text
from fairdeck.sim.play.jobs import Job
from fairdeck.sim.play.runner import OnOutcomes, Runner
from fairdeck.sim.play.setup import Setup
from fairdeck.sim.play.tally import Tally
from fairdeck.sim.play.training import train
from fairdeck.sim.rules.game import Game

if TYPE_CHECKING:
    import pandas as pd

RESULTS_FORMAT = 1
_MOST_TOP_UP = 100  # times the first guess, for games that seldom have a winner


class Result(Protocol):
    @property
    def lab(self) -> "Lab": ...

    def summary(self) -> dict[str, Any]:
        """What `--json` prints."""

    def tables(self) -> dict[str, "pd.DataFrame"]:
        """The first is `results`."""


_Result = TypeVar("_Result", bound=Result, covariant=True)


@dataclass(frozen=True)
class Plan(Generic[_Result]):
    """A study that has been checked and not yet played."""

    request: Request
    example: Setup  # a typical one, to time
    setups: int
    games: int  # in all, roughly
    play: Callable[["Lab"], _Result]
    trains: bool = False

    def run(self, runner: Runner, on_outcomes: OnOutcomes | None = None) -> _Result:
        return self.play(Lab(self.request, runner, on_outcomes))


def frame(rows: Iterable[dict[str, Any]]) -> "pd.DataFrame":
    import pandas as pd  # slow to import, and a plain run has no need of it

    return pd.DataFrame(list(rows))


def first_guess(request: Request, players: int, default: int) -> int:
    """The games to play; for a precision, as many as a fair game needs."""
    if request.precision is None:
        return request.games_or(default)
    variance = (players - 1) / players**2
    return math.ceil(variance * (normal_point(RISK) / request.precision) ** 2 + 4 / request.precision)


class Lab:
    def __init__(self, request: Request, runner: Runner, on_outcomes: OnOutcomes | None = None) -> None:
        self.request, self.runner, self._on_outcomes = request, runner, on_outcomes
        self.clock = Clock(runner)

    def asking(self, request: Request) -> "Lab":
        """The same lab, with its training, for another number of games or another seed."""
        lab = copy.copy(self)
        lab.request = request
        return lab

    def header(self, command: str) -> dict[str, Any]:
        """What every command's JSON starts with."""
        request, game = self.request, self.request.game
        return {
            "format": RESULTS_FORMAT,
            "version": importlib.metadata.version("fairdeck"),
            "behaviour": BEHAVIOUR,
            "command": command,
            "game": game.name,
            "variants": list(game.variants),
            "set": dict(game.settings),
            "bots": [bot.name for bot in request.table],
            "seed": request.seed,
        }

    @cached_property
    def lessons(self) -> Lessons:
        lessons = train(self.request.game.rules(self.request.main_players), self.runner)
        self.runner.progress.notice(self._training_note(lessons))
        return lessons

    def _training_note(self, lessons: Lessons) -> str:
        players = counted(self.request.main_players, "player")
        if not lessons:
            return (
                f"With {players}, training found nothing that beats the casual bot, so the skilled bot plays as that."
            )
        return f"The skilled and expert bots were trained once, on the base rules with {players}."

    @property
    def pace_note(self) -> str:
        first, *others = self.clock.notes or [""]
        if len(others) > 2:
            return f"{first} Other set-ups here have {len(others)} other paces."
        return " ".join([first, *(f"For some set-ups: {other}" for other in others)])

    @property
    def notes(self) -> list[str]:
        """What a reader should know about how the figures were made."""
        return [
            "Each range is a 95% interval: it shows the luck of the simulation, not how far people differ from bots.",
            self.pace_note,
            *([self._training_note(self.lessons)] if "lessons" in vars(self) else []),
        ]

    @property
    def with_pace_fixed(self) -> Game:
        return self.clock.fixed(self.request.game)

    def ready(self, setup: Setup) -> Setup:
        return replace(setup, lessons=self.lessons) if setup.needs_lessons else setup

    def _sample(self, job: Job, tally: Tally) -> Sample:
        return Sample(job.setup, tally, self.clock.seconds_per_turn(job.setup))

    def play(self, jobs: list[Job], title: Text | None) -> list[Sample]:
        jobs = [replace(job, setup=self.ready(job.setup)) for job in jobs]
        return [self._sample(job, tally) for job, tally in zip(jobs, self.runner.play(jobs, title), strict=True)]

    def measure(
        self, setups: Iterable[Setup], count: int, default_games: int, title: Text, *, detailed: bool = False
    ) -> Iterator[Sample]:
        """Play each set-up for the games or to the precision that was asked for."""
        started: deque[Job] = deque()

        def jobs() -> Iterator[Job]:
            for setup in setups:
                games = first_guess(self.request, setup.rules.players, default_games)
                started.append(Job(self.ready(setup), range(games), detailed))
                yield started[-1]

        games = count * first_guess(self.request, self.request.main_players, default_games)
        for tally in self.runner.stream(jobs(), count, games, title, self._on_outcomes):
            sample = self._sample(started.popleft(), tally)
            while (needed := self._games_needed(sample)) > sample.games:
                sample = self.extended(sample, needed, title)
            yield sample

    def extended(self, sample: Sample, games: int, title: Text | None) -> Sample:
        """The sample after playing on, up to `games` games."""
        job = Job(sample.setup, range(sample.games, games), sample.detailed)
        (extra,) = self.runner.play([job], title, self._on_outcomes)
        return replace(sample, tally=sample.tally + extra)

    def _games_needed(self, sample: Sample) -> int:
        """To reach the precision, if one was asked for."""
        wanted, played = self.request.precision, sample.games
        rates = sample.by_seat("win_rate") if wanted else []
        margin = max((rate.margin if rate else 1 for rate in rates), default=0)
        if wanted is None or margin <= wanted:
            return played
        limit = _MOST_TOP_UP * first_guess(self.request, sample.players, 0)
        if played >= limit or not any(rates):
            self.runner.progress.notice(f"Too few of {played:,} games had a winner to reach the precision asked for.")
            return played
        return min(math.ceil(played * 1.02 * (margin / wanted) ** 2), limit)
