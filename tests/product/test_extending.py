"""What docs/architecture.md says that a new metric and a new study take, done to a copy of the source."""

import json
import shutil
import sys
from pathlib import Path

import pandas as pd
import pytest

from support.games import RACE, ROOT, in_new_process, write

METRIC = '    "won_rate": share_of_games(lambda tally: (tally.blocks(Count.WON), tally.blocks(Count.GAMES))),\n'
CRITERION = '    Criterion("won_rate", "ends", "at most", 0.5),\n'
STUDY = '''"""Count the games that have a winner."""
from fairdeck.analysis.metrics.figures import Figures
from fairdeck.analysis.options import Options
from fairdeck.analysis.playing.lab import Plan
from fairdeck.analysis.playing.played import Played, record
from fairdeck.analysis.registry import Study

def plan(request, options):
    setup = request.setup()
    def play(lab):
        figures, (sample,) = Figures(), lab.measure([setup], 1, 50, "")
        return lab.result("winners", figures, record(figures, sample))
    return Plan(request, setup, 1, 50, play)

STUDY = Study(Options, plan, Played)
'''
VIEW = """
from fairdeck.reports.language import say
from fairdeck.reports.render.page import Page
from fairdeck.reports.views import View

VIEW = View(
    lambda result: Page(say("winners-title", won=result.facts.won), "", []),
    lambda result: {"won": result.facts.won},
    {"results": lambda result: result.estimates},
)
"""
# Training takes seconds, and a new checkout would do it again.
RUN = "import sys, fairdeck.analysis.playing.lab as lab; lab.train = lambda *_: {}; import fairdeck.cli as c; c.main()"


@pytest.fixture
def source():
    folders = ["sim", "analysis", "reports", "configs"]  # their links in fairdeck/ are plain files on Windows
    shutil.copytree(ROOT / "fairdeck", "source/fairdeck", ignore=shutil.ignore_patterns(*folders))
    for name in folders:
        shutil.copytree(ROOT / name, f"source/fairdeck/{name}")
    write(RACE)
    return Path("source/fairdeck")


def python(code, *words):
    return in_new_process(sys.executable, "-c", code, *words, PYTHONPATH="source").stdout


def add_messages(source, english, hebrew):
    for code, messages in {"en": english, "he": hebrew}.items():
        for message in messages:
            with (source / f"reports/locales/{code}/{message.split('-')[0]}.ftl").open("a", encoding="utf-8") as file:
                file.write(f"{message}\n")


def test_a_metric_with_its_finding_takes_one_file_and_the_catalogues(source):
    path = source / "analysis/metrics/definitions.py"
    text = path.read_text(encoding="utf-8").replace("\nMETRICS = {\n", f"\nMETRICS = {{\n{METRIC}")
    path.write_text(text.replace("CRITERIA = (\n", f"CRITERIA = (\n{CRITERION}"), encoding="utf-8")
    english = ["metric-won_rate = Won", "finding-won_rate = Too many wins.", "evidence-won_rate = { $figure } won."]
    hebrew = ["metric-won_rate = הוכרעו", "finding-won_rate = יותר מדי.", "evidence-won_rate = { $figure } הוכרעו."]
    add_messages(source, english, hebrew)
    options = "game.toml --players 2 --games 200 --set thresholds.won_rate=0.9 --out out --json"
    report = json.loads(python(RUN, "report", *options.split()))
    (finding,) = (one for one in report["findings"] if one["id"] == "won_rate")
    assert (finding["severity"], finding["limit"], finding["estimate"]["value"]) == ("warning", 0.9, 1)
    assert finding["text"].startswith("Too many wins. 100.0% (") and "in UNO" in finding["text"]
    assert {"question": "ends", "mark": "warning", "metric": "won_rate"}.items() <= report["scorecard"][1].items()
    assert "won_rate" in set(pd.read_parquet("out/estimates.parquet").metric)
    python(RUN, "render", "out", "--lang", "he")
    assert "יותר מדי." in Path("out/index.md").read_text(encoding="utf-8")


def test_a_study_takes_two_files_and_gets_a_command_a_function_and_a_place_in_batches(source):
    write(STUDY, source / "analysis/studies/winners.py")
    write(VIEW, source / "reports/views/winners.py")
    add_messages(source, ["winners-title = { $won } won"], ["winners-title = { $won } הוכרעו"])
    assert python(RUN, "winners", "game.toml", "--games", "20", "--out", "out").startswith("20 won")
    python(RUN, "render", "out", "--lang", "he")
    assert "הוכרעו" in Path("out/index.html").read_text(encoding="utf-8")
    write('game = "game.toml"\n[[study]]\nname = "a"\ncommand = "winners"\ngames = 7', "batch.toml")
    both = "f.winners('game.toml', games=5)['estimates'].games[0], f.batch('batch.toml')['a'].games[0]"
    assert python(f"import fairdeck as f; print({both})").split() == ["5", "7"]
