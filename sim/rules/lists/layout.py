"""Which column of a card list holds what, and the rows that it gives."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import zip_longest

from fairdeck.sim.errors import InputError, suggest, unknown
from fairdeck.sim.messages import Listed, Message, Text, sentences
from fairdeck.sim.rules.cells import plain, whole_number
from fairdeck.sim.rules.faces import attribute_names, face_names
from fairdeck.sim.rules.lists.names import FaceNames, Faces
from fairdeck.sim.rules.sheets import Sheet, column_letter
from fairdeck.sim.shell import command_line

_EVERY_VALUE = ("all", "any", "-", "–", "—", "הכל", "הכול")


class RowFault(InputError):
    """A fault in one row. Whoever knows the file and the row adds them."""


@dataclass
class Layout:
    """Rows and columns count from 0. With no card column, values name the faces; with no count, a row is one copy."""

    headings: list[str]  # one for each column; blank in a list with no header
    header: int | None
    first_row: int
    card: int | None = None
    count: int | None = None
    attributes: dict[str, int] = field(default_factory=dict)
    notices: list[Text] = field(default_factory=list)  # what the user should know of how it was worked out

    @property
    def used(self) -> set[int]:
        return {column for column in (self.card, self.count, *self.attributes.values()) if column is not None}

    def title(self, column: int) -> str:
        """How a message names a column."""
        return f"'{self.headings[column][:60]}'" if self._has_own_heading(column) else column_letter(column)

    def option(self, what: str, column: int | None) -> str:
        """The option that says that a column holds `what`, or that none does."""
        if column is None:
            return command_line(["--column", f"{what}=none"])
        name = " ".join(self.headings[column].split()) if self._has_own_heading(column) else column_letter(column)
        return command_line(["--column", f"{what}={name}"])

    def choose_one(self, what: str, first: int, second: int | None) -> Text:
        return Message("lists-choose-one", first=self.option(what, first), second=self.option(what, second))

    def _has_own_heading(self, column: int) -> bool:
        heading = plain(self.headings[column])
        return heading not in ("", "none") and list(map(plain, self.headings)).count(heading) == 1

    def is_header(self, cells: list[str]) -> bool:
        """Lists that were pasted together repeat it."""
        return all(plain(cell) == plain(heading) for cell, heading in zip_longest(cells, self.headings, fillvalue=""))

    def cells(self, sheet: Sheet, row: int) -> tuple[str, dict[str, str]]:
        """A row's name, and its value for each attribute that it fills in."""
        values = {name: cell for name, column in self.attributes.items() if (cell := sheet.cell(row, column))}
        return sheet.cell(row, self.card), values


def meanings_of(names: FaceNames, name: str, values: Mapping[str, str]) -> list[Faces]:
    """Each thing that a row could mean."""
    if name:
        meanings = _named(names, name, values)
    elif card := " ".join(cell for key, cell in values.items() if names.is_card(cell) and not names.value(key, cell)):
        # A column of values often names the cards that have none.
        values = {key: cell for key, cell in values.items() if not names.is_card(cell)}
        meanings = _named(names, card, values)
    else:
        meanings = [tuple(face for face in names.faces if face.card == card) for card in names.file.cards]
    for attribute, cell in values.items():
        meanings = _narrowed(names, meanings, attribute, cell)
    return meanings


def select(names: FaceNames, name: str, values: Mapping[str, str]) -> Faces:
    """The faces that a row means."""
    meanings = meanings_of(names, name, values)
    if len(meanings) > 1:
        choices = [face_names(names.file, own[0]) if len(own) == 1 else names.of_card(own[0].card) for own in meanings]
        if len(set(map(str, choices))) < len(choices):  # two would read the same
            choices = [
                Message("lists-such-as", card=own[0].card, face=face_names(names.file, own[0])) for own in meanings
            ]
        raise RowFault(Message("lists-ambiguous", choices=Listed(choices[:12], "or")))
    return meanings[0]


def _named(names: FaceNames, name: str, values: Mapping[str, str]) -> list[Faces]:
    meanings = names.meanings(name)
    cards = {own[0].card for own in meanings}
    for attribute, cell in values.items():
        # The rest of a name may be in a column that its card has no use for.
        longer = [] if any(own[0].get(attribute) for own in meanings) else names.meanings(f"{name} {cell}")
        if longer and longer[0][0].card not in cards and not (meanings and names.is_value(name)):
            if meanings and whole_number(cell) is not None:
                return meanings + longer
            if not names.value(attribute, cell):
                return longer
    if not meanings and name.startswith("="):
        raise RowFault(Message("sheets-formula", formula=name[:60]))
    if not meanings:
        raise RowFault(sentences(unknown("card", name, names.labels), Message("lists-add-label")))
    return meanings


def _narrowed(names: FaceNames, meanings: list[Faces], attribute: str, cell: str) -> list[Faces]:
    shown = list(dict.fromkeys(filter(None, (face.get(attribute) for own in meanings for face in own))))
    if not shown:  # a colourless card may be listed as "black"
        return meanings
    value = names.value(attribute, cell) or names.by_initial(attribute, cell)
    if value is None and plain(cell) in _EVERY_VALUE:
        return meanings
    if value is None and cell.startswith("="):
        raise RowFault(Message("sheets-formula", formula=cell[:60]))
    if value is None:
        problem = Message("lists-unknown-value", attribute=attribute_names(names.file, attribute), value=cell[:100])
        raise RowFault(sentences(problem, suggest(cell, shown)))
    if value not in shown:
        problem = Message("lists-value-not-shown", attribute=attribute_names(names.file, attribute), value=cell)
        raise RowFault(sentences(problem, Message("common-choose-from", names=Listed(shown[:20], "comma"))))
    narrowed = (tuple(face for face in own if face.get(attribute) == value) for own in meanings)
    return list(dict.fromkeys(filter(None, narrowed)))
