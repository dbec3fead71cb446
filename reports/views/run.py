"""The page of one run."""

from fairdeck.analysis.findings import verdict
from fairdeck.analysis.run import Run
from fairdeck.reports.page import Block, Charts, Page, Table, Text
from fairdeck.reports.views import parts


def view(run: Run) -> Page:
    sample, request = run.sample, run.lab.request
    names = ["seat_gap"] * (sample.players > 1)
    names += ["mean_turns", "median_turns", "p95_turns", "mean_minutes", "unfinished_rate"]
    names += ["mean_wait_minutes"] * sample.setup.rules.has_last_place
    names += ["redeal_rate"] * bool((sample.estimate("redeal_rate") or (0,))[0])
    names += [name for name, metric in sample.metrics.items() if metric.detailed]
    rows: list[list[str | tuple[str, str]]] = [
        [sample.metrics[name].label, parts.metric_cell(sample, name)] for name in names
    ]
    limit = sample.setup.rules.file.max_turns
    brief: list[Block] = [
        parts.seat_table(sample),
        Table(["Figure", "Value"], rows),
        Text(verdict(sample), "lead"),
        Text(
            f"Ranges are 95% intervals. Lengths count finished games only; a game is unfinished after {limit:,} turns. "
            f"Minutes assume {sample.seconds_per_turn:.3g} seconds a turn. The rules as read: "
            + request.command("rules", players=None, games=None, precision=None, seed=None, bots=None, bots_file=None),
            "note",
        ),
    ]
    charts = Charts([parts.seat_chart(sample), *parts.length_charts([sample]).charts])
    detail = ["--detail"] * ("feel" in sample.tally.counts)
    return Page(
        request.game.label,
        parts.subtitle(request, [sample.players], parts.games_by(request, sample.games)),
        brief,
        [charts, *parts.what_was_played(run.lab, request.command("run", *detail))],
    )
