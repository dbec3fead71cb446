"""The page of a replay, and the turning points that it picks."""

import json
from collections import Counter
from pathlib import Path

import pytest

from fairdeck.reports.files import record
from fairdeck.reports.language import speaking
from fairdeck.reports.rules import story
from fairdeck.reports.rules.turns import Turn, turning_points, turns_of
from fairdeck.reports.views import replay as view
from fairdeck.sim.play.live import replay
from fairdeck.sim.play.replay import Ending
from support.games import RACE, setup_of, write

GAINS = ("dealt", "drew", "penalised", "topped_up", "fined")


def page_of(cli, line, *more):
    cli(f"replay {line} --out out", *more)
    return Path("out/index.html").read_text(encoding="utf-8")


def turns_in(setup):
    moves, end = replay(setup, 0)
    happenings = list(story.happenings(setup.rules, moves))
    return happenings, turns_of(happenings, Ending.of(setup.rules, end).to_shed)


@pytest.mark.parametrize(("game", "refills"), [("super-donkey", 0), ("uno", 0), ("chickado", 8)])
def test_the_cards_to_shed_follow_from_the_story(game, refills):
    happenings, turns = turns_in(setup_of(game, 3, settings={"deck.fox": 0} if refills else None))
    left = Counter(dict.fromkeys((1, 2, 3), refills))
    for one in happenings:
        left[one.seat] += len(one.cards) * ((one.event in GAINS) - (one.event == "laid"))
        if one.turn and one is turns[one.turn - 1].happenings[-1]:
            assert turns[one.turn - 1].to_shed == tuple(left.values())
    assert 0 in turns[-1].to_shed


def test_the_lead_is_taken_by_one_seat_alone_and_a_tie_does_not_lose_it():
    counts = [(5, 5), (4, 5), (4, 4), (3, 4), (3, 2), (0, 2)]
    start = story.Start("", "", "", (5, 5))
    points = turning_points([Turn(n, 1, start, [], left) for n, left in enumerate(counts, 1)], finished=True)
    assert [(turn, str(text)) for turn, text in points] == [
        (2, "Seat 1 takes the lead, with 4 cards to shed."),
        (5, "Seat 2 takes the lead, with 2 cards to shed."),
    ]


def test_a_page_gives_the_ending_then_the_chart_the_turning_points_and_the_turns(cli):
    write(RACE.replace("{}", "{ label = '<b>', effects = [{ draw = 4, who = 'next', when = 'table empty' }] }"))
    page = page_of(cli, "game.toml --set max_turns=3")
    order = ["is unfinished after 3 turns", "Cards still to shed", "Turn 1: Seat 2 takes 4 cards.", "Turn by turn"]
    assert sorted(order, key=page.index) == order and "<b>" not in page
    assert page.count("<details") == page.count('<details class="printed"') == 4
    assert json.loads(Path("out/results.json").read_bytes()) == cli.json("replay game.toml --set max_turns=3")


def test_a_stall_takes_one_row(cli):
    once = "{ match = 'ascending', sets_play = true, effects = ['descending'] }"
    page = page_of(cli, write(RACE.replace("{}", once) + "turn.draw = 0"))
    assert "Nobody lays a card after this turn." in page and page.count("<tr") < 20
    assert "4–1000" in page and "Cards are still held by Seat 1 and Seat 2." in page


def test_a_long_game_is_folded_and_a_very_long_one_points_to_its_table(cli):
    endless = write(RACE.replace("{}", "{ effects = [{ draw = 1, who = 'self' }] }") + "max_turns = 2100")
    page = page_of(cli, endless)
    assert "<summary>Turns 1 to 50<" in page and "Turns 2001 to 2088 are in results.csv." in page
    assert "Turn 2100, seat 2" in Path("out/results.csv").read_text(encoding="utf-8")


def test_a_saved_replay_is_told_again_in_hebrew(cli):
    cli("replay taki --index 2 --bots child --out out")
    with speaking("he"):
        saved = view.summary(record.read_result(Path("out")))
    told = cli.json("replay taki --index 2 --bots child --lang he")
    assert saved.items() <= told.items() and saved["ending"].startswith("המשחק נגמר")
