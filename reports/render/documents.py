"""Pages as files: HTML, Markdown, and the charts that both show."""

import io
import warnings

from matplotlib import style
from matplotlib.figure import Figure

from fairdeck.reports.render import page
from fairdeck.reports.render.html import html
from fairdeck.reports.render.markdown import markdown
from fairdeck.sim.text import printable

__all__ = ["draw_charts", "html", "markdown"]

_CHART_WIDTH = 4.6  # inches: a phone's width, so that nothing has to shrink there
_CHART_STYLE = {"font.size": 10, "svg.fonttype": "none", "svg.hashsalt": "fairdeck"}


def _svg(chart: page.Chart) -> bytes:
    """Text stays text, so a browser supplies the fonts that matplotlib lacks."""
    with style.context(["default", _CHART_STYLE]), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph|Matplotlib currently does not support")
        figure = Figure(figsize=(_CHART_WIDTH, chart.height), layout="constrained")
        chart.draw(figure.add_subplot())
        file = io.BytesIO()
        figure.savefig(file, format="svg", metadata={"Date": None, "Creator": None, "Title": printable(chart.title)})
    return file.getvalue()


def draw_charts(shown: page.Page) -> dict[str, bytes]:
    blocks = page.every_block([*shown.brief, *shown.rest])
    return {chart.name: _svg(chart) for block in blocks if isinstance(block, page.Charts) for chart in block.charts}
