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
    "pick_up",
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
    of_no_card: bool = False  # it never asks which card it is of, so a whole play or a whole turn can do it

    @property
    def keys(self) -> tuple[str, ...]:
        return *self.needs, *self.takes


_OF_THE_TABLE = Verb(at_opening=True, of_no_card=True)
_MOVES_HANDS = Verb(moves_hands=True, needs_a_hand=True)
WITH_AMOUNT = {
    "draw": Verb(("who",), ("ties", "until", "at_most"), at_opening=True, of_no_card=True),
    "penalty": Verb((), ("adds", "of", "until", "at_most"), at_opening=True),
    "give": Verb(("to",), ("who", "ties", "cards", "at_random"), helps=True, sheds=True, needs_a_hand=True),
    "discard": Verb((), ("who", "ties", "cards", "at_random"), helps=True, sheds=True),
    "lay": Verb((), ("who", "ties", "cards"), helps=True, sheds=True),
}
ACTIONS = {
    "skip": Verb((), ("who", "ties"), at_opening=True, of_no_card=True),
    "reverse": _OF_THE_TABLE,
    "extra_turn": Verb(of_no_card=True),
    "goes_next": Verb(("who",), ("ties",), one_player=True, helps=True),
    "flip_order": _OF_THE_TABLE,
    "ascending": _OF_THE_TABLE,
    "descending": _OF_THE_TABLE,
    "release": _OF_THE_TABLE,
    "burn": Verb(of_no_card=True),
    "burn_beneath": Verb(),
    "pass_hands": _MOVES_HANDS,
    "pass_hands_either_way": _MOVES_HANDS,
    "swap_hands": Verb((), ("who", "ties"), one_player=True, moves_hands=True, needs_a_hand=True),
    "shuffle_hands": _MOVES_HANDS,
    "copy": Verb(),
    "pick_up": Verb(("who",), ("ties",), one_player=True, of_no_card=True),
}
VERBS = WITH_AMOUNT | ACTIONS
