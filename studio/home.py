"""The folder where the studio started. No file of the user's is read or written anywhere else."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from fairdeck.sim.errors import InputError
from fairdeck.sim.files import numbered, replacing, writing
from fairdeck.sim.messages import Message
from fairdeck.sim.reading import on_disk, read_toml
from fairdeck.sim.rules.layers import Document
from fairdeck.sim.text import printable

PRIVATE = Path(".fairdeck-studio")
_MOST_FILES = 500
_WINDOWS_KEEPS = re.compile(r"con|prn|aux|nul|(com|lpt)\d", re.IGNORECASE)


def inside(path: Path) -> Path:
    """Refuses a path that leads out of the folder, by a link too."""
    with suppress(OSError, ValueError, RuntimeError):
        if path.expanduser().resolve().is_relative_to(Path.cwd().resolve()):
            return path
    raise InputError(Message("studio-outside", path=printable(str(path))[:200]))


def found_inside(path: Path) -> Path:
    """As it is spelled on disk. It is not even looked for outside the folder."""
    return inside(on_disk(inside(path)))


def game_files(folder: Path = Path()) -> Iterator[tuple[Path, Document | None]]:
    """With what each holds, or None if it cannot be read. TOML files of other kinds are passed over."""
    for path in sorted(folder.glob("*.[tT][oO][mM][lL]"))[:_MOST_FILES]:
        with suppress(InputError):
            if inside(path).is_file() and str(path) == printable(str(path)):
                document = _readable(path)
                if document is None or document.keys() & {"extends", "cards", "deck", "hand_size"}:
                    yield path, document


def _readable(path: Path) -> Document | None:
    try:
        return read_toml(path)
    except InputError:
        return None


def file_stem(name: str) -> str:
    """Any words, as a name that every system takes."""
    stem = re.sub(r"[^\w]+", "-", name.casefold())[:60].strip("-") or "game"
    return f"{stem}-game" if _WINDOWS_KEEPS.fullmatch(stem) else stem


def create(wanted: Path, data: bytes) -> Path:
    """A new file, under the first such name that is free. It appears whole or not at all."""
    with writing(wanted):
        for path in numbered(wanted):
            if not os.path.lexists(path) and _claim(inside(path), data):
                return path
    raise AssertionError


def _claim(path: Path, data: bytes) -> bool:
    with suppress(FileExistsError), replacing(path) as scratch:
        scratch.write_bytes(data)
        path.touch(exist_ok=False)  # of two that want the name, one fails here
        return True
    return False
