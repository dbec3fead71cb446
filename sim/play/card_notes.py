"""How the watcher counts the cards of one game: which came, which were on offer, and which were laid."""

from fairdeck.sim.engine import sets
from fairdeck.sim.engine.codes import FACE_BITS, Event
from fairdeck.sim.engine.jit import climbs, has_extras, inline, integer, routine
from fairdeck.sim.engine.layout import State, Tables
from fairdeck.sim.engine.machine import lowest_bit, pick, without_lowest_bit
from fairdeck.sim.engine.ring import refills_to_come
from fairdeck.sim.play.notes import Notes, acting_seat


@inline
def is_penalty(game: State, kind: int) -> bool:
    """Of an event: a card that a player takes for another card's effect."""
    return bool(kind == Event.PENALISED or (climbs(game) and kind == Event.MADE_TO_PICK_UP))


@inline
def _is_gain(game: State, kind: int) -> bool:
    return bool(kind <= Event.FINED or (climbs(game) and Event.PICKED_UP <= kind <= Event.DEALT_ASIDE))


@inline
def _count_refills(game: State, tables: Tables, notes: Notes, seat: int) -> None:
    notes.to_come[seat] = refills_to_come(game, tables, seat)


@inline
def note_gain(tables: Tables, notes: Notes, face: int) -> int:
    """Give its card."""
    card = integer(tables.faces[face & (1 << FACE_BITS) - 1].card)
    notes.cards[card].gained += 1
    notes.cards[card].goes_held -= notes.goes
    return card


@routine
def note_deal(game: State, tables: Tables, notes: Notes) -> None:
    """Count as many of each seat's cards as of any other's, or a handicap would pass for the worth of the cards."""
    for seat in range(tables.players):
        _count_refills(game, tables, notes, seat)
    for n in range(game.event_count):
        event = game.events[n]
        if event.kind == Event.SKIPPED:  # as a stopped game is played on
            continue
        player, card = notes.players[event.seat], note_gain(tables, notes, event.value)
        player.dealt += 1
        notes.dealt[event.seat, card] += player.dealt <= tables.smallest_hand
    game.event_count = 0


@inline
def note_events(game: State, tables: Tables, notes: Notes) -> None:
    go = notes.goes
    for n in range(game.event_count):
        event = game.events[n]
        kind = integer(event.kind)
        notes.happened[kind] += 1
        if _is_gain(game, kind):
            seen = notes.cards[note_gain(tables, notes, event.value)]
            if is_penalty(game, kind) or kind == Event.FINED:
                seen.penalties += 1
                if event.seat != acting_seat(game):
                    seen.inflicted, seen.inflicted_at = seen.inflicted * (seen.inflicted_at == go) + 1, go
        elif kind == Event.EMPTIED:
            _count_refills(game, tables, notes, event.seat)
        elif has_extras(game) and Event.DISCARDED <= kind <= Event.DROPPED and kind != Event.GAVE:
            seen = notes.cards[tables.faces[event.value].card]
            seen.goes_held += go
            seen.laid += kind == Event.BLOCKED
            seen.left_earlier += kind == Event.DROPPED


@inline
def note_laid(tables: Tables, notes: Notes, face: int) -> None:
    seen = notes.cards[tables.faces[face].card]
    seen.laid, seen.goes_held = seen.laid + 1, seen.goes_held + notes.goes


@inline
def note_offer(game: State, tables: Tables, notes: Notes, has_laid: bool) -> None:
    """Which cards were on offer, if more than one was, and which was taken."""
    if sets.count(game.options) < 2:
        return
    go = notes.goes
    is_choice = tables.faces[sets.first(game.options)].card != tables.faces[sets.last(game.options)].card
    for word in range(len(game.options)):
        faces = game.options[word]
        while faces:
            seen, faces = notes.cards[tables.faces[64 * word + lowest_bit(faces)].card], without_lowest_bit(faces)
            seen.offered += is_choice & (seen.offered_at != go)
            seen.offered_at = pick(is_choice, go, seen.offered_at)
    notes.cards[tables.faces[game.last_laid].card].chosen += is_choice & has_laid
