"""The steps of a card's effects."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from fairdeck.sim.engine.codes import DESCENDING, END_TURN, OVER, UNLIMITED, USUAL_TURN, Aim, Op, Prompt, Ties, Who
from fairdeck.sim.rules.card_schema import Effect
from fairdeck.sim.rules.conditions import ALWAYS, Condition
from fairdeck.sim.rules.verbs import BY_RANK, NEIGHBOURS
from fairdeck.sim.tables.builder import Builder
from fairdeck.sim.tables.graph import Body, Step
from fairdeck.sim.tables.matching import Cases

_ONE_STEP = {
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
    "shuffle_hands": (Op.SHUFFLE_HANDS, 0),
}
_DRAWS = {"self": Op.DRAW_SELF, "next": Op.DRAW_NEXT, "previous": Op.DRAW_PREVIOUS, "others": Op.DRAW_OTHERS}


def _who(word: str) -> Who:
    return Who[word.upper().replace(" ", "_")]


def effects_of(program: Builder, face: int, then: int, *, answering: bool = False) -> int:
    card = program.rules.faces[face].card
    return CardEffects(program, face, card, answering).steps(program.rules.effects(card), then)


@dataclass(frozen=True)
class CardEffects:
    program: Builder
    face: int
    card: str  # whose effects they are: the face's own, or those that it copies
    answering: bool = False
    is_laid: bool = True  # and not turned up

    def steps(self, effects: Iterable[tuple[Condition, Effect]], then: int) -> int:
        program, effects = self.program, list(effects)
        for when, effect in reversed(effects):
            then = program.branch(program.cases(when), self.face, partial(self.effect, effect, then), then)
        chooses = any("chosen" in (effect.who, effect.to) for _, effect in effects)
        return program.simple(Op.FORGET_CHOSEN, then) if chooses else then

    def effect(self, effect: Effect, then: int) -> int:
        program = self.program
        if effect.name in _ONE_STEP and not effect.who:
            has_left = effect.do == "burn_beneath" and program.card(self.face).leaves_game  # so no card is spared
            op, amount = _ONE_STEP["burn" if has_left else effect.name]
            step = program.simple(op, then, amount)
            if op != Op.SHUFFLE_HANDS:  # the others see to this for themselves
                return step
        else:
            step = _BUILDERS[effect.name](self, effect, then)
        return program.simple(Op.IF_HANDS_MOVE, step, 0, then) if effect.verb.needs_a_hand else step

    def _amount(self, written: int | str | None) -> int:
        return UNLIMITED if written is None else self.program.rules.amount(written)

    def _cards(self, written: str | None) -> Cases:
        return self.program.cases(self.program.rules.condition(written) if written else ALWAYS, self.face)

    def _finding(self, effect: Effect, who: str, then: int, *, helps: bool) -> int:
        program, aim = self.program, Aim.HELP if helps else Aim.HARM
        if who == "chosen" or (who in BY_RANK and effect.ties == "chosen"):
            then = program.simple(Op.PICK_TARGET, then, 0, then, who=_who(who), aim=aim)
        return program.simple(Op.FIND, then, who=_who(who), ties=Ties[effect.ties.upper()])

    def _each(self, effect: Effect, body: Body, then: int) -> int:
        key = effect.model_dump_json(), self._cards(effect.cards or effect.until).tobytes()
        visits = self.program.visiting(key, body, then)
        return self._finding(effect, effect.who or "self", visits, helps=effect.verb.helps)

    def _drawing(self, op: Op, effect: Effect, then: int, amount: int = 0) -> int:
        more: dict[str, Any] = {"amount": amount, "most": self._amount(effect.at_most), "until": bool(effect.until)}
        return self.program.holding(self._cards(effect.until), op, then, **more)

    def draw(self, effect: Effect, then: int) -> int:
        who, amount = effect.who if self.is_laid else "self", self._amount(effect.draw)
        many_knock_outs = who == "others" and self.program.rules.knocks_out  # are too much for one step to record
        if who in _DRAWS and not effect.until and not many_knock_outs:
            return self.program.simple(_DRAWS[who], then, amount)
        body = partial(self._drawing, Op.DRAW, effect, amount=amount)
        return body(then) if who == "self" else self._each(effect, body, then)

    def _paying(self, effect: Effect) -> int:
        if effect.of == "turns":
            return self.program.simple(Op.PAY_TURNS, END_TURN)
        then = END_TURN if self.program.turn.after_penalty == "pass" else USUAL_TURN
        return self._drawing(Op.PAY_UNTIL, effect, then) if effect.until else self.program.simple(Op.PAY_PENALTY, then)

    def _facing(self, pay: int, challenge: int) -> int:
        program, cards = self.program, self.program.rules.file.cards
        answers = [key for key, other in cards.items() if self.card in other.answers]

        def make() -> Step:
            allowed = np.zeros((1, *program.matching.shape), np.bool_)
            for key in answers:
                when = program.rules.condition(cards[key].answers_when)
                allowed = allowed | (program.cases(when) & program.matching.of_cards([key]))
            must = program.turn.must_answer
            return Step(Op.LAY, pay, pay, prompt=Prompt.ANSWER, allowed=allowed, compulsory=must, second=challenge)

        return program.add(("answer", pay, challenge, *answers), make, partial(program.played, answering=True))

    def penalty(self, effect: Effect, then: int) -> int:
        program, card, pay, challenge = self.program, self.program.card(self.face), self._paying(effect), OVER
        is_own = self.card == program.rules.faces[self.face].card and effect in card.effects
        if card.challenge and is_own and self.is_laid and not self.answering:
            challenge = program.simple(Op.CHALLENGE, USUAL_TURN, self._amount(card.challenge.extra), pay)
            barring = self._cards(card.unless_holding) & ~program.matching.of_cards([self.card])
            then = program.holding(barring & ~program.matching.free, Op.SUSPECT, then)
        op = (Op.ADD_TO_FACED if self.answering else Op.ADD_TO_OWN) if effect.adds else Op.SET_PENALTY
        facing, most = self._facing(pay, challenge), self._amount(effect.at_most)
        return program.simple(op, then, self._amount(effect.penalty), facing, most=most, of_turns=effect.of == "turns")

    def _shedding(self, effect: Effect, prompt: Prompt, then: int) -> int:
        """The cards of one player, with a decision for each unless there is nothing to decide."""
        program, amount = self.program, self._amount(effect.amount)
        if prompt == Prompt.EXTRA:
            op, allowed = Op.LAY, self._cards(effect.cards or "legal") & program.matching.layable
        elif effect.at_random or amount == UNLIMITED:
            return program.holding(self._cards(effect.cards), Op.MOVE_CARDS, then, amount=amount, prompt=prompt)
        else:
            op, allowed = Op.PICK_CARD, self._cards(effect.cards)

        def one(again: int) -> int:
            guarded = op == Op.LAY and program.guarded
            step = Step(op, then, then, 1, prompt, allowed, compulsory=True, guarded=guarded)
            leads_to = partial(program.placed, then=again) if op == Op.LAY else lambda _: again
            return program.add(("shed", again), lambda: step, leads_to)

        return program.repeating((prompt, allowed.tobytes()), amount, one, then)

    def give(self, effect: Effect, then: int) -> int:
        program, to = self.program, effect.to or ""

        def body(back: int) -> int:
            return program.simple(Op.IF_RECEIVER, self._shedding(effect, Prompt.GIVE, back), 0, back, who=_who(to))

        step = self._each(effect, body, program.simple(Op.DELIVER, then))
        return (
            step if to in NEIGHBOURS else self._finding(effect, to, program.simple(Op.SET_PARTNER, step), helps=False)
        )

    def discard(self, effect: Effect, then: int) -> int:
        body = partial(self._shedding, effect, Prompt.DISCARD)
        return body(then) if effect.who in (None, "self") else self._each(effect, body, then)

    def lay(self, effect: Effect, then: int) -> int:
        return self._each(effect, partial(self._shedding, effect, Prompt.EXTRA), then)

    def skip(self, effect: Effect, then: int) -> int:
        return self._each(effect, partial(self.program.simple, Op.MISS_TURN), then)

    def pick_up(self, effect: Effect, then: int) -> int:
        return self._each(effect, partial(self.program.simple, Op.PICK_UP), then)

    def swap(self, effect: Effect, then: int) -> int:
        return self._finding(effect, effect.who or "", self.program.simple(Op.SWAP, then), helps=False)

    def goes_next(self, effect: Effect, then: int) -> int:
        card = self.program.rules.file.cards[self.card]
        is_attack = any(one.penalty is not None for one in card.effects) or bool(card.then and card.then.binds)
        return self._finding(effect, effect.who or "", self.program.simple(Op.GOES_NEXT, then), helps=not is_attack)

    def copy(self, effect: Effect, then: int) -> int:
        program, rules = self.program, self.program.rules

        def copied(face: int) -> int:
            card = rules.faces[face].card
            own = ((rules.condition(one.when), one) for one in rules.file.cards[card].effects)
            return CardEffects(program, self.face, card, self.answering).steps(own, then)

        models = [key for key, card in rules.file.cards.items() if not card.copies]
        step = Step(Op.COPY, then, allowed=program.cases(ALWAYS) & program.matching.of_cards(models))
        return program.add(("copy", self.face, self.answering, then), lambda: step, copied)


_BUILDERS: dict[str, Callable[[CardEffects, Effect, int], int]] = {
    "draw": CardEffects.draw,
    "penalty": CardEffects.penalty,
    "give": CardEffects.give,
    "discard": CardEffects.discard,
    "lay": CardEffects.lay,
    "skip": CardEffects.skip,
    "swap_hands": CardEffects.swap,
    "goes_next": CardEffects.goes_next,
    "copy": CardEffects.copy,
    "pick_up": CardEffects.pick_up,
}
