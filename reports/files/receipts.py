"""The record of what fairdeck wrote in a folder: each file's name, with a hash of its bytes as its mark."""

import hashlib
import json
import os
import stat
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path, PureWindowsPath

from fairdeck.sim.files import is_among

PRIVATE = ".fairdeck"
RECEIPTS = f"{PRIVATE}/receipts.json"
UNKNOWN = ""  # release 0.1.0 recorded that it wrote a file, and not what it wrote
_FIRST_RECEIPTS = f"{PRIVATE}/own"  # of that release: a file for each file
_FORMAT = 1

Marks = dict[str, str]


def mark_of(path: Path) -> str | None:
    """None for whatever is not a plain file, as fairdeck makes no links."""
    try:
        if not stat.S_ISREG(path.lstat().st_mode):
            return None
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except (FileNotFoundError, NotADirectoryError):
        return None


def mark_of_bytes(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def files_under(folder: Path) -> list[str]:
    return [Path(top, name).relative_to(folder).as_posix() for top, _, names in os.walk(folder) for name in names]


def marks_text(marks: Mapping[str, str]) -> bytes:
    return json.dumps({"format": _FORMAT, "files": marks}, indent=1).encode()


def read_marks(path: Path) -> Marks:
    """A record that is missing or damaged vouches for nothing, and none vouches for a file outside its folder."""
    with suppress(FileNotFoundError, NotADirectoryError, ValueError, KeyError, TypeError, AttributeError):
        saved = json.loads(path.read_bytes())
        if saved["format"] == _FORMAT:
            return {name: mark for name, mark in saved["files"].items() if _stays_inside(PureWindowsPath(name))}
    return {}


def _stays_inside(name: PureWindowsPath) -> bool:
    return not name.anchor and ".." not in name.parts


def read_receipts(folder: Path, wanted: Iterable[str]) -> tuple[Marks, list[str]]:
    """The marks that bear on writing the files `wanted`, and the names of the files in `folder` that record them."""
    spellings = {name.casefold(): name for name in wanted}
    real = Path(os.path.realpath(folder))
    marks = {  # this may be a study's folder, whose receipts are with its batch's
        name.removeprefix(f"{real.name}/"): mark
        for name, mark in read_marks(real.parent / RECEIPTS).items()
        if name.startswith(f"{real.name}/")
    }
    records = []
    for prefix in ["", *sorted({name.split("/")[0] + "/" for name in spellings.values() if "/" in name})]:
        for name in files_under(folder / prefix / _FIRST_RECEIPTS):
            records.append(f"{prefix}{_FIRST_RECEIPTS}/{name}")
            marks[prefix + name] = (folder / records[-1]).read_text("ascii", "replace")
        if os.path.lexists(folder / prefix / RECEIPTS):
            records.append(prefix + RECEIPTS)
            marks |= {prefix + name: mark for name, mark in read_marks(folder / records[-1]).items()}

    def respelled(name: str) -> str:
        """Some disks ignore letter case."""
        other = spellings.get(name.casefold(), name)
        return other if other != name and is_among(folder / name, [folder / other]) else name

    return {respelled(name): mark for name, mark in marks.items()}, records
