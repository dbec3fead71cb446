"""The distinct cards of a game, and how many copies of each the deck holds."""

import difflib
import itertools
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import TypeVar

from fairdeck.sim.errors import InputError, KeyFault, Labels, label_hint, unknown, unknown_value
from fairdeck.sim.limits import MAX_CARDS, MAX_FACES
from fairdeck.sim.messages import Listed, Message, Names, Text, sentences
from fairdeck.sim.rules.layers import format_key
from fairdeck.sim.rules.schema import GameFile
from fairdeck.sim.rules.values import attribute_values

_Value = TypeVar("_Value")
_ALL, _OTHERS = ["all"], ["others"]
FaceKey = tuple[str, frozenset[tuple[str, str]]]


@dataclass(frozen=True)
class Face:
    card: str
    attributes: tuple[tuple[str, str], ...]
    label: str

    @property
    def key(self) -> FaceKey:
        """The same in any edition, and at any player count, that has the face."""
        return self.card, frozenset(self.attributes)

    @property
    def values(self) -> list[str]:
        return [value for _, value in self.attributes]

    @property
    def selector(self) -> str:
        """How the deck section names this one face."""
        return " ".join(self.values)

    @property
    def goes_by_name(self) -> bool:
        """It has no value, or only one that is its card's name."""
        return self.selector in ("", self.card)

    def get(self, attribute: str) -> str | None:
        return self.card if attribute == "card" else dict(self.attributes).get(attribute)

    def showing(self, attribute: str, value: str) -> "Face":
        """This face after its player has named a value."""
        return replace(self, attributes=tuple({**dict(self.attributes), attribute: value}.items()))


def card_labels(file: GameFile, card: str) -> list[str]:
    return list(entry_names(card, file.cards[card].label).texts)


def entry_names(key: str, label: list[str]) -> Names:
    """Of a card, a kind of play or a place."""
    return Names(tuple(label or [key.replace("_", " ").title()]))


def labels_in(file: GameFile) -> Labels:
    """Of cards, attributes and values, for the hint when one is typed in place of its key."""
    return file.labels | {key: [*card.label, *file.labels.get(key, [])] for key, card in file.cards.items()}


def value_names(file: GameFile, value: str) -> Names:
    return Names((value, *file.labels.get(value, [])))


def attribute_names(file: GameFile, attribute: str) -> Message:
    """The catalogues know the commonest, since a label also makes a card list's heading mean the attribute."""
    return Message("rules-attribute", name=value_names(file, attribute))


def face_names(file: GameFile, face: Face) -> Text:
    """Its label, in the reader's language."""
    values = Listed((value_names(file, value) for value in face.values), "space")
    card = Names(tuple(card_labels(file, face.card)))
    if face.goes_by_name:
        return card
    return values if face.label == face.selector else Message("rules-face", values=values, card=card)


def spelled(word: str, choices: Iterable[str]) -> str | None:
    """The choice that `word` is, in any letter case."""
    return next((choice for choice in choices if choice.casefold() == word.casefold()), None)


def list_faces(file: GameFile) -> tuple[Face, ...]:
    faces: list[Face] = []
    for key in file.cards:
        faces += _combinations(file, key)
        if len(faces) > 4 * MAX_FACES:  # too many even if "others" takes some away
            raise _too_many_faces(key)
    faces = [face for face in faces if not _belongs_to_another(file, face, faces)]
    if len(faces) > MAX_FACES:
        raise _too_many_faces(faces[MAX_FACES].card)
    for key in file.cards.keys() - {face.card for face in faces}:
        raise KeyFault(f"cards.{key}.faces", Message("game-no-others-left"))
    seen = Counter(face.selector for face in faces)
    return tuple(replace(face, label=_label(file, face, seen[face.selector] == 1)) for face in faces)


def _too_many_faces(card: str) -> KeyFault:
    problem = Message("game-too-many-faces", most=MAX_FACES)
    return KeyFault(f"cards.{card}.faces", problem)


def _combinations(file: GameFile, card: str) -> Iterator[Face]:
    choices = [[(name, value) for value in _values_of(file, card, name)] for name in file.cards[card].faces]
    for attributes in itertools.islice(itertools.product(*choices), 4 * MAX_FACES + 1):
        yield Face(card, attributes, "")


