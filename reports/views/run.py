"""The page of one run."""

from typing import TYPE_CHECKING, Any

from fairdeck.analysis.metrics.definitions import CARD_METRICS, METRICS, OF_ROUNDS
from fairdeck.analysis.metrics.estimates import OrMore, as_columns, as_json, each_as_json
from fairdeck.analysis.playing.result import Result
from fairdeck.analysis.studies.run import RunFacts
from fairdeck.reports.language import say
from fairdeck.reports.number_words import joined, label, rough
from fairdeck.reports.render.page import Block, Cell, Charts, Command, Page, Table, Text
from fairdeck.reports.views import View, charting, parts
from fairdeck.reports.views.balance.places import place_tables
from fairdeck.reports.views.rows import frame

if TYPE_CHECKING:
    import pandas as pd

_ALWAYS = ("mean_turns", "median_turns", "p95_turns", "mean_minutes", "p95_minutes", "unfinished_rate")
_NOT_PLAYING = dict.fromkeys(("games", "precision", "seed", "bots", "bots_file", "playtests"))


def _length(result: Result[RunFacts]) -> str:
    place = result.facts.played.judged
    if finished := parts.finished_if_shorter(result.figures, place):
        return say("run-length-finished", minutes=rough(finished.value, "minutes"))
    if minutes := result.figures.get(place, "mean_minutes"):
        return say("run-length", minutes=rough(minutes.value, "minutes"), open=isinstance(minutes, OrMore))
    return ""


def verdict(result: Result[RunFacts]) -> str:
    facts, played = result.facts, result.facts.played
    if not played.finished and not played.slipping:
        return say("run-none-ended", turns=parts.turn_limit(result, played.max_turns))
    return joined(
        say("run-seats", seats="alone" if played.players == 1 else "mixed" if played.has_mixed_bots else facts.seats),
        say("run-endings", endings="all" if facts.endings == "within" and facts.all_ended else facts.endings),
        _length(result),
        parts.slips_note(result.figures, played.place) if played.slipping else "",
    )


def _shown(result: Result[RunFacts]) -> list[str]:
    played = result.facts.played
    redeals = result.figures.get(played.place, "redeal_rate")
    wanted = {
        "seat_gap": played.players > 1,
        **dict.fromkeys(_ALWAYS, True),
        "mean_finished_minutes": bool(played.unfinished),
        "mean_wait_minutes": played.winner_waits,
        "redeal_rate": bool(redeals and redeals.value),
    }
    more = [name for name, metric in METRICS.items() if metric.detailed or name in OF_ROUNDS]
    return [name for name in wanted if wanted[name]] + [name for name in more if name in played.metrics]


def page(result: Result[RunFacts]) -> Page:
    request, figures, played = result.request, result.figures, result.facts.played
    rows: list[list[Cell]] = [[label(name), parts.cell(figures, played.place, name)] for name in _shown(result)]
    limit = say("run-limit", turns=parts.turn_limit(result, played.max_turns))
    brief: list[Block] = [
        parts.seat_table(figures, played),
        *place_tables(figures, played),
        Table([say("page-figure"), say("page-value")], rows),
        *([parts.card_table(result, played, ["worth", "laid_rate"])] if played.cards else []),
        Text(verdict(result), "lead"),
        Text(joined(limit, say("page-unfinished-count"), parts.pace_note(result), say("run-rules")), "note"),
        Command(request.command("rules", players=played.players if request.counts else None, **_NOT_PLAYING)),
    ]
    return Page(
        parts.game_name(result),
        parts.subtitle(request, [played.players], parts.games_by(request, [played.games])),
        brief,
        [
            Charts([charting.seat_chart(figures, played), *charting.length_charts(figures, played)]),
            *parts.what_was_played(result),
        ],
    )


def summary(result: Result[RunFacts]) -> dict[str, Any]:
    facts, figures, played = result.facts, result.figures, result.facts.played

    def by_seat(metric: str) -> list[Any]:
        return [as_json(figures.get(played.place, metric, str(seat + 1))) for seat in range(played.players)]

    cards = {card: each_as_json(figures.each(played.place, CARD_METRICS, card)) for card in played.cards}
    places = [list(map(as_json, seat)) for seat in figures.finishing(played.place)]
    return {
        "players": played.players,
        "games": played.games,
        "won_games": played.won,
        "finished_games": played.finished,
        "win_rate": by_seat("win_rate"),
        "last_rate": by_seat("last_rate") if played.has_last_place else None,
        **each_as_json(figures.each(played.place, played.metrics)),
        **({"cards": cards} if cards else {}),
        **({"places": places} if places else {}),
        "sd_turns": facts.sd_turns,
        "seconds_per_turn": played.seconds_per_turn,
        "digest": facts.digest,
        "verdict": verdict(result),
    }


def _results(result: Result[RunFacts]) -> "pd.DataFrame":
    played = result.facts.played
    found = result.figures.each(played.place, played.metrics)
    return frame({"metric": name, **as_columns(estimate)} for name, estimate in found.items())


VIEW = View(page, summary, {"results": _results}, ("seats-#", "length-#"), editable=["game.toml"])
