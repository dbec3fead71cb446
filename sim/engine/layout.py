"""The records that kernels work on: the tables of a game's rules, and the state of one game.

Each comes in four layouts. The smallest holds a set of faces in one 64-bit word and has no extras, which are the ops
from PICK_CARD on, hand limits, rounds and other deals. Its games run faster for both. Likewise, only two can climb:
they have plays, tricks, places and the ops from IF_LAST_LAID on.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from fairdeck.sim import limits
from fairdeck.sim.engine.codes import IS_COUNTED, QUICK_SIZE, TOP_SHIFT, Counter

# numba gives these their real types; the names are for readers.
State: TypeAlias = Any
Tables: TypeAlias = Any
Step: TypeAlias = Any
FaceSet: TypeAlias = Any
Array: TypeAlias = Any


# Only a match has `rounds`. `early_leader` counts from 1, and is 0 if no one seat led after its first round.
OUTCOME = np.dtype(
    [("winner", "i1"), ("loser", "i1"), ("finished", "?"), ("tied", "?")]
    + [(name, "u4") for name in ("turns", "won_at", "cards_laid", "redeals", "timed", "timed_at_win")]
    + [(name, "u4") for name in ("score_spread", "timed_to_knock_out", "timed_idle")]
    + [(name, "u2") for name in ("rounds", "knock_outs", "rounds_with_knock_out", "rounds_with_nobody_out")]
    + [("early_leader", "u1")],
    align=True,
)
_EVENT = np.dtype([("kind", "u1"), ("seat", "u1"), ("value", "u2")], align=True)
_GIFT = np.dtype([("giver", "u1"), ("receiver", "u1"), ("face", "u1")])
LOOKUP = "u1", (len(Counter), IS_COUNTED + 1)  # what each value of each counter adds to the situation's number
_SEATS = limits.MAX_PLAYERS
HAND_ROWS = _SEATS + 1  # the spare hand is used while hands move
_PLACE = np.dtype([("cards", "u2"), ("seen_by", "u1"), ("chosen", "?")], align=True)


@dataclass(frozen=True)
class Layout:
    words: int
    tops: int
    steps: int
    cards: int = limits.MAX_CARDS
    extras: bool = True
    climbs: bool = False

    @property
    def faces(self) -> int:
        return 64 * self.words

    def _sets(self, *shape: int) -> tuple[str, tuple[int, ...]]:
        return "u8", (*shape, self.words)

    def _if_climbing(self, size: int) -> int:
        return size if self.climbs else 1

    @cached_property
    def _row(self) -> np.dtype[np.void]:
        fields = [
            ("tops", *self._sets()),
            ("acting", "i8"),  # for quick tricks: the top cards with which it does more than end the turn
            ("start", "u4"),  # in `play_cards`
            ("first_row", "u4"),  # from here to `end_row`, those that go on it with a legal top card
            ("end_row", "u4"),
            ("beaten_by", "u2"),  # the kinds that go on it anyway, a bit each
            ("beats_when", "u2"),  # a step that holds the top cards with which this one does so
            ("acts", "u2"),  # the first step of its own effects, or OVER
            ("copies", "u2"),  # of its top card, at least
            ("size", "u2"),
            ("kind", "u2"),
        ]
        return np.dtype(fields, align=True)

    @cached_property
    def step(self) -> np.dtype[np.void]:
        fields = [
            ("op", "u1"),
            ("prompt", "u1"),
            ("narrowed", "?"),  # one of the next three is set, or it has cases
            ("guarded", "?"),
            ("drawn_only", "?"),
            ("lowest_first", "?"),
            ("amount", "u2"),  # cards to draw, values to name, or the most cards that can be laid from here
            ("next", "u2"),  # after the effect, or after declining to lay
            ("otherwise", "u2"),  # when there is no card to lay, or a test fails
            ("compulsory", *self._sets()),  # holding one of these legal rules out declining
            ("lays_on", *self._sets()),  # the faces that lead straight to another LAY step
            ("most", "u2"),  # cards that it may come to
            ("second", "u2"),  # where quitting or challenging leads, or OVER
            ("unusual", "?"),  # it has a second, or declining is not always allowed
            ("has_cases", "?"),
            ("until", "?"),  # the draw is repeated until an allowed card comes
            ("of_turns", "?"),  # of a penalty
            ("who", "u1"),
            ("ties", "u1"),
            ("aim", "u1"),
            ("of_plays", "?"),  # its options are whole plays
            ("gathers_tops", "?"),  # whether the player may pass is not simply whether they are following
            ("situations", "u8"),  # a bit for each in which the test holds, or in which the player may decline
            ("after", "u2", (self.faces,)),  # where each face leads
            ("follows", "u2", (self.faces,)),  # for bots: the LAY step that comes next in this turn
            ("rank", "u1", (self.faces,)),
            ("allowed", *self._sets(self.tops << TOP_SHIFT)),  # in any situation
            ("cases", "u2", (limits.MAX_SITUATIONS,)),  # by situation, a step that holds what it allows
        ]
        return np.dtype(fields, align=True)

    @cached_property
    def tables(self) -> np.dtype[np.void]:
        guard = np.dtype([("faces", *self._sets()), ("blockers", *self._sets(self.tops << TOP_SHIFT))], align=True)
        face = np.dtype(
            [
                ("keeps", "u2"),  # laying it makes the table (table & keeps) | puts
                ("puts", "u2"),
                ("opening", "u2"),  # the first step when it is turned up, or OVER if it cannot open
                ("card", "u2"),
                ("finally_keeps", "u2"),  # for bots: after its effects, (table & finally_keeps) ^ finally_flips
                ("finally_flips", "u2"),
                ("playability", "u4"),
            ],
            align=True,
        )
        numbers = (
            "players max_turns top_up_to call_at call_penalty refill_count deck_size face_count guard_count "
            "card_count last_step hand_limit empty_pile first later_first no_opening target rounds take_off_count "
            "before_play place_count row_count smallest_hand mean_points"  # the last in UNITs
        )
        truths = "ends_at_first_out sets_aside knocks_out deals_all is_match winner_scores faces_once bars_last_cards"
        truths += " highest_wins has_tricks has_plain_tricks pass_locks ranks_rounds scores_places"
        fields = [
            *[(name, "u4") for name in numbers.split()],
            *[(name, "?") for name in truths.split()],
            ("looks_back", "?"),  # some step asks about a laying: which card it was, against what, or by whom
            ("notice_chance", "f8"),
            ("hands", "u2", (_SEATS,)),  # by seat; or from the first player on, where every card is dealt
            ("take_off", "u2", (limits.MAX_REFILLS,)),
            ("starters", *self._sets()),  # whoever holds the first of these starts
            ("layable", *self._sets(2)),  # from a larger hand, and as the last card
            ("refills", "u2", (limits.MAX_REFILLS,)),
            ("faces", face, (self.faces,)),
            ("deck", "u1", (limits.MAX_CARDS,)),
            ("top_face", "u1", (self.tops,)),
            ("openness", "u1", (self.tops << TOP_SHIFT,)),
            ("points", "u2", (self.faces,)),
            ("copier", "u1", (self.faces,)),
            ("leaves_game", "u1", (self.faces,)),
            ("lookup", *LOOKUP),
            ("places", _PLACE, (limits.MAX_PLACES,)),  # in their order of use
            ("by_place", "u2", (_SEATS,)),  # the points for each finishing place
            ("streak_value", "u2", (self.faces,)),
            ("group", "u1", (self.faces,)),  # for bots: faces that can be in one set share this
            ("rows", self._row, (self._if_climbing(limits.MAX_PLAY_ROWS),)),
            ("play_cards", "u1", (self._if_climbing(limits.MAX_PLAYS * limits.MAX_PLAY_SIZE),)),
            ("guards", guard, (limits.MAX_GUARDS,)),
            ("steps", self.step, (self.steps,)),
        ]
        return np.dtype(fields, align=True)

    @cached_property
    def state(self) -> np.dtype[np.void]:
        numbers = (
            "seat upcoming direction table previous_table last_laid named_options "  # the play now
            "bound owed skips extra_turns "  # what waits for a later turn
            "turns turn_limit cards_laid laid_before_turn top_up_to still_playing seats_in won_at redeals "
            "timed_at_win picked_up_after "  # see clock.py
            "pile_size discard_size event_count holders"  # holders have neither gone out nor been knocked out
        )
        extras = (
            "first_named faced attacker setter to_copy "  # of the card that is being laid
            "player found targets chosen partner receiver left kept_face kept_table lender "  # of an effect
            "gift_count parted "
            "jump_to standing standing_owner binds_owner suspect guilty suspect_step suspect_table "  # for later turns
            "rounds first round_start round_timed last_to_lay dry_turns first_knocked_out round_winner round_loser "
            "youngest early_leader knock_outs rounds_with_knock_out timed_to_knock_out timed_idle "
            "rounds_with_nobody_out"
        )
        climbing = "place_rows plays_offered first_row end_row last_row waiting locked opening_step groups_held"
        rows = HAND_ROWS * self._if_climbing(1 + limits.MAX_PLACES)
        flags = "unsettled owes_turns unusual_turn tied last_round endless_match"
        fields = [
            ("streams", "u8", (2,)),
            ("options", *self._sets()),
            ("drawn", *self._sets()),
            *[(name, "u4") for name in numbers.split()],
            *[(name, "i4") for name in ("winner", "loser", "first_out", "timed_extra")],
            *[(name, "?") for name in ("finished", "endless_turn", "ends_at_first_out", "watched")],
            ("held", *self._sets(rows)),
            ("hand_size", "u4", (rows,)),
            ("copies", "u2", (rows, self.faces)),
            ("neighbour", "u1", (2, 16)),  # by direction, the next seat still in the game
            ("is_out", "u1", (_SEATS,)),  # an Out
            ("times_emptied", "u1", (_SEATS,)),
            ("miss_chance", "f8", (_SEATS,)),
            ("gone", "u2", (self.faces,)),
            ("pile", "u1", (self.cards,)),  # in no order: a draw takes a random one
            ("discards", "u1", (self.cards + QUICK_SIZE * self.climbs,)),  # the top card is among them
            *[(name, "i4") for name in extras.split()],
            *[(name, "?") for name in flags.split()],
            *[(name, "i4", (_SEATS,)) for name in ("totals", "points", "out_at")],
            *[(name, "u2", (_SEATS,)) for name in ("lost_turns", "last_drawn")],
            *[(name, "u1", (_SEATS,)) for name in ("left_among", "finishers")],  # see finishing.py
            ("behind", "i8", (_SEATS,)),
            *[(name, "u4") for name in climbing.split()],
            ("placed", "u4", (_SEATS,)),  # the cards in all of a seat's places
            ("offered", *self._sets(self._if_climbing(limits.MAX_PLAY_ROWS + 1))),  # by row, and one to spare
            ("grouped", "u2", (self._if_climbing(self.faces),)),  # for bots: the cards held of each group
            ("confidant", "i1", (HAND_ROWS,)),  # see memory.py
            ("known", "u2", (2, self._if_climbing(HAND_ROWS), self.faces)),
            ("gifts", _GIFT, (self.cards if self.extras else 1,)),  # on their way, until every giver has picked
            # Since the last step began. In one step a fine can knock out a hand, whose cards then fill others.
            ("events", _EVENT, (3 * self.cards + 512 if self.extras else self.cards + 64,)),
        ]
        return np.dtype(fields, align=True)


NARROW = Layout(words=1, tops=128, steps=128, extras=False)
MEDIUM = Layout(words=2, tops=160, steps=192, cards=320)
CLIMBING = Layout(words=1, tops=128, steps=192, cards=320, climbs=True)
WIDE = Layout(words=limits.MAX_FACES // 64, tops=limits.MAX_TOPS, steps=limits.MAX_STEPS, climbs=True)
LAYOUTS = (NARROW, MEDIUM, CLIMBING, WIDE)


def new_record(dtype: np.dtype[np.void]) -> Any:
    return np.zeros(1, dtype)[0]


def fill_sets(target: NDArray[np.uint64], members: NDArray[np.bool_]) -> None:
    """Each row of `members` becomes a set of faces."""
    rows = np.packbits(np.atleast_2d(members), axis=1, bitorder="little")
    np.atleast_2d(target).view(np.uint8)[: rows.shape[0], : rows.shape[1]] = rows
