"""The steps that a usual turn and a card's effects both need: drawing, laying a card down, and naming a value."""

from abc import ABC, abstractmethod
from collections.abc import Hashable
from dataclasses import replace
from functools import partial

import numpy as np
from numpy.typing import NDArray

from fairdeck.sim.engine.codes import END_TURN, Op, Prompt
from fairdeck.sim.rules.card_schema import Card
from fairdeck.sim.rules.checked import Rules
from fairdeck.sim.rules.conditions import Has
from fairdeck.sim.tables.graph import Graph, LeadsTo, Step


class Builder(Graph, ABC):
    """What the modules that build steps may ask of the program that they are adding to."""

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        self.turn = rules.file.turn
        self.guarded = any(card.bars for card in rules.file.cards.values())
        self.done = END_TURN  # where a player goes who has laid all that they will

    @abstractmethod
    def played(self, face: int, *, answering: bool = False, after_run: bool = False) -> int:
        """All that follows from laying a face. An effect may lay a card in its turn, and so comes back here."""

    def card(self, face: int) -> Card:
        return self.rules.file.cards[self.rules.faces[face].card]

    def forcing(self, must: bool | list[str]) -> NDArray[np.bool_] | bool:
        return must if isinstance(must, bool) else self.matching.of_cards(must)

    def drawing(self, key: Hashable, offer: Step, leads_to: LeadsTo) -> int:
        """The draw of a player who lays none of the cards on `offer`, and their second chance at it."""
        turn, amount, end = self.turn, self.rules.amount(self.turn.draw), self.done
        if turn.pick_up:
            return self.simple(Op.PICK_UP, END_TURN, prompt=Prompt.TURN)
        if self.rules.plays and not amount:
            return END_TURN
        if turn.after_drawing == "pass" and not turn.draw_until_playable:
            return self.simple(Op.DRAW_STUCK, end, amount)
        must = self.forcing(turn.must_lay_after_drawing)

        def look(op: Op, then: int, otherwise: int, *, drawn_only: bool) -> int:
            step = replace(offer, op=op, next=then, otherwise=otherwise, drawn_only=drawn_only)
            step.prompt, step.compulsory = Prompt.DRAWN, must
            return self.add(("look", key, op), lambda: step, leads_to if op == Op.LAY else None)

        def last_look() -> int:
            """With nothing left to draw, a player who may lay any card still may."""
            return look(Op.LAY, end, end, drawn_only=False) if turn.after_drawing == "lay any" else end

        def draw(again: int) -> Step:
            if turn.after_drawing == "lay drawn":
                return Step(Op.DRAW_TO_LAY, look(Op.LAY, end, again, drawn_only=True), end, amount)
            done = last_look()
            drawn = look(Op.IF_PLAYABLE, done, again, drawn_only=True) if turn.draw_until_playable else done
            return Step(Op.DRAW_TO_LAY, drawn, done, amount)

        def once(again: int) -> int:
            return self.add(("draw", key), lambda: draw(again))

        def for_ever() -> int:
            return self.add(("draw", key), lambda: replace(draw(for_ever()), until=amount == 1, allowed=offer.allowed))

        if not turn.draw_until_playable:
            return once(end)
        most = self.rules.amount(turn.most_draws)
        return self.repeating(key, most, once, last_look()) if most else for_ever()

    def placed(self, face: int, then: int, *, may_name: bool = True) -> int:
        """What laying a card involves even when its effects do not count."""
        card, key = self.card(face), self.rules.faces[face].card
        if card.leaves_game:
            return self.simple(Op.LEAVE_GAME, then)
        step = self.naming(key, then) if may_name and card.shows else then
        for n, value in enumerate(self.rules.attributes[card.takes_on] if card.takes_on else []):
            beneath = self.cases(Has("top", card.shows, (value,))) & ~self.matching.free
            step = self.branch(beneath, face, partial(self._new_top, Op.SET_TOP, key, then, n), step)
        return step

    def naming(self, card: str, then: int) -> int:
        if self.rules.file.cards[card].named_by == "self":
            return self.asking_name(card, then)
        return self.simple(Op.LEND, self.asking_name(card, self.simple(Op.TAKE_BACK, then)))

    def asking_name(self, card: str, then: int) -> int:
        return self._new_top(Op.NAME, card, then, len(self.rules.nameable(card)))

    def _new_top(self, op: Op, card: str, then: int, amount: int) -> int:
        tops = {own: top for own, top in self.matching.first_named.items() if self.rules.faces[own].card == card}
        return self.add((op, card, then, amount), lambda: Step(op, then, amount=amount, after=tops))
