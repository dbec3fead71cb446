"""A chart as an SVG file. Its margins come from its labels, since matplotlib's own layout would draw it three times."""

import io
import threading
import warnings
from functools import cache
from typing import Any

from matplotlib import rc_context, rcParamsDefault
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.backends.backend_svg import FigureCanvasSVG
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties
from matplotlib.textpath import text_to_path
from matplotlib.ticker import FixedFormatter, FixedLocator

from fairdeck.reports import bidi
from fairdeck.reports.render import charts, page
from fairdeck.sim.text import printable

# In points.
_WIDTH = 331  # a phone's, so that nothing has to shrink there
_LINE, _PAD, _EDGE, _COLOUR_BAR = 12, 4, 3, 22

_DRAWING = threading.Lock()  # matplotlib has one set of settings for all threads
_STYLE: dict[Any, Any] = {key: rcParamsDefault[key] for key in rcParamsDefault if key != "backend"} | {
    "font.size": 10,
    "font.sans-serif": ["DejaVu Sans", "Arial"],  # the first is measured, and the second is no wider
    "svg.fonttype": "none",  # text stays text, so a browser supplies the fonts that matplotlib lacks
    "svg.hashsalt": "fairdeck",
    "axes.edgecolor": "#8a939b",
    "axes.titlesize": 10,
    "axes.titley": 1,  # or matplotlib measures every label to place a title
    "axes.titlepad": _LINE + 2 * _PAD,
    "xtick.bottom": False,
    "ytick.left": False,
    "xtick.major.size": 0,
    "ytick.major.size": 0,
}


@cache
def _letter_width(letter: str) -> float:
    return float(text_to_path.get_text_width_height_descent(f"|{letter}|", FontProperties(), ismath=False)[0])


def _width(text: str) -> float:
    lines = bidi.plain(text).splitlines() or [""]
    return max(sum(_letter_width(letter) - _letter_width("") for letter in line) for line in lines)


def _height(text: str) -> float:
    return _LINE * len(text.splitlines())


def _settle_ticks(axis: Axis) -> list[str]:
    """Works out the labels once, and returns those that are in view."""
    places, (low, high) = axis.get_majorticklocs(), sorted(axis.get_view_interval())
    labels = axis.get_major_formatter().format_ticks(list(places))
    shown = {place: label for place, label in zip(places, labels, strict=True) if low <= place <= high}
    axis.set_major_locator(FixedLocator(list(shown)))
    axis.set_major_formatter(FixedFormatter(list(shown.values())))
    return list(shown.values()) or [""]


def _room_above(axes: Axes) -> float:
    if axes.get_title():
        return _EDGE + 2 * (_LINE + _PAD)
    if not (legend := axes.get_legend()):
        return _EDGE + _LINE / 2
    legend.set_loc("upper center")
    legend.set_bbox_to_anchor((0.5, 1), axes.figure.transSubfigure)
    labels = [text.get_text() for text in legend.get_texts()]
    rows = len(labels) // charts.legend_columns(labels)
    return _EDGE + _LINE + rows * (max(map(_height, labels)) + 2)


def _fit(axes: Axes, height: float) -> None:
    across, down = _settle_ticks(axes.xaxis), _settle_ticks(axes.yaxis)
    is_turned = bool(axes.xaxis.get_tick_params().get("rotation"))
    overhang = 0 if is_turned else _width(across[-1]) / 2
    bars = [_COLOUR_BAR + max(map(_width, _settle_ticks(bar.yaxis))) for bar in axes.child_axes]
    left = _EDGE + _height(axes.get_ylabel()) + 2 * _PAD + max(map(_width, down))
    bottom = _EDGE + _height(axes.get_xlabel()) + 2 * _PAD + max(map(_width if is_turned else _height, across))
    right, top = _WIDTH - _EDGE - max([overhang, *bars]), height - _room_above(axes)
    axes.set_position((left / _WIDTH, bottom / height, (right - left) / _WIDTH, (top - bottom) / height))

    points = axes.figure.dpi_scale_trans
    middle = min((left + right) / 2, _WIDTH - _EDGE - _width(axes.get_xlabel()) / 2)
    axes.xaxis.set_label_coords(middle / 72, (_EDGE + _height(axes.get_xlabel())) / 72, points)
    axes.yaxis.set_label_coords((_EDGE + _height(axes.get_ylabel())) / 72, (bottom + top) / 2 / 72, points)


def shape(chart: page.Chart) -> tuple[float, float]:
    """Its width and height, in inches."""
    return _WIDTH / 72, chart.height


def svg(chart: page.Chart) -> bytes:
    """The same bytes each time, whatever the user's own matplotlib settings are."""
    with _DRAWING, rc_context(_STYLE), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph|Matplotlib currently does not support")
        figure = Figure(figsize=shape(chart), dpi=72)
        axes = figure.add_axes((0, 0, 1, 1))
        chart.draw(axes)
        _fit(axes, chart.height * 72)
        file = io.BytesIO()
        title = printable(bidi.plain(chart.title))
        metadata = {"Date": None, "Creator": None, "Title": title}
        FigureCanvasSVG(figure).print_svg(file, metadata=metadata)  # type: ignore[no-untyped-call]
    return file.getvalue()
