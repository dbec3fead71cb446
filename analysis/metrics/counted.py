"""What a metric is worked out from."""

from dataclasses import dataclass
from functools import cached_property

from fairdeck.analysis.metrics.estimates import SURE, Doubt
from fairdeck.sim.play.setup import Setup
from fairdeck.sim.play.tally import Count, Tally


@dataclass(frozen=True)
class CountedGames:
    setup: Setup
    tally: Tally
    seconds_per_turn: float
    pace_doubt: Doubt = SURE  # every figure in time shares it

    @property
    def players(self) -> int:
        return self.setup.rules.players

    @property
    def games(self) -> int:
        return self.tally.total(Count.GAMES)

    @property
    def unfinished_share(self) -> float:
        return (self.games - self.tally.total(Count.FINISHED)) / self.games

    @property
    def winner_waits(self) -> bool:
        """For the end of the game. A match is won only as it ends."""
        return self.setup.rules.has_last_place and self.players > 2 and not self.setup.rules.is_match

    @cached_property
    def has_mixed_bots(self) -> bool:
        """Then a gap between seats is the bots' doing as much as the game's."""
        return any(bot.spelled_out != self.setup.bots[0].spelled_out for bot in self.setup.bots)

    @property
    def detailed(self) -> bool:
        return "feel" in self.tally.counts
