"""A section for each question of the scorecard, whose criteria all get a column in its table."""

from collections.abc import Callable, Iterator, Sequence
from typing import get_args

from fairdeck.analysis.criteria.survey import SECOND_OPINIONS
from fairdeck.analysis.metrics.definitions import (
    CARD_METRICS,
    CRITERIA,
    MATCH_METRICS,
    METRICS,
    OF_KNOCK_OUTS,
    OF_MATCHES,
    OF_ROUNDS,
    OF_SERIES,
    criterion,
    unit_of,
)
from fairdeck.analysis.metrics.metric import Question
from fairdeck.analysis.playing.result import Result
from fairdeck.analysis.playing.yardsticks import place_of, skill_place
from fairdeck.analysis.studies.report import ReportFacts
from fairdeck.reports.language import say
from fairdeck.reports.number_words import bot_name, joined, label, listed, player_counts, with_interval
from fairdeck.reports.render.page import Block, Bullets, Cell, Chart, Charts, Command, Fold, Heading, Table, Text
from fairdeck.reports.views import charting, habits, parts
from fairdeck.reports.views.balance import beside, cards, endings, places, scorecard

Report = Result[ReportFacts]
_UNJUDGED = {
    "length": ("median_minutes", "mean_turns"),
    "waiting": ("p95_gap_seconds", "mean_round_wait_minutes"),
    "hand": ("mean_penalty_cards", "mean_stuck_cards"),
    "skill": ("child_wins", "mean_lead_changes", "comeback_rate"),
}
_OWN_TABLES = {
    "fair": ("match", (*OF_MATCHES, *OF_SERIES)),
    "ends": ("nobody_out", ("nobody_out_rate",)),
    "waiting": ("knock_outs", OF_KNOCK_OUTS),
    "hand": ("attacks", ("leader_hit_rate", "weakest_hit_rate", "mean_largest_penalty")),
}


def _table(result: Report, metrics: Sequence[str], *, familiar: bool = True) -> Table:
    facts, main = result.facts, result.request.main_players
    named = {player_counts([count]): played.place for count, played in facts.counts.items()}
    named |= {beside.name(yardstick, main): yardstick.played[main].place for yardstick in facts.yardsticks if familiar}
    rows: list[list[Cell]] = [
        [name, *(parts.cell(result.figures, place_of(metric, place), metric) for metric in metrics)]
        for name, place in named.items()
        if any(result.figures.get(place_of(metric, place), metric) for metric in metrics)
    ]
    return Table([say("report-table"), *map(label, metrics)], rows)


def _measured(result: Report, metrics: Sequence[str]) -> list[str]:
    """Those that apply to this game."""
    counts = result.facts.counts.values()
    return [name for name in metrics if name in MATCH_METRICS or any(name in played.metrics for played in counts)]


def _with_own_table(result: Report, question: str) -> Iterator[Block]:
    topic, metrics = _OWN_TABLES.get(question, ("", ()))
    place = result.facts.counts[result.request.main_players].place
    if (own := _measured(result, metrics)) and any(result.figures.get(place, name) for name in own):
        yield Text(say("report-also", topic=topic))
        yield _table(result, own, familiar=topic == "attacks")


def _metrics(result: Report, question: str) -> list[str]:
    judged = [one.metric for one in CRITERIA if one.question == question and one.metric not in CARD_METRICS]
    somebody_waits = any(played.winner_waits for played in result.facts.counts.values())
    shown = [name for name in judged if (somebody_waits or name != "mean_wait_minutes") and name not in OF_ROUNDS]
    return [*shown, *_measured(result, _UNJUDGED.get(question, ()))]


def _across_tables(result: Report, metric: str) -> list[Chart]:
    """By player count, with a line for each kind of bot, as the findings judge it."""
    series = {
        say("report-series", bot=bot_name(bots), slips=any(one.slipping for one in own.values())): [
            result.figures.get(one.judged, metric) for one in own.values()
        ]
        for bots, own in result.facts.played.items()
    }
    counts, limit = (
        list(result.facts.counts),
        scorecard.limit_of(result, criterion(metric), result.request.main_players),
    )
    return [charting.line_chart(metric, label(metric), counts, series, unit_of(metric), say("report-axis"), limit)]


