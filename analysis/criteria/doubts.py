"""What a report's verdicts rest on: the readings of the rulebook, and the pace, that would turn one of them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from fairdeck.analysis.criteria.findings import finding_id
from fairdeck.analysis.criteria.judging import verdicts
from fairdeck.analysis.metrics.definitions import criterion, unit_of
from fairdeck.analysis.metrics.estimates import RISK, Estimate
from fairdeck.analysis.metrics.figures import Figures, Place, difference_of
from fairdeck.analysis.metrics.sample import Sample
from fairdeck.analysis.playing import effects
from fairdeck.analysis.playing.lab import Lab
from fairdeck.analysis.playing.played import record
from fairdeck.analysis.playing.slips import tried_with_slips
from fairdeck.sim.messages import Message, Text
from fairdeck.sim.play.jobs import Job

if TYPE_CHECKING:
    import pandas as pd

_CASE = ["players", "topic", "subject"]


@dataclass(frozen=True)
class Flip:
    topic: str
    subject: str
    brings: bool  # the fault; or else it clears it
    players: list[int]
    before: Place  # this and the next at the main player count, or else where the figure moves most
    after: Place

    @property
    def id(self) -> str:
        return finding_id(self.topic, self.subject)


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


def _turned(base: "pd.DataFrame", changed: "pd.DataFrame", main_players: int) -> "pd.DataFrame":
    both = changed.merge(base, on=_CASE, suffixes=("", "_before"))
    brings = (both.verdict == "over") & (both.verdict_before != "over")
    clears = (both.verdict == "within") & (both.verdict_before == "over")
    move, is_main = (both.excess - both.excess_before).abs(), both.players == main_players
    turned = both.assign(brings=brings, move=move, is_main=is_main)[brings | clears]
    return turned.sort_values(["severity", "brings", "is_main", "move"], ascending=[True, *[False] * 3], kind="stable")


def _is_sure(row: Any, before: Sample, after: Sample, risk: float) -> bool:
    """A verdict near its limit can turn by luck, so the two figures must be apart too."""
    one = criterion(row.topic)
    old, new = (one.worse_upward(side.judged.to_judge(one, row.subject, risk)) for side in (before, after))
    return bool(new[0] > old[1] if row.brings else new[1] < old[0])


def readings(
    lab: Lab, figures: Figures, samples: Mapping[int, Sample], judged: "pd.DataFrame", games: int
) -> list[Reading]:
    """Each open reading, played at every player count. `judged` holds the verdicts on `samples`."""
    changes = [change for count in samples for change in effects.readings(lab.request, count)]
    playable = [(change.name, change.setup) for change in changes if change.setup]
    played = lab.play([Job(setup, range(games), detailed=True) for _, setup in playable], Message("report-readings"))
    others = {
        record(figures, sample, name, cards=True).place: sample
        for (name, _), sample in zip(playable, tried_with_slips(lab, played), strict=True)
    }
    flips: dict[str, list[Flip]] = {change.name: [] for change in changes}
    if others:
        turned = _turned(judged, verdicts(figures, others), lab.request.main_players)
        for name, flip in _flips(figures, samples, others, turned):
            flips[name].append(flip)
    names = {name for name, _ in playable}
    first = {change.name: change for change in sorted(changes, key=lambda change: change.setup is not None)}
    found = [
        Reading(name, first[name].variant, first[name].about, games * (name in names), own)
        for name, own in flips.items()
    ]
    return sorted(found, key=lambda one: min((_gravity(flip) for flip in one.flips), default=(True, True, True)))


def _gravity(flip: Flip) -> tuple[bool, ...]:
    return False, criterion(flip.topic).severity != "problem", not flip.brings


def _flips(
    figures: Figures, samples: Mapping[int, Sample], others: Mapping[Place, Sample], turned: "pd.DataFrame"
) -> Iterator[tuple[str, Flip]]:
    def sides(row: Any) -> tuple[Sample, Sample]:
        return samples[row.players], others[Place(row.change, row.bots, row.players)]

    sure = turned.loc[[_is_sure(row, *sides(row), RISK / len(others)) for row in turned.itertuples()]]
    for _, rows in sure.groupby(["change", "topic", "subject", "brings"], sort=False):
        row: Any = next(rows.itertuples())
        before, after = (side.judged for side in sides(row))
        places = Place("", before.bot_names, before.players), Place(row.change, after.bot_names, after.players)
        if not row.subject:
            figures.add(places[1], difference_of(row.metric), after.minus(before, row.metric), after.games)
        yield row.change, Flip(row.topic, row.subject, bool(row.brings), sorted(rows.players.tolist()), *places)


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
