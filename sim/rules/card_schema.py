"""The vocabulary of a card: its faces, effects and followers. The docstrings go into the JSON Schema."""

from typing import Annotated, Literal, Self, cast, get_args

from pydantic import BeforeValidator, Field, model_validator

from fairdeck.sim.errors import InputError, unknown
from fairdeck.sim.limits import MAX_RUN
from fairdeck.sim.messages import Listed, Message, sentences
from fairdeck.sim.rules.values import (
    Amount,
    AttributeName,
    Holds,
    Said,
    Section,
    SomeCards,
    When,
    Words,
    as_list,
    attribute_values,
    is_name,
    shown,
    whole,
)
from fairdeck.sim.rules.verbs import BY_RANK, SEVERAL, VERBS, WITH_AMOUNT, Action, Verb, Who

Following = Annotated[str, Holds.FOLLOWING]
Some = Annotated[Amount, Holds.SOME]


class Effect(Section):
    """One thing that a card does: `do`, `draw`, `penalty`, `give`, `discard` or `lay`."""

    do: Action | None = None
    """An effect that needs no number."""
    draw: Amount | None = None
    """Cards drawn at once, with no chance to answer."""
    who: Who | None = None
    """Who does it, or whom it falls on."""
    penalty: Amount | None = None
    """Cards that the next player must take as their turn, unless they answer."""
    adds: bool = False
    """Add to the penalty being answered, or to one that this player has just set, instead of replacing it."""
    when: When = "always"
    """A condition on this card and the table that it was laid on."""
    give: Some | None = None
    """Cards handed to another player, or "all"."""
    discard: Some | None = None
    """Cards put beneath the top card, with no effect, or "all"."""
    lay: Some | None = None
    """Cards laid at once, with no effect, or "all"."""
    to: Who | None = None
    """Who gets the cards that are given. A neighbour is counted from the giver."""
    ties: Literal["nearest", "nobody", "all", "chosen"] = "nearest"
    """Who counts as the leader, or as furthest behind, when several are level."""
    cards: Following | None = None
    """Which cards. Left out: any; or for `lay`, any that is legal."""
    at_random: bool = False
    """The cards are picked blind, and not by their holder."""
    until: Following | None = None
    """The draw is repeated until a card that meets this comes."""
    at_most: Amount | None = None
    """The most cards that a repeated draw, or a penalty that adds up, can come to."""
    of: Literal["cards", "turns"] = "cards"
    """What a penalty costs."""

    @property
    def name(self) -> str:
        """In VERBS."""
        return self.do or next(name for name in WITH_AMOUNT if getattr(self, name) is not None)

    @property
    def verb(self) -> Verb:
        return VERBS[self.name]

    @property
    def amount(self) -> int | str | None:
        return None if self.do else cast(int | str, getattr(self, self.name))

    @property
    def at_opening(self) -> bool:
        return self.verb.at_opening and not (self.do and self.who)

    @model_validator(mode="after")
    def _one_thing(self) -> Self:
        if sum(getattr(self, kind) is not None for kind in ("do", *WITH_AMOUNT)) != 1:
            raise InputError(Message("schema-one-thing"))
        given = self.model_dump(exclude_defaults=True, exclude={"do", "when", self.name})
        for key in (key for key in given if key not in self.verb.keys):
            takers = Listed((name for name, verb in VERBS.items() if key in verb.keys), "or")
            raise InputError(
                Message("schema-other-effect", key=key, effects=takers, keys=", ".join([*self.verb.keys, "when"]))
            )
        for key in (key for key in self.verb.needs if key not in given):
            first = f'do = "{self.do}"' if self.do else f"{self.name} = 2"
            raise InputError(Message("schema-needs-key", key=key, example=f'{{ {first}, {key} = "next" }}'))
        return self

    @model_validator(mode="after")
    def _keys_agree(self) -> Self:
        single = self.who if self.verb.one_player else self.to
        if single in SEVERAL or (single in BY_RANK and self.ties == "all"):
            raise InputError(Message("schema-one-player", effect=self.name, key="to" if self.to else "who"))
        if self.ties != "nearest" and self.who not in BY_RANK and self.to not in BY_RANK:
            raise InputError(Message("schema-no-ties"))
        if self.at_most is not None and not (self.until or self.adds):
            raise InputError(Message("schema-at-most"))
        if self.until and self.of == "turns":
            raise InputError(Message("schema-turns-until"))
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
    who: Literal["self", "next", "others", "everyone"] = "self"
    """Who lays them: this player now; the next player as their turn; or each, until the turn comes back round."""
    count: Annotated[int | Literal["any", "all"], BeforeValidator(_run_length), Holds.RUN] = 1
    """At most this many, as many as the player likes, or every one that they can."""
    optional: bool = False
    """The player may lay none."""
    further: Following = "always"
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
    def binds(self) -> bool:
        """It is a demand on a later turn."""
        return self.who != "self"

    @property
    def is_run(self) -> bool:
        return self.count != 1


class Challenge(Section):
    """It may be laid against its `unless_holding`, and whoever faces its penalty may challenge that."""

    extra: Amount = 2
    """The further cards that a wrong challenge costs."""


def _points(written: object) -> object:
    def one(value: object) -> object:
        return value if is_name(value) else whole(value)

    return {faces: one(value) for faces, value in written.items()} if isinstance(written, dict) else one(written)


def _some_values(written: object) -> list[str]:
    return attribute_values(written) if as_list(written) else []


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
    names_from: Annotated[list[str], BeforeValidator(_some_values, str | int | list[str | int]), Holds.VALUES] = Field(
        default=[]
    )
    """The only values that can be named."""
    named_by: Literal["self", "next"] = "self"
    """Who names the value."""
    blocks: SomeCards = False
    """The cards whose effects it can stop, out of turn; or true for every card that has some."""
    challenge: Challenge | None = None
    points: Annotated[int | str | dict[str, int | str], BeforeValidator(_points), Holds.POINTS] = 1
    """What it counts for in a hand: an amount, or the attribute whose value it is; or a table of those by face."""

    @property
    def points_table(self) -> dict[str, int | str]:
        return self.points if isinstance(self.points, dict) else {"each": self.points}

    @property
    def bars(self) -> str | None:
        """Its `unless_holding`, where no bluff gets round that."""
        return None if self.challenge else self.unless_holding

    @property
    def copies(self) -> bool:
        return any(effect.do == "copy" for effect in self.effects)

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
    """Effects that follow whenever a card meets a condition."""

    when: When
    effects: Effects
