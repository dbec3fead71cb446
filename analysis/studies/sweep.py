"""Play every combination of some values.

KEY is any setting, or players, variant or bots.
"""

import itertools
import math
from collections import deque
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from fairdeck.analysis.criteria.idle_keys import name_idle_numbers
from fairdeck.analysis.legacy import frame, legacy_study
from fairdeck.analysis.metrics.estimates import Estimate, as_columns, as_json
from fairdeck.analysis.options import Varying, WithDetail
from fairdeck.analysis.playing.lab import Lab, Plan, first_guess
from fairdeck.analysis.playing.ranges import parse_ranges
from fairdeck.analysis.playing.request import Request
from fairdeck.sim.bots.roster import parse_bots
from fairdeck.sim.errors import InputError
from fairdeck.sim.limits import MAX_SETUPS
from fairdeck.sim.play.setup import Setup
from fairdeck.sim.rules.layers import format_value
from fairdeck.sim.rules.values import as_list

if TYPE_CHECKING:
    import pandas as pd

_DEFAULT_GAMES = 20_000
_NOT_SETTINGS = ("players", "variant", "bots")
_NO_VARIANT = ("none", "")


@dataclass
class Row:
    settings: dict[str, Any]
    reason: str | None = None  # why it could not be played
    games: int = 0
    estimates: dict[str, Estimate | None] = field(default_factory=dict)


@dataclass(frozen=True)
class Sweep:
    lab: Lab
    ranges: dict[str, list[Any]]
    rows: list[Row]

    @property
    def metrics(self) -> list[str]:
        """Those of the largest table, which has the most seats."""
        return max((list(row.estimates) for row in self.rows), key=len)

    def summary(self) -> dict[str, Any]:
        metrics = self.metrics
        rows = [
            {"settings": row.settings, "games": row.games, "reason": row.reason}
            | {metric: as_json(row.estimates.get(metric)) for metric in metrics}
            for row in self.rows
        ]
        return {"rows": rows}

    def tables(self) -> dict[str, "pd.DataFrame"]:
        metrics = [metric for metric in self.metrics if any(row.estimates.get(metric) for row in self.rows)]
        rows = (
            {
                key: format_value(value) if isinstance(value, list | dict) else value
                for key, value in row.settings.items()
            }
            | {"games": row.games}
            | {
                name: number
                for metric in metrics
                for name, number in as_columns(row.estimates.get(metric), metric).items()
            }
            | {"reason": row.reason}
            for row in self.rows
        )
        return {"results": frame(rows)}


def _variants(value: object) -> list[str]:
    return [name for item in as_list(value) for name in str(item).split("+") if name not in _NO_VARIANT]


def _setup(request: Request, settings: dict[str, Any]) -> Setup:
    own = {key: value for key, value in settings.items() if key not in _NOT_SETTINGS}
    game = request.game.changed(_variants(settings.get("variant", [])), own)
    bots = parse_bots(settings["bots"], request.roster) if "bots" in settings else ()
    return request.setup(settings.get("players"), game, bots)


def _check_names(request: Request, ranges: dict[str, list[Any]]) -> None:
    """A misspelt name is a mistake in the request, not an impossible combination."""
    for key in ranges.keys() - set(_NOT_SETTINGS):
        request.game.check_key(key)
    for name in _variants([name for value in ranges.get("variant", []) for name in as_list(value)]):
        request.game.as_filed().changed([name])
    for bots in ranges.get("bots", []):
        parse_bots(list(map(str, bots)) if isinstance(bots, list) else str(bots), request.roster)


def plan_sweep(request: Request, *, vary: Mapping[str, Any] | None = None, detail: bool = False) -> Plan[Sweep]:
    ranges = parse_ranges(vary)
    size = math.prod(map(len, ranges.values()))
    if size > MAX_SETUPS:
        raise InputError(f"That is {size:,} combinations, and the limit is {MAX_SETUPS:,}. Vary fewer, or use tune.")
    _check_names(request, ranges)
    name_idle_numbers(request.game, ranges, request.progress)
    for key, given in (("players", request.counts), ("bots", request.bots)):
        if given and key in ranges:
            request.progress.notice(f"The sweep varies {key}, so its rows do not use the {key} option.")

    def playable(rows: list[Row], waiting: deque[Row]) -> Iterator[Setup]:
        for values in itertools.product(*ranges.values()):
            rows.append(Row(dict(zip(ranges, values, strict=True))))
            try:
                setup = _setup(request, rows[-1].settings)
            except InputError as error:
                rows[-1].reason = str(error)
            else:
                waiting.append(rows[-1])
                yield setup

    tried: list[Row] = []
    example = next(playable(tried, deque()), None)
    if example is None:
        raise InputError(f"No combination can be played. The first one: {tried[0].reason}")

    def play(lab: Lab) -> Sweep:
        rows: list[Row] = []
        waiting: deque[Row] = deque()
        for sample in lab.measure(playable(rows, waiting), size, _DEFAULT_GAMES, "Sweeping", detailed=detail):
            row = waiting.popleft()
            row.games, row.estimates = sample.games, sample.estimates()
        return Sweep(lab, ranges, rows)

    return Plan(request, example, size, size * first_guess(request, example.rules.players, _DEFAULT_GAMES), play)


@dataclass(frozen=True, kw_only=True)
class SweepOptions(Varying, WithDetail):
    pass


STUDY = legacy_study("sweep", SweepOptions, plan_sweep)
