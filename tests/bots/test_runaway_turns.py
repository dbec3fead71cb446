"""Effects that feed each other make a turn of thousands of cards. A search must not play that out for each of them."""

from fairdeck.sim.bots.search import new_search_room
from fairdeck.sim.play.live import LiveGame
from fairdeck.sim.play.stepping import think
from support.games import setup_of, write

ECHO = """
hand_size = 6
attributes.number = "1..20"
deck.echo = 1
[cards.echo]
faces = ["number"]
match = "always"
effects = [{ draw = 1, who = "self" }]
then = { lay = "legal", acts = true }
"""


def imagined(budget, laid):
    """The last game that a search plays out, once that many cards of the first turn are laid."""
    setup = setup_of(write(ECHO), 2, f"casual:budget={budget}")
    game = LiveGame(setup, 0)
    while game.state["cards_laid"] < laid:
        game.apply(game.options[0])
    assert game.turns <= 1 and len(game.options) > 1
    _, tables, seats = setup.lay_table()
    room = new_search_room(game.state, seats, game._room.stop)
    think(game.state, tables, seats, room, game.at)
    return room.games[1]


def test_one_endless_turn_uses_up_the_budget():
    assert imagined(20, 0)["endless_turn"]
    assert imagined(20, 0)["streams"].tolist() == imagined(2000, 0)["streams"].tolist()


def test_the_search_stops_once_a_turn_has_laid_more_cards_than_the_deck_has():
    assert imagined(20, 20)["endless_turn"]
    assert imagined(20, 21)["cards_laid"] == 0
