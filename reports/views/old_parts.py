"""Pieces that several pages share."""

import importlib.metadata
import math
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from fairdeck.analysis.figures import counted, figure, player_counts, scale, with_interval
from fairdeck.analysis.metrics.definitions import CARD_METRICS
from fairdeck.analysis.metrics.estimates import Estimate, OrMore
from fairdeck.analysis.metrics.figures import Figures
from fairdeck.analysis.metrics.metric import Unit
from fairdeck.analysis.metrics.sample import Sample
from fairdeck.analysis.playing.lab import Lab
from fairdeck.analysis.playing.request import Request
from fairdeck.reports.figures import label
from fairdeck.reports.render.page import Block, Bullets, Cell, Chart, Command, Fold, Heading, Table, Text
from fairdeck.reports.views import parts
from fairdeck.reports.views import rules as rules_view
from fairdeck.sim.play.tally import Count
from fairdeck.sim.rules.layers import format_value

if TYPE_CHECKING:
    from matplotlib.axes import Axes

Series = Mapping[str, Sequence[Estimate | None]]
_MOST_SPOKEN = 30
UNFINISHED_COUNT = "In minutes and percentiles, an unfinished game counts as if it ended at the turn limit."
UNIT_NAMES = {
    "share": "%",
    "points": "points",
    "turns": "turns",
    "minutes": "minutes",
    "cards": "cards",
    "times": "times",
}


def chart(
    name: str, title: str, description: str, kind: str, *arguments: Any, height: float = 2.7, **options: Any
) -> Chart:
    """`kind` is a function of charts.py, which is imported only if the chart is drawn."""

    def draw(axes: "Axes") -> None:
        from fairdeck.reports.render import charts

        getattr(charts, kind)(axes, *arguments, **options)

    return Chart(name, title, f"{title}. {description}", draw, height)


def _spoken(labels: Sequence[object], series: Series, unit: Unit, change: bool = False) -> str:
    def one_series(values: Sequence[Estimate | None]) -> str:
        pairs = zip(labels[:_MOST_SPOKEN], values, strict=False)
        return "; ".join(f"{label}, {with_interval(value, unit, change=change)}" for label, value in pairs) + "."

    return " ".join(f"{name}: {one_series(values)}" if name else one_series(values) for name, values in series.items())


def interval_chart(
    name: str, title: str, labels: Sequence[str], series: Series, unit: Unit, axis_label: str, **options: Any
) -> Chart:
    legend = 0.25 * math.ceil(len(series) / 2) if len(series) > 1 else 0
    row = max(0.12 + 0.1 * len(series), 0.36 if max(map(len, labels), default=0) > 22 else 0.26)
    description = _spoken(labels, series, unit, options.get("reference") == 0)
    height = 0.85 + legend + row * len(labels)
    return chart(
        name, title, description, "intervals", labels, series, axis_label, scale(unit), height=height, **options
    )


def line_chart(
    name: str,
    title: str,
    positions: Sequence[object],
    series: Series,
    unit: Unit,
    x_label: str,
    limit: float | None = None,
) -> Chart:
    description = f"By {x_label}. {_spoken(positions, series, unit)}"
    return chart(name, title, description, "lines", positions, series, x_label, UNIT_NAMES[unit], scale(unit), limit)


def seat_chart(sample: Sample) -> Chart:
    series = {"wins": sample.by_seat("win_rate")}
    series |= {"comes last": sample.by_seat("last_rate")} if sample.setup.rules.has_last_place else {}
    seats = [f"Seat {seat + 1}" for seat in range(sample.players)]
    title, band = f"Seats with {player_counts([sample.players])}", sample.thresholds["seat_gap"] / 2
    axis = "% of games; grey is as wide as the largest fair gap"
    return interval_chart(
        f"seats-{sample.players}", title, seats, series, "share", axis, reference=1 / sample.players, band=band
    )


def _length_chart(sample: Sample) -> Chart:
    tally, names = sample.tally, {"typical": "median_turns", "longest 5%": "p95_turns"}
    found = {mark: estimate for mark, name in names.items() if (estimate := sample.estimate(name))}
    marks = {mark: estimate.value for mark, estimate in found.items() if not isinstance(estimate, OrMore)}
    description = " ".join(f"{mark.capitalize()}: {with_interval(turns, 'turns')}." for mark, turns in found.items())
    seconds = sample.seconds_per_turn * max(tally.total(Count.TIMED_FINISHED), 1) / tally.total(Count.TURNS)
    title = f"Length with {player_counts([sample.players])}"
    return chart(f"length-{sample.players}", title, description, "lengths", tally["lengths"], marks, seconds)


def length_charts(samples: Sequence[Sample]) -> list[Chart]:
    return [_length_chart(sample) for sample in samples if sample.tally.total(Count.FINISHED)]


def card_table(sample: Sample, names: Iterable[str] = tuple(CARD_METRICS)) -> Table:
    rules, shown = sample.setup.rules, {name: (label(name), CARD_METRICS[name].unit, 0, 0) for name in names}
    rows: list[list[Cell]] = [
        [
            f"{rules_view.card_names(rules, card)} ×{rules.totals[card]}",
            *(figure(found[name], unit, change=name == "worth") for name, (_, unit, _, _) in shown.items()),
        ]
        for card, found in sample.cards().items()
    ]
    return Table(["Card", *(label for label, *_ in shown.values())], rows)


def metric_cell(sample: Sample, name: str) -> tuple[str, str]:
    return figure(sample.estimate(name), sample.metrics[name].unit) if name in sample.metrics else ("", "")


def seat_table(sample: Sample, caption: str = "") -> Table:
    names = {"Wins": "win_rate"} | ({"Comes last": "last_rate"} if sample.setup.rules.has_last_place else {})
    seats = range(1, sample.players + 1)
    return Table(
        ["Seat", *names],
        [[str(seat), *(metric_cell(sample, f"{name}_{seat}") for name in names.values())] for seat in seats],
        caption,
    )


def subtitle(request: Request, counts: Sequence[int], games: str) -> str:
    game = request.game
    changes = [*game.variants, *([f"deck from {game.deck.source}"] if game.deck else [])]
    changes += (f"{key}={format_value(value)}" for key, value in game.settings.items())
    parts = [player_counts(counts) if counts else "", games, f"seed {request.seed}", *changes]
    return ", ".join(filter(None, parts))


def games_each(games: Sequence[int]) -> str:
    """Given the games of each set-up."""
    span = counted(games[0], "game") if len(set(games)) == 1 else f"{min(games):,} to {max(games):,} games"
    return f"{span} each" if len(games) > 1 else span


def games_by(request: Request, games: Sequence[int]) -> str:
    return f"{games_each(games)} by {request.bot_names} bots"


def pace_note(lab: Lab) -> str:
    return parts.pace_note(lab.result("run", Figures(), None))


def what_was_played(lab: Lab, command: str) -> list[Block]:
    request = lab.request
    rules = request.game.rules(request.main_players)
    return [
        Heading("What was played"),
        Bullets(parts.method(lab.result("run", Figures(), None))),
        Text(f"fairdeck {importlib.metadata.version('fairdeck')}, seed {request.seed}. This command repeats it:"),
        Command(command),
        *rules_view.assumptions(request.game),
        Fold(f"The deck: {counted(sum(rules.copies), 'card')}", [rules_view.deck_table(rules)], printed=True),
        Fold("The rules in force", rules_view.rules_in_words(rules, Text), printed=True),
    ]
