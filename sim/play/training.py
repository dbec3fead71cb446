"""Teaching `skilled` a set of rules by self-play. The work is counted in turns, not seconds, so it repeats exactly."""

from contextlib import suppress
from functools import partial
from typing import NamedTuple

import numpy as np

from fairdeck.sim.bots.roster import LADDER
from fairdeck.sim.bots.seats import LearnedWeights, row_names, set_weights
from fairdeck.sim.bots.weights import FIRST_CARD_ROW, Feature, Weights, casual_weights
from fairdeck.sim.engine.codes import BEHAVIOUR
from fairdeck.sim.engine.layout import Array, State
from fairdeck.sim.errors import InputError, KeyFault
from fairdeck.sim.files import cache_folder
from fairdeck.sim.limits import MAX_SEED
from fairdeck.sim.messages import Message
from fairdeck.sim.play.jobs import Job
from fairdeck.sim.play.runner import Runner
from fairdeck.sim.play.setup import Setup
from fairdeck.sim.play.store import Store
from fairdeck.sim.play.tally import Count
from fairdeck.sim.rules.checked import Rules
from fairdeck.sim.tables.deal_check import check_deal
from fairdeck.sim.tables.pack import tables_for
from fairdeck.sim.tables.plays import rows_of

_SEED = MAX_SEED + 1  # no run can have it, so no figure comes from deals that a bot has studied
_ROUNDS = 180
_PARTS = 2
_STEP = 0.3
_CLUE_STEP, _FEW_SIGHTINGS = 0.4, 20
_FINAL_RESOLVE = 5  # play grows less noisy, or faults that noise papers over, such as stalling, would stay
_EXAM_DEALS = range(10**9, 10**9 + 24_000)  # beyond all that are practised
_TRIES = 3
_STALL_DEALS, _FEW_MORE_STALLS = _EXAM_DEALS[:2000], 0.03


class _Regime(NamedTuple):
    turns: int  # in each part of a round
    patience: float
    haste: float = 0.0
    shares_lessons: bool = True  # among the cards


def _regime(rules: Rules) -> _Regime:
    if rules.file.turn.tricks:  # no clue tells who will get the lead, so only the game's end can judge a choice
        return _Regime(150_000, 1.0, shares_lessons=False)
    plays_on = rules.has_last_place and not rules.is_match  # there, with no haste, it learns to hold on and stalls
    return _Regime(36_000, 0.92, haste=0.0015 * min(rules.players, 4) * plays_on)


def train(rules: Rules, runner: Runner) -> LearnedWeights:
    from fairdeck.sim.engine.jit import require_jit

    require_jit()  # even if the lessons are stored, or their notice would come before the refusal
    store = Store(cache_folder() / "bots")
    key = f"{rules.fingerprint[:32]}-{rules.file.players.max}-{BEHAVIOUR}-{len(Feature)}"
    lessons: LearnedWeights | None = store.load(key)
    if lessons is None:
        lessons = {}
        if rules.players > 1:  # alone there is nobody to beat
            lessons = _learn(rules, runner)
            lessons = lessons if _beats_casual(rules, lessons, runner) else {}
        with suppress(InputError):  # with no cache it trains again next time
            store.save(key, lessons)
    return lessons


def _learn(rules: Rules, runner: Runner) -> LearnedWeights:
    """Reports use the lessons at every player count. Some win here and go round in circles at a fuller table."""
    tried = []
    for attempt in range(_TRIES):
        learned = np.round(_self_play(rules, runner, attempt) - casual_weights(rules), 2)
        lessons = {name: learned[:, row].tolist() for row, name in enumerate(row_names(rules))}
        tried.append((_stalls_brought(rules, lessons, runner), lessons))
        if tried[-1][0] <= _FEW_MORE_STALLS:
            break
    return min(tried, key=lambda one: one[0])[1]


