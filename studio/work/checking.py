"""The `playtests` study of the log that is on screen."""

import threading
from dataclasses import dataclass, field
from functools import partial

from fairdeck.analysis import planning
from fairdeck.analysis.playing.result import Result
from fairdeck.analysis.studies.playtests import PlaytestFacts
from fairdeck.sim.loaded.game import Game
from fairdeck.sim.messages import Text
from fairdeck.sim.play.memory import Memory, RememberingRunner
from fairdeck.studio.work.engine import failure
from fairdeck.studio.work.latest import Latest
from fairdeck.studio.work.live import signature
from fairdeck.studio.work.news import DroppableProgress, News

_MOST_KEPT = 8


@dataclass(frozen=True)
class LogCheck:
    result: Result[PlaytestFacts] | None = None
    problem: Text = ""
    drawn: dict[tuple[str, str], str] = field(default_factory=dict)  # its charts, by name and language


class LogChecker:
    def __init__(self, news: News, memory: Memory) -> None:
        self._news, self._memory, self._lock, self._latest = news, memory, threading.Lock(), Latest()
        self._done: dict[str, LogCheck] = {}
        self._asked = ""

    @property
    def is_busy(self) -> bool:
        return bool(self._latest.running)

    def follow(self, game: Game) -> LogCheck | None:
        """None until it is ready. Of two pages that show different games, one waits for the other."""
        asked = game.argument + signature(game)
        with self._lock:
            is_taken = self.is_busy and not self._asked.startswith(game.argument)
            if asked not in self._done and asked != self._asked and not is_taken:
                self._asked = asked
                self._latest.replace(partial(self._check, asked, game))
            return self._done.get(asked)

    def _check(self, asked: str, game: Game, progress: DroppableProgress) -> None:
        try:
            with RememberingRunner(self._memory, progress) as runner:
                checked = LogCheck(planning.plan("playtests", game, {}, progress).run(runner))
        except Exception as error:
            checked = LogCheck(problem=failure(error))
        with self._lock:
            progress.stop_if_cancelled()
            self._done = dict(list(self._done.items())[1 - _MOST_KEPT :]) | {asked: checked}
        self._news.ring()
