"""A game as layers of TOML (files, variants, settings), each of which remembers the keys that it set."""

import json
import re
import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from fairdeck.sim.errors import FileFault, InputError, KeyFault
from fairdeck.sim.messages import Message, Text, at
from fairdeck.sim.reading import visible

Document = dict[str, Any]
KeyPath = tuple[str, ...]
PACES = ("playtests", "playtest_minutes", "seconds_per_turn")  # each gives a whole pace; in one file the first wins
AGE_RULE = ("child_until", "child_bot", "older_bot")  # these outlast a change of pace
NAMED_RULES = ("triggers", "plays", "places", "after_laying")  # tables of rules that the designer names
WITH_ENTRIES = ("assumptions", "variants", "with_players", *NAMED_RULES)
_WHOLE = (("cards", "faces"), ("cards", "points"))
_OPTIONAL = (("turn", "call"), ("turn", "jump_in"), ("cards", "then"), ("cards", "challenge"))
# A plain value, and then another KEY=. Tables, lists, quoted text and a bot's traits have = signs of their own.
_SECOND_ASSIGNMENT = re.compile(r"""(?:[^\s=:{\["']+\s*[,;]|[\d.]+[\s+&]+|\[[^=]*\][\s,;]+)\s*[\w.]+\s*=""")


@dataclass(frozen=True)
class Layer:
    source: str
    document: Document
    path: Path | None = None  # of the file that it was read from
    notices: tuple[Text, ...] = ()  # on how it was read


def is_one_value(path: KeyPath) -> bool:
    """Tables that a later layer replaces whole, because half of each would make no sense."""
    return (len(path) == 2 and path[0] == "deck") or (len(path) == 3 and path[::2] in _WHOLE)


def is_merged(path: KeyPath) -> bool:
    """Whether a later layer's table adds to this one, key by key."""
    return not is_one_value(path) and path[:-1] not in (("variants",), ("with_players",))


def is_removable(path: KeyPath) -> bool:
    """Whether a later layer can take it away, by writing false."""
    is_entry = len(path) == 2 and path[0] in WITH_ENTRIES
    return is_entry or path in _OPTIONAL or (len(path) == 3 and path[::2] in _OPTIONAL)


def holds_path(path: KeyPath) -> bool:
    """Whether it names another file, from the folder of the game file that wrote it."""
    return path[-2:] == ("pace", "playtests") or path[-3::2] == ("cards", "picture")


def split_count(key: str) -> tuple[str, KeyPath]:
    """with_players.2.hand_size is hand_size with "2" players. Any other key has "" for its count."""
    path = tuple(key.split("."))
    return (path[1], path[2:]) if path[0] == "with_players" and path[2:] else ("", path)


def _is_new_pace(base: Document, patch: Mapping[str, Any]) -> bool:
    """It takes the place of an earlier one, with its turns, players and doubt."""
    waits_for_minutes = base.keys() <= {"seconds_per_turn", "playtest_turns", "playtest_players", *AGE_RULE}
    return any(key in patch for key in PACES if key != "playtest_minutes" or not waits_for_minutes)


def merge(base: Document, patch: Mapping[str, Any], path: KeyPath = ()) -> Document:
    merged = dict(base)
    if path == ("pace",) and _is_new_pace(base, patch):
        merged = {key: value for key, value in base.items() if key in AGE_RULE}
    for key, value in patch.items():
        here = (*path, key)
        if value is False and is_removable(here):
            merged.pop(key, None)
        elif isinstance(value, Mapping) and is_merged(here):
            merged[key] = merge(merged[key] if isinstance(merged.get(key), dict) else {}, value, here)
        else:
            merged[key] = value
    return merged


def flatten(document: Mapping[str, Any], path: KeyPath = ()) -> Iterator[tuple[KeyPath, Any]]:
    for key, value in document.items():
        if isinstance(value, Mapping) and value and not is_one_value((*path, key)):
            yield from flatten(value, (*path, key))
        else:
            yield (*path, key), value


def nest(values: Mapping[KeyPath, Any]) -> Document:
    document: Document = {}
    for path, value in values.items():
        table = document
        for key in path[:-1]:
            table = table.setdefault(key, {})
        table[path[-1]] = value
    return document


