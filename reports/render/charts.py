"""Charts. Each draws on the axes that it is given, so it works in a notebook too.

An estimate here is any (value, low, high), or None. An arrowhead marks an end that the games do not give.
"""

import textwrap
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np
from matplotlib import markers
from matplotlib.axes import Axes
from matplotlib.markers import MarkerStyle
from matplotlib.ticker import MaxNLocator

from fairdeck.analysis.metrics.estimates import OrLess, OrMore
from fairdeck.reports import bidi
from fairdeck.reports.language import current, say
from fairdeck.sim.text import printable

Interval = tuple[float, float, float] | None

# Okabe and Ito's colours, which colour-blind readers can tell apart; shapes and dashes repeat the message.
_COLOURS = ("#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00", "#56B4E9", "#000000")
_MARKERS = "osD^vP*"
_GREY = "#666666"
_LEGEND_ABOVE: dict[str, Any] = {
    "frameon": False,
    "loc": "lower center",
    "bbox_to_anchor": (0.5, 1),
    "borderaxespad": 0.2,
    "columnspacing": 1,
    "handletextpad": 0.4,
}


def _text(label: object, width: int = 200) -> str:
    lines = textwrap.wrap(printable(bidi.plain(str(label))), width, max_lines=2, placeholder="…")
    direction = current().direction
    frame = f"{bidi.RIGHT}{{}}{bidi.END}" if direction == "rtl" else "{}"
    return "\n".join(frame.format(bidi.directed(line, direction)) for line in lines).replace("$", r"\$")


def _short(number: float) -> str:
    return f"{number:.{0 if abs(number) >= 100 else 1 if abs(number) >= 1 else 2}f}"


def _times(factor: float) -> Callable[[Any], Any]:
    return lambda values: values * factor


def _columns(estimates: Sequence[Interval], scale: float) -> np.ndarray:
    rows = [(np.nan,) * 3 if estimate is None else estimate for estimate in estimates]
    return np.asarray(np.array(rows, float).reshape(-1, 3).T * scale)


def _open_ends(estimates: Sequence[Interval], kind: type) -> np.ndarray:
    return np.array([isinstance(estimate, kind) for estimate in estimates], bool)


def _frame(axes: Axes, grid: str) -> None:
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(axis="x" if grid == "x" else "y", color="#e4e4e4", linewidth=0.8)
    axes.set_axisbelow(True)


def _style(number: int) -> dict[str, Any]:
    return {"color": _COLOURS[number % len(_COLOURS)], "marker": _MARKERS[number % len(_MARKERS)]}


