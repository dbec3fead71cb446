"""Tricks. A turn with nothing laid is a pass, and when all the others have passed, whoever laid last leads again."""

from fairdeck.sim.engine.codes import DESCENDING, NO_TOP, TOP_SHIFT, Event
from fairdeck.sim.engine.events import note
from fairdeck.sim.engine.jit import climbing, inline, integer
from fairdeck.sim.engine.layout import State, Tables
from fairdeck.sim.engine.machine import seldom
from fairdeck.sim.engine.ring import next_seat, nth_seat

_USUAL_TRICK = 5  # cards


@inline
def clear_trick(game: State, tables: Tables) -> int:
    """Give who leads."""
    for n in range(_USUAL_TRICK):  # a loop of one length is not guessed wrong
        game.gone[game.discards[n]] += n < game.discard_size
    for n in range(_USUAL_TRICK, game.discard_size):
        game.gone[game.discards[n]] += 1
    game.discard_size = game.locked = game.skips = 0
    game.table &= DESCENDING
    owner = leader = integer(game.last_to_lay)
    if seldom(game.is_out[owner] != 0):
        leader = nth_seat(game, tables, game.seats_in, owner, 0)
    note(game, Event.TRICK_WON, owner, leader)
    return leader


@climbing
@inline
def next_in_trick(game: State, tables: Tables) -> int:
    """As a turn ends: whose turn is next, once any extra ones are over. A turn lost to a skip counts as a pass."""
    own, seat = 1 << integer(game.seat), integer(game.upcoming)
    has_laid = game.cards_laid != game.laid_before_turn
    game.locked |= own * (tables.pass_locks and not has_laid)
    waiting = (~integer(game.locked) if has_laid else integer(game.waiting)) & game.seats_in & ~own
    game.waiting = waiting
    if seldom(game.table >> TOP_SHIFT == NO_TOP):
        game.locked = 0
        return seat
    if seldom(game.extra_turns):
        return seat
    while waiting:
        if waiting >> seat & 1:
            if not seldom(game.skips):
                return seat
            note(game, Event.SKIPPED, seat, seat)
            game.skips, waiting = game.skips - 1, waiting & ~(1 << seat)
            game.waiting = waiting
        seat = next_seat(game, seat)
    return clear_trick(game, tables)
