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
_ASCII_SIGNS = {"problem": "X", "warning": "!", "unsure": "?", "fine": "ok"}
_WIDEST_SCORE, _GAP = 18, 2
_WIDTH_IN_A_PIPE = 140
_QUIET_SECONDS = 5


def printable(text: str) -> str:
    return texts.printable(bidi.plain(text))


def _console(*, stderr: bool = False) -> Console:
    console = Console(stderr=stderr, markup=False, emoji=False, highlight=False)
    if not console.is_terminal:
        console.width = _WIDTH_IN_A_PIPE
    return console


def show(shown: page.Page) -> None:
    console = _console()
    console.print(printable(shown.title), style="bold")
    if shown.subtitle:
        console.print(printable(shown.subtitle), style="dim", soft_wrap=True)
    _show_blocks(console, shown.brief)


def _show_blocks(console: Console, blocks: Sequence[page.Block], spaced: bool = True) -> None:
    previous = None
    for block in blocks:
        are_links = isinstance(previous, page.Link) and isinstance(block, page.Link)
        follows_on = isinstance(previous, page.Heading) or are_links
        if spaced and not follows_on and not isinstance(block, page.Command | page.Charts | page.Fold):
            console.print()
        previous = block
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
                for number, finding in enumerate(findings):
                    if number and findings[number - 1].advice:
                        console.print()
                    _show_finding(console, finding)
            case page.Scorecard():
                _show_scorecard(console, block)
            case page.Facts(facts):
                for name, cell in facts:
                    console.print(printable(f"{name}: {page.cell_text(cell)}"), soft_wrap=True)
            case page.Panels(panels):
                for number, panel in enumerate(panels):
                    title = rich.text.Text("\n" * bool(number) + printable(panel.title), "bold")
                    console.print(title, *([_mark_name(panel.mark)] if panel.mark else []), sep="  ", soft_wrap=True)
                    _show_blocks(console, panel.blocks, spaced=False)


def _mark_name(mark: page.Mark) -> rich.text.Text:
    return rich.text.Text(printable(say("mark-name", mark=mark)), _COLOURS[mark])


def _show_finding(console: Console, finding: page.Told) -> None:
    told = printable(f"{finding.headline} {finding.text}".strip())
    console.print(rich.text.Text.assemble(_mark_name(finding.mark), ": ", told), soft_wrap=True)
    for _, command in finding.commands:
        if command:
            console.print("  " + printable(command), style="dim", soft_wrap=True)
    if finding.advice:
        console.print("  " + printable(finding.advice), soft_wrap=True)
    for offer in finding.offers:
        _show_offer(console, offer)


def _show_offer(console: Console, offer: page.Offer) -> None:
    told = rich.text.Text.assemble("  - ", (printable(offer.headline), "bold"), " ", printable(offer.text))
    console.print(told, soft_wrap=True)
    for caution in offer.cautions:
        headline = (printable(caution.headline), _COLOURS[caution.mark])
        console.print(
            "   ",
            _sign(console, caution.mark),
            rich.text.Text(*headline),
            *filter(None, [printable(caution.text)]),
            soft_wrap=True,
        )
    commands = [one.text for one in (offer.detail.blocks if offer.detail else ()) if isinstance(one, page.Command)]
    for line in filter(None, [offer.note, *commands]):
        console.print("    " + printable(line), style="dim", soft_wrap=True)


def _sign(console: Console, mark: page.Mark) -> rich.text.Text:
    return rich.text.Text((_ASCII_SIGNS if console.options.ascii_only else page.SIGNS)[mark], _COLOURS[mark])


def _score(console: Console, score: page.Score) -> rich.text.Text:
    sign = _sign(console, score.mark) + " " if score.mark else ""
    beneath = [(f"\n{printable(line)}", "dim") for line in (score.interval, score.note) if line]
    return rich.text.Text.assemble(sign, printable(score.value), *beneath)


def _show_scorecard(console: Console, card: page.Scorecard) -> None:
    """Each question has a line of its own. Columns that do not fit go into a further table."""
    scores = [[_score(console, score) for score in row.scores] for row in card.rows]
    headers = [rich.text.Text(printable(column), "bold") for column in card.columns]
    widths = [
        min(max(console.measure(cell).maximum for cell in column), _WIDEST_SCORE)
        for column in zip(headers, *scores, strict=True)
    ]

    def show_cells(cells: Sequence[rich.text.Text], columns: Sequence[int]) -> None:
        grid = rich.table.Table.grid()
        for column in columns:
            grid.add_column(width=_GAP)
            grid.add_column(width=widths[column], overflow="fold")
        grid.add_row(*(part for column in columns for part in ("", cells[column])))
        console.print(grid)

    for number, columns in enumerate(_side_by_side(widths, card.own, console.width)):
        if columns[-1] >= card.own:
            indent = sum(widths[column] + _GAP for column in columns if column < card.own) + _GAP
            title = printable(card.beside_title)
            console.print(" " * min(indent, console.width - len(title)) + title, style="dim", soft_wrap=True)
        show_cells(headers, columns)
        for row, cells in zip(card.rows, scores, strict=True):
            about = f" ({printable(row.about)})" if row.about and not number else ""
            console.print(rich.text.Text.assemble((printable(row.question), "bold"), (about, "dim")), soft_wrap=True)
            show_cells(cells, columns)
        console.print()
    legend = (rich.text.Text(" ").join([_sign(console, mark), _mark_name(mark)]) for mark in card.marks)
    console.print(*legend, sep="   ", soft_wrap=True)
    if card.caption:
        console.print(printable(card.caption), style="dim", soft_wrap=True)


def _side_by_side(widths: Sequence[int], own: int, room: int) -> list[list[int]]:
    """Columns in groups that fit. The other games stay together."""
    groups: list[list[int]] = []
    for column in range(len(widths)):
        wanted = range(own, len(widths)) if column == own else [column]
        if not groups or sum(widths[one] + _GAP for one in (*groups[-1], *wanted)) > room:
            groups.append([])
        groups[-1].append(column)
    return groups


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
