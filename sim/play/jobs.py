"""A range of games to play, how it splits into chunks, and the playing of one chunk.

Here and in the modules beside it, kernels are imported where they are called: drawing a saved result needs no numba.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from fairdeck.sim.engine.layout import OUTCOME, Array
from fairdeck.sim.play.setup import Setup
from fairdeck.sim.play.tally import CardCount, Count, Counts, Feel, Tally

_SMALLEST_CHUNK, _LARGEST_CHUNK = 2_000, 50_000
_SMALLEST_WATCHED = 5_000  # its tally is large, and takes as long to store as a thousand games take to play
# So that stored counts of another shape are never read.
_SHAPES = f"{len(Count)}", f"{len(Count)}-detailed-{len(Feel)}-{len(CardCount)}"


@dataclass(frozen=True)
class Job:
    setup: Setup
    games: range
    detailed: bool = False  # also count what happened to cards and players
    keep_outcomes: bool = False

    @property
    def key(self) -> str:
        return f"{self.setup.key[:32]}-{self.games.start}-{self.games.stop}-{_SHAPES[self.detailed]}"

    def chunks(self, at_least: int) -> Iterator["Job"]:
        """The split never depends on the workers, so stored chunks serve any later run."""
        smallest = _SMALLEST_WATCHED if self.detailed and not self.setup.search_budget else _SMALLEST_CHUNK
        size = min(max(-(-len(self.games) // at_least), smallest), _LARGEST_CHUNK)
        size = max(size // (1 + self.setup.search_budget // 10), 1)
        return (replace(self, games=self.games[start : start + size]) for start in range(0, len(self.games), size))


class Played(NamedTuple):
    tally: Tally
    outcomes: Array | None = None


def play_chunk(job: Job, stop: Array | None = None) -> Played:
    """Setting `stop[0]` makes it return soon, with nothing of use."""
    from fairdeck.sim.play.counting import tally_outcomes
    from fairdeck.sim.play.games import play_games

    setup, first = job.setup, job.games.start
    stop = np.zeros(1, np.uint8) if stop is None else stop
    game, tables, seats = setup.lay_table()
    outcomes = np.zeros(len(job.games), OUTCOME)
    details: dict[str, Counts] = {}
    if job.detailed or setup.search_budget:
        from fairdeck.sim.bots.search import new_search_room
        from fairdeck.sim.play import scoresheet, watcher

        (sheet, notes), room = scoresheet.new_scoresheet(setup.rules), new_search_room(game, seats, stop)
        watcher.watch_games(game, tables, seats, setup.seed, first, outcomes, room, sheet, notes)
        details = scoresheet.details(sheet) if job.detailed else {}
    else:
        play_games(game, tables, None if seats["only_random"].all() else seats, setup.seed, first, outcomes, stop)
    return Played(
        tally_outcomes(outcomes, first, len(seats), setup.rules.file.max_turns, details),
        outcomes if job.keep_outcomes else None,
    )
