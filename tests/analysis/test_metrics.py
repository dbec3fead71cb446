"""Each metric against a game worked out by hand, or a count from replayed events."""

import itertools
import math
import statistics
from collections import Counter, defaultdict
from types import SimpleNamespace

import pytest

import fairdeck
from fairdeck.analysis.metrics.definitions import CARD_METRICS, metrics
from support.games import RACE, agrees, write
from support.record import record_game

GAMES = 60
IN_TEST_COSTS = ("cost_next", "cost_others", "cost_self", "turns_taken")


def test_a_race_worked_out_by_hand():
    """Seats go out on turns 7 and 8, and seat 3 is left with one card."""
    settings = {"end.when": "last left", "pace.seconds_per_turn": 30}
    summary = fairdeck.simulate(write(RACE), 3, 500, settings=settings, detail=True).summary()
    assert {name: summary[name]["value"] for name in metrics(3) if summary.get(name)} == {
        "mean_stuck_cards": 0,
        **{"win_rate_1": 1, "win_rate_2": 0, "win_rate_3": 0, "seat_gap": 1},
        **{"last_rate_1": 0, "last_rate_2": 0, "last_rate_3": 1},
        **{"mean_turns": 8, "median_turns": 8, "p95_turns": 8, "mean_wait_turns": 1, "mean_cards_laid": 8},
        **{"mean_minutes": 4, "median_minutes": 4, "p95_minutes": 4, "mean_wait_minutes": 0.5},
        "mean_finished_minutes": 4,
        **{"unfinished_rate": 0, "redeal_rate": 0, "no_choice_rate": 1, "stuck_rate": 0, "p95_longest_drought": 0},
        **{"p95_largest_hand": 3, "mean_penalty_cards": 0, "mean_lead_changes": 0, "comeback_rate": 0},
        **{"mean_gap_seconds": 60, "p95_gap_seconds": 60},
        **{"attack_rate": 0, "attack_cards_per_100": 0, "lead_changes_per_100": 0},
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


def decisions_by_turn(setup, index):
    turns = [[]]
    for kind, _, what in record_game(setup, index)[0]:
        if kind == "turn":
            turns.append([])
        elif kind == "decision":
            turns[-1].append(what)
    return turns


def read_game(cli, line, index, sample):
    """What one game's replay shows. Only the options at each decision come from elsewhere."""
    told, rules = cli.json(f"replay {line} --index {index}"), sample.setup.rules
    card_of = {face.label: face.card for face in rules.faces}
    hands, emptied, drought = [Counter() for _ in range(rules.players)], Counter(), Counter()
    game = SimpleNamespace(**told, cards=Counter(), standings=[], goes=[], longest=0, largest=0, penalty=0)
    game.won_at, game.timed, game.timed_at_win, picked_up_after = 0, 0, 0, set()
    for turn, decisions in enumerate(decisions_by_turn(sample.setup, index)):
        events = [event for event in told["events"] if event["turn"] == turn]
        kinds = [event["event"] for event in events]
        faces_penalty = turn > 0 and "Faces the penalty" in events[0]["text"]
        takes_penalty = faces_penalty and "laid" not in kinds
        go = None
        if turn and (decisions or not faces_penalty):
            own = events[0]["seat"]
            stuck = not faces_penalty and kinds[1] not in ("laid", "declined")
            go = SimpleNamespace(
                stuck=stuck, choice=any(len(one[0]) + len(one[1]) > 1 for one in decisions), seat=own - 1
            )
            go.start, go.laid = game.timed + len(picked_up_after), []
            game.goes.append(go)
            drought[own] = 0 if "laid" in kinds else drought[own] + 1
            game.longest, game.largest = max(game.longest, drought[own]), max(game.largest, hands[own - 1].total())
            if not game.won_at:
                game.standings.append([hand.total() + sum(rules.refills[emptied[n] :]) for n, hand in enumerate(hands)])
            game.cards.update((card, "held") for hand in hands for card in hand.elements())
        game.timed += turn > 0 and not takes_penalty
        for event in events:
            kind, seat, cards = event["event"], event["seat"] - 1, [card_of[label] for label in event["cards"]]
            if kind == "penalised" and game.finished and turn == told["turns"]:
                continue  # the game is over
            if kind in ("dealt", "drew", "penalised", "topped_up", "refilled", "fined"):
                hands[seat].update(cards)
                game.cards.update((card, "gained") for card in cards)
                game.penalty += len(cards) * (kind in ("penalised", "fined"))
            elif kind == "laid":
                hands[seat].subtract(cards)
                go.laid += cards
                game.cards.update((card, "laid") for card in cards)
            elif kind == "passed_hands":
                hands = hands[1:] + hands[:1] if "right" in event["text"] else hands[-1:] + hands[:-1]
            elif kind == "opened":
                game.dealt = [hand.copy() for hand in hands]
            emptied[seat] += kind == "emptied"
            if kind == "went_out" and not game.won_at:
                game.won_at, game.timed_at_win = turn, game.timed + len(picked_up_after - {turn})
            if kind == "penalised" or (kind == "waived" and faces_penalty and "missed_call" not in kinds):
                picked_up_after.add(turn - takes_penalty)
        if go:
            go.end = game.timed + len(picked_up_after - {turn})
    game.timed += len(picked_up_after - {told["turns"]})
    game.timed = game.timed if game.finished else min(game.timed, rules.file.max_turns)
    game.timed_at_win = min(game.timed_at_win, game.timed)
    game.left = sum(hands, Counter())
    return game


def lead_changes(game):
    leaders = [row.index(min(row)) for row in game.standings if row.count(min(row)) == 1] + [game.winner - 1]
    return sum(one != other for one, other in itertools.pairwise(leaders))


def came_back(game):
    halfway = game.standings[len(game.standings) // 2]
    return halfway[game.winner - 1] == max(halfway) > min(halfway)


def waits(game):
    own = [[(n, go) for n, go in enumerate(game.goes) if go.seat == seat] for seat in range(game.players)]
    return [go.start - last.end for goes in own for (m, last), (n, go) in itertools.pairwise(goes) if n > m + 1]


def progress(game, card):
    race = game.goes[: len(game.standings)]
    return [n / (len(race) - 1) for n, go in enumerate(race) for laid in go.laid if laid == card]


def chases(game, card):
    """For each copy laid without the sole lead, whether the lead followed."""
    race = list(zip(game.goes, game.standings, strict=False))
    leads = [(go, sum(cards <= row[go.seat] for cards in row) == 1) for go, row in race]
    for n, (go, led) in enumerate(leads):
        later = next(
            (leading for other, leading in leads[n + 1 :] if other.seat == go.seat), go.seat + 1 == game.winner
        )
        yield from [later] * go.laid.count(card) * (not led)


def percentile(values, share):
    return sorted(values)[math.ceil(share * len(values)) - 1]


@pytest.mark.parametrize(("name", "limit"), [("super-donkey", 120), ("chickado", 70), ("taki", 60), ("uno", 80)])
def test_against_a_count_from_replayed_events(cli, name, limit):
    settings = {"max_turns": limit} | ({"cards.plus.then": False} if name == "taki" else {})  # no two goes in a turn
    sample = fairdeck.simulate(name, 3, GAMES, bots="child", settings=settings, detail=True).sample
    line = f"{name} --players 3 --bots child " + " ".join(
        f"--set {key}={value}".lower() for key, value in settings.items()
    )
    games = [read_game(cli, line, index, sample) for index in range(GAMES)]
    finished, won = [game for game in games if game.finished], [game for game in games if game.winner]
    wins = [statistics.mean(game.winner == seat for game in won) for seat in (1, 2, 3)]
    counted = {
        "win_rate_2": wins[1],
        "seat_gap": max(wins) - min(wins),
        "unfinished_rate": 1 - len(finished) / GAMES,
        "mean_turns": statistics.mean(game.turns for game in finished),
        "median_turns": percentile([game.turns for game in games], 0.5),
        "p95_turns": percentile([game.turns for game in games], 0.95),
        "mean_wait_turns": sum(game.turns - game.won_at for game in won) / GAMES,
        "mean_minutes": statistics.mean(game.timed for game in games) / 10,
        "mean_finished_minutes": statistics.mean(game.timed for game in finished) / 10,
        "median_minutes": percentile([game.timed for game in games], 0.5) / 10,
        "p95_minutes": percentile([game.timed for game in games], 0.95) / 10,
        "mean_wait_minutes": sum(game.timed - game.timed_at_win for game in won) / GAMES / 10,
        "no_choice_rate": statistics.mean(statistics.mean(not go.choice for go in game.goes) for game in games),
        "stuck_rate": statistics.mean(statistics.mean(go.stuck for go in game.goes) for game in games),
        "p95_longest_drought": percentile([game.longest for game in games], 0.95),
        "mean_gap_seconds": statistics.mean(statistics.mean(waits(game)) for game in games) * 6,
        "p95_gap_seconds": percentile([max(waits(game)) for game in games], 0.95) * 6,
        "p95_largest_hand": percentile([game.largest for game in games], 0.95),
        "mean_penalty_cards": statistics.mean(game.penalty for game in finished),
        "mean_lead_changes": statistics.mean(map(lead_changes, won)),
        "comeback_rate": statistics.mean(map(came_back, won)),
    }
    assert 0 < len(finished) < GAMES
    assert {metric: sample.estimate(metric).value for metric in counted} == pytest.approx(counted)
    for card in sample.setup.rules.cards_in_deck:
        gained, laid, held = (sum(game.cards[card, what] for game in finished) for what in ("gained", "laid", "held"))
        dealt = sum(hand[card] for game in won for hand in game.dealt)
        counted = {
            "worth": sum(game.dealt[game.winner - 1][card] for game in won) / dealt - 1 / 3,
            "laid_per_game": laid / len(finished),
            "laid_rate": statistics.mean(
                one[card, "laid"] / one[card, "gained"] for one in (game.cards for game in games) if one[card, "gained"]
            ),
            "mean_turns_held": held / gained,
            "left_per_game": statistics.mean(game.left[card] for game in finished),
            "mean_progress": statistics.mean(map(statistics.mean, filter(None, (progress(one, card) for one in won)))),
            "lead_rate": statistics.mean(took for game in won for took in chases(game, card)),
        }
        assert {*counted, "chosen_rate", *IN_TEST_COSTS} == CARD_METRICS.keys() - {"hits_leader"}
        assert {metric: sample.card(card, metric).value for metric in counted} == pytest.approx(counted), card


def test_chosen_rate_against_recorded_decisions():
    sample = fairdeck.simulate("chickado", games=GAMES, bots="child", detail=True).sample
    shares = defaultdict(list)
    for index in range(GAMES):
        offered, chosen = Counter(), Counter()
        for (before, *_), (kind, _, what) in itertools.pairwise(record_game(sample.setup, index)[0]):
            if (before, kind) == ("turn", "decision") and len(cards := {face.card for face in what[0]}) > 1:
                offered.update(cards)
                chosen[what[2].card] += 1
        for card in offered:
            shares[card].append(chosen[card] / offered[card])
    assert len(shares) == 4
    for card, own in shares.items():
        assert sample.card(card, "chosen_rate").value == pytest.approx(statistics.mean(own))
