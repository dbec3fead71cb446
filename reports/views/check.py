"""The page of a check."""

from fairdeck.analysis.figures import counted
from fairdeck.analysis.studies.check import Check
from fairdeck.reports.render.page import Findings, Page, Told
from fairdeck.reports.views import View


def view(check: Check) -> Page:
    game = check.lab.request.game
    deck = counted(sum(game.rules(check.lab.request.main_players).copies), "card")
    return Page(
        f"Check of {game.label}",
        f"A deck of {deck}",
        [
            Findings(
                [Told(f.severity, f.text, "", [("", c) for c in (f.command, f.example) if c]) for f in check.findings]
            )
        ],
    )


VIEW = View(
    lambda result: view(result.facts),
    lambda result: result.facts.summary(),
    {name: lambda result, name=name: result.facts.tables()[name] for name in ["results"]},
    [],
    exit_code=lambda result: 0 if result.facts.valid else 2,
)
