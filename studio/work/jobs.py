"""Long studies. Each has a folder of its own, with the game as it was played, so its result outlasts the studio."""

import shutil
import threading
from collections.abc import Sequence
from contextlib import suppress
from contextvars import copy_context
from datetime import datetime
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ValidationError

from fairdeck.analysis import planning
from fairdeck.analysis.editions import Edition
from fairdeck.analysis.playing.lab import Plan
from fairdeck.reports.files import publish
from fairdeck.reports.files.toml_text import rewritten
from fairdeck.reports.language import current
from fairdeck.sim.errors import InputError
from fairdeck.sim.files import numbered, write_bytes, writing
from fairdeck.sim.limits import MAX_TOML_BYTES
from fairdeck.sim.loaded.game import Game
from fairdeck.sim.messages import Message, Text
from fairdeck.sim.progress import Cancelled
from fairdeck.sim.reading import read_bytes
from fairdeck.sim.rules.sources import way_to
from fairdeck.studio.editing import reading
from fairdeck.studio.editing.drafts import Draft, Table, mark
from fairdeck.studio.home import file_stem, inside
from fairdeck.studio.work.engine import failure
from fairdeck.studio.work.live import options_for, request_for, signature
from fairdeck.studio.work.news import News, PageProgress

FOLDER = Path("fairdeck-out", "studio")
MOST_AT_ONCE = 3
Study = Literal["report", "fix", "audit", "skill", "compare"]
_RECORD = "job.json"


class Job(BaseModel):
    """What job.json holds. It is written once the result is whole."""

    format: Literal[1] = 1
    name: str  # of its folder
    study: Study
    game: str
    text: str  # of the draft
    table: Table
    signature: str
    language: str
    started: datetime
    was_cut_short: bool = False

    @property
    def result(self) -> Path:
        return inside(FOLDER / self.name / "result")


class Running:
    def __init__(self, job: Job) -> None:
        self.job, self.progress = job, PageProgress()
        self.is_stopping = False
        self.problem: Text = ""  # once it has failed

    def cancel(self) -> None:
        """A search that is cancelled once checks its best answer so far, and one that is cancelled twice stops."""
        self.is_stopping = True
        self.progress.cancel()


def signature_of(draft: Draft, editions: Sequence[Edition] = ()) -> str:
    """It differs if a job would play anything else."""
    game = draft.game()
    played = options_for(game, draft.table)
    return mark(
        repr(
            [signature(game), played["players"], played["bots"], [(one.name, signature(one.game)) for one in editions]]
        )
    )


def finished(name: str) -> Job | None:
    with suppress(InputError, ValidationError, ValueError):
        if name == Path(name).name:
            job = Job.model_validate_json(read_bytes(inside(FOLDER / name / _RECORD), 8 * MAX_TOML_BYTES))
            return job.model_copy(update={"name": name})
    return None


def every_finished(game: str) -> list[Job]:
    """The newest first."""
    jobs = (finished(path.parent.name) for path in FOLDER.glob(f"{file_stem(Path(game).stem)}-*/{_RECORD}"))
    return sorted(
        (job for job in jobs if job and job.game == game), key=lambda job: job.started.timestamp(), reverse=True
    )


def _new_folder(stem: str) -> Path:
    with writing(FOLDER):
        for folder in numbered(inside(FOLDER) / stem):
            with suppress(FileExistsError):
                folder.mkdir(parents=True)
                return folder
    raise AssertionError


def _can_play(game: Game, players: int) -> bool:
    with suppress(InputError):
        return bool(game.rules(players))
    return False


def _options(study: Study, draft: Draft, editions: Sequence[Edition], games: int | None) -> dict[str, Any]:
    """With no `games`, each plays as many as its command would."""
    game, request = draft.game(), request_for(draft.game(), draft.table)
    options = options_for(game, draft.table) | {"games": games}
    if study == "compare":
        sides, counts = [game, *(one.game for one in editions)], request.counts or game.file.players.counts
        shared = [count for count in counts if all(_can_play(one, count) for one in sides)]
        return options | {"vs": list(editions), "players": shared or request.main_players}
    if study in ("audit", "skill"):
        options["players"] = request.main_players
    return options | {"bots": None} if study == "skill" else options


class Jobs:
    def __init__(self, news: News) -> None:
        self._news, self._lock = news, threading.Lock()  # the two below are replaced, never changed, as pages read them
        self.running: dict[str, Running] = {}  # and those that failed, until the next begins
        self.ended: list[Job] = []  # since the last began
        self.count = 0  # it rises as one begins or ends

    def forget_ended(self) -> None:
        with self._lock:
            self.running, self.ended = {name: one for name, one in self.running.items() if not one.problem}, []
            self.count += 1

    def begin(self, study: Study, draft: Draft, editions: Sequence[Edition] = (), games: int | None = None) -> Running:
        self.forget_ended()
        if len(self.running) >= MOST_AT_ONCE:
            raise InputError(Message("jobs-too-many", most=MOST_AT_ONCE))
        game, stem = draft.game(), file_stem(draft.path.stem)
        folder = _new_folder(f"{stem}-{study}")
        own, base = game.moved(game.files[-1].document, folder), game.files[-2].path if game.files[1:] else None
        text = rewritten(draft.text, own | {"extends": way_to(base, folder)} if base else own)
        try:
            write_bytes(folder / f"{stem}.toml", text.encode())
            job = Job(
                name=folder.name,
                study=study,
                game=draft.name,
                text=draft.text,
                table=draft.table,
                signature=signature_of(draft, editions),
                language=current().code,
                started=datetime.now().astimezone(),
            )
            running, played = Running(job), reading.checked(folder / f"{stem}.toml", text, game.variants)
            plan = planning.plan(study, played, _options(study, draft, editions, games), running.progress)
        except InputError:
            shutil.rmtree(folder, ignore_errors=True)
            raise
        with self._lock:
            self.running = self.running | {job.name: running}
        self.count += 1
        threading.Thread(target=copy_context().run, args=(self._carry_out, running, plan), daemon=True).start()
        return running

    def _carry_out(self, running: Running, plan: Plan[Any]) -> None:
        job = running.job
        try:
            job.was_cut_short = publish.carry_out(job.study, plan, None, None, job.result).interrupted
            write_bytes(FOLDER / job.name / _RECORD, job.model_dump_json().encode())
        except (Cancelled, Exception) as error:
            shutil.rmtree(FOLDER / job.name, ignore_errors=True)
            running.problem = failure(error) if isinstance(error, Exception) else Message("jobs-cancelled")
        with self._lock:
            if not running.problem:
                self.running = {name: one for name, one in self.running.items() if one is not running}
                self.ended = [*self.ended, job]
            self.count += 1
        self._news.ring()
