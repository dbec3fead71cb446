"""The weights by which bots score their options, and the rules of thumb that are `casual`'s.

A bot has a weight for each feature of each card, at the start of a turn and later in it. Declining to lay has a row
for each kind of prompt, and so have quitting and challenging, ahead of the cards' rows.
"""

from enum import IntEnum
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from fairdeck.sim.engine.codes import Prompt
from fairdeck.sim.rules.card_schema import Effect
from fairdeck.sim.rules.checked import Rules
from fairdeck.sim.rules.conditions import ALWAYS

Weights = NDArray[np.float64]  # [later in the turn?, row, feature]
QUIT_ROW, CHALLENGE_ROW, FIRST_CARD_ROW = range(Prompt.FOLLOW + 1, Prompt.FOLLOW + 4)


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
    POINTS = 10  # that it takes out of the hand, the more so as another player nears going out


# The least and the most that each can be for one card or for declining, in UNITs.
_MANY = 10**9
FEATURE_RANGES = np.array(
    [(1, 1), (0, 1), (0, _MANY), (0, _MANY), (0, 1), (0, 1), (0, 2), (0, 2), (-2, 2), (0, 1), (0, _MANY)]
)


class Stake(IntEnum):
    """What quitting and challenging have in place of the features from PLAYABILITY to SPARE."""

    HELD = 1  # the points in the hand, in average cards
    DANGER = 2  # another player is near going out
    LOSES_MATCH = 3  # those points would end the match, and not in this player's favour
    SUSPICION = 4  # the chance that a hand of that size held a card which barred the one laid
    SPARE_ROOM = 5  # a wrong challenge would not knock this player out


class Playing(IntEnum):
    """What a whole play has in their place. It goes by the row of its top card, and OPENNESS is as for that card."""

    SIZE = 1  # its cards, beyond the first
    CLEARS = 2  # the sets of which it lays the last cards, less those that it breaks up
    LEADS_LOW = 3  # the openness, if the table is empty
    CLOSES = 5  # how hard it is to follow, if it leaves a single set in the hand


# Keep sets together, spend low cards first, and lay a high one when that may win the lead for the last set.
_FOR_A_PLAY = {Playing.SIZE: 1.5, Playing.CLEARS: 2, Playing.LEADS_LOW: 4, Feature.OPENNESS: 6, Playing.CLOSES: 7}
# Pass only to save breaking up a set of the best cards, and not when this player or the next is nearly out.
_FOR_A_FREE_PASS = {Feature.CONSTANT: -1.5, Feature.THREAT: -4, Feature.NEARLY_OUT: -4}


def _hurts_leader(effect: Effect) -> bool:
    """Or helps whoever is furthest behind."""
    return effect.who == ("furthest behind" if effect.verb.helps else "leader") or effect.to == "leader"


def casual_weights(rules: Rules) -> Weights:
    return _casual_weights(rules).copy()


@lru_cache(maxsize=64)
def _casual_weights(rules: Rules) -> Weights:
    """Always lay. Shed what is hard to lay and what lets more follow, stay able to play, keep wild cards for last."""
    weights = np.zeros((2, FIRST_CARD_ROW + len(rules.file.cards), len(Feature)))
    weights[:, :FIRST_CARD_ROW, Feature.CONSTANT] = -12
    if rules.file.turn.tricks and not (rules.file.turn.pick_up or rules.draws_instead):
        weights[:, Prompt.TURN, list(_FOR_A_FREE_PASS)] = list(_FOR_A_FREE_PASS.values())
    if rules.file.turn.may_quit:  # with nothing to lay: quit on a cheap hand, unless that loses the match
        weights[:, QUIT_ROW, : Stake.SUSPICION] = -9, -2, 4, -20
    if any(card.challenge for card in rules.file.cards.values()):  # few bluff, so only a large hand is suspect
        weights[:, CHALLENGE_ROW, [Feature.CONSTANT, Stake.SUSPICION, Stake.SPARE_ROOM]] = -31, 10, 10
    for row, key in enumerate(rules.file.cards, FIRST_CARD_ROW):
        card, effects = weights[:, row], [effect for when, effect in rules.effects(key) if when == ALWAYS]
        card[:, Feature.POINTS] = 2 * rules.counts_points
        if rules.plays:
            card[:, list(_FOR_A_PLAY)] = list(_FOR_A_PLAY.values())
            continue
        card[:, Feature.PLAYABILITY] = -5
        if rules.match(key) == ALWAYS:
            card[0, Feature.CONSTANT] = -3
        else:
            card[:, [Feature.FOLLOWERS, Feature.SPARE]] = 2
            card[0, Feature.MOBILITY], card[0, Feature.OPENNESS] = 1, 4
        then = rules.file.cards[key].then
        goes_again = then and rules.condition(then.when) == ALWAYS and rules.gives_another_go(then)
        if goes_again or any(effect.do == "extra_turn" for effect in effects):  # a card shed for nothing
            card[:, Feature.FOLLOWERS] = 25
        if any(effect.verb.moves_hands or _hurts_leader(effect) for effect in effects):
            card[:, Feature.HAND_GAP] = 8
    return weights
