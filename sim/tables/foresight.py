"""What a player knows from the rules alone, worked out once for the bots."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from fairdeck.sim.engine.codes import DESCENDING, END_TURN, OVER, TOP_SHIFT, UNIT, USUAL_TURN, Op
from fairdeck.sim.tables.graph import Step
from fairdeck.sim.tables.meanings import MEANINGS
from fairdeck.sim.tables.program import Program


def _path(program: Program, at: int) -> Iterator[tuple[int, Step]]:
    """The steps from `at` up to the next card or the end of the turn, if no special case applies."""
    while at not in (OVER, END_TURN):
        step = program.steps[at]
        yield at, step
        if step.op in (Op.LAY, Op.LAST_CARD_ACTS):
            return
        at = getattr(step, MEANINGS[step.op].usually)


def next_offer(program: Program, at: int) -> int:
    """The step at which the same player next gets to lay or discard, or OVER."""
    path = list(_path(program, at))
    if path and path[-1][1].op == Op.LAY and all(step.op != Op.GO_AGAIN for _, step in path):
        return path[-1][0]
    if any(MEANINGS[step.op].turns == "again" for _, step in path):
        return USUAL_TURN
    return next((at for at, step in path if step.op == Op.MOVE_CARDS), OVER)


def table_left(program: Program, face: int, keeps: int, flips: int) -> tuple[int, int]:
    """Carry `(table & keeps) ^ flips` through the face's effects."""
    for _, step in _path(program, program.steps[USUAL_TURN].after.get(face, OVER)):
        if change := MEANINGS[step.op].table:
            kept, flipped = change(step.amount)
            keeps, flips = keeps & kept, (flips & kept) ^ flipped
    return keeps, flips


def openness(program: Program) -> NDArray[np.int64]:
    """For each table, the share of the deck that is legal on it, in UNITs."""
    copies = np.array(program.rules.copies)
    return np.asarray(UNIT * (program.matching.legal @ copies) // copies.sum())


def playability(program: Program) -> NDArray[np.int64]:
    """For each face, the share of likely tables on which it is legal, in UNITs."""
    rules, matching = program.rules, program.matching
    likely = np.zeros(matching.shape[0], np.int64)
    for number, (face, copies) in enumerate(zip(rules.faces, rules.copies, strict=True)):
        if rules.file.cards[face.card].becomes_top and number not in matching.first_named:
            likely[(number + 1) << TOP_SHIFT] = copies
    if any(step.op == Op.FLIP_ORDER or (step.op == Op.SET_ORDER and step.amount) for step in program.steps):
        likely += np.roll(likely, DESCENDING)
    return np.asarray(UNIT * (likely @ matching.legal) // max(likely.sum(), 1))
