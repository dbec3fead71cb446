"""The figures of one draft, which follow it as it changes."""

import threading
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial

from fairdeck.analysis.looks import Look, Looks
from fairdeck.analysis.options import Options
from fairdeck.analysis.playing.request import Request
from fairdeck.analysis.playing.result import Result
from fairdeck.sim.loaded.game import Game
from fairdeck.sim.messages import Text
from fairdeck.sim.play.memory import Memory, RememberingRunner
from fairdeck.sim.play.runner import Runner
from fairdeck.studio.editing import reading
from fairdeck.studio.editing.drafts import Table, mark
from fairdeck.studio.work.engine import failure
from fairdeck.studio.work.latest import Latest
from fairdeck.studio.work.news import DroppableProgress, News

_TO_DRAW = 0.15  # seconds for which the page has the cores to itself, after each look
_CALM = 0.8  # seconds with no change, before the long work begins


def options_for(game: Game, table: Table) -> dict[str, object]:
    """As a study takes them. A player count that the game no longer has is left out."""
    counts = [count for count in table.players if count in game.file.players.counts]
    return {"players": counts or None, "bots": table.bots, "games": table.games}


def request_for(game: Game, table: Table) -> Request:
    return Request.of(game, Options(**options_for(game, table)))  # type: ignore[arg-type]


def signature(game: Game | None) -> str:
    """It differs for games whose files or variants do."""
    return mark(repr(([layer.document for layer in game.files], game.variants, reading.stamps(game)))) if game else ""


@dataclass(frozen=True)
class LiveFigures:
    asked: str = ""  # the settings that are wanted now
    look: Result[Look] | None = None
    is_current: bool = False  # else the look is of earlier settings
    problem: Text = ""
    count: int = 0  # it rises with each of these


class Live:
    def __init__(self, news: News, memory: Memory) -> None:
        self._news, self._memory, self._lock = news, memory, threading.Lock()
        self._quick, self._deep = Latest(), Latest()  # apart, so that a change never waits for a search to stop
        self.shown = LiveFigures()

    @property
    def is_busy(self) -> bool:
        return bool(self._quick.running or self._deep.running)

    def follow(self, game: Game, table: Table, start: Game | None) -> LiveFigures:
        asked = mark(repr((signature(game), table, signature(start))))
        with self._lock:
            if asked != self.shown.asked:
                self.shown = LiveFigures(asked, self.shown.look, count=self.shown.count + 1)
                self._deep.replace(None)
                self._quick.replace(partial(self._look_quickly, asked, request_for(game, table), start))
            return self.shown

    def stop(self) -> None:
        with self._lock:
            if self.shown.asked:
                self.shown = LiveFigures(count=self.shown.count + 1)
            self._quick.replace(None)
            self._deep.replace(None)

    def _show(self, asked: str, looks: Callable[[], Iterator[Result[Look]]], progress: DroppableProgress) -> None:
        try:
            for look in looks():
                self._publish(asked, progress, look, "")
                progress.pause(_TO_DRAW)
        except Exception as error:
            self._publish(asked, progress, self.shown.look if self.shown.is_current else None, failure(error))

    def _publish(self, asked: str, progress: DroppableProgress, look: Result[Look] | None, problem: Text) -> None:
        with self._lock:
            progress.stop_if_cancelled()
            self.shown = LiveFigures(asked, look, True, problem, self.shown.count + 1)
        self._news.ring()

    def _look_quickly(self, asked: str, request: Request, start: Game | None, progress: DroppableProgress) -> None:
        with RememberingRunner(self._memory, progress) as runner:
            self._show(asked, lambda: Looks(replace(request, progress=progress), start, runner).quick_looks(), progress)
        with self._lock:
            if not progress.is_dropped and self.shown.look and not self.shown.problem:
                self._deep.replace(partial(self._look_deeply, asked, request, start, self.shown.look))

    def _look_deeply(
        self, asked: str, request: Request, start: Game | None, settled: Result[Look], progress: DroppableProgress
    ) -> None:
        progress.pause(_CALM)
        with RememberingRunner(self._memory, progress) as runner, Runner(progress=progress) as searching:
            looks = partial(Looks, replace(request, progress=progress), start, runner)
            self._show(asked, lambda: looks().deep_looks(settled, searching), progress)
