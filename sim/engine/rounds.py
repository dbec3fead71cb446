"""The end of a round: its winner, its scores, and whether the match goes on."""

from fairdeck.sim.engine.cards import hand_points
from fairdeck.sim.engine.chance import CARDS, below
from fairdeck.sim.engine.clock import timed_so_far
from fairdeck.sim.engine.codes import NOBODY, OVER, Event, First, Op, Out, Prompt
from fairdeck.sim.engine.events import note
from fairdeck.sim.engine.finishing import rank_seats
from fairdeck.sim.engine.jit import climbing, climbs, inline, integer, rare, routine
from fairdeck.sim.engine.layout import Array, State, Step, Tables
from fairdeck.sim.engine.machine import count_bits, nth_bit, seldom
from fairdeck.sim.engine.penalties import draw_for
from fairdeck.sim.engine.places import points_with_places
from fairdeck.sim.limits import MAX_ROUNDS


@inline
def highest(tables: Tables, values: Array, way: int, among: int) -> int:
    """The seats, a bit each, with the highest value; or with a `way` of -1, the lowest."""
    seats, most = 0, -(1 << 40)
    for seat in range(integer(tables.players)):
        value = way * integer(values[seat]) - ((~among >> seat & 1) << 41)
        seats = seats * (value <= most) | integer(value >= most) << seat
        most = max(most, value)
    return seats


@inline
def winning_way(tables: Tables) -> int:
    return 1 if tables.highest_wins else -1


@inline
def _one_of(game: State, seats: int) -> int:
    return nth_bit(seats, below(game, CARDS, count_bits(seats)))


@rare
def _count_idle_time(game: State, tables: Tables) -> None:
    now = timed_so_far(game)
    game.rounds_with_knock_out += 1
    game.timed_to_knock_out += max(game.out_at[game.first_knocked_out] - game.round_timed, 0)
    for seat in range(tables.players):
        if game.is_out[seat] == Out.KNOCKED_OUT:
            game.knock_outs += 1
            game.timed_idle += max(now - game.out_at[seat], 0)


@inline
def _place_players(game: State, tables: Tables) -> None:
    """Whoever went out first wins the round, or else the holder of the fewest points."""
    holding = 0
    for seat in range(integer(tables.players)):
        if game.is_out[seat] != Out.KNOCKED_OUT:
            has_places = climbs(game) and game.placed[seat] > 0
            game.points[seat] = (
                points_with_places(game, tables, seat) if has_places else hand_points(game, tables, seat)
            )
            holding |= integer(game.is_out[seat] != Out.WENT_OUT) << seat
    best = highest(tables, game.points, -1, holding) if game.first_out == NOBODY else 1 << game.first_out
    game.round_winner, game.tied = _one_of(game, best), count_bits(best) > 1
    game.rounds_with_nobody_out += (game.first_out == NOBODY) & ((game.holders > 1) | (tables.players == 1))
    note(game, Event.ROUND_WON, game.round_winner, game.tied)
    game.round_loser = game.first_knocked_out
    if seldom(game.round_loser != NOBODY):
        _count_idle_time(game, tables)
    elif tables.later_first == First.LOSER or not tables.ends_at_first_out:
        holding &= ~(1 << game.round_winner)
        game.round_loser = _one_of(game, highest(tables, game.points, 1, holding)) if holding else game.round_winner


@climbing
@inline
def _rank_round(game: State, tables: Tables) -> None:
    rank_seats(game, tables, game.round_winner, game.round_loser, False)
    for place in range(tables.players):
        note(game, Event.FINISHED, game.finishers[place], place)
        if tables.scores_places:
            game.points[game.finishers[place]] = tables.by_place[place]


@inline
def _score(game: State, tables: Tables) -> int:
    """Give the highest total."""
    most = 0
    for seat in range(integer(tables.players)):
        if not tables.winner_scores:
            game.totals[seat] += game.points[seat]
        elif seat != game.round_winner:
            game.totals[game.round_winner] += game.points[seat]
    for seat in range(integer(tables.players)):
        if seldom(game.is_out[seat] == Out.WENT_OUT):
            for n in range(tables.take_off_count):
                if game.totals[seat] >= tables.take_off[n]:
                    game.totals[seat] -= tables.take_off[n]
                    break
        most = max(most, game.totals[seat])
    note(game, Event.SCORED, game.round_winner, game.rounds)
    return most


@inline
def _declare(game: State, tables: Tables, winner: int, loser: int) -> None:
    if game.winner == NOBODY:
        game.winner, game.won_at, game.timed_at_win = winner, game.turns, timed_so_far(game)
    game.loser = NOBODY if tables.ends_at_first_out or loser == winner else loser


@routine
def end_round(game: State, tables: Tables, step: Step) -> int:
    facing = tables.steps[game.bound]
    if seldom(facing.prompt == Prompt.ANSWER) and tables.is_match and game.still_playing:
        paying = tables.steps[facing.otherwise]
        if paying.op != Op.PAY_TURNS:
            draw_for(game, tables, paying, game.upcoming, game.owed)
    _place_players(game, tables)
    game.rounds += 1
    if not tables.is_match:
        _declare(game, tables, game.round_winner, game.round_loser)
        return OVER
    if tables.ranks_rounds:
        _rank_round(game, tables)
    most, everyone = _score(game, tables), (1 << integer(tables.players)) - 1
    leaders = highest(tables, game.totals, winning_way(tables), everyone)
    if most >= tables.target or game.rounds == tables.rounds:
        winner = loser = _one_of(game, leaders)
        if not tables.ends_at_first_out and tables.players > 1:
            loser = _one_of(game, highest(tables, game.totals, -winning_way(tables), everyone & ~(1 << winner)))
        game.tied = count_bits(leaders) > 1
        _declare(game, tables, winner, loser)
        return OVER
    if game.rounds == 1 and count_bits(leaders) == 1:
        game.early_leader = nth_bit(leaders, 0)
    game.tied, game.loser, game.endless_match = False, NOBODY, game.rounds == MAX_ROUNDS
    game.finished = game.last_round  # for whoever only wants to know how this round ends
    return OVER if game.last_round or game.endless_match else integer(step.next)
