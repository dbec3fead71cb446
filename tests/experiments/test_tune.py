from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import fairdeck
from fairdeck.analysis.tuning.locks import Locks
from fairdeck.analysis.tuning.search import Search
from fairdeck.analysis.tuning.space import Space
from fairdeck.analysis.tuning.tables import TableRunner
from fairdeck.analysis.tuning.trials import Trial
from fairdeck.analysis.tuning.varying import vary
from support.games import agrees, error_of, write
from support.hebrew import english_in, english_when_drawn_again

SPECIALS = "hot_cat donkey super_donkey reverse flip freeze stop full_palette half_palette lightning"
SMALL = "tune chickado --vary hand_size=3..9 --vary deck.plus=0..8 --games 10k"


def space_of(game, ranges, limits):
    varied = vary(game, [4], ranges, Locks.of(game, None))
    return Space(game, varied.levers).within(varied.allows, limits)


def test_super_donkey_gets_a_short_deck_of_72_cards(cli):
    vary = [f"--vary=deck.{card}=1..10" for card in SPECIALS.split()]
    targets = "--target mean_turns=..120 --target unfinished_rate=..0.01"
    tuned = cli.json(f"tune super-donkey --bots random --players 4 --total 72 {targets} --out out", *vary)
    assert tuned["met"] and tuned["confirmed"]["mean_turns"]["high"] <= 120
    assert [answer["total"] for answer in [tuned, *tuned["alternatives"]]] == [72] * 3
    assert tuned["one_more"]["deck.super_donkey"]["mean_turns"]["low"] > 0
    by_file = cli.json("run out/game.toml --bots random --seed 99")
    assert by_file["digest"] == cli.json("run super-donkey --deck out/deck.csv --bots random --seed 99")["digest"]
    for name in ("mean_turns", "unfinished_rate"):
        assert agrees(by_file[name], tuned["confirmed"][name]["value"], error_of(tuned["confirmed"][name]))


def test_as_good_as_a_whole_sweep_with_a_fifth_of_its_games(cli):
    ranges = {"hand_size": "3..9", "deck.plus": "0..8", "deck.fox": "0..3"}
    rows = fairdeck.sweep("chickado", ranges, games=10_000)
    good = rows[rows.mean_turns_high <= 56]
    least = (good[list(ranges)] - [7, 5, 2]).abs().sum(axis=1).min()
    tuned = cli.json(f"{SMALL} --vary deck.fox=0..3 --target mean_turns=..56")
    assert tuned["met"] and tuned["change"] == least > 1
    assert tuned["games_played"] <= rows.games.sum() / 5


@pytest.mark.parametrize("seed", [1, 2])
def test_among_millions_of_decks_it_finds_one_with_no_swap_to_spare(cli, seed):
    line = f"tune super-donkey --bots random --total 72 --target mean_turns=..130 --games 10k --seed {seed}"
    tuned = cli.json(
        f"{line} --target unfinished_rate=..50%", *(f"--vary=deck.{one}=1..10" for one in SPECIALS.split())
    )
    assert tuned["met"] and tuned["change"] <= 8 and tuned["games_played"] < 120_000
    deck, shipped = tuned["settings"], fairdeck.load("super-donkey").rules().totals
    moved = {key: copies - shipped[key.removeprefix("deck.")] for key, copies in deck.items()}
    swaps = [(fewer, more) for fewer in deck for more in deck if moved[fewer] < 0 < moved[more]]
    assert swaps
    for fewer, more in swaps:
        undone = deck | {fewer: deck[fewer] + 1, more: deck[more] - 1}
        run = fairdeck.simulate("super-donkey", games=2000, bots="random", settings=undone)
        assert run.summary()["mean_turns"]["high"] > 130, (fewer, more)


def test_the_same_seed_gives_the_same_answer(cli):
    assert cli.json(f"{SMALL} --target mean_turns=50..58 --workers 1") == cli.json(
        f"{SMALL} --target mean_turns=50..58"
    )


def test_a_game_that_meets_its_targets_is_left_alone(cli):
    tuned = cli.json(f"{SMALL} --target mean_turns=..100")
    assert (tuned["met"], tuned["settings"]) == (True, {"hand_size": 7, "deck.plus": 5})


@pytest.mark.parametrize(
    ("line", "words", "change"),
    [
        ("uno --vary deck.number=2", "deck.number from 1 or 2 to 2", 4),
        ("crazy-eights --vary hand_size=5", "hand_size from 5 or 7 to 5", 2),
    ],
)
def test_evening_out_a_key_is_told_as_a_change(cli, line, words, change):
    tuned = cli.json(f"tune {line} --target mean_turns=..500 --games 500")
    assert words in tuned["verdict"] and tuned["change"] == change


