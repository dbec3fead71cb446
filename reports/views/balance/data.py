"""The report as JSON and as tables."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING, Any

from fairdeck.analysis.criteria.survey import SECOND_OPINIONS
from fairdeck.analysis.metrics.definitions import CARD_METRICS, criterion
from fairdeck.analysis.metrics.estimates import Estimate, as_columns, as_json, each_as_json
from fairdeck.analysis.playing.result import Result
from fairdeck.analysis.playing.stalls import CAUSES
from fairdeck.analysis.playing.yardsticks import place_of, skill_place
from fairdeck.analysis.studies.report import ReportFacts
from fairdeck.reports.views import effects, findings
from fairdeck.reports.views.balance import beside, remedies
from fairdeck.reports.views.rows import frame
from fairdeck.sim.loaded.assumptions import assumptions

if TYPE_CHECKING:
    import pandas as pd

Report = Result[ReportFacts]
_BESIDE = ("mean_turns", "mean_minutes", "no_choice_rate", "skill", "child_wins")


def _yardsticks(result: Report) -> Iterator[tuple[str, dict[str, Estimate | None]]]:
    """This game first, and all among casual bots."""
    count = result.request.main_players
    places = [(result.request.game.label, result.facts.played["casual"][count].place)]
    places += [(one.names.texts[0], one.played[count].place) for one in result.facts.yardsticks]
    for game, place in places:
        yield game, {name: result.figures.get(place_of(name, place), name) for name in _BESIDE}


def _scores(result: Report) -> Iterator[tuple[dict[str, Any], Estimate | None]]:
    for row in result.facts.scorecard:
        for count, score in row.scores.items():
            metric = criterion(score.topic).metric
            named = {"question": row.question, "players": count, "mark": score.mark, "metric": metric}
            yield named | {"subject": score.subject or None}, result.figures.get(score.place, metric, score.subject)


def _readings(result: Report) -> list[dict[str, Any]]:
    return [
        {
            "change": reading.name,
            "about": reading.about,
            "games": reading.games,
            "flips": [{"id": flip.id, "brings": flip.brings, "players": flip.players} for flip in reading.flips],
        }
        for reading in result.facts.readings
    ]


def summary(result: Report) -> dict[str, Any]:
    facts, figures = result.facts, result.figures
    main = facts.counts[result.request.main_players]
    counts = [
        {"players": count, "games": played.games, **each_as_json(figures.each(played.place, played.metrics))}
        | {"cards": {card: each_as_json(figures.each(played.place, CARD_METRICS, card)) for card in played.cards}}
        | {"unfinished_causes": each_as_json(facts.stalled[count].shares)}
        | {"places": [list(map(as_json, seat)) for seat in figures.finishing(played.place)]}
        for count, played in facts.counts.items()
    ]
    rungs = SECOND_OPINIONS if main.players > 1 else ()
    found = findings.findings_summary(result, facts.findings, partial(beside.in_words, result))
    return {
        "findings": [one | remedies.summary(result, one["id"]) for one in found],
        "scorecard": [named | {"estimate": as_json(estimate)} for named, estimate in _scores(result)],
        "readings": _readings(result),
        "player_counts": counts,
        "removals": [effects.effect_summary(result, one) | {"change": card} for card, one in facts.removals.items()],
        "skill": {bot: as_json(figures.get(skill_place(main.place, bot), "skill")) for bot in rungs},
        "yardsticks": [{"game": game, **each_as_json(found)} for game, found in _yardsticks(result)],
        "assumptions": [one.text for one in assumptions(result.request.game)],
        "seconds_per_turn": main.seconds_per_turn,
    }


def _results(result: Report) -> "pd.DataFrame":
    return frame(
        {"bots": bots, "players": count, "games": played.games, "metric": name, **as_columns(estimate)}
        for bots, own in result.facts.played.items()
        for count, played in own.items()
        for name, estimate in result.figures.each(played.place, played.metrics).items()
        if estimate
    )


def _cards(result: Report) -> "pd.DataFrame":
    return frame(
        {"players": count, "card": card, "label": findings.card_name(result, card, count), "metric": name}
        | as_columns(estimate)
        for count, played in result.facts.counts.items()
        for card in played.cards
        for name, estimate in result.figures.each(played.place, CARD_METRICS, card).items()
    )


def _lengths(result: Report) -> "pd.DataFrame":
    return frame(
        {"players": count, "turns": turns, "games": games}
        for count, played in result.facts.counts.items()
        for turns, games in enumerate(played.lengths)
        if games
    )


def _unfinished(result: Report) -> "pd.DataFrame":
    return frame(
        {"players": count, "cause": cause, "games": stalled.games[cause], **as_columns(stalled.shares[cause], "share")}
        for count, stalled in result.facts.stalled.items()
        for cause in CAUSES
    )


def _removals(result: Report) -> "pd.DataFrame":
    removals = result.facts.removals
    table = effects.effects_table(result, list(removals.values()))
    return table.assign(change=table.change.map({one.name: card for card, one in removals.items()}))


TABLES = {
    "results": _results,
    "findings": lambda result: findings.findings_table(result, result.facts.findings, partial(beside.in_words, result)),
    "remedies": remedies.table,
    "scorecard": lambda result: frame(named | as_columns(estimate) for named, estimate in _scores(result)),
    "cards": _cards,
    "lengths": _lengths,
    "unfinished": _unfinished,
    "removals": _removals,
    "yardsticks": lambda result: frame(
        {"game": game, "metric": name, **as_columns(estimate)}
        for game, found in _yardsticks(result)
        for name, estimate in found.items()
    ),
}
