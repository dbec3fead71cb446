"""The sharing out of credit in training, worked out by hand."""

import numpy as np
import pytest

from fairdeck.sim.bots import hindsight
from fairdeck.sim.bots.weights import Feature
from fairdeck.sim.engine.jit import kernel


@kernel
def share_credit(practice, blame):
    hindsight.share_credit(practice, blame)


def credits(outlook, blame=0.0, haste=0.0):
    """Seat 0 chooses in turns 1 and 3, and seat 1 in turn 2. Each choice has a clue and a weight of its own."""
    worth = np.zeros(hindsight.CLUES)
    worth[:3] = 0.1, -0.2, 0.4
    practice = hindsight.new_practice((3, len(Feature)), worth, 0.5, haste, 2, 0)
    for number, seat in enumerate([0, 1, 0]):
        practice.choices[number] = seat, number + 1, 1, 1, number
        practice.options[number] = 2, 0, 0.5, number * len(Feature)
    practice.waiting[:], practice.outlook[:] = 3, outlook
    share_credit(practice, blame)
    assert not practice.waiting.any()
    assert practice.errors[:3] == pytest.approx(practice.gradient[:: len(Feature)] + blame, abs=1e-6)
    return practice.gradient[:: len(Feature)]


def test_a_choice_is_judged_by_its_own_players_next_position_and_by_the_end():
    assert credits([1, -1]) == pytest.approx([(0.4 + 1) / 2 - 0.1, -1 + 0.2, 1 - 0.4])


def test_every_choice_takes_the_whole_blame_for_a_stall():
    assert credits([1, -1], blame=0.3) == pytest.approx(credits([1, -1]) - 0.3)


def test_haste_charges_a_choice_only_for_the_turns_after_it():
    ends_in_turn_4 = np.array([1, -1]) - 4 * 0.01
    assert credits(ends_in_turn_4, haste=0.01) == pytest.approx(credits([1, -1]) - [0.025, 0.02, 0.01])


def test_before_the_end_a_players_last_position_is_taken_as_its_clues_say():
    assert credits([np.nan, np.nan]) == pytest.approx([0.4 - 0.1, 0, 0])
