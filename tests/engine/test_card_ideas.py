"""Every row of docs/card-ideas.md, on a rigged deal."""

import re

import pytest

import fairdeck
from fairdeck.analysis.criteria.idle_keys import idle_keys
from fairdeck.sim.engine.codes import Event
from fairdeck.sim.play.live import LiveGame
from support.games import setup_of
from support.ideas import IDEAS, game_with
from support.record import referee_game
from support.table import Table, cards

TRIED = set()
PILE = ", ".join(["green 9"] * 12)


def idea(name):
    """The test gets a function that rigs a table, with a red 5 on top."""
    TRIED.add(name)

    def rig(*hands, pile=PILE, **more):
        return Table(game_with(name), "red 5", *hands, pile=pile, **more)

    return lambda test: lambda: test(rig)


def dealt(name, players=3, bots="random", games=30):
    """The test gets some real deals, since the deal is what the idea is about."""
    TRIED.add(name)
    return lambda test: lambda: test([LiveGame(setup_of(game_with(name), players, bots), n) for n in range(games)])


def starters(game):
    return [move.seat + 1 for move in game.moves if move.kind == Event.STARTS]


@idea("A chosen player draws 2")
def test_a_chosen_player_draws(rig):
    table = rig("red Skip, red 1", "blue 1", "blue 2")
    assert table.offers("red Skip") == ["seat 2", "seat 3"]
    assert (table.turn("red Skip", "seat 3").sizes, table.seat) == ([1, 1, 3], 2)


@idea("The leader draws 2")
def test_the_leader_draws(rig):
    assert rig("red Skip, red 1, red 2", "blue 1, blue 2", "blue 3").turn("red Skip").sizes == [2, 2, 3]
    assert rig("red Skip, red 1", "blue 1, blue 2", "blue 3").turn("red Skip").sizes == [3, 2, 3]


@pytest.mark.parametrize(
    ("ties", "choices", "sizes"),
    [("nearest", [], [2, 3, 1]), ("nobody", [], [2, 1, 1]), ("chosen", ["seat 3"], [2, 1, 3])],
)
def test_the_file_says_how_ties_break(ties, choices, sizes):
    effects = [{"draw": 2, "who": "leader", "ties": ties}]
    table = Table("uno", "red 5", "red Skip, red 1, red 2", "blue 1", "blue 3", pile=PILE, cards__skip__effects=effects)
    assert table.turn("red Skip", *choices).sizes == sizes


@idea("The one furthest behind lays an extra card")
def test_the_one_behind_lays(rig):
    table = rig("red Skip, red 1", "blue 1", "red Draw Two, blue 2, red 3")
    assert table.offers("red Skip") == ["red 3", "red Draw Two"]
    table.turn("red Skip", "red Draw Two")
    assert (table.sizes, table.top, table.seat) == ([1, 1, 2], "red Draw Two", 2)


@idea("The next player draws until the named colour comes")
def test_drawing_until_a_colour(rig):
    assert rig("Wild, red 1", "blue 1").turn("Wild", "green").sizes == [1, 2]
    assert rig("Wild, red 1", "blue 1", pile="green 1, green 2").turn("Wild", "red").hand(2) == cards(
        "blue 1, green 1, green 2, red 5"
    )


@idea("Give a card of your choice to a chosen player")
def test_a_gift(rig):
    table = rig("red Skip, red 1, blue 7", "blue 1", "blue 2")
    assert table.offers("red Skip", "seat 3") == ["blue 7", "red 1"]
    assert table.turn("red Skip", "seat 3", "blue 7").hand(3) == ["blue 2", "blue 7"]
    assert rig("red Skip, red 1", "blue 1").turn("red Skip", "red 1").result == (1, None, True)


@idea("Take a card at random")
def test_taking_a_card(rig):
    table = rig("red Skip, red 1", "blue 1", "blue 2, blue 2").turn("red Skip", "seat 3")
    assert (table.hand(1), table.hand(3)) == (["blue 2", "red 1"], ["blue 2"])
    assert rig("red Skip, red 1", "blue 1").turn("red Skip").result == (2, None, True)
    assert rig("red Skip", "blue 1").turn("red Skip").result == (1, None, True)


