"""Whether real games agree with simulated ones. Each question is put to the log and to what luck could make of it."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from fairdeck.analysis.metrics.estimates import RISK, Estimate, normal_point, rate
from fairdeck.analysis.playing.pace import Pace, Timing
from fairdeck.analysis.playing.playtests.fitting import fit, usual_share
from fairdeck.analysis.playing.playtests.lengths import Floats
from fairdeck.analysis.playing.playtests.luck import LOGS, Logs, Played, chances_of_wins, imagined
from fairdeck.analysis.playing.playtests.tables import Pair

# "minutes" is of all the games, and "table" the minutes of one edition and player count, given the other games.
Question = Literal["minutes", "table", "turns", "spread", "seat", "children"]
Verdict = Literal["differs", "agrees", "too_few", "needs_turns"]

# People and bots agree once the gap is known to be no more than this: a share of the bots' figure, or of the wins.
CLOSE: dict[Question, float] = {"minutes": 0.3, "table": 0.3, "turns": 0.3, "spread": 0.5, "seat": 0.2, "children": 0.2}
HUMAN_PACE = (1, 60)  # seconds a turn
_FEWEST_FOR_SPREAD = 5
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
    to_differ = _more_games(games, noise, gap.value, sure) if abs(gap.value) > close else None
    return Check(question, games, observed, luck, verdict, most, to_agree, to_differ, chance)


def _of_size(question: Question, games: int, real: Floats, simulated: Floats, risk: float) -> Check:
    """Given the figure of each imagined log."""
    observed, expected = float(real.mean()), float(simulated.mean())
    low, high, least, most = map(float, np.quantile(simulated, [risk / 2, 1 - risk / 2, RISK / 2, 1 - RISK / 2]))
    slack = 1e-9 * expected  # for games with no luck in their length
    gap = Estimate(*(observed / max(end, slack) - 1 for end in (expected, most, least)))
    beyond = simulated >= observed - slack if observed > expected else simulated <= observed + slack
    luck = Estimate(expected, low - slack, high + slack)
    return _judged(question, games, observed, luck, gap, float(simulated.std()) / expected, float(beyond.mean()), risk)


def _of_wins(question: Question, won: Sequence[bool], chances: Sequence[float], risk: float) -> Check:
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
    return _of_size(question, len(logs.expected), logs.real.mean(axis=1), logs.simulated.mean(axis=1), risk)


def _minutes(pairs: Sequence[Pair], logs: Logs, paces: Floats, risk: float, dice: np.random.Generator) -> Check:
    """The pace was fitted to these very minutes, so it has to come from elsewhere: counted turns, or common sense."""
    scaled = [one.timed._replace(amount=one.timed.amount / pace) for one, pace in zip(pairs, paces, strict=True)]
    if counted := [timed for timed, one in zip(scaled, pairs, strict=True) if one.real.logged.turns]:
        factors = fit(counted).draws(LOGS, dice)[0][:, None]
        return replace(average("minutes", replace(logs, simulated=logs.simulated * factors), risk), counted=True)
    check, (quickest, slowest) = average("minutes", logs, risk), np.array(HUMAN_PACE) / paces.mean()
    luck = check.simulated._replace(low=check.simulated.low * quickest, high=check.simulated.high * slowest)
    luck = luck._replace(value=float(np.clip(luck.value, luck.low, luck.high)))
    return replace(
        check, simulated=luck, verdict="needs_turns" if luck.low <= check.observed <= luck.high else "differs"
    )


def _tables(pairs: Sequence[Pair], logs: Logs, risk: float) -> Iterator[Check]:
    """Each edition and player count at the pace of all the others. With two, one answer is the other's mirror."""
    names = [(one.real.edition, one.real.logged.players) for one in pairs]
    tables = sorted(dict.fromkeys(names), key=names.count, reverse=True)
    tables = tables if len(tables) > 2 else tables[1:]
    for edition, players in tables:
        own, others = (logs.only([(name == (edition, players)) == side for name in names]) for side in (True, False))
        pace = (others.real / others.expected).mean() / (others.simulated / others.expected).mean(axis=1)
        check = average("table", replace(own, simulated=own.simulated * pace[:, None]), risk / len(tables))
        yield replace(check, edition=edition, players=players)


