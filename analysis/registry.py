"""The commands that analyse, by name, and the options that each takes."""

import inspect
from collections.abc import Callable, Iterable, Mapping
from importlib import import_module
from pathlib import Path
from typing import Any

from fairdeck.analysis.criteria.idle_keys import name_idle_columns, name_idle_keys
from fairdeck.analysis.loading import load
from fairdeck.analysis.playing.lab import Plan
from fairdeck.analysis.playing.request import Request
from fairdeck.sim.errors import KeyFault, suggest
from fairdeck.sim.progress import Progress
from fairdeck.sim.rules.game import Game
from fairdeck.sim.rules.layers import without_numpy

# The module that holds each command's `plan_` function. Only the one in use is imported, for a quick start.
COMMANDS = {
    "run": "studies.run",
    "report": "studies.report",
    "check": "studies.check",
    "skill": "studies.skill",
    "compare": "studies.compare",
    "audit": "studies.compare",
    "sweep": "studies.sweep",
    "tune": "studies.tune",
}


def _planner(command: str) -> Callable[..., Plan[Any]]:
    module = import_module(f"fairdeck.analysis.{COMMANDS[command]}")
    planner: Callable[..., Plan[Any]] = getattr(module, f"plan_{command}")
    return planner


def _keywords(function: Callable[..., Any]) -> list[str]:
    return [
        name
        for name, parameter in inspect.signature(function).parameters.items()
        if parameter.kind == parameter.KEYWORD_ONLY
    ]


def options_of(command: str) -> list[str]:
    own = [name for name in _keywords(_planner(command)) if name != "folder"]
    return ["variants", "settings", "deck", "columns", *_keywords(Request.of), *own]


def plan(
    command: str,
    game: str | Path | Game,
    *,
    variants: Iterable[str] = (),
    settings: Mapping[str, Any] | None = None,
    deck: str | Path | None = None,
    columns: Mapping[str, str] | None = None,
    folder: Path = Path(),
    told: set[str] | None = None,
    progress: Progress | None = None,
    **options: Any,
) -> Plan[Any]:
    """Check everything that can be checked without playing. An option of None is as if left out.

    Plans that share one `told` name a key that does nothing only once between them.
    """
    for name in options.keys() - set(options_of(command)):
        raise KeyFault(name, f"{command} has no such option. {suggest(name, options_of(command))}")
    given = {name: without_numpy(value) for name, value in options.items() if value is not None}
    common = {name: given.pop(name) for name in _keywords(Request.of) if name in given}
    if "folder" in _keywords(_planner(command)):
        given["folder"] = folder
    progress = progress or Progress()
    loaded = load(game, variants, settings, deck, columns, progress=progress)
    if command != "compare":  # there, a change may be a card list
        name_idle_columns(loaded, progress)
    if command != "check":  # it has them among its findings
        name_idle_keys(loaded, progress, told)
    return _planner(command)(Request.of(loaded, progress, **common), **given)
