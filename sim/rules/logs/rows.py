"""One row of a log, as a game that people played."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from fairdeck.sim.errors import InputError
from fairdeck.sim.limits import MAX_PLAYERS, MAX_TURNS
from fairdeck.sim.messages import Message
from fairdeck.sim.rules.cells import plain, words
from fairdeck.sim.rules.logs.headings import STOPPED

OLDEST = 120


def _set(names: str) -> set[tuple[str, ...]]:
    return set(map(words, names.split("|")))


_NOTHING = _set("|?|n/a|na|nan|null|none|nobody|no one|unknown|not counted|אין|אף אחד|לא ידוע|לא נספר")
_YES = _set("yes|y|true|t|1|v|✓|✔|☑|✅|כן|כ|אמת")
_NO = _set("no|n|false|f|0|✗|✘|☐|❌|לא|ל|שקר")
_ENDED = _set("finished|completed|complete|ended|done|הסתיים|נגמר|הושלם")
_CUT_SHORT = _set("stopped|abandoned|unfinished|not finished|dnf|gave up|הופסק|נעצר|לא הסתיים|לא נגמר")
_AROUND_A_NUMBER = set(words("players player p people turns seat st nd rd th # ~ about שחקנים שחקן תורות מושב בערך כ"))
_PLACES = {
    word: seat
    for names in (
        "first second third fourth fifth sixth seventh eighth ninth tenth",
        "ראשון שני שלישי רביעי חמישי שישי שביעי שמיני תשיעי עשירי",
    )
    for seat, word in enumerate(words(names), 1)
}
# An age that is only said in a word is one that any rule puts on the right side.
_AGE_WORDS = dict.fromkeys(words("child kid ילד ילדה"), 0.0) | dict.fromkeys(
    words("adult parent מבוגר מבוגרת הורה"), float(OLDEST)
)


@dataclass(frozen=True)
class LoggedGame:
    row: int  # from 0
    players: int
    minutes: float
    turns: int | None = None
    winner: int | None = None  # a seat, from 1
    finished: bool = True
    ages: tuple[float, ...] = ()  # by seat
    edition: str = ""
    date: str = ""
    notes: str = ""

    @property
    def ages_in_words(self) -> str:
        """As a log takes them."""
        named = {0.0: "child", float(OLDEST): "adult"}
        return " ".join(named.get(age, f"{age:g}") for age in self.ages)


def is_blank(cell: str) -> bool:
    return len(cell) < 20 and words(cell) in _NOTHING


def _number(cell: str, what: str, most: int) -> int | None:
    if is_blank(cell):
        return None
    ungrouped = re.sub(r"^(\d{1,3})[, ](\d{3})$", r"\1\2", plain(cell))
    said = [word for word in words(ungrouped) if word not in _AROUND_A_NUMBER]
    word = said[0] if len(said) == 1 else ""
    number = int(word) if word.isdecimal() else _PLACES.get(word.removeprefix("ה"), 0) * (what == "winner")
    if not 1 <= number <= most:
        raise InputError(Message(f"log-bad-{what}", cell=cell[:60], most=most))
    return number


def _ages(cell: str, players: int | None) -> tuple[float, ...]:
    if is_blank(cell):
        return ()
    parts = [part for part in re.split(r"[\s,;/|+&]+|(?<=\d)-(?=\d)", plain(cell[:200])) if part not in ("", "and")]
    found = [
        float(number[1]) if (number := re.fullmatch(r"(?:ו[-־]?)?(\d{1,3}(?:\.\d)?)", part)) else _age_word(part)
        for part in parts
    ]
    ages = tuple(age for age in found if age is not None and age <= OLDEST)
    if len(ages) < len(found) or len(ages) > MAX_PLAYERS:
        raise InputError(Message("log-bad-ages", cell=cell[:60]))
    if players and len(ages) != players:
        raise InputError(Message("log-ages-differ", cell=cell[:60], players=players))
    return ages


def _age_word(part: str) -> float | None:
    return _AGE_WORDS.get("".join(words(part)))


def _finished(cells: Mapping[str, str]) -> bool:
    """An empty cell is a finished game."""
    for role, yes, no in (("finished", _YES, _NO), (STOPPED, _NO, _YES | _set("x"))):
        cell = cells.get(role, "")
        if words(cell) in no | _CUT_SHORT:
            return False
        if cell and words(cell) not in (yes | _ENDED):
            raise InputError(Message("log-bad-finished", cell=cell[:60]))
    return True


def logged_game(row: int, cells: Mapping[str, str], minutes: float) -> LoggedGame:
    """`cells` are by role."""
    players = _number(cells.get("players", ""), "players", MAX_PLAYERS)
    ages = _ages(cells.get("ages", ""), players)
    if not (players := players or len(ages)):
        raise InputError(Message("log-no-players"))
    return LoggedGame(
        row,
        players,
        minutes,
        _number(cells.get("turns", ""), "turns", MAX_TURNS),
        _number(cells.get("winner", ""), "winner", players),
        _finished(cells),
        ages,
        cells.get("edition", ""),
        cells.get("date", "").removesuffix(" 00:00:00"),
        cells.get("notes", ""),
    )
