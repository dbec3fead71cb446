"""A game's assumptions, less those that later changes have made false."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from fairdeck.sim.errors import InputError, KeyFault
from fairdeck.sim.loaded.game import Game
from fairdeck.sim.messages import Listed, Message, Names, Text
from fairdeck.sim.rules.card_schema import LOOKS
from fairdeck.sim.rules.checked import Rules
from fairdeck.sim.rules.layers import Document, KeyPath, flatten, merge, overlap, value_at
from fairdeck.sim.rules.schema import RULE_KEYS
from fairdeck.sim.rules.sources import combine

_MOST_NAMED = 3


@dataclass(frozen=True)
class Assumption:
    name: str
    written: Text
    variant: str | None = None  # that reads the point another way, or that made it
    changed: tuple[str, ...] = ()  # keys that may have made it false
    guess: bool = False  # a figure that nobody has confirmed
    as_in_variant: bool = False  # the game is played as `variant` has it

    @property
    def text(self) -> Text:
        if not self.changed:
            return self.written
        keys = Listed(self.changed[:_MOST_NAMED], "comma")
        return Message("rules-in-doubt", text=self.written, keys=keys, more=len(self.changed) > _MOST_NAMED)


def _facts(game: Game, players: int | None) -> dict[KeyPath, Any]:
    """The rules by key, in a form that does not depend on how they were written."""
    rules = Rules(game.file_for(players), players or game.file.players.usual)
    played = rules.file.model_dump(include=set(RULE_KEYS), exclude={"cards": {"__all__": LOOKS}})
    deck = {card: [copies for _, copies in rules.faces_of(card)] for card in rules.file.cards}
    return dict(flatten(played | {"deck": deck}))


def differing(before: Game, after: Game, players: int | None) -> list[KeyPath]:
    try:
        old, new = _facts(before, players), _facts(after, players)
    except (InputError, KeyFault):  # a base file need not be a whole game
        old, new = (dict(flatten(game.document(players))) for game in (before, after))
    return [path for path in {**old, **new} if old.get(path) != new.get(path) and path[0] in RULE_KEYS]


def _paths(keys: list[str]) -> list[KeyPath]:
    return [tuple(key.split(".")) for key in keys]


class _History:
    """What has changed since each sentence of a game file was written."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self._changes = cache(self._find_changes)

    def _find_changes(self, files: int, variants: int) -> tuple[list[KeyPath], list[KeyPath]]:
        """For the whole game, and for single player counts."""
        game = self.game
        if (files, variants) == (len(game.files), len(game.variants)) and not (game.deck or game.settings):
            return [], []
        before = game.as_filed(files).changed(game.variants[:variants]) if variants else game.as_filed(files)
        counts = [int(count) for count in game.file.with_players]
        return differing(before, game, None), [path for count in counts for path in differing(before, game, count)]

    def changes(self, path: KeyPath, rests_on: list[KeyPath]) -> tuple[list[str], list[str]]:
        """Since `path` was last written, to the keys that it rests on."""
        written = self.game.written_in(path)
        whole, by_count = (
            [".".join(key) for key in keys if any(overlap(key, other) for other in rests_on)]
            for keys in (self._changes(*written) if written else ([], []))
        )
        return whole, list(dict.fromkeys(whole + by_count))

    def stands(self, doubt: KeyPath, text: KeyPath) -> bool:
        """A doubt that a file records is about its own text, and not about one that a later layer writes."""
        doubted, written = self.game.written_in(doubt), self.game.written_in(text)
        return doubted is None or (written is not None and written <= doubted)

    def is_moot(self, rests_on: list[KeyPath]) -> bool:
        """It is about cards that the deck has none of."""
        decks = [self.game.file_for(int(count)).deck for count in ("0", *self.game.file.with_players)]
        absent = {("cards", card) for card in decks[0] if not any(any(deck[card].values()) for deck in decks)}
        return bool(rests_on) and all(path[:2] in absent for path in rests_on)


def _undone(game: Game, variant: str) -> Iterator[str]:
    """The keys of a chosen variant that the deck or a setting has given other values."""
    document = game.document()
    for path, value in flatten(game.variant_patch(variant)):
        if ".".join(path) in game.overridden(variant) and value_at(document, path) != value:
            yield ".".join(path)


def _readings(game: Game, history: _History) -> Iterator[Assumption]:
    document = game.document()
    for name, variant in game.file.variants.items():
        patch = game.variant_patch(name)
        rests_on = [path for path, _ in flatten(patch)]
        if not variant.reading or history.is_moot(rests_on):
            continue
        if patch and merge(document, patch) == document:  # chosen, or made so by hand
            yield Assumption(name, variant.text, name, as_in_variant=True)
        elif name in game.variants:
            yield Assumption(name, variant.text, name, tuple(_undone(game, name)), as_in_variant=True)
        else:
            _, changed = history.changes(("variants", name), rests_on + _paths(variant.rests_on or []))
            text = Names(tuple(variant.assumed)) if variant.assumed else Message("rules-not-this", text=variant.text)
            yield Assumption(name, text, name, tuple(dict.fromkeys(variant.written_before + changed)))


