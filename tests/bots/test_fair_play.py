"""No bot sees hidden cards."""

import numpy as np
import pytest

from fairdeck.sim.bots.search import new_search_room, redeal_unseen
from fairdeck.sim.engine.jit import kernel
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


@kernel
def _redeal(game, tables):
    redeal_unseen(game, tables)


def hand(state, seat):
    return np.repeat(np.arange(len(state["gone"])), state["copies"][seat]).tolist()


def with_hidden_cards_shuffled(state, players, random):
    changed, others = state.copy(), [seat for seat in range(players) if seat != state["seat"]]
    hidden = [face for seat in others for face in hand(state, seat)] + state["pile"][: state["pile_size"]].tolist()
    gifts = [n for n in range(state["gift_count"]) if state["gifts"]["giver"][n] != state["seat"]]
    hidden += state["gifts"]["face"][gifts].tolist()
    random.shuffle(hidden)
    changed["gifts"]["face"][gifts] = [hidden.pop() for _ in gifts]
    changed["guilty"], changed["last_drawn"][others] = not state["guilty"], 1
    for seat in others:
        set_hand(changed, seat, [hidden.pop() for _ in range(state["hand_size"][seat])])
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
@pytest.mark.parametrize("name", [*SHIPPED, SECRETS], ids=[*SHIPPED, "secrets"])
def test_changing_what_a_bot_cannot_see_does_not_change_its_choice(name, bots):
    setup = setup_of(write(name) if name == SECRETS else name, 3, bots, variants=["seven_zero"] * (name == "uno"))
    random, checked = np.random.default_rng(0), 0
    for position, choice in decisions(setup, 6):
        assert choice(with_hidden_cards_shuffled(position, 3, random)) == choice(position)
        checked += 1
    assert checked > 20


@pytest.mark.parametrize("name", [*SHIPPED, SECRETS], ids=[*SHIPPED, "secrets"])
def test_a_redeal_keeps_every_card_in_one_place_and_all_that_the_player_knows(name):
    setup, moved = setup_of(write(name) if name == SECRETS else name, 4), 0
    for position, _ in decisions(setup, 4):
        imagined = position.copy()
        _redeal(imagined, setup.lay_table()[1])
        assert_every_card_in_one_place(setup.rules, imagined)
        assert hand(imagined, position["seat"]) == hand(position, position["seat"])
        assert all((imagined[part][:4] == position[part][:4]).all() for part in ("hand_size", "discards"))
        moved += (imagined["copies"][:4] != position["copies"][:4]).any()
    assert moved > 10
