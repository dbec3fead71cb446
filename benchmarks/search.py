"""The search of `tune` beside three others, on Super Donkey's deck, with the same games to spend and the same exam.

Needs the `benchmark` extra. It prints the size of the change that each confirmed; smaller is better.
"""

from collections.abc import Callable, Iterable

import cmaes
import numpy as np
import optuna
from measuring import SPECIALS

from fairdeck.analysis.loading import load
from fairdeck.analysis.options import Options
from fairdeck.analysis.playing.lab import Lab
from fairdeck.analysis.playing.request import DEFAULT_GAMES, Request
from fairdeck.analysis.tuning.answers import ATTEMPTS, Tuning, search_for
from fairdeck.analysis.tuning.locks import Locks
from fairdeck.analysis.tuning.space import Point, Space, as_point
from fairdeck.analysis.tuning.trials import TuneTask
from fairdeck.analysis.tuning.user_targets import parse_targets
from fairdeck.analysis.tuning.varying import vary
from fairdeck.sim.play.runner import Runner

SEEDS = range(1, 7)
GAMES_A_TRIAL, MOST_COPIES = 2_000, 10
Loss = Callable[[Point], float]


def _with_copies(space: Space, copies: Iterable[float]) -> Point:
    return as_point(own[int(count) - 1] for own, count in zip(space.of_lever, copies, strict=True))


def _present(space: Space) -> dict[str, int]:
    return {lever.key: lever.present + 1 for lever in space.levers}


def at_random(space: Space, loss: Loss, trials: int, seed: int) -> None:
    for point in space.sample(np.random.default_rng(seed), (), 1e9, trials):
        loss(point)


def by_cma(space: Space, loss: Loss, trials: int, seed: int) -> None:
    bounds = np.array([(1, MOST_COPIES)] * len(space.levers), float)
    search = cmaes.CMAwM(np.array([*_present(space).values()], float), 1.5, bounds, np.ones(len(bounds)), seed=seed)
    for _ in range(trials // search.population_size):
        asked = [search.ask() for _ in range(search.population_size)]
        search.tell([(raw, loss(_with_copies(space, copies))) for copies, raw in asked])


def by_tpe(space: Space, loss: Loss, trials: int, seed: int) -> None:
    optuna.logging.set_verbosity(optuna.logging.ERROR)
    study, keys = optuna.create_study(sampler=optuna.samplers.TPESampler(seed=seed)), _present(space)
    study.enqueue_trial(keys)
    study.optimize(
        lambda trial: loss(_with_copies(space, (trial.suggest_int(key, 1, MOST_COPIES) for key in keys))), trials
    )


def confirmed_change(tuning: Tuning, best_first: list[Point]) -> int | None:
    for attempt, point in enumerate(best_first[:ATTEMPTS]):
        (trial,) = tuning.play([point], f"confirm {attempt}", DEFAULT_GAMES)
        if trial.met():
            return trial.change
    return None


def rival(method: Callable[[Space, Loss, int, int], None], tuning: Tuning, games: int) -> int | None:
    losses: dict[Point, float] = {}
    space, seed = tuning.task.space, tuning.task.request.seed
    random = np.random.default_rng(seed)

    def loss(asked: Point) -> float:
        (point,) = space.sample(random, asked, 0.2, 1)  # a near deck of the right size
        (trial,) = tuning.play([point], "search", GAMES_A_TRIAL)
        losses[point] = trial.change + 100 * trial.distance + 10 * (not trial.met(0.3))
        return losses[point]

    method(space, loss, games // GAMES_A_TRIAL, seed)
    return confirmed_change(tuning, sorted(losses, key=lambda point: losses[point]))


def contest(seed: int, runner: Runner) -> None:
    game = load("super-donkey")
    request = Request.of(game, Options(bots="random", seed=seed))
    varied = vary(game, [4], {f"deck.{card}": f"1..{MOST_COPIES}" for card in SPECIALS}, Locks.of(game, None))
    space = Space(game, varied.levers).within(varied.allows, {"total": 72})
    targets = parse_targets({"mean_turns": "..120", "unfinished_rate": "..0.01"}, [game.rules()])
    problem = TuneTask(request, varied, space, targets, (4,))
    search = search_for(Lab(request, runner), problem, DEFAULT_GAMES)
    search.run(seconds=600)
    tuning, games = Tuning(problem, search, False, 0), search.scout.games
    changes = {"fairdeck": confirmed_change(tuning, [one.point for one in search.ranked()])}
    changes |= {way.__name__: rival(way, tuning, games) for way in (at_random, by_cma, by_tpe)}
    print(f"seed {seed}, {games:,} games: {changes}", flush=True)


if __name__ == "__main__":
    with Runner() as shared:
        for number in SEEDS:
            contest(number, shared)
