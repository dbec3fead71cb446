"""How fast this machine plays."""

import hashlib
import time
from dataclasses import replace
from typing import Any

from fairdeck.analysis import planning
from fairdeck.analysis.playing.lab import Lab, Plan
from fairdeck.sim.messages import Message
from fairdeck.sim.play.jobs import Job
from fairdeck.sim.play.runner import Runner
from fairdeck.sim.play.tally import Count
from fairdeck.sim.rules.sources import shipped


def _time(runner: Runner, plan: Plan[Any]) -> dict[str, Any]:
    job = Job(Lab(plan.request, runner).ready(plan.example), range(plan.games))
    runner.play([replace(job, games=range(1))])  # loading the engine is not part of it
    start = time.perf_counter()
    (tally,) = runner.play([job], Message("bench-timing"))
    seconds = time.perf_counter() - start
    return {
        "game": plan.request.game.name,
        "bots": plan.request.bot_names,
        "games": plan.games,
        "seconds": seconds,
        "games_per_second": plan.games / seconds,
        "turns_per_second": tally.total(Count.ALL_TURNS) / seconds,
        "digest": f"{tally.digest:016x}",
    }


def measure_speed(runner: Runner, game: str | None, bots: str | None = None, **options: Any) -> dict[str, Any]:
    """The digest changes when the engine's behaviour does, and never with its speed."""
    names, tables = [game] if game else list(shipped()), [bots] if bots else ["random", "casual"]
    told: set[str] = set()
    plans = [
        planning.plan("run", name, options | {"bots": table}, runner.progress, told=told)
        for name in names
        for table in tables
    ]
    rows = [_time(runner, plan) for plan in plans]
    digest = hashlib.sha256("".join(row["digest"] for row in rows).encode()).hexdigest()[:16]
    overall = sum(row["games"] for row in rows) / sum(row["seconds"] for row in rows)
    return {"workers": runner.workers, "games_per_second": overall, "digest": digest, "rows": rows}
