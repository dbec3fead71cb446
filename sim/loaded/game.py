"""A loaded game: its file, and the variants, deck and settings laid over it."""

import itertools
import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from fairdeck.sim.errors import InputError, KeyFault, suggest, unknown
from fairdeck.sim.messages import Message, Names, at, sentences
from fairdeck.sim.reading import visible
from fairdeck.sim.rules import sources
from fairdeck.sim.rules.checked import Rules
from fairdeck.sim.rules.faces import labels_in, list_faces
from fairdeck.sim.rules.layers import (
    PACES,
    Document,
    KeyPath,
    Layer,
    blame,
    dotted,
    flatten,
    format_value,
    holds_path,
    merge,
    nest,
    split_count,
    value_at,
)
from fairdeck.sim.rules.lists.reading import read_card_list
from fairdeck.sim.rules.schema import RULE_KEYS, GameFile
from fairdeck.sim.rules.values import validated, whole
from fairdeck.sim.tables.deal_check import check_deal

LOG, _PLAYTEST = ("pace", "playtests"), ("pace", "playtest_minutes")
LOG_SETTING = ".".join(LOG)


def _in_order(key: str) -> tuple[str, bool]:
    """What goes with a pace is set after it, or the pace would drop it."""
    count, path = split_count(key)
    return count, path[0] == "pace" and path[-1] not in PACES


@dataclass(frozen=True)
class Playtest:
    """The game that was timed; or the one that a log is of, where a row names no edition."""

    name: str
    rules: Rules
    log: Path | None
    game: "Game" = field(compare=False)


