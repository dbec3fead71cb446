"""The steps that need no decision."""

from fairdeck.sim.engine import sets
from fairdeck.sim.engine.cards import (
    burn,
    draw,
    draw_many,
    draw_one,
    draw_wanted,
    pass_hands,
    remove_last_discard,
)
from fairdeck.sim.engine.clock import time_pick_up
from fairdeck.sim.engine.codes import (
    DESCENDING,
    END_TURN,
    NOBODY,
    OVER,
    RELEASED,
    TOP_SHIFT,
    UNLIMITED,
    Event,
    Op,
    Prompt,
)
from fairdeck.sim.engine.decisions import hands_can_move, named_table, offer_cards
from fairdeck.sim.engine.events import note
from fairdeck.sim.engine.jit import has_extras, inline, integer, rare
from fairdeck.sim.engine.layout import State, Step, Tables
from fairdeck.sim.engine.penalties import time_payment
from fairdeck.sim.engine.ring import next_seat, previous_seat
from fairdeck.sim.engine.turns import hand_turn_to
from fairdeck.sim.limits import MAX_LAID_IN_TURN, MAX_SKIPS


@inline
def turn_is_endless(game: State) -> bool:
    """Only drawing can feed a turn for ever, so only the draws that play can go on from look for that."""
    game.endless_turn = game.cards_laid - game.laid_before_turn > MAX_LAID_IN_TURN
    return bool(game.endless_turn)


@inline
def unless_knocked_out(game: State, following: int) -> int:
    return END_TURN if has_extras(game) and game.is_out[game.seat] else following


@inline
def _draw_to_lay(game: State, tables: Tables, step: Step) -> int:
    """Draw, and remember which faces came. A draw of one card `until` one fits passes over those that cannot."""
    sets.clear(game.drawn)
    if step.until:
        face = draw_wanted(game, tables, game.seat, UNLIMITED + 1, Event.DREW, step.allowed[game.table])
        if face >= 0:
            sets.add(game.drawn, face)
    else:
        for _ in range(step.amount):
            face = draw_one(game, tables, game.seat, Event.DREW)
            if face < 0:
                break
            sets.add(game.drawn, face)
    return integer(step.next if sets.count(game.drawn) else step.otherwise)


@rare
def _draw_for_effect(game: State, tables: Tables, step: Step) -> None:
    seat = integer(game.seat)
    if step.op == Op.DRAW_PREVIOUS:
        seat = previous_seat(game, seat)
    elif step.op != Op.DRAW_SELF:
        seat = next_seat(game, seat)
    victims = game.still_playing - 1 if step.op == Op.DRAW_OTHERS else 1
    for _ in range(victims):
        draw(game, tables, seat, step.amount, Event.PENALISED)
        seat = next_seat(game, seat)
    if victims and step.amount:
        time_pick_up(game, game.turns)


@inline
def perform(game: State, tables: Tables, at: int) -> int:
    """Carry out step `at`, and give the next step."""
    step = tables.steps[at]
    op = step.op
    note(game, Event.EFFECT, game.seat, at)
    if op <= Op.DRAW_OTHERS:
        if turn_is_endless(game):
            return OVER
        if op == Op.DRAW_TO_LAY:
            return unless_knocked_out(game, _draw_to_lay(game, tables, step))
        _draw_for_effect(game, tables, step)
        return unless_knocked_out(game, step.next)
    if op == Op.SET_PENALTY or op == Op.ADD_TO_FACED or op == Op.ADD_TO_OWN:
        adds = op == Op.ADD_TO_FACED or (op == Op.ADD_TO_OWN and tables.steps[game.bound].prompt == Prompt.ANSWER)
        if has_extras(game):
            adds, game.owes_turns = adds and game.owes_turns == step.of_turns, step.of_turns
            game.setter = integer(game.seat) if game.turns > game.round_start else NOBODY
        game.owed, game.bound = min(game.owed * adds + step.amount, step.most), step.otherwise
    elif op == Op.PAY_PENALTY:
        draw_many(game, tables, game.seat, game.owed, Event.PENALISED)
        time_payment(game, step)
        return unless_knocked_out(game, step.next)
    elif op == Op.BIND:
        game.bound = step.otherwise
    elif op == Op.SKIP:
        game.skips = min(game.skips + 1, MAX_SKIPS)
    elif op == Op.REVERSE:
        game.direction ^= 1
        game.upcoming = next_seat(game, game.seat)
    elif op == Op.EXTRA_TURN:
        game.extra_turns += 1
    elif op == Op.FLIP_ORDER:
        game.table ^= DESCENDING
    elif op == Op.SET_ORDER:
        game.table = game.table & ~DESCENDING | step.amount
    elif op == Op.RELEASE:
        game.table |= RELEASED
    elif op == Op.BURN:
        burn(game, tables, step.amount > 0)
    elif op == Op.LEAVE_GAME:
        remove_last_discard(game)
    elif op == Op.PASS_HANDS:
        if hands_can_move(game):
            pass_hands(game, game.direction)
    elif op == Op.SET_TOP:
        game.table = named_table(game, step, step.amount)
        note(game, Event.NAMED, game.seat, game.table >> TOP_SHIFT)
    elif op == Op.IF_LAID:
        return integer(step.next if sets.has(step.allowed[game.previous_table], game.last_laid) else step.otherwise)
    elif op == Op.IF_PLAYABLE:
        return integer(step.next if offer_cards(game, tables, step) else step.otherwise)
    elif op == Op.LAST_CARD_ACTS:
        return integer(step.after[game.last_laid])
    elif op == Op.LOSE_TURN:
        game.timed_extra -= 1
    elif op == Op.GO_AGAIN:
        game.timed_extra += 1
    elif op == Op.IF_TOP:
        return integer(step.next if sets.has(step.allowed[game.table], game.last_laid) else step.otherwise)
    elif op == Op.START_LAST:
        game.direction, game.seat = 1, game.neighbour[1, game.seat]
    elif op == Op.FIRST_TURN:
        game.dry_turns = -integer(game.pile_size > 0)  # the turn that takes the pile's last card is not an idle one
        return hand_turn_to(game, tables, game.seat)
    return integer(step.next)
