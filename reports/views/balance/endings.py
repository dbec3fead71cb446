"""The games that did not end: their causes, and how their tables looked."""

from fairdeck.analysis.playing.result import Result
from fairdeck.analysis.playing.stalls import BLOCKED, CAUSES, CIRCLING, ENDLESS, FURTHER_TURNS
from fairdeck.analysis.studies.report import ReportFacts
from fairdeck.reports.language import say, words
from fairdeck.reports.number_words import figure, joined, listed, player_counts
from fairdeck.reports.render.page import Block, Cell, Command, Fold, Table, Text
from fairdeck.reports.views import parts, stalls


def _causes(result: Result[ReportFacts]) -> Table:
    studies = {count: stalled for count, stalled in result.facts.stalled.items() if stalled.studied}
    causes = [cause for cause in CAUSES if any(stalled.games[cause] for stalled in studies.values())]
    proved = [say("stall-quoted", cause=stalls.cause_name(cause)) for cause in (BLOCKED, ENDLESS) if cause in causes]
    caption = joined(
        say("stall-caption"),
        say("stall-proved", causes=listed(proved, "or")) if proved else "",
        say("stall-seems", cause=stalls.cause_name(CIRCLING), turns=FURTHER_TURNS) if CIRCLING in causes else "",
    )
    rows: list[list[Cell]] = [
        [player_counts([count]), *(figure(stalled.shares[cause], "share") for cause in causes)]
        for count, stalled in studies.items()
    ]
    return Table([say("report-table"), *map(stalls.cause_name, causes)], rows, caption)


def _stalls(result: Result[ReportFacts], count: int) -> list[Block]:
    stalled, played = result.facts.stalled[count], result.facts.counts[count]
    rules = result.request.game.rules(count, playable=False)
    seen = [(say("stall-top", card=words(top)), share) for top, share in stalled.tops]
    seen += [(say("stall-gone", card=rules.names(card)), share) for card, share in stalled.gone]
    headers = [say("stall-looked"), say("stall-share", proved=bool(stalled.games[BLOCKED] + stalled.games[ENDLESS]))]
    blocks: list[Block] = [
        Text(say("stall-with", players=player_counts([count])), "lead"),
        Text(stalls.story(rules, stalled)),
    ]
    blocks += [Text(parts.slips_note(result.figures, played.place), "note")] if played.slipping else []
    blocks.append(Table(headers, [[what, figure(share, "share")] for what, share in seen]))
    for cause, command in stalled.examples.items():
        blocks += [Text(say("stall-example", cause=stalls.cause_name(cause)), "note"), Command(command)]
    return blocks


def why_unfinished(result: Result[ReportFacts]) -> list[Block]:
    counts = [count for count, stalled in result.facts.stalled.items() if stalled.studied]
    told = [block for count in counts for block in _stalls(result, count)]
    return [_causes(result), Fold(say("stall-fold"), told)] if counts else []
