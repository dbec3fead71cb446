"""How long work tells its user what it is doing. The command line swaps in a listener that draws bars."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager


class Listener:
    """Notices go to standard error; progress is not shown."""

    def notice(self, text: str) -> None:
        print(text, file=sys.stderr)

    @contextmanager
    def task(self, title: str, total: float) -> Iterator[Callable[[float], None]]:
        """Give a function to call with each amount of work done."""
        yield lambda amount: None


listener = Listener()
