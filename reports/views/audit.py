"""The page of an audit."""

from typing import Any

from fairdeck.analysis.metrics.definitions import HEADLINES
from fairdeck.analysis.metrics.estimates import each_as_json
from fairdeck.analysis.playing.result import Result
from fairdeck.analysis.studies.audit import AuditFacts
from fairdeck.reports.language import say, words
from fairdeck.reports.number_words import joined
from fairdeck.reports.render.page import Block, Bullets, Charts, Heading, Page, Text
from fairdeck.reports.views import View, effects, parts


def page(result: Result[AuditFacts]) -> Page:
    request, base, records = result.request, result.facts.base, result.facts.effects
    labels = list(map(effects.effect_name, records))
    brief: list[Block] = [Text(say("audit-no-readings"), "lead")]
    rest: list[Block] = []
    if records:
        matter, others = effects.matters_lead(records, labels)
        brief = [
            Text(joined(say("audit-matter", readings=matter) if matter else say("audit-none-matter"), others), "lead"),
            effects.difference_table(result, records, labels, say("effect-change")),
            Bullets([effects.effect_told(result, record) for record in records]),
            Text(effects.how_judged(result, base), "note"),
        ]
        charts = Charts([effects.difference_chart(result, records, labels, metric) for metric in HEADLINES])
        rest = [Heading(say("audit-moves")), charts]
        rest += [
            effects.figures_fold(result, [record], effects.effect_name(record)) for record in records if record.played
        ]
    if result.facts.untested:
        brief += [Heading(say("audit-untested")), Bullets(list(map(words, result.facts.untested)))]
    games = [base.games, *(record.played.games for record in records if record.played)]
    return Page(
        say("audit-title", game=parts.game_name(result)),
        parts.subtitle(request, [base.players], parts.games_by(request, games)),
        brief,
        rest + parts.what_was_played(result),
    )


def summary(result: Result[AuditFacts]) -> dict[str, Any]:
    base = result.facts.base
    return {
        "players": base.players,
        "games": base.games,
        "base": each_as_json(result.figures.each(base.place, base.metrics)),
        "changes": [effects.effect_summary(result, record) for record in result.facts.effects],
        "untested_assumptions": result.facts.untested,
    }


VIEW = View(
    page, summary, {"results": lambda result: effects.effects_table(result, result.facts.effects)}, ["change-{metric}"]
)
