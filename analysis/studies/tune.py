"""Search for the smallest change that meets your targets.

Ctrl-C keeps the best answer so far.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from fairdeck.analysis.criteria.idle_keys import name_idle_numbers
from fairdeck.analysis.metrics.figures import Figures
from fairdeck.analysis.options import Keeping, SeveralCounts, option
from fairdeck.analysis.playing.lab import Lab, Plan, first_guess
from fairdeck.analysis.playing.request import DEFAULT_GAMES, Request
from fairdeck.analysis.playing.result import Result
from fairdeck.analysis.registry import Study
from fairdeck.analysis.tuning.answers import find_answers
from fairdeck.analysis.tuning.locks import Locks
from fairdeck.analysis.tuning.space import Space
from fairdeck.analysis.tuning.trials import TuneTask
from fairdeck.analysis.tuning.tune_facts import TuneFacts, record_tuning
from fairdeck.analysis.tuning.user_targets import parse_targets
from fairdeck.analysis.tuning.varying import ANY, vary
from fairdeck.sim.errors import InputError
from fairdeck.sim.messages import Message
from fairdeck.sim.rules.layers import format_value

_DEFAULT_SECONDS = 120


@dataclass(frozen=True, kw_only=True)
class TuneOptions(SeveralCounts, Keeping):
    vary: Mapping[str, Any] | None = option(
        "Values to try: 5..9, 2,4,8, a TOML array, or any. Repeatable. Default: every lever.",
        "KEY=RANGE",
        "pairs",
        example="hand_size=5..9",
    )
    target: Mapping[str, Any] | None = option(
        "Either bound may be left out, and fine is the game's own limit. Repeatable.",
        "METRIC=LOW..HIGH",
        "pairs",
        example="mean_minutes=..15",
    )
    total: int | str | None = option("The deck has exactly this many cards.", "N")
    max_total: int | str | None = option("The deck has at most this many cards.", "N")
    multiple_of: int | str | None = option("The deck fills whole print sheets of this many cards.", "N")
    seconds: float | None = option("The longest that the search may take. Default: 120.", "N", "number")


def _as_options(task: TuneTask, options: TuneOptions) -> dict[str, object]:
    def span(values: list[Any]) -> str:
        is_range = all(type(value) is int for value in values) and values == [
            *range(values[0], values[0] + len(values))
        ]
        return f"{values[0]}..{values[-1]}" if is_range else ANY if values == [ANY] else format_value(values)

    return {
        "vary": [f"{key}={span(values)}" for key, values in task.varied.written.items()],
        "target": [f"{name}={bounds}" for name, bounds in (options.target or {}).items()],
        "keep": options.keep or None,
        **task.space.limits,
        "seconds": options.seconds,
    }


def _play(lab: Lab, task: TuneTask, games: int, options: TuneOptions) -> Result[TuneFacts]:
    tuning, figures = find_answers(lab, task, games, options.seconds or _DEFAULT_SECONDS), Figures()
    facts = record_tuning(figures, tuning)
    return replace(
        tuning.search.scout.lab.result("tune", figures, facts, **_as_options(task, options)),
        edition=lambda: lab.with_pace_fixed.changed(facts.answers[0].variants, facts.answers[0].settings),
        interrupted=facts.stopped == "interrupted",
    )


def plan(request: Request, options: TuneOptions) -> Plan[TuneFacts]:
    counts, seconds, game = request.counts or (request.players,), options.seconds, request.game
    setups = [request.setup(count) for count in counts]
    limits = {"total": options.total, "max_total": options.max_total, "multiple_of": options.multiple_of}
    varied = vary(game, counts, options.vary, Locks.of(game, options.keep))
    space = Space(game, varied.levers).within(varied.allows, limits)
    name_idle_numbers(game, list(varied.now), request.progress)
    task = TuneTask(request, varied, space, parse_targets(options.target, [setup.rules for setup in setups]), counts)
    if all(target.guard for own in task.demands.values() for target in own):
        raise InputError(Message("targets-one-seat"))
    if seconds is not None and (isinstance(seconds, bool) or not isinstance(seconds, int | float) or not seconds > 0):
        raise InputError(Message("tune-seconds", text=repr(seconds)[:40]))
    games, keys = first_guess(request, request.main_players, DEFAULT_GAMES), min(len(space.levers), 12)
    candidates, work = int(min(space.count, 50 * keys)), games * len(counts) * (5 + keys)
    return Plan(request, setups[-1], candidates, work, lambda lab: _play(lab, task, games, options))


STUDY = Study(TuneOptions, plan, TuneFacts)
