"""Working out which column of a card list is which: from the user, then the headings, then the cells."""

import difflib
import re
from collections import defaultdict
from collections.abc import Callable, Mapping

from fairdeck.sim.errors import InputError, suggest
from fairdeck.sim.messages import Listed, Message, Text, at, sentences
from fairdeck.sim.rules.cells import plain, whole_number
from fairdeck.sim.rules.faces import attribute_names
from fairdeck.sim.rules.lists import headings
from fairdeck.sim.rules.lists.doubts import check_unused_columns
from fairdeck.sim.rules.lists.layout import Layout
from fairdeck.sim.rules.lists.names import FaceNames, Faces
from fairdeck.sim.rules.lists.survey import ColumnSurvey
from fairdeck.sim.rules.sheets import Sheet, column_letter


class UnclearColumns(InputError):
    def __init__(self, message: Text, so_far: Layout) -> None:
        super().__init__(message)
        self.so_far = so_far


def find_layout(sheet: Sheet, start: headings.Start, names: FaceNames, chosen: Mapping[str, str]) -> Layout:
    """`chosen` gives the heading, letter or number of the column for "card", "count" or an attribute, or "none"."""
    width = max(map(len, sheet.rows))
    titles = ["" if start.header is None else sheet.cell(start.header, column) for column in range(width)]
    layout = Layout(titles, start.header, start.first_row)
    try:
        _work_out(ColumnSurvey(sheet, layout, names, set(chosen)), chosen)
    except InputError as error:
        raise UnclearColumns(error.message, layout) from None
    return layout


def _work_out(survey: ColumnSurvey, chosen: Mapping[str, str]) -> None:
    layout, names = survey.layout, survey.names
    _follow_user(layout, chosen)
    for attribute in names.file.attributes:
        if attribute not in chosen:
            _attribute_by_heading(survey, attribute)
    if "count" not in chosen:
        _count_by_heading(survey)
    if "card" not in chosen:
        _find_card(survey)
    for numbers in (False, True):  # words are surer, and help to judge the numbers
        for attribute in names.attributes:
            if attribute not in chosen and attribute not in layout.attributes:
                _attribute_by_cells(survey, attribute, numbers)
    if layout.card is None and not layout.attributes:
        raise InputError(Message("lists-no-card-column"))
    check_unused_columns(survey)
    _tell_near_misses(survey)


def _follow_user(layout: Layout, chosen: Mapping[str, str]) -> None:
    taken: dict[int, str] = {}
    for what, wanted in chosen.items():
        if plain(wanted) == "none":
            continue
        column = _column_called(layout, what, wanted)
        if taken.setdefault(column, what) != what:
            raise InputError(
                Message("lists-column-twice", column=layout.title(column), first=taken[column], second=what)
            )
        if what == "card":
            layout.card = column
        elif what == "count":
            layout.count = column
        else:
            layout.attributes[what] = column


def _column_called(layout: Layout, what: str, wanted: str) -> int:
    columns = range(len(layout.headings))
    found = [column for column in columns if plain(layout.headings[column]) == plain(wanted) != ""]
    found = found or [column for column in columns if plain(wanted) in (column_letter(column).lower(), str(column + 1))]
    if len(found) > 1:
        letters = Listed(map(column_letter, found), "or")
        raise InputError(Message("lists-same-heading", heading=wanted, what=what, letters=letters))
    if not found:
        choices = [" ".join(heading.split()) or column_letter(column) for column, heading in enumerate(layout.headings)]
        problem = sentences(Message("lists-no-column", name=wanted[:100]), suggest(wanted, [*choices, "none"]))
        raise InputError(at(f"--column {what}", problem))
    return found[0]


def _called(survey: ColumnSurvey, what: str) -> Text:
    return what if what == "count" else attribute_names(survey.names.file, what)


def _tell_ignored(survey: ColumnSurvey, column: int, what: str) -> None:
    title, option = survey.layout.title(column), survey.layout.option(what, column)
    survey.layout.notices.append(Message("lists-ignored", column=title, what=_called(survey, what), option=option))


