"""Fonts for a text: the one that comes with matplotlib, then whichever of this computer's have what it lacks."""

import unicodedata
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

import matplotlib
import typst
from fontTools.ttLib import TTFont

_FAMILY, _FILES = "DejaVu Sans", ("DejaVuSans.ttf", "DejaVuSans-Bold.ttf")
_FOLDER = Path(matplotlib.get_data_path(), "fonts", "ttf")
_PLACEHOLDERS = ("lastresort", "adobeblank", "nonunicode")  # they claim letters that they do not draw


@dataclass(frozen=True)
class Typefaces:
    fonts: typst.Fonts
    families: tuple[str, ...]  # in the order in which they are tried
    missing: frozenset[str]  # characters that none has


@dataclass(frozen=True)
class _Font:
    family: str
    characters: frozenset[str]  # of those that are wanted
    shapes: bool  # it can join and reorder letters, as many scripts need


def _read(path: str | Path, index: int = 0) -> tuple[set[int], bool]:
    try:
        with TTFont(path, fontNumber=index, lazy=True) as font:
            return set(font.getBestCmap() or ()), "GSUB" in font
    except Exception:  # a damaged font can fail in any way, and another may do
        return set(), False


@cache
def _own() -> tuple[typst.Fonts, set[int]]:
    regular, bold = (_read(_FOLDER / name)[0] for name in _FILES)
    return typst.Fonts(False, False, [_FOLDER]), regular & bold


def _is_drawn(character: str) -> bool:
    is_selector = unicodedata.name(character, "").startswith("VARIATION SELECTOR")
    return not (character.isspace() or is_selector or unicodedata.category(character) == "Cf")


def typefaces_for(text: str) -> Typefaces:
    """The computer's fonts are searched only if they are needed, so most decks come out the same everywhere."""
    fonts, known = _own()
    wanted = frozenset(character for character in set(text) if ord(character) not in known and _is_drawn(character))
    return _with_others(wanted) if wanted else Typefaces(fonts, (_FAMILY,), wanted)


@lru_cache(maxsize=8)
def _with_others(wanted: frozenset[str]) -> Typefaces:
    fonts, found = typst.Fonts(True, False, [_FOLDER]), dict[str, _Font]()
    for one in sorted(fonts.fonts(), key=lambda one: (one.family, one.style != "normal", abs(one.weight - 400))):
        is_placeholder = any(name in one.family.casefold().replace(" ", "") for name in _PLACEHOLDERS)
        if one.path and one.family not in found and not is_placeholder:
            known, shapes = _read(one.path, one.index)
            found[one.family] = _Font(one.family, frozenset(sign for sign in wanted if ord(sign) in known), shapes)
    families = [_FAMILY]
    while useful := [font for font in found.values() if font.characters & wanted]:
        best = max(useful, key=lambda font: (font.shapes, len(font.characters & wanted), "Sans" in font.family))
        families.append(best.family)
        wanted -= best.characters
    return Typefaces(fonts, tuple(families), wanted)
