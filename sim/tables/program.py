"""A game's turns and effects as a graph of steps.

Steps are built from the last to the first, so each knows where it leads and the engine needs no stack.
"""

import copy
from collections.abc import Hashable
from dataclasses import replace
from functools import lru_cache, partial

import numpy as np
from numpy.typing import NDArray

from fairdeck.sim.engine.words import DESCENDING, END_TURN, OVER, USUAL_TURN, Op, Prompt
from fairdeck.sim.rules.card_schema import OPENING_ACTIONS, Card, Effect
from fairdeck.sim.rules.checked import Keyed, Rules
from fairdeck.sim.rules.conditions import Has
from fairdeck.sim.tables.followers import then_of
from fairdeck.sim.tables.graph import Graph, LeadsTo, Step

_ACTIONS = {
    "skip": (Op.SKIP, 0),
    "reverse": (Op.REVERSE, 0),
    "extra_turn": (Op.EXTRA_TURN, 0),
    "flip_order": (Op.FLIP_ORDER, 0),
    "ascending": (Op.SET_ORDER, 0),
    "descending": (Op.SET_ORDER, DESCENDING),
    "release": (Op.RELEASE, 0),
    "burn": (Op.BURN, 0),
    "burn_beneath": (Op.BURN, 1),
    "pass_hands": (Op.PASS_HANDS, 0),
    "pass_hands_either_way": (Op.PICK_SIDE, 0),
    "swap_hands": (Op.PICK_PLAYER, 0),
}
_DRAWS = {"self": Op.DRAW_SELF, "next": Op.DRAW_NEXT, "previous": Op.DRAW_PREVIOUS, "others": Op.DRAW_OTHERS}


