"""The page of a sweep: lines for one key, heat maps for two, and a heat map for each value of any more."""

import itertools
import math
from collections.abc import Iterator
from typing import Any

from fairdeck.analysis.figures import counted, figure, scale, with_interval
from fairdeck.analysis.metrics.definitions import HEADLINES, metrics
from fairdeck.analysis.metrics.estimates import Estimate
from fairdeck.analysis.studies.sweep import Row, Sweep
from fairdeck.reports.render.page import Block, Bullets, Cell, Chart, Charts, Heading, Page, Table, Text
from fairdeck.reports.views import View
from fairdeck.reports.views import old_parts as parts
from fairdeck.sim.limits import MAX_PLAYERS
from fairdeck.sim.rules.layers import format_value

_METRICS = metrics(MAX_PLAYERS)
_SHOWN = ("mean_turns", *HEADLINES, "no_choice_rate", "p95_largest_hand")
_MOST_ROWS = 200
_MOST_PANELS = 12


def _shown(value: Any) -> Any:
    return value if isinstance(value, str) or type(value) in (int, float) else format_value(value)


def _named(settings: dict[str, Any]) -> str:
    return ", ".join(f"{key}={_shown(value)}" for key, value in settings.items())


def _one_key(sweep: Sweep, key: str, name: str) -> Chart:
    metric, positions = _METRICS[name], [_shown(row.settings[key]) for row in sweep.rows]
    series = {"": [row.estimates.get(name) for row in sweep.rows]}
    if any(isinstance(position, str) for position in positions):  # names have no order for a line to follow
        return parts.interval_chart(
            name, metric.label, list(map(str, positions)), series, metric.unit, parts.UNIT_NAMES[metric.unit]
        )
    return parts.line_chart(name, metric.label, positions, series, metric.unit, key)


def _heat_maps(sweep: Sweep, keys: list[str], name: str) -> Iterator[Chart]:
    metric, (across, down, *others) = _METRICS[name], keys
    found = {repr([row.settings[key] for key in keys]): row.estimates.get(name) for row in sweep.rows}
    ends = [end for estimate in found.values() if estimate for end in estimate]  # so that mere noise looks flat
    panels = itertools.islice(itertools.product(*(sweep.ranges[key] for key in others)), _MOST_PANELS)
    for number, fixed in enumerate(panels, 1):
        cells: list[list[Estimate | None]] = [
            [found[repr([x, y, *fixed])] for x in sweep.ranges[across]] for y in sweep.ranges[down]
        ]
        title = f"{metric.label}, in {parts.UNIT_NAMES[metric.unit]}" + (
            f": {_named(dict(zip(others, fixed, strict=True)))}" if others else ""
        )
        axes = [[_shown(value) for value in sweep.ranges[key]] for key in (across, down)]
        yield parts.chart(
            f"{name}-{number}",
            title,
            f"A heat map by {across} and {down}. The table and results.csv hold the same figures.",
            "heat_map",
            *axes,
            cells,
            across,
            down,
            scale(metric.unit),
            (min(ends), max(ends)),
            height=max(2.7, 1.2 + 0.36 * min(len(cells), 10)),
        )


def _lead(rows: list[Row]) -> str:
    timed = sorted(
        (row for row in rows if row.estimates.get("mean_minutes")), key=lambda row: row.estimates["mean_minutes"] or ()
    )
    if not timed:
        return "It takes more games to measure their length."
    shortest, longest = (
        f"{with_interval(row.estimates['mean_minutes'], 'minutes')} at {_named(row.settings)}"
        for row in (timed[0], timed[-1])
    )
    return f"Games average from {shortest} to {longest}." if len(timed) > 1 else f"Games average {shortest}."


def _table(sweep: Sweep, names: list[str]) -> Table:
    def cells(row: Row) -> list[Cell]:
        figures = [figure(row.estimates.get(name), _METRICS[name].unit) for name in names]
        settings = [str(_shown(value)) for value in row.settings.values()]
        return [*settings, *(["not played"] * len(names) if row.reason else figures)]

    count = len(sweep.rows)
    caption = f"The first {_MOST_ROWS} of {count:,} rows; results.csv has them all." if count > _MOST_ROWS else ""
    headers = [*sweep.ranges, *(_METRICS[name].label for name in names)]
    return Table(headers, list(map(cells, sweep.rows[:_MOST_ROWS])), caption)


def _charts(sweep: Sweep, names: list[str]) -> list[Block]:
    keys = sorted(sweep.ranges, key=lambda key: -len(sweep.ranges[key]))
    if len(keys) == 1:
        return [Charts([_one_key(sweep, keys[0], name) for name in names])]
    keys[0], keys[1] = keys[1], keys[0]  # the longest runs down the page, where there is room
    blocks: list[Block] = [Charts([chart for name in names for chart in _heat_maps(sweep, keys, name)])]
    if math.prod(len(sweep.ranges[key]) for key in keys[2:]) > _MOST_PANELS:
        blocks.append(Text(f"Only the first {_MOST_PANELS} panels of each figure are drawn.", "note"))
    return blocks


def view(sweep: Sweep) -> Page:
    request, rows = sweep.lab.request, sweep.rows
    names = [name for name in _SHOWN if any(row.estimates.get(name) for row in rows)]
    brief: list[Block] = [Text(_lead(rows), "lead"), _table(sweep, names)]
    if refused := [f"{_named(row.settings)}: {row.reason}" for row in rows if row.reason]:
        brief += [Heading(f"{counted(len(refused), 'combination')} could not be played"), Bullets(refused[:20])]
    vary = [f"{key}={format_value(values)}" for key, values in sweep.ranges.items()]
    command = request.command("sweep", vary=vary, detail="no_choice_rate" in sweep.metrics)
    games = [row.games for row in rows if row.games]
    played = parts.games_each(games) if "bots" in sweep.ranges else parts.games_by(request, games)
    return Page(
        f"{request.game.label}: sweep of {', '.join(sweep.ranges)}",
        parts.subtitle(request, [] if "players" in sweep.ranges else [request.players], played),
        brief,
        _charts(sweep, names) + parts.what_was_played(sweep.lab, command),
    )


VIEW = View(
    lambda result: view(result.facts),
    lambda result: result.facts.summary(),
    {name: lambda result, name=name: result.facts.tables()[name] for name in ["results"]},
    ["{metric}", "{metric}-#"],
)
