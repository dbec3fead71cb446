"""The vocabulary of a game file, around its cards. The docstrings go into the JSON Schema."""

import re
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, ConfigDict, Field, model_validator

from fairdeck.sim.errors import InputError
from fairdeck.sim.limits import MAX_PLACES, MAX_PLAY_KINDS, MAX_PLAYERS, MAX_PLAYTESTS, MAX_REFILLS, MAX_TURNS
from fairdeck.sim.messages import Message, Names
from fairdeck.sim.rules.card_schema import Card, Trigger
from fairdeck.sim.rules.climbing_schema import AfterLaying, Place, Play
from fairdeck.sim.rules.values import (
    Amount,
    AttributeName,
    Format,
    Holds,
    Number,
    Said,
    Section,
    SomeCards,
    Values,
    When,
    Words,
    as_list,
    between,
    is_name,
    shown,
    whole,
)

RULE_KEYS = (
    *("hand_size", "attributes", "deck", "rules", "deal", "opening", "turn", "end", "score", "cards", "triggers"),
    *("plays", "places", "after_laying"),
)


def _copies(written: object) -> dict[str, int]:
    table = written if isinstance(written, dict) else {"each": written}
    return {str(faces): whole(copies) for faces, copies in table.items()}


def _refills(value: object) -> object:
    if len(as_list(value)) > MAX_REFILLS:
        raise InputError(Message("schema-too-many-refills", most=MAX_REFILLS))
    return value if is_name(value) else [whole(size, 1) for size in as_list(value)]


def _named_number(value: object) -> object:
    if isinstance(value, str) and re.fullmatch(r"\s*0?\.\d+\s*", value):
        raise InputError(Message("schema-quoted-number", number=str(float(value))))
    if isinstance(value, list | tuple):
        return [whole(item) for item in value]
    return value if isinstance(value, float) and 0 < value < 1 else whole(value)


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
Seats = Annotated[int, between(1, MAX_PLAYERS)]


class Players(Section):
    """How many may play."""

    min: Seats = 2
    max: Seats = 4
    default: Seats | None = None
    """Left out: the allowed count nearest to 4."""

    @model_validator(mode="before")
    @classmethod
    def _is_a_table(cls, written: object) -> object:
        if not isinstance(written, dict):
            raise InputError(Message("schema-players-table"))
        return written

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if not self.min <= self.usual <= self.max:
            raise InputError(Message("schema-players-order", min=self.min, default=self.usual, max=self.max))
        return self

    @property
    def usual(self) -> int:
        return self.default or min(max(4, self.min), self.max)

    @property
    def counts(self) -> range:
        return range(self.min, self.max + 1)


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


def _doubt(value: object) -> object:
    ends = as_list(value)
    if len(ends) != 2 or not all(type(end) in (int, float) for end in ends) or not 0 < ends[0] <= 1 <= ends[1] <= 1000:
        raise InputError(Message("schema-doubt", given=shown(value)))
    return ends


Seconds = Annotated[Number, Field(gt=0, le=3600)]
Doubt = Annotated[list[float], BeforeValidator(_doubt), Holds.NUMBERS]
QuickBot = Literal["random", "child", "casual", "skilled"]


class Pace(Section):
    """How turns become minutes."""

    seconds_per_turn: Seconds = 6
    """The seconds that a timed turn takes."""
    playtest_minutes: Annotated[Number, Field(gt=0, le=10_000)] | None = None
    """How long one real game took. It takes the place of seconds_per_turn."""
    playtest_turns: Annotated[int, between(1, MAX_TURNS)] | None = None
    """The timed turns in that game, if they were counted."""
    playtest_players: Seats | None = None
    """The players in that game."""
    playtests: str | None = None
    """The path of a log of real games. It takes the place of both seconds_per_turn and playtest_minutes."""
    child_until: Annotated[int, between(0, 99)] = 9
    """The oldest age in a log that counts as a child."""
    child_bot: QuickBot = "child"
    """The bot that stands for a child."""
    older_bot: QuickBot = "casual"
    """The bot that stands for anyone older, or of unknown age."""
    child_seconds_per_turn: Seconds | None = None
    """The seconds that a child's turn takes, if that differs from seconds_per_turn."""
    doubt: Doubt | None = None
    """How far off the pace may be: the true one is from the first of these times it to the second."""
    child_doubt: Doubt | None = None
    """The same, for child_seconds_per_turn."""
    playtest_games: Annotated[int, between(1, MAX_PLAYTESTS)] | None = None
    """How many real games seconds_per_turn was worked out from."""