@dataclass(frozen=True, eq=False, repr=False)
class Game:
    """What `fairdeck.load` returns. Only `name` is public."""

    name: str
    argument: str  # how a command line names it
    files: tuple[Layer, ...]
    variants: tuple[str, ...] = ()
    deck: Layer | None = None
    settings: Mapping[str, Any] = field(default_factory=dict)
    columns: Mapping[str, str] = field(default_factory=dict)  # how its card lists are headed
    borrowed: Playtest | None = None  # the playtest of another game, whose pace it takes
    pinned: Document = field(default_factory=dict)  # what a copy must add to keep the pace
    schema: type[GameFile] = GameFile

    def __repr__(self) -> str:
        return f"<Game {self.name}, variants={list(self.variants)}, settings={dict(self.settings)}>"

    @cached_property
    def file(self) -> GameFile:
        """The file with all changes made, other than those for one player count."""
        return self._checked(None)

    def file_for(self, players: int | None) -> GameFile:
        return self._checked(players) if str(players) in self.file.with_players else self.file

    @property
    def label(self) -> str:
        return self.file.label[0] if self.file.label else self.name

    @property
    def names(self) -> Names:
        return Names(tuple(self.file.label or [self.name]))

    @property
    def paths(self) -> set[Path]:
        """The files that it was read from."""
        return {layer.path.resolve() for layer in (*self.files, self.deck) if layer and layer.path}

    def overridden(self, variant: str) -> list[str]:
        """The keys of a variant that the deck or the settings set again."""
        own = {*self.settings, *dotted(self.deck.document if self.deck else {})}
        return [key for key in dotted(self.variant_patch(variant)) if key in own]

    def changed(self, variants: Iterable[str] = (), settings: Mapping[str, Any] | None = None) -> "Game":
        game = replace(
            self, variants=tuple(dict.fromkeys([*self.variants, *(visible(str(name)) for name in variants)]))
        )
        game._check_variants()
        added = dotted(settings or {})
        for key in added:
            game.check_key(key)
        game = replace(game, settings={**self.settings, **added})
        for count in (None, *map(int, game._by_count)):
            game.file_for(count)
        return game

    def toggled(self, variant: str) -> "Game":
        if variant in self.variants:
            return replace(self, variants=tuple(name for name in self.variants if name != variant))
        return self.changed([variant])

    def as_filed(self, files: int | None = None) -> "Game":
        """With no variant, deck or setting; or as only the first few files of its chain have it."""
        return Game(self.name, self.argument, self.files[:files], schema=self.schema)

    def with_pace_of(self, other: "Game", players: int) -> "Game":
        pace = other.file_for(players).pace.model_dump(exclude_unset=True)
        return replace(self.changed(settings={"pace": pace}) if pace else self, borrowed=other.playtest(players))

    def written_in(self, path: KeyPath) -> tuple[int, int] | None:
        """How many files and variants were in force when a key was last written; None if a setting wrote it."""
        if any(tuple(key.split("."))[: len(path)] == path for key in self.settings):
            return None
        variants = [n for n, name in enumerate(self.variants, 1) if value_at(self.variant_patch(name), path)]
        files = [n for n, layer in enumerate(self.files, 1) if value_at(layer.document, path)]
        return (len(self.files), variants[-1]) if variants else (max(files, default=len(self.files)), 0)

    def file_named(self, key: KeyPath, players: int | None = None) -> Path | None:
        written = value_at(self.document(players), key)
        return self.leads_to(key, str(written)) if written else None

    def leads_to(self, key: KeyPath, written: str) -> Path:
        """A path is from the folder of the game file that wrote it. One in a setting is from here."""
        folders = [
            layer.path.parent
            for layer in self.files
            if layer.path and any(path[-2:] == key[-2:] and own == written for path, own in flatten(layer.document))
        ]
        is_set = any(split_count(name)[1][-2:] == key[-2:] and own == written for name, own in self.settings.items())
        return (folders[-1] if folders and not is_set else Path()) / os.path.expanduser(written)  # noqa: PTH111

    def moved(self, document: Document, folder: Path, key: KeyPath = ()) -> Document:
        """Some of its keys, with their paths as a file in `folder` must write them."""

        def one(path: KeyPath, value: Any) -> Any:
            if isinstance(value, dict):
                return self.moved(value, folder, path)
            is_path = holds_path(path) and value and isinstance(value, str)
            return sources.way_to(self.leads_to(path, value), folder) if is_path else value

        return {name: one((*key, name), value) for name, value in document.items()}

    def playtest(self, players: int) -> Playtest | None:
        """The rules as they stood where the playtest or the log was written down, if the pace rests on them."""
        pace = self.file_for(players).pace
        if not pace.playtests and (not pace.playtest_minutes or pace.playtest_turns):
            return None
        if self.borrowed:
            return self.borrowed
        key, log = (LOG, self.leads_to(LOG, pace.playtests)) if pace.playtests else (_PLAYTEST, None)
        for_count, written = ("with_players", str(players), *key), self.written_in(key)
        own_count = value_at(self._base, for_count) is not None and written is not None and not written[1]
        files, variants = (self.written_in(for_count) if own_count else written) or (len(self.files), 0)
        count = pace.playtest_players or (players if own_count else None)
        for files_in_force in range(files, len(self.files) + 1):  # a base file need not be a whole game
            try:
                timed = self.as_filed(files_in_force).changed(self.variants[:variants][-1:])
                name = " + ".join([Path(timed.files[-1].source).name, *timed.variants])
                return Playtest(name, timed.rules(count, playable=not log), log, timed)
            except InputError as error:
                reason = error.message
        raise InputError(at(".".join(key), sentences(Message("game-timed-unplayable"), reason)))

    def with_deck(self, path: Path) -> "Game":
        try:
            faces = list_faces(self.file)
        except KeyFault as fault:
            raise self._blame(fault, None) from None
        return replace(self, deck=read_card_list(path, self.file, faces, self.columns))

    def player_count(self, players: int | str | None) -> int:
        allowed = self.file.players
        if players is None:
            return allowed.usual
        with suppress(InputError):
            return whole(players, allowed.min, allowed.max)
        given = str(players)[:40]
        if not given.removeprefix("-").isdecimal():
            raise InputError(Message("game-players-not-number", example=allowed.usual, given=given))
        if allowed.min == allowed.max:
            raise InputError(Message("game-players-exactly", game=self.names, count=allowed.min, given=given))
        nearest = allowed.max if given.isdecimal() and int(given) > allowed.max else allowed.min
        raise InputError(
            Message(
                "game-players-outside", game=self.names, min=allowed.min, max=allowed.max, given=given, nearest=nearest
            )
        )

    def rules(self, players: int | str | None = None, *, playable: bool = True) -> Rules:
        players = self.player_count(players)
        try:
            rules = self._rules[players] = self._rules.get(players) or Rules(self.file_for(players), players)
            if playable:
                check_deal(rules)
        except KeyFault as fault:
            raise self._blame(fault, players) from None
        return rules

    def document(self, players: int | None = None) -> Document:
        document = self._base
        for layer in self._patches(players):
            document = merge(document, layer.document)
        filed = document["with_players"]
        sections = {count: nest(dict(flatten(filed.get(count, {}))) | own) for count, own in self._by_count.items()}
        return document | {"with_players": filed | sections}

    def layers_for_every_count(self) -> list[Layer]:
        sections = {"with_players": {count: nest(own) for count, own in self._by_count.items()}}
        return [Layer("", self._base), *self._patches(None), Layer("", sections), Layer("", self.pinned)]

    @cached_property
    def _by_count(self) -> dict[str, dict[KeyPath, Any]]:
        """The settings that hold at one player count."""
        found: dict[str, dict[KeyPath, Any]] = {}
        for key, value in self.settings.items():
            count, path = split_count(key)
            if count:
                found.setdefault(count, {})[path] = value
        return found

    @cached_property
    def _rules(self) -> dict[int, Rules]:
        """By player count, once they have been asked for."""
        return {}

    @cached_property
    def _base(self) -> Document:
        return sources.combine(list(self.files))

    def _patches(self, players: int | None) -> list[Layer]:
        source = self.files[-1].source
        layers = [
            Layer(f"{source}, with_players.{count}", patch)
            for count, patch in self._base["with_players"].items()
            if count == str(players)
        ]
        layers += (Layer(f"{source}, variants.{name}", self.variant_patch(name)) for name in self.variants)
        layers += [self.deck] if self.deck else []
        for key in sorted(self.settings, key=_in_order):
            (count, path), value = split_count(key), self.settings[key]
            if count in ("", str(players)):
                layers.append(Layer(f"{source}, {key}={format_value(value)[:80]}", nest({path: value})))
        return layers

    def variant_patch(self, name: str) -> Document:
        return sources.variant_patch(self._base["variants"][name])

    def _checked(self, players: int | None) -> GameFile:
        try:
            document = self.document(players)
            sources.check_placement(document, self.schema)
            file = validated(self.schema, document)
            sources.check_assumptions(file)
            for count in file.with_players:
                if count not in map(str, range(1, 11)):
                    raise KeyFault(f"with_players.{count}", Message("game-section-by-count"))
        except KeyFault as fault:
            raise self._blame(fault, players) from None
        return file

    def _blame(self, fault: KeyFault, players: int | None) -> InputError:
        return blame(fault, [*self.files, *self._patches(players)], self.files[-1].source)

    def _check_variants(self) -> None:
        known = self._base.get("variants", {})
        for name in self.variants:
            if name not in known:
                raise InputError(at(self.files[-1].source, unknown("variant", str(name), known)))
        for first, second in itertools.combinations(self.variants, 2):
            for path, value in flatten(self.variant_patch(first)):
                if value_at(self.variant_patch(second), path) not in (None, value):
                    raise InputError(
                        Message("game-variants-contradict", first=first, second=second, key=".".join(path))
                    )

    def check_key(self, key: str) -> None:
        """Refuse a key that cannot be set, whatever its value."""
        count, path = split_count(key)
        if count and (count != str(self.player_count(count)) or path[0] not in RULE_KEYS):
            raise InputError(at(key, Message("game-not-for-one-count", keys=", ".join(RULE_KEYS))))
        if key == "players":
            raise InputError(Message("game-players-not-setting"))
        document = self.document()
        stray = path[0] in ("deck", "rules") and (len(path) != 2 or value_at(document, path) is None)
        if stray or path[0] not in GameFile.model_fields or path[0] in sources.FILE_ONLY_KEYS:
            keys = ["hand_size", "max_turns", *dotted({name: document.get(name) or {} for name in ("deck", "rules")})]
            near = [known for known in keys if known.endswith(f".{key}")]
            labels = {f"deck.{name}": card.label for name, card in self.file.cards.items()}
            hint = suggest(near[0], keys) if near else suggest(key, keys, labels)
            no_key = Message("common-unknown", kind="key", name=key[:100])
            raise InputError(at(self.files[-1].source, sentences(no_key, hint)))
        if path[0] == "cards" and len(path) > 1 and value_at(document, path[:2]) is None:
            problem = unknown("card", path[1], self.file.cards, labels_in(self.file))
            raise InputError(at(f"{self.files[-1].source}: {key}", problem))
        sources.check_spelling(self.files[-1].source, nest({path: 0}), self.schema)


def read_game(game: str | Path, schema: type[GameFile]) -> Game:
    """A shipped game or a game file, as it stands and not yet checked."""
    path = sources.locate(game)
    argument = path.stem if path in sources.shipped().values() else str(game)
    return Game(path.stem, argument, tuple(sources.read_chain(path, schema)), schema=schema)
