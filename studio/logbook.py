"""The log of real games that the studio keeps for a game.

Each row names a frozen copy of the rules that it was played by, so that the draft can go on changing.
"""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import cached_property
from pathlib import Path

from fairdeck.analysis.playing.playtests.real_games import edition_called
from fairdeck.reports.bidi import file_name
from fairdeck.reports.files.log_file import log_bytes
from fairdeck.reports.files.toml_text import rewritten
from fairdeck.reports.language import say
from fairdeck.sim.errors import InputError
from fairdeck.sim.files import write_bytes
from fairdeck.sim.limits import MAX_PLAYTESTS, MAX_SHEET_BYTES
from fairdeck.sim.loaded.assumptions import standalone
from fairdeck.sim.loaded.game import LOG, Game, Playtest
from fairdeck.sim.messages import Message
from fairdeck.sim.reading import read_bytes
from fairdeck.sim.rules.layers import Document, as_table, put
from fairdeck.sim.rules.logs.reading import Log, in_row, read_log
from fairdeck.sim.rules.logs.rows import LoggedGame
from fairdeck.sim.rules.sources import way_to
from fairdeck.studio import home
from fairdeck.studio.editing import reading
from fairdeck.studio.editing.drafts import mark
from fairdeck.studio.editing.editions import Earlier
from fairdeck.studio.editing.patches import without
from fairdeck.studio.visit import Visit

MOST_EDITIONS = 30
_FOLDER = "playtests"
_WRITTEN = home.PRIVATE / "logs"  # for each log, a mark of what the studio last put in it


def _mark_of(log: Path) -> Path:
    return home.inside(_WRITTEN / mark(log.resolve().relative_to(Path.cwd().resolve()).as_posix()))


def _is_as_written(log: Path) -> bool:
    """Else it is the designer's own file, and is never written over."""
    with suppress(OSError, InputError):
        return _mark_of(log).read_text(encoding="ascii") == mark(read_bytes(log, MAX_SHEET_BYTES))
    return False


def _rules_alone(game: Game, folder: Path) -> Document:
    document = without(standalone(game, folder), "pace", "edition", "variants")
    sections = {count: without(as_table(one), "pace") for count, one in as_table(document.get("with_players")).items()}
    return without(document, "with_players") | ({"with_players": sections} if any(sections.values()) else {})


class Logbook:
    def __init__(self, visit: Visit) -> None:
        self._visit, self._draft = visit, visit.draft
        self.filed = reading.checked(self._draft.path, self._draft.text)  # with no variant on
        self._folder = self._draft.path.parent / _FOLDER
        self._usual = self._folder / f"{home.file_stem(self._draft.path.stem)}.csv"
        self._playtest = self.filed.playtest(0)
        self.linked = self._playtest.log if self._playtest else None

    @cached_property
    def unlinked(self) -> Path | None:
        """The newest log that was kept for this game, if the draft has lost its link by an undo, say."""
        stem = self._usual.stem
        found = [] if self.linked else [*self._folder.glob(f"{stem}.csv"), *self._folder.glob(f"{stem}-[0-9].csv")]
        return max(filter(_is_as_written, map(home.inside, found)), key=lambda one: one.stat().st_mtime, default=None)

    @cached_property
    def log(self) -> Log:
        path = self.linked or self.unlinked
        return read_log(path) if path else Log("", ())

    def edition(self, name: str) -> Game:
        """What a log that is dropped in means by this name."""
        own = Playtest(self._draft.path.name, self.filed.rules(playable=False), self._usual, self.filed)
        return edition_called(own, reading.opened, name)[1]

    def _logged_edition(self, name: str) -> Game:
        """With no name, it is the game as it stood where the log was linked."""
        if self._playtest and self.linked:
            return edition_called(self._playtest, reading.opened, name)[1]
        return self.edition(name)

    def played(self) -> dict[str, Earlier]:
        """The editions in the log, the latest first, by what an address calls each."""
        found = {}
        with suppress(InputError):
            names = list(dict.fromkeys(one.edition for one in reversed(self.log.games) if one.edition))
            for name in names[:MOST_EDITIONS]:
                found[f"/log/{name}"] = Earlier(say("logbook-as-logged", name=name), self._logged_edition(name))
        return found

    def _frozen(self, game: Game) -> str:
        """The name of a file in the folder that has these rules."""
        document = _rules_alone(game, self._folder)
        for path, held in home.game_files(self._folder):
            if held == document or (path.resolve() in game.paths and not game.files[1:] and not game.variants):
                return path.name
        stem = home.file_stem(" ".join([game.file.edition.name or game.name, *game.variants]))
        wanted = self._folder / f"{stem}-{date.today().isoformat()}.toml"
        return home.create(wanted, rewritten("", document).encode()).name

    def _with_rules(self, log: Log, editions: Mapping[str, Game]) -> list[LoggedGame]:
        for one in log.games:
            with in_row(log.place, one.row):
                editions[one.edition].player_count(one.players)
        names = {name: self._frozen(game) for name, game in editions.items()}
        return [replace(one, edition=names[one.edition]) for one in log.games]

    def _own_editions(self, log: Log) -> dict[str, Game]:
        editions = {}
        for one in log.games:
            with in_row(log.place, one.row):
                if one.edition not in editions:
                    editions[one.edition] = self._logged_edition(one.edition)
        return editions

    def _write(self, kept: Sequence[LoggedGame], added: Sequence[LoggedGame] = ()) -> None:
        if len(kept) + len(added) > MAX_PLAYTESTS:
            raise InputError(Message("log-too-many", most=MAX_PLAYTESTS))
        path = self.linked or self.unlinked
        if path and _is_as_written(path):
            write_bytes(path, data := log_bytes([*kept, *added]))
        else:
            own = replace(self.log, games=tuple(kept))
            data = log_bytes([*self._with_rules(own, self._own_editions(own)), *added])
            old, path = path, home.create(self._usual, data)
            if old:
                self._visit.tell(Message("logbook-copied", old=file_name(old), new=file_name(path)))
        write_bytes(_mark_of(path), mark(data).encode())
        if path != self.linked:
            self.link(path)

    def link(self, log: Path | None) -> None:
        editor = self._draft.editor
        self._visit.write(
            editor.text_for(put(editor.document, LOG, way_to(log, self._draft.path.parent) if log else ""))
        )

    def new_in(self, log: Log) -> Log:
        """A log that is dropped in again has grown. Each game that is here already accounts for one row of it."""

        def facts(game: LoggedGame) -> LoggedGame:
            return replace(game, row=0, edition="", notes="", minutes=round(game.minutes, 2))

        here, new = list(map(facts, self.log.games)), []
        for game in log.games:
            if facts(game) in here:
                here.remove(facts(game))
            else:
                new.append(game)
        return replace(log, games=tuple(new))

    def add(self, log: Log, editions: Mapping[str, Game]) -> None:
        """`editions` has the rules for each name among its rows."""
        self._write(self.log.games, self._with_rules(log, editions))

    def remove(self, game: LoggedGame) -> None:
        self._write([one for one in self.log.games if one != game])
