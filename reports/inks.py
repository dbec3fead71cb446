"""The colours, symbols and signs of cards, on screen and on paper."""

from collections.abc import Collection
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
_NAMED_SHAPES = "●▲■★◆✚✿⬟⚑♥"  # as print-shapes lists them
_SUITS = {"clubs": ("♣", "black"), "diamonds": ("♦", "red"), "hearts": ("♥", "red"), "spades": ("♠", "black")}
_SIGNS = {"skip": "⊘", "reverse": "⇄", "extra_turn": "⊕", "flip_order": "⇅", "swap_hands": "⇋", "burn": "✕"}


def _in_any_language(key: str, things: Collection[str]) -> dict[str, str]:
    """Each thing by its names, which a message lists in the same order."""
    found: dict[str, str] = {}
    for code in codes():
        with speaking(code):
            for names, thing in zip(bidi.plain(say(key)).split(), things, strict=True):
                found |= dict.fromkeys(names.split("/"), thing)
    return found


@cache
def _inks() -> dict[str, str]:
    return _in_any_language("print-inks", INKS) | {suit: ink for suit, (_, ink) in _SUITS.items()}


@cache
def _shapes() -> dict[str, str]:
    return _in_any_language("print-shapes", _NAMED_SHAPES)


def _called(file: GameFile, value: str, things: dict[str, str]) -> str:
    names = (name.casefold() for name in value_names(file, value).texts)
    return next((things[name] for name in names if name in things), "")


def ink_of(file: GameFile, value: str) -> str:
    """A value that is no colour, by its name or a label, gets no ink, which would mislead."""
    return _called(file, value, _inks())


def suit_of(value: str) -> str:
    return _SUITS.get(value.casefold(), ("", ""))[0]


def symbols_of(file: GameFile, attribute: str) -> dict[str, str]:
    """No two values get the same one. Suits, shapes and colours have their own, and the rest share out what is left.

    A shape that any value is called after stands for nothing else.
    """
    values, found = file.attributes[attribute], dict[str, str]()
    called = {_called(file, value, _shapes()) for own in file.attributes.values() for value in own}
    for value in values:
        ink = ink_of(file, value)
        of_ink = INKS[ink].symbol if ink and INKS[ink].symbol not in called else ""
        own = suit_of(value) or _called(file, value, _shapes()) or of_ink
        if own and own not in found.values():
            found[value] = own
    spare = [shape for shape in _SHAPES if shape not in {*called, *found.values()}]
    return found | dict(zip([value for value in values if value not in found], spare, strict=False))


def _cost_sign(rules: Rules, effect: Effect) -> str:
    count = rules.amount(effect.penalty or effect.draw or 0)
    if not count:
        return ""
    if effect.of == "turns":
        return _SIGNS["skip"]
    return "+?" if effect.until else f"+{count}"


def sign_of(rules: Rules, card: str) -> str:
    """A reminder of what it always costs, or else of the first thing that it always does. Some cards go without."""
    own = rules.file.cards[card]
    always = [effect for effect in own.effects if rules.condition(effect.when) == ALWAYS]
    signs = [*(_cost_sign(rules, effect) for effect in always), *(_SIGNS.get(effect.do or "") for effect in always)]
    if sign := next(filter(None, signs), ""):
        return sign
    return "✱" if own.names and rules.match(card) == ALWAYS else ""  # players take it for a wild card


def repeats(text: str, *others: str) -> bool:
    """A card that is named after its value shows the word once."""
    return bidi.plain(text).casefold() in (bidi.plain(other).casefold() for other in others)


def goes_by_values(rules: Rules, face: Face) -> bool:
    """Whether players would call it "red 7" sooner than by its card's name. Plays are made by the values."""
    is_one_of_many = len(rules.faces_of(face.card)) > 4 or (bool(rules.plays) and not face.goes_by_name)
    return face.label == face.selector and is_one_of_many
