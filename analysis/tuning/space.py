"""The settings that a search may try, within the limits on the deck's size."""

import statistics
from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from fairdeck.analysis.playing.ranges import parse_ranges
from fairdeck.analysis.playing.request import parse_count
from fairdeck.sim.errors import InputError
from fairdeck.sim.limits import MAX_CARDS
from fairdeck.sim.messages import Listed, Message
from fairdeck.sim.rules.checked import Rules
from fairdeck.sim.rules.game import Game

Point = tuple[int, ...]
Points = NDArray[np.int64]
_MOST_KEYS = 40


def _present_values(rules: Rules, key: str) -> list[int]:
    """One for each face of a card, which may differ; otherwise just one."""
    section, _, name = key.partition(".")
    if section == "deck":
        return [copies for _, copies in rules.faces_of(name)]
    value = rules.file.rules[name] if section == "rules" else rules.file.hand_size if key == "hand_size" else None
    if not isinstance(value, int):
        raise InputError(Message("space-cannot-vary", key=key))
    return [value]


class Space:
    def __init__(self, game: Game, rules: Rules, vary: Mapping[str, Any] | None, limits: Mapping[str, Any]) -> None:
        """`limits` holds total, max_total and multiple_of, each of which may be None."""
        ranges = parse_ranges(vary)
        if len(ranges) > _MOST_KEYS:
            raise InputError(Message("space-too-many", most=_MOST_KEYS))
        self.keys = list(ranges)
        for key in self.keys:
            game.check_key(key)
        # A key set to one number replaces all that it was, for every face and at every player count.
        tables = [game.rules(count, playable=False) for count in game.file.players.counts]
        self._now = [{tuple(_present_values(table, key)) for table in tables} for key in self.keys]
        self.present = tuple(statistics.mode(_present_values(rules, key)) for key in self.keys)
        self.present_total = max(sum(table.copies) for table in tables)  # the deck to print is the largest
        self.values = [
            np.unique(
                [
                    parse_count(value, Message("space-each-value", key=key), int(key == "hand_size"), MAX_CARDS)
                    for value in values
                ]
            )
            for key, values in ranges.items()
        ]
        cards = [key.removeprefix("deck.") if key.startswith("deck.") else None for key in self.keys]
        self.faces = np.array([len(rules.faces_of(card)) if card else 0 for card in cards])
        self._fixed = max(sum(n for card, n in table.totals.items() if card not in cards) for table in tables)
        given = {name: parse_count(value, name, 1, MAX_CARDS) for name, value in limits.items() if value is not None}
        self.limits, totals = given, np.arange(MAX_CARDS + 1)
        self._allowed = (totals <= given.get("max_total", MAX_CARDS)) & (totals % given.get("multiple_of", 1) == 0)
        self._allowed &= totals == given["total"] if "total" in given else totals > 0
        wanted = Listed(Message("space-limit", limit=name, count=value) for name, value in given.items())
        if not self._allowed.any():
            raise InputError(Message("space-contradiction", limits=wanted))
        self.size = float(self._tails([np.ones(len(values)) for values in self.values])[0][self._fixed])
        if not self.size:
            low, high = (self.total([values[end] for values in self.values]) for end in (0, -1))
            wanted = wanted or Listed([Message("space-limit", limit="max_total", count=MAX_CARDS)])
            raise InputError(Message("space-no-deck", limits=wanted, low=low, high=high))

    def _tails(self, odds: list[NDArray[np.float64]]) -> list[NDArray[np.float64]]:
        """For each key and each count of cards so far, the odds of all the ways to finish on an allowed total."""
        tails = [np.append(self._allowed.astype(float), 0)]  # the last place stands for every deck that is too large
        for values, faces, own in reversed(list(zip(self.values, self.faces, odds, strict=True))):
            totals = np.minimum(np.arange(MAX_CARDS + 2)[:, None] + faces * values, MAX_CARDS + 1)
            tails.insert(0, tails[0][totals] @ own)
        return tails

    def sample(self, random: np.random.Generator, centre: Point, reach: float, count: int) -> Points:
        """Points near `centre`, each within the limits. `reach` is about how many steps a key strays."""
        odds = []
        for values, middle in zip(self.values, centre, strict=True):
            steps = np.abs(values - middle) / np.diff(values).min(initial=MAX_CARDS)
            odds.append(np.exp(-np.minimum((steps - steps.min()) / reach, 15)))
        tails, totals = self._tails(odds), np.full(count, self._fixed)
        points = np.empty((count, len(self.keys)), np.int64)
        for column, (values, faces) in enumerate(zip(self.values, self.faces, strict=True)):
            ways = tails[column + 1][np.minimum(totals[:, None] + faces * values, MAX_CARDS + 1)] * odds[column]
            cumulative = np.cumsum(ways, axis=1)
            picks = (cumulative < (1 - random.random((count, 1))) * cumulative[:, -1:]).sum(axis=1)
            points[:, column] = values[picks]
            totals += faces * points[:, column]
        return points

    def total(self, point: Any) -> int:
        return self._fixed + int(self.faces @ point)

    def allows(self, point: Point) -> bool:
        in_range = all(value in values for value, values in zip(point, self.values, strict=True))
        return in_range and self.total(point) <= MAX_CARDS and bool(self._allowed[self.total(point)])

    def change(self, points: Any) -> Any:
        """Cards added or taken out, plus steps in the other numbers."""
        columns = np.asarray(points).T[..., None]
        return sum(
            np.max([np.abs(column - values).sum(axis=-1) for values in now], axis=0)
            for column, now in zip(columns, self._now, strict=True)
        )

    def present_values(self) -> dict[str, list[int]]:
        """For each key, its value now, or the values that it has on different faces or player counts."""
        return {key: sorted(set().union(*now)) for key, now in zip(self.keys, self._now, strict=True)}

    def settings(self, point: Point) -> dict[str, int]:
        return dict(zip(self.keys, map(int, point), strict=True))
