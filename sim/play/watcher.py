"""The slower kernels: games with searching bots, games watched event by event, and single steps for replays."""

from typing import NamedTuple

import numpy as np

from fairdeck.sim.bots.search import Mind, thoughtful_step
from fairdeck.sim.engine import sets
from fairdeck.sim.engine.deal import deal
from fairdeck.sim.engine.jit import Index, inline, integer, kernel
from fairdeck.sim.engine.layout import Array, State, Tables
from fairdeck.sim.engine.words import END_TURN, NOBODY, OVER, Event, Op, Prompt
from fairdeck.sim.limits import MAX_CARDS
from fairdeck.sim.play.games import write_outcome
from fairdeck.sim.play.tally import BLOCKS, CardCount, Feel
from fairdeck.sim.rules.checked import Rules


class Pad(NamedTuple):
    """What the watcher counts, and then its notes on the game in hand."""

    feel: Array
    cards: Array
    largest_hands: Array
    droughts: Array
    dealt: Array  # by seat and card
    drought: Array  # by seat, turns since it last laid
    trailing: Array  # by turn, the seats that are furthest from winning, a bit each
    offered_at: Array  # by card, so that its faces count once


def new_pad(rules: Rules) -> Pad:
    cards, turns = len(rules.file.cards), rules.file.max_turns + 1
    shapes = [(BLOCKS, len(Feel)), (BLOCKS, cards, len(CardCount)), MAX_CARDS + 1, turns]
    return Pad(*(np.zeros(shape, np.int64) for shape in [*shapes, (rules.players, cards), rules.players, turns, cards]))


def details(pad: Pad) -> dict[str, Array]:
    histograms = {name: np.trim_zeros(getattr(pad, name), "b") for name in ("largest_hands", "droughts")}
    return {"feel": pad.feel, "cards": pad.cards, **histograms}


@inline
def _count_events(game: State, tables: Tables, pad: Pad, block: Index) -> None:
    for n in range(game.event_count):
        event = game.events[n]
        if event.kind <= Event.FINED or event.kind == Event.LAID:
            card = tables.faces[event.value].card
            counts, laid = pad.cards[block, card], event.kind == Event.LAID
            counts[CardCount.LAID.value if laid else CardCount.GAINED.value] += 1
            counts[CardCount.TURNS_HELD.value] += game.turns * (1 if laid else -1)
            if event.kind == Event.DEALT:
                pad.dealt[event.seat, card] += 1
            elif event.kind == Event.PENALISED or event.kind == Event.FINED:
                pad.feel[block, Feel.PENALTY_CARDS.value] += 1


@inline
def _count_offer(game: State, tables: Tables, pad: Pad, block: Index, stamp: int) -> None:
    """Which cards were on offer, if more than one was, and which was taken."""
    cards = sets.count(game.options)
    if tables.faces[sets.nth(game.options, 0)].card == tables.faces[sets.nth(game.options, cards - 1)].card:
        return
    for n in range(cards):
        card = tables.faces[sets.nth(game.options, n)].card
        pad.cards[block, card, CardCount.OFFERED.value] += pad.offered_at[card] != stamp
        pad.offered_at[card] = stamp
    if game.cards_laid != game.laid_before_turn:
        pad.cards[block, tables.faces[game.last_laid].card, CardCount.CHOSEN.value] += 1


@inline
def _cards_to_shed(game: State, tables: Tables, seat: Index) -> int:
    """The hand, and every refill still to come."""
    cards = integer(game.hand_size[seat])
    for refill in range(game.times_emptied[seat], tables.refill_count):
        cards += tables.refills[refill]
    return cards


@inline
def _standings(game: State, tables: Tables) -> tuple[int, int]:
    """The one seat in the lead or NOBODY, and the seats that trail."""
    fewest, most, leader, trailing = 1 << 30, -1, NOBODY, 0
    for seat in range(integer(tables.players)):
        cards = _cards_to_shed(game, tables, seat)
        if cards <= fewest:
            fewest, leader = cards, seat if cards < fewest else NOBODY
        if cards >= most:
            most, trailing = cards, 1 << seat | (trailing if cards == most else 0)
    return leader, trailing if most > fewest else 0


