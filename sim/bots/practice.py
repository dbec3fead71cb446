"""The kernel of training: bots play with some noise, and it sums which leanings paid (a policy gradient)."""

from typing import Any

import numpy as np

from fairdeck.sim.bots import climbing, judgement, policy
from fairdeck.sim.bots.hindsight import OPTIONS, Practice, note_choice, share_credit
from fairdeck.sim.bots.weights import FIRST_CARD_ROW
from fairdeck.sim.engine.chance import CHOICES, below
from fairdeck.sim.engine.codes import OVER, UNIT, WEIGHT_UNIT, Op, Out
from fairdeck.sim.engine.deal import deal
from fairdeck.sim.engine.decisions import apply
from fairdeck.sim.engine.jit import inline, integer, kernel
from fairdeck.sim.engine.layout import Array, State, Step, Tables
from fairdeck.sim.engine.loop import advance

_LONGEST_PRACTICE = 1000  # turns
_BLAME_FOR_STALLING = 0.3  # it is caused long before it shows, and no clue tells of it


@inline
def _jot(option: Any, weights: Any, features: policy.Features) -> None:
    option.odds = policy.score(weights, features) / (UNIT * WEIGHT_UNIT)
    for feature in range(len(features)):
        option.features[feature] = features[feature]


@inline
def _try_something(game: State, tables: Tables, seat: policy.Seat, step: Step, practice: Practice) -> int:
    """Pick with odds that grow with the score, and note how the pick differed from the average."""
    count, phase, shared = policy.option_count(game), policy.phase(step), policy.situation(game)
    weights, options, first, best = seat.weights[phase], practice.options, integer(practice.waiting[OPTIONS]), -np.inf
    urge = judgement.urge_to_shed_points(game, tables) if seat.heeds_points else 0
    if policy.offers_plays(game):
        climbing.count_groups(game, tables)
    option = 0
    for n in range(count):
        option, jotted = policy.next_option(game, n, option), options[first + n]
        row, features, points = policy.option_features(game, tables, step, option, urge)
        _jot(jotted, weights[row], (*features, *shared, points))
        jotted.first_weight = (phase * (FIRST_CARD_ROW + tables.card_count) + row) * len(jotted.features)
        best = max(best, jotted.odds)
    total = 0.0
    for n in range(first, first + count):
        options[n].odds = np.exp(np.float32(options[n].odds - best))
        total += options[n].odds
    left, chosen = total * below(game, CHOICES, 1 << 24) / (1 << 24), 0
    for n in range(first, first + count - 1):
        left -= options[n].odds
        chosen += left >= 0
    for n in range(count):
        options[first + n].surprise = (n == chosen) - options[first + n].odds / total
    note_choice(game, tables, practice, count)
    return policy.nth_option(game, chosen)


@inline
def _reward(game: State, tables: Tables, seat: int) -> float:
    """Above what an average player gets. Being left with cards counts too, or late play would go unschooled."""
    reward = (game.winner == seat) - 1 / tables.players
    if not game.ends_at_first_out and tables.players > 2 and not tables.is_match:
        reward += 0.5 * ((game.is_out[seat] == Out.WENT_OUT) - 1.0 + 1 / tables.players)
    return float(reward - (not game.finished))  # nobody plays for a stalemate


@kernel
def practise(game: State, tables: Tables, seats: Array, seed: int, first: int, turns: int, practice: Practice) -> None:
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
                option = _try_something(game, tables, seats[0], step, practice)
            else:
                option = policy.nth_option(game, 0)
            at = apply(game, tables, at, option)
        for seat in range(tables.players):
            practice.outlook[seat] = _reward(game, tables, seat) - practice.haste * game.turns
        share_credit(practice, _BLAME_FOR_STALLING * (not game.finished))
        first += 1
        # Long turns and large decks are slow, so they count too.
        turns -= (
            max(integer(game.turns), game.cards_laid // 4) + (tables.card_count + 5) * 5 // 16 + tables.deck_size // 16
        )
