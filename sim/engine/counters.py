"""Conditions that count something. A game's counts fall into a few situations, each with its own legal cards."""

from fairdeck.sim.engine.codes import IS_COUNTED, UNLIMITED, Counter, Prompt
from fairdeck.sim.engine.jit import climbing, climbs, inline, integer, routine
from fairdeck.sim.engine.layout import Array, State, Step, Tables
from fairdeck.sim.engine.machine import seldom
from fairdeck.sim.engine.ring import cards_left


@routine
def rival_hand(game: State, tables: Tables) -> int:
    """The smallest hand of another player who is still in."""
    fewest = UNLIMITED
    for seat in range(tables.players):
        if seat != game.seat and not game.is_out[seat]:
            fewest = min(fewest, cards_left(game, seat))
    return fewest


@inline
def penalty_faced(game: State, step: Step) -> int:
    return integer(game.owed) if step.prompt == Prompt.ANSWER else 0


@climbing
@inline
def _streak(game: State, tables: Tables) -> int:
    """Faces that lack the attribute have the value 0, and make none."""
    size = place = integer(game.discard_size)
    value = tables.streak_value[game.discards[size - 1]] if size else 0
    while place and value and tables.streak_value[game.discards[place - 1]] == value:
        place -= 1
    return size - place


@inline
def situation_of(game: State, tables: Tables, lookup: Array, penalty: int) -> int:
    number = integer(lookup[Counter.HAND.value, cards_left(game, game.seat)])
    number += lookup[Counter.PENALTY.value, penalty]
    number += lookup[Counter.PLAYERS.value, game.still_playing]
    number += lookup[Counter.PILE.value, game.pile_size]
    number += lookup[Counter.DRAWN.value, game.last_drawn[game.seat]]
    if climbs(game):
        number += lookup[Counter.STREAK.value, _streak(game, tables)]
    number += lookup[Counter.DISCARDS.value, game.discard_size]
    if seldom(lookup[Counter.RIVAL_HAND.value, IS_COUNTED] != 0):
        number += lookup[Counter.RIVAL_HAND.value, rival_hand(game, tables)]
    return integer(number)


@inline
def holds_now(game: State, tables: Tables, step: Step, penalty: int) -> bool:
    return bool(integer(step.situations) >> situation_of(game, tables, tables.lookup, penalty) & 1)
