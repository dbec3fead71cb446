"""The list of work that a batch would do."""

from typing import Any

from fairdeck.analysis.batch import Batch
from fairdeck.reports.page import Page, Table, Text


def _time(seconds: float) -> str:
    return f"{seconds:.0f} seconds" if seconds < 120 else f"{seconds / 60:,.0f} minutes"


def work_page(batch: Batch, work: list[dict[str, Any]]) -> Page:
    rows = [
        [row["name"], row["command"], f"{row['setups']:,}", f"{row['games']:,}", _time(row["seconds"])] for row in work
    ]
    total = sum(row["seconds"] for row in work)
    estimate = (
        f"The file is valid. It should take about {_time(total)} here, give or take half, and less if work is stored."
    )
    return Page(
        f"Studies: {batch.name}",
        "",
        [Table(["Study", "Command", "Set-ups", "Games, roughly", "Time"], rows), Text(estimate)],
    )