def _spread(logs: Logs, risk: float) -> Check:
    """How far a game is from the usual length of its table, on average."""

    def figure(lengths: Floats) -> Floats:
        ratios = lengths / logs.expected
        return np.asarray(np.abs(ratios / ratios.mean(axis=1, keepdims=True) - 1).mean(axis=1) + 1e-6)

    return _of_size("spread", len(logs.expected), figure(logs.real), figure(logs.simulated), risk)


def _won(pairs: Sequence[Pair]) -> list[tuple[Pair, int, Floats]]:
    """Each game that had a winner and rivals, with that seat from 0, and each seat's chance."""
    return [
        (one, winner - 1, rates)
        for one in pairs
        if (winner := one.real.winner) and (rates := one.simulated.win_rates) is not None and len(rates) > 1
    ]


def _seats(won: Sequence[tuple[Pair, int, Floats]], risk: float) -> Iterator[Check]:
    seats = max(len(rates) for _, _, rates in won)
    for seat in range(seats):
        own = [(winner == seat, float(rates[seat])) for _, winner, rates in won if seat < len(rates)]
        wins, chances = zip(*own, strict=True)
        yield replace(_of_wins("seat", wins, chances, risk / (seats if seats > 2 else 1)), seat=seat + 1)


def _children(won: Sequence[tuple[Pair, int, Floats]], risk: float) -> Check:
    chances = [float(rates @ np.array(one.real.children)) for one, _, rates in won]
    return _of_wins("children", [one.real.children[winner] for one, winner, _ in won], chances, risk)


def counted_turns(pairs: Sequence[Pair]) -> list[Played]:
    return [
        Played(turns, one.simulated.turns, not one.real.logged.finished)
        for one in pairs
        if (turns := one.real.logged.turns)
    ]


def paces_of(pairs: Sequence[Pair], timing: Timing) -> list[Pace]:
    usual = usual_share([one.timed for one in pairs])
    shares = [usual if one.real.child_share is None else one.real.child_share for one in pairs]
    return [timing.among(share) for share in shares]


def checks(pairs: Sequence[Pair], timing: Timing, seed: int) -> list[Check]:
    """The questions that the log can answer share one risk, so that a log of these rules seldom fails any."""
    dice, counted, won = np.random.default_rng(seed), counted_turns(pairs), _won(pairs)
    paces = np.array([pace.seconds for pace in paces_of(pairs, timing)])
    timed = [
        Played(one.by_luck.amount / pace, one.simulated.timed, one.by_luck.stopped, pace / 60)
        for one, pace in zip(pairs, paces, strict=True)
    ]
    minutes, turns = imagined(timed, dice, wobbling=True), imagined(counted, dice) if counted else None
    mixed = [one for one in won if len(set(one[0].real.children)) > 1]
    has_tables = len({(one.real.edition, one.real.logged.players) for one in pairs}) > 1
    has_spread = len(pairs) >= _FEWEST_FOR_SPREAD
    # Minutes have no risk of their own: where they can be judged, they all but repeat the turns.
    risk = RISK / max(sum(map(bool, (counted, has_tables, has_spread, won, mixed))), 1)
    found = [_minutes(pairs, minutes, paces, risk, dice), *_tables(pairs, minutes, risk)]
    found += [replace(average("turns", turns, risk), counted=True)] if turns else []
    if turns and len(counted) >= max(_FEWEST_FOR_SPREAD, len(pairs) / 2):
        found.append(replace(_spread(turns, risk), counted=True))
    elif has_spread:
        found.append(_spread(minutes, risk))
    return [*found, *(_seats(won, risk) if won else []), *([_children(mixed, risk)] if mixed else [])]
