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


def _row(question: str, marked: "pd.DataFrame", counts: int) -> Row:
    faulty = marked[marked.mark.isin(FAULTS)].groupby("topic", sort=False).players.nunique()
    common = faulty[faulty >= _COMMON * counts]
    first = [one.topic for one in CRITERIA if one.question == question]
    topic = str(common.idxmax()) if len(common) else min(marked.topic, key=first.index, default=first[0])
    ranked = marked.assign(strays=marked.topic != topic).sort_values(
        ["level", "is_other", "strays", "order"], kind="stable"
    )
    cells: Iterable[Any] = ranked.drop_duplicates("players").itertuples()
    scores = {
        int(cell.players): Score(
            cell.mark, cell.topic, cell.subject, cell.bots, Place("", cell.measured_by, int(cell.players))
        )
        for cell in cells
    }
    return Row(question, topic, dict(sorted(scores.items())))


def scorecard(marked: "pd.DataFrame", dead: Iterable[Finding]) -> list[Row]:
    """A row is about its question's first criterion, unless another is a fault at many player counts."""
    counts = marked.players.nunique()
    rows = {question: _row(question, marked[marked.question == question], counts) for question in get_args(Question)}
    for finding in dead:
        for count in finding.players:
            proved = Score(
                finding.severity, finding.topic, finding.subject or "", "", Place("", "", count), is_proved=True
            )
            rows[criterion(finding.topic).question].scores[count] = proved
    return list(rows.values())
