"""Adding, copying and removing a card, with all that mentions it."""

import itertools
from collections.abc import Callable
from dataclasses import replace

from fairdeck.analysis.metrics.thresholds import JudgedFile
from fairdeck.sim.errors import InputError
from fairdeck.sim.messages import Message
from fairdeck.sim.rules import conditions
from fairdeck.sim.rules.conditions import ALWAYS, NEVER, Condition, Has, Joined, Not
from fairdeck.sim.rules.layers import Document, as_table, flatten, merge, nest, put
from fairdeck.sim.rules.sources import variant_patch
from fairdeck.sim.rules.values import Holds, as_list
from fairdeck.studio.editing.patches import without
from fairdeck.studio.forms.conditions import parsed
from fairdeck.studio.forms.fields import new_name
from fairdeck.studio.forms.kinds import Slot, walk
from fairdeck.studio.forms.names import Vocabulary, texts
from fairdeck.studio.forms.values import typed

_CONDITIONS = (Holds.CONDITION, Holds.FOLLOWING, Holds.WAYS)


def _free_key(document: Document, label: str) -> str:
    """A number would be read as a range in a condition, and a word of the vocabulary as that word."""
    stem = new_name(label if any(map(str.isalpha, label)) else f"card {label}", ()).lower()
    keys = itertools.chain([stem], (f"{stem}_{n}" for n in itertools.count(2)))
    return next(key for key in keys if key not in (*as_table(document.get("cards")), *JudgedFile.model_fields, "not"))


def with_card(document: Document, name: str, like: str = "", copies: int = 2) -> tuple[Document, str]:
    """With a new card, and its key. One that is like no other goes on anything and does nothing."""
    label, cards = typed(name), as_table(document.get("cards"))
    if not label:
        raise InputError(Message("edit-needs-name"))
    if label.casefold() in (one.casefold() for card in cards.values() for one in texts(as_table(card).get("label"))):
        raise InputError(Message("edit-name-taken", name=label))
    key = _free_key(document, label)
    card = {"label": label} | (without(as_table(cards[like]), "label") if like else {"match": ALWAYS.name})
    count = as_table(document.get("deck")).get(like, copies)
    return put(put(document, ("cards", key), card), ("deck", key), count), key


def _unmentioned(condition: Condition, card: str) -> Condition:
    match condition:
        case Has(_, "card", cards) if card in cards and not condition.half:
            left = tuple(one for one in cards if one != card)
            return replace(condition, values=left) if left else NEVER
        case Not(part):
            inner = _unmentioned(part, card)
            return (
                condition if inner == part else ALWAYS if inner == NEVER else NEVER if inner == ALWAYS else Not(inner)
            )
        case Joined(word, parts) if (now := tuple(_unmentioned(part, card) for part in parts)) != parts:
            idle, decisive = (ALWAYS, NEVER) if word == "and" else (NEVER, ALWAYS)
            kept = tuple(part for part in now if part != idle)
            return decisive if decisive in kept else Joined(word, kept) if kept[1:] else next(iter(kept), idle)
    return condition


def _mended(document: Document, game: Vocabulary, card: str) -> Document:
    """Without the card in its lists and conditions."""

    def clean(text: object) -> object:
        tree = parsed(game, text)
        return conditions.written(now) if tree and (now := _unmentioned(tree, card)) != tree else text

    found: list[Document] = []
    for slot, kind in walk(Slot("", document, found.append, document), JudgedFile):
        now = slot.value
        if kind.holds is Holds.CARDS and card in texts(now):
            now = [one for one in texts(now) if one != card]
        elif kind.holds in _CONDITIONS and now is not None:
            now = list(map(clean, now)) if isinstance(now, list) else clean(now)
        if now != slot.value:
            slot.put(now)
            return _mended(found[0], game, card)
    return document


def _is_about(key: str, card: str) -> bool:
    return key.partition("=")[0].strip().split(".")[:2] in (["cards", card], ["deck", card])


def _each(document: Document, section: str, mend: Callable[[Document], Document | None]) -> Document:
    own = {name: mend(one) if isinstance(one, dict) else one for name, one in as_table(document.get(section)).items()}
    return document | {section: {name: one for name, one in own.items() if one is not None}} if own else document


def without_card(document: Document, card: str) -> Document:
    """A variant or an assumption that was about this card alone goes with it."""
    if list(as_table(document.get("cards"))) == [card]:
        raise InputError(Message("edit-last-card"))

    def note(one: Document) -> Document | None:
        keys = texts(one.get("rests_on"))
        left = [key for key in keys if not _is_about(key, card)]
        return one if left == keys else one | {"rests_on": left} if left or "text" not in one else None

    def patch(one: Document) -> Document | None:
        keys = dict(flatten(one))
        left = {path: value for path, value in keys.items() if not _is_about(".".join(path), card)}
        game = Vocabulary(merge(document, variant_patch(one)))
        now = _each(_mended(nest(left), game, card), "assumptions", note)
        return note(now) if variant_patch(now) or left == keys else None

    left = document | {section: without(as_table(document.get(section)), card) for section in ("cards", "deck")}
    left = _each(_each(_each(left, "variants", patch), "with_players", patch), "assumptions", note)
    if "keep" in left:
        left["keep"] = [lock for lock in as_list(left["keep"]) if not _is_about(str(lock), card)]
    return _mended(left, Vocabulary(document), card)
