"""The page on skill against luck."""

from fairdeck.analysis.figures import figure
from fairdeck.analysis.playing.result import Result
from fairdeck.analysis.studies.skill import Skill
from fairdeck.reports.render.page import Block, Bullets, Cell, Charts, Heading, Page, Table, Text
from fairdeck.reports.views import View
from fairdeck.reports.views import old_parts as parts
from fairdeck.reports.views.habits import habit_words

_RESTRICTIONS = {"first": "Laid at the first chance", "never": "Never laid by choice"}


def view(result: Result[Skill]) -> Page:
    skill = result.facts
    request, even = skill.lab.request, 1 / skill.players
    rates = {
        against: [match.win_rate() if (match := skill.matches.get((bot, against))) else None for bot in skill.bots]
        for against in skill.bots
    }
    ladder: list[list[Cell]] = [
        [bot, *("" if bot == against else figure(rates[against][n], "share") for against in skill.bots)]
        for n, bot in enumerate(skill.bots)
    ]
    decisions: list[list[Cell]] = [
        [
            decision.label,
            *(figure(decision.matches[name].edge(), "points", change=True) for name in _RESTRICTIONS),
            decision.verdict,
        ]
        for decision in skill.decisions
    ]
    brief: list[Block] = [
        *(Text(sentence, "" if n else "lead") for n, sentence in enumerate(skill.sentences)),
        Table(
            ["Bot", *(f"Against {against}" for against in skill.bots)],
            ladder,
            f"How often one bot wins at a table of another kind. An even share is {even:.0%}."
            + " The random and child bots at times draw or stop when they could lay, which makes them easier to beat."
            * bool({"random", "child"} & set(skill.bots)),
        ),
        Heading("Which cards hold a decision"),
        Text(skill.decisions_sentence),
        Table(
            ["Card", *_RESTRICTIONS.values(), "Verdict"],
            decisions,
            "What one fixed rule for one card does to a skilled bot's wins. No rule keeps it from going out.",
        ),
        Heading("What the skilled bot learned"),
        Bullets(habit_words(result, skill.habits)),
    ]
    by_table = {f"against {against}": values for against, values in rates.items()}
    edges = {
        title: [decision.matches[name].edge() for decision in skill.decisions] for name, title in _RESTRICTIONS.items()
    }
    labels = [decision.label for decision in skill.decisions]
    charts = [
        parts.interval_chart(
            "ladder",
            "Each bot's wins",
            skill.bots,
            by_table,
            "share",
            "% of games; dashed is an even share",
            reference=even,
        ),
        parts.interval_chart(
            "restricted", "The cost of a fixed rule", labels, edges, "points", "change in wins, in points", reference=0
        ),
    ]
    if skill.budgets:
        budgets = [f"{match.pairing.bot.traits.budget:,}" for match in skill.budgets]
        series = {"": [match.win_rate() for match in skill.budgets]}
        charts.append(
            parts.line_chart(
                "budgets", "Wins against skilled bots", budgets, series, "share", "turns imagined for each decision"
            )
        )
    games = [match.games for match in skill.matches.values()]
    return Page(
        f"{request.game.label}: skill against luck",
        parts.subtitle(request, [skill.players], f"matches of {parts.games_each(games)}, seats rotated on like deals"),
        brief,
        [Heading("Charts"), Charts(charts), *parts.what_was_played(skill.lab, request.command("skill"))],
    )


VIEW = View(
    view,
    lambda result: result.facts.summary() | {"learned": habit_words(result, result.facts.habits)},
    {name: lambda result, name=name: result.facts.tables()[name] for name in ["results", "budgets", "cards"]},
    ["ladder", "restricted", "budgets"],
)
