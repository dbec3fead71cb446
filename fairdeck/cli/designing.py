"""The commands for reading and writing a game."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from fairdeck.cli.options import RULES, named, show
from fairdeck.sim.errors import InputError
from fairdeck.sim.messages import Message
from fairdeck.sim.progress import Progress

if TYPE_CHECKING:
    from fairdeck.sim.loaded.game import Game


def _create(path: Path, data: bytes, force: bool, game: "Game") -> None:
    from fairdeck.sim.files import is_among, write_bytes

    if os.path.lexists(path):
        if not os.path.isfile(path) and not path.is_symlink():  # noqa: PTH113 (Path.is_file can raise)
            raise InputError(Message("command-not-a-file", path=path))
        if is_among(path, game.paths):
            raise InputError(Message("command-reads-it", path=path))
        if not force:
            raise InputError(Message("command-exists", path=path))
    write_bytes(path, data)


def _load(game: str, **changes: Any) -> "Game":
    from fairdeck.analysis.criteria.idle_keys import name_idle_columns, name_idle_keys
    from fairdeck.analysis.loading import load

    loaded = load(game, **changes)
    name_idle_columns(loaded, Progress())
    name_idle_keys(loaded, Progress())
    return loaded


@click.command(params=named("as_json"))
def games(as_json: bool) -> None:
    """List the shipped games and their variants."""
    from fairdeck.analysis.loading import load
    from fairdeck.reports.views.rules import games_page
    from fairdeck.sim.rules.sources import shipped

    page, summary = games_page([load(name) for name in shipped()])
    show(as_json, lambda: page, lambda: summary)


@click.command(params=named("game", "players", *RULES, "as_json"))
def rules(game: str, players: str | None, as_json: bool, **changes: Any) -> None:
    """Print the rules in force, in plain words."""
    from fairdeck.reports.views.rules import rules_page

    loaded = _load(game, **changes)
    page, summary = rules_page(loaded, loaded.rules(players, playable=False))
    show(as_json, lambda: page, lambda: summary)


@click.command(params=named("players", *RULES, "force", "as_json"))
@click.argument("game")
@click.argument("file", required=False, type=click.Path(path_type=Path, readable=False))
def deck(game: str, file: Path | None, players: str | None, force: bool, as_json: bool, **changes: Any) -> None:
    """Show the deck, or write it to a .csv, .tsv or .xlsx FILE."""
    from fairdeck.reports.files.exports import card_list
    from fairdeck.reports.views.rules import deck_page

    loaded = _load(game, **changes)
    in_force = loaded.rules(players, playable=False)
    if file:
        _create(file, card_list(in_force, file.suffix), force, loaded)
        Progress().notice(Message("command-wrote-deck", path=file))
    page, summary = deck_page(loaded, in_force)
    show(as_json, lambda: page, lambda: summary)


@click.command(params=named("force", "as_json"))
@click.argument("file", type=click.Path(path_type=Path, readable=False))
@click.option(
    "--from", "source", default="crazy-eights", metavar="GAME", help="The game to start from. Default: crazy-eights."
)
@click.option("--extend", is_flag=True, help="Write a short file that holds only your differences.")
def new(file: Path, source: str, extend: bool, force: bool, as_json: bool) -> None:
    """Start a game file from another game."""
    from fairdeck.reports.files.exports import json_text
    from fairdeck.reports.files.game_files import starter_file
    from fairdeck.sim.rules.sources import shipped
    from fairdeck.sim.shell import command_line

    _create(file, starter_file(source, file, extend=extend), force, _load(source))
    if as_json:
        click.echo(json_text({"file": str(file), "from": source}))
    name = f"./{file}" if str(file).casefold() in shipped() else str(file)
    Progress().notice(Message("command-wrote-game", path=file, command=command_line(["fairdeck", "check", name])))


@click.command()
def schema() -> None:
    """Print the JSON Schema of a game file, for editors."""
    from fairdeck.analysis.metrics.thresholds import JudgedFile
    from fairdeck.reports.files.exports import json_text
    from fairdeck.sim.rules.editor_schema import editor_schema

    click.echo(json_text(editor_schema(JudgedFile)))


@click.command()
@click.argument("game", required=False)
@click.option(
    "--port", metavar="N", help="Listen on this port; 0 takes any. Default: the first that is free from 8765."
)
@click.option("--no-open", is_flag=True, help="Print the address, and open no browser.")
def studio(game: str | None, port: str | None, no_open: bool) -> None:
    """Change, play and balance a game in the browser."""
    from fairdeck.studio.server import serve

    serve(game, port, click.echo, opens_browser=not no_open)


COMMANDS = (games, rules, deck, new, schema, studio)
