"""An output folder. fairdeck replaces or removes a file in it only if that is, byte for byte, what fairdeck wrote."""

import os
import re
import shutil
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Self

from fairdeck.reports.files import receipts
from fairdeck.reports.files.receipts import PRIVATE, RECEIPTS, UNKNOWN, Marks, mark_of
from fairdeck.reports.files.staging import Staging, locked, recover
from fairdeck.sim.errors import InputError
from fairdeck.sim.files import SCRATCH_FILES, is_among, numbered, unused, writing
from fairdeck.sim.messages import Listed, Message, sentences
from fairdeck.sim.play.store import Store
from fairdeck.sim.progress import Progress

_COPIES = "earlier-files"
_ANY_NAME = re.compile(".*", re.DOTALL)


def default_folder(name: str, command: str) -> Path:
    """With no dot, and the command at its end, it is never a name that Windows reserves."""
    safe = re.sub(r"[^\w-]+", "-", name).strip("-")[:60] or "game"
    return Path("fairdeck-out") / f"{safe}-{command}"


class Folder:
    def __init__(
        self,
        path: Path,
        names: Collection[str],
        inputs: Collection[Path],
        progress: Progress | None = None,
        *,
        only: re.Pattern[str] = _ANY_NAME,
        vouched: Marks | None = None,
    ) -> None:
        """`names` are the files that may be written, and `inputs` those that the command reads.

        A file whose name does not fit `only` is left as it is, and so is its receipt. `vouched` stands in for
        receipts that have been lost.
        """
        self.path, self._names, self._inputs, self._only = path, names, inputs, only
        self._vouched = vouched or {}
        self.store = Store(path / PRIVATE / "store")
        self._staging = Staging(path)
        self._staged: Marks = {}
        self._progress = progress or Progress()

    def __enter__(self) -> Self:
        """Finds out now, before any games are played, whether the files can be written."""
        if os.path.isfile(self.path):  # noqa: PTH113 (Path.is_file raises for a name that is too long)
            raise InputError(Message("files-not-a-folder", path=self.path))
        if not os.path.lexists(self.path / PRIVATE):  # a refusal leaves nothing behind in somebody else's folder
            with writing(self.path):
                self.check()
        with locked(self.path):
            if not recover(self.path):
                self._remove_scratch_files()
            self.check()
            self._staging.claim()
        return self

    def __exit__(self, *error: object) -> None:
        with suppress(InputError), locked(self.path):
            self._staging.close()

    def _receipts(self, wanted: Iterable[str]) -> tuple[Marks, list[str]]:
        recorded, records = receipts.read_receipts(self.path, wanted)
        return self._vouched | recorded, records

    def check(self) -> None:
        """Refuse if a file cannot be replaced. It changes nothing."""
        own = self._own(self._receipts(self._names)[0])
        self._refuse_users_files(self._names, own)
        for path in (self.path / name for name in own):
            if os.access(path, os.W_OK):
                with writing(path):
                    path.open("r+b").close()  # Windows refuses this while Excel has the file open

    def _remove_scratch_files(self) -> None:
        for parent in {self.store.folder, *((self.path / name).parent for name in self._names)}:
            with suppress(OSError):
                for path in parent.glob(SCRATCH_FILES):
                    path.unlink()

    def _own(self, recorded: Marks) -> Marks:
        """The files that may be replaced or removed, as they are now."""
        own = {}
        for name in filter(self._only.fullmatch, recorded):
            with writing(self.path / name):
                mark = mark_of(self.path / name)
            if mark and recorded[name] in (mark, UNKNOWN) and not is_among(self.path / name, self._inputs):
                own[name] = mark
        return own

    def _refuse_users_files(self, names: Collection[str], own: Marks) -> None:
        for parent in sorted({parent for name in names for parent in Path(name).parents[:-1]}):
            path = self.path / parent
            if os.path.lexists(path) and not path.is_dir() and parent.as_posix() not in own:
                raise InputError(Message("files-in-the-way", path=path))
        found = [self.path / name for name in names if name not in own and os.path.lexists(self.path / name)]
        for path in found:
            if is_among(path, self._inputs):
                raise InputError(Message("files-is-input", path=path))
        if found:
            shown = Listed([*found[:10], "..." if found[10:] else ""], "comma")
            raise InputError(Message("files-not-own", count=len(found), paths=shown))

    def editable_name(self, name: str, data: bytes) -> str:
        """For a file that its user may edit or play from. Once they do, it is theirs, and this one gets a number."""
        return self.editable_names({name: data})[0]

    def editable_names(self, files: Mapping[str, bytes], taken: Collection[str] = ()) -> list[str]:
        """Likewise for files that belong together, and so get the same number. Others of this run have `taken`."""
        with locked(self.path):
            recorded, _ = self._receipts(files)

            def is_free(name: str, data: bytes) -> bool:
                if name in taken:
                    return False
                if not os.path.lexists(self.path / name) or self._holds(name, receipts.mark_of_bytes(data)):
                    return True
                return name in recorded and bool(self._own({name: recorded[name]}))

            rounds = zip(*(map(Path.as_posix, numbered(Path(name))) for name in files), strict=True)
            return next(list(names) for names in rounds if all(map(is_free, names, files.values())))

    def _holds(self, name: str, mark: str) -> bool:
        with suppress(OSError):
            return mark_of(self.path / name) == mark
        return False

    @contextmanager
    def _new_file(self, name: str, marks: Marks) -> Iterator[Path]:
        path = self._staging.new / name
        with writing(self.path / name):
            path.parent.mkdir(parents=True, exist_ok=True)
            yield path
            marks[name] = mark_of(path) or UNKNOWN

    @contextmanager
    def staging(self, name: str) -> Iterator[Path]:
        """Give a path for writing a file too large for memory. `publish` puts it in place with the rest."""
        with self._new_file(name, self._staged) as path:
            yield path

    def _stage(self, files: Mapping[str, bytes]) -> Marks:
        marks: Marks = {}
        for name, data in files.items():
            with self._new_file(name, marks) as path:
                path.write_bytes(data)
        return marks

    def preview(self, files: Mapping[str, bytes]) -> bool:
        """Show a finished part of a run early, unless it would stand beside another run's page or displace a file."""
        with locked(self.path):
            recover(self.path)
            if any(os.path.lexists(self.path / name) for name in ["index.html", *files]):
                return False
            recorded, records = self._receipts(files)
            marks = self._stage(files)
            self._swap({}, marks, recorded | marks, records)
            return True

    def set_aside(self, files: Mapping[str, bytes]) -> None:
        """Keep part of a run that will not be finished, and leave the folder's results as they are."""
        self._stage(files)
        if aside := self._staging.set_aside():
            self._progress.notice(Message("files-set-aside", path=aside))

    def publish(self, files: Mapping[str, bytes]) -> None:
        """Make these and what was staged the folder's results, in place of all the earlier ones."""
        marks = self._staged | self._stage(files)
        with locked(self.path):
            try:
                recover(self.path)
                self._replace_all(marks)
            except InputError as error:
                aside = self._staging.set_aside()
                kept = Message("files-set-aside", path=aside) if aside else ""
                raise InputError(sentences(error.message, kept)) from None

    def publish_if_unchanged(self, files: Mapping[str, bytes], sources: Marks) -> None:
        """For files that were made from others in the folder, which another run may have replaced since."""
        marks = self._stage(files)
        with locked(self.path):
            recover(self.path)
            for name, mark in sources.items():
                if not self._holds(name, mark):
                    raise InputError(Message("files-source-changed", path=self.path / name))
            self._replace_all(marks)

    def _replace_all(self, marks: Marks) -> None:
        recorded, records = self._receipts(marks)
        kept = {name: mark for name, mark in recorded.items() if not self._only.fullmatch(name)}
        own = self._own(recorded)
        arriving = {name: mark for name, mark in marks.items() if not self._holds(name, mark)}
        leaving = {name: mark for name, mark in own.items() if name in arriving or name not in marks}
        self._refuse_users_files(arriving, own)
        written = {name: mark for name, mark in marks.items() if name in arriving or name in own}
        place = unused(self.path / _COPIES)
        copies = self._stage_copies((name for name in leaving if recorded[name] == UNKNOWN), place.name)
        self._swap(leaving, arriving | copies, kept | written, records)
        if copies:
            self._progress.notice(Message("files-earlier-release", folder=self.path, copies=place))

    def _stage_copies(self, names: Iterable[str], place: str) -> Marks:
        marks: Marks = {}
        for name in names:
            with self._new_file(f"{place}/{name}", marks) as path:
                shutil.copy2(self.path / name, path)
        return marks

    def _swap(self, leaving: Marks, arriving: Marks, written: Marks, records: list[str]) -> None:
        """The receipts change places along with the files that they describe."""
        old_records = {name: mark_of(self.path / name) or UNKNOWN for name in records}
        self._staging.swap(leaving | old_records, arriving | self._stage({RECEIPTS: receipts.marks_text(written)}))
