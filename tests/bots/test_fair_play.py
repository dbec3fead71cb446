"""No bot sees hidden cards."""

from collections import Counter

import numpy as np
import pytest

from fairdeck.sim.bots.search import new_search_room, redeal_unseen
from fairdeck.sim.engine.codes import Event
from fairdeck.sim.engine.jit import kernel
from fairdeck.sim.engine.layout import HAND_ROWS
from fairdeck.sim.play.live import LiveGame
from fairdeck.sim.play.stepping import think
from support.games import SHIPPED, setup_of, write
from support.record import assert_every_card_in_one_place
from support.table import set_hand

SECRETS = """
extends = "uno"
score.rounds = 2
turn.jump_in = {}
deck.wild_draw_four = 12
cards.wild_draw_four = { challenge = {}, effects = [{ penalty = 4 }] }
cards.skip.effects = [{ give = 1, who = "everyone", to = "left" }]
cards.reverse = { blocks = true, effects = [{ draw = 2, who = "chosen" }] }
"""
OWN_PLACE = """
extends = "shithead"
deck.rank = 2
places.up = { seen_by = "owner", cards = 1 }
places.down.cards = 1
"""


@kernel
def _redeal(game, tables):
    redeal_unseen(game, tables)


def hand(state, seat):
    return np.repeat(np.arange(len(state["gone"])), state["copies"][seat]).tolist()


def known(state, row):
    """What the seat to act has seen go into that hand."""
    is_tracked = row < len(state["known"][0]) > 1
    copies = state["known"][int(state["confidant"][row] == state["seat"]), row] if is_tracked else []
    return np.repeat(np.arange(len(copies)), copies).tolist() if is_tracked else []


def hidden_rows(rules, state):
    seats, own = range(rules.players), state["seat"]
    seen_by = ["owner", *(place.seen_by for place in rules.places.values())]
    return [
        HAND_ROWS * n + seat
        for n, who in enumerate(seen_by)
        for seat in seats
        if who == "nobody" or (who == "owner" and seat != own)
    ]


def with_hidden_cards_shuffled(rules, state, random):
    changed, others = state.copy(), [seat for seat in range(rules.players) if seat != state["seat"]]
    unseen = {row: Counter(hand(state, row)) - Counter(known(state, row)) for row in hidden_rows(rules, state)}
    hidden = [*sum(unseen.values(), Counter()).elements(), *state["pile"][: state["pile_size"]].tolist()]
    gifts = [n for n in range(state["gift_count"]) if state["gifts"]["giver"][n] != state["seat"]]
    hidden += state["gifts"]["face"][gifts].tolist()
    random.shuffle(hidden)
    changed["gifts"]["face"][gifts] = [hidden.pop() for _ in gifts]
    changed["guilty"], changed["last_drawn"][others] = not state["guilty"], 1
    for row, cards in unseen.items():
        set_hand(changed, row, [*known(state, row), *(hidden.pop() for _ in range(cards.total()))])
    changed["pile"][: len(hidden)] = hidden
    return changed


def decisions(setup, games):
    """Each position with a choice, and a function that says what the bot does in a position."""
    state, tables, seats = setup.lay_table()
    room = new_search_room(state, seats, np.zeros(1, np.uint8))
    for index in range(games):
        game = LiveGame(setup, index, pause_at=60)
        while game.seat:

            def choice(position, step=game.at):
                # The trials that a search won and lost would show a peek long before its choice did.
                return think(position.copy(), tables, seats, room, step), room.gain.tolist(), room.squares.tolist()

            if len(game.options) > 1:
                yield game.state.copy(), choice
            game.apply(game.choice())


@pytest.mark.parametrize("bots", ["random", "child", "casual", "expert:budget=600"])
@pytest.mark.parametrize("name", [*SHIPPED, SECRETS, OWN_PLACE], ids=[*SHIPPED, "secrets", "own place"])
def test_changing_what_a_bot_cannot_see_does_not_change_its_choice(name, bots):
    setup = setup_of(name if name in SHIPPED else write(name), 3, bots, variants=["seven_zero"] * (name == "uno"))
    random, checked = np.random.default_rng(0), 0
    for position, choice in decisions(setup, 6):
        assert choice(with_hidden_cards_shuffled(setup.rules, position, random)) == choice(position)
        checked += 1
    assert checked > 20


@pytest.mark.parametrize("name", [*SHIPPED, SECRETS, OWN_PLACE], ids=[*SHIPPED, "secrets", "own place"])
def test_a_redeal_keeps_every_card_in_one_place_and_all_that_the_player_knows(name):
    setup, moved = setup_of(name if name in SHIPPED else write(name), 4), 0
    for position, _ in decisions(setup, 4):
        imagined = position.copy()
        imagined["watched"] = False
        _redeal(imagined, setup.lay_table()[1])
        assert_every_card_in_one_place(setup.rules, imagined)
        for row in (HAND_ROWS * n + seat for n in range(len(setup.rules.places) + 1) for seat in range(4)):
            kept = known(position, row) if row in hidden_rows(setup.rules, position) else hand(position, row)
            assert Counter(kept) <= Counter(hand(imagined, row)) and len(hand(imagined, row)) == len(
                hand(position, row)
            )
        assert all((imagined[part][:4] == position[part][:4]).all() for part in ("hand_size", "discards"))
        moved += (imagined["copies"][:4] != position["copies"][:4]).any()
    assert moved > 10


@pytest.mark.parametrize(("name", "variants"), [("shithead", []), ("president", ["series"])])
def test_a_search_knows_just_what_a_player_could_have_seen(name, variants):
    """Open moves tell everyone, and an exchange tells the two who make it."""
    game, told, kept = LiveGame(setup_of(name, 4, "casual", variants=variants), 0, pause_at=300), 0, 0
    while game.seat:
        for move in game.moves[told:]:
            if move.kind == Event.NEW_ROUND or not told:
                seen = {(viewer, seat): Counter() for viewer in range(4) for seat in range(4)}
            for viewer in range(4):
                if move.kind in (Event.PICKED_UP, Event.TURNED_OVER):
                    seen[viewer, move.seat][move.value] += 1
                elif move.kind in (Event.LAID, Event.GAVE):
                    seen[viewer, move.seat] -= Counter([move.value])
            if move.kind == Event.RECEIVED:
                seen[game.moves[told - 1].seat, move.seat][move.value] += 1
            told += 1
        for seat in set(range(4)) - {game.seat - 1}:
            assert Counter(known(game.state, seat)) == seen[game.seat - 1, seat] <= Counter(hand(game.state, seat))
            kept += len(known(game.state, seat))
        game.apply(game.choice())
    assert kept > 50
