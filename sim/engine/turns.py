"""What happens between one turn and the next."""

from fairdeck.sim.engine.cards import draw, give, note, pull
from fairdeck.sim.engine.chance import happens
from fairdeck.sim.engine.jit import inline, integer, routine
from fairdeck.sim.engine.layout import State, Tables
from fairdeck.sim.engine.words import NOBODY, OVER, USUAL_TURN, Event


@inline
def next_seat(game: State, seat: int) -> int:
    return integer(game.neighbour[game.direction, seat])


@inline
def begin_turn(game: State, seat: int, step: int) -> int:
    if game.turns == game.turn_limit:
        return OVER
    game.seat = seat
    game.turns += 1
    game.laid_before_turn = game.cards_laid
    note(game, Event.TURN, seat, step)
    return step


@inline
def hand_turn_to(game: State, seat: int) -> int:
    """Skips are spent first; whoever then gets the turn is bound by what was laid."""
    while game.skips:
        note(game, Event.SKIPPED, seat, seat)
        seat = next_seat(game, seat)
        game.skips -= 1
    step = game.bound
    game.bound = USUAL_TURN
    return begin_turn(game, seat, step)


@routine
def _run_out(game: State, tables: Tables, seat: int) -> None:
    """The player has no cards: they draw their next refill, or go out."""
    emptied = game.times_emptied[seat]
    if emptied < tables.refill_count:
        game.times_emptied[seat] += 1
        note(game, Event.EMPTIED, seat, emptied + 1)
        draw(game, tables, seat, tables.refills[emptied], Event.REFILLED)
        return
    note(game, Event.WENT_OUT, seat, seat)
    if game.winner == NOBODY:
        game.winner, game.won_at = seat, game.turns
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
    while game.hand_size[seat] < game.top_up_to and game.pile_size:
        face = pull(game)
        give(game, seat, face)
        note(game, Event.TOPPED_UP, seat, face)
    must_call = (game.hand_size[seat] == 1) & (game.cards_laid != game.laid_before_turn) & (tables.call_penalty > 0)
    if game.hand_size[seat] == 0:
        _run_out(game, tables, seat)
        if game.finished:
            return OVER
    elif must_call and happens(game, game.miss_chance[seat]):
        note(game, Event.MISSED_CALL, seat, seat)
        draw(game, tables, seat, tables.call_penalty, Event.FINED)
    if game.extra_turns:
        game.extra_turns -= 1
        return begin_turn(game, seat, USUAL_TURN)
    return hand_turn_to(game, next_seat(game, seat))
