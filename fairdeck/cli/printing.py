"""The command that puts a game on paper."""

from pathlib import Path
from typing import Any

import click

from fairdeck.analysis.options import Option
from fairdeck.cli.options import RULES, click_option, named, point_to_page, show, show_progress
from fairdeck.sim.messages import Message

_OWN = {
    "paper": Option("The size of the sheets. Default: a4.", "a4|letter"),
    "since": Option("Print only the cards that this earlier edition lacks, and list what changed.", "GAME"),
    "players": Option("Print for this many players only. Default: for any number.", "N"),
}
_JSON = Option("Print one JSON object. The files are written all the same.", kind="flag", flag="--json")


@click.command(
    "print",
    params=[
        *named("game"),
        *(click_option(*pair) for pair in _OWN.items()),
        *named(*RULES, "out", "open_page"),
        click_option("as_json", _JSON),
    ],
)
def print_game(
    game: str,
    paper: str | None,
    since: str | None,
    players: str | None,
    out: Path | None,
    open_page: bool,
    as_json: bool,
    **changes: Any,
) -> None:
    """Make cards to cut out, a rulebook, and files for a print shop.

    --variant, --deck and --set change GAME, and not the edition that --since names.
    """
    from fairdeck.analysis.criteria.idle_keys import name_idle_columns, name_idle_keys
    from fairdeck.analysis.loading import load
    from fairdeck.reports.files import print_run
    from fairdeck.reports.files.folder import default_folder
    from fairdeck.reports.printing.prototype import prototype_of
    from fairdeck.reports.views import printing

    progress = show_progress()
    loaded = load(game, **changes, progress=progress)
    name_idle_columns(loaded, progress)
    name_idle_keys(loaded, progress)
    prototype = prototype_of(loaded, players, paper, None if since is None else load(since))
    folder = out or default_folder(loaded.name, "print")
    files = print_run.write(prototype, folder, progress)
    paths = {"files": [folder / name for name in files]}
    show(as_json, lambda: printing.page(prototype, files), lambda: printing.summary(prototype) | paths)
    if as_json:
        for flaw in prototype.sheets.flaws:
            progress.notice(flaw)
    else:
        click.echo(f"\n{Message('print-folder', path=click.format_filename(folder))}", nl=False)
    point_to_page(folder, as_json, open_page)


COMMANDS = (print_game,)
