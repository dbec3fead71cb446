"""A rigged deal for each card and each variant."""

from functools import partial

import pytest

from support.table import Table, cards

deal = partial(Table, "chickado")
PILE = ",".join(["hen 1"] * 20)
OTHER = "hen 2, hen 6"


def test_a_higher_card_of_the_kind_or_any_of_the_next():
    table = deal("egg 4", "egg 3, egg 4, egg 5, chick 1, hen 7, chick Chickado, egg Chickado, hen Chickado", OTHER)
    assert table.offers() == cards("egg 5, chick 1, chick Chickado")
    assert deal("hen 4", "egg 1, chick 7", OTHER).offers() == ["egg 1"]


def test_a_run_goes_up_by_one_and_does_not_wrap():
    table = deal("egg 4", "chick 5, chick 6, chick 7, chick 1, hen 7", OTHER)
    assert table.offers("chick 6") == cards("chick 7, done")
    assert table.turn("chick 6", "chick 7").hand(1) == cards("chick 1, chick 5, hen 7")


def test_runs_both_ways_keep_their_direction():
    table = deal("egg 4", "chick 3, chick 4, chick 5, chick 5, chick 6", OTHER, variant="runs_both_ways")
    assert table.offers("chick 5") == cards("chick 4, chick 6, done")
    assert table.offers("chick 5", "chick 4") == cards("chick 3, done")


def test_plus_gives_another_turn_on_the_same_open_card():
    table = deal("egg 4", "Plus, egg 2, egg 6", OTHER).turn("Plus")
    assert (table.seat, table.state["turns"], table.offers()) == (1, 2, ["egg 6"])


@pytest.mark.parametrize("card", ["Plus", "Fox"])
def test_an_action_card_cannot_be_the_last(card):
    assert deal("egg 4", card, OTHER, pile=PILE).turn().sizes == [2, 2]


@pytest.mark.parametrize(("side", "sizes"), [("left", [3, 1, 2]), ("right", [2, 3, 1])])
def test_fox_moves_the_hands_and_leaves_the_game(side, sizes):
    table = deal("egg 4", "Fox, egg 1", OTHER, "egg 2, egg 2, egg 3")
    table.state["times_emptied"][0] = 1
    table.turn("Fox", side)
    assert (table.sizes, table.gone, table.top, table.seat) == (sizes, ["Fox"], "egg 4", 2)
    assert table.state["times_emptied"][:3].tolist() == [1, 0, 0]


def test_chickado_takes_all_of_its_kind_or_none():
    table = deal("egg 4", "chick Chickado, chick 2, chick 6, hen 3", OTHER)
    assert table.offers("chick Chickado") == cards("chick 2, chick 6, done")
    assert table.offers("chick Chickado", "chick 6") == ["chick 2"]
    assert table.turn("chick Chickado", "chick 6", "chick 2").top == "chick 2"


def test_a_chickado_laid_alone_takes_only_the_next_kind():
    table = deal("egg 4", "chick Chickado, hen 3", "chick 7, hen 1, hen Chickado").turn("chick Chickado")
    assert table.offers() == cards("hen 1, hen Chickado")


def test_dump_ascending():
    table = deal("egg 4", "chick Chickado, chick 2, chick 6, chick 4", OTHER, variant="dump_ascending")
    assert table.offers("chick Chickado") == cards("chick 2, done")
    assert table.offers("chick Chickado", "chick 2") == ["chick 4"]


@pytest.mark.parametrize(("variant", "options"), [("", "Fox"), ("actions_optional", "Fox, draw")])
def test_holding_only_an_action_card_to_lay(variant, options):
    assert deal("egg 4", "Fox, egg 1", OTHER, variant=variant).offers() == cards(options)


@pytest.mark.parametrize(("emptied", "size", "finished"), [(0, 5, False), (1, 3, False), (2, 0, True)])
def test_the_third_empty_hand_wins(emptied, size, finished):
    table = deal("egg 4", "chick Chickado", OTHER, pile=PILE)
    table.state["times_emptied"][0] = emptied
    table.turn("chick Chickado")
    assert (table.sizes[0], table.result) == (size, (1 if finished else None, None, finished))


def test_numbers_to_21():
    table = deal("egg 20", "egg 21, egg 7", OTHER, variant="numbers_to_21")
    assert (table.offers(), sum(table.rules.copies), len(table.rules.faces)) == (["egg 21"], 73, 68)


def test_fifty_cards():
    rules = deal("egg 4", "egg 5", OTHER, variant="fifty_cards").rules
    assert rules.totals == {"number": 42, "plus": 3, "fox": 2, "chickado": 3}


def test_a_reshuffle_keeps_back_the_open_card_and_not_the_plus_on_it():
    table = deal("egg 4", "Plus, egg 1", OTHER).turn("Plus").turn()
    assert (table.hand(1), table.discards) == (cards("Plus, egg 1"), ["egg 4"])
