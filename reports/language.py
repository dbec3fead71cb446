"""The language in force, and its catalogue: a folder of Fluent files under locales/."""

import os
import re
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, cached_property
from numbers import Integral, Real
from pathlib import Path
from typing import Any

from fluent.runtime import FluentBundle, FluentResource, resolver
from fluent.runtime.types import FluentType

from fairdeck.reports import bidi
from fairdeck.sim.errors import InputError, unknown
from fairdeck.sim.messages import Listed, Message, Names, Value, at

LOCALES = Path(__file__).parent / "locales"
FALLBACK = "en"
_SEPARATORS = {"comma": ", ", "semicolon": "; ", "space": " "}
# Hebrew joins a one-letter word straight to a Hebrew name, and by a maqaf to a number or a Latin one.
_MAQAF, _OUR_MAQAF = "\u05be", "\ufdd0"  # a catalogue's own stands in as a non-character, so that users keep theirs
_NEEDLESS_MAQAF = re.compile(f"{_OUR_MAQAF}(?=[\u05d0-\u05ea])")
_chosen: ContextVar[str | None] = ContextVar("language", default=None)
resolver.MAX_PART_LENGTH = sys.maxsize  # Fluent gives up at 2,500 characters, and a rule or a hand can be longer


class _Word(FluentType):
    """A value that picks a form of a message by its own text, and is shown with its direction marked."""

    def __init__(self, text: str, shown: str) -> None:
        self.text, self.shown = text, shown

    def __eq__(self, other: object) -> bool:
        return self.text == other

    def format(self, locale: object) -> str:
        return self.shown


class Language:
    def __init__(self, folder: Path) -> None:
        self.code, self._folder = folder.name, folder
        self._bundle = FluentBundle([self.code, FALLBACK], use_isolating=False)
        self._read: set[str] = set()
        self._reading = threading.Lock()

    @cached_property
    def direction(self) -> str:
        return self._sentence("common-direction", {}) or "ltr"

    @cached_property
    def _letters(self) -> re.Pattern[str]:
        return re.compile(f"[{self._sentence('common-letters', {}) or 'A-Za-z'}]")

    def _sentence(self, key: str, values: dict[str, Any]) -> str | None:
        """A file is parsed only when it is needed, for a quick start."""
        name = key.partition("-")[0]
        with self._reading:
            if name not in self._read and (path := self._folder / f"{name}.ftl").exists():
                self._bundle.add_resource(
                    FluentResource(path.read_text(encoding="utf-8-sig").replace(_MAQAF, _OUR_MAQAF))
                )
            self._read.add(name)
        if not self._bundle.has_message(key) or not (pattern := self._bundle.get_message(key).value):
            return None
        text, errors = self._bundle.format_pattern(pattern, values)
        return None if errors else str(text)

    def _argument(self, value: Value) -> object:
        if isinstance(value, bool):
            value = "yes" if value else "no"
        if isinstance(value, Real):
            return int(value) if isinstance(value, Integral) else float(value)
        text = self._words(value)
        return _Word(text, self._placed(text))

    def _placed(self, text: str) -> str:
        return bidi.value_in_right_to_left(text) if self.direction == "rtl" else text

    def _message(self, key: str, values: dict[str, Value]) -> str:
        arguments = {name: self._argument(value) for name, value in values.items()}
        text = self._sentence(key, arguments) or named(FALLBACK)._sentence(key, arguments)
        if text is None:
            raise LookupError(key, list(values))
        text = _NEEDLESS_MAQAF.sub("", text).replace(_OUR_MAQAF, _MAQAF)
        return bidi.in_right_to_left(text) if self.direction == "rtl" else text

    def _words(self, value: Value) -> str:
        match value:
            case Message():
                return self._message(value.key, dict(value.values))
            case Names():
                return next(filter(self._letters.search, value.texts), value.texts[0] if value.texts else "")
            case Listed() if value.joint in _SEPARATORS:
                return _SEPARATORS[value.joint].join(self._placed(self._words(item)) for item in value.items)
            case Listed(items=[]):
                return self._message("common-none", {})
            case Listed(items=[only]):
                return self._words(only)
            case Listed(items=[*others, last]):
                return self._message(f"common-{value.joint}", {"others": Listed(others, "comma"), "last": last})
        return str(value)

    def words(self, value: Value) -> str:
        text = self._placed(self._words(value))
        return bidi.in_right_to_left(text) if self.direction == "rtl" else text


def codes() -> list[str]:
    return sorted(folder.name for folder in LOCALES.iterdir() if folder.is_dir())


@cache
def named(code: str) -> Language:
    return Language(LOCALES / code)


@cache
def _code_for(written: str) -> str | None:
    """Takes he, HE and he_IL.UTF-8."""
    forms = (written.strip(), re.split("[-_.]", written.strip().lower())[0])
    return next((form for form in forms if form in codes()), None)


def current() -> Language:
    return named(_chosen.get() or _code_for(os.environ.get("FAIRDECK_LANG", "")) or FALLBACK)


@contextmanager
def speaking(code: str | None) -> Iterator[None]:
    """For this thread alone. None keeps the language in force."""
    written = str(code or _chosen.get() or os.environ.get("FAIRDECK_LANG") or FALLBACK)
    if not (found := _code_for(written)):
        raise InputError(at("" if code else "FAIRDECK_LANG", unknown("language", written, codes())))
    token = _chosen.set(found)
    try:
        yield
    finally:
        _chosen.reset(token)


def words(value: Value) -> str:
    """For a page. In a right-to-left language it holds the marks of bidi.py."""
    return current().words(value)


def say(key: str, /, **values: Value) -> str:
    return words(Message(key, **values))
