"""The one runner that every command stands on."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager, nullcontext
from contextvars import copy_context
from dataclasses import replace
from functools import partial
from typing import Self, TypeVar

import numpy as np

from fairdeck.sim.engine.layout import Array
from fairdeck.sim.messages import Text
from fairdeck.sim.play.jobs import Job, Played, play_chunk
from fairdeck.sim.play.store import Store
from fairdeck.sim.play.tally import Tally
from fairdeck.sim.play.upgrade import from_first_release
from fairdeck.sim.progress import Progress

OnOutcomes = Callable[[Array, int], None]  # given each chunk's games in order, and the index of the first
_Item = TypeVar("_Item")
_Result = TypeVar("_Result")
_CHUNKS_AHEAD = 4  # for each thread; holding no more keeps memory flat
_CHUNKS_WANTED = 32  # in all, to keep every thread busy


def all_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _stored(store: Store, chunk: Job) -> Tally | None:
    saved = store.load(chunk.key)
    return Tally.from_json(saved) if saved else from_first_release(store, chunk)


class Runner:
    def __init__(
        self,
        workers: int | None = None,
        scheduler: str | None = None,
        store: Store | None = None,
        progress: Progress | None = None,
    ) -> None:
        self.progress = progress or Progress()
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

    @contextmanager
    def without_store(self) -> Iterator[None]:
        """For very short jobs, which take longer to save than to play."""
        store, self.store = self.store, None
        try:
            yield
        finally:
            self.store = store

    def map(self, work: Callable[[_Item], _Result], items: Iterable[_Item]) -> list[_Result]:
        """Other work for this machine's threads."""
        return [result() for result in [self._submit(partial(work, item)) for item in items]]

    def _submit(self, work: Callable[[], _Result]) -> Callable[[], _Result]:
        """Gives a function that waits for it. The thread speaks the caller's language."""
        future = self._pool.submit(copy_context().run, work)

        def result() -> _Result:
            self.progress.stop_if_cancelled()
            while not wait([future], timeout=0.03).done:  # an endless wait would hear no cancel, nor Ctrl-C on Windows
                self.progress.stop_if_cancelled()
            return future.result()

        return result

    def play(self, jobs: list[Job], title: Text | None = None, on_outcomes: OnOutcomes | None = None) -> list[Tally]:
        return list(self.stream(jobs, len(jobs), sum(len(job.games) for job in jobs), title, on_outcomes))

    def stream(
        self, jobs: Iterable[Job], count: int, games: int, title: Text | None, on_outcomes: OnOutcomes | None = None
    ) -> Iterator[Tally]:
        """A tally for each of `count` jobs, in order. Jobs are taken only as they are needed."""
        if on_outcomes:
            jobs = (replace(job, keep_outcomes=True) for job in jobs)
        total: Tally | None = None
        with self.progress.task(title, games) if title else nullcontext(lambda games: None) as advance:
            for job, chunk, result in self._started(jobs, _CHUNKS_WANTED if count == 1 else 2):
                played = result()
                advance(len(chunk.games))
                if on_outcomes:
                    on_outcomes(played.outcomes, chunk.games.start)
                total = total + played.tally if total else played.tally
                if chunk.games.stop == job.games.stop:
                    yield total
                    total = None

    def _started(self, jobs: Iterable[Job], pieces: int) -> Iterator[tuple[Job, Job, Callable[[], Played]]]:
        """Each chunk in order, with a function that waits for it. The next few are always under way."""
        ahead = _CHUNKS_AHEAD * (self._cluster.threads if self._cluster else self.workers)
        started: deque[tuple[Job, Job, Callable[[], Played]]] = deque()
        for job in jobs:
            for chunk in job.chunks(pieces):
                started.append((job, chunk, self._start(chunk)))
                if len(started) > ahead:
                    yield started.popleft()
        yield from started

    def _start(self, chunk: Job) -> Callable[[], Played]:
        store = None if chunk.keep_outcomes else self.store
        if store and (stored := _stored(store, chunk)):
            self.games_reused += len(chunk.games) * (chunk.key not in self._saved)
            return lambda: Played(stored)
        self.games_played += len(chunk.games)
        if self._cluster:
            result: Callable[[], Played] = partial(self._cluster.result, self._cluster.submit(chunk), self.progress)
        else:
            result = self._submit(partial(play_chunk, chunk, self._stop))

        def keep() -> Played:
            played = result()
            if store:
                store.save(chunk.key, played.tally.to_json())
                self._saved.add(chunk.key)
            return played

        return keep
