"""The files that each command writes, known before it plays."""

import os
from contextlib import suppress
from fnmatch import fnmatchcase
from pathlib import Path

from fairdeck.analysis.metrics.definitions import metrics
from fairdeck.reports.files.record import ESTIMATES, ESTIMATES_CSV, RECORD
from fairdeck.reports.views import view_of

EVERY_RESULT = ("index.html", "index.md", "results.json", RECORD, ESTIMATES, ESTIMATES_CSV)
ROWS_FILE = "games.parquet"


def outputs(study: str, folder: Path) -> list[str]:
    """The names of its page and tables, and of whatever in `folder` is named like one of its charts.

    game.toml and deck.csv are not among them: they take a number if their name is in use.
    """
    view = view_of(study)
    names = [*EVERY_RESULT, *(f"{table}.csv" for table in view.tables)]
    patterns = {
        chart.format(metric=metric).replace("#", number) + ".svg"
        for chart in view.charts
        for metric in [*metrics(1), "*_rate_#"]
        for number in ("[0-9]", "[0-9][0-9]")
    }
    present: list[str] = []
    with suppress(OSError):
        present = sorted({name.lower() for name in os.listdir(folder / "charts")})  # noqa: PTH208
    charts = [name for name in present if any(fnmatchcase(name, pattern) for pattern in patterns)]
    # One pattern stands for the charts that are not there yet, so that the place for their folder is checked too.
    return names + [f"charts/{name}" for name in charts or sorted(patterns)[:1] if patterns]
