"""Hand-built records of played changes, for Super Donkey."""

from dataclasses import replace

from fairdeck.analysis.metrics.estimates import Estimate
from fairdeck.analysis.tuning.changes import Change, Outcome
from fairdeck.analysis.tuning.moves import Move


def about(value, margin=None):
    margin = value / 50 if margin is None else margin
    return Estimate(value, value - margin, value + margin)


def outcome(fate, metric, players, before, after, limit=None, bots="casual"):
    name = "" if fate == "moved" else metric
    figures = (None if value is None else about(value) for value in (before, after))
    return Outcome(fate, name, name, metric, "", bots, players, *figures, limit)


WAIT = outcome("stays", "mean_wait_minutes", 6, 8.9, None, 5)
HAND = outcome("stays", "p95_largest_hand", 6, 25, None, 18)
STRONG = Outcome(
    "stays", "overpowered_card:stop", "overpowered card", "worth", "stop", "casual", 2, about(0.3), None, 0.25
)
NO_DEAL = Outcome("stays", "invalid:players", "invalid", "", "", "casual", 6, None, None)


def cleared(fault, after=None):
    return replace(fault, fate="cleared", after=None if after is None else about(after))


def stays(fault, after):
    return replace(fault, after=about(after))


def character(attacks):
    return [
        outcome("moved", "attack_rate", 4, 0.2, attacks),
        outcome("moved", "comeback_rate", 4, 0.3, 0.3),
        replace(outcome("moved", "skill", 4, None, 0.05), before=about(0.01, 0.02)),
    ]


FIRST_OUT = Change(
    *("remedy 1", {"end.when": "first out"}, [], [Move("end.when", "last left", "first out")], ["rule"], 3, 72),
    [cleared(WAIT), cleared(HAND, 15)],
    [outcome("moved", "mean_minutes", count, 19, 10 + count) for count in (3, 4, 5)],
    character(0.1),
    5000,
)
HARMFUL = Change(
    "remedy 2",
    {"deck.lady_donkey": 3, "rules.lady_draw": 1},
    ["aside_returns"],
    [Move("deck.lady_donkey", 1, 3), Move("rules.lady_draw", 4, 1), Move("variants.aside_returns", False, True)],
    *(["count", "number", "rule"], 8, 74),
    [cleared(WAIT, 4), stays(HAND, 22)],
    [
        outcome("brought", "unfinished_rate", 5, 0.002, 0.41, 0.01),
        outcome("brought", "unfinished_rate", 6, 0.002, 0.84, 0.01),
        outcome("may bring", "stuck_rate", 2, 0.3, 0.4, 0.4, "child"),
    ],
    character(0.18),
    2000,
)
QUIET = Change(
    *("remedy 3", {"with_players.6.hand_size": 5}, [], [Move("hand_size", 7, 5, 6)], ["number"], 2, 72),
    *([cleared(WAIT, 4.5), stays(HAND, 24)], [], character(0.2), 2500),
)
