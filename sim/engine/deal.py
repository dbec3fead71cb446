"""Setting up a game, and each of its rounds."""

from fairdeck.sim.engine import clock, sets
from fairdeck.sim.engine.cards import deal_to, discard, empty_hand, pull
from fairdeck.sim.engine.chance import CARDS, below, seed_streams
from fairdeck.sim.engine.codes import NOBODY, OVER, USUAL_TURN, Event, First
from fairdeck.sim.engine.events import note
from fairdeck.sim.engine.jit import climbing, climbs, extra, has_extras, inline, integer, rare, routine
from fairdeck.sim.engine.layout import State, Tables
from fairdeck.sim.engine.machine import copy_items, seldom
from fairdeck.sim.engine.places import deal_places
from fairdeck.sim.limits import MAX_PLAYERS, MAX_TURNS


@extra
@inline
def _clear_extras(game: State, tables: Tables) -> None:
    game.unsettled = game.unusual_turn = False
    game.player = game.suspect = game.jump_to = game.to_copy = game.setter = game.first_knocked_out = NOBODY
    game.standing = game.standing_owner = game.gift_count = game.parted = 0
    game.round_start, game.round_timed = game.turns, clock.timed_so_far(game)
    game.turn_limit = min(game.turns + tables.max_turns, MAX_TURNS)
    for seat in range(MAX_PLAYERS):
        game.lost_turns[seat] = game.last_drawn[seat] = 0


@climbing
@inline
def _clear_climbing(game: State) -> None:
    game.place_rows = game.plays_offered = game.last_row = game.waiting = game.locked = 0


@inline
def _clear_table(game: State, tables: Tables) -> None:
    game.seat = game.direction = game.table = game.owed = game.skips = game.extra_turns = 0
    game.discard_size = game.event_count = 0
    game.laid_before_turn = game.cards_laid
    game.bound = USUAL_TURN
    game.first_out = game.loser = NOBODY
    game.finished = False
    game.turn_limit = tables.max_turns
    game.still_playing = game.holders = tables.players
    game.seats_in = (1 << integer(tables.players)) - 1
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
    _clear_extras(game, tables)
    _clear_climbing(game)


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


@inline
def _rule_for_first(game: State, tables: Tables) -> int:
    return integer(tables.later_first if game.rounds else tables.first)


@extra
@inline
def _first_seat(game: State, tables: Tables) -> int:
    """As far as it is known before the deal."""
    rule = _rule_for_first(game, tables)
    if rule == First.LAST_TO_LAY:
        return integer(game.last_to_lay)
    if rule == First.NEXT_SEAT:
        return (integer(game.first) + 1) % integer(tables.players)
    if rule == First.WINNER or rule == First.LOSER:
        return integer(game.round_winner if rule == First.WINNER else game.round_loser)
    if rule == First.RANDOM:
        return below(game, CARDS, tables.players)
    return integer(game.youngest) if rule == First.YOUNGEST else 0


@rare
def _holder(game: State, tables: Tables) -> int:
    for n in range(sets.count(tables.starters)):
        for seat in range(integer(tables.players)):
            if game.copies[seat, sets.nth(tables.starters, n)]:
                return seat
    return 0


@extra
@inline
def _seat_first(game: State, tables: Tables, first: int) -> None:
    rule = _rule_for_first(game, tables)
    game.seat = game.last_to_lay = _holder(game, tables) if seldom(rule == First.HOLDER) else first
    if rule != First.SEAT_1:
        note(game, Event.STARTS, game.seat, rule)


@routine
def deal_round(game: State, tables: Tables) -> int:
    """Give its first step."""
    first = _first_seat(game, tables)
    while True:
        _clear_table(game, tables)
        if has_extras(game) and tables.is_match:
            note(game, Event.NEW_ROUND, first, game.rounds + 1)
        for seat in range(integer(tables.players)):
            place = seat
            if has_extras(game) and seldom(tables.deals_all):
                place = seat - first + integer(tables.players) * (seat < first)
            deal_places(game, tables, seat)
            deal_to(game, seat, tables.hands[place], Event.DEALT, None)
        _seat_first(game, tables, first)
        if has_extras(game) and tables.no_opening != OVER:
            step, game.top_up_to = integer(tables.no_opening), tables.top_up_to
        else:
            step = _turn_up(game, tables)
        if step != OVER:
            game.first = game.seat
            if climbs(game) and tables.before_play != OVER:
                game.opening_step, step = step, integer(tables.before_play)
            return step
        game.redeals += 1


@extra
@inline
def _clear_scores(game: State) -> None:
    game.rounds = game.knock_outs = game.rounds_with_knock_out = game.timed_to_knock_out = game.timed_idle = 0
    game.rounds_with_nobody_out = 0
    game.tied = game.last_round = game.endless_match = False
    game.early_leader = NOBODY
    for seat in range(MAX_PLAYERS):
        game.totals[seat] = 0


@inline
def deal(game: State, tables: Tables, seed: int, index: int) -> int:
    """Deal game `index` of a run and give its first step."""
    seed_streams(game, seed, index)
    game.redeals = game.turns = game.cards_laid = game.won_at = 0
    game.winner, game.endless_turn, game.ends_at_first_out = NOBODY, False, tables.ends_at_first_out
    clock.reset(game)
    _clear_scores(game)
    return deal_round(game, tables)
