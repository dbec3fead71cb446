"""Rigged deals for Crazy Eights, UNO and Taki."""

from functools import partial

import pytest

import fairdeck
from support.table import Table, cards

eights, uno, taki = (partial(Table, name) for name in ("crazy-eights", "uno", "taki"))
PILE = ",".join(["yellow 9"] * 20)
OTHER = "green 1, blue 3"


@pytest.mark.parametrize(("name", "total"), [("crazy-eights", 52), ("uno", 108), ("taki", 112)])
def test_the_decks(name, total):
    assert sum(fairdeck.load(name).rules().copies) == total


def test_two_players_of_crazy_eights_get_seven_cards():
    assert [fairdeck.load("crazy-eights").rules(players).file.hand_size for players in (2, 3)] == [7, 5]


def test_an_eight_names_a_suit():
    table = eights("clubs 5", "hearts 8, clubs 2, spades 5, hearts 2", "hearts 3, spades 4, clubs 8")
    assert table.offers() == cards("hearts 8, clubs 2, spades 5")
    assert table.turn("hearts 8", "spades").offers() == cards("spades 4, clubs 8")


def test_a_legal_drawn_card_must_be_laid_in_crazy_eights():
    assert eights("clubs 5", "hearts 2", "hearts 3", pile="clubs 9").offers() == ["clubs 9"]


def test_free_draw():
    table = eights("clubs 5", "clubs 2", "hearts 3", pile="clubs 9", variant="free_draw")
    assert table.offers("draw") == cards("clubs 2, clubs 9, done")


def test_uno_matches_colour_or_symbol_and_only_the_drawn_card_follows_a_draw():
    table = uno("red Skip", "red 2, blue Skip, blue Reverse, blue 2, Wild", OTHER, pile="red 9")
    assert table.offers() == cards("red 2, blue Skip, Wild, draw")
    assert table.offers("draw") == cards("red 9, done")


def test_a_named_colour_holds_through_draws_and_a_reshuffle_until_the_next_card():
    table = uno("red 5", "Wild, blue 1, red 1", "red 7", "red 3, blue 4", pile="red 9").turn("Wild", "blue")
    table.turn()
    assert table.offers() == cards("blue 4, draw")
    table.turn("draw")
    assert (table.hand(3), table.discards) == (cards("red 3, red 5, blue 4"), ["Wild"])
    assert table.offers() == cards("blue 1, draw")


def test_a_named_colour_does_not_come_back_with_its_card():
    table = uno("red 5", "Wild, blue 1", "Wild, red 7", "blue 4, green 4").turn("Wild", "blue")
    assert table.turn("Wild", "green").offers() == cards("green 4, draw")


@pytest.mark.parametrize(("other", "legal"), [("red 1", False), ("blue 5", True)])
def test_wild_draw_four_needs_a_hand_without_the_colour(other, legal):
    assert ("Wild Draw Four" in uno("red 5", f"Wild Draw Four, {other}", OTHER).offers()) == legal


@pytest.mark.parametrize(("choices", "penalty"), [(["red Draw Two"], 2), (["Wild Draw Four", "red"], 4)])
def test_a_draw_card_costs_the_cards_and_the_turn(choices, penalty):
    table = uno("red 5", f"{choices[0]}, blue 1", OTHER, OTHER, pile=PILE).turn(*choices)
    assert (table.sizes, table.seat, table.state["turns"]) == ([1, 2 + penalty, 2], 3, 2)


@pytest.mark.parametrize(("players", "following"), [(2, 1), (3, 3), (10, 10)])
def test_reverse_is_a_skip_with_two(players, following):
    assert uno("red 5", "red Reverse, blue 1", *[OTHER] * (players - 1)).turn("red Reverse").seat == following


@pytest.mark.parametrize(
    ("card", "first", "size"), [("red 5", 1, 2), ("red Skip", 2, 2), ("red Draw Two", 2, 4), ("red Reverse", 4, 2)]
)
def test_the_opening_card_acts_on_the_first_player(card, first, size):
    table = uno(card, *[OTHER] * 4, pile=PILE, opening=True).turn()
    assert (table.seat, table.sizes[0]) == (first, size)


def test_the_first_player_names_an_opening_wild():
    assert uno("Wild", OTHER, OTHER, opening=True).turn("blue").offers() == cards("blue 3, draw")


