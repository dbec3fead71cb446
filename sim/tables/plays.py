"""Every play that a deck can make, sorted so that the engine tests many at once.

A shape is one kind of play at one size. A row holds plays of one shape, at most one for each top card, so the plays
of a row that a hand can make are a set of faces.
"""

import itertools
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from fairdeck.sim.errors import KeyFault
from fairdeck.sim.limits import MAX_PLAY_ROWS, MAX_PLAY_SIZE, MAX_PLAYS
from fairdeck.sim.messages import Message
from fairdeck.sim.rules.checked import KeyedRules, Rules
from fairdeck.sim.rules.climbing_schema import Play
from fairdeck.sim.tables.program import program_for

Cards = tuple[int, ...]  # faces from low to high, so the last is the top card


@dataclass(frozen=True)
class Row:
    kind: str
    size: int
    plays: dict[int, Cards]  # by top card


def _handfuls(faces: Sequence[int], copies: Sequence[int], size: int) -> Iterator[Cards]:
    """No branch is entered that cannot be filled, so the work grows only with what is found."""
    if not size:
        yield ()
        return
    left = sum(copies[face] for face in faces)
    for place, face in enumerate(faces):
        left -= copies[face]
        for taken in range(max(size - left, 1), min(copies[face], size) + 1):
            yield from ((face,) * taken + rest for rest in _handfuls(faces[place + 1 :], copies, size - taken))


def _by_value(rules: Rules, faces: Sequence[int], attribute: str) -> list[list[int]]:
    return [[face for face in faces if rules.faces[face].get(attribute) == one] for one in rules.attributes[attribute]]


def _runs(rules: Rules, faces: Sequence[int], attribute: str, each: int, length: int) -> Iterator[Cards]:
    by_value = _by_value(rules, faces, attribute)
    steps = [list(itertools.islice(_handfuls(own, rules.copies, each), MAX_PLAYS + 1)) for own in by_value]
    for first in range(len(steps) - length + 1):
        yield from (sum(picked, ()) for picked in itertools.product(*steps[first : first + length]))


def _of_size(rules: Rules, play: Play, faces: Sequence[int], size: int) -> Iterator[Cards]:
    for alike in _by_value(rules, faces, play.same) if play.same else [faces]:
        if play.run:
            yield from _runs(rules, alike, play.run, play.each, size // play.each)
        else:
            yield from _handfuls(alike, rules.copies, size)


def _of_kind(rules: Rules, name: str) -> Iterator[Cards]:
    play, matching = rules.plays[name], program_for(rules).matching
    fits = matching.grid(rules.condition(play.cards))[0] & matching.layable
    faces = [face for face in rules.low_to_high if fits[face] and rules.copies[face]]
    for size in rules.sizes_of(name):
        found = list(itertools.islice(_of_size(rules, play, faces, size), MAX_PLAYS + 1))
        if not found:
            return
        if size > MAX_PLAY_SIZE:
            raise KeyFault(f"plays.{name}.most", Message("game-large-play", most=MAX_PLAY_SIZE))
        yield from found


def _too_many(name: str) -> KeyFault:
    return KeyFault(f"plays.{name}", Message("game-too-many-plays", most=MAX_PLAYS, rows=MAX_PLAY_ROWS))


def _in_rows(kind: str, size: int, plays: Iterable[Cards]) -> Iterator[Row]:
    by_top = defaultdict(list)
    for cards in sorted(plays, key=lambda cards: (cards[-1], len(set(cards)))):
        by_top[cards[-1]].append(cards)
    for layer in itertools.zip_longest(*by_top.values()):
        yield Row(kind, size, {cards[-1]: cards for cards in layer if cards})


@lru_cache(maxsize=16)
def _rows(deck: KeyedRules) -> list[Row]:
    rules, found = deck.rules, dict[Cards, tuple[str, Cards]]()
    for name in rules.plays:
        for cards in _of_kind(rules, name):
            found[tuple(sorted(cards))] = name, cards
            if len(found) > MAX_PLAYS:
                raise _too_many(name)
    rows: list[Row] = []
    for name in rules.plays:
        own = sorted((cards for kind, cards in found.values() if kind == name), key=len)
        rows += (row for size, alike in itertools.groupby(own, len) for row in _in_rows(name, size, alike))
        if len(rows) > MAX_PLAY_ROWS:
            raise _too_many(name)
    return rows


def rows_of(rules: Rules) -> list[Row]:
    """By kind, and within a kind by size. Raises KeyFault if there are too many."""
    return _rows(KeyedRules((rules.steps_key, rules.copies), rules)) if rules.plays else []


def faces_in_plays(rules: Rules) -> set[int]:
    return {face for row in rows_of(rules) for cards in row.plays.values() for face in cards}
