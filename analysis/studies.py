"""The commands that analyse, by name, and the options that each takes."""

import inspect
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any

from fairdeck.analysis.balance import plan_report
from fairdeck.analysis.check import plan_check
from fairdeck.analysis.compare import plan_audit, plan_compare
from fairdeck.analysis.lab import Plan
from fairdeck.analysis.request import Request
from fairdeck.analysis.run import plan_run
from fairdeck.analysis.skill import plan_skill
from fairdeck.analysis.sweep import plan_sweep
from fairdeck.analysis.tuning.tune import plan_tune
from fairdeck.sim.errors import KeyFault, suggest
from fairdeck.sim.rules.game import Game, load

PLANNERS: dict[str, Callable[..., Plan[Any]]] = {
    "run": plan_run,
    "report": plan_report,
    "check": plan_check,
    "skill": plan_skill,
    "compare": plan_compare,
    "audit": plan_audit,
    "sweep": plan_sweep,
    "tune": plan_tune,
}


def _keywords(function: Callable[..., Any]) -> list[str]:
    return [
        name
        for name, parameter in inspect.signature(function).parameters.items()
        if parameter.kind == parameter.KEYWORD_ONLY
    ]


def options_of(command: str) -> list[str]:
    own = [name for name in _keywords(PLANNERS[command]) if name != "folder"]
    return ["variants", "settings", "deck", *_keywords(Request.of), *own]


def plan(
    command: str,
    game: str | Path | Game,
    *,
    variants: Iterable[str] = (),
    settings: Mapping[str, Any] | None = None,
    deck: str | Path | None = None,
    folder: Path = Path(),
    **options: Any,
) -> Plan[Any]:
    """Check everything that can be checked without playing. An option of None is as if left out."""
    for name in options.keys() - set(options_of(command)):
        raise KeyFault(name, f"{command} has no such option. {suggest(name, options_of(command))}")
    given = {name: value for name, value in options.items() if value is not None}
    common = {name: given.pop(name) for name in _keywords(Request.of) if name in given}
    if "folder" in _keywords(PLANNERS[command]):
        given["folder"] = folder
    return PLANNERS[command](Request.of(load(game, variants, settings, deck), **common), **given)
