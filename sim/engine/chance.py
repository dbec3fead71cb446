"""Random numbers. Each game has a stream for the cards and one for the choices, both set by (seed, index).

The streams are wyrand, started from SplitMix64 hashes.
"""

from typing import Any

import numpy as np

from fairdeck.sim.engine.jit import inline, integer
from fairdeck.sim.engine.layout import State
from fairdeck.sim.engine.machine import high_product

CARDS, CHOICES = 0, 1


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
def random_word(game: State, stream: int) -> Any:
    state = game.streams[stream] + np.uint64(0xA0761D6478BD642F)
    game.streams[stream] = state
    other = state ^ np.uint64(0xE7037ED1A0B428DB)
    return high_product(state, other) ^ (state * other)


@inline
def below(game: State, stream: int, limit: int) -> int:
    return integer(high_product(random_word(game, stream), limit))


@inline
def happens(game: State, chance: float) -> bool:
    return below(game, CHOICES, 1 << 52) < chance * 2.0**52
