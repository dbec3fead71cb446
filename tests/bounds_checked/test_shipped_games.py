"""Every decision of every shipped game, against the referee."""

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import fairdeck
from fairdeck.sim.play.jobs import Job, play_chunk
from fairdeck.sim.play.stepping import run_step, start_game
from support.games import DAIFUGO, MAKAO, SHIPPED, WHOT, every_combination, setup_of
from support.record import referee_game


def referee_games(setup, games):
    fast = play_chunk(Job(setup, range(games), keep_outcomes=True)).outcomes
    for index in range(games):
        _, end = referee_game(setup, index)
        assert (end["winner"], end["turns"], end["finished"]) == fast[["winner", "turns", "finished"]][index].item()


def test_bounds_are_really_checked():
    state, tables, _ = setup_of("chickado").lay_table()
    tables = tables.copy()
    tables["players"] = 12
    with pytest.raises(IndexError):
        start_game(state, tables, 1, 0)


def test_a_negative_index_is_out_of_bounds():
    """Kernels do not count from the end, so without the check it would read another field."""
    state, tables, _ = setup_of("chickado").lay_table()
    with pytest.raises(IndexError):
        run_step(state, tables, -1)


@pytest.mark.parametrize(
    ("name", "change"),
    [
        ("chickado", {"cards.number.then.lay": "same kind and one lower number"}),
        ("lama", {"score.each_face_once": False}),
        ("lama", {"deal.later_first": "next seat"}),
        ("uno-no-mercy", {"rules.knock_out": 24}),
        ("uno-no-mercy", {"cards.roulette.named_by": "self"}),
        ("president", {"turn.pass_locks": True}),
        ("president", {"plays.set.most": 2}),
        ("shithead", {"after_laying.clear.when": "rank is 10 or streak rank at least 3"}),
        ("shithead", {"places.up.order": 3}),
    ],
)
def test_the_referee_objects_to_other_rules(name, change):
    other = setup_of(name, settings=change).rules
    with pytest.raises(AssertionError):
        for index in range(20):
            referee_game(setup_of(name), index, other)


@pytest.mark.parametrize("name", SHIPPED)
def test_every_combination_of_variants_and_every_player_count(name):
    """Where there are hundreds of combinations, they take turns at the player counts."""
    file = fairdeck.load(name).file
    combinations = every_combination(list(file.variants))
    stride = 6 if len(combinations) > 500 else 3 if len(combinations) > 100 else 1
    games = max(40 // (len(combinations) * len(file.players.counts)), 1)
    for number, variants in enumerate(combinations):
        if {"numbers_to_21", "fifty_cards"} <= set(variants):
            with pytest.raises(fairdeck.InputError, match="numbers_to_21 and fifty_cards contradict"):
                fairdeck.load(name, variants)
            continue
        short = {"rules.target": 60} if "match" in variants else {"rules.target": 3} if "series" in variants else {}
        game = fairdeck.load(name, variants, {"max_turns": 80 if number > 31 else 300} | short)
        for players in file.players.counts[number % stride :: stride]:
            bots = "child" if (number + players) % 2 else "random"
            referee_games(setup_of(game, players, bots, number), games)


@pytest.mark.parametrize("game", [MAKAO, WHOT], ids=["makao", "whot"])
@pytest.mark.parametrize("players", [2, 3, 4])
def test_other_published_games(game, players):
    referee_games(setup_of(game, players, "child"), 5)


@pytest.mark.parametrize("players", [3, 4, 6])
def test_a_published_climbing_game(players):
    referee_games(setup_of(DAIFUGO, players, "child"), 2)


@st.composite
def random_settings(draw, name):
    file = fairdeck.load(name).file
    changes = {"hand_size": draw(st.integers(1, 9)), "max_turns": draw(st.sampled_from([150, 20, 1]))}
    changes |= {f"deck.{card}": draw(st.integers(0, 4)) for card in file.cards}
    kinds = {int: st.integers(0, 7), float: st.sampled_from([0, 0.5, 1]), list: st.lists(st.integers(1, 6), max_size=3)}
    changes |= {f"rules.{key}": draw(kinds[type(value)]) for key, value in file.rules.items()}
    changes |= {"rules.knock_out": changes["hand_size"] + draw(st.integers(1, 9))} if "knock_out" in file.rules else {}
    variants = [variant for variant in file.variants if draw(st.booleans())]
    return draw(st.sampled_from(file.players.counts)), variants, changes


@pytest.mark.parametrize("name", SHIPPED)
@settings(max_examples=80)
@given(data=st.data(), bots=st.sampled_from(["random", "casual", "child", "casual:budget=30"]))
def test_random_settings(name, data, bots):
    players, variants, changes = data.draw(random_settings(name))
    try:
        setup = setup_of(name, players, bots, 1, variants, changes)
    except fairdeck.InputError:
        assume(False)
    referee_games(setup, 2)
