"""Changing what a TOML text says while every comment, and every line that still holds, stays as it was typed.

tomlkit drops the comments of whatever it deletes or replaces, and those that follow a deleted table.
"""

import re
import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from fairdeck.sim.reading import visible
from fairdeck.sim.rules.layers import (
    NAMED_RULES,
    Document,
    KeyPath,
    format_key,
    format_value,
    is_one_value,
    spaced_value,
    value_at,
)

_STRING = r'''"""(?:\\.|[^\\])*?"{3,5}|\'\'\'.*?'{3,5}|"(?:\\.|[^"\\\n])*"|'[^'\n]*\''''
_TOKEN = re.compile(rf"{_STRING}|#[^\n]*|[\[\]{{}}=\n]", re.DOTALL)
_SECTIONS_OF_SECTIONS = ("cards", *NAMED_RULES, "variants", "with_players")
WIDTH = 118


@dataclass(frozen=True)
class _Line:
    """A heading, an assignment, or neither. An assignment may run over several lines of the file."""

    text: str
    section: KeyPath = ()
    path: KeyPath = ()  # of what it assigns
    is_heading: bool = False
    key: str = ""  # as it was typed, with its equals sign
    comments: tuple[str, ...] = ()


def same(first: Any, second: Any) -> bool:
    """Unlike ==, it tells true from 1."""
    if isinstance(first, Mapping) and isinstance(second, Mapping):
        return first.keys() == second.keys() and all(same(first[key], second[key]) for key in first)
    if isinstance(first, list) and isinstance(second, list):
        return len(first) == len(second) and all(map(same, first, second))
    return first == second and isinstance(first, bool) == isinstance(second, bool)


def _path_of(key: str) -> KeyPath:
    path, table = [], tomllib.loads(f"{visible(key)} = 0")
    while isinstance(table, dict):
        ((name, table),) = table.items()
        path.append(name)
    return tuple(path)


def _lines(text: str) -> Iterator[_Line]:
    section: KeyPath = ()
    start, depth, key, comments = 0, 0, "", list[str]()
    for token in _TOKEN.finditer(text):
        depth += (token[0] in ("[", "{")) - (token[0] in ("]", "}"))
        comments += [token[0]] if token[0].startswith("#") else []
        key = key or (text[start : token.end()] if token[0] == "=" else "")
        if token[0] == "\n" and not depth:
            whole = text[start : token.end()]
            bare = visible(whole[: -1 - len("".join(comments))]).strip()
            if is_heading := bool(bare and not key):
                section = _path_of(bare.strip("[]"))
            yield _Line(whole, section, (*section, *_path_of(key[:-1])) if key else (), is_heading, key, (*comments,))
            start, key, comments = token.end(), "", []


def on_lines(items: list[Any]) -> str:
    return "[\n" + "".join(f"  {spaced_value(item)},\n" for item in items) + "]"


def _value(value: Any) -> str:
    text = spaced_value(value)
    return on_lines(value) if len(text) > WIDTH and isinstance(value, list) else text


def _listed_at(document: Document, path: KeyPath) -> KeyPath:
    """The array of tables that a section is in, if any."""
    starts = (path[:length] for length in range(1, len(path) + 1))
    return next((start for start in starts if isinstance(value_at(document, start), list)), ())


def _kept(line: _Line, old: Document, wanted: Document) -> Iterator[_Line]:
    listed = _listed_at(old, line.section)
    path = listed or line.path or line.section
    before, after = value_at(old, path), value_at(wanted, path)
    comments = [_Line(f"{comment}\n", line.section) for comment in line.comments]
    if not (line.path or line.is_heading) or same(before, after):
        yield line
    elif listed or after is None or (line.is_heading and not isinstance(after, Mapping)):
        yield from comments
    elif line.is_heading:
        yield line
    else:
        yield from comments[:-1]
        last = f"  {line.comments[-1]}" if comments else ""
        yield _Line(f"{line.key} {_value(after)}{last}\n", line.section, line.path)


def _missing(wanted: Mapping[str, Any], lines: list[_Line], path: KeyPath = ()) -> Iterator[tuple[KeyPath, Any]]:
    for key, value in wanted.items():
        here = (*path, key)
        inner = [line for line in lines if (line.path or line.section * line.is_heading)[: len(here)] == here]
        if any(line.path == here for line in inner) or (inner and not isinstance(value, Mapping)):
            continue
        is_short = is_one_value(here) or (len(here) > 2 and len(format_value(value)) < WIDTH / 2)
        if inner or (isinstance(value, Mapping) and value and not is_short):
            yield from _missing(value, inner, here)
        else:
            yield here, value


def _insert(lines: list[_Line], path: KeyPath, value: Any) -> None:
    """After its nearest relatives, or else under a heading of its own."""

    def shared(line: _Line) -> int:
        pairs = enumerate(zip(line.path or line.section, path, strict=False))
        return next((n for n, (one, other) in pairs if one != other), len(line.path or line.section))

    depth = 2 if path[0] in _SECTIONS_OF_SECTIONS else 1
    own = path[:depth] if len(path) > depth or (len(path) == depth and value == {}) else ()
    said = [(n, line) for n, line in enumerate(lines) if line.path or line.is_heading]
    homes = [(n, line) for n, line in said if path[: len(line.section)] == line.section]
    is_dotted = any(shared(line) > len(line.section) for _, line in homes)
    at, home = max(homes, key=lambda pair: (shared(pair[1]), pair[0]), default=(-1, _Line("")))
    section = home.section
    if len(section) < len(own) and not is_dotted:
        kin = [n for n, line in said if line.section[:1] == path[:1]]
        at, section = (kin[-1] if kin else len(lines) - 1) + 1, own
        lines.insert(at, _Line(f"\n[{'.'.join(map(format_key, own))}]\n", own, is_heading=True))
    if path != section:
        key = ".".join(map(format_key, path[len(section) :]))
        lines.insert(at + 1, _Line(f"{key} = {_value(value)}\n", section, path))


def _says(text: str, wanted: Document) -> bool:
    try:
        return same(tomllib.loads(visible(text)), wanted)
    except tomllib.TOMLDecodeError:
        return False


def _written(lines: list[_Line], wanted: Document) -> str:
    for path, value in list(_missing(wanted, lines)):
        _insert(lines, path, value)
    return "".join(line.text for line in lines)


def rewritten(text: str, wanted: Document) -> str:
    """`text` must be good TOML. If its layout has no place for a change, it is written afresh under its comments."""
    old, lines = tomllib.loads(visible(text)), list(_lines(text if text.endswith("\n") else f"{text}\n"))
    if same(old, wanted):
        return text
    left: list[_Line] = []
    for line in lines:
        kept = list(_kept(line, old, wanted))
        if line.is_heading and not kept and left and left[-1].text == "\n":
            left.pop()
        left += kept
    changed = _written(left, wanted)
    if _says(changed, wanted):
        return changed
    return "".join(f"{comment}\n" for line in lines for comment in line.comments) + _written([], wanted)
