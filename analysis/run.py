"""One set-up, played and summed up."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

import numpy as np

from fairdeck.analysis import estimates, findings
from fairdeck.analysis.estimates import as_columns, as_json
from fairdeck.analysis.lab import Lab, Plan, first_guess, frame
from fairdeck.analysis.metrics import Sample
from fairdeck.analysis.request import Request
from fairdeck.sim.engine.layout import Array
from fairdeck.sim.play.jobs import Job
from fairdeck.sim.play.runner import Runner
from fairdeck.sim.play.setup import Setup
from fairdeck.sim.play.tally import Count

if TYPE_CHECKING:
    import pandas as pd

DEFAULT_GAMES = 100_000
OnGames = Callable[["pd.DataFrame"], None]


@dataclass(frozen=True, repr=False)
class Run:
    """What `fairdeck.simulate` returns. `summary()` and `games` are public."""

    lab: Lab
    sample: Sample

    def __repr__(self) -> str:
        return f"<Run of {self.sample.games:,} games: {findings.verdict(self.sample)}>"

    def summary(self) -> dict[str, Any]:
        sample, tally = self.sample, self.sample.tally
        last_place = sample.setup.rules.has_last_place
        return self.lab.header("run") | {
            "players": sample.players,
            "games": sample.games,
            "won_games": tally.total(Count.WON),
            "finished_games": tally.total(Count.FINISHED),
            "win_rate": [as_json(rate) for rate in sample.by_seat("win_rate")],
            "last_rate": [as_json(rate) for rate in sample.by_seat("last_rate")] if last_place else None,
            **{name: as_json(estimate) for name, estimate in sample.estimates().items()},
            "sd_turns": estimates.spread(tally["lengths"]),
            "seconds_per_turn": sample.seconds_per_turn,
            "digest": f"{tally.digest:016x}",
            "verdict": findings.verdict(sample),
        }

    def tables(self) -> dict[str, "pd.DataFrame"]:
        return {
            "results": frame({"metric": name, **as_columns(value)} for name, value in self.sample.estimates().items())
        }

    @cached_property
    def games(self) -> "pd.DataFrame":
        """A row a game. The games are played again, so that a run holds none of them until asked."""
        import pandas as pd

        job = Job(self.sample.setup, range(self.sample.games), keep_outcomes=True)
        tables: list[pd.DataFrame] = []
        with Runner(self.lab.runner.workers) as runner:
            for _ in _play(runner, job, tables.append):
                pass
        return pd.concat(tables).set_index("game")


def _game_rows(outcomes: Array, first: int) -> "pd.DataFrame":
    import pandas as pd

    def numbers(name: str, offset: int, known: Array) -> Any:
        return pd.arrays.IntegerArray(outcomes[name].astype(np.int64) + offset, ~known)

    return pd.DataFrame(
        {
            "game": np.arange(first, first + len(outcomes)),
            "winner": numbers("winner", 1, outcomes["winner"] >= 0),
            "loser": numbers("loser", 1, outcomes["loser"] >= 0),
            "turns": outcomes["turns"].astype(np.int64),
            "finished": outcomes["finished"].copy(),
            "won_at": numbers("won_at", 0, outcomes["winner"] >= 0),
            "cards_laid": outcomes["cards_laid"].astype(np.int64),
        }
    )


def _play(runner: Runner, job: Job, on_games: OnGames | None) -> Iterator[Any]:
    first = job.games.start
    for played, _ in runner.chunks([job], 1, len(job.games), "Playing"):
        if on_games and played.outcomes is not None:
            on_games(_game_rows(played.outcomes, first))
            first += len(played.outcomes)
        yield played.tally


def play_run(setup: Setup, detail: bool, lab: Lab, on_games: OnGames | None = None) -> Run:
    """`on_games` is handed the rows a chunk at a time, so that they need never be in memory together."""
    setup, total = lab.ready(setup), None
    games = range(first_guess(lab.request, setup.rules.players, DEFAULT_GAMES))
    while True:
        job = Job(setup, games, detail, keep_outcomes=on_games is not None)
        for tally in _play(lab.runner, job, on_games):
            total = total + tally if total else tally
        sample = lab.sample(job, total)
        if not (games := lab.shortfall(sample)):
            return Run(lab, sample)


def plan_run(request: Request, *, detail: bool = False) -> Plan[Run]:
    setup = request.setup()
    return Plan(
        request, setup, 1, first_guess(request, request.players, DEFAULT_GAMES), partial(play_run, setup, detail)
    )
