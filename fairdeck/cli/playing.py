"""The commands that play games and are not studies."""

from pathlib import Path
from typing import Any

import click

from fairdeck.cli.options import MACHINE, RULES, named, point_to_page, show, show_progress

_PLAY = ("players", "games", "precision", "seed", "bots", "bots_file", *RULES)


@click.command(params=named("games", "precision", "seed", *MACHINE))
@click.argument("file")
@click.option("--dry-run", is_flag=True, help="Check the file, list the work and estimate the time.")
def batch(
    file: str,
    dry_run: bool,
    workers: str | None,
    scheduler: str | None,
    out: Path | None,
    open_page: bool,
    as_json: bool,
    **given: Any,
) -> None:
    """Run a file of studies; run again to resume.

    FILE is a path or a shipped study's name. Options given here win over the file's.
    """
    from fairdeck.analysis.batch import read_batch
    from fairdeck.reports.files import batches, publish
    from fairdeck.reports.files.folder import default_folder
    from fairdeck.reports.views import batch as view

    planned = read_batch(file, show_progress(), **given)
    if dry_run:
        with publish.open_runner(workers or planned.workers, None, planned.progress) as runner:
            work = planned.work(runner.workers)
        show(as_json, lambda: view.work_page(planned, work), lambda: {"studies": work})
        return
    out = out or (None if as_json and not open_page else default_folder(planned.name, "batch"))
    results = batches.carry_out_batch(planned, workers, scheduler, out)
    show(as_json, lambda: view.index_page(planned.name, results), lambda: batches.batch_summary(results))
    if out:
        point_to_page(out, as_json, open_page)


@click.command(params=named(*(name for name in _PLAY if name != "precision"), "workers", "scheduler", "as_json"))
@click.argument("game", required=False)
def bench(game: str | None, workers: str | None, scheduler: str | None, as_json: bool, **given: Any) -> None:
    """Measure games per second, and print a digest of them.

    With no GAME it plays every shipped game, with random and with casual bots.
    """
    from fairdeck.analysis.bench import measure_speed
    from fairdeck.reports.files import publish
    from fairdeck.reports.views.bench import view

    with publish.open_runner(workers, scheduler, show_progress()) as runner:
        speeds = measure_speed(runner, game, **given)
    show(as_json, lambda: view(speeds), lambda: speeds)


COMMANDS = (batch, bench)
