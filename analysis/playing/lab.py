"""Where a request's set-ups get played: it trains once, sets the pace, and plays on to a precision."""

import copy
import math
from collections import deque
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Generic, TypeVar

from fairdeck.analysis.metrics.estimates import RISK, normal_point
from fairdeck.analysis.metrics.figures import Figures
from fairdeck.analysis.metrics.sample import Sample
from fairdeck.analysis.playing.pace import Clock
from fairdeck.analysis.playing.request import Request
from fairdeck.analysis.playing.result import Facts, Making, Result
from fairdeck.sim.bots.seats import LearnedWeights
from fairdeck.sim.engine.layout import Array
from fairdeck.sim.loaded.game import LOG, Game
from fairdeck.sim.messages import Message, Text
from fairdeck.sim.play.jobs import Job
from fairdeck.sim.play.memory import Memory, RememberingRunner
from fairdeck.sim.play.runner import OnOutcomes, Runner
from fairdeck.sim.play.setup import Setup
from fairdeck.sim.play.tally import Tally
from fairdeck.sim.play.training import train

if TYPE_CHECKING:
    import pandas as pd

_MOST_TOP_UP = 100  # times the first guess, for games that seldom have a winner
_BYTES_KEPT = 12_000_000  # of tallies to play on from
_Facts = TypeVar("_Facts")


@dataclass(frozen=True)
class Plan(Generic[Facts]):
    """A study that has been checked and not yet played."""

    request: Request
    example: Setup  # a typical one, to time
    setups: int
    games: int  # in all, roughly
    play: Callable[["Lab"], Result[Facts]]
    trains: bool = False
    reads: Collection[Path] = ()  # files that its own options name
    game_rows: Callable[[Array, int], "pd.DataFrame"] | None = None  # if it stores a row for each game

    @property
    def inputs(self) -> set[Path]:
        """The files that must not be written over."""
        others = [self.request.bots_file, self.request.game.file_named(LOG)]
        return {*self.request.game.paths, *self.reads, *(Path(path) for path in others if path)}

    def run(self, runner: Runner, on_outcomes: OnOutcomes | None = None) -> Result[Facts]:
        return self.play(Lab(self.request, runner, on_outcomes))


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
        self._memory = Memory(_BYTES_KEPT)
        self._is_quiet = False

    def asking(self, request: Request) -> "Lab":
        """The same lab, with its training, for another number of games or another seed."""
        lab = copy.copy(self)
        lab.request = request
        return lab

    def for_edition(self, game: Game) -> "Lab":
        """One in which `skilled` learns these rules afresh, without a notice."""
        lab = self.asking(replace(self.request, game=game))
        vars(lab).pop("lessons", None)
        lab._is_quiet = True
        return lab

    def making(self, study: str, **options: object) -> Making:
        """`options` are the study's own, as `Request.command` takes them."""
        learned = bool(self.lessons) if "lessons" in vars(self) else None
        return Making(self.request.command(study, **options), list(self.clock.paces), learned)

    def result(self, study: str, figures: Figures, facts: _Facts, **options: object) -> Result[_Facts]:
        return Result(study, self.request, self.making(study, **options), figures, facts)

    @cached_property
    def lessons(self) -> LearnedWeights:
        count = self.request.main_players
        lessons = train(self.request.game.rules(count), self.runner)
        players = Message("common-players", count=count)
        if not self._is_quiet:
            self.runner.progress.notice(Message("lab-trained", learned=bool(lessons), players=players))
        return lessons

    @property
    def with_pace_fixed(self) -> Game:
        return self.clock.fixed(self.request.game)

    def ready(self, setup: Setup) -> Setup:
        return replace(setup, lessons=self.lessons) if setup.needs_lessons else setup

    def sample(self, setup: Setup, tally: Tally) -> Sample:
        pace = self.clock.pace(setup)
        return Sample(setup, tally, pace.seconds, pace_doubt=pace.doubt)

    def tallies(self, jobs: list[Job], title: Text | None) -> list[Tally]:
        """Games that this lab has lately played are not played again."""
        if isinstance(self.runner, RememberingRunner):  # it has a memory that outlasts the lab
            return self.runner.play(jobs, title if jobs else None)
        return self._memory.recall(jobs, lambda rest: self.runner.play(rest, title) if rest else [])

    def play(self, jobs: list[Job], title: Text | None, looks: int = 1) -> list[Sample]:
        jobs = [replace(job, setup=self.ready(job.setup)) for job in jobs]
        played = zip(jobs, self.tallies(jobs, title), strict=True)
        return [replace(self.sample(job.setup, tally), looks=looks) for job, tally in played]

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
            sample = self.sample(started.popleft().setup, tally)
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
            self.runner.progress.notice(Message("lab-few-winners", games=played))
            return played
        return min(math.ceil(played * 1.02 * (margin / wanted) ** 2), limit)
