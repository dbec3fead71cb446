"""The printing that an address asks for, and its files. They are made on request, and nothing is kept on disk."""

from contextlib import suppress

from fairdeck.reports.files import print_run
from fairdeck.reports.files.exports import zipped
from fairdeck.reports.printing.naming import on_paper
from fairdeck.reports.printing.prototype import Prototype, prototype_of
from fairdeck.reports.printing.sheets import PAPERS, USUAL_PAPER
from fairdeck.sim.errors import InputError
from fairdeck.sim.messages import Message
from fairdeck.studio.editing import editions, reading
from fairdeck.studio.editing.drafts import Draft
from fairdeck.studio.home import file_stem, found_inside
from fairdeck.studio.logbook import Logbook
from fairdeck.studio.visit import Visit

EVERYTHING = "print.zip"


def _is_draft(draft: Draft) -> bool:
    with suppress(InputError):
        saved = reading.checked(draft.path, draft.saved_text, draft.table.variants)
        return on_paper(saved) != on_paper(draft.game())
    return draft.is_unsaved


class PrintOrder:
    """A choice that is no longer on offer gives way to the usual one."""

    def __init__(self, visit: Visit) -> None:
        self._draft, self.game, self.earlier = visit.draft, visit.draft.game(), editions.earlier(visit.draft)
        with suppress(InputError):
            self.earlier |= Logbook(visit).played()
        offered = {
            "paper": [USUAL_PAPER, *PAPERS],
            "players": ["", *map(str, self.game.file.players.counts)],
            "since": ["", *self.earlier],
        }
        asked = {name: visit.query.get(name, values[0]) for name, values in offered.items()}
        self.query = {name: value if value in offered[name] else offered[name][0] for name, value in asked.items()}
        if asked["since"] and not self.query["since"] and editions.START in self.earlier:  # as after saving
            self.query["since"] = editions.START
        self.is_as_asked = self.query == asked

    def prototype(self) -> Prototype:
        since_name, since = self.earlier.get(self.query["since"], ("", None))
        return prototype_of(
            self.game,
            self.query["players"] or None,
            self.query["paper"],
            since,
            since_name=since_name,
            is_draft=_is_draft(self._draft),
            permit=found_inside,
        )


def _asked_for(visit: Visit) -> Prototype:
    """A link on a page that is behind must not give other cards than it promised."""
    order = PrintOrder(visit)
    if not order.is_as_asked:
        raise InputError(Message("print-gone"))
    return order.prototype()


def is_page(name: str) -> bool:
    return name.endswith(".html")


def file(visit: Visit) -> tuple[str, bytes]:
    """A name to save it under, and the file."""
    files, name = print_run.files_of(_asked_for(visit)), visit.query.get("file", "")
    saved_as = f"{file_stem(visit.draft.path.stem)}-{name}"
    if name in files:
        return saved_as, files[name].make()
    if name != EVERYTHING:
        raise InputError(Message("print-gone"))
    return saved_as, zipped((member, one.make()) for member, one in files.items())


def sheet(visit: Visit) -> bytes:
    """As a PNG."""
    sheets = _asked_for(visit).sheets
    number = visit.number("sheet", 0, 0, len(sheets) + 1)
    if not 1 <= number <= len(sheets):
        raise InputError(Message("print-gone"))
    return sheets.png(number)
