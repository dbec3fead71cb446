"""The pages of a batch: the work that it would do, and the index of what it did."""

from typing import Any

from fairdeck.analysis.batch import Batch
from fairdeck.analysis.figures import counted
from fairdeck.reports.render.page import Block, Heading, Link, Page, Table, Text
from fairdeck.reports.views import page_of


def _time(seconds: float) -> str:
    return counted(round(seconds), "second") if seconds < 120 else f"{seconds / 60:,.0f} minutes"


def work_page(batch: Batch, work: list[dict[str, Any]]) -> Page:
    rows = [
        [row["name"], row["command"], f"{row['setups']:,}", f"{row['games']:,}", _time(row["seconds"])] for row in work
    ]
    total = sum(row["seconds"] for row in work)
    estimate = f"The file is valid. A rough guess is {_time(total)} here, without compiling, a cluster or stored games."
    return Page(
        f"Studies: {batch.name}",
        "",
        [Table(["Study", "Command", "Set-ups", "Games, roughly", "Time"], rows), Text(estimate)],
    )


def index_page(batch: Batch, results: dict[str, Any]) -> Page:
    blocks: list[Block] = []
    for study in batch.studies:
        page = page_of(study.command, results[study.name])
        lead = [block.text for block in page.brief if isinstance(block, Text) and block.style == "lead"]
        blocks += [
            Heading(study.name),
            Text(f"{page.title} ({page.subtitle})" if page.subtitle else page.title, "note"),
            *map(Text, lead[:1]),
        ]
        blocks.append(Link(f"{study.name}/index.html", f"{study.name}/index.html"))
    return Page(f"Studies: {batch.name}", "", blocks)
