"""Which rules give the very games that release 0.1.0 gave, so that what it stored for them still holds."""

import hashlib
import json
from typing import Any

from fairdeck.sim.engine.codes import Op
from fairdeck.sim.rules.card_schema import LOOKS
from fairdeck.sim.rules.checked import Rules
from fairdeck.sim.rules.schema import RULE_KEYS
from fairdeck.sim.tables.pack import needs_extras
from fairdeck.sim.tables.program import program_for


def _keys(names: str) -> dict[str, Any]:
    return dict.fromkeys(names.split(), True)


_EFFECTS = {"effects": {"__all__": _keys("do draw who penalty adds when")}}
_CARD = _keys("faces match unless_holding may_be_last answers answers_when names takes_on sets_play leaves_game then")
_ITS_KEYS = _keys("hand_size max_turns attributes rules end") | {
    "opening": _keys("card others acts"),
    "turn": _keys(
        "match must_lay draw draw_until_playable after_drawing must_lay_drawn must_answer after_penalty top_up call"
    ),
    "cards": {"__all__": _CARD | _EFFECTS},
    "triggers": {"__all__": _keys("when") | _EFFECTS},
}


def first_fingerprint(rules: Rules) -> str:
    played = rules.file.model_dump(include=_ITS_KEYS)
    played["rules"] = sorted(played["rules"].items())
    return hashlib.sha256(json.dumps([played, rules.copies, rules.players]).encode()).hexdigest()


def _has_later_words(rules: Rules) -> bool:
    """Points mean nothing in a game with no extras."""
    every = {*RULE_KEYS, "max_turns"} - {"deck"}
    idle: Any = {"cards": {"__all__": {*LOOKS, "points"}}}
    whole, own = (
        rules.file.model_dump(include=keys, exclude=idle, exclude_defaults=True) for keys in (every, _ITS_KEYS)
    )
    return needs_extras(rules) or whole != own


def plays_as_first_release(rules: Rules) -> bool:
    """It errs only towards False."""
    turn = rules.file.turn
    if _has_later_words(rules):
        return False
    if turn.draw_until_playable and turn.after_drawing == "lay any":
        return False
    if any(step.op == Op.IF_TOP for step in program_for(rules).steps):  # a card can name a value within a run
        return False
    return not any(_differs(rules, card) or _opens_differently(rules, card) for card in rules.file.cards)


def _differs(rules: Rules, key: str) -> bool:
    card, turn, program = rules.file.cards[key], rules.file.turn, program_for(rules)
    if card.leaves_game and any(effect.do == "burn_beneath" for _, effect in rules.effects(key)):
        return True
    if (then := card.then) is None:
        return False
    if program.guarded or (then.fallback == "draw" and (turn.draw_until_playable or turn.after_drawing != "pass")):
        return True
    if not then.is_run:
        return then.acts == "each"
    grids = [program.matching.grid(rules.condition(way), face) for way in then.lay for face, _ in rules.faces_of(key)]
    lasts = [program.card(face).then for face in range(len(rules.faces)) if any(grid[:, face].any() for grid in grids)]
    links = [last for last in lasts if last and last.who == "self" and last.acts and not last.is_run]
    return then.acts is True and not all(map(rules.is_extra_turn, links))


def _opens_differently(rules: Rules, key: str) -> bool:
    if not rules.file.opening.acts:
        return False
    card, triggers = rules.file.cards[key], rules.file.triggers.values()
    return (
        any(effect.at_opening for trigger in triggers for effect in trigger.effects)
        or any(effect.who not in (None, "next") for effect in card.effects)
        or (any(effect.do == "reverse" for effect in card.effects) and (len(card.effects) > 1 or bool(card.shows)))
    )
