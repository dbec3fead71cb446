"""Unsaved work on one game, with its undo. Each request reads it from disk, so a restart or another tab sees it."""

import codecs
import hashlib
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Literal

from filelock import FileLock
from pydantic import BaseModel, ValidationError

from fairdeck.analysis.playing.request import DEFAULT_BOTS
from fairdeck.reports.bidi import file_name
from fairdeck.sim.errors import InputError
from fairdeck.sim.files import replacing, unused, write_bytes, writing
from fairdeck.sim.limits import MAX_TOML_BYTES
from fairdeck.sim.loaded.game import Game
from fairdeck.sim.messages import Message
from fairdeck.sim.reading import read_bytes
from fairdeck.sim.rules.sources import shipped
from fairdeck.sim.rules.values import FORMAT
from fairdeck.studio.editing import reading
from fairdeck.studio.editing.editor import Editor
from fairdeck.studio.home import PRIVATE, create, found_inside, inside

MOST_STEPS = 100
GAMES = (1_000, 10_000, 100_000)


@dataclass(frozen=True)
class Table:
    """How the game is played. None of this is in its file."""

    variants: tuple[str, ...] = ()
    players: tuple[int, ...] = ()  # none: every count
    bots: str = DEFAULT_BOTS
    games: int = GAMES[1]


@dataclass(frozen=True)
class Step:
    text: str  # its mark
    table: Table = Table()
    outside_changes: int = 0  # to the file, that it has taken in


class _State(BaseModel):
    format: Literal[1] = 1
    game: str
    steps: list[Step]
    at: int = 0
    start: Step  # what differences are measured from
    saved: str  # the mark of the text that the file held
    file: str  # and of its bytes; empty if there is no file
    outside_changes: int = 0


def mark(data: str | bytes) -> str:
    return hashlib.sha256(data.encode() if isinstance(data, str) else data).hexdigest()[:24]


def game_called(written: str) -> str:
    """A shipped game's name, or the way to a file from the studio's folder."""
    if written.casefold() in shipped():
        return written.casefold()
    path = found_inside(Path(written).expanduser())
    name = path.resolve().relative_to(Path.cwd().resolve()).as_posix()  # so that a file has one draft by any name
    return f"./{name}" if name.casefold() in shipped() else name


def _folder_of(name: str) -> Path:
    return inside(PRIVATE / "drafts" / mark(name.encode(errors="replace")))


def _set_aside(folder: Path) -> None:
    folder.rename(unused(folder.with_name(f"{folder.name}-aside")))


def new_file(wanted: Path, data: bytes) -> Path:
    """A game file that is nobody's yet. It has no use for the draft of a deleted one of its name."""
    path = create(wanted, data)
    with writing(PRIVATE), suppress(FileNotFoundError):
        _set_aside(_folder_of(game_called(str(path))))
    return path


@contextmanager
def changing() -> Iterator[None]:
    """Held while a draft is read, changed and written back, in case two studios share a folder."""
    with writing(PRIVATE):
        inside(PRIVATE).mkdir(exist_ok=True)
        lock = FileLock(inside(PRIVATE / "lock"))
        lock.acquire()
    try:
        yield
    finally:
        lock.release()


