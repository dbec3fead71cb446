"""The bots by name, their traits, and the players that users define."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from fairdeck.sim.errors import InputError, KeyFault, unknown
from fairdeck.sim.messages import Message, at
from fairdeck.sim.reading import read_toml, visible
from fairdeck.sim.rules import conditions
from fairdeck.sim.rules.checked import Rules
from fairdeck.sim.rules.conditions import Condition
from fairdeck.sim.rules.faces import labels_in
from fairdeck.sim.rules.layers import format_value, parse_value
from fairdeck.sim.rules.values import Format, Number, Section, Words, between, validated
from fairdeck.sim.tables.situations import Situations


def _only_counts(text: str) -> str:
    condition = None
    with suppress(InputError):  # it knows no game, so its own complaint could mislead
        condition = conditions.parse(text, {}, {})
    if not (condition and conditions.only_counts(condition)):
        raise InputError(Message("conditions-only-counts"))
    try:
        Situations(conditions.leaves(condition), (), "")
    except KeyFault as fault:
        raise InputError(fault.problem) from None
    return text


class Traits(Section):
    """What can be set on any bot."""

    slips: Annotated[Number, Field(ge=0, le=1)] = 0
    """The share of decisions made at random."""
    misses: Annotated[Number, Field(ge=0, le=100)] = 1
    """A multiple of the game's chance of missing the last-card call."""
    budget: Annotated[int, between(0, 10_000_000)] = 0
    """Turns played out in the head for each decision."""
    never: Words = Field(default=[])
    """Cards that it never lays by choice, except to go out."""
    first: Words = Field(default=[])
    """Cards that it lays at the first chance."""
    always_lays: bool = False
    """It never draws, stops or takes a penalty while it could lay."""
    when: Annotated[str, AfterValidator(_only_counts)] = "always"
    """Those three habits hold only while this does."""

    @model_validator(mode="after")
    def _has_a_habit(self) -> Self:
        if self.when != "always" and not (self.never or self.first or self.always_lays):
            raise InputError(Message("roster-no-habit"))
        return self


def habit_condition(traits: Traits) -> Condition:
    return conditions.parse(traits.when, {}, {})


class _NamedBot(Traits):
    like: str = "casual"


class _BotsFile(Section):
    format: Format = 1
    bots: dict[str, _NamedBot]


@dataclass(frozen=True)
class Bot:
    name: str
    trained: bool
    traits: Traits

    @property
    def spelled_out(self) -> str:
        """How `--bots` names this bot without a bots file."""
        base = LADDER["skilled" if self.trained else "casual"]
        traits = self.traits.model_dump(exclude_defaults=True).items()
        words = (
            f"{trait}={'+'.join(value) if isinstance(value, list) else format_value(value)}" for trait, value in traits
        )
        return self.name if self in LADDER.values() else ":".join([base.name, *words])

    def with_traits(self, name: str, traits: Mapping[str, object]) -> "Bot":
        return replace(self, name=name, traits=validated(Traits, self.traits.model_dump() | dict(traits)))


# From the weakest to the strongest.
LADDER = {
    "random": Bot("random", False, Traits(slips=1)),
    "child": Bot("child", False, Traits(slips=0.3, misses=2)),
    "casual": Bot("casual", False, Traits()),
    "skilled": Bot("skilled", True, Traits()),
    "expert": Bot("expert", True, Traits(budget=2500)),
}

# What skill is measured against. Plain `random` draws by choice, and beating that takes no skill.
AIMLESS = Bot("random:always_lays=true", False, Traits(slips=1, always_lays=True))


def read_roster(path: str | Path | None) -> dict[str, Bot]:
    """The built-in bots, and those of a bots file."""
    roster = dict(LADDER)
    if path is not None:
        try:
            for name, bot in validated(_BotsFile, read_toml(Path(path))).bots.items():
                if name in LADDER or set(name) & set(",:"):
                    raise KeyFault(f"bots.{name}", Message("roster-bad-name"))
                if bot.like not in roster:
                    raise KeyFault(f"bots.{name}.like", unknown("bot", bot.like, roster))
                roster[name] = roster[bot.like].with_traits(name, bot.model_dump(exclude_unset=True, exclude={"like"}))
        except KeyFault as fault:
            raise InputError(at(path, fault.message)) from None
    return roster


def parse_bot(text: str, roster: Mapping[str, Bot]) -> Bot:
    """A name, then any traits: `child:slips=0.5` or `casual:never=wild+skip`."""
    name, *settings = (part.strip() for part in visible(text).split(":"))
    if name not in roster:
        raise InputError(unknown("bot", name, roster))
    traits = {}
    for setting in settings:
        trait, _, value = setting.partition("=")
        traits[trait] = value.split("+") if trait in ("never", "first") else parse_value(value)
    try:
        return roster[name].with_traits(text.strip(), traits)
    except KeyFault as fault:
        raise InputError(Message("roster-bot-fault", bot=text, problem=fault.message)) from None


def parse_bots(bots: str | Sequence[str], roster: Mapping[str, Bot]) -> tuple[Bot, ...]:
    return tuple(parse_bot(str(text), roster) for text in (bots.split(",") if isinstance(bots, str) else bots))


def seat_bots(bots: Sequence[Bot], rules: Rules) -> tuple[Bot, ...]:
    """One bot for each seat."""
    if len(bots) not in (1, rules.players):
        raise InputError(
            Message("roster-wrong-count", count=len(bots), players=Message("common-players", count=rules.players))
        )
    for bot in bots:
        for card in bot.traits.never + bot.traits.first:
            if card not in rules.file.cards:
                raise InputError(
                    Message(
                        "roster-bot-fault",
                        bot=bot.name,
                        problem=unknown("card", card, rules.file.cards, labels_in(rules.file)),
                    )
                )
    return tuple(bots) * (rules.players // len(bots))
