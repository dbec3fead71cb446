"""What a bot makes of plays and places, and which cards it can know there."""

from fairdeck.sim.engine import sets
from fairdeck.sim.engine.cards import empty_hand, give, pull, source_of
from fairdeck.sim.engine.codes import NO_TOP, TOP_SHIFT, UNIT, Op, SeenBy
from fairdeck.sim.engine.jit import climbing, inline, integer, routine
from fairdeck.sim.engine.layout import Array, FaceSet, State, Step, Tables
from fairdeck.sim.engine.places import row_of
from fairdeck.sim.engine.plays import gather_tops, row_and_top, start_of
from fairdeck.sim.engine.ring import cards_left


@climbing
@routine
def count_groups(game: State, tables: Tables) -> None:
    """A group is the cards that could be one set."""
    source, game.groups_held = source_of(game), 0
    for face in range(len(game.grouped)):
        game.grouped[face] = 0
    for n in range(sets.count(game.held[source])):
        face = sets.nth(game.held[source], n)
        game.groups_held += game.grouped[tables.group[face]] == 0
        game.grouped[tables.group[face]] += game.copies[source, face]


@inline
def _openness_after(game: State, tables: Tables, face: int) -> int:
    facts = tables.faces[face]
    return integer(tables.openness[(game.table & facts.finally_keeps) ^ facts.finally_flips])


@inline
def play_features(game: State, tables: Tables, option: int) -> tuple[int, ...]:
    """In the order of `Playing`, once the groups are counted."""
    number, top = row_and_top(option)
    row, cleared, broken, taken = tables.rows[number], 0, 0, 0
    start, size = start_of(row, top), integer(row.size)
    for n in range(start, start + size):
        group, taken = tables.group[tables.play_cards[n]], taken + 1
        if n + 1 == start + size or tables.group[tables.play_cards[n + 1]] != group:
            cleared, broken, taken = cleared + (taken == game.grouped[group]), broken + (taken < game.grouped[group]), 0
    openness, leads = _openness_after(game, tables, top), game.table >> TOP_SHIFT == NO_TOP
    closes = (UNIT - openness) * (game.groups_held - cleared == 1)
    return UNIT, UNIT * (size - 1), UNIT * (cleared - broken), openness * leads, openness, closes


@climbing
@routine
def keep_to_tops(game: State, tables: Tables, unwanted: FaceSet) -> None:
    """Strike out the plays with those top cards, unless they go out."""
    for number in range(game.first_row, game.end_row):
        if tables.rows[number].size != cards_left(game, game.seat):
            sets.remove_all(game.offered[number], unwanted)
    gather_tops(game)


@climbing
@routine
def worth_before_play(game: State, tables: Tables, step: Step, face: int) -> int:
    """Lay out what is easiest to lay later. Hand over what is hardest, and breaks up no set."""
    strength = integer(tables.faces[face].playability) - _openness_after(game, tables, face) // 2
    if step.op == Op.LAY_OUT:
        return strength
    count_groups(game, tables)
    return -strength - UNIT // 4 * integer(game.grouped[tables.group[face]] > 1)


@climbing
@inline
def known_copies(game: State, seat: int, face: int) -> int:
    """That the acting seat knows to be in another's hand."""
    return integer(game.known[integer(game.confidant[seat] == game.seat), seat, face])


@inline
def _is_unseen(game: State, tables: Tables, seat: int, place: int) -> bool:
    seen_by = tables.places[place].seen_by
    return bool(seen_by == SeenBy.NOBODY or (seen_by == SeenBy.OWNER and seat != game.seat))


@climbing
@inline
def pool_places(game: State, tables: Tables, unseen: Array) -> None:
    for seat in range(integer(tables.players)):
        for place in range(tables.place_count):
            for face in range(tables.face_count if _is_unseen(game, tables, seat, place) else 0):
                unseen[face] += game.copies[row_of(seat, place), face]


@climbing
@inline
def redeal_places(game: State, tables: Tables) -> None:
    for seat in range(integer(tables.players)):
        for place in range(tables.place_count):
            if _is_unseen(game, tables, seat, place):
                size = game.hand_size[row_of(seat, place)]
                empty_hand(game, row_of(seat, place))
                for _ in range(size):
                    give(game, row_of(seat, place), pull(game))
