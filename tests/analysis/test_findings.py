"""Faults planted in a game are found and named."""

import functools
import re
import shlex

import pytest
from scipy import stats

import fairdeck
from fairdeck.analysis.playing import lab
from fairdeck.analysis.playing.stalls import (
    BLOCKED,
    CIRCLING,
    ENDLESS,
    FURTHER_TURNS,
    GOING,
    RUNAWAY,
    Stalls,
    study_stalls,
)
from fairdeck.reports.views.stalls import story
from support.games import RACE, agrees, write

pytestmark = pytest.mark.usefixtures("no_training")


def faults(cli, game, options=""):
    findings = cli.json(f"report --no-remedies {game} --players 4 --games 6000 {options}")["findings"]
    order = [["problem", "warning", "unsure", "fine"].index(finding["severity"]) for finding in findings]
    assert order == sorted(order)
    return {finding["text"]: finding for finding in findings if finding["severity"] in ("problem", "warning")}


def stalls_of(game, games=2000, **options):
    sample = fairdeck.simulate(game, games=games, **options).sample
    return study_stalls(sample.setup, sample.tally.unfinished)


def test_a_sound_game_has_no_fault_and_is_told_so(cli):
    findings = cli.json("report --no-remedies chickado --players 4 --games 6000")["findings"]
    assert {one["severity"] for one in findings} <= {"fine", "unsure"}
    fine = {one["topic"] for one in findings if one["severity"] == "fine"}
    assert {"unfinished_rate", "mean_minutes", "p95_minutes", "p95_largest_hand", "skill"} <= fine


def test_a_card_that_can_never_be_laid(cli):
    found = faults(cli, write('extends = "chickado"\ncards.rock.match = "never"\ndeck.rock = 1'))
    (rock,) = (finding for finding in found.values() if finding["id"] == "dead_card:rock")
    assert rock["text"].startswith("Rock can never be laid") and rock["severity"] == "problem"


def test_a_card_that_can_be_laid_and_seldom_is(cli):
    """Of the copies that reach a hand, Rare is laid 1.3% of the time and Scarce 11%."""
    game = write("""
        extends = "uno"
        deck = { rare = 1, scarce = 1 }
        cards.rare.match = "top card is wild_draw_four and hand is 1"
        cards.scarce.match = "top number is 0 and top colour is red"
    """)
    (rare,) = (one for one in faults(cli, game, "--games 2000").values() if one["topic"] == "dead card")
    assert rare["text"].startswith("Rare is a dead card") and "lower limit is 5%" in rare["text"]


def test_a_burden_has_a_limit_of_its_own_unless_the_file_sets_only_the_worth(cli):
    def burdens(options):
        return {one["limit"] for one in faults(cli, "chickado", options).values() if one["topic"] == "burden card"}

    assert burdens("--set thresholds.card_worth=0.01") == burdens("--set thresholds.card_burden=0.01") == {-0.01}
    assert burdens("--set thresholds.card_worth=0.01 --set thresholds.card_burden=0.2") == set()


def test_an_overpowered_card(cli):
    broom = '[cards.broom]\nmatch = "always"\nthen = { lay = "always", count = "all" }'
    found = faults(cli, write(f'extends = "uno"\ndeck.broom = 1\n{broom}'))
    assert [text.split()[0] for text in found if "is overpowered" in text] == ["Broom"]


def test_a_strong_first_seat_and_a_command_that_shows_the_same_figure(cli):
    (text, finding), *_ = faults(cli, "crazy-eights", "--set hand_size=2").items()
    assert text.startswith("The seats are unfair") and "best seat (seat 1)" in text
    figure = text.split(" by ")[1].split(" in wins")[0]
    assert figure in cli("", *shlex.split(finding["command"])[1:])


def test_a_game_that_stalls_and_a_replay_that_shows_it(cli):
    game = write('extends = "super-donkey"\ndeck = { flip = 0, lightning = 0 }')
    (text, finding), *_ = faults(cli, game, "--games 500").items()
    assert text.startswith("Too many games do not end") and "Hot Cat burns the discards" in text
    assert cli.json("", *shlex.split(finding["example"])[1:])["finished"] is False


