"""A real game to learn from: of a few seeded ones, that whose first turns show the most."""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass

from fairdeck.reports.rules.card_text import commonest_card
from fairdeck.reports.rules.story import Happening, happenings
from fairdeck.sim.bots.roster import LADDER, seat_bots
from fairdeck.sim.engine.codes import Event
from fairdeck.sim.errors import KeyFault
from fairdeck.sim.play.replay import Move
from fairdeck.sim.play.setup import Setup
from fairdeck.sim.rules.checked import Rules
from fairdeck.sim.tables.deal_check import check_deal

_SEED, _GAMES = 1, 60
_FIRST_TURNS, _LONGEST_GAME = 6, 1000
_MOST_LINES, _MOST_LAID = 10, 8  # in a turn that can still be followed

Lines = Sequence[Happening]  # those of one turn, or of the deal


@dataclass(frozen=True)
class Example:
    setup: Setup
    index: int
    deal: Lines
    first_turns: Sequence[Lines]
    winning_turn: Lines | None  # if it comes later than those


def _is_short(turn: Lines) -> bool:
    return len(turn) <= _MOST_LINES and sum(len(one.cards) for one in turn if one.event == "laid") <= _MOST_LAID


def _wins(turn: Lines) -> bool:
    return any(one.event == "went_out" for one in turn)


def _play(setup: Setup, index: int, turns: int) -> list[Move]:
    from fairdeck.sim.play.live import LiveGame  # numba is slow to import

    moves = LiveGame(setup, index, pause_at=turns + 1).play_on().moves
    moves = list(itertools.takewhile(lambda move: move.kind != Event.SCORED, moves))  # one round is enough
    starts = [at for at, move in enumerate(moves) if move.kind == Event.TURN]
    return moves[: starts[turns] + 1] if starts[turns:] else moves  # the start of the next says whom a penalty meets


def _lessons(rules: Rules, moves: Sequence[Move]) -> int:
    """Each kind of card and of event counts once. Drawing and laying plain cards are what a game is made of."""
    laid = [rules.faces[move.value].card for move in moves if move.kind == Event.LAID]
    kinds = {move.kind for move in moves}
    basics = len(kinds & {Event.DREW, Event.PICKED_UP, Event.TRICK_WON}) + min(laid.count(commonest_card(rules)), 2)
    has_run = any(first.kind == second.kind == Event.LAID for first, second in itertools.pairwise(moves))
    return 100 * (2 * basics + len(set(laid)) + has_run + (Event.PENALISED in kinds)) - len(moves)


def _turns(setup: Setup, index: int, count: int) -> list[Lines]:
    """The deal, then whole turns."""
    told = happenings(setup.rules, _play(setup, index, count))
    return [list(own) for turn, own in itertools.groupby(told, lambda one: one.turn) if turn <= count]


def example_of(rules: Rules) -> Example | None:
    """None if these rules cannot be dealt, or have no first turn that is short enough to tell."""
    try:
        check_deal(rules)
    except KeyFault:
        return None
    # Players who never hold back or forget to call leave nothing to be explained but the rules.
    bot = LADDER["casual"].with_traits("casual", {"always_lays": True, "misses": 0})
    setup = Setup(rules, seat_bots([bot], rules), _SEED)
    index = max(range(_GAMES), key=lambda index: _lessons(rules, _play(setup, index, _FIRST_TURNS)))
    deal, *turns = _turns(setup, index, _LONGEST_GAME)
    won_at = next((at for at, turn in enumerate(turns) if _wins(turn)), None)
    first = list(itertools.takewhile(_is_short, turns[: None if won_at is None else won_at + 1][:_FIRST_TURNS]))
    last = turns[won_at] if won_at is not None and won_at >= len(first) and _is_short(turns[won_at]) else None
    return Example(setup, index, deal, first, last) if first else None