def _legend(axes: Axes, handles: list[Any], names: Sequence[str]) -> None:
    if len(names) > 1:
        labels = [_text(name, 24) for name in names]
        columns = max(1, min(len(names), 52 // (max(map(len, labels)) + 5)))
        axes.legend(handles, labels, ncols=columns, **_LEGEND_ABOVE)


def intervals(
    axes: Axes,
    labels: Sequence[str],
    series: Mapping[str, Sequence[Interval]],
    axis_label: str = "",
    scale: float = 1,
    reference: float | None = None,
    band: float = 0,
) -> None:
    """A row for each label, with a dot and its interval. `band` shades that much to each side of `reference`."""
    handles: list[Any] = []
    for number, estimates in enumerate(series.values()):
        value, low, high = _columns(estimates, scale)
        rows = np.arange(len(labels)) + 0.6 * ((number + 0.5) / len(series) - 0.5)
        arms = np.abs([value - low, high - value])
        handles.append(
            axes.errorbar(value, rows, xerr=arms, linestyle="", markersize=4.5, capsize=2.5, **_style(number))
        )
        for kind, ends, arrow in ((OrMore, high, markers.CARETRIGHTBASE), (OrLess, low, markers.CARETLEFTBASE)):
            if (at := _open_ends(estimates, kind)).any():
                axes.scatter(ends[at], rows[at], 60, _style(number)["color"], marker=MarkerStyle(arrow), linewidths=0)
    if reference is not None:
        axes.axvline(reference * scale, color=_GREY, linewidth=1, linestyle="--")
        axes.axvspan((reference - band) * scale, (reference + band) * scale, color="#f0f0f0", zorder=0)
        axes.use_sticky_edges = False
    axes.set_yticks(range(len(labels)), [_text(label, 22) for label in labels])
    axes.set_ylim(max(len(labels), 1) - 0.5, -0.5)
    axes.set_xlabel(_text(axis_label, 36))
    axes.xaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
    axes.ticklabel_format(axis="x", useOffset=False)
    _frame(axes, "x")
    _legend(axes, handles, list(series))


def lines(
    axes: Axes,
    positions: Sequence[object],
    series: Mapping[str, Sequence[Interval]],
    x_label: str = "",
    y_label: str = "",
    scale: float = 1,
    limit: float | None = None,
) -> None:
    """A line for each series, in a band that is its interval. `limit` draws a threshold."""
    numeric = all(isinstance(position, int | float) for position in positions)
    places = np.array(positions, float) if numeric else np.arange(len(positions))
    order = np.argsort(places)
    handles: list[Any] = []
    for number, estimates in enumerate(series.values()):
        value, low, high = _columns(estimates, scale)[:, order]
        colour = _style(number)["color"]
        handles += axes.plot(places[order], value, markersize=4, **_style(number))
        axes.fill_between(places[order], low, high, color=colour, alpha=0.18, linewidth=0)
        axes.vlines(places[order], low, high, color=colour, linewidth=1)
        if (at := _open_ends(estimates, OrMore)[order]).any():
            axes.scatter(places[order][at], high[at], 60, colour, marker=MarkerStyle(markers.CARETUPBASE), linewidths=0)
    if limit is not None:
        handles.append(axes.axhline(limit * scale, color=_GREY, linewidth=1, linestyle="--"))
        axes.set_ylim(bottom=0)
    if not numeric or (len(places) <= 8 and np.diff(places[order]).min(initial=np.inf) * 12 > np.ptp(places)):
        axes.set_xticks(places, [_text(position, 14) for position in positions])
    else:
        axes.xaxis.set_major_locator(MaxNLocator(6, integer=all(isinstance(position, int) for position in positions)))
    axes.set_xlabel(_text(x_label, 44))
    axes.set_ylabel(_text(y_label, 28))
    axes.ticklabel_format(axis="y", useOffset=False)
    _frame(axes, "y")
    _legend(axes, handles, list(series) if limit is None else [*series, say("chart-limit")])


def steps(axes: Axes, times: Sequence[float], series: Mapping[str, Sequence[int]], x_label: str, y_label: str) -> None:
    """A stepped line for each series of counts."""
    handles: list[Any] = []
    for number, counts in enumerate(series.values()):
        dashes = ("-", "--", "-.", ":")[number % 4]
        handles += axes.plot(times, counts, drawstyle="steps-post", color=_style(number)["color"], linestyle=dashes)
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_major_locator(MaxNLocator(6, integer=True))
    axes.set_xlim(left=0)
    axes.set_xlabel(_text(x_label))
    axes.set_ylabel(_text(y_label))
    _frame(axes, "y")
    _legend(axes, handles, list(series))


def lengths(axes: Axes, histogram: Sequence[int], marks: Mapping[str, float], seconds_per_turn: float) -> None:
    """How many games took each number of turns, with minutes along the top."""
    counts = np.asarray(histogram)
    shown = max(int(np.searchsorted(np.cumsum(counts), 0.998 * counts.sum())) + 1, 2)
    step = -(-shown // 50)
    edges = np.arange(0, shown + step, step)
    shares = np.histogram(np.arange(len(counts)), edges - 0.5, weights=counts)[0] / max(counts.sum(), 1)
    axes.stairs(100 * shares, edges - 0.5, fill=True, color=_COLOURS[0], alpha=0.8)
    dashes = ("-", "--", ":")
    handles = [
        axes.axvline(turns, color="black", linewidth=1, linestyle=dashes[n % 3])
        for n, turns in enumerate(marks.values())
    ]
    if handles:
        axes.legend(
            handles, list(map(_text, marks)), loc="upper right", framealpha=0.9, edgecolor="white", handlelength=1.4
        )
    axes.set_xlim(left=0)
    axes.set_xlabel(_text(say("chart-turns")))
    axes.set_ylabel(_text(say("chart-finished-share")))
    minutes = axes.secondary_xaxis("top", functions=(_times(seconds_per_turn / 60), _times(60 / seconds_per_turn)))
    minutes.set_xlabel(_text(say("chart-minutes")))
    _frame(axes, "y")


def heat_map(
    axes: Axes,
    columns: Sequence[object],
    rows: Sequence[object],
    cells: Sequence[Sequence[Interval]],
    x_label: str = "",
    y_label: str = "",
    scale: float = 1,
    colour_range: tuple[float, float] | None = None,
) -> None:
    """A coloured cell for each pair. Where they fit, it shows its value and the longer arm of its interval."""
    value, low, high = np.stack([_columns(row, scale) for row in cells], axis=1)
    limits = np.array(colour_range or (np.nan, np.nan)) * scale
    image = axes.imshow(
        value, cmap="cividis", aspect="auto", origin="lower", clim=tuple(limits) if colour_range else None
    )
    if len(columns) <= 6 and len(rows) <= 10:
        for row, column in zip(*np.nonzero(np.isfinite(value)), strict=True):
            here, margin = value[row, column], np.maximum(high - value, value - low)[row, column]
            ink = "white" if np.asarray(image.norm(here)) < 0.55 else "black"
            doubt = _text(say("chart-or-more")) if isinstance(cells[row][column], OrMore) else f"±{_short(margin)}"
            axes.text(column, row, f"{_short(here)}\n{doubt}", ha="center", va="center", size=8, color=ink)
    else:
        axes.figure.colorbar(image, ax=axes)
    for axis, labels, most in ((axes.xaxis, columns, 8), (axes.yaxis, rows, 12)):
        step = -(-len(labels) // most)
        axis.set_ticks(range(0, len(labels), step), [_text(label, 16) for label in labels[::step]])
    if max(len(str(label)) for label in columns) * min(len(columns), 8) > 30:
        axes.tick_params(axis="x", labelrotation=90)
    axes.set_xlabel(_text(x_label, 40))
    axes.set_ylabel(_text(y_label, 28))
