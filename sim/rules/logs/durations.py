"""How long a game took, from what its cell says and, where that can be read two ways, from the rest of its column."""

import math
import re
import statistics
from collections.abc import Sequence
from typing import NamedTuple

from fairdeck.sim.errors import InputError
from fairdeck.sim.messages import Message
from fairdeck.sim.rules.cells import plain, words
from fairdeck.sim.rules.logs.headings import unit_of

_MINUTES_IN = {"seconds": 1 / 60, "minutes": 1, "hours": 60}
_SHORTEST, _LONGEST = 0.1, 600  # minutes
_TOO_MANY_HOURS = 4  # from here up, 14:30 is minutes and seconds
_NUMBER = r"(\d{1,6}(?:[.,]\d+)?|[.,]\d+)"
_ABOUT = re.compile(r"^(?:~|≈|about|approx\.?|around|ca\.?|בערך|כ[-־]?) ?")
_CLOCK = re.compile(r"(\d{1,3}):([0-5]\d)(?::([0-5]\d(?:\.\d+)?))? ?([^\d:]*)")
_PART = re.compile(rf"{_NUMBER} ?([^\d]*)")
# How a spreadsheet's cell comes out once 25:30 has been taken for hours.
_DAYS = re.compile(r"(?:(\d) days?,|1900-01-0(\d)) (\d\d?):(\d\d):00")
_IN_WORDS = {
    words(name): minutes
    for minutes, names in {
        15: "quarter of an hour|a quarter of an hour|רבע שעה",
        30: "half an hour|half hour|חצי שעה",
        60: "an hour|hour|שעה",
        90: "an hour and a half|שעה וחצי",
    }.items()
    for name in names.split("|")
}
_AND = set(words("and ו"))


class Duration(NamedTuple):
    minutes: float
    form: str = ""  # of a clock's figures: "mm:ss" or "h:mm" where that is sure; "0:xx" or "x:xx" where it is not


def _unit(text: str) -> str | None:
    if mark := {"'": "minutes", '"': "seconds", "''": "seconds"}.get(text.strip()):
        return mark
    said = [word for word in words(text) if word not in _AND]
    return unit_of(said[0]) if len(said) == 1 else None


def _clock(first: int, second: int, seconds: float, suffix: str, unit: str) -> Duration | None:
    """Until it is settled, one that can be read two ways counts as minutes and seconds."""
    named = _unit(suffix) if suffix else None
    if suffix and named not in ("minutes", "hours"):
        return None
    if seconds or named == "hours" or unit == "hours":
        return Duration(60 * first + second + seconds / 60, "h:mm")
    is_sure = first >= _TOO_MANY_HOURS or (named and first)
    return Duration(first + second / 60, "mm:ss" if is_sure else "x:xx" if first else "0:xx")


def _with_units(text: str, unit: str) -> Duration | None:
    """14, 14 min, 1h 10m or 14m30."""
    parts = _PART.findall(text)
    if not (parts and _PART.match(text)) or len(parts) > len(_MINUTES_IN):
        return None
    total, last = 0.0, math.inf
    for number, written in parts:
        following = _MINUTES_IN[unit] if last == math.inf else last / 60
        size = _MINUTES_IN.get(_unit(written) or "", math.inf) if written else following
        if size >= last:
            return None
        total, last = total + float(number.replace(",", ".")) * size, size
    return Duration(total)


def duration(cell: str, unit: str = "minutes") -> Duration:
    """`unit` is that of a bare number."""
    text, found = _ABOUT.sub("", plain(cell[:60])), None
    if (days := _DAYS.fullmatch(text)) and (int(days[3]) or int(days[4])):  # else a number in a cell made for times
        text = f"{24 * int(days[1] or days[2]) + int(days[3])}:{days[4]}"
    text = re.sub(r"^1899-12-3\d ", "", text)
    if clock := _CLOCK.fullmatch(text):
        first, second, seconds = int(clock[1]), int(clock[2]), float(clock[3] or 0)
        is_whole = clock[3] and not first and not clock[4]  # 0:14:00
        found = Duration(second + seconds / 60, "h:mm") if is_whole else _clock(first, second, seconds, clock[4], unit)
    elif words(text) in _IN_WORDS:
        found = Duration(_IN_WORDS[words(text)])
    elif len(cell) <= 60:
        found = _with_units(text, unit)
    if found is None:
        raise InputError(Message("log-bad-duration", cell=cell[:60]))
    if not (_SHORTEST <= found.minutes <= _LONGEST or (found.form == "0:xx" and found.minutes)):
        raise InputError(Message("log-duration-outside", cell=cell, least=_SHORTEST, most=_LONGEST))
    return found


def settled(one: Duration, column: Sequence[Duration], cell: str) -> float:
    """1:05 is read as the column's other clock figures are, if they agree and it is then of a like size."""
    if one.form not in ("0:xx", "x:xx"):
        return one.minutes
    short, long = one.minutes, 60 * one.minutes
    in_minutes = [other.minutes for other in column if other.form == "mm:ss"]
    in_hours = [
        other.minutes * (60 if other.form == "0:xx" else 1) for other in column if other.form in ("h:mm", "0:xx")
    ]

    def is_like(minutes: float, others: list[float]) -> bool:
        return bool(others) and abs(math.log(minutes / statistics.median(others))) < math.log(60) / 2

    if one.form == "x:xx" and not in_hours and is_like(short, in_minutes):
        return short
    if not in_minutes and (one.form == "0:xx" or is_like(long, in_hours)):
        return round(long)
    raise InputError(Message("log-two-durations", cell=cell, short=f"{short:.3g}", long=round(long)))
