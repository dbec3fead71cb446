"""A result as files, and back: estimates.parquet holds its figures, and record.json all the rest.

Later releases must open these. A new field of a study's facts needs a default, and a saved message keeps its key and
its values; any other change takes a new FORMAT. Folders travel, so what is read is checked like any other input.
"""

import io
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pydantic import TypeAdapter

from fairdeck.analysis import registry
from fairdeck.analysis.metrics.figures import Figures
from fairdeck.analysis.metrics.thresholds import JudgedFile
from fairdeck.analysis.playing.request import Request
from fairdeck.analysis.playing.result import Making, Result
from fairdeck.reports.files import exact_json, exports
from fairdeck.reports.files.receipts import mark_of_bytes
from fairdeck.sim.bots.roster import LADDER, Bot
from fairdeck.sim.errors import InputError
from fairdeck.sim.files import os_reason
from fairdeck.sim.messages import Message
from fairdeck.sim.rules.game import Game
from fairdeck.sim.rules.layers import Layer

if TYPE_CHECKING:
    import pandas as pd

RECORD, ESTIMATES, ESTIMATES_CSV = "record.json", "estimates.parquet", "estimates.csv"
FORMAT = 1
_MOST_MEGABYTES = 200  # this and the next are well above what the largest sweep writes
_MOST_ESTIMATES = 2_000_000
_PLAIN_NAME = re.compile(r"\w([\w .-]{0,58}\w)?")  # of a file or a folder beside the record


class Unreadable(InputError):
    """It names the file and the fault. Whoever knows the folder's command adds the fix."""


@dataclass(frozen=True)
class Listing:
    """The record of a batch. Each of its studies has a folder, with a record of its own."""

    name: str
    studies: list[str]


@dataclass(frozen=True)
class _File:
    source: str
    document: dict[Any, Any]


@dataclass(frozen=True)
class _Asked:
    """A request with its game whole, so that a page can be drawn after the game's files have changed or gone.

    A playtest that the game borrows is left out, since `Making` holds the paces that came of it.
    """

    name: str
    argument: str
    files: list[_File]
    variants: tuple[str, ...]
    deck: _File | None
    settings: dict[str, Any]
    columns: dict[str, str]
    counts: tuple[int, ...]
    games: int | None
    precision: float | None
    seed: int
    bots: tuple[Bot, ...]
    own_bots: tuple[Bot, ...]  # those of the bots file
    bots_file: str | None

    @classmethod
    def of(cls, request: Request) -> "_Asked":
        game = request.game
        return cls(
            game.name,
            game.argument,
            [_File(layer.source, layer.document) for layer in game.files],
            game.variants,
            _File(game.deck.source, game.deck.document) if game.deck else None,
            dict(game.settings),
            dict(game.columns),
            request.counts,
            request.games,
            request.precision,
            request.seed,
            request.bots,
            tuple(bot for name, bot in request.roster.items() if name not in LADDER),
            None if request.bots_file is None else str(request.bots_file),
        )

    def request(self) -> Request:
        files = tuple(Layer(file.source, file.document) for file in self.files)
        deck = Layer(self.deck.source, self.deck.document) if self.deck else None
        game = Game(
            self.name, self.argument, files, self.variants, deck, self.settings, self.columns, schema=JudgedFile
        )
        roster = LADDER | {bot.name: bot for bot in self.own_bots}
        return Request(game, self.counts, self.games, self.precision, self.seed, self.bots, roster, self.bots_file)


def _dumped(kind: Any, value: Any) -> Any:
    return TypeAdapter(kind).dump_python(value, warnings="error")


def _files(record: Mapping[str, Any], estimates: "pd.DataFrame") -> dict[str, bytes]:
    file = io.BytesIO()
    estimates.to_parquet(file, index=False, compression="zstd")
    whole = {"format": FORMAT, **record, "estimates_sha256": mark_of_bytes(file.getvalue())}
    return {RECORD: exact_json.dumps(whole), ESTIMATES: file.getvalue(), ESTIMATES_CSV: exports.csv_bytes(estimates)}


