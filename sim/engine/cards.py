"""Moving cards between the pile, the hands, the discards and the box."""

from fairdeck.sim.engine import sets
from fairdeck.sim.engine.chance import CARDS, below
from fairdeck.sim.engine.jit import inline, routine, integer
from fairdeck.sim.engine.layout import State, Tables
from fairdeck.sim.engine.words import FLAGS, NO_TOP, TOP_SHIFT, Event
from fairdeck.sim.limits import MAX_PLAYERS

_SPARE = MAX_PLAYERS


@inline
def note(game: State, kind: Event, seat: int, value: int) -> None:
    if game.watched:
        event = game.events[game.event_count]
        event.kind, event.seat, event.value = kind.value, seat, value
        game.event_count += 1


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
def empty_hand(game: State, seat: int) -> None:
    game.hand_size[seat] = 0
    sets.clear(game.held[seat])
    for face in range(len(game.gone)):
        game.copies[seat, face] = 0


@routine
def reshuffle(game: State, tables: Tables) -> None:
    """The discards, all but the card that sets the play, become the pile."""
    game.top_up_to = 0
    top, kept = game.table >> TOP_SHIFT, 0
    for place in range(game.discard_size):
        face = game.discards[place]
        if kept == 0 and top != NO_TOP and face == tables.top_face[top]:
            game.discards[0], kept = face, 1
        else:
            game.pile[game.pile_size] = face
            game.pile_size += 1
    game.discard_size = kept
    if game.pile_size:
        note(game, Event.RESHUFFLED, game.seat, game.pile_size)


@inline
def draw_one(game: State, tables: Tables, seat: int, why: Event) -> int:
    """The face drawn, or -1 if there is no card anywhere."""
    if game.pile_size == 0:
        reshuffle(game, tables)
        if game.pile_size == 0:
            note(game, Event.WAIVED, seat, why.value)
            return -1
    face = pull(game)
    give(game, seat, face)
    note(game, why, seat, face)
    return face


@inline
def draw(game: State, tables: Tables, seat: int, cards: int, why: Event) -> None:
    for _ in range(cards):
        if draw_one(game, tables, seat, why) < 0:
            break


@inline
def discard(game: State, tables: Tables, face: int) -> None:
    game.discards[game.discard_size] = face
    game.discard_size += 1
    game.last_laid = face
    game.previous_table = game.table
    game.table = (game.table & tables.faces[face].keeps) | tables.faces[face].puts


@inline
def lay(game: State, tables: Tables, face: int) -> None:
    seat = game.seat
    left = game.copies[seat, face] - 1
    game.copies[seat, face] = left
    game.hand_size[seat] -= 1
    sets.remove_if(game.held[seat], face, left == 0)
    discard(game, tables, face)
    game.cards_laid += 1
    note(game, Event.LAID, seat, face)


@inline
def remove_last_discard(game: State) -> None:
    game.discard_size -= 1
    game.gone[game.discards[game.discard_size]] += 1


@routine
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
    for face in range(len(game.gone)):
        game.copies[target, face] = game.copies[source, face]


@routine
def swap_hands(game: State, first: int, second: int) -> None:
    for source, target in ((first, _SPARE), (second, first), (_SPARE, second)):
        _move_hand(game, source, target)


@routine
def pass_hands(game: State, direction: int) -> None:
    """Swapping with each other player in turn moves every hand one seat on."""
    seat = game.neighbour[direction, game.seat]
    while seat != game.seat:
        swap_hands(game, game.seat, seat)
        seat = game.neighbour[direction, seat]
    note(game, Event.PASSED_HANDS, game.seat, direction)
