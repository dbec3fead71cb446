"""A request as record.json holds it."""

from dataclasses import dataclass
from typing import Any

from fairdeck.analysis.metrics.thresholds import JudgedFile
from fairdeck.analysis.playing.request import Request
from fairdeck.sim.bots.roster import LADDER, Bot
from fairdeck.sim.loaded.game import Game
from fairdeck.sim.rules.layers import Layer


@dataclass(frozen=True)
class _File:
    source: str
    document: dict[Any, Any]


@dataclass(frozen=True)
class Asked:
    """A request with its game whole, so that a page can be drawn after the game's files have changed or gone.

    A playtest that the game borrows is left out, since `Making` holds the paces that came of it.
    """

    name: str
    argument: str
    files: list[_File]
    variants: tuple[str, ...]
    deck: _File | None
    settings: dict[str, Any]
    columns: dict[str, str]
    counts: tuple[int, ...]
    games: int | None
    precision: float | None
    seed: int
    bots: tuple[Bot, ...]
    own_bots: tuple[Bot, ...]  # those of the bots file
    bots_file: str | None

    @classmethod
    def of(cls, request: Request) -> "Asked":
        game = request.game
        return cls(
            game.name,
            game.argument,
            [_File(layer.source, layer.document) for layer in game.files],
            game.variants,
            _File(game.deck.source, game.deck.document) if game.deck else None,
            dict(game.settings),
            dict(game.columns),
            request.counts,
            request.games,
            request.precision,
            request.seed,
            request.bots,
            tuple(bot for name, bot in request.roster.items() if name not in LADDER),
            None if request.bots_file is None else str(request.bots_file),
        )

    def request(self) -> Request:
        files = tuple(Layer(file.source, file.document) for file in self.files)
        deck = Layer(self.deck.source, self.deck.document) if self.deck else None
        game = Game(
            self.name, self.argument, files, self.variants, deck, self.settings, self.columns, schema=JudgedFile
        )
        roster = LADDER | {bot.name: bot for bot in self.own_bots}
        return Request(game, self.counts, self.games, self.precision, self.seed, self.bots, roster, self.bots_file)
