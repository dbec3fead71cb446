"""Bots packed into the records that kernels read, one for each seat."""

from collections.abc import Mapping, Sequence

import numpy as np

from fairdeck.sim.bots.roster import Bot, habit_condition
from fairdeck.sim.bots.weights import FIRST_CARD_ROW, QUIT_ROW, Feature, Weights, casual_weights
from fairdeck.sim.engine.codes import WEIGHT_UNIT
from fairdeck.sim.engine.layout import LOOKUP, Array, Layout, fill_sets
from fairdeck.sim.rules.checked import Rules
from fairdeck.sim.rules.conditions import leaves
from fairdeck.sim.tables.pack import layout_for
from fairdeck.sim.tables.situations import Situations, as_bits

# What training adds to `casual`'s weights. It goes by card, so that it carries over to changed rules.
LearnedWeights = Mapping[str, list[list[float]]]


def row_names(rules: Rules) -> list[str]:
    declines, cards = (f"decline {prompt}" for prompt in range(QUIT_ROW)), (f"card {key}" for key in rules.file.cards)
    return [*declines, "quit", "challenge", *cards]


def learned_weights(rules: Rules, lessons: LearnedWeights) -> Weights:
    weights = casual_weights(rules)
    for row, name in enumerate(row_names(rules)):
        weights[:, row] += lessons.get(name, 0)
    weights[:, :, Feature.POINTS] *= rules.counts_points  # the lessons may be from other rules
    return weights


def _dtype(layout: Layout) -> np.dtype[np.void]:
    fields = [
        ("only_random", "?"),
        ("restricted", "?"),
        ("always_lays", "?"),
        ("heeds_situation", "?"),
        ("heeds_points", "?"),
        ("budget", "u4"),
        ("slips", "f8"),
        ("miss_chance", "f8"),
        ("never", "u8", (layout.words,)),
        ("first", "u8", (layout.words,)),
        ("not_first", "u8", (layout.words,)),
        ("weights", "i8", (2, FIRST_CARD_ROW + layout.faces, len(Feature))),
        ("situations", "u8"),  # in which its habits hold
        ("lookup", *LOOKUP),
    ]
    return np.dtype(fields, align=True)


def set_weights(seat: Array, weights: Weights) -> None:
    seat["weights"][:, : weights.shape[1]] = np.rint(weights * WEIGHT_UNIT)
    seat["heeds_situation"] = weights[:, :, Feature.THREAT : Feature.POINTS].any()
    seat["heeds_points"] = weights[:, :, Feature.POINTS].any()


def pack_seats(rules: Rules, bots: Sequence[Bot], lessons: LearnedWeights) -> Array:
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
        if seat["restricted"]:
            when = habit_condition(traits)
            situations = Situations(leaves(when), rules.faces, "when")
            seat["lookup"], seat["situations"] = situations.lookup, as_bits(situations.holds(when))
        set_weights(seat, weights[bot.trained])
    return seats
