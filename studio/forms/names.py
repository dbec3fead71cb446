"""What keys, values and cards are called on a form. A word that the catalogues lack goes by its key."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from fairdeck.analysis.metrics.definitions import CRITERIA, unit_of
from fairdeck.analysis.metrics.thresholds import JudgedFile
from fairdeck.reports.language import say, words
from fairdeck.reports.number_words import bot_name, listed, unit_name
from fairdeck.reports.views.balance.scorecard import figure_name
from fairdeck.sim.errors import InputError
from fairdeck.sim.messages import Message, Names
from fairdeck.sim.rules.checked import Rules
from fairdeck.sim.rules.faces import entry_names
from fairdeck.sim.rules.layers import NAMED_RULES, Document, as_table
from fairdeck.sim.rules.values import Holds, as_list, attribute_values
from fairdeck.studio.forms.kinds import Kind, Slot, walk

_LIMITS = {f"Thresholds_{one.threshold}": one for one in CRITERIA}
NUMBERS = (Holds.AMOUNT, Holds.CHANCE, Holds.NUMBERS, Holds.POINTS, Holds.SOME)


def field_name(kind: Kind) -> str:
    if one := _LIMITS.get(kind.field):
        return say("edit-limit", figure=figure_name(one), floor=one.direction == "at least", mirrored=one.mirrored)
    return say("field-name", field=kind.field, key=kind.field.partition("_")[2].replace("_", " "))


def field_hint(kind: Kind) -> str:
    return say("field-hint", field=kind.field)


def field_unit(kind: Kind) -> str:
    one = _LIMITS.get(kind.field)
    return "%" if kind.is_share else unit_name(unit_of(one.metric)) if one else ""


def choice_name(kind: Kind, choice: Any) -> str:
    if kind.field in ("Pace_child_bot", "Pace_older_bot"):
        return bot_name(choice)
    if kind.field in ("Effect_who", "Effect_to") and choice is not None:
        kind = replace(kind, field="Effect_who")
    word = re.sub(r"\W", "_", str(choice).lower())
    return say("field-choice", choice=f"{kind.field}_{word}", key=str(choice).lower().replace("_", " "))


def texts(written: Any) -> list[str]:
    return [] if written is None else [str(text) for text in as_list(written)]


def variant_text(written: Any) -> str:
    return words(Names(tuple(texts(as_table(written).get("reading") or as_table(written).get("house_rule")))))


@dataclass(frozen=True)
class Vocabulary:
    """What one game has to choose from. It is read from the document, which may have a slip in it."""

    document: Document
    rules: Rules | None = None  # if it has none
    slot: Slot | None = None  # by which it can be changed

    @cached_property
    def cards(self) -> dict[str, str]:
        return self.entries("cards")

    @property
    def variants(self) -> dict[str, str]:
        """By what they say, since a key is in one language at most."""
        return {key: variant_text(entry) or key for key, entry in as_table(self.document.get("variants")).items()}

    def entries(self, section: str) -> dict[str, str]:
        """Their names, by key."""
        own = as_table(self.document.get(section)).items()
        return {key: words(entry_names(key, texts(as_table(entry).get("label")))) for key, entry in own}

    @cached_property
    def values(self) -> dict[str, list[str]]:
        """By attribute."""
        found = {}
        for name, written in as_table(self.document.get("attributes")).items():
            with suppress(InputError):
                found[name] = attribute_values(written)
        return found

    def _names(self, word: str) -> Names:
        return Names((word, *texts(as_table(self.document.get("labels")).get(word))))

    @property
    def attributes(self) -> dict[str, str]:
        return {name: self.attribute(name) for name in self.values}

    def attribute(self, name: str) -> str:
        return words(Message("rules-attribute", name=self._names(name)))

    def value(self, value: str) -> str:
        return words(self._names(value))

    def values_of(self, attribute: str) -> dict[str, str]:
        return self.cards if attribute == "card" else {one: self.value(one) for one in self.values.get(attribute, [])}

    @property
    def numbers(self) -> Document:
        return as_table(self.document.get("rules"))

    @cached_property
    def keys(self) -> list[tuple[Slot, Kind]]:
        return list(walk(self.slot or Slot("", self.document, lambda value: None), JudgedFile))

    def place(self, key: str, kind: Kind) -> str:
        """A key's name, with its card's."""
        owners = [name for card, name in self.cards.items() if key.startswith(f"cards.{card}.")]
        for section in NAMED_RULES:
            owners += [name for entry, name in self.entries(section).items() if key.startswith(f"{section}.{entry}.")]
        return say("common-at", place=owners[0], problem=field_name(kind)) if owners else field_name(kind)

    def uses(self, number: str) -> Iterator[tuple[Slot, Kind]]:
        return ((slot, kind) for slot, kind in self.keys if kind.holds in NUMBERS and slot.value == number)

    def number_name(self, number: str) -> str:
        """By what it does, since its key is in one language at most."""
        return (
            listed(dict.fromkeys(self.place(slot.key, kind) for slot, kind in self.uses(number)), "semicolon") or number
        )

    def key_name(self, key: str) -> str:
        section, _, name = key.partition(".")
        if section == "with_players" and "." in name and name.partition(".")[0].isdecimal():
            count, _, rest = name.partition(".")
            return say("common-at", place=Message("common-players", count=int(count)), problem=self.key_name(rest))
        if section == "with_players" and name.isdecimal():
            return say("common-players", count=int(name))
        if section == "variants" and name in self.variants:
            return self.variants[name].rstrip(".")
        if section == "deck" and name in self.cards:
            return say("edit-copies-of", card=self.cards[name])
        if section == "rules":
            return self.number_name(name)
        if section == "cards" and (card := next((one for one in self.cards if f"{name}.".startswith(f"{one}.")), "")):
            return next((self.place(key, kind) for slot, kind in self.keys if slot.key == key), self.cards[card])
        return next((self.place(key, kind) for slot, kind in self.keys if slot.key == key), key)
