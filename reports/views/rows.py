"""Rows for JSON and for tables, which hold plain text and no messages."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from fairdeck.reports import bidi
from fairdeck.sim.messages import Wordable

if TYPE_CHECKING:
    import pandas as pd


def plain(value: Any) -> Any:
    """With every message worded, and no direction marks."""
    if isinstance(value, dict):
        return {key: plain(inner) for key, inner in value.items()}
    if isinstance(value, list):
        return list(map(plain, value))
    return bidi.plain(str(value)) if isinstance(value, str | Wordable) else value


def frame(rows: Iterable[dict[str, Any]]) -> "pd.DataFrame":
    import pandas as pd  # slow to import, and a plain run has no need of it

    return pd.DataFrame(list(map(plain, rows)))
