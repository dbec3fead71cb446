"""A game's turns and effects as a graph of steps.

Steps are built from the last to the first, so each knows where it leads and the engine needs no stack.
"""

import copy
from collections.abc import Hashable
from dataclasses import replace
from functools import lru_cache, partial

import numpy as np
from numpy.typing import NDArray

from fairdeck.sim.engine.codes import END_TURN, OVER, USUAL_TURN, Op, Prompt
from fairdeck.sim.rules.card_schema import Card
from fairdeck.sim.rules.checked import Keyed, Rules
from fairdeck.sim.rules.conditions import Condition, Has, is_of_situation, leaves
from fairdeck.sim.tables.climbing_steps import after_laying, before_play, play_acts
from fairdeck.sim.tables.effect_steps import Acting, effects_of, repeating
from fairdeck.sim.tables.followers import then_of
from fairdeck.sim.tables.graph import Graph, LeadsTo, Step
from fairdeck.sim.tables.interruptions import unless_blocked, unless_jumped_on
from fairdeck.sim.tables.situations import EVERY_SITUATION, as_bits


class Program(Graph):
    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        self.turn = rules.file.turn
        self.guarded = any(card.bars for card in rules.file.cards.values())
        self.done = END_TURN  # where a player goes who has laid all that they will
        self._usual_turn()
        self.before_play = before_play(self)
        self.plays_act = {name: play_acts(self, play.effects) for name, play in rules.plays.items()}
        self.plays_beat = {
            name: self.holding(self.cases(rules.condition(play.beats_when)), Op.END_TURN)
            for name, play in rules.plays.items()
        }
        opens = self.matching.grid(rules.condition(rules.file.opening.card))[0] & rules.has_opening_card
        self.openings = [self._opening(face) if opens[face] else OVER for face in range(len(rules.faces))]
        self.no_opening = OVER if rules.has_opening_card else self.simple(Op.FIRST_TURN, OVER)
        self.last_step = OVER
        if rules.counts_points or rules.knocks_out:
            self.last_step = self.simple(Op.END_ROUND, self.simple(Op.NEXT_ROUND, OVER) if rules.is_match else OVER)
        self.link()

    def card(self, face: int) -> Card:
        return self.rules.file.cards[self.rules.faces[face].card]

    # A usual turn

    def _usual_turn(self) -> None:
        def make() -> Step:
            self.done = after_laying(self)
            offer = Step(Op.LAY, amount=1, prompt=Prompt.TURN, allowed=self.matching.legal_cases)
            offer.guarded, offer.of_plays = self.guarded, bool(self.rules.plays)
            draw = self.drawing("turn", offer, self.played)
            may_draw = as_bits(self.matching.situations.holds(self.rules.condition(self.turn.draw_when)))
            return replace(
                offer,
                next=draw,
                otherwise=draw
                if may_draw == EVERY_SITUATION
                else self.simple(Op.IF_COUNT, draw, 0, self.done, situations=may_draw),
                compulsory=self._forcing(self.turn.must_lay),
                second=self.simple(Op.QUIT, END_TURN) if self.turn.may_quit else OVER,
                situations=may_draw,
            )

        at = self.add("turn", make, self.played)
        assert at == USUAL_TURN

    def _forcing(self, must: bool | list[str]) -> NDArray[np.bool_] | bool:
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
        must = self._forcing(turn.must_lay if turn.must_lay_drawn is None else turn.must_lay_drawn)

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
        return repeating(self, key, most, once, last_look()) if most else for_ever()

    # What a card does

    def played(self, face: int, *, answering: bool = False, after_run: bool = False) -> int:
        acts = effects_of(self, face, then_of(self, face, self.done, after_run=after_run), answering=answering)
        acts = unless_blocked(self, face, acts, self.done)
        return self.placed(face, unless_jumped_on(self, face, acts, answering=answering))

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
            return self._asking_name(card, then)
        return self.simple(Op.LEND, self._asking_name(card, self.simple(Op.TAKE_BACK, then)))

    def _asking_name(self, card: str, then: int) -> int:
        return self._new_top(Op.NAME, card, then, len(self.rules.nameable(card)))

    def _new_top(self, op: Op, card: str, then: int, amount: int) -> int:
        tops = {own: top for own, top in self.matching.first_named.items() if self.rules.faces[own].card == card}
        return self.add((op, card, then, amount), lambda: Step(op, then, amount=amount, after=tops))

    # The opening card

    def _opening(self, face: int) -> int:
        """Who is first is settled before all else, as the rest falls on that player."""
        key, card, acts = self.rules.faces[face].card, self.card(face), self.rules.file.opening.acts
        step = self.simple(Op.FIRST_TURN, OVER)
        if (
            acts
            and card.then
            and card.then.binds
            and self._holds_at_opening(self.rules.condition(card.then.when), face)
        ):
            step = then_of(self, face, step)
        effects = [effect for when, effect in self.rules.effects(key) if acts and self._holds_at_opening(when, face)]
        for effect in reversed(effects):
            if effect.at_opening and effect.do != "reverse":
                step = Acting(self, face, key, is_laid=False).effect(effect, step)
        if card.shows and (acts or not self.rules.faces[face].get(card.shows)):
            step = self._asking_name(key, step)
        reverses = sum(effect.do == "reverse" for effect in effects)
        return self.simple(Op.START_LAST, step) if reverses % 2 else step

    def _holds_at_opening(self, when: Condition, face: int) -> bool:
        """Nobody laid it, so there is nothing to count."""
        return not any(map(is_of_situation, leaves(when))) and bool(self.cases(when)[0, 0, face])


def program_for(rules: Rules) -> Program:
    program = copy.copy(_program(Keyed(rules.steps_key, rules)))
    program.rules = rules
    return program


@lru_cache(maxsize=64)
def _program(steps: Keyed) -> Program:
    return Program(steps.rules)
