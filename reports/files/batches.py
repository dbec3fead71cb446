"""Running a batch, and writing its studies and their index as one run."""

from contextlib import nullcontext
from pathlib import Path
from typing import Any

from fairdeck.analysis.batch import Batch
from fairdeck.analysis.playing.lab import RESULTS_FORMAT
from fairdeck.reports.files import exports, file_lists
from fairdeck.reports.files.folder import Folder
from fairdeck.reports.files.publish import documents_of, files_of, open_runner, tell_reuse
from fairdeck.reports.views import batch as batch_view
from fairdeck.sim.errors import InputError


def carry_out_batch(
    batch: Batch, file: str | Path, workers: int | str | None, scheduler: str | None, out: Path | None
) -> dict[str, Any]:
    """Each study's result by name. They share one store, so a renamed study is not played again."""
    results = {}
    files: dict[str, bytes] = {}
    with (
        _folder(batch, file, out) if out else nullcontext() as folder,
        open_runner(
            batch.workers if workers is None else workers, scheduler or batch.scheduler, batch.progress, folder
        ) as runner,
    ):
        for number, study in enumerate(batch.studies, 1):
            batch.progress.notice(f"Study {number} of {len(batch.studies)}: {study.name}")
            result = results[study.name] = study.plan.run(runner)
            interrupted = getattr(result, "stopped", None) == "interrupted"
            if folder:
                own = files_of(study.command, result, folder, f"{study.name}/")
                files |= own
                if not folder.preview(own) and interrupted:  # a search's best answer so far is not in the store
                    folder.set_aside(own)
            if interrupted:
                raise KeyboardInterrupt
        if folder:
            files["results.json"] = exports.json_text(batch_summary(results)).encode()
            folder.publish(files | documents_of(batch_view.index_page(batch, results)))
    tell_reuse(runner)
    return results


def _folder(batch: Batch, file: str | Path, out: Path) -> Folder:
    names = list(file_lists.PAGE_FILES)
    for study in batch.studies:
        if study.name.casefold() in file_lists.PAGE_FILES:
            raise InputError(f"{file}: The study '{study.name}' has the name of one of the batch's files. Rename it.")
        names += [f"{study.name}/{name}" for name in file_lists.outputs(study.command, out / study.name)]
    return Folder(out, names, file_lists.batch_inputs(file, (study.plan for study in batch.studies)), batch.progress)


def batch_summary(results: dict[str, Any]) -> dict[str, Any]:
    studies = [{"name": name} | result.summary() for name, result in results.items()]
    return {"format": RESULTS_FORMAT, "command": "batch", "studies": studies}
