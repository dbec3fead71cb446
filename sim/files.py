"""Writing files so that a crash never leaves half of one."""

import errno
import itertools
import os
import uuid
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import platformdirs

from fairdeck.sim.errors import InputError
from fairdeck.sim.messages import Message, Text, at

SCRATCH_FILES = f".{'[0-9a-f]' * 32}.part"
_REASONS = {
    errno.ENOENT: "missing",
    errno.EACCES: "denied",
    errno.EPERM: "denied",
    errno.EEXIST: "exists",
    errno.EISDIR: "folder",
    errno.ENOTDIR: "not-folder",
    errno.ENOSPC: "full",
    errno.EDQUOT: "quota",
    errno.EROFS: "read-only",
    errno.ENAMETOOLONG: "long-name",
    errno.EFBIG: "too-large",
    errno.EBUSY: "busy",
    errno.EIO: "device",
    errno.ELOOP: "loop",
    errno.EMFILE: "many-open",
    errno.EPIPE: "pipe",
}


def os_reason(error: OSError | ValueError) -> Text:
    """Why the system refused, to stand in brackets. Its own words are quoted only where we have none."""
    if not isinstance(error, OSError):
        return Message("disk-reason-bad-name")
    if reason := _REASONS.get(error.errno or 0):
        return Message(f"disk-reason-{reason}")
    return Message("disk-reason-other", original=error.strerror or str(error) or type(error).__name__)


def cache_folder() -> Path:
    return Path(os.environ.get("FAIRDECK_CACHE") or platformdirs.user_cache_dir("fairdeck"))


def is_among(path: Path, others: Iterable[Path]) -> bool:
    """Whatever links or letter case lead to it."""
    for other in others:
        with suppress(OSError):
            if path.samefile(other):
                return True
    return False


def numbered(path: Path) -> Iterator[Path]:
    """a.csv, a-2.csv, a-3.csv and so on."""
    yield path
    yield from (path.with_stem(f"{path.stem}-{number}") for number in itertools.count(2))


def unused(path: Path) -> Path:
    return next(itertools.filterfalse(os.path.lexists, numbered(path)))


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Whatever the system refuses meanwhile becomes a message about `path`."""
    try:
        yield
    except OSError as error:
        if isinstance(error, PermissionError) and os.path.isfile(path):  # noqa: PTH113 (Path.is_file can raise)
            raise InputError(at(path, Message("disk-cannot-replace", reason=os_reason(error)))) from None
        raise InputError(at(path, Message("disk-cannot-write", reason=os_reason(error)))) from None


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Give a scratch path to write to; it becomes `path` in one step, or not at all."""
    scratch = path.with_name(f".{uuid.uuid4().hex}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        yield scratch
        scratch.replace(path)
    finally:
        with suppress(OSError):
            scratch.unlink()


def write_bytes(path: Path, data: bytes) -> None:
    with writing(path), replacing(path) as scratch:
        scratch.write_bytes(data)
