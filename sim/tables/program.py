"""A game's turns and effects as a graph of steps.

Steps are built from the last to the first, so each knows where it leads and the engine needs no stack.
"""

import copy
from dataclasses import replace
from functools import lru_cache

from fairdeck.sim.engine.codes import END_TURN, OVER, USUAL_TURN, Op, Prompt
from fairdeck.sim.rules.checked import KeyedRules, Rules
from fairdeck.sim.rules.conditions import Condition, is_of_situation, leaves
from fairdeck.sim.tables.builder import Builder
from fairdeck.sim.tables.climbing_steps import after_laying, before_play, play_acts
from fairdeck.sim.tables.effect_steps import CardEffects, effects_of
from fairdeck.sim.tables.followers import then_of
from fairdeck.sim.tables.graph import Step
from fairdeck.sim.tables.interruptions import unless_blocked, unless_jumped_on
from fairdeck.sim.tables.situations import EVERY_SITUATION, as_bits


class Program(Builder):
    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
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
                compulsory=self.forcing(self.turn.must_lay),
                second=self.simple(Op.QUIT, END_TURN) if self.turn.may_quit else OVER,
                situations=may_draw,
            )

        at = self.add("turn", make, self.played)
        assert at == USUAL_TURN

    def played(self, face: int, *, answering: bool = False, after_run: bool = False) -> int:
        acts = effects_of(self, face, then_of(self, face, self.done, after_run=after_run), answering=answering)
        acts = unless_blocked(self, face, acts, self.done)
        return self.placed(face, unless_jumped_on(self, face, acts, answering=answering))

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
                step = CardEffects(self, face, key, is_laid=False).effect(effect, step)
        if card.shows and (acts or not self.rules.faces[face].get(card.shows)):
            step = self.asking_name(key, step)
        reverses = sum(effect.do == "reverse" for effect in effects)
        return self.simple(Op.START_LAST, step) if reverses % 2 else step

    def _holds_at_opening(self, when: Condition, face: int) -> bool:
        """Nobody laid it, so there is nothing to count."""
        return not any(map(is_of_situation, leaves(when))) and bool(self.cases(when)[0, 0, face])


def program_for(rules: Rules) -> Program:
    program = copy.copy(_program(KeyedRules(rules.steps_key, rules)))
    program.rules = rules
    return program


@lru_cache(maxsize=64)
def _program(steps: KeyedRules) -> Program:
    return Program(steps.rules)
