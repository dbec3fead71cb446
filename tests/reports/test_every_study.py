"""What every command has: the estimates files, --lang and --open."""

import re
import webbrowser
from pathlib import Path

import pandas as pd
import pytest

import fairdeck
from fairdeck.analysis import registry
from fairdeck.cli import cli as commands
from support import studies
from support.games import write

COLUMNS = ["study", "change", "bots", "players", "subject", "metric", "value", "low", "high", "games"]
BATCH = 'game = "chickado"\ngames = 50\ncommand = "run"\nstudy = [{ name = "a" }, { name = "b", players = 2 }]'

pytestmark = pytest.mark.usefixtures("no_training")


@pytest.fixture
def opened(monkeypatch):
    """The addresses that a browser was asked for."""
    addresses = []
    monkeypatch.setattr(webbrowser, "open", lambda address: not addresses.append(address))
    return addresses


def address(folder):
    return Path(folder, "index.html").resolve().as_uri()


def estimates(folder):
    found = pd.read_parquet(Path(folder, "estimates.parquet"))
    text = pd.read_csv(Path(folder, "estimates.csv"), dtype=dict(found.dtypes))
    pd.testing.assert_frame_equal(text.fillna({"change": "", "bots": "", "subject": ""}), found)
    assert list(found) == COLUMNS and not found.duplicated(COLUMNS[:6]).any()
    assert not ((found.low > found.value + 1e-9) | (found.high < found.value - 1e-9)).any() and (found.games > 0).all()
    return found


@pytest.mark.parametrize("study", registry.names())
def test_a_study_writes_its_estimates_and_opens_its_page(cli, monkeypatch, opened, study):
    monkeypatch.setenv("FAIRDECK_LANG", "he")
    folder = f"fairdeck-out/chickado-{study}"
    assert re.search("[א-ת]", cli(studies.command(study), "--open")) and opened == [address(folder)]
    assert 'dir="rtl"' in Path(folder, "index.html").read_text(encoding="utf-8")
    found = estimates(folder)
    assert set(found.study) == (set() if study == "replay" else {study})  # one game estimates nothing
    if study not in ("run", "replay"):
        tables = getattr(fairdeck, study)("chickado", **studies.keywords(study), lang="en")
        if isinstance(tables, dict):
            pd.testing.assert_frame_equal(tables["estimates"], found)


def test_a_batch_has_the_estimates_of_all_its_studies(cli, opened):
    cli("batch --open --json", write(BATCH, "two.toml"))
    folder = Path("fairdeck-out/two-batch")
    whole, first, second = (estimates(folder / name) for name in ("", "a", "b"))
    assert whole.equals(pd.concat([first, second], ignore_index=True)) and list(whole.study.unique()) == ["a", "b"]
    assert opened == [address(folder)]


def test_python_and_render_open_their_pages(cli, opened):
    fairdeck.simulate("chickado", games=10, open=True)
    cli("render fairdeck-out/chickado-run --open --out a")
    fairdeck.render("fairdeck-out/chickado-run", out="b", open=True)
    assert opened == list(map(address, ["fairdeck-out/chickado-run", "a", "b"]))


def test_with_no_browser_the_page_is_named(cli, monkeypatch):
    monkeypatch.setattr(webbrowser, "open", lambda address: False)
    cli("replay chickado --open --out out")
    assert str(Path("out/index.html")) in cli.notices


@pytest.mark.parametrize("name", commands.commands)
def test_every_command_takes_a_language_and_opens_what_it_writes(cli, monkeypatch, name):
    options = cli(name, "--help")
    assert "--lang" in options and ("--open" in options) == ("--out" in options)
    english, hebrew = cli.refusal(name, "--wrong"), cli.refusal(name, "--wrong", "--lang", "he")
    assert re.search("[א-ת]", hebrew) and cli.refusal("--lang he", name, "--wrong") == hebrew
    monkeypatch.setenv("FAIRDECK_LANG", "he")
    assert (cli.refusal(name, "--wrong"), cli.refusal(name, "--wrong", "--lang=en")) == (hebrew, english)


def test_a_language_before_a_mistyped_command(cli):
    assert "'rendr'" in cli.refusal("--lang he rendr")
