"""Whose pace the minutes use, and what the pages say of it."""

from pathlib import Path

import pytest

import fairdeck
from support.games import RACE, write


@pytest.fixture(autouse=True)
def _a_timed_race():
    write(f"{RACE}pace.playtest_minutes = 10", "timed.toml")  # five turns


def minutes(game, **options):
    return fairdeck.simulate(game, games=10, **options).summary()["mean_minutes"]["value"]


def test_one_timed_playtest_sets_the_pace_and_a_change_still_shows():
    assert minutes("timed.toml") == pytest.approx(10)
    assert minutes("timed.toml", settings={"hand_size": 5}) == pytest.approx(18)
    assert minutes("timed.toml", settings={"pace.playtest_turns": 20}) == pytest.approx(2.5)


def test_the_pace_comes_from_the_game_that_was_timed(cli):
    write('extends = "chickado"\npace.playtest_minutes = 20', "chickado-timed.toml")
    write('extends = "chickado-timed.toml"\nhand_size = 3\nrules.refills = [2]', "short.toml")
    assert cli.json("run short.toml --games 5k")["mean_minutes"]["value"] == pytest.approx(7.7, abs=0.3)
    assert "20 minutes, taken to be a game of chickado-timed.toml with 4 players" in cli("run short.toml --games 9")
    assert "taken to have played like casual bots" in cli("run short.toml --games 9 --bots random")


@pytest.mark.parametrize(
    ("base", "edition", "expected"),
    [
        ("", "pace.seconds_per_turn = 60", 9),
        ("", "pace.playtest_minutes = 3", 3),
        ("pace.playtest_turns = 50\npace.playtest_players = 4", "pace.playtest_minutes = 3", 3),
        ("", "with_players.2.pace.playtest_minutes = 3", 3),
    ],
)
def test_an_edition_with_a_pace_of_its_own(base, edition, expected):
    write(f"{RACE}pace.playtest_minutes = 10\n{base}", "base.toml")
    assert minutes(write(f'extends = "base.toml"\nhand_size = 5\n{edition}')) == pytest.approx(expected)


def test_a_playtest_in_a_variant_is_of_that_variant_and_one_in_a_setting_is_of_the_file():
    variants = '[variants.long]\nhouse_rule = "x"\nhand_size = 5\n'
    assert minutes(write(f"{RACE}{variants}pace.playtest_minutes = 3"), variants=["long"]) == pytest.approx(3)
    settings = {"pace.playtest_minutes": 10}
    assert minutes(write(RACE + variants), variants=["long"], settings=settings) == pytest.approx(18)


def test_another_file_keeps_its_own_playtest_or_borrows_the_pace(cli):
    longer = RACE.replace("hand_size = 3", "hand_size = 5")
    write(f"{longer}pace.playtest_minutes = 4", "own.toml")
    write(longer, "untimed.toml")
    changes = cli.json("compare timed.toml --vs own.toml --vs untimed.toml --games 10")["changes"]
    assert [one["difference"]["mean_minutes"]["value"] for one in changes] == pytest.approx([-6, 8])
    printed = cli("compare timed.toml --vs own.toml --games 10")
    assert "game of timed.toml" in printed and "game of own.toml" in printed


def test_a_pace_that_was_set_is_not_called_a_guess(cli):
    assert "6 seconds a turn, which is a guess" in cli("run uno --games 9")
    assert "6 seconds a turn, as set under pace" in cli("run uno --games 9 --set pace.seconds_per_turn=6")


def test_a_copy_of_an_edition_keeps_its_pace(cli):
    cli("new copy.toml --from", write('extends = "timed.toml"\nhand_size = 5'))
    assert minutes("copy.toml") == pytest.approx(18)


def test_a_later_playtest_does_not_take_the_turns_of_an_earlier_one():
    variant = '[variants.quick]\nhouse_rule = "x"\nhand_size = 2\npace.playtest_minutes = 3'
    game = write(f"{RACE}pace = {{ playtest_minutes = 20, playtest_turns = 200 }}\n{variant}")
    assert minutes(game, variants=["quick"]) == minutes(game, settings={"pace.playtest_minutes": 3}) == pytest.approx(3)
    assert minutes(game, settings={"pace.playtest_turns": 10, "pace.playtest_minutes": 3}) == pytest.approx(1.5)


def test_a_playtest_for_one_player_count(cli):
    write(f"{RACE}pace.playtest_minutes = 10\nwith_players.3.pace.playtest_minutes = 10", "both.toml")
    assert minutes("both.toml", players=3) == pytest.approx(10)
    cli("run both.toml --set hand_size=5 --games 5 --out out")
    cli("new copy.toml --from both.toml")
    for game, settings in (("out/game.toml", {}), ("copy.toml", {"hand_size": 5})):
        assert [minutes(game, players=count, settings=settings) for count in (2, 3)] == pytest.approx([18, 130 / 7])
    (change,) = cli.json("compare both.toml --players 3 --games 5 --vs", write(RACE))["changes"]
    assert change["difference"]["mean_minutes"]["value"] == 0
    assert minutes(write('extends = "both.toml"\npace.seconds_per_turn = 60'), players=3) == 7


def test_a_copy_of_a_timed_file_that_was_then_edited(cli):
    cli("new made.toml --from timed.toml")
    for source in ("made.toml", "timed.toml"):
        edited = write(Path(source).read_text().replace("hand_size = 3", "hand_size = 5"))
        (change,) = cli.json(f"compare timed.toml --vs {edited} --games 5")["changes"]
        assert change["difference"]["mean_minutes"]["value"] == pytest.approx(8)
    assert "set pace.playtest_turns = 5 and pace.doubt = [" in cli("run timed.toml --games 5")


def test_two_paces_are_told_beside_the_verdict_and_the_rules_show_the_one_in_force(cli):
    (change,) = cli.json(f"compare {write(RACE)} --vs timed.toml --games 5")["changes"]
    assert "120 seconds against the base's 6" in change["text"]
    printed = cli("rules timed.toml")
    assert "pace.playtest_minutes" in printed and "seconds_per_turn" not in printed


def test_a_playtest_in_a_base_that_is_not_a_whole_game():
    write("pace.playtest_minutes = 10", "part.toml")
    write(f'extends = "part.toml"\n{RACE}', "whole.toml")
    assert minutes(write('extends = "whole.toml"\nhand_size = 5')) == pytest.approx(18)
