"""A page as one HTML file, which loads nothing and runs nothing."""

import base64
import re
from pathlib import Path

import jinja2
from markupsafe import Markup, escape

from fairdeck.reports import bidi
from fairdeck.reports.language import current, say
from fairdeck.reports.render import page
from fairdeck.sim.text import printable

# Elements in place of the marks, so that a key or a command that is copied from the page holds nothing invisible.
_ELEMENTS = str.maketrans({bidi.LEFT: '<bdi dir="ltr">', bidi.RIGHT: '<bdi dir="rtl">', bidi.END: "</bdi>"})
# A flag, or a short Hebrew name among Latin words, is misread if a line ends inside it.
_WHOLE = re.compile(rf"(?<![\w-])--[a-z]{{1,12}}|{bidi.RIGHT}[\w ]{{1,14}}{bidi.END}")


def _marked(text: str, direction: str = "") -> str:
    return bidi.directed(printable(text), direction or current().direction)


def _code(text: str) -> Markup:
    return Markup(str(escape(_marked(text, "ltr"))).translate(_ELEMENTS))


def _words(text: str) -> Markup:
    marked = _WHOLE.sub(r'<span class="whole">\g<0></span>', str(escape(_marked(text))))
    return Markup(marked.translate(_ELEMENTS))


def _number_and_unit(value: str) -> tuple[str, str]:
    """Apart, so that the number can stand out."""
    number, _, unit = value.partition(" ")
    return (number, unit) if any(map(str.isdigit, number)) else (value, "")


TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader(Path(__file__).parent / "templates"),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
TEMPLATES.filters |= {
    "words": _words,
    "attribute": _marked,
    "code": _code,
    "number_and_unit": _number_and_unit,
    "kind": lambda block: type(block).__name__,
    "mark_name": lambda mark: bidi.plain(say("mark-name", mark=mark)),
}
TEMPLATES.tests["with_long_word"] = lambda cell: bool(re.search(r"\S{12}", bidi.plain(page.cell_text(cell))))


def html(shown: page.Page, charts: dict[str, bytes]) -> str:
    images = {name: base64.b64encode(svg).decode() for name, svg in charts.items()}
    said = {"question": say("page-question"), "commands": say("page-commands")}
    return TEMPLATES.get_template("page.html").render(page=shown, images=images, language=current(), said=said)
