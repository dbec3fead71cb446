"""The vocabulary of a round: its deal, its turns, its end and its score. The docstrings go into the JSON Schema."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from fairdeck.sim.errors import InputError
from fairdeck.sim.limits import MAX_PLAYERS, MAX_REFILLS
from fairdeck.sim.messages import Message
from fairdeck.sim.rules.values import (
    Amount,
    AttributeName,
    Holds,
    Section,
    SomeCards,
    When,
    as_list,
    is_name,
    shown,
    whole,
)


def _refills(value: object) -> object:
    if len(as_list(value)) > MAX_REFILLS:
        raise InputError(Message("schema-too-many-refills", most=MAX_REFILLS))
    return value if is_name(value) else [whole(size, 1) for size in as_list(value)]


def _chance(value: object) -> object:
    if not is_name(value) and (isinstance(value, bool) or not isinstance(value, int | float) or not 0 <= value <= 1):
        raise InputError(Message("schema-chance", given=shown(value)))
    return value


def _sizes(most: int, least: int = 1) -> BeforeValidator:
    def read(value: object) -> list[int]:
        if len(as_list(value)) > most:
            raise InputError(Message("values-too-many", most=most))
        return [whole(size, least) for size in as_list(value)]

    return BeforeValidator(read)


Chance = Annotated[float | str, BeforeValidator(_chance), Holds.CHANCE]


class Deal(Section):
    """The hands, and who starts."""

    all: bool = False
    """Every card is dealt, one at a time from the first player on. There is then no opening card."""
    hands: Annotated[list[int], _sizes(MAX_PLAYERS), Holds.NUMBERS] = Field(default=[])
    """A hand size for each seat, as a handicap. Seats past the end of the list get hand_size."""
    first: Literal["seat 1", "random", "youngest", "holder"] = "seat 1"
    """Who starts. The bot that slips most stands for the youngest."""
    holder: When = "always"
    """With first = "holder": whoever holds the earliest face that meets this starts."""
    later_first: Literal["same rule", "next seat", "winner", "loser", "last to lay"] = "same rule"
    """Who starts each later round of a match."""
    exchange: Annotated[list[int], _sizes(MAX_PLAYERS // 2), Holds.NUMBERS] = Field(default=[])
    """Cards that the last round's last hands its winner, the last but one its second, and so on. As many come back."""
    exchange_highest: AttributeName | None = None
    """The attribute in which the cards that are handed up must be the highest, or lack a value. Left out: any."""


class Opening(Section):
    """The card turned up after the deal."""

    card: When = "always"
    """Which cards may start the discards."""
    others: Literal["shuffle back", "set aside"] = "shuffle back"
    """What happens to cards turned up before it."""
    acts: bool = False
    """Its effects fall on the first player."""
    turn_up: bool = True
    """Whether there is one. Without it, the first player lays any card."""


class Call(Section):
    """The call that a player must make on reaching one card."""

    penalty: Amount
    miss_chance: Chance = 0.1


class JumpIn(Section):
    """Laying a card out of turn, straight after another. Play goes on from whoever does."""

    lay: When = "identical"
    """Which cards may be laid like this."""
    notice_chance: Chance = 1.0
    """The chance that a player who holds one notices in time."""


class Turn(Section):
    """A usual turn."""

    match: When | None = None
    """When a card may be laid, for cards with no match of their own."""
    must_lay: SomeCards = True
    """Whether a player who can lay must. A list names the only cards that force it."""
    draw: Amount = 1
    """Cards drawn by a player who does not lay."""
    draw_until_playable: bool = False
    """The player goes on drawing until a legal card comes."""
    after_drawing: Literal["pass", "lay drawn", "lay any"] = "pass"
    """What may be laid after that draw."""
    must_lay_drawn: bool | None = None
    """Whether laying after a draw is forced. Left out: as must_lay."""
    must_answer: bool = False
    """Whether a player who can answer a penalty must."""
    after_penalty: Literal["pass", "usual turn"] = "pass"
    """What follows taking a penalty."""
    top_up: bool = False
    """Draw back up to hand_size after each turn, until the pile first runs out."""
    call: Call | None = None
    most_draws: Amount = 0
    """The most times that a player draws until a legal card comes. 0 is no limit."""
    draw_when: Annotated[str, Holds.COUNTS] = "always"
    """When a player may draw in a usual turn."""
    empty_pile: Literal["reshuffle", "play on", "end"] = "reshuffle"
    """What happens when the pile runs out."""
    hand_limit: Amount = 0
    """The size of hand at which at_limit happens. 0 is no limit."""
    at_limit: Literal["stop drawing", "knocked out"] = "stop drawing"
    may_quit: bool = False
    """In a usual turn a player may quit the round, and keep their hand."""
    jump_in: JumpIn | None = None
    pick_up: bool = False
    """A player who does not lay picks up all the discards, and does not draw."""
    tricks: bool = False
    """When all the others have passed, the discards leave the game and whoever laid last leads."""
    pass_locks: bool = False
    """A player who passes has no more turns in that trick."""
    follow_with: Literal["same size", "same size or larger", "any play"] = "same size"
    """Which plays may go on the last one, if their top card is legal. The first two keep to its kind."""

    @property
    def must_lay_after_drawing(self) -> bool | list[str]:
        return self.must_lay if self.must_lay_drawn is None else self.must_lay_drawn


class End(Section):
    """How the game ends."""

    when: Literal["first out", "last left"] = "first out"
    refills: Annotated[list[int] | str, BeforeValidator(_refills), Holds.NUMBERS] = Field(default=[])
    """New hands for a player who runs out of cards. Running out once more is going out."""


class Score(Section):
    """A match: rounds are dealt and scored until a target or a number of rounds is reached."""

    target: Amount = 0
    """The match ends when a total reaches this. 0 is no target."""
    rounds: Amount = 0
    """The match ends after this many rounds. 0 is no such limit."""
    to: Literal["holder", "winner"] = "holder"
    """Who adds a hand's points: its holder, and the lowest total wins; or the round's winner, and the highest does."""
    each_face_once: bool = False
    """Copies of a face in one hand count only once."""
    take_off: Annotated[list[int], _sizes(MAX_REFILLS), Holds.NUMBERS] = Field(default=[])
    """A player who goes out takes off their total the first of these that it covers."""
    by_place: Annotated[list[int], _sizes(MAX_PLAYERS, 0), Holds.NUMBERS] = Field(default=[])
    """Points for finishing a round first, second and so on, in place of those for cards. The highest total wins."""
