"""What the cells of a card list's columns look like, while its layout is being worked out."""

from collections.abc import Callable

from fairdeck.sim.rules.cells import plain, whole_number
from fairdeck.sim.rules.lists import headings
from fairdeck.sim.rules.lists.layout import Layout, RowFault, meanings_of
from fairdeck.sim.rules.lists.names import FaceNames, Faces
from fairdeck.sim.rules.sheets import Sheet


class ColumnSurvey:
    def __init__(self, sheet: Sheet, layout: Layout, names: FaceNames, chosen: set[str]) -> None:
        self.sheet, self.layout, self.names = sheet, layout, names
        self.chosen = chosen  # what the user has settled
        self.rows = [row for row in range(layout.first_row, len(sheet.rows)) if self._may_be_a_card(row)]
        self._filled: dict[int, list[str]] = {}
        self._faces: dict[tuple[object, ...], Faces] = {}

    def _may_be_a_card(self, row: int) -> bool:
        cells = [cell for cell in self.sheet.rows[row] if cell]
        if any(map(self.names.is_card, filter(headings.says_total, cells))):
            return True
        is_total = any(map(headings.says_total, cells)) and not any(map(self.names.is_card, cells))
        is_lone_number = len(cells) == 1 and whole_number(cells[0]) is not None and not self.names.meanings(cells[0])
        return bool(cells) and not (is_total or is_lone_number or self.layout.is_header(self.sheet.rows[row]))

    @property
    def count_is_settled(self) -> bool:
        return self.layout.count is not None or "count" in self.chosen

    def unused(self, headed: Callable[[str], bool] = lambda heading: True) -> list[int]:
        used = self.layout.used
        return [at for at, heading in enumerate(self.layout.headings) if at not in used and headed(heading)]

    def filled(self, column: int) -> list[str]:
        if column not in self._filled:
            self._filled[column] = [cell for row in self.rows if (cell := self.sheet.cell(row, column))]
        return self._filled[column]

    def is_numeric(self, column: int) -> bool:
        cells = set(self.filled(column))
        return bool(cells) and all(whole_number(cell) is not None for cell in cells)

    def is_serial(self, column: int) -> bool:
        """It numbers the rows. A few rising numbers could be counts too, unless the heading says otherwise."""
        cells, heading = self.filled(column), self.layout.headings[column]
        first = whole_number(cells[0]) if cells else None
        if first not in (0, 1) or first is None or len(cells) < len(self.rows) - 1:
            return False
        headed = self.layout.header is not None and (headings.says_serial(heading) or headings.says_card(heading))
        enough = 6 if not headed else 2 if self.count_is_settled else 4
        is_plain = all(plain(cell).isdecimal() and whole_number(cell) == at for at, cell in enumerate(cells, first))
        return is_plain and len(cells) >= enough and not headings.says_value(heading)

    def faces(self, row: int) -> Faces:
        """What the row may mean by the columns found so far."""
        name, values = self.layout.cells(self.sheet, row)
        key = (name, *values.items())
        if key not in self._faces:
            try:
                meanings = meanings_of(self.names, name, values)
            except RowFault:
                meanings = self.names.meanings(name)
            self._faces[key] = tuple(face for own in meanings for face in own)
        return self._faces[key]

    def values_say_it_all(self) -> bool:
        return all(len(self.faces(row)) == 1 for row in self.rows)
