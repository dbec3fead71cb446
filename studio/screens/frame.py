"""What surrounds every screen: the way to the others, undo and save, and whatever stands in the way."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from fairdeck.reports.bidi import file_name
from fairdeck.reports.language import codes, current, say, speaking, words
from fairdeck.sim.errors import FileFault, InputError
from fairdeck.sim.messages import Message, Names
from fairdeck.studio.editing.drafts import Draft
from fairdeck.studio.forms.names import Vocabulary, texts
from fairdeck.studio.parts import Group, Link, Note, Part
from fairdeck.studio.visit import Visit

TABS = ("balance", "cards", "rules", "play", "editions", "jobs", "print", "playtests", "text")
CONTROLS = ("undo", "redo", "save", "take-file")


@dataclass(frozen=True)
class Header:
    game: str
    file: str
    tabs: list[Link]
    tools: list[Part]
    languages: list[tuple[str, str, str]]  # the code, name and address of each other one


def game_name(visit: Visit) -> str:
    with suppress(InputError):
        return words(Names(tuple(texts(visit.draft.editor.document.get("label")) or [visit.draft.path.stem])))
    return visit.draft.path.stem


def _languages(visit: Visit) -> Iterator[tuple[str, str, str]]:
    for code in [code for code in codes() if code != current().code]:
        with speaking(code):
            name = say("studio-language")
        yield code, name, visit.here(lang=code)


def save(visit: Visit) -> str | None:
    draft = visit.draft
    if draft.is_shipped:
        visit.tell(Message("editions-name-it"))
        return visit.url("editions")
    draft.save()
    visit.tell(Message("studio-saved", file=file_name(draft.name), variants=bool(draft.table.variants)))
    return None


def state_of(draft: Draft) -> str:
    if draft.is_shipped:
        return say("studio-state", state="changed" if draft.is_unsaved else "shipped")
    return say("studio-state", state="unsaved" if draft.is_unsaved else "saved")


def _tools(visit: Visit) -> list[Part]:
    draft, form = visit.draft, visit.form
    return [
        Note(state_of(draft), style="state unsaved" if draft.is_unsaved else "state", id="state"),
        form.button("undo", say("studio-undo"), lambda: draft.move(-1), disabled=not draft.can_move(-1)),
        form.button("redo", say("studio-redo"), lambda: draft.move(1), disabled=not draft.can_move(1)),
        form.button(
            "save",
            say("studio-save"),
            lambda: save(visit),
            style="main",
            disabled=not draft.is_unsaved,
            changes_game=False,
        ),
    ]


def header(visit: Visit, has_game: bool) -> Header:
    languages = list(_languages(visit))
    if not has_game:
        return Header("", "", [], [], languages)
    scope = visit.query.get("scope")
    tabs = [
        Link(
            say("studio-tab", tab=tab),
            visit.url(tab, scope=scope if tab in ("cards", "rules") else ""),
            is_current=tab == visit.screen,
        )
        for tab in TABS
    ]
    return Header(
        game_name(visit), "" if visit.draft.is_shipped else file_name(visit.draft.name), tabs, _tools(visit), languages
    )


def fault_of(visit: Visit) -> InputError | None:
    try:
        visit.draft.game().rules()
        visit.rules_in_scope()
    except InputError as error:
        return error
    return None


def _slip(visit: Visit, error: InputError) -> Group:
    """It is also shown at its field, if that is on this screen."""
    if not isinstance(error, FileFault):
        way = Link(say("studio-mend-text"), visit.url("text")) if visit.screen != "text" else None
        return Group(
            [Note(words(error.message), say("studio-slip"), "problem"), way], style="banner problem", id="slip"
        )
    key, editor = error.fault.key, visit.draft.editor
    problem, game = words(error.fault.problem), Vocabulary(editor.seen(visit.scope))
    field = visit.form.blame(key, problem)
    card = next((card for card in game.cards if f"{key}.".startswith((f"cards.{card}.", f"deck.{card}."))), "")
    scope = next((part for part in error.source.split(", ")[1:] if part.startswith(("variants.", "with_players."))), "")
    url = f"#{field.id}" if field else visit.url("cards" if card else "rules", card=card, scope=scope)
    place = say("common-at", place=game.key_name(scope), problem=game.key_name(key)) if scope else game.key_name(key)
    told = Note(say("common-at", place=place, problem=problem), say("studio-slip"), "problem")
    return Group([told, Link(say("studio-show-field"), url)], style="banner problem", id="slip")


def _take_file(visit: Visit) -> None:
    visit.draft.revert()
    visit.tell(Message("studio-took-file"))


def banners(visit: Visit, has_game: bool) -> Iterator[Part]:
    """Call it once the screen is built, so that a slip finds its field."""
    engine = visit.studio.engine
    if engine.is_compiling:
        yield Group([Note(say("studio-compiling"), mark="unsure")], style="banner unsure", id="compiling")
    if engine.problem:
        yield Group([Note(words(engine.problem), mark="problem")], style="banner problem")
    if not has_game:
        return
    draft = visit.draft
    if draft.was_damaged:
        yield Group([Note(say("studio-damaged"), mark="warning")], style="banner warning")
    if draft.is_behind:
        take = visit.form.button("take-file", say("studio-take-file"), lambda: _take_file(visit))
        keep = Link(say("studio-keep-mine"), visit.url("editions"))
        yield Group(
            [Note(say("studio-behind", file=file_name(draft.name)), mark="warning"), keep, take],
            style="banner warning",
            id="behind",
        )
    if error := fault_of(visit):
        yield _slip(visit, error)
