"""The kernel of training: bots play with some noise, and it sums which leanings went with winning (REINFORCE)."""

import math
from typing import Any, NamedTuple

import numpy as np

from fairdeck.sim.bots import climbing, judgement, policy
from fairdeck.sim.bots.weights import FIRST_CARD_ROW
from fairdeck.sim.engine.chance import CHOICES, below
from fairdeck.sim.engine.codes import NAMED, OVER, UNIT, WEIGHT_UNIT, Op, Out
from fairdeck.sim.engine.deal import deal
from fairdeck.sim.engine.decisions import apply
from fairdeck.sim.engine.jit import inline, integer, kernel
from fairdeck.sim.engine.layout import Array, State, Step, Tables
from fairdeck.sim.engine.loop import advance

_LONGEST_PRACTICE = 1000  # turns


class GradientSums(NamedTuple):
    gradient: Array  # a number for each weight
    leanings: Array  # the same for each seat: chosen features less expected ones, in this game
    features: Array  # of each option of this decision
    rows: Array
    odds: Array


def new_gradient_sums(shape: tuple[int, ...], players: int, plays: int) -> GradientSums:
    options = max(NAMED, plays) + 2
    return GradientSums(
        np.zeros(math.prod(shape)),
        np.zeros((players, math.prod(shape)), np.float32),
        np.zeros((options, shape[-1]), np.int32),
        np.zeros(options, np.uint32),
        np.zeros(options, np.float32),
    )


@inline
def _jot(sums: GradientSums, n: int, weights: Any, row: int, features: policy.Features) -> None:
    sums.rows[n] = row
    sums.odds[n] = policy.score(weights[row], features) / (UNIT * WEIGHT_UNIT)
    for feature in range(len(features)):
        sums.features[n, feature] = features[feature]


@inline
def _try_something(game: State, tables: Tables, seat: policy.Seat, step: Step, sums: GradientSums) -> int:
    """Pick with odds that grow with the score, and note how the pick differed from the average."""
    options, phase, shared = policy.option_count(game), policy.phase(step), policy.situation(game)
    weights, leanings, best = seat.weights[phase], sums.leanings[game.seat], -np.inf
    urge = judgement.urge_to_shed_points(game, tables) if seat.heeds_points else 0
    if policy.offers_plays(game):
        climbing.count_groups(game, tables)
    option = 0
    for n in range(options):
        option = policy.next_option(game, n, option)
        row, features, points = policy.option_features(game, tables, step, option, urge)
        _jot(sums, n, weights, row, (*features, *shared, points))
        best = max(best, sums.odds[n])
    total = 0.0
    for n in range(options):
        sums.odds[n] = np.exp(np.float32(sums.odds[n] - best))
        total += sums.odds[n]
    left, chosen = total * below(game, CHOICES, 1 << 24) / (1 << 24), 0
    for n in range(options - 1):
        left -= sums.odds[n]
        chosen += left >= 0
    for n in range(options):
        surprise = np.float32((n == chosen) - sums.odds[n] / total)
        start = (phase * (FIRST_CARD_ROW + tables.card_count) + sums.rows[n]) * len(weights[0])
        for feature in range(len(weights[0])):
            leanings[start + feature] += surprise * np.float32(sums.features[n, feature])
    return policy.nth_option(game, chosen)


@inline
def _reward(game: State, tables: Tables, seat: int) -> float:
    """Above what an average player gets. Being left with cards counts too, or late play would go unschooled."""
    reward = (game.winner == seat) - 1 / tables.players
    if not game.ends_at_first_out and tables.players > 2 and not tables.is_match:
        reward += 0.5 * ((game.is_out[seat] == Out.WENT_OUT) - 1.0 + 1 / tables.players)
    return float(reward - (not game.finished))  # nobody plays for a stalemate


@kernel
def practise(game: State, tables: Tables, seats: Array, seed: int, first: int, turns: int, sums: GradientSums) -> None:
    """Play games from index `first` until about `turns` turns are spent."""
    while turns > 0:
        at = deal(game, tables, seed, first)
        while True:
            game.turn_limit = min(game.turn_limit, max(game.round_start + _LONGEST_PRACTICE, game.turns))
            at = advance(game, tables, at)
            if at == OVER:
                break
            step = tables.steps[at]
            if policy.offers_plays(game):  # many plays are slow to find and to weigh, so they count as turns too
                turns -= integer(game.plays_offered + game.end_row - game.first_row) // 4
            if step.op != Op.LAY:
                option = policy.best_named(game, tables, step)
            elif policy.option_count(game) > 1:
                option = _try_something(game, tables, seats[0], step, sums)
            else:
                option = policy.nth_option(game, 0)
            at = apply(game, tables, at, option)
        for seat in range(tables.players):
            reward, leanings = _reward(game, tables, seat), sums.leanings[seat]
            for n in range(len(sums.gradient)):
                sums.gradient[n] += reward * leanings[n]
                leanings[n] = 0
        first += 1
        # Long turns and large decks are slow, so they count too.
        turns -= (
            max(integer(game.turns), game.cards_laid // 4) + (tables.card_count + 5) * 5 // 16 + tables.deck_size // 16
        )