@inline
def _close_books(game: State, tables: Tables, pad: Pad, block: Index) -> None:
    for seat in range(tables.players):
        for n in range(sets.count(game.held[seat])):
            face = sets.nth(game.held[seat], n)
            counts, copies = pad.cards[block, tables.faces[face].card], integer(game.copies[seat, face])
            counts[CardCount.TURNS_HELD.value] += copies * game.turns
            counts[CardCount.LEFT_OVER.value] += copies * game.finished
        for card in range(len(pad.offered_at)):
            pad.cards[block, card, CardCount.DEALT.value] += pad.dealt[seat, card] * (game.winner != NOBODY)
            pad.cards[block, card, CardCount.DEALT_TO_WINNER.value] += pad.dealt[seat, card] * (game.winner == seat)
            pad.dealt[seat, card], pad.offered_at[card] = 0, 0
        pad.drought[seat] = 0


@inline
def _watch(game: State, tables: Tables, seats: Array, mind: Mind, at: int, pad: Pad, block: Index) -> None:
    feel = pad.feel[block]
    largest = longest = lead_changes = 0
    leader, had_choice, had_card = NOBODY, False, False
    _count_events(game, tables, pad, block)
    while at != OVER:
        step, seat, turn = tables.steps[at], game.seat, game.turns
        laid, ending, racing = game.cards_laid != game.laid_before_turn, at == END_TURN, game.winner == NOBODY
        at = thoughtful_step(game, tables, seats, mind, at)
        if ending:
            game.turns -= at != OVER  # cards drawn as a turn ends belong to that turn
            _count_events(game, tables, pad, block)
            game.turns += at != OVER
        else:
            _count_events(game, tables, pad, block)
        if game.options_offered:
            had_choice, had_card = had_choice or game.options_offered > 1, True
            if step.op == Op.LAY and step.prompt == Prompt.TURN and not laid:
                _count_offer(game, tables, pad, block, turn)
        if ending or at == OVER:
            feel[Feel.TURNS.value] += 1
            feel[Feel.NO_CHOICE.value] += not had_choice
            feel[Feel.STUCK.value] += not had_card
            had_choice = had_card = False
            pad.drought[seat] = 0 if laid else pad.drought[seat] + 1
            longest = max(longest, pad.drought[seat])
            for other in range(tables.players):
                largest = max(largest, game.hand_size[other])
            if racing:
                ahead, pad.trailing[turn] = _standings(game, tables)
                lead_changes += ahead != leader and ahead != NOBODY and leader != NOBODY
                leader = leader if ahead == NOBODY else ahead
    if game.winner != NOBODY:
        feel[Feel.LEAD_CHANGES.value] += lead_changes
        feel[Feel.COMEBACKS.value] += pad.trailing[game.won_at // 2] >> game.winner & 1
    if game.finished:
        pad.largest_hands[largest] += 1
        pad.droughts[longest] += 1
    _close_books(game, tables, pad, block)


@kernel
def watch_games(
    game: State, tables: Tables, seats: Array, seed: int, first: int, outcomes: Array, mind: Mind, pad: Pad
) -> None:
    game.watched = True
    for row in range(len(outcomes)):
        if mind.stop[0]:
            return
        _watch(game, tables, seats, mind, deal(game, tables, seed, first + row), pad, (first + row) % BLOCKS)
        write_outcome(game, outcomes[row])


@kernel
def start_game(game: State, tables: Tables, seed: int, index: int) -> int:
    game.watched = True
    return deal(game, tables, seed, index)


@kernel
def take_step(game: State, tables: Tables, seats: Array, mind: Mind, at: int) -> int:
    return thoughtful_step(game, tables, seats, mind, at)
