"""Files that were dropped on the page, and how a card list is read with what the designer has settled."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path

from pydantic import BaseModel

from fairdeck.reports.bidi import file_name
from fairdeck.sim.errors import InputError
from fairdeck.sim.files import write_bytes
from fairdeck.sim.messages import Message, Text, Wordable, at
from fairdeck.sim.rules.checked import Rules
from fairdeck.sim.rules.lists.columns import UnclearColumns, find_layout
from fairdeck.sim.rules.lists.headings import Start
from fairdeck.sim.rules.lists.layout import Layout
from fairdeck.sim.rules.lists.names import FaceNames
from fairdeck.sim.rules.lists.reading import likely_sheets
from fairdeck.sim.rules.lists.rows import Rows
from fairdeck.sim.rules.sheets import Sheet, read_sheets
from fairdeck.studio.editing.drafts import mark
from fairdeck.studio.home import PRIVATE, file_stem, inside

_FOLDER = PRIVATE / "uploads"
_FROM_TOP = Start(header=0, first_row=1, known_headings=0)  # for a list in which no card is known
_MOST_KEPT, MOST_FAULTS = 20, 60


def keep(name: str, data: bytes) -> str:
    """It gives the copy's name. Copies of older ones go."""
    kept = f"{mark(data)[:8]}-{file_stem(Path(name).stem)}.{file_stem(Path(name).suffix)[:5]}"
    write_bytes(inside(_FOLDER / kept), data)
    with suppress(OSError):
        for old in sorted(_FOLDER.iterdir(), key=lambda path: -path.stat().st_mtime_ns)[_MOST_KEPT:]:
            old.unlink()
    return kept


def called(kept: str) -> str:
    return kept.partition("-")[2]


@lru_cache(maxsize=2)
def _sheets(path: Path, folder: Path) -> list[Sheet]:
    return read_sheets(path)


def sheets_of(kept: str) -> list[Sheet]:
    if kept != Path(kept).name or not inside(_FOLDER / kept).is_file():
        raise InputError(Message("upload-gone"))
    try:
        return _sheets(_FOLDER / kept, Path.cwd())
    except InputError as error:  # it names the copy, which the designer has never heard of
        told = error.message
        problem = dict(told.values).get("problem") if isinstance(told, Message) else None
        raise (InputError(at(called(kept), problem)) if isinstance(problem, Wordable) else error) from None


class Settled(BaseModel):
    """What the designer has said of a list. Their file is not changed."""

    sheet: int | None = None
    columns: dict[str, str] = {}  # as --column has them
    cells: dict[int, dict[int, str]] = {}  # by row and column
    skipped: list[int] = []

    def over(self, sheet: Sheet) -> Sheet:
        def row(number: int, cells: list[str]) -> list[str]:
            own = self.cells.get(number, {})
            wide = cells + [""] * (min(max(own, default=0), 200) + 1 - len(cells)) if own else cells
            return [] if number in self.skipped else [own.get(column, cell) for column, cell in enumerate(wide)]

        gone = set(self.skipped)
        return replace(sheet, rows=[row(*pair) for pair in enumerate(sheet.rows)], hidden_rows=sheet.hidden_rows - gone)


@dataclass(frozen=True)
class ListAsRead:
    sheets: dict[int, str]  # the names of those that may be the list
    sheet_number: int
    as_written: Sheet
    layout: Layout
    doubt: Text  # about the columns
    rows: Rows


def read(kept: str, rules: Rules, settled: Settled) -> ListAsRead:
    names, sheets = FaceNames(rules.file, rules.faces), sheets_of(kept)
    likely = likely_sheets(sheets, names, {})
    if settled.sheet in range(len(sheets)) and settled.sheet is not None:
        likely = likely_sheets([sheets[settled.sheet]], names, {}) or [(sheets[settled.sheet], _FROM_TOP)]
    widest = max(sheets, key=lambda sheet: sum(map(len, sheet.rows[:50])))
    sheet, start = likely[0] if likely else (widest, _FROM_TOP)
    if not any(map(any, sheet.rows)):
        raise InputError(Message("lists-no-cards"))
    mended = settled.over(sheet)
    doubt: Text = Message("upload-several-sheets") if likely[1:] else ""
    chosen = {what: one for what, one in settled.columns.items() if what in ("card", "count", *rules.file.attributes)}
    try:
        layout = find_layout(mended, start, names, chosen)
    except UnclearColumns as error:
        layout, doubt = error.so_far, error.message
    named = {n: one.name for n, one in enumerate(sheets) if one.name and any(map(any, one.rows))}
    number = next(n for n, one in enumerate(sheets) if one is sheet)
    return ListAsRead(
        named, number, sheet, layout, doubt, Rows(file_name(called(kept)), mended, layout, names, MOST_FAULTS)
    )
