"""Controls for the keys that hold one plain thing: a number, some words, a choice."""

import math
import re
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from fairdeck.analysis.metrics.thresholds import JudgedFile
from fairdeck.reports.language import say
from fairdeck.sim.errors import InputError
from fairdeck.sim.limits import MAX_RUN
from fairdeck.sim.messages import Message
from fairdeck.sim.reading import visible
from fairdeck.sim.rules.checked import Rules
from fairdeck.sim.rules.layers import format_value, parse_value, spaced_value
from fairdeck.sim.rules.values import Holds, as_list, is_name, shown
from fairdeck.studio.forms.kinds import Kind, Slot
from fairdeck.studio.forms.names import Vocabulary, choice_name, field_hint, field_name, field_unit, texts
from fairdeck.studio.parts import Control, Form, Group, Part


@dataclass(frozen=True)
class Field:
    """One key, with all that is needed to make its controls."""

    form: Form
    game: Vocabulary
    slot: Slot
    kind: Kind
    label: str
    hint: str = ""

    @property
    def key(self) -> str:
        return self.slot.key

    @property
    def value(self) -> Any:
        return self.kind.default if self.slot.value is None else self.slot.value

    def inner(self, slot: Slot, kind: Kind, label: str = "") -> "Field":
        return Field(self.form, self.game, slot, kind, label or field_name(kind), "" if label else field_hint(kind))

    def group(self, parts: list[Part | None], **more: Any) -> Group:
        return self.form.group(self.key, parts, self.label, hint=self.hint, **more)

    def chips(
        self, name: str, options: Mapping[str, str], on: Collection[str], put: Callable[[list[str]], None]
    ) -> Group:
        """Any number of the options. One that is on and not on offer can still be turned off."""
        every = {**options, **{one: one for one in on if one not in options}}

        def chip(option: str) -> Control:
            def toggle(is_on: bool) -> None:
                put([one for one in every if (is_on if one == option else one in on)])

            return self.form.switch(f"{name}:{option}", every[option], option in on, toggle, kind="chip")

        return Group([chip(option) for option in every], style="chips")


def whole_game(form: Form, slot: Slot, rules: Rules | None) -> Field:
    return Field(form, Vocabulary(slot.value, rules, slot), slot, Kind((JudgedFile,), None, False, False), "")


def remover(field: Field, slot: Slot, name: str) -> Control:
    label = say("edit-remove", name=name)
    return field.form.button(f"{slot.key}:remove", label, lambda: slot.put(None), sign="✕", style="small")


def typed(text: str) -> str:
    return " ".join(visible(text).split())


def _number_in(text: str, scale: int = 1) -> int | float:
    with suppress(ValueError):
        if math.isfinite(value := float(f"{float(text) / scale:.12g}")):
            return int(value) if value == int(value) else value
    raise InputError(Message("values-want-number", given=shown(text)))


def number(field: Field, **more: Any) -> Control:
    value, scale = field.value, 100 if field.kind.is_share else 1
    text = f"{value * scale:.10g}" if isinstance(value, int | float) else "" if value is None else str(value)

    def put(text: str) -> None:
        if not text.strip() and not field.kind.is_optional and field.kind.default is None:
            raise InputError(Message("edit-needs-number"))
        field.slot.put(_number_in(text, scale) if text.strip() else field.kind.default)

    more = {"hint": field.hint, "unit": field_unit(field.kind), "key": field.key, **more}
    return field.form.control("number", field.key, field.label, text, put, **more)


def text(field: Field) -> Control:
    def put(text: str) -> None:
        field.slot.put(typed(text) or None)

    return field.form.control("text", field.key, field.label, field.value or "", put, hint=field.hint, key=field.key)


def several_texts(field: Field) -> Group:
    """A line for each, and an empty one for another."""
    own, is_long = texts(field.value), field.kind.field.startswith(("Assumption_text", "Variant_", "GameFile_about"))

    def line(n: int) -> Control:
        def put(text: str) -> None:
            now = list(filter(None, [*own[:n], typed(text), *own[n + 1 :]]))
            field.slot.put(now[0] if len(now) == 1 else now if now or not field.kind.is_optional else None)

        label = say("edit-line", field=field.label, number=n + 1)
        return field.form.control(
            "lines" if is_long else "text", f"{field.key}[{n + 1}]", label, [*own, ""][n], put, sign=" "
        )

    return field.group([line(n) for n in range(len(own) + 1)], style="texts")


