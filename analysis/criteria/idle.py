"""Settings that do nothing in the rules in force, which are nearly always mistakes. These are the trials of `check`."""

from collections.abc import Iterator

import numpy as np

from fairdeck.analysis.criteria.idle_keys import every_use, idle_keys, used
from fairdeck.analysis.criteria.key_uses import Subject, uses
from fairdeck.sim.limits import MAX_CARDS
from fairdeck.sim.loaded.game import Game
from fairdeck.sim.messages import Message, Text, sentences
from fairdeck.sim.rules.amounts import amounts, chances
from fairdeck.sim.rules.card_schema import Effect
from fairdeck.sim.rules.checked import Rules
from fairdeck.sim.rules.conditions import ALWAYS, Condition, both
from fairdeck.sim.tables.plays import rows_of
from fairdeck.sim.tables.program import program_for
from fairdeck.sim.tables.reach import reach_from_deal

Idle = tuple[str, Text]  # a dotted key, and what to say of it
_BEYOND_STEPS = (".hand_limit", ".target", ".rounds", ".points", ".least", ".most", ".cards")


def idle_settings(game: Game, rules: Rules) -> Iterator[Idle]:
    """A key that is idle for two reasons comes once, with the first."""
    found: dict[str, Text] = {}
    for key, text in _every_reason(game, rules):
        found.setdefault(key, text)
    yield from found.items()


def _idle(key: str, why: Text) -> Idle:
    return key, Message("idle-key", key=key, why=why)


def _dotted(subject: Subject) -> str:
    key, part = subject
    return ".".join(key) + (f"[{part}]" if part else "")


def _every_reason(game: Game, rules: Rules) -> Iterator[Idle]:
    yield from _keys(game, rules)
    yield from _numbers(game, rules)
    for name, trigger in rules.file.triggers.items():
        if _is_never(rules, rules.condition(trigger.when)):
            yield _idle(f"triggers.{name}", Message("idle-condition-unmet"))
        else:
            yield from _effects(rules, f"triggers.{name}", trigger.effects, rules.condition(trigger.when))
    for name, rule in rules.file.after_laying.items():
        if _is_never(rules, rules.condition(rule.when)):
            yield _idle(f"after_laying.{name}", Message("idle-when-unmet"))
    made = {row.kind for row in rows_of(rules)}
    yield from (_idle(f"plays.{name}", Message("idle-no-such-play")) for name in rules.file.plays if name not in made)
    if (jump_in := rules.file.turn.jump_in) and _is_never(rules, rules.condition(jump_in.lay)):
        yield _idle("turn.jump_in", Message("idle-condition-unmet"))
    if (
        rules.file.deal.first == "holder"
        and not program_for(rules).cases(rules.condition(rules.file.deal.holder))[0, 0].any()
    ):
        yield _idle("deal.holder", Message("idle-condition-unmet"))
    for card in rules.file.cards:
        yield from _card(rules, card)


def _keys(game: Game, rules: Rules) -> Iterator[Idle]:
    """What every command names, and then what is idle only as the game is being played."""
    named = idle_keys(game)
    yield from ((_dotted(subject), text) for subject, text in named.items())
    elsewhere = used(every_use(game))
    for use in uses(rules.file):
        if use.idle and use.subject not in named:
            if use.subject not in elsewhere:
                yield _dotted(use.subject), use.sentence()
            elif use.key[0] not in ("rules", "attributes", "labels"):
                yield _dotted(use.subject), sentences(use.sentence(), Message("idle-used-elsewhere"))


def _what_can_happen(rules: Rules) -> object:
    program, call = program_for(rules), rules.file.turn.call
    steps = [program.steps[at] for at in reach_from_deal(program, rules.copies).steps]
    fine = rules.amount(call.penalty) if call and rules.miss_chance else 0
    return {(step.op, step.amount, step.most) for step in steps}, fine


def _numbers(game: Game, rules: Rules) -> Iterator[Idle]:
    """Found by trial: a number does nothing if changing it changes no step that can be reached."""
    named = list(amounts(rules.file, rules.file.cards))
    beyond_steps = [*chances(rules.file), *(name for key, name in named if key.endswith(_BEYOND_STEPS))]
    for name, value in rules.file.rules.items():
        if name in rules.numbers_used and isinstance(value, int) and name not in beyond_steps:
            changed = game.changed(settings={f"rules.{name}": MAX_CARDS - 1 if value < MAX_CARDS - 1 else 1})
            if _what_can_happen(changed.rules(rules.players)) == _what_can_happen(rules):
                yield _idle(f"rules.{name}", Message("idle-number-unreached"))


def _is_never(rules: Rules, condition: Condition, card: str | None = None) -> bool:
    """On any table, for any face; or for any face of `card`."""
    matching = program_for(rules).matching
    return not (matching.grid(condition) & matching.of_cards([card] if card else list(rules.file.cards))).any()


def _no_card_meets(rules: Rules, text: str, owner: str | None) -> bool:
    faces = (face for face in rules.faces if owner in (None, face.card))
    return not any(program_for(rules).matching.grid(rules.condition(text), this).any() for this in faces)


def _effects(rules: Rules, key: str, effects: list[Effect], when: Condition, card: str | None = None) -> Iterator[Idle]:
    for number, effect in enumerate(effects, 1):
        if _is_never(rules, both(when, rules.condition(effect.when)), card):
            yield _idle(f"{key}.effects[{number}]", Message("idle-when-unmet"))
        elif any(_no_card_meets(rules, text, card) for text in (effect.cards, effect.until) if text):
            yield _idle(
                f"{key}.effects[{number}].{'cards' if effect.cards else 'until'}", Message("idle-condition-unmet")
            )


def _card(rules: Rules, key: str) -> Iterator[Idle]:
    card, matching = rules.file.cards[key], program_for(rules).matching
    if not rules.totals[key]:
        yield f"deck.{key}", Message("idle-no-copies", card=rules.names(key))
    yield from _effects(rules, f"cards.{key}", card.effects, ALWAYS, key)
    if card.answers and _is_never(rules, rules.condition(card.answers_when), key):
        yield _idle(f"cards.{key}.answers", Message("idle-answers-when-unmet"))
    if card.unless_holding:
        blocker = rules.condition(card.unless_holding)
        if all(_is_never(rules, blocker, other) for other in rules.file.cards if other != key):
            yield _idle(f"cards.{key}.unless_holding", Message("idle-no-blocker"))
    if not card.then:
        return
    ways = [(rules.condition(way), face) for way in card.then.lay for face, _ in rules.faces_of(key)]
    followers = np.any([matching.grid(way, face).any(axis=0) for way, face in ways], axis=0) & matching.layable
    fitting = [face for face, fits in zip(rules.faces, followers, strict=True) if fits]
    if _is_never(rules, rules.condition(card.then.when), key):
        yield _idle(f"cards.{key}.then", Message("idle-when-unmet"))
    elif not fitting and card.then.otherwise is None:
        yield _idle(f"cards.{key}.then", Message("idle-condition-unmet"))
    elif not fitting:
        yield _idle(f"cards.{key}.then.lay", Message("idle-condition-unmet"))
    elif (order := card.then.lowest_first) and len({face.get(order) for face in fitting}) == 1:
        yield _idle(f"cards.{key}.then.lowest_first", Message("idle-followers-alike", attribute=order))
