"""Plays, tricks and places, each on a rigged deal."""

import re

import numpy as np
import pytest

import fairdeck
from fairdeck.sim.engine.codes import USUAL_TURN
from fairdeck.sim.engine.layout import HAND_ROWS
from fairdeck.sim.play.jobs import Job, play_chunk
from fairdeck.sim.play.live import LiveGame
from fairdeck.sim.tables.pack import tables_for
from support.games import ROOT, every_combination, setup_of, write
from support.record import referee_game
from support.table import set_hand

LADDERS = re.findall("```toml\n(.*?)```", (ROOT / "docs" / "climbing.md").read_text(encoding="utf-8"), re.DOTALL)[0]


def rigged(name, *seats, variant="", pile="", **settings):
    """Seat 1 is to lead. Each seat's cards are its hand, and after each | a place."""
    settings = {key.replace("__", "."): value for key, value in settings.items()}
    game = LiveGame(setup_of(name, len(seats), "casual", variants=variant.split(), settings=settings), 0)
    while not game.turns:
        game.apply(game.choice())
    state, labels = game.state, [face.label for face in game.setup.rules.faces]
    for seat, cards in enumerate(seats):
        rows = [*cards.split("|"), "", ""][: len(game.setup.rules.places) + 1]
        for place, own in enumerate(rows):
            set_hand(state, HAND_ROWS * place + seat, list(map(labels.index, own.split())))
        state["placed"][seat] = len(" ".join(rows[1:]).split())
    state["pile_size"] = len(pile.split())
    state["pile"][: state["pile_size"]] = list(map(labels.index, pile.split()))
    game._go_on(USUAL_TURN)
    return game


def after(game, *options):
    for option in options:
        game.apply(option)
    return game.seat, game.options


def test_the_leader_must_lay_and_others_keep_to_the_size():
    game = rigged("president", "4 4 9", "3 3 4 4 5 5 5 2", "6 6 7")
    assert game.options == ["4", "9", "4 + 4"]
    assert after(game, "4 + 4") == (2, ["5 + 5", "pass"])
    assert game.view(3)["last_play"] == ["4", "4"]


def test_a_pass_holds_for_one_turn_unless_it_locks():
    hands, turns = ("4 8 9", "5 king", "6 7"), ("4", "pass", "6", "8")
    assert after(rigged("president", *hands), *turns) == (2, ["king", "pass"])
    locked = rigged("president", *hands, variant="pass_locks")
    assert after(locked, *turns[:3]) == (1, ["8", "9", "pass"]) and locked.view(1)["passed"] == [2]
    assert after(locked, "8") == (1, ["9"])  # seat 3 could only pass


def test_when_the_winner_of_a_trick_is_out_the_next_player_leads():
    game = rigged("president", "3 4", "2", "5 6")
    assert after(game, "3", "2") == (3, ["5", "6"])
    assert (game.turns, game.winner, game.view(1)["discards"]) == (5, 2, [])
    after(game, "5", "6")
    assert (game.finished, game.finishers) == (True, [2, 3, 1])


def test_a_run_has_no_two_and_meets_only_a_run_as_long():
    game = rigged("president", "3 4 5 king ace 2", "4 5 6 7 9 9 9", "3", variant="runs")
    assert [option for option in game.options if "+" in option] == ["3 + 4 + 5"]
    assert after(game, "3 + 4 + 5") == (2, ["4 + 5 + 6", "5 + 6 + 7", "pass"])


def test_a_revolution_acts_at_once_and_outlasts_its_trick():
    game = rigged("president", "7 7 7 7 9", "3 3 3 3 8 8 8 8 10", "4 king", variant="revolution")
    assert after(game, "7 + 7 + 7 + 7") == (2, ["3 + 3 + 3 + 3", "pass"])
    assert after(game, "pass", "9") == (2, ["3", "8", "pass"])


def test_a_play_that_beats_anything():
    bomb = {"same": "rank", "least": 3, "most": 3, "beats": True}
    game = rigged("president", "2 5", "4 4 4 9", "3 3 3 6 6 6 king", plays__bomb=bomb)
    assert after(game, "2") == (2, ["4 + 4 + 4", "pass"])
    assert after(game, "4 + 4 + 4") == (3, ["6 + 6 + 6", "pass"])


def test_the_last_hands_up_the_best_cards_and_gets_any_back():
    game = rigged("president", "3 4", "2", "5 6", variant="series")
    after(game, "3", "2", "5", "6")
    turns, hand = game.turns, game.view(1)["hand"]
    assert (game.totals, game.seat, game.options) == ([0, 2, 1], 1, hand[-1:])
    after(game, hand[-1], hand[-2])
    assert (game.seat, set(game.options)) == (2, set(game.view(2)["hand"]))
    for _ in range(2):
        game.apply(game.choice())
    assert (game.seat, game.turns, game.view(1)["hand_sizes"]) == (2, turns + 1, [17, 18, 17])


def test_a_card_with_no_rank_is_handed_up_first():
    joker = """cards.joker.match = "always"
    deck.joker = 40
    plays.single = { most = 1, cards = "card is joker" }"""
    game = LiveGame(setup_of(write(f'extends = "president"\n{joker}'), 3, "casual", variants=["series"]), 0)
    while not any(game.totals):
        game.apply(game.choice())
    assert game.options == ["Joker"]


