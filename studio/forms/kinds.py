"""What each key of a game file holds, as its schema says, and a handle on one place in a document."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache, cached_property
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import BaseModel

from fairdeck.reports.files.toml_text import same
from fairdeck.sim.rules.layers import as_table
from fairdeck.sim.rules.values import Holds, as_list
from fairdeck.studio.editing.patches import without


@dataclass(frozen=True)
class Kind:
    types: tuple[Any, ...]  # any one of these
    holds: Holds | None
    is_optional: bool
    is_share: bool
    field: str = ""  # MODEL_KEY, by which the catalogues know it
    default: Any = None

    @cached_property
    def model(self) -> type[BaseModel] | None:
        return next((one for one in self.types if isinstance(one, type) and issubclass(one, BaseModel)), None)

    def _inside(self, container: type) -> "Kind | None":
        found = next((one for one in self.types if get_origin(one) is container), None)
        return replace(_kind(get_args(found)[-1]), field=self.field) if found else None

    @cached_property
    def item(self) -> "Kind | None":
        """If it is a list."""
        return self._inside(list)

    @cached_property
    def entry(self) -> "Kind | None":
        """If it is a table whose keys the designer names."""
        return self._inside(dict)

    @property
    def choices(self) -> list[Any]:
        """All that it can be, if they are few."""
        each = [
            (True, False) if one is bool else get_args(one) if get_origin(one) is Literal else () for one in self.types
        ]
        return [choice for own in each for choice in own] if all(each) else []


def _flat(annotation: Any) -> Iterator[tuple[Any, bool]]:
    """The members of a union and all that is noted on them, each with whether it is a type."""
    if get_origin(annotation) is Annotated:
        first, *notes = get_args(annotation)
        yield from _flat(first)
        yield from ((note, False) for note in notes)
    elif get_origin(annotation) in (Union, UnionType):
        for member in get_args(annotation):
            yield from _flat(member)
    else:
        yield annotation, True


def _kind(annotation: Any, metadata: Iterable[Any] = ()) -> Kind:
    found = list(_flat(annotation))
    types, notes = (
        [one for one, is_type in found if is_type],
        [*metadata, *(one for one, is_type in found if not is_type)],
    )
    holds = next((note for note in reversed(notes) if isinstance(note, Holds)), None)  # the last is the narrowest
    is_share = holds is Holds.CHANCE or any(getattr(note, "le", None) == 1 for note in notes)
    return Kind(tuple(one for one in types if one is not NoneType), holds, NoneType in types, is_share)


@cache
def fields_of(model: type[BaseModel]) -> dict[str, Kind]:
    kinds = {}
    for name, field in model.model_fields.items():
        owner = next(base for base in reversed(model.__mro__) if name in getattr(base, "model_fields", ()))
        default = None if field.is_required() else {} if isinstance(field.default, BaseModel) else field.default
        kinds[name] = replace(
            _kind(field.annotation, field.metadata), field=f"{owner.__name__}_{name}", default=default
        )
    return kinds


@dataclass(frozen=True)
class Slot:
    key: str  # as a fault names it
    value: Any  # as it is written; None if it is not
    put: Callable[[Any], None]  # None takes it out
    saved: Any = None  # what the saved file has here

    def at(self, name: str, default: Any = None) -> "Slot":
        """A value that has come back to its default is not left in the file, unless the saved file has it too."""
        own, saved = as_table(self.value), as_table(self.saved).get(name)

        def put(value: Any) -> None:
            is_idle = value is None or (saved is None and default is not None and same(value, default))
            self.put(without(own, name) if is_idle else own | {name: value})

        return Slot(f"{self.key}.{name}".lstrip("."), own.get(name), put, saved)

    def items(self) -> list["Slot"]:
        own = [] if self.value is None else as_list(self.value)

        def item(n: int) -> Slot:
            return Slot(
                f"{self.key}[{n + 1}]",
                own[n],
                lambda value: self.put([*own[:n], *[value][: value is not None], *own[n + 1 :]]),
            )

        return [item(n) for n in range(len(own))]


def walk(slot: Slot, model: type[BaseModel]) -> Iterator[tuple[Slot, Kind]]:
    """Every key under this one that has no keys of its own, written or not."""
    for name, kind in fields_of(model).items():
        own, entry, item = slot.at(name, kind.default), kind.entry, kind.item
        if kind.model:
            yield from walk(own, kind.model) if own.value or not kind.is_optional else ()
        elif entry and entry.model:
            yield from (found for key in as_table(own.value) for found in walk(own.at(key), entry.model))
        elif item and item.model:
            yield from (found for one in own.items() for found in walk(one, item.model))
        else:
            yield own, kind
