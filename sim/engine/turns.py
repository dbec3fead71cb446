"""What happens between one turn and the next."""

from fairdeck.sim.engine.cards import draw, give, note, pull
from fairdeck.sim.engine.chance import happens
from fairdeck.sim.engine.clock import timed_so_far
from fairdeck.sim.engine.jit import Index, inline, integer
from fairdeck.sim.engine.layout import State, Tables
from fairdeck.sim.engine.machine import seldom
from fairdeck.sim.engine.words import NOBODY, OVER, USUAL_TURN, Event


@inline
def next_seat(game: State, seat: Index) -> int:
    return integer(game.neighbour[game.direction, seat])


@inline
def previous_seat(game: State, seat: Index) -> int:
    return integer(game.neighbour[game.direction ^ 1, seat])


@inline
def begin_turn(game: State, seat: Index, step: Index) -> int:
    if seldom(game.turns == game.turn_limit):
        game.upcoming, game.bound = seat, step  # so that the game can be played on
        return OVER
    game.seat, game.upcoming = seat, next_seat(game, seat)  # looked up early, so that the next turn need not wait
    game.turns += 1
    game.laid_before_turn = game.cards_laid
    note(game, Event.TURN, seat, step)
    return step


@inline
def hand_turn_to(game: State, seat: Index) -> int:
    """Skips are spent first; whoever then gets the turn is bound by what was laid."""
    while seldom(game.skips):
        note(game, Event.SKIPPED, seat, seat)
        seat = next_seat(game, seat)
        game.skips -= 1
    step = game.bound
    game.bound = USUAL_TURN
    return begin_turn(game, seat, step)


@inline
def _run_out(game: State, tables: Tables, seat: Index) -> None:
    """The player has no cards: they draw their next refill, or go out."""
    emptied = game.times_emptied[seat]
    if emptied < tables.refill_count:
        game.times_emptied[seat] += 1
        note(game, Event.EMPTIED, seat, emptied + 1)
        draw(game, tables, seat, tables.refills[emptied], Event.REFILLED)
        return
    note(game, Event.WENT_OUT, seat, seat)
    if game.winner == NOBODY:
        game.winner, game.won_at, game.timed_at_win = seat, game.turns, timed_so_far(game)
    game.is_out[seat] = True
    game.still_playing -= 1
    game.extra_turns = 0
    ahead, behind = game.neighbour[0, seat], game.neighbour[1, seat]
    game.neighbour[0, behind], game.neighbour[1, ahead] = ahead, behind
    game.finished = game.ends_at_first_out or game.still_playing <= 1
    if game.still_playing == 1 and not game.ends_at_first_out:
        game.loser = ahead


@inline
def end_turn(game: State, tables: Tables) -> int:
    seat = game.seat
    while seldom(game.hand_size[seat] < game.top_up_to) and game.pile_size:
        face = pull(game)
        give(game, seat, face)
        note(game, Event.TOPPED_UP, seat, face)
    if seldom(game.hand_size[seat] <= tables.call_at):  # one test for both cases, as most turns end with neither
        if game.hand_size[seat] == 0:
            _run_out(game, tables, seat)
            if game.finished:
                return OVER
        elif game.cards_laid != game.laid_before_turn and happens(game, game.miss_chance[seat]):
            note(game, Event.MISSED_CALL, seat, seat)
            draw(game, tables, seat, tables.call_penalty, Event.FINED)
    if seldom(game.extra_turns):
        game.extra_turns -= 1
        return begin_turn(game, seat, USUAL_TURN)
    return hand_turn_to(game, game.upcoming)
