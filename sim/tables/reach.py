"""What could ever happen from a position. It errs only towards "could", so what it rules out is proved impossible."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from fairdeck.sim.engine.codes import DESCENDING, FLAGS, OVER, TOP_SHIFT, USUAL_TURN, Op, Prompt
from fairdeck.sim.tables.graph import Step
from fairdeck.sim.tables.meanings import MEANINGS
from fairdeck.sim.tables.plays import faces_in_plays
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
    in_plays = np.isin(np.arange(len(in_play)), list(faces_in_plays(program.rules))) & in_play
    followed = set[int]()
    while waiting := enabled - followed:
        followed |= waiting
        known = seen.sum(), laid.sum()
        for at in waiting:
            step = program.steps[at]
            meaning = MEANINGS[step.op]
            enabled |= {step.next, step.otherwise, step.second}
            if meaning.asks == "card" and step.allowed is not None:
                faces = step.allowed[seen].any(axis=0) & in_play
                if step.of_plays:  # a card may go under a legal one, or in a play that beats anything
                    faces, enabled = in_plays, enabled | {*program.plays_act.values()}
                    seen[np.flatnonzero(seen) & DESCENDING] |= program.turn.tricks
                enabled |= {step.after[face] for face in np.flatnonzero(faces).tolist()}
                if meaning.hands == "lays":
                    orders = np.unique(np.flatnonzero(seen) & DESCENDING)
                    seen[((np.flatnonzero(faces & becomes_top) + 1) << TOP_SHIFT)[:, None] | orders] = True
                laid |= faces & (meaning.hands == "lays" or step.prompt == Prompt.BLOCK)
            elif meaning.by_face:  # the card that is copied may be from before this position, and out of the game
                enabled |= {then for face, then in step.after.items() if laid[face] or step.op == Op.COPY}
            elif meaning.names or meaning.table:
                seen[_tables_after(step, np.flatnonzero(seen), in_play)] = True
        if known != (seen.sum(), laid.sum()):  # every step may now lead further
            followed.clear()
    return Reach(laid, enabled)


def _tables_after(step: Step, tables: NDArray[np.intp], in_play: Flags) -> NDArray[np.intp]:
    meaning = MEANINGS[step.op]
    if meaning.names:
        values = range(step.amount) if meaning.asks else [step.amount]
        tops = np.array([top + n for face, top in step.after.items() if in_play[face] for n in values], np.intp)
        return np.ravel((tops << TOP_SHIFT)[:, None] | np.unique(tables & FLAGS))
    keeps, flips = meaning.table(step.amount) if meaning.table else (~0, 0)
    return (tables & keeps) ^ flips


def reach_from_deal(program: Program, copies: Iterable[int]) -> Reach:
    in_play = np.array(list(copies)) > 0
    if program.no_opening:
        return reach(program, in_play, [0], [program.no_opening, program.last_step, program.before_play])
    openers = [face for face, step in enumerate(program.openings) if step != OVER and in_play[face]]
    cards, faces = program.rules.file.cards, program.rules.faces
    tables = [(face + 1) << TOP_SHIFT if cards[faces[face].card].becomes_top else 0 for face in openers]
    openings = (program.openings[face] for face in openers)
    return reach(program, in_play, tables, [program.last_step, program.before_play, *openings])
