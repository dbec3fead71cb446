"""Playing changes to a game on like deals, and recording what each did."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from fairdeck.analysis.metrics.definitions import HEADLINES
from fairdeck.analysis.metrics.estimates import RISK
from fairdeck.analysis.metrics.figures import Figures, Place, difference_of
from fairdeck.analysis.metrics.mattering import CANNOT_TELL, NOT_PLAYED, Contrast, tolerance
from fairdeck.analysis.metrics.sample import Sample
from fairdeck.analysis.playing.lab import Lab
from fairdeck.analysis.playing.played import Played, record
from fairdeck.analysis.playing.request import DEFAULT_GAMES, Request
from fairdeck.analysis.playing.slips import tried_with_slips, with_slips
from fairdeck.analysis.playing.stopping import Stop, stops, until_settled
from fairdeck.sim.errors import InputError
from fairdeck.sim.messages import Listed, Message, Names, Text, sentences
from fairdeck.sim.play.jobs import Job
from fairdeck.sim.play.setup import Setup


@dataclass(frozen=True)
class Change:
    name: str  # the same in every language
    setup: Setup | None
    about: Text = ""  # what it means, or why it cannot be played
    variant: str = ""  # that it turns on or off


def attempt(name: str, make: Callable[[], Setup], about: Text = "") -> Change:
    try:
        return Change(name, make(), about)
    except InputError as error:
        return Change(name, None, error.message)


def unless_overridden(request: Request, variant: str, change: Change) -> Change:
    """A deck or a setting wins over a variant, which must not then be found to make no difference."""
    own = Listed(request.game.overridden(variant))
    if change.setup is None or not own:
        return change
    if change.setup.rules == request.game.rules(change.setup.rules.players):
        return replace(change, setup=None, about=Message("effect-overridden", keys=own))
    return replace(change, about=sentences(change.about, Message("effect-partly-overridden", keys=own)))


def readings(request: Request, players: int) -> list[Change]:
    """Each open reading, turned the other way from how it is being played."""
    game = request.game

    def turned(name: str) -> Change:
        variant = game.file.variants[name]
        assumed = Names(tuple(variant.assumed)) if variant.assumed else ""
        label, about = (f"without {name}", assumed) if name in game.variants else (name, variant.text)
        change = attempt(label, lambda: request.setup(players, game.toggled(name)), about)
        return unless_overridden(request, name, replace(change, variant=name))

    return [turned(name) for name, variant in game.file.variants.items() if variant.reading]


@dataclass(frozen=True)
class Effect:
    change: Change
    base: Sample
    sample: Sample | None
    judged: Contrast | None  # of those two, or of both with rare slips if the bots repeat themselves on either side

    @property
    def has_slips(self) -> bool:
        return bool(self.sample and (self.base.slipping or self.sample.slipping))

    @property
    def verdict(self) -> str:
        return self.judged.verdict if self.judged else NOT_PLAYED

    @property
    def size(self) -> float:
        return self.judged.size if self.judged else -math.inf


def measure_changes(
    lab: Lab, base: Setup, changes: Sequence[Change], title: Text, *, detailed: bool = False, risk: float = RISK
) -> tuple[Sample, list[Effect]]:
    """`risk` is shared among the verdicts on all these changes."""
    setups = [base, *(change.setup for change in changes if change.setup)]
    played = list(lab.measure(setups, len(setups), DEFAULT_GAMES, title, detailed=detailed))
    return _effects(lab, changes, played, _risk_of_each(changes, risk))


def settle_changes(lab: Lab, base: Setup, changes: Sequence[Change], title: Text, games: int) -> list[Effect]:
    """Each is played only until it is known whether it matters."""

    def play(waiting: list[Change], stop: Stop) -> list[Effect]:
        jobs = [Job(setup, range(stop.games)) for setup in [base, *(one.setup for one in waiting)] if setup]
        return _effects(lab, waiting, lab.play(jobs, title, stop.looks), _risk_of_each(changes, RISK))[1]

    return until_settled(changes, lambda _: stops(lab.request, games), play, lambda one: one.verdict == CANNOT_TELL)


def _risk_of_each(changes: Sequence[Change], risk: float) -> float:
    return risk / (max(sum(bool(change.setup) for change in changes), 1) * len(HEADLINES))


def _effects(lab: Lab, changes: Sequence[Change], samples: list[Sample], risk: float) -> tuple[Sample, list[Effect]]:
    """The samples are of the base, and then of each change that can be played."""
    first, *others = tried_with_slips(lab, samples)
    played = [others.pop(0) if change.setup else None for change in changes]
    effects = [
        Effect(change, first, sample, Contrast(first, sample, risk) if sample else None)
        for change, sample in zip(changes, played, strict=True)
    ]
    return first, _with_slips(lab, effects, risk)


def _with_slips(lab: Lab, effects: list[Effect], risk: float) -> list[Effect]:
    """Both sides must have the same bots, so if one side needs slips, both get them."""
    sides = {id(side): side for one in effects if one.has_slips for side in (one.base, one.sample) if side}
    jobs = [Job(with_slips(side.setup), range(side.games), side.detailed) for side in sides.values()]
    looks = max((side.looks for side in sides.values()), default=1)
    again = dict(zip(sides, lab.play(jobs, Message("lab-slips"), looks), strict=True))
    return [
        replace(one, judged=Contrast(again[id(one.base)], again[id(one.sample)], risk)) if one.has_slips else one
        for one in effects
    ]


def judged_difference(metric: str, has_slips: bool) -> str:
    """The name of the difference that a verdict rests on."""
    return difference_of(metric) + "_with_slips" * has_slips


@dataclass(frozen=True)
class EffectRecord:
    name: str
    variant: str
    about: Text
    base: Place
    place: Place  # it has no figures unless it was played
    metrics: list[str]  # the base's
    tolerances: dict[str, float]  # of the headline metrics
    base_seconds_per_turn: float
    verdict: str = NOT_PLAYED
    played: Played | None = None
    verdicts: dict[str, str] = field(default_factory=dict)  # by headline metric
    games_needed: int | None = None
    has_slips: bool = False
    changes_nothing: bool = False
    lengths_are_cut_short: bool = False


def record_effects(figures: Figures, effects: Sequence[Effect]) -> list[EffectRecord]:
    """Also adds each changed game's estimates and differences to `figures`. The caller adds the base's."""
    return [_record(figures, effect) for effect in effects]


def _record(figures: Figures, effect: Effect) -> EffectRecord:
    change, base, sample, judged = effect.change, effect.base, effect.sample, effect.judged
    unplayed = EffectRecord(
        change.name,
        change.variant,
        change.about,
        Place("", base.bot_names, base.players),
        Place(change.name, base.bot_names, base.players),
        list(base.metrics),
        {metric: tolerance(base, metric) for metric in HEADLINES},
        base.seconds_per_turn,
    )
    if sample is None or judged is None:
        return unplayed
    played = record(figures, sample, change.name, cards=sample.detailed)
    for metric in base.metrics:
        figures.add(played.place, difference_of(metric), sample.minus(base, metric), sample.games)
    for metric in HEADLINES if effect.has_slips else ():
        move = judged.sample.minus(judged.base, metric)
        figures.add(played.place, judged_difference(metric, True), move, sample.games)
    return replace(
        unplayed,
        place=played.place,
        played=played,
        verdict=judged.verdict,
        verdicts=judged.verdicts,
        games_needed=judged.games_needed,
        has_slips=effect.has_slips,
        changes_nothing=judged.changes_nothing,
        lengths_are_cut_short=judged.lengths_are_cut_short,
    )
