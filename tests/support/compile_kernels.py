"""Compile every kernel for some layouts. Kernels share most of the work, but only within one process.

usage: python -m support.compile_kernels LAYOUT_NUMBER...
"""

import gc
import sys

import numpy as np

from fairdeck.sim.bots.hindsight import CLUES
from fairdeck.sim.bots.weights import casual_weights
from fairdeck.sim.engine.layout import LAYOUTS
from fairdeck.sim.play import training
from fairdeck.sim.play.jobs import Job, play_chunk
from fairdeck.sim.play.live import replay
from fairdeck.sim.tables.pack import layout_for
from support.games import setup_of

GAMES = [("chickado", {}), ("lama", {}), ("president", {}), ("lama", {"deck.number": 100})]

if __name__ == "__main__":
    gc.set_threshold(50_000)
    for number in map(int, sys.argv[1:]):
        name, settings = GAMES[number]
        casual, random = (setup_of(name, 4, bots, settings=settings) for bots in ("casual", "random"))
        assert layout_for(casual.rules) == LAYOUTS[number]
        for job in (Job(casual, range(1), detailed=True), Job(casual, range(1)), Job(random, range(1))):
            play_chunk(job)
        replay(casual, 0)
        game, _, seats = casual.lay_table()
        training._practise(casual.rules, game, seats, casual_weights(casual.rules).shape, np.zeros(CLUES), 0)
