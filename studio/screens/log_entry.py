"""Putting real games into the log: one from the table, or many from a file."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from pathlib import Path

from fairdeck.reports.language import say, words
from fairdeck.sim.errors import InputError
from fairdeck.sim.loaded.game import Game
from fairdeck.sim.messages import Message
from fairdeck.sim.rules.logs import durations
from fairdeck.sim.rules.logs.reading import Log, log_in
from fairdeck.sim.rules.logs.rows import logged_game
from fairdeck.studio import uploads
from fairdeck.studio.editing import editions
from fairdeck.studio.editing.editions import Earlier
from fairdeck.studio.forms.values import typed
from fairdeck.studio.logbook import MOST_EDITIONS, Logbook
from fairdeck.studio.parts import Control, Group, Link, Note, Part, id_for
from fairdeck.studio.visit import Visit

_NOW, _AS_NAMED = "/now", "/named"  # no file has such a name


def _editions(visit: Visit, book: Logbook) -> dict[str, Earlier]:
    return {
        _NOW: Earlier(say("logbook-on-screen"), visit.draft.game()),
        **editions.earlier(visit.draft),
        **book.played(),
    }


def _chosen(offered: dict[str, Earlier], key: str) -> Game:
    if key not in offered:
        raise InputError(Message("logbook-which-rules"))
    return offered[key].game


def _names(offered: dict[str, Earlier]) -> dict[str, str]:
    return {key: one.name for key, one in offered.items()}


def entry(visit: Visit, book: Logbook) -> Group:
    """It starts as the last game was, since the same family often plays again."""
    form, offered, last = visit.form, _editions(visit, book), next(reversed(book.log.games), None)
    counts = sorted({count for one in offered.values() for count in one.game.file.players.counts})

    def add(_: str) -> None:
        cells = {name: typed(visit.typed.get(id_for(f"log-{name}"), ""))[:1000] for name in fields}
        if not cells["minutes"]:
            raise InputError(Message("logbook-needs-minutes"))
        minutes = durations.settled(length := durations.duration(cells["minutes"]), [length], cells["minutes"])
        game, rules = (
            logged_game(0, cells | {"date": date.today().isoformat()}, minutes),
            _chosen(offered, cells["edition"]),
        )
        rules.player_count(game.players)
        book.add(Log("", (game,)), {game.edition: rules})
        visit.tell(Message("logbook-added", count=1))

    def menu(name: str, value: str, options: dict[str, str]) -> Control:
        return form.menu(f"log-{name}", say("logbook-field", field=name), value, options, None)

    def text(name: str, value: str = "") -> Control:
        return form.control("text", f"log-{name}", say("logbook-field", field=name), value, None)

    players = last.players if last else book.filed.file.players.usual
    seats = {str(seat): say("logbook-seat", seat=seat) for seat in range(1, counts[-1] + 1)}
    fields = {
        "players": menu("players", str(players), {str(count): str(count) for count in counts}),
        "minutes": text("minutes"),
        "winner": menu("winner", "", {"": "–"} | seats),
        "finished": menu("finished", "yes", {end: say("logbook-ending", finished=end) for end in ("yes", "no")}),
        "ages": text("ages", last.ages_in_words if last else ""),
        "turns": text("turns"),
        "edition": menu("edition", _NOW, _names(offered)),
        "notes": text("notes"),
    }
    button = form.control("button", "log-add", say("logbook-add"), "", add, style="submit main")
    boxes = Group([Group(list(fields.values()), style="log-entry"), button], style="form")
    return Group([boxes], say("logbook-enter"), say("logbook-enter-hint"), level=2, style="panel")


def drop(visit: Visit) -> Control:
    url = visit.url("upload", to="playtests")
    return visit.form.control("file", "log-file", say("logbook-drop"), "", None, url=url, hint=say("logbook-drop-hint"))


def _taking(visit: Visit, book: Logbook, kept: str) -> Iterator[Part]:
    whole = log_in(uploads.sheets_of(kept), Path(uploads.called(kept)))
    new, offered = book.new_in(whole), _editions(visit, book)
    yield Note(say("logbook-found", found=len(whole.games), new=len(new.games)))
    yield from (Note(words(notice), style="note") for notice in whole.notices)
    choices = {name: dict(offered) for name in dict.fromkeys(one.edition for one in new.games)}
    if len(choices) > MOST_EDITIONS:
        raise InputError(Message("logbook-many-editions", most=MOST_EDITIONS))
    menus = {}
    for number, (name, own) in enumerate(choices.items()):
        with suppress(InputError):
            own |= {_AS_NAMED: Earlier(name, book.edition(name))} if name else {}
        value = _AS_NAMED if _AS_NAMED in own else "" if name else _NOW
        label = say("logbook-rules-of", name=name) if name else say("logbook-rules-of-unnamed")
        options = ({} if value else {"": "–"}) | _names(own)
        menus[name] = visit.form.menu(f"dropped-{number}", label, value, options, None)

    def add(_: str) -> str:
        book.add(new, {name: _chosen(choices[name], visit.typed.get(one.id, "")) for name, one in menus.items()})
        visit.tell(Message("logbook-added", count=len(new.games)))
        return visit.url("playtests")

    if new.games:
        label = say("logbook-add-these", count=len(new.games))
        button = visit.form.control("button", "dropped-add", label, "", add, style="submit main")
        yield Group([*menus.values(), button], style="row end form")


def dropped(visit: Visit, book: Logbook, kept: str) -> Group:
    """Nothing is added until the designer has said which rules its games were played by."""
    try:
        shown = list(_taking(visit, book, kept))
    except InputError as error:
        shown = [Note(words(error.message), mark="problem", id="unreadable"), Note(say("logbook-mend-it"))]
    way_out = Link(say("studio-back"), visit.url("playtests"))
    return Group([*shown, way_out], uploads.called(kept), level=2, style="panel", id="dropped")
