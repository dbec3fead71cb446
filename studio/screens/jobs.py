"""Long jobs: starting one, its progress, and its result."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from fairdeck.analysis.tuning.changes import Change
from fairdeck.reports.bidi import file_name
from fairdeck.reports.files import record
from fairdeck.reports.language import say, words
from fairdeck.reports.number_words import joined
from fairdeck.reports.views import view_of
from fairdeck.reports.views.changes import instructions
from fairdeck.sim.errors import InputError
from fairdeck.sim.messages import Message
from fairdeck.studio.editing import reading
from fairdeck.studio.editing.editor import Editor
from fairdeck.studio.parts import Frame, Group, Link, Meter, Note, Part
from fairdeck.studio.visit import Visit, address
from fairdeck.studio.work import jobs
from fairdeck.studio.work.jobs import Job, Running, Study

_STUDIES: tuple[Study, ...] = ("report", "fix", "audit", "skill")


def _name(study: str) -> str:
    return say("jobs-name", study=study)


def _title(visit: Visit, job: Job) -> str:
    """With its game, unless that is the one on screen."""
    if job.game == visit.query.get("game"):
        return _name(job.study)
    return say("jobs-of-game", job=_name(job.study), game=file_name(job.game))


def _running(visit: Visit, running: Running) -> Group:
    job, progress = running.job, running.progress
    if running.problem:
        return Group([Note(words(running.problem), _title(visit, job))], style="job ended", id=f"job:{job.name}")
    doing = (
        say("jobs-stopping", study=job.study) if running.is_stopping else words(progress.title) or say("jobs-starting")
    )
    cancel = visit.form.button(
        f"cancel:{job.name}", say("jobs-cancel"), running.cancel, style="small", changes_game=False
    )
    return Group(
        [Note(doing, _title(visit, job)), Meter(_name(job.study), progress.share), cancel],
        style="job",
        id=f"job:{job.name}",
    )


def under_way(visit: Visit) -> list[Part | None]:
    """For every screen."""
    work = visit.studio.jobs
    ready = [
        Group(
            [
                Note(say("jobs-ready"), _title(visit, job)),
                Link(say("jobs-open"), address("jobs", game=job.game, job=job.name)),
            ],
            style="job",
        )
        for job in work.ended
    ]
    can_clear = ready or any(one.problem for one in work.running.values())
    clear = (
        visit.form.button(
            "clear-jobs", say("jobs-dismiss"), work.forget_ended, sign="✕", style="small", changes_game=False
        )
        if can_clear
        else None
    )
    return [*(_running(visit, one) for one in work.running.values()), *ready, clear]


def stamp(visit: Visit) -> str:
    work = visit.studio.jobs
    return repr(
        [
            work.count,
            *(
                (one.progress.title, round(one.progress.share or 0, 2), one.is_stopping)
                for one in work.running.values()
            ),
        ]
    )


def _starter(visit: Visit, study: Study) -> Group:
    def begin() -> None:
        visit.studio.jobs.begin(study, visit.draft)

    running = visit.studio.jobs.running.values()
    is_running = any((one.job.study, one.job.game) == (study, visit.draft.name) and not one.problem for one in running)
    button = visit.form.button(
        f"begin:{study}", say("jobs-begin", study=study), begin, style="main", disabled=is_running or not visit.game
    )
    return Group([Note(say("jobs-about", study=study)), button], _name(study), level=3, style="tile")


def _when(visit: Visit, job: Job) -> str:
    is_current = False
    with suppress(InputError):
        is_current = job.signature == jobs.signature_of(visit.draft)
    state = "other" if job.study == "compare" else "current" if is_current else "earlier"
    return joined(
        say("jobs-when", time=f"{job.started:%Y-%m-%d %H:%M}", state=state), say("jobs-cut-short") * job.was_cut_short
    )


def _proposals(visit: Visit, job: Job) -> Iterator[Part]:
    draft, result = visit.draft, record.read_result(job.result)

    def proposal(number: int, change: Change) -> Group:
        def apply() -> str:
            game = reading.checked(draft.path, job.text, job.table.variants).changed(change.variants)
            text, variants = Editor(draft.path, job.text, draft.saved_text, job.text).text_with(game, change.settings)
            draft.change(text, replace(job.table, variants=variants))
            visit.tell(Message("live-applied"))
            return visit.url("balance")

        doubt = say("jobs-not-clearing") if change.remaining or not change.confirmed else ""
        told = Note(joined(*instructions(result, change), doubt), say("jobs-proposal", number=number))
        return Group(
            [told, visit.form.button(f"proposal:{number}", say("live-apply"), apply, style="main")], style="offer"
        )

    return (proposal(*pair) for pair in enumerate(view_of(job.study).proposals(result), 1))


def _result(visit: Visit, job: Job) -> Group:
    def download(text: str, file: str) -> Link:
        return Link(text, address("download", job=job.name, file=file), is_download=True)

    files = [
        download(say("jobs-page"), "index.html"),
        download(say("jobs-table"), "results.csv"),
        download(say("jobs-zip"), ""),
        Link(say("jobs-alone"), address("result", job=job.name)),
    ]
    proposals = list(_proposals(visit, job)) if job.study == "fix" else []
    warning = Note(say("jobs-proposal-hint"), style="note") if proposals else None
    frame = Frame(_name(job.study), address("result", job=job.name), id=f"result:{job.name}")
    return Group(
        [Note(_when(visit, job), id="result-when"), Group(files, style="row"), *proposals, warning, frame],
        _name(job.study),
        level=2,
        style="panel",
    )


def build(visit: Visit) -> list[Part | None]:
    done = jobs.every_finished(visit.draft.name)
    shown = next((job for job in done if job.name == visit.query.get("job")), done[0] if done else None)
    links = [
        Group(
            [
                Link(_name(job.study), visit.here(job=job.name), is_current=job is shown),
                Note(_when(visit, job), style="note"),
            ],
            style="row",
        )
        for job in done
    ]
    return [
        Group(
            [Group([_starter(visit, study) for study in _STUDIES], style="tiles")],
            say("jobs-start"),
            say("jobs-hint"),
            level=2,
        ),
        Group(links, say("jobs-earlier", count=len(done)), fold="shut", style="panel") if done[1:] else None,
        _result(visit, shown) if shown else None,
    ]
