"""Running a batch, and writing each study as it ends."""

from pathlib import Path
from typing import Any

from fairdeck.analysis.batch import Batch
from fairdeck.analysis.lab import RESULTS_FORMAT
from fairdeck.reports import exports
from fairdeck.reports.folder import PAGE_FILES, Folder
from fairdeck.reports.publish import documents_of, open_runner, tell_reuse, write_result
from fairdeck.reports.views import batch as batch_view
from fairdeck.sim import progress


def carry_out_batch(batch: Batch, workers: int | str | None, scheduler: str | None, out: Path | None) -> dict[str, Any]:
    """Each study's result by name. They share one store, so a renamed study is not played again."""
    top = Folder(out, PAGE_FILES[:3]) if out else None
    folders = {study.name: Folder(out / study.name) for study in batch.studies if out}
    results = {}
    with open_runner(batch.workers if workers is None else workers, scheduler or batch.scheduler, top) as runner:
        for number, study in enumerate(batch.studies, 1):
            progress.listener.notice(f"Study {number} of {len(batch.studies)}: {study.name}")
            results[study.name] = study.plan.run(runner)
            if folders:
                write_result(study.command, results[study.name], folders[study.name])
            if getattr(results[study.name], "stopped", None) == "interrupted":
                raise KeyboardInterrupt
    if top:
        summary = exports.json_text(batch_summary(results)).encode()
        top.write({"results.json": summary} | documents_of(batch_view.index_page(batch, results)))
    tell_reuse(runner)
    return results


def batch_summary(results: dict[str, Any]) -> dict[str, Any]:
    studies = [{"name": name} | result.summary() for name, result in results.items()]
    return {"format": RESULTS_FORMAT, "command": "batch", "studies": studies}
