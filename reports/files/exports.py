"""Files for other programs: JSON, CSV, Parquet, card lists and game files."""

import functools
import io
import json
import operator
import re
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Any

from fairdeck.analysis.loading import load
from fairdeck.reports.language import FALLBACK, current
from fairdeck.sim.errors import InputError
from fairdeck.sim.loaded.assumptions import standalone
from fairdeck.sim.loaded.game import Game
from fairdeck.sim.messages import Message
from fairdeck.sim.reading import decode
from fairdeck.sim.rules import sources
from fairdeck.sim.rules.checked import Rules
from fairdeck.sim.rules.layers import KeyPath, flatten, merge, value_at
from fairdeck.sim.rules.lists.headings import count_headings
from fairdeck.sim.rules.values import FORMAT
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


def game_file(game: Game, folder: Path) -> bytes:
    """One file for `folder` that extends no other, with the variants, deck and settings worked in."""
    import tomlkit

    document = {"format": FORMAT, "label": game.label} | standalone(game, folder)
    return tomlkit.dumps(document).encode()


def starter_file(source: str, path: Path, *, extend: bool) -> bytes:
    """A designer's own file: a copy that keeps the comments, or a few lines that extend the source."""
    import tomlkit

    from fairdeck.analysis.playing.pace import Clock
    from fairdeck.sim.play.runner import Runner

    game, origin = load(source), sources.locate(source)
    label = printable(path.stem).replace("_", " ").replace("-", " ").title()
    is_shipped = origin in sources.shipped().values()
    if extend:
        head = tomlkit.dumps({"format": FORMAT, "extends": sources.way_to(origin, path.parent), "label": label})
        comment = Message("files-starter-comment")
        return f"{head}\n# {comment}\n# hand_size = {game.file.hand_size}\n".encode()
    whole = len(game.files) == 1
    with Runner() as runner:
        game = Clock(runner).fixed(game)
    text = decode(origin.read_bytes(), origin) if whole else game_file(game, path.parent).decode()
    document = tomlkit.parse(_with_own_comments(text) if is_shipped else text)
    if whole:
        own = game.files[0].document
        pinned = {keys[:-1]: value_at(game.pinned, keys[:-1]) for keys, _ in flatten(game.pinned)}
        wanted = dict(flatten(game.moved(own, path.parent)))
        for section, keys in pinned.items():
            wanted = {key: value for key, value in wanted.items() if key[:-1] != section}
            wanted |= flatten(merge(value_at(own, section) or {}, keys, ("pace",)), section)
        _rewrite(document, dict(flatten(own)), wanted)
    document["label"] = label
    document.pop("edition", None)  # it is a game of its own
    return tomlkit.dumps(document).encode()


def _rewrite(document: Any, had: Mapping[KeyPath, Any], wanted: Mapping[KeyPath, Any]) -> None:
    """In place, so that the comments stay."""
    for keys, value in wanted.items():
        if had.get(keys) != value:
            functools.reduce(operator.getitem, keys[:-1], document)[keys[-1]] = value
    for keys in had.keys() - wanted.keys():
        del functools.reduce(operator.getitem, keys[:-1], document)[keys[-1]]


def _with_own_comments(shipped: str) -> str:
    """The comments of a shipped game are in English, so in another language they give way to the few that matter."""
    if current().code != FALLBACK:
        shipped = re.sub(r"(?m)^# .*\n\n?|  # .*", "", shipped)
        shipped = shipped.replace("\n[deck]", f"\n[deck]  # {Message('files-starter-deck')}")
    return f"# {Message('files-starter-top')}\n{shipped}"
