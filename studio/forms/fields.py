"""The control for a key is chosen by what the schema says that it holds, so a new key needs no work here."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from pydantic import BaseModel

from fairdeck.reports.language import say
from fairdeck.sim.errors import InputError
from fairdeck.sim.messages import Message
from fairdeck.sim.rules.card_schema import Effect
from fairdeck.sim.rules.layers import as_table
from fairdeck.sim.rules.values import Holds
from fairdeck.sim.rules.verbs import BY_RANK, VERBS, WITH_AMOUNT, Verb
from fairdeck.studio.editing.patches import without
from fairdeck.studio.forms import conditions, deck, values
from fairdeck.studio.forms.kinds import Kind, Slot, fields_of
from fairdeck.studio.forms.names import choice_name, field_name
from fairdeck.studio.forms.values import Field
from fairdeck.studio.parts import Group, Part

_BY_HOLDS: dict[Holds, Callable[[Field], Part]] = {
    Holds.AMOUNT: values.amount,
    Holds.ATTRIBUTE: values.attribute,
    Holds.CARDS: values.cards,
    Holds.CHANCE: values.amount,
    Holds.CONDITION: conditions.condition,
    Holds.COUNTS: conditions.condition,
    Holds.FACES: deck.faces,
    Holds.FOLLOWING: conditions.condition,
    Holds.NUMBERS: lambda field: values.amount(field) if str in field.kind.types else values.named_number(field),
    Holds.PLAYS: values.cards,
    Holds.POINTS: values.points,
    Holds.RUN: values.run,
    Holds.SOME: lambda field: values.amount(field, {"all": say("edit-all-cards")}),
    Holds.VALUES: values.values,
    Holds.WAYS: conditions.ways,
}
_FIRST_VALUES = {
    Holds.AMOUNT: 1,
    Holds.CONDITION: "always",
    Holds.NUMBERS: 1,
    Holds.SOME: 1,
    Holds.VALUES: ["1..5"],
    Holds.WAYS: "legal",
}


def first_value(kind: Kind) -> Any:
    """What a key starts as, when it is added."""
    if kind.model:
        return {
            name: first_value(own)
            for name, own in fields_of(kind.model).items()
            if kind.model.model_fields[name].is_required()
        }
    return (
        _FIRST_VALUES.get(kind.holds, kind.choices[0] if kind.choices else [])
        if kind.holds
        else next(iter(kind.choices), [])
    )


def control(field: Field) -> Part:
    kind, item = field.kind, field.kind.item
    if kind.holds in _BY_HOLDS:
        return _BY_HOLDS[kind.holds](field)
    if kind.model:
        return _section(field, kind.model)
    if kind.entry:
        return entries(field)
    if item and item.model is Effect:
        return _effects(field)
    if kind.choices:
        return values.switch(field) if kind.types == (bool,) and not kind.is_optional else values.choice(field)
    if set(kind.types) <= {int, float}:
        return values.number(field)
    return (
        values.text(field)
        if kind.types == (str,)
        else values.several_texts(field)
        if kind.types == (list[str],)
        else values.anything(field)
    )


def controls(field: Field, model: type[BaseModel], names: Iterable[str] | None = None) -> list[Part | None]:
    kinds = fields_of(model)
    return [
        control(field.inner(field.slot.at(name, kinds[name].default), kinds[name]))
        for name in (kinds if names is None else names)
    ]


def _section(field: Field, model: type[BaseModel]) -> Group:
    slot = field.slot
    if "text" in model.model_fields and not isinstance(slot.value, dict):  # a note may be written as its text alone
        field = replace(field, slot=replace(slot, value={"text": slot.value}))
    if not field.kind.is_optional:
        return field.group(controls(field, model))
    is_on = isinstance(slot.value, dict)

    def turn(on: bool) -> None:
        slot.put((slot.value if is_on else first_value(field.kind)) if on else None)

    switch = field.form.switch(field.key, field.label, is_on, turn, hint=field.hint)
    return field.form.group(field.key, [switch, Group(controls(field, model), style="inset") if is_on else None])


def new_name(text: str, taken: Iterable[str]) -> str:
    """As a key. Dots part keys, and the other signs have a meaning in conditions."""
    name = "_".join("".join(letter if letter.isalnum() else " " for letter in values.typed(text)).split())[:60]
    if not name:
        raise InputError(Message("edit-needs-name"))
    if name.casefold() in map(str.casefold, taken):
        raise InputError(Message("edit-name-taken", name=name))
    return name


def adder(field: Field, label: str, add: Callable[[str], str | None]) -> Group:
    """A line to type a name on, and a button."""
    name = field.form.control("text", f"{field.key}:name", label, "", None)
    return Group(
        [name, field.form.control("button", f"{field.key}:add", say("edit-add"), "", add, style="submit")],
        style="row end form",
    )


def entries(field: Field, body: Callable[[Field], Part] = control, told_in: str = "") -> Group:
    """A table whose keys the designer names. A new entry has the words that were typed under the key `told_in`."""
    kind, own = field.kind.entry, as_table(field.value)
    assert kind

    def entry(name: str) -> Group:
        slot = field.slot.at(name)
        remove = values.remover(field, slot, name)
        return Group([body(field.inner(slot, kind, name)), remove], style="entry boxed" if kind.model else "entry")

    def add(text: str) -> None:
        first = first_value(kind)
        field.slot.at(new_name(text, own)).put(first | {told_in: values.typed(text)} if told_in else first)

    return field.group([*map(entry, own), adder(field, say("edit-new-entry", field=field.kind.field), add)])


def _effect(field: Field, slot: Slot) -> list[Part | None]:
    """A menu of all that a card can do, and then the keys of the thing that is chosen."""
    kinds, written = fields_of(Effect), {"do": slot.value} if isinstance(slot.value, str) else as_table(slot.value)
    own = Slot(slot.key, written, lambda now: slot.put(now["do"] if list(now) == ["do"] else now))
    chosen = next((name for name in WITH_AMOUNT if name in written), str(written.get("do")))
    verb = VERBS.get(chosen, Verb())

    def pick(picked: str) -> None:
        own.put(_new_effect(picked) | {name: value for name, value in written.items() if name == "when"})

    def key(name: str) -> Part:
        kind = replace(kinds[name], is_optional=kinds[name].is_optional and name in verb.takes)
        inner = own.at(name, kind.default)
        return control(field.inner(replace(inner, put=lambda value: own.put(_with(written, name, value))), kind))

    menu = field.form.menu(f"{slot.key}:does", field_name(kinds["do"]), chosen, _things_to_do(), pick, sign=" ")
    shown = [name for name in verb.keys if name in written or _has_meaning(written, name)]
    return [menu, *map(key, [*[chosen][: chosen in WITH_AMOUNT], *shown, "when"])]


def _has_meaning(effect: dict[str, Any], key: str) -> bool:
    if key == "ties":
        return effect.get("who") in BY_RANK or effect.get("to") in BY_RANK
    if key == "until":
        return effect.get("of") != "turns"
    return key != "at_most" or bool(effect.get("until") or effect.get("adds"))


def _with(effect: dict[str, Any], key: str, value: Any) -> dict[str, Any]:
    """A key that the change leaves with no meaning goes too."""
    now = without(effect, key) if value is None or value == fields_of(Effect)[key].default else effect | {key: value}
    return {name: own for name, own in now.items() if name == key or _has_meaning(now, name)}


def _things_to_do() -> dict[str, str]:
    """Actions are called what the rulebook says of them."""
    do = fields_of(Effect)["do"]
    with_numbers = {name: choice_name(do, name) for name in WITH_AMOUNT}
    return with_numbers | {action: say(f"rulebook-action-{action}") for action in do.choices}


def _new_effect(picked: str) -> dict[str, Any]:
    needed = dict.fromkeys(VERBS.get(picked, Verb()).needs, "self" if picked == "draw" else "chosen")
    return ({picked: 1} if picked in WITH_AMOUNT else {"do": picked}) | needed


def _effects(field: Field) -> Group:
    form, slots = field.form, field.slot.items()

    def one(n: int) -> Group:
        slot = slots[n]
        earlier = form.button(
            f"{slot.key}:up",
            say("edit-earlier"),
            lambda: field.slot.put(values.moved(field.value, n)),
            sign="↑",
            style="small",
        )
        remove = form.button(
            f"{slot.key}:remove", say("edit-remove-effect"), lambda: slot.put(None), sign="✕", style="small"
        )
        return Group(
            [form.group(slot.key, _effect(field, slot)), Group([earlier if n else None, remove], style="tools")],
            style="entry boxed",
        )

    def add(picked: str) -> None:
        if picked:
            new = _new_effect(picked)
            field.slot.put([*(slot.value for slot in slots), new["do"] if list(new) == ["do"] else new])

    more = form.menu(
        f"{field.key}:add", say("edit-add-effect"), "", {"": say("edit-add-effect")} | _things_to_do(), add, sign=" "
    )
    return field.group([*map(one, range(len(slots))), more])
