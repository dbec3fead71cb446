"""The steps in which other players may block a card, or jump in after it."""

from collections.abc import Callable
from functools import partial

from fairdeck.sim.engine.codes import END_TURN, Aim, Op, Prompt, Who
from fairdeck.sim.rules.conditions import ALWAYS
from fairdeck.sim.tables.builder import Builder
from fairdeck.sim.tables.graph import Step


def _asking_others(program: Builder, key: tuple[object, ...], ask: Callable[[int], int], then: int) -> int:
    return program.simple(Op.FIND, program.visiting(key, ask, then), who=Who.OTHERS)


def _bad_for(program: Builder, card: str) -> Aim:
    own = program.rules.file.cards[card]
    effects = [effect for _, effect in program.rules.effects(card)]
    if any(effect.verb.moves_hands or effect.who == "leader" for effect in effects):
        return Aim.HARM_LEADER
    wide = any(effect.who not in (None, "self", "next") for effect in effects)
    return Aim.HARM if wide or (own.then and own.then.who in ("others", "everyone")) else Aim.HARM_NEXT


def unless_blocked(program: Builder, face: int, acts: int, blocked: int) -> int:
    card = program.rules.faces[face].card
    if not (blockers := program.rules.blockers(card)):
        return acts
    allowed = program.cases(ALWAYS) & program.matching.of_cards(blockers)

    def ask(back: int) -> int:
        step = Step(Op.PICK_CARD, back, back, prompt=Prompt.BLOCK, allowed=allowed, aim=_bad_for(program, card))
        return program.add(("block", back), lambda: step, lambda _: program.simple(Op.STOP_VISITS, blocked))

    return _asking_others(program, ("block", card, blocked), ask, acts)


def unless_jumped_on(program: Builder, face: int, then: int, *, answering: bool) -> int:
    """Whoever jumps in does so in place of this card, so an answer is still an answer."""
    jump_in = program.turn.jump_in
    if not jump_in or not program.card(face).becomes_top:
        return then
    allowed = program.cases(program.rules.condition(jump_in.lay)) & program.matching.layable
    offer = partial(Step, prompt=Prompt.JUMP, allowed=allowed, compulsory=True, guarded=program.guarded)

    def ask(back: int) -> int:
        laying = partial(offer, Op.LAY, END_TURN, END_TURN, 1)
        turn = program.add(("jump", answering), laying, partial(program.played, answering=answering))
        return program.add(("jump in", back), partial(offer, Op.JUMP_IN, back, back, second=turn))

    return program.simple(Op.IF_HANDS_MOVE, _asking_others(program, ("jump", answering), ask, then), 0, then)
