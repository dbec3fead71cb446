"""The real games of a draft, and what they say of the bots."""

import base64
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import get_args

from fairdeck.reports.bidi import file_name
from fairdeck.reports.language import current, say, words
from fairdeck.reports.number_words import bot_name
from fairdeck.reports.render import page
from fairdeck.reports.render.svg import shape, svg
from fairdeck.reports.views import playtest_words, playtests
from fairdeck.sim.errors import InputError
from fairdeck.sim.messages import Message
from fairdeck.sim.rules.layers import put
from fairdeck.sim.rules.logs.rows import LoggedGame
from fairdeck.sim.rules.schema import QuickBot
from fairdeck.studio.editing.drafts import mark
from fairdeck.studio.logbook import Logbook
from fairdeck.studio.parts import Blocks, Grid, Group, Meter, Note, Part, Picture
from fairdeck.studio.screens import log_entry
from fairdeck.studio.visit import Visit
from fairdeck.studio.work.checking import LogCheck

_COLUMNS = ("date", "players", "minutes", "winner", "turns", "ages", "edition", "notes")
_MOST_ROWS = 60
_OLDEST_CHILD = 17


def _checked(visit: Visit, book: Logbook) -> LogCheck | None:
    return visit.studio.checking.follow(book.filed) if visit.studio.engine.is_ready else None


def stamp(visit: Visit) -> bool:
    """Whether the checks are ready."""
    with suppress(InputError):
        return bool((book := Logbook(visit)).linked and _checked(visit, book))
    return False


def _row(visit: Visit, book: Logbook, game: LoggedGame) -> list[Part | None]:
    cells = vars(game) | {"minutes": playtest_words.took(game), "ages": game.ages_in_words}

    def remove() -> None:
        book.remove(game)
        visit.tell(Message("logbook-removed", players=game.players, minutes=round(game.minutes, 2)))

    label = say("logbook-remove", row=game.row + 1)
    button = visit.form.button(f"remove:{mark(repr(game))}", label, remove, sign="×", style="small")
    return [Note(str(game.row + 1)), button, *(Note(str(cells[name] or "")) for name in _COLUMNS)]


def _games(visit: Visit, book: Logbook) -> Iterator[Part]:
    games = book.log.games
    row, *headers = [Note(say("playtests-column", column=name)) for name in ("row", *_COLUMNS)]
    rows = [_row(visit, book, one) for one in reversed(games[-_MOST_ROWS:])]
    if rows:
        yield Grid(say("logbook-games"), [row, Note(say("logbook-remove-column")), *headers], rows, id="logged")
    if len(games) > _MOST_ROWS:
        yield Note(say("logbook-older", count=len(games) - _MOST_ROWS), style="note")
    yield from (Note(words(notice), style="note") for notice in book.log.notices)


def _age_rule(visit: Visit, book: Logbook) -> Group:
    def change(key: str, value: str) -> None:
        editor = visit.draft.editor
        visit.write(editor.text_for(put(editor.document, ("pace", key), int(value) if value.isdecimal() else value)))

    bots = {name: bot_name(name) for name in get_args(QuickBot)}
    options = {"child_until": {str(age): str(age) for age in range(_OLDEST_CHILD + 1)}}
    menus = [
        visit.form.menu(
            key,
            say("field-name", field=f"Pace_{key}", key=key),
            str(getattr(book.filed.file.pace, key)),
            own,
            partial(change, key),
        )
        for key, own in (options | {"child_bot": bots, "older_bot": bots}).items()
    ]
    return Group([Group(menus, style="row")], say("logbook-ages"), level=2, style="panel")


def _drawn(checked: LogCheck, block: page.Block) -> Part:
    if not isinstance(block, page.Charts):
        return Blocks([block])
    pictures = []
    for chart in block.charts:
        if (key := (chart.name, current().code)) not in checked.drawn:
            checked.drawn[key] = f"data:image/svg+xml;base64,{base64.b64encode(svg(chart)).decode()}"
        pictures.append(Group([Picture(chart.description, checked.drawn[key], shape(chart))], chart.title))
    return Group(pictures, style="pictures")


def _verdicts(visit: Visit, book: Logbook) -> Group:
    checked = _checked(visit, book)
    shown: list[Part]
    if not checked:
        shown = [Meter(say("logbook-checking"))]
    elif not checked.result:
        shown = [Note(words(checked.problem), mark="problem")]
    else:
        facts = checked.result.facts
        blocks = [page.Text(playtest_words.verdict(facts.checks), "lead"), *playtests.pace(facts)]
        blocks += [*playtests.findings(facts), *playtests.fits(facts)]
        shown = [Blocks(blocks), *(_drawn(checked, one) for one in playtests.charts(facts))]
        shown.append(Blocks(playtests.details(checked.result)))
    return Group(shown, say("logbook-verdicts"), level=2, style="panel", id="checked" if checked else "checking")


def _file(visit: Visit, book: Logbook) -> Group | None:
    if book.linked:
        note, label, log = say("logbook-linked", file=file_name(book.linked)), say("logbook-unlink"), None
    elif log := book.unlinked:
        note, label = say("logbook-unlinked", file=file_name(log)), say("logbook-link")
    else:
        return None
    return Group([Note(note), visit.form.button("link", label, lambda: book.link(log), style="small")], style="row")


def build(visit: Visit) -> list[Part | None]:
    book = Logbook(visit)
    try:
        games = list(_games(visit, book))
    except InputError as error:
        problem = Note(words(error.message), mark="problem", id="unreadable")
        return [Group([problem, _file(visit, book)], say("logbook-games"), level=2, style="panel")]
    if kept := visit.query.get("log"):
        return [log_entry.dropped(visit, book, kept)]
    listed = [*games, _file(visit, book)] if games or book.linked else [Note(say("logbook-none"))]
    return [
        Group([log_entry.entry(visit, book), log_entry.drop(visit)], style="logging"),
        _verdicts(visit, book) if book.linked and book.log.games else None,
        Group(listed, say("logbook-games"), level=2, style="panel"),
        _age_rule(visit, book),
    ]
