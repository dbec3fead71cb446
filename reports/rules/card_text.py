"""The rule that is printed on a card's face."""

from collections.abc import Iterator

from fairdeck.reports.language import say
from fairdeck.reports.rules.card_rules import CardRules, has_effects
from fairdeck.reports.rules.effect_words import effect_sentences, possible
from fairdeck.reports.rules.simplify import for_faces
from fairdeck.sim.rules.card_schema import Then
from fairdeck.sim.rules.checked import Rules
from fairdeck.sim.rules.conditions import ALWAYS
from fairdeck.sim.rules.faces import Face


def commonest_card(rules: Rules) -> str:
    return max(rules.totals, key=rules.totals.__getitem__)


def _has_unusual_match(own: CardRules) -> bool:
    """How the commonest card is laid is the game's basic rule, which cards that do more need not carry."""
    rules, usual = own.rules, own.rules.file.turn.match
    if not own.is_layable or own.card.names:  # one that names a value would be taken for a wild card
        return True
    if rules.match(own.key) == rules.match(commonest_card(rules)):
        return False
    return own.match == ALWAYS or usual is None or rules.match(own.key) != rules.condition(usual)


def _following(own: CardRules, then: Then) -> Iterator[str]:
    rules = own.rules
    yield from own.following(then)
    is_expected = then.acts is True and not then.is_run
    if not is_expected and any(has_effects(rules, card) for card in own.followers(then)):
        yield own.followers_act(then)
    if then.fallback == "draw" and rules.file.turn.pick_up:
        yield say("rulebook-picks-up", follows=True)
    elif then.fallback == "draw" and rules.draws_instead:
        yield say("rulebook-else-draw", who="next" if then.binds else "self")
    elif then.who == "self" and then.fallback == "usual turn":
        yield say("rulebook-else-usual-turn")
    elif then.binds and then.fallback != "usual turn":
        yield say("rulebook-else-loses-turn")


def _after_laying(own: CardRules) -> Iterator[str]:
    """What is sure to follow whenever it is the last card of a turn."""
    rules = own.rules
    for trigger in rules.file.after_laying.values():
        effects = possible(rules, ((ALWAYS, effect) for effect in trigger.effects))
        if effects and for_faces(rules.condition(trigger.when), own.faces) == ALWAYS:
            yield say("rulebook-as-last", effects=" ".join(effect_sentences(rules, effects, any_players=True)))


def card_sentence(rules: Rules, card: str, face: Face | None = None) -> str:
    """Given one of its faces, it leaves out what holds only for the others."""
    own = CardRules(rules, card, [face] if face else [])
    told = [*own.limits(), *own.answering(), *own.placing()]
    told += effect_sentences(rules, possible(rules, rules.effects(card), own.faces), any_players=True)
    if own.then:
        told += _following(own, own.then)
    told += _after_laying(own)
    if not told or card == commonest_card(rules) or _has_unusual_match(own):
        told.insert(0, own.when_legal())
    worth = list(own.worth())
    if worth and rules.file.score.each_face_once:  # or a player would count every copy
        worth.append(say("rulebook-faces-once"))
    return " ".join([*told, *worth])
