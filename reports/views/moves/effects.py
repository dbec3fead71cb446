"""A change to what cards do: a list of effects, or a named number that effects use."""

from collections.abc import Iterator

from pydantic import TypeAdapter

from fairdeck.analysis.tuning.moves import Move
from fairdeck.reports.rules.condition_words import condition_words
from fairdeck.reports.rules.effect_words import clause_of, who_words
from fairdeck.reports.views.moves.numbers import in_cards, new_amount, new_limit, new_refills
from fairdeck.sim.loaded.game import Game
from fairdeck.sim.messages import Listed, Message, Names, Text
from fairdeck.sim.rules import conditions
from fairdeck.sim.rules.amounts import amounts, effect_lists
from fairdeck.sim.rules.card_schema import Effect, Effects
from fairdeck.sim.rules.checked import Rules
from fairdeck.sim.rules.faces import labels_in
from fairdeck.sim.rules.verbs import WITH_AMOUNT

_FIRST_DRAWS = ("self", "next", "previous", "others")
_LIMITS = (".most_draws", ".hand_limit", ".target", ".rounds", ".points", ".extra", ".least", ".most")
_EFFECTS: TypeAdapter[list[Effect]] = TypeAdapter(Effects)


def read_condition(rules: Rules, text: str) -> conditions.Condition:
    return conditions.parse(text, rules.attributes, labels_in(rules.file))


def new_named_number(game: Game, rules: Rules, name: str, move: Move) -> Text:
    # A section for one player count may use the name where the rest of the file does not.
    counts = [] if move.players else [n for n in game.file.players.counts if str(n) in game.file.with_players]
    tables = [rules, *(game.rules(count, playable=False) for count in counts)]
    if isinstance(move.after, list):
        return new_refills(rules, move) if any(one.file.end.refills == name for one in tables) else ""
    keys = {key for key, written in amounts(rules.file, rules.file.cards) if written == name}
    if any(key.endswith(_LIMITS) for key in keys):
        return "" if keys - {min(keys)} else new_limit(rules, min(keys), move)
    uses = list(dict.fromkeys(use for one in tables for use in _uses(one, name)))
    effects = (effect for card in rules.file.cards for _, effect in rules.effects(card))
    of_turns = any(effect.of == "turns" and name in (effect.amount, effect.at_most) for effect in effects)
    return new_amount(rules, Listed(uses), move.before, move.after, of_turns=of_turns) if uses else ""


def _uses(rules: Rules, name: str) -> Iterator[Text]:
    file, owners = rules.file, owners_of_effects(rules)
    for owner, effects in ((owners[key], effects) for key, effects in effect_lists(file, file.cards)):
        yield from (_use(rules, owner, effect) for effect in effects if name == effect.amount)
        yield from (Message("moves-use-most", card=owner) for effect in effects if name == effect.at_most)
    if file.turn.draw == name:
        yield Message("moves-use-stuck")
    if file.turn.call and file.turn.call.penalty == name:
        yield Message("moves-use-call")
    places = (key for key, place in file.places.items() if place.cards == name)
    yield from (Message("moves-use-place", place=rules.place_names(key)) for key in places)


def owners_of_effects(rules: Rules) -> dict[str, Text]:
    """What each list of effects is of, by its key."""

    def triggering(written: str, *, last: bool) -> Message:
        when = rules.condition(written)
        if when == conditions.ALWAYS:
            return Message("moves-every-card", last=last)
        return Message("moves-any-card", last=last, condition=condition_words(rules, when))

    file = rules.file
    owners: dict[str, Text] = {f"cards.{key}": rules.names(key) for key in file.cards}
    owners |= {f"plays.{key}": rules.play_names(key) for key in file.plays}
    owners |= {f"triggers.{key}": triggering(one.when, last=False) for key, one in file.triggers.items()}
    owners |= {f"after_laying.{key}": triggering(one.when, last=True) for key, one in file.after_laying.items()}
    return {f"{key}.effects": owner for key, owner in owners.items()}


def _provided(rules: Rules, effect: Effect, told: Text) -> Text:
    when = read_condition(rules, effect.when)
    return told if when == conditions.ALWAYS else Message("moves-if", what=told, condition=condition_words(rules, when))


def _use(rules: Rules, owner: Text, effect: Effect) -> Text:
    """What an effect's amount is, as a noun."""
    if effect.penalty is not None:
        return _provided(rules, effect, Message("moves-use-penalty", card=owner, named=isinstance(owner, Names)))
    who = effect.who or "self"
    if effect.name == "draw" and who in _FIRST_DRAWS:
        return _provided(rules, effect, Message("moves-use-draw", card=owner, who=who))
    name = who_words(rules, effect, who) if who != "self" else Message("moves-own-player")
    return _provided(rules, effect, Message("moves-use-effect", card=owner, name=name, verb=effect.name))


def _effect(rules: Rules, effect: Effect) -> Text:
    """Of the card's player, where that has words of its own; else to them."""
    is_plain = not (effect.verb.sheds or effect.until or effect.at_most is not None or effect.of == "turns")
    if not is_plain or (effect.who and (effect.do or effect.who not in _FIRST_DRAWS)):
        return clause_of(rules, effect)
    if effect.penalty is not None:
        return Message("rulebook-penalty", cards=in_cards(rules, effect.penalty), adds=effect.adds)
    if effect.draw is not None:
        return Message("rulebook-effect-draw", who=effect.who or "self", cards=in_cards(rules, effect.draw))
    return Message(f"rulebook-action-{effect.do}")


def new_effects(rules: Rules, owner: Text, move: Move) -> Text:
    old, new = (_EFFECTS.validate_python(written) for written in (move.before, move.after))
    for place, effect in enumerate(old):
        if old[:place] + old[place + 1 :] == new:
            return Message("moves-drop-effect", card=owner, effect=_provided(rules, effect, _effect(rules, effect)))
    differing = [pair for pair in zip(old, new, strict=False) if pair[0] != pair[1]]
    if len(old) == len(new) and len(differing) == 1:
        ((before, after),) = differing
        for key in WITH_AMOUNT:
            was, now = getattr(before, key), getattr(after, key)
            if not {None, "all"} & {was, now} and before.model_dump() | {key: now} == after.model_dump():
                return new_amount(rules, _use(rules, owner, before), was, now, of_turns=before.of == "turns")
    clauses = Listed((_provided(rules, effect, _effect(rules, effect)) for effect in new), "semicolon")
    return Message("moves-new-effects", card=owner, effects=clauses) if new else Message("moves-no-effects", card=owner)
