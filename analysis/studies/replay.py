"""Tell one game of a run, move by move.

With --out or --open it also writes a page: the ending, a chart, the turning points and the turns.
"""

from dataclasses import dataclass

from fairdeck.analysis.metrics.figures import Figures
from fairdeck.analysis.options import Options, option
from fairdeck.analysis.playing.lab import Lab, Plan
from fairdeck.analysis.playing.request import Request, parse_count
from fairdeck.analysis.playing.result import Result
from fairdeck.analysis.registry import Study
from fairdeck.sim.limits import MAX_GAMES
from fairdeck.sim.messages import Message
from fairdeck.sim.play.replay import Ending, Move


@dataclass(frozen=True, kw_only=True)
class ReplayOptions(Options):
    index: int | str | None = option("Which game of the run, from 0.", "I")


@dataclass(frozen=True)
class Replay:
    index: int
    moves: list[Move]
    ending: Ending


def parse_index(written: int | str | None, request: Request) -> int:
    last = (request.games or MAX_GAMES) - 1
    return parse_count(0 if written is None else written, Message("request-index"), 0, last)


def plan(request: Request, options: ReplayOptions) -> Plan[Replay]:
    setup, index = request.setup(), parse_index(options.index, request)

    def play(lab: Lab) -> Result[Replay]:
        from fairdeck.sim.play.live import replay  # drawing a saved one needs no numba

        moves, end = replay(lab.ready(setup), index)
        return lab.result("replay", Figures(), Replay(index, moves, Ending.of(setup.rules, end)), index=index)

    return Plan(request, setup, 1, 1, play)


STUDY = Study(ReplayOptions, plan, Replay, writes_by_default=False)
