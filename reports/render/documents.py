"""Pages as HTML and as Markdown."""

import base64
import io
import re
import warnings
from collections.abc import Iterator, Sequence
from pathlib import Path
from urllib.parse import quote

import jinja2
from matplotlib import style
from matplotlib.figure import Figure

from fairdeck.reports.language import say
from fairdeck.reports.render import page
from fairdeck.sim.text import printable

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


def _charts(blocks: Sequence[page.Block]) -> Iterator[page.Chart]:
    for block in blocks:
        if isinstance(block, page.Charts):
            yield from block.charts
        elif isinstance(block, page.Fold):
            yield from _charts(block.blocks)


def draw_charts(shown: page.Page) -> dict[str, bytes]:
    return {chart.name: _svg(chart) for chart in _charts([*shown.brief, *shown.rest])}


def html(shown: page.Page, charts: dict[str, bytes]) -> str:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent / "templates"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"words": page.isolated, "printable": printable, "kind": lambda block: type(block).__name__}
    images = {name: base64.b64encode(svg).decode() for name, svg in charts.items()}
    return environment.get_template("page.html").render(page=shown, images=images, say=say)


def _plain(text: str) -> str:
    text = " ".join(printable(text).split()).replace("&", "&amp;").replace("<", "&lt;")
    return re.sub(r"[\\`*_\[\]|$~]|^[#>+=-]", r"\\\g<0>", text)


def _code(text: str) -> str:
    return "    " + printable(text).replace("\n", "\n    ")


def _markdown(blocks: Sequence[page.Block]) -> Iterator[str]:
    for block in blocks:
        match block:
            case page.Heading(text):
                yield f"## {_plain(text)}"
            case page.Text(text):
                yield _plain(text)
            case page.Bullets(items):
                yield "\n".join(f"- {_plain(item)}" for item in items)
            case page.Command(text):
                yield f"<!-- -->\n\n{_code(text)}"  # the comment ends a list, which would swallow the indent
            case page.Link(text, target):
                yield f"[{_plain(text)}]({quote(target)})"
            case page.Table(headers, rows, caption):
                yield _plain(caption)
                lines = [[_plain(page.cell_text(cell)) for cell in row] for row in (headers, *rows)]
                yield "\n".join(f"| {' | '.join(line)} |" for line in [lines[0], ["---"] * len(headers), *lines[1:]])
            case page.Charts(charts):
                for chart in charts:
                    yield f"**{_plain(chart.title)}**\n\n![{_plain(chart.description)}](charts/{chart.name}.svg)"
            case page.Findings(findings):
                for finding in findings:
                    yield f"**{say('mark-name', mark=finding.mark)}:** {_plain(finding.headline + ' ' + finding.text)}"
                    yield "\n".join(_code(command) for _, command in finding.commands)
            case page.Fold(title, inner):
                yield f"### {_plain(title)}"
                yield from _markdown(inner)


def markdown(shown: page.Page) -> str:
    parts = [f"# {_plain(shown.title)}", _plain(shown.subtitle), *_markdown([*shown.brief, *shown.rest])]
    return "\n\n".join(filter(None, parts)) + "\n"
