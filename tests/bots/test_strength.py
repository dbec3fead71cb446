"""Seats are rotated on like deals, so no edge here is really the first seat's."""

import itertools

import pytest
import tomlkit

import fairdeck
from fairdeck.analysis.options import Options
from fairdeck.analysis.playing.lab import Lab
from fairdeck.analysis.playing.matches import Pairing, play_matches
from fairdeck.analysis.playing.request import Request
from fairdeck.sim.bots.roster import LADDER, parse_bot
from fairdeck.sim.play.jobs import Job
from fairdeck.sim.play.runner import Runner
from support.games import CLIMBING, FOUNDING, RACE, SHIPPED, write

# Enough to show each edge of docs/measurements.md with over three standard errors to spare.
GAMES = 8000
EXPERT_GAINS = {"super-donkey": 250, "lama": 400, "shithead": 300, "uno-no-mercy": 1000}


def wins(name, bot, against, games=GAMES, players=2, risk=0.05):
    players = max(players, fairdeck.load(name).file.players.min)
    request = Request.of(fairdeck.load(name), Options(players=players))
    with Runner() as runner:
        pairing = Pairing(request.game.rules(players), parse_bot(bot, LADDER), parse_bot(against, LADDER), games)
        return play_matches(Lab(request, runner), [pairing], "Testing")[0].win_rate(risk)


def even_share(name):
    return 1 / max(fairdeck.load(name).file.players.min, 2)


@pytest.mark.parametrize("name", FOUNDING)
def test_casual_in_the_first_seat_beats_random(name):
    assert fairdeck.simulate(name, 2, 20_000, bots="casual,random").summary()["win_rate_1"]["low"] >= 0.65


def test_casual_players_finish_super_donkey():
    usual = fairdeck.simulate("super-donkey", 4, 20_000).summary()
    doubled = fairdeck.simulate("super-donkey", 4, 20_000, settings={"deck.number": 2}).summary()
    assert usual["mean_turns"]["high"] <= 135
    assert usual["unfinished_rate"]["high"] <= 0.01
    assert doubled["unfinished_rate"]["high"] <= 0.03


def test_what_skilled_learns_with_four_wins_there_and_does_not_stall_six():
    game, skilled = fairdeck.load("super-donkey"), LADDER["skilled"]
    request = Request.of(game, Options(players=4))
    with Runner() as runner:
        (six,) = Lab(request, runner).play([Job(request.setup(6, game, (skilled,)), range(4000))], None)
    assert six.estimate("unfinished_rate").high < 0.06
    assert wins("super-donkey", "skilled", "casual", players=4).low > 0.3


@pytest.mark.parametrize(("name", "expert_games"), [("super-donkey", 200), ("chickado", 12_000)])
def test_skilled_and_expert(name, expert_games):
    assert wins(name, "skilled", "random").low >= 0.72
    assert wins(name, "expert", "casual", expert_games).low >= 0.54


@pytest.mark.parametrize("name", SHIPPED)
def test_no_rung_loses_to_the_one_below(name):
    even = even_share(name)
    for lower, upper in itertools.pairwise(["random", "child", "casual", "skilled"]):
        assert wins(name, upper, lower, 20_000 if name == "crazy-eights" else GAMES).low > even, upper
    if name in EXPERT_GAINS:
        assert wins(name, "expert", "skilled", EXPERT_GAINS[name]).low > even
    elif name == "president":  # it gains, but slowly played games would take long to show it
        assert wins(name, "expert", "skilled", 600).high > even
    else:  # the two are level, so a 95% interval would fail one seed in forty
        assert wins(name, "expert", "skilled", 1800, risk=0.001).high > even


@pytest.mark.parametrize("name", [name for name in SHIPPED if name not in EXPERT_GAINS])
def test_a_search_gains_on_a_weak_first_thought_where_it_cannot_on_a_strong_one(name):
    weak = "random:always_lays=true"
    assert wins(name, f"{weak}:budget=2000", weak, 1000).low > even_share(name)


@pytest.mark.parametrize("name", CLIMBING)
def test_casual_clearly_beats_three_random_climbers(name):
    assert wins(name, "casual", "random", 4000, 4).low > 0.6


def test_a_game_that_the_first_seat_always_wins_shows_no_skill():
    assert wins(write(RACE), "casual", "random", 1000).value == 0.5


@pytest.mark.parametrize("variant", ["match", "challenge", "jump_in"])
def test_the_ladder_holds_with_unos_later_house_rules(variant):
    game = write(f'extends = "uno"\n{tomlkit.dumps(fairdeck.load("uno").variant_patch(variant))}')
    assert wins(game, "casual", "random", 600).low > 0.9
    assert wins(game, "skilled", "casual", 1000).low > 0.5
