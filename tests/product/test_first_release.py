"""What release 0.1.0 offered and stored keeps working. The files in release_0_1_0/ are from that release."""

import json
import re
import shutil
from pathlib import Path

import pytest

RELEASE = Path(__file__).parent / "release_0_1_0"
SURFACE = json.loads((RELEASE / "surface.json").read_text())


def key_paths(value, path=""):
    if isinstance(value, dict):
        return {
            found for key, inner in value.items() for found in {f"{path}.{key}", *key_paths(inner, f"{path}.{key}")}
        }
    return {found for inner in value for found in key_paths(inner, f"{path}[]")} if isinstance(value, list) else set()


@pytest.mark.usefixtures("no_training")
@pytest.mark.parametrize("line", SURFACE)
def test_options_and_json_keys(cli, line):
    options = re.findall(r"^  (--[\w-]+)", cli(line.split()[0], "--help"), re.MULTILINE)
    assert set(SURFACE[line]["options"].split()) <= set(options)
    assert set(SURFACE[line]["keys"]) - key_paths(cli.json(line)) == set()


@pytest.mark.parametrize(
    ("options", "reused"),
    [
        ("chickado --vary hand_size=5..7", 600),
        ("uno --vary hand_size=5", 0),  # its minutes need a count that was not stored
        ("chickado --vary max_turns=60", 0),  # as do unfinished games
    ],
)
def test_stored_games_are_reused_where_they_give_the_same_result(cli, options, reused):
    shutil.copytree(RELEASE / "store", "out/.fairdeck/store")
    fresh = cli.json(f"sweep {options} --games 300")
    assert cli.json(f"sweep {options} --games 300 --out out") == fresh
    assert re.findall(r"reused (\d+)", cli.notices) == ([str(reused)] if reused else [])


def test_a_game_file_plays_the_same_games(cli):
    old, shipped = (cli.json("run --games 500", game) for game in (RELEASE / "super-donkey.toml", "super-donkey"))
    assert old == shipped and not cli.notices
    assert any(
        "add up to the 72" in one["text"] for one in cli.json("rules", RELEASE / "super-donkey.toml")["assumptions"]
    )
