"""Getting the engine ready while the first page is already in use."""

import gc
import logging
import threading
from dataclasses import replace

from fairdeck.analysis import planning
from fairdeck.analysis.looks import Looks
from fairdeck.sim.errors import InputError
from fairdeck.sim.messages import Message, Text
from fairdeck.sim.play.jobs import Job
from fairdeck.sim.play.runner import Runner
from fairdeck.sim.rules.sources import shipped
from fairdeck.studio.work.news import News, PageProgress


def failure(error: Exception) -> Text:
    """For a page. A fault of fairdeck's own also goes to the terminal in full."""
    if isinstance(error, InputError):
        return error.message
    logging.getLogger("fairdeck").error("", exc_info=error)
    return Message("studio-failed", kind=type(error).__name__)


class Engine:
    def __init__(self, news: News) -> None:
        self._news, self._done = news, threading.Event()
        self._is_compiling = False
        self.problem: Text = ""

    def start(self) -> None:
        threading.Thread(target=self._warm_up, daemon=True).start()

    def _warm_up(self) -> None:
        try:
            from fairdeck.sim.play.live import LiveGame

            plan = planning.plan("replay", next(iter(shipped())), {}, PageProgress())
            setup = plan.example
            with Runner() as runner:
                runner.play([Job(setup, range(2), detailed=True), Job(setup, range(2))])
            LiveGame(setup, 0).play_on()
            with Runner(progress=PageProgress()) as runner:  # pandas too is slow the first time
                next(Looks(replace(plan.request, games=10), None, runner).quick_looks())
            gc.freeze()  # else each search for garbage goes through all that was imported, and the page stutters
        except Exception as error:
            self.problem = failure(error)
        self._done.set()
        self._news.ring()

    @property
    def is_ready(self) -> bool:
        return self._done.is_set()

    def wait(self, seconds: float) -> bool:
        return self._done.wait(seconds)

    @property
    def is_compiling(self) -> bool:
        from fairdeck.sim.engine.cache import compiling

        # Between one kernel and the next the flag is down, and the notice should not blink.
        self._is_compiling = compiling.is_set() or (self._is_compiling and not self.is_ready)
        return self._is_compiling
