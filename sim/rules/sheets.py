"""The cells of a CSV, TSV or XLSX file, as text. Rows and columns count from 0."""

import csv
import io
import itertools
import re
import warnings
import zipfile
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO, Any
from xml.etree import ElementTree

from fairdeck.sim.errors import InputError
from fairdeck.sim.limits import MAX_SHEET_BYTES
from fairdeck.sim.messages import Message, Text, at
from fairdeck.sim.reading import decode, read_bytes, visible

_MOST_ROWS = 10_000
_MOST_COLUMNS = 200
_LARGEST_UNZIPPED = 10 * MAX_SHEET_BYTES
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"


@dataclass
class Sheet:
    """A sheet of a workbook, or a text file split at one separator.

    A formula with no stored value is given as its text, such as "=2*4". A cell merged over several rows is repeated
    in each, and `merged` gives the first of those rows for each repeat.
    """

    rows: list[list[str]]
    name: str = ""
    separator: str = ""
    hidden: bool = False
    hidden_rows: set[int] = field(default_factory=set)
    struck_out: set[tuple[int, int]] = field(default_factory=set)
    merged: dict[tuple[int, int], int] = field(default_factory=dict)
    open_quote: int | None = None  # the row in which a quote opens and takes in the rest of the file

    def cell(self, row: int, column: int | None) -> str:
        return self.rows[row][column] if column is not None and column < len(self.rows[row]) else ""

    def place(self, path: Path) -> Text:
        """How a message names it."""
        return Message("sheets-sheet", path=path, name=self.name) if self.name else str(path)

    def lines(self, row: int) -> list[list[str]]:
        """The rows that a row of a text file would be, if its quotes were slips."""
        if not self.separator:
            return [self.rows[row]]
        return [line.split(self.separator) for line in self.separator.join(self.rows[row]).split("\n")]


def at_row(place: Text, row: int, text: Text) -> Text:
    return at(Message("sheets-row", place=place, row=str(row + 1)), text)


def column_letter(column: int) -> str:
    return (column_letter(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def read_sheets(path: Path) -> list[Sheet]:
    """Each way to read the file: a workbook's sheets, or a text file split at each separator."""
    data = read_bytes(path, MAX_SHEET_BYTES)
    if data.startswith((b"PK\x03\x04", _OLD_EXCEL)):
        return _workbook(path, data)
    text = decode(data, path)
    separators = [separator for separator in ",;\t|" if separator in text] or [","]
    if declared := re.match(r'"?sep=([,;\t|])"?\n', text):  # Excel's way to say it
        separators, text = [declared[1]], text[declared.end() - 1 :]
    sheets = [sheet for separator in separators if (sheet := _split(path, text, separator))]
    if not sheets:
        raise InputError(at(path, Message("sheets-long-cell")))
    return sheets


def _split(path: Path, text: str, separator: str) -> Sheet | None:
    end = "\0"  # never in the text; it comes out as a row of its own unless a quote is still open
    lines = io.StringIO(f"{text.rstrip()}\n{end}")
    try:
        rows = _grid(path, csv.reader(lines, delimiter=separator, skipinitialspace=True), spare=1)
    except csv.Error:
        return None
    sheet = Sheet(rows, separator=separator)
    if rows[-1] and rows[-1][-1].endswith(end):
        rows[-1][-1] = rows[-1][-1].removesuffix(end).strip()
        sheet.open_quote = len(rows) - 1 if "\n" in rows[-1][-1] else None
    return sheet


def _text(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.14g}"  # as a spreadsheet shows it
    return "" if value is None else visible(str(value)).strip()


def _grid(path: Path, rows: Iterable[Iterable[object]], spare: int = 0) -> list[list[str]]:
    grid = []
    for number, row in enumerate(rows):
        if number < _MOST_ROWS + spare:
            grid.append([_text(cell) for cell in itertools.islice(row, _MOST_COLUMNS)])
        elif any(_text(cell).strip("\0") for cell in row if cell):
            raise InputError(at(path, Message("sheets-many-rows", limit=_MOST_ROWS)))
    return grid


def _workbook(path: Path, data: bytes) -> list[Sheet]:
    import openpyxl

    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
        if sum(part.file_size for part in archive.infolist()) > _LARGEST_UNZIPPED:
            raise InputError(at(path, Message("sheets-too-large")))
        # Programs that cannot work out formulas may store 0 for each, and ask the spreadsheet to do it on opening.
        settings = b"".join(archive.read(name) for name in archive.namelist() if name.endswith("workbook.xml"))
        zeros_are_stand_ins = bool(re.search(rb'fullCalcOnLoad="(1|true)"', settings))
        with warnings.catch_warnings(action="ignore"):  # about styles and other things that are not read
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            return [_worksheet(path, sheet, zeros_are_stand_ins) for sheet in book.worksheets]
    except InputError:
        raise
    except Exception:  # openpyxl raises many kinds for a file that is not its own
        raise InputError(at(path, Message("sheets-not-a-workbook"))) from None


def _worksheet(path: Path, source: Any, zeros_are_stand_ins: bool) -> Sheet:
    source.reset_dimensions()  # some programs store a wrong size
    sheet = Sheet([], source.title, hidden=source.sheet_state != "visible")

    def values(row: int, cells: Iterable[Any]) -> Iterable[object]:
        for column, cell in enumerate(cells):
            if cell.value is not None and cell.has_style and cell.font.strike:
                sheet.struck_out.add((row, column))
            yield cell.value

    sheet.rows = _grid(path, itertools.starmap(values, enumerate(source.iter_rows())))
    # openpyxl tells the rest only by building every cell, which one huge merged range makes endless.
    with source._get_source() as xml:
        _add_markup(sheet, xml, zeros_are_stand_ins)
    return sheet


def _add_markup(sheet: Sheet, xml: IO[bytes], zeros_are_stand_ins: bool) -> None:
    from openpyxl.utils.cell import coordinate_to_tuple

    def put(row: int, column: int, text: str) -> None:
        if row < len(sheet.rows) and column < _MOST_COLUMNS:
            sheet.rows[row] += [""] * (column + 1 - len(sheet.rows[row]))
            sheet.rows[row][column] = text

    row = -1
    for _, element in ElementTree.iterparse(xml):
        if element.tag.endswith("}row"):
            row = int(element.get("r", row + 2)) - 1
            if element.get("hidden") in ("1", "true"):
                sheet.hidden_rows.add(row)
            for column, cell in enumerate(element):
                formula, stored = cell.findtext("{*}f"), cell.findtext("{*}v")
                missing = (not stored and cell.get("t") != "str") or (stored == "0" and zeros_are_stand_ins)
                if formula is not None and missing:
                    put(row, coordinate_to_tuple(cell.attrib["r"])[1] - 1 if cell.get("r") else column, f"={formula}")
            element.clear()
        elif element.tag.endswith("}mergeCell") and (span := re.fullmatch(r"(\D+\d+):\D+(\d+)", element.attrib["ref"])):
            top, column = (number - 1 for number in coordinate_to_tuple(span[1]))
            for below in range(top + 1, min(int(span[2]), len(sheet.rows))) if column < _MOST_COLUMNS else ():
                if (below, column) in sheet.merged:
                    break
                put(below, column, sheet.cell(top, column))
                sheet.merged[below, column] = top
