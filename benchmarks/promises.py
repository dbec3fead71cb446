"""Each remedy of a report, and each proposal of `fix`, against a report of that edition on another seed.

Give command lines, such as "report uno --set rules.draw_two=9", to check those instead.
"""

import math
import sys
from collections.abc import Iterator
from typing import Any

from measuring import summary

LINES = (
    "report super-donkey",
    "report crazy-eights",
    "report uno --players 2,4,6 --set rules.draw_two=9",
    "fix super-donkey --players 2..6 --total 72",
)
OTHER_SEED = 99


def changes_of(found: Any) -> list[Any]:
    offered = found.get("proposals") or [one for finding in found.get("findings", []) for one in finding["remedies"]]
    return list({one["command"]: one for one in offered}.values())


def agree(promised: Any, seen: Any) -> bool:
    """Within twice the two 95% margins, combined. A whole number may be one off."""
    margins = [max(one["high"] - one["value"], one["value"] - one["low"]) for one in (promised, seen)]
    slack = 1 if promised["value"] % 1 == seen["value"] % 1 == 0 else 0
    return bool(abs(promised["value"] - seen["value"]) <= max(2 * math.hypot(*margins), slack))


def broken(change: Any, report: Any) -> Iterator[str]:
    faults = {one["id"] for one in report["findings"] if one["severity"] in ("problem", "warning")}
    risked = {one["id"] for one in change["side_effects"] if one["kind"] == "may bring"}
    sure = {one["id"] for one in change["faults"] + change["side_effects"] if one["kind"] in ("stays", "brought")}
    yield from (f"{name} was not foretold" for name in faults - set(change["remaining"]) - risked)
    yield from (f"{name} did not come" for name in sure - faults)
    by_count = {one["players"]: one for one in report["player_counts"]}
    for one in change["faults"] + change["side_effects"]:
        seen = by_count[one["players"]].get(one["metric"]) if one["bots"] == "casual" else None
        if one["after"] and seen and not agree(one["after"], seen):
            yield f"{one['metric']} with {one['players']}: {one['after']['value']:.4g}, not {seen['value']:.4g}"


if __name__ == "__main__":
    for line in sys.argv[1:] or LINES:
        for change in changes_of(summary(line)):
            again = f"{change['command'].removeprefix('fairdeck ')} --no-remedies --seed {OTHER_SEED}"
            figures = len(change["faults"] + change["side_effects"])
            print(f"{again}\n  {figures} figures: {list(broken(change, summary(again))) or 'as promised'}", flush=True)
