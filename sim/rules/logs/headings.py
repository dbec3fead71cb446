"""Which column of a log holds what."""

from dataclasses import dataclass
from typing import NamedTuple

from fairdeck.sim.rules.cells import words

COLUMNS = ("date", "players", "minutes", "turns", "winner", "finished", "ages", "edition", "notes")
NEEDED = ("players", "minutes")
STOPPED = "stopped"  # `finished`, the other way round
UNITS = {
    "seconds": "s|sec|secs|second|seconds|שניות|שניה|שנייה|בשניות|שנ",
    "minutes": "m|min|mins|minute|minutes|mn|דקות|דקה|בדקות|דק|ד",
    "hours": "h|hr|hrs|hour|hours|שעות|שעה|בשעות|ש",
}
# The surest first, since a log may have both "minutes" and a "time" of day.
_NAMES = {
    "date": "date|day|when|played on|date played|timestamp|תאריך|יום|מתי|חותמת זמן",
    "players": "players|player count|playercount|people|seats|שחקנים|משתתפים|אנשים",
    "minutes": "duration|length|play time|playing time|playtime|long|time|משך|משך זמן|אורך|זמן",
    "turns": "turns|turn count|turns counted|turns taken|goes|תורות|תורים|מהלכים",
    "winner": "winning seat|winner seat|winners seat|winner|won|who won|won by|מושב מנצח|מושב המנצח|מנצח|מנצחת|מי ניצח",
    "finished": "finished|completed|complete|ended|done|הסתיים|נגמר|הושלם|סיימנו",
    STOPPED: "stopped|stopped early|abandoned|unfinished|הופסק|נעצר|לא הסתיים",
    "ages": "ages|age|player ages|players ages|ages players|גילאים|גילים|גיל|גילאי שחקנים|גילי שחקנים",
    "edition": "edition|version|game file|rules|variant|prototype|מהדורה|גרסה|גירסה|קובץ משחק|חוקים|וריאציה",
    "notes": "notes|note|comments|comment|remarks|הערות|הערה",
}
_FILLERS = "number no num n # of the how many total in game ? * מספר מס כמות כמה של האם המשחק משחק"


def _said(text: str) -> tuple[str, ...]:
    """Without the words that any heading may have, nor Hebrew's "the"."""
    return tuple(word.removeprefix("ה") for word in words(text) if word not in _FILLER_WORDS)


_FILLER_WORDS = set(words(_FILLERS))
_UNIT_OF = {words(name)[0]: unit for unit, names in UNITS.items() for name in names.split("|")}
_KNOWN = {_said(name): (role, rank) for role, names in _NAMES.items() for rank, name in enumerate(names.split("|"), 1)}


def unit_of(word: str) -> str | None:
    return _UNIT_OF.get(word)


class Heading(NamedTuple):
    role: str
    rank: int  # the lower, the surer
    unit: str = "minutes"


def heading(cell: str) -> Heading | None:
    said = _said(cell)
    units = [unit for word in said if (unit := unit_of(word))]
    rest = tuple(word for word in said if not unit_of(word) and word not in ("mm", "ss", "hh"))
    if units and (_KNOWN.get(rest, ("",))[0] == "minutes" or (not rest and units[0] != "hours")):
        return Heading("minutes", 0 if units[0] == "minutes" else 1, units[0])
    found = _KNOWN.get(said) or _KNOWN.get(rest) or _KNOWN.get(_said(cell.partition("(")[0]))
    return Heading(*found) if found else None


@dataclass(frozen=True)
class Header:
    row: int
    places: dict[str, int]  # by role
    unit: str  # of a bare number in the column of minutes
    twins: list[int]  # columns that are as likely as one of the chosen

    @property
    def lacks(self) -> list[str]:
        """Ages tell the number of players too."""
        return [
            role for role in NEEDED if role not in self.places and not (role == "players" and "ages" in self.places)
        ]


def header(row: int, cells: list[str]) -> Header:
    found = sorted((one, column) for column, cell in enumerate(cells) if (one := heading(cell)))
    chosen: dict[str, tuple[Heading, int]] = {}
    for one, column in found:
        chosen.setdefault(one.role, (one, column))
    twins = [column for one, column in found if chosen[one.role][0] == one and chosen[one.role][1] != column]
    unit = chosen["minutes"][0].unit if "minutes" in chosen else "minutes"
    return Header(row, {role: column for role, (_, column) in chosen.items()}, unit, twins)
