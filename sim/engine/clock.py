"""Timed turns, on which minutes rest. They count what players see happen, so no wording of a rule changes them.

One passes each time a player has a go, and one when a card makes anyone pick up. A lost turn takes no time.
The state holds only how far they differ from `turns`, so a plain turn costs nothing here.
"""

from fairdeck.sim.engine.jit import inline, integer
from fairdeck.sim.engine.layout import State


@inline
def reset(game: State) -> None:
    game.timed_extra = game.timed_at_win = game.picked_up_after = 0


@inline
def time_pick_up(game: State, caused_in: int) -> None:
    """All the picking up that one turn causes happens together."""
    game.timed_extra += game.picked_up_after != caused_in + 1
    game.picked_up_after = caused_in + 1


@inline
def timed_so_far(game: State) -> int:
    """Without the picking up that this turn has caused: if the turn ends the game, nobody need do it."""
    return integer(game.turns) + integer(game.timed_extra) - integer(game.picked_up_after == game.turns + 1)
