"""The one error that bad input raises, and the hints that help to mend it."""

import difflib
from collections.abc import Iterable
from typing import Any

from fairdeck.sim.messages import Listed, Message, Text, at, sentences

_MOST_CHOICES = 20


class InputError(ValueError):
    """Something the user gave cannot be used. The message names the cause and the fix."""

    def __init__(self, message: Text = "") -> None:
        super().__init__(str(message))  # in the language of the call that failed, wherever it is caught
        self.message = message


class KeyFault(InputError):
    """A fault at one key of a TOML file. Whoever knows which file set the key adds its name."""

    def __init__(self, key: str, problem: Text) -> None:
        super().__init__(at(key, problem))
        self.key = key
        self.problem = problem

    def __reduce__(self) -> tuple[Any, ...]:
        return KeyFault, (self.key, self.problem)


def suggest(wrong: str, choices: Iterable[str]) -> Text:
    """The nearest valid choice, if one is near, and the list of them."""
    names = list(choices)
    if not names:
        return Message("common-no-choices")
    folded = {name.casefold(): name for name in names}
    near = difflib.get_close_matches(wrong[:100].casefold(), folded, n=1, cutoff=0.5)
    shown = Listed([*names[:_MOST_CHOICES], "..." if names[_MOST_CHOICES:] else ""], "comma")
    return sentences(
        Message("common-did-you-mean", name=folded[near[0]]) if near else "", Message("common-choose-from", names=shown)
    )


def unknown(kind: str, wrong: str, choices: Iterable[str]) -> Text:
    """`kind` picks a form of the message common-unknown."""
    return sentences(Message("common-unknown", kind=kind, name=wrong[:100]), suggest(wrong, choices))


def unknown_value(attribute: str, wrong: str, choices: Iterable[str]) -> Text:
    """The attribute's name is the user's own word, so it picks no form."""
    return sentences(Message("common-unknown-value", attribute=attribute, name=wrong[:100]), suggest(wrong, choices))
