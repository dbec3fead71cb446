"""The records that kernels work on: the tables of a game's rules, and the state of one game.

Each comes in two sizes. Most games fit sets of faces in one 64-bit word and run faster for it.
"""

from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np

from fairdeck.sim import limits
from fairdeck.sim.engine.words import TOP_SHIFT

# numba gives these their real types; the names are for readers.
State: TypeAlias = Any
Tables: TypeAlias = Any
Step: TypeAlias = Any
FaceSet: TypeAlias = Any
Array: TypeAlias = Any


OUTCOME = np.dtype(
    [("winner", "i1"), ("loser", "i1"), ("finished", "?")]
    + [(name, "u4") for name in ("turns", "won_at", "cards_laid", "redeals", "timed", "timed_at_win")],
    align=True,
)
_EVENT = np.dtype([("kind", "u1"), ("seat", "u1"), ("value", "u2")], align=True)
_SEATS = limits.MAX_PLAYERS


@dataclass(frozen=True)
class Layout:
    words: int
    tops: int
    steps: int

    @property
    def faces(self) -> int:
        return 64 * self.words

    def _sets(self, *shape: int) -> tuple[str, tuple[int, ...]]:
        return "u8", (*shape, self.words)

    @property
    def step(self) -> np.dtype[np.void]:
        fields = [
            ("op", "u1"),
            ("prompt", "u1"),
            ("narrowed", "?"),  # one of the next three is set
            ("guarded", "?"),
            ("drawn_only", "?"),
            ("lowest_first", "?"),
            ("amount", "u2"),  # cards to draw, values to name, or the most cards that can be laid from here
            ("next", "u2"),  # after the effect, or after declining to lay
            ("otherwise", "u2"),  # when there is no card to lay, or a test fails
            ("compulsory", *self._sets()),  # holding one of these legal rules out declining
            ("after", "u2", (self.faces,)),  # where each face leads
            ("follows", "u2", (self.faces,)),  # for bots: the LAY step that comes next in this turn
            ("rank", "u1", (self.faces,)),
            ("allowed", *self._sets(self.tops << TOP_SHIFT)),
        ]
        return np.dtype(fields, align=True)

    @property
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
            "players hand_size max_turns top_up_to call_at call_penalty refill_count deck_size face_count guard_count"
        )
        fields = [
            *[(name, "u4") for name in numbers.split()],
            *[(name, "?") for name in ("ends_at_first_out", "sets_aside")],
            ("layable", *self._sets(2)),  # from a larger hand, and as the last card
            ("refills", "u2", (limits.MAX_REFILLS,)),
            ("faces", face, (self.faces,)),
            ("deck", "u1", (limits.MAX_CARDS,)),
            ("top_face", "u1", (self.tops,)),
            ("openness", "u1", (self.tops << TOP_SHIFT,)),
            ("guards", guard, (limits.MAX_GUARDS,)),
            ("steps", self.step, (self.steps,)),
        ]
        return np.dtype(fields, align=True)

    @property
    def state(self) -> np.dtype[np.void]:
        numbers = (
            "seat upcoming direction table previous_table last_laid named_options options_offered "  # the play now
            "bound owed skips extra_turns "  # what waits for a later turn
            "turns turn_limit cards_laid laid_before_turn top_up_to still_playing won_at redeals "
            "timed_at_win picked_up_after "  # see clock.py
            "pile_size discard_size event_count"
        )
        fields = [
            ("streams", "u8", (2,)),
            ("options", *self._sets()),
            ("drawn", *self._sets()),
            *[(name, "u4") for name in numbers.split()],
            *[(name, "i4") for name in ("winner", "loser", "timed_extra")],
            *[(name, "?") for name in ("finished", "endless_turn", "ends_at_first_out", "watched")],
            ("held", *self._sets(_SEATS + 1)),  # the spare hand is used while hands move
            ("hand_size", "u4", (_SEATS + 1,)),
            ("copies", "u2", (_SEATS + 1, self.faces)),
            ("neighbour", "u1", (2, 16)),  # by direction, the next seat still in the game
            ("is_out", "u1", (_SEATS,)),
            ("times_emptied", "u1", (_SEATS,)),
            ("miss_chance", "f8", (_SEATS,)),
            ("gone", "u2", (self.faces,)),
            ("pile", "u1", (limits.MAX_CARDS,)),  # in no order: a draw takes a random one
            ("discards", "u1", (limits.MAX_CARDS,)),  # the top card is among them
            ("events", _EVENT, (limits.MAX_CARDS + 64,)),  # since the last step began
        ]
        return np.dtype(fields, align=True)


NARROW = Layout(words=1, tops=128, steps=128)
WIDE = Layout(words=limits.MAX_FACES // 64, tops=limits.MAX_TOPS, steps=limits.MAX_STEPS)


def new_record(dtype: np.dtype[np.void]) -> Any:
    return np.zeros(1, dtype)[0]
