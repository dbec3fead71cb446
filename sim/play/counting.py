"""From the outcomes of games to their tally."""

from typing import Any

import numpy as np

from fairdeck.sim.engine.chance import scramble
from fairdeck.sim.engine.codes import NOBODY
from fairdeck.sim.engine.jit import inline, kernel
from fairdeck.sim.engine.layout import Array
from fairdeck.sim.play.tally import BLOCKS, KEPT_UNFINISHED, Count, Counts, Tally


@inline
def _count_rounds(outcome: Array, counts: Array) -> None:
    later = max(np.int64(outcome.rounds) - 1, 0)
    counts[Count.LATER_ROUNDS.value] += later
    counts[Count.ROUNDS_ENDED.value] += later
    counts[Count.ROUNDS_WITH_KNOCK_OUT.value] += outcome.rounds_with_knock_out
    counts[Count.TIMED_TO_KNOCK_OUT.value] += outcome.timed_to_knock_out
    counts[Count.KNOCK_OUTS.value] += outcome.knock_outs
    counts[Count.TIMED_IDLE.value] += outcome.timed_idle
    counts[Count.ROUNDS_WITH_NOBODY_OUT.value] += outcome.rounds_with_nobody_out
    if outcome.finished:
        counts[Count.ROUNDS.value] += outcome.rounds
        counts[Count.TIES.value] += outcome.tied
        counts[Count.SCORE_SPREAD.value] += outcome.score_spread
        counts[Count.LED_EARLY.value] += outcome.early_leader > 0
        counts[Count.EARLY_LEADER_WON.value] += outcome.early_leader == outcome.winner + 1


@kernel
def _count(
    outcomes: Array,
    first: int,
    limit: int,
    games: Array,
    wins: Array,
    lasts: Array,
    lengths: Array,
    timed: Array,
    timed_unfinished: Array,
) -> Any:
    digest = np.uint64(0)
    for row in range(len(outcomes)):
        outcome, block = outcomes[row], (first + row) % BLOCKS
        counts = games[block]
        counts[Count.GAMES.value] += 1
        counts[Count.REDEALS.value] += outcome.redeals
        turns = np.int64(outcome.turns) if outcome.finished else max(np.int64(outcome.turns), limit)
        counts[Count.ALL_TURNS.value] += turns
        counts[Count.TIMED.value] += outcome.timed
        counts[Count.OVERRAN.value] += not outcome.finished or (outcome.timed > limit and not outcome.rounds)
        if outcome.rounds or outcome.knock_outs or outcome.rounds_with_nobody_out:
            _count_rounds(outcome, counts)
        counts[Count.ROUNDS_ENDED.value] += outcome.finished
        if outcome.winner != NOBODY:
            counts[Count.WON.value] += 1
            wins[block, outcome.winner] += 1
            counts[Count.TURNS_WAITED.value] += turns - outcome.won_at
            counts[Count.TIMED_WAITED.value] += np.int64(outcome.timed) - outcome.timed_at_win
        if outcome.loser != NOBODY:
            lasts[block, outcome.loser] += 1
        if outcome.finished:
            counts[Count.FINISHED.value] += 1
            counts[Count.TURNS.value] += outcome.turns
            counts[Count.CARDS_LAID.value] += outcome.cards_laid
            counts[Count.TIMED_FINISHED.value] += outcome.timed
            lengths[outcome.turns] += 1
            timed[outcome.timed] += 1
        else:
            timed_unfinished[outcome.timed] += 1
        places = (outcome.winner + 1) << 5 | (outcome.loser + 1) << 1 | outcome.finished
        digest += scramble(scramble(first + row) ^ np.uint64(outcome.cards_laid << 32 | outcome.turns << 10 | places))
    return digest


def tally_outcomes(outcomes: Array, first: int, players: int, limit: int, details: dict[str, Counts]) -> Tally:
    finished = outcomes["finished"]
    longest, most_timed = int(outcomes["turns"].max(initial=0)), int(outcomes["timed"].max(initial=0))
    sums = {"games": len(Count), "wins": players, "lasts": players}
    histograms = {"lengths": longest, "timed": most_timed, "timed_unfinished": most_timed}
    counts: dict[str, Counts] = {name: np.zeros((BLOCKS, size), np.int64) for name, size in sums.items()}
    counts |= {name: np.zeros(most + 1, np.int64) for name, most in histograms.items()}
    digest = int(_count(outcomes, first, limit, *counts.values()))
    counts |= {name: counts[name][: np.flatnonzero(counts[name]).max(initial=0) + 1] for name in histograms}
    return Tally(counts | details, digest, (first + np.flatnonzero(~finished)[:KEPT_UNFINISHED]).tolist())
