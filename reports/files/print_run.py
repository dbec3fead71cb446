"""The files of a printing, and putting them in a folder."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from fairdeck.reports import bidi
from fairdeck.reports.files import exports
from fairdeck.reports.files.folder import Folder
from fairdeck.reports.files.log_file import log_bytes
from fairdeck.reports.printing.prototype import Prototype
from fairdeck.reports.render.html import html
from fairdeck.reports.views import editor_list, printing
from fairdeck.reports.views.family_rulebook import rulebook_html
from fairdeck.sim.progress import Progress
from fairdeck.sim.rules.lists.headings import count_headings
from fairdeck.sim.rules.sources import way_to

CARDS, RULEBOOK, DECK, CHANGES, LOG = "cards.pdf", "rulebook.html", "deck.csv", "changes.html", "playtests.csv"
_PAGE = "index.html"


class File(NamedTuple):
    kind: str  # picks a form of print-about
    make: Callable[[], bytes]


def _deck_list(prototype: Prototype, folder: Path) -> bytes:
    """A line for each face. Squib looks for "qty" by itself, and `--deck` reads the list back."""
    import pandas as pd

    stacks, file = prototype.box.stacks, prototype.box.game.file
    attributes = list(dict.fromkeys(name for stack in stacks for name, _ in stack.face.attributes))
    count = min(count_headings(file), key=lambda heading: heading != "qty")
    extras = ("label", "text", "icon", "ink", "picture", "edition")
    headers = ["card", *attributes, count, *(f"printed_{name}" if name in attributes else name for name in extras)]
    rows = []
    for stack in stacks:
        front, picture = stack.front, way_to(stack.picture, folder) if stack.picture else ""
        texts = (stack.card_name, front.rule, front.suit.symbol, front.suit.colour, picture, prototype.edition)
        values = (stack.face.get(name) or "" for name in attributes)
        rows.append([stack.face.card, *values, stack.copies, *(bidi.plain(text).replace("\n", " ") for text in texts)])
    return exports.csv_bytes(pd.DataFrame(rows, columns=headers), to_print=True)


def files_of(prototype: Prototype, folder: Path = Path()) -> dict[str, File]:
    """By name. The card list gives the way to each picture from `folder`."""
    files = {}
    if prototype.cards:
        files[CARDS] = File("new-cards" if prototype.old else "cards", prototype.sheets.pdf)
    if prototype.old:
        files[CHANGES] = File("changes", lambda: html(editor_list.page(prototype), {}).encode())
    game = prototype.box.game
    return files | {
        RULEBOOK: File("rulebook", lambda: rulebook_html(game, prototype.players, prototype.edition).encode()),
        DECK: File("deck", lambda: _deck_list(prototype, folder)),
        LOG: File("log", log_bytes),
    }


def _inputs(prototype: Prototype) -> set[Path]:
    boxes = [prototype.box, *filter(None, [prototype.old])]
    pictures = {stack.picture for box in boxes for stack in box.stacks if stack.picture}
    return pictures.union(*(box.game.paths for box in boxes))


def write(prototype: Prototype, out: Path, progress: Progress) -> dict[str, str]:
    """It gives each file's kind by its name. A card list that its user has edited stays, as does a log in use."""
    files = files_of(prototype, out)
    with Folder(out, [_PAGE, *files.keys() - {DECK, LOG}], _inputs(prototype), progress) as folder:
        made, kinds = {}, {}
        for wanted, file in files.items():
            data = file.make()
            name = folder.editable_name(wanted, data) if wanted in (DECK, LOG) else wanted
            if wanted == LOG and name != LOG:  # a second log would only split the games between two
                kinds[LOG] = "kept-log"
            else:
                made[name], kinds[name] = data, file.kind
        folder.publish(made | {_PAGE: html(printing.page(prototype, kinds), {}).encode()})
    return kinds
