"""Bots packed into the records that kernels read, one for each seat."""

from collections.abc import Mapping, Sequence

import numpy as np

from fairdeck.sim.bots.roster import Bot
from fairdeck.sim.bots.weights import FIRST_CARD_ROW, Feature, Weights, casual_weights
from fairdeck.sim.engine.layout import Array, Layout
from fairdeck.sim.engine.words import WEIGHT_UNIT
from fairdeck.sim.rules.checked import Rules
from fairdeck.sim.tables.pack import fill_sets, layout_for

# What training adds to `casual`'s weights. It goes by card, so that it carries over to changed rules.
Lessons = Mapping[str, list[list[float]]]


def row_names(rules: Rules) -> list[str]:
    return [f"decline {prompt}" for prompt in range(FIRST_CARD_ROW)] + [f"card {key}" for key in rules.file.cards]


def learned_weights(rules: Rules, lessons: Lessons) -> Weights:
    weights = casual_weights(rules)
    for row, name in enumerate(row_names(rules)):
        weights[:, row] += lessons.get(name, 0)
    return weights


def _dtype(layout: Layout) -> np.dtype[np.void]:
    fields = [
        ("only_random", "?"),
        ("restricted", "?"),
        ("always_lays", "?"),
        ("heeds_situation", "?"),
        ("budget", "u4"),
        ("slips", "f8"),
        ("miss_chance", "f8"),
        ("never", "u8", (layout.words,)),
        ("first", "u8", (layout.words,)),
        ("not_first", "u8", (layout.words,)),
        ("weights", "i8", (2, FIRST_CARD_ROW + layout.faces, len(Feature))),
    ]
    return np.dtype(fields, align=True)


def set_weights(seat: Array, weights: Weights) -> None:
    seat["weights"][:, : weights.shape[1]] = np.rint(weights * WEIGHT_UNIT)
    seat["heeds_situation"] = weights[:, :, Feature.THREAT :].any()


def pack_seats(rules: Rules, bots: Sequence[Bot], lessons: Lessons) -> Array:
    seats = np.zeros(len(bots), _dtype(layout_for(rules)))
    weights = {trained: learned_weights(rules, lessons if trained else {}) for trained in {bot.trained for bot in bots}}
    for seat, bot in zip(seats, bots, strict=True):
        traits = bot.traits
        seat["restricted"] = bool(traits.never or traits.first or traits.always_lays)
        seat["always_lays"] = traits.always_lays
        seat["only_random"] = traits.slips == 1 and not seat["restricted"]
        seat["budget"], seat["slips"] = traits.budget, traits.slips
        seat["miss_chance"] = rules.miss_chance * traits.misses
        for trait in ("never", "first"):
            if cards := getattr(traits, trait):
                fill_sets(seat[trait], np.array([face.card in cards for face in rules.faces]))
        seat["not_first"] = ~seat["first"]
        set_weights(seat, weights[bot.trained])
    return seats
