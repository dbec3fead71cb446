"""Adding up the rows of a card list whose layout is known."""

import re
from collections import Counter

from fairdeck.sim import messages
from fairdeck.sim.errors import InputError
from fairdeck.sim.limits import MAX_CARDS
from fairdeck.sim.messages import Message, Text, at
from fairdeck.sim.rules.cells import whole_number, words
from fairdeck.sim.rules.faces import Face, card_labels
from fairdeck.sim.rules.lists.headings import says_total
from fairdeck.sim.rules.lists.layout import Layout, RowFault, meanings_of, select
from fairdeck.sim.rules.lists.names import FaceNames, Faces
from fairdeck.sim.rules.sheets import Sheet, at_row

_PROSE = re.compile(r"^(--|\*)|:|(\S+\s+){4}")
_SEVERAL = re.compile(r"\bcards\b|קלפי", re.IGNORECASE)


class Rows:
    """`counted` has what each row means, `faults` each row that cannot be read, and `notices` what else to say."""

    def __init__(self, where: Text, sheet: Sheet, layout: Layout, names: FaceNames, most_faults: int = 1) -> None:
        self.where, self.sheet, self.layout, self.names = where, sheet, layout, names
        self.notices: list[Text] = []
        self._totals: Counter[Faces] = Counter()
        self._first_row: dict[Faces, int] = {}
        self.counted: dict[int, Faces] = {}
        self.counts: dict[int, int] = {}
        self.faults: dict[int, Text] = {}
        for row in range(len(sheet.rows)):
            try:
                self._check_quotes(row)
                if row >= layout.first_row:
                    self._add(row)
                elif row != layout.header:
                    self._check_above_header(row)
            except RowFault as fault:
                self.faults[row] = fault.message
                if len(self.faults) == most_faults:
                    break

    def _looks_like_a_card(self, cells: list[str]) -> bool:
        layout, line = self.layout, Sheet([cells])
        name, values = layout.cells(line, 0)
        if layout.count is not None:
            return bool(name or values) and whole_number(line.cell(0, layout.count)) is not None
        return any(self.names.meanings(cell.strip()) for cell in ([name] if name else values.values()))

    def _check_quotes(self, row: int) -> None:
        """Two stray quotes make one long cell of all the rows between them."""
        lines = self.sheet.lines(row) if any("\n" in cell for cell in self.sheet.rows[row]) else []
        # With no count to go by, a line of a real note may well be a card's name and nothing else.
        inside = [line for line in lines if len(line) > 1 and self._looks_like_a_card(line)]
        if self.sheet.open_quote == row or len(inside) > (row >= self.layout.first_row):
            raise RowFault(Message("lists-open-quote"))

    def _check_above_header(self, row: int) -> None:
        name = self.sheet.cell(row, self.layout.card)
        is_title = name in self.names.file.label and self.layout.count is None
        if self.names.is_card(name) and self._looks_like_a_card(self.sheet.rows[row]) and not is_title:
            if row + 1 == self.layout.header:
                raise RowFault(Message("lists-card-above-header"))
            self.notices.append(at_row(self.where, row, Message("lists-row-above-header")))

    def _add(self, row: int) -> None:
        sheet, layout = self.sheet, self.layout
        name, values = layout.cells(sheet, row)
        if self._is_no_card(row, name, values):
            return
        if not name and layout.card is not None and sum(map(len, meanings_of(self.names, name, values))) > 1:
            raise RowFault(Message("lists-blank-name"))
        faces = select(self.names, name, values)
        count = self._count(row, faces)
        if count and row in sheet.hidden_rows:
            raise RowFault(Message("lists-hidden"))
        if count and any((row, column) in sheet.struck_out for column in layout.used):
            raise RowFault(Message("lists-struck-out"))
        self._totals[faces] += count
        self._first_row.setdefault(faces, row)
        self.counted[row], self.counts[row] = faces, count

    def _is_no_card(self, row: int, name: str, values: dict[str, str]) -> bool:
        """Blank rows, repeated headers, totals and remarks."""
        sheet, layout = self.sheet, self.layout
        own = [cell for column, cell in enumerate(sheet.rows[row]) if cell and (row, column) not in sheet.merged]
        count, so_far = sheet.cell(row, layout.count), self._totals.total()
        if not own and name and layout.count is None:
            raise RowFault(Message("lists-merged-name"))
        if not own or (layout.is_header(sheet.rows[row]) and not self.names.is_card(name)):
            return True
        if len(own) == 1 and (name or values or count) and self._is_remark(own[0]):
            self.notices.append(at_row(self.where, row, Message("lists-remark", cell=own[0][:60])))
            return True
        if self.names.meanings(name):
            return False
        if says_total(name) or (not name and any(map(says_total, own))):
            if whole_number(count) not in (None, so_far) and not self.faults:  # an unread row may make it up
                self.notices.append(at_row(self.where, row, Message("lists-other-total", total=so_far)))
            return True
        if name or values:
            return False
        is_total = count.upper().startswith("=SUM(") or (whole_number(count) == so_far and len(self.counted) > 1)
        carries_on = layout.count is None and row - 1 in self.counted
        if carries_on or (count and not is_total and whole_number(count) != 0):
            raise RowFault(Message("lists-blank-name"))
        return True

    def _is_remark(self, cell: str) -> bool:
        """A title such as "Red cards" is no mere remark if it alone says what colour the next rows are."""
        marked = cell.startswith(("#", "//")) or cell.endswith(":")
        if self.layout.count is None:  # so a row of one cell may well be a card
            if self.names.meanings(cell) and (cell.endswith(":") or _SEVERAL.search(cell)):
                raise RowFault(Message("lists-title-or-card", cell=cell))
            if self.names.meanings(cell) or not marked:
                return False
        elif not marked and (self.names.meanings(cell) or not (_SEVERAL.search(cell) or _PROSE.search(cell[:200]))):
            return False
        unread = [attribute for attribute in self.names.attributes if attribute not in self.layout.attributes]
        said = [word for word in words(cell) if not word.isdecimal()]
        return not any(self.names.value(attribute, word) for attribute in unread for word in said if len(word) > 1)

    def _count(self, row: int, faces: Faces) -> int:
        sheet, layout = self.sheet, self.layout
        if layout.count is None:
            return 1
        cell = sheet.cell(row, layout.count)
        if (top := sheet.merged.get((row, layout.count))) is not None:
            if self.counted.get(top) == faces and (row, layout.card) in sheet.merged:
                return 0  # one entry, several rows tall
            raise RowFault(Message("lists-merged-count"))
        if not cell:
            raise RowFault(Message("lists-blank-count"))
        count = whole_number(cell)
        if count is None and cell.startswith("="):
            raise RowFault(Message("sheets-formula", formula=cell[:60]))
        if count is None or count > MAX_CARDS:
            raise RowFault(Message("lists-bad-count", cell=cell[:40], limit=MAX_CARDS))
        extra = len(sheet.rows[row]) - len(sheet.rows[layout.header]) if layout.header is not None else 0
        if sheet.separator and extra > 0 and whole_number(sheet.cell(row, layout.count + extra)) not in (None, count):
            raise RowFault(Message("lists-extra-cells"))
        return count

    def copies(self) -> Counter[Face]:
        """The deck. It refuses the first fault."""
        for row, fault in self.faults.items():
            raise InputError(at_row(self.where, row, fault))
        copies: Counter[Face] = Counter()
        for faces, total in self._totals.items():
            each, left = divmod(total, len(faces))
            if left:
                fewer, more = str(total - left), str(total - left + len(faces))  # as they are typed, with no commas
                card = messages.Names(tuple(card_labels(self.names.file, faces[0].card)))
                problem = Message("lists-uneven", total=total, faces=len(faces), card=card, fewer=fewer, more=more)
                raise InputError(at_row(self.where, self._first_row[faces], problem))
            copies.update(dict.fromkeys(faces, each))
        if not copies:
            raise InputError(at(self.where, Message("lists-no-cards")))
        return copies
