"""Logs made from simulated games at a known pace: how often the interval covers it, and how often a log is flagged.

Each log is written to a file and goes through `playtests` as a user's does. Its games come from a seed of their own.
Give the number of logs for each row, if not 400.
"""

import json
import sys
import tempfile
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from fairdeck.analysis import planning
from fairdeck.analysis.metrics.estimates import rate
from fairdeck.analysis.studies.playtests import PlaytestFacts
from fairdeck.sim.messages import Text
from fairdeck.sim.play.jobs import Job
from fairdeck.sim.play.memory import Memory, RememberingRunner
from fairdeck.sim.play.runner import Runner
from fairdeck.sim.play.tally import Count
from fairdeck.sim.progress import Progress

PACE, SEED, POOL = 9.0, 77, 4_000
AGES = {"child": 6, "casual": 40}
MEMORY = Memory(2**28)


@dataclass(frozen=True)
class Kind:
    """How a log is made."""

    name: str
    game: str = "chickado"
    tables: tuple[str, ...] = ("casual,casual,casual,casual",)
    counted: bool = False
    wobble: float = 0.15  # how much the pace varies from game to game
    stopped: float = 0  # the share of games that have a bedtime, which comes at an average game's length
    child_pace: float = PACE
    settings: dict[str, Any] = field(default_factory=dict)  # that the table played, unknown to fairdeck


FAMILIES = ("child,casual", "child,child,casual", "casual,child,casual,casual", "casual,casual,casual", "child,child")
OWN_RULES = [
    Kind("Chickado, a steady pace", wobble=0),
    Kind("Chickado"),
    Kind("Chickado, a pace that varies by 30%", wobble=0.3),
    Kind("Chickado, turns counted", counted=True),
    Kind("Super Donkey, a steady pace", "super-donkey", wobble=0),
    Kind("Super Donkey, turns counted", "super-donkey", counted=True),
    Kind("UNO, five kinds of family, some stopped", "uno", FAMILIES, stopped=0.3),
    Kind("Chickado, five kinds of family, children half as fast", tables=FAMILIES, child_pace=2 * PACE),
]
OTHER_RULES = [
    Kind("Chickado with hands of 3 and one refill", counted=True, settings={"hand_size": 3, "rules.refills": [2]}),
    Kind("UNO with hands of 14", "uno", counted=True, settings={"hand_size": 14}),
    Kind("Super Donkey to the first out", "super-donkey", counted=True, settings={"end.when": "first out"}),
    Kind("the same, turns not counted", "super-donkey", FAMILIES, settings={"end.when": "first out"}),
]


class Quiet(Progress):
    def notice(self, text: Text) -> None:
        """Each log would say that bots were trained."""


@cache
def pool(game: str, bots: str, settings: str) -> list[tuple[int, int, int]]:
    """The timed turns, the turns and the winner of each finished game. The settings are JSON."""
    given = {"bots": bots, "players": bots.count(",") + 1, "seed": SEED, "settings": json.loads(settings)}
    setup = planning.plan("run", game, given).example
    with Runner() as runner:
        tallies = runner.play([Job(setup, range(index, index + 1)) for index in range(POOL)])
    return [
        (one.total(Count.TIMED), one.total(Count.ALL_TURNS), int(one["wins"].sum(axis=0).argmax()) + 1)
        for one in tallies
        if one.total(Count.FINISHED)
    ]


def row(kind: Kind, dice: np.random.Generator, may_stop: bool) -> str:
    table = kind.tables[dice.integers(len(kind.tables))]
    games, bots = pool(kind.game, table, json.dumps(kind.settings)), table.split(",")
    timed, turns, winner = games[dice.integers(len(games))]
    pace = np.mean([kind.child_pace if bot == "child" else PACE for bot in bots])
    minutes = timed * pace / 60 * np.exp(dice.normal(-(kind.wobble**2) / 2, kind.wobble))
    ages = " ".join(str(AGES[bot]) for bot in bots)
    if may_stop and dice.random() < kind.stopped and minutes > (bedtime := np.mean(games, axis=0)[0] * pace / 60):
        return f"{len(bots)},{bedtime:.2f},,,no,{ages}"
    return f"{len(bots)},{minutes:.2f} min,{turns if kind.counted else ''},{winner},yes,{ages}"


def studied(kind: Kind, games: int, number: int, path: Path) -> PlaytestFacts:
    dice = np.random.default_rng([games, number])
    rows = [row(kind, dice, may_stop=place > 0) for place in range(games)]
    path.write_text("\n".join(["players,minutes,turns,winner,finished,ages", *rows]))
    with RememberingRunner(MEMORY, Quiet()) as runner:
        facts: PlaytestFacts = planning.plan("playtests", kind.game, {"playtests": path}).run(runner).facts
    return facts


def share(events: list[bool]) -> str:
    found = rate(sum(events), len(events))
    assert found
    return f"{found.value:.1%} ({found.low:.0%} to {found.high:.0%})"


def measure(kind: Kind, logs: int, folder: Path) -> None:
    print(kind.name)
    for games in (1, 5, 30):
        found = [studied(kind, games, number, folder / f"{games}-{number}.csv") for number in range(logs)]
        flagged = share([any(check.verdict == "differs" for check in one.checks) for one in found])
        covered = share([one.pace.estimate.low <= PACE <= one.pace.estimate.high for one in found])
        apart = share([bool(one.child_pace) for one in found])
        told = [f"covered {covered}"] * (not kind.settings) + [f"children apart {apart}"] * (kind.tables == FAMILIES)
        print(f"  {games:2} games:", ", ".join([f"flagged {flagged}", *told]), flush=True)


if __name__ == "__main__":
    for each in OWN_RULES + OTHER_RULES:
        with tempfile.TemporaryDirectory() as work:
            measure(each, int(sys.argv[1]) if sys.argv[1:] else 400, Path(work))
