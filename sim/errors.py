"""The one error that bad input raises, and the words that help to mend it."""

import difflib
from collections.abc import Iterable


class InputError(ValueError):
    """Something the user gave cannot be used. The message names the cause and the fix."""


class KeyFault(InputError):
    """A fault at one key of a TOML file. Whoever knows which file set the key adds its name."""

    def __init__(self, key: str, problem: str) -> None:
        super().__init__(key, problem)
        self.key = key
        self.problem = problem

    def __str__(self) -> str:
        return f"{self.key}: {self.problem}" if self.key else self.problem


def suggest(wrong: str, choices: Iterable[str]) -> str:
    """The nearest valid choice, if one is near, and the list of them."""
    names = list(choices)
    if not names:
        return "This game has none."
    folded = {name.casefold(): name for name in names}
    near = difflib.get_close_matches(wrong[:100].casefold(), folded, n=1, cutoff=0.5)
    listed = ", ".join(names[:20]) + (", ..." if len(names) > 20 else "")
    return (f"Did you mean '{folded[near[0]]}'? " if near else "") + f"Choose from: {listed}."


def unknown(what: str, wrong: str, choices: Iterable[str]) -> str:
    return f"There is no {what} '{wrong[:100]}'. {suggest(wrong, choices)}"
