"""What a casual bot makes of targets, gifts, blocks, challenges and quitting, on rigged deals."""

import numpy as np
import pytest

from fairdeck.sim.bots.search import new_search_room
from fairdeck.sim.play.stepping import think
from support.games import setup_of, write
from support.ideas import game_with
from support.table import Table


def choice(table, game, *first, bots="casual", variants=()):
    """After the choices `first`."""
    table._take(first)
    options = {number: name for name, number in table._run().items()}
    _, tables, seats = setup_of(game, table.rules.players, bots, variants=variants).lay_table()
    room = new_search_room(table.state, seats, np.zeros(1, np.uint8))
    return options[think(table.state, tables, seats, room, table.at)]


def many(label, count):
    return ", ".join([label] * count)


@pytest.mark.parametrize(
    ("effect", "seat"), [("draw = 2", "seat 3"), ("discard = 1", "seat 2"), ('do = "skip"', "seat 3")]
)
def test_harm_goes_to_the_leader_and_help_to_the_last(effect, seat):
    game = write(f'extends = "uno"\ncards.skip.effects = [{{ {effect}, who = "chosen" }}]')
    assert (
        choice(Table(game, "red 5", "red Skip, red 1", many("blue 1", 5), "blue 2", "blue 3, blue 4"), game, "red Skip")
        == seat
    )


def test_in_a_match_harm_goes_to_whoever_leads_on_points():
    game = write(
        'extends = "uno"\nscore = { target = 20, to = "winner" }\ncards.skip.effects = [{ draw = 2, who = "chosen" }]'
    )
    table = Table(game, "red 5", "red Skip, red 1", "blue 1, blue 2, blue 3", "blue 2, blue 4")
    table.state["totals"][1] = 15
    assert choice(table, game, "red Skip") == "seat 2"


def test_it_gives_away_what_is_hardest_to_lay():
    game = game_with("Give a card of your choice to a chosen player")
    assert choice(Table(game, "red 5", "red Skip, Wild, blue 0", "blue 1"), game, "red Skip") == "blue 0"


@pytest.mark.parametrize(
    ("hands", "chosen"),
    [(("blue Reverse, blue 1", "blue 2"), "blue Reverse"), (("blue 2", "blue Reverse, blue 1"), "pass")],
)
def test_it_blocks_only_what_would_hurt_it(hands, chosen):
    game = game_with("Block one card, out of turn")
    assert choice(Table(game, "red 5", "red Draw Two, red 1", *hands), game, "red Draw Two") == chosen


@pytest.mark.parametrize(("cards", "chosen"), [(2, "take"), (20, "challenge")])
def test_it_challenges_only_a_large_hand(cards, chosen):
    table = Table("uno", "red 5", f"Wild Draw Four, {many('green 1', cards)}", "blue 1, blue 2", variant="challenge")
    assert choice(table.turn("Wild Draw Four", "blue"), "uno", variants=["challenge"]) == chosen


@pytest.mark.parametrize(
    ("hand", "total", "chosen"),
    [("1, 1, 2", 0, "quit"), ("1, 2, 3, Llama", 0, "draw"), ("1, 1, 2", 38, "draw"), ("1, 5", 0, "5")],
)
def test_it_quits_on_a_cheap_hand_unless_that_loses_the_match(hand, total, chosen):
    table = Table("lama", "5", hand, "1, 2, 3, 4, 6", pile="3, 3")
    table.state["totals"][0] = total
    assert choice(table, "lama") == chosen


@pytest.mark.parametrize(("hand", "chosen"), [("Wild, blue 1, blue 2", "draw"), ("Wild, blue 1", "Wild")])
def test_a_habit_holds_only_under_its_condition(hand, chosen):
    table = Table("uno", "red 5", hand, "blue 3")
    assert choice(table, "uno", bots="casual:never=wild:when=hand at least 3") == chosen


@pytest.mark.parametrize(
    ("bots", "told"),
    [("casual:when=hand is 1", "needs a habit"), ("casual:never=wild:when=top colour is red", "only count")],
)
def test_a_condition_that_a_habit_cannot_have_is_refused(cli, bots, told):
    assert told in cli.refusal("run uno --bots", bots)
