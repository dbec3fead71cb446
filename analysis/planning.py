"""From a study's name and the options given, to a plan that has been checked."""

from pathlib import Path
from typing import Any

from fairdeck.analysis import registry
from fairdeck.analysis.criteria.idle_keys import name_idle_columns, name_idle_keys
from fairdeck.analysis.loading import load
from fairdeck.analysis.options import declared
from fairdeck.analysis.playing.lab import Plan
from fairdeck.analysis.playing.playtests.real_games import check_logs
from fairdeck.analysis.playing.request import Request
from fairdeck.sim.errors import InputError, KeyFault, suggest
from fairdeck.sim.loaded.game import LOG_SETTING, Game
from fairdeck.sim.messages import Message, sentences
from fairdeck.sim.progress import Progress
from fairdeck.sim.rules.layers import without_numpy


def with_log(given: dict[str, Any], file: str | Path | None) -> dict[str, Any]:
    """A study that reads logs takes the path after the game, or as the option."""
    if file is not None and given.get("playtests") not in (None, file):
        raise InputError(Message("playtests-two-logs"))
    return given if file is None else given | {"playtests": file}


def plan(
    name: str,
    game: str | Path | Game,
    given: dict[str, Any],
    progress: Progress | None = None,
    folder: Path = Path(),
    told: set[str] | None = None,
) -> Plan[Any]:
    """An option of None is as if left out. Plans that share one `told` name a key that does nothing only once."""
    study, progress = registry.study(name), progress or Progress()
    for key in given.keys() - declared(study.options).keys():
        raise KeyFault(key, sentences(Message("request-no-option", study=name), suggest(key, declared(study.options))))
    options = study.options(**{key: without_numpy(value) for key, value in given.items() if value is not None})
    loaded = load(game, options.variants or (), options.settings, options.deck, options.columns, progress=progress)
    if options.playtests is not None:
        loaded = loaded.changed(settings={LOG_SETTING: str(options.playtests)})
    if not study.reads_logs:
        check_logs(loaded, progress, told)
    if not study.reads_card_lists:
        name_idle_columns(loaded, progress)
    if not study.names_idle_keys:
        name_idle_keys(loaded, progress, told)
    return study.plan(Request.of(loaded, options, progress, folder), options)
