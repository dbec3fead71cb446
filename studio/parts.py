"""What a screen is made of, apart from how it is drawn.

A screen is built afresh for each request. Each control comes with what it does, so using one is: build the screen,
find the control, let it act, and build the screen again.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal
from urllib.parse import quote

from fairdeck.reports.render import page

Act = Callable[[str], str | None]  # given the control's value; it may give an address to go to
ControlKind = Literal["text", "lines", "code", "number", "switch", "chip", "menu", "button", "file"]


@dataclass(kw_only=True)
class Part:
    id: str = ""
    style: str = ""  # CSS classes
    key: str = ""  # of the game file, if a fault of that key belongs here
    error: str = ""


@dataclass
class Control(Part):
    kind: ControlKind
    label: str
    value: Any = ""
    options: Mapping[str, str] = field(default_factory=dict)  # of a menu: each value, and what it is called
    hint: str = ""
    sign: str = ""  # shown in place of the label, which is then only spoken. A space shows nothing.
    unit: str = ""
    disabled: bool = False
    waits: bool = False  # for a button of its form
    changes_game: bool = True  # so the live figures are out of date from the moment that it is used
    face: "Face | None" = None  # a button that is a card
    url: str = ""  # where a file goes


@dataclass
class Group(Part):
    parts: Sequence[Part | None]
    title: str = ""
    hint: str = ""
    fold: Literal["", "open", "shut"] = ""
    level: int = 0  # of its heading; with none, the title names a set of controls


@dataclass
class Note(Part):
    text: str
    strong: str = ""  # comes first
    mark: page.Mark | None = None


@dataclass
class Link(Part):
    text: str
    url: str
    is_current: bool = False
    is_download: bool = False
    face: "Face | None" = None  # a link that is a card


@dataclass
class Blocks(Part):
    """As a report shows them."""

    blocks: Sequence[page.Block]


@dataclass
class Grid(Part):
    title: str
    headers: Sequence[Part]
    rows: Sequence[Sequence[Part | None]]


@dataclass
class Face(Part):
    """A card."""

    name: str
    big: str  # in the middle
    small: str = ""
    ink: str = ""
    sign: str = ""  # of what it does
    stripes: Sequence[str] = ()  # inks


@dataclass
class Meter(Part):
    label: str
    share: float | None = None


@dataclass
class Frame(Part):
    title: str
    url: str


@dataclass
class Picture(Part):
    """It is fetched only when it comes into sight."""

    description: str
    url: str
    shape: tuple[float, float]  # width to height, so that its place is kept meanwhile


@dataclass(frozen=True)
class Bar:
    """Places along the axis, from 0 to 100."""

    label: str
    figure: str
    value: float
    low: float
    high: float
    start: float | None


@dataclass
class Bars(Part):
    title: str
    bars: Sequence[Bar]
    zero: float = 0
    line: float | None = None
    note: str = ""
    is_upright: bool = False


class Form:
    """The controls of one screen."""

    def __init__(self, errors: Mapping[str, str]) -> None:
        self.acts: dict[str, Act] = {}
        self._errors = errors  # by id, from the control that was just used
        self._keyed: list[Part] = []

    def control(self, kind: ControlKind, name: str, label: str, value: Any, act: Act | None, **more: Any) -> Control:
        """`name` is its own on the screen. With no `act`, it waits for a button."""
        control = Control(kind, label, value, id=id_for(name), waits=act is None, **more)
        control.error = self._errors.get(control.id, "")
        if act and not control.disabled:
            self.acts[control.id] = act
        self._keyed.append(control)
        return control

    def button(self, name: str, label: str, act: Callable[[], str | None], **more: Any) -> Control:
        return self.control("button", name, label, "", lambda _: act(), **more)

    def switch(self, name: str, label: str, on: bool, act: Callable[[bool], str | None], **more: Any) -> Control:
        return self.control(more.pop("kind", "switch"), name, label, on, lambda value: act(value == "on"), **more)

    def menu(
        self, name: str, label: str, value: str, options: Mapping[str, str], act: Act | None, **more: Any
    ) -> Control:
        """A value that is not on offer is shown too, so that the menu never says what the file does not."""
        chosen: Act | None = act and (lambda picked: act(picked) if picked in options else None)
        shown = options if value in options else {value: value, **options}
        return self.control("menu", name, label, value, chosen, options=shown, **more)

    def group(self, key: str, parts: Sequence[Part | None], title: str = "", **more: Any) -> Group:
        """For one key of the game file."""
        group = Group(parts, title, id=id_for(f"{key}:all"), key=key, **more)
        self._keyed.append(group)
        return group

    def blame(self, key: str, problem: str) -> Part | None:
        """Shows a fault at the part that is nearest to its key."""
        near = [part for part in self._keyed if part.key and f"{key}.".startswith((f"{part.key}.", f"{part.key}["))]
        if part := max(near, key=lambda part: len(part.key), default=None):
            part.error = part.error or problem
        return part


def id_for(name: str) -> str:
    return quote(name, safe=":[]", errors="replace")


def has_error(part: Part | None) -> bool:
    return part is not None and (bool(part.error) or (isinstance(part, Group) and any(map(has_error, part.parts))))
