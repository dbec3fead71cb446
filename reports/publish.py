"""Running a plan and writing what it gives. The command line and the Python functions both come through here."""

from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import Any

from fairdeck.analysis.batch import Batch
from fairdeck.analysis.lab import RESULTS_FORMAT, Lab, Plan
from fairdeck.analysis.request import parse_count
from fairdeck.analysis.run import Run
from fairdeck.reports import exports
from fairdeck.reports.folder import PAGE_FILES, Folder
from fairdeck.reports.page import Block, Heading, Link, Page, Text
from fairdeck.sim import progress
from fairdeck.sim.play.runner import Runner

_MOST_WORKERS = 256
_VIEWS = {"audit": "compare", "report": "balance"}


def page_of(command: str, result: Any) -> Page:
    view: Callable[[Any], Page] = import_module(f"fairdeck.reports.views.{_VIEWS.get(command, command)}").view
    return view(result)


def open_runner(workers: int | str | None, scheduler: str | None, folder: Folder | None = None) -> Runner:
    threads = None if workers is None else parse_count(workers, "The number of workers", 1, _MOST_WORKERS)
    return Runner(threads, scheduler, folder.store if folder else None)


def carry_out(command: str, plan: Plan[Any], workers: int | str | None, scheduler: str | None, out: Path | None) -> Any:
    folder = Folder(out) if out else None
    with open_runner(workers, scheduler, folder) as runner:
        result = _play_and_write(command, plan, runner, folder)
    _tell_reuse(runner)
    return result


def _tell_reuse(runner: Runner) -> None:
    if runner.games_reused:
        progress.listener.notice(
            f"Played {runner.games_played:,} games, and reused {runner.games_reused:,} stored ones."
        )


def _play_and_write(command: str, plan: Plan[Any], runner: Runner, folder: Folder | None, *, rows: bool = True) -> Any:
    if folder is None:
        return plan.run(runner)
    result = _run_with_rows(plan, runner, folder) if command == "run" and rows else plan.run(runner)
    if command == "tune":
        rules = result.game.rules(plan.request.main_players)
        files = {"game.toml": exports.game_file(result.game), "deck.csv": exports.card_list(rules, ".csv")}
        result.files = [folder.write_editable(name, data) for name, data in files.items()]
    tables = {f"{name}.csv": exports.csv_bytes(table) for name, table in result.tables().items()}
    folder.write(
        tables | {"results.json": exports.json_text(result.summary()).encode()} | _documents(page_of(command, result))
    )
    return result


def _documents(page: Page) -> dict[str, bytes]:
    from fairdeck.reports import documents

    charts = documents.draw_charts(page)
    files = {f"charts/{name}.svg": svg for name, svg in charts.items()}
    return files | {"index.md": documents.markdown(page).encode(), "index.html": documents.html(page, charts).encode()}


def _run_with_rows(plan: Plan[Any], runner: Runner, folder: Folder) -> Run:
    request, game_text = plan.request, exports.game_file(plan.request.game)

    def recipe() -> dict[str, Any]:
        bots = [bot.spelled_out for bot in request.table]
        return run.summary() | {"bots": bots, "game_file": game_text.decode(), "repeat": request.command("run")}

    with folder.replacing("games.parquet") as scratch, exports.parquet_rows(scratch, recipe) as append:
        run = plan.play(Lab(request, runner), append)  # type: ignore[call-arg]
    folder.write_editable("game.toml", game_text)
    return run


def carry_out_batch(batch: Batch, workers: int | str | None, scheduler: str | None, out: Path | None) -> dict[str, Any]:
    """Each study's result by name. They share one store, so a renamed study is not played again."""
    top = Folder(out, PAGE_FILES[:3]) if out else None
    folders = {study.name: Folder(out / study.name) if out else None for study in batch.studies}
    results = {}
    with open_runner(batch.workers if workers is None else workers, scheduler or batch.scheduler, top) as runner:
        for number, study in enumerate(batch.studies, 1):
            progress.listener.notice(f"Study {number} of {len(batch.studies)}: {study.name}")
            results[study.name] = _play_and_write(study.command, study.plan, runner, folders[study.name], rows=False)
            if getattr(results[study.name], "stopped", None) == "interrupted":
                raise KeyboardInterrupt
    if top:
        summary = exports.json_text(batch_summary(results)).encode()
        top.write({"results.json": summary} | _documents(batch_page(batch, results)))
    _tell_reuse(runner)
    return results


def batch_summary(results: dict[str, Any]) -> dict[str, Any]:
    studies = [{"name": name} | result.summary() for name, result in results.items()]
    return {"format": RESULTS_FORMAT, "command": "batch", "studies": studies}


def batch_page(batch: Batch, results: dict[str, Any]) -> Page:
    blocks: list[Block] = []
    for study in batch.studies:
        page = page_of(study.command, results[study.name])
        lead = [block.text for block in page.brief if isinstance(block, Text) and block.style == "lead"]
        blocks += [Heading(study.name), Text(f"{page.title}. {page.subtitle}", "note"), *map(Text, lead[:1])]
        blocks.append(Link(f"{study.name}/index.html", f"{study.name}/index.html"))
    return Page(f"Studies: {batch.name}", "", blocks)
