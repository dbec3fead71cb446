"""Where each real game falls among the simulated games of its table."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from fairdeck.analysis.playing.playtests.lengths import Lengths
from fairdeck.analysis.playing.playtests.tables import Pair
from fairdeck.sim.rules.logs.rows import LoggedGame

MOST_GAMES = 0.9  # of the simulated ones, which a real game's row gives the range of
_BARS, _SHOWN = 40, 0.995


@dataclass(frozen=True)
class Placed:
    logged: LoggedGame
    edition: str
    bots: str  # as --bots takes them
    minutes: tuple[float, float]  # what most simulated games take
    shorter: float  # the share of simulated games that are; by turns if they were counted


@dataclass(frozen=True)
class LengthBars:
    """The simulated games of an edition and a player count, and the real ones."""

    edition: str
    players: int
    in_turns: bool  # or in minutes
    edges: list[float]
    shares: list[float]
    finished: list[float]
    stopped: list[float]


def _passing(lengths: Lengths, share: float) -> float:
    return float(lengths.turns[min(int(np.searchsorted(np.cumsum(lengths.shares), share)), len(lengths.turns) - 1)])


def placed(pair: Pair, bots: str, pace: float) -> Placed:
    logged, timed = pair.real.logged, pair.simulated.timed
    low, high = (_passing(timed, (1 + side * MOST_GAMES) / 2) * pace / 60 for side in (-1, 1))
    lengths, turns = (pair.simulated.turns, logged.turns) if logged.turns else (timed, 60 * logged.minutes / pace)
    return Placed(logged, pair.real.edition, bots, (low, high), lengths.share_shorter(turns))


def _spread(games: Sequence[tuple[Pair, float]], in_turns: bool) -> LengthBars:
    """Tables of other ages have other bots and paces, so the bars are an even mix of each real game's own."""
    own = [(one.simulated.turns, 1.0) if in_turns else (one.simulated.timed, pace / 60) for one, pace in games]
    logged = [one.real.logged for one, _ in games]
    real = [(float(one.turns or 0) if in_turns else one.minutes, one.finished) for one in logged]
    end = max(*(_passing(lengths, _SHOWN) * each for lengths, each in own), *(length for length, _ in real))
    turn = own[0][1]
    step = np.ceil(end / _BARS / turn) * turn  # whole turns, or the bars would have teeth
    edges = np.arange(turn / 2, end + turn + step, step)
    bars = [np.histogram(lengths.turns * each, edges, weights=lengths.shares)[0] for lengths, each in own]
    ends = ([length for length, finished in real if finished == side] for side in (True, False))
    first = games[0][0].real
    return LengthBars(
        first.edition, first.logged.players, in_turns, edges.tolist(), np.mean(bars, axis=0).tolist(), *ends
    )


def spreads(pairs: Sequence[Pair], paces: Sequence[float]) -> list[LengthBars]:
    """The table with the most games first."""
    tables: dict[tuple[str, int], list[tuple[Pair, float]]] = {}
    for one, pace in zip(pairs, paces, strict=True):
        tables.setdefault((one.real.edition, one.real.logged.players), []).append((one, pace))
    found = []
    for games in sorted(tables.values(), key=len, reverse=True):
        counted = [game for game in games if game[0].real.logged.turns]
        found += [_spread(games, False), *([_spread(counted, True)] if counted else [])]
    return found
