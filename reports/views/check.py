"""The page of a check."""

from fairdeck.analysis.figures import counted
from fairdeck.analysis.studies.check import Check
from fairdeck.reports.render.page import Findings, Page


def view(check: Check) -> Page:
    game = check.lab.request.game
    deck = counted(sum(game.rules(check.lab.request.main_players).copies), "card")
    return Page(f"Check of {game.label}", f"A deck of {deck}", [Findings(check.findings)])
