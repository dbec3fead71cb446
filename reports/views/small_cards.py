"""Cards drawn small, to illustrate a rulebook."""

from collections import Counter
from dataclasses import dataclass, replace

from fairdeck.reports import bidi
from fairdeck.reports.inks import INKS, goes_by_values, ink_of, repeats, sign_of, symbols_of
from fairdeck.reports.language import words
from fairdeck.reports.rules.example import Lines
from fairdeck.sim.engine.codes import TOP_SHIFT, Event
from fairdeck.sim.messages import Listed
from fairdeck.sim.rules.checked import Rules
from fairdeck.sim.rules.faces import Face, face_names, value_names
from fairdeck.sim.tables.program import program_for

_LONGEST_EMBLEM = 5  # characters
_LARGEST_HAND = 18


@dataclass(frozen=True)
class SmallCard:
    name: str  # in full
    emblem: str
    caption: str
    colour: str
    symbol: str
    is_laid: bool = False

    @property
    def is_long(self) -> bool:
        """Whether its emblem needs smaller letters."""
        return len(bidi.plain(self.emblem)) > 2


def small_card(rules: Rules, face: Face) -> SmallCard:
    file = rules.file
    inked = [
        (INKS[ink], symbols_of(file, name), value) for name, value in face.attributes if (ink := ink_of(file, value))
    ]
    colour, symbol = (inked[0][0].colour, inked[0][1].get(inked[0][2], "")) if inked else ("", "")
    values = [words(value_names(file, value)) for value in face.values]
    if goes_by_values(rules, face):
        ranks = [words(value_names(file, value)) for value in face.values if not ink_of(file, value)]
        emblem = next((text for text in reversed(ranks or values) if len(bidi.plain(text)) <= _LONGEST_EMBLEM), "")
        caption = [text for text in values if text != emblem]
    else:
        name = words(rules.names(face.card))
        emblem = sign_of(rules, face.card) or (name if bidi.plain(name).isdecimal() else "")
        implied = {value for _, _, value in inked[:1]} | {face.card}
        rest = [words(value_names(file, value)) for value in face.values if value not in implied]
        rest = [text for text in rest if not repeats(text, name, *name.split())]
        caption = [text for text in (name, *rest) if bidi.plain(text) != bidi.plain(emblem)]
    return SmallCard(words(face_names(file, face)), emblem, words(Listed(caption, "space")), colour, symbol)


def top_card(rules: Rules, turn: Lines) -> SmallCard | None:
    """As the turn begins, in any colour that was chosen for it."""
    top = program_for(rules).matching.tops[turn[0].moves[0].table >> TOP_SHIFT]
    return small_card(rules, top) if top else None


def hand(rules: Rules, turn: Lines) -> list[SmallCard]:
    """What is played from as the turn begins, with the cards that go marked. A large hand is not shown."""
    source = next(one.moves[0] for one in reversed(turn) if one.event in ("turn", "uses_place", "turned_over"))
    held = (source.value,) if source.kind == Event.TURNED_OVER else source.hand
    laid = Counter(move.value for one in turn if one.event == "laid" for move in one.moves)
    cards = []
    for face in held if len(held) <= _LARGEST_HAND else ():
        cards.append(replace(small_card(rules, rules.faces[face]), is_laid=laid[face] > 0))
        laid[face] -= 1
    return cards
