"""One set-up, played and summed up."""

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

import numpy as np

from fairdeck.analysis.criteria import findings
from fairdeck.analysis.metrics import estimates
from fairdeck.analysis.metrics.definitions import Sample
from fairdeck.analysis.metrics.estimates import as_columns, as_json, each_as_json
from fairdeck.analysis.playing.lab import Lab, Plan, first_guess, frame
from fairdeck.analysis.playing.request import DEFAULT_GAMES, Request
from fairdeck.analysis.playing.slips import tried_with_slips
from fairdeck.sim.engine.layout import Array
from fairdeck.sim.play.jobs import Job
from fairdeck.sim.play.runner import Runner
from fairdeck.sim.play.tally import Count

if TYPE_CHECKING:
    import pandas as pd


@dataclass(frozen=True, repr=False)
class Run:
    """What `fairdeck.simulate` returns. `summary()` and `games` are public."""

    lab: Lab
    sample: Sample

    def __repr__(self) -> str:
        return f"<Run of {self.sample.games:,} games: {findings.verdict(self.sample)}>"

    @property
    def command(self) -> str:
        return self.lab.request.command("run", detail=self.sample.detailed)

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
            **each_as_json(sample.estimates()),
            **({"cards": {card: each_as_json(own) for card, own in sample.cards().items()}} if sample.detailed else {}),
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

        tables: list[pd.DataFrame] = []
        with Runner(self.lab.runner.workers) as runner:
            job = Job(self.sample.setup, range(self.sample.games))
            runner.play([job], "Playing", lambda outcomes, first: tables.append(game_rows(outcomes, first)))
        return pd.concat(tables).set_index("game")


def game_rows(outcomes: Array, first: int) -> "pd.DataFrame":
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


def plan_run(request: Request, *, detail: bool = False) -> Plan[Run]:
    setup = request.setup()

    def play(lab: Lab) -> Run:
        (sample,) = tried_with_slips(lab, list(lab.measure([setup], 1, DEFAULT_GAMES, "Playing", detailed=detail)))
        return Run(lab, sample)

    return Plan(request, setup, 1, first_guess(request, request.players, DEFAULT_GAMES), play)
