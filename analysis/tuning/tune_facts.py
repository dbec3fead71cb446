"""What `tune` found, as estimates and records."""

import math
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any

from fairdeck.analysis.metrics.definitions import criterion, with_subject
from fairdeck.analysis.metrics.estimates import RISK, Judgement, difference
from fairdeck.analysis.metrics.figures import KEY, Figures, Place, difference_of
from fairdeck.analysis.metrics.metric import Unit
from fairdeck.analysis.playing.played import Played, record
from fairdeck.analysis.tuning.answers import Stopped, Tuning
from fairdeck.analysis.tuning.confirmation import CONFIRM_RISK
from fairdeck.analysis.tuning.moves import Move, for_count
from fairdeck.analysis.tuning.space import deck_size
from fairdeck.analysis.tuning.targets import Guard, Target
from fairdeck.analysis.tuning.trials import Trial
from fairdeck.sim.rules.layers import overlap, split_count

if TYPE_CHECKING:
    import pandas as pd


@dataclass(frozen=True)
class TargetRecord:
    name: str
    measured: str
    unit: Unit
    low: float | None
    high: float | None
    guard: Guard | None

    @classmethod
    def of(cls, target: Target) -> "TargetRecord":
        low, high = (end if math.isfinite(end) else None for end in (target.low, target.high))
        return cls(target.name, target.figure, target.unit, low, high, target.guard)


@dataclass(frozen=True)
class Answer:
    settings: dict[str, Any]  # with the keys that were given values and stay as they are
    total: int  # of cards
    change: int
    games: int
    verdict: Judgement  # "within" if it meets the targets
    played: list[Played]
    hardest: dict[str, int]  # for each of the user's targets, the player count where it has least room
    misses: list[tuple[TargetRecord, Place]]  # each target that is not met, where it has least room
    unfair: list[int]  # the player counts where the seats are
    variants: list[str] = field(default_factory=list)
    moves: list[Move] = field(default_factory=list)
    dead: list[str] = field(default_factory=list)  # the cards that can never be laid

    def at(self, players: int) -> Played:
        return next(one for one in self.played if one.players == players)


@dataclass(frozen=True)
class TuneFacts:
    aims: list[TargetRecord]  # the user's, and then the guards
    metrics: list[str]  # those worth showing
    present: dict[str, list[Any]]  # each key's value now; several if it differs by face or by player count
    present_total: int
    before: Answer
    answers: list[Answer]  # those confirmed, the best first; or else the nearest
    second_opinion: Answer | None
    against_first: list[Place]  # of the differences between each later answer and the first
    one_more: dict[str, Place]  # of the differences that one more of each key makes to the first
    passed_over_broken: bool  # some candidates left too many games unfinished, and the first answer does not
    has_slips: bool
    stopped: Stopped
    candidates: int
    games_played: int


def _least_room_first(figures: Figures, trial: Trial, places: dict[int, Place], risk: float) -> "pd.DataFrame":
    """A row for each of the trial's judged targets, indexed by its number among them."""
    import pandas as pd

    asked = pd.DataFrame(
        [
            (
                *places[count],
                *with_subject(target.figure),
                target.name,
                bool(target.guard),
                target.low,
                target.high,
                said,
            )
            for target, count, _, said in trial.judged(risk)
        ],
        columns=[*Place._fields, "metric", "subject", "name", "guard", "floor", "ceiling", "verdict"],
    )
    both = asked.merge(figures.frame(""), "left", KEY)
    sides = [both.low.fillna(both.value) - both.floor, both.ceiling - both.high.fillna(both.value)]
    return both.assign(room=pd.concat(sides, axis="columns").min(axis="columns")).sort_values(
        ["guard", "room", "players"], ascending=[True, True, False], na_position="first"
    )


def _answer(figures: Figures, trial: Trial, change: str, risk: float = CONFIRM_RISK) -> Answer:
    played = [replace(record(figures, sample, change), lengths=[]) for sample in trial.samples.values()]
    places, seats = {one.players: one.place for one in played}, criterion("seat_gap")
    for target, count, estimate, _ in trial.judged():
        figures.add(places[count], target.figure, estimate, trial.games)
    ranked, judged = _least_room_first(figures, trial, places, risk), trial.judged(risk)
    hardest = ranked[~ranked.guard].groupby("name").players.first()
    misses = [judged[row] for row in ranked[ranked.verdict != "within"].drop_duplicates("name").index]
    space, varied = trial.task.space, trial.task.varied
    moved = [space.levers[space.lever[choice]] for choice in trial.point]
    # A key that stays is given too, unless that would undo a variant.
    stays = {
        key: value
        for key, value in varied.as_it_is.items()
        if not any(overlap(split_count(key)[1], path) for one in moved if one.full_key != key for path in one.touches)
    }
    settings = stays | space.settings(trial.point)
    return Answer(
        {key: settings[key] for key in (*varied.now, *settings) if key in settings},
        deck_size(space.edition(trial.point)),
        trial.change,
        trial.games,
        "within" if trial.met(risk) else "over" if trial.missed else "unsure",
        played,
        {str(name): int(count) for name, count in hardest.items()},
        [(TargetRecord.of(one.target), places[one.players]) for one in misses],
        [count for count, sample in trial.samples.items() if seats.applies(sample) and sample.judge(seats) == "over"],
        space.variants(trial.point),
        space.moves(trial.point),
        list(dict.fromkeys(card for seen in trial.seen.values() for card in seen.dead_cards if card)),
    )


def record_tuning(figures: Figures, tuning: Tuning) -> TuneFacts:
    """Also adds the estimates to `figures`. The search's own are left out, since choosing among them biases them."""
    assert tuning.before
    search, task, best = tuning.search, tuning.task, tuning.answers[0]
    names = [target.name for target in task.targets]
    length = "mean_minutes" if "mean_minutes" in names else "mean_turns"
    metrics = list(dict.fromkeys([*names, length, "unfinished_rate", "seat_gap"]))

    def differences(trial: Trial, base: Trial, change: str) -> Place:
        own, other = (side.samples[task.request.main_players] for side in (trial, base))
        place = Place(change, own.bot_names, own.players)
        for metric in metrics:
            new, old = (side.estimate(metric, own.players) for side in (trial, base))
            apart = difference(new, old) if new and old else None
            figures.add(
                place, difference_of(metric), own.minus(other, metric) if metric in own.metrics else apart, own.games
            )
        return place

    moves = [move for trial in tuning.answers for move in task.space.moves(trial.point)]
    return TuneFacts(
        [TargetRecord.of(target) for target in (*task.targets, *task.guards)],
        metrics,
        {for_count(move.key, move.players): [move.before] for move in moves} | task.varied.now,
        task.space.present_total,
        _answer(figures, tuning.before, ""),
        [_answer(figures, trial, f"answer {n}") for n, trial in enumerate(tuning.answers, 1)],
        _answer(figures, tuning.second_opinion, "second opinion", RISK) if tuning.second_opinion else None,
        [differences(trial, best, f"answer {n} - answer 1") for n, trial in enumerate(tuning.answers[1:], 2)],
        {key: differences(one, tuning.one_more[""], f"{key} + 1") for key, one in tuning.one_more.items() if key},
        any(one.damage for one in search.candidates.values()) and not best.damage,
        tuning.has_slips,
        tuning.stopped,
        len(search.candidates),
        search.scout.games + tuning.other_games,
    )
