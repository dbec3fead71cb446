"""A log file: finding its table, and reading a game from each row."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from fairdeck.sim.errors import InputError
from fairdeck.sim.limits import MAX_PLAYTESTS
from fairdeck.sim.messages import Listed, Message, Text, at, sentences
from fairdeck.sim.rules.cells import words
from fairdeck.sim.rules.logs import durations
from fairdeck.sim.rules.logs.headings import Header, header
from fairdeck.sim.rules.logs.rows import LoggedGame, is_blank, logged_game
from fairdeck.sim.rules.sheets import Sheet, at_row, column_letter, read_sheets

_LATEST_HEADER = 30  # rows
_MOST_NAMED, _MOST_TOLD = 10, 4
_FRACTION = re.compile(r"0?[.,]\d+")
_MEASURED = ("players", "minutes", "turns", "winner", "ages")
_SUMS = set(words('total totals sum average avg mean median subtotal סה"כ סך ממוצע חציון סכום'))


@dataclass(frozen=True)
class Log:
    place: Text  # how a message names it
    games: tuple[LoggedGame, ...]
    notices: tuple[Text, ...] = ()


@contextmanager
def in_row(place: Text, row: int) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(at_row(place, row, error.message)) from None


@contextmanager
def _noting(faults: dict[int, Text], row: int) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        faults[row] = error.message


def _all_at_once(place: Text, faults: dict[int, Text]) -> Text:
    """So that a log is mended in one go."""
    rows = sorted(faults)
    more = Message("log-more-faults", rows=row_numbers(rows[_MOST_TOLD:])) if rows[_MOST_TOLD:] else ""
    return sentences(*(at_row(place, row, faults[row]) for row in rows[:_MOST_TOLD]), more)


def _best_header(sheet: Sheet) -> Header:
    headers = [header(row, cells) for row, cells in enumerate(sheet.rows[:_LATEST_HEADER])] or [header(0, [])]
    return max(headers, key=lambda one: (not one.lacks, len(one.places)))


def _table(sheets: list[Sheet], path: Path) -> tuple[Sheet, Header]:
    found = [(sheet, _best_header(sheet)) for sheet in sheets if not sheet.hidden or len(sheets) == 1]
    found.sort(key=lambda pair: (bool(pair[1].lacks), -len(pair[1].places)))
    if not found or found[0][1].lacks:
        raise InputError(at(path, Message("log-no-column", column=found[0][1].lacks[0] if found else "players")))
    filled = [(sheet, top) for sheet, top in found if sheet.name and not top.lacks and any(_rows(sheet, top))]
    if filled[1:]:
        raise InputError(at(path, Message("log-several-sheets", names=Listed(sheet.name for sheet, _ in filled))))
    return (filled or found)[0]


def _ends_in_notes(sheet: Sheet, top: Header) -> bool:
    return bool(sheet.separator) and top.places.get("notes") == len(sheet.rows[top.row]) - 1


def _rows(sheet: Sheet, top: Header) -> Iterator[tuple[int, dict[str, str]]]:
    """Those that say anything of a game, by role. A log that has been pasted together repeats its headings."""
    for row in range(top.row + 1, len(sheet.rows)):
        cells = {role: sheet.cell(row, column) for role, column in top.places.items()}
        if _ends_in_notes(sheet, top):  # whose commas may be bare
            cells["notes"] = f"{sheet.separator} ".join(filter(None, sheet.rows[row][top.places["notes"] :]))
        if not all(is_blank(cells.get(role, "")) for role in _MEASURED) and header(row, sheet.rows[row]).lacks:
            yield row, cells


def _why_left_out(sheet: Sheet, top: Header, row: int) -> str:
    filled = [cell for cell in sheet.rows[row] if cell]
    first = next(column for column, cell in enumerate(sheet.rows[row]) if cell)
    if (row, top.places["minutes"]) in sheet.struck_out:
        return "struck"
    if first != top.places.get("notes") and _SUMS.intersection(words(filled[0])[:2]):
        return "sum"
    is_remark = len(filled) == 1 and (filled[0].startswith("#") or len(filled[0].split()) > 3)
    return "remark" if is_remark else ""


def _check_shape(sheet: Sheet, top: Header, row: int, cells: dict[str, str]) -> None:
    if row == sheet.open_quote:
        raise InputError(Message("log-open-quote"))
    spill = [cell for cell in sheet.rows[row][len(sheet.rows[top.row]) :] if cell]
    if sheet.separator and spill and (not _ends_in_notes(sheet, top) or cells["notes"][:1].isdecimal()):
        raise InputError(Message("log-too-many-cells", separator=sheet.separator.replace("\t", "Tab")))
    for role in _MEASURED:
        if cells.get(role, "").startswith("=") and not cells[role].startswith('="'):
            raise InputError(Message("sheets-formula", formula=cells[role][:60]))
    if is_blank(cells["minutes"]):
        raise InputError(Message("log-no-minutes"))


def row_numbers(rows: list[int]) -> Text:
    return Listed([*(str(row + 1) for row in rows[:_MOST_NAMED]), "…" if rows[_MOST_NAMED:] else ""], "comma")


def _notices(sheet: Sheet, top: Header, left_out: dict[str, list[int]], kept: list[int]) -> Iterator[Text]:
    headings = sheet.rows[top.row]
    unread = [cell for column, cell in enumerate(headings) if cell and column not in top.places.values()]
    if unread:
        yield Message("log-unread", headings=Listed((cell[:40] for cell in unread[:_MOST_NAMED]), "comma"))
    yield from (Message("log-left-out", why=why, rows=row_numbers(rows)) for why, rows in left_out.items())
    if hidden := [row for row in kept if row in sheet.hidden_rows]:
        yield Message("log-hidden", rows=row_numbers(hidden))
    empty = [row for row in kept if not sheet.cell(row, top.places.get("finished"))]
    if 0 < len(empty) < len(kept):
        yield Message("log-taken-as-finished", rows=row_numbers(empty))


def read_log(path: Path) -> Log:
    return log_in(read_sheets(path), path)


def log_in(sheets: list[Sheet], path: Path) -> Log:
    """`path` is only for messages."""
    sheet, top = _table(sheets, path)
    place = sheet.place(path)
    for column in top.twins:
        twin = Message("log-twin-column", column=column_letter(column), heading=sheet.cell(top.row, column))
        raise InputError(at_row(place, top.row, twin))
    rows: dict[int, dict[str, str]] = {}
    lengths: dict[int, durations.Duration] = {}
    left_out: dict[str, list[int]] = {}
    faults: dict[int, Text] = {}
    for row, cells in _rows(sheet, top):
        if why := _why_left_out(sheet, top, row):
            left_out.setdefault(why, []).append(row)
            continue
        if len(rows) + len(faults) == MAX_PLAYTESTS:
            raise InputError(at(place, Message("log-too-many", most=MAX_PLAYTESTS)))
        with _noting(faults, row):
            _check_shape(sheet, top, row, cells)
            rows[row], lengths[row] = cells, durations.duration(cells["minutes"], top.unit)
    games, every = [], list(lengths.values())
    for row, cells in rows.items():
        with _noting(faults, row):
            games.append(logged_game(row, cells, durations.settled(lengths[row], every, cells["minutes"])))
    if faults:
        raise InputError(_all_at_once(place, faults))
    if games and all(_FRACTION.fullmatch(cells["minutes"]) for cells in rows.values()) and top.unit == "minutes":
        raise InputError(at_row(place, games[0].row, Message("log-parts-of-a-day", cell=rows[games[0].row]["minutes"])))
    return Log(place, tuple(games), tuple(at(place, one) for one in _notices(sheet, top, left_out, list(rows))))
