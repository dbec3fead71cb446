"""Writing files so that a crash never leaves half of one."""

import os
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import platformdirs

from fairdeck.sim.errors import InputError


def cache_folder() -> Path:
    return Path(os.environ.get("FAIRDECK_CACHE") or platformdirs.user_cache_dir("fairdeck"))


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Give a scratch path to write to; it becomes `path` in one step, or not at all."""
    scratch = path.with_name(f".{uuid.uuid4().hex}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        yield scratch
        scratch.replace(path)
    except OSError as error:
        raise InputError(
            f"{path}: Cannot be written ({error.strerror or error}). Check the path and that the disk has room. "
            "Nothing that was already stored is harmed."
        ) from None
    finally:
        with suppress(OSError):
            scratch.unlink()


def write_bytes(path: Path, data: bytes) -> None:
    with replacing(path) as scratch:
        scratch.write_bytes(data)
