"""The options that mean the same in every command, and how a command shows its result."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from fairdeck.sim.errors import InputError
from fairdeck.sim.progress import Progress

if TYPE_CHECKING:
    from fairdeck.reports.render.page import Page

_Command = TypeVar("_Command", bound=Callable[..., Any])


def _assignments(example: str, *, as_toml: bool = False) -> Callable[..., dict[str, Any]]:
    def parse(context: click.Context, option: click.Option, texts: tuple[str, ...]) -> dict[str, Any]:
        from fairdeck.sim.rules.layers import parse_value, split_assignment

        pairs = [split_assignment(text, option.opts[0], example) for text in texts]
        if as_toml:
            return {key: parse_value(value) for key, value in pairs}
        if len(dict(pairs)) < len(pairs):
            raise InputError(f"{option.opts[0]} names the same thing twice. Give each once.")
        return dict(pairs)

    return parse


_PATH = click.Path(path_type=Path, readable=False)
_OPTIONS = {
    "game": click.argument("game"),
    "players": click.option("--players", metavar="N", help="The number of players. Default: the game's own."),
    "counts": click.option("--players", metavar="N,N|N..N", help="A player count, a list or a range."),
    "games": click.option("--games", metavar="N", help="Games to play for each set-up, such as 50k or 1M."),
    "precision": click.option(
        "--precision", metavar="SHARE", help="Play until win rates are known this closely, such as 0.5%."
    ),
    "seed": click.option("--seed", metavar="N", help="The same seed gives the same games. Default: 1."),
    "bots": click.option(
        "--bots", metavar="A[,B...]", help="random, child, casual (default), skilled or expert; or one for each seat."
    ),
    "bots_file": click.option("--bots-file", type=_PATH, metavar="FILE", help="A file of named players."),
    "variants": click.option(
        "--variant", "variants", multiple=True, metavar="NAME", help="Play this variant. Repeatable."
    ),
    "settings": click.option(
        "--set",
        "settings",
        multiple=True,
        metavar="KEY=VALUE",
        callback=_assignments("hand_size=6", as_toml=True),
        help="Change one setting, after the variants. Repeatable.",
    ),
    "deck": click.option("--deck", type=_PATH, metavar="FILE", help="Take the deck from a CSV, TSV or XLSX card list."),
    "columns": click.option(
        "--column",
        "columns",
        multiple=True,
        metavar="WHAT=HEADING",
        callback=_assignments("count=Amount"),
        help="Which column of a card list holds the card, the count or an attribute. Repeatable.",
    ),
    "detail": click.option("--detail", is_flag=True, help="Also measure how the game feels. Slower."),
    "vary": click.option(
        "--vary",
        multiple=True,
        metavar="KEY=RANGE",
        callback=_assignments("hand_size=5..9"),
        help="Values to try: 5..9, 0..20:5, 2,4,8 or a TOML array. Repeatable.",
    ),
    "target": click.option(
        "--target",
        multiple=True,
        metavar="METRIC=LOW..HIGH",
        callback=_assignments("mean_minutes=..15"),
        help="Either bound may be left out. Repeatable.",
    ),
    "workers": click.option("--workers", metavar="N", help="Threads. Default: all cores. Never changes a result."),
    "scheduler": click.option("--scheduler", metavar="ADDRESS", help="Play on a Dask cluster. Never changes a result."),
    "out": click.option("--out", type=_PATH, metavar="DIR", help="Where files go. The page is DIR/index.html."),
    "json": click.option(
        "--json", "as_json", is_flag=True, help="Print one JSON object. No files unless --out is given."
    ),
    "force": click.option("--force", is_flag=True, help="Replace FILE if it exists."),
}
RULES = ("variants", "settings", "deck", "columns")
PLAY = ("games", "precision", "seed", "bots", "bots_file", *RULES)
MACHINE = ("workers", "scheduler", "out", "json")


def options(*names: str) -> Callable[[_Command], _Command]:
    def decorate(command: _Command) -> _Command:
        for name in reversed(names):
            command = _OPTIONS[name](command)
        return command

    return decorate


def show_progress() -> Progress:
    """Bars that are taken down when the command ends, however it does."""
    from fairdeck.reports.render.terminal import ProgressBars

    bars = ProgressBars()
    click.get_current_context().call_on_close(bars.close)
    return bars


def show(
    as_json: bool, page: Callable[[], "Page"], summary: Callable[[], Mapping[str, Any]], out: Path | None = None
) -> None:
    from fairdeck.reports.files import exports
    from fairdeck.reports.render import terminal

    if as_json:
        click.echo(exports.json_text(summary()))
    else:
        terminal.show(page())
    if out:
        click.echo(f"\nThe page: {click.format_filename(out / 'index.html')}", err=as_json)
