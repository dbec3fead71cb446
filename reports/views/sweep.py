"""The page of a sweep: lines for one key, heat maps for two, and a heat map for each value of any more."""

import itertools
import math
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from fairdeck.analysis.metrics.definitions import HEADLINES, unit_of
from fairdeck.analysis.metrics.estimates import Estimate, as_json
from fairdeck.analysis.metrics.pivot import wide
from fairdeck.analysis.playing.result import Result
from fairdeck.analysis.studies.sweep import Row, SweepFacts
from fairdeck.reports.language import say
from fairdeck.reports.number_words import figure, label, listed, scale, unit_name, with_interval
from fairdeck.reports.render.page import Block, Bullets, Cell, Chart, Charts, Heading, Page, Table, Text
from fairdeck.reports.views import View, charting, parts
from fairdeck.reports.views.rows import frame
from fairdeck.sim.rules.layers import format_value

if TYPE_CHECKING:
    import pandas as pd

_SHOWN = ("mean_turns", *HEADLINES, "no_choice_rate", "p95_largest_hand")
_MOST_ROWS = 200
_MOST_PANELS = 12
_MOST_REASONS = 20


def _shown(value: Any) -> Any:
    return value if isinstance(value, str) or type(value) in (int, float) else format_value(value)


def _named(settings: dict[str, Any]) -> str:
    return listed((f"{key}={_shown(value)}" for key, value in settings.items()), "comma")


def _estimate(result: Result[SweepFacts], row: Row, metric: str) -> Estimate | None:
    return result.figures.get(row.place, metric) if row.place else None


def _measured(result: Result[SweepFacts], metric: str) -> bool:
    return any(_estimate(result, row, metric) for row in result.facts.rows)


def _one_key(result: Result[SweepFacts], key: str, name: str) -> Chart:
    unit, positions = unit_of(name), [_shown(row.settings[key]) for row in result.facts.rows]
    series = {"": [_estimate(result, row, name) for row in result.facts.rows]}
    if any(isinstance(position, str) for position in positions):  # names have no order for a line to follow
        return charting.interval_chart(name, label(name), list(map(str, positions)), series, unit, unit_name(unit))
    return charting.line_chart(name, label(name), positions, series, unit, key)


def _heat_maps(result: Result[SweepFacts], keys: list[str], name: str) -> Iterator[Chart]:
    ranges, unit, (across, down, *others) = result.facts.ranges, unit_of(name), keys
    found = {repr([row.settings[key] for key in keys]): _estimate(result, row, name) for row in result.facts.rows}
    ends = [end for estimate in found.values() if estimate for end in estimate]  # so that mere noise looks flat
    title = say("sweep-map", figure=label(name), unit=unit_name(unit))
    panels = itertools.islice(itertools.product(*(ranges[key] for key in others)), _MOST_PANELS)
    for number, fixed in enumerate(panels, 1):
        cells = [[found[repr([x, y, *fixed])] for x in ranges[across]] for y in ranges[down]]
        settings = _named(dict(zip(others, fixed, strict=True)))
        yield charting.chart(
            f"{name}-{number}",
            say("sweep-panel", title=title, settings=settings) if others else title,
            say("sweep-map-description", across=across, down=down),
            "heat_map",
            *([_shown(value) for value in ranges[key]] for key in (across, down)),
            cells,
            across,
            down,
            scale(unit),
            (min(ends), max(ends)),
            height=max(2.7, 1.2 + 0.36 * min(len(cells), 10)),
        )


def _charts(result: Result[SweepFacts], names: list[str]) -> list[Block]:
    ranges = result.facts.ranges
    keys = sorted(ranges, key=lambda key: -len(ranges[key]))
    if len(keys) == 1:
        return [Charts([_one_key(result, keys[0], name) for name in names])]
    keys[0], keys[1] = keys[1], keys[0]  # the longest runs down the page, where there is room
    blocks: list[Block] = [Charts([chart for name in names for chart in _heat_maps(result, keys, name)])]
    if math.prod(len(ranges[key]) for key in keys[2:]) > _MOST_PANELS:
        blocks.append(Text(say("sweep-first-panels", count=_MOST_PANELS), "note"))
    return blocks


def _lead(result: Result[SweepFacts]) -> str:
    rows = result.facts.rows
    minutes = sorted((one.value, n) for n, row in enumerate(rows) if (one := _estimate(result, row, "mean_minutes")))
    if not minutes:
        return say("sweep-no-length")

    def length(row: Row) -> str:
        found = with_interval(_estimate(result, row, "mean_minutes"), "minutes")
        return say("sweep-length-at", minutes=found, settings=_named(row.settings))

    shortest, longest = (length(rows[n]) for _, n in (minutes[0], minutes[-1]))
    return say("sweep-lengths", several=len(minutes) > 1, shortest=shortest, longest=longest)


def _table(result: Result[SweepFacts], names: list[str]) -> Table:
    def cells(row: Row) -> list[Cell]:
        figures = [figure(_estimate(result, row, name), unit_of(name)) for name in names]
        settings = [str(_shown(value)) for value in row.settings.values()]
        return [*settings, *(figures if row.place else [say("sweep-not-played")] * len(names))]

    rows = result.facts.rows
    caption = say("sweep-first-rows", shown=_MOST_ROWS, count=len(rows)) if len(rows) > _MOST_ROWS else ""
    return Table([*result.facts.ranges, *map(label, names)], list(map(cells, rows[:_MOST_ROWS])), caption)


def page(result: Result[SweepFacts]) -> Page:
    request, ranges, rows = result.request, result.facts.ranges, result.facts.rows
    names = [name for name in _SHOWN if _measured(result, name)]
    brief: list[Block] = [Text(_lead(result), "lead"), _table(result, names)]
    if refused := [(row.settings, row.reason) for row in rows if row.reason]:
        reasons = [say("common-at", place=_named(settings), problem=why) for settings, why in refused[:_MOST_REASONS]]
        brief += [Heading(say("sweep-refused", count=len(refused))), Bullets(reasons)]
    games = [row.games for row in rows if row.games]
    played = parts.games_each(games) if "bots" in ranges else parts.games_by(request, games)
    return Page(
        say("sweep-title", game=parts.game_name(result), keys=listed(ranges, "comma")),
        parts.subtitle(request, [] if "players" in ranges else [request.players], played),
        brief,
        _charts(result, names) + parts.what_was_played(result),
    )


def summary(result: Result[SweepFacts]) -> dict[str, Any]:
    rows = [
        {"settings": row.settings, "games": row.games, "reason": row.reason}
        | {metric: as_json(_estimate(result, row, metric)) for metric in result.facts.metrics}
        for row in result.facts.rows
    ]
    return {"rows": rows}


def _results(result: Result[SweepFacts]) -> "pd.DataFrame":
    rows, metrics = result.facts.rows, [name for name in result.facts.metrics if _measured(result, name)]
    own = frame(
        {key: format_value(value) if isinstance(value, list | dict) else value for key, value in row.settings.items()}
        | {"games": row.games, "reason": row.reason}
        for row in rows
    )
    return own.drop(columns="reason").join([wide(result.figures, [row.place for row in rows], metrics), own.reason])


VIEW = View(page, summary, {"results": _results}, ["{metric}", "{metric}-#"])
