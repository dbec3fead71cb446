"""Which bots play games as long as the real ones, where the turns were counted."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from fairdeck.analysis.metrics.estimates import RISK
from fairdeck.analysis.playing.playtests.checking import Check, average
from fairdeck.analysis.playing.playtests.luck import counted_turns, imagined
from fairdeck.analysis.playing.playtests.tables import Pair

RULED_OUT = 20  # times less likely to have played these games than the best
_SMOOTHING = 2  # the wobble, of about 7%, that fills the gaps between simulated lengths


@dataclass(frozen=True)
class BotFit:
    bots: str  # empty for those that the ages chose
    odds: float  # how likely the real games are with these bots, over the same for the best
    turns: Check

    @property
    def is_ruled_out(self) -> bool:
        return self.odds < 1 / RULED_OUT


def best_bots(tables: Mapping[str, Sequence[Pair]], seed: int) -> list[BotFit]:
    """The best first. It takes the same real games with each kind of bot. A kind that cannot finish is left out."""
    counted = {
        bots: counted_turns(pairs) for bots, pairs in tables.items() if all(one.simulated.finished for one in pairs)
    }
    logs = {
        bots: sum(one.lengths.log_chances(np.log([one.turns]), stopped=one.stopped)[_SMOOTHING, 0] for one in games)
        for bots, games in counted.items()
    }
    fits = [
        BotFit(
            bots,
            math.exp(logs[bots] - max(logs.values())),
            average("turns", imagined(games, np.random.default_rng(seed)), RISK),
        )
        for bots, games in counted.items()
    ]
    return sorted(fits, key=lambda one: -logs[one.bots])