def test_targets_hold_at_each_player_count(cli):
    tuned = cli.json(f"{SMALL} --players 2..4 --target mean_turns=36..62 --target stuck_rate=..50%")
    lengths = [tuned["by_players"][count]["mean_turns"] for count in "234"]
    assert tuned["met"] and all(length["low"] >= 36 and length["high"] <= 62 for length in lengths)


def test_an_impossible_target_is_named_with_the_nearest_answer(cli):
    tuned = cli.json(f"{SMALL} --target mean_turns=..10 --target unfinished_rate=..0.01 --out out")
    assert (tuned["met"], tuned["blocking"], tuned["settings"]["hand_size"]) == (False, ["mean_turns"], 3)
    assert "In the way: mean_turns" in tuned["verdict"]


def test_an_interval_across_the_edge_does_not_meet_a_target(cli):
    def tuned(edge):
        return cli.json(f"tune chickado --vary hand_size=7 --games 2000 --target mean_turns=..{edge:.3f}")

    turns = tuned(100)["confirmed"]["mean_turns"]
    across, beyond = (tuned(turns["value"] + margins * (turns["high"] - turns["value"])) for margins in (0.7, 1.7))
    assert across["confirmed"]["mean_turns"] == turns and (across["met"], beyond["met"]) == (False, True)


def test_an_answer_is_confirmed_on_deals_that_the_search_never_saw(cli, monkeypatch):
    seeds, play = [], TableRunner.play
    monkeypatch.setattr(
        TableRunner, "play", lambda room, *asked: seeds.append(room.lab.request.seed) or play(room, *asked)
    )
    tuned = cli.json(f"{SMALL} --target mean_turns=..58")
    searched, confirmed, *_ = dict.fromkeys(seeds)
    assert seeds.count(searched) > seeds.count(confirmed) == 1
    again = fairdeck.simulate("chickado", games=10_000, seed=confirmed, settings=tuned["settings"])
    assert again.summary()["mean_turns"] == tuned["confirmed"]["mean_turns"]


def test_it_warns_when_a_second_kind_of_bot_disagrees(cli):
    tuned = cli.json(f"{SMALL} --target mean_turns=..62")
    assert tuned["met"] and "does not hold with child bots" in tuned["warnings"][0]


def test_the_clock_cuts_it_short(cli):
    tuned = cli.json(f"{SMALL} --target mean_turns=..58 --seconds 1e-9")
    assert tuned["stopped"] == "time" and "The time ran out" in tuned["warnings"][0]


def test_ctrl_c_keeps_the_best_so_far(cli, monkeypatch):
    def interrupted(self):
        raise KeyboardInterrupt

    monkeypatch.setattr(Search, "propose", interrupted)
    assert "was interrupted" in cli(f"{SMALL} --target mean_turns=..58 --out out")
    assert fairdeck.load("out/game.toml").file.hand_size < 7


def test_a_game_file_that_its_user_has_edited_is_kept(cli):
    line = "tune chickado --vary hand_size=3,7 --games 500 --target mean_turns=..58 --out out"
    cli(line)
    write("mine now", "out/game.toml")
    assert "game-2.toml" in cli(line)
    assert Path("out/game.toml").read_text() == "mine now"


@pytest.mark.parametrize(
    ("limits", "allowed"),
    [
        ({"total": 120}, [120]),
        ({"max_total": 70}, range(71)),
        ({"multiple_of": 18, "max_total": 110}, range(0, 109, 18)),
    ],
)
def test_every_point_drawn_is_within_the_limits(limits, allowed):
    game = fairdeck.load("uno")
    space = space_of(game, {"deck.number": "1..3", "deck.skip": "0..6:2", "deck.wild": "0..20"}, limits)
    points = set(space.sample(np.random.default_rng(0), (), 3, 200))
    assert len(points) >= 3
    for point in points:
        assert sum(game.changed(settings=space.settings(point)).rules(playable=False).copies) in allowed


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("--target mean_turn=..50", "Did you mean 'mean_turns'"),
        ("--target mean_turns=60..50", "low to high"),
        ("--target mean_turns=50", "LOW..HIGH"),
        ("--target unfinished_rate=..5", "5%"),
        ("--target last_rate_1=..0.5", "nobody comes last"),
        ("--target mean_turns=..50 --total 72 --max-total 70", "contradict"),
        ("--target mean_turns=..50 --total 72 --multiple-of 10", "contradict"),
        ("--target mean_turns=..50 --total 99", "from 68 to 76"),
        ("--target mean_turns=..50 --vary max_turns=100,200", "no lever"),
        ("--target mean_turns=fine", "no limit"),
        ("--target worth:wolf=..1%", "no card 'wolf'"),
        ("--target mean_turns:fox=..50", "figure of cards"),
        ("--target mean_turns=..50 --vary pace=any", "no lever"),
        ("--target mean_turns=..50 --vary variants.fifty_cards=1,2", "false,true"),
        ("", "--target"),
    ],
)
def test_refusals_come_before_any_game(cli, options, words):
    assert words in cli.refusal(f"{SMALL} {options}") and not Path("fairdeck-out").exists()
    assert english_in(cli.refusal(f"{SMALL} {options} --lang he"), "--target mean_minutes") == []


