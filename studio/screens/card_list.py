"""How a card list was read, with a way to settle each thing that is unclear."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from pydantic import ValidationError

from fairdeck.reports.bidi import file_name
from fairdeck.reports.language import say, words
from fairdeck.sim.errors import InputError
from fairdeck.sim.messages import Listed, Message, Text
from fairdeck.sim.rules.cells import plain
from fairdeck.sim.rules.checked import Rules
from fairdeck.sim.rules.faces import face_names
from fairdeck.sim.rules.lists.reading import deck_of, summary
from fairdeck.sim.rules.sheets import column_letter
from fairdeck.sim.rules.sources import shipped
from fairdeck.studio import home, uploads
from fairdeck.studio.editing.drafts import Draft
from fairdeck.studio.forms.card_edits import with_card
from fairdeck.studio.forms.names import Vocabulary
from fairdeck.studio.forms.values import typed
from fairdeck.studio.parts import Grid, Group, Link, Note, Part
from fairdeck.studio.screens import start
from fairdeck.studio.uploads import Settled
from fairdeck.studio.visit import Visit, address

_MOST_ROWS, _MOST_GAMES = 300, 25


def likeliest_game(kept: str) -> str:
    """The one that most rows can be read for. Of equals, one in this folder."""

    def fit(name: str) -> tuple[int, int]:
        with suppress(InputError):
            rows = uploads.read(kept, Draft(name).game().rules(playable=False), Settled()).rows
            return len({faces[0].card for faces in rows.counted.values()}), -len(rows.faults)
        return -1, 0

    own = [str(path) for path, document in home.game_files() if document and "edition" not in document]
    return max([*own[:_MOST_GAMES], *shipped()], key=fit)


def _in_page_words(text: Text) -> Text:
    """Without the advice that is for a terminal or a text editor. The menus stand in for it."""
    if isinstance(text, Listed) and text.joint == "space":
        return Listed(
            (_in_page_words(one) if isinstance(one, Message | Listed) else one for one in text.items), "space"
        )
    is_advice = isinstance(text, Message) and text.key in ("lists-add-label", "common-choose-from")
    return "" if is_advice or "--column" in str(text) else text


class _List:
    def __init__(self, visit: Visit, rules: Rules) -> None:
        self.visit, self.form, self.rules, self.kept = visit, visit.form, rules, visit.query.get("list", "")
        self.settled = Settled()
        with suppress(ValidationError):
            self.settled = Settled.model_validate_json(visit.query.get("settled", "{}"))
        self.read = uploads.read(self.kept, rules, self.settled)
        self.layout, self.rows, self.game = (
            self.read.layout,
            self.read.rows,
            Vocabulary(visit.draft.game().document(), rules),
        )
        self.roles = {"card": self.layout.card, "count": self.layout.count}
        self.roles |= {name: self.layout.attributes.get(name) for name in self.rows.names.attributes}

    def _with(self, **changes: object) -> str:
        return self.visit.here(settled=self.settled.model_copy(update=changes).model_dump_json(exclude_defaults=True))

    def _spelt(self, column: int | None) -> str:
        """By its letter, unless another column has that letter for its heading."""
        if column is None:
            return "none"
        headings = list(map(plain, self.layout.headings))
        return next(
            (one for one in (column_letter(column), str(column + 1)) if plain(one) not in headings),
            self.layout.headings[column],
        )

    def _role_name(self, role: str) -> str:
        return say("upload-role", role=role) if role in ("card", "count") else self.game.attribute(role)

    def columns(self) -> Iterator[Part | None]:
        read, headings = self.read, self.layout.headings
        options = {"none": say("upload-no-column")}
        options |= {
            self._spelt(n): f"{column_letter(n)}: {one[:40]}" if one else column_letter(n)
            for n, one in enumerate(headings)
        }

        def menu(role: str) -> Part:
            def put(column: str) -> str:
                others = {what: one for what, one in self.settled.columns.items() if one != column or one == "none"}
                return self._with(columns=others | {role: column})

            return self.form.menu(f"column:{role}", self._role_name(role), self._spelt(self.roles[role]), options, put)

        sheets = {str(n): name for n, name in read.sheets.items()}
        sheet = self.form.menu(
            "sheet",
            say("upload-sheet"),
            str(read.sheet_number),
            sheets,
            lambda n: self._with(sheet=int(n), columns={}, cells={}, skipped=[]),
        )
        yield Group([sheet if len(sheets) > 1 else None, *map(menu, self.roles)], style="row")
        every = {role: self._spelt(column) for role, column in self.roles.items()}
        if read.doubt:
            is_confirmed = every.items() <= self.settled.columns.items() and self.settled.sheet is not None
            yield Note(
                words(_in_page_words(read.doubt)) or say("upload-unclear", confirmed=is_confirmed),
                mark="warning",
                id="doubt",
            )
            yield self.form.button(
                "confirm",
                say("upload-confirm"),
                lambda: self._with(columns=every, sheet=read.sheet_number),
                disabled=is_confirmed,
            )
        unused = [f"'{one[:40]}'" for n, one in enumerate(headings) if one and n not in self.layout.used]
        notes = [
            *map(_in_page_words, self.layout.notices),
            *self.rows.notices,
            Message("upload-unused", columns=Listed(unused)) if unused else "",
        ]
        yield from (Note(words(note), style="note") for note in dict.fromkeys(notes) if note)

    def _unknown_name(self, row: int) -> str:
        name = self.rows.sheet.cell(row, self.layout.card)
        return (
            name
            if row in self.rows.faults and row >= self.layout.first_row and not self.rows.names.meanings(name)
            else ""
        )

    def _add_cards(self, names: list[str]) -> None:
        document = self.visit.draft.editor.document
        for name in names:
            document, _ = with_card(document, name, copies=0)
        self.visit.write(self.visit.draft.editor.text_for(document))
        self.visit.tell(Message("upload-added", count=len(names)))

    def _corrected(self, rows: list[int], column: int, text: str) -> str:
        return self._with(
            cells=self.settled.cells | {row: self.settled.cells.get(row, {}) | {column: text} for row in rows}
        )

    def _meaning(self, row: int, name: str, column: int) -> Part:
        def put(choice: str) -> str | None:
            if choice == "+":
                self._add_cards([name])
                return None
            alike = [other for other in self.rows.faults if self._unknown_name(other) == name]
            return self._corrected(alike, column, choice) if choice else None

        options = {"": say("upload-choose"), "+": say("upload-new-card"), **self.game.cards}
        return self.form.menu(f"means:{row + 1}", say("upload-means", name=name), "", options, put, sign=" ")

    def _cell(self, row: int, role: str, column: int) -> Part:
        text = self.rows.sheet.cell(row, column)
        if row not in self.rows.faults and column not in self.settled.cells.get(row, {}):
            return Note(text[:80])
        label = say("upload-cell", role=self._role_name(role), row=str(row + 1))
        return self.form.control(
            "text",
            f"cell:{row + 1}:{role}",
            label,
            text,
            lambda new: self._corrected([row], column, typed(new)),
            sign=" ",
        )

    def _read_as(self, row: int) -> Part:
        rows, skipped = self.rows, self.settled.skipped
        if row in skipped:
            back = self.form.button(
                f"keep:{row + 1}",
                say("upload-keep"),
                lambda: self._with(skipped=[one for one in skipped if one != row]),
                style="small",
            )
            return Group([Note(say("upload-skipped")), back], style="row")
        if faces := rows.counted.get(row):
            name = face_names(self.rules.file, faces[0]) if len(faces) == 1 else rows.names.of_card(faces[0].card)
            return Note(say("upload-read-as", count=rows.counts[row], card=name, faces=len(faces)), mark="fine")
        name, column = self._unknown_name(row), self.layout.card
        skip = self.form.button(
            f"skip:{row + 1}", say("upload-skip"), lambda: self._with(skipped=[*skipped, row]), style="small"
        )
        mend = Group([self._meaning(row, name, column) if name and column is not None else None, skip], style="row")
        return Group([Note(words(_in_page_words(rows.faults[row])), mark="problem"), mend])

    def grid(self) -> Iterator[Part | None]:
        rows, used = self.rows, {role: column for role, column in self.roles.items() if column is not None}
        unknown = list({plain(name): name for row in rows.faults if (name := self._unknown_name(row))}.values())
        if unknown[1:]:
            yield self.form.button(
                "add-all", say("upload-add-all", count=len(unknown)), lambda: self._add_cards(unknown)
            )
        every = [*rows.faults, *(row for row in self.settled.skipped if row < len(rows.sheet.rows)), *rows.counted]
        headers: list[Part] = [
            Note(say("upload-row")),
            *(Note(self._role_name(role)) for role in used),
            Note(say("upload-read")),
        ]

        def cells(row: int) -> list[Part | None]:
            is_skipped = row in self.settled.skipped
            own = (
                Note(self.read.as_written.cell(row, column)[:80]) if is_skipped else self._cell(row, role, column)
                for role, column in used.items()
            )
            return [Note(str(row + 1)), *own, self._read_as(row)]

        yield Grid(say("upload-rows"), headers, list(map(cells, sorted(set(every[:_MOST_ROWS])))), id="rows")
        if every[_MOST_ROWS:] or len(rows.faults) == uploads.MOST_FAULTS:
            yield Note(say("upload-more-rows"), style="note")

    def verdict(self) -> Group:
        visit, rows, deck = self.visit, self.rows, None
        if rows.faults or self.read.doubt:
            told = Note(say("upload-to-settle", count=len(rows.faults)), mark="warning")
        else:
            try:
                deck = deck_of(rows.names, rows.copies())
                told = Note(
                    words(summary(file_name(uploads.called(self.kept)), rows.names, rows.copies())), mark="fine"
                )
            except InputError as error:
                told = Note(words(error.message), mark="problem")

        def use() -> str:
            draft = visit.draft
            text, variants = draft.editor.text_with(
                draft.game(), {f"deck.{card}": entry for card, entry in (deck or {}).items()}
            )
            draft.change(text, replace(draft.table, variants=variants))
            visit.tell(Message("upload-used"))
            return visit.url("balance")

        button = visit.form.button("use-list", say("upload-use"), use, style="main", disabled=not deck)
        return Group([told, button, Link(say("upload-leave"), visit.url("balance"))], style="row verdict", id="verdict")


def build(visit: Visit) -> list[Part | None]:
    kept = visit.query.get("list", "")
    games = visit.form.menu(
        "list-game",
        say("upload-game"),
        visit.draft.name,
        start.every_game(),
        lambda name: address("list", game=name, list=kept),
    )
    new = start.new_game_section(visit)
    new.fold, new.level, new.style, new.title = "shut", 0, "", say("upload-for-new-game")
    if not visit.game:
        return [games]
    own = _List(visit, visit.game.rules(playable=False))
    return [
        Group(
            [own.verdict(), games, new],
            say("upload-title", file=file_name(uploads.called(kept))),
            level=2,
            style="panel",
        ),
        Group(list(own.columns()), say("upload-columns"), level=2, style="panel"),
        Group(list(own.grid()), say("upload-rows"), level=2, style="panel"),
    ]
