"""Running a plan and writing what it gives. The command line and the Python functions both come through here."""

from contextlib import nullcontext
from pathlib import Path
from typing import Any

from fairdeck.analysis.playing.lab import Plan
from fairdeck.analysis.playing.request import parse_count
from fairdeck.analysis.studies.run import Run, game_rows
from fairdeck.reports.files import exports, file_lists
from fairdeck.reports.files.folder import Folder
from fairdeck.reports.render.page import Page
from fairdeck.reports.views import page_of
from fairdeck.sim.play.runner import Runner
from fairdeck.sim.progress import Progress

_MOST_WORKERS = 256


def open_runner(
    workers: int | str | None, scheduler: str | None, progress: Progress, folder: Folder | None = None
) -> Runner:
    threads = None if workers is None else parse_count(workers, "The number of workers", 1, _MOST_WORKERS)
    return Runner(threads, scheduler, folder.store if folder else None, progress)


def carry_out(
    command: str, plan: Plan[Any], workers: int | str | None, scheduler: str | None, out: Path | None, vs: Any = None
) -> Any:
    """`vs` is that option as it was given, since it may name files that must not be written over."""
    with (
        _folder(command, plan, out, vs) if out else nullcontext() as folder,
        open_runner(workers, scheduler, plan.request.progress, folder) as runner,
    ):
        result, files = _run_with_rows(plan, runner, folder) if folder and command == "run" else (plan.run(runner), {})
        if folder:
            folder.publish(files | files_of(command, result, folder))
    tell_reuse(runner)
    return result


def _folder(command: str, plan: Plan[Any], out: Path, vs: Any) -> Folder:
    rows = [file_lists.ROWS_FILE] if command == "run" else []
    return Folder(out, file_lists.outputs(command, out) + rows, file_lists.inputs(plan, vs), plan.request.progress)


def tell_reuse(runner: Runner) -> None:
    if runner.games_reused:
        runner.progress.notice(f"Played {runner.games_played:,} games, and reused {runner.games_reused:,} stored ones.")


def files_of(command: str, result: Any, folder: Folder, prefix: str = "") -> dict[str, bytes]:
    """By their names in the folder, which start with `prefix`."""
    editable = {}
    if command == "tune":
        rules = result.game.rules(result.lab.request.main_players)
        answer = {"game.toml": exports.game_file(result.game), "deck.csv": exports.card_list(rules, ".csv")}
        editable = {folder.editable_name(prefix + name, data): data for name, data in answer.items()}
        result.files = [folder.path / name for name in editable]
    files = {f"{name}.csv": exports.csv_bytes(table) for name, table in result.tables().items()}
    files["results.json"] = exports.json_text(result.summary()).encode()
    files |= documents_of(page_of(command, result))
    return editable | {prefix + name: data for name, data in files.items()}


def documents_of(page: Page) -> dict[str, bytes]:
    from fairdeck.reports.render import documents

    charts = documents.draw_charts(page)
    files = {f"charts/{name}.svg": svg for name, svg in charts.items()}
    return files | {"index.md": documents.markdown(page).encode(), "index.html": documents.html(page, charts).encode()}


def _run_with_rows(plan: Plan[Run], runner: Runner, folder: Folder) -> tuple[Run, dict[str, bytes]]:
    """The rows go to disk a chunk at a time, so that they are never in memory together."""
    with folder.staging(file_lists.ROWS_FILE) as scratch, exports.ParquetRows(scratch) as rows:
        run = plan.run(runner, lambda outcomes, first: rows.append(game_rows(outcomes, first)))
        game_text = exports.game_file(run.lab.with_pace_fixed)
        recipe = {
            "bots": [bot.spelled_out for bot in plan.request.table],
            "game_file": game_text.decode(),
            "repeat": run.command,
        }
        rows.describe(run.summary() | recipe)
    return run, {folder.editable_name("game.toml", game_text): game_text}
