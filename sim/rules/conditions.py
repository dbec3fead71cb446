"""Conditions such as "same colour or higher number": their parts, and how text becomes them."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Literal

from fairdeck.sim.errors import InputError, Labels, suggest, unknown, unknown_value
from fairdeck.sim.messages import Message, sentences
from fairdeck.sim.rules.faces import spelled
from fairdeck.sim.rules.values import attribute_values

RELATIONS = ("same", "higher", "lower", "onward", "one higher", "one lower", "one onward", "next", "previous")
FACTS = ("always", "never", "legal", "table empty", "ascending", "descending")
# An attribute may have the name of one of these later words, and then comes first.
LATER_FACTS = ("identical",)
COUNTS = ("hand", "rival hand", "penalty", "players", "pile", "discards", "streak")
BOUNDS = ("at most", "at least", "is")
_LONGEST = 1000
_DEEPEST = 20


@dataclass(frozen=True)
class Fact:
    """One of FACTS or LATER_FACTS."""

    name: str


@dataclass(frozen=True)
class Compared:
    """The card against the top card, by one of RELATIONS."""

    relation: str
    attribute: str


@dataclass(frozen=True)
class Has:
    """The `card` to be laid, the `top` card, `this` card or the `drawn` card shows one of the values."""

    subject: str
    attribute: str
    values: tuple[str, ...]
    half: str = field(default="", compare=False)  # "first" or "second", if that is how the values were given


@dataclass(frozen=True)
class AtEdge:
    """The top card is the last value in the current order."""

    attribute: str


@dataclass(frozen=True)
class Counted:
    """One of COUNTS against a number, by one of BOUNDS."""

    count: str
    bound: str
    number: int
    attribute: str = ""  # that the discards of a streak share

    def holds(self, value: int) -> bool:
        return {"at most": value <= self.number, "at least": value >= self.number}.get(self.bound, value == self.number)


@dataclass(frozen=True)
class Not:
    part: "Condition"


@dataclass(frozen=True)
class Joined:
    word: str  # "and" or "or"
    parts: tuple["Condition", ...]


Condition = Fact | Compared | Has | AtEdge | Counted | Not | Joined
ALWAYS, NEVER, LEGAL, IDENTICAL = map(Fact, ("always", "never", "legal", "identical"))


def both(first: Condition, second: Condition) -> Condition:
    return second if first == ALWAYS else first if second == ALWAYS else Joined("and", (first, second))


def leaves(condition: Condition) -> Iterator[Condition]:
    if isinstance(condition, Joined):
        for part in condition.parts:
            yield from leaves(part)
    elif isinstance(condition, Not):
        yield from leaves(condition.part)
    else:
        yield condition


def mentions_this(condition: Condition) -> bool:
    return any(isinstance(leaf, Has) and leaf.subject == "this" for leaf in leaves(condition))


def is_of_situation(leaf: Condition) -> bool:
    """It looks at neither the card nor the table."""
    return isinstance(leaf, Counted) or (isinstance(leaf, Has) and leaf.subject == "drawn")


def only_counts(condition: Condition) -> bool:
    return all(isinstance(leaf, Counted) or leaf in (ALWAYS, NEVER) for leaf in leaves(condition))


def depends_on_order(leaf: Condition) -> bool:
    onward = isinstance(leaf, Compared) and "onward" in leaf.relation
    return onward or isinstance(leaf, AtEdge) or leaf in (Fact("ascending"), Fact("descending"))


def parse(text: str, attributes: Mapping[str, list[str]], labels: Labels) -> Condition:
    """`attributes` includes `card`, whose values are the cards' keys. Raises InputError with the fix."""
    if len(text) > _LONGEST:
        raise InputError(Message("conditions-too-long", most=_LONGEST))
    reader = _Reader(text, attributes, labels)
    condition = reader.joined("or", 0)
    if reader.words:
        raise InputError(Message("conditions-no-joint", word=reader.words[0], text=text))
    return condition


def written(condition: Condition) -> str:
    """The text that `parse` reads back."""

    def word(name: str) -> str:
        return f"'{name}'" if re.search(r"[\s(),]", name) or name.casefold() == "not" else name

    def inner(part: Condition) -> str:
        return f"({written(part)})" if isinstance(part, Joined) else written(part)

    match condition:
        case Fact(name):
            return name
        case Compared(relation, attribute):
            return f"{relation} {word(attribute)}"
        case AtEdge(attribute):
            return f"top {word(attribute)} at edge"
        case Counted(count, bound, number, attribute):
            return " ".join(filter(None, [count, word(attribute), bound, str(number)]))
        case Has(subject, attribute, values, half):
            test = f"in {half} half" if half else f"is {', '.join(map(word, values))}"
            return f"{subject} " * (subject != "card") + f"{word(attribute)} {test}"
        case Not(part):
            return f"not {inner(part)}"
        case Joined(joint, parts):
            return f" {joint} ".join(map(inner, parts))


