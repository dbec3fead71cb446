"""The cells of a CSV, TSV or XLSX file, as text."""

import csv
import io
import itertools
import warnings
import zipfile
from collections.abc import Iterable
from pathlib import Path

from fairdeck.sim.errors import InputError
from fairdeck.sim.limits import MAX_SHEET_BYTES
from fairdeck.sim.reading import decode, read_bytes

Grid = list[list[str]]
_MOST_ROWS = 10_000
_MOST_COLUMNS = 200
_LARGEST_UNZIPPED = 10 * MAX_SHEET_BYTES
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"


def readings(path: Path) -> dict[str, Grid]:
    """Each way to read the file: a workbook's sheets by name, or a text file split at each separator."""
    data = read_bytes(path, MAX_SHEET_BYTES)
    if data.startswith((b"PK\x03\x04", _OLD_EXCEL)):
        return _workbook(path, data)
    text = decode(data, path)
    grids: dict[str, Grid] = {}
    for separator in ",;\t|":
        try:
            rows = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
            grids[separator] = _grid(path, rows)
        except csv.Error:
            continue
    return grids


def _grid(path: Path, rows: Iterable[Iterable[object]]) -> Grid:
    grid = [
        ["" if cell is None else str(cell) for cell in itertools.islice(row, _MOST_COLUMNS)]
        for row in itertools.islice(rows, _MOST_ROWS + 100)
    ]
    if any("".join(row).strip() for row in grid[_MOST_ROWS:]):
        raise InputError(f"{path}: There are more than {_MOST_ROWS:,} rows. Keep only the card list in this file.")
    return grid


def _workbook(path: Path, data: bytes) -> dict[str, Grid]:
    import openpyxl

    try:
        if sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).infolist()) > _LARGEST_UNZIPPED:
            raise InputError(f"{path}: The workbook is too large. Save the card list in a file of its own.")
        with warnings.catch_warnings(action="ignore"):  # about styles and other things that are not read
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            # The sheet that was open comes first, so it wins a tie.
            sheets = sorted(book.worksheets, key=lambda sheet: sheet is not book.active)
            for sheet in sheets:
                sheet.reset_dimensions()  # some programs store a wrong size
            return {f"sheet '{sheet.title}'": _grid(path, sheet.iter_rows(values_only=True)) for sheet in sheets}
    except InputError:
        raise
    except Exception:  # openpyxl raises many kinds for a file that is not its own
        raise InputError(f"{path}: This is not a workbook that fairdeck can open. Save it as .xlsx or .csv.") from None
