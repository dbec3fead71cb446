"""Whom a card hurts, and how long players wait: games worked out by hand, and a count from replays."""

from collections import Counter

import pytest

import fairdeck
from fairdeck.sim.engine.codes import USUAL_TURN, Event, Op
from fairdeck.sim.play.course import course
from fairdeck.sim.play.jobs import Job, play_chunk
from fairdeck.sim.play.live import replay
from fairdeck.sim.tables.program import program_for
from support.games import RACE, setup_of, write

COSTS = ("cost_next", "cost_others", "cost_self", "turns_taken")
STACKS = 'answers = ["pebble"], effects = [{ penalty = 2, adds = true }]'


def race(pebble):
    """Every card is the same, and is laid if it can be."""
    text = RACE.replace("pebble = {}", f"pebble = {{ {pebble} }}").replace("20", "60")
    return write(text.replace("hand_size = 3", "hand_size = 3\nturn.must_answer = true"))


@pytest.mark.parametrize(
    ("pebble", "players", "laid", "totals"),
    [
        ("", 3, 7, (0, 0, 0, 0)),
        ('effects = ["skip"]', 4, 5, (0, 0, 0, 4)),  # seats 1, 3, 1, 3, 1; the last card skips nobody
        ('effects = ["skip"]', 1, 3, (0, 0, 0, 0)),
        ('effects = ["skip", "skip"]', 2, 5, (0, 0, 0, 4)),  # the second skip is the player's own
        ('effects = ["extra_turn"]', 2, 3, (0, 0, 0, 2)),
        ('effects = ["extra_turn"]', 3, 3, (0, 0, 0, 0)),
        ('effects = [{ draw = 2, who = "others" }, "extra_turn"]', 4, 3, (4, 8, 0, 0)),
        ('effects = [{ draw = 1, who = "previous" }, "extra_turn"]', 3, 3, (0, 2, 0, 0)),
        ("effects = [{ penalty = 3 }]", 2, 3, (6, 0, 0, 2)),
        ('effects = [{ penalty = 3 }, "skip"]', 3, 3, (0, 6, 0, 4)),  # seat 2 is skipped, and seat 3 pays
        (STACKS, 3, 7, (0, 0, 0, 0)),  # it is passed on until the game ends
        ('then = { who = "next", lay = "never", otherwise = "draw" }', 2, 3, (2, 0, 0, 2)),
        ('effects = ["pass_hands"]', 2, 3, (0, 0, 3, 0)),  # seats 1 and 2 swap 2 for 3 and 1 for 3; then 1 is out
        ('effects = ["swap_hands"]', 2, 3, (0, 0, 3, 0)),
    ],
)
def test_costs_worked_out_by_hand(pebble, players, laid, totals):
    sample = fairdeck.simulate(race(pebble), players, 20, bots="random", detail=True).sample
    assert sample.card("pebble", "laid_per_game").value == laid
    assert [sample.card("pebble", cost).value * laid for cost in COSTS] == pytest.approx(totals)


@pytest.mark.parametrize(
    ("pebble", "players", "mean", "longest"),
    [
        ("", 4, 3, 3),
        ('effects = ["skip"]', 4, 1, 1),
        ("effects = [{ penalty = 1 }]", 4, 3, 3),  # seat 2 picks up, seat 3 lays, seat 4 picks up
        ("", 1, None, None),
        ('effects = ["skip"]', 2, None, None),
    ],
)
def test_waits_worked_out_by_hand(pebble, players, mean, longest):
    settings = {"pace.seconds_per_turn": 1}
    sample = fairdeck.simulate(race(pebble), players, 200, settings=settings, detail=True).sample
    found = [sample.estimate(metric) for metric in ("mean_gap_seconds", "p95_gap_seconds")]
    assert [one and one.value for one in found] == [mean, longest]


def test_progress_and_the_lead_worked_out_by_hand():
    """Seats 1 and 2 are level at each of seat 1's goes, so only the winning card of the five takes the lead."""
    sample = fairdeck.simulate(race(""), 2, 20, detail=True).sample
    assert [sample.card("pebble", metric).value for metric in ("mean_progress", "lead_rate")] == [0.5, 0.2]


@pytest.mark.parametrize("effects", ["{ penalty = 2 }", '{ draw = 2, who = "next" }, "skip"'])
def test_the_course_of_a_game_worked_out_by_hand(effects):
    found = course(setup_of(race(f"effects = [{effects}]"), 2), 0)
    assert (found.timed, found.to_shed) == ([0, 2, 4, 5], [[3, 2, 1, 0], [3, 5, 7, 7]])


def test_no_count_depends_on_the_game_before():
    setup = setup_of("super-donkey", 3, settings={"max_turns": 60})
    together = play_chunk(Job(setup, range(60), detailed=True)).tally
    first, *others = (play_chunk(Job(setup, range(n, n + 1), detailed=True)).tally for n in range(60))
    assert sum(others, first).to_json() == together.to_json()


