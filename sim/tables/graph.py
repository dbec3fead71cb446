"""Steps, and the graph that holds each distinct one once."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from fairdeck.sim.engine.words import OVER, Op, Prompt
from fairdeck.sim.errors import KeyFault
from fairdeck.sim.limits import MAX_STEPS
from fairdeck.sim.messages import Message
from fairdeck.sim.rules import conditions
from fairdeck.sim.rules.checked import Rules
from fairdeck.sim.rules.conditions import Condition
from fairdeck.sim.tables.matching import Grid, Matching

LeadsTo = Callable[[int], int]  # from a face that is laid to the next step


@dataclass
class Step:
    """The engine's step record, before it is packed. layout.py explains the fields."""

    op: Op
    next: int = OVER
    otherwise: int = OVER
    amount: int = 0
    prompt: Prompt = Prompt.FOLLOW
    allowed: Grid | None = None
    compulsory: NDArray[np.bool_] | bool = False
    after: dict[int, int] = field(default_factory=dict)
    rank: NDArray[np.int64] | None = None
    guarded: bool = False
    drawn_only: bool = False


class Graph:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.matching = Matching(rules)
        self.steps = [Step(Op.END_TURN), Step(Op.END_TURN)]  # OVER is never run
        self._known: dict[Hashable, int] = {}
        self._unlinked: list[tuple[Step, LeadsTo]] = []
        self._grids: dict[Hashable, Grid] = {}

    def add(self, key: Hashable, make: Callable[[], Step], leads_to: LeadsTo | None = None) -> int:
        if key not in self._known:
            if len(self.steps) == MAX_STEPS:
                raise KeyFault("cards", Message("game-too-many-steps", most=MAX_STEPS))
            at = self._known[key] = len(self.steps)
            self.steps.append(Step(Op.END_TURN))  # holds the place, as `make` may add steps that lead back here
            self.steps[at] = make()
            if leads_to:
                self._unlinked.append((self.steps[at], leads_to))
        return self._known[key]

    def link(self) -> None:
        """Cards lead back to steps that lay cards, so these links are made last."""
        while self._unlinked:
            step, leads_to = self._unlinked.pop()
            assert step.allowed is not None
            step.after = {face: leads_to(face) for face in np.flatnonzero(step.allowed.any(axis=0)).tolist()}

    def simple(self, op: Op, then: int, amount: int = 0, otherwise: int = OVER) -> int:
        return self.add((op, then, amount, otherwise), lambda: Step(op, then, otherwise, amount))

    def grid(self, condition: Condition, face: int | None = None) -> Grid:
        this = self.rules.faces[face] if face is not None and conditions.mentions_this(condition) else None
        if (condition, this) not in self._grids:
            self._grids[condition, this] = self.matching.grid(condition, this)
        return self._grids[condition, this]

    def branch(self, grid: Grid, face: int, yes: Callable[[], int], no: int) -> int:
        """Branch on the card just laid and the table it was laid on, unless the answer is known now."""
        if not grid[:, face].any():
            return no
        then = yes()
        if grid[:, face].all():
            return then
        return self.add((grid.tobytes(), then, no), lambda: Step(Op.IF_LAID, then, no, allowed=grid))
