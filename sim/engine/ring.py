"""The seats that are still in, and who sits next to whom."""

from fairdeck.sim.engine.codes import NOBODY, Out
from fairdeck.sim.engine.jit import climbs, inline, integer
from fairdeck.sim.engine.layout import State, Tables
from fairdeck.sim.engine.machine import seldom


@inline
def next_seat(game: State, seat: int) -> int:
    return integer(game.neighbour[game.direction, seat])


@inline
def previous_seat(game: State, seat: int) -> int:
    return integer(game.neighbour[game.direction ^ 1, seat])


@inline
def seat_after(game: State, tables: Tables, seat: int, places: int) -> int:
    """In the order of play, whether or not it is still in."""
    players = integer(tables.players)
    return (seat + (players - places if game.direction else places)) % players


@inline
def nth_seat(game: State, tables: Tables, seats: int, after: int, n: int) -> int:
    """Of a set of seats, a bit each, in the order of play. `after` itself comes last."""
    for places in range(1, tables.players + 1):
        seat = seat_after(game, tables, after, places)
        n -= seats >> seat & 1
        if n < 0:
            return seat
    return NOBODY


@inline
def leave(game: State, seat: int, why: Out) -> None:
    game.is_out[seat] = why.value
    game.left_among[seat] = game.still_playing
    game.still_playing -= 1
    game.seats_in &= ~(1 << seat)
    game.holders -= why != Out.QUIT
    game.unsettled = True
    ahead, behind = game.neighbour[0, seat], game.neighbour[1, seat]
    game.neighbour[0, behind], game.neighbour[1, ahead] = ahead, behind
    if seldom(seat != game.seat):  # whose turn it is may have left already, and so be nobody's neighbour
        for way in range(2):
            if game.neighbour[way, game.seat] == seat:
                game.neighbour[way, game.seat] = game.neighbour[way, seat]
    game.upcoming = next_seat(game, seat) if game.upcoming == seat else game.upcoming


@inline
def cards_left(game: State, seat: int) -> int:
    """In the hand and in all the seat's places."""
    return integer(game.hand_size[seat]) + (integer(game.placed[seat]) if climbs(game) else 0)


@inline
def refills_to_come(game: State, tables: Tables, seat: int) -> int:
    cards = 0
    for refill in range(game.times_emptied[seat], tables.refill_count):
        cards += tables.refills[refill]
    return cards


@inline
def cards_to_shed(game: State, tables: Tables, seat: int) -> int:
    return cards_left(game, seat) + refills_to_come(game, tables, seat)
