"""A file of studies, checked whole before the first game."""

import re
import time
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import Field, create_model

from fairdeck.analysis import planning, registry
from fairdeck.analysis.options import Option, declared
from fairdeck.analysis.playing.lab import Plan
from fairdeck.sim.errors import InputError, KeyFault, unknown
from fairdeck.sim.messages import Message, at
from fairdeck.sim.play.jobs import Job, play_chunk
from fairdeck.sim.progress import Progress
from fairdeck.sim.reading import read_toml
from fairdeck.sim.rules import sources
from fairdeck.sim.rules.layers import dotted
from fairdeck.sim.rules.values import Format, Number, Section, Words, validated

_RESERVED_NAMES = re.compile(r"index\.html|results\.json|(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)
_TRAINING_SECONDS = 6


_SHAPES: dict[str, Any] = {"flag": bool, "number": Number, "path": str, "list": Words, "names": Words}
_SHAPES |= dict.fromkeys(("pairs", "settings"), dict[str, Any])


def _keys_of(command: str) -> dict[str, tuple[str, Option]]:
    """By its key in a batch file, each option with its name."""
    return {one.key or name: (name, one) for name, one in declared(registry.study(command).options).items()}


@cache
def _batch_model() -> Any:
    """Each study checks the values of its own options; here they are only known by name and shape."""
    options = {key: one for command in registry.names() for key, (_, one) in _keys_of(command).items()}
    keys: dict[str, Any] = {key: (_SHAPES.get(one.kind, Any), None) for key, one in options.items()}
    shared = create_model("Options", __base__=Section, command=(str, None), game=(str, None), **keys)
    study: Any = create_model("Study", __base__=shared, name=(str, ...))
    return create_model(
        "Batch",
        __base__=shared,
        format=(Format, 1),
        workers=(Any, None),
        scheduler=(str, None),
        study=(list[study], Field(min_length=1, max_length=1000)),
    )


@dataclass(frozen=True)
class PlannedStudy:
    name: str
    command: str
    plan: Plan[Any]

    def seconds(self, workers: int) -> float:
        """A rough guess, from timing a few games of one set-up."""
        job = Job(self.plan.example, range(4 if self.plan.example.search_budget else 500))
        play_chunk(replace(job, games=range(1)))  # loading the engine is not part of it
        start = time.perf_counter()
        play_chunk(job)
        playing = (time.perf_counter() - start) * self.plan.games / len(job.games) / workers
        trains = self.plan.trains or any(bot.trained for bot in self.plan.example.bots)
        return playing + 0.01 * self.plan.setups + _TRAINING_SECONDS * trains + 1


@dataclass(frozen=True)
class Batch:
    path: Path
    studies: list[PlannedStudy]
    workers: Any
    scheduler: str | None
    progress: Progress

    @property
    def name(self) -> str:
        return self.path.stem

    @property
    def inputs(self) -> set[Path]:
        return {self.path}.union(*(study.plan.inputs for study in self.studies))

    def work(self, workers: int) -> list[dict[str, Any]]:
        return [
            {"name": study.name, "command": study.command, "setups": study.plan.setups}
            | {"games": study.plan.games, "seconds": study.seconds(workers)}
            for study in self.studies
        ]


def read_batch(file: str | Path, progress: Progress | None = None, **options: Any) -> Batch:
    """Options given here win over the file's."""
    overrides = {name: value for name, value in options.items() if value is not None}
    progress, path = progress or Progress(), sources.locate(file, kind="studies")
    try:
        shared = validated(_batch_model(), read_toml(path)).model_dump(exclude_unset=True)
        entries, workers, scheduler = (shared.pop(key, None) for key in ("study", "workers", "scheduler"))
        _check_names([entry["name"] for entry in entries])
        told: set[str] = set()
        planned = [_plan(shared, entry, path.parent, overrides, told, progress) for entry in entries]
        taken = {key for study in planned for key in _keys_of(study.command)}
        for key in shared.keys() - {"format", "command", "game", *taken}:
            raise KeyFault(key, Message("batch-idle-option"))
    except KeyFault as fault:
        raise InputError(at(path, fault.message)) from None
    return Batch(path, planned, workers, scheduler, progress)


def _check_names(names: list[str]) -> None:
    seen = set()
    for number, name in enumerate(names, 1):
        if not re.fullmatch(r"\w([\w .-]{0,58}\w)?", name) or _RESERVED_NAMES.fullmatch(name):
            raise KeyFault(f"study[{number}].name", Message("batch-bad-name", name=repr(name[:80])))
        if name.casefold() in seen:
            raise KeyFault(f"study[{number}].name", Message("batch-same-name", name=name))
        seen.add(name.casefold())


def _plan(
    shared: dict[str, Any],
    entry: dict[str, Any],
    folder: Path,
    overrides: dict[str, Any],
    told: set[str],
    progress: Progress,
) -> PlannedStudy:
    own = dict(entry)
    name, command, game = (own.pop(key, None) or shared.get(key, "") for key in ("name", "command", "game"))
    try:
        if command not in registry.names():
            raise KeyFault("command", unknown("command", command, registry.names()))
        if not game:
            raise KeyFault("game", Message("batch-no-game"))
        keys = _keys_of(command)
        given = {key: value for key, value in shared.items() if key in keys}
        for layer in (own, overrides):
            if layer.keys() & {"games", "precision"}:  # they are two ways to say one thing
                given |= {"games": None, "precision": None}
            given |= layer
        given["set"] = dotted(shared.get("set", {})) | dotted(own.get("set", {}))
        options = dict(
            _as_option(*keys[key], value, folder) if key in keys else (key, value) for key, value in given.items()
        )
        return PlannedStudy(
            name, command, planning.plan(command, sources.locate(game, folder), options, progress, folder, told)
        )
    except InputError as error:
        raise KeyFault("", Message("batch-in-study", name=name, problem=error.message)) from None


def _as_option(name: str, option: Option, value: Any, folder: Path) -> tuple[str, Any]:
    if option.kind == "path" and value:
        return name, folder / value
    return name, ",".join(value) if option.kind == "names" and isinstance(value, list) else value
