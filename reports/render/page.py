"""What a result has to say, apart from how it is shown: in a terminal, as HTML or as Markdown."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from matplotlib.axes import Axes

Cell = str | tuple[str, str]  # text, or a figure and its interval

Mark = Literal["problem", "warning", "unsure", "fine"]
SIGNS: dict[Mark, str] = {"problem": "✗", "warning": "▲", "unsure": "?", "fine": "✓"}  # where no shape can be drawn


@dataclass(frozen=True)
class Heading:
    text: str
    anchor: str = ""  # for links within the page; never a user's text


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
class Told:
    """A finding in words."""

    mark: Mark
    headline: str
    text: str = ""
    commands: Sequence[tuple[str, str]] = ()  # what each is for, and the command
    advice: str = ""  # leads into the offers, or says why there are none
    offers: Sequence["Offer"] = ()


@dataclass(frozen=True)
class Offer:
    """A change that answers a finding."""

    headline: str
    text: str
    cautions: Sequence[Told] = ()  # always in sight
    note: str = ""
    detail: "Fold | None" = None  # of which a terminal shows only the commands


@dataclass(frozen=True)
class Findings:
    findings: Sequence[Told]


@dataclass(frozen=True)
class Score:
    value: str
    interval: str = ""
    mark: Mark | None = None  # None where nothing is judged
    note: str = ""  # a few words, such as which card it is
    change: tuple[str, str] | None = None  # from a starting point, with its interval. Only HTML shows it.
    has_moved: bool = False  # that interval leaves out 0


@dataclass(frozen=True)
class ScoreRow:
    question: str
    about: str  # what the figure is, and its limit
    scores: Sequence[Score]
    anchor: str = ""  # of the section that says more


@dataclass(frozen=True)
class Scorecard:
    columns: Sequence[str]
    rows: Sequence[ScoreRow]
    beside: int  # this many of the last columns are other games
    beside_title: str  # heads those
    caption: str

    @property
    def own(self) -> int:
        """How many columns are the game's own."""
        return len(self.columns) - self.beside

    @property
    def marks(self) -> list[Mark]:
        """Those that the legend has to explain."""
        return [mark for mark in SIGNS if any(score.mark == mark for row in self.rows for score in row.scores)]


@dataclass(frozen=True)
class Facts:
    """Named figures."""

    facts: Sequence[tuple[str, Cell]]


@dataclass(frozen=True)
class Panel:
    title: str
    blocks: Sequence["Block"]
    mark: Mark | None = None


@dataclass(frozen=True)
class Panels:
    """Short sections side by side, where there is room."""

    panels: Sequence[Panel]


@dataclass(frozen=True)
class Fold:
    """Detail that a page shows on request."""

    title: str
    blocks: Sequence["Block"]
    printed: bool = False  # on paper even if nobody opened it


Block = Heading | Text | Bullets | Command | Link | Table | Charts | Findings | Scorecard | Facts | Panels | Fold


@dataclass(frozen=True)
class Page:
    title: str
    subtitle: str
    brief: Sequence[Block]  # also shown in the terminal
    rest: Sequence[Block] = field(default=())


def cell_text(cell: Cell, gap: str = " ") -> str:
    if isinstance(cell, str):
        return cell
    value, interval = cell
    return f"{value}{gap}({interval})" if interval else value


def every_block(blocks: Sequence[Block]) -> Iterator[Block]:
    """With those inside folds and panels."""
    for block in blocks:
        yield block
        if isinstance(block, Fold):
            yield from every_block(block.blocks)
        elif isinstance(block, Panels):
            for panel in block.panels:
                yield from every_block(panel.blocks)