def test_after_an_exchange_laying_out_still_starts_with_the_first_player():
    changes = {"places.up": {"cards": 1, "chosen": True}, "deal.later_first": "loser", "rules.target": 3}
    referee_game(setup_of("president", 3, "casual", variants=["series"], settings=changes), 0)


def test_casual_keeps_sets_together_spends_low_cards_and_passes_to_keep_its_best():
    assert rigged("president", "4 4 7 9 9 king", "3", "3").choice() == "4 + 4"
    game = rigged("president", "5 ace 3 3 4 4 4", "6 6 7 9 9 10 10 2 2", "3 3 4 5 5 5 6 6")
    after(game, "5")
    assert game.choice() == "7"
    after(game, "7", "ace")
    assert (game.options, game.choice()) == (["2", "pass"], "pass")


def test_a_ten_burns_only_after_its_fellows_and_gives_another_turn():
    game = rigged("shithead", "10 10 4", "5")
    assert after(game, "10") == (1, ["10", "stop"])
    assert after(game, "10") == (1, ["4"]) and game.view(1)["discards"] == []


def test_four_of_a_rank_burn_whoever_laid_them():
    game = rigged("shithead", "6 6 9", "6 6 3")
    assert after(game, "6", "6", "6", "6") == (2, ["3"]) and game.view(1)["top"] is None


def test_a_turn_keeps_to_one_place_and_top_ups_come_first():
    assert after(rigged("shithead", "5 | 5 5", "8 9"), "5", "8") == (2, ["9"])
    game = rigged("shithead", "5 | 9 9", "6 7 7 7", pile="7")
    assert after(game, "5", "6") == (1, ["7"])
    assert after(game, "7", "7", "stop") == (1, ["9"]) and after(game, "9") == (1, ["9", "stop"])


def test_a_face_down_card_that_does_not_fit_is_picked_up_with_the_discards():
    game = rigged("shithead", "king 4 | 9 | 7", "| | 3 3")
    assert game.view(1)["places"] == {"up": [["9"], []], "down": [[None], [None, None]]}
    assert after(game, "king") == (1, ["4"])
    assert (game.view(2)["hand"], game.view(2)["to_shed"]) == (["3", "king"], [3, 3])


def test_seven_low():
    assert after(rigged("shithead", "7 3", "2 5 7 8 10", variant="seven_low"), "7") == (2, ["5", "7", "2", "10"])


@pytest.mark.parametrize("variants", every_combination(["pass_locks", "revolution", "series"]), ids="+".join)
@pytest.mark.parametrize("max_turns", [1000, 37])
def test_quick_tricks_are_the_very_games_of_the_usual_steps(variants, max_turns):
    setup = setup_of("president", 5, variants=variants, settings={"max_turns": max_turns})
    assert tables_for(setup.rules)["has_plain_tricks"]
    quick, usual = (
        play_chunk(Job(setup, range(300), watched, keep_outcomes=True)).outcomes for watched in (False, True)
    )
    assert np.array_equal(quick, usual)


def test_a_hand_of_thousands_of_plays_is_offered_every_one():
    setup = setup_of(write(LADDERS), 1, settings={"hand_size": 52, "players.min": 1, "max_turns": 3})
    entries, _ = referee_game(setup, 0)
    plays = next(what[0] for kind, _, what in entries if kind == "decision")
    assert len(plays) == 13 * 15 + 10 * 4**3 + 9 * 4**4 + 8 * 4**5


@pytest.mark.parametrize(
    ("changes", "key", "words"),
    [
        ({"plays.run.most": 0}, "plays.run", "20,000 in all, and 1,000 rows"),
        ({"plays.any": {}}, "plays.any", "too many different plays"),
        (
            {"plays": {"run": False, "set": False, "bomb": {"same": "card", "least": 52, "most": 52}}},
            "plays.bomb.most",
            "at most 20",
        ),
        ({"plays": {"run": False, "set": False, "bomb": {"least": 5}}}, "plays", "no play at all"),
        ({"plays.run.same": "rank"}, "plays.run", "both share their rank"),
        ({"plays.bomb.beats": ["sets"]}, "plays.bomb.beats", "Did you mean 'set'"),
        ({"plays.bomb.effects": ["swap_hands"]}, "plays.bomb.effects", "of no one card"),
        ({"cards.plain.then.lay": "same rank"}, "cards.plain.then", "a game that has plays"),
        ({"places.up.cards": 1}, "hand_size", "at least 56 cards"),
        ({"score.rounds": 2, "deal.exchange": [14]}, "deal.exchange", "only 13 cards"),
        ({"turn.match": "streak at least 2"}, "turn.match", "streak rank at least 4"),
        ({"turn.match": "streak rank is 2 or streak suit is 2"}, "turn.match", "one attribute only"),
    ],
)
def test_what_cannot_be_played_is_refused_with_its_key(changes, key, words):
    with pytest.raises(fairdeck.InputError) as refusal:
        fairdeck.simulate(write(LADDERS), games=1, settings=changes)
    assert f"{key}: " in str(refusal.value) and words in str(refusal.value)
