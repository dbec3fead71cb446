"""The balance report: the scorecard, the faults, what they rest on, and then a section for each question."""

from functools import partial

from fairdeck.analysis.playing.result import Result
from fairdeck.analysis.studies.report import ReportFacts
from fairdeck.reports.language import say
from fairdeck.reports.number_words import bots_of_kind, joined, listed
from fairdeck.reports.render.page import Block, Findings, Fold, Heading, Page, Text
from fairdeck.reports.views import View, findings, parts
from fairdeck.reports.views.balance import beside, data, doubts, places, remedies, scorecard, sections


def _lead(result: Result[ReportFacts]) -> str:
    """Three sentences at most."""
    found = result.facts.findings
    kinds = {kind: sum(one.severity == kind for one in found) for kind in ("problem", "warning", "unsure")}
    counted = [say(f"report-count-{kind}", count=count) for kind, count in kinds.items() if count]
    faults = [one for one in found if one.is_fault]
    if faults:
        told = [say("report-found", found=listed(counted))]
        first, headline = faults[0], findings.headline(result, faults[0])
        if first.evidence and first.is_second_opinion:
            told.append(say("report-gravest-among", bots=bots_of_kind(first.evidence.table.bots), fault=headline))
        else:
            told.append(say("report-gravest", fault=headline) if faults[1:] else headline)
    else:
        told = [say("report-no-fault", open=bool(counted), found=listed(counted))]
    return joined(*told, doubts.in_a_sentence(result))


def _faults(result: Result[ReportFacts]) -> list[Block]:
    tell = partial(findings.told, result, beside=partial(beside.in_words, result))
    faults = remedies.beneath(result, {one.id: tell(one) for one in result.facts.findings if one.is_fault})
    unsure = [tell(one) for one in result.facts.findings if one.severity == "unsure"]
    if not faults:
        return [Heading(say("report-unsure")), Findings(unsure)] if unsure else []
    blocks: list[Block] = [Heading(say("report-faults"), "faults"), Findings(faults), *remedies.closing(result)]
    return [*blocks, Fold(say("report-unsure"), [Findings(unsure)], printed=True)] if unsure else blocks


def page(result: Result[ReportFacts]) -> Page:
    request, counts = result.request, result.facts.counts
    series = places.series(result.figures, counts[request.main_players])
    return Page(
        say("report-title", game=parts.game_name(result)),
        parts.subtitle(request, list(counts), parts.games_by(request, [one.games for one in counts.values()])),
        [Text(_lead(result), "lead"), scorecard.scorecard(result), *series, *_faults(result), *doubts.rests_on(result)],
        [*sections.every_question(result), *parts.what_was_played(result, assumptions=False)],
    )


VIEW = View(
    page, data.summary, data.TABLES, ["seats-#", "length-#", "course-#", "{metric}", "card-worth", "change-{metric}"]
)
