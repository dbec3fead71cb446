"""Drawing a saved result's pages again, from its record alone."""

import os
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from fairdeck.analysis.playing.result import Result
from fairdeck.reports import language
from fairdeck.reports.files import receipts, record, refresh
from fairdeck.reports.files.folder import Folder
from fairdeck.reports.files.publish import documents_of
from fairdeck.reports.files.record import RECORD, Listing, Unreadable
from fairdeck.reports.views import view_of
from fairdeck.sim.engine.codes import BEHAVIOUR
from fairdeck.sim.errors import InputError
from fairdeck.sim.files import is_among, writing
from fairdeck.sim.messages import Listed, Message, Text, sentences
from fairdeck.sim.progress import Progress

_PAGE_FILE = re.compile(r"([^/]+/)?(index\.(html|md)|charts/[\w.+-]+\.svg)")
_MOST_SHOWN = 10

Files = dict[str, bytes]


def redraw(source: Path, out: Path | None, progress: Progress) -> list[Path]:
    """It gives the path of each index.html, with the main one first."""
    folder = _folder_of(source)
    out = None if out is None or is_among(out, [folder]) else out
    with _advising(folder, out):
        marks = {RECORD: _mark(folder / RECORD)}
        saved = record.read(folder)
        if isinstance(saved, Listing):
            marks |= {f"{name}/{RECORD}": _mark(folder / name / RECORD) for name in saved.studies}
            results = {name: record.read_result(folder / name) for name in saved.studies}
            draw = partial(_batch_pages, folder, saved.name, results)
        else:
            results, draw = {"": saved}, partial(_pages, folder, saved)
        files = draw()
    if out:
        _refuse_other_results(out, marks)
    unedited = {} if out else _pages_of_a_copy(folder, files, draw)
    with Folder(out or folder, files, (), progress, only=_PAGE_FILE, vouched=unedited) as target:
        target.publish_if_unchanged(files, {} if out else marks)
    if older := [result.making for result in results.values() if result.making.behaviour != BEHAVIOUR]:
        news = Message("redraw-other-behaviour", version=older[0].version)
        progress.notice(sentences(news, refresh.advice(folder, None)))
    return [(out or folder) / study / "index.html" for study in dict.fromkeys(["", *results])]


def _mark(path: Path) -> str:
    """Taken before the record is read, so that a run that ends meanwhile is noticed."""
    return receipts.mark_of_bytes(record.read_file(path))


def _has_results(folder: Path) -> bool:
    return any(os.path.lexists(folder / name) for name in (RECORD, record.ESTIMATES, "results.json"))


def _folder_of(source: Path) -> Path:
    """A file, such as index.html, stands for its folder."""
    if not os.path.exists(source):  # noqa: PTH110 (Path.exists raises for a name that is too long)
        raise InputError(Message("redraw-no-folder", path=source))
    folder = source if source.is_dir() else source.parent
    if _has_results(folder):
        return folder
    inner = sorted({path.parent for path in folder.glob("*/results.json")}) if source.is_dir() else []
    shown = Listed([*inner[:_MOST_SHOWN], "..." if inner[_MOST_SHOWN:] else ""], "comma")
    hint = Message("redraw-choose-folder", folders=shown) if inner else Message("redraw-give-folder")
    raise InputError(sentences(Message("redraw-no-results", path=source if source.name else source.resolve()), hint))


@contextmanager
def _advising(folder: Path, out: Path | None) -> Iterator[None]:
    try:
        yield
    except Unreadable as error:
        problem: Text = error.message
        if refresh.is_first_release(folder):
            problem = Message("redraw-first-release", folder=folder)
        raise InputError(sentences(problem, refresh.advice(folder, out))) from error


def _pages(folder: Path, result: Result[Any]) -> Files:
    with record.trusting(folder / RECORD):
        files = documents_of(view_of(result.study).page(result))
        if not all(map(_PAGE_FILE.fullmatch, files)):  # a chart is named from the record
            raise ValueError(list(files))
    return files


def _batch_pages(folder: Path, name: str, results: dict[str, Result[Any]]) -> Files:
    from fairdeck.reports.views.batch import index_page

    files: Files = {}
    for study, result in results.items():
        files |= {f"{study}/{file}": data for file, data in _pages(folder / study, result).items()}
    return files | documents_of(index_page(name, results))


def _refuse_other_results(out: Path, marks: receipts.Marks) -> None:
    """Pages must not stand beside the data of another run."""
    for name, mark in marks.items():
        with writing(out):
            if _has_results((out / name).parent) and receipts.mark_of(out / name) != mark:
                raise InputError(Message("redraw-other-results", folder=(out / name).parent))


def _pages_of_a_copy(folder: Path, files: Files, draw: Callable[[], Files]) -> receipts.Marks:
    """A copy may lack its receipts. Its pages are then known to be unedited if they are those of some language."""
    with writing(folder):
        if receipts.read_receipts(folder, files)[0]:
            return {}
        found = {name: receipts.mark_of(folder / name) for name in files if os.path.lexists(folder / name)}
    chosen = language.current().code
    for code in sorted(language.codes(), key=lambda code: code != chosen):
        with language.speaking(code):
            marks = {name: receipts.mark_of_bytes(data) for name, data in (files if code == chosen else draw()).items()}
        if found.items() <= marks.items():
            return marks
    command = refresh.to_paste(["fairdeck", "render", str(folder)], refresh.beside(folder, chosen))
    advice = Message("redraw-copy", folder=folder, private=receipts.PRIVATE)
    raise InputError(Message("redraw-then-command", advice=advice, command=command))
