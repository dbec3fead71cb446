"""How long work tells its user what it is doing, and how it is told to stop. Each piece of work is given its own."""

import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from fairdeck.sim.messages import Text
from fairdeck.sim.text import printable


class Cancelled(KeyboardInterrupt):
    """Work treats it as it does Ctrl-C."""


class Progress:
    """Notices go to standard error, and tasks are not shown. The command line has one that draws bars."""

    def __init__(self) -> None:
        self._cancelled = threading.Event()

    def notice(self, text: Text) -> None:
        print(printable(str(text)), file=sys.stderr)

    @contextmanager
    def task(self, title: Text, total: float) -> Iterator[Callable[[float], None]]:
        """Give a function to call with each amount of work done."""
        yield lambda amount: None

    def cancel(self) -> None:
        """From any thread. It counts as one Ctrl-C, so a search still checks its best answer so far."""
        self._cancelled.set()

    def stop_if_cancelled(self) -> None:
        if self._cancelled.is_set():
            self._cancelled.clear()
            raise Cancelled
