"""The search of `tune` beside three others, on Super Donkey's deck, with the same games to spend and the same exam.

Needs the `benchmark` extra. It prints the size of the change that each confirmed; smaller is better.
"""

from collections.abc import Callable

import cmaes
import numpy as np
import optuna
from measuring import SPECIALS

from fairdeck.analysis.loading import load
from fairdeck.analysis.options import Options
from fairdeck.analysis.playing.lab import Lab
from fairdeck.analysis.playing.request import DEFAULT_GAMES, Request
from fairdeck.analysis.tuning.search import Search
from fairdeck.analysis.tuning.space import Point, Space
from fairdeck.analysis.tuning.targets import parse_targets
from fairdeck.analysis.tuning.trials import ATTEMPTS, Problem, Trial, play_up_to
from fairdeck.sim.play.runner import Runner

SEEDS = range(1, 7)
GAMES_A_TRIAL = 2_000
Loss = Callable[[Point], float]


def at_random(space: Space, loss: Loss, trials: int, seed: int) -> None:
    for point in space.sample(np.random.default_rng(seed), space.present, 1e9, trials).tolist():
        loss(point)


def by_cma(space: Space, loss: Loss, trials: int, seed: int) -> None:
    bounds = np.array([(values[0], values[-1]) for values in space.values], float)
    search = cmaes.CMAwM(np.array(space.present, float), 1.5, bounds, np.ones(len(bounds)), seed=seed)
    for _ in range(trials // search.population_size):
        asked = [search.ask() for _ in range(search.population_size)]
        search.tell([(raw, loss(tuple(point))) for point, raw in asked])


def by_tpe(space: Space, loss: Loss, trials: int, seed: int) -> None:
    optuna.logging.set_verbosity(optuna.logging.ERROR)
    study = optuna.create_study(sampler=optuna.samplers.TPESampler(seed=seed))
    study.enqueue_trial(space.settings(space.present))
    study.optimize(lambda trial: loss(tuple(trial.suggest_int(key, 1, 10) for key in space.keys)), trials)


def confirmed_change(lab: Lab, problem: Problem, best_first: list[Point]) -> int | None:
    for attempt, point in enumerate(best_first[:ATTEMPTS]):
        trial = Trial(problem, point, problem.setups(point, f"confirm {attempt}"))
        play_up_to(lab, [trial], DEFAULT_GAMES)
        if trial.confirmed:
            return trial.change
    return None


def rival(method: Callable[[Space, Loss, int, int], None], lab: Lab, problem: Problem, games: int) -> int | None:
    losses: dict[Point, float] = {}
    random = np.random.default_rng(problem.request.seed)

    def loss(asked: Point) -> float:
        point = tuple(problem.space.sample(random, asked, 0.2, 1)[0].tolist())  # a near deck of the right size
        trial = Trial(problem, point, problem.setups(point, "search"))
        play_up_to(lab, [trial], GAMES_A_TRIAL)
        losses[point] = trial.change + 100 * trial.distance + 10 * (not trial.met(0.3))
        return losses[point]

    method(problem.space, loss, games // GAMES_A_TRIAL, problem.request.seed)
    return confirmed_change(lab, problem, sorted(losses, key=lambda point: losses[point]))


def contest(seed: int, runner: Runner) -> None:
    game = load("super-donkey")
    request = Request.of(game, Options(bots="random", seed=seed))
    space = Space(game, game.rules(), {f"deck.{card}": "1..10" for card in SPECIALS}, {"total": 72})
    targets = parse_targets({"mean_turns": "..120", "unfinished_rate": "..0.01"}, [game.rules()])
    lab, problem = Lab(request, runner), Problem(request, space, targets, (4,))
    search = Search(lab, problem, DEFAULT_GAMES)
    search.run(seconds=600)
    changes = {"fairdeck": confirmed_change(lab, problem, [one.trial.point for one in search.ranked()])}
    changes |= {way.__name__: rival(way, lab, problem, search.games_played) for way in (at_random, by_cma, by_tpe)}
    print(f"seed {seed}, {search.games_played:,} games: {changes}", flush=True)


if __name__ == "__main__":
    with Runner() as shared:
        for number in SEEDS:
            contest(number, shared)