def _only(survey: ColumnSurvey, what: str, columns: list[int], meaning: Callable[[str], object]) -> int | None:
    """The first of the columns, which must all say the same."""
    layout = survey.layout
    columns = [column for column in columns if survey.filled(column)] or columns
    for other in columns[1:]:
        for row in survey.rows:
            if meaning(survey.sheet.cell(row, columns[0])) != meaning(survey.sheet.cell(row, other)):
                first, second = layout.title(columns[0]), layout.title(other)
                problem = Message(
                    "lists-two-columns", what=_called(survey, what), first=first, second=second, row=str(row + 1)
                )
                raise InputError(sentences(problem, layout.choose_one(what, columns[0], other)))
    return columns[0] if columns else None


def _attribute_by_heading(survey: ColumnSurvey, attribute: str) -> None:
    names = survey.names
    columns = survey.unused(lambda heading: headings.says_attribute(heading, attribute, names))
    if columns and plain(survey.layout.headings[columns[0]]) == "card":
        columns = columns[1:]
    columns = columns or [
        column
        for column in survey.unused(lambda heading: headings.nearly_says_attribute(heading, attribute, names))
        if not headings.says_serial(survey.layout.headings[column])
        and not any(
            headings.says_attribute(survey.layout.headings[column], key, names) for key in names.file.attributes
        )
        and not headings.says_count(survey.layout.headings[column])
        and any(names.value(attribute, cell) for cell in survey.filled(column))
    ]
    if (column := _only(survey, attribute, columns, lambda cell: names.value(attribute, cell))) is not None:
        survey.layout.attributes[attribute] = column


def _count_by_heading(survey: ColumnSurvey) -> None:
    layout = survey.layout
    sure = survey.unused(headings.says_count)
    likely = [at for at in survey.unused(headings.may_say_count) if re.search(r"[\d=]", "".join(survey.filled(at)))]
    layout.count = _only(survey, "count", sure or likely, whole_number)
    for column in likely if sure and layout.count is not None else ():
        _tell_ignored(survey, column, "count")


def _find_card(survey: ColumnSurvey) -> None:
    layout, names = survey.layout, survey.names

    def known(column: int) -> int:
        return sum(bool(names.meanings(cell)) for cell in survey.filled(column))

    def rank(column: int) -> tuple[object, ...]:
        cells = survey.filled(column)
        faces = sum(len(own) for cell in cells for own in names.meanings(cell))
        return any(map(names.is_card, set(cells))), known(column), len(set(cells)), -faces

    headed = survey.unused(headings.says_card)
    named = [at for at in headed if known(at) and not survey.is_serial(at)]
    by_cells = [
        column
        for column in survey.unused()
        if any(map(names.is_card, set(survey.filled(column)))) and known(column) >= len(survey.filled(column)) / 2
    ]
    by_cells = [at for at in by_cells if not headings.is_unrelated(layout.headings[at])] or by_cells
    if named or by_cells:
        layout.card = max(named or by_cells, key=rank)
        if not named:
            layout.notices.append(Message("lists-read-as-names", column=layout.title(layout.card)))
        for rival in named or by_cells:
            if rival != layout.card:
                _check_rival(survey, layout.card, rival)
    elif headed and not (layout.attributes and survey.values_say_it_all()):
        layout.card = headed[0]
    if headed and not named and layout.card != headed[0]:
        layout.notices.append(Message("lists-names-no-card", column=layout.title(headed[0])))


def _check_rival(survey: ColumnSurvey, card: int, rival: int) -> None:
    layout, names = survey.layout, survey.names
    if survey.is_serial(rival) or not all(map(names.meanings, survey.filled(rival))):
        return
    for row in survey.rows:
        name, other = survey.sheet.cell(row, card), survey.sheet.cell(row, rival)
        own, theirs, both = (
            {face for faces in names.meanings(text) for face in faces} for text in (name, other, f"{name} {other}")
        )
        if own and theirs and not own & (theirs | both):
            problem = Message(
                "lists-rival-names", first=layout.title(card), second=layout.title(rival), row=str(row + 1)
            )
            raise InputError(sentences(problem, layout.choose_one("card", card, rival), Message("lists-two-lists")))


