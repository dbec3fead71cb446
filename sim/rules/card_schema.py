"""The vocabulary of a card: its faces, effects and followers. The docstrings go into the JSON Schema."""

from typing import Annotated, ClassVar, Literal, Self, get_args

from pydantic import BeforeValidator, Field, model_validator

from fairdeck.sim.errors import InputError, unknown
from fairdeck.sim.limits import MAX_RUN
from fairdeck.sim.messages import Message, sentences
from fairdeck.sim.rules.values import (
    Amount,
    AttributeName,
    Holds,
    Said,
    Section,
    When,
    Words,
    as_list,
    attribute_values,
    is_name,
    shown,
    whole,
)

Action = Literal[
    "skip",
    "reverse",
    "extra_turn",
    "flip_order",
    "ascending",
    "descending",
    "release",
    "burn",
    "burn_beneath",
    "pass_hands",
    "pass_hands_either_way",
    "swap_hands",
]
OPENING_ACTIONS = ("skip", "reverse", "flip_order", "ascending", "descending", "release")  # others need a player


class Effect(Section):
    """One thing that a card does: `do`, `draw` or `penalty`."""

    KINDS: ClassVar[dict[str, tuple[str, ...]]] = {"do": (), "draw": ("who",), "penalty": ("adds",)}  # with their keys

    do: Action | None = None
    """An effect that needs no number."""
    draw: Amount | None = None
    """Cards drawn at once, with no chance to answer."""
    who: Literal["self", "next", "previous", "others"] | None = None
    """Who draws."""
    penalty: Amount | None = None
    """Cards that the next player must take as their turn, unless they answer."""
    adds: bool = False
    """Add to the penalty being answered, or to one that this player has just set, instead of replacing it."""
    when: When = "always"
    """A condition on this card and the table that it was laid on."""

    @model_validator(mode="after")
    def _one_thing(self) -> Self:
        if sum(getattr(self, kind) is not None for kind in self.KINDS) != 1:
            raise InputError(Message("schema-one-thing"))
        if (self.who is None) != (self.draw is None):
            raise InputError(Message("schema-draw-and-who"))
        if self.adds and self.penalty is None:
            raise InputError(Message("schema-adds"))
        return self


def _effects(written: object) -> list[object]:
    for effect in as_list(written):
        if isinstance(effect, str) and effect not in get_args(Action):
            raise InputError(sentences(unknown("effect", effect, get_args(Action)), Message("schema-drawing")))
    return [{"do": effect} if isinstance(effect, str) else effect for effect in as_list(written)]


def _run_length(value: object) -> object:
    if is_name(value) and value not in ("any", "all"):
        raise InputError(Message("schema-run-length", given=shown(value)))
    return value if is_name(value) else whole(value, 1, MAX_RUN)


def _faces(written: object) -> dict[str, list[str]]:
    if isinstance(written, dict):
        return {name: attribute_values(values) for name, values in written.items()}
    return {str(name): ["all"] for name in as_list(written)}


def _acts(value: object) -> object:
    if not isinstance(value, bool) and value != "each":
        raise InputError(Message("schema-acts", given=shown(value)))
    return value


Effects = Annotated[list[Effect], Field(max_length=20), BeforeValidator(_effects, list[Action | Effect])]
Faces = Annotated[
    dict[str, list[str]], BeforeValidator(_faces, list[str] | dict[str, str | int | list[str | int]]), Holds.FACES
]


class Then(Section):
    """Cards that follow this one, after its effects."""

    lay: Annotated[Words, Field(min_length=1, max_length=8), Holds.WAYS]
    """Which cards may follow. With a list, the first card picks one condition and the rest keep to it."""
    who: Literal["self", "next"] = "self"
    """Who lays them: this player now, or the next player as their turn."""
    count: Annotated[int | Literal["any", "all"], BeforeValidator(_run_length), Holds.RUN] = 1
    """At most this many, as many as the player likes, or every one that they can."""
    optional: bool = False
    """The player may lay none."""
    further: Annotated[str, Holds.FOLLOWING] = "always"
    """What the second and later cards must also meet."""
    lowest_first: AttributeName | None = None
    """The attribute in whose order the cards must be laid."""
    acts: Annotated[bool | Literal["each"], BeforeValidator(_acts)] = False
    """True: the last card laid has its own effects. "each": every one has."""
    otherwise: Literal["pass", "draw", "usual turn"] | None = None
    """What a player who lays none does. Left out: this player passes; the next player takes a usual turn."""
    when: When = "always"
    """A condition on this card and the table that it was laid on."""

    @property
    def fallback(self) -> str:
        return self.otherwise or ("pass" if self.who == "self" else "usual turn")

    @property
    def is_run(self) -> bool:
        return self.count != 1


LOOKS = {"label", "text", "picture"}  # the keys of a card that change no game


class Card(Section):
    """One card of the rulebook, which may be printed with several faces."""

    label: Words = Field(default=[])
    """Its name, or its names in several languages."""
    text: Said = Field(default=[])
    """What is printed on it, in place of its rule in a sentence; or the same in several languages."""
    picture: str | None = None
    """The path of the picture that is printed on it."""
    faces: Faces = Field(default={})
    """The attributes that it comes in: one face for each combination."""
    match: When | None = None
    """When it may be laid, in place of turn.match."""
    unless_holding: When | None = None
    """It may not be laid, other than as an answer, by a player who holds another kind of card that meets this."""
    may_be_last: bool = True
    """Whether it may be laid as the only card in a hand."""
    answers: Annotated[Words, Holds.CARDS] = Field(default=[])
    """The cards whose penalty it may be laid against."""
    answers_when: When = "always"
    """A condition that it must also meet to be an answer."""
    names: AttributeName | None = None
    """The attribute that its player chooses, such as a colour."""
    takes_on: AttributeName | None = None
    """The attribute that it copies from the card beneath."""
    sets_play: bool | None = None
    """Whether it becomes the card to match. Left out: it does if it has, names or takes on an attribute."""
    leaves_game: bool = False
    """Once laid, it is out of the game."""
    effects: Effects = Field(default=[])
    """What it does, in order."""
    then: Then | None = None

    @property
    def burns(self) -> bool:
        return any(effect.do in ("burn", "burn_beneath") for effect in self.effects)

    @property
    def shows(self) -> str:
        """The attribute that it names or takes on, if any."""
        return self.names or self.takes_on or ""

    @property
    def becomes_top(self) -> bool:
        if self.sets_play is not None:
            return self.sets_play
        return bool(self.faces or self.names or self.takes_on) and not self.leaves_game


class Trigger(Section):
    """Effects for every card that meets a condition, before the card's own."""

    when: When
    effects: Effects
