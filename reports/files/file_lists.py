"""The files that each command reads and writes, known before it plays."""

import os
from collections.abc import Iterable
from contextlib import suppress
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

from fairdeck.analysis.metrics.definitions import metrics
from fairdeck.analysis.playing.lab import Plan
from fairdeck.sim.errors import InputError
from fairdeck.sim.reading import read_toml
from fairdeck.sim.rules import sources
from fairdeck.sim.rules.game import Game
from fairdeck.sim.rules.values import as_list

PAGE_FILES = ("index.html", "index.md", "results.json")
ROWS_FILE = "games.parquet"

# Besides results.csv. game.toml and deck.csv are not listed: they take a number if their name is in use.
_TABLES = {
    "report": ("findings", "cards", "lengths", "unfinished", "removals", "yardsticks"),
    "skill": ("budgets", "cards"),
    "tune": ("one_more",),
}
# Which charts are drawn depends on the results, so these are all that could be. # is a number.
_CHARTS = {
    "run": ("seats-#", "length-#"),
    "report": ("seats-#", "length-#", "{metric}", "card-worth", "change-{metric}", "ladder", "restricted", "budgets"),
    "skill": ("ladder", "restricted", "budgets"),
    "compare": ("change-{metric}",),
    "audit": ("change-{metric}",),
    "sweep": ("{metric}", "{metric}-#"),
    "tune": ("one-more-{metric}",),
}


def outputs(command: str, folder: Path) -> list[str]:
    """The names of its page and tables, and of whatever in `folder` is named like one of its charts."""
    names = [*PAGE_FILES, *(f"{table}.csv" for table in ("results", *_TABLES.get(command, ())))]
    patterns = {
        chart.format(metric=metric).replace("#", number) + ".svg"
        for chart in _CHARTS.get(command, ())
        for metric in [*metrics(1), "*_rate_#"]
        for number in ("[0-9]", "[0-9][0-9]")
    }
    present: list[str] = []
    with suppress(OSError):
        present = sorted({name.lower() for name in os.listdir(folder / "charts")})  # noqa: PTH208
    charts = [name for name in present if any(fnmatchcase(name, pattern) for pattern in patterns)]
    # One pattern stands for the charts that are not there yet, so that the place for their folder is checked too.
    return names + [f"charts/{name}" for name in charts or sorted(patterns)[:1] if patterns]


def inputs(plan: Plan[Any], vs: Any) -> set[Path]:
    request = plan.request
    return request.game.paths | _compared(vs, Path()) | ({Path(request.bots_file)} if request.bots_file else set())


def batch_inputs(file: str | Path, plans: Iterable[Plan[Any]]) -> set[Path]:
    path = sources.locate(file, kind="studies")
    document = read_toml(path)
    compared = [_compared(table.get("vs"), path.parent) for table in (document, *document["study"])]
    return {path}.union(*compared, *(inputs(plan, None) for plan in plans))


def _compared(vs: Any, folder: Path) -> set[Path]:
    paths = set()
    for change in as_list(vs or []):
        if isinstance(change, Game):
            paths |= change.paths
            continue
        with suppress(InputError):  # a setting or a variant is no file, and a card list extends none
            path = sources.locate(change, folder)
            paths.add(path)
            paths |= {layer.path for layer in sources.read_chain(path) if layer.path}
    return paths
