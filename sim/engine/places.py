"""Cards that lie in front of the players. A place is kept like a hand, in a later row of the same arrays."""

from fairdeck.sim.engine import sets
from fairdeck.sim.engine.cards import empty_hand, give, pull, take
from fairdeck.sim.engine.chance import CARDS, below
from fairdeck.sim.engine.codes import FACE_BITS, FLAGS, Event, SeenBy
from fairdeck.sim.engine.events import is_watched, note
from fairdeck.sim.engine.jit import climbing, inline, integer, routine
from fairdeck.sim.engine.layout import HAND_ROWS, State, Tables
from fairdeck.sim.engine.memory import TO_ALL, remember


@inline
def row_of(seat: int, place: int) -> int:
    return HAND_ROWS * (place + 1) + seat


@inline
def put_in_place(game: State, seat: int, place: int, face: int, why: Event) -> None:
    give(game, row_of(seat, place), face)
    game.placed[seat] += 1
    note(game, why, seat, place << FACE_BITS | face)


@climbing
@inline
def deal_places(game: State, tables: Tables, seat: int) -> None:
    game.placed[seat] = 0
    for place in range(tables.place_count):
        empty_hand(game, row_of(seat, place))
        for _ in range(0 if tables.places[place].chosen else tables.places[place].cards):
            put_in_place(game, seat, place, pull(game), Event.DEALT_ASIDE)


@inline
def _turn_one_over(game: State, seat: int, row: int) -> None:
    """It goes into the hand, so that the turn is then a usual one."""
    left, n = below(game, CARDS, game.hand_size[row]), -1
    while left >= 0:
        n += 1
        left -= game.copies[row, sets.nth(game.held[row], n)]
    face = sets.nth(game.held[row], n)
    take(game, row, face)
    give(game, seat, face)
    game.placed[seat] -= 1
    if is_watched(game):
        note(game, Event.TURNED_OVER, seat, face)
        remember(game, seat, face, TO_ALL)


@routine
def _reach_for_place(game: State, tables: Tables, seat: int) -> None:
    for place in range(tables.place_count):
        if game.hand_size[row_of(seat, place)]:
            note(game, Event.USES_PLACE, seat, place)
            if tables.places[place].seen_by == SeenBy.NOBODY:
                _turn_one_over(game, seat, row_of(seat, place))
            else:
                game.place_rows = row_of(0, place)
            return


@climbing
@inline
def choose_place(game: State, tables: Tables, seat: int) -> None:
    """As a turn begins."""
    game.place_rows = 0
    if game.hand_size[seat] == 0:
        _reach_for_place(game, tables, seat)


@inline
def pick_up(game: State, why: Event) -> None:
    seat, cards = game.seat, integer(game.discard_size)
    for n in range(cards):
        face = game.discards[n]
        game.copies[seat, face] += 1
        sets.add(game.held[seat], face)
    if is_watched(game):
        for n in range(cards):
            note(game, why, seat, game.discards[n])
            remember(game, seat, game.discards[n], TO_ALL)
    game.hand_size[seat] += cards
    game.discard_size, game.table = 0, game.table & FLAGS


@climbing
@routine
def points_with_places(game: State, tables: Tables, seat: int) -> int:
    points = 0
    for face in range(tables.face_count):
        copies = integer(game.copies[seat, face])
        for place in range(tables.place_count):
            copies += game.copies[row_of(seat, place), face]
        points += tables.points[face] * (min(copies, 1) if tables.faces_once else copies)
    return points
