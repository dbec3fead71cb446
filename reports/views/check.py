"""The page of a check."""

from fairdeck.analysis.check import Check
from fairdeck.reports.page import Findings, Page


def view(check: Check) -> Page:
    return Page(f"Check of {check.lab.request.game.label}", "", [Findings(check.findings)])