@idea("Everyone passes one card to the left")
def test_passing_a_card_at_the_same_moment(rig):
    table = rig("red Skip, red 1", "blue 1", "blue 2, blue 3")
    assert table.offers("red Skip", "blue 1") == ["blue 2", "blue 3"]
    table.turn("red Skip", "blue 1", "blue 3", "red 1")
    assert [table.hand(seat) for seat in (1, 2, 3)] == [["blue 3"], ["red 1"], ["blue 1", "blue 2"]]


@idea("Discard all your cards of this colour")
def test_discarding_a_colour(rig):
    table = rig("red Skip, red 1, red Draw Two, blue 1", "blue 2").turn("red Skip")
    assert (table.sizes, table.top, len(table.discards)) == ([1, 1], "red Skip", 4)


@idea("All hands are shuffled together and dealt again")
def test_shuffling_hands(rig):
    table = rig("red Skip, red 1", "blue 1", "blue 2, blue 3, blue 4, blue 5, blue 6").turn("red Skip")
    assert table.sizes == [2, 3, 2]
    assert sorted(table.hand(1) + table.hand(2) + table.hand(3)) == [*(f"blue {n}" for n in range(1, 7)), "red 1"]


@idea("Swap hands with the leader")
def test_swapping_with_the_leader(rig):
    assert rig("red Skip, red 1, red 2", "blue 1, blue 2", "blue 3").turn("red Skip").hand(1) == ["blue 3"]
    assert rig("red Skip, red 1", "blue 1, blue 2").turn("red Skip").hand(1) == ["red 1"]


@idea("Attack backward")
def test_attacking_backward(rig):
    table = rig("red Skip, red 1", "blue 1", "blue 2").turn("red Skip")
    assert (table.seat, table.turn().sizes, table.seat) == (3, [1, 1, 6], 1)


@idea("Demand a number that you name")
def test_demanding_a_named_number_even_after_going_out(rig):
    table = rig("Wild", "blue 7, blue 1, red 2", "green 7, blue 3, blue Skip", end__when="last left").turn("Wild", "7")
    assert (table.offers(), table.turn("blue 7").offers()) == (["blue 7"], ["green 7"])
    assert table.turn("green 7").turn("green 9").seat == 3


@idea("Skip two players")
def test_skipping_two(rig):
    assert rig("red Skip, red 1", "blue 1", "blue 2", "blue 3").turn("red Skip").seat == 4


@idea("Skip everyone")
def test_skipping_everyone(rig):
    table = rig("red Skip, red 1, red 2", "blue 1", "blue 2", "blue 3")
    assert (table.turn("red Skip").seat, table.turn("red 1").seat) == (1, 2)


@idea("Skip a chosen player")
def test_skipping_a_chosen_player(rig):
    table = rig("red Skip, red 1", "red 2, red 3", "blue 2")
    assert (table.turn("red Skip", "seat 3").seat, table.turn("red 2").seat) == (2, 1)


@idea("Skips that add up when answered")
def test_skips_that_add_up(rig):
    table = rig("red Skip, blue 1, blue 2, blue 3", "blue Skip, blue 4, blue 5, blue 6", "blue 7, blue 8")
    seats = [table.turn(*choices).seat for choices in (["red Skip"], ["blue Skip"], [], ["blue 1"], ["blue 4"])]
    assert (seats, table.sizes) == ([2, 3, 1, 2, 1], [2, 2, 2])
    assert (table.turn("blue 2").seat, table.turn("blue 5").seat) == (2, 3)


@idea("Block one card, out of turn")
def test_blocking_a_card(rig):
    hands = "red Draw Two, red Skip, red 1", "blue 1", "blue Reverse, blue 2"
    assert rig(*hands).offers("red Draw Two") == ["blue Reverse", "pass"]
    table = rig(*hands).turn("red Draw Two", "blue Reverse")
    assert (table.sizes, table.top, table.seat) == ([2, 1, 1], "red Draw Two", 2)
    assert rig(*hands).turn("red Draw Two", "pass").sizes == [2, 3, 2]
    assert rig(*hands).turn("red Skip").seat == 3


@idea("Block any card's effects, out of turn")
def test_blocking_any_card(rig):
    hands = "red Skip, red 1, red 2", "blue 1", "blue Reverse, blue 2"
    assert (rig(*hands).turn("red Skip", "blue Reverse").seat, rig(*hands).turn("red 1").seat) == (2, 2)


