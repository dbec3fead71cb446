"""The kinds of value that fairdeck's TOML files hold, and plain words for what pydantic finds wrong with them."""

import re
from collections.abc import Iterator, Mapping
from enum import Enum, auto
from typing import Annotated, Any, TypeVar, get_args

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from fairdeck.sim.errors import InputError, KeyFault, suggest
from fairdeck.sim.limits import MAX_CARDS, MAX_FACES
from fairdeck.sim.messages import Message, Text, sentences

FORMAT = 1
BELONGS_AT_TOP = Message("values-belongs-at-top")


class Holds(Enum):
    """What a key holds, where its type does not say. The studio makes its forms from types and these."""

    AMOUNT = auto()
    ATTRIBUTE = auto()
    CARDS = auto()  # their keys
    CHANCE = auto()  # or the name of one
    CONDITION = auto()
    COPIES = auto()
    COUNTS = auto()  # a condition that only counts
    FACES = auto()
    FOLLOWING = auto()  # a condition on a card that follows another, which may say `legal` and `this`
    NUMBERS = auto()  # one, or a list, or the name of either
    PLAYS = auto()  # their keys
    POINTS = auto()  # an amount, or an attribute
    RUN = auto()
    SOME = auto()  # an amount, or "all"
    VALUES = auto()
    WAYS = auto()  # a list of FOLLOWING