class Draft:
    """Each change is written at once. A shipped game's draft is a file that extends it."""

    def __init__(self, name: str) -> None:
        self.name, self.path, self.is_shipped = name, Path(name), name in shipped()
        self._folder, self._texts = _folder_of(name), dict[str, str]()
        self.was_damaged = False
        stored = self._stored()
        is_filed = not self.is_shipped and (self.path.exists() or not stored)
        self._bytes = read_bytes(inside(self.path), MAX_TOML_BYTES) if is_filed else b""
        self._file = mark(self._bytes) if is_filed else ""
        if stored is None:
            first = Step(self._note(self._filed_text()))
            stored = _State(game=name, steps=[first], start=first, saved=first.text, file=self._file)
        self._state = stored
        if self._is_file_new and not self.is_unsaved:
            self._follow_file()

    def _filed_text(self) -> str:
        own = f'format = {FORMAT}\nextends = "{self.name}"\n'
        return own if self.is_shipped else reading.file_text(self._bytes, self.path)

    def _stored(self) -> _State | None:
        path = self._folder / "state.json"
        if not path.exists():
            return None
        with suppress(ValidationError, IndexError, InputError, UnicodeError):
            state = _State.model_validate_json(read_bytes(inside(path), MAX_TOML_BYTES))
            for text in (state.steps[state.at].text, state.start.text, state.saved):
                self._text_of(text)
            return state
        self.was_damaged = True
        return None

    def _note(self, text: str) -> str:
        self._texts[mark(text)] = text
        return mark(text)

    def _text_of(self, marked: str) -> str:
        if marked not in self._texts:
            data = read_bytes(inside(self._folder / f"{marked}.toml"), 4 * MAX_TOML_BYTES)
            self._texts[marked] = data.decode()
        return self._texts[marked]

    @property
    def _step(self) -> Step:
        return self._state.steps[self._state.at]

    @property
    def text(self) -> str:
        return self._text_of(self._step.text)

    @property
    def saved_text(self) -> str:
        return self._text_of(self._state.saved)

    @property
    def table(self) -> Table:
        return self._step.table

    @property
    def revision(self) -> str:
        """It differs for any two states that a page could show."""
        return f"{self._file}.{mark(self._state.model_dump_json())}"

    def has_same_file_as(self, revision: str) -> bool:
        return revision.partition(".")[0] == self._file

    @property
    def is_unsaved(self) -> bool:
        return self._step.text != self._state.saved or (not self.is_shipped and not self._file)

    @property
    def _is_file_new(self) -> bool:
        return self._file not in ("", self._state.file)

    @property
    def is_behind(self) -> bool:
        """The file has a change that this step lacks, which may also come of undoing."""
        lacks_one = self._step.outside_changes != self._state.outside_changes
        return self._is_file_new or (lacks_one and bool(self._file) and self.is_unsaved)

    @property
    def is_at_start(self) -> bool:
        start = self._state.start
        return (start.text, start.table.variants) == (self._step.text, self.table.variants)

    def can_move(self, steps: int) -> bool:
        return 0 <= self._state.at + steps < len(self._state.steps)

    def game(self) -> Game:
        return reading.checked(self.path, self.text, self.table.variants)

    def start(self) -> Game | None:
        with suppress(InputError):
            return reading.checked(self.path, self._text_of(self._state.start.text), self._state.start.table.variants)
        return None

    @cached_property
    def editor(self) -> Editor:
        return Editor(self.path, self.text, self.saved_text, self._last_good())

    def _last_good(self) -> str:
        for step in self._state.steps[self._state.at :: -1][:10]:
            with suppress(InputError):
                reading.checked(self.path, self._text_of(step.text))
                return self._text_of(step.text)
        return self.saved_text

    def _push(self, step: Step) -> None:
        if step != self._step:
            self._state.steps = [*self._state.steps[: self._state.at + 1], step][-MOST_STEPS:]
            self._state.at = len(self._state.steps) - 1

    def _as_filed(self, table: Table) -> Step:
        """Takes in the file as it is now."""
        state = self._state
        state.outside_changes += self._is_file_new
        state.saved, state.file = self._note(self._filed_text()), self._file
        return Step(state.saved, table, state.outside_changes)

    def _follow_file(self) -> None:
        """After every step that there is, so that none that could be redone is lost."""
        state = self._state
        state.steps = [*state.steps, self._as_filed(self.table)][-MOST_STEPS:]
        state.at = len(state.steps) - 1

    def change(self, text: str | None = None, table: Table | None = None, *, is_behind: bool = False) -> None:
        reading.check_size(text or "", self.path)
        taken_in = -1 if is_behind else self._step.outside_changes if self.is_behind else self._state.outside_changes
        self._push(Step(self._step.text if text is None else self._note(text), table or self.table, taken_in))
        if not self.start():  # a file that was opened with a slip in it has its start once that is mended
            self._state.start = self._step
        self._keep()

    def move(self, steps: int) -> None:
        """Undo is one step back."""
        self._state.at += steps * self.can_move(steps)
        self._text_of(self._step.text)
        self._keep()

    def start_here(self) -> None:
        self._state.start = self._step
        self._keep()

    def revert(self) -> None:
        """To the file as it is now. It can be undone."""
        self._push(self._as_filed(replace(self.table, variants=())))
        self._keep()

    def encoded(self, text: str) -> bytes:
        """With the file's own line ends. Without a byte order mark, old editors would misread what was not UTF-8."""
        is_plain = self._bytes.decode(errors="ignore").encode() == self._bytes and not self._bytes.startswith(
            codecs.BOM_UTF8
        )
        has_returns = b"\r\n" in self._bytes or b"\r\0\n" in self._bytes
        return (text.replace("\n", "\r\n") if has_returns else text).encode("utf-8" if is_plain else "utf-8-sig")

    def save(self) -> None:
        data = self.encoded(self.text)
        with writing(self.path), replacing(inside(self.path)) as scratch:
            scratch.write_bytes(data)
            if self.path.exists():  # looked at last of all, so that an editor's change has no time to slip in
                shutil.copymode(self.path, scratch)
                self.path.open("ab").close()  # a read-only file refuses here, where renaming over it would not
                if self.is_behind or mark(read_bytes(self.path, MAX_TOML_BYTES)) != self._state.file:
                    raise InputError(Message("studio-not-saved", file=file_name(self.name)))
        self._bytes, self._file = data, mark(data)
        self._state.saved, self._state.file = self._step.text, self._file
        self._keep()

    def _keep(self) -> None:
        state = self._state
        with writing(self._folder):
            if self.was_damaged:
                _set_aside(self._folder)
                self.was_damaged = False
            wanted = {step.text for step in (*state.steps, state.start)} | {state.saved}
            present = {path.stem: path for path in self._folder.glob(f"{'[0-9a-f]' * len(state.saved)}.toml")}
            for marked in (wanted & self._texts.keys()) - present.keys():
                write_bytes(self._folder / f"{marked}.toml", self._texts[marked].encode())
            write_bytes(self._folder / "state.json", state.model_dump_json().encode())
            for marked in present.keys() - wanted:
                present[marked].unlink()
        vars(self).pop("editor", None)
