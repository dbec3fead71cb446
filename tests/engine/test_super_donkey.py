"""A rigged deal for each card and each variant."""

from functools import partial

import pytest

from fairdeck.sim.play.stepping import start_game
from support.table import Table, cards

deal = partial(Table, "super-donkey")
PILE = ",".join(["blue 1"] * 20)
OTHER = "green 2, green 3"


def test_numbers_go_equal_or_higher_whatever_their_colour():
    assert deal("red 5", "red 4, blue 5, green 9", OTHER).offers() == cards("blue 5, green 9")


def test_a_set_may_go_on_or_stop_even_at_the_edge():
    table = deal("red 5", "red 10, blue 10, green 10, red 1", OTHER)
    assert table.offers("red 10") == cards("blue 10, green 10, done")
    assert table.turn("red 10", "blue 10", "done").hand(1) == cards("green 10, red 1")


def test_a_stuck_player_draws_and_does_not_lay_the_card():
    table = deal("red 5", "red 1", OTHER, pile="red 9").turn()
    assert (table.hand(1), table.seat) == (cards("red 1, red 9"), 2)


@pytest.mark.parametrize(("variant", "options"), [("", "Stop"), ("equal_at_edge", "Stop, blue 10")])
def test_the_edge(variant, options):
    assert deal("red 10", "blue 10, red 3, Stop", OTHER, variant=variant).offers() == cards(options)


def test_flip_turns_the_order_and_moves_the_edge_to_one():
    table = deal("red 10", "Flip, blue 1", "red 1, red 9, blue 10", pile=PILE).turn("Flip")
    assert table.offers() == cards("red 1, red 9, blue 10")
    assert table.turn("red 1").offers() == []


@pytest.mark.parametrize(
    ("variant", "gone", "discards"),
    [("", "Flip, Hot Cat, Stop, red 5", "red 9"), ("hot_cat_stays", "Flip, Stop, red 5", "Hot Cat, red 9")],
)
def test_hot_cat_burns_the_discards_and_takes_one_number(variant, gone, discards):
    table = deal("red 5", "Flip, red 2", "Hot Cat, red 9, blue 9, Stop", discards="Stop", variant=variant).turn("Flip")
    assert table.offers("Hot Cat") == cards("red 9, blue 9")
    table.turn("Hot Cat", "red 9")
    assert (table.gone, table.discards, table.descending) == (cards(gone), cards(discards), False)


def test_hot_cat_with_no_number_draws_and_leaves_any_number_legal():
    table = deal("red 10", "Hot Cat", "green 2, red 10", pile=PILE).turn("Hot Cat")
    assert (table.hand(1), table.top, table.offers()) == (["blue 1"], None, cards("green 2, red 10"))


@pytest.mark.parametrize(("card", "penalty"), [("Donkey", 3), ("Super Donkey", 6)])
def test_taking_a_penalty_is_the_whole_turn(card, penalty):
    table = deal("red 5", f"{card}, red 6", "red 9, Donkey", pile=PILE).turn(card).turn()
    assert (table.sizes, table.seat, table.offers()) == ([1, 2 + penalty], 1, ["red 6"])


def test_penalty_keeps_turn():
    table = deal("red 5", "Donkey, red 6", "red 9", pile=PILE, variant="penalty_keeps_turn").turn("Donkey")
    assert table.turn("red 9").hand(2) == ["blue 1"] * 3


def test_super_donkey_replaces_a_donkeys_penalty_and_cannot_answer_its_own():
    table = deal("red 5", "Donkey, red 6", "Super Donkey, Donkey", "Super Donkey", pile=PILE).turn("Donkey")
    assert table.offers() == cards("Super Donkey, take")
    assert table.turn("Super Donkey").turn().sizes == [1, 1, 7]


def test_lady_donkey_is_only_an_answer():
    assert deal("red 5", "Lady Donkey, red 6", OTHER).offers() == ["red 6"]


def test_lady_donkey_makes_the_others_draw_in_playing_order_and_goes_again():
    table = deal("red 5", "Donkey, red 6", "Lady Donkey, red 7", OTHER, pile="blue 1, blue 1, blue 1")
    table.turn("Donkey").turn("Lady Donkey")  # three from the pile and both specials are all there is to draw
    assert (table.sizes, table.seat, table.offers()) == ([2, 1, 6], 2, ["red 7"])


def test_going_out_on_lady_donkey_gives_no_extra_turn():
    table = deal("red 5", "Donkey, red 6", "Lady Donkey", OTHER, pile=PILE).turn("Donkey").turn("Lady Donkey")
    assert (table.seat, table.result) == (3, (2, None, False))


@pytest.mark.parametrize(("players", "following"), [(1, 1), (2, 2), (3, 3), (6, 6)])
def test_change_direction(players, following):
    hands = ["Change Direction, red 6", *[OTHER] * (players - 1)]
    assert deal("red 5", *hands).turn("Change Direction").seat == following


@pytest.mark.parametrize(("players", "following"), [(1, 1), (2, 1), (3, 3), (6, 3)])
def test_stop_skips_a_player_without_counting_their_turn(players, following):
    table = deal("red 5", "Stop, red 6", *[OTHER] * (players - 1)).turn("Stop")
    assert (table.seat, table.state["turns"]) == (following, 2)


