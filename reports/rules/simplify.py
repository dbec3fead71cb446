"""Conditions rewritten to be easier to say. Each rewriting is true for the same cards on the same tables."""

import itertools
import math
from collections.abc import Callable, Iterable, Sequence

from fairdeck.sim.rules.conditions import ALWAYS, NEVER, AtEdge, Compared, Condition, Fact, Has, Joined, Not
from fairdeck.sim.rules.faces import Face

_OTHER_WORD = {"and": "or", "or": "and"}
_OPPOSITE_FACT = {"always": "never", "never": "always", "ascending": "descending", "descending": "ascending"}
_MOST_CASES = 4


def simplified(condition: Condition, *, negated: bool = False) -> Condition:
    """With "not" only on single tests, like tests merged, and nothing that makes no difference."""
    match condition:
        case Not(part):
            return simplified(part, negated=not negated)
        case Joined(word, parts):
            return joined(_OTHER_WORD[word] if negated else word, (simplified(part, negated=negated) for part in parts))
        case Fact(name) if negated and name in _OPPOSITE_FACT:
            return Fact(_OPPOSITE_FACT[name])
    return Not(condition) if negated else condition


def parts_of(condition: Condition, word: str) -> tuple[Condition, ...]:
    return condition.parts if isinstance(condition, Joined) and condition.word == word else (condition,)


def unsigned(condition: Condition) -> Condition:
    return condition.part if isinstance(condition, Not) else condition


def joined(word: str, parts: Iterable[Condition]) -> Condition:
    """Of parts that are simplified already."""
    idle, decisive = (ALWAYS, NEVER) if word == "and" else (NEVER, ALWAYS)
    flat = _merged(word, dict.fromkeys(own for part in parts for own in parts_of(part, word) if own != idle))
    if decisive in flat or any(simplified(part, negated=True) in flat for part in flat if not isinstance(part, Joined)):
        return decisive
    inner = [set(parts_of(part, _OTHER_WORD[word])) for part in flat]
    kept = [part for part, own in zip(flat, inner, strict=True) if not any(other < own for other in inner)]
    return Joined(word, tuple(kept)) if kept[1:] else kept[0] if kept else idle


def _merged(word: str, parts: Iterable[Condition]) -> list[Condition]:
    """The tests of one attribute of one card, as one test."""
    alike: dict[object, list[Condition]] = {}
    for part in parts:
        test = unsigned(part)
        alike.setdefault((test.subject, test.attribute) if isinstance(test, Has) else part, []).append(part)
    return [_one_test(word, tests) if tests[1:] else tests[0] for tests in alike.values()]


def _one_test(word: str, parts: Sequence[Condition]) -> Condition:
    """An "or" is worked out as an "and" with every sign turned round."""
    turned = word == "or"
    signed = [(test, isinstance(part, Not) == turned) for part in parts if isinstance(test := unsigned(part), Has)]
    first, limits = signed[0][0], any(wanted for _, wanted in signed)
    values = tuple(dict.fromkeys(value for test, _ in signed for value in test.values))
    if limits:
        values = tuple(value for value in values if all((value in test.values) == wanted for test, wanted in signed))
    return simplified(Has(first.subject, first.attribute, values) if values else NEVER, negated=limits == turned)


def _count_cases(condition: Condition) -> int:
    if not isinstance(condition, Joined):
        return 1
    counts = map(_count_cases, condition.parts)
    return sum(counts) if condition.word == "or" else math.prod(counts)


def as_cases(condition: Condition) -> Condition:
    """A simplified condition as a list of cases with no "or" inside them, if that list is short."""
    if not isinstance(condition, Joined) or _count_cases(condition) > _MOST_CASES:
        return condition
    cases = [parts_of(as_cases(part), "or") for part in condition.parts]
    if condition.word == "or":
        return joined("or", itertools.chain(*cases))
    return joined("or", (joined("and", picked) for picked in itertools.product(*cases)))


def _given(condition: Condition, known: Callable[[Condition], Condition]) -> Condition:
    match condition:
        case Not(part):
            return simplified(_given(part, known), negated=True)
        case Joined(word, parts):
            return joined(word, (_given(part, known) for part in parts))
    return known(condition)


def for_faces(condition: Condition, faces: Sequence[Face], subject: str = "card") -> Condition:
    """What is left to ask, once the subject is known to be one of these faces of one card."""

    def known(test: Condition) -> Condition:
        match test:
            case Has(own, attribute, values) if own == subject:
                answers = {face.get(attribute) in values for face in faces}
                return test if len(answers) > 1 else ALWAYS if True in answers else NEVER
            case Compared("same", "card") if subject == "card":
                return Has("top", "card", (faces[0].card,))
            case Compared(_, attribute) if subject == "card" and faces[0].get(attribute) is None:
                return NEVER
        return test

    return _given(condition, known)


def at_the_start(condition: Condition) -> Condition:
    """What is left to ask of the opening card: there is no top card yet, and the order is ascending."""

    def known(test: Condition) -> Condition:
        match test:
            case Fact("table empty" | "ascending"):
                return ALWAYS
            case Compared() | AtEdge() | Has("top") | Fact("descending" | "identical"):
                return NEVER
        return test

    return _given(condition, known)
