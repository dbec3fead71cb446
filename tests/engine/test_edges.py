"""Rules at their edges, where the referee reads the same parsed file as the engine or seldom comes."""

import pytest

import fairdeck
from support.games import RACE, write
from support.table import Table, cards

PILE = ", ".join(["green 9"] * 12)


@pytest.mark.parametrize(
    ("match", "top", "options"),
    [
        ("next number", "red 4", "blue 0"),
        ("previous number", "red 0", "blue 4"),
        ("one higher number", "red 4", ""),
        ("number in first half", "red 0", "blue 0, blue 1, blue 2"),
        ("number in second half", "red 0", "blue 3, blue 4"),
    ],
)
def test_the_ends_and_the_middle_of_five_values(match, top, options):
    rules = {"attributes__number": "0..4", "cards__number__match": match, "turn__must_lay": True}
    assert Table("uno", top, "blue 0, blue 1, blue 2, blue 3, blue 4", "red 1", **rules).offers() == cards(options)


def test_a_faces_own_count_wins_over_each_wherever_it_is_written():
    text = RACE.replace("pebble = {}", 'pebble.faces = ["size"]') + 'attributes.size = ["big", "small"]'
    for entry in ("{ big = 3, each = 10 }", "{ each = 10, big = 3 }"):
        assert fairdeck.load(write(text.replace("20", entry))).rules().copies == (3, 10)


@pytest.mark.parametrize("extra", [0, 5])
def test_a_wrong_challenge_costs_what_the_card_says(extra):
    rules = {"variant": "challenge", "cards__wild_draw_four__challenge__extra": extra}
    table = Table("uno", "red 5", "Wild Draw Four, green 1", "blue 1", pile=PILE, **rules)
    assert table.turn("Wild Draw Four", "blue").turn("challenge").sizes == [1, 1 + 4 + extra]


def test_an_answer_cannot_be_challenged():
    hands = "Wild Draw Four, Wild Draw Four, green 1", "Wild Draw Four, blue 1"
    rules = {"variant": "challenge", "cards__wild_draw_four__answers": ["wild_draw_four"]}
    table = Table("uno", "red 5", *hands, pile=PILE, **rules)
    assert table.turn("Wild Draw Four", "blue").offers() == cards("Wild Draw Four, challenge, take")
    assert table.turn("Wild Draw Four", "red").offers() == cards("Wild Draw Four, take")


def test_a_whole_hand_may_be_exchanged_and_no_more():
    def series(count):
        return fairdeck.load("president", ["series"], {"deal.exchange": [count]}).rules(4)

    assert series(13).exchange == [13]
    with pytest.raises(fairdeck.InputError, match="only 13 cards"):
        series(14)


def test_nothing_is_taken_off_a_score_for_places():
    def totals(**settings):
        settings |= {"rules.target": 5}
        game = fairdeck.start(fairdeck.load("president", ["series"], settings), 4)
        return game.play_on().totals

    assert totals(**{"score.take_off": [1]}) == totals() and max(totals()) >= 5
