"""Command lines for users to paste."""

import shlex
from collections.abc import Iterable


def command_line(words: Iterable[str]) -> str:
    return shlex.join(words)
