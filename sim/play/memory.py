"""Recent tallies, kept in memory so that asking for more games plays only the new ones."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from fairdeck.sim.messages import Text
from fairdeck.sim.play.jobs import Job
from fairdeck.sim.play.runner import OnOutcomes, Runner
from fairdeck.sim.play.tally import Tally
from fairdeck.sim.progress import Progress

_MOST_BYTES = 32 * 2**20
_Key = tuple[str, bool, int, int]


def _key(job: Job) -> _Key:
    return job.setup.key, job.detailed, job.games.start, job.games.stop


def _size(tally: Tally) -> int:
    return sum(counts.nbytes for counts in tally.counts.values())


class Memory:
    """Those that were used least lately go first."""

    def __init__(self, most_bytes: int = _MOST_BYTES) -> None:
        self._tallies: OrderedDict[_Key, Tally] = OrderedDict()
        self._room, self._lock = most_bytes, threading.Lock()

    def _start_of(self, job: Job) -> tuple[Tally | None, int]:
        """The longest run of the job's first games that is known, and where it stops."""
        with self._lock:
            *same, stop = _key(job)
            known = max((key for key in self._tallies if list(key[:3]) == same and key[3] <= stop), default=None)
            if known is None:
                return None, job.games.start
            self._tallies.move_to_end(known)
            return self._tallies[known], known[3]

    def _keep(self, job: Job, tally: Tally) -> None:
        with self._lock:
            if _key(job) not in self._tallies:
                self._tallies[_key(job)] = tally
                self._room -= _size(tally)
            while self._room < 0:
                self._room += _size(self._tallies.popitem(last=False)[1])

    def recall(self, jobs: list[Job], play: Callable[[list[Job]], list[Tally]]) -> list[Tally]:
        """A tally for each job. Only the games that are not known go to `play`, and like jobs go only once."""
        asked = {_key(job): (job, *self._start_of(job)) for job in jobs}
        rest = [replace(job, games=range(at, job.games.stop)) for job, _, at in asked.values() if at < job.games.stop]
        played, tallies = iter(play(rest)), {}
        for key, (job, known, at) in asked.items():
            tallies[key] = next(played) if known is None else known + next(played) if at < job.games.stop else known
            self._keep(job, tallies[key])
        return [tallies[_key(job)] for job in jobs]


class RememberingRunner(Runner):
    """Tallies merge exactly, so it gives what a plain runner gives."""

    def __init__(self, memory: Memory, progress: Progress | None = None) -> None:
        super().__init__(progress=progress)
        self._memory = memory

    def stream(
        self, jobs: Iterable[Job], count: int, games: int, title: Text | None, on_outcomes: OnOutcomes | None = None
    ) -> Iterator[Tally]:
        assert on_outcomes is None  # single games are not kept
        stream = super().stream
        yield from self._memory.recall(
            list(jobs), lambda rest: list(stream(rest, len(rest), sum(len(job.games) for job in rest), title))
        )
