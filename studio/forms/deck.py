"""The faces that a card comes in, and how many copies of each the deck holds."""

from typing import Any

from fairdeck.reports.language import say, words
from fairdeck.sim.errors import InputError
from fairdeck.sim.messages import Message
from fairdeck.sim.rules.faces import face_names
from fairdeck.sim.rules.layers import as_table
from fairdeck.sim.rules.values import attribute_values
from fairdeck.studio.editing.patches import without
from fairdeck.studio.forms import values
from fairdeck.studio.forms.kinds import Slot
from fairdeck.studio.forms.names import texts
from fairdeck.studio.forms.values import Field
from fairdeck.studio.parts import Control, Group

_WAYS = ("none", "all", "others", "some")


def _spelt_out(written: Any) -> list[str]:
    try:
        return attribute_values(written)
    except InputError:
        return texts(written)


def faces(field: Field) -> Group:
    own = as_table(field.value) if isinstance(field.value, dict) else dict.fromkeys(texts(field.value), "all")

    def row(attribute: str) -> Group:
        listed, every = _spelt_out(own[attribute]) if attribute in own else ["none"], field.game.values_of(attribute)
        way = listed[0] if len(listed) == 1 and listed[0] in _WAYS[:3] else "some"

        def put(chosen: Any) -> None:
            if not chosen:
                raise InputError(Message("edit-needs-value"))
            now = without(own, attribute) if chosen == "none" else own | {attribute: chosen}
            field.slot.put(list(now) if now and all(one == "all" for one in now.values()) else now)

        name, options = f"{field.key}.{attribute}", {one: say("edit-faces", way=one) for one in _WAYS}
        label = field.game.attribute(attribute)
        menu = field.form.menu(name, label, way, options, lambda one: put(list(every)[:1] if one == "some" else one))
        spelt = [next((value for value in every if value.casefold() == one.casefold()), one) for one in listed]
        return Group([menu, field.chips(name, every, spelt, put) if way == "some" else None], style="row")

    return field.group([row(attribute) for attribute in {**field.game.values, **own}])


def _selectors(field: Field, card: str) -> dict[str, str]:
    """Each value of the card's faces, and then each face."""
    rules = field.game.rules
    own = [face for face, _ in rules.faces_of(card)] if rules else []
    single = {
        value: field.game.value(value)
        for column in zip(*(face.values for face in own), strict=True)
        for value in column
    }
    return single | {
        face.selector: words(face_names(rules.file, face)) for face in own if rules and face.selector not in single
    }


def copies(field: Field, card: str) -> tuple[Control, Group | None]:
    """The copies of each face; and the faces that differ, for a card with several."""
    entry = as_table(field.value) if isinstance(field.value, dict) else {"each": field.value}

    def put(now: dict[str, Any]) -> None:
        field.slot.put(now["each"] if list(now) == ["each"] else now)

    whole, named = Slot(field.key, entry, put), _selectors(field, card)
    each = whole.at("each")
    usual = values.number(field.inner(Slot(field.key, each.value, each.put), field.kind, field.label))
    if list(entry) == ["each"] and len(field.game.rules.faces_of(card) if field.game.rules else ()) < 2:
        return usual, None

    def differing(selector: str) -> Group:
        slot, name = whole.at(selector), named.get(selector, selector)
        remove = values.remover(field, slot, name)
        return Group([values.number(field.inner(slot, field.kind, name)), remove], style="row end")

    def add(selector: str) -> None:
        if selector:
            put(entry | {selector: entry.get("each", 1)})

    options = {"": say("edit-add-face")} | {key: name for key, name in named.items() if key not in entry}
    more = field.form.menu(f"{field.key}:add", say("edit-add-face"), "", options, add, sign=" ")
    return usual, Group(
        [*map(differing, without(entry, "each")), more], say("edit-by-face"), fold="shut", style="by-face"
    )
