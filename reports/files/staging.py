"""Where a run's files wait, so that they take the place of the last run's all together or not at all.

Every old file leaves before any new one arrives, so two runs never stand side by side. A swap that fails is undone at
once; one that is killed is undone by the next run, from its journal.
"""

import errno
import os
import shutil
import uuid
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from fairdeck.reports.files.receipts import PRIVATE, Marks, files_under, mark_of, marks_text, read_marks
from fairdeck.sim.errors import InputError
from fairdeck.sim.files import replacing, unused, writing
from fairdeck.sim.messages import Message

_WAIT_SECONDS = 300


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Runs that share a folder take turns to look at its files and to swap them."""
    with writing(folder):
        (folder / PRIVATE).mkdir(parents=True, exist_ok=True)
        try:
            turn = FileLock(folder / PRIVATE / "lock").acquire(_WAIT_SECONDS)
        except Timeout:
            raise InputError(Message("files-held", folder=folder)) from None
        with turn:
            yield


def recover(folder: Path) -> int:
    """Clear up after killed runs, and count the runs that are alive. The folder must be locked."""
    alive = 0
    for path in sorted((folder / PRIVATE).glob("staging-*")):
        staging = Staging(folder, path)
        staging.undo()
        try:
            staging.claim()
        except Timeout:
            alive += 1
        else:
            staging.close()
    return alive


class Staging:
    """All but the writing of files under `new` needs the folder to be locked."""

    def __init__(self, folder: Path, path: Path | None = None) -> None:
        self._folder = folder
        self._path = path or folder / PRIVATE / f"staging-{uuid.uuid4().hex[:12]}"
        self.new, self._old, self._journal = self._path / "new", self._path / "old", self._path / "journal"
        self._alive = FileLock(self._path / "lock")  # the system frees it however its process ends

    def claim(self) -> None:
        self._path.mkdir(exist_ok=True)
        self._alive.acquire(blocking=False)

    def close(self) -> None:
        self._alive.release()
        if not self._journal.exists():  # else it holds files that have yet to be put back
            shutil.rmtree(self._path, ignore_errors=True)

    def swap(self, leaving: Marks, arriving: Marks) -> None:
        """index.html is the first to leave and the last to arrive, so it stands only among its whole run."""
        folder = self._folder
        with replacing(self._journal) as scratch:
            scratch.write_bytes(marks_text(arriving))
        try:
            for name in reversed(_page_last(leaving)):
                with writing(folder / name):
                    _move(folder / name, self._old / name)
                    if mark_of(self._old / name) != leaving[name]:
                        raise InputError(Message("files-just-changed", path=folder / name))
            for name in _page_last(arriving):
                with writing(folder / name):
                    if os.path.lexists(folder / name):
                        raise InputError(Message("files-just-made", path=folder / name))
                    _move(self.new / name, folder / name)
        except BaseException:
            with suppress(OSError, InputError):  # the journal stays, and the next run tries again
                self.undo()
            raise
        self._journal.unlink()
        shutil.rmtree(self._old, ignore_errors=True)
        self._remove_empty_folders(leaving)

    def undo(self) -> None:
        """Put back the old files of a swap that stopped part of the way."""
        if not self._journal.exists():
            return
        folder, arriving = self._folder, read_marks(self._journal)
        arrived = [name for name in _page_last(arriving) if not (self.new / name).exists()]
        if not arriving or len(arrived) < len(arriving):
            for name in reversed(arrived):
                with writing(folder / name):
                    if mark_of(folder / name) == arriving[name]:
                        _move(folder / name, self.new / name)
            self._remove_empty_folders(arriving)
            for name in _page_last(files_under(self._old)):
                with writing(folder / name):
                    _move(self._old / name, unused(folder / name))
        self._journal.unlink()

    def set_aside(self) -> Path | None:
        """Keep the new files, when they cannot be swapped in."""
        with suppress(OSError):
            if not self._journal.exists():
                return self.new.rename(unused(self._folder / PRIVATE / "set-aside"))
        return None

    def _remove_empty_folders(self, names: Iterable[str]) -> None:
        for parent in sorted({parent for name in names for parent in Path(name).parents[:-1]}, reverse=True):
            with suppress(OSError):
                (self._folder / parent).rmdir()


def _page_last(names: Iterable[str]) -> list[str]:
    return sorted(names, key=lambda name: (name.endswith("index.html"), name == "index.html", name))


def _move(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    try:
        source.replace(target)
    except OSError as error:
        if error.errno != errno.EXDEV:
            raise
        with replacing(target) as scratch:  # a folder on the way is a link to another drive
            shutil.copy2(source, scratch)
        source.unlink()
