"""The finishing places of every seat, and whether a series keeps its winners on top."""

from collections.abc import Iterator

from fairdeck.analysis.metrics.definitions import OF_SERIES
from fairdeck.analysis.metrics.figures import Figures
from fairdeck.analysis.playing.played import Played
from fairdeck.reports.language import say
from fairdeck.reports.number_words import amount, figure, joined, player_counts, with_interval
from fairdeck.reports.render.page import Block, Cell, Table, Text


def place_tables(figures: Figures, played: Played) -> list[Table]:
    """None where the table of wins says it all."""
    if played.players < 3 or not (seats := figures.finishing(played.place)):
        return []
    rows: list[list[Cell]] = [[str(seat), *(figure(one, "share") for one in own)] for seat, own in enumerate(seats, 1)]
    places = (say("report-place", place=place) for place in range(1, played.players + 1))
    return [Table([say("page-seat"), *places], rows, say("report-places", players=player_counts([played.players])))]


def series(figures: Figures, played: Played) -> Iterator[Block]:
    found = {name: one for name, one in figures.each(played.place, OF_SERIES).items() if one}
    if found and played.has_last_place:
        told = (say("report-again", figure=name, share=with_interval(one, "share")) for name, one in found.items())
        even = say(
            "report-even-chance", players=player_counts([played.players]), share=amount(1 / played.players, "share")
        )
        yield Text(joined(*told, even))
