"""Printed commands, pasted into shells. PowerShell is tried where it is installed."""

import json
import shlex
import shutil
import subprocess
import sys

import pytest

from fairdeck.sim import shell
from fairdeck.sim.rules.layers import format_value, parse_value
from fairdeck.sim.shell import command_line
from support.games import write

EVERYWHERE = {
    "hand_size=5..9": "hand_size=5..9",
    "משחק.toml": "משחק.toml",
    "המשחק שלי.toml": '"המשחק שלי.toml"',
    "2,4": '"2,4"',
    "rules.refills=[5,3]": '"rules.refills=[5,3]"',
    "{draw=2}": '"{draw=2}"',
    "@count": '"@count"',
    "seat_gap=1%..2%": '"seat_gap=1%..2%"',
    "C:\\My Games\\a.toml": '"C:\\My Games\\a.toml"',
    "Dana's (new) & <old>; #1|^~*.csv": '"Dana\'s (new) & <old>; #1|^~*.csv"',
    "-a.csv": '"-a.csv"',
    "a$HOME.toml": 'a"$"HOME.toml',
    "a %PATH%.toml": 'a" %"PATH"%".toml',
}
AWKWARD = ["$HOME", "a $(echo x)", "a`echo x`", 'ש"ח & co', "“it’s”", "it's $x y$ ", "wow!"]
VALUES = ["red", "it's", "a\\b", "50", ["red", "light blue"], {"lay": "colour = 'red'", "count": 2}, "שועל +2"]
ECHO = "import json, sys; print(json.dumps(sys.argv[1:]))"


def pasted(program, line):
    command = f"{shlex.quote(sys.executable)} {write(ECHO, 'echo.py')} {line}"
    script = write(f"& {command}", "line.ps1") if program == "pwsh" else write(command, "line.sh")
    return json.loads(subprocess.run([program, script], capture_output=True, check=True).stdout)


@pytest.mark.parametrize("on_windows", [False, True])
def test_one_form_suits_every_shell(monkeypatch, on_windows):
    monkeypatch.setattr(shell, "_ON_WINDOWS", on_windows)
    assert {word: command_line([word]) for word in EVERYWHERE} == EVERYWHERE


@pytest.mark.parametrize("program", ["sh", "pwsh"])
def test_a_shell_gives_back_the_words(monkeypatch, program):
    if not shutil.which(program):
        pytest.skip(f"needs {program}")
    monkeypatch.setattr(shell, "_ON_WINDOWS", program == "pwsh")
    words = ["fairdeck", "run", "uno", *EVERYWHERE, *AWKWARD]
    assert pasted(program, command_line(words)) == words


@pytest.mark.parametrize("value", VALUES)
def test_a_setting_needs_no_inner_double_quote(value):
    line = command_line(["fairdeck", "run", "uno", "--set", f"key={format_value(value)}"])
    assert line.count('"') == 2 and parse_value(shlex.split(line)[-1].removeprefix("key=")) == value


@pytest.mark.parametrize("value", ['a "b"', "a\nb", "'''", "$x", "a', 'b"])
def test_an_awkward_setting_keeps_its_value(value):
    line = command_line(["fairdeck", "run", "uno", "--set", f"key={format_value([value])}"])
    assert parse_value(shlex.split(line)[-1].removeprefix("key=")) == [value]


def test_what_only_windows_needs(monkeypatch):
    monkeypatch.setattr(shell, "_ON_WINDOWS", True)
    words = ["\\\\server\\c$\\a.toml", "C:\\my games\\", 'a "b" & c']
    assert [command_line([word]) for word in words] == [f'"{words[0]}"', '"C:\\my games\\\\"', '"a ""b"" & c"']


@pytest.mark.parametrize("name", ["my game.toml", "-x.toml", "uno"])
def test_the_command_that_new_prints_checks_that_file(cli, name):
    cli("new --from chickado --", name)
    words = shlex.split(cli.notices.split("then run: fairdeck ")[1])
    assert cli.json("", *words, "--games", 50, "--players", 2)["game"] == name.removesuffix(".toml")
    assert words[1] != "uno"
