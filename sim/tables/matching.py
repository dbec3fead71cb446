"""Conditions worked out for every face on every table."""

import functools
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from fairdeck.sim.engine.codes import DESCENDING, RELEASED, TOP_SHIFT
from fairdeck.sim.errors import KeyFault
from fairdeck.sim.limits import MAX_TOPS
from fairdeck.sim.messages import Message
from fairdeck.sim.rules.checked import Rules
from fairdeck.sim.rules.conditions import NEVER, AtEdge, Compared, Condition, Counted, Fact, Has, Joined, Not
from fairdeck.sim.rules.faces import Face
from fairdeck.sim.tables.situations import Situations

Grid = NDArray[np.bool_]  # a row for each table, a column for each face
Cases = NDArray[np.bool_]  # a Grid for each situation, or one for them all
_ABSENT = -1


class Matching:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.faces = rules.faces
        self.tops: list[Face | None] = [None, *self.faces]
        self.top_face = [0, *range(len(self.faces))]
        self.first_named: dict[int, int] = {}
        for number, face in enumerate(self.faces):
            card = rules.file.cards[face.card]
            if attribute := card.shows:
                self.first_named[number] = len(self.tops)
                self.tops += (face.showing(attribute, value) for value in rules.nameable(face.card))
                self.top_face += [number] * len(rules.nameable(face.card))
            if len(self.tops) > MAX_TOPS:
                raise KeyFault(f"cards.{face.card}", Message("game-too-many-tops", most=MAX_TOPS))
        tables = np.arange(len(self.tops) << TOP_SHIFT)[:, None]
        self.shape = len(tables), len(self.faces)
        self._top = tables >> TOP_SHIFT
        self._descending = tables & DESCENDING > 0
        self.free = (self._top == 0) | (tables & RELEASED > 0)
        self.situations = Situations(rules.tests, self.faces, "cards")
        self._positions = functools.cache(self._find_positions)

    def of_cards(self, cards: list[str]) -> NDArray[np.bool_]:
        return np.array([face.card in cards for face in self.faces])

    def topped_by(self, card: str) -> NDArray[np.bool_]:
        """A column of the tables whose top card is this one as printed, with no value named for it."""
        return np.isin(self._top, np.flatnonzero(self.of_cards([card])) + 1)

    @functools.cached_property
    def layable(self) -> NDArray[np.bool_]:
        """Faces that are more than an answer."""
        return self.of_cards([card for card in self.rules.file.cards if self.rules.match(card) != NEVER])

    @functools.cached_property
    def legal(self) -> Grid:
        """In any situation."""
        return np.asarray(self.legal_cases.any(axis=0))

    @functools.cached_property
    def legal_cases(self) -> Cases:
        """What a usual turn allows. On an empty or released table, any card goes."""
        legal = np.zeros((1, *self.shape), np.bool_)
        for match in {self.rules.match(card) for card in self.rules.file.cards}:
            cards = [card for card in self.rules.file.cards if self.rules.match(card) == match]
            legal = legal | (self.cases(match) & self.of_cards(cards))
        return np.asarray((legal | self.free) & self.layable)

    def grid(self, condition: Condition, this: Face | None = None) -> Grid:
        """Where it can hold. That is exact unless it counts something."""
        cases = self.cases(condition, this)
        return np.asarray(cases.any(axis=0) if len(cases) > 1 else cases[0])

    def cases(self, condition: Condition, this: Face | None = None) -> Cases:
        holds = self._holds(condition, this)
        return np.broadcast_to(holds, (len(holds) if holds.ndim == 3 else 1, *self.shape))

    def _find_positions(self, attribute: str) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
        """The place of each face's value, and of each table's, in the attribute's list."""
        place: dict[str | None, int] = {value: n for n, value in enumerate(self.rules.attributes[attribute])}
        tops = np.array([place.get(top.get(attribute), _ABSENT) if top else _ABSENT for top in self.tops])
        return tops[None, 1 : len(self.faces) + 1], tops[self._top]

    def _holds(self, condition: Condition, this: Face | None) -> Grid:
        match condition:
            case Joined(word, parts):
                join: Callable[[Grid, Grid], Grid] = np.logical_and if word == "and" else np.logical_or
                return functools.reduce(join, (self._holds(part, this) for part in parts))
            case Not(part):
                return ~self._holds(part, this)
            case Fact("legal"):
                return self.legal_cases
            case Fact("identical"):
                return np.asarray((np.array(self.top_face)[self._top] == np.arange(len(self.faces))) & (self._top > 0))
            case Counted() | Has("drawn"):
                return self.situations.holds(condition)[:, None, None]
            case Fact(name):
                facts = {"table empty": self._top == 0, "ascending": ~self._descending, "descending": self._descending}
                return np.asarray(facts.get(name, name == "always"))
            case Has("this", attribute, values):
                return np.asarray(this is not None and this.get(attribute) in values)
            case Has(subject, attribute, values):
                wanted = np.array([value in values for value in self.rules.attributes[attribute]] + [False])
                return wanted[self._positions(attribute)[subject == "top"]]
            case AtEdge(attribute):
                last = len(self.rules.attributes[attribute]) - 1
                return np.asarray(self._positions(attribute)[1] == np.where(self._descending, 0, last))
            case Compared(relation, attribute):
                return self._compared(relation, attribute)

    def _compared(self, relation: str, attribute: str) -> Grid:
        card, top = self._positions(attribute)
        rise = card - top
        if relation in ("next", "previous"):
            holds = (rise - (1 if relation == "next" else -1)) % len(self.rules.attributes[attribute]) == 0
        elif relation == "same":
            holds = rise == 0
        else:
            way = np.where(self._descending if "onward" in relation else "lower" in relation, -1, 1)
            holds = rise * way == 1 if relation.startswith("one") else rise * way > 0
        return np.asarray(holds & (card != _ABSENT) & (top != _ABSENT))