def _listing(field: Field, item: Callable[[str], Any], is_single: bool = False) -> Control:
    def put(text: str) -> None:
        items = [item(word.strip()) for word in re.split("[,;،]", typed(text)) if word.strip()]
        field.slot.put(items[0] if is_single and len(items) == 1 else items)

    written = ", ".join(texts(field.value))
    return field.form.control("text", field.key, field.label, written, put, hint=field.hint, key=field.key)


def values(field: Field) -> Control:
    return _listing(field, str)


def numbers(field: Field) -> Control:
    return _listing(field, _number_in)


def named_number(field: Field) -> Control:
    """One that no key uses yet may become a list."""
    return numbers(field) if isinstance(field.value, list) else _listing(field, _number_in, is_single=True)


def switch(field: Field) -> Control:
    return field.form.switch(
        field.key, field.label, field.value is True, field.slot.put, hint=field.hint, key=field.key
    )


def menu(field: Field, names: Mapping[Any, str]) -> Control:
    choices = {format_value(choice): choice for choice in ([None] if field.kind.is_optional else []) + list(names)}
    options = {key: names.get(choice) or choice_name(field.kind, choice) for key, choice in choices.items()}

    def put(picked: str) -> None:
        field.slot.put(choices[picked])

    return field.form.menu(
        field.key, field.label, format_value(field.value), options, put, hint=field.hint, key=field.key
    )


def choice(field: Field) -> Control:
    return menu(field, dict.fromkeys(field.kind.choices, ""))


def attribute(field: Field) -> Control:
    of_card = {"card": say("edit-kind-of-card")} if field.kind.field == "Play_same" else {}
    return menu(field, field.game.attributes | of_card)


def run(field: Field) -> Control:
    lengths: dict[Any, str] = {count: say("edit-at-most", count=count) for count in range(1, MAX_RUN + 1)}
    return menu(field, {"any": "", "all": ""} | lengths)


def cards(field: Field) -> Group:
    """Some of the cards, or of the plays. A key that can also be true or false asks that first."""
    value, parts = field.value, list[Part | None]()
    if bool in field.kind.types:
        ways = {"true": True, "false": False, "some": []}
        options = {way: choice_name(field.kind, way) for way in ways}
        chosen = format_value(value) if isinstance(value, bool) else "some"
        parts.append(
            field.form.menu(field.key, field.label, chosen, options, lambda way: field.slot.put(ways[way]), sign=" ")
        )
    if not isinstance(value, bool):
        names = field.game.entries("plays") if field.kind.holds is Holds.PLAYS else field.game.cards
        parts.append(field.chips(field.key, names, texts(value), field.slot.put))
    return field.group(parts)


def amount(field: Field, words: Mapping[str, str] | None = None) -> Part:
    """A number of its own, one of the game's named numbers, or one of `words`."""
    is_list, value = field.kind.item is not None, field.value
    own = numbers if is_list else number

    def fits(other: Any) -> bool:
        return isinstance(other, list) if is_list else isinstance(other, float if field.kind.is_share else int)

    named = {name: other for name, other in field.game.numbers.items() if fits(other) or name == value}
    if not named and not is_name(value) and not words:
        return own(field)
    options = {"": say("edit-own-number"), **(words or {})}
    options |= {name: say("edit-named-number", name=name, value=", ".join(texts(one))) for name, one in named.items()}

    def put(name: str) -> None:
        field.slot.put(name or named.get(value, [] if is_list else 1))

    label, plain = (
        say("edit-which-number", field=field.label),
        Field(field.form, field.game, field.slot, field.kind, field.label),
    )
    source = field.form.menu(f"{field.key}:from", label, value if is_name(value) else "", options, put, sign=" ")
    shown_own = None if is_name(value) else own(plain)
    if shown_own:
        shown_own.sign = " "
    return field.group([Group([source, shown_own], style="row")])


def points(field: Field) -> Part:
    return anything(field) if isinstance(field.value, dict) else amount(field, field.game.attributes)


def anything(field: Field) -> Control:
    """For a kind of key that has no control of its own yet."""

    def put(text: str) -> None:
        field.slot.put(parse_value(text) if text.strip() else None)

    written = "" if field.value is None else spaced_value(field.value)
    return field.form.control("text", field.key, field.label, written, put, hint=field.hint, key=field.key)


def moved(items: Any, n: int) -> list[Any]:
    """With item `n` one place earlier."""
    own = as_list(items)
    return [*own[: n - 1], own[n], own[n - 1], *own[n + 1 :]]
