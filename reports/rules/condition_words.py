"""A condition of a game file, in words."""

from collections.abc import Sequence

from fairdeck.analysis.figures import listed
from fairdeck.sim.rules.checked import Rules
from fairdeck.sim.rules.conditions import AtEdge, Compared, Condition, Fact, Has, Joined, Not

_RELATIONS = {
    "same": "has the top card's {}",
    "higher": "has a higher {} than the top card",
    "lower": "has a lower {} than the top card",
    "onward": "has a higher {} than the top card (lower, while the order is descending)",
    "one higher": "has the {} one above the top card's",
    "one lower": "has the {} one below the top card's",
    "one onward": "has the {} one above the top card's (below, while the order is descending)",
    "next": "has the {} that follows the top card's, going round",
    "previous": "has the {} that comes before the top card's, going round",
}
_FACTS = {
    "always": "it is any card",
    "never": "it is no card",
    "legal": "it is legal in a usual turn",
    "table empty": "the table is empty",
    "ascending": "the order is ascending",
    "descending": "the order is descending",
}


def condition_words(rules: Rules, condition: Condition, *, negated: bool = False) -> str:
    verb = "is not" if negated else "is"
    match condition:
        case Not(part):
            return condition_words(rules, part, negated=not negated)
        case Joined(word, parts):
            text = f" {word} ".join(_bracketed(rules, part) for part in parts)
            return f"it is not so that ({text})" if negated else text
        case Fact(name):
            return _FACTS[name].replace(" is ", f" {verb} ")
        case AtEdge(attribute):
            values = rules.attributes[attribute]
            return f"the top card {verb} at the edge ({values[-1]} while ascending, {values[0]} while descending)"
        case Compared("same", "card"):
            return f"it {verb} the same kind of card as the top card"
        case Compared(relation, attribute):
            words = _RELATIONS[relation].format(attribute)
            return f"it {words.replace('has', 'does not have', 1) if negated else words}"
        case Has(subject, "card", cards):
            who = {"card": "it", "top": "the top card", "this": "this card"}[subject]
            return f"{who} {verb} {any_of(rules, cards)}"
        case Has(subject, attribute, wanted):
            whose = {"card": "its", "top": "the top card's", "this": "this card's"}[subject]
            return f"{whose} {attribute} {verb} {listed(wanted, 'or')}"


def _bracketed(rules: Rules, condition: Condition) -> str:
    words = condition_words(rules, condition)
    return f"({words})" if isinstance(condition, Joined) else words


def any_of(rules: Rules, cards: Sequence[str]) -> str:
    names = listed(map(rules.label, cards), "or")
    return f"an {names}" if names.upper().startswith(tuple("AEIO")) else f"a {names}"
