"""Moving cards between the pile, the hands, the discards and the box."""

import numpy as np

from fairdeck.sim.engine import sets
from fairdeck.sim.engine.chance import CARDS, below, moved_on
from fairdeck.sim.engine.clock import timed_so_far
from fairdeck.sim.engine.codes import FLAGS, NO_TOP, NOBODY, TOP_SHIFT, EmptyPile, Event, Out
from fairdeck.sim.engine.events import is_watched, note
from fairdeck.sim.engine.jit import climbs, extra, has_extras, inline, integer, rare
from fairdeck.sim.engine.layout import FaceSet, State, Tables
from fairdeck.sim.engine.machine import copy_items, high_product, lowest_bit, seldom, without_lowest_bit
from fairdeck.sim.engine.memory import forget, forget_hand
from fairdeck.sim.engine.ring import leave
from fairdeck.sim.limits import MAX_CARDS, MAX_PLAYERS

_SPARE = MAX_PLAYERS
_FEW = 32  # cards, which are copied by one instruction


@inline
def pull(game: State) -> int:
    """Take a random card from the pile, which is as good as shuffling it first."""
    size = game.pile_size
    place = below(game, CARDS, size)
    face = integer(game.pile[place])
    game.pile[place] = game.pile[size - 1]
    game.pile_size = size - 1
    return face


@inline
def give(game: State, seat: int, face: int) -> None:
    game.copies[seat, face] += 1
    game.hand_size[seat] += 1
    sets.add(game.held[seat], face)


@inline
def deal_to(game: State, seat: int, cards: int, why: Event, wanted: FaceSet | None) -> int:
    """As `pull` and `give` for each card, but with the counts in registers. The pile must have that many.

    It stops early at a card that is wanted. Give the last face.
    """
    stream, size, face = game.streams[CARDS], integer(game.pile_size), 0
    for _ in range(cards):
        place, stream, size = high_product(stream, size), moved_on(stream), size - 1
        face = integer(game.pile[place])
        game.pile[place] = game.pile[size]
        game.copies[seat, face] += 1
        sets.add(game.held[seat], face)
        note(game, why, seat, face)
        if wanted is not None and sets.has(wanted, face):
            break
    game.hand_size[seat] += game.pile_size - size
    game.streams[CARDS], game.pile_size = stream, size
    return face


@inline
def take(game: State, seat: int, face: int) -> None:
    """Out of a hand. The caller puts it somewhere."""
    sets.remove_if(game.held[seat], face, game.copies[seat, face] == 1)
    game.copies[seat, face] -= 1
    game.hand_size[seat] -= 1
    if climbs(game) and is_watched(game) and seat < _SPARE:
        forget(game, seat, face)


@inline
def source_of(game: State) -> int:
    """The row that the acting seat lays from: its hand; or, with that empty, the place that its turn began in."""
    if climbs(game) and game.place_rows and game.hand_size[game.seat] == 0 and game.player == NOBODY:
        return integer(game.seat) + integer(game.place_rows)
    return integer(game.seat)


@inline
def tuck(game: State, face: int) -> None:
    """Beneath the last of the discards, where it changes nothing."""
    size = integer(game.discard_size)
    beneath = max(size - 1, 0)
    game.discards[size] = game.discards[beneath]
    game.discards[beneath] = face
    game.discard_size = size + 1


@inline
def hand_points(game: State, tables: Tables, seat: int) -> int:
    """It looks at every face, as that loop is of a length that the processor can foresee."""
    points, most = np.uint32(0), np.uint16(1 if tables.faces_once else MAX_CARDS)
    for face in range(tables.face_count):
        points = np.uint32(points + np.uint32(tables.points[face]) * np.uint32(min(game.copies[seat, face], most)))
    return integer(points)


@inline
def can_be_knocked_out(game: State, tables: Tables) -> bool:
    """Not before the first turn, and not the only player left."""
    return bool(tables.knocks_out and game.holders > 1 and game.turns > game.round_start)


@rare
def knock_out(game: State, tables: Tables, seat: int) -> None:
    note(game, Event.KNOCKED_OUT, seat, game.hand_size[seat])
    game.points[seat], game.out_at[seat] = hand_points(game, tables, seat), timed_so_far(game)
    if game.first_knocked_out == NOBODY:
        game.first_knocked_out = seat
    first = size = integer(game.discard_size)
    for word in range(len(game.options)):
        faces = game.held[seat, word]
        while faces:
            face, faces = 64 * word + lowest_bit(faces), without_lowest_bit(faces)
            for _ in range(game.copies[seat, face]):
                game.discards[size], size = face, size + 1
                note(game, Event.DROPPED, seat, face)
    last = max(first - 1, 0)  # as `tuck` would leave it
    game.discards[last], game.discards[size - 1], game.discard_size = game.discards[size - 1], game.discards[last], size
    empty_hand(game, seat)
    leave(game, seat, Out.KNOCKED_OUT)


@extra
@inline
def _may_not_draw(game: State, tables: Tables, seat: int) -> bool:
    if seldom(game.hand_size[seat] >= tables.hand_limit) and not can_be_knocked_out(game, tables):
        note(game, Event.AT_LIMIT, seat, game.hand_size[seat])
        return True
    return False


@extra
@inline
def _is_knocked_out_by(game: State, tables: Tables, seat: int, face: int) -> bool:
    game.last_drawn[seat] = face + 1
    if seldom(game.hand_size[seat] >= tables.hand_limit) and can_be_knocked_out(game, tables):
        knock_out(game, tables, seat)
        return True
    return False


