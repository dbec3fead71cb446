"""What happens between one turn and the next."""

from fairdeck.sim.engine.cards import draw, give, pull
from fairdeck.sim.engine.chance import happens
from fairdeck.sim.engine.clock import timed_so_far
from fairdeck.sim.engine.codes import NOBODY, OVER, USUAL_TURN, EmptyPile, Event, Out
from fairdeck.sim.engine.events import note
from fairdeck.sim.engine.jit import climbs, extra, has_extras, inline, integer, rare
from fairdeck.sim.engine.layout import State, Tables
from fairdeck.sim.engine.machine import seldom
from fairdeck.sim.engine.places import choose_place
from fairdeck.sim.engine.ring import cards_left, leave, next_seat, seat_after
from fairdeck.sim.engine.tricks import next_in_trick
from fairdeck.sim.limits import MAX_PLAYERS


@inline
def begin_turn(game: State, tables: Tables, seat: int, step: int) -> int:
    if seldom(game.turns == game.turn_limit):
        game.upcoming, game.bound = seat, step  # so that the game can be played on
        return OVER
    game.seat, game.upcoming = seat, next_seat(game, seat)  # looked up early, so that the next turn need not wait
    game.turns += 1
    game.laid_before_turn = game.cards_laid
    if has_extras(game):
        game.last_drawn[seat] = 0
    note(game, Event.TURN, seat, step)
    choose_place(game, tables, seat)
    return step


@inline
def _end_demand_if_passed(game: State, start: int, stop: int) -> None:
    """A demand whose player has left lasts until the turn passes their seat."""
    way = -1 if game.direction else 1
    to_owner, to_stop = way * (game.standing_owner - start) % MAX_PLAYERS, way * (stop - start) % MAX_PLAYERS
    if game.is_out[game.standing_owner] and 0 < to_owner < (to_stop or MAX_PLAYERS):
        game.standing = OVER


@extra
@rare
def _hand_turn_unusually(game: State, tables: Tables, seat: int) -> int:
    """With a player who goes next, turns that one player must miss, or a demand that lasts."""
    if game.jump_to != NOBODY and not game.is_out[game.jump_to]:
        seat = integer(game.jump_to)
    game.jump_to = NOBODY
    _end_demand_if_passed(game, game.seat, seat)
    while game.skips or game.lost_turns[seat]:
        if game.skips:
            game.skips -= 1
            note(game, Event.SKIPPED, seat, seat)
        else:
            game.lost_turns[seat] -= 1
            note(game, Event.MISSED_TURN, seat, seat)
        game.standing = OVER if seat == game.standing_owner else game.standing
        _end_demand_if_passed(game, seat, next_seat(game, seat))
        seat = next_seat(game, seat)
    step, is_back = integer(game.bound), seat == game.standing_owner
    if step == USUAL_TURN and game.standing != OVER and (game.binds_owner or not is_back):
        step = integer(game.standing)
    game.bound, game.standing = USUAL_TURN, OVER if is_back else game.standing
    game.unusual_turn = game.standing != OVER
    for other in range(len(game.lost_turns)):
        game.unusual_turn |= game.lost_turns[other] > 0
    return begin_turn(game, tables, seat, step)


@inline
def hand_turn_to(game: State, tables: Tables, seat: int) -> int:
    """Skips are spent first; whoever then gets the turn is bound by what was laid."""
    if has_extras(game) and seldom(game.unusual_turn):
        return _hand_turn_unusually(game, tables, seat)
    while seldom(game.skips):
        note(game, Event.SKIPPED, seat, seat)
        seat = next_seat(game, seat)
        game.skips -= 1
    step = game.bound
    game.bound = USUAL_TURN
    return begin_turn(game, tables, seat, step)


@inline
def _top_up(game: State, seat: int) -> None:
    while seldom(game.hand_size[seat] < game.top_up_to) and game.pile_size and not game.is_out[seat]:
        face = pull(game)
        give(game, seat, face)
        note(game, Event.TOPPED_UP, seat, face)


@inline
def _run_out(game: State, tables: Tables, seat: int) -> None:
    """The player has no cards: they draw their next refill, or go out."""
    emptied = game.times_emptied[seat]
    if emptied < tables.refill_count:
        game.times_emptied[seat] += 1
        note(game, Event.EMPTIED, seat, emptied + 1)
        draw(game, tables, seat, tables.refills[emptied], Event.REFILLED)
        return
    note(game, Event.WENT_OUT, seat, seat)
    if game.first_out == NOBODY:
        game.first_out = seat
        if not tables.is_match:
            game.winner, game.won_at, game.timed_at_win = seat, game.turns, timed_so_far(game)
    leave(game, seat, Out.WENT_OUT)
    game.extra_turns *= seat != game.seat
    game.finished = game.ends_at_first_out or game.holders <= 1
    if game.still_playing == 1 and not game.ends_at_first_out:
        game.loser = game.neighbour[0, seat]


@rare
def _others_run_out(game: State, tables: Tables) -> None:
    for places in range(1, tables.players):
        seat = seat_after(game, tables, game.seat, places)
        if game.parted >> seat & 1 and not (game.finished or game.is_out[seat] or game.hand_size[seat]):
            _top_up(game, seat)
            if not cards_left(game, seat):
                _run_out(game, tables, seat)


@inline
def _is_dry_for_good(game: State, tables: Tables) -> bool:
    """With the pile empty. Where play goes on, it does so until a turn for each player has passed with nothing laid."""
    is_idle = game.cards_laid == game.laid_before_turn and not game.is_out[game.seat]
    game.dry_turns = game.dry_turns + 1 if is_idle else 0
    return bool(tables.empty_pile == EmptyPile.END or game.dry_turns >= game.still_playing)


@extra
@inline
def _round_is_over(game: State, tables: Tables) -> bool:
    """For any reason but that this turn's player has gone out."""
    if not (game.unsettled or seldom(game.pile_size == 0)):
        return False
    if game.unsettled:
        game.unsettled = False
        if seldom(game.parted & ~(1 << game.seat) != 0):
            _others_run_out(game, tables)
        game.parted = 0
        game.extra_turns *= game.is_out[game.seat] == 0
        game.finished |= (game.still_playing == 0) | ((game.holders == 1) & (tables.players > 1))
    if seldom(game.pile_size == 0) and tables.empty_pile != EmptyPile.RESHUFFLE:
        game.finished |= _is_dry_for_good(game, tables)
    return bool(game.finished)


@inline
def end_turn(game: State, tables: Tables) -> int:
    seat = game.seat
    _top_up(game, seat)
    # One test for both cases, as most turns end with neither.
    if seldom(cards_left(game, seat) <= tables.call_at) and not (has_extras(game) and game.is_out[seat]):
        if cards_left(game, seat) == 0:
            _run_out(game, tables, seat)
            if game.finished:
                return integer(tables.last_step) if has_extras(game) else OVER
        elif game.cards_laid != game.laid_before_turn:
            if happens(game, game.miss_chance[seat]):
                note(game, Event.MISSED_CALL, seat, seat)
                draw(game, tables, seat, tables.call_penalty, Event.FINED)
            else:
                note(game, Event.CALLED, seat, seat)
    if _round_is_over(game, tables):
        return integer(tables.last_step)
    upcoming = next_in_trick(game, tables) if climbs(game) and tables.has_tricks else integer(game.upcoming)
    if seldom(game.extra_turns):
        game.extra_turns -= 1
        return begin_turn(game, tables, seat, USUAL_TURN)
    return hand_turn_to(game, tables, upcoming)
