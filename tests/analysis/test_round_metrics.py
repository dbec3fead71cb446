"""The figures of matches, knock-outs and attacks, held against replays of the same games."""

import itertools
import statistics
from collections import Counter
from pathlib import Path

import pytest

import fairdeck
from fairdeck.sim.engine.codes import Event
from fairdeck.sim.play.live import LiveGame
from support.games import RACE, agrees, setup_of, write

GAMES = 50  # figures and replays must agree exactly, so a few games do


def both(game, players, games=GAMES, **settings):
    summary = fairdeck.simulate(game, players, games, bots="child", detail=True, settings=settings).summary()
    setup = setup_of(game, players, "child", settings=settings)
    values = {name: one["value"] for name, one in summary.items() if isinstance(one, dict) and "value" in one}
    return values, [LiveGame(setup, index).play_on() for index in range(games)]


def test_the_figures_of_a_match():
    found, games = both("lama", 3)
    firsts = [next(move.totals for move in game.moves if move.kind == Event.SCORED) for game in games]
    led = [
        (game.winner, first.index(min(first)) + 1)
        for game, first in zip(games, firsts, strict=True)
        if first.count(min(first)) == 1
    ]
    assert found["mean_rounds"] == pytest.approx(statistics.mean(game.ending.rounds for game in games))
    assert found["mean_score_spread"] == pytest.approx(
        statistics.mean(max(game.totals) - min(game.totals) for game in games)
    )
    assert found["tie_rate"] == pytest.approx(
        statistics.mean(game.totals.count(min(game.totals)) > 1 for game in games)
    )
    assert found["early_lead_rate"] == pytest.approx(statistics.mean(winner == leader for winner, leader in led))
    moves = Counter(move.kind for game in games for move in game.moves)
    assert 0 < found["nobody_out_rate"] == pytest.approx(1 - moves[Event.WENT_OUT] / moves[Event.SCORED])
    assert "knock_out_rate" not in found
    assert fairdeck.simulate("lama", 3, GAMES, bots="child").games.rounds.tolist() == [
        one.ending.rounds for one in games
    ]


