"""The distinct cards of a game, and how many copies of each the deck holds."""

import itertools
import math
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace

from fairdeck.sim.errors import KeyFault, unknown
from fairdeck.sim.limits import MAX_CARDS, MAX_FACES
from fairdeck.sim.rules.schema import GameFile


@dataclass(frozen=True)
class Face:
    card: str
    attributes: tuple[tuple[str, str], ...]
    label: str

    @property
    def values(self) -> list[str]:
        return [value for _, value in self.attributes]

    @property
    def selector(self) -> str:
        """How the deck section names this one face."""
        return " ".join(self.values)

    def get(self, attribute: str) -> str | None:
        return self.card if attribute == "card" else dict(self.attributes).get(attribute)

    def showing(self, attribute: str, value: str) -> "Face":
        """This face after its player has named a value."""
        return replace(self, attributes=tuple({**dict(self.attributes), attribute: value}.items()))


def card_labels(file: GameFile, card: str) -> list[str]:
    return file.cards[card].label or [card.replace("_", " ").title()]


def spelled(word: str, choices: Iterable[str]) -> str | None:
    """The choice that `word` is, in any letter case."""
    return next((choice for choice in choices if choice.casefold() == word.casefold()), None)


def list_faces(file: GameFile) -> tuple[Face, ...]:
    faces: list[Face] = []
    for key, card in file.cards.items():
        choices = [[(name, value) for value in _values_of(file, key, name)] for name in card.faces]
        if len(faces) + math.prod(map(len, choices)) > MAX_FACES:
            raise KeyFault(
                f"cards.{key}.faces",
                f"This takes the game past {MAX_FACES} faces, which is the limit. Use fewer cards or values.",
            )
        faces += (Face(key, attributes, "") for attributes in itertools.product(*choices))
    seen = Counter(face.selector for face in faces)
    return tuple(replace(face, label=_label(file, face, seen[face.selector] == 1)) for face in faces)


def _label(file: GameFile, face: Face, unique: bool) -> str:
    # "red 7" says it all; "red" needs its "Skip".
    if unique and (len(face.attributes) > 1 or face.get(face.card)):
        return face.selector
    return " ".join([*face.values, card_labels(file, face.card)[0]])


def _values_of(file: GameFile, card: str, attribute: str) -> list[str]:
    key = f"cards.{card}.faces"
    if attribute not in file.attributes:
        raise KeyFault(key, unknown("attribute", attribute, file.attributes) + " Or add it under [attributes].")
    known, wanted = file.attributes[attribute], file.cards[card].faces[attribute]
    if wanted == ["all"]:
        return known
    if wanted == ["others"]:
        taken = {value.casefold() for other in file.cards.values() for value in other.faces.get(attribute, [])}
        if left := [value for value in known if value.casefold() not in taken]:
            return left
        raise KeyFault(key, f"Other cards take every {attribute}, so none is left. List the values here.")
    for value in wanted:
        if not spelled(value, known):
            raise KeyFault(key, unknown(attribute, value, known))
    return [value for value in known if spelled(value, wanted)]


def count_copies(file: GameFile, faces: tuple[Face, ...]) -> tuple[int, ...]:
    for card in file.deck.keys() - file.cards.keys():
        raise KeyFault(f"deck.{card}", unknown("card", card, file.cards) + f" Or describe it under [cards.{card}].")
    copies: dict[Face, int] = {}
    for card in file.cards:
        if card not in file.deck:
            raise KeyFault(f"cards.{card}", f"The deck does not say how many there are. Add {card} = 1 under [deck].")
        own = [face for face in faces if face.card == card]
        copies |= dict.fromkeys(own, file.deck[card].get("each", 0))
        for selector, count in file.deck[card].items():
            if selector != "each":
                copies |= dict.fromkeys(_selected(own, selector), count)
    if (total := sum(copies.values())) > MAX_CARDS:
        largest = max(file.cards, key=lambda card: sum(n for face, n in copies.items() if face.card == card))
        raise KeyFault(
            f"deck.{largest}", f"The deck would have {total:,} cards, and the limit is {MAX_CARDS:,}. Use fewer copies."
        )
    return tuple(copies[face] for face in faces)


def _selected(faces: list[Face], selector: str) -> list[Face]:
    chosen = [face for face in faces if spelled(selector, [face.selector, *face.values])]
    if not chosen:
        values = dict.fromkeys(value for face in faces for value in face.values)
        raise KeyFault(f"deck.{faces[0].card}", unknown("face", selector, ["each", *values]))
    return chosen
