"""The pages of a batch: the work that it would do, and the index of what it did."""

from collections.abc import Mapping
from typing import Any

from fairdeck.analysis.batch import Batch
from fairdeck.analysis.playing.result import Result
from fairdeck.reports.language import say
from fairdeck.reports.number_words import amount
from fairdeck.reports.render.page import Block, Heading, Link, Page, Table, Text
from fairdeck.reports.views import view_of

_COLUMNS = ("study", "command", "setups", "games", "time")


def _time(seconds: float) -> str:
    return amount(round(seconds), "seconds") if seconds < 120 else amount(round(seconds / 60), "minutes")


def work_page(batch: Batch, work: list[dict[str, Any]]) -> Page:
    rows = [
        [row["name"], row["command"], f"{row['setups']:,}", f"{row['games']:,}", _time(row["seconds"])] for row in work
    ]
    table = Table([say("batch-column", column=column) for column in _COLUMNS], rows)
    guess = say("batch-valid", time=_time(sum(row["seconds"] for row in work)))
    return Page(say("batch-title", name=batch.name), "", [table, Text(guess)])


def index_page(name: str, results: Mapping[str, Result[Any]]) -> Page:
    blocks: list[Block] = []
    for study, result in results.items():
        page = view_of(result.study).page(result)
        lead = [block.text for block in page.brief if isinstance(block, Text) and block.style == "lead"]
        blocks += [
            Heading(study),
            Text(f"{page.title} ({page.subtitle})" if page.subtitle else page.title, "note"),
            *map(Text, lead[:1]),
            Link(f"{study}/index.html", f"{study}/index.html"),
        ]
    return Page(say("batch-title", name=name), "", blocks)