def _stated(game: Game, history: _History) -> Iterator[Assumption]:
    """One that says what it rests on goes when that changes. Any change puts the others in doubt."""
    for name, stated in game.file.assumptions.items():
        rests_on: list[KeyPath] = [()] if stated.rests_on is None else _paths(stated.rests_on)
        whole, anywhere = history.changes(("assumptions", name), rests_on)
        if stated.rests_on is None or not (whole or history.is_moot(rests_on)):
            stands = history.stands(("assumptions", name, "written_before"), ("assumptions", name, "text"))
            changed = dict.fromkeys((stated.written_before if stands else []) + anywhere)
            yield Assumption(name, Names(tuple(stated.text)), changed=tuple(changed), guess=stated.guess)


def assumptions(game: Game) -> list[Assumption]:
    history = _History(game)
    return [*_readings(game, history), *_stated(game, history)]


def house_rules(game: Game) -> list[Assumption]:
    chosen = {name: game.file.variants[name] for name in game.variants}
    return [
        Assumption(name, variant.text, name, tuple(_undone(game, name)), as_in_variant=True)
        for name, variant in chosen.items()
        if variant.house_rule
    ]


def _changed_since_about(game: Game) -> bool:
    history = _History(game)
    recorded = game.file.changed_since_about and history.stands(("changed_since_about",), ("about",))
    return bool(game.file.about) and (recorded or bool(history.changes(("about",), [()])[1]))


def about(game: Game) -> Text:
    """The game's line about itself, which an edition inherits."""
    line = Names(tuple(game.file.about)) if game.file.about else ""
    return Message("rules-changed-from", about=line) if _changed_since_about(game) else line


def _entry(one: Assumption, texts: list[str], rests_on: list[str] | None) -> object:
    """An assumption in the shortest form that a game file takes."""
    text = texts[0] if len(texts) == 1 else texts
    extras = {"rests_on": rests_on, "guess": one.guess or None, "written_before": list(one.changed) or None}
    given = {key: value for key, value in extras.items() if value is not None}
    return {"text": text} | given if given else text


def standalone(game: Game, folder: Path | None = None) -> Document:
    """A document that plays the same with no variants, deck or settings given, and claims no more than the game.

    It is for a file in `folder`, or else beside the game's own.
    """
    document = game.moved(combine(game.layers_for_every_count()), folder or (game.files[-1].path or Path()).parent)
    variants = {name: dict(variant) for name, variant in document.get("variants", {}).items()}
    kept: Document = {}
    for one in assumptions(game):
        if one.variant is None:
            stated = game.file.assumptions[one.name]
            kept[one.name] = _entry(one, stated.text, stated.rests_on)
        elif one.variant in game.variants:
            keys = [".".join(path) for path, _ in flatten(game.variant_patch(one.name)) if path[0] in RULE_KEYS]
            kept[one.name] = _entry(one, game.file.variants[one.name].reading or [], keys)
        elif one.changed:
            variants[one.name]["written_before"] = list(one.changed)
    document |= {"changed_since_about": _changed_since_about(game) or "", "assumptions": kept}
    document["variants"] = {name: variant for name, variant in variants.items() if name not in game.variants}
    return {key: value for key, value in document.items() if value not in ({}, "")}


def _can_play(game: Game, variant: str) -> bool:
    try:
        game.changed([variant]).rules(playable=False)
    except InputError:
        return False
    return True


def spent_variants(base: Game, edition: Game) -> list[str]:
    """Those that a file of the edition must not inherit: worked in, at odds with a change, or no longer playable."""
    changed, before, after = differing(base, edition, None), base.document(), edition.document()
    filed = Game(edition.name, "", (*base.files, *edition.layers_for_every_count()[1:]), schema=edition.schema)

    def is_spent(name: str) -> bool:
        patch = base.variant_patch(name)
        return (
            any(overlap(path, key) for path, _ in flatten(patch) for key in changed)
            or (merge(after, patch) == after and merge(before, patch) != before)
            or (not _can_play(filed, name) and _can_play(base, name))
        )

    return [name for name in base.file.variants if name in edition.variants or is_spent(name)]


def restated(base: Game, edition: Game, meant: Collection[str]) -> Document:
    """The assumptions of a file that extends `base` to play the edition, with false for each that no longer holds.

    A reading that is worked in becomes an assumption, unless it is `meant` as a change to the rules.
    """
    holding, inherited = standalone(edition).get("assumptions", {}), base.file.assumptions
    now = edition.file.assumptions
    undone = [one.name for one in assumptions(edition) if one.as_in_variant and one.changed]
    unsaid = {*meant, *undone} - now.keys()
    gone = [one.name for one in assumptions(base) if one.variant is None and one.name not in holding]
    return dict.fromkeys(gone, False) | {
        name: entry
        for name, entry in holding.items()
        if name not in unsaid and (name not in inherited or inherited[name] != now.get(name))
    }
