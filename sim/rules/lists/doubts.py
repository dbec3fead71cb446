"""Refusing a card list when a column that would be ignored may change the deck."""

import re

from fairdeck.sim.errors import InputError
from fairdeck.sim.limits import MAX_CARDS
from fairdeck.sim.messages import Listed, Message, sentences
from fairdeck.sim.rules.cells import plain, whole_number
from fairdeck.sim.rules.faces import attribute_names
from fairdeck.sim.rules.lists import headings
from fairdeck.sim.rules.lists.survey import ColumnSurvey

_YES_OR_NO = {"", *map(plain, ("yes", "no", "y", "n", "true", "false", "1", "0", "x", "v", "✓", "✔", "כן", "לא"))}


def check_unused_columns(survey: ColumnSurvey) -> None:
    if "count" not in survey.chosen:
        _check_counts_by_value(survey)
        _check_switches(survey)
        if survey.layout.count is None:
            _check_missed_count(survey)
        else:
            _check_count_for_each_face(survey)
    if "card" not in survey.chosen:
        _check_fuller_names(survey)


def _looks_like_counts(survey: ColumnSurvey, column: int) -> bool:
    cells = survey.filled(column)
    numbers = [number for number in map(whole_number, cells) if number is not None and number <= MAX_CARDS]
    others = [cell for cell in cells if re.match(r"=|\d{1,3}([.,]\d+$| each| per )", plain(cell))]
    return len(numbers) + len(others) >= len(cells) / 2 and bool(others or set(numbers) - {1})


def _check_missed_count(survey: ColumnSurvey) -> None:
    layout = survey.layout
    columns = [
        column
        for column in survey.unused(lambda heading: not headings.is_unrelated(heading))
        if _looks_like_counts(survey, column) and not survey.is_serial(column)
    ]
    columns += [column for attribute, column in layout.attributes.items() if _counts_in_disguise(survey, attribute)]
    if columns:
        raise InputError(
            Message(
                "lists-may-be-count",
                has_header=layout.header is not None,
                columns=Listed(map(layout.title, columns[:5]), "or"),
                if_so=Listed((layout.option("count", column) for column in columns[:5]), "or"),
                if_not=layout.option("count", None),
            )
        )
    layout.notices.append(Message("lists-no-count"))


def _counts_in_disguise(survey: ColumnSurvey, attribute: str) -> bool:
    """A column headed "Number" may mean how many. It gives itself away on the cards that cannot show its number."""
    column = survey.layout.attributes[attribute]
    if attribute in survey.chosen or not survey.is_numeric(column) or not _looks_like_counts(survey, column):
        return False
    if headings.is_unrelated(survey.layout.headings[column]):
        return False
    fits = []
    for row in survey.rows:
        name, cell = survey.sheet.cell(row, survey.layout.card), survey.sheet.cell(row, column)
        if meanings := survey.names.meanings(name):
            value = survey.names.value(attribute, cell)
            if not cell:
                return False
            fits.append(
                (value, value is not None and any(face.get(attribute) == value for own in meanings for face in own))
            )
    fitting = [value for value, fit in fits if fit]
    return len(fitting) < len(fits) and (len(set(fitting)) < 3 or len(fitting) <= len(fits) / 2)


def _check_counts_by_value(survey: ColumnSurvey) -> None:
    """A column for each colour, with counts in the cells."""
    layout = survey.layout
    for attribute in survey.names.attributes:
        columns = [
            at for at in survey.unused() if survey.names.value(attribute, layout.headings[at]) and survey.is_numeric(at)
        ]
        uneven = any(len({survey.sheet.cell(row, at) for at in columns}) > 1 for row in survey.rows)
        if len(columns) > 1 and (uneven or layout.count is None):
            raise InputError(
                Message(
                    "lists-counts-by-value",
                    columns=Listed(map(layout.title, columns), "comma"),
                    attribute=attribute_names(survey.names.file, attribute),
                    option=layout.option("count", layout.count),
                )
            )


def _check_switches(survey: ColumnSurvey) -> None:
    """A column such as "Include", which turns some rows off."""
    layout = survey.layout
    for column in survey.unused(headings.says_switch):
        marks = {plain(survey.sheet.cell(row, column)) for row in survey.rows}
        if len(marks) > 1 and marks <= _YES_OR_NO:
            raise InputError(
                Message("lists-switch", column=layout.title(column), option=layout.option("count", layout.count))
            )


def _check_count_for_each_face(survey: ColumnSurvey) -> None:
    """The count is the total to print. A "Total" column beside it suggests that it is not, unless it adds it up."""
    layout, sheet = survey.layout, survey.sheet
    for column in survey.unused(headings.says_total):
        pairs = [
            (whole_number(sheet.cell(row, layout.count)), whole_number(sheet.cell(row, column)), row)
            for row in survey.rows
        ]
        times = [(total / count, row) for count, total, row in pairs if count and total]
        if any(ratio > 1 for ratio, _ in times) and all(len(survey.faces(row)) % ratio == 0 for ratio, row in times):
            doubt = Message("lists-may-be-total", column=layout.title(column))
            raise InputError(sentences(doubt, layout.choose_one("count", column, layout.count)))


def _check_fuller_names(survey: ColumnSurvey) -> None:
    layout, names = survey.layout, survey.names
    for column in survey.unused(lambda heading: not headings.is_unrelated(heading)):
        for row in survey.rows if not survey.is_numeric(column) else ():
            cell, name = survey.sheet.cell(row, column), survey.sheet.cell(row, layout.card)
            if not names.known_words(cell) or names.is_value(cell):
                continue
            own, faces = set(survey.faces(row)), {face for fs in names.meanings(f"{name} {cell}") for face in fs}
            alone = {face for fs in names.meanings(cell) for face in fs}
            if own and ((faces and not own <= faces) or (alone and alone < own)):
                raise InputError(
                    Message(
                        "lists-fuller-name",
                        row=str(row + 1),
                        column=layout.title(column),
                        cell=cell,
                        if_so=layout.option("card", column),
                        if_not=layout.option("card", layout.card),
                    )
                )
