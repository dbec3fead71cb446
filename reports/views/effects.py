"""What changes did to a game, in words, JSON, tables and charts."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from fairdeck.analysis.criteria.readings import Reading
from fairdeck.analysis.metrics.definitions import HEADLINES, unit_of, with_subject
from fairdeck.analysis.metrics.estimates import as_json
from fairdeck.analysis.metrics.figures import KEY, difference_of
from fairdeck.analysis.metrics.mattering import CANNOT_TELL, MATTERS, NOT_PLAYED, TOO_SMALL
from fairdeck.analysis.playing.effects import EffectRecord, judged_difference
from fairdeck.analysis.playing.played import Played
from fairdeck.analysis.playing.result import Result
from fairdeck.reports.language import say
from fairdeck.reports.number_words import (
    amount,
    joined,
    label,
    listed,
    player_counts,
    unit_name,
    unit_of_change,
    with_interval,
)
from fairdeck.reports.render.page import Cell, Chart, Fold, Table
from fairdeck.reports.views import charting, parts
from fairdeck.reports.views.rows import plain

if TYPE_CHECKING:
    import pandas as pd

_JUDGED_AS = {"mean_turns": "mean_minutes", "p95_turns": "p95_minutes"}  # wording alone can change the turns
_SIDES = ("base", "changed", "difference")
_ENDS = {"value": "", "low": "_low", "high": "_high"}
_COLUMNS = ["change", "metric", *(side + end for side in _SIDES for end in _ENDS.values()), "verdict", "reason"]


def effect_name(record: EffectRecord | Reading) -> str:
    is_turned_off = record.variant not in ("", record.name)
    return say("effect-without", variant=record.variant) if is_turned_off else record.name


def verdict_name(verdict: str) -> str:
    return say("effect-verdict", verdict=verdict.replace(" ", "_"))


def _verdict_words(result: Result[Any], record: EffectRecord) -> str:
    if record.changes_nothing:
        return say("effect-nothing")
    if record.verdict == TOO_SMALL:
        return say("effect-too-small")
    moves = [
        say("effect-move", metric=metric, label=label(metric), move=with_interval(move, unit_of(metric), change=True))
        for metric, verdict in record.verdicts.items()
        if verdict == record.verdict
        and (move := result.figures.get(record.place, judged_difference(metric, record.has_slips)))
    ]
    if record.verdict == MATTERS:
        return say("effect-matters", moves=listed(moves))
    return joined(say("effect-open", moves=listed(moves)) if moves else say("effect-unknown"), _advice(record))


def _advice(record: EffectRecord) -> str:
    if record.games_needed:
        return say("effect-games-needed", games=record.games_needed)
    return say("effect-cut-short" if record.lengths_are_cut_short else "effect-no-advice")


def effect_words(result: Result[Any], record: EffectRecord) -> str:
    if record.played is None:
        return say("effect-not-played", reason=record.about)
    told = [_verdict_words(result, record)]
    if record.has_slips:
        told += [parts.judged_with_slips(), say("effect-without-slips")]
    own, base = record.played.seconds_per_turn, record.base_seconds_per_turn
    if own != base:
        told.append(say("effect-paces", own=amount(float(f"{own:.3g}"), "seconds"), base=f"{base:.3g}"))
    stopped = result.figures.get(record.place, difference_of("unfinished_rate"))
    has_moved = stopped and abs(stopped.value) > record.tolerances["unfinished_rate"]
    if record.verdict == TOO_SMALL and not record.has_slips and has_moved:
        told.append(say("effect-turn-limit"))
    return joined(*told)


def effect_told(result: Result[Any], record: EffectRecord) -> str:
    """With its name, and what it means. For one that was not played, `effect_words` gives the reason."""
    text = joined(record.about if record.played else "", effect_words(result, record))
    return say("common-at", place=effect_name(record), problem=text)


def effect_summary(result: Result[Any], record: EffectRecord) -> dict[str, Any]:
    return {
        "change": record.name,
        "about": record.about,
        "verdict": record.verdict,
        "text": effect_words(result, record),
        "games": record.played.games if record.played else 0,
        "games_needed": record.games_needed,
        "difference": {one: as_json(result.figures.get(record.place, difference_of(one))) for one in record.metrics},
    }


def effects_table(result: Result[Any], records: Sequence[EffectRecord], *, players: bool = False) -> "pd.DataFrame":
    """A row for each change and metric. `players` adds the base's player count as the last column."""
    import pandas as pd

    def each(side: str) -> "pd.DataFrame":
        keys = [
            (
                *(record.base if side == "base" else record.place),
                seat,
                difference_of(name) if side == "difference" else name,
            )
            for record in records
            for name, seat in map(with_subject, record.metrics)
        ]
        found = pd.DataFrame(keys, columns=KEY).astype({"players": "int64"}).merge(estimates, "left", KEY)
        return found[list(_ENDS)].rename(columns={name: side + end for name, end in _ENDS.items()})

    estimates = result.estimates
    rows = [
        (one.name, metric, one.verdicts.get(_JUDGED_AS.get(metric, metric)), reason, one.base.players)
        for one in records
        for reason in [None if one.played else plain(one.about)]
        for metric in one.metrics
    ]
    named = pd.DataFrame(rows, columns=["change", "metric", "verdict", "reason", "players"])
    table = pd.concat([named, *map(each, _SIDES)], axis=1).dropna(subset=["base", "changed"], how="all")
    return table[_COLUMNS + ["players"] * players].reset_index(drop=True)


