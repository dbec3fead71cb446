"""A game as the user asked for it, with whatever should be said about how it was read."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from fairdeck.analysis.metrics.thresholds import JudgedFile
from fairdeck.sim.loaded.game import Game, read_game
from fairdeck.sim.progress import Progress
from fairdeck.sim.rules.layers import dotted
from fairdeck.sim.rules.values import as_list


def load(
    game: str | Path | Game,
    variants: Iterable[str] = (),
    settings: Mapping[str, Any] | None = None,
    deck: str | Path | None = None,
    columns: Mapping[str, str] | None = None,
    *,
    progress: Progress | None = None,
) -> Game:
    """Read a shipped game or a game file; then apply variants, a card list and settings, in that order."""
    game = game if isinstance(game, Game) else read_game(game, JudgedFile)
    game = game.changed(as_list(variants) if isinstance(variants, str) else variants, settings)
    if columns:
        game = replace(game, columns={role: str(heading) for role, heading in dotted(columns).items()})
    game = game if deck is None else with_deck(game, Path(deck), progress or Progress())
    game.rules(playable=False)
    return game


def with_deck(game: Game, path: Path, progress: Progress) -> Game:
    listed = game.with_deck(path)
    for notice in listed.deck.notices if listed.deck else ():
        progress.notice(notice)
    return listed
