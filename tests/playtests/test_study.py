"""What real games do to the figures, and what is said of them."""

import math
from pathlib import Path

import pandas as pd
import pytest

import fairdeck
from support.games import RACE, write

HEADINGS = "players,minutes,turns,winner,finished,ages,edition"


def log(*rows, name="log.csv"):
    return write("\n".join([HEADINGS, *rows]), name)


@pytest.fixture
def studied(cli):
    return lambda game, *rows, games=500: cli.json(f"playtests {game} {log(*rows)} --games {games}")


def check(summary, metric):
    return next(one for one in summary["checks"] if one["metric"] == metric)


def width(estimate):
    return math.log(estimate["high"] / estimate["low"])


def minutes(game, **options):
    return fairdeck.simulate(game, games=2000, **options).summary()["mean_minutes"]


def test_a_run_with_a_log_prints_a_command_for_the_rules_that_works(cli):
    printed = cli(f"run {write(RACE)} --games 9 --playtests {log('2,5')}")
    assert "like child bots, and all others like casual bots" in printed
    assert cli(printed.strip().rpartition("fairdeck ")[2])


def test_the_pace_is_from_all_player_counts_and_editions(studied):
    write(f'extends = "{write(RACE)}"\nhand_size = 5', "long.toml")  # 5 and 7 turns; 9 with long hands
    found = studied("game.toml", "2,5", "3,7", "2,9,,,,,long.toml")["seconds_per_turn"]
    assert found["value"] == pytest.approx(60, rel=0.04) and found["low"] < 60 < found["high"]


def test_luck_widens_the_pace_and_more_games_narrow_it(studied):
    one, counted = (studied("uno", row)["seconds_per_turn"] for row in ("4,12", "4,12,80"))
    nine = studied("uno", *[f"4,{n}" for n in (6, 8, 9, 10, 12, 13, 15, 18, 22)])["seconds_per_turn"]
    assert width(counted) < width(one) > 2 * width(nine)


def test_the_doubt_of_the_pace_is_in_the_minutes_and_not_in_the_turns():
    found = fairdeck.simulate("chickado", games=2000, playtests=log("4,14", "4,19")).summary()
    assert width(found["mean_minutes"]) > 0.4 and width(found["mean_turns"]) < 0.05


def test_single_timed_games_that_differ_by_luck_do_not_contradict_each_other():
    short, long = (minutes("chickado", settings={"pace.playtest_minutes": length}) for length in (12, 20))
    assert short["high"] > 20 and long["low"] < 12


def test_a_stopped_game_lasted_at_least_that_long(studied):
    def pace(*rows):
        return studied("chickado", "4,10", "4,12", *rows)["seconds_per_turn"]["value"]

    assert pace() == pytest.approx(pace("4,1,,,no"), rel=0.03)
    assert pace("4,20,,,no") > pace("4,20") > pace()


@pytest.mark.parametrize(
    ("rule", "seated"),
    [("", "child,casual"), ("pace.child_until = 7", "casual"), ('pace.child_bot = "random"', "random,casual")],
)
def test_ages_choose_the_bots_by_a_rule_that_can_be_changed(cli, rule, seated):
    cli("playtests", write(RACE + rule), log("2,5,,,,8 40"), "--out", "out")
    assert list(pd.read_csv("out/real_games.csv").bots) == [seated]


def test_children_have_a_pace_of_their_own_only_when_the_log_shows_it(studied):
    adults = [f"2,{length},,,,30 40" for length in (4.8, 5, 5.2, 5.1)]
    assert studied(write(RACE), *adults, "2,5.3,,,,6 7")["child_seconds_per_turn"] is None
    found = studied("game.toml", *adults, *(f"2,{length},,,,6 7" for length in (9.6, 10, 10.3, 10.1)))
    assert found["child_seconds_per_turn"]["value"] == pytest.approx(120, rel=0.05)
    both = [minutes("game.toml", playtests="log.csv", bots=bots)["value"] for bots in ("casual", "child")]
    assert both == pytest.approx([5, 10], rel=0.05)


