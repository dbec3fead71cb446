"""The scorecard: for each question and player count, the one figure that says most."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, get_args

from fairdeck.analysis.criteria.findings import FAULTS, Finding, Severity
from fairdeck.analysis.metrics.definitions import CRITERIA, criterion
from fairdeck.analysis.metrics.figures import Place
from fairdeck.analysis.metrics.metric import Question

if TYPE_CHECKING:
    import pandas as pd


_COMMON = 1 / 3  # of the player counts


@dataclass(frozen=True)
class Score:
    mark: Severity
    topic: str  # of the criterion that decides the mark
    subject: str
    bots: str  # as they were asked for
    place: Place  # of the figure
    is_proved: bool = False  # by reading the rules, so it has no figure


@dataclass(frozen=True)
class Row:
    question: str
    topic: str  # of the criterion that its cells show, unless another has a worse mark
    scores: dict[int, Score]  # by player count; none where the question does not arise


def _topics(marked: "pd.DataFrame") -> dict[str, str]:
    """By question."""
    faulty = marked[marked.mark.isin(FAULTS)].groupby(["question", "topic"], sort=False).players.nunique()
    common: Iterable[Any] = (
        faulty[faulty >= _COMMON * marked.players.nunique()].sort_values(ascending=False, kind="stable").index
    )
    asked, topics = set(marked.topic), dict[str, str]()
    for question, topic in common:
        topics.setdefault(question, topic)
    for one in sorted(CRITERIA, key=lambda one: one.topic not in asked):
        topics.setdefault(one.question or "", one.topic)
    return topics


def scorecard(marked: "pd.DataFrame", dead: Iterable[Finding]) -> list[Row]:
    """A row is about its question's first criterion, unless another is a fault at many player counts."""
    topics = _topics(marked)
    rows = {question: Row(question, topics[question], {}) for question in get_args(Question)}
    ranked = marked.assign(strays=marked.topic != marked.question.map(topics)).sort_values(
        ["players", "level", "is_other", "strays", "order"], kind="stable"
    )
    cells: Iterable[Any] = ranked.drop_duplicates(["question", "players"]).itertuples()
    for cell in (cell for cell in cells if cell.question in rows):
        place = Place("", cell.measured_by, int(cell.players))
        rows[cell.question].scores[place.players] = Score(cell.mark, cell.topic, cell.subject, cell.bots, place)
    for finding in dead:
        for count in finding.players:
            proved = Score(
                finding.severity, finding.topic, finding.subject or "", "", Place("", "", count), is_proved=True
            )
            rows[criterion(finding.topic).question].scores[count] = proved
    return list(rows.values())
