"""One figure of a log, held against what luck makes of that figure in logs of the same size."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from fairdeck.analysis.metrics.estimates import RISK, Estimate, normal_point, rate
from fairdeck.analysis.playing.playtests.lengths import Floats
from fairdeck.analysis.playing.playtests.luck import Logs, chances_of_wins

# "minutes" is of all the games, and "table" the minutes of one edition and player count, given the other games.
Question = Literal["minutes", "table", "turns", "spread", "seat", "children"]
Verdict = Literal["differs", "agrees", "too_few", "needs_turns"]

# People and bots agree once the gap is known to be no more than this: a share of the bots' figure, or of the wins.
CLOSE: dict[Question, float] = {"minutes": 0.3, "table": 0.3, "turns": 0.3, "spread": 0.5, "seat": 0.2, "children": 0.2}
_STRIKING = 0.25  # a gap that luck gives more often than this is not worth chasing
_MISSES = 0.2  # the chance that as many games as are asked for still leave the question open


@dataclass(frozen=True)
class Check:
    question: Question
    games: int
    observed: float
    simulated: Estimate  # what is expected, and how far luck may take a log of this size from it
    verdict: Verdict
    gap: float  # the most that people and bots may differ by, as CLOSE counts it
    to_agree: int  # more games that would show agreement, if there is no gap
    to_differ: int | None  # more games that would show the gap seen, if it is real
    chance: float  # that luck goes at least this far in this direction
    counted: bool = False  # it rests on turns that were counted
    seat: int = 0
    edition: str = ""
    players: int = 0
    has_stopped: bool = False  # so `observed` has those games played on to an end

    @property
    def is_suspicious(self) -> bool:
        """It would differ, were it the only question."""
        return self.verdict == "too_few" and self.chance < RISK / 2 and self.to_differ is not None


def _more_games(games: int, noise: float, gap: float, points: float) -> int:
    """Until a gap is so many standard errors. `noise` is one of them now."""
    return max(math.ceil(games * (points * noise / gap) ** 2) - games, 1)


def _judged(
    question: Question,
    games: int,
    observed: float,
    luck: Estimate,
    gap: Estimate,
    noise: float,
    chance: float,
    risk: float,
) -> Check:
    most, close = max(gap.high, -gap.low), CLOSE[question]
    is_lucky = luck.low <= observed <= luck.high
    verdict: Verdict = "differs" if not is_lucky else "agrees" if most <= close else "too_few"
    to_agree = _more_games(games, noise, close, normal_point(RISK) + normal_point(_MISSES))
    sure = normal_point(risk) + normal_point(2 * _MISSES)
    to_differ = _more_games(games, noise, gap.value, sure) if abs(gap.value) > close and chance < _STRIKING else None
    return Check(question, games, observed, luck, verdict, most, to_agree, to_differ, chance)


def of_size(question: Question, games: int, real: Floats, simulated: Floats, risk: float) -> Check:
    """Given the figure of each imagined log."""
    observed, expected = float(real.mean()), float(simulated.mean())
    low, high, least, most = map(float, np.quantile(simulated, [risk / 2, 1 - risk / 2, RISK / 2, 1 - RISK / 2]))
    slack = 1e-9 * expected  # for games with no luck in their length
    gap = Estimate(*(observed / max(end, slack) - 1 for end in (expected, most, least)))
    beyond = simulated >= observed - slack if observed > expected else simulated <= observed + slack
    luck = Estimate(expected, low - slack, high + slack)
    return _judged(question, games, observed, luck, gap, float(simulated.std()) / expected, float(beyond.mean()), risk)


def of_wins(question: Question, won: Sequence[bool], chances: Sequence[float], risk: float) -> Check:
    games, wins, odds, expected = len(won), sum(won), chances_of_wins(chances), float(np.mean(chances))
    at_most, at_least = np.cumsum(odds), np.cumsum(odds[::-1])[::-1]
    usual = np.flatnonzero((at_most > risk / 2) & (at_least > risk / 2))
    luck = Estimate(expected, int(usual[0]) / games, int(usual[-1]) / games)
    seen = rate(wins, games)
    assert seen
    noise = math.sqrt(max(expected * (1 - expected), CLOSE[question] / 2) / games)
    chance = float(at_least[wins] if seen.value > expected else at_most[wins])
    return _judged(question, games, seen.value, luck, seen.scaled(1, -expected), noise, min(chance, 1), risk)


def average(question: Question, logs: Logs, risk: float) -> Check:
    check = of_size(question, len(logs.expected), logs.real.mean(axis=1), logs.simulated.mean(axis=1), risk)
    return replace(check, has_stopped=bool((logs.real != logs.real[0]).any()))
