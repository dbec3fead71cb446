"""What the watcher writes down, and how it counts the cards of one game."""

from enum import IntEnum
from typing import NamedTuple

import numpy as np

from fairdeck.sim.engine import sets
from fairdeck.sim.engine.codes import FACE_BITS, NOBODY, Event
from fairdeck.sim.engine.jit import Index, climbs, has_extras, inline, integer, routine
from fairdeck.sim.engine.layout import Array, State, Tables
from fairdeck.sim.limits import MAX_CARDS, MAX_ROUNDS
from fairdeck.sim.play.tally import BLOCKS, CardCount, Feel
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
    LEFT_EARLIER = 18  # in a hand that was knocked out, or as an earlier round ended


class Player(IntEnum):
    """Of one seat, in one game."""

    DROUGHT = 0  # goes since it last laid
    GO_ENDED = 1  # its latest, in timed turns
    NEXT = 2  # the seat after it, as that go ended
    HAS_GONE = 3
    DEALT = 4  # cards, in this round
    HAND_BEFORE = 5  # its size, before hands were shuffled together


class Blame(IntEnum):
    """What costs.py keeps from one step to the next."""

    BINDING = 0  # the laying that set the latest penalty or demand
    UNMET = 1  # the laying that asked this player for a card, and got none
    UNSETTLED = 2  # this go has made others pick up, or moved hands
    GO = 3  # the number of this go, which runs on from game to game
    ATTACKS = 4  # goes of this game that made another player pick up or lose a turn
    ATTACK_CARDS = 5  # what those players picked up
    GOES_AGAIN = 6  # an extra turn waits as this turn ends
    BLOCK = 7  # of the totals, for this game
    LARGEST_PENALTY = 8
    ROUND_WINNER = 9  # this and the next, of the match's latest round
    ROUND_LOSER = 10


class Scoresheet(NamedTuple):
    """The totals, and then the notes on the latest game."""

    feel: Array
    cards: Array
    places: Array  # by block, seat and finishing place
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
    ranks: Array  # a like ring: the seats in the lead as each go began, and above them those that trailed
    trailing: Array  # by go, or in a match by round, the seats that are furthest from winning, a bit each
    happened: Array  # how often, by Event
    course: Array  # by point, the timed turns and then each seat's cards to shed; it may have no room for any


def new_scoresheet(rules: Rules, points: int = 0) -> Scoresheet:
    cards, turns = len(rules.file.cards), rules.file.max_turns + 1
    by_block = [(BLOCKS, len(Feel)), (BLOCKS, cards, len(CardCount)), (BLOCKS, rules.players, rules.players)]
    totals = [*by_block, MAX_CARDS + 1, turns, turns]
    by_seat = [*[(rules.players, cards)] * 4, (rules.players, len(Player))]
    notes = [(cards, len(Seen)), *by_seat, len(Blame), *[MAX_CARDS] * 5]
    notes += [max(turns, MAX_ROUNDS * rules.is_match), len(Event), (points, 1 + rules.players)]
    return Scoresheet(*(np.zeros(shape, np.int64) for shape in [*totals, *notes]))


def details(sheet: Scoresheet) -> dict[str, Array]:
    names = ("largest_hands", "droughts", "longest_waits")
    histograms = {name: np.trim_zeros(getattr(sheet, name), "b") for name in names}
    return {"feel": sheet.feel, "cards": sheet.cards, "places": sheet.places, **histograms}


@routine
def clear_round(tables: Tables, sheet: Scoresheet) -> None:
    for card in range(len(sheet.seen)):
        seen = sheet.seen[card]
        seen[Seen.RACE_LAID.value] = seen[Seen.GOES_BEFORE.value] = 0
        seen[Seen.RACE_PLAYS.value] = seen[Seen.TOOK_LEAD.value] = 0
        for seat in range(tables.players):
            sheet.dealt[seat, card] = sheet.chasing[seat, card] = sheet.inflicted[seat, card] = 0
    for seat in range(tables.players):
        player = sheet.players[seat]
        player[Player.DROUGHT.value] = player[Player.HAS_GONE.value] = player[Player.DEALT.value] = 0


@routine
def clear_notes(tables: Tables, sheet: Scoresheet, block: Index) -> None:
    blame = sheet.blame
    blame[Blame.ATTACKS.value] = blame[Blame.ATTACK_CARDS.value] = blame[Blame.LARGEST_PENALTY.value] = 0
    blame[Blame.BLOCK.value] = block
    for card in range(len(sheet.seen)):
        for column in range(sheet.seen.shape[1]):
            sheet.seen[card, column] = 0
    for kind in range(len(sheet.happened)):
        sheet.happened[kind] = 0
    clear_round(tables, sheet)


@inline
def acting_seat(game: State) -> int:
    """Whose turn it is, even while another seat acts."""
    return integer(game.player) if has_extras(game) and game.player != NOBODY else integer(game.seat)


@inline
def is_last_word(game: State, tables: Tables) -> bool:
    """The go that has just ended finished the game, so nobody need pick up for it. In a match they must."""
    return bool(game.finished and not tables.is_match)


@inline
def is_penalty(game: State, kind: int) -> bool:
    """Of an event: a card that a player takes for another card's effect."""
    return bool(kind == Event.PENALISED or (climbs(game) and kind == Event.MADE_TO_PICK_UP))


@inline
def _is_gain(game: State, kind: int) -> bool:
    return bool(kind <= Event.FINED or (climbs(game) and Event.PICKED_UP <= kind <= Event.DEALT_ASIDE))


@inline
def note_events(game: State, tables: Tables, sheet: Scoresheet, go: int) -> None:
    for n in range(game.event_count):
        event = game.events[n]
        sheet.happened[event.kind] += 1
        if has_extras(game) and Event.DISCARDED <= event.kind <= Event.DROPPED and event.kind != Event.GAVE:
            seen = sheet.seen[tables.faces[event.value].card]
            seen[Seen.GOES_HELD.value] += go
            seen[Seen.LAID.value] += event.kind == Event.BLOCKED
            seen[Seen.LEFT_EARLIER.value] += event.kind == Event.DROPPED
        elif _is_gain(game, event.kind) or event.kind == Event.LAID:
            card = tables.faces[event.value & (1 << FACE_BITS) - 1].card
            seen, laid = sheet.seen[card], event.kind == Event.LAID
            seen[Seen.LAID.value if laid else Seen.GAINED.value] += 1
            seen[Seen.GOES_HELD.value] += go if laid else -go
            if event.kind == Event.DEALT or event.kind == Event.DEALT_ASIDE:
                # As many of each seat's as of any other's, or a handicap would pass for the worth of the cards.
                sheet.players[event.seat, Player.DEALT.value] += 1
                sheet.dealt[event.seat, card] += sheet.players[event.seat, Player.DEALT.value] <= tables.smallest_hand
            elif is_penalty(game, event.kind) or event.kind == Event.FINED:
                seen[Seen.PENALTIES.value] += 1
                if event.seat != acting_seat(game):
                    seen[Seen.INFLICTED.value] = seen[Seen.INFLICTED.value] * (seen[Seen.INFLICTED_AT.value] == go) + 1
                    seen[Seen.INFLICTED_AT.value] = go


@inline
def note_offer(game: State, tables: Tables, sheet: Scoresheet, go: int, laid: bool) -> None:
    """Which cards were on offer, if more than one was, and which was taken."""
    cards = sets.count(game.options)
    if (
        not cards
        or tables.faces[sets.nth(game.options, 0)].card == tables.faces[sets.nth(game.options, cards - 1)].card
    ):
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
