"""Familiar games' figures, to stand beside the game's own."""

from fairdeck.analysis.criteria.findings import Evidence
from fairdeck.analysis.metrics.definitions import criterion, is_signed, unit_of
from fairdeck.analysis.metrics.metric import Criterion
from fairdeck.analysis.playing.result import Result
from fairdeck.analysis.playing.yardsticks import Yardstick
from fairdeck.analysis.scored import Scored
from fairdeck.reports.language import say, words
from fairdeck.reports.number_words import listed, player_counts, with_interval


def name(yardstick: Yardstick, beside: int, told: int | None = None) -> str:
    """With its own player count, unless the reader has just been told that one."""
    players = yardstick.played[beside].players
    if players == told:
        return words(yardstick.names)
    return say("beside-game", game=yardstick.names, players=player_counts([players]))


def of_criterion(result: Result[Scored], one: Criterion, players: int) -> str:
    yardsticks, told = result.facts.yardsticks, []
    nearest = min((each.played[players].players for each in yardsticks), key=lambda n: abs(n - players), default=0)
    for yardstick in yardsticks:
        card, estimate = yardstick.worst(result.figures, one, players)
        figure = with_interval(estimate, unit_of(one.metric), change=is_signed(one.metric))
        game = name(yardstick, players, nearest)
        told += [say("beside-figure", game=game, figure=figure, card=card, has_card=bool(card))] if estimate else []
    figures, counted = listed(told, "semicolon"), player_counts([nearest])
    same = nearest == players == result.request.main_players  # the scorecard has their figures at the main count
    return say("beside-all", figures=figures, same=same, players=counted) if told else ""


def in_words(result: Result[Scored], evidence: Evidence) -> str:
    return of_criterion(result, criterion(evidence.topic), evidence.table.players)
