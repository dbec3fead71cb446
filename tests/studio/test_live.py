"""The live figures, and long jobs."""

import json
import threading
import zipfile
from io import BytesIO
from pathlib import Path

import pandas as pd
import pytest

import fairdeck
from fairdeck.analysis.metrics.figures import KEY
from fairdeck.reports.language import speaking
from fairdeck.sim.play.jobs import Job
from fairdeck.sim.play.memory import Memory, RememberingRunner
from fairdeck.sim.play.runner import Runner
from fairdeck.studio import results
from fairdeck.studio.editing import reading
from fairdeck.studio.editing.drafts import Table
from fairdeck.studio.work import jobs
from fairdeck.studio.work.latest import Latest
from fairdeck.studio.work.live import Live
from support.games import RACE, setup_of, write
from support.studio import Tab, until

LONG = 'extends = "crazy-eights"\nthresholds.mean_minutes = 2.2\n'


def at_table(studio, game, screen="balance", **table):
    tab = Tab(studio, "text", game)
    tab.draft.change(table=Table(**{"games": 1000, **table}))
    return tab.go(screen)


def test_the_settled_figures_and_marks_are_the_commands(studio, cli):
    tab = at_table(studio, "super-donkey", players=(2, 5), bots="child")
    tab.use("deck.hot_cat", 2)
    tab.use("variant:aside_returns", "on")
    look = tab.look("settled")
    same = "--players 2,5 --bots child --games 1000"
    changes = "--variant aside_returns --set deck.hot_cat=2"
    report = cli.json(f"report super-donkey {same} {changes} --no-remedies --out out")
    theirs = pd.read_csv("out/estimates.csv").fillna({"change": "", "subject": ""})
    own = look.estimates.query("change == '' and not metric.str.startswith('change_in')")
    both = own.merge(theirs, "left", KEY)
    assert len(both) > 300 and report["findings"]
    for column in ("value", "low", "high", "games"):
        assert both[f"{column}_x"].to_numpy() == pytest.approx(both[f"{column}_y"].to_numpy(), rel=1e-12, nan_ok=True)
    tab.use("variant:aside_returns", "")
    move = tab.look("settled").estimates.query("metric == 'change_in_mean_minutes' and players == 2")
    cli(f"compare super-donkey {same} --vs deck.hot_cat=2 --out compared")
    compared = pd.read_csv("compared/estimates.csv").query("metric == 'change_in_mean_minutes' and players == 2")
    assert move[["value", "low", "high"]].to_numpy() == pytest.approx(compared[["value", "low", "high"]].to_numpy())


def test_remembered_games_add_up_to_what_one_run_gives():
    setup, memory = setup_of("uno", bots="casual"), Memory()
    with RememberingRunner(memory) as runner, Runner() as plain:
        runner.play([Job(setup, range(70), detailed=True)])
        (more,), (whole,) = (one.play([Job(setup, range(200), detailed=True)]) for one in (runner, plain))
    assert runner.games_played == 200 and more.to_json() == whole.to_json()


def test_the_memory_of_games_is_bounded():
    memory, setups = Memory(most_bytes=1), [setup_of("uno", seed=seed) for seed in (1, 2)]
    with RememberingRunner(memory) as runner:
        runner.play([Job(setup, range(5)) for setup in setups])
        runner.play([Job(setups[0], range(5))])
    assert runner.games_played == 15


def test_figures_of_earlier_settings_are_never_sent_as_current(studio, monkeypatch):
    tab = at_table(studio, write(RACE), players=(2,))
    tab.look("settled")
    assert 'data-stage="settled"' in tab.html and "scorecard" in tab.html
    monkeypatch.setattr(Live, "_look_quickly", lambda *asked: None)  # as if the games took for ever
    tab.use("hand_size", 5)
    assert 'data-stage="stale"' in tab.html and "scorecard" not in tab.html
    tab.use("hand_size", 0)
    assert 'data-stage="stuck"' in tab.html and "brief" not in tab.html


