"""Running a plan and writing what it gives. The command line and the Python functions both come through here."""

import gc
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path
from typing import Any

from fairdeck.analysis.playing.lab import Plan
from fairdeck.analysis.playing.request import parse_count
from fairdeck.analysis.playing.result import Result
from fairdeck.reports import data
from fairdeck.reports.files import exports, file_lists, proposals, record
from fairdeck.reports.files.folder import Folder
from fairdeck.reports.files.game_files import game_file
from fairdeck.reports.render.page import Page
from fairdeck.reports.views import view_of
from fairdeck.sim.messages import Message
from fairdeck.sim.play.runner import Runner
from fairdeck.sim.progress import Progress

_MOST_WORKERS = 256


def open_runner(
    workers: int | str | None, scheduler: str | None, progress: Progress, folder: Folder | None = None
) -> Runner:
    threads = None if workers is None else parse_count(workers, Message("request-workers"), 1, _MOST_WORKERS)
    return Runner(threads, scheduler, folder.store if folder else None, progress)


def carry_out(
    study: str, plan: Plan[Any], workers: int | str | None, scheduler: str | None, out: Path | None
) -> Result[Any]:
    with (
        _folder(study, plan, out) if out else nullcontext() as folder,
        open_runner(workers, scheduler, plan.request.progress, folder) as runner,
    ):
        result = _run_with_rows(plan, runner, folder) if folder and plan.game_rows else plan.run(runner)
        if folder:
            gc.collect()  # what a search has left makes room for the pages
            result, files = files_of(result, folder)
            folder.publish(files)
    tell_reuse(runner)
    return result


def _folder(study: str, plan: Plan[Any], out: Path) -> Folder:
    rows = [file_lists.ROWS_FILE] if plan.game_rows else []
    return Folder(out, file_lists.outputs(study, out) + rows, plan.inputs, plan.request.progress)


def tell_reuse(runner: Runner) -> None:
    if runner.games_reused:
        runner.progress.notice(Message("lab-reused", played=runner.games_played, reused=runner.games_reused))


def _editable(result: Result[Any], folder: Path) -> dict[str, bytes]:
    names = view_of(result.study).editable
    if not (names and result.edition):
        return {}
    game = result.edition()
    rules = game.rules(result.request.main_players)
    return {
        name: game_file(game, folder) if name == "game.toml" else exports.card_list(rules, ".csv") for name in names
    }


def _proposed(result: Result[Any], folder: Folder, prefix: str) -> dict[str, bytes]:
    """A game file and a card list for each proposal, the best first."""
    changes = view_of(result.study).proposals(result)
    if not (changes and result.edition):
        return {}
    game = result.edition()
    files: dict[str, bytes] = {}
    for number, change in enumerate(changes, 1):
        pair = {
            f"{prefix}game.toml": proposals.game_file(game, change, number, folder.path / prefix),
            f"{prefix}deck.csv": proposals.card_list(game, change),
        }
        files |= zip(folder.editable_names(pair, files), pair.values(), strict=True)
    return files


def files_of(result: Result[Any], folder: Folder, study: str = "") -> tuple[Result[Any], dict[str, bytes]]:
    """The result, now knowing the names of its files, and those files. A batch names the `study`, which is a folder."""
    prefix = f"{study}/" if study else ""
    editable = {
        folder.editable_name(prefix + name, text): text
        for name, text in _editable(result, folder.path / prefix).items()
    }
    editable |= _proposed(result, folder, prefix)
    result = replace(result, making=replace(result.making, files=tuple(Path(name).name for name in editable)))
    files = {f"{name}.csv": exports.csv_bytes(table) for name, table in data.tables(result).items()}
    files["results.json"] = exports.json_text(data.summary(result)).encode()
    files |= record.result_files(result, study or result.study)
    files |= documents_of(view_of(result.study).page(result))
    return result, editable | {prefix + name: text for name, text in files.items()}


def documents_of(page: Page) -> dict[str, bytes]:
    from fairdeck.reports.render import documents

    charts = documents.draw_charts(page)
    files = {f"charts/{name}.svg": svg for name, svg in charts.items()}
    return files | {"index.md": documents.markdown(page).encode(), "index.html": documents.html(page, charts).encode()}


def _run_with_rows(plan: Plan[Any], runner: Runner, folder: Folder) -> Result[Any]:
    """The rows go to disk a chunk at a time, so that they are never in memory together."""
    game_rows = plan.game_rows
    assert game_rows
    with folder.staging(file_lists.ROWS_FILE) as scratch, exports.ParquetRows(scratch) as rows:
        result = plan.run(runner, lambda outcomes, first: rows.append(game_rows(outcomes, first)))
        recipe = {
            "bots": [bot.spelled_out for bot in plan.request.table],
            "game_file": _editable(result, folder.path)["game.toml"].decode(),
            "repeat": result.making.command,
        }
        rows.describe(data.summary(result) | recipe)
    return result
