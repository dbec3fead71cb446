"""The log of what happened in the latest step of a watched game."""

from fairdeck.sim.engine.codes import Event
from fairdeck.sim.engine.jit import inline
from fairdeck.sim.engine.layout import State
from fairdeck.sim.engine.machine import logged


@inline
def is_watched(game: State) -> bool:
    """The games that a search imagines are not."""
    return bool(logged() != 0 and game.watched)


@inline
def note(game: State, kind: Event, seat: int, value: int) -> None:
    if logged() >> kind.value & 1 and game.watched:
        event = game.events[game.event_count]
        event.kind, event.seat, event.value = kind.value, seat, value
        game.event_count += 1
