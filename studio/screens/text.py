"""The game file as it would be saved."""

from functools import partial

from fairdeck.reports.language import say
from fairdeck.studio.editing.editor import whole_text
from fairdeck.studio.parts import Link, Part
from fairdeck.studio.visit import Visit

FIELD = "text"


def write(visit: Visit, text: str, *, is_behind: bool = False) -> None:
    visit.draft.change(text.replace("\r\n", "\n").encode(errors="replace").decode(), is_behind=is_behind)


def build(visit: Visit) -> list[Part | None]:
    draft, form = visit.draft, visit.form

    def spell_out() -> None:
        visit.write(whole_text(draft.path, draft.text))

    extends = bool(visit.game and visit.game.files[1:])
    return [
        form.control(
            "code",
            FIELD,
            say("studio-text"),
            draft.text,
            partial(write, visit),
            hint=say("studio-text-hint", extends=extends),
        ),
        form.button("spell-out", say("studio-spell-out"), spell_out) if extends else None,
        Link(say("studio-download-text"), visit.url("game-file"), is_download=True),
    ]
