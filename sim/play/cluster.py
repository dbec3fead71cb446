"""Sending chunks to a Dask cluster. Each carries its rules and bots, so workers need none of the user's files."""

import hashlib
import importlib.metadata
import logging
import pickle
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, wait
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, cast

from fairdeck.sim.errors import InputError
from fairdeck.sim.messages import Message
from fairdeck.sim.play.jobs import Job, Played, play_chunk
from fairdeck.sim.progress import Progress

_CONNECT_SECONDS = 10
_WORKER_SECONDS = 30  # with no worker at all
_ANSWER_SECONDS = 60  # with no word from the scheduler
_POLL_SECONDS = 2
_CLOSE_SECONDS = 5


def code_hash(root: Path) -> str:
    """Of all the code that plays games. A checkout on Windows may end its lines in another way."""
    sources = {path.relative_to(root).as_posix(): path.read_bytes().splitlines() for path in root.rglob("[!.]*.py")}
    return hashlib.sha256(repr(sorted(sources.items())).encode()).hexdigest()[:12]


@cache  # a worker goes on running the code that it loaded, whatever is installed later
def version() -> str:
    return f"{importlib.metadata.version('fairdeck')}+{code_hash(Path(__file__).parent.parent)}"


def _play_remotely(job: bytes, wanted: str) -> Played:
    """Checked with every chunk, since workers can join at any time; and first, since other code may misread the job.

    A worker runs its own copy of this function, so its name, its arguments and its message's key must stay the same
    in every release.
    """
    if version() != wanted:
        raise InputError(Message("cluster-other-version", theirs=version(), ours=wanted))
    return play_chunk(pickle.loads(job))


class _Errand:
    """Unpickling it plays the job. Sent as bytes, it fails as any task does on a worker that has no fairdeck.

    Sent as a function, it would crash that worker.
    """

    def __init__(self, job: Job) -> None:
        self._job = job

    def __reduce__(self) -> tuple[Callable[..., Played], tuple[bytes, str]]:
        return _play_remotely, (pickle.dumps(self._job), version())


class Cluster:
    def __init__(self, address: str) -> None:
        try:
            import distributed
        except ImportError:
            raise InputError(Message("cluster-needs-dask", command='python -m pip install ".[cluster]"')) from None
        for name in ("distributed", "distributed.client"):  # each has a level of its own, and would log tracebacks
            logging.getLogger(name).setLevel(logging.CRITICAL)
        self.address = address
        self._client = self._ask(lambda: self._connect(distributed.Client))
        try:
            self.threads = self._wait_for_threads()
        except BaseException:
            self.close()
            raise

    def _connect(self, client: Any) -> Any:
        try:
            return client(self.address, timeout=_CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError, TypeError) as error:
            raise InputError(Message("cluster-no-scheduler", address=self.address, reason=str(error))) from None

    def _ask(self, question: Callable[[], Any], seconds: float | None = None) -> Any:
        """Dask can wait for ever on a machine that has vanished, so it waits in a thread that can be left behind."""
        answer: Future[Any] = Future()

        def ask() -> None:
            try:
                answer.set_result(question())
            except BaseException as error:  # asyncio's CancelledError is not an Exception
                answer.set_exception(error)

        threading.Thread(target=ask, daemon=True).start()
        deadline = time.monotonic() + (seconds or _ANSWER_SECONDS)
        while not wait([answer], timeout=0.2).done:  # on Windows a long wait does not hear Ctrl-C
            if time.monotonic() > deadline:
                raise InputError(Message("cluster-silent", address=self.address))
        error = answer.exception()
        if error is None:
            return answer.result()
        if isinstance(error, InputError):  # worded again, since another thread or machine has its own language
            raise InputError(error.message)
        raise InputError(Message("cluster-failed", address=self.address, reason=repr(error)[:300]))

    def _wait_for_threads(self) -> int:
        deadline = time.monotonic() + _WORKER_SECONDS
        while not (threads := sum(self._ask(self._client.nthreads).values())):
            if time.monotonic() > deadline:
                raise InputError(Message("cluster-no-workers", address=self.address))
            time.sleep(0.2)
        return int(threads)

    def submit(self, job: Job) -> Any:
        return self._ask(lambda: self._client.submit(pickle.loads, pickle.dumps(_Errand(job)), pure=False))

    def result(self, future: Any, progress: Progress) -> Played:
        def if_ready() -> Any:
            with suppress(TimeoutError):
                return future.result(timeout=_POLL_SECONDS)
            return future.result() if future.done() else None  # the time-out may have been the job's own error

        while (played := self._ask(if_ready)) is None:
            progress.stop_if_cancelled()
            self._wait_for_threads()
        progress.stop_if_cancelled()
        return cast(Played, played)

    def close(self) -> None:
        with suppress(InputError):
            self._ask(self._client.close, _CLOSE_SECONDS)
