"""A designer at the studio, with no browser; and a studio that listens, for those tests that need one."""

import html
import re
import threading
import time
from contextlib import contextmanager

from fairdeck.reports import bidi
from fairdeck.studio import actions, pages, server
from fairdeck.studio.parts import Control, Grid, Group, id_for
from fairdeck.studio.visit import Studio, address

LONGEST_WAIT = 300  # seconds; only a test that has gone wrong waits so long


def until(condition):
    end = time.monotonic() + LONGEST_WAIT
    while not (found := condition()):
        assert time.monotonic() < end
        time.sleep(0.02)
    return found


def text_of(markup):
    markup = re.sub(r"</?(bdi|span class=.whole.)[^>]*>", "", markup)
    return " ".join(bidi.plain(html.unescape(re.sub("<[^>]*>", " ", markup))).split())


def every_part(parts):
    for part in filter(None, parts):
        yield part
        if isinstance(part, Group):
            yield from every_part(part.parts)
        elif isinstance(part, Grid):
            yield from every_part([*part.headers, *(cell for row in part.rows for cell in row)])


@contextmanager
def open_studio(*, with_engine=True):
    """Nothing of it is still running afterwards, since the next test is in another folder."""
    studio = Studio()
    if with_engine:
        studio.engine.start()
        until(lambda: studio.engine.is_ready)
    try:
        yield studio
    finally:

        def is_still():
            for live in studio.lives.values():
                live.stop()
            busy = [job for job in studio.jobs.running.values() if not job.problem]
            for job in busy:
                job.cancel()
            return not busy and not studio.checking.is_busy and not any(live.is_busy for live in studio.lives.values())

        until(is_still)


@contextmanager
def listening(studio, port=0):
    with server.listen(port) as listener:
        port, running = listener.getsockname()[1], server.server_for(studio, listener)
        thread = threading.Thread(target=running.run, args=([listener],), daemon=True)
        thread.start()
        until(lambda: running.started)
        try:
            yield port
        finally:
            running.should_exit = True
            thread.join()


class Tab:
    """It does what the page's script does."""

    def __init__(self, studio, screen, game="", **query):
        self.studio, self.game = studio, game
        self.go(screen, **query)

    def go(self, screen, **query):
        self.url = address(screen, **{"game": self.game, **query})
        self.refresh()
        return self

    def refresh(self):
        self.view = pages.view(self.visit, {})
        return self

    @property
    def visit(self):
        return actions.visit_to(self.studio, self.url)

    @property
    def draft(self):
        return self.visit.draft

    @property
    def html(self):
        return self.view["parts"]["page"]

    @property
    def text(self):
        return text_of(self.html)

    @property
    def parts(self):
        visit = self.visit
        built = pages.built(visit)
        found = every_part([*built.header.tools, *built.banners, *built.main, *pages.live_parts(visit)])
        return list(found)

    @property
    def controls(self):
        return {part.id: part for part in self.parts if isinstance(part, Control)}

    def attempt(self, control, value="", **typed):
        """It gives what the page then tells."""
        typed = {name.replace("_", "-"): text for name, text in typed.items()}
        action = actions.Action(control=id_for(control), value=str(value), typed=typed)
        self.view = actions.act(
            self.studio, actions.ActionRequest(url=self.url, actions=[action], revision=self.view["revision"])
        )
        self.url = self.view["url"] or self.url
        self.game = self.visit.query.get("game", "")
        return text_of(self.view["notices"])

    def use(self, control, value="", **typed):
        told = self.attempt(control, value, **typed)
        assert not self.view["refused"], told
        return told

    def refusal(self, control, value="", **typed):
        told = self.attempt(control, value, **typed)
        assert self.view["refused"], told
        return told

    def look(self, *stages):
        live = self.studio.live(self.draft.name)
        until(lambda: live.shown.problem or (live.shown.is_current and live.shown.look.facts.stage in stages))
        assert not live.shown.problem
        return self.refresh().studio.live(self.draft.name).shown.look
