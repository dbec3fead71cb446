"""The page of a check."""

from typing import Any

from fairdeck.analysis.playing.result import Result
from fairdeck.analysis.studies.check import CheckFacts
from fairdeck.reports.language import say
from fairdeck.reports.render.page import Findings, Page
from fairdeck.reports.views import View, findings, parts


def page(result: Result[CheckFacts]) -> Page:
    request = result.request
    cards = say("common-cards", count=sum(request.game.rules(request.main_players).copies))
    told = [findings.told(result, finding) for finding in result.facts.findings]
    return Page(say("fault-title", game=parts.game_name(result)), say("page-deck", cards=cards), [Findings(told)])


def summary(result: Result[CheckFacts]) -> dict[str, Any]:
    return {"valid": result.facts.valid, "findings": findings.findings_summary(result, result.facts.findings)}


VIEW = View(
    page,
    summary,
    {"results": lambda result: findings.findings_table(result, result.facts.findings)},
    exit_code=lambda result: 0 if result.facts.valid else 2,
)
