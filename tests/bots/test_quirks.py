"""The bots' quirks are not the game's faults."""

import shlex

import numpy as np
import pytest

import fairdeck
from fairdeck.analysis.metrics.estimates import Estimate
from fairdeck.analysis.playing import habits, lab
from fairdeck.analysis.playing.stalls import REPEATING, study_stalls
from fairdeck.reports.views.stalls import story
from fairdeck.sim.bots.seats import row_names
from fairdeck.sim.bots.weights import FIRST_CARD_ROW, Feature, casual_weights
from fairdeck.sim.play import training
from fairdeck.sim.play.runner import Runner
from support.games import RACE, agrees, write


@pytest.mark.usefixtures("repeating_skilled")
def test_a_stall_that_rare_slips_break_is_not_blamed_on_the_game(cli):
    report = cli.json("report --no-remedies super-donkey --players 4 --games 20k")
    assert [one["severity"] for one in report["findings"] if one["topic"] == "unfinished_rate"] == ["fine"]
    run = cli.json("run super-donkey --bots skilled --games 10k")
    assert run["unfinished_rate"]["low"] > 0.01
    assert "too many" not in run["verdict"] and "they repeat themselves" in run["verdict"]


@pytest.mark.usefixtures("repeating_skilled")
def test_each_command_judges_repeating_bots_with_slips(cli):
    options = "super-donkey --players 4 --bots skilled --games 8000"
    assert [one["severity"] for one in cli.json(f"check {options}")["findings"]] == ["fine"]
    (ending,) = (
        one for one in cli.json(f"report --no-remedies {options}")["findings"] if one["topic"] == "unfinished_rate"
    )
    assert ending["severity"] == "fine" and "skilled:slips=0.02" in shlex.split(ending["command"])
    table = fairdeck.compare("super-donkey", "bots=casual", bots="skilled", games=20_000).set_index("metric")
    assert table.difference_high["unfinished_rate"] < -0.01
    assert table.verdict["unfinished_rate"] == "too small to matter"


@pytest.mark.usefixtures("repeating_skilled")
def test_such_stalls_are_told_as_the_bots_doing():
    sample = fairdeck.simulate("super-donkey", games=2000, bots="skilled").sample
    stalls = study_stalls(sample.setup, sample.tally.unfinished)
    assert stalls.share(REPEATING).low > 0.7 and "rare slips end the game" in story(
        sample.setup.rules, stalls.record(str)
    )


def test_a_stall_that_slips_do_not_break_is(cli):
    verdict = cli.json("run super-donkey --variant hot_cat_stays --games 1000")["verdict"]
    assert "Too many games do not end" in verdict and "slip" not in verdict


@pytest.mark.usefixtures("no_training")
def test_skill_is_measured_against_a_bot_that_lays_when_it_can(cli):
    def skill(options):
        told = cli.json(f"skill uno --players 2 --bots random,casual --games 4k {options}")
        (match,) = (match for match in told["matches"] if match["against"] == "random")
        assert f"Skill decides {match['skill']['value']:.0%}" in told["findings"][0]
        return match["skill"]

    free, forced = skill(""), skill("--variant must_play")
    assert free["high"] < 0.2 and agrees(free, forced["value"])
    report = cli.json("report --no-remedies uno --players 2 --games 4k")
    assert all(one["high"] < 0.3 for one in [report["skill"]["casual"], report["yardsticks"][0]["skill"]])


def test_a_bot_that_always_lays_plays_a_game_as_if_laying_were_forced():
    free = fairdeck.simulate("uno", games=20_000, bots="random:always_lays=true").summary()
    forced = fairdeck.simulate("uno", games=20_000, bots="random", variants=["must_play"]).summary()
    assert agrees(free["mean_turns"], forced["mean_turns"]["value"], 0.2)


def test_a_bot_with_never_still_lays_the_card_that_wins(cli):
    game = write("""
        extends = "uno"
        hand_size = 1
        deck = { number = 0, skip = 0, reverse = 0, draw_two = 0, wild = 9, wild_draw_four = 0 }
    """)
    told = cli.json(f"replay {game} --bots casual:never=wild")
    assert next(event for event in told["events"] if event["event"] == "turn")["cards"] == ["Wild"]
    assert (told["winner"], told["turns"]) == (1, 1)


@pytest.mark.parametrize(
    "bot", ["casual:never=pebble", "casual:never=pebble:budget=50", "casual:never=pebble:first=pebble"]
)
def test_no_habit_keeps_a_bot_from_laying_out_its_whole_hand(bot):
    game = write(
        f'{RACE}turn.must_lay = false\ncards.pebble.then = {{ lay = "always", count = "all" }}'.replace(
            "cards.pebble = {}", ""
        )
    )
    assert set(fairdeck.simulate(game, games=50, bots=bot).games.turns) == {1}


