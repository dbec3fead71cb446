"""One game played step by step, checked after each, and written down for a referee."""

import functools
from collections import deque

import numpy as np

from fairdeck.sim.bots.search import new_search_room
from fairdeck.sim.engine.codes import DECISION, FACE_BITS, OVER, Event
from fairdeck.sim.engine.layout import HAND_ROWS
from fairdeck.sim.play.offers import offers
from fairdeck.sim.play.stepping import run_step, start_game, take_option, think
from support.referee import Referee

_WITH_FACE = {
    Event.DEALT: "dealt",
    Event.DEALT_ASIDE: "dealt aside",
    Event.TURNED_OVER: "turned over",
    Event.TURNED_UP: "turned up",
    Event.OPENED: "turned up",
    Event.SHUFFLED_IN: "dealt again",
    Event.GAVE: "moved",
    Event.DISCARDED: "moved",
    **dict.fromkeys(range(Event.DREW, Event.FINED + 1), "gained"),
}
_BARE = {
    Event.TURN: "turn",
    Event.MISSED_CALL: "missed",
    Event.CALLED: "called",
    Event.STARTS: "starts",
    Event.ROUND_WON: "round won",
    Event.FINISHED: "finished",
}


_OF_CARDS = (
    *("copies", "held", "hand_size", "placed", "gone"),
    *("pile", "pile_size", "discards", "discard_size", "gifts", "gift_count"),
)


@functools.cache
def _rows(places, players):
    """Of the hands, and then of each place."""
    return (HAND_ROWS * np.arange(places + 1)[:, None] + np.arange(players)).ravel()


def assert_every_card_in_one_place(rules, state):
    rows = _rows(len(rules.places), rules.players)
    faces, hands, sizes = len(rules.faces), state["copies"][rows], state["hand_size"][rows]
    placed = sizes[rules.players :].tolist()
    assert [sum(placed[seat :: rules.players]) for seat in range(rules.players)] == state["placed"][
        : rules.players
    ].tolist()
    gifts = state["gifts"]["face"][: state["gift_count"]]
    heaps = np.concatenate([state["pile"][: state["pile_size"]], state["discards"][: state["discard_size"]], gifts])
    everywhere = (hands.sum(axis=0) + state["gone"])[:faces] + np.bincount(heaps, minlength=faces)
    assert tuple(everywhere.tolist()) == rules.copies
    assert hands.sum(axis=1).tolist() == sizes.tolist()
    assert np.packbits(hands > 0, bitorder="little").tobytes() == state["held"][rows].tobytes()


def _decision(rules, offered, option):
    def name(offer):
        is_declining = offer.kind == "decline" and offer.name not in ("quit", "challenge")
        if offer.kind == "play":
            return tuple(rules.faces[face] for face in offer.cards)
        return rules.faces[offer.number] if offer.is_card else "decline" if is_declining else offer.name

    each = {offer.number: offer for offer in offered}
    faces = {name(offer) for offer in each.values() if offer.cards}
    assert len(faces) == sum(bool(offer.cards) for offer in offered)
    return faces, [name(offer) for offer in each.values() if not offer.cards], name(each[option])


def record_game(setup, index, steps_run=None):
    """Give the entries, as (kind, seat, what), and the last state. `steps_run` gains the steps."""
    rules, entries = setup.rules, deque()
    state, tables, seats = setup.lay_table()
    room = new_search_room(state, seats, np.zeros(1, np.uint8))
    decided, at = False, start_game(state, tables, setup.seed, index)
    of_cards, checked = [state.base[name] for name in _OF_CARDS], None
    while True:
        if (now := [field.tobytes() for field in of_cards]) != checked:  # most steps move no card
            assert_every_card_in_one_place(rules, state)
            checked = now
        for kind, seat, value in [] if decided else state["events"][: state["event_count"]].tolist():
            if kind in _WITH_FACE or kind in _BARE:
                entries.append(
                    (_BARE[kind], seat, None)
                    if kind in _BARE
                    else (_WITH_FACE[kind], seat, rules.faces[value % (1 << FACE_BITS)])
                )
        if at == OVER:
            return entries, state
        if steps_run is not None:
            steps_run.add(at)
        following = run_step(state, tables, at)
        if decided := following == DECISION:
            offered = offers(rules, state, at)  # first, since a bot's habits strike some out
            assert len({offer.name for offer in offered}) == len(offered)
            option = think(state, tables, seats, room, at)
            entries.append(("decision", int(state["seat"]), _decision(rules, offered, option)))
            following = take_option(state, tables, at, option)
        at = following


def referee_game(setup, index, rules=None, steps_run=None):
    """Play it, and hold it against `rules`, which are by default its own. Give the entries and the last state."""
    entries, end = record_game(setup, index, steps_run)
    if not end["endless_turn"]:
        referee = Referee(rules or setup.rules, entries.copy())
        winners, losers, turns, finished = referee.follow_game(int(end["youngest"]))
        assert not referee.entries
        assert (turns, finished) == (end["turns"], end["finished"])
        assert end["winner"] in {-1 if seat is None else seat for seat in winners}
        assert end["loser"] in {-1 if seat is None else seat for seat in losers}
        assert referee.totals == end["totals"][: setup.rules.players].tolist()
        if finished and setup.rules.ranks_all:
            assert referee.final_order(end["winner"], end["loser"]) == end["finishers"][: setup.rules.players].tolist()
    return entries, end