@inline
def empty_hand(game: State, seat: int) -> None:
    game.hand_size[seat] = 0
    sets.clear(game.held[seat])
    for face in range(len(game.gone)):
        game.copies[seat, face] = 0
    if climbs(game) and is_watched(game) and seat < _SPARE:
        forget_hand(game, seat)


@inline
def reshuffle(game: State, tables: Tables) -> None:
    """The discards, all but the card that sets the play, become the pile."""
    game.top_up_to = 0
    if has_extras(game) and tables.empty_pile != EmptyPile.RESHUFFLE:
        return
    size, top = integer(game.discard_size), game.table >> TOP_SHIFT
    copy_items(game.pile, game.discards, _FEW)
    if size > _FEW:
        copy_items(game.pile, game.discards, size)
    game.discard_size = 0
    if top != NO_TOP:
        size -= 1
        place = size
        while game.pile[place] != tables.top_face[top]:
            place -= 1
        game.discards[0], game.discard_size = game.pile[place], 1
        game.pile[place] = game.pile[size]
    game.pile_size = size
    if game.pile_size:
        note(game, Event.RESHUFFLED, game.seat, game.pile_size)


@inline
def draw_one(game: State, tables: Tables, seat: int, why: Event) -> int:
    """The face drawn; or -1 if there is no card anywhere, or the hand limit has put an end to the draw."""
    if _may_not_draw(game, tables, seat):
        return -1
    if seldom(game.pile_size == 0):
        reshuffle(game, tables)
        if game.pile_size == 0:
            note(game, Event.WAIVED, seat, why.value)
            return -1
    face = pull(game)
    give(game, seat, face)
    note(game, why, seat, face)
    return -1 if _is_knocked_out_by(game, tables, seat, face) else face


@inline
def draw(game: State, tables: Tables, seat: int, cards: int, why: Event) -> None:
    for _ in range(cards):
        if draw_one(game, tables, seat, why) < 0:
            break


@inline
def clear_draws(game: State, tables: Tables, seat: int) -> int:
    """How many cards can be drawn with no thought for the pile's end or the hand limit."""
    return min(integer(tables.hand_limit) - integer(game.hand_size[seat]) - 1, integer(game.pile_size))


@inline
def draw_many(game: State, tables: Tables, seat: int, cards: int, why: Event) -> None:
    """As `draw`, and quicker."""
    clear = min(cards, clear_draws(game, tables, seat))
    if clear > 0:
        game.last_drawn[seat] = deal_to(game, seat, clear, why, None) + 1
    draw(game, tables, seat, cards - max(clear, 0), why)


@inline
def draw_wanted(game: State, tables: Tables, seat: int, most: int, why: Event, wanted: FaceSet) -> int:
    """One card at a time until a wanted one comes, and give it; or -1 if the draw ends first."""
    clear = min(most, clear_draws(game, tables, seat))
    if clear > 0:
        face = deal_to(game, seat, clear, why, wanted)
        game.last_drawn[seat] = face + 1
        if sets.has(wanted, face):
            return face
    for _ in range(most - max(clear, 0)):
        face = draw_one(game, tables, seat, why)
        if face < 0 or sets.has(wanted, face):
            return face
    return -1


@inline
def discard(game: State, tables: Tables, face: int) -> None:
    game.discards[game.discard_size] = face
    game.discard_size += 1
    game.last_laid = face
    game.previous_table = game.table
    game.table = (game.table & tables.faces[face].keeps) | tables.faces[face].puts
    if has_extras(game) and seldom(tables.looks_back) and not tables.copier[face]:
        game.to_copy = face


@inline
def lay(game: State, tables: Tables, face: int) -> None:
    seat, source = game.seat, source_of(game)
    take(game, source, face)
    if climbs(game):
        game.placed[seat] -= source != seat
    discard(game, tables, face)
    game.cards_laid += 1
    note(game, Event.LAID, seat, face)


@inline
def remove_last_discard(game: State) -> None:
    game.discard_size -= 1
    game.gone[game.discards[game.discard_size]] += 1


@rare
def burn(game: State, tables: Tables, spare_last: bool) -> None:
    spared = spare_last and game.discard_size > 0 and game.discards[game.discard_size - 1] == game.last_laid
    game.discard_size -= spared
    while game.discard_size:
        remove_last_discard(game)
    if spared:
        game.discards[0], game.discard_size = game.last_laid, 1
    if not (spared and tables.faces[game.last_laid].puts):
        game.table &= FLAGS


@inline
def _move_hand(game: State, source: int, target: int) -> None:
    game.hand_size[target] = game.hand_size[source]
    for word in range(len(game.options)):
        game.held[target, word] = game.held[source, word]
    copy_items(game.copies[target], game.copies[source], len(game.gone))
    forget_hand(game, target)


@inline
def swap_hands(game: State, first: int, second: int) -> None:
    _move_hand(game, first, _SPARE)
    _move_hand(game, second, first)
    _move_hand(game, _SPARE, second)


@rare
def pass_hands(game: State, direction: int) -> None:
    """Every hand moves one seat on."""
    seat = integer(game.seat)
    _move_hand(game, seat, _SPARE)
    for _ in range(game.still_playing - 1):
        giver = integer(game.neighbour[direction ^ 1, seat])
        _move_hand(game, giver, seat)
        seat = giver
    _move_hand(game, _SPARE, seat)
    note(game, Event.PASSED_HANDS, game.seat, direction)
