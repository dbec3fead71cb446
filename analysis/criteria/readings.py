"""The readings of the rulebook that would turn one of a report's verdicts."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from fairdeck.analysis.criteria import file_faults, gains
from fairdeck.analysis.criteria.findings import finding_id
from fairdeck.analysis.criteria.open_questions import has_open_question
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


class Games(NamedTuple):
    glance: int  # for each reading, at every player count
    closer: int  # where it seems to turn a verdict
    base: int  # for the game as it is, where it lies near that limit


@dataclass(frozen=True)
class Flip:
    """A fault that a reading brings or clears."""

    id: str
    brings: bool
    players: list[int]
    headline: Text = ""  # of one that reading the rules shows; the others have a shift
    shift: gains.Shift | None = None  # at the main player count, or else at its worst
    move: Estimate | None = None  # none for a card's figure
    has_slips: bool = False


@dataclass(frozen=True)
class Reading:
    name: str
    variant: str
    about: Text
    games: int  # at least, at each player count; 0 if it can be played at none
    flips: list[Flip]  # the gravest first


def _judged(tables: Tables) -> Tables:
    """Each side is judged as its own report would judge it."""
    return {count: {name: sample.judged for name, sample in own.items()} for count, own in tables.items()}


def _shifts_at(own: Mapping[str, Sample], risk: float) -> "pd.DataFrame":
    return gains.shifts(own, [("", name) for name in own if name], risk).assign(players=own[""].players)


def _turning(by_count: Iterable["pd.DataFrame"]) -> "pd.DataFrame":
    import pandas as pd

    found = pd.concat(by_count)
    brings = found.kind.isin(gains.LOSSES) & (found.verdict_before != "over")
    crosses = (found.excess_before > 0) != (found.excess_after > 0)
    return found.assign(
        brings=brings,
        turns=brings | (found.kind == "cleared"),
        crosses=crosses & found.excess_after.notna(),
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
        about = (
            finding_id(shift.topic, shift.subject),
            shift.kind in gains.LOSSES,
            sorted(one.players for one in shifts),
        )
        flips.setdefault(name, []).append(Flip(*about, "", shift, move, has_slips))
    return flips


def _proved(changes: Mapping[int, effects.Change], samples: Mapping[int, Sample]) -> Iterator[Flip]:
    """What one reading, by player count, does to the faults that need no games."""
    played = {count: change.setup.rules for count, change in changes.items() if change.setup}
    if played and (refused := [count for count in changes if count not in played]):
        fault = file_faults.cannot_play(refused, "")
        yield Flip(fault.id, True, refused, fault.headline)
    sides = [samples[count].setup.rules for count in played], list(played.values())
    before, after = ({one.id: one for one in file_faults.dead_faces(side)} for side in sides)
    for fault in after.values():
        if fault.id not in before:
            yield Flip(fault.id, True, fault.players, fault.headline)
    for fault in before.values():
        if fault.id not in after:
            card = samples[fault.players[0]].setup.rules.names(fault.subject or "")
            yield Flip(fault.id, False, fault.players, Message("doubt-not-dead", card=card))


def _measured(
    lab: Lab, figures: Figures, samples: Mapping[int, Sample], setups: list[tuple[str, Setup]], games: Games
) -> dict[str, list[Flip]]:
    tables = {setup.rules.players: {"": samples[setup.rules.players]} for _, setup in setups}
    risk = RISK / (_LOOKS * len(setups))
    shifts: dict[int, pd.DataFrame] = {}

    def play(named: list[tuple[str, Setup]], each: int) -> "pd.DataFrame":
        played = lab.play([Job(setup, range(each), detailed=True) for _, setup in named], Message("report-readings"))
        for (name, _), sample in zip(named, tried_with_slips(lab, played), strict=True):
            tables[sample.players][name] = sample
        changed = {one.players for one in played}
        shifts.update((count, _shifts_at(own, risk)) for count, own in _judged(tables).items() if count in changed)
        return _turning(shifts.values())

    found = play(setups, games.glance)
    # A game that settled its own questions early may be too near a limit to tell what a reading does to it.
    near = found.players[found.crosses & (found.verdict_before == "unsure")].unique().tolist()
    own = [samples[count] for count in near]
    if short := [one.setup for one in own if one.games < games.base and has_open_question(one, risk)]:
        found = play([("", setup) for setup in short], games.base)
    # Where it is plain already, only the figure that will be quoted needs more games.
    settled = found.groupby(["after", "players"]).turns.transform("any")
    may_turn = found.crosses & (found.verdict_before != "unsure")
    closer = found[(may_turn & ~settled) | (found.turns & (found.players == lab.request.main_players))]
    if games.closer > games.glance and len(closer):
        again = dict.fromkeys(zip(closer.after, closer.players, strict=True))
        found = play([(name, tables[count][name].setup) for name, count in again], games.closer)
    for name, setup in setups:
        figures.add_sample(tables[setup.rules.players][name].judged, name)
    return _flips(tables, found, lab.request.main_players)


def readings(lab: Lab, figures: Figures, samples: Mapping[int, Sample], games: Games) -> list[Reading]:
    changes: dict[str, dict[int, effects.Change]] = {}
    for count in samples:
        for change in effects.readings(lab.request, count):
            changes.setdefault(change.name, {})[count] = change
    setups = [(name, one.setup) for name, own in changes.items() for one in own.values() if one.setup]
    measured = _measured(lab, figures, samples, setups, games) if setups else {}
    found = []
    for name in dict.fromkeys([*measured, *changes]):
        told, flips = min(changes[name].values(), key=lambda one: not one.setup), list(_proved(changes[name], samples))
        flips += [flip for flip in measured.get(name, []) if flip.id not in {one.id for one in flips}]
        found.append(Reading(name, told.variant, told.about, games.glance if told.setup else 0, flips))
    return found
