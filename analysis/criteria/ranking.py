"""Editions in order, from what each gains and loses against each other."""

from typing import TYPE_CHECKING

import numpy as np

if TYPE_CHECKING:
    import pandas as pd

_POINTS = {"cleared": 2, "eased": 1, "worsened": -1, "brought": -2}


def ranks(shifts: "pd.DataFrame", names: list[str]) -> dict[str, int]:
    """One more than the number of editions that are shown to be ahead. `shifts` has each pair once.

    Of two, the one ahead gains more than it loses among the problems; or, if those are even, among the warnings.
    """
    net = (
        shifts.assign(points=shifts.kind.map(_POINTS).fillna(0))
        .pivot_table("points", ["after", "before"], "severity", "sum", fill_value=0)
        .reindex(columns=["problem", "warning"], fill_value=0)
    )
    lead = net.problem.where(net.problem != 0, net.warning).rename("lead").reset_index()
    square = lead.pivot_table("lead", "after", "before").reindex(index=names, columns=names).fillna(0).to_numpy()
    ahead = square - square.T > 0
    for through in range(len(names)):  # whoever is ahead of an edition is ahead of those behind it
        ahead |= np.outer(ahead[:, through], ahead[through])
    behind = (ahead & ~ahead.T).sum(axis=0)  # trades that go round in a circle are a tie
    return dict(zip(names, (1 + behind).tolist(), strict=True))
