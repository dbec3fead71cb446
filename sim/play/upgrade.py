"""Games stored by release 0.1.0. They are reused where they are the same games, and give every count."""

import hashlib
import json

import numpy as np

from fairdeck.sim.bots.weights import FIRST_CARD_ROW, Feature, casual_weights
from fairdeck.sim.play.jobs import Job
from fairdeck.sim.play.setup import Setup
from fairdeck.sim.play.store import Store
from fairdeck.sim.play.tally import Count, Tally
from fairdeck.sim.tables.first_release import first_fingerprint, plays_as_first_release
from fairdeck.sim.tables.meanings import MEANINGS
from fairdeck.sim.tables.program import program_for


def _first_key(job: Job) -> str:
    setup = job.setup
    bots = [(False, bot.traits.model_dump(exclude={"always_lays", "when"})) for bot in setup.bots]
    key = hashlib.sha256(json.dumps([1, first_fingerprint(setup.rules), bots, setup.seed]).encode()).hexdigest()
    return f"{key[:32]}-{job.games.start}-{job.games.stop}"


def _bots_play_alike(setup: Setup) -> bool:
    """That release let a habit, or a liking for keeping a card that moves hands, stop a bot from going out."""
    cards = setup.rules.file.cards.values()
    moves_hands = casual_weights(setup.rules)[0, FIRST_CARD_ROW:, Feature.HAND_GAP]
    plain = not any(
        bot.trained or bot.traits.budget or bot.traits.never or bot.traits.first or bot.traits.always_lays
        for bot in setup.bots
    )
    return plain and not any(card.may_be_last and weight for card, weight in zip(cards, moves_hands, strict=True))


def from_first_release(store: Store, job: Job) -> Tally | None:
    """It did not count timed turns, so they must equal the turns."""
    saved = None if job.detailed else store.load(_first_key(job))
    if not saved or saved["unfinished"] or not _bots_play_alike(job.setup):
        return None
    rules = job.setup.rules
    if not plays_as_first_release(rules) or any(MEANINGS[step.op].timed for step in program_for(rules).steps):
        return None
    old = Tally.from_json(saved)
    games = np.pad(old["games"], ((0, 0), (0, len(Count) - old["games"].shape[1])))
    games[:, [Count.ALL_TURNS, Count.TIMED, Count.TIMED_FINISHED]] = games[:, [Count.TURNS]]
    games[:, Count.ROUNDS_ENDED] = games[:, Count.FINISHED]
    games[:, Count.TIMED_WAITED] = games[:, Count.TURNS_WAITED]
    added = {"games": games, "timed": old["lengths"], "timed_unfinished": np.zeros(1, np.int64)}
    return Tally(old.counts | added, old.digest, [])
