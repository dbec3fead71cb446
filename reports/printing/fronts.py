"""What is printed on one card, and where."""

from dataclasses import dataclass

from fairdeck.reports import bidi
from fairdeck.reports.inks import INKS, goes_by_values, ink_of, repeats, sign_of, symbols_of
from fairdeck.reports.language import words
from fairdeck.sim.messages import Listed
from fairdeck.sim.rules.checked import Rules
from fairdeck.sim.rules.faces import Face, value_names
from fairdeck.sim.rules.schema import GameFile

_SHORT, _LONGEST_IN_CORNER = 3, 5  # characters


@dataclass(frozen=True)
class Suit:
    """A colour, or whatever else sorts a deck into families."""

    symbol: str = ""
    colour: str = ""


@dataclass(frozen=True)
class Front:
    """Two cards with equal fronts can stand in for each other."""

    title: str
    subtitle: str
    corner: tuple[str, ...]
    edge: str  # runs down the sides, to be read in a fanned hand
    emblem: str  # in the middle, unless there is a picture
    suit: Suit
    choices: tuple[Suit, ...]  # those that its player may name
    rule: str
    picture: str


def _suit_attribute(file: GameFile) -> str:
    """The one with colours, or else the first that has no numbers."""
    inked = (name for name, values in file.attributes.items() if any(ink_of(file, value) for value in values))
    worded = (name for name, values in file.attributes.items() if not any(map(str.isdecimal, values)))
    return next(inked, "") or next(worded, "")


def _suits(file: GameFile, attribute: str) -> dict[str, Suit]:
    symbols = symbols_of(file, attribute)
    inks = {value: ink_of(file, value) for value in file.attributes[attribute]}
    return {value: Suit(symbols.get(value, ""), INKS[ink].colour if ink else "") for value, ink in inks.items()}


def _fitting(texts: list[str], most: int) -> list[str]:
    return [text for text in texts if len(bidi.plain(text)) <= most][:2]


def front_of(rules: Rules, face: Face, rule: str, picture: str) -> Front:
    file, attribute = rules.file, _suit_attribute(rules.file)
    suits = _suits(file, attribute) if attribute else {}
    suit = suits.get(face.get(attribute) or "", Suit())
    values = {name: words(value_names(file, value)) for name, value in face.attributes}
    ranks = [text for name, text in values.items() if name != attribute]
    name, every_value = words(rules.names(face.card)), words(Listed(values.values(), "space"))
    is_plain = goes_by_values(rules, face) and bool(ranks)
    sign = "" if is_plain else sign_of(rules, face.card)
    corner = _fitting(ranks, _SHORT) or _fitting(ranks, _LONGEST_IN_CORNER)[:1]
    corner = corner or ([sign] if sign else [] if is_plain else _fitting([name], _SHORT))
    # Whatever the corner and the ink leave unsaid.
    told = [text for key, text in values.items() if key != attribute or not suit.colour]
    if not is_plain:
        told = [name, *(text for text in told if not repeats(text, name))]
    edge = [text for text in told if not repeats(text, *corner)]
    return Front(
        title=every_value if is_plain else name,
        subtitle="" if repeats(name, every_value) else name if is_plain else every_value,
        corner=tuple(corner),
        edge=words(Listed(edge, "space")),
        emblem=ranks[-1] if is_plain else sign or name,
        suit=suit,
        choices=tuple(suits.values()) if file.cards[face.card].names == attribute else (),
        rule=rule,
        picture=picture,
    )