def test_the_figures_follow_a_change_to_a_file_that_the_game_extends(studio):
    write(RACE, "base.toml")
    tab = at_table(studio, write('extends = "base.toml"'), players=(2,))
    tab.look("settled")
    write(RACE.replace("= 3", "= 7") + "\n", "base.toml")
    look = tab.refresh().look("settled")
    assert look.figures.get(look.facts.counts[2].place, "mean_turns").value == 13


def test_twenty_quick_changes_leave_no_queue():
    latest, began, go, done = Latest(), threading.Event(), threading.Event(), []

    def first(progress):
        began.set()
        go.wait()
        progress.stop_if_cancelled()
        done.append("first")

    latest.replace(first)
    began.wait()
    for number in range(20):
        latest.replace(lambda progress, number=number: done.append(number))
    go.set()
    until(lambda: not latest.running)
    assert done == [19]


def test_a_remedy_is_applied_as_it_was_tested(studio, with_remedies):
    tab = at_table(studio, write(LONG), players=(4,))
    change = tab.look("done").facts.remedies["mean_minutes"].changes[0]
    meant = fairdeck.load("game.toml", change.variants, change.settings)
    tab.use(f"apply:mean_minutes:{change.name}")
    assert all(tab.draft.game().rules(count) == meant.rules(count) for count in range(2, 6))
    tab.use("undo")
    assert tab.draft.text == LONG


@pytest.mark.parametrize(
    ("game", "variants", "settings"),
    [
        ("crazy-eights", [], {"hand_size": 4}),
        ("crazy-eights", [], {"hand_size": 4, "with_players.2.hand_size": 7, "with_players.3.deck.eight": 2}),
        ("super-donkey", ["colour_per_number"], {"deck.number": 3, "rules.donkey_draw": 1}),
        ("super-donkey", ["colour_per_number"], {"with_players.2.deck.number": 3}),
    ],
)
def test_settings_are_written_so_that_they_play_the_same(desk, game, variants, settings):
    draft, meant = Tab(desk, "text", game).draft, fairdeck.load(game, variants, settings)
    written = reading.checked(draft.path, *draft.editor.text_with(draft.game().changed(variants), settings))
    assert all(written.rules(count) == meant.rules(count) for count in meant.file.players.counts)


def test_a_job_plays_the_draft_as_it_was_and_its_command_repeats_it(studio, cli):
    tab = Tab(studio, "balance", write(RACE + 'variants.big = { reading = "Big.", hand_size = 5 }\n'))
    tab.use("hand_size", 4)
    tab.go("jobs").use("begin:audit")
    tab.go("balance").use("hand_size", 2)
    (job,) = until(lambda: studio.jobs.ended)
    assert "for earlier settings" in tab.go("jobs").text
    name, data = results.download(job, "")
    written = json.loads(zipfile.ZipFile(BytesIO(data)).read("game-audit/result/results.json"))
    assert name == "game-audit.zip" and written == cli.json(
        "audit fairdeck-out/studio/game-audit/game.toml --players 2"
    )
    assert fairdeck.load("fairdeck-out/studio/game-audit/game.toml").file.hand_size == 4
    with speaking("he"):
        assert b'dir="rtl"' in results.page_of(job)


def test_a_proposal_of_fix_is_applied(studio, monkeypatch):
    options = jobs._options
    monkeypatch.setattr(
        jobs, "_options", lambda *asked: options(*asked) | {"games": 1000, "accept": ["no_choice_rate", "stuck_rate"]}
    )
    tab = at_table(studio, write(LONG), "jobs", players=(4,))
    tab.use("begin:fix")
    (job,) = until(lambda: studio.jobs.ended)
    tab.refresh().use("proposal:1")
    assert (
        tab.draft.game().rules(4)
        == fairdeck.load(job.result / "game.toml").rules(4)
        != fairdeck.load("game.toml").rules(4)
    )


def test_a_cancelled_job_leaves_nothing_behind(studio):
    tab = Tab(studio, "jobs", "super-donkey")
    tab.use("begin:skill")
    tab.use("cancel:super-donkey-skill")
    until(lambda: studio.jobs.running["super-donkey-skill"].problem)
    assert "was cancelled" in tab.refresh().text and list(Path("fairdeck-out/studio").iterdir()) == []
