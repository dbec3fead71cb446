"""From a game as it should be to the text that says so, with as little changed as can be."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from fairdeck.analysis.playing.pace import Clock
from fairdeck.reports.files.toml_text import rewritten, same
from fairdeck.sim.errors import InputError
from fairdeck.sim.loaded.assumptions import standalone
from fairdeck.sim.loaded.game import Game
from fairdeck.sim.messages import Message
from fairdeck.sim.play.runner import Runner
from fairdeck.sim.rules.layers import (
    Document,
    KeyPath,
    as_table,
    flatten,
    merge,
    nest,
    overlap,
    put,
    split_count,
    value_at,
)
from fairdeck.sim.rules.schema import Variant
from fairdeck.sim.rules.sources import FILE_ONLY_KEYS, variant_patch
from fairdeck.studio.editing import reading
from fairdeck.studio.editing.patches import combined, extending, patch_for, without
from fairdeck.studio.editing.upkeep import kept_true


def _same_rules(first: Game, second: Game) -> bool:
    counts = second.file.players.counts
    return all(first.rules(count, playable=False) == second.rules(count, playable=False) for count in counts)


def whole_text(path: Path, text: str) -> str:
    """The same game in a file that extends no other."""
    with Runner() as runner:
        return rewritten(text, standalone(Clock(runner).fixed(reading.checked(path, text))))


class Editor:
    """A scope is the path of a variant or of a player count's section, or else empty for the game itself."""

    def __init__(self, path: Path, text: str, saved: str, last_good: str) -> None:
        """`last_good` is the newest text that was a playable game, which may be this one."""
        self._path, self._text, self._saved, self._last_good = path, text, saved, last_good
        *self._bases, own = reading.filed(path, text).files
        self._own = own.document
        self.document = combined([*self._bases, own])

    def _patch(self, scope: KeyPath) -> Document:
        return variant_patch(as_table(value_at(self.document, scope))) if scope else {}

    def seen(self, *scopes: KeyPath) -> Document:
        document = self.document
        for scope in scopes:
            document = merge(document, self._patch(scope))
        return document

    def text_in(self, scope: KeyPath, wanted: Document) -> str:
        if not scope:
            return self.text_for(wanted)
        patch = patch_for(without(self.document, *FILE_ONLY_KEYS), without(wanted, *FILE_ONLY_KEYS), self._patch(scope))
        if patch is None:
            raise InputError(Message("edit-cannot-remove-here"))
        about = {
            key: value for key, value in as_table(value_at(self.document, scope)).items() if key in Variant.model_fields
        }
        if about | patch:
            return self.text_for(put(self.document, scope, about | patch))
        return self.text_for(self.document | {scope[0]: without(as_table(self.document.get(scope[0])), scope[1])})

    def text_as_played(self, variants: tuple[str, ...], wanted: Document) -> str:
        """With these variants on. A key that one of them sets is changed in that variant."""
        seen, document = self.seen(*(("variants", name) for name in variants)), self.document
        for path, value in flatten(wanted):
            if not same(value_at(seen, path), value):
                document = put(document, (*self.setter(variants, path), *path), value)
        return self.text_for(document)

    def setter(self, variants: tuple[str, ...], path: KeyPath) -> KeyPath:
        ties = [path, ("cards", path[1], "faces")] if path[0] == "deck" and path[1:] else [path]
        scopes = (("variants", name) for name in reversed(variants))
        return next((one for one in scopes if any(value_at(self._patch(one), tie) is not None for tie in ties)), ())

    def text_with(self, game: Game, settings: Mapping[str, Any]) -> tuple[str, tuple[str, ...]]:
        """The text and the variants that play as `game` does with these settings, which hold at every player count."""
        edition, document = game.changed(settings=settings), self.document
        for key in sorted(settings, key=lambda key: split_count(key)[0]):
            count, path = split_count(key)
            for other, section in {} if count else as_table(document.get("with_players")).items():
                left = {own: value for own, value in flatten(section) if not overlap(own, path)}
                document = put(document, ("with_players", other), nest(left))
            scope = ("with_players", count) if count else self.setter(game.variants, path)
            document = put(document, (*scope, *path), settings[key])
        text = self.text_for(document)
        with suppress(InputError):
            if _same_rules(reading.checked(self._path, text, game.variants), edition):
                return text, game.variants
        return self.text_of(edition), ()

    def text_of(self, game: Game) -> str:
        """With the game's variants and settings made its rules. The file's own assumptions stay, if only in doubt."""
        wanted, own = standalone(game), as_table(self._own.get("assumptions"))
        notes = {name: note for name, note in as_table(self.document.get("assumptions")).items() if name in own}
        return self.text_for(wanted | {"assumptions": as_table(wanted.get("assumptions")) | notes})

    def text_for(self, wanted: Document) -> str:
        wanted = {key: value for key, value in wanted.items() if value != {} or self._own.get(key) == {}}
        own = extending(self._bases, wanted, self._own) if self._bases else wanted
        return self._text_saying(self._whole(wanted) if own is None else own)

    def _text_saying(self, own: Document) -> str:
        text = rewritten(self._text, own)
        reading.check_size(text, self._path)
        with suppress(InputError):  # a slip is shown at its field, and the notes wait until it is mended
            before, after = (reading.checked(self._path, one) for one in (self._last_good, text))
            text = rewritten(text, kept_true(after.files[-1].document, before, after, self._as_saved(before)))
        return text

    def _as_saved(self, otherwise: Game) -> Game:
        with suppress(InputError):
            return reading.checked(self._path, self._saved)
        return otherwise

    def _whole(self, wanted: Document) -> Document:
        """A file that extends no other, without the notes that earlier changes had made false."""
        with suppress(InputError):
            told = standalone(reading.checked(self._path, self._last_good))
            for section in ("assumptions", "variants"):
                now, was = as_table(told.get(section)), as_table(self.document.get(section))
                notes = {
                    name: now.get(name) if same(one, was.get(name)) else one
                    for name, one in as_table(wanted.get(section)).items()
                }
                wanted = wanted | {section: {name: one for name, one in notes.items() if one is not None}}
            wanted |= {key: told[key] for key in ("changed_since_about",) if key in told}
        return {key: value for key, value in wanted.items() if value != {}}