def _attribute_by_cells(survey: ColumnSurvey, attribute: str, numbers: bool) -> None:
    layout, names = survey.layout, survey.names
    columns = [at for at in survey.unused() if survey.is_numeric(at) == numbers and _holds(survey, attribute, at)]
    if (column := _only(survey, attribute, columns, lambda cell: names.value(attribute, cell))) is not None:
        layout.attributes[attribute] = column
        title, option = layout.title(column), layout.option(attribute, None)
        layout.notices.append(
            Message(
                "lists-read-as-attribute", column=title, attribute=attribute_names(names.file, attribute), option=option
            )
        )


def _holds(survey: ColumnSurvey, attribute: str, column: int) -> bool:
    """Whether a column's cells are an attribute's values. If they may be and it matters, the user must say."""
    layout, names, heading = survey.layout, survey.names, survey.layout.headings[column]
    numeric = survey.is_numeric(column)
    if survey.is_serial(column) or not any(names.value(attribute, cell) for cell in set(survey.filled(column))):
        return False
    left_open: dict[Faces, set[str]] = defaultdict(set)  # the values given to rows that are otherwise alike
    repeated: set[str] = set()  # the values that rows had already given
    fitting, unfit, stray = 0, 0, False  # stray: a card that lacks the attribute has a value too
    for row in survey.rows:
        if not (cell := survey.sheet.cell(row, column)):
            continue
        faces, value = survey.faces(row), names.value(attribute, cell)
        shown = {face.get(attribute) for face in faces} - {None}
        if not shown or (layout.card is None and names.is_card(cell)):
            stray |= bool(faces) and (value is not None or whole_number(cell) is not None)
        elif value is None or value not in shown:
            unfit += 1
        else:
            fitting += 1
            (left_open[faces] if len(shown) > 1 else repeated).add(value)
    if unfit > fitting or not fitting:
        return False
    if not left_open:  # it only repeats the names, and so is no count
        return not unfit and len(repeated) > 1
    if headings.is_unrelated(heading):
        if not numeric:
            _tell_ignored(survey, column, attribute)
        return False
    tells_rows_apart = any(len(values) > 1 for values in left_open.values())
    if not numeric:
        varies = len(set().union(repeated, *left_open.values())) > 1 or fitting == 1
        sure = not stray and not unfit and varies
    elif headings.says_value(heading):
        sure = tells_rows_apart or not stray
    elif (stray or unfit) and not tells_rows_apart:
        return False
    else:
        sure = tells_rows_apart and not stray and not unfit and survey.count_is_settled
    rivals = [key for key in names.attributes if key != attribute and key not in {*layout.attributes, *survey.chosen}]
    if sure and not any(all(names.value(key, cell) for cell in survey.filled(column)) for key in rivals):
        return True
    doubt = Message(
        "lists-may-be-attribute",
        column=layout.title(column),
        attribute=attribute_names(names.file, attribute),
        if_so=layout.option(attribute, column),
        if_not=layout.option(attribute, None),
    )
    may_count = numeric and not survey.count_is_settled
    raise InputError(
        sentences(doubt, Message("lists-or-count", option=layout.option("count", column)) if may_count else "")
    )


def _tell_near_misses(survey: ColumnSurvey) -> None:
    """Other columns are ignored, but one that is nearly an attribute's was probably meant to count."""
    layout = survey.layout
    missing = {
        plain(name): name for name in survey.names.attributes if name not in {*layout.attributes, *survey.chosen}
    }
    for column in survey.unused():
        for near in difflib.get_close_matches(plain(layout.headings[column])[:50], missing, n=1, cutoff=0.75):
            _tell_ignored(survey, column, missing[near])
