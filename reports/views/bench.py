"""The page of a speed test."""

from typing import Any

from fairdeck.reports.language import say
from fairdeck.reports.render.page import Page, Table, Text


def view(speeds: dict[str, Any]) -> Page:
    rows = [
        [row["game"], row["bots"], f"{row['games_per_second']:,.0f}", f"{row['turns_per_second']:,.0f}", row["digest"]]
        for row in speeds["rows"]
    ]
    table = Table([say("bench-column", column=name) for name in ("game", "bots", "games", "turns", "digest")], rows)
    return Page(
        say("bench-title", count=speeds["workers"]), "", [table, Text(say("bench-digest", digest=speeds["digest"]))]
    )
