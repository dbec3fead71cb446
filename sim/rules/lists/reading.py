"""A designer's card list, read as the deck section of a game file."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from fairdeck.sim.errors import InputError, suggest, unknown
from fairdeck.sim.messages import Listed, Message, Text, at, sentences
from fairdeck.sim.rules.cells import plain
from fairdeck.sim.rules.faces import Face, face_names
from fairdeck.sim.rules.layers import Layer
from fairdeck.sim.rules.lists.columns import find_layout
from fairdeck.sim.rules.lists.headings import Start, find_start, says_attribute
from fairdeck.sim.rules.lists.layout import Layout
from fairdeck.sim.rules.lists.names import FaceNames
from fairdeck.sim.rules.lists.rows import Rows
from fairdeck.sim.rules.schema import GameFile
from fairdeck.sim.rules.sheets import Sheet, read_sheets
from fairdeck.sim.shell import command_line


@dataclass(frozen=True)
class CardList:
    """A list as it was read."""

    sheet: Sheet
    layout: Layout
    names: FaceNames
    copies: Counter[Face]
    notices: list[Text]


def read_card_list(path: Path, file: GameFile, faces: tuple[Face, ...], columns: Mapping[str, str]) -> Layer:
    found = open_card_list(path, file, faces, columns)
    notices = (*found.notices, summary(path, found.names, found.copies))
    return Layer(str(path), {"deck": deck_of(found.names, found.copies)}, path, notices)


def deck_of(names: FaceNames, copies: Counter[Face]) -> dict[str, int | dict[str, int]]:
    """As a game file writes it."""
    return {card: deck_entry([face for face in names.faces if face.card == card], copies) for card in names.file.cards}


def open_card_list(path: Path, file: GameFile, faces: tuple[Face, ...], columns: Mapping[str, str]) -> CardList:
    names = FaceNames(file, faces)
    chosen = {_what(what, names): wanted for what, wanted in columns.items()}
    sheets = read_sheets(path)
    has_others = sum(any(map(any, sheet.rows)) for sheet in sheets if sheet.name) > 1
    if "sheet" in chosen and "sheet" not in file.attributes:
        sheets, has_others = [_sheet_called(path, sheets, chosen.pop("sheet"))], False
    candidates = likely_sheets(sheets, names, chosen)
    if not candidates:
        raise InputError(at(path, Message("lists-not-a-list")))
    if len(candidates) == 1:
        found = _read(path, *candidates[0], names, chosen)
    else:
        found = _one_of_several(path, candidates, names, chosen)
    if has_others:
        found.notices.insert(0, at(path, Message("lists-one-sheet", name=found.sheet.name)))
    return found


def _what(what: str, names: FaceNames) -> str:
    """The WHAT of --column WHAT=HEADING, as the game spells it."""
    if plain(what) in ("card", "count"):
        return plain(what)
    for attribute in names.file.attributes:
        if says_attribute(what, attribute, names):
            return attribute
    if plain(what) == "sheet":
        return "sheet"
    choices = suggest(what, ["card", "count", *names.file.attributes, "sheet"])
    raise InputError(at("--column", sentences(Message("lists-not-held", what=what[:100]), choices)))


def _sheet_called(path: Path, sheets: list[Sheet], name: str) -> Sheet:
    if not any(sheet.name for sheet in sheets):
        raise InputError(at(path, Message("lists-no-sheets")))
    for sheet in sorted(sheets, key=lambda sheet: sheet.name != name):
        if plain(sheet.name) == plain(name):
            return sheet
    raise InputError(at(path, unknown("sheet", name, [sheet.name for sheet in sheets])))


def likely_sheets(sheets: list[Sheet], names: FaceNames, chosen: Mapping[str, str]) -> list[tuple[Sheet, Start]]:
    """The sheets that may be the list; for a text file, the best separator."""
    # A short heading may be a column's letter or number, which says nothing of where the header is.
    given = {plain(wanted) for wanted in chosen.values() if len(wanted) > 2} - {"none"}
    found = [(sheet, start) for sheet in sheets if (start := find_start(sheet, names, given))]

    def known_cells(sheet: Sheet, start: Start) -> int:
        cells = [cell for row in sheet.rows[start.first_row :][:100] for cell in row]
        return sum(bool(names.meanings(cell)) for cell in cells if not cell.isdecimal())

    if found and found[0][0].separator:
        return [max(found, key=lambda pair: (pair[1].known_headings, known_cells(*pair), len(pair[0].rows[0])))]
    visible = [pair for pair in found if not pair[0].hidden]
    lists = [pair for pair in visible or found if known_cells(*pair)]
    # A bare column of names, as for a drop-down menu, is no rival to a list with a header.
    lists = [pair for pair in lists if pair[1].known_headings or max(map(len, pair[0].rows)) > 1] or lists
    return lists or sorted(visible or found, key=lambda pair: -pair[1].known_headings)[:1]


def _read(path: Path, sheet: Sheet, start: Start, names: FaceNames, chosen: Mapping[str, str]) -> CardList:
    where = sheet.place(path)
    try:
        layout = find_layout(sheet, start, names, chosen)
    except InputError as error:
        raise InputError(at(where, error.message)) from None
    rows = Rows(where, sheet, layout, names)
    return CardList(
        sheet, layout, names, rows.copies(), [at(where, text) for text in dict.fromkeys(layout.notices)] + rows.notices
    )


def _one_of_several(
    path: Path, candidates: list[tuple[Sheet, Start]], names: FaceNames, chosen: Mapping[str, str]
) -> CardList:
    try:
        first, *others = (_read(path, sheet, start, names, chosen) for sheet, start in candidates)
        if all(other.copies == first.copies for other in others):
            return first
    except InputError:
        pass  # which fault matters depends on which sheet is meant
    options = [command_line(["--column", f"sheet={sheet.name}"]) for sheet, _ in candidates[:10]]
    raise InputError(at(path, Message("lists-several-sheets", options=Listed(options, "or"))))


def summary(path: Path | str, names: FaceNames, copies: Counter[Face]) -> Text:
    listed = {face.card for face in copies}
    missing = [names.of_card(card) for card in names.file.cards if card not in listed]
    missing += [face_names(names.file, face) for face in names.faces if face.card in listed and face not in copies]
    total = Message("lists-total", path=path, cards=Message("common-cards", count=copies.total()))
    return sentences(total, Message("lists-left-out", cards=Listed(missing, "comma")) if missing else "")


def deck_entry(faces: list[Face], copies: Mapping[Face, int]) -> int | dict[str, int]:
    each = Counter(copies[face] for face in faces).most_common(1)[0][0]
    others = {face.selector: copies[face] for face in faces if copies[face] != each}
    return {"each": each, **others} if others else each