def _fair(result: Report) -> Iterator[Block]:
    tables = [played for played in result.facts.counts.values() if played.players > 1]
    if any(played.has_mixed_bots for played in tables):
        yield Text(say("report-mixed"))
    if tables:
        shown = min(tables, key=lambda played: abs(played.players - result.request.main_players))
        others = [charting.seat_chart(result.figures, played) for played in tables if played is not shown]
        seats = [parts.seat_table(result.figures, played, player_counts([played.players])) for played in tables]
        yield Charts([*_across_tables(result, "seat_gap"), charting.seat_chart(result.figures, shown)])
        yield from places.place_tables(result.figures, shown)
        seats += [
            one for played in tables if played is not shown for one in places.place_tables(result.figures, played)
        ]
        yield Fold(say("report-seats"), [Charts(others), *seats] if others else seats)


def _ends(result: Report) -> Iterator[Block]:
    if any(played.unfinished for own in result.facts.played.values() for played in own.values()):
        yield Charts(_across_tables(result, "unfinished_rate"))
    else:
        yield Text(say("report-all-ended"))
    yield from endings.why_unfinished(result)


def _length(result: Report) -> Iterator[Block]:
    facts = result.facts
    main = facts.counts[result.request.main_players]
    yield Charts([*_across_tables(result, "mean_minutes"), *charting.length_charts(result.figures, main)])
    others = [
        chart
        for one in facts.counts.values()
        if one is not main
        for chart in charting.length_charts(result.figures, one)
    ]
    if others:
        yield Fold(say("report-lengths"), [Charts(others)])
    if facts.courses:
        yield Text(say("report-courses", players=player_counts([main.players])))
        yield Charts(
            [
                charting.course_chart(f"course-{n}", say("report-course", number=n), course, main.seconds_per_turn)
                for n, (course, _) in enumerate(facts.courses, 1)
            ]
        )
        yield Fold(say("report-replays"), [Command(command) for _, command in facts.courses if command])


def _chart_of(*metrics: str) -> Callable[[Report], Iterator[Block]]:
    def blocks(result: Report) -> Iterator[Block]:
        yield Charts([chart for metric in metrics for chart in _across_tables(result, metric)])

    return blocks


def _skill(result: Report) -> Iterator[Block]:
    request = result.request
    if (main := result.facts.counts[request.main_players]).players > 1:
        found = {bot: result.figures.get(skill_place(main.place, bot), "skill") for bot in SECOND_OPINIONS}
        shares = [
            say("report-bot-skill", bot=bot_name(bot), figure=with_interval(one, "share"))
            for bot, one in found.items()
            if one
        ]
        players = player_counts([main.players])
        yield Text(
            say("report-ladder", players=players, shares=listed(shares, "semicolon"))
            if shares
            else say("report-no-skill")
        )
        ladder = Command(request.command("skill", players=main.players, games=None, precision=None, bots=None))
        learned = Bullets(habits.habit_words(result, result.facts.habits))
        yield Fold(say("report-habits"), [learned, Text(say("report-more-skill"), "note"), ladder])


_MORE: dict[str, Callable[[Report], Iterator[Block]]] = {
    "fair": _fair,
    "ends": _ends,
    "length": _length,
    "choices": _chart_of("no_choice_rate", "stuck_rate"),
    "hand": _chart_of("p95_largest_hand"),
    "cards": cards.card_section,
    "skill": _skill,
}


def every_question(result: Report) -> Iterator[Block]:
    turns = parts.turn_limit(result, result.facts.counts[result.request.main_players].max_turns)
    shown: set[str] = set()
    for question in get_args(Question):
        yield Heading(say("score-question", question=question), question)
        if metrics := _metrics(result, question):
            leader = say("report-leader", in_match=parts.is_match(result)) if question == "skill" else ""
            yield Text(joined(say("report-about", question=question, turns=turns), leader))
            table = _table(result, metrics)
            yield table if metrics[1:] else Fold(say("report-figures"), [table])  # the scorecard has just shown it
        yield from _MORE[question](result) if question in _MORE else ()
        yield from _with_own_table(result, question)
        shown.update(metrics, _OWN_TABLES.get(question, ("", ()))[1])
    others = _measured(result, [name for name in METRICS | MATCH_METRICS if name not in shown])
    yield Fold(say("report-other-figures"), [_table(result, others), Text(say("beside-how"), "note")])