def test_stop_and_reverse_pass_over_a_player_who_is_out():
    table = deal("red 1", "red 2, Stop, red 9", "red 3", "red 4, red 9", "red 5, Change Direction, red 9")
    table.turn("red 2").turn("red 3").turn("red 4").turn("red 5")
    assert table.turn("Stop").seat == 4
    assert table.turn("Change Direction").turn("red 9").seat == 1


def test_a_frozen_player_lays_the_active_number_even_at_the_edge():
    table = deal("red 10", "Freeze, red 1", "blue 10, green 10, Flip").turn("Freeze")
    assert table.offers() == cards("blue 10, green 10")
    assert table.offers("blue 10") == cards("green 10, done")


def test_a_frozen_player_without_the_number_draws():
    assert deal("red 5", "Freeze, red 1", "red 6, Flip", pile=PILE).turn("Freeze").turn().sizes == [1, 3]


def test_freeze_does_nothing_with_no_active_card():
    table = deal("red 5", "Hot Cat, Stop", "Freeze, red 1", OTHER, pile=PILE).turn("Hot Cat").turn("Freeze")
    assert table.offers() == cards(OTHER)


def test_full_palette_makes_the_next_player_lay_a_whole_colour():
    table = deal("red 10", "Full Palette, red 1", "blue 2, blue 8, red 3, Stop").turn("Full Palette")
    assert table.offers() == cards("blue 2, blue 8, red 3")
    assert table.offers("blue 8") == ["blue 2"]
    assert table.turn("blue 8", "blue 2").top == "blue 2"


def test_half_palette_takes_low_cold_and_high_warm_cards():
    table = deal("red 5", "Half Palette, red 1", "blue 5, blue 6, blue 2, red 5, yellow 6").turn("Half Palette")
    assert table.offers() == cards("blue 2, blue 5, yellow 6")
    assert table.turn("blue 5", "blue 2").hand(2) == cards("blue 6, red 5, yellow 6")


def test_a_palette_with_nothing_eligible_is_a_usual_turn():
    table = deal("red 5", "Half Palette, red 1", "blue 6, Stop").turn("Half Palette")
    assert table.offers() == cards("blue 6, Stop")


def test_palette_for_self():
    table = deal("red 5", "Full Palette, red 1, red 7, Stop", "blue 2, blue 8", variant="palette_for_self")
    assert table.turn("Full Palette", "red 1", "red 7").offers() == ["blue 8"]


def test_colour_per_number():
    table = deal("5", "cold Half Palette, 1", "2, 2, 4, 9", variant="colour_per_number").turn("cold Half Palette")
    assert table.offers() == ["2", "4"]
    assert table.turn("2", "2").hand(2) == ["4", "9"]
    assert sum(table.rules.copies) == 72


def test_lightning_lets_any_one_number_follow():
    table = deal("red 10", "Lightning, red 2, blue 2, Stop", OTHER)
    assert table.offers("Lightning") == cards("red 2, blue 2, done")
    assert table.turn("Lightning", "red 2").hand(1) == cards("Stop, blue 2")


@pytest.mark.parametrize(("variant", "options"), [("", ""), ("any_special_releases", OTHER)])
def test_any_special_releases(variant, options):
    table = deal("red 10", "Change Direction, red 1", OTHER, pile=PILE, variant=variant).turn("Change Direction")
    assert table.offers() == cards(options)


def test_specials_optional_offers_a_draw_only_without_a_legal_number():
    assert deal("red 5", "Stop, red 1", OTHER, variant="specials_optional").offers() == cards("Stop, draw")
    assert deal("red 5", "Stop, red 6", OTHER, variant="specials_optional").offers() == cards("Stop, red 6")


@pytest.mark.parametrize(("variant", "some_are_aside"), [("", True), ("aside_returns", False)])
def test_specials_turned_up_at_the_start(variant, some_are_aside):
    table, aside = deal("red 5", "red 6", OTHER, variant=variant), []
    for index in range(50):
        start_game(table.state, table.tables, 1, index)
        aside += table.gone
        assert table.state["pile_size"] + len(table.gone) == 72 - 16 - 1
    assert bool(aside) == some_are_aside


def test_topping_up_ends_for_good_with_the_pile():
    table = deal("red 1", "red 2, red 4", "red 3, red 9", pile="blue 9, blue 9", top_up=True, hand_size=3)
    assert table.turn("red 2").sizes == [3, 2]
    assert table.turn("red 3").sizes == [3, 1]


@pytest.mark.parametrize(("chance", "size"), [(0, 1), (1, 5)])
def test_the_call(chance, size):
    table = deal("red 5", "red 6, red 1", "red 1", pile=PILE, rules__call_miss_chance=chance, rules__stuck_draw=0)
    assert table.turn("red 6").turn().sizes == [size, 1]  # seat 2 laid nothing, so has nothing to call


def test_play_goes_on_to_the_donkey_and_a_penalty_outlives_its_player():
    table = deal("red 5", "Donkey", "red 1", "red 7", pile=PILE).turn("Donkey")
    assert (table.result, table.turn().sizes) == ((1, None, False), [0, 4, 1])
    assert table.turn("red 7").result == (1, 2, True)


def test_first_out_ends():
    assert deal("red 5", "red 6", OTHER, OTHER, variant="first_out_ends").turn("red 6").result == (1, None, True)


def test_alone_a_penalty_binds_its_own_player():
    assert deal("red 5", "Donkey, red 6", pile=PILE).turn("Donkey").turn().sizes == [4]
    assert deal("red 5", "red 6").turn("red 6").result == (1, None, True)
