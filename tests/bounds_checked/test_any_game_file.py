"""No game file can crash or hang the engine, lose a card, or set its three ways of playing at odds."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fairdeck.analysis.playing import proofs
from fairdeck.analysis.playing.stalls import study_stalls
from fairdeck.reports.render.page import Heading
from fairdeck.reports.rules import story
from fairdeck.reports.views.rules import rules_in_words
from fairdeck.sim.bots.hindsight import CLUES, new_practice
from fairdeck.sim.bots.practice import practise
from fairdeck.sim.bots.weights import casual_weights
from fairdeck.sim.engine.codes import Event
from fairdeck.sim.play.jobs import Job, play_chunk
from fairdeck.sim.play.live import replay
from fairdeck.sim.play.replay import Ending
from fairdeck.sim.tables.plays import rows_of
from fairdeck.sim.tables.program import program_for
from fairdeck.sim.tables.reach import reach_from_deal
from support.games import setup_of, write
from support.generated import BUSY_GAME, CLIMBING_GAME, GAME, LATER_GAME, one_of, playable
from support.record import referee_game


def play_every_way(setup):
    rules, games = setup.rules, range(30)
    fast = play_chunk(Job(setup, games, keep_outcomes=True)).outcomes
    watched = play_chunk(Job(setup, games, detailed=True, keep_outcomes=True))
    assert watched.outcomes.tolist() == fast.tolist()
    assert (fast["winner"][fast["finished"]] >= 0).all()
    _, end = referee_game(setup, 0)
    assert (end["winner"], end["turns"], end["cards_laid"]) == fast[["winner", "turns", "cards_laid"]][0].item()
    moves, last = replay(setup, 0)
    layable = reach_from_deal(program_for(rules), rules.copies).faces
    assert all(layable[move.value] for move in moves if move.kind in (Event.LAID, Event.BLOCKED))
    for seat in (None, 1):
        assert all(str(one.text) for one in story.happenings(rules, moves, seat))
    assert story.story(rules, moves, Ending.of(rules, last))["turns"] == end["turns"]
    assert rules_in_words(rules, Heading)
    weights = casual_weights(rules)
    book = new_practice(
        weights.shape, np.zeros(CLUES), 0.9, 0.01, rules.players, sum(len(row.plays) for row in rows_of(rules))
    )
    practise(*setup.lay_table(), 1, 0, 200, book)
    assert np.isfinite(book.gradient).all()
    return end


BOTS = one_of("random", "casual", "child:never=a:first=b:when=hand at least 2", "casual:budget=20")


@pytest.mark.parametrize(
    "games", [GAME | BUSY_GAME, LATER_GAME, CLIMBING_GAME], ids=["first words", "later words", "climbing"]
)
@settings(max_examples=200)
@given(data=st.data(), players=one_of(2, 3, 4, 1, 10), bots=BOTS)
def test_generated_games(games, data, players, bots):
    setup = playable(data.draw(games), players, bots, any_size=True)
    end = play_every_way(setup)
    rules = setup.rules
    proved = proofs.nobody_can_move(rules, end) or proofs.cannot_end(rules, end, proofs.in_play(rules, end))
    if not end["finished"] and "budget" not in bots:
        assert study_stalls(setup, [0]).proved == [0] * proved
    if not end["finished"] and proved and "budget" not in bots:
        longer = setup_of("game.toml", players, bots, settings={"max_turns": 2000})
        assert not play_chunk(Job(longer, range(1), keep_outcomes=True)).outcomes["finished"][0]


def test_effects_that_feed_each_other_stop_the_game():
    game = write("""
        hand_size = 2
        deck.echo = 12
        [cards.echo]
        match = "always"
        effects = [{ draw = 2, who = "self" }]
        then = { lay = "legal", acts = true }
    """)
    end = play_every_way(setup_of(game, 2))
    assert (end["turns"], end["finished"]) == (1, False)


def test_a_practice_game_with_more_choices_than_there_is_room_for():
    setup = setup_of("lama", settings={"score.target": 1024})
    practice = new_practice(casual_weights(setup.rules).shape, np.zeros(CLUES), 0.9, 0.0, 4, 0)
    practise(*setup.lay_table(), 1, 0, 1, practice)
    assert practice.sightings.sum() > 10 * len(practice.options)
    assert np.isfinite(practice.gradient).all() and practice.gradient.any()


def test_the_largest_game():
    game = write("""
        players = { min = 10, max = 10 }
        hand_size = 100
        max_turns = 60
        attributes = { colour = "1..16", number = "1..16" }
        turn = { match = "same colour or same number", top_up = true }
        deck.number = 4
        [cards.number]
        faces = ["colour", "number"]
        effects = [{ draw = 1024, who = "others" }, "swap_hands"]
    """)
    assert play_every_way(setup_of(game, bots="casual"))["turns"] == 60