class Section(BaseModel):
    """A table of a TOML file. A key that it does not know is an error."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False, defer_build=True)


def whole(value: object, low: int = 0, high: int = MAX_CARDS) -> int:
    if isinstance(value, str) and re.fullmatch(r"-?[0-9]{1,18}", value.strip()):
        value = int(value)
    if isinstance(value, bool) or not isinstance(value, int | float) or not low <= value <= high or value % 1:
        raise InputError(Message("values-whole-between", low=low, high=high, given=shown(value)))
    return int(value)


def between(low: int, high: int) -> BeforeValidator:
    return BeforeValidator(lambda value: whole(value, low, high), Annotated[int, Field(ge=low, le=high)])


def shown(value: object) -> str:
    return (str(value).lower() if isinstance(value, bool) else repr(value))[:80]


def is_name(value: object) -> bool:
    return isinstance(value, str) and not re.fullmatch(r"-?[0-9.]+", value.strip())


def as_list(value: object) -> list[Any]:
    return list(value) if isinstance(value, list | tuple | range) else [value]


def attribute_values(written: object) -> list[str]:
    """`["2..4", "jack"]` is 2, 3, 4 and jack."""
    values: list[str] = []
    for item in as_list(written):
        if isinstance(item, bool) or not isinstance(item, str | int) or not str(item).strip():
            raise InputError(Message("values-not-values", given=shown(item)))
        if span := re.fullmatch(r"\s*(-?\d{1,9})\s*\.\.\s*(-?\d{1,9})\s*", str(item)):
            if int(span[1]) > int(span[2]):
                raise InputError(Message("values-backward-range", range=f"{span[2]}..{span[1]}"))
            values += map(str, range(int(span[1]), int(span[2]) + 1)[: MAX_FACES + 1])
        elif re.fullmatch(r"\s*\d+\s*(-|–|to|\.{3}|…)\s*\d+\s*", str(item)) or "," in str(item):
            raise InputError(Message("values-odd-range", given=shown(item)))
        else:
            values.append(str(item).strip())
        if len(values) > MAX_FACES:
            raise InputError(Message("values-too-many-faces", most=MAX_FACES))
    if not values or len({value.casefold() for value in values}) < len(values):
        raise InputError(Message("values-each-once"))
    return values


def _format(value: object) -> int:
    if whole(value, 1, 10**6) > FORMAT:
        raise InputError(Message("values-newer-format", given=str(value), newest=FORMAT))
    return FORMAT


def _number(value: object) -> object:
    if isinstance(value, bool):
        raise InputError(Message("values-want-number", given=shown(value)))
    return value


def _some_cards(value: object) -> object:
    if not isinstance(value, bool | list | tuple):
        raise InputError(Message("schema-must-lay", given=shown(value)))
    return value if isinstance(value, bool) else [str(key) for key in as_list(value)]


SomeCards = Annotated[bool | list[str], BeforeValidator(_some_cards), Holds.CARDS]
Format = Annotated[int, BeforeValidator(_format)]
Number = Annotated[float, BeforeValidator(_number)]
Amount = Annotated[int | str, BeforeValidator(lambda value: value if is_name(value) else whole(value)), Holds.AMOUNT]
When = Annotated[str, Holds.CONDITION]
AttributeName = Annotated[str, Holds.ATTRIBUTE]
Words = Annotated[list[str], BeforeValidator(as_list, str | list[str])]
# One text in any number of languages. A blank one says nothing.
Said = Annotated[Words, AfterValidator(lambda texts: [text for text in texts if text])]
Values = Annotated[list[str], BeforeValidator(attribute_values, str | int | list[str | int]), Holds.VALUES]

_Model = TypeVar("_Model", bound=BaseModel)
# By the first word of pydantic's name for the fault.
_WANTED = {
    "string": "text",
    "bool": "truth",
    "float": "number",
    "finite": "number",
    "int": "whole",
    "list": "list",
    "dict": "table",
    "model": "table",
}
_BOUNDS = {"greater_than": "gt", "greater_than_equal": "ge", "less_than": "lt", "less_than_equal": "le"}


def faults(model: type[BaseModel], error: ValidationError, *, only_spelling: bool = False) -> Iterator[KeyFault]:
    """A newer format and misspelt keys come first, since they cause the other complaints."""
    found = error.errors()
    first = [fault for fault in found if fault["loc"] in (("format",), ("extends",))]
    first += [fault for fault in found if fault["type"] == "extra_forbidden"]
    return (
        KeyFault(_dotted(fault["loc"]), _problem(model, fault)) for fault in first + ([] if only_spelling else found)
    )


def validated(model: type[_Model], document: Mapping[str, Any]) -> _Model:
    try:
        return model.model_validate(document)
    except ValidationError as error:
        raise next(faults(model, error)) from None


def _dotted(place: tuple[str | int, ...]) -> str:
    return "".join(f"[{part + 1}]" if isinstance(part, int) else f".{part}" for part in place).lstrip(".")


def _problem(model: type[BaseModel], fault: Mapping[str, Any]) -> Text:
    kind, given, context = fault["type"], fault["input"], fault.get("ctx", {})
    if kind == "extra_forbidden":
        key = str(fault["loc"][-1])
        if len(fault["loc"]) > 1 and key in model.model_fields:
            return BELONGS_AT_TOP
        sections = {
            name: _model_in(field.annotation)
            for name, field in model.model_fields.items()
            if not _is_named_by_user(field.annotation)
        }
        if homes := [name for name, section in sections.items() if section and key in section.model_fields]:
            if fault["loc"][-2:-1] == (homes[0],):  # the whole key was typed, under some other heading
                return BELONGS_AT_TOP
            return Message("values-belongs-under", heading=f"[{homes[0]}]")
        return sentences(Message("values-no-such-key"), suggest(key, _keys_at(model, fault["loc"][:-1])))
    if kind == "missing":
        return Message("values-missing")
    if isinstance(error := context.get("error"), InputError):
        return error.message
    if kind == "literal_error":
        choices = re.findall("'(.*?)'", context["expected"])
        return sentences(Message("values-not-allowed", given=shown(given)), suggest(str(given), choices))
    if kind == "list_type" and isinstance(given, dict):
        return Message("values-double-brackets", heading=f"[[{fault['loc'][-1]}]]")
    if wanted := _WANTED.get(kind.split("_")[0]):
        return Message(f"values-want-{wanted}", given=shown(given))
    if bound := _BOUNDS.get(kind):
        return Message(f"values-bound-{bound}", limit=f"{context[bound]:,.10g}")
    if kind == "too_short":
        return Message("values-too-few", least=context["min_length"])
    if kind == "too_long":
        return Message("values-too-many", most=context["max_length"])
    if kind == "invalid_key":
        return Message("values-key-not-text", given=shown(given))
    return Message("values-other", original=fault["msg"])


def _is_named_by_user(annotation: object) -> bool:
    return getattr(annotation, "__origin__", None) is dict


def _keys_at(model: type[BaseModel], place: tuple[str | int, ...]) -> list[str]:
    named_by_user = False
    for part in place:
        if named_by_user or isinstance(part, int):
            named_by_user = False
        else:
            annotation = model.model_fields[part].annotation
            named_by_user = _is_named_by_user(annotation)
            model = _model_in(annotation) or model
    return list(model.model_fields)


def _model_in(annotation: object) -> type[BaseModel] | None:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return annotation
    return next(filter(None, map(_model_in, get_args(annotation))), None)
