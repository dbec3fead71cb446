"""What release 0.1.0 offered and stored keeps working. The files in release_0_1_0/ are from that release."""

import json
import re
import shlex
import shutil
from pathlib import Path

import pytest

from support.folders import contents
from support.games import write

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


def test_render_gives_the_command_that_refreshes_a_folder(cli):
    shutil.copytree(RELEASE / "batch", "old")
    before = contents("old")
    assert cli.refusal("render old").splitlines()[-1] == "  fairdeck batch studies.toml --out old-new --lang en"
    problem, command = cli.refusal("render old/more-foxes --lang he").splitlines()
    assert "0.1.0" in problem and contents("old") == before

    write('extends = "chickado"', "games/chickado.toml")
    then, now = json.loads(before["more-foxes/results.json"]), cli.json("", *shlex.split(command)[1:])
    assert all(then[key] == now[key] for key in ("command", "set", "bots", "games"))
    assert then["base"]["mean_turns"] == now["base"]["mean_turns"]
    cli("render old/more-foxes-new")