def result_files(result: Result[Any], name: str) -> dict[str, bytes]:
    """`name` fills the column `study`."""
    record = {
        "study": result.study,
        "making": _dumped(Making, result.making),
        "asked": _dumped(_Asked, _Asked.of(result.request)),
        "facts": _dumped(registry.study(result.study).facts, result.facts),
        "open_ends": [{"row": row, "end": end} for row, end in result.figures.open_ends().items()],
    }
    return _files(record, result.figures.frame(name))


def batch_files(name: str, results: Mapping[str, Result[Any]]) -> dict[str, bytes]:
    import pandas as pd

    estimates = pd.concat([result.figures.frame(study) for study, result in results.items()], ignore_index=True)
    return _files({"study": "batch", **_dumped(Listing, Listing(name, list(results)))}, estimates)


def read_file(path: Path) -> bytes:
    try:
        if not path.is_file():  # reading a pipe would wait for ever
            raise Unreadable(Message("redraw-missing", path=path))
        if path.stat().st_size > _MOST_MEGABYTES << 20:
            raise Unreadable(Message("redraw-too-large", path=path))
        return path.read_bytes()
    except OSError as error:
        raise Unreadable(Message("redraw-cannot-read", path=path, reason=os_reason(error))) from None


@contextmanager
def trusting(path: Path) -> Iterator[None]:
    """Whatever fails meanwhile is put down to this file: no list of checks covers all that an edit can do."""
    try:
        yield
    except Unreadable:
        raise
    except Exception as error:
        if type(error) is LookupError:  # from the catalogues
            raise Unreadable(Message("redraw-unknown-message", path=path, key=str(error.args[0])[:100])) from error
        raise Unreadable(Message("redraw-damaged", path=path)) from error


def _check_names(names: list[str] | tuple[str, ...]) -> None:
    if not all(map(_PLAIN_NAME.fullmatch, names)) or len({name.casefold() for name in names}) < len(names):
        raise ValueError(names)


def _figures(path: Path, record: Mapping[str, Any]) -> Figures:
    from pyarrow import BufferReader, parquet

    data = read_file(path)
    if mark_of_bytes(data) != record["estimates_sha256"]:
        raise Unreadable(Message("redraw-estimates-changed", path=path))
    open_ends = {int(one["row"]): float(one["end"]) for one in record["open_ends"]}
    with trusting(path):
        file = parquet.ParquetFile(BufferReader(data))
        if file.metadata.num_rows > _MOST_ESTIMATES:
            raise Unreadable(Message("redraw-too-large", path=path))
        return Figures.from_rows(file.read(use_threads=False).to_pylist(), open_ends)


def read(folder: Path) -> Result[Any] | Listing:
    path = folder / RECORD
    with trusting(path):
        record = exact_json.loads(read_file(path))
        if record["format"] > FORMAT:
            raise Unreadable(Message("redraw-newer", path=path))
        if record["study"] == "batch":
            listing = TypeAdapter(Listing).validate_python(record)
            _check_names(listing.studies)
            return listing
        if record["study"] not in registry.names():
            raise Unreadable(Message("redraw-unknown-study", path=path, study=record["study"][:100]))
        making = TypeAdapter(Making).validate_python(record["making"])
        _check_names(making.files)
        return Result(
            record["study"],
            TypeAdapter(_Asked).validate_python(record["asked"]).request(),
            making,
            _figures(folder / ESTIMATES, record),
            TypeAdapter(registry.study(record["study"]).facts).validate_python(record["facts"]),
        )


def read_result(folder: Path) -> Result[Any]:
    saved = read(folder)
    if isinstance(saved, Listing):
        raise Unreadable(Message("redraw-damaged", path=folder / RECORD))
    return saved
