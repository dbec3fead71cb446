"""The steps that only games with extras have."""

from fairdeck.sim.engine import sets
from fairdeck.sim.engine.cards import swap_hands
from fairdeck.sim.engine.chance import happens
from fairdeck.sim.engine.clock import time_pick_up
from fairdeck.sim.engine.codes import DECISION, END_TURN, NOBODY, OVER, Event, Op, Out, Prompt, Who
from fairdeck.sim.engine.counters import holds_now
from fairdeck.sim.engine.deal import deal_round
from fairdeck.sim.engine.decisions import hands_can_move, keep_to_case, offer_cards
from fairdeck.sim.engine.effects import turn_is_endless, unless_knocked_out
from fairdeck.sim.engine.events import note
from fairdeck.sim.engine.handing import deliver, move_cards, shuffle_hands
from fairdeck.sim.engine.jit import extra, inline, integer, routine
from fairdeck.sim.engine.layout import State, Step, Tables
from fairdeck.sim.engine.machine import count_bits
from fairdeck.sim.engine.penalties import challenge, draw_for, miss_turns, suspect, time_payment
from fairdeck.sim.engine.ring import leave, next_seat
from fairdeck.sim.engine.rounds import end_round
from fairdeck.sim.engine.targets import find, neighbour_of, nth_found, start_visits, stop_visits, visit


@inline
def _offer_held(game: State, tables: Tables, step: Step) -> bool:
    """Cards that are not laid, so that no limit on laying them holds."""
    for word in range(len(game.options)):
        game.options[word] = game.held[game.seat, word] & step.allowed[game.table, word]
    keep_to_case(game, tables, step)
    game.named_options = 0
    return sets.count(game.options) > 0


@routine
def _offer(game: State, tables: Tables, step: Step) -> bool:
    game.first_named = 0
    if step.op == Op.PICK_TARGET:
        sets.clear(game.options)
        game.named_options = count_bits(game.found)
        if game.named_options == 1 and step.who == Who.CHOSEN:
            game.chosen = nth_found(game, tables, 0)
        return bool(game.named_options > 1)
    if step.op == Op.PICK_CARD and step.prompt != Prompt.BLOCK:
        return _offer_held(game, tables, step)
    if not offer_cards(game, tables, step):
        return False
    if step.op == Op.JUMP_IN:
        sets.clear(game.options)
        game.named_options = 2
        return not game.lost_turns[game.seat] and happens(game, tables.notice_chance)
    return True


@inline
def _draw(game: State, tables: Tables, step: Step) -> int:
    if turn_is_endless(game):
        return OVER
    draw_for(game, tables, step, game.seat, step.amount)
    if step.amount:
        time_pick_up(game, game.turns)
    return unless_knocked_out(game, step.next) if game.player == NOBODY else integer(step.next)


@inline
def _branch(step: Step, holds: bool) -> int:
    return integer(step.next if holds else step.otherwise)


@routine
def _perform(game: State, tables: Tables, at: int) -> int:
    step = tables.steps[at]
    op, seat = step.op, integer(game.seat)
    if op == Op.FIND:
        find(game, tables, step)
    elif op == Op.FORGET_CHOSEN:
        game.chosen = NOBODY
    elif op == Op.SET_PARTNER:
        game.partner = nth_found(game, tables, 0)
    elif op == Op.START_VISITS:
        start_visits(game)
    elif op == Op.VISIT:
        return visit(game, tables, step)
    elif op == Op.STOP_VISITS:
        stop_visits(game)
    elif op == Op.IF_HANDS_MOVE:
        return _branch(step, hands_can_move(game))
    elif op == Op.IF_RECEIVER:
        game.receiver = neighbour_of(game, step.who) if Who.NEXT <= step.who <= Who.RIGHT else game.partner
        return _branch(step, game.receiver != NOBODY and game.receiver != seat)
    elif op == Op.COUNT:
        game.left = step.amount
    elif op == Op.REPEAT:
        game.left -= 1
        return _branch(step, game.left >= 0)
    elif op == Op.MOVE_CARDS:
        if _offer_held(game, tables, step):
            move_cards(game, tables, step)
    elif op == Op.DELIVER:
        deliver(game, tables)
        return unless_knocked_out(game, step.next)
    elif op == Op.DRAW:
        return _draw(game, tables, step)
    elif op == Op.PAY_UNTIL:
        draw_for(game, tables, step, seat, game.owed)
        time_payment(game, step)
        return unless_knocked_out(game, step.next)
    elif op == Op.PAY_TURNS:
        miss_turns(game, integer(game.owed) - 1)  # this turn is the first of them
        game.timed_extra -= 1
    elif op == Op.SUSPECT:
        suspect(game, tables, at)
    elif op == Op.CHALLENGE:
        return challenge(game, tables, step)
    elif op == Op.SWAP:
        other = nth_found(game, tables, 0)
        if other != NOBODY and other != seat:
            swap_hands(game, seat, other)
            note(game, Event.SWAPPED_HANDS, seat, other)
    elif op == Op.SHUFFLE_HANDS:
        shuffle_hands(game, tables)
    elif op == Op.MISS_TURN:
        miss_turns(game, 1)
    elif op == Op.GOES_NEXT:
        if game.found:
            game.jump_to, game.unusual_turn = nth_found(game, tables, 0), True
            note(game, Event.GOES_NEXT, game.jump_to, seat)
    elif op == Op.BIND_ALL:
        game.standing, game.standing_owner, game.binds_owner = step.otherwise, seat, step.amount
        game.unusual_turn = True
    elif op == Op.COPY:
        return integer(step.next if game.to_copy == NOBODY else step.after[game.to_copy])
    return integer(step.next)


@extra
@inline
def try_extra(game: State, tables: Tables, at: int) -> int:
    step = tables.steps[at]
    if step.op == Op.QUIT:  # the commonest are done here, with no call
        note(game, Event.QUIT, game.seat, game.seat)
        leave(game, game.seat, Out.QUIT)
        return END_TURN
    if step.op == Op.IF_COUNT:
        return _branch(step, holds_now(game, tables, step, game.faced * step.amount))
    if step.op == Op.LEND:
        game.lender, game.seat = game.seat, next_seat(game, game.seat)
        return integer(step.next)
    if step.op == Op.TAKE_BACK:
        game.seat = game.lender
        return integer(step.next)
    if step.op == Op.END_ROUND:
        return end_round(game, tables, step)
    if step.op == Op.NEXT_ROUND:
        return deal_round(game, tables)
    if step.op <= Op.JUMP_IN:
        return DECISION if _offer(game, tables, step) else integer(step.otherwise)
    note(game, Event.EFFECT, game.seat, at)
    return _perform(game, tables, at)
