"""The page of a search."""

import itertools
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from fairdeck.analysis.metrics.definitions import unit_of
from fairdeck.analysis.metrics.estimates import as_columns, as_json, each_as_json
from fairdeck.analysis.metrics.figures import difference_of
from fairdeck.analysis.metrics.pivot import wide
from fairdeck.analysis.playing.result import Result
from fairdeck.analysis.playing.slips import RARE_SLIPS
from fairdeck.analysis.tuning.tune_facts import Answer, TuneFacts
from fairdeck.reports.language import say
from fairdeck.reports.number_words import bots_of_kind, joined, label, listed, player_counts, unit_name, unit_of_change
from fairdeck.reports.render.page import Block, Cell, Charts, Fold, Heading, Page, Table, Text
from fairdeck.reports.views import View, charting, parts, tune_words
from fairdeck.reports.views.moves import move_words
from fairdeck.reports.views.rows import frame
from fairdeck.sim.rules.layers import format_value

if TYPE_CHECKING:
    import pandas as pd


def _columns(facts: TuneFacts) -> list[str]:
    answers = (say("tune-answer", met=one.verdict == "within", number=n) for n, one in enumerate(facts.answers, 1))
    return [say("tune-before"), *answers]


def _settings(facts: TuneFacts) -> Table:
    def cell(key: str, answer: Answer) -> Cell:
        new, (old, *uneven) = tune_words.moved(facts, answer).get(key), facts.present[key]
        if type(new) is int and type(old) is int and not uneven:
            return say("tune-moved", new=str(new), step=f"{new - old:+}")
        return tune_words.present(facts, key) if new is None else format_value(new)

    rows: list[list[Cell]] = [
        [key, tune_words.present(facts, key), *(cell(key, answer) for answer in facts.answers)] for key in facts.present
    ]
    rows.append([say("tune-total"), str(facts.present_total), *(str(answer.total) for answer in facts.answers)])
    rows.append([say("tune-size"), "", *(str(answer.change) for answer in facts.answers)])
    return Table([say("tune-setting"), *_columns(facts)], rows)


def _in_words(result: Result[TuneFacts]) -> list[Block]:
    """A changed rule is not plain from its key."""
    moves = result.facts.answers[0].moves
    told = [move_words(result.request.game, move) for move in moves]
    is_plain = all(type(move.after) is int for move in moves)
    return [] if is_plain else [Text(say("tune-in-words", moves=listed(told, "semicolon")))]


def _figures(result: Result[TuneFacts], shown: Iterable[tuple[str, int]]) -> Table:
    """A row for each metric and player count in `shown`."""
    facts, best = result.facts, result.facts.answers[0]
    columns, bounds = [facts.before, *facts.answers], {aim.name: tune_words.bounds(aim) for aim in facts.aims[::-1]}
    rows: list[list[Cell]] = [
        [
            say("tune-at-count", figure=label(name), players=player_counts([count]))
            if best.played[1:]
            else label(name),
            bounds.get(name, ""),
            *(parts.cell(result.figures, one.at(count).place, name) for one in columns),
        ]
        for name, count in shown
    ]
    rows.append([say("tune-meets"), "", *(say("tune-verdict", verdict=one.verdict) for one in columns)])
    before = say("common-games", count=facts.before.games)
    caption = joined(
        say("tune-fresh", count=best.games),
        say("tune-rougher", games=before) if facts.before.games < best.games else "",
    )
    return Table([say("page-figure"), say("tune-target"), *_columns(facts)], rows, caption)


def _one_more(result: Result[TuneFacts]) -> list[Block]:
    figures, metrics, places = result.figures, result.facts.metrics, result.facts.one_more
    rows: list[list[Cell]] = [
        [key, *(parts.difference_cell(figures, place, name) for name in metrics)] for key, place in places.items()
    ]
    caption = say("tune-one-more-caption", players=player_counts([result.request.main_players]))
    charts = [
        charting.interval_chart(
            f"one-more-{name}",
            label(name),
            list(places),
            {"": [figures.get(place, difference_of(name)) for place in places.values()]},
            unit,
            say("tune-axis", unit=unit_name(unit)),
            reference=0,
        )
        for name in metrics
        for unit in [unit_of_change(unit_of(name))]
    ]
    table = Table([say("tune-one-more"), *map(label, metrics)], rows, caption)
    return [Heading(say("tune-one-more-heading")), table, Charts(charts)]