def test_four_wins_of_five_for_the_first_of_two_are_too_few_to_tell(studied):
    rows = [f"2,{length},,{seat}" for length, seat in zip((8, 12, 6, 15, 10), (1, 1, 2, 1, 1), strict=True)]
    found = check(studied("uno", *rows, games=1000), "win_rate_1")
    assert (found["observed"], found["verdict"]) == (0.8, "too_few") and found["more_games"] > 5
    assert check(studied("uno", *rows * 10, games=1000), "win_rate_1")["verdict"] == "differs"


def test_turns_from_other_rules_are_flagged_and_the_report_says_so(cli, studied):
    rows = [f"4,{turns / 6},{turns}" for turns in (28, 35, 31, 40, 33)]
    assert check(studied("chickado", *rows), "mean_turns")["verdict"] == "differs"
    assert "fewer turns there than bots do" in " ".join(cli("run chickado --games 100 --playtests log.csv").split())


def test_a_page_says_whether_it_rests_on_real_games(cli):
    assert "a guess" in cli("run", write(RACE), "--games", "9")
    printed = cli("run game.toml --games 9 --playtests", log("2,5", "2,6"))
    assert "2 real games" in printed and "a guess" not in printed


def test_a_written_game_keeps_the_pace_and_its_doubt_without_the_log(cli):
    write(f'{RACE}pace.playtests = "{log("2,5", "2,6")}"')
    before = minutes("game.toml", settings={"hand_size": 5})
    cli("run game.toml --set hand_size=5 --games 5 --out out")
    Path("log.csv").unlink()
    assert minutes("out/game.toml") == pytest.approx(before)


@pytest.mark.parametrize(
    ("rows", "told"),
    [
        (["2,5", "5,5"], "row 3"),
        (["2,5,,,,,missing.toml"], "missing.toml"),
        (["2,5,,,no"], "finished"),
    ],
)
def test_a_log_that_cannot_be_used_says_why(rows, told):
    with pytest.raises(fairdeck.InputError, match=told):
        fairdeck.playtests(write(RACE), log(*rows))


def test_a_target_in_minutes_is_met_at_the_likeliest_pace_with_a_warning(cli):
    found = cli.json(
        f"tune {write(RACE)} --vary hand_size=2..6 --target mean_minutes=8..10 --games 200 --playtests {log('2,5')}"
    )
    assert found["settings"] == {"hand_size": 5} and any("likeliest pace" in one for one in found["warnings"])


def test_a_lopsided_seat_is_suspicious_before_it_is_sure(studied):
    found = studied("chickado", *(f"4,{length},,1" for length in (12, 15, 11, 17)), "4,14,,2", "4,20,,,no")
    assert "may differ on which seats win" in found["verdict"] and check(found, "win_rate_1")["agrees"]
    assert "a stopped game counts as long as" in check(found, "mean_minutes")["text"]


def test_a_report_says_when_the_real_games_disagree(cli, no_training):
    def lead(winner):
        return cli(
            f"report {write(RACE)} --players 2 --games 50 --no-remedies --playtests", log(*[f"2,5,,{winner}"] * 3)
        )

    assert "differ from the bots' on which seats win" in " ".join(lead(2).split()) and "differ from" not in lead(1)


def test_an_edition_goes_by_the_name_on_its_cards_and_rows_with_none_are_told(cli):
    write('extends = "chickado"\nhand_size = 3', "short.toml")
    found = cli.json("playtests chickado --games 200", log("4,12", "4,9,,,,,Chickado · short"))
    assert "short.toml" in str(found["checks"]) and "taken as games of chickado.toml" in cli.notices


def test_every_bad_row_is_told_at_once():
    with pytest.raises(fairdeck.InputError, match=r"row 2: .*row 4: .*row 5: .*row 6: .*More rows have faults: 7"):
        fairdeck.playtests(write(RACE), log("2,10-12", "2,חצי שעה", "2,5,,3", *["2,soon"] * 3))


def test_under_a_minute_is_believed_where_the_cell_says_minutes(studied):
    assert studied(write(RACE), "2,0.5 min")["seconds_per_turn"]["value"] == pytest.approx(6, rel=0.02)
