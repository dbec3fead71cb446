"""Findings: one record for each criterion and subject, which quotes its worst case."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, Literal

import numpy as np

from fairdeck.analysis.criteria.bite import Fall
from fairdeck.analysis.metrics.definitions import CRITERIA, MATCH_METRICS
from fairdeck.analysis.metrics.estimates import Judgement
from fairdeck.analysis.metrics.figures import Place
from fairdeck.analysis.metrics.sample import Sample
from fairdeck.analysis.playing.repeat import figure_command
from fairdeck.analysis.playing.request import Request
from fairdeck.analysis.playing.stalls import Stalled
from fairdeck.sim.messages import Text

if TYPE_CHECKING:
    import pandas as pd

Severity = Literal["problem", "warning", "unsure", "fine"]
SEVERITIES: tuple[Severity, ...] = ("problem", "warning", "unsure", "fine")
FAULTS = SEVERITIES[:2]
ALL_CARDS = "cards"  # the topic of what is said of the cards that have no fault


@dataclass(frozen=True)
class Evidence:
    """The worst case, whose figure is in the frame."""

    topic: str  # of the criterion
    metric: str
    subject: str
    table: Place  # as it was asked for
    place: Place  # of the games that were judged, whose bots may have rare slips
    verdict: Judgement
    limit: float | None
    max_turns: int
    looks: int = 1
    is_second_opinion: bool = False  # of other bots than those asked for
    is_cut_short: bool = False  # so the figure may be wrong either way
    slipped: list[Place] = field(default_factory=list)  # the finding's tables that were judged with rare slips
    fine_with: dict[str, list[int]] = field(default_factory=dict)  # bots that do not meet the fault, and where
    also_with: dict[str, list[int]] = field(default_factory=dict)  # bots that meet it at further player counts
    original: Text = ""  # a sentence that names the game that an edition is held against
    falls: list[Fall] = field(default_factory=list)  # from that game's figures
    waits_for_pace: bool = False  # so more simulated games would not settle it


@dataclass(frozen=True)
class Finding:
    """It has either evidence from games, or a headline and detail from reading the game file."""

    id: str  # the same for the same question and subject, in every run and language
    severity: Severity
    topic: str
    players: list[int] = field(default_factory=list)
    subject: str | None = None  # a card's key
    evidence: Evidence | None = None
    headline: Text = ""
    detail: Text = ""
    cards: list[str] = field(default_factory=list)  # those that an open question is about
    stalled: Stalled | None = None
    command: str = ""  # gives its figure again
    example: str = ""  # replays one game that shows it

    @property
    def is_fault(self) -> bool:
        return self.severity in FAULTS

    @property
    def is_second_opinion(self) -> bool:
        return bool(self.evidence and self.evidence.is_second_opinion)


def finding_id(topic: str, subject: str = "") -> str:
    return ":".join(filter(None, [topic.replace(" ", "_"), subject]))


def worst_first(found: Iterable[Finding]) -> list[Finding]:
    """Of two with one id, the earlier stays."""
    once: dict[str, Finding] = {}
    for finding in found:
        once.setdefault(finding.id, finding)
    return sorted(once.values(), key=lambda one: (SEVERITIES.index(one.severity), one.is_second_opinion))


def marked(verdicts: "pd.DataFrame", main_bots: str) -> "pd.DataFrame":
    """Worst first, with a `mark` each. Of other bots than the main ones only the faults are kept, as warnings."""
    is_main, is_over = verdicts.bots == main_bots, verdicts.verdict == "over"
    case = [verdicts.topic, verdicts.subject, verdicts.players]
    some_differ = verdicts.verdict.eq("within").groupby(case).transform("any")
    excused = some_differ & verdicts.topic.isin([one.topic for one in CRITERIA if one.milder_if_bots_differ])
    marks = np.select(
        [is_over & is_main & ~excused, is_over, verdicts.verdict == "unsure"],
        [verdicts.severity, "warning", "unsure"],
        "fine",
    )
    return verdicts.assign(mark=marks, level=list(map(SEVERITIES.index, marks)), is_other=~is_main)[
        is_main | is_over
    ].sort_values(["level", "is_other", "excess"], ascending=[True, True, False], kind="stable")


def _counts_by_bots(rows: "pd.DataFrame") -> dict[str, list[int]]:
    return {str(bots): sorted(set(own.players.tolist())) for bots, own in rows.groupby("bots", sort=False)}


def _finding(request: Request, samples: Mapping[Place, Sample], rows: "pd.DataFrame", every: "pd.DataFrame") -> Finding:
    """`rows` are marked, and `every` has the other bots' verdicts too."""
    worst: Any = next(rows.itertuples())
    alike = rows[(rows.verdict == worst.verdict) & (rows.bots == worst.bots)]
    table = Place(worst.change, worst.bots, int(worst.players))
    sample, here, is_over = samples[table].judged, every.players.isin(alike.players), worst.verdict == "over"
    is_match = worst.metric in MATCH_METRICS
    slipped = alike[alike.measured_by.ne(alike.bots) & (not is_match)]
    evidence = Evidence(
        *(worst.topic, worst.metric, worst.subject, table, table._replace(bots=worst.measured_by), worst.verdict),
        *(float(worst.limit), sample.setup.rules.file.max_turns, 1 if is_match else sample.looks),
        bool(worst.is_other),
        sample.is_too_cut_short_for(worst.metric),
        [table._replace(players=count) for count in dict.fromkeys(slipped.players.tolist())],
        _counts_by_bots(every[here & (every.verdict == "within") & is_over]),
        _counts_by_bots(every[~here & (every.verdict == "over")]),
        waits_for_pace=sample.waits_for_pace(worst.metric),
    )
    if is_match:
        command = request.command("report")  # nothing smaller plays the very same match
    else:
        command = figure_command(request, sample, detail=bool(worst.subject) or sample.metrics[worst.metric].detailed)
    players = sorted(set(alike.players.tolist()))
    about = (finding_id(worst.topic, worst.subject), worst.mark, worst.topic, players, worst.subject or None)
    return Finding(*about, evidence, command=command)


def findings_from(
    request: Request, samples: Mapping[Place, Sample], verdicts: "pd.DataFrame", dead: Collection[str | None] = ()
) -> list[Finding]:
    """Each card's fault is a finding, and the rest of the cards share one. The first sample has the main bots.

    `dead` are the cards that have a fault from reading the file.
    """
    rows, every = marked(verdicts, next(iter(samples)).bots), verdicts.groupby(["order", "subject"])
    is_card, is_fault = rows.subject != "", rows.mark.isin(FAULTS)
    found = [
        _finding(request, samples, own, every.get_group(key))
        for key, own in rows[~is_card | is_fault].groupby(["order", "subject"])
    ]
    sound = rows[is_card & ~rows.subject.isin([*rows.subject[is_fault], *dead])]
    unsure = sound[sound.mark == "unsure"]
    if len(unsure) or (len(sound) and not dead and not (is_card & is_fault).any()):
        shown = unsure if len(unsure) else sound[sound.order == sound.order.min()]
        cards = list(dict.fromkeys(unsure.subject))
        one = _finding(request, samples, shown, shown)
        found.append(replace(one, id=ALL_CARDS, topic=ALL_CARDS, subject=None, cards=cards))
    return found
