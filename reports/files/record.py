"""A result as files, and back: estimates.parquet holds its figures, and record.json all the rest.

Later releases must open these. A new field of a study's facts needs a default, and a saved message keeps its key and
its values; any other change takes a new FORMAT. Folders travel, so what is read is checked like any other input.
"""

import io
import json
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pydantic import TypeAdapter

from fairdeck.analysis import registry
from fairdeck.analysis.metrics.figures import Figures
from fairdeck.analysis.playing.result import Making, Result
from fairdeck.reports.files import exact_json, exports
from fairdeck.reports.files.asked import Asked
from fairdeck.reports.files.receipts import mark_of_bytes
from fairdeck.sim.errors import InputError
from fairdeck.sim.files import os_reason
from fairdeck.sim.messages import Message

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


def _dumped(kind: Any, value: Any) -> Any:
    return TypeAdapter(kind).dump_python(value, warnings="error")


def _checksum(record: Mapping[str, Any]) -> str:
    """Of what it says, so that a tool may lay the file out anew or change its line ends."""
    said = {key: value for key, value in record.items() if key != "sha256"}
    return mark_of_bytes(json.dumps(said, separators=(",", ":")).encode())


def sealed(record: Mapping[str, Any]) -> bytes:
    """It takes plain JSON. The checksum shows an edit that leaves a valid record, and it is no signature."""
    return json.dumps({**record, "sha256": _checksum(record)}, separators=(",", ":"), allow_nan=False).encode()


def _files(record: Mapping[str, Any], estimates: "pd.DataFrame") -> dict[str, bytes]:
    file = io.BytesIO()
    estimates.to_parquet(file, index=False, compression="zstd")
    whole = exact_json.plain({"format": FORMAT, **record, "estimates_sha256": mark_of_bytes(file.getvalue())})
    return {RECORD: sealed(whole), ESTIMATES: file.getvalue(), ESTIMATES_CSV: exports.csv_bytes(estimates)}


def result_files(result: Result[Any], name: str) -> dict[str, bytes]:
    """`name` fills the column `study`."""
    record = {
        "study": result.study,
        "making": _dumped(Making, result.making),
        "asked": _dumped(Asked, Asked.of(result.request)),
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


def _unsealed(path: Path) -> Any:
    data = read_file(path)
    record = json.loads(data)
    if record["format"] > FORMAT:
        raise Unreadable(Message("redraw-newer", path=path))
    if record["sha256"] != _checksum(record):
        raise Unreadable(Message("redraw-edited", path=path))
    return exact_json.loads(data)


def read(folder: Path) -> Result[Any] | Listing:
    path = folder / RECORD
    with trusting(path):
        record = _unsealed(path)
        if record["study"] == "batch":
            listing = TypeAdapter(Listing).validate_python(record)
            _check_names(listing.studies)
            return listing
        if record["study"] not in registry.names():
            raise Unreadable(Message("redraw-unknown-study", path=path, study=record["study"][:100]))
        making = TypeAdapter(Making).validate_python(record["making"])
        _check_names(making.files)
        facts = registry.study(record["study"]).facts
        return Result(
            record["study"],
            TypeAdapter(Asked).validate_python(record["asked"]).request(),
            making,
            _figures(folder / ESTIMATES, record),
            TypeAdapter(facts).validate_python(record["facts"]),
        )


def read_result(folder: Path) -> Result[Any]:
    saved = read(folder)
    if isinstance(saved, Listing):
        raise Unreadable(Message("redraw-damaged", path=folder / RECORD))
    return saved