class _Reader:
    def __init__(self, text: str, attributes: Mapping[str, list[str]], labels: Labels) -> None:
        self.text = text
        self.words: list[str] = re.findall(r"'[^']*'|[(),]|[^\s(),]+", text)
        self.attributes = attributes
        self.labels = labels

    def take(self, phrase: str) -> bool:
        wanted = phrase.split()
        found = [word.casefold() for word in self.words[: len(wanted)]] == wanted
        if found:
            del self.words[: len(wanted)]
        return found

    def word(self, wanted: Literal["attribute", "value"]) -> str:
        if not self.words:
            raise InputError(Message(f"conditions-lacks-{wanted}", text=self.text))
        word = self.words.pop(0)
        return word[1:-1] if re.fullmatch("'.*'", word) else word

    def joined(self, word: str, depth: int) -> Condition:
        parts: list[Condition] = []
        while not parts or self.take(word):
            parts.append(self.joined("and", depth) if word == "or" else self.single(depth))
        return parts[0] if len(parts) == 1 else Joined(word, tuple(parts))

    def single(self, depth: int) -> Condition:
        if depth > _DEEPEST:
            raise InputError(Message("conditions-too-deep", most=_DEEPEST))
        if self.take("not"):
            return Not(self.single(depth + 1))
        if self.take("("):
            inner = self.joined("or", depth + 1)
            if not self.take(")"):
                raise InputError(Message("conditions-open-bracket", text=self.text))
            return inner
        for fact in FACTS:
            if self.take(fact):
                return Fact(fact)
        for relation in RELATIONS:
            if self.take(relation):
                return Compared(relation, self.attribute())
        is_attribute = bool(self.words and spelled(self.words[0], self.attributes))
        if not is_attribute and (later := self.later_word()):
            return later
        subject = next((subject for subject in ("top", "this") if self.take(subject)), "card")
        if subject == "card" and self.words and not spelled(self.words[0].strip("'"), self.attributes):
            if any(spelled(self.words[0], values) for values in self.attributes.values()):
                raise InputError(Message("conditions-bare-value", word=self.words[0]))
            starts = [*RELATIONS, *FACTS, *LATER_FACTS, *COUNTS, "not", "top", "this", "drawn", *self.attributes]
            hint = suggest(self.words[0], starts, self.labels)
            raise InputError(sentences(Message("conditions-bad-start", word=self.words[0]), hint))
        return self.description(subject, self.attribute())

    def later_word(self) -> Condition | None:
        if self.take("drawn"):
            return self.description("drawn", self.attribute())
        if fact := next(filter(self.take, LATER_FACTS), None):
            return Fact(fact)
        if not (count := next(filter(self.take, COUNTS), None)):
            return None
        of = self.streak_attribute() if count == "streak" else ""
        bound = next(filter(self.take, BOUNDS), None)
        if not bound or not self.words or not re.fullmatch(r"[0-9]{1,4}", self.words[0]):
            raise InputError(
                Message("conditions-lacks-bound", count=count, example=written(Counted(count, "at most", 2, of)))
            )
        return Counted(count, bound, int(self.words.pop(0)), of)

    def streak_attribute(self) -> str:
        if self.words[:1] in (["at"], ["is"]):
            example = written(Counted("streak", "at least", 4, next(iter(self.attributes), "card")))
            raise InputError(Message("conditions-streak-of", example=example))
        return self.attribute()

    def attribute(self) -> str:
        word = self.word("attribute")
        if name := spelled(word, self.attributes):
            return name
        raise InputError(unknown("attribute", word, self.attributes, self.labels))

    def description(self, subject: str, attribute: str) -> Condition:
        known = self.attributes[attribute]
        if subject == "top" and self.take("at edge"):
            return AtEdge(attribute)
        middle = (len(known) + 1) // 2
        for half, own in (("first", known[:middle]), ("second", known[middle:])):
            if self.take(f"in {half} half"):
                return Has(subject, attribute, tuple(own), half)
        if not self.take("is"):
            raise InputError(Message("conditions-lacks-is", attribute=attribute, example=f"{attribute} is {known[0]}"))
        negated = self.take("not")
        values: list[str] = []
        while not values or self.take(","):
            for word in attribute_values(self.word("value")):
                if not (value := spelled(word, known)):
                    if attribute == "card":
                        raise InputError(unknown("card", word, known, self.labels))
                    raise InputError(unknown_value(attribute, word, known, self.labels))
                values.append(value)
        has = Has(subject, attribute, tuple(values))
        return Not(has) if negated else has
