"""Which edition a search offers as the nearest, from hand-built standings."""

from types import SimpleNamespace

import numpy as np
import pytest

from fairdeck.analysis.tuning.search import Search
from fairdeck.analysis.tuning.standings import Candidate

AS_IT_IS, ONE, OTHER = (), (1,), (2,)


def tried(point, distance, *, is_allowed=True, **more):
    """The distance from the targets is known to within 1."""
    arrays = [np.zeros(1)] * 4
    return Candidate(point, is_allowed, *arrays, distances=(distance, distance - 1, distance + 1), **more)


def nearest(*candidates, no_game=None):
    search = Search.__new__(Search)
    search.candidates = {one.point: one for one in candidates}
    search.scout = SimpleNamespace(edition=lambda point: point != no_game)
    return search.nearest()


@pytest.mark.parametrize(("distance", "offered"), [(7.9, ONE), (8.1, None), (9.5, None), (13, None)])
def test_an_edition_that_misses_must_be_surely_nearer_than_the_game_as_it_is(distance, offered):
    assert nearest(tried(AS_IT_IS, 10), tried(ONE, distance)) == offered


def test_one_that_meets_the_targets_need_not_be():
    assert nearest(tried(AS_IT_IS, 0.5), tried(ONE, 0, met=True)) == ONE


def test_nor_need_any_if_the_game_may_not_stay_as_it_is():
    assert nearest(tried(AS_IT_IS, 10, is_allowed=False), tried(ONE, 13)) == nearest(tried(ONE, 13)) == ONE


def test_one_that_is_no_game_or_that_breaks_the_game_is_passed_over():
    others = tried(AS_IT_IS, 10), tried(OTHER, 5)
    assert nearest(tried(ONE, 2), *others) == ONE
    assert nearest(tried(ONE, 2), *others, no_game=ONE) == nearest(tried(ONE, 2, damage=0.1), *others) == OTHER
