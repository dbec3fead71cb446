"""A condition of a game file in prose: as a clause, or as the cards that meet it.

A bare "and" or "or" binds tighter than one after a comma. What needs more levels than those two is said as a list of
cases, or failing that as numbered points.
"""

import functools
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from fairdeck.reports.language import say
from fairdeck.reports.rules.phrases import Phrase, any_of, phrases
from fairdeck.reports.rules.simplify import as_cases, joined, parts_of, simplified, unsigned
from fairdeck.sim.messages import Listed
from fairdeck.sim.rules.checked import Rules
from fairdeck.sim.rules.conditions import ALWAYS, IDENTICAL, LEGAL, NEVER, Compared, Condition, Has, Joined, Not, leaves


@dataclass(frozen=True)
class _Group:
    word: str
    phrases: list[Phrase]
    groups: list["_Group"]

    @property
    def levels(self) -> int:
        return 1 + max((group.levels for group in self.groups), default=0)


def _grouped(rules: Rules, condition: Condition) -> _Group:
    """Tests that make a single phrase together are no level of their own."""
    word = condition.word if isinstance(condition, Joined) else "and"
    parts = parts_of(condition, word)
    own, groups = phrases(rules, word, [part for part in parts if not isinstance(part, Joined)]), []
    for group in (_grouped(rules, part) for part in parts if isinstance(part, Joined)):
        if group.groups or group.phrases[1:]:
            groups.append(group)
        else:
            own += group.phrases
    return _Group(word, sorted(own, key=lambda phrase: phrase.place), groups)


def _shallow(rules: Rules, condition: Condition) -> Condition:
    condition = simplified(condition)
    return as_cases(condition) if _grouped(rules, condition).levels > 2 else condition


def _join(word: str, texts: Iterable[str], *, clauses: bool, comma: bool = False) -> str:
    def pair(first: str, second: str) -> str:
        return say(f"condition-{word}", first=first, second=second, clauses=clauses, comma=comma)

    return functools.reduce(pair, texts)


def _of_card(word: str, own: Sequence[Phrase]) -> str:
    return _join(word, map(Phrase.after, own, [None, *own]), clauses=False)


def _in_a_row(group: _Group, *, comma: bool = False) -> str:
    """Its own phrases as a clause. Those about the card share one "it"."""
    of_card = [phrase for phrase in group.phrases if phrase.of_card]
    clauses = [say("condition-it", says=_of_card(group.word, of_card))] if of_card else []
    clauses += [phrase.text for phrase in group.phrases if not phrase.of_card]
    return _join(group.word, clauses, clauses=True, comma=comma)


def _two_levels(group: _Group) -> str:
    if not group.groups:
        return _in_a_row(group, comma=True)
    inner = [
        say("condition-either", ways=_in_a_row(one)) if one.word == "or" else _in_a_row(one) for one in group.groups
    ]
    own = [_in_a_row(group)] if group.phrases else []
    return _join(group.word, [*inner, *own] if group.word == "or" else [*own, *inner], clauses=True, comma=True)


def _numbered(group: _Group, under: str = "") -> str:
    if group.levels <= 2:
        return _two_levels(group)
    parts = [*(_Group(group.word, [phrase], []) for phrase in group.phrases), *group.groups]
    points = (
        say("condition-point", number=f"{under}{n}", text=_numbered(part, f"{under}{n}."))
        for n, part in enumerate(parts, 1)
    )
    return say("condition-points", all=group.word == "and", points=Listed(points, "semicolon"))


def condition_words(rules: Rules, condition: Condition) -> str:
    """A clause that can follow "if", in which "it" is the card."""
    return _numbered(_grouped(rules, _shallow(rules, condition)))


def is_of_card(test: Condition) -> bool:
    return (
        isinstance(test, Compared) or test in (LEGAL, IDENTICAL) or (isinstance(test, Has) and test.subject == "card")
    )


def _types(test: Condition) -> tuple[str, ...]:
    """The cards that a test names as the ones to be laid."""
    return test.values if isinstance(test, Has) and (test.subject, test.attribute) == ("card", "card") else ()


def _describes(condition: Condition) -> bool:
    """Whether it can follow "a card that"."""
    return all(is_of_card(test) and not _types(test) for test in leaves(condition))


def _one_case(rules: Rules, case: Condition) -> tuple[str, Condition]:
    """The cards, and what is left to be said as a proviso."""
    parts = parts_of(case, "and")
    head = next((part for part in parts if _types(unsigned(part))), None)
    names = any_of(rules, list(dict.fromkeys(_types(unsigned(head))))) if head else ""
    which = "but" if isinstance(head, Not) else "only" if head else "any"
    described = [part for part in parts if _describes(part)]
    if (group := _grouped(rules, joined("and", described))).groups:
        described = [part for part in described if not isinstance(part, Joined)]
        group = _grouped(rules, joined("and", described))
    left = joined("and", (part for part in parts if part != head and part not in described))
    if not described:
        return say("condition-cards", which=which, cards=names), left
    return say("condition-cards-that", which=which, cards=names, says=_of_card(group.word, group.phrases)), left


def cards_words(rules: Rules, condition: Condition) -> str:
    """The cards that meet it, as "a card that ...". It is for the end of a sentence."""
    condition = _shallow(rules, condition)
    if condition == NEVER:
        return say("condition-no-card")
    group = _grouped(rules, condition)
    is_whole = group.levels > 2 or (_describes(condition) and not group.groups)
    cases = [_one_case(rules, case) for case in ([condition] if is_whole else parts_of(condition, "or"))]
    texts = [
        cards if left == ALWAYS else say("condition-provided", cards=cards, condition=condition_words(rules, left))
        for cards, left in cases
    ]
    if all(left == ALWAYS for _, left in cases):
        return _join("or", texts, clauses=False, comma=True)
    return one_or_another(texts)


def one_or_another(cases: Iterable[str]) -> str:
    """The widest joint of all."""
    return functools.reduce(lambda first, second: say("condition-next-case", first=first, second=second), cases)
