"""How one game went for each seat, and which games are typical enough to show."""

from dataclasses import dataclass

import numpy as np

from fairdeck.sim.engine.layout import OUTCOME, Array
from fairdeck.sim.limits import MAX_CARDS
from fairdeck.sim.play.jobs import Job, play_chunk
from fairdeck.sim.play.setup import Setup

_LOOKED_AT, _LOOKED_AT_WITH_SEARCH = 500, 7
_UNUSED = -1


@dataclass(frozen=True)
class Course:
    """It has a point at the deal, between goes, and at the end."""

    index: int
    timed: list[int]  # by point, the timed turns so far; they rise
    to_shed: list[list[int]]  # by seat and point: the hand, and every refill still to come
    winner: int | None  # seats count from 1
    finished: bool


def _outcomes(setup: Setup, games: range) -> Array:
    return play_chunk(Job(setup, games, keep_outcomes=True)).outcomes


def course(setup: Setup, index: int) -> Course:
    from fairdeck.sim.bots.search import new_search_room
    from fairdeck.sim.play.scoresheet import new_scoresheet
    from fairdeck.sim.play.watcher import watch_games

    game, tables, seats = setup.lay_table()
    longest = setup.rules.file.max_turns
    if setup.rules.is_match:
        longest = int(_outcomes(setup, range(index, index + 1))["turns"][0])
    sheet, notes = new_scoresheet(setup.rules, points=2 * longest + MAX_CARDS)
    sheet.course[:, 0] = _UNUSED
    room = new_search_room(game, seats, np.zeros(1, np.uint8))
    watch_games(game, tables, seats, setup.seed, index, np.zeros(1, OUTCOME), room, sheet, notes)
    # A go can take no time, and then the later point stands.
    points = {timed: cards for timed, *cards in sheet.course[sheet.course[:, 0] != _UNUSED].tolist()}
    to_shed = [list(cards) for cards in zip(*points.values(), strict=True)]
    return Course(index, list(points), to_shed, int(game["winner"]) + 1 or None, bool(game["finished"]))


def typical_games(setup: Setup, games: int, count: int = 3) -> list[int]:
    """The indexes of finished games, shortest first, whose lengths split the early games evenly: three by quartiles."""
    looked_at = range(min(games, _LOOKED_AT_WITH_SEARCH if setup.search_budget else _LOOKED_AT))
    outcomes = _outcomes(setup, looked_at)
    lengths = {index: int(outcomes["timed"][index]) for index in np.flatnonzero(outcomes["finished"]).tolist()}
    if not lengths:
        return []
    count = min(count, len(lengths))
    chosen: list[int] = []
    for target in np.quantile(list(lengths.values()), np.arange(1, count + 1) / (count + 1)):
        chosen.append(min((abs(length - target), index) for index, length in lengths.items() if index not in chosen)[1])
    return sorted(chosen, key=lengths.__getitem__)
