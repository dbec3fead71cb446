"""Charts. Each draws on the axes that it is given, so it works in a notebook too.

An estimate here is any (value, low, high), or None. An arrowhead marks an end that the games do not give.
"""

import math
import textwrap
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from matplotlib import markers
from matplotlib.axes import Axes
from matplotlib.lines import Line2D
from matplotlib.markers import MarkerStyle
from matplotlib.ticker import MaxNLocator

from fairdeck.analysis.metrics.estimates import OrLess, OrMore
from fairdeck.reports import bidi
from fairdeck.reports.language import current, say
from fairdeck.sim.text import printable

Interval = tuple[float, float, float] | None

# Okabe and Ito's colours, which colour-blind readers can tell apart; shapes and dashes repeat the message.
_COLOURS = ("#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00", "#56B4E9", "#000000")
_MARKERS = "osD^vP*X<>"
_GREY = "#666666"
_LEGEND_ABOVE: dict[str, Any] = {
    "frameon": False,
    "loc": "lower center",
    "bbox_to_anchor": (0.5, 1),
    "borderaxespad": 0.2,
    "columnspacing": 1,
    "handletextpad": 0.4,
    "labelspacing": 0.3,
}


def _text(label: object, width: int = 200) -> str:
    lines = textwrap.wrap(printable(bidi.plain(str(label))), width, max_lines=2, placeholder="…")
    direction = current().direction
    frame = f"{bidi.RIGHT}{{}}{bidi.END}" if direction == "rtl" else "{}"
    return "\n".join(frame.format(bidi.directed(line, direction)) for line in lines).replace("$", r"\$")


def _short(value: float, margin: float) -> tuple[str, str]:
    """To the same decimals, which are enough to show the margin."""
    decimals = 0 if not margin < 10 else 1 if margin >= 0.1 or abs(value) >= 100 else 2
    return f"{value:.{decimals}f}", f"±{np.ceil(round(margin * 10**decimals, 6)) / 10**decimals:.{decimals}f}"


def _columns(estimates: Sequence[Interval], scale: float) -> np.ndarray:
    rows = [(np.nan,) * 3 if estimate is None else estimate for estimate in estimates]
    return np.asarray(np.array(rows, float).reshape(-1, 3).T * scale)


def _open_ends(estimates: Sequence[Interval], kind: type) -> np.ndarray:
    return np.array([isinstance(estimate, kind) for estimate in estimates], bool)


def _frame(axes: Axes, grid: str) -> None:
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(axis="x" if grid == "x" else "y", color="#e4e4e4", linewidth=0.8)
    axes.set_axisbelow(True)
    if grid == "y":
        axes.locator_params(axis="y", nbins=5)


def _style(number: int) -> dict[str, Any]:
    return {"color": _COLOURS[number % len(_COLOURS)], "marker": _MARKERS[number % len(_MARKERS)]}


def legend_columns(labels: Sequence[str]) -> int:
    """As many as fit across a chart, even if the longest labels stand side by side."""
    widths = sorted((max(map(len, bidi.plain(label).split("\n"))) + 6 for label in labels), reverse=True)
    most = max(1, int(np.searchsorted(np.cumsum(widths), 54, "right")))
    return math.ceil(len(labels) / math.ceil(len(labels) / most))


def _legend(axes: Axes, handles: list[Any], names: Sequence[str]) -> None:
    """It is read along its rows, in the language's direction. matplotlib would fill it down its columns."""
    if len(names) > 1:
        labels = [_text(name, 44) for name in names]
        columns, is_forward = legend_columns(labels), current().direction == "ltr"
        entries = [*zip(handles, labels, strict=True), *[(Line2D([], [], visible=False), "")] * (-len(names) % columns)]
        order = [entry for column in range(columns)[:: 1 if is_forward else -1] for entry in entries[column::columns]]
        axes.legend(*zip(*order, strict=True), ncols=columns, markerfirst=is_forward, **_LEGEND_ABOVE)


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
        axes.hlines(rows, low, high, color=_style(number)["color"], linewidth=1.5)
        handles += axes.plot(value, rows, linestyle="", markersize=4.5, **_style(number))
        for kind, ends, arrow in ((OrMore, high, markers.CARETRIGHTBASE), (OrLess, low, markers.CARETLEFTBASE)):
            if (at := _open_ends(estimates, kind)).any():
                axes.scatter(ends[at], rows[at], 60, _style(number)["color"], marker=MarkerStyle(arrow), linewidths=0)
    if reference is not None:
        axes.axvline(reference * scale, color=_GREY, linewidth=1, linestyle="--")
        axes.axvspan((reference - band) * scale, (reference + band) * scale, color="#f0f0f0", zorder=0)
        axes.use_sticky_edges = False
    axes.set_yticks(range(len(labels)), [_text(label, 22) for label in labels])
    axes.set_ylim(max(len(labels), 1) - 0.5, -0.5)
    axes.set_xlabel(_text(axis_label, 52))
    axes.xaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
    axes.ticklabel_format(axis="x", style="plain", useOffset=False)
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
    axes.ticklabel_format(axis="y", style="plain", useOffset=False)
    _frame(axes, "y")
    _legend(axes, handles, list(series) if limit is None else [*series, say("chart-limit")])