class Assumption(Section):
    """What was decided where the rulebook is silent."""

    text: Said
    """The sentence, or the same sentence in several languages."""
    rests_on: Words | None = None
    """The keys that make it true. It is dropped from an edition that changes one."""
    guess: bool = False
    """A figure that nobody has confirmed, such as the card counts. The report shows these right under its verdicts."""
    written_before: Words = Field(default=[])
    """Keys that have changed since the text was written, so that it is shown as in doubt."""


def _assumption(written: object) -> object:
    return written if isinstance(written, dict) else {"text": written}


class Variant(Section):
    """A named change: any keys of the game file, beside one of `reading` and `house_rule`."""

    model_config = ConfigDict(extra="allow")

    reading: Said | None = None
    """Another way to read the rulebook."""
    assumed: Said | None = None
    """The reading that is played without this variant."""
    rests_on: Words | None = None
    """Keys besides the variant's own that could make the assumed reading false."""
    house_rule: Said | None = None
    """A deliberate change to the rules."""
    written_before: Words = Field(default=[])
    """Keys that have changed since the assumed reading was written, so that it is shown as in doubt."""

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if (self.reading is None) == (self.house_rule is None):
            raise InputError(Message("schema-variant-kind"))
        return self

    @property
    def text(self) -> Names:
        return Names(tuple(self.reading or self.house_rule or ()))


class Edition(Section):
    """What marks a file as a saved edition of a game. It changes no rule."""

    of: str = ""
    """The shipped game, or the game file in the same folder, among whose editions it is listed."""
    name: str = ""
    """What the edition is called."""
    note: str = ""
    """What it tries."""


class GameFile(Section):
    """A shedding card game for fairdeck."""

    format: Format = 1
    extends: str | None = None
    """A shipped game, or the path of a game file, that this file changes."""
    label: Words = Field(default=[])
    """The game's name, or its names in several languages."""
    about: Said = Field(default=[])
    """A line about the game, or the same line in several languages."""
    changed_since_about: bool = False
    """The rules have changed since that line was written, so it is shown as being about an earlier game."""
    edition: Edition = Edition()
    players: Players = Players()
    hand_size: Annotated[int, between(1, 1024)]
    """Cards dealt to each player."""
    max_turns: Annotated[int, between(1, MAX_TURNS)] = 1000
    """A game still going after this many turns is unfinished."""
    attributes: dict[str, Values] = Field(default={})
    """What cards can differ in, each from low to high."""
    labels: dict[str, Words] = Field(default={})
    """Other names for attributes and their values."""
    deck: dict[str, Annotated[dict[str, int], BeforeValidator(_copies, int | dict[str, int]), Holds.COPIES]]
    """Copies of each face of each card."""
    rules: dict[str, Annotated[int | float | list[int], BeforeValidator(_named_number), Holds.NUMBERS]] = Field(
        default={}
    )
    """Named numbers, which can stand wherever an amount does."""
    deal: Deal = Deal()
    opening: Opening = Opening()
    turn: Turn = Turn()
    end: End = End()
    score: Score = Score()
    cards: dict[str, Card]
    triggers: Annotated[dict[str, Trigger], Field(max_length=20)] = Field(default={})
    plays: Annotated[dict[str, Play], Field(max_length=MAX_PLAY_KINDS)] = Field(default={})
    """The kinds of play. With any, a turn is one decision among whole plays."""
    places: Annotated[dict[str, Place], Field(max_length=MAX_PLACES)] = Field(default={})
    """Where a player has cards besides the hand."""
    after_laying: Annotated[dict[str, AfterLaying], Field(max_length=20)] = Field(default={})
    with_players: dict[str, dict[str, Any]] = Field(default={})
    """Changes that hold at one player count."""
    assumptions: dict[str, Annotated[Assumption, BeforeValidator(_assumption, str | list[str] | Assumption)]] = Field(
        default={}
    )
    """What was decided where the rulebook is silent. Every report prints these."""
    variants: dict[str, Variant] = Field(default={})
    keep: Words = Field(default=[])
    """What no remedy or search may change: keys, patterns such as "deck.*", or bounds such as "hand_size=6..8"."""
    pace: Pace = Pace()
    thresholds: Section = Section()  # whoever judges games gives it its keys

    @model_validator(mode="before")
    @classmethod
    def _all_needs_no_hand_size(cls, written: Any) -> Any:
        deals_all = isinstance(written, dict) and isinstance(deal := written.get("deal"), dict) and deal.get("all")
        return {"hand_size": 1} | written if deals_all else written


SECTIONS: dict[str, type[Section]] = {"deal": Deal, "opening": Opening, "turn": Turn, "end": End, "score": Score}
