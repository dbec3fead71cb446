"""The options at a decision, each with a name that is the same in every language."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from fairdeck.sim.engine.layout import State
from fairdeck.sim.engine.words import NAMED, TOP_SHIFT, Op, Prompt
from fairdeck.sim.rules.checked import Rules
from fairdeck.sim.tables.program import program_for

Kind = Literal["lay", "decline", "name", "side", "player"]


@dataclass(frozen=True)
class Offer:
    number: int  # as the engine takes it: a face, or NAMED + n
    kind: Kind
    name: str
    subject: str  # the value that is named, the side, the other seat, or how the player declines


def _declining(rules: Rules, prompt: Prompt, following: Op) -> str:
    if prompt == Prompt.ANSWER:
        return "take"
    if following in (Op.DRAW_STUCK, Op.DRAW_TO_LAY) and rules.amount(rules.file.turn.draw):
        return "draw"
    return "stop" if prompt == Prompt.FOLLOW else "pass"


def _opponents(state: State) -> list[int]:
    """In the order of play."""
    seats = [int(state["seat"])]
    for _ in range(state["named_options"]):
        seats.append(int(state["neighbour"][state["direction"], seats[-1]]))
    return seats[1:]


def _named(rules: Rules, state: State, at: int) -> tuple[Kind, list[tuple[str, str]]]:
    program = program_for(rules)
    step = program.steps[at]
    if step.op == Op.LAY:
        way = _declining(rules, step.prompt, program.steps[step.next].op)
        return "decline", [(way, way)] * int(state["named_options"])
    if step.op == Op.NAME:
        top = rules.faces[program.matching.top_face[state["table"] >> TOP_SHIFT]]
        return "name", [(f"name {value}", value) for value in rules.attributes[rules.file.cards[top.card].shows]]
    if step.op == Op.PICK_SIDE:
        return "side", [(side, side) for side in ("left", "right")]
    return "player", [(f"seat {seat + 1}", str(seat + 1)) for seat in _opponents(state)]


def offers(rules: Rules, state: State, at: int) -> list[Offer]:
    """A card goes by its label, and also by its key where the label alone would mean two things."""
    faces = np.flatnonzero(np.unpackbits(state["options"].copy().view(np.uint8), bitorder="little")).tolist()
    kind, named = _named(rules, state, at)
    others = [Offer(NAMED + n, kind, name, subject) for n, (name, subject) in enumerate(named)]
    cards = [Offer(face, "lay", rules.faces[face].label, "") for face in faces]
    uses = Counter(offer.name for offer in cards + others)
    return [
        replace(offer, name=f"{offer.name} ({rules.faces[offer.number].card})") if uses[offer.name] > 1 else offer
        for offer in cards
    ] + others
