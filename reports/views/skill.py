"""The page on skill against luck."""

from typing import TYPE_CHECKING, Any

from fairdeck.analysis.metrics.estimates import Estimate, as_columns, as_json
from fairdeck.analysis.metrics.pivot import wide
from fairdeck.analysis.playing.decisions import EDGE, RESTRICTIONS
from fairdeck.analysis.playing.result import Result
from fairdeck.analysis.studies.skill import MatchRecord, SkillFacts
from fairdeck.reports.language import say
from fairdeck.reports.number_words import bot_name, figure, joined
from fairdeck.reports.render.page import Block, Bullets, Cell, Chart, Charts, Heading, Page, Table, Text
from fairdeck.reports.views import View, charting, parts, skill_words
from fairdeck.reports.views.habits import habit_words
from fairdeck.reports.views.rows import frame

if TYPE_CHECKING:
    import pandas as pd


def _rates(result: Result[SkillFacts]) -> dict[str, list[Estimate | None]]:
    """Under the heading of each kind of opponent, each bot's wins."""
    bots = result.facts.bots
    rates = {(one.bot, one.against): result.figures.get(one.place, "win_rate") for one in result.facts.matches}
    return {say("skill-against", bot=bot_name(other)): [rates.get((bot, other)) for bot in bots] for other in bots}


def _edges(result: Result[SkillFacts]) -> dict[str, list[Estimate | None]]:
    """Under the heading of each restriction, what it does for each card."""
    return {
        say("skill-rule", rule=name): [result.figures.get(one.places[name], EDGE) for one in result.facts.decisions]
        for name in RESTRICTIONS
    }


def _ladder(result: Result[SkillFacts]) -> Table:
    bots, rates = result.facts.bots, _rates(result)
    rows: list[list[Cell]] = [
        [bot_name(bot), *("" if n == own else figure(wins[own], "share") for n, wins in enumerate(rates.values()))]
        for own, bot in enumerate(bots)
    ]
    easy = say("skill-easy-to-beat") if {"random", "child"} & set(bots) else ""
    caption = joined(say("skill-ladder-caption", even=skill_words.even_share(result)), easy)
    return Table([say("skill-bot"), *rates], rows, caption)


def _decisions(result: Result[SkillFacts]) -> Table:
    edges = _edges(result)
    rows: list[list[Cell]] = [
        [
            skill_words.card_name(result, decision),
            *(figure(edge[n], "points", change=True) for edge in edges.values()),
            skill_words.card_verdict(decision),
        ]
        for n, decision in enumerate(result.facts.decisions)
    ]
    return Table([say("page-card"), *edges, say("skill-verdict")], rows, say("skill-cards-caption"))


def _charts(result: Result[SkillFacts]) -> list[Chart]:
    facts, even = result.facts, 1 / result.request.players
    bots, cards = list(map(bot_name, facts.bots)), [skill_words.card_name(result, one) for one in facts.decisions]
    charts = [
        charting.interval_chart(
            "ladder", say("skill-wins"), bots, _rates(result), "share", say("skill-wins-axis"), reference=even
        ),
        charting.interval_chart(
            "restricted", say("skill-cost"), cards, _edges(result), "points", say("skill-cost-axis"), reference=0
        ),
    ]
    if facts.budgets:
        budgets = [f"{match.budget:,}" for match in facts.budgets]
        wins = {"": [result.figures.get(match.place, "win_rate") for match in facts.budgets]}
        title, axis = say("skill-budgets"), say("skill-budgets-axis")
        charts.append(charting.line_chart("budgets", title, budgets, wins, "share", axis))
    return charts


def page(result: Result[SkillFacts]) -> Page:
    brief: list[Block] = [
        *(Text(sentence, "" if n else "lead") for n, sentence in enumerate(skill_words.findings(result))),
        _ladder(result),
        Heading(say("skill-cards-heading")),
        Text(skill_words.decisions(result)),
        _decisions(result),
        Heading(say("skill-learned")),
        Bullets(habit_words(result, result.facts.habits)),
    ]
    games = say("skill-matches", games=parts.games_each([match.games for match in result.facts.matches]))
    return Page(
        say("skill-title", game=parts.game_name(result)),
        parts.subtitle(result.request, [result.request.players], games),
        brief,
        [Heading(say("skill-charts")), Charts(_charts(result)), *parts.what_was_played(result)],
    )


def summary(result: Result[SkillFacts]) -> dict[str, Any]:
    facts, figures = result.facts, result.figures

    def wins(match: MatchRecord) -> dict[str, Any]:
        return {"games": match.games, "win_rate": as_json(figures.get(match.place, "win_rate"))}

    def skill(match: MatchRecord) -> Any:
        return as_json(figures.get(match.skill_from, "skill")) if match.skill_from else None

    return {
        "bots": facts.bots,
        "players": result.request.players,
        "findings": [*skill_words.findings(result), skill_words.decisions(result)],
        "matches": [
            {"bot": one.bot, "against": one.against, **wins(one), "skill": skill(one)} for one in facts.matches
        ],
        "budgets": [{"budget": one.budget, **wins(one)} for one in facts.budgets],
        "cards": [
            {"card": one.card, "verdict": skill_words.card_verdict(one)}
            | {name: as_json(figures.get(place, EDGE)) for name, place in one.places.items()}
            for one in facts.decisions
        ],
        "learned": habit_words(result, facts.habits),
    }


def _matches(result: Result[SkillFacts], matches: list[MatchRecord], *first: str) -> "pd.DataFrame":
    columns = [*first, "bot", "against", "games"]
    wins = wide(result.figures, [one.place for one in matches], ["win_rate"])
    skill = wide(result.figures, [one.skill_from for one in matches], ["skill"])
    return frame(map(vars, matches)).reindex(columns=columns).join([wins, skill])


def _cards(result: Result[SkillFacts]) -> "pd.DataFrame":
    return frame(
        {"card": one.card, "restriction": name, **as_columns(result.figures.get(place, EDGE), "edge")}
        | {"verdict": skill_words.card_verdict(one)}
        for one in result.facts.decisions
        for name, place in one.places.items()
    )


VIEW = View(
    page,
    summary,
    {
        "results": lambda result: _matches(result, result.facts.matches),
        "budgets": lambda result: _matches(result, result.facts.budgets, "budget"),
        "cards": _cards,
    },
    ["ladder", "restricted", "budgets"],
)
