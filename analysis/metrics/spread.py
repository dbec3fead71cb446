"""How long games take, in a few bins of minutes."""

from dataclasses import dataclass

import numpy as np

from fairdeck.analysis.metrics.estimates import Estimate, rate
from fairdeck.analysis.metrics.sample import Sample

_WIDTHS = [first * 10.0**zeros for zeros in range(-2, 8) for first in (1, 2, 5)]
_MOST_BINS = 20


@dataclass(frozen=True)
class Spread:
    """Shares of all games. The last bin has every longer game, and every unfinished one."""

    width: float  # of a bin, in minutes
    shares: list[Estimate | None]
    other: list[Estimate | None]  # of a set-up to hold it against, if there is one


def _shares(sample: Sample, width: float, bins: int) -> list[Estimate | None]:
    finished = sample.tally["timed"]
    places = np.minimum(np.arange(len(finished)) * sample.seconds_per_turn / 60 / width + 1e-9, bins - 1).astype(int)
    counts = np.bincount(places, finished, bins).astype(int).tolist()
    return [rate(count, sample.games) for count in [*counts[:-1], sample.games - sum(counts[:-1])]]


def spreads(sample: Sample, other: Sample | None) -> Spread:
    """The bins reach a little past the long games of both."""
    long = [side.estimate("p95_minutes") for side in (sample, other) if side]
    reach = 1.25 * max((one.value for one in long if one), default=1)
    width = next(width for width in _WIDTHS if reach / width < _MOST_BINS)
    bins = int(reach / width) + 2
    return Spread(width, _shares(sample, width, bins), _shares(other, width, bins) if other else [])
