"""Files for other programs: JSON, CSV, Parquet, ZIP and card lists."""

import io
import json
import re
import zipfile
from collections.abc import Iterable, Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Any

from fairdeck.sim.errors import InputError
from fairdeck.sim.messages import Message
from fairdeck.sim.rules.checked import Rules
from fairdeck.sim.rules.lists.headings import count_headings
from fairdeck.sim.text import printable

if TYPE_CHECKING:
    import pandas as pd

_FORMULA_STARTS = ("=", "+", "-", "@")


def json_text(summary: Mapping[str, Any]) -> str:
    text = io.StringIO()  # dumps would hold every scrap of a large sweep at once
    json.dump(summary, text, indent=2, allow_nan=False, default=str)
    return text.getvalue()


def _as_text(cell: Any) -> Any:
    """A spreadsheet takes a leading apostrophe to mean "this is not a formula"."""
    if not isinstance(cell, str):
        return cell
    return "'" + printable(cell) if cell.lstrip().startswith(_FORMULA_STARTS) else printable(cell)


def _as_printed(cell: Any) -> Any:
    """A name such as "+2" is no formula, and a layout program would print the apostrophe."""
    return cell if isinstance(cell, str) and re.fullmatch(r"[+-][0-9]*", cell) else _as_text(cell)


def csv_bytes(table: "pd.DataFrame", separator: str = ",", *, to_print: bool = False) -> bytes:
    """Excel needs the byte order mark to read Hebrew; files with no need of it go without."""
    safe = table.astype(object).map(_as_printed if to_print else _as_text).rename(columns=_as_text)
    text = safe.to_csv(index=False, sep=separator, lineterminator="\n")
    return text.encode("ascii" if text.isascii() else "utf-8-sig")


def zipped(files: Iterable[tuple[str, bytes]]) -> bytes:
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files:
            archive.writestr(name, content)
    return data.getvalue()


class ParquetRows(ExitStack):
    """A Parquet file that grows a table at a time."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        self._file = self.enter_context(path.open("wb"))
        self._writer: Any = None

    def append(self, rows: "pd.DataFrame") -> None:
        import pyarrow as pa
        from pyarrow import parquet

        table = pa.Table.from_pandas(rows, preserve_index=False, nthreads=1)
        if self._writer is None:
            self._writer = self.enter_context(parquet.ParquetWriter(self._file, table.schema, compression="zstd"))
        self._writer.write_table(table)

    def describe(self, recipe: Mapping[str, Any]) -> None:
        self._writer.add_key_value_metadata({"fairdeck": json_text(recipe)})


def card_list(rules: Rules, suffix: str, copies: Sequence[int] = ()) -> bytes:
    """A row for each face, which reads back as the same deck, or as one with these `copies`."""
    import pandas as pd

    attributes = [name for name in rules.file.attributes if any(face.get(name) for face in rules.faces)]
    rows: list[list[str | int]] = [
        [face.card, *(face.get(name) or "" for name in attributes), count, face.label]
        for face, count in zip(rules.faces, copies or rules.copies, strict=True)
    ]
    headers = ["card", *attributes, count_headings(rules.file)[0], "printed as"]
    if suffix.lower() in (".csv", ".tsv"):
        return csv_bytes(pd.DataFrame(rows, columns=headers), "," if suffix.lower() == ".csv" else "\t")
    if suffix.lower() != ".xlsx":
        raise InputError(Message("files-list-format", suffix=suffix))
    return _workbook([[*headers], *rows])


def _workbook(rows: list[list[str | int]]) -> bytes:
    import openpyxl

    book = openpyxl.Workbook()
    for number, row in enumerate(rows, 1):
        for column, value in enumerate(row, 1):
            cell = book.worksheets[0].cell(number, column, printable(value) if isinstance(value, str) else value)
            cell.data_type = "s" if isinstance(value, str) else "n"  # never a formula
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()
