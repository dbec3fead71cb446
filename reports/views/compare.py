"""The page of a comparison."""

from typing import Any

from fairdeck.analysis.metrics.definitions import HEADLINES
from fairdeck.analysis.metrics.estimates import each_as_json
from fairdeck.analysis.playing.result import Result
from fairdeck.analysis.studies.compare import CompareFacts
from fairdeck.reports.figures import joined
from fairdeck.reports.language import say
from fairdeck.reports.render.page import Block, Bullets, Charts, Page, Text
from fairdeck.reports.views import View, effects, parts


def page(result: Result[CompareFacts]) -> Page:
    request, base, records = result.request, result.facts.base, result.facts.effects
    labels = list(map(effects.effect_name, records))
    brief: list[Block] = []
    rest: list[Block] = []
    if records:
        matter, others = effects.matters_lead(records)
        brief = [
            Text(
                joined(say("compare-matter", changes=matter) if matter else say("compare-none-matter"), others), "lead"
            ),
            effects.difference_table(result, records, labels, say("effect-change")),
            Bullets([effects.effect_told(result, record) for record in records]),
            Text(effects.how_judged(result, base), "note"),
        ]
        rest = [Charts([effects.difference_chart(result, records, labels, metric) for metric in HEADLINES])]
        rest += [effects.figures_fold(result, [record]) for record in records if record.played]
    games = [base.games, *(record.played.games for record in records if record.played)]
    return Page(
        say("compare-title", game=parts.game_name(result)),
        parts.subtitle(request, [base.players], parts.games_by(request, games)),
        brief,
        rest + parts.what_was_played(result),
    )


def summary(result: Result[CompareFacts]) -> dict[str, Any]:
    base = result.facts.base
    return {
        "players": base.players,
        "games": base.games,
        "base": each_as_json(result.figures.each(base.place, base.metrics)),
        "changes": [effects.effect_summary(result, record) for record in result.facts.effects],
    }


VIEW = View(
    page, summary, {"results": lambda result: effects.effects_table(result, result.facts.effects)}, ["change-{metric}"]
)