class Program(Graph):
    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        self.turn = rules.file.turn
        self.guarded = any(card.unless_holding for card in rules.file.cards.values())
        self._usual_turn()
        opens = self.grid(rules.condition(rules.file.opening.card))[0]
        self.openings = [self._opening(face) if opens[face] else OVER for face in range(len(rules.faces))]
        self.link()

    def card(self, face: int) -> Card:
        return self.rules.file.cards[self.rules.faces[face].card]

    # A usual turn

    def _usual_turn(self) -> None:
        def make() -> Step:
            offer = Step(Op.LAY, amount=1, prompt=Prompt.TURN, allowed=self.matching.legal, guarded=self.guarded)
            draw = self.drawing("turn", offer, self.played)
            return replace(offer, next=draw, otherwise=draw, compulsory=self._forcing(self.turn.must_lay))

        at = self.add("turn", make, self.played)
        assert at == USUAL_TURN

    def _forcing(self, must: bool | list[str]) -> NDArray[np.bool_] | bool:
        return must if isinstance(must, bool) else self.matching.of_cards(must)

    def drawing(self, key: Hashable, offer: Step, leads_to: LeadsTo) -> int:
        """The draw of a player who lays none of the cards on `offer`, and their second chance at it."""
        turn, amount = self.turn, self.rules.amount(self.turn.draw)
        if turn.after_drawing == "pass" and not turn.draw_until_playable:
            return self.simple(Op.DRAW_STUCK, END_TURN, amount)
        must = self._forcing(turn.must_lay if turn.must_lay_drawn is None else turn.must_lay_drawn)

        def look(op: Op, then: int, otherwise: int, *, drawn_only: bool) -> int:
            step = replace(offer, op=op, next=then, otherwise=otherwise, drawn_only=drawn_only)
            step.prompt, step.compulsory = Prompt.DRAWN, must
            return self.add(("look", key, op), lambda: step, leads_to if op == Op.LAY else None)

        def draw() -> Step:
            again = self.drawing(key, offer, leads_to) if turn.draw_until_playable else END_TURN
            if turn.after_drawing == "lay drawn":
                return Step(Op.DRAW_TO_LAY, look(Op.LAY, END_TURN, again, drawn_only=True), END_TURN, amount)
            # With nothing left to draw, a player who may lay any card still may.
            done = END_TURN if turn.after_drawing == "pass" else look(Op.LAY, END_TURN, END_TURN, drawn_only=False)
            drawn = look(Op.IF_PLAYABLE, done, again, drawn_only=True) if turn.draw_until_playable else done
            return Step(Op.DRAW_TO_LAY, drawn, done, amount)

        return self.add(("draw", key), draw)

    # What a card does

    def played(self, face: int, *, answering: bool = False, after_run: bool = False) -> int:
        then = then_of(self, face, after_run=after_run)
        return self.placed(face, self.effects(face, then, answering=answering))

    def placed(self, face: int, then: int, *, may_name: bool = True) -> int:
        """What laying a card involves even when its effects do not count."""
        card, key = self.card(face), self.rules.faces[face].card
        if card.leaves_game:
            return self.simple(Op.LEAVE_GAME, then)
        step = self.naming(key, then) if may_name and card.shows else then
        for n, value in enumerate(self.rules.attributes[card.takes_on] if card.takes_on else []):
            beneath = self.grid(Has("top", card.shows, (value,))) & ~self.matching.free
            step = self.branch(beneath, face, partial(self._new_top, Op.SET_TOP, key, then, n), step)
        return step

    def naming(self, card: str, then: int) -> int:
        return self._new_top(Op.NAME, card, then, len(self.rules.attributes[self.rules.file.cards[card].shows]))

    def _new_top(self, op: Op, card: str, then: int, amount: int) -> int:
        tops = {own: top for own, top in self.matching.first_named.items() if self.rules.faces[own].card == card}
        return self.add((op, card, then, amount), lambda: Step(op, then, amount=amount, after=tops))

    def effects(self, face: int, then: int, *, answering: bool = False) -> int:
        card = self.rules.faces[face].card
        for when, effect in reversed(list(self.rules.effects(card))):
            then = self.branch(self.grid(when), face, partial(self._effect, card, effect, then, answering), then)
        return then

    def _effect(self, card: str, effect: Effect, then: int, answering: bool) -> int:
        if effect.penalty is not None:
            op = (Op.ADD_TO_FACED if answering else Op.ADD_TO_OWN) if effect.adds else Op.SET_PENALTY
            return self.simple(op, then, self.rules.amount(effect.penalty), self._facing_penalty(card))
        if effect.draw is not None:
            return self.simple(_DRAWS[effect.who or "self"], then, self.rules.amount(effect.draw))
        has_left = effect.do == "burn_beneath" and self.rules.file.cards[card].leaves_game  # so no card is spared
        op, amount = _ACTIONS["burn" if has_left else effect.do or ""]
        return self.simple(op, then, amount)

    def _facing_penalty(self, card: str) -> int:
        answers = [key for key, other in self.rules.file.cards.items() if card in other.answers]

        def make() -> Step:
            pay = self.simple(Op.PAY_PENALTY, END_TURN if self.turn.after_penalty == "pass" else USUAL_TURN)
            allowed = np.zeros(self.matching.shape, np.bool_)
            for key in answers:
                when = self.rules.condition(self.rules.file.cards[key].answers_when)
                allowed |= self.grid(when) & self.matching.of_cards([key])
            return Step(Op.LAY, pay, pay, prompt=Prompt.ANSWER, allowed=allowed, compulsory=self.turn.must_answer)

        return self.add(("answer", *answers), make, partial(self.played, answering=True))

    # The opening card

    def _opening(self, face: int) -> int:
        """Who is first is settled before all else, as the rest falls on that player."""
        key, card, acts = self.rules.faces[face].card, self.card(face), self.rules.file.opening.acts
        step = self.simple(Op.FIRST_TURN, OVER)
        if acts and card.then and card.then.who == "next":
            step = then_of(self, face, step)
        effects = [effect for when, effect in self.rules.effects(key) if acts and self.grid(when)[0, face]]
        for effect in reversed(effects):
            if effect.draw is not None:
                step = self.simple(Op.DRAW_SELF, step, self.rules.amount(effect.draw))
            elif effect.do in (None, *OPENING_ACTIONS) and effect.do != "reverse":
                step = self._effect(key, effect, step, False)
        if card.shows and (acts or not self.rules.faces[face].get(card.shows)):
            step = self.naming(key, step)
        reverses = sum(effect.do == "reverse" for effect in effects)
        return self.simple(Op.START_LAST, step) if reverses % 2 else step


def program_for(rules: Rules) -> Program:
    program = copy.copy(_program(Keyed(rules.steps_key, rules)))
    program.rules = rules
    return program


@lru_cache(maxsize=64)
def _program(steps: Keyed) -> Program:
    return Program(steps.rules)
