"""What each op is to all that reasons about steps without running them. It has no default: every op is listed."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from fairdeck.sim.engine.codes import DESCENDING, FLAGS, RELEASED, Op

# It leaves the table (table & keeps) ^ flips. Given the step's amount, this gives those two.
TableChange = Callable[[int], tuple[int, int]]


@dataclass(frozen=True)
class Meaning:
    asks: Literal["", "card", "name", "side", "player", "jump"] = ""  # the decision that it may stop at
    hands: Literal["", "draws", "lays", "sheds", "moves"] = ""  # "sheds" is other than by laying; "moves" whole ones
    table: TableChange | None = None
    names: bool = False  # it gives the top card a value
    turns: Literal["", "binds", "again", "reorders", "leaves"] = ""
    by_face: bool = False  # where it leads depends on a card that was laid before
    usually: Literal["next", "otherwise"] = "next"  # where it leads if no special case applies
    timed: bool = False  # it makes timed turns differ from turns
    told: str = ""  # the message by which a replay tells it, unless its events do


_CONTROL, _SIDE_ROAD = Meaning(), Meaning(usually="otherwise")
_DRAWS_FOR_EFFECT = Meaning(hands="draws", timed=True)
_PENALTY = Meaning(turns="binds", told="replay-penalty-next")

MEANINGS = {
    Op.LAY: Meaning(asks="card", hands="lays"),
    Op.NAME: Meaning(asks="name", names=True),
    Op.PICK_SIDE: Meaning(asks="side", hands="moves"),
    Op.PICK_PLAYER: Meaning(asks="player", hands="moves"),
    Op.END_TURN: _CONTROL,
    Op.DRAW_STUCK: Meaning(hands="draws"),
    Op.DRAW_TO_LAY: Meaning(hands="draws"),
    Op.DRAW_SELF: _DRAWS_FOR_EFFECT,
    Op.DRAW_NEXT: _DRAWS_FOR_EFFECT,
    Op.DRAW_PREVIOUS: _DRAWS_FOR_EFFECT,
    Op.DRAW_OTHERS: _DRAWS_FOR_EFFECT,
    Op.SET_PENALTY: _PENALTY,
    Op.ADD_TO_FACED: _PENALTY,
    Op.ADD_TO_OWN: _PENALTY,
    Op.PAY_PENALTY: _DRAWS_FOR_EFFECT,
    Op.BIND: Meaning(turns="binds"),
    Op.SKIP: Meaning(turns="reorders"),
    Op.REVERSE: Meaning(turns="reorders", told="replay-reverse"),
    Op.EXTRA_TURN: Meaning(turns="again", told="replay-extra-turn"),
    Op.FLIP_ORDER: Meaning(table=lambda _: (~0, DESCENDING), told="replay-order"),
    Op.SET_ORDER: Meaning(table=lambda order: (~DESCENDING, order), told="replay-order"),
    Op.RELEASE: Meaning(table=lambda _: (~RELEASED, RELEASED), told="replay-release"),
    Op.BURN: Meaning(table=lambda _: (FLAGS, 0), told="replay-burn"),
    Op.LEAVE_GAME: Meaning(told="replay-leaves-game"),
    Op.PASS_HANDS: Meaning(hands="moves"),
    Op.SET_TOP: Meaning(names=True),
    Op.IF_LAID: _SIDE_ROAD,
    Op.IF_PLAYABLE: _CONTROL,
    Op.LAST_CARD_ACTS: Meaning(by_face=True),
    Op.FIRST_TURN: _CONTROL,
    Op.LOSE_TURN: Meaning(timed=True),
    Op.GO_AGAIN: Meaning(turns="again", timed=True),
    Op.IF_TOP: _CONTROL,
    Op.START_LAST: Meaning(turns="reorders", told="replay-last-starts"),
    Op.PICK_CARD: Meaning(asks="card", hands="sheds", usually="otherwise"),
    Op.PICK_TARGET: Meaning(asks="player"),
    Op.JUMP_IN: Meaning(asks="jump", turns="reorders"),
    Op.FIND: _CONTROL,
    Op.FORGET_CHOSEN: _CONTROL,
    Op.SET_PARTNER: _CONTROL,
    Op.START_VISITS: _CONTROL,
    Op.VISIT: _SIDE_ROAD,
    Op.STOP_VISITS: _CONTROL,
    Op.IF_HANDS_MOVE: _CONTROL,
    Op.IF_RECEIVER: _CONTROL,
    Op.IF_COUNT: _SIDE_ROAD,
    Op.COUNT: _CONTROL,
    Op.REPEAT: _SIDE_ROAD,
    Op.MOVE_CARDS: Meaning(hands="sheds"),
    Op.DELIVER: _CONTROL,
    Op.DRAW: _DRAWS_FOR_EFFECT,
    Op.PAY_UNTIL: _DRAWS_FOR_EFFECT,
    Op.PAY_TURNS: Meaning(turns="reorders", timed=True, told="replay-pays-turns"),
    Op.SUSPECT: _CONTROL,
    Op.CHALLENGE: _DRAWS_FOR_EFFECT,
    Op.SWAP: Meaning(hands="moves"),
    Op.SHUFFLE_HANDS: Meaning(hands="sheds", told="replay-hands-shuffled"),
    Op.MISS_TURN: Meaning(turns="reorders"),
    Op.GOES_NEXT: Meaning(turns="reorders"),
    Op.BIND_ALL: Meaning(turns="binds", told="replay-binds-all"),
    Op.COPY: Meaning(by_face=True, told="replay-copies"),
    Op.LEND: _CONTROL,
    Op.TAKE_BACK: _CONTROL,
    Op.QUIT: Meaning(turns="leaves"),
    Op.END_ROUND: _CONTROL,
    Op.NEXT_ROUND: _CONTROL,
    Op.IF_LAST_LAID: _SIDE_ROAD,
    Op.PICK_UP: Meaning(hands="draws", table=lambda _: (FLAGS, 0), timed=True),
    Op.LAY_OUT: Meaning(asks="card", usually="otherwise"),
    Op.HAND_OVER: Meaning(asks="card", usually="otherwise"),
    Op.BEGIN_PLAY: _CONTROL,
}
