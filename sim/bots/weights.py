"""The weights by which bots score their options, and the rules of thumb that are `casual`'s.

A bot has a weight for each feature of each card, at the start of a turn and later in it. Declining to lay has a row
for each kind of prompt, ahead of the cards' rows.
"""

from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

from fairdeck.sim.engine.words import Prompt
from fairdeck.sim.rules.checked import Rules
from fairdeck.sim.rules.conditions import ALWAYS

Weights = NDArray[np.float64]  # [later in the turn?, row, feature]
FIRST_CARD_ROW = len(Prompt)


class Feature(IntEnum):
    """In the order in which policy.py gives them."""

    CONSTANT = 0
    PLAYABILITY = 1  # how often this face is legal
    FOLLOWERS = 2  # own cards that could be laid after it in this turn
    MOBILITY = 3  # own cards that are legal on the table it leaves
    OPENNESS = 4  # how much of the deck is legal on that table
    SPARE = 5  # the hand holds another copy
    THREAT = 6  # from here on, the situation: the next player is near going out
    NEARLY_OUT = 7  # so is this one
    HAND_GAP = 8  # cards more than the better-placed neighbour
    TOPPING_UP = 9  # hands are still being topped up


def casual_weights(rules: Rules) -> Weights:
    """Always lay. Shed what is hard to lay and what lets more follow, stay able to play, keep wild cards for last."""
    weights = np.zeros((2, FIRST_CARD_ROW + len(rules.file.cards), len(Feature)))
    weights[:, :FIRST_CARD_ROW, Feature.CONSTANT] = -12
    for row, key in enumerate(rules.file.cards, FIRST_CARD_ROW):
        card, actions = weights[:, row], {effect.do or "" for when, effect in rules.effects(key) if when == ALWAYS}
        card[:, Feature.PLAYABILITY] = -5
        if rules.match(key) == ALWAYS:
            card[0, Feature.CONSTANT] = -3
        else:
            card[:, [Feature.FOLLOWERS, Feature.SPARE]] = 2
            card[0, Feature.MOBILITY], card[0, Feature.OPENNESS] = 1, 4
        then = rules.file.cards[key].then
        goes_again = then and rules.condition(then.when) == ALWAYS and rules.gives_another_go(then)
        if "extra_turn" in actions or goes_again:  # a card shed for nothing, as long as another can follow
            card[:, Feature.FOLLOWERS] = 25
        if any("hands" in action for action in actions):
            card[:, Feature.HAND_GAP] = 8
    return weights
