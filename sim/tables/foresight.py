"""What a player knows from the rules alone, worked out once for the bots."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from fairdeck.sim.engine.words import DESCENDING, END_TURN, FLAGS, OVER, RELEASED, TOP_SHIFT, UNIT, USUAL_TURN, Op
from fairdeck.sim.tables.graph import Step
from fairdeck.sim.tables.program import Program


def _path(program: Program, at: int) -> Iterator[tuple[int, Step]]:
    """The steps from `at` up to the next card or the end of the turn, if no special case applies."""
    while at not in (OVER, END_TURN):
        step = program.steps[at]
        yield at, step
        if step.op in (Op.LAY, Op.LAST_CARD_ACTS):
            return
        at = step.otherwise if step.op == Op.IF_LAID else step.next


def next_offer(program: Program, at: int) -> int:
    """The step at which the same player next gets to lay, or OVER."""
    path = list(_path(program, at))
    if path and path[-1][1].op == Op.LAY and all(step.op != Op.GO_AGAIN for _, step in path):
        return path[-1][0]
    return USUAL_TURN if any(step.op in (Op.EXTRA_TURN, Op.GO_AGAIN) for _, step in path) else OVER


def table_left(program: Program, face: int, keeps: int, flips: int) -> tuple[int, int]:
    """Carry `(table & keeps) ^ flips` through the face's effects."""
    for _, step in _path(program, program.steps[USUAL_TURN].after.get(face, OVER)):
        if step.op == Op.FLIP_ORDER:
            flips ^= DESCENDING
        elif step.op == Op.SET_ORDER:
            keeps, flips = keeps & ~DESCENDING, flips & ~DESCENDING | step.amount
        elif step.op == Op.RELEASE:
            keeps, flips = keeps & ~RELEASED, flips | RELEASED
        elif step.op == Op.BURN:
            keeps, flips = keeps & FLAGS, flips & FLAGS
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
