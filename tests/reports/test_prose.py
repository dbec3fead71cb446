"""Conditions in prose, and the rule on a card's face."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import fairdeck
from fairdeck.reports.rules.card_text import card_sentence
from fairdeck.reports.rules.condition_words import cards_words, condition_words
from fairdeck.reports.rules.simplify import as_cases, at_the_start, for_faces, simplified
from fairdeck.sim.rules.conditions import parse
from fairdeck.sim.tables.matching import Matching
from support.games import write
from support.generated import LEAVES

FOUR_CARDS = """
hand_size = 1
attributes = { colour = ["red", "blue", "green"], number = "1..4" }
turn.match = "same colour"
cards = { a.faces = ["colour", "number"], b.faces = ["colour"], c.names = "colour", d.faces = ["number"] }
deck = { a = 1, b = 1, c = 1, d = 1 }
"""
# Many on one attribute, as those are what gets merged.
TESTS = [
    *LEAVES,
    *["legal", "colour is not red, blue", "colour is blue, green", "number is 2, 3", "number is not 1", "card is b, c"],
    *["top colour is red", "top colour is not blue", "this colour is red", "this number is not 2"],
]
CONDITIONS = st.recursive(
    st.sampled_from(TESTS),
    lambda inner: st.builds(
        "{}({} {} {})".format, st.sampled_from(["", "not "]), inner, st.sampled_from(["and", "or"]), inner
    ),
    max_leaves=8,
)


@pytest.fixture(scope="module")
def rules(tmp_path_factory):
    return fairdeck.load(write(FOUR_CARDS, tmp_path_factory.mktemp("prose") / "game.toml")).rules(2)


def parsed(rules, text):
    return parse(text, rules.attributes, {})


@settings(max_examples=200)
@given(CONDITIONS)
def test_a_simplified_condition_holds_just_where_the_written_one_does(rules, text):
    matching, written, this = Matching(rules), parsed(rules, text), rules.faces[0]
    truth = matching.grid(written, this)
    for rewritten in (simplified(written), as_cases(simplified(written)), for_faces(written, [this], "this")):
        assert np.array_equal(matching.grid(rewritten, this), truth)
    assert np.array_equal(matching.grid(at_the_start(written), this)[0], truth[0])
    for card in rules.file.cards:
        own, left = matching.of_cards([card]), for_faces(written, [face for face, _ in rules.faces_of(card)])
        assert np.array_equal(matching.grid(left, this)[:, own], truth[:, own])


@pytest.mark.parametrize(
    ("text", "clause"),
    [
        ("same colour or same number", "it has the same colour or number as the top card"),
        ("higher number or same number", "it has the same number as the top card or a higher one"),
        ("not (colour is red or colour is blue)", "it does not have the colour red or blue"),
        ("number is 1..4 and number is not 4", "it has any number from 1 to 3"),
        (
            "(same colour and ascending) or table empty",
            "it has the same colour as the top card and the order is ascending, or there is no top card",
        ),
        (
            "same colour and (ascending or table empty)",
            "it has the same colour as the top card, and either the order is ascending or there is no top card",
        ),
    ],
)
def test_a_condition_as_a_clause(rules, text, clause):
    assert condition_words(rules, parsed(rules, text)) == clause


def test_the_cards_that_meet_a_condition(rules):
    assert cards_words(rules, parsed(rules, "not card is b")) == "any card but a B"
    assert cards_words(rules, parsed(rules, "card is b and colour is red")) == "a B that has the colour red"


def test_a_face_carries_only_what_is_special_about_it():
    rules = fairdeck.load("uno", ["seven_zero"], {"rules.draw_two": 3}).rules(4)
    by_number = {face.get("number"): card_sentence(rules, "number", face) for face, _ in rules.faces_of("number")}
    plain = "Goes on a card of the same colour or number."
    assert {number: text for number, text in by_number.items() if text != plain} == {
        "0": f"{plain} Every hand passes to the next player.",
        "7": f"{plain} Swap hands with a player of your choice.",
    }
    assert card_sentence(rules, "draw_two") == "The next player draws 3 cards and loses a turn."
    assert card_sentence(rules, "wild") == "Goes on anything. Name the colour that it counts as."