@idea("Send a penalty back")
def test_sending_a_penalty_back(rig):
    table = rig("red Draw Two, red 1", "Wild, blue 1", "blue 2").turn("red Draw Two").turn("Wild", "blue")
    assert (table.seat, table.turn().sizes, table.seat) == (1, [3, 1, 1], 2)
    table = rig("Wild, red 1", "blue 1, blue 3", "blue 2").turn("Wild", "blue")
    assert table.offers() == ["blue 1", "blue 3", "draw"]


@idea("An answer must be at least as large")
def test_an_answer_at_least_as_large(rig):
    table = rig("red Draw Two, red 1", "Wild Draw Four, blue 1", "blue Draw Two, blue 2").turn("red Draw Two")
    assert table.turn("Wild Draw Four", "blue").turn().sizes == [1, 1, 8]


@idea("A stack stops at 8")
def test_a_stack_with_a_ceiling(rig):
    table = rig("red Draw Two, red Draw Two, red 1", "blue Draw Two, blue 1")
    assert table.turn("red Draw Two").turn("blue Draw Two").turn("red Draw Two").turn().sizes == [1, 9]


@idea("Lay an identical card out of turn")
def test_jumping_in(rig):
    hands = "red Skip, red 1", "blue Skip", "red Skip, blue 2", "blue 3"
    assert rig(*hands).offers("red Skip") == ["jump in", "pass"]
    table = rig(*hands).turn("red Skip", "jump in")
    assert (table.seat, table.turn("red Skip").seat, table.sizes) == (3, 1, [1, 1, 1, 1])
    assert rig(*hands).turn("red Skip", "pass").seat == 3
    assert rig("red 1", "red 1").turn("red 1").result == (1, None, True)


@idea("Challenge a card that was laid against its condition")
def test_a_challenge(rig):
    def after(hand):
        return rig(f"Wild Draw Four, {hand}", "blue 1, blue 2").turn("Wild Draw Four", "blue")

    assert after("red 1").offers() == ["challenge", "take"]
    assert after("red 1").turn("take").sizes == [1, 6]
    assert after("red 1").turn("challenge", "blue 1").sizes == [5, 1]
    assert after("green 1").turn("challenge").sizes == [1, 8]


@idea("A demand that lasts until the turn comes back round")
def test_a_lasting_demand(rig):
    table = rig("Wild, blue Skip, blue 1", "green 1, green 2, red Skip", "blue 2, green Skip").turn("Wild", "red")
    assert table.offers() == ["green 1", "green 2"]
    assert table.turn("green 1").offers() == ["blue 2"]
    assert table.turn("blue 2").offers() == ["blue 1", "blue Skip", "draw"]
    assert table.turn("blue 1").turn().hand(2) == ["green 2", "green 9", "red Skip"]


@idea("Naming from only some values")
def test_naming_from_some(rig):
    table = rig("Wild, red 1", "blue 1, red 2, green 3")
    assert table.offers("Wild") == ["blue", "red"]
    assert table.turn("Wild", "blue").offers() == ["blue 1", "draw"]


@idea("Copy the last card's effects")
def test_copying(rig):
    table = rig("red Draw Two, Wild, red 1", "blue 1", "Wild, blue 2").turn("red Draw Two").turn("Wild", "red")
    assert (table.sizes, table.seat) == ([4, 3, 1], 2)
    assert rig("Wild, red 1", "blue 1").turn("Wild", "red").sizes == [1, 1]


@idea("A condition on hand size")
def test_a_condition_on_hand_size(rig):
    assert rig("Wild, red 1, blue 1", "blue 2").offers() == ["draw", "red 1"]
    assert rig("Wild, red 1", "blue 2").offers() == ["Wild", "draw", "red 1"]


@idea("A condition on the drawn card")
def test_a_condition_on_the_drawn_card(rig):
    seats = [rig("red Skip, red 1", "blue 1", pile=pile).turn("red Skip").seat for pile in ("red 9", "blue 9")]
    assert seats == [1, 2]


@idea("A condition on the penalty being faced")
def test_a_condition_on_the_penalty(rig):
    table = rig("red Draw Two, red Draw Two, red 1", "blue Draw Two, blue 1").turn("red Draw Two")
    assert table.turn("blue Draw Two").turn().sizes == [6, 1]


@idea("A hand limit: draw no further")
def test_a_hand_limit(rig):
    assert rig("red Draw Two, red 1", ", ".join(["blue 1"] * 7)).turn("red Draw Two").sizes == [1, 8]


