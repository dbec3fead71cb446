"""A file of studies, checked whole before the first game."""

import re
import time
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from fairdeck.analysis import registry as studies
from fairdeck.analysis.playing.lab import Plan
from fairdeck.sim.errors import InputError, KeyFault, unknown
from fairdeck.sim.play.jobs import Job, play_chunk
from fairdeck.sim.progress import Progress
from fairdeck.sim.reading import read_toml
from fairdeck.sim.rules import sources
from fairdeck.sim.rules.layers import dotted
from fairdeck.sim.rules.values import Format, Number, Section, Words, validated

_RESERVED_NAMES = re.compile(r"index\.html|results\.json|(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)
_TRAINING_SECONDS = 6


class _Options(Section):
    """Each command checks the values of its own; here they are only known by name and shape."""

    command: str | None = None
    game: str | None = None
    players: Any = None
    games: Any = None
    precision: Any = None
    seed: Any = None
    bots: Words | None = None
    bots_file: str | None = None
    variants: Words | None = None
    deck: str | None = None
    columns: dict[str, Any] | None = None
    set: dict[str, Any] = Field(default={})
    detail: bool | None = None
    vs: Words | None = None
    vary: dict[str, Any] | None = None
    target: dict[str, Any] | None = None
    total: Any = None
    max_total: Any = None
    multiple_of: Any = None
    seconds: Number | None = None


class _Study(_Options):
    name: str


class _BatchFile(_Options):
    format: Format = 1
    workers: Any = None
    scheduler: str | None = None
    study: Annotated[list[_Study], Field(min_length=1, max_length=1000)]


@dataclass(frozen=True)
class Study:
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
    name: str
    studies: list[Study]
    workers: Any
    scheduler: str | None
    progress: Progress

    def work(self, workers: int) -> list[dict[str, Any]]:
        return [
            {"name": study.name, "command": study.command, "setups": study.plan.setups}
            | {"games": study.plan.games, "seconds": study.seconds(workers)}
            for study in self.studies
        ]


def read_batch(file: str | Path, progress: Progress | None = None, **options: Any) -> Batch:
    """Options given here win over the file's."""
    overrides = {name: value for name, value in options.items() if value is not None}
    progress = progress or Progress()
    path = sources.locate(file, kind="studies")
    try:
        batch = validated(_BatchFile, read_toml(path))
        _check_names([study.name for study in batch.study])
        told: set[str] = set()
        planned = [_plan(batch, study, path.parent, overrides, told, progress) for study in batch.study]
        taken = {option for study in planned for option in studies.options_of(study.command)}
        for key in batch.model_fields_set & _Options.model_fields.keys() - {"command", "game", "set", *taken}:
            raise KeyFault(key, "None of these studies has this option. Remove it.")
    except KeyFault as fault:
        raise InputError(f"{path}: {fault}") from None
    return Batch(path.stem, planned, batch.workers, batch.scheduler, progress)


def _check_names(names: list[str]) -> None:
    seen = set()
    for number, name in enumerate(names, 1):
        if not re.fullmatch(r"\w([\w .-]{0,58}\w)?", name) or _RESERVED_NAMES.fullmatch(name):
            raise KeyFault(
                f"study[{number}].name",
                f"{name[:80]!r} cannot name a folder. Use up to 60 letters, digits, spaces and hyphens.",
            )
        if name.casefold() in seen:
            raise KeyFault(f"study[{number}].name", f"Two studies are named '{name}'. Rename one.")
        seen.add(name.casefold())


def _plan(
    batch: _BatchFile, study: _Study, folder: Path, overrides: dict[str, Any], told: set[str], progress: Progress
) -> Study:
    command, game = study.command or batch.command, study.game or batch.game
    try:
        if command not in studies.COMMANDS:
            raise KeyFault("command", unknown("command", command or "", studies.COMMANDS))
        if game is None:
            raise KeyFault("game", 'This key is missing. Add game = "NAME".')
        options = batch.model_dump(exclude_unset=True, include=set(studies.options_of(command)))
        for layer in (study.model_dump(exclude_unset=True, exclude={"name", "command", "game", "set"}), overrides):
            if layer.keys() & {"games", "precision"}:  # they are two ways to say one thing
                options |= {"games": None, "precision": None}
            options |= layer
        options |= {key: folder / options[key] for key in ("deck", "bots_file") if options.get(key)}
        options |= {"bots": ",".join(options["bots"])} if isinstance(options.get("bots"), list) else {}
        settings = dotted(batch.set) | dotted(study.set)
        return Study(
            study.name,
            command,
            studies.plan(
                command,
                sources.locate(game, folder),
                settings=settings,
                folder=folder,
                told=told,
                progress=progress,
                **options,
            ),
        )
    except InputError as error:
        raise KeyFault(f"study '{study.name}'", str(error)) from None
