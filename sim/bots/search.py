"""Choosing by trial: re-deal the cards that the player cannot see, and play each option out."""

from typing import NamedTuple

import numpy as np

from fairdeck.sim.bots.climbing import known_copies, pool_places, redeal_places
from fairdeck.sim.bots.judgement import lead_in_match
from fairdeck.sim.bots.playing import play_out
from fairdeck.sim.bots.policy import best_play, nth_option, offers_plays, option_count
from fairdeck.sim.engine.cards import empty_hand, give, pull
from fairdeck.sim.engine.chance import CHOICES, below, seed_streams
from fairdeck.sim.engine.codes import NAMED, NOBODY, UNIT, Op, Prompt
from fairdeck.sim.engine.decisions import apply
from fairdeck.sim.engine.jit import climbing, climbs, extra, has_extras, inline, integer, routine
from fairdeck.sim.engine.layout import Array, State, Step, Tables
from fairdeck.sim.engine.machine import seldom
from fairdeck.sim.engine.penalties import is_guilty
from fairdeck.sim.limits import MAX_LAID_IN_TURN, MAX_PLAYS

_TRIAL_COST = 5  # setting a trial up takes about as long as this many turns
_HOPELESS = 4  # an option this many wins behind is tried no more
_HORIZON = 200  # turns after which an imagined game counts as not won
_DOUBT = 2.0  # standard errors by which an option must beat the bot's first thought
_MOST_TRIED = 24  # plays, of a hand that has more: those that the bot likes best


class SearchRoom(NamedTuple):
    """Room for one thread's searches, since kernels allocate nothing."""

    games: Array  # the re-dealt table, and the game being played out from it
    seats: Array  # how the searcher imagines the others: like itself
    gain: Array  # for each option, by how much its trials beat those of the first thought
    squares: Array  # of each trial's gain
    stop: Array


def new_search_room(game: State, seats: Array, stop: Array) -> SearchRoom:
    imagined = np.repeat(seats[:, None], len(seats), axis=1)
    imagined["restricted"] &= np.eye(len(seats), dtype=bool)
    imagined["slips"], imagined["only_random"] = 0, False
    options = 2 * NAMED + MAX_PLAYS * (len(game["offered"]) > 1)
    return SearchRoom(np.zeros(2, game.dtype), imagined, np.zeros(options, int), np.zeros(options, int), stop)


@extra
@inline
def _forget_secrets(game: State, tables: Tables) -> None:
    """What others are giving, what they drew, and whether one of them bluffed."""
    for n in range(game.gift_count):
        if game.gifts[n].giver != game.seat:
            game.gifts[n].face = pull(game)
    for seat in range(tables.players):
        game.last_drawn[seat] *= seat == game.seat
    if game.suspect != NOBODY and game.suspect != game.seat:
        game.guilty = is_guilty(game, tables)


@routine
def redeal_unseen(game: State, tables: Tables) -> None:
    """Pool the cards that the seat cannot know, in an order that forgets where each was, and deal them again.

    The game must not be watched, or emptying a hand would forget what is known of it.
    """
    unseen = game.copies[-1]
    for face in range(tables.face_count):
        unseen[face] = 0
        for seat in range(tables.players):
            unseen[face] += (game.copies[seat, face] - known_copies(game, seat, face)) * (seat != game.seat)
    pool_places(game, tables, unseen)
    for place in range(game.pile_size):
        unseen[game.pile[place]] += 1
    for n in range(game.gift_count):
        unseen[game.gifts[n].face] += game.gifts[n].giver != game.seat
    game.pile_size = 0
    for face in range(tables.face_count):
        for _ in range(unseen[face]):
            game.pile[game.pile_size] = face
            game.pile_size += 1
    for seat in range(tables.players):
        if seat != game.seat:
            size = game.hand_size[seat]
            empty_hand(game, seat)
            for face in range(tables.face_count if climbs(game) else 0):
                for _ in range(known_copies(game, seat, face)):
                    give(game, seat, face)
            while game.hand_size[seat] < size:
                give(game, seat, pull(game))
    redeal_places(game, tables)
    _forget_secrets(game, tables)