def _stalls_brought(rules: Rules, lessons: LearnedWeights, runner: Runner) -> float:
    """The share of games that `skilled` leaves unfinished at the fullest table, less `casual`'s."""
    if rules.players == 2:  # not asked: with two, more tries only find a weaker bot
        return 0
    for players in range(rules.file.players.max, rules.players, -1):
        with suppress(KeyFault):
            check_deal(fullest := Rules(rules.file, players))
            setups = [Setup(fullest, (LADDER[bot],) * players, _SEED, lessons) for bot in ("casual", "skilled")]
            casual, skilled = runner.play([Job(setup, _STALL_DEALS) for setup in setups])
            return (casual.total(Count.FINISHED) - skilled.total(Count.FINISHED)) / len(_STALL_DEALS)
    return 0


def _practise(rules: Rules, game: State, seats: Array, shape: tuple[int, ...], worth: Array, part: int) -> list[Array]:
    """The gradient, and the errors and sightings of the clues."""
    from fairdeck.sim.bots.hindsight import new_practice
    from fairdeck.sim.bots.practice import practise

    turns, patience, haste, _ = _regime(rules)
    practice = new_practice(shape, worth, patience, haste, rules.players, sum(len(row.plays) for row in rows_of(rules)))
    practise(game.copy(), tables_for(rules), seats, _SEED, part * turns, turns, practice)
    return [practice.gradient.reshape(shape).astype(float), practice.errors, practice.sightings]


def _shared(gradient: Weights) -> Weights:
    """Each weight moves for its own card, and again with all the cards, since most lessons hold for them all."""
    shared = np.zeros_like(gradient)
    shared[:, FIRST_CARD_ROW:] = gradient[:, FIRST_CARD_ROW:].sum(axis=1, keepdims=True)
    shared[:, :, Feature.CONSTANT] = 0  # or it would learn never to decline, before it finds the card worth keeping
    return shared


def _self_play(rules: Rules, runner: Runner, attempt: int) -> Weights:
    """Adam, climbing from `casual`'s weights with a step that shrinks to nothing."""
    from fairdeck.sim.bots.hindsight import CLUES

    game, _, seats = Setup(rules, (LADDER["casual"],) * rules.players, _SEED).lay_table()
    seats = seats[:1].copy()
    weights, worth = casual_weights(rules), np.zeros(CLUES)
    drift = spread = np.zeros((2, *weights.shape))
    with runner.progress.task(Message("engine-training"), _ROUNDS) as advance:
        for done in range(_ROUNDS):
            resolve = 1 + _FINAL_RESOLVE * (done / _ROUNDS) ** 4
            set_weights(seats[0], resolve * weights)
            practise = partial(_practise, rules, game, seats, weights.shape, worth)
            first = (attempt * _ROUNDS + done) * _PARTS
            parts = runner.map(practise, range(first, first + _PARTS))
            gradient, errors, sightings = (np.sum(sums, axis=0) for sums in zip(*parts, strict=True))
            worth = worth + _CLUE_STEP * errors / (sightings + _FEW_SIGHTINGS)
            pull = np.array([gradient, _shared(gradient) * _regime(rules).shares_lessons])
            drift, spread = 0.7 * drift + 0.3 * pull, 0.95 * spread + 0.05 * pull**2
            size = np.sqrt(spread / (1 - 0.95 ** (done + 1))) + 1e-9
            weights = weights + _STEP * (1 - done / _ROUNDS) * (drift / size).sum(axis=0)
            advance(1)
    return weights


def _beats_casual(rules: Rules, lessons: LearnedWeights, runner: Runner) -> bool:
    """Self-play can go astray; then `skilled` stays `casual`."""
    seats = range(rules.players)
    tables = [tuple(LADDER["skilled" if seat == own else "casual"] for seat in seats) for own in seats]
    jobs = [
        Job(Setup(rules, bots, _SEED, lessons), _EXAM_DEALS[: len(_EXAM_DEALS) // rules.players]) for bots in tables
    ]
    wins = np.array([tally["wins"].sum(axis=0) for tally in runner.play(jobs)])
    return bool(wins.trace() * rules.players > wins.sum())
