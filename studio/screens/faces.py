"""A card, drawn."""

from functools import cache

from fairdeck.reports import bidi
from fairdeck.reports.language import codes, say, speaking, words
from fairdeck.sim.rules import faces
from fairdeck.sim.rules.checked import Rules
from fairdeck.sim.rules.conditions import ALWAYS
from fairdeck.studio.parts import Face

_INKS = ("red", "orange", "yellow", "green", "blue", "purple", "pink", "brown", "black")  # as studio-inks lists them
_SUITS = {"clubs": ("♣", "black"), "diamonds": ("♦", "red"), "hearts": ("♥", "red"), "spades": ("♠", "black")}
_SIGNS = {"skip": "⊘", "reverse": "⇄", "extra_turn": "↻", "flip_order": "⇅", "swap_hands": "⇋", "burn": "✕"}


@cache
def _inks() -> dict[str, str]:
    """By the name of a colour in any language. A value that is no colour gets no ink, which would mislead."""
    found: dict[str, str] = {}
    for code in codes():
        with speaking(code):
            found |= zip(bidi.plain(say("studio-inks")).split(), _INKS, strict=True)
    return found | {suit: ink for suit, (_, ink) in _SUITS.items()}


def ink_of(value: str) -> str:
    return _inks().get(value.casefold(), "")


def _sign(rules: Rules, card: str) -> str:
    """A reminder of the first thing that it always does. A card that has none goes without."""
    own = rules.file.cards[card]
    for effect in (effect for effect in own.effects if rules.condition(effect.when) == ALWAYS):
        cards = rules.amount(effect.penalty or effect.draw or 0)
        if sign := f"+{cards}" if cards else _SIGNS.get(effect.do or ""):
            return "" if any(sign in label for label in own.label) else sign
    return "✱" if own.names else ""


def face(rules: Rules, number: int, named: str | None = None) -> Face:
    """Its colour is written too, for those who cannot see it."""
    own = rules.faces[number]
    inked = next((value for value in (named or "", *own.values) if ink_of(value)), "")
    rest = [words(faces.value_names(rules.file, value)) for value in own.values if value != inked]
    is_plain = own.label == own.selector and len(rules.faces_of(own.card)) > 4 and rest
    big = rest.pop() if is_plain else words(rules.names(own.card))
    shown = [named] if named and named != inked else []
    small = [words(faces.value_names(rules.file, value)) for value in filter(None, [inked, *shown])] + rest
    sign = _SUITS[inked.casefold()][0] if inked.casefold() in _SUITS else "" if is_plain else _sign(rules, own.card)
    return Face(words(faces.face_names(rules.file, own)), big, " ".join(small), ink_of(inked), sign)


def kind_of_card(rules: Rules | None, card: str, name: str) -> Face:
    """All its faces as one, with a stripe for each colour that it comes in."""
    values = [value for own, _ in rules.faces_of(card) for value in own.values] if rules else []
    return Face(
        name,
        name,
        sign=_sign(rules, card) if rules else "",
        stripes=list(dict.fromkeys(filter(None, map(ink_of, values)))),
    )
