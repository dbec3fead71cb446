"""Seats are rotated on like deals, so no edge here is really the first seat's."""

import itertools

import pytest
import tomlkit

import fairdeck
from fairdeck.analysis.options import Options
from fairdeck.analysis.playing.lab import Lab
from fairdeck.analysis.playing.matches import Pairing, play_matches
from fairdeck.analysis.playing.request import Request
from fairdeck.sim.bots.roster import LADDER
from fairdeck.sim.play.runner import Runner
from support.games import CLIMBING, FOUNDING, RACE, SHIPPED, write


def wins(name, bot, against, games=20_000, players=2):
    players = max(players, fairdeck.load(name).file.players.min)
    request = Request.of(fairdeck.load(name), Options(players=players))
    with Runner() as runner:
        pairing = Pairing(request.game.rules(players), LADDER[bot], LADDER[against], games)
        return play_matches(Lab(request, runner), [pairing], "Testing")[0].win_rate()


@pytest.mark.parametrize("name", FOUNDING)
def test_casual_in_the_first_seat_beats_random(name):
    assert fairdeck.simulate(name, 2, 20_000, bots="casual,random").summary()["win_rate_1"]["low"] >= 0.65


def test_casual_players_finish_super_donkey():
    usual = fairdeck.simulate("super-donkey", 4, 20_000).summary()
    doubled = fairdeck.simulate("super-donkey", 4, 20_000, settings={"deck.number": 2}).summary()
    assert usual["mean_turns"]["high"] <= 135
    assert usual["unfinished_rate"]["high"] <= 0.01
    assert doubled["unfinished_rate"]["high"] <= 0.03


@pytest.mark.parametrize("name", FOUNDING)
def test_skilled_and_expert(name):
    assert wins(name, "skilled", "random").low >= 0.72
    assert wins(name, "skilled", "casual").low > 0.5
    assert wins(name, "expert", "casual", 2000).low >= 0.54


@pytest.mark.parametrize("name", SHIPPED)
def test_no_rung_loses_to_the_one_below(name):
    even = 1 / max(fairdeck.load(name).file.players.min, 2)
    for lower, upper in itertools.pairwise(LADDER):
        if upper == "expert":
            assert wins(name, upper, lower, 600).high > even
        else:
            assert wins(name, upper, lower).low > even


@pytest.mark.parametrize("name", CLIMBING)
def test_casual_clearly_beats_three_random_climbers(name):
    assert wins(name, "casual", "random", 4000, 4).low > 0.6


def test_a_game_that_the_first_seat_always_wins_shows_no_skill():
    assert wins(write(RACE), "casual", "random", 1000).value == 0.5


@pytest.mark.parametrize("variant", ["match", "challenge", "jump_in"])
def test_the_ladder_holds_with_unos_later_house_rules(variant):
    game = write(f'extends = "uno"\n{tomlkit.dumps(fairdeck.load("uno").variant_patch(variant))}')
    assert wins(game, "casual", "random", 2000).low > 0.5
    assert wins(game, "skilled", "casual", 2000).low > 0.5