def steps(axes: Axes, times: Sequence[float], series: Mapping[str, Sequence[int]], x_label: str, y_label: str) -> None:
    """A stepped line for each series of counts. Its markers are staggered, so that they show where lines coincide."""
    handles: list[Any] = []
    for number, counts in enumerate(series.values()):
        along = (number + 0.5) / len(series)
        marked = [int((third + along) / 3 * len(counts)) for third in range(3)]
        apart = np.add(counts, 0.3 * (along - 0.5))
        line: dict[str, Any] = {"drawstyle": "steps-post", "linewidth": 1.2, "markersize": 5.5, "markevery": marked}
        handles += axes.plot(times, apart, linestyle=("-", "--", "-.", ":")[number % 4], **line, **_style(number))
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10], integer=True))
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
        box = {"framealpha": 0.9, "edgecolor": "white", "markerfirst": current().direction == "ltr"}
        axes.legend(handles, list(map(_text, marks)), loc="upper right", handlelength=1.4, **box)
    axes.set_xlim(left=0)
    axes.locator_params(axis="x", nbins=5)
    axes.set_xlabel(_text(say("chart-turns")))
    axes.set_ylabel(_text(say("chart-finished-share")))
    # The minutes are minor ticks, since a second axis takes as long to draw as all the rest.
    most = axes.get_xlim()[1] * seconds_per_turn / 60
    minutes = [tick for tick in MaxNLocator(5, steps=[1, 2, 5, 10]).tick_values(0, most) if tick <= most]
    axes.xaxis.remove_overlapping_locs = False
    axes.set_xticks([60 * tick / seconds_per_turn for tick in minutes], [f"{tick:g}" for tick in minutes], minor=True)
    axes.tick_params(axis="x", which="minor", top=True, labeltop=True, bottom=False, labelbottom=False)
    axes.set_title(_text(say("chart-minutes")), fontsize="medium")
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
        value, cmap="Blues", aspect="auto", origin="lower", clim=tuple(limits) if colour_range else None
    )
    if len(columns) <= 6 and len(rows) <= 10:
        for row, column in zip(*np.nonzero(np.isfinite(value)), strict=True):
            here, margin = value[row, column], np.maximum(high - value, value - low)[row, column]
            ink = "white" if np.asarray(image.norm(here)) > 0.68 else "black"
            number, arm = _short(here, margin)
            doubt = _text(say("chart-or-more")) if isinstance(cells[row][column], OrMore) else arm
            axes.text(column, row, f"{number}\n{doubt}", ha="center", va="center", size=8, color=ink)
    else:
        axes.figure.colorbar(image, cax=axes.inset_axes((1.03, 0, 0.04, 1)))
    for axis, labels, most in ((axes.xaxis, columns, 8), (axes.yaxis, rows, 12)):
        step = -(-len(labels) // most)
        axis.set_ticks(range(0, len(labels), step), [_text(label, 16) for label in labels[::step]])
    if max(len(str(label)) for label in columns) * min(len(columns), 8) > 30:
        axes.tick_params(axis="x", labelrotation=90)
    axes.set_xlabel(_text(x_label, 40))
    axes.set_ylabel(_text(y_label, 28))


def among(
    axes: Axes, edges: Sequence[float], shares: Sequence[float], real: Mapping[str, Sequence[float]], x_label: str
) -> None:
    """Simulated games as bars, with a dot for each real one: those that finished, then those that were stopped."""
    heights = 100 * np.asarray(shares)
    handles: list[Any] = [axes.stairs(heights, edges, fill=True, color=_COLOURS[5], alpha=0.55)]
    names, stacks = [say("chart-simulated")], Counter[int]()
    bars = [np.digitize(lengths, edges).tolist() for lengths in real.values()]
    step = heights.max() / max(*Counter(bar for own in bars for bar in own).values(), 10)
    for (name, lengths), own, marker, colour in zip(real.items(), bars, "o>", (_COLOURS[1], "black"), strict=True):
        levels = []
        for bar in own:
            stacks[bar] += 1
            levels.append((stacks[bar] - 0.4) * step)
        if lengths:
            handles += axes.plot(lengths, levels, marker, color=colour, markersize=6, markeredgecolor="white")
            names.append(name)
    axes.set_xlim(left=0)
    axes.set_ylim(bottom=0)
    axes.set_xlabel(_text(x_label))
    axes.set_ylabel(_text(say("chart-finished-share")))
    _frame(axes, "y")
    _legend(axes, handles, names)
