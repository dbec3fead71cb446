"""Reading text and TOML as people save them."""

import re
import tomllib
import unicodedata
from contextlib import suppress
from pathlib import Path
from typing import Any

from fairdeck.sim import toml_slips
from fairdeck.sim.decoding import likely_texts
from fairdeck.sim.errors import InputError
from fairdeck.sim.files import os_reason
from fairdeck.sim.limits import MAX_TOML_BYTES
from fairdeck.sim.messages import Message, at

_LONGEST_LINE = 4000
_DEEPEST_TABLE = 16
_MARKS = re.compile("[\xad\u034f\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u206f\ufeff]")
# Joiners do shape emoji and Arabic letters, so they stay after those.
_IDLE_JOINERS = re.compile("(?<![\u0600-\U0010ffff])[\u200c\u200d]+")
_ODD_SPACES = re.compile("[\xa0\u2000-\u200a\u202f\u205f\u3000]")


def visible(text: str) -> str:
    """The text as it looks: no direction marks or the like, plain spaces, and one spelling for each accent."""
    return unicodedata.normalize("NFC", _ODD_SPACES.sub(" ", _IDLE_JOINERS.sub("", _MARKS.sub("", text))))


def on_disk(path: Path) -> Path:
    """The file that looks like `path`. Hebrew Windows puts direction marks in the names of copies."""
    with suppress(OSError, ValueError):
        if not path.exists() and path.parent != path:
            alike = [file for file in on_disk(path.parent).iterdir() if visible(file.name) == visible(path.name)]
            return alike[0] if len(alike) == 1 else path
    return path


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        path = on_disk(path)
        if path.exists() and not path.is_file():
            raise InputError(at(path, Message("reading-not-a-file")))
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except (OSError, UnicodeError) as error:
        raise InputError(at(path, Message("reading-cannot-read", reason=os_reason(error)))) from None
    if len(data) > limit:
        raise InputError(at(path, Message("reading-too-large", kilobytes=limit // 1024)))
    return data


def decode(data: bytes, path: Path) -> str:
    """The visible text, in the likeliest encoding."""
    return visible(likely_texts(data, path)[0])


def toml_text(data: bytes, path: Path) -> str:
    """Refused if its encoding cannot be told, and that matters."""
    first, *others = map(visible, likely_texts(data, path))
    if any(parse_toml(first, path) != parse_toml(text, path) for text in others):
        raise InputError(at(path, Message("reading-unclear-encoding")))
    return first


def read_toml(path: Path) -> dict[str, Any]:
    return parse_toml(toml_text(read_bytes(path, MAX_TOML_BYTES), path), path)


def parse_toml(text: str, path: Path) -> dict[str, Any]:
    lines = text.split("\n")
    for number, line in enumerate(lines, 1):
        if len(line) > _LONGEST_LINE:
            raise InputError(at(path, Message("reading-long-line", line=str(number), most=_LONGEST_LINE)))
    try:
        document = tomllib.loads(text)
        too_deep = _depth(document) > _DEEPEST_TABLE
    except tomllib.TOMLDecodeError as error:
        raise InputError(at(path, toml_slips.explain(str(error), lines))) from None
    except RecursionError:
        too_deep = True
    if too_deep:
        raise InputError(at(path, Message("reading-too-deep", most=_DEEPEST_TABLE)))
    if problem := toml_slips.mangled_path(lines):
        raise InputError(at(path, problem))
    return document


def _depth(value: object) -> int:
    inner = list(value.values()) if isinstance(value, dict) else value
    return 1 + max(map(_depth, inner), default=0) if isinstance(inner, list) else 0
