"""The options at a decision, each with a name that is the same in every language."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from fairdeck.sim.engine.codes import FACE_BITS, FIRST_PLAY, NAMED, TOP_SHIFT, Op, Prompt
from fairdeck.sim.engine.layout import Array, State
from fairdeck.sim.rules.checked import Rules
from fairdeck.sim.tables.meanings import MEANINGS
from fairdeck.sim.tables.plays import rows_of
from fairdeck.sim.tables.program import program_for

Kind = Literal[
    "lay", "play", "decline", "name", "side", "player", "jump", "give", "discard", "block", "lay_out", "hand_over"
]
_WITH_CARD: dict[Prompt, Kind] = {
    Prompt.GIVE: "give",
    Prompt.DISCARD: "discard",
    Prompt.BLOCK: "block",
    Prompt.LAY_OUT: "lay_out",
    Prompt.HAND_UP: "hand_over",
    Prompt.HAND_BACK: "hand_over",
}


@dataclass(frozen=True)
class Offer:
    number: int  # as the engine takes it: a face, NAMED + n, or a play
    kind: Kind
    name: str
    subject: str  # the value that is named, the side, the other seat, the kind of play or place, or how to decline
    cards: tuple[int, ...] = ()

    @property
    def is_card(self) -> bool:
        return len(self.cards) == 1


def _declining(rules: Rules, prompt: Prompt, following: Op) -> str:
    if prompt == Prompt.ANSWER:
        return "take"
    if following == Op.PICK_UP:
        return "pick up"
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


def _members(faces: Array) -> list[int]:
    return list(map(int, np.flatnonzero(np.unpackbits(faces.copy().view(np.uint8), bitorder="little"))))


def _with_cards(rules: Rules, state: State, at: int) -> list[Offer]:
    """They have no names yet."""
    step, rows, receiver = program_for(rules).steps[at], rows_of(rules), int(state["receiver"])
    if step.of_plays:
        return [
            Offer(FIRST_PLAY + (row << FACE_BITS | top), "play", "", rows[row].kind, rows[row].plays[top])
            for row in range(state["first_row"], state["end_row"])
            for top in _members(state["offered"][row])
        ]
    kind = _WITH_CARD.get(step.prompt, "lay")
    subject = list(rules.places)[receiver] if kind == "lay_out" else str(receiver + 1) if kind == "hand_over" else ""
    return [Offer(face, kind, "", subject, (face,)) for face in _members(state["options"])]


def offers(rules: Rules, state: State, at: int) -> list[Offer]:
    """A card goes by its label, and also by its key where the label alone would mean two things."""

    def name(offer: Offer, *, with_keys: bool) -> str:
        faces = (rules.faces[face] for face in offer.cards)
        return " + ".join(f"{face.label} ({face.card})" if with_keys else face.label for face in faces)

    named, first = _named(rules, state, at), int(state["first_named"])
    others = [Offer(NAMED + n, *named[n]) for n in range(first, first + state["named_options"])]
    cards = [replace(offer, name=name(offer, with_keys=False)) for offer in _with_cards(rules, state, at)]
    uses = Counter(offer.name for offer in cards + others)
    return [replace(one, name=name(one, with_keys=True)) if uses[one.name] > 1 else one for one in cards] + others
