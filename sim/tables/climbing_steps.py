"""The steps before play begins, and those that a whole play or a whole turn sets off."""

from functools import partial

import numpy as np
from numpy.typing import NDArray

from fairdeck.sim.engine.codes import END_TURN, OVER, USUAL_TURN, Op, Prompt
from fairdeck.sim.rules.card_schema import Effect
from fairdeck.sim.rules.checked import Rules
from fairdeck.sim.rules.conditions import ALWAYS
from fairdeck.sim.tables.builder import Builder
from fairdeck.sim.tables.effect_steps import CardEffects
from fairdeck.sim.tables.graph import Step


def _of_no_card(program: Builder, effects: list[Effect], then: int) -> int:
    """The file may give only effects that never ask which card they are of, so any face will do."""
    return CardEffects(program, 0, program.rules.faces[0].card).steps(((ALWAYS, effect) for effect in effects), then)


def after_laying(program: Builder) -> int:
    step = END_TURN
    for trigger in reversed(program.rules.file.after_laying.values()):
        when = program.cases(program.rules.condition(trigger.when))
        step = program.holding(when, Op.IF_LAST_LAID, _of_no_card(program, trigger.effects, step), step)
    return step


def play_acts(program: Builder, effects: list[Effect]) -> int:
    """Its own effects, and then those of its top card. OVER if it has none."""
    if not effects:
        return OVER
    allowed = program.steps[USUAL_TURN].allowed
    top_acts = program.add("top acts", lambda: Step(Op.LAST_CARD_ACTS, allowed=allowed), program.played)
    return _of_no_card(program, effects, top_acts)


def _from_the_top(rules: Rules, attribute: str) -> NDArray[np.int64]:
    """A face with no value comes before the highest."""
    above_all = len(rules.attributes[attribute]) + 1
    return np.array([above_all - (height or above_all) for height in rules.heights(attribute)])


def _handing(program: Builder, prompt: Prompt, pair: int, again: int) -> int:
    highest = program.rules.file.deal.exchange_highest if prompt == Prompt.HAND_UP else None
    rank = _from_the_top(program.rules, highest) if highest else None
    step = Step(Op.HAND_OVER, again, again, pair, prompt, program.cases(ALWAYS), compulsory=True, rank=rank)
    return program.add((prompt, pair), lambda: step, lambda _: again)


def before_play(program: Builder) -> int:
    """The exchanges, and then the laying out. OVER if there are neither."""
    rules = program.rules
    lays_out = any(place.chosen for place in rules.places.values())
    if not (lays_out or rules.exchange):
        return OVER
    step = program.simple(Op.BEGIN_PLAY, OVER)
    if lays_out:
        offer = Step(Op.LAY_OUT, step, step, prompt=Prompt.LAY_OUT, allowed=program.cases(ALWAYS), compulsory=True)
        step = program.add("lay out", lambda: offer, lambda _: laying_out)
        laying_out = step
    for pair, cards in reversed(list(enumerate(rules.exchange))):
        for prompt in (Prompt.HAND_BACK, Prompt.HAND_UP):
            step = program.repeating((prompt, pair), cards, partial(_handing, program, prompt, pair), step)
    return step
