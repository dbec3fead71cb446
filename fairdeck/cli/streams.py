"""Standard output and standard error, which may be closed, full, or unable to show Hebrew."""

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TextIO

from fairdeck.sim.files import os_reason
from fairdeck.sim.messages import Message


class OutputError(Exception):
    """Standard output takes no more. It is not an OSError, so that no library mistakes it for its own."""

    def __init__(self, message: Message, *, is_quiet: bool = False) -> None:
        super().__init__(message)
        self.message, self.is_quiet = message, is_quiet


class _Guarded:
    def __init__(self, stream: TextIO, *, is_needed: bool) -> None:
        self._stream, self._is_needed = stream, is_needed
        if isinstance(stream, io.TextIOWrapper):
            # For a file or a pipe, Windows would choose a code page that may have no Hebrew.
            keeps_encoding = stream.isatty() or os.environ.get("PYTHONIOENCODING")
            stream.reconfigure(encoding=None if keeps_encoding else "utf-8", errors="replace")

    def __getattr__(self, name: str) -> Any:
        if name == "buffer":  # or click may write to that, past the guard
            raise AttributeError(name)
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        with self._watched():
            self._stream.write(text)
        return len(text)

    def flush(self) -> None:
        with self._watched():
            self._stream.flush()

    @contextmanager
    def _watched(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            if self._is_needed:
                reader_left = error.errno == errno.EPIPE or (os.name == "nt" and error.errno == errno.EINVAL)
                raise OutputError(
                    Message("command-output-failed", reason=os_reason(error)),
                    is_quiet=reader_left,
                ) from None


def guard() -> None:
    """From here on, a failure to print results raises OutputError, and a failure to print notices is passed over."""
    sys.stderr = _Guarded(sys.stderr or io.StringIO(), is_needed=False)
    if not sys.stdout:
        raise OutputError(Message("command-output-closed"))
    sys.stdout = _Guarded(sys.stdout, is_needed=True)
