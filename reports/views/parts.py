"""Pieces that several pages share."""

from collections.abc import Iterable, Sequence
from typing import Any

from fairdeck.analysis.metrics.definitions import is_signed, unit_of
from fairdeck.analysis.metrics.estimates import SURE, Estimate
from fairdeck.analysis.metrics.figures import Figures, Place, difference_of
from fairdeck.analysis.playing.pace import Pace
from fairdeck.analysis.playing.played import Played
from fairdeck.analysis.playing.request import Request
from fairdeck.analysis.playing.result import Result
from fairdeck.analysis.playing.slips import RARE_SLIPS
from fairdeck.reports.language import say, words
from fairdeck.reports.number_words import (
    amount,
    bots_of_kind,
    figure,
    joined,
    label,
    listed,
    player_counts,
    rough,
    with_interval,
)
from fairdeck.reports.render.page import Block, Bullets, Cell, Command, Fold, Heading, Table, Text
from fairdeck.reports.views import rules as rules_view
from fairdeck.sim.rules.layers import format_value

_MOST_PACES = 3
_SWAMPED = 0.05


def cell(figures: Figures, place: Place, metric: str, subject: str = "") -> tuple[str, str]:
    return figure(figures.get(place, metric, subject), unit_of(metric), change=is_signed(metric))


def difference_cell(figures: Figures, place: Place, metric: str) -> tuple[str, str]:
    return figure(figures.get(place, difference_of(metric)), unit_of(metric), change=True)


def in_words(figures: Figures, place: Place, metric: str, subject: str = "") -> str:
    return with_interval(figures.get(place, metric, subject), unit_of(metric), change=is_signed(metric))


def is_match(result: Result[Any]) -> bool:
    return result.request.game.rules(result.request.main_players, playable=False).is_match


def turn_limit(result: Result[Any], turns: int) -> str:
    """In a match it holds for each round."""
    told = say("common-turns", count=turns)
    return say("common-in-a-round", turns=told) if is_match(result) else told


def finished_if_shorter(figures: Figures, place: Place) -> Estimate | None:
    """The length of a finished game, where unfinished ones make up much of the average."""
    every, finished = figures.each(place, ["mean_minutes", "mean_finished_minutes"]).values()
    return finished if every and finished and abs(finished.value - every.value) > _SWAMPED * every.value else None


def seat_table(figures: Figures, played: Played, caption: str = "") -> Table:
    names = {say("page-wins"): "win_rate"} | ({say("page-comes-last"): "last_rate"} if played.has_last_place else {})
    seats = map(str, range(1, played.players + 1))
    rows: list[list[Cell]] = [
        [seat, *(cell(figures, played.place, name, seat) for name in names.values())] for seat in seats
    ]
    return Table([say("page-seat"), *names], rows, caption)


def card_table(result: Result[Any], played: Played, metrics: Sequence[str], caption: str = "") -> Table:
    rules = result.request.game.rules(played.players, playable=False)
    rows: list[list[Cell]] = [
        [
            say("page-copies", card=rules_view.card_names(rules, card), copies=rules.totals[card]),
            *(cell(result.figures, played.place, metric, card) for metric in metrics),
        ]
        for card in played.cards
    ]
    return Table([say("page-card"), *map(label, metrics)], rows, caption)


def judged_with_slips() -> str:
    return say("page-judged-with-slips", share=amount(RARE_SLIPS, "share"))


def slips_note(figures: Figures, without: Place) -> str:
    """For a verdict that rests on bots with rare slips."""
    unfinished = in_words(figures, without, "unfinished_rate")
    return joined(judged_with_slips(), say("page-without-slips", unfinished=unfinished))


def changes_made(request: Request) -> Iterable[str]:
    game = request.game
    yield from game.variants
    yield from [say("page-deck-from", file=game.deck.source)] if game.deck else []
    yield from (f"{key}={format_value(value)}" for key, value in game.settings.items())


