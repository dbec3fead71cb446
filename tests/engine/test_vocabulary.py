"""Rigged deals for the words of a game file that no shipped game uses."""

from functools import partial

import pytest

from support.table import Table, cards

deal = partial(Table, "uno", turn__must_lay=True)
PILE = ",".join(["yellow 9"] * 20)
OTHER = "green 1, blue 3"


@pytest.mark.parametrize(
    ("match", "options"),
    [
        ("lower number", "red 0, blue 4"),
        ("one lower number", "blue 4"),
        ("one onward number", "yellow 6"),
        ("previous colour", "blue 4"),
        ("next colour", "yellow 6"),
        ("number is 0, 7..9", "red 0, green 9"),
        ("number in second half and not colour is green", "yellow 6"),
        ("same colour or higher number and colour is green", "red 0, green 9"),
        ("(same colour or higher number) and colour is green", "green 9"),
        ("top colour is not red or descending or table empty", ""),
        ("ASCENDING and Colour is 'RED'", "red 0"),
    ],
)
def test_conditions(match, options):
    table = deal("red 5", "red 0, blue 4, yellow 6, green 9", OTHER, cards__number__match=match)
    assert table.offers() == cards(options)


def test_descending():
    table = deal(
        "red 5",
        "red 6, red 1",
        "red 2, red 8",
        cards__number={"match": "onward number", "effects": ["descending"]},
    )
    assert table.turn("red 6").offers() == ["red 2"]


@pytest.mark.parametrize(
    ("who", "sizes"), [("self", [3, 2, 2]), ("next", [1, 4, 2]), ("previous", [1, 2, 4]), ("others", [1, 4, 4])]
)
def test_a_plain_draw_costs_no_turn(who, sizes):
    table = deal("red 5", "red Skip, red 1", OTHER, OTHER, pile=PILE, cards__skip__effects=[{"draw": 2, "who": who}])
    assert (table.turn("red Skip").sizes, table.seat) == (sizes, 2)


@pytest.mark.parametrize(("card", "following"), [("blue 5", 3), ("red 1", 2)])
def test_an_effect_with_a_condition_looks_at_the_card_beneath(card, following):
    effects = [{"do": "skip", "when": "same number"}]
    assert deal("red 5", "blue 5, red 1", OTHER, OTHER, cards__number__effects=effects).turn(card).seat == following


def test_a_skip_waits_for_an_extra_turn_and_a_penalty_for_the_skip():
    effects = ["extra_turn", "skip", {"penalty": 3}]
    table = deal("red 5", "red Skip, red 1, red 2", OTHER, OTHER, pile=PILE, cards__skip__effects=effects)
    assert table.turn("red Skip").turn("red 1").turn().sizes == [1, 2, 5]


def test_must_answer():
    table = deal("red 5", "red Draw Two, red 1", "blue Draw Two", variant="stacking", turn__must_answer=True)
    assert table.turn("red Draw Two").offers() == ["blue Draw Two"]


def test_must_lay_drawn():
    table = deal("red 5", "red 1", OTHER, pile="red 2", turn__must_lay=False, turn__must_lay_drawn=True)
    assert table.offers("draw") == ["red 2"]


def test_drawing_until_playable_without_laying():
    table = deal(
        "red 5", "blue 1", OTHER, pile="red 2, red 2", variant="draw_until_playable", turn__after_drawing="pass"
    )
    assert table.turn().hand(1) == cards("blue 1, red 2")


def test_at_most_some_cards_follow():
    table = deal("red 5", "red Skip, red 1, red 2, red 3", OTHER, cards__skip__then={"lay": "same colour", "count": 2})
    assert table.turn("red Skip", "red 1", "red 2").hand(1) == ["red 3"]


def test_a_demand_that_cannot_be_met_can_cost_the_turn():
    then = {"who": "next", "lay": "number is 7", "otherwise": "pass"}
    table = deal("red 5", "Wild, red 1", OTHER, pile=PILE, cards__wild__then=then).turn("Wild", "blue").turn()
    assert (table.sizes, table.seat) == ([1, 2], 1)


def test_a_card_that_does_not_set_the_play():
    table = deal(
        "red 5", "red Reverse, red 1", "blue 5, blue Reverse", cards__reverse={"sets_play": False, "effects": []}
    )
    assert table.turn("red Reverse").offers() == ["blue 5"]


@pytest.mark.parametrize(("acts", "penalty"), [(False, 4), (True, 6), ("each", 8)])
def test_an_answer_of_several_cards_adds_to_the_stack(acts, penalty):
    then = {"lay": "same card", "count": "all", "acts": acts}
    hands = "red Draw Two, red 1", "blue Draw Two, blue Draw Two, blue Draw Two, red 1"
    table = deal("red 5", *hands, pile=PILE, variant="stacking", cards__draw_two__then=then).turn("red Draw Two")
    assert table.turn(*["blue Draw Two"] * 3).turn().sizes == [1 + penalty, 1]


def test_an_answer_with_a_condition():
    answer = {"answers": ["draw_two"], "answers_when": "same colour"}
    table = deal("red 5", "red Draw Two, red 1", "red Skip, blue Skip", variant="stacking", cards__skip=answer)
    assert table.turn("red Draw Two").offers() == cards("red Skip, take")


def test_a_penalty_of_nothing_is_a_skip_that_can_be_answered():
    skip = {"answers": ["skip"], "effects": [{"penalty": 0}]}
    table = deal("red 5", "red Skip, red 1", "blue Skip, red 1", OTHER, pile=PILE, cards__skip=skip)
    assert (table.turn("red Skip").turn("blue Skip").turn().sizes, table.seat) == ([1, 1, 2], 1)