def _belongs_to_another(file: GameFile, face: Face, faces: list[Face]) -> bool:
    """A card whose values are "others" leaves out the very faces for which another card lists the value."""
    left_open = [name for name, wanted in file.cards[face.card].faces.items() if wanted == _OTHERS]
    return bool(left_open) and any(
        file.cards[other.card].faces.get(name, _ALL) not in (_ALL, _OTHERS)
        and all(face.get(shared) in (value, None) for shared, value in other.attributes)
        for other in faces
        for name in left_open
    )


def _label(file: GameFile, face: Face, unique: bool) -> str:
    # "red 7" says it all; "red" needs its "Skip".
    if unique and (len(face.attributes) > 1 or face.get(face.card)):
        return face.selector
    return " ".join([*([] if face.goes_by_name else face.values), card_labels(file, face.card)[0]])


def _values_of(file: GameFile, card: str, attribute: str) -> list[str]:
    key = f"cards.{card}.faces"
    if attribute not in file.attributes:
        advice = Message("game-or-add-under", heading="[attributes]")
        raise KeyFault(key, sentences(unknown("attribute", attribute, file.attributes, file.labels), advice))
    known, wanted = file.attributes[attribute], file.cards[card].faces[attribute]
    if wanted in (_ALL, _OTHERS):
        return known
    for value in wanted:
        if not spelled(value, known):
            raise KeyFault(key, unknown_value(attribute, value, known, file.labels))
    return [value for value in known if spelled(value, wanted)]


def count_copies(file: GameFile, faces: tuple[Face, ...]) -> tuple[int, ...]:
    for card in file.deck.keys() - file.cards.keys():
        is_label = label_hint(card, file.cards, labels_in(file))
        advice = "" if is_label else Message("game-or-describe", heading=f"[cards.{format_key(card)}]")
        raise KeyFault(f"deck.{card}", sentences(unknown("card", card, file.cards, labels_in(file)), advice))
    copies: dict[Face, int] = {}
    for card in file.cards:
        if card not in file.deck:
            if hint := label_hint(card, file.deck, labels_in(file)):
                raise KeyFault(f"cards.{card}", hint)
            near = [
                Message("game-or-did-you-mean", name=name) for name in difflib.get_close_matches(card, file.deck, 1)
            ]
            problem = Message("game-not-in-deck", line=f"{format_key(card)} = 1")
            raise KeyFault(f"cards.{card}", sentences(problem, *near))
        own = [face for face in faces if face.card == card]
        copies |= by_face(own, file.deck[card], f"deck.{card}", file.labels)
        for face in (face for face in own if face not in copies):
            raise KeyFault(f"deck.{card}", Message("game-no-count", face=face.label))
    if (total := sum(copies.values())) > MAX_CARDS:
        largest = max(file.cards, key=lambda card: sum(n for face, n in copies.items() if face.card == card))
        raise KeyFault(f"deck.{largest}", Message("game-too-many-cards", total=total, most=MAX_CARDS))
    return tuple(copies[face] for face in faces)


def by_face(faces: list[Face], entry: Mapping[str, _Value], key: str, labels: Labels) -> dict[Face, _Value]:
    """From a table with a value for `each` of one card's faces, and others for some of them."""
    found: dict[Face, _Value] = {}
    for selector in sorted(entry, key=lambda selector: selector != "each"):
        found |= dict.fromkeys(
            faces if selector == "each" else _selected(faces, selector, key, labels), entry[selector]
        )
    return found


def _selected(faces: list[Face], selector: str, key: str, labels: Labels) -> list[Face]:
    """By all of a face's values, or by some words that must each fit one: "red 5", "red" or "red 1..3"."""
    chosen = [face for face in faces if spelled(selector, [face.selector, *face.values])]
    with suppress(InputError):
        words = [attribute_values(word) for word in selector.split()]
        chosen = chosen or [face for face in faces if words and all(_shows_one(face, values) for values in words)]
    if not chosen:
        values = dict.fromkeys(value for face in faces for value in face.values)
        raise KeyFault(key, unknown("face", selector, ["each", *values], labels))
    return chosen


def _shows_one(face: Face, values: list[str]) -> bool:
    return any(spelled(value, face.values) for value in values)