# From the rulebooks: the cards of a penalty, and whether it adds to the one that it answers.
PENALTIES = {"donkey": (3, False), "super_donkey": (6, False), "plus_two": (2, True)}
STACKING = {"draw_two": (2, True), "wild_draw_four": (4, True)}
GO_AGAIN = ("plus", "lady_donkey")


def turns_of(moves):
    turns = [[]]
    for move in moves:
        turns += [[]] * (move.kind == Event.TURN)
        turns[-1].append(move)
    return turns


def recount(setup, index, penalties):
    """The costs of one game, if it finished, by card."""
    moves, end = replay(setup, index)
    rules, steps, counts = setup.rules, program_for(setup.rules).steps, Counter()
    opening, *turns = turns_of(moves) if end["finished"] else [[]]
    way = -1 if any(move.kind == Event.EFFECT and steps[move.value].op == Op.START_LAST for move in opening) else 1
    playing, after, stack, latest, emptied = list(range(rules.players)), {}, [], None, Counter()

    def beside(seat, way):
        return playing[(playing.index(seat) + way) % len(playing)]

    for turn in turns:
        seat, laid, hurt, faced = turn[0].seat, None, [], latest if turn[0].value != USUAL_TURN else None
        sizes = [cards - sum(rules.refills[emptied[other] :]) for other, cards in enumerate(turn[0].to_shed)]
        for move in turn:
            if move.kind == Event.LAID:
                laid = latest = rules.faces[move.value].card, seat
                counts[laid[0], "laid"] += 1
                sizes[seat] -= 1
            elif move.kind == Event.EFFECT and steps[move.value].op == Op.REVERSE:
                way = -way
            elif move.kind == Event.EFFECT and steps[move.value].op == Op.GO_AGAIN:
                counts[laid[0], "turns_taken"] += rules.players == 2
            elif move.kind == Event.PENALISED and not laid:
                hurt.append((stack.pop(0) if stack else None, seat))
            elif move.kind == Event.PENALISED and turn is not turns[-1]:
                hurt.append((laid, move.seat))
            elif move.kind == Event.DREW:
                sizes[seat] += 1
                asked = laid or faced
                hurt.append((asked if asked and asked[0] == ("hot_cat" if laid else "freeze") else None, seat))
            elif move.kind == Event.EMPTIED:
                emptied[seat] += 1
            elif move.kind == Event.SKIPPED:
                counts[laid[0], "turns_taken"] += move.seat != seat
            elif move.kind == Event.PASSED_HANDS:
                for other in playing:
                    hurt += [(laid, other)] * (sizes[beside(other, 1 if move.value else -1)] - sizes[other])
            elif move.kind == Event.SWAPPED_HANDS:
                more = sizes[seat] - sizes[move.value]
                hurt += [(laid, move.value)] * more + [(laid, seat)] * -more
        after[seat] = beside(seat, way)
        for (card, by), victim in (one for one in hurt if one[0]):
            counts[card, "cost_self" if victim == by else "cost_next" if victim == after[by] else "cost_others"] += 1
        if faced and not laid and faced[0] in (*penalties, "freeze"):
            counts[faced[0], "turns_taken"] += 1
        if laid and laid[0] in GO_AGAIN and not rules.file.cards[laid[0]].then and turn is not turns[-1]:
            counts[laid[0], "turns_taken"] += rules.players == 2
        cards, adds = penalties.get(laid and laid[0], (0, False))
        stack = stack * (adds and sum(move.kind == Event.LAID for move in turn) == 1) + [laid] * cards
        playing = [other for other in playing if not any(m.kind == Event.WENT_OUT and m.seat == other for m in turn)]
    return counts


@pytest.mark.parametrize("players", [2, 4])
@pytest.mark.parametrize(
    ("name", "variants"),
    [("super-donkey", []), ("chickado", []), ("taki", []), ("uno", []), ("uno", ["stacking", "seven_zero"])],
)
def test_against_a_count_from_replays(name, variants, players):
    settings = {"max_turns": 200} | ({"opening.acts": False} if variants else {})
    sample = fairdeck.simulate(name, players, 30, variants=variants, settings=settings, detail=True).sample
    penalties = STACKING if variants else PENALTIES
    counts = sum((recount(sample.setup, index, penalties) for index in range(30)), Counter())
    laid = {card: counts[card, "laid"] for card in sample.setup.rules.cards_in_deck if counts[card, "laid"]}
    counted = {(card, cost): counts[card, cost] / laid[card] for card in laid for cost in COSTS}
    assert any(counted.values())
    assert {key: sample.card(*key).value for key in counted} == pytest.approx(counted)