def test_unequal_bots_are_not_blamed_on_the_seats_and_each_replay_is_unfinished(cli):
    """At this limit 12% of the mixed table's games are unfinished, and 18% of the children's."""
    bots = "--bots child,casual,casual,casual"
    found = faults(cli, "chickado", f"{bots} --set max_turns=85 --set thresholds.unfinished_rate=0.13")
    (finding,) = found.values()
    assert "among child bots" in finding["text"]
    assert cli.json("", *shlex.split(finding["example"])[1:])["finished"] is False
    assert cli.json(f"run chickado {bots}")["verdict"].startswith("With different bots")


def test_a_finding_that_depends_on_who_plays_says_so(cli):
    found = faults(cli, "super-donkey", "--set thresholds.mean_minutes=12.1")
    (text,) = (text for text in found if text.startswith("Games run long"))
    assert "among child bots" in text and "with casual bots" in text


def test_an_exact_copy_of_a_card_has_its_worth():
    twin = '[cards.twin]\nmatch = "always"\nnames = "colour"\n'
    sample = fairdeck.simulate(write(f'extends = "uno"\ndeck.twin = 1\n{twin}'), games=100_000, detail=True).sample
    wild, twin = sample.card("wild", "worth"), sample.card("twin", "worth")
    assert wild.low > 0.01
    assert agrees(twin._asdict(), wild.value, wild.margin / 1.96)


@pytest.mark.parametrize(
    ("options", "verdict"),
    [
        ("--games 100", "Cannot tell yet whether the seats are fair"),
        ("--games 300k", "The seats are fair"),
        ("--games 300k --set thresholds.seat_gap=0.01", "The seats are unfair"),
    ],
)
def test_a_gap_is_judged_against_the_tolerance_and_not_against_zero(cli, options, verdict):
    assert cli.json(f"run chickado {options}")["verdict"].startswith(verdict)


def test_a_default_report_plays_on_where_a_question_is_open(cli):
    """With two players the limit is the very gap that the usual number of games shows."""
    gap = cli.json("run crazy-eights --players 2 --games 100k")["seat_gap"]["value"]
    game = write(f'extends = "crazy-eights"\nthresholds.seat_gap = 0.2\nwith_players.2.thresholds.seat_gap = {gap}')
    longer, shorter = cli.json(f"report --no-remedies {game} --players 2,4")["player_counts"]
    assert longer["games"] > 100_000 >= shorter["games"]
    own, plain = longer["seat_gap"], cli.json(f"run crazy-eights --players 2 --games {longer['games']}")["seat_gap"]
    assert own["value"] == plain["value"]
    # It looked at least twice, and each look is a chance to be misled.
    widened = (own["high"] - own["value"]) / (plain["high"] - plain["value"])
    assert 0.999 * stats.norm.isf(0.05 / 4) <= widened * stats.norm.isf(0.05 / 2) < stats.norm.isf(0.05 / 40)


@pytest.mark.parametrize(
    ("cards", "cause"),
    [
        ('cards.pebble.match = "never"', BLOCKED),
        ('cards = { pebble.match = "never", ball = {} }\ndeck.ball = 1', ENDLESS),
        ('cards.pebble.effects = [{ draw = 1, who = "self" }]', CIRCLING),
        ("turn.draw = 0\ncards.pebble.may_be_last = false", BLOCKED),
        ('cards.pebble = { effects = [{ draw = 2, who = "self" }], then = { lay = "legal", acts = true } }', RUNAWAY),
        ("hand_size = 9\nmax_turns = 10", GOING),
    ],
)
def test_each_cause_of_an_unfinished_game(cards, cause):
    write(RACE, "race.toml")
    stalls = stalls_of(write(f'extends = "race.toml"\n{cards}'), 20)
    assert stalls.games[cause] == list(range(20))


def test_what_stalls_super_donkey():
    stalls = stalls_of("super-donkey", 3000, bots="random")
    assert {"flip", "hot_cat"} <= set(stalls.rescuers)
    assert str(stalls.tops.most_common(1)[0][0]) in ("10 (ascending)", "1 (descending)")
    settings = {"max_turns": 1000 + FURTHER_TURNS}
    ends = fairdeck.simulate("super-donkey", games=3000, bots="random", settings=settings).games.finished
    studied = sorted(index for games in stalls.games.values() for index in games)
    assert [index for index in studied if ends[index]] == stalls.games[GOING]
    assert min(len(stalls.proved), len(stalls.games[GOING])) > 10


