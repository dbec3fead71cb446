"""The steps of a card's `then`. One that can lay more than one card is a run."""

from dataclasses import dataclass, replace
from functools import partial

import numpy as np
from numpy.typing import NDArray

from fairdeck.sim.engine.codes import END_TURN, USUAL_TURN, Op, Prompt
from fairdeck.sim.limits import MAX_RUN
from fairdeck.sim.rules import conditions
from fairdeck.sim.rules.card_schema import Then
from fairdeck.sim.rules.conditions import ALWAYS, Condition
from fairdeck.sim.tables.builder import Builder
from fairdeck.sim.tables.effect_steps import effects_of
from fairdeck.sim.tables.graph import Step
from fairdeck.sim.tables.interruptions import unless_blocked


def then_of(program: Builder, face: int, afterwards: int, *, after_run: bool = False) -> int:
    """`after_run` says that the player came to this card by way of a run, and so cannot start another."""
    then = program.card(face).then
    if then is None or (after_run and then.who == "self" and then.is_run):
        return afterwards

    def start() -> int:
        is_opening = afterwards != program.done  # that card has nobody to come back to
        if then.who == "next" or (then.binds and is_opening):
            return program.simple(Op.BIND, afterwards, otherwise=_Follower(program, face, then).step())
        if then.binds:
            return program.simple(
                Op.BIND_ALL, afterwards, then.who == "everyone", _Follower(program, face, then).step()
            )
        first = _Follower(program, face, then, after_run and not program.rules.is_extra_turn(then)).step()
        return program.simple(Op.GO_AGAIN, first) if program.rules.gives_another_go(then) else first

    return program.branch(program.cases(program.rules.condition(then.when)), face, start, afterwards)


@dataclass(frozen=True)
class _Follower:
    """The place of one card among those that follow `face`."""

    program: Builder
    face: int
    then: Then
    after_run: bool = False
    position: int = 1
    way: Condition | None = None  # the condition that the first card picked
    unnamed: bool = False  # the top card may be one of this run that has yet to name its value

    @property
    def _ways(self) -> list[Condition]:
        return [self.program.rules.condition(text) for text in self.then.lay]

    @property
    def _prompt(self) -> Prompt:
        if self.position == 1 and self.then.binds:
            return Prompt.BOUND
        return Prompt.TURN if self.program.rules.is_extra_turn(self.then) else Prompt.FOLLOW

    @property
    def _ranks(self) -> NDArray[np.int64] | None:
        """A face with no value is level with the lowest."""
        attribute = self.then.lowest_first
        return np.maximum(np.array(self.program.rules.heights(attribute)) - 1, 0) if attribute else None

    def step(self) -> int:
        program, then, first = self.program, self.then, self.position == 1
        further = program.rules.condition(then.further)
        condition = conditions.both(self.way, further) if self.way else conditions.Joined("or", tuple(self._ways))
        by_face = any(map(conditions.mentions_this, [*self._ways, further]))
        owner = self.face if by_face else program.rules.faces[self.face].card
        key = (owner, self.after_run, self.position, self.way, self.unnamed)

        def make() -> Step:
            offer = Step(
                Op.LAY,
                amount=then.count - self.position + 1 if isinstance(then.count, int) else MAX_RUN,
                prompt=self._prompt,
                allowed=program.cases(condition, self.face) & program.matching.layable,
                compulsory=not then.optional if first else then.count == "all",
                rank=self._ranks,
                guarded=program.guarded,
            )
            if not first:
                stop = self._end(self.unnamed)
            elif then.fallback == "draw":
                stop = program.drawing(key, offer, self._after)
            elif then.fallback == "usual turn":
                stop = USUAL_TURN
            else:
                stop = program.simple(Op.LOSE_TURN, END_TURN) if then.binds else program.done
            return replace(offer, next=stop, otherwise=stop)

        return program.add(key, make, self._after)

    def _after(self, laid: int) -> int:
        program, then, card = self.program, self.then, self.program.card(laid)
        if then.acts is True and not then.is_run:
            return program.played(laid, after_run=self.after_run)
        is_last = self.position == then.count
        unnamed = bool(card.shows) and not is_last if card.becomes_top else self.unnamed
        step = self._end(unnamed) if is_last else self._go_on(laid, unnamed)
        if then.acts == "each":
            step = unless_blocked(program, laid, effects_of(program, laid, step), step)
        return program.placed(laid, step, may_name=is_last)

    def _go_on(self, laid: int, unnamed: bool) -> int:
        def keeping_to(way: Condition) -> int:
            position = self.position + 1 if isinstance(self.then.count, int) else 2
            return replace(self, position=position, way=way, unnamed=unnamed).step()

        *others, last = [self.way] if self.way else self._ways
        step = keeping_to(last)
        for way in reversed(others):
            step = self.program.branch(self.program.cases(way, self.face), laid, partial(keeping_to, way), step)
        return step

    def _end(self, unnamed: bool) -> int:
        """The card left on top names its value, and then the last card laid acts."""
        program = self.program

        def acts(face: int) -> int:
            follows = then_of(program, face, program.done, after_run=True)
            return unless_blocked(program, face, effects_of(program, face, follows), program.done)

        end = program.done
        if self.then.acts is True:
            end = program.add("last", lambda: Step(Op.LAST_CARD_ACTS, allowed=program.cases(ALWAYS)), acts)
        step = end
        for key, card in program.rules.file.cards.items():
            if unnamed and card.shows:
                on_top = np.broadcast_to(program.matching.topped_by(key), program.matching.shape)
                test = partial(Step, Op.IF_TOP, program.naming(key, end), step, allowed=on_top)
                step = program.add((Op.IF_TOP, key, step), test)
        return step
