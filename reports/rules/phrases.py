"""The single tests of a condition as phrases, with like ones said together."""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass

from fairdeck.reports.language import say
from fairdeck.reports.rules.simplify import unsigned
from fairdeck.sim.messages import Joint, Listed, Message, Text
from fairdeck.sim.rules.checked import Rules
from fairdeck.sim.rules.conditions import IDENTICAL, LEGAL, AtEdge, Compared, Condition, Counted, Fact, Has, Not
from fairdeck.sim.rules.faces import attribute_names, value_names

_SHORTEST_RANGE = 3
_BEYOND = ("higher", "lower", "onward")
_TOPICS = ("type", "same", "compared", "shows", "legal", "table")  # in the order in which they are said


@dataclass(frozen=True)
class Phrase:
    """What is said of the card, which has no subject yet; or a whole clause about the table."""

    topic: str
    text: str
    short: str = ""  # what is enough after a phrase like it
    negated: bool = False

    @property
    def of_card(self) -> bool:
        return self.topic != "table"

    @property
    def place(self) -> tuple[bool, bool, int]:
        """A "not" comes late, where it cannot seem to reach over the phrases after it."""
        return not self.of_card, self.negated, _TOPICS.index(self.topic)

    def after(self, other: "Phrase | None") -> str:
        follows = {"compared": ("same", "compared"), "shows": ("shows",)}.get(self.topic, ())
        return self.short if self.short and not self.negated and other and other.topic in follows else self.text


def any_of(rules: Rules, cards: Sequence[str]) -> str:
    vowel = str(rules.names(cards[0])).upper().startswith(tuple("AEIO"))
    return say("condition-any-of", names=Listed(map(rules.names, cards), "or"), vowel=vowel)


def _name(rules: Rules, attribute: str, value: str) -> Text:
    return rules.names(value) if attribute == "card" else value_names(rules.file, value)


def attribute_words(rules: Rules, attribute: str) -> Message:
    return Message("condition-card-type") if attribute == "card" else attribute_names(rules.file, attribute)


def counts_up(rules: Rules, attribute: str) -> bool:
    """Whether its values are shown as numbers, in their usual order."""
    names = [str(_name(rules, attribute, value)) for value in rules.attributes[attribute]]
    return all(name.isdecimal() for name in names) and names == sorted(names, key=lambda name: (len(name), name))


def ranged(names: Sequence[Text]) -> list[Text]:
    """With three or more whole numbers in a row as a range."""

    def stretch(placed: tuple[int, Text]) -> int | str:
        place, name = placed[0], str(placed[1])
        return int(name) - place if name.isdecimal() and len(name) < 10 else name

    listed: list[Text] = []
    for _, group in itertools.groupby(enumerate(names), stretch):
        own = [name for _, name in group]
        listed += [Message("condition-range", first=own[0], last=own[-1])] if own[_SHORTEST_RANGE - 1 :] else own
    return listed


def value_list(rules: Rules, attribute: str, values: Sequence[str]) -> list[Text]:
    """In the game's order."""
    return ranged([_name(rules, attribute, one) for one in rules.attributes[attribute] if one in values])


def _compared(rules: Rules, relation: str, attribute: str, *, negated: bool = False) -> Phrase:
    values = rules.attributes[attribute]
    circle = Listed(value_list(rules, attribute, values), "comma")
    text, short = (
        say(
            f"condition-compared-{relation.replace(' ', '-')}",
            form=form,
            attribute=attribute_words(rules, attribute),
            circle=Message("condition-circle", values=circle, first=_name(rules, attribute, values[0])),
        )
        for form in ("not" if negated else "whole", "short")
    )
    return Phrase("compared", text, short, negated)


def in_attributes(rules: Rules, attributes: Sequence[str], word: Joint) -> Listed:
    """The ways in which two cards are alike."""
    return Listed((Message("condition-in", attribute=attribute_words(rules, one)) for one in attributes), word)


def _same(rules: Rules, attributes: Sequence[str], word: Joint, *, negated: bool = False) -> Phrase:
    ways = in_attributes(rules, attributes, word)
    return Phrase("same", say("condition-same", negated=negated, ways=ways), negated=negated)


def _shows(rules: Rules, test: Has, negated: bool) -> Phrase:
    listed, attribute = value_list(rules, test.attribute, test.values), attribute_names(rules.file, test.attribute)
    values = Listed(listed, "or")
    if test.subject != "card":
        return Phrase(
            "table", say(f"condition-has-{test.subject}", negated=negated, attribute=attribute, values=values)
        )
    is_range = len(listed) == 1 and isinstance(listed[0], Message)
    mark = say("condition-mark", range=is_range, attribute=attribute, values=values)
    return Phrase("shows", say("condition-has-card", negated=negated, mark=mark), mark, negated)


def _phrase(rules: Rules, signed: Condition) -> Phrase:
    negated = isinstance(signed, Not)
    match test := unsigned(signed):
        case Fact(name):
            text = say(f"condition-fact-{name.replace(' ', '-')}", negated=negated)
            return Phrase("legal" if test in (LEGAL, IDENTICAL) else "table", text, negated=negated)
        case Counted(count, bound, number, attribute):
            things = Message("common-players" if count == "players" else "common-cards", count=number)
            amount = Message("condition-bound", bound=("not_" * negated + bound).replace(" ", "_"), amount=things)
            if attribute:
                return Phrase(
                    "table", say("condition-streak", amount=amount, attribute=attribute_words(rules, attribute))
                )
            return Phrase("table", say("condition-count", count=count.replace(" ", "_"), amount=amount))
        case AtEdge(attribute):
            lowest, highest = (_name(rules, attribute, rules.attributes[attribute][end]) for end in (0, -1))
            return Phrase("table", say("condition-at-edge", negated=negated, lowest=lowest, highest=highest))
        case Compared("same", attribute):
            return _same(rules, [attribute], "and", negated=negated)
        case Compared(relation, attribute):
            return _compared(rules, relation, attribute, negated=negated)
        case Has(subject, "card", cards):
            text = say(f"condition-is-{subject}", negated=negated, cards=any_of(rules, list(dict.fromkeys(cards))))
            return Phrase("type" if subject == "card" else "table", text, negated=negated)
    assert isinstance(test, Has)
    return _shows(rules, test, negated)


def phrases(rules: Rules, word: str, tests: Sequence[Condition]) -> list[Phrase]:
    """For single tests that are joined by one word, in the order in which to say them."""
    left, found, same = list(tests), [], []
    for test in tests:
        if isinstance(test, Compared) and test.relation == "same":
            left.remove(test)
            beyond = [way for way in _BEYOND if word == "or" and Compared(way, test.attribute) in left]
            if beyond:
                left.remove(Compared(beyond[0], test.attribute))
                found.append(_compared(rules, f"same or {beyond[0]}", test.attribute))
            else:
                same.append(test.attribute)
    if same:
        found.append(_same(rules, same, "or" if word == "or" else "and"))
    return sorted([*found, *(_phrase(rules, test) for test in left)], key=lambda phrase: phrase.place)
