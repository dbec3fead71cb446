"""The colours, symbols and signs of cards, on screen and on paper."""

from functools import cache
from typing import NamedTuple

from fairdeck.reports import bidi
from fairdeck.reports.language import codes, say, speaking
from fairdeck.sim.rules.card_schema import Effect
from fairdeck.sim.rules.checked import Rules
from fairdeck.sim.rules.conditions import ALWAYS
from fairdeck.sim.rules.faces import Face, value_names
from fairdeck.sim.rules.schema import GameFile


class Ink(NamedTuple):
    colour: str
    symbol: str  # stands for it where colours cannot be told apart


# As print-inks lists them.
INKS = {
    "red": Ink("#c0342b", "●"),
    "orange": Ink("#b4530a", "◆"),
    "yellow": Ink("#f2c230", "★"),
    "green": Ink("#24753d", "▲"),
    "blue": Ink("#1f62b0", "■"),
    "purple": Ink("#6f42a8", "✚"),
    "pink": Ink("#b83280", "✿"),
    "brown": Ink("#79502e", "⬟"),
    "black": Ink("#262b31", "◗"),
}
_SHAPES = "●▲■★◆✚✿⬟◗✦⚑♪"
_SUITS = {"clubs": ("♣", "black"), "diamonds": ("♦", "red"), "hearts": ("♥", "red"), "spades": ("♠", "black")}
_SIGNS = {"skip": "⊘", "reverse": "⇄", "extra_turn": "⊕", "flip_order": "⇅", "swap_hands": "⇋", "burn": "✕"}


@cache
def _inks() -> dict[str, str]:
    """By the name of a colour in any language."""
    found: dict[str, str] = {}
    for code in codes():
        with speaking(code):
            found |= zip(bidi.plain(say("print-inks")).split(), INKS, strict=True)
    return found | {suit: ink for suit, (_, ink) in _SUITS.items()}


def ink_of(file: GameFile, value: str) -> str:
    """A value that is no colour, by its name or a label, gets no ink, which would mislead."""
    names = (name.casefold() for name in value_names(file, value).texts)
    return next((_inks()[name] for name in names if name in _inks()), "")


def suit_of(value: str) -> str:
    return _SUITS.get(value.casefold(), ("", ""))[0]


def symbols_of(file: GameFile, attribute: str) -> dict[str, str]:
    """No two values get the same one. A colour has its own in every game, and the rest share out what is left."""
    values, found = file.attributes[attribute], dict[str, str]()
    for value in values:
        ink = ink_of(file, value)
        own = suit_of(value) or (INKS[ink].symbol if ink else "")
        if own and own not in found.values():
            found[value] = own
    spare = [shape for shape in _SHAPES if shape not in found.values()]
    return found | dict(zip([value for value in values if value not in found], spare, strict=False))


def _cost_sign(rules: Rules, effect: Effect) -> str:
    count = rules.amount(effect.penalty or effect.draw or 0)
    if not count:
        return ""
    if effect.of == "turns":
        return _SIGNS["skip"]
    return "+?" if effect.until else f"+{count}"


def sign_of(rules: Rules, card: str) -> str:
    """A reminder of the first thing that it always does. A card that has none goes without."""
    own = rules.file.cards[card]
    for effect in (effect for effect in own.effects if rules.condition(effect.when) == ALWAYS):
        if sign := _cost_sign(rules, effect) or _SIGNS.get(effect.do or ""):
            return sign
    return "✱" if own.names else ""


def repeats(text: str, *others: str) -> bool:
    """A card that is named after its value shows the word once."""
    return bidi.plain(text).casefold() in (bidi.plain(other).casefold() for other in others)


def goes_by_values(rules: Rules, face: Face) -> bool:
    """Whether players would call it "red 7" sooner than by its card's name."""
    return face.label == face.selector and len(rules.faces_of(face.card)) > 4
