"""A game file as a whole, and its sections that are not rules. The docstrings go into the JSON Schema."""

import re
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, ConfigDict, Field, model_validator

from fairdeck.sim.errors import InputError
from fairdeck.sim.limits import MAX_PLACES, MAX_PLAY_KINDS, MAX_PLAYERS, MAX_PLAYTESTS, MAX_TURNS
from fairdeck.sim.messages import Message, Names
from fairdeck.sim.rules.card_schema import Card, Trigger
from fairdeck.sim.rules.climbing_schema import AfterLaying, Place, Play
from fairdeck.sim.rules.round_schema import Deal, End, Opening, Score, Turn
from fairdeck.sim.rules.values import (
    Format,
    Holds,
    Number,
    Said,
    Section,
    Values,
    Words,
    as_list,
    between,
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


def _named_number(value: object) -> object:
    if isinstance(value, str) and re.fullmatch(r"\s*0?\.\d+\s*", value):
        raise InputError(Message("schema-quoted-number", number=str(float(value))))
    if isinstance(value, list | tuple):
        return [whole(item) for item in value]
    return value if isinstance(value, float) and 0 < value < 1 else whole(value)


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