@inline
def _worth_of_a_win(game: State, tables: Tables) -> int:
    """In a match, trials are counted in points, and a win as a fair hand of them."""
    return max(4 * integer(tables.mean_points) // UNIT, 1) if has_extras(game) and tables.is_match else 1


@extra
@inline
def _standing(game: State, tables: Tables, seat: int) -> int:
    ending = -1 if not game.finished else 0 if game.winner == NOBODY else 1 if game.winner == seat else -1
    return lead_in_match(game, tables, seat) + 2 * ending * _worth_of_a_win(game, tables)


@inline
def _result_of(room: SearchRoom, tables: Tables, at: int, option: int) -> int:
    room.games[1] = room.games[0]
    trial, seat = room.games[1], room.games[0].seat
    play_out(trial, tables, room.seats[seat], apply(trial, tables, at, option))
    return _standing(trial, tables, seat) if tables.is_match else integer(trial.winner == seat)


@climbing
@routine
def _shortlist(game: State, tables: Tables, room: SearchRoom, at: int, hopeless: int) -> None:
    """The other plays start out hopeless."""
    plays, worths = integer(game.plays_offered), room.squares
    best_play(game, tables, room.seats[game.seat, game.seat], tables.steps[at], worths)
    for n in range(plays):
        room.gain[n] = hopeless
    for _ in range(_MOST_TRIED):
        best = -1
        for n in range(plays):
            best = n if room.gain[n] and (best < 0 or worths[n] > worths[best]) else best
        room.gain[best] = 0
    for n in range(option_count(game)):
        worths[n] = 0


@routine
def _search(game: State, tables: Tables, room: SearchRoom, at: int, first_thought: int, budget: int) -> int:
    options, hopeless = option_count(game), -_HOPELESS * _worth_of_a_win(game, tables)
    for n in range(options):
        room.gain[n] = room.squares[n] = 0
    if offers_plays(game) and game.plays_offered > _MOST_TRIED:
        _shortlist(game, tables, room, at, hopeless)
    seed, trial = below(game, CHOICES, 1 << 48), 0
    while budget > 0 and not room.stop[0]:
        room.games[0] = game
        world = room.games[0]
        world.watched, world.last_round = False, True
        world.ends_at_first_out |= not tables.is_match
        world.turn_limit = min(game.turn_limit, game.turns + _HORIZON)
        seed_streams(world, seed, trial)
        redeal_unseen(world, tables)
        trial, usual = trial + 1, 0
        for n in range(-1, options):  # every option meets the same cards, which cancels much of the luck
            option = first_thought if n < 0 or room.gain[n] <= hopeless else nth_option(game, n)
            if n < 0 or option != first_thought:
                result = _result_of(room, tables, at, option)
                budget -= integer(room.games[1].turns) - game.turns + _TRIAL_COST
                budget -= MAX_LAID_IN_TURN * room.games[1].endless_turn  # its cards cost as much as turns do
                if n < 0:
                    usual = result
                else:
                    room.gain[n] += result - usual
                    room.squares[n] += (result - usual) ** 2
    best, margin = first_thought, 0.0
    for n in range(options):
        lead = room.gain[n] - _DOUBT * np.sqrt(room.squares[n])
        if lead > margin:
            best, margin = nth_option(game, n), lead
    return best


@inline
def _is_worth_a_search(game: State, tables: Tables, step: Step) -> bool:
    in_a_run = step.op == Op.LAY and step.prompt == Prompt.FOLLOW and step.amount > 1  # habit does well enough
    runs_away = game.cards_laid - game.laid_before_turn > tables.deck_size  # effects are feeding each other
    return bool(option_count(game) > 1 and game.winner == NOBODY and not (in_a_run or runs_away))


@inline
def think_over(game: State, tables: Tables, seats: Array, room: SearchRoom, at: int, first_thought: int) -> int:
    """A search, if the bot has a budget and the game is still to be won."""
    budget = integer(seats[game.seat].budget)
    if seldom(budget != 0) and _is_worth_a_search(game, tables, tables.steps[at]):
        return _search(game, tables, room, at, first_thought, budget)
    return first_thought
