"""What could ever happen from a position. It errs only towards "could", so what it rules out is proved impossible."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from fairdeck.sim.engine.words import DESCENDING, FLAGS, OVER, RELEASED, TOP_SHIFT, USUAL_TURN, Op
from fairdeck.sim.tables.graph import Step
from fairdeck.sim.tables.program import Program

Flags = NDArray[np.bool_]


@dataclass(frozen=True)
class Reach:
    faces: Flags  # that could be laid
    steps: set[int]


def reach(program: Program, in_play: Flags, tables: Iterable[int], steps: Iterable[int] = ()) -> Reach:
    """Suppose that any player may hold any face in play, and any step may meet any table reached so far."""
    seen = np.zeros(program.matching.shape[0], np.bool_)
    seen[list(tables)] = True
    cards = program.rules.file.cards
    becomes_top = np.array([cards[face.card].becomes_top for face in program.rules.faces])
    laid, enabled = np.zeros_like(in_play), {USUAL_TURN, *steps}
    known = None
    while known != (known := (int(seen.sum()), int(laid.sum()), len(enabled))):
        for at in list(enabled):
            step = program.steps[at]
            enabled |= {step.next, step.otherwise}
            if step.op == Op.LAY and step.allowed is not None:
                faces = step.allowed[seen].any(axis=0) & in_play
                laid |= faces
                enabled |= {step.after[face] for face in np.flatnonzero(faces).tolist()}
                orders = np.unique(np.flatnonzero(seen) & DESCENDING)
                seen[((np.flatnonzero(faces & becomes_top) + 1) << TOP_SHIFT)[:, None] | orders] = True
            elif step.op == Op.LAST_CARD_ACTS:
                enabled |= {step.after[face] for face in np.flatnonzero(laid).tolist()}
            else:
                seen[_tables_after(step, np.flatnonzero(seen), in_play)] = True
    return Reach(laid, enabled)


def _tables_after(step: Step, tables: NDArray[np.intp], in_play: Flags) -> NDArray[np.intp]:
    if step.op in (Op.NAME, Op.SET_TOP):
        values = range(step.amount) if step.op == Op.NAME else [step.amount]
        tops = np.array([top + n for face, top in step.after.items() if in_play[face] for n in values], np.intp)
        return np.ravel((tops << TOP_SHIFT)[:, None] | np.unique(tables & FLAGS))
    changed = {
        Op.FLIP_ORDER: tables ^ DESCENDING,
        Op.SET_ORDER: tables & ~DESCENDING | step.amount,
        Op.RELEASE: tables | RELEASED,
        Op.BURN: tables & FLAGS,
    }
    return changed.get(step.op, tables)


def reach_from_deal(program: Program, copies: Iterable[int]) -> Reach:
    in_play = np.array(list(copies)) > 0
    openers = [face for face, step in enumerate(program.openings) if step != OVER and in_play[face]]
    cards, faces = program.rules.file.cards, program.rules.faces
    tables = [(face + 1) << TOP_SHIFT if cards[faces[face].card].becomes_top else 0 for face in openers]
    return reach(program, in_play, tables, [program.openings[face] for face in openers])
