"""What the watcher jots down during one game. It is one record, so that a note costs a single instruction."""

from functools import cache
from typing import Any, TypeAlias

import numpy as np

from fairdeck.sim.engine.codes import NOBODY, Event
from fairdeck.sim.engine.jit import has_extras, inline, integer, routine
from fairdeck.sim.engine.lanes import LANES
from fairdeck.sim.engine.layout import Layout, State, Tables
from fairdeck.sim.engine.machine import zero
from fairdeck.sim.limits import MAX_CARDS, MAX_PLAYERS

Notes: TypeAlias = Any


def _numbers(*names: str) -> list[tuple[str, str]]:
    return [(name, "i8") for name in names]


_CARD = _numbers(
    "gained",
    "laid",
    "goes_held",
    "penalties",
    "offered",
    "chosen",
    "offered_at",  # the latest go, so that a card's faces count once
    "inflicted",  # on other players, in the go `inflicted_at`
    "inflicted_at",
    "left_over",
    "left_earlier",  # in a hand that was knocked out, or as an earlier round ended
    "cost_next",
    "cost_others",
    "cost_self",
    "turns_taken",
    "hits",
    "hits_on_leader",
    "race_laid",  # in this round, before anybody was out
    "goes_before",  # before each of those layings
    "race_plays",  # those by a player without the sole lead
)
_PLAYER = _numbers(
    "drought",  # goes since it last laid
    "go_ended",  # its latest, in timed turns
    "next",  # the seat after it, as that go ended
    "hand_before",  # its size, before hands were shuffled together
    "has_gone",
    "dealt",  # cards, in this round
)
_GO = _numbers("going", "had_choice", "had_card", "was_stuck", "laid_before", "clock_lead", "went_last", "ahead")
_GAME = _numbers(
    *("goes", "goes_to_win", "earlier_goes", "no_choice", "stuck", "largest_hand", "longest_drought"),
    *("waits", "waited", "longest_wait", "leader", "lead_changes", "largest_penalty", "hits_on_weakest"),
    "attacks",  # goes that made another player pick up or lose a turn
    "attack_cards",  # what those players picked up
)
_BLAME = _numbers(
    "binding",  # the laying that set the latest penalty or demand
    "unmet",  # the laying that asked this player for a card, and got none
    "unsettled",  # this go has made others pick up, or moved hands
    "go_number",  # it runs on from game to game
    "round_winner",  # this and the next, of the match's latest round
    "round_loser",
)


@cache
def notes_dtype(layout: Layout) -> np.dtype[np.void]:
    by_seat_and_card = (MAX_PLAYERS, layout.faces)
    fields = [
        *_GO,
        *_GAME,
        *_BLAME,
        ("keeps_course", "i8"),
        ("to_come", "u4", (LANES,)),  # by seat, the cards of its refills
        ("players", np.dtype(_PLAYER), (MAX_PLAYERS,)),
        ("happened", "i8", (len(Event),)),
        ("cards", np.dtype(_CARD), (layout.faces,)),
        ("took_lead", "u4", (layout.faces,)),  # by card
        ("chasing", "u4", by_seat_and_card),  # laid in its latest go without the sole lead
        ("dealt", "u4", by_seat_and_card),
        ("inflicted", "i4", by_seat_and_card),  # what it picked up in another's go, until that is settled
        ("handed", "i4", by_seat_and_card),  # likewise, what its hand grew by as hands moved
        ("owing", "i8", (MAX_CARDS,)),  # for each card of the penalty, the laying that added it
        ("skipping", "i8", (MAX_CARDS,)),  # for each skip that waits, its laying
        ("repeating", "i8", (MAX_CARDS,)),  # likewise for each extra turn
        ("attacked", "i8", (MAX_CARDS,)),  # a ring of the latest goes that were attacks, so that each counts once
        ("ranks", "u4", (MAX_CARDS,)),  # a like ring: the seats in the lead, and above them those that trailed
    ]
    return np.dtype(fields, align=True)


@routine
def clear_round(tables: Tables, notes: Notes) -> None:
    for card in range(tables.card_count):
        seen = notes.cards[card]
        seen.race_laid = seen.goes_before = seen.race_plays = 0
    for start in range(0, tables.card_count, LANES):
        zero(notes.took_lead, start, LANES)
        for seat in range(tables.players):
            zero(notes.dealt[seat], start, LANES)
            zero(notes.chasing[seat], start, LANES)
            zero(notes.inflicted[seat], start, LANES)
    for seat in range(tables.players):
        player = notes.players[seat]
        player.drought = player.has_gone = player.dealt = 0


@inline
def clear_game(tables: Tables, notes: Notes) -> None:
    notes.goes = notes.goes_to_win = notes.earlier_goes = notes.no_choice = notes.stuck = notes.going = 0
    notes.largest_hand = notes.longest_drought = notes.waits = notes.waited = notes.longest_wait = 0
    notes.lead_changes = notes.largest_penalty = notes.hits_on_weakest = notes.attacks = notes.attack_cards = 0
    notes.leader = notes.ahead = notes.went_last = NOBODY
    zero(notes.cards, 0, tables.card_count)
    zero(notes.happened, 0, len(notes.happened))
    clear_round(tables, notes)


@inline
def acting_seat(game: State) -> int:
    """Whose turn it is, even while another seat acts."""
    return integer(game.player) if has_extras(game) and game.player != NOBODY else integer(game.seat)


@inline
def is_last_word(game: State, tables: Tables) -> bool:
    """The go that has just ended finished the game, so nobody need pick up for it. In a match they must."""
    return bool(game.finished and not tables.is_match)
