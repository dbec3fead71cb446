"""Simulated games for each table that people sat at."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property

from fairdeck.analysis.playing.playtests.fitting import Timed
from fairdeck.analysis.playing.playtests.lengths import ONE_TURN, Floats, Lengths
from fairdeck.analysis.playing.playtests.real_games import RealGame, RealGames
from fairdeck.analysis.playing.request import DEFAULT_SEED
from fairdeck.sim.bots.roster import LADDER, Bot
from fairdeck.sim.bots.seats import LearnedWeights
from fairdeck.sim.errors import InputError
from fairdeck.sim.messages import Message
from fairdeck.sim.play.jobs import Job
from fairdeck.sim.play.runner import Runner
from fairdeck.sim.play.setup import Setup
from fairdeck.sim.play.tally import Count, Tally
from fairdeck.sim.play.training import train
from fairdeck.sim.rules.checked import Rules
from fairdeck.sim.rules.sheets import at_row

GAMES = 20_000  # at each table
_FEWEST, _IN_ALL = 2_000, 400_000  # many tables get fewer each, since their errors average out
Seats = tuple[Rules, tuple[Bot, ...]]


@dataclass(frozen=True, eq=False)
class Simulated:
    tally: Tally

    @property
    def games(self) -> int:
        return self.tally.total(Count.GAMES)

    @property
    def finished(self) -> int:
        return self.tally.total(Count.FINISHED)

    @cached_property
    def timed(self) -> Lengths:
        return Lengths(self.tally["timed"], self.games - self.finished)

    @cached_property
    def turns(self) -> Lengths:
        return Lengths(self.tally["lengths"], self.games - self.finished)

    @property
    def timed_for_each_turn(self) -> float:
        return self.tally.total(Count.TIMED) / max(self.tally.total(Count.ALL_TURNS), 1)

    @cached_property
    def win_rates(self) -> Floats | None:
        wins = self.tally["wins"].sum(axis=0)
        return wins / wins.sum() if wins.any() else None


def games_each(tables: int) -> int:
    return min(max(_IN_ALL // max(tables, 1), _FEWEST), GAMES)


def simulate(
    tables: Iterable[Seats],
    runner: Runner,
    games: int | None = None,
    seed: int = DEFAULT_SEED,
    learned: Callable[[Rules], LearnedWeights] | None = None,
) -> list[Simulated]:
    """Tables that are alike share their games. A bot that learns is trained on each table's rules, unless `learned`."""
    lessons = learned or cache(lambda rules: train(rules, runner))
    setups = [Setup(rules, bots, seed) for rules, bots in tables]
    distinct = {setup.key: setup for setup in setups}
    ready = [
        Setup(one.rules, one.bots, seed, lessons(one.rules) if one.needs_lessons else {}) for one in distinct.values()
    ]
    tallies = runner.play([Job(setup, range(games or games_each(len(ready)))) for setup in ready])
    found = dict(zip(distinct, map(Simulated, tallies), strict=True))
    return [found[setup.key] for setup in setups]


@dataclass(frozen=True)
class Pair:
    """A real game, and the simulated games of its table."""

    real: RealGame
    simulated: Simulated

    @property
    def by_luck(self) -> Timed:
        """As if nobody had counted its turns."""
        logged = self.real.logged
        return Timed(60 * logged.minutes, self.simulated.timed, not logged.finished, self.real.child_share)

    @property
    def timed(self) -> Timed:
        logged = self.real.logged
        if not logged.turns:
            return self.by_luck
        seconds = 60 * logged.minutes / (logged.turns * self.simulated.timed_for_each_turn)
        return Timed(seconds, ONE_TURN, False, self.real.child_share)


def seats_of(game: RealGame) -> Seats:
    return game.rules, tuple(LADDER[name] for name in game.bots)


def paired(real: RealGames, simulated: Sequence[Simulated]) -> list[Pair]:
    pairs = list(map(Pair, real.games, simulated))
    for pair in pairs:
        if not (pair.simulated.finished or pair.real.logged.turns):
            raise InputError(at_row(real.place, pair.real.logged.row, Message("log-never-ends")))
    return pairs
