"""Doing what a control says, and waiting for news."""

import time
from collections.abc import Callable
from contextlib import nullcontext
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from pydantic import BaseModel, Field

from fairdeck.reports.language import words
from fairdeck.sim.errors import InputError
from fairdeck.sim.messages import Message
from fairdeck.studio import pages
from fairdeck.studio.editing.drafts import changing
from fairdeck.studio.screens import frame, jobs, text
from fairdeck.studio.visit import Studio, Visit

_LONGEST_WAIT, _GLANCE = 2.0, 0.25  # seconds. Progress and files ring no bell, so they are glanced at.


class NewsRequest(BaseModel):
    url: str  # of the page
    stamps: dict[str, str] = {}


class Action(BaseModel):
    control: str
    value: str = ""
    typed: dict[str, str] = {}


class ActionRequest(BaseModel):
    """All that was done since the last answer, so that the page is drawn once however fast the designer is."""

    url: str
    actions: list[Action] = Field(min_length=1, max_length=200)
    revision: str = ""  # of the draft that the page showed


def visit_to(studio: Studio, url: str, errors: dict[str, str] | None = None) -> Visit:
    parts = urlsplit(url)
    screen = parts.path.strip("/")
    return Visit(studio, screen if screen in pages.SCREENS else "start", dict(parse_qsl(parts.query)), errors)


def _do(visit: Visit, action: Action) -> str | None:
    """It gives the address to go to, if any."""
    visit.typed = action.typed
    for build in (pages.built, jobs.under_way, pages.live_parts):
        build(visit)
        if act := visit.form.acts.get(action.control):
            return act(action.value)
    raise InputError(Message("studio-no-longer"))


def _catch_up(visit: Visit, sent: ActionRequest) -> int:
    """For a page that is behind. A text that was typed over an older file is kept, and cannot be saved over the new."""
    first = sent.actions[0]
    if first.control != text.FIELD or not pages.has_game(visit) or visit.draft.has_same_file_as(sent.revision):
        raise InputError(Message("studio-changed-elsewhere"))
    text.write(visit, first.value, is_behind=True)
    return 1


def act(studio: Studio, sent: ActionRequest) -> dict[str, Any]:
    """In order, up to the first that is refused or that leads to another address."""
    visit, url, done, told, refusal = visit_to(studio, sent.url), None, 0, list[str](), ""
    # A bot may think for long, and the table changes no file.
    is_at_table = visit.screen == "play" and not any(one.control in frame.CONTROLS for one in sent.actions)
    try:
        with nullcontext() if is_at_table else changing():
            if sent.revision != pages.revision(visit):
                done, visit = _catch_up(visit, sent), visit_to(studio, sent.url)
            while done < len(sent.actions) and not url:
                url, done, told = _do(visit, sent.actions[done]), done + 1, visit.notices
                visit = visit_to(studio, sent.url)
    except InputError as error:
        refusal = words(error.message)
    studio.news.ring()
    errors = {sent.actions[done].control: refusal} if refusal else {}
    shown = pages.view(visit_to(studio, url or sent.url, errors), {})
    notices = pages.notices([refusal] if refusal else told, is_refusal=bool(refusal))
    return shown | {"url": url, "notices": notices, "done": done, "refused": bool(refusal)}


def news(studio: Studio, asked: NewsRequest, has_left: Callable[[], bool]) -> dict[str, Any]:
    """As soon as there is any, or after a short while with none."""
    end = time.monotonic() + _LONGEST_WAIT
    while not has_left():  # a page hangs up as it acts, and drawing for it then would slow the answer
        heard, visit = studio.news.count, visit_to(studio, asked.url)
        if pages.stamps(visit) != asked.stamps or time.monotonic() > end:
            return pages.view(visit, asked.stamps)
        studio.news.wait(heard, _GLANCE)
    return {}
