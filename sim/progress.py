"""How long work tells its user what it is doing. The command line swaps in a listener that draws bars."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from fairdeck.sim.text import printable


class Listener:
    """Notices go to standard error; progress is not shown."""

    def notice(self, text: str) -> None:
        print(printable(text), file=sys.stderr)

    def close(self) -> None:
        """Leave the terminal as it was."""

    @contextmanager
    def task(self, title: str, total: float) -> Iterator[Callable[[float], None]]:
        """Give a function to call with each amount of work done."""
        yield lambda amount: None


listener = Listener()
