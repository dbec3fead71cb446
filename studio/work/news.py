"""How background work tells waiting pages that there is something new to show."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from fairdeck.sim.messages import Text
from fairdeck.sim.progress import Cancelled, Progress


class News:
    def __init__(self) -> None:
        self.count, self._bell = 0, threading.Condition()

    def ring(self) -> None:
        with self._bell:
            self.count += 1
            self._bell.notify_all()

    def wait(self, heard: int, seconds: float) -> None:
        """Until the count is past `heard`."""
        with self._bell:
            self._bell.wait_for(lambda: self.count != heard, seconds)


class PageProgress(Progress):
    """It keeps what a terminal would show, for a page to read."""

    def __init__(self) -> None:
        super().__init__()
        self.notices: list[Text] = []
        self.title: Text = ""
        self.share: float | None = None

    def notice(self, text: Text) -> None:
        self.notices += [] if text in self.notices else [text]

    @contextmanager
    def task(self, title: Text, total: float) -> Iterator[Callable[[float], None]]:
        outer, done = (self.title, self.share), 0.0
        self.title, self.share = title, 0

        def advance(amount: float) -> None:
            nonlocal done
            done += amount
            self.title, self.share = title, min(done / (total or 1), 1)

        try:
            yield advance
        finally:
            self.title, self.share = outer if outer[0] else (title, None)


class DroppableProgress(PageProgress):
    """Once cancelled it stays so, since nobody wants even its best answer so far."""

    @property
    def is_dropped(self) -> bool:
        return self._cancelled.is_set()

    def stop_if_cancelled(self) -> None:
        if self.is_dropped:
            raise Cancelled

    def pause(self, seconds: float) -> None:
        self._cancelled.wait(seconds)
        self.stop_if_cancelled()
