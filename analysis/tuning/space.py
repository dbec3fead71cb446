"""The editions that a search may try: choices of its levers, within the limits on the deck's size."""

import copy
import itertools
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from fairdeck.analysis.playing.request import parse_count
from fairdeck.analysis.tuning.moves import Choice, Kind, Lever, Move
from fairdeck.sim.errors import InputError
from fairdeck.sim.limits import MAX_CARDS
from fairdeck.sim.loaded.game import Game
from fairdeck.sim.messages import Listed, Message
from fairdeck.sim.rules.layers import overlap

# An edition is the numbers of the choices that it makes, in order. Many are rows, filled up with NOTHING.
Point = tuple[int, ...]
Points = NDArray[np.int64]
NOTHING = 0
IsFree = Callable[[Lever, Choice], bool]
_KINDS: tuple[Kind, ...] = ("count", "number", "rule")
_COUNTLESS = 1e200  # editions; hundreds of levers would overflow
_STRAYING_LEVERS = 6  # of many, only about so many may stray in one random edition


def as_rows(points: Iterable[Point]) -> Points:
    points = list(points)
    width = max(map(len, points), default=0) + 1
    return np.array([(*point, *[NOTHING] * (width - len(point))) for point in points], np.int64).reshape(-1, width)


def as_point(choices: Iterable[int]) -> Point:
    return tuple(sorted(int(choice) for choice in choices if choice != NOTHING))


def deck_size(game: Game) -> int:
    """If it differs with the number of players, the deck to print is the largest."""
    counts = {int(count) for count in game.file.with_players} & set(game.file.players.counts)
    counts |= set(sorted(set(game.file.players.counts) - counts)[:1])
    return max(sum(game.rules(count, playable=False).copies) for count in counts)


def _clash(one: Lever, other: Lever) -> bool:
    if None not in (one.players, other.players) and one.players != other.players:
        return False
    return one.key == other.key or any(overlap(*keys) for keys in itertools.product(one.touches, other.touches))


def _parent(levers: Sequence[Lever], twin: int) -> int:
    """A lever that was asked for at one player count alone is its own."""
    last = max((n for n in range(twin) if levers[n].players is None), default=twin)
    own, other = ([one.move and (one.move.key, one.move.after) for one in levers[n].choices] for n in (twin, last))
    return last if own == other else twin


