"""The public functions. Each takes its command's options as keywords, and writes files only if given `out`."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

from fairdeck.analysis import registry as studies
from fairdeck.analysis.batch import read_batch
from fairdeck.analysis.loading import load as load
from fairdeck.analysis.studies.run import Run as Run
from fairdeck.reports.files import batches, publish
from fairdeck.sim.errors import InputError as InputError
from fairdeck.sim.rules.game import Game as Game

if TYPE_CHECKING:
    from pandas import DataFrame

_Game = Game | str | Path


def _result(
    command: str,
    game: _Game,
    *,
    workers: int | None = None,
    scheduler: str | None = None,
    out: str | Path | None = None,
    **options: Any,
) -> Any:
    plan = studies.plan(command, game, **options)
    return publish.carry_out(command, plan, workers, scheduler, Path(out) if out else None, options.get("vs"))


def _tables(command: str, game: _Game, **options: Any) -> dict[str, "DataFrame"]:
    return cast("dict[str, DataFrame]", _result(command, game, **options).tables())


def simulate(
    game: _Game,
    players: int | None = None,
    games: int | str | None = None,
    seed: int | None = None,
    bots: str | Sequence[str] | None = None,
    **options: Any,
) -> Run:
    """Play one set-up."""
    return cast(Run, _result("run", game, players=players, games=games, seed=seed, bots=bots, **options))


def report(game: _Game, **options: Any) -> dict[str, "DataFrame"]:
    """The balance report's tables: results, findings, cards, lengths, unfinished, removals and yardsticks."""
    return _tables("report", game, **options)


def check(game: _Game, **options: Any) -> "DataFrame":
    """A row for each fault found in the game."""
    return _tables("check", game, **options)["results"]


def skill(game: _Game, **options: Any) -> dict[str, "DataFrame"]:
    """The tables results (bot against bot), budgets and cards."""
    return _tables("skill", game, **options)


def compare(game: _Game, vs: _Game | Sequence[_Game], **options: Any) -> "DataFrame":
    """A row for each change and metric."""
    return _tables("compare", game, vs=vs, **options)["results"]


def audit(game: _Game, **options: Any) -> "DataFrame":
    """A row for each open reading and metric, the largest effect first."""
    return _tables("audit", game, **options)["results"]


def sweep(game: _Game, vary: Mapping[str, Any], **options: Any) -> "DataFrame":
    """A row for each combination."""
    return _tables("sweep", game, vary=vary, **options)["results"]


def tune(game: _Game, vary: Mapping[str, Any], target: Mapping[str, str], **options: Any) -> dict[str, "DataFrame"]:
    """The tables results (before, then each answer) and one_more."""
    return _tables("tune", game, vary=vary, target=target, **options)


def batch(
    file: str | Path,
    *,
    workers: int | None = None,
    scheduler: str | None = None,
    out: str | Path | None = None,
    **options: Any,
) -> dict[str, "DataFrame"]:
    """Each study's results, by its name."""
    results = batches.carry_out_batch(read_batch(file, **options), file, workers, scheduler, Path(out) if out else None)
    return {name: result.tables()["results"] for name, result in results.items()}