def test_in_a_batch_file_and_from_python():
    direct = fairdeck.tune("chickado", {"deck.plus": "0..9"}, {"mean_turns": "..70"}, total=75, games=2000)["results"]
    text = """
        [[study]]
        name = "deck"
        command = "tune"
        game = "chickado"
        games = 2000
        total = 75
        vary.deck.plus = "0..9"
        target = { mean_turns = "..70" }
    """
    assert fairdeck.batch(write(text))["deck"].equals(direct) and direct["deck.plus"].tolist() == [5, 7]


@pytest.mark.parametrize("seconds", [True, 0, "soon"])
def test_a_time_budget_must_be_a_number_above_zero(seconds):
    with pytest.raises(fairdeck.InputError, match="seconds"):
        fairdeck.tune("chickado", {"hand_size": "5..7"}, {"mean_turns": "..60"}, seconds=seconds)


def test_a_percentile_is_not_met_by_dropping_unfinished_games(cli):
    line = "tune super-donkey --players 1 --games 5k --vary hand_size=7..9 --target p95_minutes=..25"
    for options in ("", "--target unfinished_rate=..50%"):
        tuned = cli.json(f"{line} {options}")
        assert not tuned["met"] and "p95_minutes" in tuned["blocking"]


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_the_nearest_answer_is_the_nearest_and_its_files_are_said_to_miss(cli, seed):
    vary = "--vary deck.number=1..3 --vary deck.plus=0..10 --vary deck.fox=0..6 --vary deck.chickado=0..4"
    line = f"tune chickado --players 2..4 --total 54 --games 5k --target mean_minutes=..5 {vary} --seed {seed}"
    printed = cli(line, "--out", "out")
    assert "miss the targets" in printed and "Ready" not in printed
    assert cli.json("deck out/game.toml")["cards"] == {"number": 42, "plus": 0, "fox": 0, "chickado": 12}


def test_a_target_is_not_met_by_breaking_the_game_unless_a_target_allows_that(cli):
    line = "tune uno --vary rules.stuck_draw=0..2 --target mean_turns=..35 --games 2000"
    guarded, allowed = cli.json(line), cli.json(f"{line} --target unfinished_rate=..20%")
    assert (guarded["met"], guarded["settings"]) == (False, {"rules.stuck_draw": 1})
    assert (allowed["met"], allowed["settings"]) == (True, {"rules.stuck_draw": 0})


def test_a_few_unfinished_games_count_against_a_target_for_turns(cli):
    """One game in 400 is endless, and at this limit those add 25 turns to the mean."""
    tuned = cli.json("tune super-donkey --set max_turns=10000 --vary hand_size=8 --target mean_turns=..120 --games 20k")
    assert tuned["confirmed"]["mean_turns"]["high"] < 120 and tuned["blocking"] == ["mean_turns"]


def test_few_games_that_all_end_pass_the_guard(cli):
    assert cli.json("tune chickado --vary hand_size=6..7 --target mean_turns=..100 --games 100")["met"]


def test_it_warns_of_seats_that_its_answer_makes_unfair(cli):
    tuned = cli.json("tune uno --vary hand_size=1..7 --target mean_turns=..10 --games 4000")
    assert tuned["met"] and any("seats are unfair" in warning for warning in tuned["warnings"])


def test_the_guard_is_the_games_own_criterion(cli):
    line = "tune uno --vary rules.stuck_draw=0..2 --target mean_turns=..500 --set rules.stuck_draw=0 --games 2000"
    strict, lenient = cli.json(line), cli.json(f"{line} --set thresholds.unfinished_rate=0.2")
    assert [one["settings"]["rules.stuck_draw"] for one in (strict, lenient)] == [1, 0]


