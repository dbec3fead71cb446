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
from fairdeck.sim.play.setup import Setup

if TYPE_CHECKING:
    import pandas as pd

_LOOKS = 2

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
    games: int  # at least, at each player count; 0 if it can be played at none
    flips: list[Flip]  # the gravest first


@dataclass(frozen=True)
class Tipping:
    """The pace at which a criterion's worst case would be at its limit."""

    topic: str
    players: int
    seconds: Estimate


def _judged(tables: Tables) -> Tables:
    """Each side is judged as its own report would judge it."""
    return {count: {name: sample.judged for name, sample in own.items()} for count, own in tables.items()}


def _shifts(tables: Tables, risk: float) -> "pd.DataFrame":
    import pandas as pd

    found = pd.concat(
        gains.shifts(own, [("", name) for name in own if name], risk).assign(players=count)
        for count, own in _judged(tables).items()
    )
    brings = found.kind.isin(gains.LOSSES) & (found.verdict_before != "over")
    crosses = (found.excess_before > 0) != (found.excess_after > 0)
    return found.assign(
        brings=brings,
        turns=brings | (found.kind == "cleared"),
        may_turn=crosses & (found.verdict_before != "unsure") & found.excess_after.notna(),
        card=found.subject_after.where(brings, found.subject_before),
    )


def _flips(tables: Tables, found: "pd.DataFrame", main_players: int) -> dict[str, list[Flip]]:
    """The gravest come first, of readings and of their flips."""
    turned = found[found.turns].sort_values(
        ["severity", "brings", "order"], ascending=[True, False, True], kind="stable"
    )
    flips: dict[str, list[Flip]] = {}
    for _, rows in turned.groupby(["after", "topic", "card", "brings"], sort=False):
        name, shifts = rows.after.iloc[0], gains.record_shifts(rows, _judged(tables))
        shift = min(shifts, key=lambda one: one.players != main_players)
        before, after = tables[shift.players][""], tables[shift.players][name]
        move = None if shift.subject else after.judged.minus(before.judged, shift.metric)
        has_slips = bool(before.slipping or after.slipping)
        flips.setdefault(name, []).append(Flip(sorted(one.players for one in shifts), shift, move, has_slips))
    return flips


def _play(lab: Lab, tables: dict[int, dict[str, Sample]], setups: list[tuple[str, Setup]], games: int) -> None:
    played = lab.play([Job(setup, range(games), detailed=True) for _, setup in setups], Message("report-readings"))
    for (name, _), sample in zip(setups, tried_with_slips(lab, played), strict=True):
        tables[sample.players][name] = sample


def readings(lab: Lab, figures: Figures, samples: Mapping[int, Sample], glance: int, games: int) -> list[Reading]:
    """Each open reading gets a glance at every player count, and `games` games where it seems to turn a verdict."""
    changes = [change for count in samples for change in effects.readings(lab.request, count)]
    setups = [(change.name, change.setup) for change in changes if change.setup]
    flips: dict[str, list[Flip]] = {}
    if setups:
        tables = {setup.rules.players: {"": samples[setup.rules.players]} for _, setup in setups}
        risk = RISK / (_LOOKS * len(setups))
        _play(lab, tables, setups, glance)
        found = _shifts(tables, risk)
        # Where it is plain already, only the figure that will be quoted needs more games.
        settled = found.groupby(["after", "players"]).turns.transform("any")
        closer = found[(found.may_turn & ~settled) | (found.turns & (found.players == lab.request.main_players))]
        if games > glance and len(closer):
            again = dict.fromkeys(zip(closer.after, closer.players, strict=True))
            _play(lab, tables, [(name, tables[count][name].setup) for name, count in again], games)
            found = _shifts(tables, risk)
        flips = _flips(tables, found, lab.request.main_players)
        for name, setup in setups:
            figures.add_sample(tables[setup.rules.players][name].judged, name)
    told = {change.name: change for change in changes} | {change.name: change for change in changes if change.setup}
    return [
        Reading(name, told[name].variant, told[name].about, glance if told[name].setup else 0, flips.get(name, []))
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
