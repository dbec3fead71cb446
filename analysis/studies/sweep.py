"""Play every combination of some values.

KEY is any setting, or players, variant or bots.
"""

import itertools
import math
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from fairdeck.analysis.criteria.idle_keys import name_idle_numbers
from fairdeck.analysis.metrics.figures import Figures, Place
from fairdeck.analysis.options import Varying, WithDetail
from fairdeck.analysis.playing.lab import Lab, Plan, first_guess
from fairdeck.analysis.playing.ranges import parse_ranges
from fairdeck.analysis.playing.request import Request
from fairdeck.analysis.playing.result import Result
from fairdeck.analysis.registry import Study
from fairdeck.sim.bots.roster import parse_bots
from fairdeck.sim.errors import InputError
from fairdeck.sim.limits import MAX_SETUPS
from fairdeck.sim.messages import Message, Text
from fairdeck.sim.play.setup import Setup
from fairdeck.sim.rules.layers import format_value
from fairdeck.sim.rules.values import as_list

_DEFAULT_GAMES = 20_000
_NOT_SETTINGS = ("players", "variant", "bots")
_NO_VARIANT = ("none", "")


@dataclass(frozen=True, kw_only=True)
class SweepOptions(Varying, WithDetail):
    pass


@dataclass(frozen=True)
class Row:
    settings: dict[str, Any]
    place: Place | None = None
    games: int = 0
    reason: Text | None = None  # why it could not be played


@dataclass(frozen=True)
class SweepFacts:
    ranges: dict[str, list[Any]]
    rows: list[Row]
    metrics: list[str]  # those of the largest table, which has the most seats


def _variants(value: object) -> list[str]:
    return [name for item in as_list(value) for name in str(item).split("+") if name not in _NO_VARIANT]


def _own(settings: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in settings.items() if key not in _NOT_SETTINGS}


def _change(settings: dict[str, Any]) -> str:
    """The row's name in the frame, which has columns of its own for players and bots."""
    assignments = (f"{key}={format_value(value)}" for key, value in _own(settings).items())
    return ", ".join([*_variants(settings.get("variant", [])), *assignments])


def _setup(request: Request, settings: dict[str, Any]) -> Setup:
    game = request.game.changed(_variants(settings.get("variant", [])), _own(settings))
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


def _playable(request: Request, ranges: dict[str, list[Any]], rows: list[Row], waiting: deque[int]) -> Iterator[Setup]:
    """One at a time, so that they are never in memory together. `waiting` gets the number of each one's row."""
    for values in itertools.product(*ranges.values()):
        settings = dict(zip(ranges, values, strict=True))
        try:
            setup = _setup(request, settings)
        except InputError as error:
            rows.append(Row(settings, reason=error.message))
        else:
            waiting.append(len(rows))
            rows.append(Row(settings))
            yield setup


def _play(lab: Lab, ranges: dict[str, list[Any]], size: int, detail: bool) -> Result[SweepFacts]:
    rows: list[Row] = []
    waiting: deque[int] = deque()
    metrics: list[str] = []
    figures, setups = Figures(), _playable(lab.request, ranges, rows, waiting)
    for sample in lab.measure(setups, size, _DEFAULT_GAMES, Message("sweep-playing"), detailed=detail):
        number = waiting.popleft()
        place = figures.add_sample(sample, _change(rows[number].settings))
        rows[number] = replace(rows[number], place=place, games=sample.games)
        metrics = max(metrics, list(sample.metrics), key=len)
    vary = [f"{key}={format_value(values)}" for key, values in ranges.items()]
    return lab.result("sweep", figures, SweepFacts(ranges, rows, metrics), vary=vary, detail=detail)


def plan(request: Request, options: SweepOptions) -> Plan[SweepFacts]:
    ranges = parse_ranges(options.vary)
    size = math.prod(map(len, ranges.values()))
    if size > MAX_SETUPS:
        raise InputError(Message("sweep-too-many", count=size, limit=MAX_SETUPS))
    _check_names(request, ranges)
    name_idle_numbers(request.game, ranges, request.progress)
    for key, given in (("players", request.counts), ("bots", request.bots)):
        if given and key in ranges:
            request.progress.notice(Message("sweep-option-unused", key=key))
    tried: list[Row] = []
    example = next(_playable(request, ranges, tried, deque()), None)
    if example is None:
        raise InputError(Message("sweep-none-playable", reason=tried[0].reason or ""))
    games = size * first_guess(request, example.rules.players, _DEFAULT_GAMES)
    return Plan(request, example, size, games, lambda lab: _play(lab, ranges, size, options.detail))


STUDY = Study(SweepOptions, plan, SweepFacts)
