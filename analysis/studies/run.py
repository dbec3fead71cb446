"""Play one set-up and print a summary.

With --out it also stores a row for each game, in games.parquet.
"""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

import numpy as np

from fairdeck.analysis.metrics import estimates
from fairdeck.analysis.metrics.definitions import criterion
from fairdeck.analysis.metrics.estimates import Judgement
from fairdeck.analysis.metrics.figures import Figures
from fairdeck.analysis.metrics.sample import Sample
from fairdeck.analysis.options import WithDetail
from fairdeck.analysis.playing.lab import Lab, Plan, first_guess
from fairdeck.analysis.playing.played import Played, record
from fairdeck.analysis.playing.request import DEFAULT_GAMES, Request
from fairdeck.analysis.playing.result import Result
from fairdeck.analysis.playing.slips import tried_with_slips
from fairdeck.analysis.registry import Study
from fairdeck.sim.engine.layout import Array
from fairdeck.sim.messages import Message

if TYPE_CHECKING:
    import pandas as pd


@dataclass(frozen=True)
class RunFacts:
    played: Played
    seats: Judgement
    endings: Judgement
    all_ended: bool  # of the games that were judged
    sd_turns: float | None
    digest: str


@dataclass(frozen=True)
class RunResult(Result[RunFacts]):
    """With what it takes to play its games again, for Python."""

    sample: Sample = field(kw_only=True)
    workers: int = field(kw_only=True)


def game_rows(outcomes: Array, first: int) -> "pd.DataFrame":
    import pandas as pd

    def numbers(name: str, offset: int, known: Array) -> Any:
        return pd.arrays.IntegerArray(outcomes[name].astype(np.int64) + offset, ~known)

    of_match = ("rounds", "score_spread") if outcomes["rounds"].any() else ()
    return pd.DataFrame(
        {
            "game": np.arange(first, first + len(outcomes)),
            "winner": numbers("winner", 1, outcomes["winner"] >= 0),
            "loser": numbers("loser", 1, outcomes["loser"] >= 0),
            "turns": outcomes["turns"].astype(np.int64),
            "finished": outcomes["finished"].copy(),
            "won_at": numbers("won_at", 0, outcomes["winner"] >= 0),
            "cards_laid": outcomes["cards_laid"].astype(np.int64),
            **{name: outcomes[name].astype(np.int64) for name in of_match},
        }
    )


def _result(lab: Lab, sample: Sample) -> RunResult:
    figures = Figures()
    facts = RunFacts(
        record(figures, sample, cards=sample.detailed),
        sample.judge(criterion("seat_gap")),
        sample.judge(criterion("unfinished_rate")),
        not sample.judged.tally.unfinished,
        estimates.spread(sample.tally["lengths"]),
        f"{sample.tally.digest:016x}",
    )
    making = lab.making("run", detail=sample.detailed)
    return RunResult(
        "run",
        lab.request,
        making,
        figures,
        facts,
        lambda: lab.with_pace_fixed,
        sample=sample,
        workers=lab.runner.workers,
    )


def plan(request: Request, options: WithDetail) -> Plan[RunFacts]:
    setup = request.setup()

    def play(lab: Lab) -> RunResult:
        played = lab.measure([setup], 1, DEFAULT_GAMES, Message("lab-playing"), detailed=options.detail)
        return _result(lab, *tried_with_slips(lab, list(played)))

    return Plan(request, setup, 1, first_guess(request, request.players, DEFAULT_GAMES), play, game_rows=game_rows)


STUDY = Study(WithDetail, plan, RunFacts, writes_by_default=False)
