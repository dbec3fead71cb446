"""What a result has to say, apart from how it is shown: in a terminal, as HTML or as Markdown."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from fairdeck.analysis.criteria.findings import Finding
from fairdeck.sim.text import printable

if TYPE_CHECKING:
    from matplotlib.axes import Axes

Cell = str | tuple[str, str]  # text, or a figure and its interval

SEVERITY_NAMES = {"problem": "Problem", "warning": "Watch", "unsure": "Cannot tell", "fine": "Fine"}


@dataclass(frozen=True)
class Heading:
    text: str


@dataclass(frozen=True)
class Text:
    text: str
    style: str = ""  # "lead" or "note"


@dataclass(frozen=True)
class Bullets:
    items: Sequence[str]


@dataclass(frozen=True)
class Command:
    text: str


@dataclass(frozen=True)
class Link:
    text: str
    target: str


@dataclass(frozen=True)
class Table:
    headers: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    caption: str = ""


@dataclass(frozen=True)
class Chart:
    name: str  # of its file; never a user's text
    title: str
    description: str  # for readers who cannot see it
    draw: Callable[["Axes"], object]
    height: float = 2.7  # inches


@dataclass(frozen=True)
class Charts:
    """Side by side, where there is room."""

    charts: Sequence[Chart]


@dataclass(frozen=True)
class Findings:
    findings: Sequence[Finding]


@dataclass(frozen=True)
class Fold:
    """Detail that a page shows on request."""

    title: str
    blocks: Sequence["Block"]
    printed: bool = False  # on paper even if nobody opened it


Block = Heading | Text | Bullets | Command | Link | Table | Charts | Findings | Fold


@dataclass(frozen=True)
class Page:
    title: str
    subtitle: str
    brief: Sequence[Block]  # also shown in the terminal
    rest: Sequence[Block] = field(default=())


_RIGHT_TO_LEFT = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc"
_RIGHT_TO_LEFT_RUN = re.compile(f"[{_RIGHT_TO_LEFT}](?:[{_RIGHT_TO_LEFT} '\"-]*[{_RIGHT_TO_LEFT}])?")


def isolated(text: str) -> str:
    """Hebrew words kept from dragging the numbers and brackets beside them into their own direction."""
    return _RIGHT_TO_LEFT_RUN.sub("\u2067\\g<0>\u2069", printable(text))


def cell_text(cell: Cell, gap: str = " ") -> str:
    if isinstance(cell, str):
        return cell
    value, interval = cell
    return f"{value}{gap}({interval})" if interval else value
