"""What a designer keeps from being changed, with `keep` in the game file or with --keep."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from fnmatch import fnmatchcase

from fairdeck.analysis.tuning.amounts import amount_levers, uses
from fairdeck.analysis.tuning.moves import Choice, Lever, path_of
from fairdeck.sim.errors import InputError, suggest
from fairdeck.sim.limits import MAX_CARDS
from fairdeck.sim.loaded.game import Game
from fairdeck.sim.messages import Message, at, sentences
from fairdeck.sim.reading import visible
from fairdeck.sim.rules.checked import Rules
from fairdeck.sim.rules.faces import card_labels, spelled
from fairdeck.sim.rules.layers import KeyPath, flatten, split_count
from fairdeck.sim.rules.values import as_list

_MOST_LOCKS, _MOST_VALUES = 200, 16


def covers(pattern: KeyPath, path: KeyPath) -> bool:
    """Whether one is, or is inside, the other."""
    return all(fnmatchcase(part.casefold(), own.casefold()) for own, part in zip(pattern, path, strict=False))


@dataclass(frozen=True)
class _Lock:
    written: str
    players: str  # empty for every count
    paths: tuple[KeyPath, ...]  # its own, and those of the named numbers that it uses
    bounds: range | None

    def holds(self, path: KeyPath) -> bool:
        return any(covers(own, path) for own in self.paths)

    def bars(self, lever: Lever, choice: Choice) -> bool:
        is_own = self.holds(path_of(lever.key))
        if self.players and lever.players not in (None, int(self.players)):
            return False
        if self.bounds and is_own and lever.ordered:
            return choice.amount not in self.bounds and bool(choice.move or not lever.players)
        return bool(choice.move) and (is_own or any(map(self.holds, lever.touches)))


def card_called(game: Game, name: str) -> str | None:
    """By its key or a label."""
    names = {key: (key, *card_labels(game.file, key)) for key in game.file.cards}
    return next((key for key, own in names.items() if spelled(name, own)), None)


def _bounds(text: str, rules: Rules, lock: _Lock) -> range:
    found = re.fullmatch(r"\s*(\d{1,4})?\s*\.\.\s*(\d{1,4})?\s*|\s*(\d{1,4})\s*", text)
    if not found or not any(found.groups()):
        raise InputError(Message("locks-form"))
    low, high = int(found[1] or found[3] or 0), min(int(found[2] or found[3] or MAX_CARDS), MAX_CARDS)
    numbers = [one for one in amount_levers(rules, lambda key: ()) if lock.holds(path_of(one.key))]
    refills = {"end.refills", f"rules.{rules.file.end.refills}"}
    if not numbers or any(one.key in refills for one in numbers):
        raise InputError(Message("locks-not-a-number"))
    if low > high:
        raise InputError(Message("ranges-backwards"))
    return range(low, high + 1)


def _lock(game: Game, rules: Rules, written: str) -> _Lock:
    key, sign, bounds = written.partition("=")
    players, path = split_count(key.strip())
    known = [own for own, _ in flatten(game.file.model_dump(exclude={"with_players", "variants", "assumptions"}))]
    known += [("variants", name) for name in game.file.variants]
    if not any(covers(path, own) and len(path) <= len(own) for own in known):
        if card := card_called(game, path[-1]):
            raise InputError(Message("locks-card", rules=f"cards.{card}", copies=f"deck.{card}"))
        keys = [".".join(own) for own in known if own[0] != "labels"]
        near = [own for own in keys if own.endswith(f".{key.strip()}")]
        hint = suggest(near[0] if near else key.strip(), keys)
        raise InputError(sentences(Message("common-unknown", kind="key", name=key[:100]), hint))
    named = [("rules", name) for own, name in uses(rules) if isinstance(name, str) and covers(path, path_of(own))]
    lock = _Lock(written, players and str(game.player_count(players)), (path, *named), None)
    return _Lock(written, lock.players, lock.paths, _bounds(bounds, rules, lock)) if sign else lock


@dataclass(frozen=True)
class Locks:
    every: tuple[_Lock, ...]

    @classmethod
    def of(cls, game: Game, keep: Iterable[str] | str | None) -> "Locks":
        sources = {f"{game.files[-1].source}: keep =": game.file.keep, "--keep": as_list(keep or [])}
        rules, locks = game.rules(playable=False), {}
        for source, own in sources.items():
            if len(own) > _MOST_LOCKS:
                raise InputError(at(source, Message("values-too-many", most=_MOST_LOCKS)))
            for written in (visible(str(text)).strip() for text in own):
                try:
                    locks[written] = _lock(game, rules, written)
                except InputError as error:
                    raise InputError(at(f"{source} {written[:100]}", error.message)) from None
        return cls(tuple(locks.values()))

    @property
    def written(self) -> list[str]:
        return [lock.written for lock in self.every]

    def barring(self, lever: Lever, choice: Choice) -> list[str]:
        return [lock.written for lock in self.every if lock.bars(lever, choice)]

    def allows(self, lever: Lever, choice: Choice) -> bool:
        return not self.barring(lever, choice)

    def values_for(self, key: str) -> list[int]:
        """Some that are within its bounds, however far those lie from the game as it is."""
        spans = [lock.bounds for lock in self.every if lock.bounds and lock.holds(path_of(key))]
        return [
            value
            for span in spans
            for value in span[: _MOST_VALUES // (1 + (span.stop > MAX_CARDS))]
            if value or span[-1] == 0
        ]
