"""Pages as files: HTML, Markdown, and the charts that both show."""

from fairdeck.reports.render import page
from fairdeck.reports.render.html import html
from fairdeck.reports.render.markdown import markdown

__all__ = ["draw_charts", "html", "markdown"]


def draw_charts(shown: page.Page) -> dict[str, bytes]:
    blocks = page.every_block([*shown.brief, *shown.rest])
    charts = [chart for block in blocks if isinstance(block, page.Charts) for chart in block.charts]
    if not charts:
        return {}
    from fairdeck.reports.render.svg import svg  # matplotlib is slow to import

    return {chart.name: svg(chart) for chart in charts}