def without_numpy(value: Any) -> Any:
    """Arrays and their numbers, as a notebook hands them over, become plain lists and numbers."""
    if isinstance(value, list | tuple):
        return list(map(without_numpy, value))
    return value.tolist() if hasattr(value, "tolist") else value


def _as_seen(value: Any) -> Any:
    """Text that is typed or pasted can hold the same invisible marks as a file."""
    if isinstance(value, Mapping):
        return {_as_seen(key): _as_seen(item) for key, item in value.items()}
    if isinstance(value, list):
        return list(map(_as_seen, value))
    return visible(value) if isinstance(value, str) else value


def dotted(settings: Mapping[str, Any], prefix: KeyPath = ()) -> dict[str, Any]:
    """Settings by their full keys, whether they came as {"deck.x": 1} or as {"deck": {"x": 1}}."""
    if not isinstance(settings, Mapping):
        raise InputError(Message("game-settings-not-dict", given=repr(settings)[:80]))
    flat: dict[str, Any] = {}
    for key, value in settings.items():
        path = (*prefix, *visible(str(key)).split("."))
        if isinstance(value, Mapping) and value and not is_one_value(split_count(".".join(path))[1]):
            flat |= dotted(value, path)
        else:
            flat[".".join(path)] = _as_seen(without_numpy(value))
    return flat


def overlap(first: KeyPath, second: KeyPath) -> bool:
    """Whether one key is, or is inside, the other. In the second, * stands for any name."""
    return all(other in (one, "*") for one, other in zip(first, second, strict=False))


def as_table(value: Any) -> Document:
    """A file that has not been checked may hold anything where a table belongs."""
    return dict(value) if isinstance(value, Mapping) else {}


def put(document: Document, path: KeyPath, value: Any) -> Document:
    return document | {path[0]: put(as_table(document.get(path[0])), path[1:], value) if path[1:] else value}


def value_at(document: Mapping[str, Any], path: KeyPath) -> Any:
    value: Any = document
    for key in path:
        value = value.get(key) if isinstance(value, Mapping) else None
    return value


def blame(fault: KeyFault, layers: list[Layer], default: str) -> FileFault:
    """The fault, with the name of the last layer that set its key."""
    path = tuple(fault.key.split("[")[0].split("."))
    source = next((layer.source for layer in reversed(layers) if value_at(layer.document, path) is not None), default)
    return FileFault(source, fault)


def parse_value(text: str) -> Any:
    """A TOML value; bare words count as text, since shells eat quotes."""
    try:
        return tomllib.loads(f"value = {visible(text)}")["value"]
    except (ValueError, RecursionError):
        return visible(text).strip()


def split_assignment(text: str, option: str, example: str) -> tuple[str, str]:
    key, sign, value = visible(text).partition("=")
    if not sign or not key.strip() or not value.strip():
        raise InputError(at(f"{option} {text}", Message("game-assignment", example=f"{option} {example}")))
    if _SECOND_ASSIGNMENT.match(value.strip()):
        raise InputError(
            at(f"{option} {text}", Message("game-two-assignments", option=option, together=option == "--vs"))
        )
    return key.strip(), value.strip()


def format_key(name: str) -> str:
    return name if re.fullmatch(r"[A-Za-z0-9_-]+", name) else format_value(name)


def format_value(value: object) -> str:
    """The TOML that parse_value reads back."""
    if isinstance(value, Mapping):
        return "{" + ",".join(f"{format_value(key)}={format_value(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list | tuple):
        return "[" + ",".join(map(format_value, value)) + "]"
    return json.dumps(value, ensure_ascii=False, default=str)


def spaced_value(value: object) -> str:
    """The same, as a person would write it in a file."""
    if isinstance(value, Mapping) and value:
        return "{ " + ", ".join(f"{format_key(str(key))} = {spaced_value(item)}" for key, item in value.items()) + " }"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(spaced_value, value)) + "]"
    return format_value(value).replace("\x7f", "\\u007f")  # JSON leaves it bare, and TOML refuses that
