"""Faults planted in a game are found and named."""

import shlex

import pytest

import fairdeck
from fairdeck.analysis import lab
from fairdeck.analysis.stalls import BLOCKED, CIRCLING, ENDLESS, GOING, study_stalls
from support.games import RACE, agrees, write


@pytest.fixture(autouse=True)
def _no_training(monkeypatch):
    """It takes seconds for each new game, and the bots have tests of their own."""
    monkeypatch.setattr(lab, "train", lambda rules, runner: {})


def faults(cli, game, options=""):
    findings = cli.json(f"report {game} --players 4 --games 6000 {options}")["findings"]
    order = [["problem", "warning", "unsure", "fine"].index(finding["severity"]) for finding in findings]
    assert order == sorted(order)
    return {finding["text"]: finding for finding in findings if finding["severity"] in ("problem", "warning")}


def stalls_of(game, games=2000, **options):
    sample = fairdeck.simulate(game, games=games, **options).sample
    return study_stalls(sample.setup, sample.tally.unfinished)


def test_a_sound_game_has_no_fault(cli):
    assert faults(cli, "chickado") == {}


def test_a_card_that_can_never_be_laid(cli):
    found = faults(cli, write('extends = "chickado"\ncards.rock.match = "never"\ndeck.rock = 1'))
    assert any(text.startswith("Rock is a dead card") for text in found)
    assert any(text.startswith("Rock can never be laid") for text in found)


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
    (text, finding), *_ = faults(cli, write('extends = "super-donkey"\ndeck = { flip = 0, lightning = 0 }')).items()
    assert text.startswith("Too many games do not end") and "Hot Cat burns the discards" in text
    assert cli.json("", *shlex.split(finding["command"])[1:])["finished"] is False


def test_unequal_bots_are_not_blamed_on_the_seats_and_each_replay_is_unfinished(cli):
    bots = "--bots child,casual,casual,casual"
    found = faults(cli, "chickado", f"{bots} --set max_turns=85 --set thresholds.unfinished_rate=0.15")
    (finding,) = found.values()
    assert "among child bots" in finding["text"]
    assert cli.json("", *shlex.split(finding["command"])[1:])["finished"] is False
    assert cli.json(f"run chickado {bots}")["verdict"].startswith("With different bots")


def test_a_finding_that_depends_on_who_plays_says_so(cli):
    found = faults(cli, "super-donkey", "--set thresholds.mean_minutes=12")
    (text,) = (text for text in found if text.startswith("Games run long"))
    assert "among child bots" in text and "with casual bots or skilled bots it is fine" in text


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
    report = cli.json("report crazy-eights --players 2,4 --set thresholds.seat_gap=0.04")
    assert [count["games"] for count in report["player_counts"]] == [1_000_000, 100_000]
    assert all(finding["severity"] != "unsure" for finding in report["findings"])


@pytest.mark.parametrize(
    ("cards", "cause"),
    [
        ('cards.pebble.match = "never"', BLOCKED),
        ('cards = { pebble.match = "never", ball = {} }\ndeck.ball = 1', ENDLESS),
        ('cards.pebble.effects = [{ draw = 1, who = "self" }]', CIRCLING),
        ("hand_size = 9\nmax_turns = 10", GOING),
    ],
)
def test_each_cause_of_an_unfinished_game(cards, cause):
    write(RACE, "race.toml")
    stalls = stalls_of(write(f'extends = "race.toml"\n{cards}'), 20)
    assert stalls.games[cause] == list(range(20))


def test_what_stalls_super_donkey():
    stalls = stalls_of("super-donkey", 6000, bots="random")
    assert stalls.share(GOING).low < 2 / 3 < stalls.share(GOING).high
    assert {"flip", "hot_cat"} <= set(stalls.rescuers)
    assert stalls.tops.most_common(1)[0][0] in ("10 (ascending)", "1 (descending)")
    longer = fairdeck.simulate("super-donkey", games=6000, bots="random", settings={"max_turns": 5000}).games
    assert stalls.proved and not longer.finished[stalls.proved].any()


def test_a_loop_that_no_proof_covers_is_not_called_merely_long():
    story = stalls_of("super-donkey", 100, variants=["hot_cat_stays"]).story
    assert "had not ended 20,000 turns later, with Hot Cat" in story
