"""Command lines to paste. Pages travel, so where it can, a line means the same in sh, cmd.exe and PowerShell."""

import os
import re
import shlex
import tomllib
from collections.abc import Iterable
from contextlib import suppress

_FLAG = re.compile(r"--[a-z][a-z-]*")
_BARE = re.compile(r"[\w./][\w./:=+-]*")
_NEEDS_QUOTES = re.compile(r"[^\w./:=+-]+")
_ACTS_IN_QUOTES = re.compile(
    r"""
      ["“”„`!\x00-\x1f]     # ends the quotes, escapes, or recalls history
    | \$(?!\Z)              # a variable in sh and PowerShell
    | %[^\W\d][^%]*%        # a variable in cmd.exe
    | \\(?:[\\$]|\Z)        # an escape
    """,
    re.VERBOSE,
)
_TAKE_TOML = ("--set", "--vs", "--vary")
_ON_WINDOWS = os.name == "nt"


def command_line(words: Iterable[str]) -> str:
    """`words` are the program, its command, the game, and then options."""
    line: list[str] = []
    for word in words:
        if len(line) == 2 and word.startswith("-") and not _FLAG.fullmatch(word):
            word = f"./{word}"
        elif line and line[-1] in _TAKE_TOML:
            word = _with_single_quotes(word)
        line.append(word)
    return " ".join(map(_quoted, line))


def _with_single_quotes(assignment: str) -> str:
    """No way to pass a double quote suits every shell, but TOML has other quotes."""
    key, sign, value = assignment.partition("=")

    def literal(found: re.Match[str]) -> str:
        text = tomllib.loads(f"value = {found[0]}")["value"]
        return f"'''{text}'''" if "'" in text else f"'{text}'"

    with suppress(ValueError, RecursionError):
        other = re.sub(r'"(?:[^"\\]|\\.)*"', literal, value)
        if tomllib.loads(f"value = {other}") == tomllib.loads(f"value = {value}"):
            return key + sign + other
    return assignment


def _quoted(word: str) -> str:
    if _BARE.fullmatch(word) or _FLAG.fullmatch(word):
        return word
    if not _ACTS_IN_QUOTES.search(word):
        return f'"{word}"'
    # a"$"b parts a sign from the name that it would expand. PowerShell joins the pieces only if the first is bare.
    if _BARE.match(word) and not any(map(_ACTS_IN_QUOTES.search, _NEEDS_QUOTES.findall(word))):
        return _NEEDS_QUOTES.sub(r'"\g<0>"', word)
    return _quoted_for_windows(word) if _ON_WINDOWS else shlex.quote(word)


def _quoted_for_windows(word: str) -> str:
    if re.search(r"[“”„`]|\$(?![\\.]|\Z)|%[^\W\d][^%]*%", word):  # only PowerShell's single quotes keep these as text
        return "'" + re.sub("['‘’‚‛]", r"\g<0>\g<0>", word) + "'"
    return '"' + re.sub(r'(\\+)(?="|\Z)', r"\1\1", word).replace('"', '""') + '"'