def test_every_figure_is_a_row_of_the_estimates(cli):
    tuned = cli.json(f"{SMALL} --players 2,3 --target mean_turns=..50 --out out")
    values = pd.read_parquet("out/estimates.parquet").set_index(["change", "players", "metric"]).value.sort_index()
    assert values["answer 1", 2, "mean_turns"].item() == tuned["by_players"]["2"]["mean_turns"]["value"]
    more = tuned["one_more"]["hand_size"]["mean_turns"]["value"]
    assert values["hand_size + 1", 3, "change_in_mean_turns"].item() == more
    assert values["", 3, "mean_turns"].item() > 50 > values["answer 1", 3, "mean_turns_of_all_games"].item()


@pytest.mark.parametrize("target", ["mean_turns=..58", "mean_minutes=1..2 --target win_rate_1=10%.. --players 2,3"])
def test_in_hebrew_and_drawn_again(cli, target):
    line = f"tune chickado --vary hand_size=4..7 --games 500 --target {target}"
    assert english_when_drawn_again(cli, line) == []


def test_an_uneven_key_can_stay_as_it_is(cli):
    """Hands of seven take 44 turns with any of these decks, and hands of six 39."""
    tuned = cli.json("tune uno --vary deck.number=1..3 --vary hand_size=5..7 --target mean_turns=..42 --games 4000")
    assert tuned["met"] and tuned["total"] == 108
    assert tuned["settings"] == {"deck.number": {"each": 2, "0": 1}, "hand_size": 6}


def test_a_cards_worth_is_a_target_and_the_levers_come_from_the_file(cli):
    line = "tune uno --players 3 --set rules.draw_four=14 --games 10k --keep cards --keep deck"
    tuned = cli.json(f"{line} --target worth:wild_draw_four=..12% --out out")
    assert tuned["before"]["worth:wild_draw_four"]["low"] > 0.12 >= tuned["confirmed"]["worth:wild_draw_four"]["high"]
    assert tuned["met"] and tuned["total"] == 108
    assert pd.read_csv("out/results.csv")["worth:wild_draw_four"].notna().all()


def test_a_criterion_is_a_target_and_a_variant_is_a_lever(cli):
    line = "tune super-donkey --players 6 --games 1000 --vary variants=any --target mean_wait_minutes=fine"
    tuned = cli.json(line, "--out", "out")
    assert (tuned["met"], tuned["variants"], tuned["settings"]) == (True, ["first_out_ends"], {})
    assert fairdeck.load("out/game.toml").file.end.when == "first out"


def test_a_rule_takes_listed_values(cli):
    line = "tune chickado --games 2000 --vary rules.refills=[[5,3],[3,2],[]] --target mean_turns=..60"
    assert cli.json(line)["settings"] == {"rules.refills": [3, 2]}


@pytest.mark.parametrize(
    ("target", "spoiling", "figure"),
    [
        ("overpowered_card=fine", "rules.draw_four=14 thresholds.card_worth=0.02", "worth:wild_draw_four"),
        (
            "skill=5%..",
            "cards.number.match=always deck.skip=0 deck.reverse=0 deck.draw_two=0 deck.wild_draw_four=0",
            "skill",
        ),
        ("lost_bite=fine", "rules.draw_two=0 rules.draw_four=0 deck.skip=0 deck.reverse=0", "bite_kept"),
        ("dead_card:wild=fine", "cards.wild.match=never", "laid_rate:wild"),
    ],
)
def test_every_kind_of_criterion_can_be_met_and_missed(cli, no_training, target, spoiling, figure):
    line = f"tune uno --players 2 --games 2000 --vary hand_size=6..7 --target {target}"
    assert cli.json(line, "--out", "out")["met"]
    spoiled = cli.json(line, *(f"--set={one}" for one in spoiling.split()))
    assert not spoiled["met"] and figure in spoiled["blocking"]


def test_it_warns_of_a_card_that_its_answer_kills(cli):
    tuned = cli.json("tune chickado --games 200 --vary cards.fox.match=never --target unfinished_rate=..100%")
    assert any("Fox can never be laid" in warning for warning in tuned["warnings"])


def test_it_searches_on_if_the_game_as_it_is_fails_on_fresh_deals(cli, monkeypatch):
    line, met = f"{SMALL} --target mean_turns=..200", Trial.met
    assert cli.json(line)["change"] == 0
    monkeypatch.setattr(Trial, "met", lambda trial, *risk: bool(trial.point) and met(trial, *risk))
    tuned = cli.json(line)
    assert tuned["met"] and tuned["change"] == 1