def subtitle(request: Request, counts: Sequence[int], games: str) -> str:
    seed = say("page-seed", seed=str(request.seed))
    return listed([player_counts(counts) if counts else "", games, seed, *changes_made(request)], "comma")


def games_each(games: Sequence[int]) -> str:
    """Given the games of each set-up."""
    if len(set(games)) > 1:
        return say("page-games-range-each", least=min(games), most=max(games))
    return say("page-games-each", count=games[0]) if len(games) > 1 else say("common-games", count=games[0])


def games_by(request: Request, games: Sequence[int]) -> str:
    return say("page-games-by", games=games_each(games), bots=bots_of_kind(request.bot_names))


def pace_words(pace: Pace) -> str:
    is_sure, minutes = pace.doubt == SURE, amount(pace.minutes, "minutes")
    seconds = amount(float(f"{pace.seconds:.3g}"), "seconds") if is_sure else with_interval(pace.estimate, "seconds")
    timed = {"game": pace.game, "players": player_counts([pace.players]), "turns": str(pace.turns)}
    counted, real = say("common-turns", count=pace.turns), say("page-real-games", count=pace.games)
    assumed = say("page-pace", seconds=seconds, who=pace.who)
    source = say(f"page-pace-{pace.source}", pace=assumed, minutes=minutes, counted=counted, real=real, **timed)
    differ = say("page-pace-turns-differ", gap=rough(abs(pace.longer - 1), "share"), more=pace.longer > 1)
    return joined(source, differ * (pace.longer != 1))


def _doubt_words(pace: Pace) -> str:
    doubt = f"[{pace.doubt[0]:g}, {pace.doubt[1]:g}]"
    keep = say("page-keep-pace", turns=str(pace.turns), doubt=doubt, sure=pace.doubt == SURE)
    return joined(say("page-pace-doubted") * (pace.doubt != SURE), keep * (pace.source == "simulated"))


def _bots_behind(pace: Pace, request: Request) -> str:
    """Those that stood for the people who were timed. They need not be the bots that play here."""
    rule = request.game.file_for(request.main_players).pace
    child, older = bots_of_kind(rule.child_bot), bots_of_kind(rule.older_bot)
    if pace.source == "log":
        return say("page-pace-log-bots", age=rule.child_until, child=child, older=older)
    return say("page-pace-bots", bots=older) if pace.source == "simulated" else ""


def pace_note(result: Result[Any]) -> str:
    if not (paces := result.making.paces):
        return ""
    first = joined(pace_words(paces[0]), _doubt_words(paces[0]), _bots_behind(paces[0], result.request))
    others = list(map(pace_words, paces[1:]))
    if len(others) >= _MOST_PACES:
        return joined(first, say("page-other-paces", count=len(others)))
    return joined(first, *(say("page-other-pace", pace=other) for other in others))


def method(result: Result[Any]) -> list[str]:
    """What a reader should know about how the figures were made."""
    learned, players = result.making.learned, result.request.main_players
    training = "" if learned is None else say("lab-trained", learned=learned, players=player_counts([players]))
    return list(filter(None, [say("page-intervals"), pace_note(result), training]))


def what_was_played(result: Result[Any], *, assumptions: bool = True) -> list[Block]:
    request = result.request
    rules = request.game.rules(request.main_players, playable=False)
    deck = say("page-deck", cards=say("common-cards", count=sum(rules.copies)))
    return [
        Heading(say("page-what-was-played")),
        Bullets(method(result)),
        Fold(
            say("page-repeat"),
            [
                Text(say("page-version", version=result.making.version, seed=str(request.seed))),
                Command(result.making.command),
            ],
            printed=True,
        ),
        *(rules_view.assumptions(request.game) if assumptions else []),
        Fold(deck, [rules_view.deck_table(rules)], printed=True),
        Fold(say("page-rules"), rules_view.rules_in_words(rules, Text), printed=True),
    ]


def game_name(result: Result[Any]) -> str:
    return words(result.request.game.names)
