"""A result as files, and back: estimates.parquet holds its figures, and record.json all the rest."""

import io
import json
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pydantic import TypeAdapter

from fairdeck.analysis import registry
from fairdeck.analysis.metrics.figures import Figures
from fairdeck.analysis.metrics.thresholds import JudgedFile
from fairdeck.analysis.playing.request import Request
from fairdeck.analysis.playing.result import Making, Result
from fairdeck.reports.files import exports
from fairdeck.sim.bots.roster import LADDER, Bot
from fairdeck.sim.rules.game import Game
from fairdeck.sim.rules.layers import Layer

if TYPE_CHECKING:
    import pandas as pd

RECORD, ESTIMATES, ESTIMATES_CSV = "record.json", "estimates.parquet", "estimates.csv"
FORMAT = 1


@dataclass(frozen=True)
class _Asked:
    """A request with its game whole, so that a page can be drawn after the game's files have changed or gone."""

    name: str
    argument: str
    files: list[tuple[str, dict[str, Any]]]
    variants: tuple[str, ...]
    deck: tuple[str, dict[str, Any]] | None
    settings: dict[str, Any]
    columns: dict[str, str]
    counts: tuple[int, ...]
    games: int | None
    precision: float | None
    seed: int
    bots: tuple[Bot, ...]
    bots_file: str | None

    @classmethod
    def of(cls, request: Request) -> "_Asked":
        game = request.game
        return cls(
            game.name,
            game.argument,
            [(layer.source, layer.document) for layer in game.files],
            game.variants,
            (game.deck.source, game.deck.document) if game.deck else None,
            dict(game.settings),
            dict(game.columns),
            request.counts,
            request.games,
            request.precision,
            request.seed,
            request.bots,
            None if request.bots_file is None else str(request.bots_file),
        )

    def request(self) -> Request:
        files, deck = tuple(Layer(*file) for file in self.files), Layer(*self.deck) if self.deck else None
        game = Game(self.name, self.argument, files, self.variants, deck, self.settings, self.columns)
        asked = (self.counts, self.games, self.precision, self.seed, self.bots, LADDER, self.bots_file)
        return Request(replace(game, schema=JudgedFile), *asked)


def _dumped(kind: Any, value: Any) -> Any:
    return TypeAdapter(kind).dump_python(value, mode="json", fallback=str, warnings="error")


def estimate_files(estimates: "pd.DataFrame") -> dict[str, bytes]:
    file = io.BytesIO()
    estimates.to_parquet(file, index=False, compression="zstd")
    return {ESTIMATES: file.getvalue(), ESTIMATES_CSV: exports.csv_bytes(estimates)}


def record_bytes(result: Result[Any]) -> bytes:
    record = {
        "format": FORMAT,
        "study": result.study,
        "making": _dumped(Making, result.making),
        "asked": _dumped(_Asked, _Asked.of(result.request)),
        "facts": _dumped(registry.study(result.study).facts, result.facts),
        "open_ends": result.figures.open_ends(),
    }
    return json.dumps(record, separators=(",", ":")).encode()


def read_result(folder: Path) -> Result[Any]:
    from pyarrow import parquet

    record = json.loads((folder / RECORD).read_bytes())
    rows = parquet.ParquetFile(folder / ESTIMATES).read().to_pylist()
    facts = registry.study(record["study"]).facts
    return Result(
        record["study"],
        TypeAdapter(_Asked).validate_python(record["asked"]).request(),
        TypeAdapter(Making).validate_python(record["making"]),
        Figures.from_rows(rows, {int(row): end for row, end in record["open_ends"].items()}),
        TypeAdapter(facts).validate_python(record["facts"]),
    )
