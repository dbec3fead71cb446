"""The one runner that every command stands on."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import nullcontext
from functools import partial
from typing import Self, TypeVar

import numpy as np

from fairdeck.sim import progress
from fairdeck.sim.play.jobs import Job, Played, play_chunk
from fairdeck.sim.play.store import Store
from fairdeck.sim.play.tally import Tally

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")
_CHUNKS_AHEAD = 4  # for each thread; holding no more keeps memory flat
_CHUNKS_WANTED = 32  # in all, to keep every thread busy


def all_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _wait_for(future: Future[_Result]) -> _Result:
    while not wait([future], timeout=0.2).done:  # on Windows an endless wait does not hear Ctrl-C
        pass
    return future.result()


class Runner:
    def __init__(self, workers: int | None = None, scheduler: str | None = None, store: Store | None = None) -> None:
        self.workers = workers or all_cores()
        self.store = store
        self.games_played = self.games_reused = 0  # reused from earlier runs
        self._saved: set[str] = set()
        self._stop = np.zeros(1, np.uint8)
        self._pool = ThreadPoolExecutor(self.workers)
        self._cluster = None
        if scheduler:
            from fairdeck.sim.play.cluster import Cluster

            self._cluster = Cluster(scheduler)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._stop[0] = 1
        self._pool.shutdown(wait=False, cancel_futures=True)
        if self._cluster:
            self._cluster.close()

    def map(self, work: Callable[[_Item], _Result], items: Iterable[_Item]) -> list[_Result]:
        """Other work for this machine's threads."""
        return [_wait_for(future) for future in [self._pool.submit(work, item) for item in items]]

    def play(self, jobs: list[Job], title: str | None = None) -> list[Tally]:
        return list(self.stream(jobs, len(jobs), sum(len(job.games) for job in jobs), title))

    def stream(self, jobs: Iterable[Job], count: int, games: int, title: str | None) -> Iterator[Tally]:
        """A tally for each of `count` jobs, in order. Jobs are taken only as they are needed."""
        total: Tally | None = None
        for played, is_last in self.chunks(jobs, count, games, title):
            total = total + played.tally if total else played.tally
            if is_last:
                yield total
                total = None

    def chunks(self, jobs: Iterable[Job], count: int, games: int, title: str | None) -> Iterator[tuple[Played, bool]]:
        """Each chunk's result in order, and whether it ends its job."""
        ahead = _CHUNKS_AHEAD * (self._cluster.threads if self._cluster else self.workers)
        started: deque[tuple[Callable[[], Played], int, bool]] = deque()
        with progress.listener.task(title, games) if title else nullcontext(lambda games: None) as advance:

            def finish() -> tuple[Played, bool]:
                result, size, is_last = started.popleft()
                played = result()
                advance(size)
                return played, is_last

            for job in jobs:
                for chunk in job.chunks(_CHUNKS_WANTED if count == 1 else 2):
                    started.append((self._start(chunk), len(chunk.games), chunk.games.stop == job.games.stop))
                    if len(started) > ahead:
                        yield finish()
            while started:
                yield finish()

    def _start(self, chunk: Job) -> Callable[[], Played]:
        store = None if chunk.keep_outcomes else self.store
        if store and (saved := store.load(chunk.key)):
            self.games_reused += len(chunk.games) * (chunk.key not in self._saved)
            return lambda: Played(Tally.from_json(saved))
        self.games_played += len(chunk.games)
        if self._cluster:
            result = partial(self._cluster.result, self._cluster.submit(chunk))
        else:
            result = partial(_wait_for, self._pool.submit(play_chunk, chunk, self._stop))

        def keep() -> Played:
            played = result()
            if store:
                store.save(chunk.key, played.tally.to_json())
                self._saved.add(chunk.key)
            return played

        return keep
