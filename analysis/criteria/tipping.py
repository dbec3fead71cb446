"""The pace at which a verdict on time would turn."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from fairdeck.analysis.metrics.definitions import unit_of
from fairdeck.analysis.metrics.estimates import Estimate
from fairdeck.analysis.metrics.metric import IN_TIME
from fairdeck.analysis.metrics.sample import Sample

if TYPE_CHECKING:
    import pandas as pd


@dataclass(frozen=True)
class Tipping:
    topic: str
    players: int  # the criterion's worst case
    seconds: Estimate  # a turn, at which that is at its limit
    is_over: bool  # at the game's own pace


def tippings(judged: "pd.DataFrame", samples: Mapping[int, Sample]) -> list[Tipping]:
    """The furthest past its limit first. Times grow in step with the pace; one with no upper end has no such point."""
    timed = judged[judged.metric.map(unit_of).isin(IN_TIME)]
    worst = timed.sort_values("excess", ascending=False, kind="stable").drop_duplicates("topic")
    rows: list[Any] = list(worst[(worst.low > 0) & (worst.limit > 0) & worst.high.notna()].itertuples())

    def seconds(row: Any) -> Estimate:
        """How well the game's own pace is known does not come into it."""
        pace, (quicker, slower) = samples[row.players].seconds_per_turn, samples[row.players].pace_doubt
        return Estimate(*(pace * row.limit / time for time in (row.value, row.high / slower, row.low / quicker)))

    return [Tipping(row.topic, int(row.players), seconds(row), bool(row.excess > 0)) for row in rows]
