"""What the watcher writes down, and how it counts the cards of one game."""

from enum import IntEnum
from typing import NamedTuple

import numpy as np

from fairdeck.sim.engine import sets
from fairdeck.sim.engine.jit import Index, inline, integer, routine
from fairdeck.sim.engine.layout import Array, State, Tables
from fairdeck.sim.engine.words import NOBODY, Event
from fairdeck.sim.limits import MAX_CARDS
from fairdeck.sim.play.tally import BLOCKS, WHOLE, CardCount, Feel
from fairdeck.sim.rules.checked import Rules


class Seen(IntEnum):
    """Of one card, in one game."""

    GAINED = 0
    LAID = 1
    GOES_HELD = 2
    PENALTIES = 3
    OFFERED = 4
    CHOSEN = 5
    OFFERED_AT = 6  # the latest go, so that a card's faces count once
    INFLICTED = 7  # on other players, in the go INFLICTED_AT
    INFLICTED_AT = 8
    LEFT_OVER = 9
    COST_NEXT = 10
    COST_OTHERS = 11
    COST_SELF = 12
    TURNS_TAKEN = 13
    RACE_LAID = 14  # before anybody was out
    GOES_BEFORE = 15  # before each of those layings
    RACE_PLAYS = 16
    TOOK_LEAD = 17


class Player(IntEnum):
    """Of one seat, in one game."""

    DROUGHT = 0  # goes since it last laid
    GO_ENDED = 1  # its latest, in timed turns
    NEXT = 2  # the seat after it, as that go ended
    HAS_GONE = 3


class Blame(IntEnum):
    """What costs.py keeps from one step to the next."""

    BINDING = 0  # the laying that set the latest penalty or demand
    UNMET = 1  # the laying that asked this player for a card, and got none
    UNSETTLED = 2  # this go has made others pick up, or moved hands
    GO = 3  # the number of this go, which runs on from game to game
    ATTACKS = 4  # goes of this game that made another player pick up or lose a turn
    ATTACK_CARDS = 5  # what those players picked up


class Scoresheet(NamedTuple):
    """The totals, and then the notes on the latest game."""

    feel: Array
    cards: Array
    largest_hands: Array
    droughts: Array
    longest_waits: Array
    seen: Array  # by card and Seen
    dealt: Array  # by seat and card
    chasing: Array  # by seat and card, laid in its latest go without the sole lead
    inflicted: Array  # by seat and card, what it picked up in another's go, until that is settled
    handed: Array  # likewise, what its hand grew by as hands moved
    players: Array  # by seat and Player
    blame: Array
    owing: Array  # for each card of the penalty, the laying that added it
    skipping: Array  # for each skip that waits, its laying
    repeating: Array  # likewise for each extra turn
    attacked: Array  # a ring of the latest goes that were attacks, so that each counts once
    trailing: Array  # by go, the seats that are furthest from winning, a bit each
    course: Array  # by point, the timed turns and then each seat's cards to shed; it may have no room for any


def new_scoresheet(rules: Rules, points: int = 0) -> Scoresheet:
    cards, turns = len(rules.file.cards), rules.file.max_turns + 1
    totals = [(BLOCKS, len(Feel)), (BLOCKS, cards, len(CardCount)), MAX_CARDS + 1, turns, turns]
    by_seat = [*[(rules.players, cards)] * 4, (rules.players, len(Player))]
    notes = [(cards, len(Seen)), *by_seat, len(Blame), *[MAX_CARDS] * 4, turns, (points, 1 + rules.players)]
    return Scoresheet(*(np.zeros(shape, np.int64) for shape in [*totals, *notes]))


def details(sheet: Scoresheet) -> dict[str, Array]:
    names = ("largest_hands", "droughts", "longest_waits")
    histograms = {name: np.trim_zeros(getattr(sheet, name), "b") for name in names}
    return {"feel": sheet.feel, "cards": sheet.cards, **histograms}


@routine
def clear_notes(tables: Tables, sheet: Scoresheet) -> None:
    sheet.blame[Blame.ATTACKS.value] = sheet.blame[Blame.ATTACK_CARDS.value] = 0
    for card in range(len(sheet.seen)):
        for column in range(sheet.seen.shape[1]):
            sheet.seen[card, column] = 0
        for seat in range(tables.players):
            sheet.dealt[seat, card] = sheet.chasing[seat, card] = sheet.inflicted[seat, card] = 0
    for seat in range(tables.players):
        sheet.players[seat, Player.DROUGHT.value] = sheet.players[seat, Player.HAS_GONE.value] = 0


@inline
def note_events(game: State, tables: Tables, sheet: Scoresheet, go: int) -> None:
    for n in range(game.event_count):
        event = game.events[n]
        if event.kind <= Event.FINED or event.kind == Event.LAID:
            card = tables.faces[event.value].card
            seen, laid = sheet.seen[card], event.kind == Event.LAID
            seen[Seen.LAID.value if laid else Seen.GAINED.value] += 1
            seen[Seen.GOES_HELD.value] += go if laid else -go
            if event.kind == Event.DEALT:
                sheet.dealt[event.seat, card] += 1
            elif event.kind == Event.PENALISED or event.kind == Event.FINED:
                seen[Seen.PENALTIES.value] += 1
                if event.seat != game.seat:
                    seen[Seen.INFLICTED.value] = seen[Seen.INFLICTED.value] * (seen[Seen.INFLICTED_AT.value] == go) + 1
                    seen[Seen.INFLICTED_AT.value] = go


