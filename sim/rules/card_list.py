"""A designer's card list, read as the deck section of a game file."""

import difflib
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from fairdeck.sim import progress
from fairdeck.sim.errors import InputError, unknown
from fairdeck.sim.limits import MAX_CARDS
from fairdeck.sim.rules import sheets
from fairdeck.sim.rules.faces import Face, card_labels
from fairdeck.sim.rules.schema import GameFile

_CARD_HEADINGS = ("card", "קלף", "name", "title", "card name")
_COUNT_HEADINGS = ("count", "qty", "quantity", "copies", "כמות")
_TOTAL = re.compile(r"((grand|sub) ?)?(totals?|sum)( cards)?|סה\"?כ( קלפים)?|סך הכו?ל")
_QUOTES = str.maketrans("׳’‘`״“”_", "''''\"\"\" ")


def _plain(cell: str) -> str:
    """The cell without what a reader would not notice: case, spacing, direction marks, the style of quotes."""
    text = unicodedata.normalize("NFKC", cell).translate(_QUOTES)
    text = "".join(letter for letter in text if unicodedata.category(letter) != "Cf")
    text = " ".join(text.casefold().split()).removeprefix("'").removesuffix(":")
    return re.sub(r"^(-?\d+)[.,]0{1,2}$", r"\1", text).replace("color", "colour")


def count_headings(file: GameFile) -> list[str]:
    """A game's own attribute called "count" keeps its column."""
    return [heading for heading in _COUNT_HEADINGS if heading not in map(_plain, file.attributes)]


@dataclass(frozen=True)
class _Header:
    row: int
    cards: list[int]
    counts: list[int]
    attributes: dict[str, int]

    @property
    def known_columns(self) -> int:
        return len(self.counts) + len(self.attributes)


class _CardList:
    def __init__(self, path: Path, file: GameFile, faces: tuple[Face, ...]) -> None:
        self.path, self.file, self.faces = path, file, faces
        self.named: dict[str, list[Face]] = {}
        # Later kinds of name win, so that a card's key always means that card.
        for names in zip(*map(self.kinds_of_name, faces), strict=True):
            found = defaultdict(list)
            for face, own in zip(faces, names, strict=True):
                for name in set(map(_plain, own)) - {""}:
                    found[name].append(face)
            self.named |= found

    def kinds_of_name(self, face: Face) -> list[list[str]]:
        labels = card_labels(self.file, face.card)
        backwards = [joint.join(reversed(face.values)) for joint in (" ", " of ")]
        return [face.values + backwards, [face.label, " ".join([labels[0], *face.values])], labels, [face.card]]

    def spellings(self, word: str) -> set[str]:
        return {_plain(name) for name in [word, *self.file.labels.get(word, [])]}

    def header(self, grid: sheets.Grid) -> _Header | None:
        """The row that looks most like a header; a title above it may hold one of the words too."""
        headers = []
        for number, row in enumerate(grid[:100]):
            cells = [_plain(cell) for cell in row]
            cards = [cells.index(heading) for heading in _CARD_HEADINGS if heading in cells]
            counts = [at for at, cell in enumerate(cells) if cell in count_headings(self.file)]
            attributes = {
                name: at
                for name in self.file.attributes
                for at, cell in enumerate(cells)
                if cell in self.spellings(name)
            }
            if cards:
                headers.append(_Header(number, cards, counts, attributes))
        return max(headers, key=lambda header: header.known_columns, default=None)

    def tell_near_misses(self, grid: sheets.Grid, header: _Header) -> None:
        """Other columns are ignored, but one that is nearly an attribute's was probably meant to count."""
        missing = {_plain(name): name for name in self.file.attributes if name not in header.attributes}
        for at, cell in enumerate(grid[header.row]):
            near = difflib.get_close_matches(_plain(cell)[:50], missing, n=1, cutoff=0.75)
            if near and at not in (*header.cards, *header.counts, *header.attributes.values()):
                fix = f"If it holds each card's {missing[near[0]]}, head it '{missing[near[0]]}'."
                progress.listener.notice(f"{self.path}: The column '{cell.strip()}' is ignored. {fix}")

    def fault(self, row: int, problem: str) -> InputError:
        return InputError(f"{self.path}, row {row}: {problem}")

    def totals(self, grid: sheets.Grid, header: _Header) -> dict[tuple[Face, ...], tuple[int, int]]:
        """For each set of faces that rows select: the copies asked for, and the first such row."""
        width = max(map(len, grid))
        plain = [[_plain(cell) for cell in row] + [""] * (width - len(row)) for row in grid]
        body = plain[header.row + 1 :]
        column = max(header.cards, key=lambda at: sum(row[at] in self.named for row in body))
        totals: dict[tuple[Face, ...], tuple[int, int]] = {}
        for number, row in enumerate(body, header.row + 2):
            name, so_far = row[column], sum(copies for copies, _ in totals.values())
            counts = {row[at] for at in header.counts}
            if name in self.named:
                faces = self.narrowed(number, self.named[name], {key: row[at] for key, at in header.attributes.items()})
                copies, first = totals.get(faces, (0, number))
                totals[faces] = copies + self.count(number, counts), first
            elif _TOTAL.fullmatch(name) or (not name and any(map(_TOTAL.fullmatch, row))):
                if any(count.isdecimal() and count != str(so_far) for count in counts):
                    progress.listener.notice(
                        f"{self.path}, row {number}: The rows above this total add up to {so_far}."
                    )
            elif name and row != plain[header.row]:
                labels = [label for card in self.file.cards for label in card_labels(self.file, card)]
                raise self.fault(number, unknown("card", grid[number - 1][column].strip(), labels))
            elif not name and (counts - {"", str(so_far)} or any(row[at] for at in header.attributes.values())):
                raise self.fault(number, "The card's name is blank. Fill it in or delete the row.")
        return totals

    def narrowed(self, row: int, faces: list[Face], cells: dict[str, str]) -> tuple[Face, ...]:
        for attribute, cell in cells.items():
            values = list(dict.fromkeys(filter(None, (face.get(attribute) for face in faces))))
            if values and cell:  # a colourless card may be listed as "black"
                faces = [face for face in faces if cell in self.spellings(face.get(attribute) or "")]
                if not faces:
                    raise self.fault(row, unknown(attribute, cell, values))
        cards = list(dict.fromkeys(face.card for face in faces))
        if len(cards) > 1:
            raise self.fault(row, f"This row could mean {' or '.join(cards)}. Write the one that you mean.")
        return tuple(faces)

    def count(self, row: int, cells: set[str]) -> int:
        if len(cells) > 1:
            raise self.fault(row, "There are two count columns, and they differ here. Rename one.")
        cell = next(iter(cells), "1")
        if not cell:
            raise self.fault(row, "The count is blank, which means 0 to some tools and 1 to others. Write the number.")
        if not re.fullmatch("[0-9]{1,4}", cell) or int(cell) > MAX_CARDS:
            raise self.fault(row, f"The count '{cell[:40]}' is not a whole number from 0 to {MAX_CARDS:,}. Correct it.")
        return int(cell)