def test_a_bot_far_ahead_goes_out_on_a_card_that_would_swap_hands():
    """Its rule of thumb is to keep such a card while it is ahead."""
    game = write("""
        players = { min = 2, max = 2 }
        hand_size = 1
        turn = { match = "always", must_lay = false }
        opening.acts = true
        deck.pebble = 20
        cards.pebble.effects = [{ draw = 9, who = "next" }, "skip", "swap_hands"]
    """)
    assert set(fairdeck.simulate(game, games=50).games.turns) == {1}


@pytest.mark.usefixtures("repeating_skilled")
def test_what_was_learned_against_others_is_not_used_alone(cli):
    rows = fairdeck.sweep("super-donkey", {"players": [1], "bots": ["casual", "skilled"]}, games=500)
    assert rows.mean_turns[0] == rows.mean_turns[1]


@pytest.mark.usefixtures("no_training")
def test_a_card_that_only_a_habit_keeps_back_is_no_problem_of_the_game(cli):
    game = write('extends = "uno"\ncards.wild.may_be_last = false')
    findings = cli.json(f"report --no-remedies {game} --players 4 --games 2000 --bots casual:never=wild")["findings"]
    (dead,) = (one for one in findings if one["topic"] == "dead card")
    assert dead["severity"] == "warning" and "It depends on who plays" in dead["text"]


@pytest.mark.usefixtures("repeating_skilled")
def test_tune_does_not_search_for_a_cure_for_the_bots(cli):
    tuned = cli.json("tune super-donkey --bots skilled --games 4k --vary hand_size=7..9 --target mean_minutes=..30")
    assert (tuned["met"], tuned["change"], tuned["bots"]) == (True, 0, ["skilled:slips=0.02"])
    assert "repeat themselves" in cli.notices


def test_a_slow_game_with_no_choices_is_not_blamed_on_the_bots():
    settings = {"hand_size": 2, "turn.call": {"penalty": 1, "miss_chance": 0.99997}}
    sample = fairdeck.simulate(write(RACE), 1, 100, settings=settings).sample
    stalls = study_stalls(sample.setup, sample.tally.unfinished)
    assert stalls.studied > 50 and not stalls.games[REPEATING]


@pytest.mark.parametrize(("stalling", "expected"), [((0, 1), [0, 1, 2]), ((1, 2), [0])])
def test_lessons_that_stall_the_fullest_table_are_learned_again(monkeypatch, stalling, expected):
    """In the `stalling` tries the bot learns never to lay a card, and in the others nothing."""
    rules, tries = fairdeck.load("chickado", settings={"turn.must_lay": False, "max_turns": 200}).rules(3), []

    def self_play(rules, runner, attempt):
        tries.append(attempt)
        weights = casual_weights(rules)
        weights[:, :FIRST_CARD_ROW, Feature.CONSTANT] += 1000 * (attempt in stalling)
        return weights

    monkeypatch.setattr(training, "_self_play", self_play)
    with Runner() as runner:
        assert not np.any(list(training._learn(rules, runner).values()))
    assert tries == expected


@pytest.mark.parametrize(("players", "is_told"), [("2,4", True), ("2", False)])
def test_a_fault_of_skilled_at_a_count_that_it_did_not_learn_at_says_so(cli, monkeypatch, players, is_told):
    rows = row_names(fairdeck.load("chickado").rules(4))
    stalling = {row: [[1000 * row.startswith("decline")] + [0] * (len(Feature) - 1)] * 2 for row in rows}
    monkeypatch.setattr(lab, "train", lambda rules, runner: stalling)
    game = write('extends = "chickado"\nmax_turns = 400\nwith_players.2.turn.must_lay = false')
    findings = cli.json(f"report --no-remedies {game} --players {players} --games 1000")["findings"]
    (endless,) = (one for one in findings if one["metric"] == "unfinished_rate" and one["severity"] != "fine")
    assert "found among skilled bots" in endless["text"]
    assert ("They learned to play with 4 players" in endless["text"]) == is_told


def test_what_casual_does_too_is_not_told_as_learned():
    seldom, often = Estimate(0.05, 0.04, 0.06), Estimate(0.8, 0.79, 0.81)
    assert [habits._way(*pair) for pair in [(seldom, seldom), (often, often), (seldom, often)]] == [None, None, "back"]


def test_stored_lessons_are_not_used_for_a_game_with_another_fullest_table(monkeypatch, tmp_path):
    monkeypatch.setenv("FAIRDECK_CACHE", str(tmp_path))
    learned = []
    monkeypatch.setattr(training, "_learn", lambda rules, runner: learned.append(rules.file.players.max) or {})
    monkeypatch.setattr(training, "_beats_casual", lambda *given: True)
    for most in (4, 5, 4):
        training.train(fairdeck.load("chickado", settings={"players.max": most}).rules(3), None)
    assert learned == [4, 5]
