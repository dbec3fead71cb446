"""Who leads. The race is each round until somebody is out; in a match, the lead is that of the totals."""

from fairdeck.sim.engine.codes import NOBODY, Out
from fairdeck.sim.engine.jit import climbs, extra, has_extras, inline, integer, rare
from fairdeck.sim.engine.lanes import LANES, empty_into, extremes
from fairdeck.sim.engine.layout import Array, State, Tables
from fairdeck.sim.engine.machine import count_bits, lowest_bit, pick, seldom
from fairdeck.sim.engine.ring import cards_to_shed, refills_to_come
from fairdeck.sim.engine.rounds import highest, winning_way
from fairdeck.sim.limits import MAX_CARDS, MAX_PLAYERS
from fairdeck.sim.play.notes import Notes, is_last_word

_EVERY_SEAT = (1 << MAX_PLAYERS) - 1


@inline
def _sole(seats: int) -> int:
    return pick(count_bits(seats) == 1, lowest_bit(seats), NOBODY)


@inline
def _note_leader(notes: Notes) -> None:
    has_changed = (notes.ahead != notes.leader) & ((notes.ahead | notes.leader) >= 0)
    notes.lead_changes += has_changed
    notes.leader = pick(notes.ahead == NOBODY, notes.leader, notes.ahead)


@inline
def end_chase(tables: Tables, notes: Notes, seat: int, leads: bool) -> None:
    """What came of the cards of this seat's latest go."""
    empty_into(notes.took_lead, notes.chasing[seat], 0, leads)
    if seldom(tables.card_count > LANES):
        for start in range(LANES, tables.card_count, LANES):
            empty_into(notes.took_lead, notes.chasing[seat], start, leads)


@inline
def note_standing(game: State, tables: Tables, notes: Notes, trailing_by_go: Array) -> None:
    """As a go starts. None trail if all are level."""
    if game.first_out != NOBODY:
        notes.ranks[notes.go_number % MAX_CARDS] = 0
        return
    for seat in range(tables.players if climbs(game) and tables.place_count else 0):
        notes.to_come[seat] = game.placed[seat] + refills_to_come(game, tables, seat)
    leading, last = extremes(game.hand_size, notes.to_come, game.seats_in)
    trailing = last & ~leading
    notes.ranks[notes.go_number % MAX_CARDS] = pick(trailing != 0, leading | trailing << MAX_PLAYERS, 0)
    notes.ahead, notes.goes_to_win = _sole(leading), notes.goes + 1
    end_chase(tables, notes, game.seat, notes.ahead == game.seat)
    if not (has_extras(game) and tables.is_match):
        trailing_by_go[min(notes.goes, len(trailing_by_go) - 1)] = trailing
        _note_leader(notes)


@extra
@inline
def note_match_standing(game: State, tables: Tables, notes: Notes, trailing_by_round: Array) -> None:
    leading = highest(tables, game.totals, winning_way(tables), _EVERY_SEAT)
    trailing_by_round[game.rounds] = highest(tables, game.totals, -winning_way(tables), _EVERY_SEAT) & ~leading
    notes.ahead = _sole(leading)
    _note_leader(notes)


@inline
def note_race_laying(game: State, tables: Tables, notes: Notes) -> None:
    card, chases = tables.faces[game.last_laid].card, notes.ahead != game.seat
    seen = notes.cards[card]
    seen.race_laid += 1
    seen.goes_before += notes.goes - notes.earlier_goes - 1
    seen.race_plays += chases
    notes.chasing[game.seat, card] += chases


@rare
def note_point(game: State, tables: Tables, notes: Notes, course: Array, point: int, timed: int) -> None:
    row = course[min(point, len(course) - 1)]
    row[0] = timed
    for seat in range(tables.players):
        is_knocked_out = game.is_out[seat] == Out.KNOCKED_OUT
        row[1 + seat] = integer(tables.hand_limit) if is_knocked_out else cards_to_shed(game, tables, seat)
        if is_last_word(game, tables) and not is_knocked_out:
            for card in range(tables.card_count):
                row[1 + seat] = max(row[1 + seat] - notes.inflicted[seat, card], 0)
