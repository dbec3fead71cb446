"""Editions: whole copies of a draft in ordinary game files, each of which says what game it is an edition of."""

from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from fairdeck.analysis.editions import Edition
from fairdeck.analysis.loading import load
from fairdeck.reports.bidi import plain
from fairdeck.reports.files.toml_text import rewritten
from fairdeck.reports.language import say
from fairdeck.sim.errors import InputError
from fairdeck.sim.loaded.game import Game
from fairdeck.sim.messages import Message, Text
from fairdeck.sim.rules.layers import as_table
from fairdeck.sim.rules.sources import shipped
from fairdeck.studio import home
from fairdeck.studio.editing import reading
from fairdeck.studio.editing.drafts import Draft, new_file
from fairdeck.studio.editing.editor import whole_text
from fairdeck.studio.editing.patches import without

START = "/start"  # no file has such a name


@dataclass(frozen=True)
class SavedEdition:
    path: Path
    name: str
    note: str
    game: Game | None
    problem: Text = ""  # why it has no game
    is_original: bool = False

    @property
    def edition(self) -> Edition | None:
        """As `compare` takes it. It goes by its name, since editions of one game share a label."""
        return Edition(self.name, self.path, self.game, stands_alone=True) if self.game else None


def _family(draft: Draft) -> str:
    """An edition that is opened by itself is among its sisters."""
    with suppress(InputError):
        if of := as_table(reading.filed(draft.path, draft.saved_text).files[-1].document.get("edition")).get("of"):
            return str(of)
    return draft.path.name


def _saved(path: Path, about: dict[str, object]) -> SavedEdition:
    found = SavedEdition(path, str(about.get("name") or path.stem), str(about.get("note", "")), None)
    try:
        return replace(found, game=reading.checked(path, reading.read_text(path)))
    except InputError as error:
        return replace(found, problem=error.message)


def editions_of(draft: Draft) -> list[SavedEdition]:
    """The oldest first."""
    family, files = (
        _family(draft),
        ((path, as_table(as_table(one).get("edition"))) for path, one in home.game_files(draft.path.parent)),
    )
    found = [_saved(path, about) for path, about in files if about.get("of") == family]
    return sorted(found, key=lambda one: one.path.stat().st_mtime_ns)


def _is_same(game: Game, other: Game) -> bool:
    return without(game.document(), "edition") == without(other.document(), "edition")


def original(draft: Draft, editions: list[SavedEdition]) -> list[SavedEdition]:
    """The game that the draft was taken from, to stand beside the editions, if neither they nor the draft are it."""
    with suppress(InputError):
        if draft.text != draft.saved_text or draft.table.variants:
            game = load(draft.name) if draft.is_shipped else reading.checked(draft.path, reading.read_text(draft.path))
            if not any(one.game and _is_same(game, one.game) for one in editions):
                name = plain(say("editions-original", shipped=draft.is_shipped))
                return [SavedEdition(draft.path, name, "", game, is_original=True)]
    return []


def _with_keys(draft: Draft, text: str, keys: dict[str, object]) -> str:
    """With no mark of an edition, other than one among `keys`."""
    return rewritten(text, without(reading.filed(draft.path, text).files[-1].document, "edition") | keys)


def _as_played(draft: Draft) -> str:
    """The variants that are on become its rules. It extends no file that the designer may yet change."""
    game = draft.game()
    text = draft.editor.text_of(game) if game.variants else draft.text
    is_firm = all(layer.path in shipped().values() for layer in game.files[:-1])
    return text if is_firm else whole_text(draft.path, text)


def save_edition(draft: Draft, name: str, note: str) -> Path:
    if name.casefold() in (one.name.casefold() for one in editions_of(draft)):
        raise InputError(Message("edit-name-taken", name=name))
    about = {"of": _family(draft), "name": name} | ({"note": note} if note else {})
    path = draft.path.with_name(f"{home.file_stem(Path(about['of']).stem)}-{home.file_stem(name)}.toml")
    return new_file(path, draft.encoded(_with_keys(draft, _as_played(draft), {"edition": about})))


def save_as_game(draft: Draft, name: str) -> Path:
    path = draft.path.with_name(f"{home.file_stem(name)}.toml")
    return new_file(path, draft.encoded(_with_keys(draft, draft.text, {"label": name})))


def go_back(draft: Draft, saved: SavedEdition) -> None:
    """It is a step like any other, so it can be undone."""
    if saved.is_original:
        draft.revert()
        return
    own = {}
    with suppress(InputError):
        own = reading.filed(draft.path, draft.saved_text).files[-1].document
    keys = {key: own[key] for key in ("edition",) if key in own}
    with suppress(InputError):  # real games are no rule, and stay
        if as_table(pace := draft.editor.document.get("pace")).get("playtests"):
            keys["pace"] = pace
    text = _with_keys(draft, reading.read_text(saved.path), keys)
    draft.change(text, replace(draft.table, variants=()))


class Earlier(NamedTuple):
    """An edition that may be on the designer's table already."""

    name: str
    game: Game


def earlier(draft: Draft) -> dict[str, Earlier]:
    """By what an address calls each."""
    own = editions_of(draft)
    first = original(draft, own)
    found = {one.path.name: Earlier(one.name, one.game) for one in (*first, *own) if one.game}
    start = None if draft.is_at_start else draft.start()
    if start and all(start.document() != one.game.document() for one in found.values()):
        found[START] = Earlier(say("print-start"), start)
    return found
