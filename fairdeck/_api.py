"""The public functions. Each takes its command's options as keywords, and writes files only if given `out`."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

from fairdeck.analysis import loading, planning
from fairdeck.analysis.batch import read_batch
from fairdeck.analysis.playing.result import Result
from fairdeck.analysis.studies.replay import parse_index
from fairdeck.analysis.studies.run import RunResult, game_rows
from fairdeck.reports import data
from fairdeck.reports.files import batches, publish
from fairdeck.reports.files.browser import open_in_browser
from fairdeck.reports.files.folder import default_folder
from fairdeck.reports.files.redraw import redraw
from fairdeck.reports.language import speaking
from fairdeck.sim.bots.seats import LearnedWeights
from fairdeck.sim.errors import InputError as InputError
from fairdeck.sim.loaded.game import Game as Game
from fairdeck.sim.messages import Message
from fairdeck.sim.play.jobs import Job
from fairdeck.sim.play.runner import Runner
from fairdeck.sim.play.training import train
from fairdeck.sim.progress import Progress

if TYPE_CHECKING:
    from pandas import DataFrame

    from fairdeck.sim.play.live import LiveGame

_Game = Game | str | Path


class Run:
    """What `simulate` returns. `summary()` and `games` are public."""

    def __init__(self, result: RunResult, lang: str | None) -> None:
        self._result, self._lang, self.sample = result, lang, result.sample

    def __repr__(self) -> str:
        with speaking(self._lang):
            return f"<Run: {Message('common-games', count=self.sample.games)}. {self.summary()['verdict']}>"

    def summary(self) -> dict[str, Any]:
        with speaking(self._lang):
            return data.summary(self._result)

    @cached_property
    def games(self) -> "DataFrame":
        """A row a game. The games are played again, so that a run holds none of them until asked."""
        import pandas as pd

        tables: list[DataFrame] = []
        with Runner(self._result.workers) as runner:
            job = Job(self.sample.setup, range(self.sample.games))
            runner.play([job], None, lambda outcomes, first: tables.append(game_rows(outcomes, first)))
        return pd.concat(tables).set_index("game")


def load(
    game: _Game,
    variants: Iterable[str] = (),
    settings: Mapping[str, Any] | None = None,
    deck: str | Path | None = None,
    columns: Mapping[str, str] | None = None,
    *,
    lang: str | None = None,
) -> Game:
    """Read a shipped game or a game file; then apply variants, a card list and settings, in that order."""
    with speaking(lang):
        return loading.load(game, variants, settings, deck, columns)


def _result(
    study: str,
    game: _Game,
    *,
    workers: int | None = None,
    scheduler: str | None = None,
    out: str | Path | None = None,
    open: bool = False,
    **options: Any,
) -> Result[Any]:
    plan = planning.plan(study, game, options)
    folder = Path(out) if out else default_folder(plan.request.game.name, study) if open else None
    result = publish.carry_out(study, plan, workers, scheduler, folder)
    if folder and open:
        open_in_browser(folder, plan.request.progress)
    return result


def function_for(study: str) -> Callable[..., dict[str, "DataFrame"]]:
    """The Python function of any study in the registry. It gives the study's tables by name."""

    def tables(game: _Game, *, lang: str | None = None, **options: Any) -> dict[str, "DataFrame"]:
        with speaking(lang):
            result = _result(study, game, **options)
            return data.tables(result) | {"estimates": result.estimates}

    return tables


def simulate(
    game: _Game,
    players: int | None = None,
    games: int | str | None = None,
    seed: int | None = None,
    bots: str | Sequence[str] | None = None,
    *,
    lang: str | None = None,
    **options: Any,
) -> Run:
    """Play one set-up."""
    with speaking(lang):
        result = _result("run", game, players=players, games=games, seed=seed, bots=bots, **options)
    return Run(cast(RunResult, result), lang)


def start(
    game: _Game,
    players: int | None = None,
    seed: int | None = None,
    index: int = 0,
    bots: str | Sequence[str] | None = None,
    *,
    lang: str | None = None,
    **options: Any,
) -> "LiveGame":
    """Deal the game that `replay` tells with the same options, to be played a decision at a time."""
    from fairdeck.sim.play.live import LiveGame

    with speaking(lang):
        given = {"players": players, "seed": seed, "index": index, "bots": bots, **options}
        plan = planning.plan("replay", game, given)

        @cache
        def learn() -> LearnedWeights:
            with Runner() as runner:
                return train(plan.example.rules, runner)

        setup = replace(plan.example, lessons=learn()) if plan.example.needs_lessons else plan.example
        return LiveGame(setup, parse_index(index, plan.request), roster=plan.request.roster, learn=learn)


def report(game: _Game, **options: Any) -> dict[str, "DataFrame"]:
    """The balance report's tables by name, such as scorecard, findings and estimates."""
    return function_for("report")(game, **options)


def check(game: _Game, **options: Any) -> "DataFrame":
    """A row for each fault found in the game."""
    return function_for("check")(game, **options)["results"]


def skill(game: _Game, **options: Any) -> dict[str, "DataFrame"]:
    """The tables results (bot against bot), budgets, cards and estimates."""
    return function_for("skill")(game, **options)


def compare(game: _Game, vs: _Game | Sequence[_Game], **options: Any) -> "DataFrame":
    """A row for each change, player count and metric."""
    return function_for("compare")(game, vs=vs, **options)["results"]


def audit(game: _Game, **options: Any) -> "DataFrame":
    """A row for each open reading and metric, the largest effect first."""
    return function_for("audit")(game, **options)["results"]


def sweep(game: _Game, vary: Mapping[str, Any], **options: Any) -> "DataFrame":
    """A row for each combination."""
    return function_for("sweep")(game, vary=vary, **options)["results"]


def fix(game: _Game, **options: Any) -> dict[str, "DataFrame"]:
    """The smallest editions found whose report has no fault, as tables by name."""
    return function_for("fix")(game, **options)


def playtests(game: _Game, file: str | Path | None = None, **options: Any) -> dict[str, "DataFrame"]:
    """The tables results (a row for each check), real_games, bots and estimates."""
    with speaking(options.get("lang")):
        return function_for("playtests")(game, **planning.with_log(options, file))


def tune(
    game: _Game, vary: Mapping[str, Any] | None = None, target: Mapping[str, str] | None = None, **options: Any
) -> dict[str, "DataFrame"]:
    """The tables results (before, then each answer), one_more and estimates."""
    return function_for("tune")(game, vary=vary, target=target, **options)


def batch(
    file: str | Path,
    *,
    workers: int | None = None,
    scheduler: str | None = None,
    out: str | Path | None = None,
    open: bool = False,
    lang: str | None = None,
    **options: Any,
) -> dict[str, "DataFrame"]:
    """Each study's results, by its name."""
    with speaking(lang):
        planned = read_batch(file, **options)
        folder = Path(out) if out else default_folder(planned.name, "batch") if open else None
        results = batches.carry_out_batch(planned, workers, scheduler, folder)
        if folder and open:
            open_in_browser(folder, planned.progress)
        return {name: data.tables(result)["results"] for name, result in results.items()}


def render(
    folder: str | Path, *, out: str | Path | None = None, open: bool = False, lang: str | None = None
) -> list[Path]:
    """Draw a saved result's pages again, in place or in `out`. It gives each index.html, the main one first."""
    with speaking(lang):
        pages = redraw(Path(folder), Path(out) if out else None, Progress())
        if open:
            open_in_browser(pages[0].parent, Progress())
        return pages
