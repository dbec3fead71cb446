"""The files of a finished job, to show and to download."""

from collections.abc import Iterator
from pathlib import Path

from fairdeck.reports.files import publish, record
from fairdeck.reports.files.exports import zipped
from fairdeck.reports.language import current
from fairdeck.reports.views import view_of
from fairdeck.sim.errors import InputError
from fairdeck.sim.files import write_bytes
from fairdeck.sim.messages import Message
from fairdeck.sim.reading import read_bytes
from fairdeck.studio.home import inside
from fairdeck.studio.work import jobs
from fairdeck.studio.work.jobs import Job

_LARGEST = 2**28


def job_called(name: str) -> Job:
    if job := jobs.finished(name):
        return job
    raise InputError(Message("jobs-gone"))


def page_of(job: Job) -> bytes:
    """In the language in force. It is drawn again if the job ran in another."""
    code = current().code
    path = inside(job.result / "index.html" if code == job.language else job.result.parent / f"index-{code}.html")
    if not path.exists():
        result = record.read_result(job.result)
        write_bytes(path, publish.documents_of(view_of(result.study).page(result))["index.html"])
    return read_bytes(path, _LARGEST)


def _files_in(folder: Path) -> Iterator[tuple[str, bytes]]:
    for path in sorted(folder.rglob("*")):
        if path.is_file() and not any(part.startswith(".") for part in path.relative_to(folder).parts):
            yield path.relative_to(folder.parent).as_posix(), read_bytes(inside(path), _LARGEST)


def download(job: Job, file: str) -> tuple[str, bytes]:
    """A name to save it under, and the file. With no `file`, the job's whole folder."""
    if not file:
        return f"{job.name}.zip", zipped(_files_in(job.result.parent))
    if file not in (path.name for path in job.result.glob("[!.]*")):
        raise InputError(Message("jobs-gone"))
    data = page_of(job) if file == "index.html" else read_bytes(inside(job.result / file), _LARGEST)
    return f"{job.name}{Path(file).suffix}", data
