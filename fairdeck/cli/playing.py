"""The commands that play games."""

from pathlib import Path
from typing import Any

import click

from fairdeck.cli.options import MACHINE, PLAY, RULES, options, show, show_progress
from fairdeck.sim.limits import MAX_GAMES
from fairdeck.sim.text import printable

_NO_PAGE_BY_DEFAULT = ("run", "check")


def study(
    command: str, game: str, workers: str | None, scheduler: str | None, out: Path | None, as_json: bool, **given: Any
) -> Any:
    from fairdeck.analysis import registry as studies
    from fairdeck.reports.files import publish
    from fairdeck.reports.files.folder import default_folder
    from fairdeck.reports.views import page_of

    plan = studies.plan(command, game, progress=show_progress(), **given)
    if out is None and not as_json and command not in _NO_PAGE_BY_DEFAULT:
        out = default_folder(plan.request.game.name, command)
    result = publish.carry_out(command, plan, workers, scheduler, out, given.get("vs"))
    show(as_json, lambda: page_of(command, result), result.summary, out)
    return result


@click.command()
@options("game", "players", *PLAY, "detail", *MACHINE)
def run(**given: Any) -> None:
    """Play one set-up and print a summary.

    With --out it also stores a row for each game, in games.parquet.
    """
    study("run", **given)


@click.command()
@options("game", "counts", *PLAY, *MACHINE)
def report(**given: Any) -> None:
    """Write the balance report, for every player count."""
    study("report", **given)


@click.command()
@options("game", "players", *PLAY, *MACHINE)
def skill(**given: Any) -> None:
    """Measure skill against luck.

    Here --bots lists the bots to compare; the default is all five.
    """
    study("skill", **given)


@click.command()
@click.option(
    "--vs", multiple=True, metavar="CHANGE", help="KEY=VALUE, a variant, a game file or a card list. Repeatable."
)
@options("game", "players", *PLAY, "detail", *MACHINE)
def compare(**given: Any) -> None:
    """Find out whether a change matters."""
    study("compare", **given)


@click.command()
@options("game", "vary", "players", *PLAY, "detail", *MACHINE)
def sweep(**given: Any) -> None:
    """Play every combination of some values.

    KEY is any setting, or players, variant or bots.
    """
    study("sweep", **given)


@click.command()
@options("game", "players", *PLAY, "detail", *MACHINE)
def audit(**given: Any) -> None:
    """Rank the open readings of the rulebook by their effect."""
    study("audit", **given)


@click.command()
@options("game", "vary", "target")
@click.option("--total", metavar="N", help="The deck has exactly this many cards.")
@click.option("--max-total", metavar="N", help="The deck has at most this many cards.")
@click.option("--multiple-of", metavar="N", help="The deck fills whole print sheets of this many cards.")
@click.option("--seconds", type=float, metavar="N", help="The longest that the search may take. Default: 120.")
@options("counts", *PLAY, *MACHINE)
def tune(**given: Any) -> None:
    """Search for the smallest change that meets your targets.

    Ctrl-C keeps the best answer so far.
    """
    study("tune", **given)


@click.command()
@click.argument("file")
@click.option("--dry-run", is_flag=True, help="Check the file, list the work and estimate the time.")
@options("games", "precision", "seed", *MACHINE)
def batch(
    file: str, dry_run: bool, workers: str | None, scheduler: str | None, out: Path | None, as_json: bool, **given: Any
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
    out = out or (None if as_json else default_folder(planned.name, "batch"))
    results = batches.carry_out_batch(planned, file, workers, scheduler, out)
    show(as_json, lambda: view.index_page(planned, results), lambda: batches.batch_summary(results), out)


@click.command()
@click.option("--index", default="0", metavar="I", help="Which game of the run, from 0.")
@options("game", "players", *PLAY, "workers", "json")
def replay(game: str, index: str, workers: str | None, as_json: bool, **given: Any) -> None:
    """Tell one game of a run, move by move."""
    from fairdeck.analysis import registry as studies
    from fairdeck.analysis.playing.lab import Lab
    from fairdeck.analysis.playing.request import parse_count
    from fairdeck.reports.files import exports, publish
    from fairdeck.reports.rules import story
    from fairdeck.sim.play.replay import replay as play_again

    plan = studies.plan("run", game, progress=show_progress(), **given)
    number = parse_count(index, "The index", 0, (plan.request.games or MAX_GAMES) - 1)
    with publish.open_runner(workers, None, plan.request.progress) as runner:
        lab = Lab(plan.request, runner)
        setup = lab.ready(plan.example)
    told = story.story(setup.rules, *play_again(setup, number))
    if as_json:
        click.echo(exports.json_text(lab.header("replay") | {"players": setup.rules.players, "index": number} | told))
    else:
        title = (
            f"{plan.request.game.label}, game {number} of seed {setup.seed}, played by {plan.request.bot_names} bots"
        )
        click.echo(printable("\n".join([title, *story.story_lines(told)])))


@click.command()
@click.argument("game", required=False)
@options("players", "games", "seed", "bots", "bots_file", *RULES, "workers", "scheduler", "json")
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


COMMANDS = (run, report, skill, compare, sweep, audit, tune, batch, replay, bench)
