"""`fix` and a report's remedies, on real games. benchmarks/planted.py and promises.py do the same at full size."""

from pathlib import Path

import pytest

import fairdeck
from fairdeck.analysis import planning
from fairdeck.analysis.criteria.survey import at_every_count, survey
from fairdeck.analysis.metrics.figures import Figures
from fairdeck.analysis.playing.lab import Lab
from fairdeck.analysis.tuning import remedies
from fairdeck.analysis.tuning.confirmation import Confirmation
from fairdeck.analysis.tuning.locks import Locks
from fairdeck.analysis.tuning.mending import Mending
from fairdeck.analysis.tuning.search import Search
from fairdeck.reports.files.game_files import game_file
from fairdeck.sim.play.runner import Runner
from support.games import write
from support.hebrew import english_when_drawn_again

pytestmark = pytest.mark.usefixtures("no_training")

QUICK = "--players 2 --games 3000"
HUGE = f"uno --set rules.draw_two=12 {QUICK}"
NOTHING_FREE = "--keep rules --keep cards --keep turn --keep hand_size --keep deck --keep variants --keep end"


def faults(cli, line, *more):
    report = cli.json(f"report {line} --no-remedies --seed 77", *more)
    return {one["id"] for one in report["findings"] if one["severity"] in ("problem", "warning")}


@pytest.mark.parametrize(
    ("game", "key", "value", "steps"),
    [
        ("uno", "rules.draw_two", 12, 10),
        ("chickado", "rules.refills", [24, 12], 28),
        ("taki", "cards.stop.match", "never", 3),
    ],
)
def test_a_planted_fault_is_cleared_by_no_more_than_was_planted(cli, game, key, value, steps):
    Path("mine.toml").write_bytes(game_file(fairdeck.load(game, settings={key: value}), Path()))
    fixed = cli.json(f"fix mine.toml {QUICK} --out out")
    best = fixed["proposals"][0]
    assert fixed["cleared"] and best["confirmed"] and len(best["moves"]) == 1 and best["steps"] <= steps
    assert set(best["cleared"]) == {one["id"] for one in fixed["faults"]} != set() and best["remaining"] == []
    assert best["total"] == cli.json("deck mine.toml")["total"] == cli.json("deck out/game.toml")["total"]
    assert 'extends = "../mine.toml"' in Path("out/game.toml").read_text() and not faults(cli, f"out/game.toml {QUICK}")


@pytest.mark.parametrize(
    ("game", "metric", "limit"), [("uno-no-mercy", "mean_idle_minutes", 1), ("lama", "mean_minutes", 10)]
)
def test_a_game_with_knock_outs_or_rounds_gets_remedies(cli, game, metric, limit):
    """The search meets figures that apply to only some editions."""
    report = cli.json(f"report {game} --players 4 --games 2000 --set thresholds.{metric}={limit}")
    (fault,) = (one for one in report["findings"] if one["id"] == metric)
    assert metric in fault["remedies"][0]["cleared"]


@pytest.mark.parametrize(("does_harm", "count"), [(False, 1), (True, 2)])
def test_with_its_work_spent_a_report_still_looks_past_a_remedy_that_does_harm(cli, monkeypatch, does_harm, count):
    monkeypatch.setattr(remedies._RemedySearch, "work", property(lambda self: 10**12 * bool(self.confirmations)))
    monkeypatch.setattr(Confirmation, "does_harm", does_harm)
    report = cli.json("report lama --players 4 --games 2000 --set thresholds.mean_minutes=10")
    assert [len(one["remedies"]) for one in report["findings"] if one["id"] == "mean_minutes"] == [count]


def test_a_sound_game_is_left_alone(cli):
    fixed = cli.json(f"fix chickado {QUICK} --out out")
    assert (fixed["cleared"], fixed["proposals"]) == (True, []) and "nothing was changed" in fixed["verdict"]
    assert not Path("out/game.toml").exists()


def test_a_new_total_is_met(cli):
    fixed = cli.json("fix chickado --players 4 --games 2000 --total 72")
    assert fixed["cleared"] and (fixed["proposals"][0]["total"], fixed["proposals"][0]["steps"]) == (72, 1)


def test_it_names_what_is_in_the_way_and_the_lock_to_lift(cli):
    fixed = cli.json(f"fix {HUGE} {NOTHING_FREE} --keep rules.stuck_draw=1..2")
    assert (
        not fixed["cleared"]
        and "p95_largest_hand" in fixed["blocking"]
        and fixed["lifts"][0]["locks"] == ["rules", "cards"]
    )
    accepted = cli.json(f"fix {HUGE} {NOTHING_FREE}", *(f"--accept={name}" for name in fixed["blocking"]))
    assert accepted["cleared"] and not accepted["proposals"] and accepted["accepted"]


