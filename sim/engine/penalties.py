"""Paying a penalty or an effect's draw, and challenging a card that may have been a bluff."""

from fairdeck.sim.engine import sets
from fairdeck.sim.engine.cards import draw, draw_one, draw_wanted
from fairdeck.sim.engine.clock import time_pick_up
from fairdeck.sim.engine.codes import END_TURN, NOBODY, UNLIMITED, Event
from fairdeck.sim.engine.events import note
from fairdeck.sim.engine.jit import inline, integer, routine
from fairdeck.sim.engine.layout import State, Step, Tables
from fairdeck.sim.limits import MAX_SKIPS


@routine
def draw_for(game: State, tables: Tables, step: Step, seat: int, cards: int) -> None:
    """That many; and that many again, if the step draws until an allowed card comes."""
    left, wanted = integer(step.most), step.allowed[game.table]
    has_come = cards == 0
    if cards == 1 and step.until:  # the usual kind, done the quick way
        draw_wanted(game, tables, seat, left, Event.PENALISED, wanted)
        return
    while not has_come:
        has_come = not step.until
        for _ in range(cards):
            face = draw_one(game, tables, seat, Event.PENALISED) if left else -1
            if face < 0:
                return
            left -= 1
            has_come |= sets.has(wanted, face) > 0


@inline
def time_payment(game: State, step: Step) -> None:
    """A turn that only pays is no go, and its picking up belongs to the turn before."""
    game.timed_extra -= step.next == END_TURN
    if game.owed:
        time_pick_up(game, game.turns - 1)


@inline
def miss_turns(game: State, turns: int) -> None:
    if turns > 0:
        game.lost_turns[game.seat] = min(game.lost_turns[game.seat] + turns, MAX_SKIPS)
        game.unusual_turn = True
        note(game, Event.MUST_MISS, game.seat, game.lost_turns[game.seat])


@inline
def is_guilty(game: State, tables: Tables) -> bool:
    barring = tables.steps[game.suspect_step].allowed[game.suspect_table]
    return sets.count_shared(game.held[game.suspect], barring) > 0


@inline
def suspect(game: State, tables: Tables, at: int) -> None:
    """A last card cannot be a bluff."""
    game.suspect, game.suspect_step, game.suspect_table = game.seat, at, game.previous_table
    game.guilty = is_guilty(game, tables)
    if game.hand_size[game.seat] == 0:
        game.suspect = NOBODY


@inline
def can_challenge(game: State) -> bool:
    return bool(game.suspect != NOBODY and game.suspect != game.seat and not game.is_out[game.suspect])


@routine
def challenge(game: State, tables: Tables, step: Step) -> int:
    note(game, Event.CHALLENGED, game.seat, game.suspect)
    if not game.guilty:
        note(game, Event.CLEARED, game.suspect, step.amount)
        game.owed = min(game.owed + step.amount, UNLIMITED)
        return integer(step.otherwise)
    note(game, Event.CAUGHT, game.suspect, 0)
    draw(game, tables, game.suspect, game.owed, Event.PENALISED)
    if game.owed:
        time_pick_up(game, game.turns - 1)
    return integer(step.next)
