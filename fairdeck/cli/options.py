"""Options for click, made from the studies' own models, and how a command shows its result."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from fairdeck.analysis.options import Option, Options, RuleOptions, declared
from fairdeck.sim.errors import InputError
from fairdeck.sim.messages import Message
from fairdeck.sim.progress import Progress

if TYPE_CHECKING:
    from fairdeck.reports.render.page import Page


# What a command takes besides its study's options. None of them changes a figure.
_OTHERS = {
    "workers": Option("Threads. Default: all cores. Never changes a result.", "N"),
    "scheduler": Option("Play on a Dask cluster. Never changes a result.", "ADDRESS"),
    "out": Option("Where files go. The page is DIR/index.html.", "DIR", "path"),
    "open_page": Option("Open the page in the browser when it is written.", kind="flag", flag="--open"),
    "as_json": Option("Print one JSON object.", kind="flag", flag="--json"),
    "force": Option("Replace FILE if it exists.", kind="flag"),
}
_JSON_WITH_OUT = Option("Print one JSON object. No files unless --out or --open is given.", kind="flag", flag="--json")
RULES = tuple(declared(RuleOptions))
MACHINE = ("workers", "scheduler", "out", "open_page", "as_json")


def _pairs(declaration: Option) -> Callable[..., dict[str, Any]]:
    def parse(context: click.Context, option: click.Option, texts: tuple[str, ...]) -> dict[str, Any]:
        from fairdeck.sim.rules.layers import parse_value, split_assignment

        pairs = [split_assignment(text, option.opts[0], declaration.example) for text in texts]
        if declaration.kind == "settings":
            return {key: parse_value(value) for key, value in pairs}
        if len(dict(pairs)) < len(pairs):
            raise InputError(Message("command-named-twice", option=option.opts[0]))
        return dict(pairs)

    return parse


def click_option(name: str, declaration: Option) -> click.Option:
    shapes: dict[str, dict[str, Any]] = {
        "number": {"type": float},
        "flag": {"is_flag": True},
        "path": {"type": click.Path(path_type=Path, readable=False)},
        "list": {"multiple": True},
        "pairs": {"multiple": True, "callback": _pairs(declaration)},
        "settings": {"multiple": True, "callback": _pairs(declaration)},
    }
    flag = declaration.flag or f"--{name.replace('_', '-')}"
    shape = shapes.get(declaration.kind, {})
    return click.Option([flag, name], metavar=declaration.metavar or None, help=declaration.help, **shape)


def named(*names: str) -> list[click.Parameter]:
    known = declared(Options) | _OTHERS | ({"as_json": _JSON_WITH_OUT} if "out" in names else {})
    return [click.Argument([name]) if name == "game" else click_option(name, known[name]) for name in names]


def language_option() -> click.Option:
    """Its value is read before the other options are."""
    words = "The language of pages and messages. Default: FAIRDECK_LANG, or else en."
    return click.Option(["--lang"], metavar="en|he", expose_value=False, help=words)


def show_progress() -> Progress:
    """Bars that are taken down when the command ends, however it does."""
    from fairdeck.reports.render.terminal import ProgressBars

    bars = ProgressBars()
    click.get_current_context().call_on_close(bars.close)
    return bars


def show(as_json: bool, page: Callable[[], "Page"], summary: Callable[[], Mapping[str, Any]]) -> None:
    from fairdeck.reports.files import exports
    from fairdeck.reports.render import terminal

    if as_json:
        click.echo(exports.json_text(summary()))
    else:
        terminal.show(page())


def point_to_page(out: Path, as_json: bool, open_page: bool) -> None:
    from fairdeck.reports.files.browser import open_in_browser

    click.echo(f"\n{Message('command-page', path=click.format_filename(out / 'index.html'))}", err=as_json)
    if open_page:
        open_in_browser(out, Progress())
