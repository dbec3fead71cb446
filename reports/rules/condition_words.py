"""A condition of a game file, as a clause."""

from collections.abc import Sequence

from fairdeck.reports.language import say
from fairdeck.sim.messages import Listed
from fairdeck.sim.rules.checked import Rules
from fairdeck.sim.rules.conditions import AtEdge, Compared, Condition, Fact, Has, Joined, Not
from fairdeck.sim.rules.faces import attribute_names, value_names


def condition_words(rules: Rules, condition: Condition, *, negated: bool = False) -> str:
    file = rules.file
    match condition:
        case Not(part):
            return condition_words(rules, part, negated=not negated)
        case Joined():
            text = _joined(rules, condition)
            return say("condition-not-so", condition=text) if negated else text
        case Fact(name):
            return say(f"condition-fact-{name.replace(' ', '-')}", negated=negated)
        case AtEdge(attribute):
            named = rules.names if attribute == "card" else lambda value: value_names(file, value)
            values = rules.attributes[attribute]
            return say("condition-at-edge", negated=negated, lowest=named(values[0]), highest=named(values[-1]))
        case Compared("same", "card"):
            return say("condition-same-card", negated=negated)
        case Compared(relation, attribute):
            own = attribute_names(file, attribute)
            return say(f"condition-compared-{relation.replace(' ', '-')}", negated=negated, attribute=own)
        case Has(subject, "card", cards):
            return say(f"condition-is-{subject}", negated=negated, cards=any_of(rules, cards))
        case Has(subject, attribute, wanted):
            own, listed = attribute_names(file, attribute), Listed((value_names(file, one) for one in wanted), "or")
            return say(f"condition-has-{subject}", negated=negated, attribute=own, values=listed)


def _joined(rules: Rules, condition: Joined) -> str:
    match condition:  # the commonest rule of all, which a language may say more shortly
        case Joined("or", (Compared("same", first), Compared("same", second))) if first != "card":
            one, other = attribute_names(rules.file, first), attribute_names(rules.file, second)
            return say("condition-same-either", first=one, second=other, or_card=second == "card")
    text = _bracketed(rules, condition.parts[0])
    for part in condition.parts[1:]:
        more = _bracketed(rules, part)
        text = say(f"condition-joined-{condition.word}", first=text, second=more, bracketed=isinstance(part, Joined))
    return text


def _bracketed(rules: Rules, condition: Condition) -> str:
    words = condition_words(rules, condition)
    return f"({words})" if isinstance(condition, Joined) else words


def any_of(rules: Rules, cards: Sequence[str]) -> str:
    vowel = str(rules.names(cards[0])).upper().startswith(tuple("AEIO"))
    return say("condition-any-of", names=Listed(map(rules.names, cards), "or"), vowel=vowel)
