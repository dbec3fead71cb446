"""Each metric against a game worked out by hand, or a count from replayed events."""

import itertools
import math
import statistics
from collections import Counter
from types import SimpleNamespace

import pytest

import fairdeck
from fairdeck.analysis.metrics import CARD_METRICS, metrics
from support.games import RACE, agrees, write
from support.record import record_game

GAMES = 60


def test_a_race_worked_out_by_hand():
    """Seats go out on turns 7 and 8, and seat 3 is left with one card."""
    settings = {"end.when": "last left", "pace.seconds_per_turn": 30}
    summary = fairdeck.simulate(write(RACE), 3, 500, settings=settings, detail=True).summary()
    assert {name: summary[name]["value"] for name in metrics(3)} == {
        **{"win_rate_1": 1, "win_rate_2": 0, "win_rate_3": 0, "seat_gap": 1},
        **{"last_rate_1": 0, "last_rate_2": 0, "last_rate_3": 1},
        **{"mean_turns": 8, "median_turns": 8, "p95_turns": 8, "mean_wait_turns": 1, "mean_cards_laid": 8},
        **{"mean_minutes": 4, "median_minutes": 4, "p95_minutes": 4, "mean_wait_minutes": 0.5},
        **{"unfinished_rate": 0, "redeal_rate": 0, "no_choice_rate": 1, "stuck_rate": 0, "p95_longest_drought": 0},
        **{"p95_largest_hand": 3, "mean_penalty_cards": 0, "mean_lead_changes": 0, "comeback_rate": 0},
    }
    assert summary["sd_turns"] == 0


def test_worth_worked_out_by_hand():
    """With one card each, whoever holds the key wins at once, and the lock can never be laid."""
    game = write("""
        players = { min = 2, max = 2 }
        hand_size = 1
        max_turns = 4
        cards = { key.match = "always", lock.match = "never" }
        deck = { key = 2, lock = 2 }
    """)
    sample = fairdeck.simulate(game, games=40_000, detail=True).sample
    # Of six deals, key-key has one winning key of two, four have one of one, and lock-lock has no winner.
    assert agrees(sample.card("key", "worth")._asdict(), 5 / 6 - 1 / 2)
    assert sample.card("lock", "worth").value == -1 / 2


def read_game(cli, line, index, sample):
    """What one game's replay shows. Only the options at each decision come from elsewhere."""
    told, rules = cli.json(f"replay {line} --index {index}"), sample.setup.rules
    card_of = {face.label: face.card for face in rules.faces}
    hands, emptied, drought = [Counter() for _ in range(rules.players)], Counter(), Counter()
    game = SimpleNamespace(**told, cards=Counter(), standings=[], longest=0, largest=0, penalty=0, won_at=0)
    for turn in range(told["turns"] + 1):
        events = [event for event in told["events"] if event["turn"] == turn]
        for event in events:
            kind, seat, cards = event["event"], event["seat"] - 1, [card_of[label] for label in event["cards"]]
            if kind in ("dealt", "drew", "penalised", "topped_up", "refilled", "fined"):
                hands[seat].update(cards)
                game.cards.update((card, "gained") for card in cards)
                game.penalty += len(cards) * (kind in ("penalised", "fined"))
            elif kind == "laid":
                hands[seat].subtract(cards)
                game.cards.update((card, "laid") for card in cards)
            elif kind == "passed_hands":
                hands = hands[1:] + hands[:1] if "right" in event["text"] else hands[-1:] + hands[:-1]
            elif kind == "opened":
                game.dealt = [hand.copy() for hand in hands]
            emptied[seat] += kind == "emptied"
            game.won_at = game.won_at or turn * (kind == "went_out")
        if turn < told["turns"]:
            game.cards.update((card, "held") for hand in hands for card in hand.elements())
        if turn == 0:
            continue
        seat = events[0]["seat"]
        drought[seat] = 0 if any(event["event"] == "laid" for event in events) else drought[seat] + 1
        game.longest, game.largest = max(game.longest, drought[seat]), max(game.largest, *map(Counter.total, hands))
        if game.won_at in (0, turn):
            game.standings.append([hand.total() + sum(rules.refills[emptied[n] :]) for n, hand in enumerate(hands)])
    game.left, game.choices = sum(hands, Counter()), []
    for kind, _, what in record_game(sample.setup, index)[0]:
        if kind == "turn":
            game.choices.append([])
        elif kind == "decision" and game.choices:
            game.choices[-1].append(what)
    return game


