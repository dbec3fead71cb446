"""The page of one run."""

from fairdeck.analysis.criteria.findings import verdict
from fairdeck.analysis.figures import counted
from fairdeck.analysis.studies.run import Run
from fairdeck.reports.render.page import Block, Cell, Charts, Page, Table, Text
from fairdeck.reports.views import parts


def view(run: Run) -> Page:
    sample, request = run.sample, run.lab.request
    redeals = sample.estimate("redeal_rate")
    wanted = {
        "seat_gap": sample.players > 1,
        **dict.fromkeys(
            ["mean_turns", "median_turns", "p95_turns", "mean_minutes", "p95_minutes", "unfinished_rate"], True
        ),
        "mean_finished_minutes": bool(sample.tally.unfinished),
        "mean_wait_minutes": sample.winner_waits,
        "redeal_rate": bool(redeals and redeals.value),
    }
    names = [name for name in wanted if wanted[name]] + [name for name, one in sample.metrics.items() if one.detailed]
    rows: list[list[Cell]] = [[sample.metrics[name].label, parts.metric_cell(sample, name)] for name in names]
    limit = sample.setup.rules.file.max_turns
    brief: list[Block] = [
        parts.seat_table(sample),
        Table(["Figure", "Value"], rows),
        *([parts.card_table(sample, ["worth", "laid_rate"])] if sample.detailed else []),
        Text(verdict(sample), "lead"),
        Text(
            f"Ranges are 95% intervals. A game is unfinished after {counted(limit, 'turn')}. {parts.UNFINISHED_COUNT} "
            f"{run.lab.pace_note} The rules as read: "
            + request.command(
                "rules",
                players=sample.players if request.counts else None,
                games=None,
                precision=None,
                seed=None,
                bots=None,
                bots_file=None,
            ),
            "note",
        ),
    ]
    charts = Charts([parts.seat_chart(sample), *parts.length_charts([sample])])
    return Page(
        request.game.label,
        parts.subtitle(request, [sample.players], parts.games_by(request, [sample.games])),
        brief,
        [charts, *parts.what_was_played(run.lab, run.command)],
    )