def test_must_play():
    assert uno("red 5", "red 1, blue 1", OTHER, variant="must_play").offers() == ["red 1"]
    assert uno("red 5", "blue 1", OTHER, pile="red 2", variant="must_play").offers() == ["red 2"]


def test_a_stack_is_paid_once_and_then_gone():
    hands = "red Draw Two, blue 1, blue Draw Two", "blue Draw Two, Wild Draw Four, red 1", OTHER
    table = uno("red 5", *hands, pile=PILE, variant="stacking").turn("red Draw Two")
    assert table.offers() == cards("blue Draw Two, take")
    assert table.turn("blue Draw Two").turn().sizes == [2, 2, 6]
    assert table.offers() == cards("blue 1, blue Draw Two, draw")
    assert table.turn("blue Draw Two").turn().sizes == [1, 4, 6]


def test_a_stacked_draw_four_ignores_the_colour_held():
    table = uno("red 5", "Wild Draw Four, blue 1", "Wild Draw Four, blue 2", pile=PILE, variant="stacking")
    assert table.turn("Wild Draw Four", "blue").turn("Wild Draw Four", "red").turn().sizes == [9, 1]


def test_draw_until_playable_stops_at_a_legal_card_or_a_dry_pile():
    table = uno("red 5", "blue 1", OTHER, pile=f"{PILE}, red 2", variant="draw_until_playable")
    assert table.offers() == cards("red 2, done")
    assert uno("red 5", "blue 1", OTHER, pile=PILE, variant="draw_until_playable").turn().sizes == [21, 2]


def test_seven_zero():
    hands = "red 7, red 0, blue 1, blue 1", "green 1", OTHER
    assert uno("red 5", *hands, variant="seven_zero").turn("red 7", "opponent 2").sizes == [2, 1, 3]
    assert uno("red 5", *hands, variant="seven_zero").turn("red 0").sizes == [2, 3, 1]
    assert uno("red 5", "red 7", OTHER, variant="seven_zero").turn("red 7").result == (1, None, True)


def test_a_drawn_card_waits_in_taki_and_the_opening_card_does_nothing():
    table = taki("red +2", "blue 1", OTHER, pile="red 3", opening=True).turn().turn()
    assert (table.hand(1), table.seat) == (cards("blue 1, red 3"), 2)


def test_plus_two_adds_up_and_a_king_cancels_it():
    hands = "red +2, red 1", "blue +2, red 1", "King, green 4, yellow Stop"
    table = taki("red 5", *hands, pile=PILE).turn("red +2").turn("blue +2")
    assert table.offers("King") == cards("green 4, yellow Stop, done")
    assert table.turn("take").sizes == [1, 1, 7]


def test_after_a_king_anything_goes_and_a_super_taki_names_its_colour():
    table = taki("red 5", "King, blue 1", "green 4, Super Taki").turn("King", "done")
    assert table.offers() == cards("green 4, Super Taki")
    assert table.offers("Super Taki", "green") == cards("green 4, done")


def test_only_the_last_card_of_a_taki_run_acts():
    table = taki("red 5", "red Taki, red +2, red Stop, Change Colour, blue 1", OTHER, OTHER, pile=PILE)
    assert table.offers("red Taki") == cards("red +2, red Stop, done")
    table.turn("red Taki", "red +2", "red Stop")
    assert (table.seat, table.offers(), table.sizes) == (3, [], [2, 2, 2])


def test_super_taki_takes_the_current_colour():
    assert taki("red 5", "Super Taki, red 1, blue 1", OTHER).offers("Super Taki") == cards("red 1, done")


def test_plus_lays_again_or_draws_even_as_the_last_card():
    assert taki("red 5", "red Plus, red 1, blue 1", OTHER).offers("red Plus") == ["red 1"]
    table = taki("red 5", "red Plus", OTHER, pile=PILE).turn("red Plus")
    assert (table.sizes, table.result) == ([1, 2], (None, None, False))


def test_change_colour_and_change_direction():
    table = taki("red 5", "Change Colour, red 1", "blue Change Direction, red 3", OTHER).turn("Change Colour", "blue")
    assert table.turn("blue Change Direction").seat == 1
