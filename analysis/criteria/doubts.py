"""What a report's verdicts rest on: the readings of the rulebook, and the pace, that would turn one of them."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from fairdeck.analysis.criteria import gains
from fairdeck.analysis.criteria.findings import finding_id
from fairdeck.analysis.metrics.definitions import unit_of
from fairdeck.analysis.metrics.estimates import RISK, Estimate
from fairdeck.analysis.metrics.figures import Figures
from fairdeck.analysis.metrics.sample import Sample
from fairdeck.analysis.playing import effects
from fairdeck.analysis.playing.lab import Lab
from fairdeck.analysis.playing.slips import tried_with_slips
from fairdeck.sim.messages import Message, Text
from fairdeck.sim.play.jobs import Job

if TYPE_CHECKING:
    import pandas as pd

Tables = Mapping[int, Mapping[str, Sample]]  # by player count, and then by reading; the base is ""


@dataclass(frozen=True)
class Flip:
    """A fault that a reading brings or clears."""

    players: list[int]
    shift: gains.Shift  # at the main player count, or else at its worst
    move: Estimate | None  # none for a card's figure
    has_slips: bool

    @property
    def id(self) -> str:
        return finding_id(self.shift.topic, self.shift.subject)

    @property
    def brings(self) -> bool:
        return self.shift.kind in gains.LOSSES


@dataclass(frozen=True)
class Reading:
    name: str
    variant: str
    about: Text
    games: int  # at each player count; 0 if it can be played at none
    flips: list[Flip]  # the gravest first


@dataclass(frozen=True)
class Tipping:
    """The pace at which a criterion's worst case would be at its limit."""

    topic: str
    players: int
    seconds: Estimate


def _flips(tables: Tables, main_players: int) -> dict[str, list[Flip]]:
    """Each side is judged as its own report would judge it. The gravest come first, of readings and of their flips."""
    import pandas as pd

    judged = {count: {name: sample.judged for name, sample in own.items()} for count, own in tables.items()}
    risk = RISK / sum(len(own) - 1 for own in tables.values())
    found = pd.concat(
        gains.shifts(own, [("", name) for name in own if name], risk).assign(players=count)
        for count, own in judged.items()
    )
    brings = found.kind.isin(gains.LOSSES) & (found.verdict_before != "over")
    turned = found.assign(brings=brings, card=found.subject_after.where(brings, found.subject_before))[
        brings | (found.kind == "cleared")
    ]
    turned = turned.sort_values(["severity", "brings", "order"], ascending=[True, False, True], kind="stable")
    flips: dict[str, list[Flip]] = {}
    for _, rows in turned.groupby(["after", "topic", "card", "brings"], sort=False):
        name, shifts = rows.after.iloc[0], gains.record_shifts(rows, judged)
        shift = min(shifts, key=lambda one: one.players != main_players)
        before, after = tables[shift.players][""], tables[shift.players][name]
        move = None if shift.subject else after.judged.minus(before.judged, shift.metric)
        has_slips = bool(before.slipping or after.slipping)
        flips.setdefault(name, []).append(Flip(sorted(one.players for one in shifts), shift, move, has_slips))
    return flips


def readings(lab: Lab, figures: Figures, samples: Mapping[int, Sample], games: int) -> list[Reading]:
    """Each open reading, played at every player count of `samples`."""
    changes = [change for count in samples for change in effects.readings(lab.request, count)]
    playable = [(change.name, change.setup) for change in changes if change.setup]
    played = lab.play([Job(setup, range(games), detailed=True) for _, setup in playable], Message("report-readings"))
    tables: dict[int, dict[str, Sample]] = {}
    for (name, _), sample in zip(playable, tried_with_slips(lab, played), strict=True):
        tables.setdefault(sample.players, {"": samples[sample.players]})[name] = sample
        figures.add_sample(sample.judged, name)
    flips = _flips(tables, lab.request.main_players) if tables else {}
    told = {change.name: change for change in changes} | {change.name: change for change in changes if change.setup}
    return [
        Reading(name, told[name].variant, told[name].about, games if told[name].setup else 0, flips.get(name, []))
        for name in dict.fromkeys([*flips, *told])
    ]


def tippings(judged: "pd.DataFrame", seconds_per_turn: float) -> list[Tipping]:
    """Times grow in step with the pace. A time with no upper end has no such point."""
    timed = judged[judged.metric.map(unit_of).isin(["minutes", "seconds"])]
    worst = timed.sort_values("excess", ascending=False, kind="stable").drop_duplicates("topic")
    rows: list[Any] = list(worst[(worst.low > 0) & worst.high.notna()].itertuples())
    return [
        Tipping(
            row.topic,
            int(row.players),
            Estimate(*(seconds_per_turn * row.limit / time for time in (row.value, row.high, row.low))),
        )
        for row in rows
    ]
