"""Bots packed into the records that kernels read, one for each seat."""

from collections.abc import Mapping, Sequence
from functools import cache

import numpy as np

from fairdeck.sim.bots.roster import Bot, habit_condition
from fairdeck.sim.bots.weights import FEATURE_RANGES, FIRST_CARD_ROW, QUIT_ROW, Feature, Weights, casual_weights
from fairdeck.sim.engine.codes import WEIGHT_UNIT
from fairdeck.sim.engine.layout import LOOKUP, Array, Layout, fill_sets, new_record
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


@cache
def _dtype(layout: Layout) -> np.dtype[np.void]:
    fields = [
        ("only_random", "?"),
        ("restricted", "?"),
        ("always_lays", "?"),
        ("declining_heeds", "?"),  # the situation
        ("heeds_points", "?"),
        ("budget", "u4"),
        ("slips", "f8"),
        ("miss_chance", "f8"),
        ("never", "u8", (layout.words,)),
        ("first", "u8", (layout.words,)),
        ("not_first", "u8", (layout.words,)),
        ("heeding", "u8", (layout.words,)),  # the faces whose worth depends on the situation
        ("eager", "u8", (2, layout.words)),  # those that are always worth more than declining
        ("weights", "i8", (2, FIRST_CARD_ROW + layout.faces, len(Feature))),
        ("situations", "u8"),  # in which its habits hold
        ("lookup", *LOOKUP),
    ]
    return np.dtype(fields, align=True)


def set_weights(seat: Array, weights: Weights) -> None:
    seat["weights"][:, : weights.shape[1]] = np.rint(weights * WEIGHT_UNIT)
    seat["heeds_points"] = weights[:, :, Feature.POINTS].any()


def _mark_shortcuts(seat: Array, rules: Rules) -> None:
    """What the bot need not work out, since it cannot change a choice."""
    cards = list(rules.file.cards)
    weights = seat["weights"][:, : FIRST_CARD_ROW + len(cards)]
    rows = [FIRST_CARD_ROW + cards.index(face.card) for face in rules.faces]
    heeds = weights[:, :, Feature.THREAT : Feature.POINTS].any(axis=(0, 2))
    seat["declining_heeds"] = heeds[:FIRST_CARD_ROW].any()
    fill_sets(seat["heeding"], heeds[rows])
    ends = weights[..., None] * FEATURE_RANGES
    least, most = ends.min(axis=-1).sum(axis=-1), ends.max(axis=-1).sum(axis=-1)
    fill_sets(seat["eager"], least[:, rows] > most[:, :FIRST_CARD_ROW].max(axis=1, keepdims=True))


def _pack_seat(rules: Rules, bot: Bot, lessons: LearnedWeights) -> Array:
    seat, traits = new_record(_dtype(layout_for(rules))), bot.traits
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
    set_weights(seat, learned_weights(rules, lessons if bot.trained else {}))
    _mark_shortcuts(seat, rules)
    return seat


def pack_seats(rules: Rules, bots: Sequence[Bot], lessons: LearnedWeights) -> Array:
    seats = np.zeros(len(bots), _dtype(layout_for(rules)))
    for number, bot in enumerate(bots):
        first = bots.index(bot)
        seats[number] = seats[first] if first < number else _pack_seat(rules, bot, lessons)
    return seats
