"""The values that `--vary KEY=RANGE` stands for."""

import re
from collections.abc import Mapping
from decimal import Decimal
from typing import Any

from fairdeck.sim.errors import InputError
from fairdeck.sim.limits import MAX_SETUPS
from fairdeck.sim.messages import Message, at
from fairdeck.sim.rules.layers import dotted, parse_value

_NUMBER = r"\s*(-?\d{1,12}(?:\.\d{1,12})?)\s*"


def parse_ranges(vary: Mapping[str, Any] | None) -> dict[str, list[Any]]:
    if not vary:
        raise InputError(Message("ranges-none"))
    return {key: _values(key, written) for key, written in dotted(vary).items()}


def _values(key: str, written: Any) -> list[Any]:
    if isinstance(written, str) and written.lstrip().startswith("["):
        values = parse_value(written)
        if not isinstance(values, list):
            raise InputError(at(f"{key}={written}", Message("ranges-not-an-array")))
    elif isinstance(written, str):
        values = [value for part in written.split(",") for value in _span(key, part)]
    else:
        values = list(written[: MAX_SETUPS + 1]) if isinstance(written, list | tuple | range) else [written]
    if not values or (isinstance(written, str) and values[-1] == ""):
        raise InputError(at(f"{key}={written}", Message("ranges-missing-value")))
    return list({repr(value): value for value in values}.values())


def _span(key: str, text: str) -> list[Any]:
    found = re.fullmatch(rf"{_NUMBER}\.\.{_NUMBER}(?::{_NUMBER})?", text)
    if not found:
        if ".." in text or re.fullmatch(r"\s*\d+-\d+\s*", text):
            raise InputError(at(f"{key}={text}", Message("ranges-not-a-range")))
        return [parse_value(text)]
    first, last, step = (Decimal(number or 1) for number in found.groups())
    if step <= 0 or last < first:
        raise InputError(at(f"{key}={text}", Message("ranges-backwards")))
    count = int((last - first) / step) + 1
    if count > MAX_SETUPS:
        raise InputError(at(f"{key}={text}", Message("ranges-too-many", count=count, limit=MAX_SETUPS)))
    return [int(value) if value == int(value) else float(value) for value in (first + n * step for n in range(count))]
