"""A study's estimates, one row a figure. Pipelines judge and pivot their frame, and pages look figures up in it."""

import itertools
import math
from collections.abc import Container, Iterable, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from fairdeck.analysis.metrics.definitions import CARD_METRICS, place_metric, with_subject
from fairdeck.analysis.metrics.estimates import Estimate, OrLess, OrMore

if TYPE_CHECKING:
    import pandas as pd

    from fairdeck.analysis.metrics.sample import Sample

KEY = ["change", "bots", "players", "subject", "metric"]
COLUMNS = {"study": "str", "change": "str", "bots": "str", "players": "int64", "subject": "str", "metric": "str"}
COLUMNS |= {"value": "float64", "low": "float64", "high": "float64", "games": "int64"}


class Place(NamedTuple):
    """A set-up, as the frame names it. `change` is empty for the base."""

    change: str
    bots: str
    players: int


def difference_of(metric: str) -> str:
    """The name of a changed game's figure less the base's."""
    return f"change_in_{metric}"


def _split(metric: str, subject: str) -> tuple[str, str]:
    return (metric, subject) if subject else with_subject(metric)


class Figures:
    """It holds plain rows, so that a study that needs no frame need not wait for pandas.

    A seat's figure can be named either way: win_rate_2, or win_rate with the subject 2. An undefined figure has no row.
    """

    def __init__(self) -> None:
        self._rows: dict[Place, dict[tuple[str, str], tuple[Estimate, int]]] = {}

    def add(self, place: Place, metric: str, estimate: Estimate | None, games: int, subject: str = "") -> None:
        if estimate is not None:
            self._rows.setdefault(place, {})[_split(metric, subject)] = type(estimate)(*map(float, estimate)), games

    def add_sample(
        self, sample: "Sample", change: str = "", *, cards: bool = False, only: Container[str] | None = None
    ) -> Place:
        place, games = Place(change, sample.bot_names, sample.players), sample.games
        own, of_cards = (
            [name for name in names if only is None or name in only] for names in (sample.metrics, CARD_METRICS)
        )
        for metric in own:
            self.add(place, metric, sample.estimate(metric), games)
        for card in sample.setup.rules.cards_in_deck if cards else ():
            for metric in of_cards:
                self.add(place, metric, sample.card(card, metric), games, card)
        ranks = range(1, sample.players + 1) if cards and only is None and sample.setup.rules.ranks_all else ()
        for seat, rank in itertools.product(ranks, ranks):
            self.add(place, place_metric(rank), sample.place_rate(seat, rank), games, str(seat))
        return place

    def get(self, place: Place, metric: str, subject: str = "") -> Estimate | None:
        return self._rows.get(place, {}).get(_split(metric, subject), (None, 0))[0]

    def each(self, place: Place, metrics: Iterable[str], subject: str = "") -> dict[str, Estimate | None]:
        return {metric: self.get(place, metric, subject) for metric in metrics}

    def finishing(self, place: Place) -> list[list[Estimate | None]]:
        """By seat and finishing place. Empty if the games do not give them."""
        ranks = range(1, place.players + 1) if self.get(place, place_metric(1), "1") else ()
        return [[self.get(place, place_metric(rank), str(seat)) for rank in ranks] for seat in ranks]

    def games(self, place: Place) -> int:
        return max((games for _, games in self._rows.get(place, {}).values()), default=0)

    def frame(self, study: str) -> "pd.DataFrame":
        """An end that the games do not give is left empty."""
        import pandas as pd

        rows = [
            (study, *place, subject, metric, estimate.value, estimate.least, estimate.most, games)
            for place, own in self._rows.items()
            for (metric, subject), (estimate, games) in own.items()
        ]
        frame = pd.DataFrame(rows, columns=list(COLUMNS)).astype(COLUMNS)
        return frame.replace({end: {math.inf: math.nan, -math.inf: math.nan} for end in ("low", "high")})

    def open_ends(self) -> dict[int, float]:
        """By row, how far the games show each end that the frame leaves empty. Charts draw an arrowhead there."""
        estimates = (estimate for own in self._rows.values() for estimate, _ in own.values())
        return {
            row: estimate.high if isinstance(estimate, OrMore) else estimate.low
            for row, estimate in enumerate(estimates)
            if isinstance(estimate, OrMore | OrLess)
        }

    @classmethod
    def from_rows(cls, rows: Iterable[Mapping[str, Any]], open_ends: Mapping[int, float]) -> "Figures":
        """The frame's rows as they were saved, where an empty end is None."""
        figures = cls()
        for number, row in enumerate(rows):
            change, bots, players, subject, metric, value, low, high, games = (row[name] for name in list(COLUMNS)[1:])
            kind = OrMore if high is None else OrLess if low is None else Estimate
            ends = (open_ends.get(number, value) if end is None else end for end in (low, high))
            figures.add(Place(change, bots, players), metric, kind(value, *ends), games, subject)
        return figures
