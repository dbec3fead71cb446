"""The names that the engine shares with the code that builds its tables and reads its events."""

from enum import IntEnum

from fairdeck.sim import limits

# Raise this when the same rules, bots and seed give other games: stored results are keyed by it.
BEHAVIOUR = 4


class Op(IntEnum):
    """What a step does. sim/tables/meanings.py says what each is to the rest of the program."""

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
    # The rest are extras: a game with none of them gets kernels that lack them.
    PICK_CARD = 34  # to give, to discard or to block with
    PICK_TARGET = 35
    JUMP_IN = 36
    FIND = 37  # the seats that a `who` means
    FORGET_CHOSEN = 38
    SET_PARTNER = 39
    START_VISITS = 40  # each seat that was found gets to act, as `seat`
    VISIT = 41
    STOP_VISITS = 42
    IF_HANDS_MOVE = 43
    IF_RECEIVER = 44
    IF_COUNT = 45
    COUNT = 46
    REPEAT = 47
    MOVE_CARDS = 48
    DELIVER = 49
    DRAW = 50
    PAY_UNTIL = 51
    PAY_TURNS = 52
    SUSPECT = 53
    CHALLENGE = 54
    SWAP = 55
    SHUFFLE_HANDS = 56
    MISS_TURN = 57
    GOES_NEXT = 58
    BIND_ALL = 59
    COPY = 60
    LEND = 61  # the next player decides, until TAKE_BACK
    TAKE_BACK = 62
    QUIT = 63
    END_ROUND = 64
    NEXT_ROUND = 65
    # The rest are of climbing games, likewise.
    IF_LAST_LAID = 66  # the player has laid in this turn, and the last card meets a condition now
    PICK_UP = 67
    LAY_OUT = 68
    HAND_OVER = 69  # one card of an exchange
    BEGIN_PLAY = 70


class Prompt(IntEnum):
    """Why a step asks for a card."""

    TURN = 0
    ANSWER = 1
    BOUND = 2
    DRAWN = 3
    FOLLOW = 4
    JUMP = 5  # the turn of a player who has jumped in
    EXTRA = 6  # for another card's effect
    GIVE = 7  # this and the next two are of PICK_CARD
    DISCARD = 8
    BLOCK = 9
    LAY_OUT = 10
    HAND_UP = 11  # to a player who finished higher
    HAND_BACK = 12


class Who(IntEnum):
    """By the words of a game file."""

    SELF = 0
    NEXT = 1
    PREVIOUS = 2
    LEFT = 3
    RIGHT = 4
    OTHERS = 5
    EVERYONE = 6
    CHOSEN = 7
    LEADER = 8
    FURTHEST_BEHIND = 9
    ATTACKER = 10


class Ties(IntEnum):
    NEAREST = 0
    NOBODY = 1
    ALL = 2
    CHOSEN = 3


class Aim(IntEnum):
    """For bots: what a pick of a player is for, or whom a card that can be blocked is bad for."""

    HARM = 0
    HELP = 1
    HARM_NEXT = 2
    HARM_LEADER = 3


class Out(IntEnum):
    """Why a seat has no more turns in this round."""

    NOT = 0
    WENT_OUT = 1
    QUIT = 2
    KNOCKED_OUT = 3


class SeenBy(IntEnum):
    EVERYONE = 0
    OWNER = 1
    NOBODY = 2


class EmptyPile(IntEnum):
    RESHUFFLE = 0
    PLAY_ON = 1
    END = 2


class First(IntEnum):
    """Who starts a round."""

    SEAT_1 = 0
    RANDOM = 1
    YOUNGEST = 2
    HOLDER = 3
    NEXT_SEAT = 4
    WINNER = 5
    LOSER = 6
    LAST_TO_LAY = 7


class Counter(IntEnum):
    """What a condition can look at besides the card and the table."""

    HAND = 0
    RIVAL_HAND = 1
    PENALTY = 2
    PLAYERS = 3
    PILE = 4
    DRAWN = 5  # a face, from 1
    DISCARDS = 6
    STREAK = 7  # how many discards in a row, from the last down, share a value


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
    CALLED = 21
    DISCARDED = 22  # this and the next three move a face out of a hand
    BLOCKED = 23
    GAVE = 24
    DROPPED = 25  # by a player who is knocked out
    RECEIVED = 26  # value: the face
    SHUFFLED_IN = 27  # value: a face of the new hand
    PICKED = 28  # value: the other seat
    JUMPED_IN = 29
    MUST_MISS = 30  # value: how many turns
    MISSED_TURN = 31
    GOES_NEXT = 32
    CHALLENGED = 33  # value: the other seat
    CAUGHT = 34
    CLEARED = 35  # of bluffing
    AT_LIMIT = 36
    KNOCKED_OUT = 37
    QUIT = 38
    ROUND_WON = 39  # value: whether it was a tie
    SCORED = 40
    NEW_ROUND = 41  # value: its number
    STARTS = 42
    PICKED_UP = 43  # this and the next move a face from the discards into a hand
    MADE_TO_PICK_UP = 44
    DEALT_ASIDE = 45  # value, of this and the next: a face, and above FACE_BITS its place
    LAID_OUT = 46
    USES_PLACE = 47  # value: the place
    TURNED_OVER = 48  # value: the face
    TRICK_WON = 49  # value: who leads
    FINISHED = 50  # value: the seat's place in the round, from 0


# Steps that every game has.
OVER, END_TURN, USUAL_TURN = 0, 1, 2
DECISION = -1  # in place of a next step

# The `table` is all that decides what may be laid: the top card, shifted left, and two flags.
DESCENDING, RELEASED, FLAGS, TOP_SHIFT = 1, 2, 3, 2
NO_TOP = 0  # face f is top f + 1; faces with a named value come after those

# An option is a face; or NAMED + n for the step's nth named option; or FIRST_PLAY + (row << FACE_BITS | top card).
NAMED = limits.MAX_FACES
FIRST_PLAY, FACE_BITS = 2 * NAMED, 8
NOBODY = -1
UNLIMITED = limits.MAX_CARDS  # as a number of cards
IS_COUNTED = limits.MAX_CARDS + 1  # the last place in a Counter's row says whether any condition looks at it
PLAY_ON = -1  # for a game's index: go on with the one that the turn limit stopped
QUICK_SIZE, QUICK_FACES = 8, 62  # the most copies that are laid with one write, and the faces that quick tricks take

UNIT = 64  # bots count in 64ths, so that their choices are the same on every processor
WEIGHT_UNIT = 256
