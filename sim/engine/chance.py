"""Random numbers. Each game has a stream for the cards and one for the choices, both set by (seed, index).

A stream is a 64-bit linear congruential generator, started from a SplitMix64 hash. Only its top bits are used, which
are the good ones, and the next number is always ready, so no choice waits for it.
"""

from typing import Any

import numpy as np

from fairdeck.sim.engine.jit import inline
from fairdeck.sim.engine.layout import State
from fairdeck.sim.engine.machine import high_product

CARDS, CHOICES = 0, 1
_MULTIPLIER = np.uint64(0xD1342543DE82EF95)  # from Steele and Vigna's tables of spectrally good multipliers


@inline
def scramble(number: Any) -> Any:
    word = np.uint64(number) + np.uint64(0x9E3779B97F4A7C15)
    word = (word ^ (word >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    word = (word ^ (word >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return word ^ (word >> np.uint64(31))


@inline
def seed_streams(game: State, seed: int, index: int) -> None:
    game.streams[CARDS] = scramble(scramble(seed) ^ scramble(~index))
    game.streams[CHOICES] = scramble(game.streams[CARDS])


@inline
def moved_on(state: Any) -> Any:
    return state * _MULTIPLIER + np.uint64(1)


@inline
def pass_over(game: State, stream: int) -> None:
    """A shortcut uses up the numbers that the long way would, so that both give the same games."""
    game.streams[stream] = moved_on(game.streams[stream])


@inline
def below(game: State, stream: int, limit: int) -> int:
    state = game.streams[stream]
    game.streams[stream] = moved_on(state)
    return high_product(state, limit)


@inline
def happens(game: State, chance: float) -> bool:
    return below(game, CHOICES, 1 << 32) < chance * 2.0**32
