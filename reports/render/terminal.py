"""Pages and progress in a terminal."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

import rich.progress
import rich.table
import rich.text
from rich import box
from rich.console import Console

from fairdeck.reports import bidi
from fairdeck.reports.language import say
from fairdeck.reports.render import page
from fairdeck.sim import text as texts
from fairdeck.sim.messages import Text
from fairdeck.sim.progress import Progress

_COLOURS = {"problem": "bold red", "warning": "bold yellow", "unsure": "bold blue", "fine": "bold green"}
_QUIET_SECONDS = 5


def printable(text: str) -> str:
    return texts.printable(bidi.plain(text))


def _console(*, stderr: bool = False) -> Console:
    console = Console(stderr=stderr, markup=False, emoji=False, highlight=False)
    if not console.is_terminal:
        console.width = 140
    return console


def show(shown: page.Page) -> None:
    console = _console()
    console.print(printable(shown.title), style="bold")
    if shown.subtitle:
        console.print(printable(shown.subtitle), style="dim", soft_wrap=True)
    _show_blocks(console, shown.brief)


def _show_blocks(console: Console, blocks: Sequence[page.Block]) -> None:
    after_heading = False
    for block in blocks:
        if not after_heading and not isinstance(block, page.Command | page.Charts | page.Fold):
            console.print()
        after_heading = isinstance(block, page.Heading)
        match block:
            case page.Heading(text):
                console.print(printable(text), style="bold")
            case page.Text(text, style):
                console.print(printable(text), style={"lead": "bold", "note": "dim"}.get(style), soft_wrap=True)
            case page.Command(text) | page.Link(text):
                console.print("  " + printable(text), soft_wrap=True)
            case page.Bullets(items):
                for item in items:
                    console.print("- " + printable(item), soft_wrap=True)
            case page.Table():
                _show_table(console, block)
            case page.Findings(findings):
                for finding in findings:
                    name = (f"{say('mark-name', mark=finding.mark)}: ", _COLOURS[finding.mark])
                    console.print(
                        rich.text.Text.assemble(name, printable(f"{finding.headline} {finding.text}".strip())),
                        soft_wrap=True,
                    )
                    for _, command in finding.commands:
                        if command:
                            console.print("  " + printable(command), style="dim", soft_wrap=True)


def _show_table(console: Console, table: page.Table) -> None:
    if table.caption:
        console.print(printable(table.caption), style="dim", soft_wrap=True)
    rows = [[printable(page.cell_text(cell)) for cell in row] for row in table.rows]
    if sum(max(map(len, column)) + 3 for column in zip(*rows, strict=True)) > console.width:
        rows = [[printable(page.cell_text(cell, "\n")) for cell in row] for row in table.rows]  # intervals go beneath
    drawn = rich.table.Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for header in table.headers:
        drawn.add_column(rich.text.Text(printable(header)), overflow="fold")
    for row in rows:
        drawn.add_row(*map(rich.text.Text, row))
    console.print(drawn)


class ProgressBars(Progress):
    """Bars on standard error; where that is not a terminal, a line now and then."""

    def __init__(self) -> None:
        super().__init__()
        self._console = _console(stderr=True)
        self._bars = rich.progress.Progress(console=self._console, transient=True, redirect_stdout=False)

    def notice(self, text: Text) -> None:
        self._console.print(printable(str(text)), soft_wrap=True)

    def close(self) -> None:
        if self._console.is_terminal:
            self._bars.stop()

    @contextmanager
    def task(self, title: Text, total: float) -> Iterator[Callable[[float], None]]:
        task, last_told = self._bars.add_task(str(title), total=total), time.monotonic()

        def advance(amount: float) -> None:
            nonlocal last_told
            self._bars.advance(task, amount)
            if not self._console.is_terminal and time.monotonic() > last_told + _QUIET_SECONDS:
                last_told = time.monotonic()
                self.notice(f"{title}: {next(one.percentage for one in self._bars.tasks if one.id == task):.0f}%")

        if self._console.is_terminal:
            self._bars.start()
        try:
            yield advance
        finally:
            self._bars.remove_task(task)
            if not self._bars.tasks:
                self.close()
