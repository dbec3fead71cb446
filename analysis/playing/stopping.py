"""Playing a question only until it is settled.

Each look at the games so far is a chance to be misled. So the looks share the risk, and whichever is the last, its
interval holds as surely as that of a single look would. The final one has enough extra games to be as narrow, too.
"""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from fairdeck.analysis.metrics.estimates import RISK, normal_point
from fairdeck.analysis.playing.request import Request

_Question = TypeVar("_Question")
_Answer = TypeVar("_Answer")


class Stop(NamedTuple):
    games: int
    looks: int = 1  # it takes one part in so many of the risk


def may_stop_early(request: Request) -> bool:
    """Not if the user chose the number of games; and bots that search play few as it is."""
    return not (request.games or request.precision or any(bot.traits.budget for bot in request.table))


def as_narrow_as(games: int) -> int:
    """So many, with half the risk, give an interval no wider than that of `games`."""
    return math.ceil(games * (normal_point(RISK / 2) / normal_point(RISK)) ** 2 / 1000) * 1000


def stops(request: Request, games: int, most: int = 0) -> list[Stop]:
    """For a question that is worth so many games, or the `most` if those leave it open."""
    if not may_stop_early(request):
        return [Stop(games)]
    last = max(as_narrow_as(games), most)
    return [Stop(games // 5, 5), Stop(games if most > 2 * games else games // 2, 4), Stop(last, 2)]


def first_games(request: Request, games: int) -> int:
    """For a figure that no verdict rests on."""
    return stops(request, games)[0].games


def until_settled(
    questions: Sequence[_Question],
    stops_for: Callable[[list[_Answer]], list[Stop]],
    play: Callable[[list[_Question], Stop], Sequence[_Answer]],
    is_open: Callable[[_Answer], bool],
) -> list[_Answer]:
    """`stops_for` is given the answers that are still open, since long games can afford fewer."""
    answers: dict[int, _Answer] = {}
    waiting, look = list(range(len(questions))), 0
    while waiting and look < len(ladder := stops_for([answers[n] for n in waiting if look])):
        answers |= zip(waiting, play([questions[n] for n in waiting], ladder[look]), strict=True)
        look += 1
        waiting = [n for n in waiting if look < len(ladder) and is_open(answers[n])]
    return list(answers.values())