def test_the_lead_in_a_match_goes_by_the_totals_after_each_round():
    found, games = both("lama", 3, 100)  # comebacks are rare
    changes, comebacks = [], []
    for game in games:
        *earlier, _ = (move.totals for move in game.moves if move.kind == Event.SCORED)
        leaders = [one.index(min(one)) + 1 for one in earlier if one.count(min(one)) == 1]
        changes.append(sum(one != other for one, other in itertools.pairwise([*leaders, game.winner])))
        halfway = [(0, 0, 0), *earlier][game.ending.rounds // 2]
        comebacks.append(halfway[game.winner - 1] == max(halfway) > min(halfway))
    assert 0 < found["mean_lead_changes"] == pytest.approx(statistics.mean(changes))
    assert 0 < found["comeback_rate"] == pytest.approx(statistics.mean(comebacks))


def test_the_figures_of_a_series():
    series = fairdeck.load("president", ["series"], {"rules.target": 3})
    found, games = both(series, 4)
    orders = [[move.seat for move in game.moves if move.kind == Event.FINISHED] for game in games]
    for name, place in (("wins_again_rate", 0), ("last_again_rate", 3)):
        pairs = [pair for order in orders for pair in itertools.pairwise(order[place::4])]
        assert 0.3 < found[name] == pytest.approx(statistics.mean(first == second for first, second in pairs))
    waits, turns = [], None
    for move in (move for game in games for move in game.moves):
        if move.kind == Event.SCORED:
            waits, turns = [*waits, turns], None
        elif turns is not None or move.kind == Event.WENT_OUT:
            turns = (turns or 0) + (move.kind == Event.TURN)
    assert found["mean_round_wait_minutes"] == pytest.approx(statistics.mean(waits) / 10)


@pytest.mark.parametrize("game", ["president", "shithead", "super-donkey", "lama"])
def test_places_by_seat(game):
    places = fairdeck.simulate(game, 4, GAMES, bots="child", detail=True).summary()["places"]
    games = (LiveGame(setup_of(game, 4, "child"), index).play_on() for index in range(GAMES))
    orders = [one.finishers for one in games if one.finished]
    for seat, place in itertools.product(range(4), repeat=2):
        assert places[seat][place]["value"] == pytest.approx(statistics.mean(one[place] == seat + 1 for one in orders))


def test_a_pass_or_a_pick_up_for_want_of_a_card_is_being_stuck():
    found, games = both("president", 3)
    moves = [Counter(move.kind for move in game.moves) for game in games]
    laying = [sum(a.kind == Event.TURN and b.kind == Event.LAID for a, b in itertools.pairwise(g.moves)) for g in games]
    stuck = [1 - (laid + own[Event.DECLINED]) / own[Event.TURN] for laid, own in zip(laying, moves, strict=True)]
    assert found["stuck_rate"] == pytest.approx(statistics.mean(stuck))
    found, games = both("shithead", 3)
    taken = [sum(move.kind == Event.PICKED_UP for move in game.moves) for game in games if game.finished]
    assert found["mean_stuck_cards"] == pytest.approx(statistics.mean(taken)) and found["attack_rate"] == 0


def test_a_card_that_makes_another_pick_up_is_charged_for_it():
    settings = {"cards.2.then": False, "max_turns": 9999}
    settings |= {
        "cards.2.effects": [{"do": "pick_up", "who": "next", "when": "discards is 3"}],
        "end.when": "first out",
    }
    summary = fairdeck.simulate("shithead", 3, GAMES, bots="child", detail=True, settings=settings).summary()
    two = {name: summary["cards"]["2"][name]["value"] for name in ("cost_next", "laid_per_game")}
    assert 0 < summary["mean_penalty_cards"]["value"] == pytest.approx(two["cost_next"] * two["laid_per_game"])


def test_a_win_as_the_only_player_left_is_no_round_with_nobody_out():
    lines = 'turn = { match = "always", hand_limit = 5, at_limit = "knocked out", empty_pile = "end" }'
    game = RACE.replace('turn.match = "always"', lines)
    knocks_out, drains = ({"cards.pebble.effects": [{"draw": count, "who": "next"}]} for count in (9, 1))
    assert both(write(game), 2, **knocks_out)[0]["nobody_out_rate"] == 0
    assert both(write(game), 2, **drains)[0]["nobody_out_rate"] == 1


def test_cards_by_cause_calls_stacks_and_knock_outs():
    found, games = both("uno-no-mercy", 4)
    counts = Counter(move.kind for game in games for move in game.moves)
    for name, kind in (("stuck_cards", Event.DREW), ("fine_cards", Event.FINED), ("calls_missed", Event.MISSED_CALL)):
        assert found[f"mean_{name}"] == pytest.approx(counts[kind] / GAMES) and counts[kind]
    many = fairdeck.simulate("uno-no-mercy", 4, 3000, bots="child", detail=True).summary()
    made, missed = (many[f"mean_calls_{how}"]["value"] for how in ("made", "missed"))
    assert missed / (made + missed) == pytest.approx(1 / 5, abs=0.02)  # as a child does
    assert found["knock_out_rate"] == pytest.approx(
        statistics.mean(bool(game.view(1)["knocked_out"]) for game in games)
    )
    largest = (max(move.owed for move in game.moves if move.kind == Event.EFFECT) for game in games)
    assert found["mean_largest_penalty"] == pytest.approx(statistics.mean(largest))
    assert "mean_rounds" not in found


def test_the_time_of_a_knock_out_and_the_wait_after_it():
    """Seat 1's first card knocks out seat 2, in the first timed turn. Its picking up and six more turns follow."""
    game = write(
        RACE.replace("pebble = {}", 'pebble.effects = [{ draw = 9, who = "next", when = "players is 4" }]').replace(
            "20", "40"
        )
        + 'turn.hand_limit = 5\nturn.at_limit = "knocked out"\npace.seconds_per_turn = 60'
    )
    found, _ = both(game, 4)
    assert (found["knock_out_rate"], found["mean_knock_out_minutes"], found["mean_idle_minutes"]) == (1, 1, 7)


@pytest.mark.parametrize(("who", "metric"), [("leader", "leader_hit_rate"), ("furthest behind", "weakest_hit_rate")])
def test_attacks_are_seen_to_fall_where_they_are_aimed(who, metric):
    plain = {f"deck.{card}": 0 for card in ("draw_two", "wild_draw_four")}
    summary = fairdeck.simulate(
        "uno", 4, 20_000, detail=True, settings=plain | {"cards.skip.effects": [{"draw": 2, "who": who}]}
    ).summary()
    assert summary[metric]["low"] > 0.9
    assert summary["cards"]["skip"]["hits_leader"]["value"] == pytest.approx(summary["leader_hit_rate"]["value"])


def test_a_handicap_is_not_taken_for_the_worth_of_the_cards():
    summary = fairdeck.simulate(write(RACE + "deal.hands = [2, 6]"), 2, 500, detail=True).summary()
    assert summary["win_rate_1"]["value"] == 1 and agrees(summary["cards"]["pebble"]["worth"], 0)


@pytest.mark.usefixtures("no_training")
@pytest.mark.parametrize("language", ["en", "he"])
def test_a_report_finds_a_runaway_leader_and_a_long_wait(cli, language):
    lines = (
        'extends = "uno-no-mercy"\nscore.rounds = 2\nthresholds = { early_lead_rate = 0.3, mean_idle_minutes = 0.1 }'
    )
    report = cli.json(f"report --players 4 --games 400 --no-remedies --lang {language}", write(lines))
    faults = {one["id"] for one in report["findings"] if one["severity"] == "warning"}
    assert {"early_lead_rate", "mean_idle_minutes"} <= faults


@pytest.mark.usefixtures("no_training")
@pytest.mark.parametrize("rounds", [0, 2])
def test_a_report_of_a_match_says_what_winning_and_leading_mean(cli, rounds):
    cli(f"report lama --players 4 --games 200 --no-remedies --out out --set score.target=0 --set score.rounds={rounds}")
    page = Path("out/index.html").read_text(encoding="utf-8")
    assert ("winning the round, not" in page) == ("best total after a round" in page) == bool(rounds)
