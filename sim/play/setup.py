"""Everything that decides how a run's games go."""

import hashlib
from dataclasses import dataclass, field
from functools import cached_property

from fairdeck.sim.bots.roster import Bot
from fairdeck.sim.bots.seats import LearnedWeights, pack_seats
from fairdeck.sim.engine.codes import BEHAVIOUR
from fairdeck.sim.engine.layout import Array, State, Tables, new_record
from fairdeck.sim.loaded.game import Playtest
from fairdeck.sim.rules.checked import Rules
from fairdeck.sim.tables.pack import layout_for, tables_digest, tables_for


@dataclass(frozen=True)
class Setup:
    rules: Rules
    bots: tuple[Bot, ...]  # one for each seat
    seed: int
    lessons: LearnedWeights = field(default_factory=dict)
    playtest: Playtest | None = None  # it turns the games into minutes, and changes none of them

    @cached_property
    def key(self) -> str:
        """Of all that the engine is given, so it is equal for set-ups that are only written differently."""
        game, _, seats = self.lay_table()
        given = [f"{BEHAVIOUR} {self.seed}".encode(), tables_digest(self.rules), game.tobytes(), seats.tobytes()]
        return hashlib.sha256(b"".join(given)).hexdigest()

    @property
    def needs_lessons(self) -> bool:
        """They are in beating other players, and only get in the way of one who plays alone."""
        return self.rules.players > 1 and any(bot.trained for bot in self.bots)

    @property
    def search_budget(self) -> int:
        return sum(bot.traits.budget for bot in self.bots)

    def lay_table(self) -> tuple[State, Tables, Array]:
        """The three things that every kernel takes. The state is new, so each thread can have its own."""
        seats = pack_seats(self.rules, self.bots, self.lessons)
        game = new_record(layout_for(self.rules).state)
        game["miss_chance"][: len(seats)] = seats["miss_chance"]
        game["youngest"] = seats["slips"].argmax()
        return game, tables_for(self.rules), seats