def test_a_loop_that_no_proof_covers_is_not_called_merely_long():
    stalls = stalls_of("super-donkey", 100, variants=["hot_cat_stays"])
    told = story(stalls.rules, stalls.record(str))
    assert "did not end when given 20,000 more turns" in told and "still laying Hot Cat" in told


def test_cards_that_loop_equally_often_are_named_in_the_files_order():
    rules = fairdeck.load("super-donkey").rules()
    stalls = Stalls(rules, played_on=True, loops=[set(rules.file.cards)])
    stalls.games[CIRCLING].append(0)
    assert stalls.record(str).looping == ["number", "hot_cat", "donkey"]


def test_a_deadlock_is_told_as_one(cli):
    found = faults(cli, write('extends = "uno"\nrules.stuck_draw = 0'), "--games 200")
    (text,) = (text for text in found if text.startswith("Too many games"))
    studied = re.search(r"(\d+) unfinished games were studied", text)[1]
    assert text.endswith(f"In {studied} of the {studied}, nobody can move: no card can be laid or drawn.")


def test_a_turn_that_does_not_end_is_told_as_its_replay_tells_it(cli):
    game = write("""
        hand_size = 3
        deck.a = 30
        [cards.a]
        match = "always"
        effects = [{ draw = 1, who = "self" }, "extra_turn"]
        then = { lay = "always", count = "all", acts = "each" }
    """)
    (text, finding), *_ = faults(cli, game, "--games 200").items()
    assert (
        "In 200 of the 200, one turn would not end: its cards keep setting each other off" in text
        and "20,000" not in text
    )
    assert "keep setting each other off" in cli("", *shlex.split(finding["example"])[1:])


@pytest.mark.parametrize(
    "options",
    [
        "super-donkey --players 1,4,6 --games 1000 --seed 4",
        "crazy-eights --players 2,3 --games 300 --bots child --set deck.eight=2 --variant free_draw",
        "chickado --players 2 --precision 2% --bots child,casual --set thresholds.card_worth=0",
    ],
)
def test_every_findings_command_gives_its_figure(cli, options):
    findings = cli.json(f"report --no-remedies {options}")["findings"]
    assert all(finding["command"] for finding in findings)
    assert len(findings) > 6

    @functools.cache
    def run(command):
        words = shlex.split(command)[1:]
        return cli.json("", *words, *["--no-remedies"] * (words[0] == "report"))

    for finding in findings:
        again = run(finding["command"])
        if again["command"] == "report":
            assert finding["estimate"] in [one["estimate"] for one in again["findings"]]
        else:
            figures = [again, *again.get("cards", {}).values()]
            assert finding["estimate"] in [one.get(finding["metric"], 0) for one in figures], finding["id"]


def test_a_bot_trained_at_another_count_gets_a_command_that_trains_the_same(cli, monkeypatch):
    trained = []
    monkeypatch.setattr(lab, "train", lambda rules, runner: trained.append(rules.players) or {})
    game = write('extends = "chickado"\nthresholds.seat_gap = 1\nwith_players.2.thresholds.seat_gap = 0.001')
    findings = cli.json(f"report --no-remedies {game} --bots skilled --games 1000")["findings"]
    (gap,) = (finding for finding in findings if finding["topic"] == "seat_gap")
    assert '--players "4,2"' in gap["command"]
    again = cli.json("", *shlex.split(gap["command"])[1:])
    assert trained == [4, 4] and gap["estimate"] in [one["estimate"] for one in again["findings"]]


def test_a_dead_face_is_not_followed_by_no_card_is_dead(cli):
    game = write('extends = "uno"\nwith_players.2.cards.skip.match = "never"')
    texts = [
        finding["text"] for finding in cli.json(f"report --no-remedies {game} --players 2,3 --games 200")["findings"]
    ]
    assert any("Skip can never be laid with 2 players" in text for text in texts)
    assert not any(text.startswith("No card is dead") for text in texts)


def test_an_open_question_on_a_card_points_at_the_count_where_it_is_open(cli):
    game = write('extends = "chickado"\nthresholds.card_worth = 0.3\nwith_players.2.thresholds.card_worth = 0.001')
    findings = cli.json(f"report --no-remedies {game} --players 2,4 --games 500")["findings"]
    (cards,) = (finding for finding in findings if finding["topic"] == "cards")
    assert "--players 2" in cards["command"] and cards["players"] == [2] and cards["text"].startswith("With 2 players")
