"""A page for each kind of result."""

from importlib import import_module
from typing import Any

from fairdeck.reports.render.page import Page

_MODULES = {"audit": "compare"}


def page_of(command: str, result: Any) -> Page:
    page: Page = import_module(f"{__name__}.{_MODULES.get(command, command)}").view(result)
    return page