def page(result: Result[TuneFacts]) -> Page:
    request, facts, best = result.request, result.facts, result.facts.answers[0]
    counts = [one.players for one in best.played]
    brief: list[Block] = [
        Text(tune_words.verdict(result), "lead"),
        *(Text(say("tune-warning", warning=text)) for text in tune_words.warnings(result)),
        *_in_words(result),
        _settings(facts),
        _figures(result, [(name, best.hardest.get(name, request.main_players)) for name in facts.metrics]),
    ]
    if len(counts) > 1:
        every = _figures(result, itertools.product(facts.metrics, counts))
        brief += [Text(say("tune-least-room"), "note"), Fold(say("tune-every-count"), [every])]
    brief += [Text(say("tune-slips", percent=100 * RARE_SLIPS), "note")] if facts.has_slips else []
    brief += map(Text, tune_words.trade_offs(result))
    brief += _one_more(result) if facts.one_more else []
    brief += [Text(tune_words.files_note(result))] if result.making.files else []
    tried = say("tune-tried", count=facts.candidates, bots=bots_of_kind(request.bot_names))
    title = say("tune-title", game=parts.game_name(result))
    return Page(title, parts.subtitle(request, counts, tried), brief, parts.what_was_played(result))


def _answer_summary(result: Result[TuneFacts], answer: Answer) -> dict[str, Any]:
    by_count = {
        one.players: each_as_json(result.figures.each(one.place, [*one.metrics, *answer.hardest]))
        for one in answer.played
    }
    hardest = {name: by_count[count][name] for name, count in answer.hardest.items()}
    return {
        "met": answer.verdict == "within",
        "settings": answer.settings,
        "variants": answer.variants,
        "confirmed": by_count[result.request.main_players] | hardest,
        "by_players": {str(count): estimates for count, estimates in by_count.items()},
        "change": answer.change,
        "total": answer.total,
        "games": answer.games,
    }


def summary(result: Result[TuneFacts]) -> dict[str, Any]:
    facts, (best, *others) = result.facts, result.facts.answers
    return {
        **_answer_summary(result, best),
        "verdict": tune_words.verdict(result),
        "warnings": list(tune_words.warnings(result)),
        "blocking": [aim.name for aim, _ in best.misses],
        "before": _answer_summary(result, facts.before)["confirmed"],
        "alternatives": [_answer_summary(result, answer) for answer in others],
        "one_more": {
            key: {metric: as_json(result.figures.get(place, difference_of(metric))) for metric in facts.metrics}
            for key, place in facts.one_more.items()
        },
        "stopped": facts.stopped,
        "candidates": facts.candidates,
        "games_played": facts.games_played,
    }


def _results(result: Result[TuneFacts]) -> "pd.DataFrame":
    def values(answer: Answer) -> dict[str, Any]:
        facts = result.facts
        own = (
            {key: now[0] for key, now in facts.present.items() if len(now) == 1}
            | answer.settings
            | tune_words.moved(facts, answer)
        )
        return {key: value if isinstance(value, int | str) else format_value(value) for key, value in own.items()}

    rows = [(answer, one.place) for answer in [result.facts.before, *result.facts.answers] for one in answer.played]
    return frame(
        {"answer": place.change or "before", "met": one.verdict == "within", **values(one), "players": place.players}
        for one, place in rows
    ).join(wide(result.figures, [place for _, place in rows], result.facts.metrics))


def _one_more_table(result: Result[TuneFacts]) -> "pd.DataFrame":
    return frame(
        {"key": key, "metric": metric, **as_columns(result.figures.get(place, difference_of(metric)), "difference")}
        for key, place in result.facts.one_more.items()
        for metric in result.facts.metrics
    )


VIEW = View(
    page,
    summary,
    {"results": _results, "one_more": _one_more_table},
    ["one-more-{metric}"],
    editable=["game.toml", "deck.csv"],
)
