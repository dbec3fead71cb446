"""A game's turns and effects as a graph of steps.

Steps are built from the last to the first, so each knows where it leads and the engine needs no stack.
"""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from functools import lru_cache, partial

import numpy as np
from numpy.typing import NDArray

from fairdeck.sim.engine.words import DESCENDING, END_TURN, OVER, USUAL_TURN, Op, Prompt
from fairdeck.sim.errors import KeyFault
from fairdeck.sim.limits import MAX_RUN, MAX_STEPS
from fairdeck.sim.rules import conditions
from fairdeck.sim.rules.card_schema import Effect, Then
from fairdeck.sim.rules.checked import Rules
from fairdeck.sim.rules.conditions import ALWAYS, LEGAL, Condition, Has
from fairdeck.sim.tables.matching import Grid, Matching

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
_OPENING_ACTIONS = ("skip", "reverse", "flip_order", "ascending", "descending", "release")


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


class Program:
    def __init__(self, rules: Rules) -> None:
        self.rules, self.turn = rules, rules.file.turn
        self.matching = Matching(rules)
        self.steps = [Step(Op.END_TURN), Step(Op.END_TURN)]  # OVER is never run
        self._known: dict[Hashable, int] = {}
        self._unlinked: list[tuple[Step, Callable[[int], int]]] = []
        self._grids: dict[Hashable, Grid] = {}
        self._usual_turn()
        opens = self._grid(rules.condition(rules.file.opening.card))[0]
        self.openings = [self._opening(face) if opens[face] else OVER for face in range(len(rules.faces))]
        while self._unlinked:  # cards lead back to steps that lay cards, so these links are made last
            step, leads_to = self._unlinked.pop()
            assert step.allowed is not None
            step.after = {face: leads_to(face) for face in np.flatnonzero(step.allowed.any(axis=0)).tolist()}

    def _add(self, key: Hashable, make: Callable[[], Step], leads_to: Callable[[int], int] | None = None) -> int:
        if key not in self._known:
            if len(self.steps) == MAX_STEPS:
                raise KeyFault("cards", f"The effects need more than {MAX_STEPS:,} steps. Use fewer different ones.")
            at = self._known[key] = len(self.steps)
            self.steps.append(Step(Op.END_TURN))  # holds the place, as `make` may add steps that lead back here
            self.steps[at] = make()
            if leads_to:
                self._unlinked.append((self.steps[at], leads_to))
        return self._known[key]

    def _simple(self, op: Op, then: int, amount: int = 0, otherwise: int = OVER) -> int:
        return self._add((op, then, amount, otherwise), lambda: Step(op, then, otherwise, amount))

    def _grid(self, condition: Condition, face: int | None = None) -> Grid:
        this = self.rules.faces[face] if face is not None and conditions.mentions_this(condition) else None
        if (condition, this) not in self._grids:
            self._grids[condition, this] = self.matching.grid(condition, this)
        return self._grids[condition, this]

    def _if(self, grid: Grid, face: int, yes: Callable[[], int], no: int) -> int:
        """Branch on the card just laid and the table it was laid on, unless the answer is known now."""
        if not grid[:, face].any():
            return no
        then = yes()
        if grid[:, face].all():
            return then
        return self._add((grid.tobytes(), then, no), lambda: Step(Op.IF_LAID, then, no, allowed=grid))

    # A usual turn

    def _usual_turn(self) -> None:
        def make() -> Step:
            draw = self._draw_in_turn()
            return self._legal_cards(Op.LAY, Prompt.TURN, self.turn.must_lay, draw, draw)

        at = self._add("turn", make, self._played)
        assert at == USUAL_TURN

    def _legal_cards(self, op: Op, prompt: Prompt, must: bool | list[str], declined: int, none: int) -> Step:
        return Step(
            op,
            declined,
            none,
            amount=1,
            prompt=prompt,
            allowed=self.matching.legal,
            compulsory=must if isinstance(must, bool) else self.matching.of_cards(must),
            guarded=any(card.unless_holding for card in self.rules.file.cards.values()),
            drawn_only=prompt == Prompt.DRAWN and self.turn.after_drawing != "lay any",
        )

    def _draw_and_pass(self) -> int:
        return self._simple(Op.DRAW_STUCK, END_TURN, self.rules.amount(self.turn.draw))

    def _draw_in_turn(self) -> int:
        turn = self.turn
        if turn.after_drawing == "pass" and not turn.draw_until_playable:
            return self._draw_and_pass()

        def look_at_drawn() -> Step:
            must = turn.must_lay if turn.must_lay_drawn is None else turn.must_lay_drawn
            again = self._draw_in_turn() if turn.draw_until_playable else END_TURN
            op = Op.IF_PLAYABLE if turn.after_drawing == "pass" else Op.LAY
            return self._legal_cards(op, Prompt.DRAWN, must, END_TURN, again)

        def draw() -> Step:
            look = self._add("drawn", look_at_drawn, self._played)
            # With nothing left to draw, a player who may lay any card still may.
            dry = look if turn.after_drawing == "lay any" and not turn.draw_until_playable else END_TURN
            return Step(Op.DRAW_TO_LAY, look, dry, self.rules.amount(turn.draw))

        return self._add("draw", draw)

    # What a card does

    def _played(self, face: int, *, answering: bool = False) -> int:
        return self._placed(face, self._effects(face, self._then(face), answering=answering))

    def _placed(self, face: int, then: int) -> int:
        """What laying a card involves even when its effects do not count."""
        card = self.rules.file.cards[self.rules.faces[face].card]
        if card.leaves_game:
            return self._simple(Op.LEAVE_GAME, then)
        attribute = card.names or card.takes_on
        if not attribute:
            return then
        values, key = self.rules.attributes[attribute], self.rules.faces[face].card
        tops = {own: top for own, top in self.matching.first_named.items() if self.rules.faces[own].card == key}

        def new_top(op: Op, amount: int) -> int:
            return self._add((op, key, then, amount), lambda: Step(op, then, amount=amount, after=tops))

        step = new_top(Op.NAME, len(values))
        for n, value in enumerate(values if card.takes_on else []):
            beneath = self._grid(Has("top", attribute, (value,))) & ~self.matching.free
            step = self._if(beneath, face, partial(new_top, Op.SET_TOP, n), step)
        return step

    def _effects(self, face: int, then: int, *, answering: bool = False) -> int:
        card = self.rules.faces[face].card
        for when, effect in reversed(list(self.rules.effects(card))):
            then = self._if(self._grid(when), face, partial(self._effect, card, effect, then, answering), then)
        return then

    def _effect(self, card: str, effect: Effect, then: int, answering: bool) -> int:
        if effect.penalty is not None:
            op = (Op.ADD_TO_FACED if answering else Op.ADD_TO_OWN) if effect.adds else Op.SET_PENALTY
            return self._simple(op, then, self.rules.amount(effect.penalty), self._facing_penalty(card))
        if effect.draw is not None:
            return self._simple(_DRAWS[effect.who or "self"], then, self.rules.amount(effect.draw))
        op, amount = _ACTIONS[effect.do or ""]
        return self._simple(op, then, amount)

    def _facing_penalty(self, card: str) -> int:
        answers = [key for key, other in self.rules.file.cards.items() if card in other.answers]

        def make() -> Step:
            pay = self._simple(Op.PAY_PENALTY, END_TURN if self.turn.after_penalty == "pass" else USUAL_TURN)
            allowed = np.zeros(self.matching.shape, np.bool_)
            for key in answers:
                when = self.rules.condition(self.rules.file.cards[key].answers_when)
                allowed |= self._grid(when) & self.matching.of_cards([key])
            return Step(Op.LAY, pay, pay, prompt=Prompt.ANSWER, allowed=allowed, compulsory=self.turn.must_answer)

        return self._add(("answer", *answers), make, partial(self._played, answering=True))

    def _opening(self, face: int) -> int:
        """The first player is in the place of the next player, and names what the card names."""
        key = self.rules.faces[face].card
        card, step = self.rules.file.cards[key], self._simple(Op.FIRST_TURN, OVER)
        if self.rules.file.opening.acts:
            if card.then and card.then.who == "next":
                step = self._then(face, step)
            for effect in reversed(card.effects):
                if self._grid(self.rules.condition(effect.when))[0, face]:
                    step = self._opening_effect(key, effect, step)
        shown = self.rules.faces[face].get(card.names or card.takes_on or "")
        return step if card.leaves_game or (shown and not self.rules.file.opening.acts) else self._placed(face, step)

    def _opening_effect(self, card: str, effect: Effect, then: int) -> int:
        if effect.who == "next":
            effect = effect.model_copy(update={"who": "self"})
        elif effect.who or (effect.do and effect.do not in _OPENING_ACTIONS):
            return then
        return self._effect(card, effect, self._simple(Op.SKIP, then) if effect.do == "reverse" else then, False)

    # Cards that follow a card

    def _then(self, face: int, afterwards: int = END_TURN) -> int:
        then = self.rules.file.cards[self.rules.faces[face].card].then
        if then is None:
            return afterwards

        def start() -> int:
            first = self._follower(face, then, None, 1)
            if then.who == "next":
                return self._simple(Op.BIND, afterwards, otherwise=first)
            return self._simple(Op.GO_AGAIN, first) if self._is_another_go(then) else first

        return self._if(self._grid(self.rules.condition(then.when)), face, start, afterwards)

    def _is_another_go(self, then: Then) -> bool:
        """Whether it is an extra turn in other words."""
        any_legal = [self.rules.condition(way) for way in then.lay] == [LEGAL] and then.count == 1 and bool(then.acts)
        return then.fallback == "usual turn" or (any_legal and then.fallback == "draw")

    def _follower(self, face: int, then: Then, way: Condition | None, position: int) -> int:
        """The step that asks for the card at `position`. From the second on, they keep to the first one's `way`."""
        ways = [self.rules.condition(text) for text in then.lay]
        further = self.rules.condition(then.further)
        condition = conditions.both(way, further) if way else conditions.Joined("or", tuple(ways))
        by_face = any(map(conditions.mentions_this, [*ways, further]))

        def make() -> Step:
            if position == 1:
                passed = (
                    self._simple(Op.LOSE_TURN, END_TURN) if then.who == "next" and then.fallback == "pass" else END_TURN
                )
                fallbacks = {"pass": passed, "usual turn": USUAL_TURN}
                stop = fallbacks.get(then.fallback) or self._draw_and_pass()
            else:
                stop = run_ends()
            return Step(
                Op.LAY,
                stop,
                stop,
                amount=then.count - position + 1 if isinstance(then.count, int) else MAX_RUN,
                prompt=Prompt.BOUND if position == 1 and then.who == "next" else Prompt.FOLLOW,
                allowed=self._grid(condition, face) & self.matching.layable,
                compulsory=not then.optional if position == 1 else then.count == "all",
                rank=self.matching.ranks(then.lowest_first) if then.lowest_first else None,
                guarded=self.steps[USUAL_TURN].guarded and LEGAL in conditions.leaves(condition),
            )

        def leads_to(laid: int) -> int:
            if then.count == 1 and then.acts:
                return self._played(laid)
            step = run_ends() if position == then.count else goes_on(laid)
            return self._placed(laid, self._effects(laid, step) if then.acts == "each" else step)

        def run_ends() -> int:
            return self._last_card_acts() if then.acts is True else END_TURN

        def goes_on(laid: int) -> int:
            later = position + 1 if isinstance(then.count, int) else 2
            step = self._follower(face, then, way or ways[-1], later)
            for other in reversed([] if way else ways[:-1]):
                step = self._if(self._grid(other, face), laid, partial(self._follower, face, then, other, later), step)
            return step

        return self._add((face if by_face else self.rules.faces[face].card, way, position), make, leads_to)

    def _last_card_acts(self) -> int:
        def leads_to(face: int) -> int:
            then = self.rules.file.cards[self.rules.faces[face].card].then
            starts_run = then is not None and then.who == "self" and then.count != 1  # one run does not open another
            return self._effects(face, END_TURN if starts_run else self._then(face))

        return self._add("last", lambda: Step(Op.LAST_CARD_ACTS, allowed=self._grid(ALWAYS)), leads_to)


@lru_cache(maxsize=16)
def program_for(rules: Rules) -> Program:
    return Program(rules)
