"""How long a timed turn takes, and where that figure comes from."""

from dataclasses import replace

from fairdeck.analysis.figures import amount, counted, player_counts
from fairdeck.analysis.playing.request import DEFAULT_BOTS, DEFAULT_SEED
from fairdeck.sim.bots.roster import LADDER
from fairdeck.sim.errors import InputError
from fairdeck.sim.play.jobs import Job
from fairdeck.sim.play.runner import Runner
from fairdeck.sim.play.setup import Setup
from fairdeck.sim.play.tally import Count
from fairdeck.sim.rules.checked import Rules
from fairdeck.sim.rules.game import Game, Playtest
from fairdeck.sim.rules.layers import nest, value_at

_GAMES = 20_000


class Clock:
    def __init__(self, runner: Runner) -> None:
        self._runner = runner
        self._usual_turns: dict[Rules, int] = {}
        self.notes: dict[str, None] = {}  # one for each pace that has been used, in order

    def seconds_per_turn(self, setup: Setup) -> float:
        pace, playtest = setup.rules.file.pace, setup.playtest
        turns = self._turns_of(playtest) if playtest else pace.playtest_turns
        seconds, source = pace.seconds_per_turn, "which is a guess. Time one real game and set pace.playtest_minutes"
        if pace.playtest_minutes and turns:
            seconds = 60 * pace.playtest_minutes / turns
            source = f"from one playtest of {amount(pace.playtest_minutes, 'minutes')}"
            if playtest:
                source += (
                    f", taken to be an average game of {playtest.name} with {player_counts([playtest.rules.players])}. "
                    f"Before you change the rules in that file, set pace.playtest_turns = {turns} to keep this pace"
                )
            else:
                source += f" and {counted(turns, 'turn')}"
        elif "seconds_per_turn" in pace.model_fields_set:
            source = "as pace.seconds_per_turn says"
        self.notes[f"Minutes assume {seconds:.3g} {'second' if seconds == 1 else 'seconds'} a turn, {source}."] = None
        return seconds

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
                raise InputError(
                    f"{playtest.name}: pace.playtest_minutes: No simulated game finishes. Give pace.playtest_turns too."
                )
            self._usual_turns[rules] = max(round(tally.total(Count.TIMED_FINISHED) / tally.total(Count.FINISHED)), 1)
        return self._usual_turns[rules]
