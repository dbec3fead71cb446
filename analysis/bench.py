"""How fast this machine plays."""

import time
from dataclasses import replace
from typing import Any

from fairdeck.analysis import studies
from fairdeck.analysis.lab import Lab
from fairdeck.sim.play.jobs import Job
from fairdeck.sim.play.runner import Runner
from fairdeck.sim.play.tally import Count
from fairdeck.sim.rules.sources import shipped


def measure_speed(runner: Runner, game: str | None, options: dict[str, Any]) -> dict[str, Any]:
    """The digest changes when the engine's behaviour does, and never with its speed."""
    tables = [options["bots"]] if options.get("bots") else ["random", "casual"]
    plans = [
        studies.plan("run", name, **options | {"bots": bots})
        for name in ([game] if game else shipped())
        for bots in tables
    ]
    rows: list[dict[str, Any]] = []
    digest = 0
    for plan in plans:
        job = Job(Lab(plan.request, runner).ready(plan.example), range(plan.games))
        runner.play([replace(job, games=range(1))])  # loading the engine is not part of it
        start = time.perf_counter()
        (tally,) = runner.play([job], "Timing")
        seconds = time.perf_counter() - start
        unfinished = plan.games - tally.total(Count.FINISHED)
        turns = tally.total(Count.TURNS) + unfinished * plan.example.rules.file.max_turns
        digest = (31 * digest + tally.digest) % 2**64
        rows.append(
            {"game": plan.request.game.name, "bots": plan.request.bot_names, "games": plan.games, "seconds": seconds}
            | {
                "games_per_second": plan.games / seconds,
                "turns_per_second": turns / seconds,
                "digest": f"{tally.digest:016x}",
            }
        )
    overall = sum(row["games"] for row in rows) / sum(row["seconds"] for row in rows)
    return {"workers": runner.workers, "games_per_second": overall, "digest": f"{digest:016x}", "rows": rows}
