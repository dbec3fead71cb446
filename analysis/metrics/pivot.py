"""The frame of estimates turned on its side, as the CSV tables have it."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from fairdeck.analysis.metrics.definitions import CARD_METRICS
from fairdeck.analysis.metrics.figures import Figures, Place

if TYPE_CHECKING:
    import pandas as pd

_ENDS = {"value": "", "low": "_low", "high": "_high"}
_NOWHERE = Place("", "", 0)


def wide(figures: Figures, places: Sequence[Place | None], metrics: Sequence[str]) -> "pd.DataFrame":
    """A row for each place, with the columns METRIC, METRIC_low and METRIC_high. What has no figure is left empty."""
    import pandas as pd

    tidy, index = figures.frame(""), list(Place._fields)
    rows = pd.MultiIndex.from_frame(pd.DataFrame([place or _NOWHERE for place in places], columns=index))
    columns = [(end, metric) for metric in metrics for end in _ENDS]
    joint = tidy.metric.isin(CARD_METRICS).map({True: ":", False: "_"}).astype("str")
    return (
        tidy.assign(metric=tidy.metric.where(tidy.subject == "", tidy.metric + joint + tidy.subject))
        .loc[lambda named: named.metric.isin(metrics)]
        .pivot(index=index, columns="metric", values=list(_ENDS))
        .reindex(index=rows, columns=columns)
        .set_axis([metric + _ENDS[end] for end, metric in columns], axis="columns")
        .astype("float64")
        .reset_index(drop=True)
    )
