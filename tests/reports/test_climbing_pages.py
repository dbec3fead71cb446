"""What is said of climbing games: their rules, their stalls and their reports."""

import re
from pathlib import Path

import pytest

import fairdeck
from fairdeck.analysis.criteria.idle import idle_settings
from fairdeck.analysis.playing.stalls import BLOCKED, study_stalls
from fairdeck.reports.bidi import plain
from support.games import CLIMBING, DAIFUGO, setup_of, write

pytestmark = pytest.mark.usefixtures("no_training")


def rules_of(cli, line):
    return " ".join(rule for section in cli.json(f"rules {line}")["rules"].values() for rule in section)


def test_the_rules_say_what_is_in_force_and_no_more(cli):
    usual, locks = rules_of(cli, "president"), rules_of(cli, "president --variant pass_locks")
    assert "Set: 1 to 4 cards of the same rank." in usual and "you may still lay later" in usual
    assert "no more turns in that trick" in locks and "new pile" not in usual and "listed last" not in usual
    three, four = (rules_of(cli, f"president --variant series --players {count}") for count in (3, 4))
    assert "hands the winner 2 cards" in three and "last but one" not in three and "last but one" in four
    assert "Whoever finished last starts" in rules_of(cli, DAIFUGO)
    told = rules_of(cli, "shithead")
    assert "deal 6 to each" in told and "at least 4 cards of the same rank in a row" in told and "new pile" not in told


@pytest.mark.parametrize("name", CLIMBING)
def test_the_hebrew_rules_have_no_english(cli, name):
    variants = " ".join(f"--variant {one}" for one in fairdeck.load(name).file.variants)
    assert not re.search("[A-Za-z]", plain(rules_of(cli, f"{name} {variants} --lang he")))


def test_the_report_of_a_series_answers_its_question(cli):
    line = "report president --variant series --set rules.target=4 --players 4 --games 300 --no-remedies --out series"
    (count,) = cli.json(line)["player_counts"]
    page = Path("series/index.md").read_text(encoding="utf-8")
    assert count["wins_again_rate"]["low"] > 0.25 and len(count["places"]) == 4
    assert "winner also wins the next is" in page and "an even chance would be 25%" in page and "Place 4" in page


def test_hands_that_can_make_no_play_are_proved_stuck():
    setup = setup_of("president", 4, "casual", settings={"plays.set.least": 2})
    assert study_stalls(setup, list(range(10))).games[BLOCKED] == list(range(10))


@pytest.mark.parametrize(
    ("line", "key"),
    [
        ("turn = { tricks = false, pass_locks = true }", "turn.pass_locks"),
        ("turn = { pick_up = true, draw = 2 }", "turn.draw"),
        ("deal.exchange = [1]", "deal.exchange"),
        ('score = { rounds = 2, by_place = [1], to = "winner" }', "score.to"),
        ("plays.set.each = 2", "plays.set.each"),
        ('plays.five = { same = "rank", least = 5 }', "plays.five"),
        ('plays.four = { same = "rank", least = 4, effects = ["flip_order"] }', "plays.four.effects[flip_order]"),
        ('after_laying.odd = { when = "rank is 3 and rank is 4", effects = ["skip"] }', "after_laying.odd"),
    ],
)
def test_a_key_that_does_nothing_is_named(line, key):
    game = fairdeck.load(write(f'extends = "president"\n{line}'))
    assert [found for found, _ in idle_settings(game, game.rules(4))] == [key]