def test_an_accepted_fault_that_only_the_proposal_has_is_named_in_the_verdict(cli):
    free = NOTHING_FREE.replace("--keep hand_size", "--keep hand_size=18..18")
    topics = ("p95_largest_hand", "mean_minutes", "p95_minutes")
    fixed = cli.json(f"fix uno {QUICK} {free}", *(f"--accept={name}" for name in topics))
    assert fixed["cleared"] and not fixed["faults"] and "p95_largest_hand" in fixed["proposals"][0]["remaining"]
    assert "apart from what you accepted" in fixed["verdict"] and "You accepted large hands" in fixed["verdict"]


def test_after_ctrl_c_it_gives_the_best_so_far_and_then_resumes_to_the_same_answer(cli, monkeypatch):
    def interrupted(self):
        raise KeyboardInterrupt

    whole = cli.json(f"fix {HUGE} --workers 1")
    with monkeypatch.context() as patched:
        patched.setattr(Search, "propose", interrupted)
        cut = cli.json(f"fix {HUGE} --out out")
    assert cut["interrupted"] and not cut["cleared"] and not cut["proposals"][0]["confirmed"]
    assert "They also hold with 3 to 10 players" in Path("out/index.md").read_text()
    assert "NOT CONFIRMED" in Path("out/game.toml").read_text()
    resumed = cli.json(f"fix {HUGE} --out out")
    assert [one | {"files": []} for one in resumed["proposals"]] == whole["proposals"] and "reused" in cli.notices


def test_in_hebrew_and_drawn_again(cli):
    assert set(english_when_drawn_again(cli, f"fix {HUGE} --keep cards.wild* --keep deck --keep turn")) == {
        "fairdeck report uno"
    }


def test_a_remedy_gives_on_another_seed_what_it_promised(cli):
    line = "super-donkey --players 5,6 --games 5000"
    found = {one["id"]: one for one in cli.json(f"report {line}")["findings"]}
    for one in (change for finding in found.values() for change in finding["remedies"]):
        assert all(found[name]["remedies"] for name in one["cleared"])
    wait = found["mean_wait_minutes"]["remedies"][0]
    assert wait["variants"] == ["first_out_ends"] and "to none" in wait["text"]
    assert faults(cli, line, "--variant=first_out_ends") == set(wait["remaining"]) == {"p95_largest_hand"}
    shorter = {one["players"]: one["after"] for one in wait["side_effects"] if one["metric"] == "mean_minutes"}
    assert shorter.keys() == {5, 6}
    again = cli.json("run super-donkey --variant first_out_ends --players 6 --games 5000 --seed 77")["mean_minutes"]
    assert abs(again["value"] - shorter[6]["value"]) < 2 * (shorter[6]["high"] - shorter[6]["low"])
    assert all(not one["remedies"] for one in found.values() if one["severity"] in ("fine", "unsure"))


def examined(game, players, settings=None, variants=()):
    plan = planning.plan("fix", game, {"players": players, "games": 500})
    with Runner() as runner:
        lab, figures = Lab(plan.request, runner), Figures()
        found = survey(lab, figures, *at_every_count(plan.request)[1:])
        mending = Mending(lab, figures, found, Locks.of(plan.request.game, None))
        choice = [(one.settings, one.variants) for one in mending.space.choices].index((settings or {}, variants))
        exam = Confirmation(mending, (choice,), lab)
        exam.play(list(mending.targets), 300, lambda target, table: 0)
    return exam.record("tried")


def test_a_change_is_played_at_every_count_so_what_it_breaks_elsewhere_shows():
    change = examined("super-donkey", "2,6", {"cards.lady_donkey.match": "always"})
    (endless,) = (one for one in change.side_effects if (one.id, one.players) == ("unfinished_rate", 6))
    assert endless.fate == "brought" and endless.after.low > 0.7 and "unfinished_rate" in change.remaining


def test_a_question_that_only_the_edition_raises_is_asked():
    text = 'extends = "uno"\n[variants.dud]\nhouse_rule = "x"\ndeck.dud = 1\ncards.dud.match = "never"'
    assert "dead_card:dud" in examined(write(text), 2, variants=("dud",)).remaining
    assert "mean_wait_minutes" in examined("uno", 10, {"end.when": "last left"}).remaining


def test_a_count_that_cannot_be_dealt_gets_a_remedy(cli):
    report = cli.json("report crazy-eights --set hand_size=11 --set thresholds.seat_gap=1 --games 1000")
    (invalid,) = (one for one in report["findings"] if one["topic"] == "invalid")
    assert invalid["remedies"][0]["settings"]["hand_size"] <= 10


def test_locks_hold_for_remedies_and_it_says_when_nothing_works(cli):
    (hand,) = (one for one in cli.json(f"report {HUGE} {NOTHING_FREE}")["findings"] if one["id"] == "p95_largest_hand")
    assert hand["remedies"] == [] and hand["nearest"] is None