@inline
def note_offer(game: State, tables: Tables, sheet: Scoresheet, go: int, laid: bool) -> None:
    """Which cards were on offer, if more than one was, and which was taken."""
    cards = sets.count(game.options)
    if tables.faces[sets.nth(game.options, 0)].card == tables.faces[sets.nth(game.options, cards - 1)].card:
        return
    for n in range(cards):
        seen = sheet.seen[tables.faces[sets.nth(game.options, n)].card]
        seen[Seen.OFFERED.value] += seen[Seen.OFFERED_AT.value] != go
        seen[Seen.OFFERED_AT.value] = go
    sheet.seen[tables.faces[game.last_laid].card, Seen.CHOSEN.value] += laid


@inline
def note_race_laying(game: State, tables: Tables, sheet: Scoresheet, go: int, leads: bool) -> None:
    card = tables.faces[game.last_laid].card
    seen = sheet.seen[card]
    seen[Seen.RACE_LAID.value] += 1
    seen[Seen.GOES_BEFORE.value] += go - 1
    seen[Seen.RACE_PLAYS.value] += not leads
    sheet.chasing[game.seat, card] += not leads


@inline
def end_chase(sheet: Scoresheet, seat: Index, leads: bool) -> None:
    """What came of the cards of this seat's latest go."""
    for card in range(len(sheet.seen)):
        if leads:
            sheet.seen[card, Seen.TOOK_LEAD.value] += sheet.chasing[seat, card]
        sheet.chasing[seat, card] = 0


@inline
def share(part: int, whole: int) -> int:
    """In WHOLEs, so that shares add up exactly."""
    return integer(WHOLE * part / max(whole, 1) + 0.5)


@routine
def add_up_cards(game: State, tables: Tables, sheet: Scoresheet, block: Index, goes: int, goes_to_win: int) -> None:
    for seat in range(tables.players):
        for n in range(sets.count(game.held[seat])):
            face = sets.nth(game.held[seat], n)
            sheet.seen[tables.faces[face].card, Seen.LEFT_OVER.value] += game.copies[seat, face]
    for card in range(len(sheet.seen)):
        seen, counts = sheet.seen[card], sheet.cards[block, card]
        left = seen[Seen.LEFT_OVER.value]
        # Nobody picks up for the card that ends the game, however its effect is worded.
        spared = min(seen[Seen.INFLICTED.value], left) * (game.finished and seen[Seen.INFLICTED_AT.value] == goes)
        gained = seen[Seen.GAINED.value] - spared
        counts[CardCount.GAMES_GAINED.value] += gained > 0
        counts[CardCount.SHARE_LAID.value] += share(min(seen[Seen.LAID.value], gained), gained)
        counts[CardCount.GAMES_OFFERED.value] += seen[Seen.OFFERED.value] > 0
        counts[CardCount.SHARE_CHOSEN.value] += share(seen[Seen.CHOSEN.value], seen[Seen.OFFERED.value])
        if game.finished:
            counts[CardCount.GAINED.value] += gained
            counts[CardCount.LAID.value] += seen[Seen.LAID.value]
            counts[CardCount.GOES_HELD.value] += seen[Seen.GOES_HELD.value] + left * goes
            counts[CardCount.LEFT_OVER.value] += left - spared
            sheet.feel[block, Feel.PENALTY_CARDS.value] += seen[Seen.PENALTIES.value] - spared
            counts[CardCount.COST_NEXT.value] += seen[Seen.COST_NEXT.value]
            counts[CardCount.COST_OTHERS.value] += seen[Seen.COST_OTHERS.value]
            counts[CardCount.COST_SELF.value] += seen[Seen.COST_SELF.value]
            counts[CardCount.TURNS_TAKEN.value] += seen[Seen.TURNS_TAKEN.value]
        if game.winner != NOBODY and seen[Seen.RACE_LAID.value]:
            most = seen[Seen.RACE_LAID.value] * (goes_to_win - 1)
            counts[CardCount.GAMES_LAID.value] += 1
            counts[CardCount.SHARE_PROGRESS.value] += share(seen[Seen.GOES_BEFORE.value], most) if most else WHOLE
            counts[CardCount.RACE_PLAYS.value] += seen[Seen.RACE_PLAYS.value]
            counts[CardCount.TOOK_LEAD.value] += seen[Seen.TOOK_LEAD.value]
        for seat in range(tables.players):
            counts[CardCount.DEALT.value] += sheet.dealt[seat, card] * (game.winner != NOBODY)
            counts[CardCount.DEALT_TO_WINNER.value] += sheet.dealt[seat, card] * (game.winner == seat)
