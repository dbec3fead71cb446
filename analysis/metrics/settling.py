"""How many games it would take to settle a comparison that is still open."""

from collections.abc import Sequence

import numpy as np
import scipy  # its parts load on first use
from numpy.typing import NDArray

from fairdeck.analysis.metrics.estimates import Estimate, normal_point
from fairdeck.sim.limits import MAX_GAMES

_LIKELY = 0.5
_MOST_GROWTH = 1000
_ROUND_NUMBERS = [first * 10**zeros for zeros in range(1, 10) for first in (10, 15, 20, 30, 50, 70)]
# What is believed of a figure before its games: most changes leave it nearly alone, and a few move it far.
_SPREADS, _ODDS = np.array([0.15, 0.6, 3]), np.array([0.7, 0.2, 0.1])  # in tolerances


def _chances(
    move: Estimate | None, tolerance: float, growth: NDArray[np.float64], risk: float
) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """That `growth` times the games would show the move past its tolerance, and within it."""
    if move is None or not tolerance:
        return np.zeros_like(growth), np.zeros_like(growth)
    value, margin = move.value / tolerance, max((move.high - move.low) / 2 / tolerance, 1e-9)
    noise = (margin / normal_point(risk)) ** 2
    total = _SPREADS**2 + noise
    weights = scipy.special.softmax(np.log(_ODDS) - np.log(total) / 2 - value**2 / total / 2)
    # The games so far stay in, and the rest come from the truth as it is now believed to be.
    kept = 1 / growth[:, None]
    centre = kept * value + (1 - kept) * value * _SPREADS**2 / total
    spread = np.sqrt((1 - kept) ** 2 * noise * _SPREADS**2 / total + noise * kept * (1 - kept))
    later = margin * np.sqrt(kept)

    def below(edge: NDArray[np.float64]) -> NDArray[np.float64]:
        return np.asarray(scipy.special.ndtr((edge - centre) / spread) @ weights)

    has_low, has_high = np.isfinite(move.least), np.isfinite(move.most)
    past = has_low * (1 - below(1 + later)) + has_high * below(-1 - later)
    return past, has_low * has_high * np.maximum(below(1 - later) - below(later - 1), 0)


def games_to_settle(moves: Sequence[tuple[Estimate | None, float]], games: int, risk: float) -> int | None:
    """From each metric's move and tolerance. One surely past its tolerance settles it, as do all surely within."""
    counts = [count for count in _ROUND_NUMBERS if games < count <= min(_MOST_GROWTH * max(games, 10_000), MAX_GAMES)]
    growth = np.array(counts, float) / games
    past, within = zip(*(_chances(move, tolerance, growth, risk) for move, tolerance in moves), strict=True)
    settled = 1 - np.prod(1 - np.array(past), axis=0) + np.prod(within, axis=0)
    return next((count for count, chance in zip(counts, settled, strict=True) if chance >= _LIKELY), None)
