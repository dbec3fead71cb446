"""Choosing a game: one in this folder, a shipped one, or a new one."""

import tomllib
from contextlib import suppress
from pathlib import Path

from fairdeck.reports.bidi import file_name
from fairdeck.reports.files.game_files import starter_file
from fairdeck.reports.files.toml_text import rewritten
from fairdeck.reports.language import say, words
from fairdeck.reports.number_words import player_counts
from fairdeck.sim.errors import InputError
from fairdeck.sim.messages import Message, Names
from fairdeck.sim.reading import read_toml
from fairdeck.sim.rules.layers import Document, as_table
from fairdeck.sim.rules.sources import shipped
from fairdeck.studio import home
from fairdeck.studio.editing.drafts import Draft, new_file
from fairdeck.studio.editing.patches import without
from fairdeck.studio.forms.names import texts
from fairdeck.studio.forms.values import typed
from fairdeck.studio.parts import Control, Group, Link, Note, Part
from fairdeck.studio.screens.frame import state_of
from fairdeck.studio.visit import Visit, address


def name_in(document: Document | None, otherwise: str) -> str:
    own = as_table(document)
    return words(Names(tuple(texts(as_table(own.get("edition")).get("name") or own.get("label")) or [otherwise])))


def every_game() -> dict[str, str]:
    """This folder's and then the shipped ones, each with what it is called."""
    own = {
        str(path): f"{name_in(document, path.stem)} ({file_name(path)})"
        for path, document in home.game_files()
        if document
    }
    return own | {name: name_in(read_toml(path), name) for name, path in shipped().items()}


def _tile(name: str, document: Document | None, about: str) -> Part:
    notes = [Note(about, style="note")]
    with suppress(InputError):
        if (draft := Draft(name)).is_unsaved:
            notes.append(Note(state_of(draft), style="state unsaved"))
    return Group([Link(name_in(document, Path(name).stem), address("balance", game=name)), *notes], style="tile")


def _own_games() -> list[Part | None]:
    def about(path: Path, document: Document | None) -> str:
        of = as_table(as_table(document).get("edition")).get("of")
        kind = "broken" if document is None else "edition" if of else "game"
        return say("start-file", kind=kind, file=file_name(path), game=file_name(of))

    found = sorted(home.game_files(), key=lambda pair: "edition" in (pair[1] or {}))
    return [_tile(str(path), document, about(path, document)) for path, document in found]


def _shipped_game(name: str, path: Path) -> Part:
    document = read_toml(path)
    players = range(document["players"]["min"], document["players"]["max"] + 1)
    return _tile(
        name,
        document,
        say("start-about", about=Names(tuple(texts(document.get("about")))), players=player_counts(players)),
    )


def new_game(name: str, source: str) -> Path:
    if not (label := typed(name)):
        raise InputError(Message("edit-needs-name"))
    path = Path(f"{home.file_stem(label)}.toml")
    text = starter_file(source, path, extend=False).decode()
    return new_file(path, rewritten(text, without(tomllib.loads(text), "about") | {"label": label}).encode())


def _new(visit: Visit) -> Group:
    templates = {name: (str(path), name_in(read_toml(path), name)) for name, path in shipped("templates").items()}
    templates |= {
        name: (name, say("start-copy-of", game=name_in(read_toml(path), name))) for name, path in shipped().items()
    }

    def create(name: str) -> str:
        source, _ = templates.get(visit.typed.get("template", "")) or next(iter(templates.values()))
        path = new_game(name, source)
        visit.tell(Message("start-created", file=file_name(path)))
        return (
            address("list", game=path, **{"list": visit.query["list"]})
            if "list" in visit.query
            else address("cards", game=path)
        )

    form, options = visit.form, {key: label for key, (_, label) in templates.items()}
    parts = [
        form.control("text", "new-name", say("start-name"), "", None),
        form.menu("template", say("start-template"), next(iter(options)), options, None),
        form.control("button", "create", say("start-create"), "", create, style="submit main"),
    ]
    return Group(parts, style="row end form")


def list_drop(visit: Visit, label: str, hint: str = "") -> Control:
    return visit.form.control("file", "card-list", label, "", None, url=visit.url("upload"), hint=hint)


def new_game_section(visit: Visit) -> Group:
    return Group([_new(visit)], say("start-new"), level=2, style="panel")


def build(visit: Visit) -> list[Part | None]:
    own = _own_games()
    return [
        Note(say("start-lead"), style="lead"),
        Group([Group(own, style="tiles")], say("start-own"), level=2) if own else None,
        Group(
            [Group([_shipped_game(*pair) for pair in shipped().items()], style="tiles")], say("start-shipped"), level=2
        ),
        Group(
            [
                new_game_section(visit),
                Group(
                    [list_drop(visit, say("start-drop"), say("start-drop-hint"))],
                    say("start-list"),
                    level=2,
                    style="panel",
                ),
            ],
            style="halves",
        ),
        Note(say("start-folder", folder=file_name(Path.cwd())), style="note"),
    ]
