"""Unfinished games count, and nothing looks better for their being cut short."""

import numpy as np
import pytest

import fairdeck
from fairdeck.analysis.metrics import estimates
from fairdeck.analysis.metrics.estimates import OrMore
from support.games import RACE, agrees, write

pytestmark = pytest.mark.usefixtures("no_training")
LENGTHS = ("mean_minutes", "p95_minutes", "mean_wait_minutes", "p95_largest_hand", "p95_longest_drought")


def test_the_long_tail_of_a_game_that_often_stalls_is_not_fine(cli):
    report = cli.json("report --no-remedies super-donkey --players 1 --games 5k")
    (solo,) = report["player_counts"]
    assert solo["p95_turns"] == {"value": 1000, "low": 1000, "high": 1000, "unbounded": "above"}
    severities = {finding["topic"]: finding["severity"] for finding in report["findings"]}
    assert (severities["p95_minutes"], severities["mean_minutes"]) == ("warning", "unsure")


def test_a_low_limit_makes_no_length_fine(cli):
    findings = cli.json("report --no-remedies super-donkey --players 4 --games 500 --set max_turns=30")["findings"]
    lengths = [finding for finding in findings if finding["topic"] in LENGTHS]
    assert len(lengths) == len(LENGTHS) and all(finding["severity"] != "fine" for finding in lengths)
    assert not any(finding["topic"] == "dead card" for finding in findings)


def test_an_end_that_the_games_do_not_give_is_empty_in_a_table():
    cut, whole = fairdeck.sweep("chickado", {"max_turns": [50, 1000]}, games=500).itertuples()
    assert cut.p95_minutes == 5 < whole.p95_minutes_high and np.isnan(cut.p95_minutes_high)


def test_a_percentile_is_bounded_by_finished_games_alone():
    finished, few, many = np.bincount([10] * 900 + [50] * 100), np.bincount([20] * 10), np.bincount([20] * 100)
    assert estimates.quantile(finished, 0.95, 20, cut_short=few) == (50, 50, 50)
    assert not isinstance(estimates.quantile(finished, 0.95, 20, cut_short=few), OrMore)
    assert isinstance(estimates.quantile(finished, 0.95, 20, cut_short=many), OrMore)


def test_endless_games_do_not_swamp_a_rate(cli):
    line = "run super-donkey --players 1 --detail --games 2k"
    usual, longer = cli.json(line), cli.json(f"{line} --set max_turns=10000")
    for name in ("stuck_rate", "no_choice_rate"):
        assert longer[name]["value"] == pytest.approx(usual[name]["value"], abs=0.01)
    for card, own in usual["cards"].items():
        assert longer["cards"][card]["laid_rate"]["value"] == pytest.approx(own["laid_rate"]["value"], abs=0.01)


def test_a_change_that_stalls_games_is_not_said_to_shorten_them(cli):
    (change,) = cli.json("compare uno --vs rules.stuck_draw=0 --games 2000")["changes"]
    moves = change["difference"]
    assert moves["mean_turns"]["high"] < 0 < moves["mean_minutes"]["low"] and moves["p95_minutes"]["low"] > 0


def test_cutting_the_same_games_shorter_does_not_shorten_them(cli):
    (change,) = cli.json("compare chickado --vs max_turns=50 --games 2000")["changes"]
    assert change["difference"]["mean_minutes"]["unbounded"] == "above" and "length" not in change["text"]


def test_two_sides_that_never_finish_cannot_be_told_apart(cli):
    (change,) = cli.json("compare chickado --set max_turns=5 --vs hand_size=5 --games 20k")["changes"]
    assert (change["verdict"], change["games_needed"]) == ("cannot tell", None) and "raise max_turns" in change["text"]


def test_the_winners_wait_runs_on_to_the_limit():
    """Whoever is dealt a rock can never go out."""
    rocks = 'end.when = "last left"\nmax_turns = 100\ncards.rock.match = "never"\ndeck.rock = 10\nturn.draw = 0'
    summary = fairdeck.simulate(write(RACE + rocks), 3, 4000).summary()
    games = fairdeck.simulate("game.toml", 3, 4000).games
    assert (games.winner.notna() & ~games.finished).mean() > 0.2
    assert agrees(summary["mean_wait_turns"], (games.turns - games.won_at).sum() / 4000)
    assert summary["mean_wait_turns"]["unbounded"] == "above"


def test_no_game_finished_is_said_plainly(cli):
    assert cli.json("run uno --set max_turns=1 --games 200")["verdict"] == "No game ended within 1 turn."
    printed = cli("skill uno --set max_turns=1 --games 200 --bots random,child,casual")
    assert "No game finished" in printed and "no figure of" not in printed and " 1 turns" not in printed


def test_games_that_mostly_stop_early_say_nothing_of_feel_seats_or_skill(cli):
    findings = cli.json("report --no-remedies crazy-eights --players 2 --games 2k --set max_turns=10")["findings"]
    topics = ("no_choice_rate", "stuck_rate", "seat_gap", "cards")
    assert [one["severity"] for one in findings if one["topic"] in topics] == ["unsure"] * len(topics)
    told = cli.json("skill uno --players 2 --bots child,casual --games 1k --set max_turns=12")
    assert "too many games had no winner" in told["findings"][0]
    assert all(match["skill"] is None for match in told["matches"])


def test_a_few_endless_games_are_not_passed_off_as_the_length_of_a_game(cli):
    options = "super-donkey --players 4 --games 5k --set max_turns=100000"
    assert "A finished game averages about 11 minutes" in cli.json(f"run {options}")["verdict"]
    tuned = cli.json(f"tune {options} --vary hand_size=8 --target mean_minutes=18..")
    assert tuned["confirmed"]["mean_minutes"]["value"] > 18 and not tuned["met"]


def test_allowing_unfinished_games_proves_no_bound_on_minutes(cli):
    targets = "--target mean_minutes=..4.3 --target unfinished_rate=..50%"
    tuned = cli.json(f"tune uno --set max_turns=50 --vary hand_size=7 {targets} --games 2k")
    assert tuned["confirmed"]["mean_minutes"]["high"] < 4.3 and not tuned["met"]
