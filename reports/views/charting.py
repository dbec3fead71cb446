"""Charts for pages, each with words for readers who cannot see it."""

import math
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from fairdeck.analysis.metrics.estimates import Estimate, OrMore
from fairdeck.analysis.metrics.figures import Figures
from fairdeck.analysis.metrics.metric import Unit
from fairdeck.analysis.playing.played import Played
from fairdeck.reports.language import say
from fairdeck.reports.number_words import joined, listed, player_counts, scale, unit_name, with_interval
from fairdeck.reports.render.page import Chart
from fairdeck.sim.play.course import Course

if TYPE_CHECKING:
    from matplotlib.axes import Axes

Series = Mapping[str, Sequence[Estimate | None]]
_MOST_SPOKEN = 30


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
        return listed((f"{label}, {with_interval(value, unit, change=change)}" for label, value in pairs), "semicolon")

    return joined(*(f"{name}: " * bool(name) + f"{one_series(values)}." for name, values in series.items()))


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
    description = joined(say("chart-by", axis=x_label), _spoken(positions, series, unit))
    return chart(name, title, description, "lines", positions, series, x_label, unit_name(unit), scale(unit), limit)


def course_chart(name: str, title: str, course: Course, seconds_per_turn: float | None = None) -> Chart:
    """Cards still to shed, by seat: over minutes, or over turns if no pace is given."""
    series = {say("common-seat", seat=seat): cards for seat, cards in enumerate(course.to_shed, 1)}
    told = (
        say("chart-course-seat", seat=seat, first=cards[0], most=max(cards), last=cards[-1])
        for seat, cards in enumerate(course.to_shed, 1)
    )
    times = [turns * seconds_per_turn / 60 if seconds_per_turn else turns for turns in course.timed]
    labels = (say("chart-minutes" if seconds_per_turn else "chart-turns"), say("chart-cards-left"))
    return chart(name, title, joined(*told), "steps", times, series, *labels)


def seat_chart(figures: Figures, played: Played) -> Chart:
    seats = range(1, played.players + 1)
    names = {say("chart-wins"): "win_rate"} | ({say("chart-lasts"): "last_rate"} if played.has_last_place else {})
    return interval_chart(
        f"seats-{played.players}",
        say("chart-seats", players=player_counts([played.players])),
        [say("common-seat", seat=seat) for seat in seats],
        {title: [figures.get(played.place, name, str(seat)) for seat in seats] for title, name in names.items()},
        "share",
        say("chart-seats-axis"),
        reference=1 / played.players,
        band=played.thresholds["seat_gap"] / 2,
    )


def length_charts(figures: Figures, played: Played) -> list[Chart]:
    """One, or none if no game finished."""
    names = {say("chart-typical"): "median_turns", say("chart-longest"): "p95_turns"}
    found = {mark: estimate for mark, name in names.items() if (estimate := figures.get(played.place, name))}
    marks = {mark: estimate.value for mark, estimate in found.items() if not isinstance(estimate, OrMore)}
    description = _spoken(list(found), {"": list(found.values())}, "turns")
    title = say("chart-length", players=player_counts([played.players]))
    arguments = (played.lengths, marks, played.seconds_per_plain_turn)
    return [chart(f"length-{played.players}", title, description, "lengths", *arguments)] if played.finished else []
