"""Live charts. They are plain HTML, since drawing with matplotlib takes longer than playing the games."""

from collections.abc import Iterable, Sequence

from fairdeck.analysis.looks import Look
from fairdeck.analysis.metrics.definitions import is_signed, unit_of
from fairdeck.analysis.metrics.estimates import Estimate
from fairdeck.analysis.playing.result import Result
from fairdeck.reports.language import say, words
from fairdeck.reports.number_words import joined, label, player_counts, with_interval
from fairdeck.studio.parts import Bar, Bars, Group, Note, Part
from fairdeck.studio.visit import Visit

_Row = tuple[str, Estimate | None, Estimate | None]  # a name, the figure, and the starting point's


def _bars(title: str, metric: str, rows: Iterable[_Row], note: str, line: float | None = None) -> Bars:
    known = [(name, now, start) for name, now, start in rows if now]
    ends = [0, line or 0, *(end for _, now, start in known for end in (now.low, now.high, start.value if start else 0))]
    low, span = min(ends), 1.04 * (max(ends) - min(ends)) or 1

    def place(value: float) -> float:
        return round(100 * (value - low) / span, 2)

    bars = [
        Bar(
            name,
            with_interval(now, unit_of(metric), change=is_signed(metric)),
            place(now.value),
            place(now.low),
            place(now.high),
            start and place(start.value),
        )
        for name, now, start in known
    ]
    return Bars(title, bars, place(0), line and place(line), note)


def _at(look: Result[Look], count: int, metric: str, names: Sequence[tuple[str, str]]) -> list[_Row]:
    """`names` has each subject, and what it is called."""
    place, start = look.facts.counts[count].judged, look.facts.starts.get(count)
    return [
        (name, look.figures.get(place, metric, one), start and look.figures.get(start, metric, one))
        for one, name in names
    ]


def _lengths(look: Result[Look], count: int) -> Bars:
    spread = look.facts.lengths[count]
    names = [f"{n * spread.width:g}" + "+" * (n == len(spread.shares) - 1) for n in range(len(spread.shares))]
    rows = zip(names, spread.shares, spread.other or [None] * len(names), strict=True)
    chart = _bars(say("live-lengths"), "win_rate", rows, say("live-lengths-note"))
    chart.is_upright = True
    return chart


def build(visit: Visit, look: Result[Look]) -> Group:
    facts = look.facts
    asked = visit.number("chart", 0, 0, 99)
    count = asked if asked in facts.counts else look.request.main_players
    rules = look.request.game.rules(count, playable=False)
    seats = _at(look, count, "win_rate", [(str(seat), say("common-seat", seat=seat)) for seat in range(1, count + 1)])
    cards = _at(look, count, "worth", [(card, words(rules.names(card))) for card in rules.cards_in_deck])
    charts = [
        _lengths(look, count),
        _bars(say("live-seats"), "win_rate", seats, say("live-seats-note"), 1 / count),
        _bars(label("worth"), "worth", cards, joined(say("live-worth-note"), say("card-in-match") * rules.is_match)),
    ]
    options = {str(one): player_counts([one]) for one in facts.counts}
    menu = visit.form.menu(
        "chart", say("live-chart-count"), str(count), options, lambda one: visit.here(chart=one), changes_game=False
    )
    key = Note(joined(say("live-chart-key"), say("live-chart-start") if count in facts.starts else ""), style="note")
    shown: list[Part] = [chart for chart in charts if len(chart.bars) > 1]
    return Group([Group([menu, key], style="row end"), Group(shown, style="plots")], say("live-charts"), level=2)
