"""The game file as it would be saved."""

from fairdeck.reports.language import say
from fairdeck.studio.parts import Link, Part
from fairdeck.studio.visit import Visit


def build(visit: Visit) -> list[Part | None]:
    draft, form = visit.draft, visit.form

    def put(text: str) -> None:
        draft.change(text.replace("\r\n", "\n").encode(errors="replace").decode())

    def spell_out() -> None:
        visit.write(draft.editor.whole_text())

    extends = bool(visit.game and visit.game.files[1:])
    return [
        form.control(
            "code", "text", say("studio-text"), draft.text, put, hint=say("studio-text-hint", extends=extends)
        ),
        form.button("spell-out", say("studio-spell-out"), spell_out) if extends else None,
        Link(say("studio-download-text"), visit.url("game-file"), is_download=True),
    ]
