"""Set-ups, game files and reference figures for tests."""

import csv
import itertools
import math
import os
import signal
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

import fairdeck
from fairdeck.sim.bots.roster import LADDER, parse_bots, seat_bots
from fairdeck.sim.play.setup import Setup

ROOT = Path(__file__).parent.parent.parent
FOUNDING = ["super-donkey", "chickado"]
CLIMBING = ["president", "shithead"]
SHIPPED = [*FOUNDING, "crazy-eights", "uno", "taki", "lama", "uno-no-mercy", *CLIMBING]
# Games that are not shipped, written from the manual alone. Each bends a rule or two that docs/limits.md lists.
MAKAO, WHOT, DAIFUGO = (
    str(Path(__file__).parent / "published" / f"{name}.toml") for name in ("makao", "whot", "daifugo")
)
FAIRDECK = [sys.executable, "-m", "fairdeck"]

# Everybody lays one card a turn, so seat 1 wins on turn players * (hand_size - 1) + 1.
RACE = """
players = { min = 1, max = 4, default = 2 }
hand_size = 3
turn.match = "always"
cards.pebble = {}
deck.pebble = 20
"""


def write(text, name="game.toml"):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text, encoding="utf-8")
    return name


def source_files():
    folders = [ROOT / name for name in ("sim", "analysis", "reports", "studio", "fairdeck/cli")]
    return [*(ROOT / "fairdeck").glob("*.py"), *(path for folder in folders for path in folder.rglob("*.py"))]


def setup_of(game, players=None, bots="random", seed=1, variants=(), settings=None):
    rules = fairdeck.load(game, variants, settings).rules(players)
    return Setup(rules, seat_bots(parse_bots(bots, LADDER), rules), seed)


def every_combination(names):
    return [list(chosen) for size in range(len(names) + 1) for chosen in itertools.combinations(names, size)]


def heed_ctrl_c():
    """For a new process. Under a background job it would start with Ctrl-C ignored."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def in_new_process(*words, **environment):
    done = subprocess.run(words, env=os.environ | environment, capture_output=True, encoding="utf-8", timeout=2400)
    assert done.returncode == 0, done.stdout + done.stderr
    return done


def reference():
    """By (game, players, variant, settings): each figure with its standard error, for random bots.

    Two programs written separately from the rulebooks agree on them.
    """
    figures = defaultdict(dict)
    with (Path(__file__).parent / "reference.csv").open() as file:
        for row in csv.DictReader(file):
            key = row["game"], int(row["players"]), row["variant"], row["set"]
            figures[key][row["figure"]] = float(row["value"]), float(row["standard_error"])
    return dict(figures)


def error_of(estimate):
    return (estimate["high"] - estimate["low"]) / (2 * 1.96)


def agrees(estimate, value, error=0):
    """Within 4 combined standard errors."""
    return abs(estimate["value"] - value) <= 4 * math.hypot(error_of(estimate), error)
