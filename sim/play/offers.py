"""The options at a decision, each with a name that is the same in every language."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from fairdeck.sim.engine.codes import NAMED, TOP_SHIFT, Op, Prompt
from fairdeck.sim.engine.layout import State
from fairdeck.sim.rules.checked import Rules
from fairdeck.sim.tables.meanings import MEANINGS
from fairdeck.sim.tables.program import program_for

Kind = Literal["lay", "decline", "name", "side", "player", "jump", "give", "discard", "block"]


_WITH_CARD: dict[Prompt, Kind] = {Prompt.GIVE: "give", Prompt.DISCARD: "discard", Prompt.BLOCK: "block"}


@dataclass(frozen=True)
class Offer:
    number: int  # as the engine takes it: a face, or NAMED + n
    kind: Kind
    name: str
    subject: str  # the value that is named, the side, the other seat, or how the player declines

    @property
    def is_card(self) -> bool:
        return self.number < NAMED


def _declining(rules: Rules, prompt: Prompt, following: Op) -> str:
    if prompt == Prompt.ANSWER:
        return "take"
    if following in (Op.DRAW_STUCK, Op.DRAW_TO_LAY, Op.COUNT) and rules.amount(rules.file.turn.draw):
        return "draw"
    return "stop" if prompt == Prompt.FOLLOW else "pass"


def _targets(state: State, op: Op, players: int) -> list[int]:
    """In the order of play."""
    way, own = -1 if state["direction"] else 1, int(state["seat"])
    seats = [(own + way * places) % players for places in range(1, players + 1)]
    if op == Op.PICK_TARGET:
        return [seat for seat in seats if state["found"] >> seat & 1]
    return [seat for seat in seats[:-1] if not state["is_out"][seat]]


def _named(rules: Rules, state: State, at: int) -> list[tuple[Kind, str, str]]:
    """All that the step can offer besides cards."""
    program = program_for(rules)
    step = program.steps[at]
    match MEANINGS[step.op].asks:
        case "card":
            second = "challenge" if step.prompt == Prompt.ANSWER else "quit"
            return [
                ("decline", way, way) for way in (_declining(rules, step.prompt, program.steps[step.next].op), second)
            ]
        case "name":
            top = rules.faces[program.matching.top_face[state["table"] >> TOP_SHIFT]]
            return [("name", f"name {value}", value) for value in rules.nameable(top.card)]
        case "side":
            return [("side", side, side) for side in ("left", "right")]
        case "jump":
            return [("jump", "jump in", "jump"), ("decline", "pass", "pass")]
    return [("player", f"seat {seat + 1}", str(seat + 1)) for seat in _targets(state, step.op, rules.players)]


def offers(rules: Rules, state: State, at: int) -> list[Offer]:
    """A card goes by its label, and also by its key where the label alone would mean two things."""
    faces = np.flatnonzero(np.unpackbits(state["options"].copy().view(np.uint8), bitorder="little")).tolist()
    named, first = _named(rules, state, at), int(state["first_named"])
    others = [Offer(NAMED + n, *named[n]) for n in range(first, first + state["named_options"])]
    kind = _WITH_CARD.get(program_for(rules).steps[at].prompt, "lay")
    cards = [Offer(face, kind, rules.faces[face].label, "") for face in faces]
    uses = Counter(offer.name for offer in cards + others)
    return [
        replace(offer, name=f"{offer.name} ({rules.faces[offer.number].card})") if uses[offer.name] > 1 else offer
        for offer in cards
    ] + others
