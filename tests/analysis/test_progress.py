"""Each study is given its own progress, by which it can be stopped."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

from fairdeck.analysis import planning
from fairdeck.sim.play.runner import Runner
from fairdeck.sim.progress import Cancelled, Progress


class Counting(Progress):
    def __init__(self, cancels=False):
        super().__init__()
        self.done, self._cancels = 0, cancels

    @contextmanager
    def task(self, title, total):
        def advance(amount):
            self.done += amount
            if self._cancels:
                self.cancel()

        yield advance


def play(games, progress):
    with Runner(1, progress=progress) as runner:
        return planning.plan("run", "chickado", {"games": games}, progress).run(runner)


def test_cancelling_one_study_leaves_another_alone():
    stopped, whole = Counting(cancels=True), Counting()
    with ThreadPoolExecutor(2) as pool:
        first, second = pool.submit(play, 10**9, stopped), pool.submit(play, 50_000, whole)
        assert isinstance(first.exception(), Cancelled)
        assert second.result().facts.played.games == whole.done == 50_000
    assert 0 < stopped.done < 10**8


def test_a_study_that_was_cancelled_before_it_began_plays_next_to_nothing():
    progress = Counting()
    progress.cancel()
    with pytest.raises(Cancelled):
        play(10**9, progress)
    assert progress.done < 10**6
