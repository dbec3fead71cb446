"""The edition on screen as a prototype: what to print, its files, and its sheets as they will come out."""

from collections.abc import Iterator, Mapping

from fairdeck.reports.files import print_run
from fairdeck.reports.language import say, words
from fairdeck.reports.printing.prototype import Prototype
from fairdeck.reports.printing.sheets import PAPERS
from fairdeck.reports.views import printing
from fairdeck.sim.errors import InputError
from fairdeck.sim.messages import player_counts
from fairdeck.studio import printed
from fairdeck.studio.editing import reading
from fairdeck.studio.editing.drafts import mark
from fairdeck.studio.parts import Blocks, Control, Group, Link, Note, Part, Picture
from fairdeck.studio.printed import PrintOrder
from fairdeck.studio.visit import Visit


def _choices(visit: Visit, order: PrintOrder) -> Group:
    def menu(name: str, label: str, options: Mapping[str, str]) -> Control:
        def choose(value: str) -> str:
            return visit.url("print", **order.query | {name: value})

        return visit.form.menu(f"print-{name}", label, order.query[name], options, choose, changes_game=False)

    since = {key: say("print-since", edition=one.name) for key, one in order.earlier.items()}
    counts = {str(count): words(player_counts([count])) for count in order.game.file.players.counts}
    return Group(
        [
            menu("since", say("print-which"), {"": say("print-all-cards")} | since),
            None if since else Note(say("print-no-earlier"), style="hint"),
            Group(
                [
                    menu("paper", say("print-paper"), {paper: paper.title() for paper in PAPERS}),
                    menu("players", say("print-players"), {"": say("print-any-players")} | counts),
                ],
                style="row",
            ),
        ]
    )


def _links(visit: Visit, order: PrintOrder, prototype: Prototype) -> Iterator[Link]:
    kinds = {name: file.kind for name, file in print_run.files_of(prototype).items()} | {printed.EVERYTHING: "all"}
    for name, kind in kinds.items():
        url, style = visit.url("print-file", **order.query, file=name), "main" if name == print_run.CARDS else ""
        yield Link(say("print-get", kind=kind), url, style=style, is_download=not printed.is_page(name))


def _preview(visit: Visit, order: PrintOrder, prototype: Prototype) -> Group:
    # A browser fetches a picture again only if its address changes.
    version = mark(repr((visit.draft.revision, reading.stamps(order.game))))
    count = len(prototype.sheets)
    sheets = [
        Picture(
            say("print-sheet", sheet=number, sheets=count),
            visit.url("print-sheet", **order.query, sheet=number, version=version),
            PAPERS[prototype.paper],
        )
        for number in range(1, count + 1)
    ]
    return Group([Group(sheets, style="sheets")], say("print-preview"), level=2, style="panel")


def build(visit: Visit) -> list[Part | None]:
    order = PrintOrder(visit)
    side: list[Part | None] = [_choices(visit, order)]
    try:
        prototype = order.prototype()
    except InputError as error:  # the menus stay, since another choice may mend it
        side.append(Group([Note(words(error.message), mark="problem")], style="banner problem", id="unprintable"))
        rest = []
    else:
        side += [Blocks(printing.lead(prototype)), Group(list(_links(visit, order, prototype)), style="downloads")]
        side.append(Blocks(list(printing.advice(prototype))))
        rest = [_preview(visit, order, prototype)] if prototype.cards else []
    return [Group([Group(side, say("print-heading"), say("print-hint"), level=2, style="panel"), *rest], style="split")]
