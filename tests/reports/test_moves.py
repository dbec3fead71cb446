"""A move is told as an instruction, in a designer's words."""

import re

import pytest

import fairdeck
from fairdeck.analysis.tuning.moves import Move
from fairdeck.reports.bidi import plain
from fairdeck.reports.language import speaking
from fairdeck.reports.views.moves import move_consequence, move_words

DRAW_TWO = {"draw": "draw_two", "who": "next"}
TOLD = {
    "super-donkey": [
        (Move("end.when", "last left", "first out"), "End the game when the first player goes out"),
        (Move("variants.first_out_ends", False, True), "The game ends when the first player goes out"),
        (Move("hand_size", 8, 6), "Deal 6 cards instead of 8"),
        (Move("hand_size", 8, 6, 6), "With 6 players only: deal 6 cards instead of 8"),
        (Move("rules.donkey_draw", 3, 2, 2), "With 2 players only: Donkey's penalty: 2 cards instead of 3"),
        (Move("rules.lady_draw", 4, 1), "What Lady Donkey makes every other player draw: 1 card instead of 4"),
        (Move("rules.call_penalty", 4, 2), "The penalty for missing the last-card call: 2 cards instead of 4"),
        (Move("turn.draw", 1, 2), "The draw of a player who does not lay: 2 cards instead of 1"),
        (Move("deck.stop", 3, 2), "Print 2 Stop cards instead of 3"),
        (Move("attributes.number", "1..10", "1..9"), "Print the cards with number 1 to 9 instead of 1 to 10"),
        (Move("cards.lady_donkey.match", "never", "always"), "Let Lady Donkey go on anything"),
        (Move("cards.stop.match", None, "top card is number"), "Make Stop legal when the top card is a Number"),
        (Move("cards.stop.may_be_last", True, False), "Forbid Stop as a player's last card"),
        (Move("cards.stop.leaves_game", False, True), "Take Stop out of the game once it is laid"),
        (Move("cards.number.then.count", 3, 2), "After Number, lay up to 2 cards instead of up to 3 cards"),
        (Move("turn.after_drawing", "pass", "lay drawn"), "A player who draws must lay the drawn"),
        (Move("turn.top_up", True, False), "Stop topping up"),
        (Move("turn.must_lay", True, False), "Let a player draw instead of laying"),
    ],
    "uno": [
        (Move("deck.skip", 2, 1), "Print 1 Skip card of each colour instead of 2"),
        (Move("deck.number", {"each": 2, "0": 1}, {"each": 3, "0": 1}), "Print 112 Number cards instead of 76 (1 of"),
        (Move("cards.draw_two.effects", [DRAW_TWO, "skip"], [DRAW_TWO]), "Remove the effect “the next"),
        (Move("cards.skip.effects", ["skip"], ["reverse"]), "Replace the effects of Skip (the direction of play"),
        (Move("cards.wild.effects", [{"penalty": 3}], [{"penalty": 1}]), "Wild's penalty: 1 card instead of 3"),
        (Move("turn.after_drawing", "lay drawn", "lay any"), "A player who draws may then lay any"),
        (Move("turn.draw_until_playable", False, True), "Make a player who does not lay keep drawing"),
    ],
    "president": [
        (Move("plays.set.most", 4, 3), "Make the most cards in a Set 3 instead of 4"),
        (Move("turn.pass_locks", False, True), "Give a player who passes no more turns"),
        (Move("deal.exchange", [2, 1], [1]), "Let only the winner and the last player exchange"),
        (Move("deal.exchange", [2, 1], []), "Exchange no cards"),
    ],
    "shithead": [
        (Move("deck.10", 4, 7), "Print 7 “10” cards instead of 4"),
        (Move("cards.2.points", 1, 5), "Make the points of “2” 5 instead of 1"),
        (Move("rules.up_cards", 3, 2), "What each player has as “Face up”: 2 cards instead of 3"),
        (Move("places.down.cards", 3, 1), "What each player has as “Face down”: 1 card instead of 3"),
        (Move("after_laying.clear.effects", ["burn", "extra_turn"], ["burn"]), "Remove the effect “its player gets an"),
        (Move("turn.must_lay", True, False), "Let a player pick up the discards instead"),
    ],
    "chickado": [
        (Move("rules.refills", [5, 3], [4, 3]), "New hands for a player who runs out: 4 cards, then 3 cards (instead"),
        (Move("end.refills", [5, 3], []), "Give no new hand"),
    ],
}


@pytest.mark.parametrize("name", TOLD)
def test_each_move_is_told_in_both_languages_with_no_key(name):
    game = fairdeck.load(name)
    for move, start in TOLD[name]:
        assert move_words(game, move).startswith(start)
        assert not move_words(game, move).endswith(".")
        with speaking("he"):
            assert not re.search(r"[A-Za-z]|\.$", plain(move_words(game, move)))


def test_a_named_number_is_told_by_all_its_uses():
    trigger = {"when": "number is 7", "effects": [{"penalty": "draw_two"}]}
    game = fairdeck.load("uno", settings={"triggers.seven": trigger, "turn.draw": "draw_two"})
    assert move_words(game, Move("rules.draw_two", 2, 1)) == (
        "What Draw Two makes the next player draw, the penalty of any card (if it has the number 7) "
        "and the draw of a player who does not lay: 1 card instead of 2"
    )


@pytest.mark.parametrize(
    ("move", "told"),
    [
        (Move("opening.acts", True, False), "Set opening.acts to false instead of true"),
        (Move("rules.call_miss_chance", 0.1, 0.2), "Set rules.call_miss_chance to 0.2 instead of 0.1"),
        (Move("cards.wild.names", "colour", None), "Leave out cards.wild.names"),
    ],
)
def test_any_other_move_is_told_by_its_key(move, told):
    assert move_words(fairdeck.load("uno"), move) == told


def test_a_consequence_is_told_of_a_switch_and_of_a_variant_that_throws_it():
    game = fairdeck.load("super-donkey")
    for move in (Move("end.when", "last left", "first out"), Move("variants.first_out_ends", False, True)):
        assert move_consequence(game, move) == "Nobody is left last any more."
    assert move_consequence(game, Move("hand_size", 8, 6)) == ""
    assert "now left last" in move_consequence(fairdeck.load("uno"), Move("end.when", "first out", "last left"))
