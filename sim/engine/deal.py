"""Setting up a game."""

from fairdeck.sim.engine import clock
from fairdeck.sim.engine.cards import discard, empty_hand, give, note, pull
from fairdeck.sim.engine.chance import seed_streams
from fairdeck.sim.engine.jit import inline, integer, routine
from fairdeck.sim.engine.layout import State, Tables
from fairdeck.sim.engine.machine import copy_items
from fairdeck.sim.engine.words import NOBODY, OVER, USUAL_TURN, Event


@inline
def _clear_table(game: State, tables: Tables) -> None:
    game.seat = game.direction = game.table = game.owed = game.skips = game.extra_turns = 0
    game.turns = game.cards_laid = game.laid_before_turn = game.won_at = game.discard_size = game.event_count = 0
    game.bound = USUAL_TURN
    game.winner = game.loser = NOBODY
    game.finished = game.endless_turn = False
    clock.reset(game)
    game.ends_at_first_out = tables.ends_at_first_out
    game.turn_limit = tables.max_turns
    game.still_playing = tables.players
    for seat in range(tables.players):
        empty_hand(game, seat)
        game.is_out[seat] = False
        game.times_emptied[seat] = 0
        game.neighbour[0, seat] = seat + 1
        game.neighbour[1, seat] = seat - 1
    game.neighbour[0, tables.players - 1] = 0
    game.neighbour[1, 0] = tables.players - 1
    for face in range(len(game.gone)):
        game.gone[face] = 0
    copy_items(game.pile, tables.deck, tables.deck_size)
    game.pile_size = tables.deck_size


@inline
def _turn_up(game: State, tables: Tables) -> int:
    """The first step of play, or OVER if the pile holds no opening card."""
    size = game.pile_size
    while game.pile_size:
        face = pull(game)
        if tables.faces[face].opening != OVER:
            game.top_up_to = tables.top_up_to if game.pile_size else 0
            if not tables.sets_aside:
                for place in range(game.pile_size, size - 1):  # one place on, to close the opening card's gap
                    game.pile[place] = game.pile[place + 1]
                game.pile_size = size - 1
            discard(game, tables, face)
            note(game, Event.OPENED, game.seat, face)
            return integer(tables.faces[face].opening)
        game.pile[game.pile_size] = face  # waits just beyond the pile
        game.gone[face] += tables.sets_aside
        note(game, Event.TURNED_UP, game.seat, face)
    return OVER


@routine
def deal(game: State, tables: Tables, seed: int, index: int) -> int:
    """Deal game `index` of a run and give its first step."""
    seed_streams(game, seed, index)
    game.redeals = 0
    while True:
        _clear_table(game, tables)
        for seat in range(tables.players):
            for _ in range(tables.hand_size):
                face = pull(game)
                give(game, seat, face)
                note(game, Event.DEALT, seat, face)
        step = _turn_up(game, tables)
        if step != OVER:
            return step
        game.redeals += 1
