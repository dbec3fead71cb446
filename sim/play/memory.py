"""A runner that keeps recent tallies in memory, so that asking for more games plays only the new ones."""

import threading
from collections import OrderedDict
from collections.abc import Iterable, Iterator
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

    def start_of(self, job: Job) -> tuple[Tally | None, int]:
        """The longest run of the job's first games that is known, and where it stops."""
        with self._lock:
            *same, stop = _key(job)
            known = max((key for key in self._tallies if list(key[:3]) == same and key[3] <= stop), default=None)
            if known is None:
                return None, job.games.start
            self._tallies.move_to_end(known)
            return self._tallies[known], known[3]

    def keep(self, job: Job, tally: Tally) -> None:
        with self._lock:
            if _key(job) not in self._tallies:
                self._tallies[_key(job)] = tally
                self._room -= _size(tally)
            while self._room < 0:
                self._room += _size(self._tallies.popitem(last=False)[1])


class RememberingRunner(Runner):
    """Tallies merge exactly, so it gives what a plain runner gives."""

    def __init__(self, memory: Memory, progress: Progress | None = None) -> None:
        super().__init__(progress=progress)
        self._memory = memory

    def stream(
        self, jobs: Iterable[Job], count: int, games: int, title: Text | None, on_outcomes: OnOutcomes | None = None
    ) -> Iterator[Tally]:
        assert on_outcomes is None  # single games are not kept
        asked = [(job, *self._memory.start_of(job)) for job in jobs]
        rest = [replace(job, games=range(stop, job.games.stop)) for job, _, stop in asked if stop < job.games.stop]
        played = iter(list(super().stream(rest, len(rest), sum(len(job.games) for job in rest), title)))
        for job, known, stop in asked:
            tally = next(played) if known is None else known + next(played) if stop < job.games.stop else known
            self._memory.keep(job, tally)
            yield tally
