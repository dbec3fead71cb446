"""What there is to say, with no language chosen. The sentences are in the catalogues under reports/locales."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from numbers import Integral, Real
from os import PathLike
from typing import Any, Literal

Joint = Literal["and", "or", "comma", "semicolon", "space"]
_KEY = re.compile(r"[\w-]+")


class Wordable:
    """`str()` words it in the language in force."""

    def __str__(self) -> str:
        return wording(self)

    @classmethod
    def __get_pydantic_core_schema__(cls, source: object, handler: object) -> Any:
        """So that a record that holds one can be saved."""
        from pydantic_core import core_schema

        saver = core_schema.plain_serializer_function_ser_schema(to_json)
        return core_schema.no_info_plain_validator_function(from_json, serialization=saver)


Text = Wordable | str  # a plain string is a key, a file's name or a user's own words
Value = Text | int | float | PathLike[str]
wording: Callable[[Wordable], str] = repr  # the package puts the catalogues here as it is imported


@dataclass(frozen=True, init=False)
class Message(Wordable):
    """The first word of the key names the catalogue's file."""

    key: str
    values: tuple[tuple[str, Value], ...]

    def __init__(self, key: str, /, **values: Value) -> None:
        object.__setattr__(self, "key", key)
        object.__setattr__(self, "values", tuple(values.items()))


@dataclass(frozen=True, init=False)
class Listed(Wordable):
    """Several things in a row. Joined by spaces, they are whole sentences. An empty string is left out."""

    items: tuple[Value, ...]
    joint: Joint

    def __init__(self, items: Iterable[Value], joint: Joint = "and") -> None:
        object.__setattr__(self, "items", tuple(item for item in items if item != ""))
        object.__setattr__(self, "joint", joint)

    def __bool__(self) -> bool:
        return bool(self.items)


@dataclass(frozen=True)
class Names(Wordable):
    """One thing as a game file says it in several languages."""

    texts: tuple[str, ...]


def sentences(*items: Text) -> Listed:
    return Listed(items, "space")


def at(place: Value, problem: Text) -> Text:
    """A problem, after the file or key that has it."""
    return Message("common-at", place=place, problem=problem) if place != "" else problem


def player_counts(counts: Sequence[int]) -> Message:
    if len(counts) > 2 and list(counts) == list(range(counts[0], counts[-1] + 1)):
        return Message("common-players-range", first=counts[0], last=counts[-1])
    if len(counts) == 1:
        return Message("common-players", count=counts[0])
    return Message("common-players-list", counts=Listed(counts, "or"))


def to_json(value: object) -> Any:
    match value:
        case Message():
            return {"message": value.key, "values": {name: to_json(own) for name, own in value.values}}
        case Listed():
            return {"listed": list(map(to_json, value.items)), "joint": value.joint}
        case Names():
            return {"names": list(value.texts)}
        case bool() | None:
            return value
        case Real():
            return int(value) if isinstance(value, Integral) else float(value)
    return str(value)


def from_json(saved: Any) -> Any:
    match saved:
        case {"message": str(key), "values": values} if _KEY.fullmatch(key):  # its first word names a file
            return Message(key, **{name: from_json(own) for name, own in values.items()})
        case {"listed": items, "joint": joint}:
            return Listed(map(from_json, items), joint)
        case {"names": texts}:
            return Names(tuple(texts))
        case dict():
            raise ValueError(saved)
    return saved
