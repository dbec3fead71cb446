"""Whether real games agree with simulated ones. These are the questions that are put to a log."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from fairdeck.analysis.metrics.estimates import RISK
from fairdeck.analysis.playing.lab import Lab
from fairdeck.analysis.playing.pace import Pace, Timing
from fairdeck.analysis.playing.playtests.checking import Check, Question, average, of_size, of_wins
from fairdeck.analysis.playing.playtests.fitting import fit, usual_share
from fairdeck.analysis.playing.playtests.lengths import Floats
from fairdeck.analysis.playing.playtests.luck import LOGS, Logs, Played, counted_turns, imagined
from fairdeck.analysis.playing.playtests.real_games import real_games
from fairdeck.analysis.playing.playtests.tables import Pair
from fairdeck.analysis.playing.request import DEFAULT_SEED

HUMAN_PACE = (1, 60)  # seconds a turn
_FEWEST_FOR_SPREAD = 5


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

    return of_size("spread", len(logs.expected), figure(logs.real), figure(logs.simulated), risk)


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
        yield replace(of_wins("seat", wins, chances, risk / (seats if seats > 2 else 1)), seat=seat + 1)


def _children(won: Sequence[tuple[Pair, int, Floats]], risk: float) -> Check:
    chances = [float(rates @ np.array(one.real.children)) for one, _, rates in won]
    return of_wins("children", [one.real.children[winner] for one, winner, _ in won], chances, risk)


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


def disagreements(lab: Lab) -> list[Question]:
    """Those that `playtests` finds in the game's log, if it has one."""
    game, count = lab.request.game, lab.request.main_players
    if not ((playtest := game.playtest(count)) and playtest.log):
        return []
    real = real_games(playtest, game.file_for(count).pace)
    pairs = lab.clock.pairs(real)
    if not (any(one.gives_pace for one in real.games) and all(one.simulated.finished for one in pairs)):
        return []
    return [
        one.question for one in checks(pairs, lab.clock.timing(game, count), DEFAULT_SEED) if one.verdict == "differs"
    ]
