"""The page of a speed test."""

from typing import Any

from fairdeck.analysis.figures import counted
from fairdeck.reports.render.page import Page, Table, Text


def view(speeds: dict[str, Any]) -> Page:
    rows = [
        [row["game"], row["bots"], f"{row['games_per_second']:,.0f}", f"{row['turns_per_second']:,.0f}", row["digest"]]
        for row in speeds["rows"]
    ]
    table = Table(["Game", "Bots", "Games per second", "Turns per second", "Digest"], rows)
    return Page(
        f"Speed on {counted(speeds['workers'], 'thread')}", "", [table, Text(f"Digest of all: {speeds['digest']}")]
    )