class Space:
    """The arrays have an entry for each choice. The last lever stands for none."""

    def __init__(self, game: Game, levers: Sequence[Lever]) -> None:
        self.game, self.levers, self.present_total = game, levers, deck_size(game)
        self.choices, owners = [Choice()], [len(levers)]
        self.of_lever: list[list[int]] = []  # the number of each of its choices
        for number, lever in enumerate(levers):
            fresh = itertools.count(len(self.choices))
            self.of_lever.append([next(fresh) if choice.move else NOTHING for choice in lever.choices])
            self.choices += [choice for choice in lever.choices if choice.move]
            owners += [number] * (len(lever.choices) - 1)
        self.lever = np.array(owners)
        self.steps, self.cards = np.array([(choice.steps, choice.cards) for choice in self.choices]).T
        keys = [one.like or (one.move.key if one.move else "") for one in self.choices]
        self.key = np.unique(keys, return_inverse=True)[1]
        self.kind = np.array([*(1 << _KINDS.index(lever.kind) for lever in levers), 0])[self.lever]
        self.players = np.array([*(lever.players or 0 for lever in levers), 0])[self.lever]
        self.for_all = np.zeros(len(self.choices), np.int64)  # the same choice, made at every player count
        for number, (lever, own) in enumerate(zip(levers, self.of_lever, strict=True)):
            self.for_all[own] = self.of_lever[_parent(levers, number)] if lever.players else own
        self.clash = np.zeros((len(levers) + 1,) * 2, np.bool_)
        for first, second in itertools.combinations_with_replacement(range(len(levers)), 2):
            self.clash[first, second] = self.clash[second, first] = _clash(levers[first], levers[second])
        # One box holds the cards for every player count, so one count can leave cards out, but not add any.
        self._free = [(self.cards[own] <= 0) | (self.players[own] == 0) for own in self.of_lever]
        self._totals = np.arange(MAX_CARDS + 1) > 0
        self.limits: dict[str, int] = {}

    def within(self, is_free: IsFree, limits: Mapping[str, Any]) -> "Space":
        """With the same numbers for choices. `limits` may hold total, max_total and multiple_of."""
        space, totals = copy.copy(self), np.arange(MAX_CARDS + 1)
        space._free = [
            free & [is_free(lever, choice) for choice in lever.choices]
            for lever, free in zip(self.levers, self._free, strict=True)
        ]
        given = {name: parse_count(value, name, 1, MAX_CARDS) for name, value in limits.items() if value is not None}
        space.limits = given
        space._totals = (totals <= given.get("max_total", MAX_CARDS)) & (totals % given.get("multiple_of", 1) == 0)
        space._totals &= totals == given["total"] if "total" in given else totals > 0
        wanted = Listed(Message("space-limit", limit=name, count=value) for name, value in given.items())
        if not space._totals.any():
            raise InputError(Message("space-contradiction", limits=wanted))
        if not space.count:
            ends = [space.cards[space.open_to(n)] for n in range(len(self.levers))]
            low, high = (self.present_total + sum(int(end(own)) for own in ends) for end in (np.min, np.max))
            wanted = wanted or Listed([Message("space-limit", limit="max_total", count=MAX_CARDS)])
            raise InputError(Message("space-no-deck", limits=wanted, low=max(low, 1), high=high))
        return space

    def open_to(self, lever: int) -> Points:
        """The choices of a lever that may be made."""
        own = np.array(self.of_lever[lever])[self._free[lever]]
        return own if len(own) else np.array([NOTHING])

    @property
    def count(self) -> float:
        """Of editions, with those whose levers clash."""
        odds = [np.ones(len(self.open_to(lever))) for lever in range(len(self.levers))]
        return float(self._tails(odds)[0][self.present_total])

    @property
    def start(self) -> Point:
        """The least change that the bounds on the levers allow, whatever the deck's size."""
        return as_point(min(self.open_to(lever), key=self.steps.__getitem__) for lever in range(len(self.levers)))

    def _tails(self, odds: list[NDArray[np.float64]]) -> list[NDArray[np.float64]]:
        """For each lever and each count of cards so far, the odds of all the ways to finish on an allowed total."""
        tails = [np.append(self._totals.astype(float), 0)]  # the last place stands for every deck that is too large
        for lever, own in reversed(list(enumerate(odds))):
            cards = self.cards[self.open_to(lever)]
            totals = np.clip(np.arange(MAX_CARDS + 2)[:, None] + cards, 0, MAX_CARDS + 1)
            tails.insert(0, np.minimum(tails[0][totals] @ own if cards.any() else tails[0] * own.sum(), _COUNTLESS))
        return tails

    def sample(self, random: np.random.Generator, centre: Point, reach: float, count: int) -> list[Point]:
        """Editions near `centre`, each within the limits. `reach` is about how many choices a lever strays."""
        odds = []
        for lever, own in enumerate(self.of_lever):
            middle = own.index(self.made(centre, lever))
            away = np.abs([own.index(choice) - middle for choice in self.open_to(lever)])
            rare = np.where(away > away.min(), min(_STRAYING_LEVERS / len(self.levers), 1), 1)
            odds.append(rare * np.exp(-np.minimum((away - away.min()) / reach, 15)))
        tails, totals = self._tails(odds), np.full(count, self.present_total)
        rows = np.zeros((count, len(self.levers) + 1), np.int64)
        for lever, choices in enumerate(map(self.open_to, range(len(self.levers)))):
            after = np.clip(totals[:, None] + self.cards[choices], 0, MAX_CARDS + 1)
            cumulative = np.cumsum(tails[lever + 1][after] * odds[lever], axis=1)
            rows[:, lever] = choices[(cumulative < (1 - random.random((count, 1))) * cumulative[:, -1:]).sum(axis=1)]
            totals += self.cards[rows[:, lever]]
        return [point for row in rows if self.allows(point := as_point(row[row != NOTHING]))]

    def made(self, point: Point, lever: int) -> int:
        return next((choice for choice in point if self.lever[choice] == lever), NOTHING)

    def neighbours(self, point: Point, levers: Points, choices: Points) -> Points:
        """For each of these levers and its choice, the edition with that instead, unless it clashes."""
        own = np.array(point, np.int64)
        is_replaced = self.lever[own] == levers[:, None]
        clashes = (self.clash[levers[:, None], self.lever[own]] & ~is_replaced).any(axis=1) & (choices != NOTHING)
        return np.asarray(np.column_stack([np.where(is_replaced, NOTHING, own), choices])[~clashes])

    def totals(self, rows: Points) -> Points:
        return np.asarray(self.present_total + self.cards[rows].sum(axis=-1))

    def cards_off(self, rows: Points) -> Points:
        """How far each is from an allowed total."""
        allowed, totals = np.flatnonzero(self._totals), self.totals(rows)
        above = np.searchsorted(allowed, totals).clip(0, len(allowed) - 1)
        return np.asarray(np.minimum(abs(allowed[above] - totals), abs(allowed[(above - 1).clip(0)] - totals)))

    def allows(self, point: Point) -> bool:
        levers = self.lever[list(point)]
        is_free = all(choice in self.open_to(lever) for choice, lever in zip(point, levers, strict=True))
        has_all = all(NOTHING in self.open_to(lever) for lever in self._bound if lever not in levers)
        is_whole = self.clash[np.ix_(levers, levers)].sum() == len(point)
        return bool(is_free and has_all and is_whole and not self.cards_off(as_rows([point]))[0])

    @property
    def _bound(self) -> list[int]:
        return [n for n, lever in enumerate(self.levers) if not self._free[n][self.of_lever[n].index(NOTHING)]]

    def at(self, point: Point, players: int) -> Point:
        """The plainest edition that is the same game at one player count."""
        return as_point(self.for_all[choice] for choice in point if self.players[choice] in (0, players))

    def settings(self, point: Point) -> dict[str, Any]:
        return {key: value for choice in point for key, value in self.choices[choice].settings.items()}

    def variants(self, point: Point) -> list[str]:
        return [name for choice in point for name in self.choices[choice].variants]

    def moves(self, point: Point) -> list[Move]:
        return [move for choice in point if (move := self.choices[choice].move)]

    def kinds(self, point: Point) -> list[Kind]:
        return [kind for kind in _KINDS if any(self.levers[self.lever[choice]].kind == kind for choice in point)]

    def edition(self, point: Point) -> Game:
        return self.game.changed(self.variants(point), self.settings(point))
