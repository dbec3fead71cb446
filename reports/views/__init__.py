"""A module for each study, which shows its result as a page, as JSON and as tables."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING, Any

from fairdeck.reports.render.page import Page

if TYPE_CHECKING:
    import pandas as pd

    from fairdeck.analysis.tuning.changes import Change


@dataclass(frozen=True)
class View:
    """What such a module calls VIEW. Each function takes the study's Result."""

    page: Callable[[Any], Page]
    summary: Callable[[Any], dict[str, Any]]  # what --json prints after the keys that every study has
    tables: Mapping[str, Callable[[Any], "pd.DataFrame"]]  # "results" first; each is written as NAME.csv
    charts: Sequence[str] = ()  # all that could be drawn; # stands for a number and {metric} for any metric
    editable: Sequence[str] = ()  # of game.toml and deck.csv, those that it writes from the result's edition
    # Each is written as a short game file and a card list. Making.files then has their names, a pair for each.
    proposals: Callable[[Any], Sequence["Change"]] = lambda result: ()
    exit_code: Callable[[Any], int] = lambda result: 0
    lines: Callable[[Any], Iterable[str]] | None = None  # what a terminal shows, if not the top of the page


def view_of(study: str) -> View:
    view: View = import_module(f"{__name__}.{study}").VIEW
    return view
