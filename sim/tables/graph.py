"""Steps, and the graph that holds each distinct one once."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

from fairdeck.sim.engine.codes import OVER, UNLIMITED, Aim, Op, Prompt, Ties, Who
from fairdeck.sim.errors import KeyFault
from fairdeck.sim.limits import MAX_STEPS
from fairdeck.sim.messages import Message
from fairdeck.sim.rules import conditions
from fairdeck.sim.rules.checked import Rules
from fairdeck.sim.rules.conditions import Condition
from fairdeck.sim.tables.matching import Cases, Grid, Matching
from fairdeck.sim.tables.situations import EVERY_SITUATION, as_bits

LeadsTo = Callable[[int], int]  # from a face that is laid to the next step
Body = Callable[[int], int]  # from the step that comes after it to its own first step


@dataclass
class Step:
    """The engine's step record, before it is packed. layout.py explains the fields."""

    op: Op
    next: int = OVER
    otherwise: int = OVER
    amount: int = 0
    prompt: Prompt = Prompt.FOLLOW
    allowed: Grid | Cases | None = None  # once it is in the graph, a Grid
    compulsory: NDArray[np.bool_] | bool = False
    after: dict[int, int] = field(default_factory=dict)
    rank: NDArray[np.int64] | None = None
    guarded: bool = False
    drawn_only: bool = False
    most: int = UNLIMITED
    second: int = OVER
    until: bool = False
    of_turns: bool = False
    who: Who = Who.SELF
    ties: Ties = Ties.NEAREST
    aim: Aim = Aim.HARM
    situations: int = EVERY_SITUATION
    cases: list[int] = field(default_factory=list)
    of_plays: bool = False


class Graph:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.matching = Matching(rules)
        self.steps = [Step(Op.END_TURN), Step(Op.END_TURN)]  # OVER is never run
        self._known: dict[Hashable, int] = {}
        self._unlinked: list[tuple[Step, LeadsTo]] = []
        self._grids: dict[Hashable, Cases] = {}

    def add(self, key: Hashable, make: Callable[[], Step], leads_to: LeadsTo | None = None) -> int:
        if key not in self._known:
            if len(self.steps) == MAX_STEPS:
                raise KeyFault("cards", Message("game-too-many-steps", most=MAX_STEPS))
            at = self._known[key] = len(self.steps)
            self.steps.append(Step(Op.END_TURN))  # holds the place, as `make` may add steps that lead back here
            self.steps[at] = self._with_cases_apart(make())
            if leads_to:
                self._unlinked.append((self.steps[at], leads_to))
        return self._known[key]

    def _with_cases_apart(self, step: Step) -> Step:
        """Each is kept in a step that is never run."""
        if step.allowed is not None and step.allowed.ndim == 3:
            cases, step.allowed = step.allowed, np.asarray(step.allowed.any(axis=0))
            if (cases != step.allowed).any():
                step.cases = [self.holding(case, Op.END_TURN) for case in cases]
        return step

    def link(self) -> None:
        """Cards lead back to steps that lay cards, so these links are made last."""
        while self._unlinked:
            step, leads_to = self._unlinked.pop()
            assert step.allowed is not None
            step.after = {face: leads_to(face) for face in np.flatnonzero(step.allowed.any(axis=0)).tolist()}

    def simple(self, op: Op, then: int, amount: int = 0, otherwise: int = OVER, **more: Any) -> int:
        step = Step(op, then, otherwise, amount, **more)
        return self.add((op, then, amount, otherwise, *more.items()), lambda: step)

    def holding(self, allowed: Cases, op: Op, then: int = OVER, otherwise: int = OVER, **more: Any) -> int:
        """A simple step that also allows some cards."""
        step = Step(op, then, otherwise, allowed=allowed, **more)
        return self.add((op, then, otherwise, allowed.tobytes(), *more.items()), lambda: step)

    def visiting(self, key: Hashable, body: Body, then: int) -> int:
        """Each seat that was found goes through the body."""

        def visit() -> int:
            return self.add(("visit", key, then), lambda: Step(Op.VISIT, body(visit()), then))

        return self.simple(Op.START_VISITS, visit())

    def repeating(self, key: Hashable, times: int, body: Body, then: int) -> int:
        def again() -> int:
            return self.add(("repeat", key, then), lambda: Step(Op.REPEAT, body(again()), then))

        return self.simple(Op.COUNT, again(), times)

    def cases(self, condition: Condition, face: int | None = None) -> Cases:
        this = self.rules.faces[face] if face is not None and conditions.mentions_this(condition) else None
        if (condition, this) not in self._grids:
            self._grids[condition, this] = self.matching.cases(condition, this)
        return self._grids[condition, this]

    def branch(self, cases: Cases, face: int, yes: Callable[[], int], no: int) -> int:
        """Branch on the card just laid, the table it was laid on and the situation, unless the answer is known now."""
        if not cases[:, :, face].any():
            return no
        then = yes()

        def on_table(grid: Grid) -> int:
            if grid[:, face].all() or not grid[:, face].any():
                return then if grid[0, face] else no
            return self.holding(grid, Op.IF_LAID, then, no)

        first, *others = list({grid[:, face].tobytes(): grid for grid in cases}.values())
        step = on_table(first)
        for grid in others:
            alike = (cases[:, :, face] == grid[:, face]).all(axis=1)
            step = self.simple(Op.IF_COUNT, on_table(grid), 1, step, situations=as_bits(alike))
        return step
