"""Running a batch, and writing its studies and their index as one run."""

from contextlib import nullcontext
from pathlib import Path
from typing import Any

from fairdeck.analysis.batch import Batch
from fairdeck.analysis.playing.result import Result
from fairdeck.reports import data
from fairdeck.reports.files import exports, file_lists, record
from fairdeck.reports.files.folder import Folder
from fairdeck.reports.files.publish import documents_of, files_of, open_runner, tell_reuse
from fairdeck.reports.views import batch as batch_view
from fairdeck.sim.errors import InputError
from fairdeck.sim.messages import Message, at

Results = dict[str, Result[Any]]


def carry_out_batch(batch: Batch, workers: int | str | None, scheduler: str | None, out: Path | None) -> Results:
    """Each study's result by name. They share one store, so a renamed study is not played again."""
    results: Results = {}
    files: dict[str, bytes] = {}
    workers, scheduler = batch.workers if workers is None else workers, scheduler or batch.scheduler
    with (
        _folder(batch, out) if out else nullcontext() as folder,
        open_runner(workers, scheduler, batch.progress, folder) as runner,
    ):
        for number, study in enumerate(batch.studies, 1):
            batch.progress.notice(Message("batch-study", number=number, count=len(batch.studies), name=study.name))
            result = study.plan.run(runner)
            if folder:
                result, own = files_of(result, folder, study.name)
                files |= own
                if not folder.preview(own) and result.interrupted:  # a search's best answer so far is not in the store
                    folder.set_aside(own)
            if result.interrupted:
                raise KeyboardInterrupt
            results[study.name] = result
        if folder:
            folder.publish(files | _index_files(batch.name, results))
    tell_reuse(runner)
    return results


def _index_files(name: str, results: Results) -> dict[str, bytes]:
    return {
        "results.json": exports.json_text(batch_summary(results)).encode(),
        **record.batch_files(name, results),
        **documents_of(batch_view.index_page(name, results)),
    }


def _folder(batch: Batch, out: Path) -> Folder:
    names = list(file_lists.EVERY_RESULT)
    for study in batch.studies:
        if study.name.casefold() in file_lists.EVERY_RESULT:
            raise InputError(at(batch.path, Message("batch-name-of-a-file", name=study.name)))
        names += [f"{study.name}/{name}" for name in file_lists.outputs(study.command, out / study.name)]
    return Folder(out, names, batch.inputs, batch.progress)


def batch_summary(results: Results) -> dict[str, Any]:
    studies = [{"name": name} | data.summary(result) for name, result in results.items()]
    return {"format": data.RESULTS_FORMAT, "command": "batch", "studies": studies}
