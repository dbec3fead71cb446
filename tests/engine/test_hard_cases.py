"""Kinds of fault that card-game simulators are known for. Others are among each game's rigged deals."""

import numpy as np
import pytest
from scipy import stats

import fairdeck
from fairdeck.sim.engine.codes import Event
from fairdeck.sim.play.stepping import start_game
from support.games import CLIMBING, RACE, SHIPPED, agrees, setup_of, write
from support.table import Table


def deals(setup, count):
    state, tables, _ = setup.lay_table()
    for index in range(count):
        start_game(state, tables, setup.seed, index)
        events = state["events"][: state["event_count"]]
        yield events["value"][events["kind"] == Event.DEALT].tolist(), state


def test_a_draw_is_waived_when_everything_runs_dry():
    table = Table("super-donkey", "red 5", "Super Donkey, red 1", "red 2", pile="blue 1").turn("Super Donkey").turn()
    assert (table.hand(2), table.discards) == (["Super Donkey", "blue 1", "red 2"], ["red 5"])
    assert table.turn().sizes == [1, 3]


def test_an_endless_game_is_counted_has_no_winner_and_replays(cli):
    game = write('hand_size = 2\nmax_turns = 30\ndeck.rock = 12\ncards.rock.match = "never"')
    summary = cli.json(f"run {game} --games 50")
    assert (summary["games"], summary["won_games"], summary["finished_games"]) == (50, 0, 0)
    assert (summary["unfinished_rate"]["value"], summary["mean_turns"], summary["win_rate"]) == (1, None, [None] * 4)
    told = cli.json(f"replay {game} --index 49")
    assert (told["winner"], told["turns"], told["finished"]) == (None, 30, False)


@pytest.mark.parametrize(("limit", "finished"), [(4, 0), (5, 10)])
def test_a_game_that_ends_on_the_last_turn_allowed_is_finished(limit, finished):
    run = fairdeck.simulate(write(RACE), games=10, settings={"max_turns": limit})
    assert run.summary()["finished_games"] == finished


def test_no_two_games_share_a_deal_within_a_run_or_across_neighbouring_seeds():
    dealt = [tuple(faces) for seed in range(5) for faces, _ in deals(setup_of("uno", seed=seed), 2000)]
    assert len(set(dealt)) == len(dealt)


def test_lengths_are_uncorrelated_between_neighbouring_games_and_seeds():
    first, second = (fairdeck.simulate("chickado", games=200_000, seed=seed).games.turns.values for seed in (1, 2))
    for one, other in [(first, second), (first[1:], second[:-1]), (first[:-1], second[1:]), (first[1:], first[:-1])]:
        assert abs(np.corrcoef(one, other)[0, 1]) < 4 / np.sqrt(len(one))


def test_each_card_is_equally_likely_in_each_place_of_the_deal():
    dealt = np.array([faces for faces, _ in deals(setup_of("crazy-eights"), 26_000)])
    places = [np.bincount(column, minlength=52) for column in dealt.T]
    assert min(stats.chisquare(counts).pvalue for counts in places) > 0.001 / len(places)
    pairs = np.bincount(52 * dealt[:, 0] + dealt[:, 1], minlength=52 * 52)[~np.eye(52, dtype=bool).ravel()]
    assert stats.chisquare(pairs).pvalue > 0.001


@pytest.mark.parametrize("name", [name for name in SHIPPED if name not in CLIMBING])
def test_every_opening_card_leaves_something_playable(name):
    rules = fairdeck.load(name).rules(2)
    whole_deck = ",".join(face.label for face in rules.faces)
    opened = {rules.faces[state["last_laid"]] for _, state in deals(setup_of(name, 2), 3000)}
    barred = {"super-donkey": 11, "chickado": 5, "crazy-eights": 4, "uno": 1, "taki": 3, "lama": 0, "uno-no-mercy": 28}[
        name
    ]
    assert len(opened) == len(rules.faces) - barred
    for face in opened:
        table = Table(name, face.label, whole_deck, whole_deck, opening=True)
        assert table.turn(*table.offers()[:1]).offers()


def test_an_unlucky_deal_is_dealt_again_and_the_rate_is_told(cli):
    game = write("""
        players = { min = 2, max = 2 }
        hand_size = 2
        turn.match = "always"
        opening.card = "card is sun"
        cards = { sun = {}, moon = {} }
        deck = { sun = 1, moon = 7 }
    """)
    summary = cli.json(f"run {game} --games 20k")
    assert summary["finished_games"] == 20_000
    assert agrees(summary["redeal_rate"], 4 / 8)
    assert "Deals with no opening card" in cli(f"run {game} --games 100")
