"""Conditions that count something. A game's counts fall into a few situations, each with its own legal cards."""

from fairdeck.sim.engine.codes import IS_COUNTED, UNLIMITED, Counter, Prompt
from fairdeck.sim.engine.jit import inline, integer, routine
from fairdeck.sim.engine.layout import Array, State, Step, Tables
from fairdeck.sim.engine.machine import seldom


@routine
def rival_hand(game: State, tables: Tables) -> int:
    """The smallest hand of another player who is still in."""
    fewest = UNLIMITED
    for seat in range(tables.players):
        if seat != game.seat and not game.is_out[seat]:
            fewest = min(fewest, integer(game.hand_size[seat]))
    return fewest


@inline
def penalty_faced(game: State, step: Step) -> int:
    return integer(game.owed) if step.prompt == Prompt.ANSWER else 0


@inline
def situation_of(game: State, tables: Tables, lookup: Array, penalty: int) -> int:
    number = integer(lookup[Counter.HAND.value, game.hand_size[game.seat]])
    number += lookup[Counter.PENALTY.value, penalty]
    number += lookup[Counter.PLAYERS.value, game.still_playing]
    number += lookup[Counter.PILE.value, game.pile_size]
    number += lookup[Counter.DRAWN.value, game.last_drawn[game.seat]]
    if seldom(lookup[Counter.RIVAL_HAND.value, IS_COUNTED] != 0):
        number += lookup[Counter.RIVAL_HAND.value, rival_hand(game, tables)]
    return integer(number)


@inline
def holds_now(game: State, tables: Tables, step: Step, penalty: int) -> bool:
    return bool(integer(step.situations) >> situation_of(game, tables, tables.lookup, penalty) & 1)