@idea("A hand limit: be knocked out")
def test_a_knock_out(rig):
    large = ", ".join(["blue 1"] * 8)
    table = rig("red Draw Two, red 1", large, "blue 2", "blue 3").turn("red Draw Two")
    assert (table.sizes, table.top, len(table.discards), table.result) == (
        [1, 0, 1, 1],
        "red Draw Two",
        11,
        (None, None, False),
    )
    assert rig(large, "blue 2").turn().result == (2, None, True)


@idea("Draw until playable, at most 3")
def test_drawing_at_most_three(rig):
    assert rig("blue 1", "blue 2").turn().sizes == [4, 1]
    assert rig("blue 1", "blue 2", pile="red 9, red 9").turn("red 9").sizes == [1, 1]


@idea("The game ends when the pile runs out, and the fewest cards win")
def test_the_fewest_cards_win(rig):
    assert rig("blue 1", "blue 9", "blue 2, blue 3", pile="green 0").turn().result == (2, None, True)


@idea("The game ends when the pile runs out, and the fewest points win")
def test_the_fewest_points_win(rig):
    assert rig("blue 1", "blue 9", "blue 2, blue 3", pile="green 0").turn().result == (1, None, True)


@idea("The pile is never rebuilt")
def test_a_pile_that_stays_empty(rig):
    table = rig("blue 1, blue 3", "blue 2", pile="", discards="green 1, green 2").turn()
    assert (table.sizes, table.result) == ([2, 1], (None, None, False))
    assert table.turn().result == (2, None, True)


@idea("Points for cards left in hand")
def test_points(rig):
    table = rig("red 1", "blue 7, blue 7, blue Skip", "Wild").turn("red 1")
    assert (table.totals, table.result) == ([0, 15, 50], (None, None, False))


@idea("Rounds to a target")
def test_a_target(rig):
    assert rig("red 1", "blue 7, blue 8").turn("red 1").result == (None, None, False)
    table = rig("red Draw Two", ", ".join(["blue 7"] * 8)).turn("red Draw Two")
    assert (table.totals, table.result) == ([10, 0], (1, None, True))


@idea("Quitting a round")
def test_quitting(rig):
    table = rig("blue 1", "red 2, red 3, blue 9, blue 8").turn("quit")
    assert (table.turn("red 2").seat, table.turn("quit").result) == (2, (1, None, True))


@dealt("Deal every card", 5, games=1)
def test_dealing_every_card(games):
    view = games[0].view(1)
    assert (view["hand_sizes"], view["pile"], view["top"]) == ([22, 22, 22, 21, 21], 0, None)


@dealt("No opening card")
def test_no_opening_card(games):
    assert all({*game.view(1)["hand"]} < {*game.options} and not game.view(1)["discards"] for game in games)


@dealt("A hand size for each seat", 4, games=1)
def test_a_handicap(games):
    hands = [move.seat for move in games[0].moves if move.kind == Event.DEALT]
    assert [hands.count(seat) for seat in range(4)] == [5, 7, 9, 7]


@dealt("The youngest starts", bots="casual,casual,child", games=3)
def test_the_youngest_starts(games):
    assert [starters(game) for game in games] == [[3]] * 3


@dealt("The last loser starts", bots="casual", games=5)
def test_the_last_loser_starts(games):
    for game in games:
        scored = [move.points for move in game.play_on().moves if move.kind == Event.SCORED]
        assert [points[seat - 1] for points, seat in zip(scored[:2], starters(game), strict=True)] == [
            *map(max, scored[:2])
        ]


@dealt("The holder of a card starts")
def test_the_holder_starts(games):
    for game in games:
        labels = [
            (game.setup.rules.faces[move.value].label, move.seat + 1) for move in game.moves if move.kind == Event.DEALT
        ]
        reds = [(label, seat) for label, seat in labels if re.fullmatch(r"red \d", label)]
        assert starters(game) == [min(reds, default=("", 1))[1]]


def test_every_idea_is_tried():
    assert set(IDEAS) == TRIED


@pytest.mark.parametrize("name", IDEAS)
def test_an_idea_is_refereed_and_has_no_idle_key(name):
    game = fairdeck.load(game_with(name), settings={"max_turns": 60})
    assert idle_keys(game) == {}
    for players in (2, 4):
        referee_game(setup_of(game, players, "child"), players)
