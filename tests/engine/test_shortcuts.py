"""What is done a quick way gives what the plain way gives."""

import numpy as np
import pytest

from fairdeck.sim.engine.jit import inline, kernel
from fairdeck.sim.engine.lanes import LANES, at_least, empty_into, extremes, few_at_least
from fairdeck.sim.engine.layout import NARROW, OUTCOME, new_record
from fairdeck.sim.play.games import play_games
from support.games import setup_of


def bits(flags):
    return sum(int(flag) << lane for lane, flag in enumerate(flags))


@kernel
def in_lanes(first, second, among, counts, least):
    empty_into(second[LANES:], first[LANES:], 0, among & 1)
    return extremes(first, second, among), at_least(counts, 0, least), few_at_least(counts, 0, least)


def test_lanes():
    dice = np.random.default_rng(1)
    for most in [2, 3, 16_000] * 30:
        first, second = dice.integers(most, size=(2, 2 * LANES), dtype=np.uint32)
        among, counts = dice.random(LANES) < 0.5, dice.integers(5, size=64, dtype=np.uint16)
        among[dice.integers(LANES)] = True
        sums, kept = (first + second)[:LANES], second[LANES:] + first[LANES:] * among[0]
        ends = tuple(bits(among & (sums == end)) for end in (sums[among].min(), sums[among].max()))
        assert in_lanes(first, second, bits(among), counts, 2) == (ends, bits(counts >= 2), bits(counts[:LANES] >= 2))
        assert second[LANES:].tolist() == kept.tolist() and not first[LANES:].any()


@inline
def add_one(row, face: int):
    row[face] += 1


@kernel
def write_by_row_and_read_by_field(game, seat, same_seat):
    game.copies[seat, 3] = 5
    add_one(game.copies[same_seat], 3)
    return game.copies[seat, 3]


def test_a_field_sees_what_was_written_to_one_of_its_rows():
    assert write_by_row_and_read_by_field(new_record(NARROW.state), 2, 2) == 6


@pytest.mark.parametrize("name", ["chickado", "super-donkey", "uno", "lama", "shithead"])
@pytest.mark.parametrize("with_lessons", [False, True])
def test_a_bot_that_skips_nothing_plays_the_same_games(name, with_lessons):
    setup = setup_of(name, 3, "skilled")
    dice, cards = np.random.default_rng(1), list(setup.rules.file.cards)[::2] * with_lessons
    for card in cards:
        setup.lessons[f"card {card}"] = (6 * dice.normal(size=(2, 11)) * (dice.random(11) < 0.3)).tolist()
    found = []
    for skips in (True, False):
        game, tables, seats = setup.lay_table()
        if not skips:
            seats["eager"], seats["heeding"], seats["declining_heeds"] = 0, 2**64 - 1, True
        found.append(np.zeros(500, OUTCOME))
        play_games(game, tables, seats, 1, 0, found[-1], np.zeros(1, np.uint8))
    assert found[0].tolist() == found[1].tolist()
