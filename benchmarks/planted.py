"""A fault is planted in each shipped game, and `fix` must clear it with a change no larger than the one planted.

Each game is written out whole first, so that `fix` cannot see what it was before. Give games' names to run only those.
"""

import sys
import tempfile
from pathlib import Path
from typing import Any, NamedTuple

from measuring import summary

from fairdeck.analysis.loading import load
from fairdeck.reports.files.game_files import game_file

SEEDS = range(1, 11)


class Planted(NamedTuple):
    key: str
    value: Any
    steps: int  # that it takes to put back
    sound: dict[str, Any] = {}  # noqa: RUF012 (what clears the game's own faults)
    options: str = ""


PLANTED = {
    "super-donkey": Planted(
        "rules.donkey_draw", 12, 9, {"end.when": "first out", "rules.super_donkey_draw": 3}, "--players 2..6"
    ),
    "chickado": Planted("rules.refills", [20, 12], 24),
    "taki": Planted("cards.change_colour.match", "never", 3),
    "uno": Planted("cards.wild.effects", [{"draw": 6, "who": "others"}], 9),
    "crazy-eights": Planted("rules.stuck_draw", 9, 8, {"turn.top_up": True}),
}


def trial(name: str, planted: Planted, folder: Path) -> None:
    path, cleared = folder / f"planted-{name}.toml", 0
    path.write_bytes(game_file(load(name, settings={**planted.sound, planted.key: planted.value}), path.parent))
    for seed in SEEDS:
        fixed = summary(f"fix {path.as_posix()} --seed {seed} {planted.options}")
        if not fixed["faults"]:
            raise SystemExit(f"{planted.key} is no fault in {name}.")
        best = fixed["proposals"][0] if fixed["cleared"] else None
        cleared += bool(best and len(best["moves"]) == 1 and best["steps"] <= planted.steps)
        print(f"  seed {seed}: {best and (best['settings'], best['variants'], best['steps'])}", flush=True)
    print(f"{name}, {planted.key} = {planted.value}: {cleared} of {len(SEEDS)}", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as work:
        for game in sys.argv[1:] or PLANTED:
            trial(game, PLANTED[game], Path(work))
