"""One request's view of the studio: which game and screen it is about, and what it has to tell."""

import threading
from collections.abc import Mapping
from contextlib import suppress
from functools import cached_property
from urllib.parse import urlencode

from fairdeck.reports.language import current, words
from fairdeck.sim.errors import InputError
from fairdeck.sim.loaded.game import Game
from fairdeck.sim.messages import Message, Text
from fairdeck.sim.play.memory import Memory
from fairdeck.sim.rules.checked import Rules
from fairdeck.sim.rules.layers import Document, KeyPath, as_table
from fairdeck.studio.editing import reading
from fairdeck.studio.editing.drafts import Draft, game_called
from fairdeck.studio.parts import Form
from fairdeck.studio.work.checking import LogChecker
from fairdeck.studio.work.engine import Engine
from fairdeck.studio.work.jobs import Jobs
from fairdeck.studio.work.live import Live
from fairdeck.studio.work.news import News

_MOST_LIVE = 4  # games that keep their figures


class Studio:
    """All that outlives a request and is not on disk."""

    def __init__(self, first_game: str = "") -> None:
        self.first_game, self.language = first_game, current().code
        self.news, self._memory, self._lock = News(), Memory(), threading.Lock()
        self.engine, self.jobs = Engine(self.news), Jobs(self.news)
        self.checking = LogChecker(self.news, self._memory)
        self.lives: dict[str, Live] = {}

    def live(self, game: str) -> Live:
        with self._lock:
            self.lives[game] = self.lives.pop(game) if game in self.lives else Live(self.news, self._memory)
            for name in list(self.lives)[:-_MOST_LIVE]:
                self.lives.pop(name).stop()
            return self.lives[game]


def address(screen: str, **query: object) -> str:
    given = {name: value for name, value in query.items() if value not in ("", None)}
    return f"/{screen}?{urlencode(given, errors='replace')}" if given else f"/{screen}"


class Visit:
    def __init__(
        self, studio: Studio, screen: str, query: Mapping[str, str], errors: Mapping[str, str] | None = None
    ) -> None:
        self.studio, self.screen, self.query = studio, screen, dict(query)
        self.form = Form(errors or {})
        self.typed: Mapping[str, str] = {}  # by id, in the fields that waited for the button that was used
        self.notices: list[str] = []

    def tell(self, text: Text) -> None:
        self.notices.append(words(text))

    def url(self, screen: str, **query: object) -> str:
        """Another screen of this game."""
        return address(screen, **{"game": self.query.get("game"), **query})

    def here(self, **changes: object) -> str:
        return address(self.screen, **{**self.query, **changes})

    def number(self, name: str, default: int, low: int, high: int) -> int:
        """From the address, which anybody can edit."""
        written = self.query.get(name, "")
        return min(
            max(int(written) if written.isascii() and written.isdecimal() and len(written) < 19 else default, low), high
        )

    @cached_property
    def draft(self) -> Draft:
        return Draft(game_called(self.query.get("game", "")))

    @cached_property
    def game(self) -> Game | None:
        """With the variants that are on. None while the draft has a slip in it."""
        with suppress(InputError):
            return self.draft.game()
        return None

    @cached_property
    def scope(self) -> KeyPath:
        """The variant or player count whose rules are being changed, if any."""
        section, _, name = self.query.get("scope", "").partition(".")
        is_variant = section == "variants" and name in as_table(self.draft.editor.document.get(section))
        return (section, name) if is_variant or (section == "with_players" and name.isdecimal()) else ()

    def rules_in(self, variants: tuple[str, ...], players: str | None = None) -> Rules:
        return reading.checked(self.draft.path, self.draft.text, variants).rules(players, playable=False)

    def rules_in_scope(self) -> Rules:
        section, name = self.scope or ("", "")
        return self.rules_in((name,) if section == "variants" else (), name if section == "with_players" else None)

    def write(self, text: str) -> None:
        """Makes it the draft. It says so if the draft no longer extends another game."""
        draft = self.draft
        extended = "extends" in reading.filed(draft.path, draft.text).files[-1].document
        draft.change(text)
        with suppress(InputError):
            if extended and not reading.filed(draft.path, text).files[1:]:
                self.tell(Message("edit-now-whole"))

    def write_in_scope(self, wanted: Document) -> None:
        self.write(self.draft.editor.text_in(self.scope, wanted))
