"""A visit as HTML: the whole page, or only the parts that have news."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import jinja2

from fairdeck.reports import bidi
from fairdeck.reports.language import current, say, words
from fairdeck.reports.render import html
from fairdeck.sim.errors import InputError
from fairdeck.sim.limits import MAX_SHEET_BYTES
from fairdeck.studio import parts
from fairdeck.studio.editing import reading
from fairdeck.studio.editing.drafts import mark
from fairdeck.studio.parts import Group, Link, Note, Part
from fairdeck.studio.screens import (
    balance,
    card_list,
    cards,
    editions,
    figures,
    frame,
    jobs,
    play,
    playtests,
    printing,
    rules,
    start,
    text,
)
from fairdeck.studio.visit import Visit

SCREENS: dict[str, Callable[[Visit], list[Part | None]]] = {
    "start": start.build,
    "balance": balance.build,
    "cards": cards.build,
    "rules": rules.build,
    "play": play.build,
    "editions": editions.build,
    "jobs": jobs.build,
    "print": printing.build,
    "playtests": playtests.build,
    "text": text.build,
    "list": card_list.build,
}
_WITH_FIGURES = ("balance", "cards", "rules", "text")

assert html.TEMPLATES.loader
TEMPLATES = html.TEMPLATES.overlay(
    loader=jinja2.ChoiceLoader([jinja2.FileSystemLoader(Path(__file__).parent / "templates"), html.TEMPLATES.loader])
)


@dataclass(frozen=True)
class Built:
    header: frame.Header
    banners: list[Part]
    main: list[Part | None]


def has_game(visit: Visit) -> bool:
    with suppress(InputError):
        return visit.screen != "start" and bool(visit.query.get("game") and visit.draft)
    return False


def _main(visit: Visit) -> list[Part | None]:
    try:
        return SCREENS[visit.screen](visit)
    except InputError as error:
        if has_game(visit) and frame.fault_of(visit):  # the banner tells it
            return []
        way = Link(say("studio-back"), visit.url("balance") if has_game(visit) else "/start")
        return [Group([Note(words(error.message), mark="problem"), way], style="banner problem", id="refusal")]


def built(visit: Visit) -> Built:
    main, with_game = _main(visit), has_game(visit)
    return Built(frame.header(visit, with_game), list(frame.banners(visit, with_game)), main)


def _has_figures(visit: Visit) -> bool:
    return visit.screen in _WITH_FIGURES and has_game(visit)


def live_parts(visit: Visit) -> list[Part | None]:
    return figures.build(visit, figures.follow(visit)) if _has_figures(visit) else []


def revision(visit: Visit) -> str:
    return visit.draft.revision if has_game(visit) else ""


def stamps(visit: Visit) -> dict[str, str]:
    """For each part of the page, a word that changes when the part would."""
    engine, work = visit.studio.engine, visit.studio.jobs
    bases = reading.stamps(visit.game) if has_game(visit) and visit.game else ()
    page = (
        revision(visit),
        bases,
        engine.is_ready,
        engine.is_compiling,
        work.count if visit.screen in ("jobs", "editions") else 0,
        visit.screen == "playtests" and has_game(visit) and playtests.stamp(visit),
    )
    live = (shown := figures.follow(visit)).asked + str(shown.count) if _has_figures(visit) else ""
    return {"page": mark(repr(page)), "live": live, "jobs": mark(jobs.stamp(visit))}


def _render(template: str, **values: Any) -> str:
    shared = {
        "say": say,
        "language": current(),
        "said": {"question": say("page-question")},
        "has_error": parts.has_error,
        "most_bytes": MAX_SHEET_BYTES,
    }
    return TEMPLATES.get_template(template).render(shared | values)


def _live(visit: Visit) -> str:
    if not _has_figures(visit):
        return ""
    shown = figures.follow(visit)
    own = figures.build(visit, shown)
    return _render("live.html", parts=own, stage=figures.stage_of(visit, shown), in_full=visit.screen == "balance")


def view(visit: Visit, seen: Mapping[str, str]) -> dict[str, Any]:
    """The parts whose stamps are not those that the page has `seen`. A stamp is taken first, so no news is missed."""
    now, drawn = stamps(visit), {}
    new = [name for name in now if now[name] != seen.get(name) or now["page"] != seen.get("page")]
    page = built(visit) if "page" in new else None
    if "jobs" in new:
        drawn["jobs"] = _render("jobs.html", parts=jobs.under_way(visit))
    if "live" in new:
        drawn["live"] = _live(visit)
    title = ""
    if page:
        screen = say("studio-tab", tab=visit.screen)
        drawn = {"page": _render("screen.html", page=page, screen=visit.screen, name=screen, **drawn)}
        title = bidi.plain(" · ".join(filter(None, [page.header.game, screen, "fairdeck"])))
    return {"stamps": now, "revision": revision(visit), "parts": drawn, "title": title}


def whole(visit: Visit) -> str:
    return _render("document.html", view=view(visit, {}))


def notices(told: list[str], *, is_refusal: bool) -> str:
    return _render("notices.html", told=told, is_refusal=is_refusal)