def read_card_list(
    path: Path, file: GameFile, faces: tuple[Face, ...], columns: Mapping[str, str]
) -> dict[str, int | dict[str, int]]:
    reader = _CardList(path, file, faces)
    found = [(name, grid, header) for name, grid in sheets.readings(path).items() if (header := reader.header(grid))]
    if not found:
        raise InputError(f"{path}: No column is headed 'card'. Add a header row with 'card' and 'count'.")
    name, grid, header = max(found, key=lambda reading: reading[2].known_columns)
    if len(found) > 1 and name.startswith("sheet"):
        progress.listener.notice(f"{path}: Several sheets look like card lists. Using {name}.")
    if not header.counts:
        progress.listener.notice(
            f"{path}: No column is headed {' or '.join(count_headings(file))}, so each row is one copy."
        )
    reader.tell_near_misses(grid, header)
    copies: Counter[Face] = Counter()
    for selected, (total, row) in reader.totals(grid, header).items():
        each, left = divmod(total, len(selected))
        if left:
            raise reader.fault(
                row,
                f"{total} cannot be shared evenly among the {len(selected)} faces of {selected[0].card}. The count is "
                f"the total to print: use {total - left} or {total - left + len(selected)}, or give each face a row.",
            )
        copies.update(dict.fromkeys(selected, each))
    if not copies:
        raise InputError(f"{path}: There are no cards under the header. Add a row for each card.")
    _tell_left_out(path, file, faces, copies)
    return {card: _deck_entry([face for face in faces if face.card == card], copies) for card in file.cards}


def _tell_left_out(path: Path, file: GameFile, faces: tuple[Face, ...], copies: Counter[Face]) -> None:
    listed = {face.card for face in copies}
    missing = [card_labels(file, card)[0] for card in file.cards if card not in listed]
    missing += [face.label for face in faces if face.card in listed and face not in copies]
    left_out = f" It leaves out, and so has no copies of: {', '.join(missing)}." if missing else ""
    progress.listener.notice(f"{path} is a deck of {copies.total()} cards.{left_out}")


def _deck_entry(faces: list[Face], copies: Counter[Face]) -> int | dict[str, int]:
    each = Counter(copies[face] for face in faces).most_common(1)[0][0]
    others = {face.selector: copies[face] for face in faces if copies[face] != each}
    return {"each": each, **others} if others else each
