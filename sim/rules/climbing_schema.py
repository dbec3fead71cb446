"""The vocabulary of climbing games: plays, and places for cards. The docstrings go into the JSON Schema."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from fairdeck.sim.errors import InputError
from fairdeck.sim.limits import MAX_PLAY_SIZE
from fairdeck.sim.messages import Message
from fairdeck.sim.rules.card_schema import Effects
from fairdeck.sim.rules.values import Amount, AttributeName, Holds, Section, SomeCards, When, Words, between


class Play(Section):
    """Cards that are laid together, as one decision. Cards that fit several plays count as the last of them."""

    label: Words = Field(default=[])
    """Its name, or its names in several languages."""
    same: AttributeName | None = None
    """The attribute that all its cards share."""
    run: AttributeName | None = None
    """The attribute in which its cards have two or more neighbouring values."""
    each: Annotated[int, between(1, MAX_PLAY_SIZE // 2)] = 1
    """The cards of each value in a run."""
    least: Amount = 1
    """The fewest cards."""
    most: Amount = 0
    """The most cards. 0 is no limit."""
    cards: When = "always"
    """Which cards it may have."""
    beats: Annotated[SomeCards, Holds.PLAYS] = False
    """Other plays that it goes on, whatever their size and top card; or true for all but later ones that say so too."""
    beats_when: When = "always"
    """A condition that its top card must meet for that."""
    effects: Effects = Field(default=[])
    """What it does, before its top card acts."""

    @model_validator(mode="after")
    def _can_be_made(self) -> Self:
        if self.run and self.run == self.same:
            raise InputError(Message("schema-run-and-same", attribute=self.run))
        return self


class Place(Section):
    """Cards that lie in front of each player, and are played once the hand is empty."""

    label: Words = Field(default=[])
    """Its name, or its names in several languages."""
    cards: Amount
    """How many each player has there."""
    seen_by: Literal["everyone", "owner", "nobody"] = "everyone"
    """Who may look at them. Cards that nobody sees are turned over one at a time, at random."""
    chosen: bool = False
    """They are dealt into the hand, and each player picks which cards to lay out there."""
    order: Annotated[int, between(1, 99)] = 1
    """Places are used from the lowest number up, and as they come in the file where that is level."""

    def is_seen(self, *, by_owner: bool) -> bool:
        return self.seen_by == "everyone" or (by_owner and self.seen_by == "owner")


class AfterLaying(Section):
    """Effects that are looked at once, when a player has laid all that they will in a turn."""

    when: When
    """A condition on the last card laid, and on the table as it now is."""
    effects: Effects
