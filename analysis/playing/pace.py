"""How long a timed turn takes, and where that figure comes from."""

from dataclasses import dataclass, replace
from typing import Literal

from fairdeck.analysis.playing.request import DEFAULT_BOTS, DEFAULT_SEED
from fairdeck.sim.bots.roster import LADDER
from fairdeck.sim.errors import InputError
from fairdeck.sim.messages import Message, Text, at
from fairdeck.sim.play.jobs import Job
from fairdeck.sim.play.runner import Runner
from fairdeck.sim.play.setup import Setup
from fairdeck.sim.play.tally import Count
from fairdeck.sim.rules.checked import Rules
from fairdeck.sim.rules.game import Game, Playtest
from fairdeck.sim.rules.layers import nest, value_at

_GAMES = 20_000


@dataclass(frozen=True)
class Pace:
    seconds: float  # for a timed turn
    source: Literal["guess", "set", "counted", "simulated"]  # the last two from a playtest, by how its turns are known
    minutes: float = 0  # this and the rest are of that playtest
    turns: int = 0
    game: Text = ""
    players: int = 0


class Clock:
    def __init__(self, runner: Runner) -> None:
        self._runner = runner
        self._usual_turns: dict[Rules, int] = {}
        self.paces: dict[Pace, None] = {}  # each that has been used, in order

    def _pace(self, setup: Setup) -> Pace:
        written, playtest = setup.rules.file.pace, setup.playtest
        minutes, turns = written.playtest_minutes, self._turns_of(playtest) if playtest else written.playtest_turns
        if not (minutes and turns):
            return Pace(written.seconds_per_turn, "set" if "seconds_per_turn" in written.model_fields_set else "guess")
        if playtest:
            return Pace(60 * minutes / turns, "simulated", minutes, turns, playtest.name, playtest.rules.players)
        return Pace(60 * minutes / turns, "counted", minutes, turns)

    def seconds_per_turn(self, setup: Setup) -> float:
        pace = self._pace(setup)
        self.paces[pace] = None
        return pace.seconds

    def fixed(self, game: Game) -> Game:
        """The game for writing to a file, where a playtest of the old rules would be taken for one of the new."""
        pinned = {}
        for count in (None, *game.file.with_players):
            section = () if count is None else ("with_players", count)
            is_own = count is None or value_at(game.file.with_players[count], ("pace", "playtest_minutes"))
            if is_own and (playtest := game.playtest(int(count or 0))):
                pinned[*section, "pace", "playtest_turns"] = self._turns_of(playtest)
        return replace(game, pinned=nest(pinned))

    def _turns_of(self, playtest: Playtest) -> int:
        rules = playtest.rules
        if rules not in self._usual_turns:
            setup = Setup(rules, (LADDER[DEFAULT_BOTS],) * rules.players, DEFAULT_SEED)
            (tally,) = self._runner.play([Job(setup, range(_GAMES))])
            if not tally.total(Count.FINISHED):
                raise InputError(at(playtest.name, at("pace.playtest_minutes", Message("lab-playtest-endless"))))
            self._usual_turns[rules] = max(round(tally.total(Count.TIMED_FINISHED) / tally.total(Count.FINISHED)), 1)
        return self._usual_turns[rules]
