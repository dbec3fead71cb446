"""The names that the engine shares with the code that builds its tables and reads its events."""

from enum import IntEnum

from fairdeck.sim import limits

# Raise this when the same rules, bots and seed give other games: stored results are keyed by it.
BEHAVIOUR = 3


class Op(IntEnum):
    """What a step does. The first four are decisions."""

    LAY = 0
    NAME = 1
    PICK_SIDE = 2
    PICK_PLAYER = 3
    END_TURN = 4
    DRAW_STUCK = 5
    DRAW_TO_LAY = 6
    DRAW_SELF = 7  # this and the next three are the draws of effects
    DRAW_NEXT = 8
    DRAW_PREVIOUS = 9
    DRAW_OTHERS = 10
    SET_PENALTY = 11
    ADD_TO_FACED = 12  # to the penalty being answered
    ADD_TO_OWN = 13  # to one that this player has already set, if any
    PAY_PENALTY = 14
    BIND = 15
    SKIP = 16
    REVERSE = 17
    EXTRA_TURN = 18
    FLIP_ORDER = 19
    SET_ORDER = 20
    RELEASE = 21
    BURN = 22
    LEAVE_GAME = 23
    PASS_HANDS = 24
    SET_TOP = 25
    IF_LAID = 26
    IF_PLAYABLE = 27
    LAST_CARD_ACTS = 28
    FIRST_TURN = 29
    LOSE_TURN = 30  # this and the next only move the clock
    GO_AGAIN = 31
    IF_TOP = 32
    START_LAST = 33  # an opening reverse


class Prompt(IntEnum):
    """Why a LAY step asks for a card."""

    TURN = 0
    ANSWER = 1
    BOUND = 2
    DRAWN = 3
    FOLLOW = 4


class Event(IntEnum):
    """What a watched game records, each with a seat and a value."""

    DEALT = 0  # this and the next five move a face into a hand
    DREW = 1
    PENALISED = 2
    TOPPED_UP = 3
    REFILLED = 4
    FINED = 5
    TURN = 6  # value: its first step
    LAID = 7
    DECLINED = 8  # value: the step
    OPENED = 9
    TURNED_UP = 10
    RESHUFFLED = 11
    WAIVED = 12
    EFFECT = 13  # value: the step
    NAMED = 14  # value: the new top
    SKIPPED = 15
    PASSED_HANDS = 16  # value: 0 for clockwise
    SWAPPED_HANDS = 17  # value: the other seat
    EMPTIED = 18
    WENT_OUT = 19
    MISSED_CALL = 20


# Steps that every game has.
OVER, END_TURN, USUAL_TURN = 0, 1, 2

# The `table` is all that decides what may be laid: the top card, shifted left, and two flags.
DESCENDING, RELEASED, FLAGS, TOP_SHIFT = 1, 2, 3, 2
NO_TOP = 0  # face f is top f + 1; faces with a named value come after those

# An option is a face, or NAMED + n for the step's nth named option.
NAMED = limits.MAX_FACES
NOBODY = -1
PLAY_ON = -1  # for a game's index: go on with the one that the turn limit stopped

UNIT = 64  # bots count in 64ths, so that their choices are the same on every processor
WEIGHT_UNIT = 256
