"""The one error that bad input raises, and the hints that help to mend it."""

import difflib
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from fairdeck.sim.messages import Listed, Message, Text, at, sentences

_MOST_CHOICES = 20
_ALIKE = 0.5
Labels = Mapping[str, Sequence[str]]  # what pages call each choice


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


class FileFault(InputError):
    """A KeyFault, once its file is known."""

    def __init__(self, source: str, fault: KeyFault) -> None:
        super().__init__(at(source, fault.message))
        self.source, self.fault = source, fault

    def __reduce__(self) -> tuple[Any, ...]:
        return FileFault, (self.source, self.fault)


def _section(key: str) -> str:
    """The "deck." of deck.NAME. A file's name has none."""
    return "" if key.endswith(".toml") else key[: key.rfind(".") + 1]


def _likeness(wrong: str, name: str) -> float:
    """A shared section or ending is left out, as it would make any two look alike."""
    shared = _section(name) if wrong.startswith(_section(name)) else ""
    one, other = (word.removeprefix(shared).removesuffix(".toml").casefold() for word in (name, wrong[:100]))
    return difflib.SequenceMatcher(None, one, other).ratio()


def label_hint(wrong: str, choices: Iterable[str], labels: Labels) -> Text:
    """What to write in place of a label, or nothing if `wrong` is not one. It may follow a section: deck.LABEL."""
    for name in choices:
        for label in labels.get(name, ()):
            if wrong.casefold() in (label.casefold(), (_section(name) + label).casefold()):
                return Message("common-label-of", label=label, name=name)
    return ""


def _near_hint(wrong: str, names: list[str], labels: Labels) -> Text:
    spellings = [(_section(name) + label, name) for name in names for label in labels.get(name, ())]
    spellings += zip(names, names, strict=True)
    sharing = dict.fromkeys(name for spelling, name in spellings if wrong.casefold() in spelling.casefold().split())
    if len(sharing) > 1:  # the nearest would only be the shortest
        return Message("common-did-you-mean-one", names=Listed([f"'{name}'" for name in sharing][:_MOST_CHOICES], "or"))
    likeness, name = max((_likeness(wrong, spelling), name) for spelling, name in spellings)
    return Message("common-did-you-mean", name=name) if likeness >= _ALIKE else ""


def suggest(wrong: str, choices: Iterable[str], labels: Labels | None = None) -> Text:
    """The choice that has this label, or else the nearest if one is near; and the list of them."""
    names, labels = list(choices), labels or {}
    if not names:
        return Message("common-no-choices")
    hint = label_hint(wrong, names, labels) or _near_hint(wrong, names, labels)
    shown = Listed([*names[:_MOST_CHOICES], "..." if names[_MOST_CHOICES:] else ""], "comma")
    return sentences(hint, Message("common-choose-from", names=shown))


def unknown(kind: str, wrong: str, choices: Iterable[str], labels: Labels | None = None) -> Text:
    """`kind` picks a form of the message common-unknown."""
    return sentences(Message("common-unknown", kind=kind, name=wrong[:100]), suggest(wrong, choices, labels))


def unknown_value(attribute: str, wrong: str, choices: Iterable[str], labels: Labels) -> Text:
    """The attribute's name is the user's own word, so it picks no form."""
    problem = Message("common-unknown-value", attribute=attribute, name=wrong[:100])
    return sentences(problem, suggest(wrong, choices, labels))
