"""Sharing out the credit for a practice game among its choices (generalised advantage estimation).

Who wins says little about one early choice. So a choice is judged mostly by how its player stood a few choices later.
That is read from clues, such as a card in the hand: a position is worth the sum of what each has led to.
"""

import math
from typing import Any, NamedTuple

import numpy as np

from fairdeck.sim.bots.judgement import lead_in_match, points_that_tell
from fairdeck.sim.bots.weights import Feature
from fairdeck.sim.engine.codes import NAMED, NOBODY, UNIT
from fairdeck.sim.engine.jit import has_extras, inline, integer, routine
from fairdeck.sim.engine.layout import Array, State, Tables
from fairdeck.sim.engine.machine import lowest_bit, without_lowest_bit
from fairdeck.sim.engine.ring import cards_to_shed
from fairdeck.sim.limits import MAX_FACES

# The clues, in order: how the race stands; how open the table is; and each face, in a hand of one of a few sizes.
_STAGES, _SIZES, _OPENINGS, _HANDS = 16, 24, 4, 4
_FIRST_OPENING = _STAGES * _SIZES * _SIZES
_FIRST_FACE = _FIRST_OPENING + _OPENINGS + 1
CLUES = _FIRST_FACE + _HANDS * MAX_FACES

_MOST_CLUES = 64  # for one choice
_ROOM = 8000  # options that may wait for their credit
_FEATURES = len(Feature)
_OPTION = np.dtype([("features", "f4", (_FEATURES,)), ("odds", "f4"), ("surprise", "f4"), ("first_weight", "u4")])
_CHOICE = np.dtype(
    [*((name, "u4") for name in ("seat", "turn", "option_count", "clue_count")), ("clues", "u2", (_MOST_CLUES,))]
)
_CHOICES, OPTIONS = 0, 1


class Practice(NamedTuple):
    gradient: Array  # a number for each weight
    errors: Array  # by clue, how much better things went than expected
    sightings: Array  # by clue, what to divide that by
    worth: Array  # by clue
    patience: float  # the share of a choice's credit that goes on to the same player's choice before it
    haste: float  # what each turn takes from every reward
    outlook: Array  # by seat, the whole game's reward as it seems after the choice being judged
    choices: Array  # that wait for their credit
    options: Array  # of those choices, in order
    waiting: Array  # how many of each


def new_practice(
    shape: tuple[int, ...], worth: Array, patience: float, haste: float, players: int, plays: int
) -> Practice:
    room = _ROOM + max(NAMED, plays) + 2
    sums = np.zeros(math.prod(shape), np.float32), np.zeros(CLUES), np.zeros(CLUES)
    waiting = np.empty(room, _CHOICE), np.empty(room, _OPTION), np.zeros(2, np.int64)
    return Practice(*sums, worth, patience, haste, np.zeros(players), *waiting)


@inline
def _size(cards: int) -> int:
    """Large hands go in steps of three."""
    return min(cards, 8 + cards // 3, _SIZES - 1)


@inline
def _race(game: State, tables: Tables) -> int:
    """This player's cards, the best rival's, and the lead in the match or else who is still in."""
    rival, stage = 1 << 20, 0
    for seat in range(tables.players):
        if seat != game.seat and not game.is_out[seat]:
            rival = min(rival, cards_to_shed(game, tables, seat))
    if has_extras(game) and tables.is_match:
        stage = _STAGES // 2 + _STAGES // 2 * lead_in_match(game, tables, game.seat) // points_that_tell(tables)
    elif game.first_out != NOBODY:
        stage = integer(game.still_playing)
    stage = max(0, min(stage, _STAGES - 1))
    return (stage * _SIZES + _size(cards_to_shed(game, tables, game.seat))) * _SIZES + _size(rival)


@inline
def _find_clues(game: State, tables: Tables, choice: Any) -> None:
    size, count = game.hand_size[game.seat], 2
    choice.clues[0] = _race(game, tables)
    choice.clues[1] = _FIRST_OPENING + _OPENINGS * integer(tables.openness[game.table]) // UNIT
    first = _FIRST_FACE + MAX_FACES * (integer(size > 2) + integer(size > 4) + integer(size > 8))
    for word in range(len(game.options)):
        faces = game.held[game.seat, word]
        while faces and count < _MOST_CLUES:
            choice.clues[count] = first + 64 * word + lowest_bit(faces)
            faces, count = without_lowest_bit(faces), count + 1
    choice.clue_count = count


@inline
def _judge(practice: Practice, choice: Any) -> float:
    """How much better things went after this choice than its clues foretold."""
    expected, outlook = 0.0, practice.outlook[choice.seat]
    for n in range(choice.clue_count):
        expected += practice.worth[choice.clues[n]]
    error = 0.0 if math.isnan(outlook) else float(outlook + practice.haste * choice.turn - expected)
    for n in range(choice.clue_count):
        practice.errors[choice.clues[n]] += error
        practice.sightings[choice.clues[n]] += choice.clue_count - 1 if n else 1  # the lesser clues share the error
    practice.outlook[choice.seat] = expected + practice.patience * error - practice.haste * choice.turn
    return error


@routine
def share_credit(practice: Practice, blame: float) -> None:
    """From the last choice back, once each seat's outlook is set. Every choice takes the whole of the `blame`."""
    end = integer(practice.waiting[OPTIONS])
    for number in range(practice.waiting[_CHOICES] - 1, -1, -1):
        choice = practice.choices[number]
        credit, start = np.float32(_judge(practice, choice) - blame), end - integer(choice.option_count)
        for n in range(start, end):
            option = practice.options[n]
            share, first = credit * option.surprise, integer(option.first_weight)
            for feature in range(_FEATURES):
                practice.gradient[first + feature] += share * option.features[feature]
        end = start
    practice.waiting[_CHOICES] = practice.waiting[OPTIONS] = 0


@inline
def note_choice(game: State, tables: Tables, practice: Practice, options: int) -> None:
    """Its options have just been written down."""
    choice = practice.choices[practice.waiting[_CHOICES]]
    choice.seat, choice.turn, choice.option_count = game.seat, game.turns, options
    _find_clues(game, tables, choice)
    practice.waiting[_CHOICES] += 1
    practice.waiting[OPTIONS] += options
    if practice.waiting[OPTIONS] >= _ROOM:
        for seat in range(tables.players):
            practice.outlook[seat] = np.nan  # not known, so it is taken to be as the clues say
        share_credit(practice, 0.0)
