"""A card, drawn."""

from fairdeck.reports.inks import goes_by_values, ink_of, repeats, sign_of, suit_of
from fairdeck.reports.language import words
from fairdeck.sim.rules import faces
from fairdeck.sim.rules.checked import Rules
from fairdeck.studio.parts import Face


def _sign(rules: Rules, card: str) -> str:
    sign = sign_of(rules, card)
    return "" if any(sign in label for label in rules.file.cards[card].label) else sign


def face(rules: Rules, number: int, named: str | None = None) -> Face:
    """Its colour is written too, for those who cannot see it."""
    own, file = rules.faces[number], rules.file
    inked = next((value for value in (named or "", *own.values) if ink_of(file, value)), "")
    rest = [words(faces.value_names(file, value)) for value in own.values if value != inked]
    is_plain = goes_by_values(rules, own) and bool(rest)
    big = rest.pop() if is_plain else words(rules.names(own.card))
    shown = [named] if named and named != inked else []
    small = [words(faces.value_names(file, value)) for value in filter(None, [inked, *shown])]
    small += [text for text in rest if is_plain or not repeats(text, big)]
    sign = suit_of(inked) or ("" if is_plain else _sign(rules, own.card))
    return Face(words(faces.face_names(file, own)), big, " ".join(small), ink_of(file, inked), sign)


def kind_of_card(rules: Rules | None, card: str, name: str) -> Face:
    """All its faces as one, with a stripe for each colour that it comes in."""
    if not rules:
        return Face(name, name)
    inks = (ink_of(rules.file, value) for own, _ in rules.faces_of(card) for value in own.values)
    return Face(name, name, sign=_sign(rules, card), stripes=list(dict.fromkeys(filter(None, inks))))
