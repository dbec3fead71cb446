"""Each thing that an effect can do, declared once. The schema, the bots, the rulebook and the studio read this."""

from dataclasses import dataclass
from typing import Literal

Who = Literal[
    "self", "next", "previous", "left", "right", "others", "everyone", "chosen", "leader", "furthest behind", "attacker"
]
SEVERAL = ("others", "everyone")
BY_RANK = ("leader", "furthest behind")  # these can tie
NEIGHBOURS = ("next", "previous", "left", "right")

Action = Literal[
    "skip",
    "reverse",
    "extra_turn",
    "goes_next",
    "flip_order",
    "ascending",
    "descending",
    "release",
    "burn",
    "burn_beneath",
    "pass_hands",
    "pass_hands_either_way",
    "swap_hands",
    "shuffle_hands",
    "copy",
]


@dataclass(frozen=True)
class Verb:
    needs: tuple[str, ...] = ()  # keys that it must have
    takes: tuple[str, ...] = ()  # and those that it may have, besides `when`
    one_player: bool = False  # its `who` cannot be several
    helps: bool = False  # its `who` is the better for it
    sheds: bool = False  # its `who` parts with cards, so its amount can be "all"
    moves_hands: bool = False  # whole hands, which is good for whoever is behind
    needs_a_hand: bool = False  # going out comes first
    at_opening: bool = False  # it needs no player, so an opening card can do it

    @property
    def keys(self) -> tuple[str, ...]:
        return *self.needs, *self.takes


_MOVES_HANDS = Verb(moves_hands=True, needs_a_hand=True)
WITH_AMOUNT = {
    "draw": Verb(("who",), ("ties", "until", "at_most"), at_opening=True),
    "penalty": Verb((), ("adds", "of", "until", "at_most"), at_opening=True),
    "give": Verb(("to",), ("who", "ties", "cards", "at_random"), helps=True, sheds=True, needs_a_hand=True),
    "discard": Verb((), ("who", "ties", "cards", "at_random"), helps=True, sheds=True),
    "lay": Verb((), ("who", "ties", "cards"), helps=True, sheds=True),
}
ACTIONS = {
    "skip": Verb((), ("who", "ties"), at_opening=True),
    "reverse": Verb(at_opening=True),
    "extra_turn": Verb(),
    "goes_next": Verb(("who",), ("ties",), one_player=True, helps=True),
    "flip_order": Verb(at_opening=True),
    "ascending": Verb(at_opening=True),
    "descending": Verb(at_opening=True),
    "release": Verb(at_opening=True),
    "burn": Verb(),
    "burn_beneath": Verb(),
    "pass_hands": _MOVES_HANDS,
    "pass_hands_either_way": _MOVES_HANDS,
    "swap_hands": Verb((), ("who", "ties"), one_player=True, moves_hands=True, needs_a_hand=True),
    "shuffle_hands": _MOVES_HANDS,
    "copy": Verb(),
}
VERBS = WITH_AMOUNT | ACTIONS
