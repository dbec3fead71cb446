"""The name that tells one edition's cards from another's."""

import hashlib
import json

from fairdeck.reports import bidi
from fairdeck.reports.language import say, words
from fairdeck.sim.loaded.game import Game
from fairdeck.sim.messages import Listed, player_counts
from fairdeck.sim.rules.layers import Document, format_value
from fairdeck.sim.rules.sources import shipped

BETWEEN_PARTS = " · "
_LONGEST_CHANGES = 50  # characters


def on_paper(game: Game) -> Document:
    """Without what only studies read, so that logging a game does not make another edition."""
    return {key: value for key, value in game.document().items() if key not in ("pace", "thresholds")}


def _code(game: Game) -> str:
    """Short enough to say aloud, and seldom the same for two editions."""
    return hashlib.sha256(json.dumps(on_paper(game), sort_keys=True, default=str).encode()).hexdigest()[:4].upper()


def _changes(game: Game) -> str:
    """Too many to list get a code."""
    deck = [game.deck.path.name] if game.deck and game.deck.path else []
    settings = (f"{key}={format_value(value)}" for key, value in game.settings.items())
    changes = [*game.variants, *deck, *settings]
    told = words(Listed(changes, "comma"))
    if len(bidi.plain(told)) <= _LONGEST_CHANGES:
        return told
    return say("print-many-changes", count=len(changes), code=_code(game))


def edition_name(game: Game, players: int | None, *, is_draft: bool = False) -> str:
    """A file that takes its label or its edition's name from another adds its own name."""
    own = game.files[-1].document
    is_named = "name" in own.get("edition", {}) or "label" in own or game.argument in shipped()
    parts = [
        words(game.names),
        words(game.file.edition.name),
        "" if is_named else words(game.name),
        say("print-draft", code=_code(game)) if is_draft else _changes(game),
        words(player_counts([players])) if players else "",
    ]
    return BETWEEN_PARTS.join(filter(None, dict.fromkeys(parts)))
