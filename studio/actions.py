"""Doing what a control says, and waiting for news."""

import time
from contextlib import nullcontext
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from pydantic import BaseModel

from fairdeck.reports.language import say, words
from fairdeck.sim.errors import InputError
from fairdeck.studio import pages
from fairdeck.studio.editing.drafts import changing
from fairdeck.studio.screens import jobs
from fairdeck.studio.visit import Studio, Visit

_LONGEST_WAIT, _GLANCE = 2.0, 0.25  # seconds. Progress and files ring no bell, so they are glanced at.


class Asking(BaseModel):
    url: str  # of the page
    stamps: dict[str, str] = {}


class Action(BaseModel):
    url: str
    control: str
    value: str = ""
    typed: dict[str, str] = {}
    revision: str = ""  # of the draft that the page showed


def visit_to(studio: Studio, url: str, errors: dict[str, str] | None = None) -> Visit:
    parts = urlsplit(url)
    screen = parts.path.strip("/")
    return Visit(studio, screen if screen in pages.SCREENS else "start", dict(parse_qsl(parts.query)), errors)


def _do(visit: Visit, action: Action) -> tuple[str | None, str]:
    """The address to go to, if any, and why nothing was done, if so."""
    if action.revision != pages.revision(visit):
        return None, say("studio-changed-elsewhere")
    visit.typed = action.typed
    for build in (pages.built, jobs.under_way, pages.live_parts):
        build(visit)
        if act := visit.form.acts.get(action.control):
            return act(action.value), ""
    return None, say("studio-no-longer")


def act(studio: Studio, action: Action) -> dict[str, Any]:
    visit, url = visit_to(studio, action.url), None
    try:
        is_at_table = visit.screen == "play" and action.control not in ("undo", "redo", "save", "take-file")
        with nullcontext() if is_at_table else changing():  # a bot may think for long, and changes no file
            url, refusal = _do(visit, action)
    except InputError as error:
        refusal = words(error.message)
    studio.news.ring()
    shown = pages.view(visit_to(studio, url or action.url, {action.control: refusal}), {})
    told = pages.notices([refusal] if refusal else visit.notices, is_refusal=bool(refusal))
    return shown | {"url": url, "notices": told, "refused": bool(refusal)}


def news(studio: Studio, asking: Asking) -> dict[str, Any]:
    """As soon as there is any, or after a short while with none."""
    end = time.monotonic() + _LONGEST_WAIT
    while True:
        heard, visit = studio.news.count, visit_to(studio, asking.url)
        if pages.stamps(visit) != asking.stamps or time.monotonic() > end:
            return pages.view(visit, asking.stamps)
        studio.news.wait(heard, _GLANCE)
