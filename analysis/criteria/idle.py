"""Settings that do nothing in the rules in force, which are nearly always mistakes. These are the trials of `check`."""

from collections.abc import Iterator

import numpy as np

from fairdeck.analysis.criteria.idle_keys import every_use, idle_keys, used
from fairdeck.analysis.criteria.key_uses import uses
from fairdeck.sim.limits import MAX_CARDS
from fairdeck.sim.rules.card_schema import Effect
from fairdeck.sim.rules.checked import Rules
from fairdeck.sim.rules.conditions import ALWAYS, Condition, both
from fairdeck.sim.rules.game import Game
from fairdeck.sim.tables.program import program_for
from fairdeck.sim.tables.reach import reach_from_deal


def idle_settings(game: Game, rules: Rules) -> Iterator[str]:
    yield from _keys(game, rules)
    yield from _numbers(game, rules)
    for name, trigger in rules.file.triggers.items():
        if _is_never(rules, rules.condition(trigger.when)):
            yield f"triggers.{name} does nothing: no card meets its condition."
        else:
            yield from _effects(rules, f"triggers.{name}", trigger.effects, rules.condition(trigger.when))
    for card in rules.file.cards:
        yield from _card(rules, card)


def _keys(game: Game, rules: Rules) -> Iterator[str]:
    """What every command names, and then what is idle only as the game is being played."""
    named = idle_keys(game)
    yield from named.values()
    elsewhere = used(every_use(game))
    for use in uses(rules.file):
        if use.idle and use.subject not in named:
            if use.subject not in elsewhere:
                yield use.sentence()
            elif use.key[0] not in ("rules", "attributes", "labels"):
                yield f"{use.sentence()} It has a use only with other variants or another number of players."


def _what_can_happen(rules: Rules) -> object:
    program, call = program_for(rules), rules.file.turn.call
    steps = [program.steps[at] for at in reach_from_deal(program, rules.copies).steps]
    fine = rules.amount(call.penalty) if call and rules.miss_chance else 0
    return {(step.op, step.amount) for step in steps}, fine


def _numbers(game: Game, rules: Rules) -> Iterator[str]:
    """Found by trial: a number does nothing if changing it changes no step that can be reached."""
    call = rules.file.turn.call
    for name, value in rules.file.rules.items():
        if name in rules.numbers_used and isinstance(value, int) and not (call and call.miss_chance == name):
            changed = game.changed(settings={f"rules.{name}": MAX_CARDS - 1 if value < MAX_CARDS - 1 else 1})
            if _what_can_happen(changed.rules(rules.players)) == _what_can_happen(rules):
                yield f"rules.{name} does nothing: what uses it never comes into play."


def _is_never(rules: Rules, condition: Condition, card: str | None = None) -> bool:
    """On any table, for any face; or for any face of `card`."""
    matching = program_for(rules).matching
    return not (matching.grid(condition) & matching.of_cards([card] if card else list(rules.file.cards))).any()


def _effects(rules: Rules, key: str, effects: list[Effect], when: Condition, card: str | None = None) -> Iterator[str]:
    for number, effect in enumerate(effects, 1):
        if _is_never(rules, both(when, rules.condition(effect.when)), card):
            yield f"{key}.effects[{number}] does nothing: its when is never met."


def _card(rules: Rules, key: str) -> Iterator[str]:
    card, matching = rules.file.cards[key], program_for(rules).matching
    if not rules.totals[key]:
        yield f"The deck has no copies of {rules.label(key)}."
    yield from _effects(rules, f"cards.{key}", card.effects, ALWAYS, key)
    if card.answers and _is_never(rules, rules.condition(card.answers_when), key):
        yield f"cards.{key}.answers does nothing: the card never meets its answers_when."
    if card.unless_holding:
        blocker = rules.condition(card.unless_holding)
        if all(_is_never(rules, blocker, other) for other in rules.file.cards if other != key):
            yield f"cards.{key}.unless_holding does nothing: no other kind of card meets it."
    if not card.then:
        return
    ways = [(rules.condition(way), face) for way in card.then.lay for face, _ in rules.faces_of(key)]
    followers = np.any([matching.grid(way, face).any(axis=0) for way, face in ways], axis=0) & matching.layable
    fitting = [face for face, fits in zip(rules.faces, followers, strict=True) if fits]
    if _is_never(rules, rules.condition(card.then.when), key):
        yield f"cards.{key}.then does nothing: its when is never met."
    elif not fitting and card.then.otherwise is None:
        yield f"cards.{key}.then does nothing: no card meets its condition."
    elif not fitting:
        yield f"cards.{key}.then.lay does nothing: no card meets its condition."
    elif (order := card.then.lowest_first) and len({face.get(order) for face in fitting}) == 1:
        yield f"cards.{key}.then.lowest_first does nothing: the cards that may follow do not differ in {order}."
