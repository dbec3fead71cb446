"""Strict JSON that also keeps what a game file or a Python caller can give: inf, dates, and keys that are not text.

Such a value is {"$toml": "inf"}, and a table with such keys is {"$pairs": [[key, value], ...]}.
"""

import datetime
import json
import math
import tomllib
from collections.abc import Mapping
from enum import Enum
from typing import Any


def plain(value: Any) -> Any:
    match value:
        case Enum():
            return plain(value.value)
        case float() if not math.isfinite(value):
            return {"$toml": str(value)}
        case str() | int() | float() | None:
            return value
        case datetime.date() | datetime.time():
            return {"$toml": value.isoformat()}
        case Mapping() if all(isinstance(key, str) and not key.startswith("$") for key in value):
            return {key: plain(inner) for key, inner in value.items()}
        case Mapping():
            return {"$pairs": plain(list(value.items()))}
        case list() | tuple() | range():
            return list(map(plain, value))
        case set() | frozenset():
            return sorted(map(plain, value), key=str)
    return plain(value.tolist()) if hasattr(value, "tolist") else str(value)


def _restored(table: dict[str, Any]) -> Any:
    if "$toml" in table:
        return tomllib.loads(f"value = {table['$toml']}")["value"]
    if "$pairs" in table:
        return {tuple(key) if isinstance(key, list) else key: value for key, value in table["$pairs"]}
    return table


def loads(data: bytes) -> Any:
    return json.loads(data, object_hook=_restored)