def lead_changes(game):
    leaders = [row.index(min(row)) for row in game.standings if row.count(min(row)) == 1]
    return sum(one != other for one, other in itertools.pairwise(leaders))


def came_back(game):
    halfway = game.standings[game.won_at // 2 - 1]
    return halfway[game.winner - 1] == max(halfway) > min(halfway)


def percentile(values, share):
    return sorted(values)[math.ceil(share * len(values)) - 1]


@pytest.mark.parametrize(("name", "limit"), [("super-donkey", 120), ("chickado", 70), ("taki", 60), ("uno", 80)])
def test_against_a_count_from_replayed_events(cli, name, limit):
    sample = fairdeck.simulate(name, 3, GAMES, bots="child", settings={"max_turns": limit}, detail=True).sample
    line = f"{name} --players 3 --bots child --set max_turns={limit}"
    games = [read_game(cli, line, index, sample) for index in range(GAMES)]
    finished, won = [game for game in games if game.finished], [game for game in games if game.winner]
    turns = [choices for game in games for choices in game.choices]
    wins = [statistics.mean(game.winner == seat for game in won) for seat in (1, 2, 3)]
    counted = {
        "win_rate_2": wins[1],
        "seat_gap": max(wins) - min(wins),
        "unfinished_rate": 1 - len(finished) / GAMES,
        "mean_turns": statistics.mean(game.turns for game in finished),
        "median_turns": percentile([game.turns for game in finished], 0.5),
        "p95_turns": percentile([game.turns for game in finished], 0.95),
        "mean_wait_turns": statistics.mean(game.turns - game.won_at for game in finished),
        "no_choice_rate": statistics.mean(all(len(faces) + named == 1 for faces, named, _ in turn) for turn in turns),
        "stuck_rate": statistics.mean(not turn for turn in turns),
        "p95_longest_drought": percentile([game.longest for game in finished], 0.95),
        "p95_largest_hand": percentile([game.largest for game in finished], 0.95),
        "mean_penalty_cards": statistics.mean(game.penalty for game in games),
        "mean_lead_changes": statistics.mean(map(lead_changes, won)),
        "comeback_rate": statistics.mean(map(came_back, won)),
    }
    assert 0 < len(finished) < GAMES
    assert {metric: sample.estimate(metric).value for metric in counted} == pytest.approx(counted)
    for card in sample.setup.rules.cards_in_deck:
        gained, laid, held = (sum(game.cards[card, what] for game in games) for what in ("gained", "laid", "held"))
        dealt = sum(hand[card] for game in won for hand in game.dealt)
        counted = {
            "worth": sum(game.dealt[game.winner - 1][card] for game in won) / dealt - 1 / 3,
            "laid_per_game": laid / GAMES,
            "laid_rate": laid / gained,
            "mean_turns_held": held / gained,
            "left_per_game": statistics.mean(game.left[card] for game in finished),
        }
        assert {*counted, "chosen_rate"} == CARD_METRICS.keys()
        assert {metric: sample.card(card, metric).value for metric in counted} == pytest.approx(counted), card


def test_chosen_rate_against_recorded_decisions():
    sample = fairdeck.simulate("chickado", games=GAMES, bots="child", detail=True).sample
    offered, chosen = Counter(), Counter()
    for index in range(GAMES):
        for (before, *_), (kind, _, what) in itertools.pairwise(record_game(sample.setup, index)[0]):
            if (before, kind) == ("turn", "decision") and len(cards := {face.card for face in what[0]}) > 1:
                offered.update(cards)
                chosen[what[2].card] += 1
    assert len(offered) == 4
    assert all(sample.card(card, "chosen_rate").value == chosen[card] / offered[card] for card in offered)


def test_one_timed_playtest_sets_the_pace_and_a_change_still_shows():
    game = write(f"{RACE}pace.playtest_minutes = 10")  # five turns
    assert fairdeck.simulate(game, games=10).summary()["mean_minutes"]["value"] == pytest.approx(10)
    assert fairdeck.simulate(game, games=10, settings={"hand_size": 5}).summary()["mean_minutes"]["value"] == 18
    assert fairdeck.simulate(game, games=10, settings={"pace.playtest_turns": 20}).summary()["seconds_per_turn"] == 30