def difference_table(
    result: Result[Any], records: Sequence[EffectRecord], labels: Sequence[str], heading: str, caption: str = ""
) -> Table:
    figures, base = result.figures, records[0].base
    rows: list[list[Cell]] = [[say("effect-base"), *(parts.cell(figures, base, name) for name in HEADLINES), ""]]
    for record, name in zip(records, labels, strict=True):
        cells = [parts.difference_cell(figures, record.place, metric) if record.played else "" for metric in HEADLINES]
        rows.append([name, *cells, verdict_name(record.verdict)])
    return Table([heading, *map(label, HEADLINES), say("effect-verdict-heading")], rows, caption)


def difference_chart(
    result: Result[Any], records: Sequence[EffectRecord], labels: Sequence[str], metric: str, title: str = ""
) -> Chart:
    unit = unit_of_change(unit_of(metric))
    return charting.interval_chart(
        f"change-{metric}",
        title or label(metric),
        labels,
        {"": [result.figures.get(record.place, difference_of(metric)) for record in records]},
        unit,
        say("effect-axis", unit=unit_name(unit)),
        reference=0,
        band=records[0].tolerances[metric],
    )


def _every_figure(result: Result[Any], record: EffectRecord) -> Table:
    figures = result.figures
    rows: list[list[Cell]] = [
        [
            label(name),
            *(parts.cell(figures, place, name) for place in (record.base, record.place)),
            parts.difference_cell(figures, record.place, name),
        ]
        for name in record.metrics
        if figures.get(record.place, difference_of(name))
    ]
    headers = [say("page-figure"), say("effect-before"), say("effect-after"), say("effect-difference")]
    return Table(headers, rows)


def matters_lead(records: Sequence[EffectRecord], labels: Sequence[str]) -> tuple[str, str]:
    """The changes that matter, as a list, and sentences on those that are open or were not played."""
    matter, unsure, unplayed = (
        [name for record, name in zip(records, labels, strict=True) if record.verdict == verdict]
        for verdict in (MATTERS, CANNOT_TELL, NOT_PLAYED)
    )
    return listed(matter) if matter else "", joined(
        say("effect-still-open", changes=listed(unsure)) if unsure else "",
        say("effect-unplayed", changes=listed(unplayed)) if unplayed else "",
    )


def figures_fold(result: Result[Any], records: Sequence[EffectRecord], name: str) -> Fold:
    """Of one change, at each player count."""
    tables = {one.base.players: _every_figure(result, one) for one in records if one.played}
    folds = [Fold(player_counts([count]), [table]) for count, table in tables.items()]
    return Fold(say("effect-every-figure", change=name), folds if len(records) > 1 else list(tables.values()))


def how_judged(result: Result[Any], base: Played) -> str:
    change, rate = amount(base.thresholds["change"], "share"), amount(base.thresholds["rate_change"], "points")
    return joined(say("effect-rule", change=change, rate=rate), say("page-unfinished-count"), parts.pace_note(result))
