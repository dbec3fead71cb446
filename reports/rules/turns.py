"""A replayed game turn by turn, and the turns that mattered."""

import heapq
import itertools
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from fairdeck.reports.rules.story import Happening, Start
from fairdeck.sim.messages import Listed, Message, Text

MOST_OF_A_KIND = 5
_BIG_DRAW = 4
_SETBACKS = ("drew", "penalised", "fined", "picked_up", "made_to_pick_up")
_IDLE = ("passed", "waived", "declined")


@dataclass(frozen=True)
class Turn:
    number: int
    seat: int
    start: Start
    happenings: list[Happening]
    to_shed: tuple[int, ...]  # by seat, once it is over

    @property
    def is_idle(self) -> bool:
        return all(one.event in _IDLE for one in self.happenings)


def _as_round_ended(happenings: Iterable[Happening]) -> tuple[int, ...]:
    """By the next turn, the cards have been dealt again."""
    return next((one.moves[0].to_shed for one in happenings if one.event == "scored"), ())


def turns_of(happenings: Iterable[Happening], at_the_end: tuple[int, ...]) -> list[Turn]:
    turns = [list(own) for number, own in itertools.groupby(happenings, lambda one: one.turn) if number]
    starts = [first.start for first, *_ in turns if first.start]
    afterwards = [*(start.to_shed for start in starts[1:]), at_the_end]
    return [
        Turn(first.turn, first.seat, start, rest, _as_round_ended(rest) or after)
        for (first, *rest), start, after in zip(turns, starts, afterwards, strict=False)
    ]


def leads_taken(turns: Sequence[Turn]) -> Iterator[tuple[Turn, int]]:
    """Each turn after which a new seat alone has the fewest cards to shed, until one goes out."""
    leader = None
    for turn in turns:
        fewest = min(turn.to_shed)
        if any(one.event == "scored" for one in turn.happenings):  # from here on the totals say who leads
            return
        if not fewest or len(turn.to_shed) == 1:
            return
        if turn.to_shed.count(fewest) == 1 and (seat := turn.to_shed.index(fewest) + 1) != leader:
            leader = seat
            yield turn, seat


def _big_draws(turn: Turn) -> dict[int, int]:
    """The cards that each seat had to take, where they are many."""
    drawn: Counter[int] = Counter()
    for one in turn.happenings:
        drawn[one.seat] += len(one.cards) if one.event in _SETBACKS else 0
    return {seat: count for seat, count in drawn.items() if count >= _BIG_DRAW}


def turning_points(turns: Sequence[Turn], finished: bool) -> list[tuple[int, Text]]:
    """By turn number: the biggest draws, the last changes of lead, each emptied hand, and how a stall ends."""
    points: list[tuple[int, Text]] = [
        (turn.number, Message("replay-big-draw", seat=seat, count=count))
        for turn in heapq.nlargest(MOST_OF_A_KIND, turns, lambda turn: sum(_big_draws(turn).values()))
        for seat, count in _big_draws(turn).items()
    ]
    for turn, seat in list(leads_taken(turns))[-MOST_OF_A_KIND:]:
        cards = Message("common-cards", count=turn.to_shed[seat - 1])
        points.append((turn.number, Message("replay-takes-lead", seat=seat, cards=cards)))
    happenings = [one for turn in turns for one in turn.happenings]
    points += [
        (one.turn, one.text) for one in happenings if one.event in ("emptied", "went_out", "knocked_out", "scored")
    ]
    last_laid = max((one.turn for one in happenings if one.event == "laid"), default=0)
    if not finished and last_laid and len(turns) - last_laid > 2 * len(turns[0].to_shed):
        points.append((last_laid, Message("replay-last-laid")))
    if not finished and turns:
        holding = (Message("common-seat", seat=seat) for seat, left in enumerate(turns[-1].to_shed, 1) if left)
        points.append((turns[-1].number, Message("replay-stopped", seats=Listed(holding))))
    return sorted(points, key=lambda point: point[0])
