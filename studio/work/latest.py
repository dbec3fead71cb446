"""A thread that does only the newest piece of work that it was given, so that nothing queues."""

import threading
from collections.abc import Callable
from contextlib import suppress

from fairdeck.sim.progress import Cancelled
from fairdeck.studio.work.news import DroppableProgress

Work = Callable[[DroppableProgress], None]


class Latest:
    def __init__(self) -> None:
        self._lock, self._waiting = threading.Lock(), list[Work]()
        self.running: DroppableProgress | None = None

    def replace(self, work: Work | None) -> None:
        """Drops whatever is running or waiting."""
        with self._lock:
            self._waiting = [work] if work else []
            if self.running:
                self.running.cancel()
            elif work:
                self.running = DroppableProgress()
                threading.Thread(target=self._serve, daemon=True).start()

    def _serve(self) -> None:
        while True:
            with self._lock:
                if not self._waiting:
                    self.running = None
                    return
                work, progress = self._waiting.pop(), DroppableProgress()
                self.running = progress
            with suppress(Cancelled):
                work(progress)
