"""What the headings of a card list say, and which row holds them."""

import re
from collections.abc import Collection
from dataclasses import dataclass

from fairdeck.sim.rules.cells import plain, whole_number, words
from fairdeck.sim.rules.lists.names import FaceNames
from fairdeck.sim.rules.schema import GameFile
from fairdeck.sim.rules.sheets import Sheet

_COUNT_HEADINGS = ("count", "qty", "quantity", "copies", "כמות")


def _phrases(listed: str) -> set[tuple[str, ...]]:
    return {words(heading) for heading in listed.split(",")}


def _words(listed: str) -> set[str]:
    return {word for written in listed.split() for word in words(written)}


_CARD = _phrases("card, name, title, card name, card title, קלף, שם, שם הקלף, שם קלף")
_COUNT = {*_COUNT_HEADINGS, *_words("counts quantities עותקים העותקים")}
_PERHAPS_COUNT = _words("amount duplication duplicates dupes multiplicity qnt qtty many anzahl quantité cantidad")
_AROUND_COUNT = _words(
    "# @ * % < > { } of no nr num number card cards item in the deck to print total how "
    "מספר מס של קלפים הקלפים בחפיסה להדפסה"
)
_CARDS_IN_DECK = re.compile(r"(number|no|num|#) (of )?cards|(number|no|#|cards) in (the )?deck|מספר ה?קלפימ")
# Columns that may hold numbers or colours, and say nothing about which cards there are.
_UNRELATED = _words(
    "id index row page year version width height size cost price points point score vp power attack defense defence "
    "strength health hp level rarity note notes comment comments description text flavor flavour art artist image "
    "picture icon file back background border frame font ink "
    "מזהה עלות מחיר נקודות ניקוד הערה הערות תיאור טקסט תמונה איור רקע גב מסגרת"
)
_SWITCH = _phrases(
    "include, included, exclude, excluded, print, active, enabled, disabled, use, used, in use, in deck, in game, cut, "
    "removed, retired, פעיל, כלול, לכלול, להדפיס, להדפסה, בחפיסה, בשימוש"
)
_SERIAL = {(), *_phrases("#, no, nr, order, card no, card #, card number, מס")}
_VALUE = _phrases("value, rank, face, face value, card value, digit, ערך, ספרה")
_TOTAL = re.compile(r"((grand|sub|deck) ?-?)?(totals?|sum)( cards| count)?|סה\"?כ( קלפים)?|סך הכו?ל")
_ROWS_TO_SEARCH = 100


def count_headings(file: GameFile) -> list[str]:
    """A game's own attribute called "count" keeps its column."""
    return [heading for heading in _COUNT_HEADINGS if heading not in map(plain, file.attributes)]


def _bare(heading: str) -> tuple[str, ...]:
    """Without the signs that design tools put round a field's name."""
    return tuple(word for word in words(heading) if word.isalnum())


def says_card(heading: str) -> bool:
    return _bare(heading) in _CARD and not says_serial(heading)


def says_count(heading: str) -> bool:
    rest = set(words(heading)) - _AROUND_COUNT
    return len(rest) == 1 and rest <= _COUNT


def may_say_count(heading: str) -> bool:
    """Words such as "amount" give way to a plainer heading, since they may be about a card's effect."""
    rest = set(words(heading)) - _AROUND_COUNT
    return (len(rest) == 1 and rest <= _PERHAPS_COUNT) or bool(_CARDS_IN_DECK.fullmatch(" ".join(words(heading))))


def says_attribute(heading: str, attribute: str, names: FaceNames) -> bool:
    return plain(heading) in map(plain, names.spellings(attribute))


def nearly_says_attribute(heading: str, attribute: str, names: FaceNames) -> bool:
    bare = " ".join(word for word in _bare(heading) if word != "card").removesuffix("s")
    return bool(bare) and any(bare == " ".join(words(name)).removesuffix("s") for name in names.spellings(attribute))


def says_value(heading: str) -> bool:
    return _bare(heading) in _VALUE


def says_switch(heading: str) -> bool:
    return _bare(heading) in _SWITCH


def says_serial(heading: str) -> bool:
    return words(heading) in _SERIAL


def says_total(cell: str) -> bool:
    return bool(_TOTAL.fullmatch(plain(cell)))


def is_unrelated(heading: str) -> bool:
    said = set(words(heading))
    if said & (_COUNT | _PERHAPS_COUNT | {"per"}):
        return False
    return bool(said & _UNRELATED) or plain(heading) == "printed as"  # in the lists that fairdeck writes


@dataclass(frozen=True)
class Start:
    """Where a list starts in its sheet."""

    header: int | None
    first_row: int
    known_headings: int


def find_start(sheet: Sheet, names: FaceNames, named_by_user: Collection[str]) -> Start | None:
    """The row that looks most like a header; a title above it may hold one of the words too."""
    rows = [[cell for cell in row if cell] for row in sheet.rows[:_ROWS_TO_SEARCH]]

    def is_heading(cell: str) -> bool:
        is_attribute = any(says_attribute(cell, attribute, names) for attribute in names.file.attributes)
        return (
            plain(cell) in named_by_user or is_attribute or says_card(cell) or says_count(cell) or may_say_count(cell)
        )

    def known_headings(row: list[str]) -> int:
        known = {plain(cell) for cell in row if is_heading(cell)}
        if len(known) == 1 and any(names.meanings(cell) and not is_heading(cell) for cell in row):
            return int(any(map(says_count, row)) or says_card(row[0]))  # or else a card with such a word in a cell
        return 0 if all(map(names.meanings, known)) else len(known)

    ranks = [(known_headings(row), len(row)) for row in rows]
    if ranks and (best := max(ranks))[0]:
        header = bottom = ranks.index(best)
        columns = [column for column, cell in enumerate(sheet.rows[header]) if cell and is_heading(cell)]
        while all((bottom + 1, column) in sheet.merged for column in columns):  # a header several rows tall
            bottom += 1
        return Start(header, bottom + 1, best[0])
    return _start_by_cells(sheet, rows, names)


def _start_by_cells(sheet: Sheet, rows: list[list[str]], names: FaceNames) -> Start | None:
    """The list is the block of rows round the first that names a card. Its top row may be a header."""
    widest = max(map(len, rows), default=0)
    in_block = [at for at, row in enumerate(rows) if len(row) >= min(2, widest) and row]
    if not any(names.meanings(cell) and not cell.isdecimal() for at in in_block for cell in rows[at]):
        return None
    top = in_block[0]

    def is_data(column: int, cell: str) -> bool:
        below = list(filter(None, (sheet.cell(row, column) for row in in_block[1:])))
        if any(says_attribute(cell, attribute, names) for attribute in names.attributes):  # and is a card's name too
            return not below or any(whole_number(other) is None for other in below)
        return whole_number(cell) is not None or bool(names.meanings(cell)) or names.is_near(cell)

    if any(is_data(column, cell) for column, cell in enumerate(sheet.rows[top])):
        return Start(None, next(at for at, row in enumerate(rows) if row), 0)
    return Start(top, top + 1, 0)
