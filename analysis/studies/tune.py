"""Search for the smallest change that meets your targets.

Ctrl-C keeps the best answer so far.
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from fairdeck.analysis.criteria.idle_keys import name_idle_numbers
from fairdeck.analysis.metrics.figures import Figures
from fairdeck.analysis.options import SeveralCounts, Varying, option
from fairdeck.analysis.playing.lab import Lab, Plan, first_guess
from fairdeck.analysis.playing.request import DEFAULT_GAMES, Request
from fairdeck.analysis.playing.result import Result
from fairdeck.analysis.registry import Study
from fairdeck.analysis.tuning.answers import find_answers
from fairdeck.analysis.tuning.records import TuneFacts, record_tuning
from fairdeck.analysis.tuning.space import Space
from fairdeck.analysis.tuning.targets import parse_targets
from fairdeck.analysis.tuning.trials import Problem
from fairdeck.sim.errors import InputError
from fairdeck.sim.messages import Message
from fairdeck.sim.rules.layers import format_value

_DEFAULT_SECONDS = 120


@dataclass(frozen=True, kw_only=True)
class TuneOptions(SeveralCounts, Varying):
    target: Mapping[str, Any] | None = option(
        "Either bound may be left out. Repeatable.", "METRIC=LOW..HIGH", "pairs", example="mean_minutes=..15"
    )
    total: int | str | None = option("The deck has exactly this many cards.", "N")
    max_total: int | str | None = option("The deck has at most this many cards.", "N")
    multiple_of: int | str | None = option("The deck fills whole print sheets of this many cards.", "N")
    seconds: float | None = option("The longest that the search may take. Default: 120.", "N", "number")


def _as_options(problem: Problem) -> dict[str, object]:
    def bound(number: float) -> str:
        return f"{number:.10g}" if math.isfinite(number) else ""

    def span(values: list[int]) -> str:
        return f"{values[0]}..{values[-1]}" if len(values) == values[-1] - values[0] + 1 else format_value(values)

    space = problem.space
    return {
        "vary": [f"{key}={span(values.tolist())}" for key, values in zip(space.keys, space.values, strict=True)],
        "target": [f"{target.name}={bound(target.low)}..{bound(target.high)}" for target in problem.targets],
        **space.limits,
    }


def _play(lab: Lab, problem: Problem, games: int, seconds: float | None) -> Result[TuneFacts]:
    tuning, figures = find_answers(lab, problem, games, seconds or _DEFAULT_SECONDS), Figures()
    facts = record_tuning(figures, tuning)
    return replace(
        tuning.search.lab.result("tune", figures, facts, **_as_options(problem), seconds=seconds),
        edition=lambda: lab.with_pace_fixed.changed(settings=facts.answers[0].settings),
        interrupted=facts.stopped == "interrupted",
    )


def plan(request: Request, options: TuneOptions) -> Plan[TuneFacts]:
    counts, seconds = request.counts or (request.players,), options.seconds
    setups = [request.setup(count) for count in counts]
    limits = {"total": options.total, "max_total": options.max_total, "multiple_of": options.multiple_of}
    space = Space(request.game, request.game.rules(request.main_players), options.vary, limits)
    name_idle_numbers(request.game, space.keys, request.progress)
    problem = Problem(request, space, parse_targets(options.target, [setup.rules for setup in setups]), counts)
    if all(target.guard for target, _ in problem.demands):
        raise InputError(Message("targets-one-seat"))
    if seconds is not None and (isinstance(seconds, bool) or not isinstance(seconds, int | float) or not seconds > 0):
        raise InputError(Message("tune-seconds", text=repr(seconds)[:40]))
    games = first_guess(request, request.main_players, DEFAULT_GAMES)
    candidates, work = int(min(space.size, 50 * len(space.keys))), games * len(counts) * (5 + len(space.keys))
    return Plan(request, setups[-1], candidates, work, lambda lab: _play(lab, problem, games, seconds))


STUDY = Study(TuneOptions, plan, TuneFacts)
