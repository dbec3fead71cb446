"""Cards laid out nine to a sheet, by Typst. It is given users' words as JSON, so they are never read as markup."""

import json
import unicodedata
from collections.abc import Sequence
from dataclasses import asdict
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

import typst

from fairdeck.reports import bidi
from fairdeck.reports.language import say
from fairdeck.reports.printing.box import Stack
from fairdeck.reports.printing.fonts import Typefaces, typefaces_for
from fairdeck.reports.printing.fronts import Front
from fairdeck.reports.printing.naming import BETWEEN_PARTS
from fairdeck.sim.messages import Listed, Message, Text
from fairdeck.sim.text import printable

PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}  # millimetres
USUAL_PAPER = "a4"
PER_SHEET = 9
SMALLEST_POINTS = 6  # of a name or a rule
_TEMPLATE = Path(__file__).parent / "templates" / "sheets.typ"
_WORDS = ("title", "subtitle", "edge", "emblem", "rule")
_PREVIEW_DOTS = 110  # to the inch
_MOST_NAMED, _LONGEST_NAME, _EDITION_LINE = 5, 40, 24  # characters
_TURNED = str.maketrans("69", "96")


def _reads_upside_down(text: str) -> bool:
    """As another number."""
    digits = text.removeprefix("+")
    turned = digits[::-1].translate(_TURNED)
    return set(digits) <= set("0689") and turned != digits and not turned.startswith("0")


def _direction(text: str) -> str:
    """That of most of its letters, since a game's labels need not be in the language in force."""
    kinds = [unicodedata.bidirectional(character) for character in text]
    right = kinds.count("R") + kinds.count("AL")
    return "rtl" if right and 2 * right >= kinds.count("L") else "ltr"


def _part_by_part(edition: str) -> str:
    """Each part runs its own way, so that a Hebrew name keeps its number beside an English label."""
    parts = ((part, _direction(part)) for part in bidi.plain(edition).split(BETWEEN_PARTS))
    marked = (f"{bidi.RIGHT if way == 'rtl' else bidi.LEFT}{bidi.directed(part, way)}{bidi.END}" for part, way in parts)
    is_long = len(bidi.plain(edition)) > _EDITION_LINE  # then it breaks after the label, and not inside a name
    return BETWEEN_PARTS.join(marked).replace(BETWEEN_PARTS, "\n" if is_long else BETWEEN_PARTS, 1)


def _shortened(name: str) -> str:
    plain = bidi.plain(name)
    return f"{plain[:_LONGEST_NAME].rstrip()}…" if plain[_LONGEST_NAME:] else name


def _compiler(data: str, typefaces: Typefaces) -> typst.Compiler:
    return typst.Compiler(_TEMPLATE, font_paths=typefaces.fonts, sys_inputs={"data": data})


@lru_cache(maxsize=2)  # the studio asks each time that it draws its screen
def _cut_short(data: str, typefaces: Typefaces) -> list[tuple[int, str]]:
    found = json.loads(_compiler(data, typefaces).query("<cut>", field="value"))
    return [(number, part) for number, part in found]


class Sheets:
    def __init__(self, stacks: Sequence[Stack], edition: str, paper: str) -> None:
        self._stacks, self._edition, self._paper = stacks, edition, paper
        order = [number for number, stack in enumerate(stacks) for _ in range(stack.copies)]
        self._sheets = [order[start : start + PER_SHEET] for start in range(0, len(order), PER_SHEET)]

    def __len__(self) -> int:
        return len(self._sheets)

    def _caption(self, number: int) -> str:
        return say("print-caption", sheet=number, sheets=len(self))

    @cached_property
    def _typefaces(self) -> Typefaces:
        texts = (getattr(stack.front, part) for stack in self._stacks for part in _WORDS)
        return typefaces_for(printable("".join([self._edition, self._caption(1), *texts])))

    def _run(self, text: str) -> dict[str, Any]:
        """A text, with what is needed to set it."""
        text = printable(text.strip()).translate(dict.fromkeys(map(ord, self._typefaces.missing), "\ufffd"))
        direction = _direction(text)
        lines = (bidi.directed(" ".join(line.split()), direction) for line in text.splitlines())
        return {"text": "\n".join(lines), "rtl": direction == "rtl", "underlined": _reads_upside_down(text)}

    def _front(self, front: Front, pictures: list[str]) -> dict[str, Any]:
        runs = {part: self._run(getattr(front, part)) for part in _WORDS}
        picture = pictures.index(front.picture) if front.picture in pictures else None
        return asdict(front) | runs | {"corner": list(map(self._run, front.corner)), "picture": picture}

    def _data(self, sheets: Sequence[Sequence[int]], first: int = 1, *, with_pictures: bool = True) -> str:
        fronts = {number: self._stacks[number].front for sheet in sheets for number in sheet}
        pictures = list(dict.fromkeys(front.picture for front in fronts.values() if front.picture and with_pictures))
        edition = self._run(self._edition)
        data = {
            "paper": PAPERS[self._paper],
            "fonts": self._typefaces.families,
            "smallest": SMALLEST_POINTS,
            "edition": edition | {"text": _part_by_part(edition["text"])},
            "title": printable(bidi.plain(self._edition)),
            "pictures": pictures,
            "fronts": {number: self._front(front, pictures) for number, front in fronts.items()},
            "sheets": [{"cards": own, "caption": self._run(self._caption(n))} for n, own in enumerate(sheets, first)],
        }
        return json.dumps(data)

    def pdf(self) -> bytes:
        data = _compiler(self._data(self._sheets), self._typefaces).compile(pdf_tags=False)
        assert isinstance(data, bytes)
        return data

    def png(self, number: int) -> bytes:
        """The first sheet is 1."""
        compiler = _compiler(self._data([self._sheets[number - 1]], number), self._typefaces)
        data = compiler.compile(format="png", ppi=_PREVIEW_DOTS)
        assert isinstance(data, bytes)
        return data

    @cached_property
    def flaws(self) -> list[Text]:
        """Whatever does not come out as it was written."""
        if not self._stacks:
            return []
        found: list[Text] = []
        if missing := sorted(self._typefaces.missing):
            named = [f"{character} (U+{ord(character):04X})" for character in missing[:_MOST_NAMED]]
            found.append(Message("print-no-font", count=len(missing), characters=Listed(named, "comma")))
        for number, part in _cut_short(self._data([[*range(len(self._stacks))]], with_pictures=False), self._typefaces):
            stack = self._stacks[number]
            name, key = _shortened(stack.card_name), f"cards.{stack.face.card}"
            if part == "edition":
                found.append(Message("print-long-edition"))
            elif part == "rule":
                found.append(Message("print-long-rule", card=name, points=SMALLEST_POINTS, key=f"{key}.text"))
            else:
                found.append(Message("print-long-name", card=name, points=SMALLEST_POINTS, key=f"{key}.label"))
        return list(dict.fromkeys(found))
