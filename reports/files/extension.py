"""The few keys that a file needs, to extend a game's own files and play an edition of it."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from fnmatch import fnmatchcase
from typing import Any

from fairdeck.sim.errors import InputError, KeyFault
from fairdeck.sim.loaded.assumptions import restated, spent_variants
from fairdeck.sim.loaded.game import Game
from fairdeck.sim.rules.faces import count_copies, list_faces
from fairdeck.sim.rules.layers import Document, KeyPath, Layer, flatten, merge, nest, value_at
from fairdeck.sim.rules.sources import FILE_ONLY_KEYS
from fairdeck.sim.rules.values import as_list

Keys = dict[KeyPath, Any]


def extended(base: Game, document: Document) -> Game:
    return replace(base, files=(*base.files, Layer("", document)))


def _pace(game: Game, players: int | None) -> Document:
    """With what its playtests gave, where that has been worked out. A log that a file names is simply inherited."""
    pace: Document = game.document(players).get("pace", {})
    pinned = value_at(game.pinned, ("with_players", str(players), "pace")) or game.pinned.get("pace")
    is_inherited = pace.get("playtests") and pace == game.as_filed().document(players).get("pace")
    return merge(pace, pinned, ("pace",)) if pinned and game.playtest(players or 0) and not is_inherited else pace


def _removed(before: Mapping[str, Any], after: Mapping[str, Any], path: KeyPath = ()) -> Iterator[KeyPath]:
    for key, value in before.items():
        if key not in after:
            yield (*path, key)
        elif isinstance(value, Mapping) and isinstance(after[key], Mapping) and key not in ("deck", "faces"):
            yield from _removed(value, after[key], (*path, key))


def _is_same_deck(edition: Game, players: int | None, card: str, written: Any) -> bool:
    """A card list spells out what a file says in short."""
    file, entry = edition.file_for(players), written if isinstance(written, dict) else {"each": written}
    with suppress(KeyFault):
        faces, other = list_faces(file), file.model_copy(update={"deck": file.deck | {card: entry}})
        return written is not None and count_copies(other, faces) == count_copies(file, faces)
    return False


def _differences(filed: Game, edition: Game, players: int | None) -> Keys:
    apart = (*FILE_ONLY_KEYS, "assumptions", "pace")
    before, after = (
        {key: value for key, value in game.document(players).items() if key not in apart} for game in (filed, edition)
    )
    keys: Keys = dict.fromkeys(_removed(before, after), False)
    for path, value in flatten(after):
        old = value_at(before, path)
        if old != value and not (path[0] == "deck" and _is_same_deck(edition, players, path[1], old)):
            keys[path] = value
    pace = _pace(edition, players)
    if pace != filed.document(players).get("pace", {}):  # whole, since a later pace replaces an earlier one
        keys |= flatten(pace, ("pace",))
    return keys


def _locks_only_other_variants(lock: str, names: list[str]) -> bool:
    section, _, pattern = lock.strip().casefold().partition(".")
    return section == "variants" and not any(fnmatchcase(name.casefold(), pattern or "*") for name in names)


def extension(edition: Game, meant: Collection[str]) -> Keys:
    """By key. `meant` are the variants that were chosen as changes to the rules, and not as readings of them."""
    base = edition.as_filed()
    keys = _differences(base, edition, None)
    filed = extended(base, nest(keys))  # which overrides what the base has for one player count
    for count in edition.file.with_players:
        own = _differences(filed, edition, int(count))
        keys |= {("with_players", count, *path): value for path, value in own.items()}
    keys |= {("assumptions", name): entry for name, entry in restated(base, edition, meant).items()}
    spent = spent_variants(base, edition)
    locks = list(map(str, as_list(edition.document().get("keep", []))))
    left = [name for name in base.file.variants if name not in spent]
    if idle := [lock for lock in locks if _locks_only_other_variants(lock, left)]:  # an unknown key would be refused
        keys["keep",] = [lock for lock in locks if lock not in idle]
    return keys | {("variants", name): False for name in spent}


def _as_played(game: Game, players: int) -> object:
    try:
        rules = game.rules(players, playable=False)
    except InputError:
        return None
    return rules.fingerprint, rules.file.players, rules.file.thresholds, _pace(game, players)


def plays_alike(first: Game, second: Game) -> bool:
    return all(_as_played(first, count) == _as_played(second, count) for count in second.file.players.counts)
