"""How long a timed turn takes, how well that is known, and where the figure comes from."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, Literal, NamedTuple

import numpy as np

from fairdeck.analysis.metrics.estimates import RISK, SURE, Doubt, Estimate
from fairdeck.analysis.playing.playtests.checking import average
from fairdeck.analysis.playing.playtests.fitting import Timed, by_age, fit
from fairdeck.analysis.playing.playtests.lengths import ONE_TURN
from fairdeck.analysis.playing.playtests.luck import counted_turns, imagined
from fairdeck.analysis.playing.playtests.real_games import RealGame, RealGames, real_games
from fairdeck.analysis.playing.playtests.tables import Pair, paired, seats_of, simulate
from fairdeck.analysis.playing.request import DEFAULT_SEED
from fairdeck.sim.bots.roster import LADDER
from fairdeck.sim.errors import InputError
from fairdeck.sim.loaded.game import Game, Playtest
from fairdeck.sim.messages import Message, Text, at
from fairdeck.sim.play.runner import Runner
from fairdeck.sim.play.setup import Setup
from fairdeck.sim.rules import schema
from fairdeck.sim.rules.layers import AGE_RULE, nest, value_at

_LOGS_KEPT = 8


@dataclass(frozen=True)
class Pace:
    """`counted` and `simulated` are one playtest, by how its turns are known. `kept` is what playtests once gave."""

    seconds: float  # for a timed turn
    source: Literal["guess", "set", "counted", "simulated", "log", "kept"]
    minutes: float = 0  # this and the next three are of one playtest
    turns: int = 0
    game: Text = ""  # or the log
    players: int = 0
    doubt: Doubt = SURE
    games: int = 0  # real ones that it rests on
    who: Literal["all", "older", "children", "mixed"] = "all"
    longer: float = 1  # real games over the bots', where the log's counted turns show that they differ

    @property
    def estimate(self) -> Estimate:
        return Estimate(*[self.seconds] * 3).doubted(self.doubt)


class Timing(NamedTuple):
    usual: Pace
    children: Pace | None = None  # if they have one of their own

    def among(self, child_share: float) -> Pace:
        if not self.children or child_share in (0, 1):
            return self.children if self.children and child_share else self.usual
        both = zip(self.usual.estimate, self.children.estimate, strict=True)
        mixed = Estimate(*(older + child_share * (child - older) for older, child in both))
        return replace(self.usual, seconds=mixed.value, doubt=_doubt(mixed), who="mixed")


def _doubt(found: Estimate) -> Doubt:
    """Rounded, so that a file that keeps it has the very same."""
    return float(f"{found.low / found.value:.3g}"), float(f"{found.high / found.value:.3g}")


@lru_cache(1)
def _doubt_of_one_counted() -> Doubt:
    return _doubt(fit([Timed(1, ONE_TURN)]).estimate())


def timing_from(games: Sequence[Timed], log: Text, longer: float = 1) -> Timing:
    def pace(found: Estimate, who: Literal["all", "older", "children"]) -> Pace:
        seconds = float(f"{found.value:.4g}")
        return Pace(seconds, "log", game=log, doubt=_doubt(found), games=len(games), who=who, longer=longer)

    if (apart := by_age(games)) and apart.is_shown:
        return Timing(pace(apart.older, "older"), pace(apart.children, "children"))
    return Timing(pace(fit(games).estimate(), "all"))


def _how_much_longer(pairs: Sequence[Pair]) -> float:
    """It takes more to show than in `fairdeck playtests`, so that a report never says more than that does."""
    if not (counted := counted_turns([one for one in pairs if one.simulated.finished])):
        return 1
    check = average("turns", imagined(counted, np.random.default_rng(DEFAULT_SEED)), RISK / 10)
    return check.observed / check.simulated.value if check.verdict == "differs" else 1


def _as_written(written: schema.Pace) -> Timing:
    def doubt(ends: list[float] | None, otherwise: Doubt = SURE) -> Doubt:
        return (ends[0], ends[1]) if ends else otherwise

    if (minutes := written.playtest_minutes) and (turns := written.playtest_turns):
        found = doubt(written.doubt, _doubt_of_one_counted())
        return Timing(
            Pace(60 * minutes / turns, "kept" if written.doubt else "counted", minutes, turns, "", 0, found, 1)
        )
    games, is_set = written.playtest_games or 0, "seconds_per_turn" in written.model_fields_set
    pace = Pace(written.seconds_per_turn, "kept" if games else "set" if is_set else "guess", games=games)
    pace = replace(pace, doubt=doubt(written.doubt))
    if not written.child_seconds_per_turn:
        return Timing(pace)
    own = Pace(written.child_seconds_per_turn, "kept" if games else "set", games=games, who="children")
    return Timing(replace(pace, who="older"), replace(own, doubt=doubt(written.child_doubt)))


def _kept(timing: Timing, playtest: Playtest, written: schema.Pace) -> dict[str, Any]:
    """The keys that give this pace with no playtest to work it out from."""
    usual, children = timing
    if not playtest.log:
        return {"playtest_turns": usual.turns, "doubt": list(usual.doubt)}
    if usual.source != "log":
        return written.model_dump(exclude_unset=True) | {"playtests": ""}
    keys = {"seconds_per_turn": usual.seconds, "doubt": list(usual.doubt), "playtest_games": usual.games}
    return keys | (
        {"child_seconds_per_turn": children.seconds, "child_doubt": list(children.doubt)} if children else {}
    )


# The studio makes a new clock for each change, and its log is mostly the same.
_from_logs: dict[tuple[Text, tuple[RealGame, ...]], Timing] = {}


class Clock:
    def __init__(self, runner: Runner) -> None:
        self._runner = runner
        self._timings: dict[tuple[Any, ...], Timing | None] = {}
        self._pairs: dict[tuple[RealGame, ...], list[Pair]] = {}
        self.paces: dict[Pace, None] = {}  # each that has been used, in order

    def pace(self, setup: Setup) -> Pace:
        written = setup.rules.file.pace
        children = [bot.name.partition(":")[0] == written.child_bot != written.older_bot for bot in setup.bots]
        pace = self._timing(written, setup.playtest).among(sum(children) / len(children))
        self.paces[pace] = None
        return pace

    def timing(self, game: Game, players: int) -> Timing:
        return self._timing(game.file_for(players).pace, game.playtest(players))

    def pairs(self, real: RealGames) -> list[Pair]:
        """The games that the pace is fitted to, played only once."""
        if real.games not in self._pairs:
            self._pairs[real.games] = paired(real, simulate(map(seats_of, real.games), self._runner))
        return self._pairs[real.games]

    def fixed(self, game: Game) -> Game:
        """The game for writing to a file, where a playtest of the old rules would be taken for one of the new."""
        pinned = {}
        for count in (None, *game.file.with_players):
            section = () if count is None else ("with_players", count)
            is_own = count is None or any(
                value_at(game.file.with_players[count], ("pace", key)) for key in ("playtest_minutes", "playtests")
            )
            if is_own and (playtest := game.playtest(int(count or 0))):
                written = game.file_for(int(count or 0)).pace
                pinned[*section, "pace"] = _kept(self._timing(written, playtest), playtest, written)
        return replace(game, pinned=nest(pinned))

    def _timing(self, written: schema.Pace, playtest: Playtest | None) -> Timing:
        if not playtest:
            return _as_written(written)
        key = (playtest, written.playtest_minutes, *(getattr(written, name) for name in AGE_RULE))
        if key not in self._timings:
            self._timings[key] = (self._of_log if playtest.log else self._of_one_game)(written, playtest)
        timing = self._timings[key] or _as_written(written)
        if written.doubt and not playtest.log:
            return Timing(replace(timing.usual, doubt=(written.doubt[0], written.doubt[1])))
        return timing

    def _of_log(self, written: schema.Pace, playtest: Playtest) -> Timing | None:
        real = real_games(playtest, written)
        if not any(one.gives_pace for one in real.games):
            return None
        if not (timing := _from_logs.get((real.place, real.games))):
            pairs = self.pairs(real)
            timing = timing_from([one.timed for one in pairs], real.place, _how_much_longer(pairs))
            if len(_from_logs) >= _LOGS_KEPT:
                _from_logs.clear()
            _from_logs[real.place, real.games] = timing
        return timing

    def _of_one_game(self, written: schema.Pace, playtest: Playtest) -> Timing:
        rules, minutes = playtest.rules, written.playtest_minutes or 0
        (simulated,) = simulate([(rules, (LADDER[written.older_bot],) * rules.players)], self._runner)
        if not simulated.finished:
            raise InputError(at(playtest.name, at("pace.playtest_minutes", Message("lab-playtest-endless"))))
        turns, doubt = round(simulated.timed.mean), _doubt(fit([Timed(1, simulated.timed)]).estimate())
        return Timing(Pace(60 * minutes / turns, "simulated", minutes, turns, playtest.name, rules.players, doubt, 1))
