import itertools
import shutil
from collections import Counter
from pathlib import Path

import pandas as pd
import pytest
from scipy import stats

import fairdeck
from fairdeck.analysis.playing import lab
from fairdeck.sim.play import training
from support.games import agrees, setup_of, write
from support.hebrew import english_in, english_when_drawn_again
from support.record import record_game

TWINS = """
players = { min = 2, max = 2 }
hand_size = 4
turn.match = "always"
cards = { left = {}, right = {} }
deck = { left = 12, right = 4 }
"""


def choices(setup, games):
    for index in range(games):
        yield from (what for kind, _, what in record_game(setup, index)[0] if kind == "decision")


@pytest.mark.parametrize("bots", ["random", "casual"])
def test_copies_are_one_option_and_ties_break_at_random(bots):
    setup = setup_of(write(TWINS), bots=bots)
    picks = Counter(choice.card for options, _, choice in choices(setup, 800) if len(options) == 2)
    assert stats.binomtest(picks["left"], picks.total()).pvalue > 0.001


def test_a_card_is_never_laid_by_choice():
    forced = [one for one in choices(setup_of("taki", 2, "child:never=stop"), 20) if one[2] in one[0]]
    stops = [(options, named) for options, named, choice in forced if choice.card == "stop"]
    assert stops and all({face.card for face in options} == {"stop"} and not named for options, named in stops)


@pytest.mark.parametrize("bot", ["casual", "random", "casual:budget=200"])
def test_a_card_is_laid_at_the_first_chance(cli, bot):
    events = cli.json(f"replay {write(TWINS)} --bots {bot}:first=right --set deck.right=12")["events"]
    turns = [(turn["cards"], laid["cards"]) for turn, laid in itertools.pairwise(events) if turn["event"] == "turn"]
    assert any(set(hand) == {"Left", "Right"} for hand, _ in turns)
    assert all(laid == ["Right"] for hand, laid in turns if "Right" in hand)


@pytest.mark.parametrize(("bot", "chance"), [("casual", 0.1), ("child", 0.2), ("child:misses=5", 0.5)])
def test_a_multiple_of_the_chance_of_missing_the_call(bot, chance):
    settings = {"hand_size": 2, "max_turns": 2, "players.min": 1, "turn.call": {"penalty": 1, "miss_chance": 0.1}}
    summary = fairdeck.simulate(write(TWINS), 1, games=20_000, bots=bot, settings=settings).summary()
    assert agrees(summary["unfinished_rate"], chance)


def test_named_players_are_their_traits(cli):
    write('[bots.toddler]\nlike = "child"\nslips = 0.7\n[bots.twin]\nlike = "toddler"\nnever = "fox"', "family.toml")
    named = cli.json("run chickado --players 2 --games 500 --bots-file family.toml --bots toddler,twin")
    spelled = cli.json("run chickado --players 2 --games 500 --bots child:slips=0.7,child:slips=0.7:never=fox")
    assert named["digest"] == spelled["digest"]
    write("[bots.toddler]\nslips = 7", "family.toml")
    assert "family.toml: bots.toddler.slips" in cli.refusal("run chickado --bots-file family.toml")


def test_results_repeat_with_the_training_cache_cold_warm_or_damaged(cli, monkeypatch):
    monkeypatch.setenv("FAIRDECK_CACHE", "cache")
    monkeypatch.setattr(training, "_ROUNDS", 15)
    trainings, self_play = [], training._self_play
    monkeypatch.setattr(training, "_self_play", lambda *given: trainings.append(1) or self_play(*given))

    def digest(workers, bots="skilled,expert:budget=100"):
        return cli.json(f"run chickado --players 2 --games 300 --bots {bots} --workers {workers}")["digest"]

    cold = digest(1)
    assert cold != digest(1, "casual,casual:budget=100")
    assert (digest(2), len(trainings)) == (cold, 1)
    (stored,) = Path("cache/bots").iterdir()
    stored.write_bytes(stored.read_bytes()[:-9] + b"damaged!!")
    assert (digest(3), len(trainings)) == (cold, 2)
    shutil.rmtree("cache")
    write("a file where the folder should be", "cache")
    assert digest(2) == cold


def test_a_sweep_trains_once_on_its_base_rules_and_says_so(cli, monkeypatch):
    trained = []
    monkeypatch.setattr(lab, "train", lambda rules, runner: trained.append(rules) or {"card fox": [[0.0] * 11] * 2})
    cli.json("sweep chickado --vary hand_size=4..6 --vary players=2,3 --bots skilled --games 50")
    assert trained == [fairdeck.load("chickado").rules()]
    assert "trained once" in cli.notices


def test_skill_tells_the_ladder_the_budgets_and_the_decisions(cli):
    bots = "random,child,casual,skilled,expert:budget=200"
    told = cli.json(f"skill super-donkey --players 2 --games 4000 --bots {bots} --out out")
    matches = {(match["bot"], match["against"]): match for match in told["matches"]}
    assert len(matches) == 20
    rate, skill = (matches["casual", "child"][key]["value"] for key in ("win_rate", "skill"))
    assert skill == pytest.approx((rate - 1 / 2) / (1 - 1 / 2))
    assert [row["budget"] for row in told["budgets"]] == [50, 100, 200, 400]
    assert "A child beats a parent" in told["findings"][0]
    assert next(card for card in told["cards"] if card["card"] == "lady_donkey")["never"]["high"] < 0
    assert any(habit.startswith("Keeps ") for habit in told["learned"])
    assert Path("out/charts/ladder.svg").exists()


def test_skill_in_hebrew_drawn_again_and_as_estimates(cli, no_training):
    line = "skill chickado --players 2 --games 100 --bots random,child,casual,expert:budget=8"
    assert english_when_drawn_again(cli, line) == []
    values = pd.read_parquet("saved/estimates.parquet").query("change == ''").groupby(["bots", "metric"]).value.first()
    table = pd.read_csv("saved/results.csv").set_index(["bot", "against"])
    assert values["child vs casual", "child_wins"] == pytest.approx(table.win_rate["child", "casual"])
    assert values["casual vs random:always_lays=true", "skill"] == pytest.approx(table.skill["casual", "random"])
    for options in ("--bots casual", "--players 1"):
        assert english_in(cli.refusal(f"skill super-donkey {options} --lang he"), "--bots child,casual") == []


def test_cards_that_are_all_alike_hold_no_decision(cli):
    told = cli.json(f"skill {write(TWINS)} --games 2000 --bots random,casual")
    assert [card["verdict"].split(":")[0] for card in told["cards"]] == ["No decision"] * 2
    assert "tried one at a time" in told["findings"][-1] and "is enough" not in told["findings"][-1]
