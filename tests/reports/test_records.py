"""record.json is a released format. One that cannot be drawn is named, with the way to make it again."""

import datetime
import json
import math
import shlex
import shutil
from pathlib import Path

import pytest

import fairdeck
from fairdeck.reports.files import exact_json, record
from support.folders import contents, pages
from support.games import write
from support.hebrew import english_in

RECORD, ESTIMATES = Path("out/record.json"), Path("out/estimates.parquet")
COMMAND = "fairdeck run chickado --players 2 --games 50"


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    folder = tmp_path_factory.mktemp("saved")
    fairdeck.simulate("chickado", players=2, games=50, out=folder, lang="en")
    return folder


@pytest.fixture
def saved(original):
    shutil.copytree(original, "out")
    return json.loads(RECORD.read_bytes())


def by_hand(change):
    return lambda saved: (change(saved), RECORD.write_text(json.dumps(saved)))


def by_another_release(change):
    return lambda saved: (change(saved), RECORD.write_bytes(record.sealed(saved)))


def with_message(key):
    pace = {"source": "simulated", "game": {"message": key, "values": {}}}
    return by_another_release(lambda saved: saved["making"]["paces"][0].update(pace))


FAULTS = {
    "missing": (lambda saved: RECORD.unlink(), RECORD, "is missing"),
    "empty": (lambda saved: RECORD.write_text(""), RECORD, "damaged"),
    "cut": (lambda saved: RECORD.write_bytes(RECORD.read_bytes()[:-40]), RECORD, "damaged"),
    "not text": (lambda saved: RECORD.write_bytes(b"\xff\x00\x81" * 9), RECORD, "damaged"),
    "a list": (lambda saved: RECORD.write_text("[]"), RECORD, "damaged"),
    "too deep": (lambda saved: RECORD.write_text("[" * 100_000), RECORD, "damaged"),
    "a figure": (by_hand(lambda saved: saved["facts"]["played"].update(games=5000)), RECORD, "has been changed"),
    "newer": (by_hand(lambda saved: saved.update(format=2)), RECORD, "Upgrade"),
    "no facts": (by_another_release(lambda saved: saved.pop("facts")), RECORD, "damaged"),
    "a new study": (by_another_release(lambda saved: saved.update(study="later")), RECORD, "'later'"),
    "a new message": (with_message("run-later"), RECORD, "'run-later'"),
    "a path for a message": (with_message("../en/run-rules"), RECORD, "damaged"),
    "no estimates": (lambda saved: ESTIMATES.unlink(), ESTIMATES, "is missing"),
    "cut estimates": (lambda saved: ESTIMATES.write_bytes(ESTIMATES.read_bytes()[:-9]), ESTIMATES, "not the file"),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_names_its_file_and_the_command_that_mends_it(cli, saved, fault):
    spoil, path, words = FAULTS[fault]
    spoil(saved)
    before = contents("out")
    problem, command = cli.refusal("render out").splitlines()
    assert str(path) in problem and words in problem and command.strip().startswith(f"{COMMAND} --out out")
    problem, command = cli.refusal("render out --lang he").splitlines()
    assert str(path) in problem and english_in(problem) == [] and command.endswith("--lang he")
    assert contents("out") == before


@pytest.mark.parametrize(("fault", "place"), [("missing", "out"), ("a figure", "out-new")])
def test_that_command_works(cli, original, saved, fault, place):
    FAULTS[fault][0](saved)
    cli("", *shlex.split(cli.refusal("render out").splitlines()[-1])[1:])
    assert contents(place) == contents(original)


def test_a_page_with_no_command_still_gives_the_game(cli, saved):
    for name in ("record.json", "index.html", "index.md"):
        Path("out", name).unlink()
    message = cli.refusal("render out")
    assert "Only part" in message and "fairdeck run chickado --bots casual --seed 1 --out out" in message
    write("{", "out/results.json")
    assert "repeat the command" in cli.refusal("render out")


def test_fields_that_were_added_or_are_not_there_yet(cli, original, saved):
    for part in (saved, saved["making"], saved["asked"], saved["facts"], saved["facts"]["played"]):
        part["later"] = {"more": [1]}
    del saved["making"]["files"], saved["making"]["paces"][0]["minutes"]
    RECORD.write_bytes(record.sealed(saved))
    cli("render out --out new")
    assert contents("new") == pages(original)


def test_a_record_that_an_editor_laid_out_anew(cli, original, saved):
    RECORD.write_text(json.dumps(saved, indent=2, ensure_ascii=False), encoding="utf-8-sig", newline="\r\n")
    cli("render out --out new")
    assert contents("new") == pages(original)


def test_figures_of_an_engine_that_plays_otherwise_are_drawn_with_a_notice(cli, saved):
    by_another_release(lambda saved: saved["making"].update(behaviour=1, version="0.0.9"))(saved)
    cli("render out")
    assert "0.0.9" in cli.notices and COMMAND in cli.notices and "0.0.9" in Path("out/index.md").read_text("utf-8")


def test_a_batchs_record_cannot_lead_outside_its_folder(cli, saved):
    Path("batch").mkdir()
    Path("batch/record.json").write_bytes(
        record.sealed({"format": 1, "study": "batch", "name": "b", "studies": ["../out"]})
    )
    before = contents(".")
    assert "record.json" in cli.refusal("render batch --lang he") and contents(".") == before


@pytest.mark.parametrize(
    ("place", "words"),
    [("nowhere", "There is no folder"), ("notes", "record.json"), ("notes/a.txt", "record.json"), (".", "some: out.")],
)
def test_what_is_no_result(cli, saved, place, words):
    write("mine", "notes/a.txt")
    message = cli.refusal("render", place)
    assert str(Path(place)) in message and words in message
    assert english_in(cli.refusal("render --lang he", place)) == [] and not Path("notes/.fairdeck").exists()


def test_values_that_json_lacks():
    value = {"$toml": [math.inf, -math.inf, datetime.date(2025, 1, 2)], "by": {2: "a", ("b", 3): None}}
    assert exact_json.loads(json.dumps(exact_json.plain(value), allow_nan=False).encode()) == value
