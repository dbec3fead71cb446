"""A proposal as files: a short game file that extends the designer's own, and a card list."""

import textwrap
import tomllib
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from fairdeck.analysis.tuning.changes import Change
from fairdeck.analysis.tuning.moves import Move, path_of
from fairdeck.reports import bidi
from fairdeck.reports.files import exports, game_files
from fairdeck.reports.files.extension import Keys, extended, extension, plays_alike
from fairdeck.reports.files.toml_text import WIDTH, on_lines
from fairdeck.reports.language import say
from fairdeck.reports.rules.contents import box_for
from fairdeck.reports.views.moves import move_words
from fairdeck.sim.errors import InputError
from fairdeck.sim.loaded.game import Game
from fairdeck.sim.reading import visible
from fairdeck.sim.rules.checked import Rules
from fairdeck.sim.rules.layers import KeyPath, flatten, format_key, nest, overlap, spaced_value
from fairdeck.sim.rules.sources import LONGEST_CHAIN, way_to
from fairdeck.sim.rules.values import FORMAT
from fairdeck.sim.text import printable


def _decks(edition: Game) -> list[Rules]:
    """At each player count that can be played, those with no section of their own first."""
    found = []
    for count in sorted(edition.file.players.counts, key=lambda count: str(count) in edition.file.with_players):
        with suppress(InputError):
            found.append(edition.rules(count, playable=False))
    return found


def card_list(game: Game, change: Change) -> bytes:
    """What to print: of each face, the most copies that any player count uses."""
    decks = _decks(game.changed(change.variants, change.settings))
    box = box_for(decks)
    return exports.card_list(decks[0], ".csv", [box[face.key] for face in decks[0].faces])


def game_file(game: Game, change: Change, number: int, folder: Path) -> bytes:
    """For `folder`. `game` is as it was before the change. Where a short file would play otherwise, it is whole."""
    edition = game.changed(change.variants, change.settings)
    head = _comment(*_warnings(edition, change, number))
    if way := _way_to_extend(game, folder):
        with suppress(InputError):  # the designer's file may be a game only with their settings
            keys = flatten(edition.moved(nest(extension(edition, change.variants)), folder))
            short = "\n".join([head, *_paragraphs(game, change, way, dict(keys))])
            if plays_alike(extended(game.as_filed(), tomllib.loads(visible(short))), edition):
                return short.encode()
    told = _comment(say("proposal-whole"), *(move_words(game, move) for move in change.moves))
    return f"{head}\n{told}\n".encode() + game_files.game_file(edition, folder)


def _way_to_extend(game: Game, folder: Path) -> str:
    path = game.files[-1].path
    if not (path and path.is_file()) or len(game.files) >= LONGEST_CHAIN:
        return ""
    way = way_to(path, folder)
    return way if way == printable(way) and not way.startswith("~") else ""  # which would be read as a home folder


def _warnings(edition: Game, change: Change, number: int) -> Iterator[str]:
    yield say("proposal-head", number=number, game=edition.names)
    if not change.confirmed:
        yield say("proposal-unconfirmed")
    if change.remaining:
        yield say("proposal-not-clearing")
    if any(one.fate == "may bring" for one in change.side_effects):
        yield say("proposal-may-bring")
    if len({one.copies for one in _decks(edition)}) > 1:
        yield say("proposal-decks-differ")


def _touched(game: Game, move: Move) -> list[KeyPath]:
    section, _, name = move.key.partition(".")
    patch = game.variant_patch(name) if section == "variants" else None
    paths = [path_of(move.key)] if patch is None else [path for path, _ in flatten(patch)]
    return [("with_players", str(move.players), *path) if move.players else path for path in paths]


def _take(keys: Keys, *paths: KeyPath) -> Keys:
    """Takes out those at or under these paths."""
    return {key: keys.pop(key) for key in list(keys) if any(overlap(key, path) for path in paths)}


def _paragraphs(game: Game, change: Change, way: str, keys: Keys) -> Iterator[str]:
    """Every key is written in full, so that each can stand under the comment that explains it."""
    label = {} if game.file.label else {("label",): game.label}
    yield _lines({("format",): FORMAT, ("extends",): way} | label | _take(keys, ("label",)))
    pace = _take(keys, ("pace",), ("with_players", "*", "pace"))
    notes, variants = _take(keys, ("assumptions",)), _take(keys, ("variants",), ("keep",))
    gone = _take(notes, *(key for key, entry in notes.items() if entry is False))
    # A setting wins over a variant, so a key that both have is the setting's.
    claims = sorted(enumerate(change.moves), key=lambda pair: pair[1].key.startswith("variants."))
    moved = {place: _take(keys, *_touched(game, move)) for place, move in claims}
    spared = _take(keys, *(("with_players", "*", *path) for move in change.moves for path in _touched(game, move)))
    if keys:
        yield _comment(say("proposal-own")) + _lines(keys)
    for place, move in enumerate(change.moves):
        yield _comment(move_words(game, move)) + (_lines(moved[place]) or _comment(say("proposal-no-line")))
    for told, own in (
        (say("proposal-spared"), spared),
        (say("proposal-pace"), pace),
        (say("proposal-assumed"), notes),
        (say("proposal-no-longer-true"), gone),
        (say("proposal-variants"), variants),
    ):
        if own:
            yield _comment(told) + _lines(own)


def _comment(*sentences: str) -> str:
    """A name in it cannot end the comment, whatever it holds."""
    texts = (printable(" ".join(bidi.plain(sentence).split())) for sentence in sentences)
    return "".join(f"# {line}\n" for text in texts for line in textwrap.wrap(text, WIDTH, break_on_hyphens=False))


def _lines(keys: Keys) -> str:
    return "".join(_assignment(path, value) for path, value in keys.items())


def _assignment(path: KeyPath, value: Any) -> str:
    key, text = ".".join(map(format_key, path)), spaced_value(value)
    if len(key + text) > WIDTH and isinstance(value, Mapping):
        return _lines({(*path, name): item for name, item in value.items()})
    if len(key + text) > WIDTH and isinstance(value, list):
        text = on_lines(value)
    return f"{key} = {text}\n"
