"""Sending chunks to a Dask cluster. Each carries its rules and bots, so workers need none of the user's files."""

import importlib.metadata
import logging
from typing import Any

from fairdeck.sim.engine.words import BEHAVIOUR
from fairdeck.sim.errors import InputError
from fairdeck.sim.play.jobs import Job, Played, play_chunk

_CONNECT_SECONDS = 10
_WORKER_SECONDS = 30
_SAME_EVERYWHERE = "Install the same fairdeck on the scheduler and on every worker."


def version() -> str:
    return f"{importlib.metadata.version('fairdeck')} (behaviour {BEHAVIOUR})"


def _play_remotely(job: Job, wanted: str) -> Played:
    """Checked with every chunk, since workers can join at any time."""
    if version() != wanted:
        raise InputError(f"A worker has fairdeck {version()}, and this is {wanted}. {_SAME_EVERYWHERE}")
    return play_chunk(job)


class Cluster:
    def __init__(self, address: str) -> None:
        try:
            import distributed
        except ImportError:
            raise InputError(
                '--scheduler needs Dask. In fairdeck\'s folder, run: python -m pip install ".[cluster]"'
            ) from None
        logging.getLogger("distributed").setLevel(logging.CRITICAL)
        self.address = address
        try:
            self._client = distributed.Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError, TypeError) as error:
            raise InputError(
                f"No Dask scheduler answers at {address} ({error}). Check the address, and that it is running."
            ) from None
        try:
            self._wait_for_a_worker()
        except InputError:
            self.close()
            raise
        self.threads = sum(self._client.nthreads().values())

    def _wait_for_a_worker(self) -> None:
        try:
            self._client.wait_for_workers(1, timeout=_WORKER_SECONDS)
        except TimeoutError:
            raise InputError(f"The cluster at {self.address} has no workers. Start one with 'dask worker'.") from None

    def submit(self, job: Job) -> Any:
        return self._client.submit(_play_remotely, job, version(), pure=False)

    def result(self, future: Any) -> Played:
        try:
            while True:
                try:
                    played: Played = future.result(timeout=5)
                    return played
                except TimeoutError:
                    self._wait_for_a_worker()
        except InputError:
            raise
        except Exception as error:  # whatever went wrong there arrives here as its own kind
            raise InputError(
                f"The cluster at {self.address} failed ({error!r:.300}). Check that it is running. {_SAME_EVERYWHERE}"
            ) from None

    def close(self) -> None:
        self._client.close()
