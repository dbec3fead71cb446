"""Cards that leave a hand without being laid: gifts, discards, blocks, and hands that are dealt again."""

from fairdeck.sim.engine import sets
from fairdeck.sim.engine.cards import can_be_knocked_out, give, knock_out, take, tuck
from fairdeck.sim.engine.chance import CARDS, below
from fairdeck.sim.engine.codes import UNLIMITED, Event, Prompt
from fairdeck.sim.engine.events import note
from fairdeck.sim.engine.jit import inline, integer, rare, routine
from fairdeck.sim.engine.layout import State, Step, Tables
from fairdeck.sim.engine.memory import forget_hand
from fairdeck.sim.engine.ring import next_seat, seat_after


@inline
def may_have_run_out(game: State, seat: int) -> None:
    """So that the end of the turn looks, whoever's turn it is."""
    game.parted, game.unsettled = game.parted | 1 << seat, True


@inline
def _send(game: State, face: int, receiver: int) -> None:
    gift = game.gifts[game.gift_count]
    gift.giver, gift.receiver, gift.face = game.seat, receiver, face
    game.gift_count += 1


@inline
def part_with(game: State, tables: Tables, step: Step, face: int) -> None:
    take(game, game.seat, face)
    may_have_run_out(game, game.seat)
    if step.prompt == Prompt.GIVE:
        _send(game, face, game.receiver)
        note(game, Event.GAVE, game.seat, face)
        forget_hand(game, game.seat)  # the others did not see which card went
    elif step.prompt == Prompt.DISCARD:
        tuck(game, face)
        note(game, Event.DISCARDED, game.seat, face)
    else:
        if tables.leaves_game[face]:
            game.gone[face] += 1
        else:
            tuck(game, face)
        game.cards_laid += 1
        note(game, Event.BLOCKED, game.seat, face)


@inline
def _any_copy(game: State) -> int:
    """Of the options, with every copy as likely as any other."""
    copies = 0
    for n in range(sets.count(game.options)):
        copies += game.copies[game.seat, sets.nth(game.options, n)]
    place, n = below(game, CARDS, copies), -1
    while place >= 0:
        n += 1
        place -= game.copies[game.seat, sets.nth(game.options, n)]
    return sets.nth(game.options, n)


@routine
def move_cards(game: State, tables: Tables, step: Step) -> None:
    """All of the options, or some at random."""
    for _ in range(step.amount):
        if not sets.count(game.options):
            break
        face = sets.nth(game.options, 0) if step.amount == UNLIMITED else _any_copy(game)
        part_with(game, tables, step, face)
        sets.remove_if(game.options, face, game.copies[game.seat, face] == 0)


@rare
def deliver(game: State, tables: Tables) -> None:
    for n in range(game.gift_count):
        gift = game.gifts[n]
        give(game, gift.receiver, gift.face)
        note(game, Event.RECEIVED, gift.receiver, gift.face)
    game.gift_count = 0
    for places in range(1, tables.players + 1):
        seat = seat_after(game, tables, game.seat, places)
        if game.hand_size[seat] >= tables.hand_limit and not game.is_out[seat] and can_be_knocked_out(game, tables):
            knock_out(game, tables, seat)


@rare
def shuffle_hands(game: State, tables: Tables) -> None:
    """They are dealt one at a time, from the next player on."""
    for seat in range(tables.players):
        while game.hand_size[seat] and not game.is_out[seat]:
            face = sets.nth(game.held[seat], 0)
            take(game, seat, face)
            _send(game, face, seat)
    cards, receiver, players = integer(game.gift_count), integer(game.seat), integer(game.still_playing)
    for place in range(players):
        receiver = next_seat(game, receiver)
        may_have_run_out(game, receiver)
        for _ in range((cards + players - 1 - place) // players):
            gift = game.gifts[below(game, CARDS, game.gift_count)]
            give(game, receiver, gift.face)
            note(game, Event.SHUFFLED_IN, receiver, gift.face)
            game.gift_count -= 1
            gift.face = game.gifts[game.gift_count].face
