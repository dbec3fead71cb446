"""Plain tricks among random bots, with the state in registers and no branch for the processor to guess.

It is a twin of the usual steps, and gives the very same games. Whatever is not plain, it hands back to them.
"""

import numpy as np

from fairdeck.sim.engine import sets
from fairdeck.sim.engine.chance import CHOICES, below, moved_on
from fairdeck.sim.engine.codes import (
    DESCENDING,
    END_TURN,
    FACE_BITS,
    FIRST_PLAY,
    NO_TOP,
    QUICK_FACES,
    QUICK_SIZE,
    TOP_SHIFT,
    USUAL_TURN,
)
from fairdeck.sim.engine.jit import apart, climbing, inline, integer, routine
from fairdeck.sim.engine.lanes import LANES, at_least, few_at_least
from fairdeck.sim.engine.layout import Array, State, Tables
from fairdeck.sim.engine.machine import count_bits, high_product, nth_bit, pick, seldom
from fairdeck.sim.engine.plays import lay_play
from fairdeck.sim.engine.tricks import clear_trick
from fairdeck.sim.engine.turns import begin_turn

_NO_FACE = 1 << QUICK_FACES  # a pass lays no copies of this, which no plain game has


@inline
def _makes(game: State, row: Array, seat: int, few_faces: bool) -> int:
    if few_faces:
        return integer(row.tops[0] & few_at_least(game.copies[seat], 0, row.size))
    return integer(row.tops[0] & at_least(game.copies[seat], 0, row.size))


@inline
def _lead(game: State, tables: Tables, few_faces: bool) -> tuple[int, int]:
    """A row and a top card. Every card that is held can be led."""
    plays = 0
    for number in range(tables.row_count):
        game.offered[number, 0] = _makes(game, tables.rows[number], game.seat, few_faces)
        plays += count_bits(game.offered[number, 0])
    n, chosen, before, so_far = below(game, CHOICES, plays), 0, 0, 0
    for number in range(tables.row_count):
        so_far += count_bits(game.offered[number, 0])
        chosen, before = chosen + (n >= so_far), pick(n >= so_far, so_far, before)
    return chosen, nth_bit(game.offered[chosen, 0], n - before)


@inline
def _shed(game: State, seat: int, face: int, cards: int, heap: int) -> None:
    left = game.copies[seat, face] - cards
    game.copies[seat, face] = left
    game.hand_size[seat] -= cards
    sets.remove_if(game.held[seat], face, left == 0)
    for n in range(QUICK_SIZE):
        game.discards[integer(heap) + n] = face


@inline
def _one_trick(game: State, tables: Tables, few_faces: bool) -> int:
    """What the next seat can make is looked up a turn early, since a load may have to wait for this turn's stores."""
    step, seat, table = tables.steps[USUAL_TURN], integer(game.seat), integer(game.table)
    number, top, lays = integer(game.last_row), 0, table >> TOP_SHIFT == NO_TOP
    if lays:
        number, top = _lead(game, tables, few_faces)
    row, neighbour = tables.rows[number], game.neighbour[game.direction]
    size, turns, heap = integer(row.size), integer(game.turns), integer(game.discard_size)
    waiting, stream, owner = integer(game.waiting), game.streams[CHOICES], integer(game.last_to_lay)
    makes, must_choose = _makes(game, row, seat, few_faces), not lays
    while True:
        upcoming = integer(neighbour[seat])
        makes_next, is_last = _makes(game, row, upcoming, few_faces), game.hand_size[seat] == size
        if must_choose:
            plays = integer(step.allowed[table, 0]) & makes
            n = high_product(stream, count_bits(plays) + 1)
            stream = np.uint64(pick(plays != 0, moved_on(stream), stream))
            lays, top = n < count_bits(plays), nth_bit(plays | _NO_FACE, n)
        stops = seldom(pick(is_last, ~_NO_FACE, row.acting) >> top & 1 != 0) or seldom(turns == game.turn_limit)
        if stops:
            break
        _shed(game, seat, top, size * lays, heap)
        table, heap = pick(lays, table & DESCENDING | top + 1 << TOP_SHIFT, table), heap + size * lays
        if seldom(tables.pass_locks):
            game.locked |= (not lays) << seat
        owner, waiting = pick(lays, seat, owner), pick(lays, game.seats_in & ~game.locked, waiting) & ~(1 << seat)
        if not waiting:
            break
        seat, makes, turns, must_choose = upcoming, makes_next, turns + 1, True
        while seldom(not waiting >> seat & 1):
            seat = integer(neighbour[seat])
            makes = _makes(game, row, seat, few_faces)
    game.seat, game.upcoming, game.table, game.turns, game.waiting = seat, upcoming, table, turns, waiting
    game.last_row, game.last_to_lay, game.streams[CHOICES] = number, owner, stream
    game.cards_laid = game.laid_before_turn = game.cards_laid + heap - game.discard_size
    game.discard_size = heap
    if not stops:
        return begin_turn(game, tables, clear_trick(game, tables), USUAL_TURN)
    return lay_play(game, tables, step, FIRST_PLAY + (number << FACE_BITS | top)) if lays else END_TURN


@climbing
@routine
@apart
def quick_tricks(game: State, tables: Tables) -> int:
    """From the start of a usual turn. Give the next step."""
    at = USUAL_TURN
    while at == USUAL_TURN:
        at = _one_trick(game, tables, True) if tables.face_count <= LANES else _one_trick(game, tables, False)
    return at
