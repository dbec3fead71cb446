"""Plays of several cards: which are on offer, and laying one. sim/tables/plays.py says what a row is."""

from fairdeck.sim.engine import sets
from fairdeck.sim.engine.cards import discard, source_of, take
from fairdeck.sim.engine.codes import FACE_BITS, FIRST_PLAY, NO_TOP, NOBODY, OVER, TOP_SHIFT, Event
from fairdeck.sim.engine.events import is_watched, note
from fairdeck.sim.engine.jit import climbing, inline, integer, routine
from fairdeck.sim.engine.lanes import at_least
from fairdeck.sim.engine.layout import Array, FaceSet, State, Step, Tables
from fairdeck.sim.engine.machine import lowest_bit, seldom, without_lowest_bit
from fairdeck.sim.engine.ring import cards_left


@inline
def row_and_top(option: int) -> tuple[int, int]:
    return option - FIRST_PLAY >> FACE_BITS, option & (1 << FACE_BITS) - 1


@inline
def start_of(row: Array, top: int) -> int:
    """Where its cards are in `play_cards`."""
    return integer(row.start) + integer(row.size) * sets.count_below(row.tops, top)


@routine
def _keep_whole(game: State, tables: Tables, number: int, source: int) -> None:
    """Of the plays whose top card is held, those whose other cards are too."""
    row, offered = tables.rows[number], game.offered[number]
    for word in range(len(offered)):
        tops = offered[word]
        while tops:
            top, tops = 64 * word + lowest_bit(tops), without_lowest_bit(tops)
            start, needed, last = start_of(row, top), 0, -1
            for n in range(start, start + integer(row.size)):
                face = integer(tables.play_cards[n])
                needed, last = needed + 1 if face == last else 1, face
                if game.copies[source, face] < needed:
                    sets.remove_if(offered, top, True)
                    break


@inline
def _offer_row(game: State, tables: Tables, number: int, source: int, legal: FaceSet) -> int:
    """Give how many of its plays are on offer."""
    row, offered = tables.rows[number], game.offered[number]
    for word in range(len(offered)):
        offered[word] = legal[word] & row.tops[word] & at_least(game.copies[source], 64 * word, row.copies)
    if seldom(row.copies != row.size):
        _keep_whole(game, tables, number, source)
    if seldom(tables.bars_last_cards) and row.size == cards_left(game, game.seat):
        sets.keep_only(offered, tables.layable[1])
    return sets.count(offered)


@routine
def _offer_with_beaters(game: State, tables: Tables, source: int) -> int:
    last, plays = tables.rows[game.last_row], 0
    game.first_row, game.end_row = 0, tables.row_count
    for number in range(tables.row_count):
        row, legal = tables.rows[number], game.offered[-1]
        for word in range(len(legal)):
            legal[word] = game.options[word] if last.first_row <= number < last.end_row else 0
            if last.beaten_by >> row.kind & 1:
                legal[word] |= tables.steps[row.beats_when].allowed[game.table, word]
        plays += _offer_row(game, tables, number, source, legal)
    return plays


@climbing
@routine
def gather_tops(game: State) -> None:
    """Make the options the top cards of the plays on offer, for whatever reasons about single cards."""
    sets.clear(game.options)
    game.plays_offered = 0
    for number in range(game.first_row, game.end_row):
        game.plays_offered += sets.count(game.offered[number])
        for word in range(len(game.options)):
            game.options[word] |= game.offered[number, word]


@climbing
@inline
def offer_plays(game: State, tables: Tables, step: Step) -> bool:
    """The options come in as the faces that are legal on the top card. False if there is no play."""
    source, last, plays = source_of(game), tables.rows[game.last_row], 0
    leads = game.table >> TOP_SHIFT == NO_TOP
    if seldom(last.beaten_by != 0) and not leads:
        plays = _offer_with_beaters(game, tables, source)
    else:
        number, end = 0 if leads else integer(last.first_row), tables.row_count if leads else last.end_row
        game.first_row, game.end_row = number, end
        while True:
            plays += _offer_row(game, tables, number, source, game.options)
            number += 1
            if number == end:
                break
    game.plays_offered = plays
    game.first_named, game.named_options = 0, not leads
    if seldom(step.gathers_tops) or is_watched(game):
        gather_tops(game)
        must_lead = leads and tables.has_tricks and plays > 0
        game.named_options = sets.count_shared(game.options, step.compulsory) == 0 and not must_lead
    return plays > 0


@inline
def _nth_from(game: State, number: int, n: int) -> int:
    while n >= sets.count(game.offered[number]):
        n, number = n - sets.count(game.offered[number]), number + 1
    return FIRST_PLAY + (number << FACE_BITS | sets.nth(game.offered[number], n))


@climbing
@inline
def nth_play(game: State, n: int) -> int:
    return _nth_from(game, game.first_row, n)


@climbing
@inline
def play_after(game: State, option: int) -> int:
    number, top = row_and_top(option)
    return _nth_from(game, number, sets.count_below(game.offered[number], top) + 1)


@inline
def _lay_beneath(game: State, source: int, face: int) -> None:
    take(game, source, face)
    game.discards[game.discard_size] = face
    game.discard_size += 1
    note(game, Event.LAID, game.seat, face)


@climbing
@inline
def lay_play(game: State, tables: Tables, step: Step, option: int) -> int:
    """Give the next step."""
    (number, top), source = row_and_top(option), source_of(game)
    row, size = tables.rows[number], integer(tables.rows[number].size)
    start = start_of(row, top)
    for n in range(start, start + size - 1):
        _lay_beneath(game, source, tables.play_cards[n])
    take(game, source, top)
    discard(game, tables, top)
    note(game, Event.LAID, game.seat, top)
    game.placed[game.seat] -= size * (source != game.seat)
    game.cards_laid, game.last_to_lay = game.cards_laid + size, game.seat
    game.last_row = number if tables.faces[top].puts else game.last_row
    game.faced, game.attacker = 0, NOBODY
    return integer(row.acts if seldom(row.acts != OVER) else step.after[top])
