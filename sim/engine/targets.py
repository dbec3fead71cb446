"""Whom an effect falls on, and letting each of them act. A set of seats is a bit for each."""

from fairdeck.sim.engine.codes import END_TURN, NOBODY, Event, Ties, Who
from fairdeck.sim.engine.events import note
from fairdeck.sim.engine.jit import inline, integer, routine
from fairdeck.sim.engine.layout import State, Step, Tables
from fairdeck.sim.engine.machine import count_bits
from fairdeck.sim.engine.ring import cards_to_shed, nth_seat
from fairdeck.sim.engine.rounds import highest


@inline
def neighbour_of(game: State, who: int) -> int:
    """Of the seat that acts, for NEXT, PREVIOUS, LEFT or RIGHT."""
    way = integer(game.direction) if who <= Who.PREVIOUS else 0
    return integer(game.neighbour[way ^ (who == Who.PREVIOUS or who == Who.RIGHT), game.seat])


@inline
def _furthest(game: State, tables: Tables, way: int) -> int:
    """Those with the most cards to shed; or, with a `way` of -1, the fewest."""
    for seat in range(tables.players):
        game.behind[seat] = cards_to_shed(game, tables, seat)
    return highest(tables, game.behind, way, game.seats_in) & integer(game.seats_in)


@routine
def find(game: State, tables: Tables, step: Step) -> None:
    who, own, seats = integer(step.who), 1 << integer(game.seat), integer(game.seats_in)
    if who == Who.SELF:
        seats &= own
    elif who <= Who.RIGHT:
        seats &= 1 << neighbour_of(game, who)
    elif who == Who.OTHERS or (who == Who.CHOSEN and game.chosen == NOBODY):
        seats &= ~own
    elif who == Who.CHOSEN:
        seats &= 1 << game.chosen
    elif who == Who.ATTACKER:
        seats &= 0 if game.attacker == NOBODY else 1 << game.attacker
    elif who != Who.EVERYONE:
        seats = _furthest(game, tables, -1 if who == Who.LEADER else 1)
        if count_bits(seats) > 1 and step.ties <= Ties.NOBODY:
            seats = 0 if step.ties == Ties.NOBODY else 1 << nth_seat(game, tables, seats, game.seat, 0)
    game.found = seats


@inline
def nth_found(game: State, tables: Tables, n: int) -> int:
    return nth_seat(game, tables, game.found, game.seat, n)


@inline
def pick_target(game: State, tables: Tables, step: Step, n: int) -> None:
    seat = nth_found(game, tables, n)
    note(game, Event.PICKED, game.seat, seat)
    game.found = 1 << seat
    if step.who == Who.CHOSEN:
        game.chosen = seat


@inline
def start_visits(game: State) -> None:
    """A visitor may lay a card. The effects that are still to come are of this one."""
    game.targets, game.player, game.kept_face, game.kept_table = (
        game.found,
        game.seat,
        game.last_laid,
        game.previous_table,
    )


@inline
def stop_visits(game: State) -> None:
    game.seat, game.last_laid, game.previous_table = game.player, game.kept_face, game.kept_table
    game.player = NOBODY


@inline
def visit(game: State, tables: Tables, step: Step) -> int:
    seat = nth_seat(game, tables, game.targets, game.player, 0)
    if seat == NOBODY:
        stop_visits(game)
        return END_TURN if game.is_out[game.seat] else integer(step.otherwise)
    game.targets, game.seat = game.targets & ~(1 << seat), seat
    return integer(step.next)
