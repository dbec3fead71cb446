"""Refusing rules that could never be dealt or compiled, before any game is played."""

import math

from fairdeck.sim.errors import KeyFault
from fairdeck.sim.messages import Message, sentences
from fairdeck.sim.rules.checked import Rules
from fairdeck.sim.tables.plays import rows_of
from fairdeck.sim.tables.program import program_for

_MOST_REDEALS = 0.99


def check_deal(rules: Rules) -> None:
    cards, dealt, turned_up = sum(rules.copies), rules.dealt, rules.has_opening_card
    if rules.placed and (dealt + turned_up > cards or not all(rules.hands)):
        needed = max(dealt + turned_up, (rules.placed + 1) * rules.players)
        problem = Message("game-places-too-large", players=rules.players, needed=needed, cards=cards)
        raise KeyFault("places" if rules.file.deal.all else "hand_size", problem)
    if not all(rules.hands):
        raise KeyFault("deal.all", sentences(Message("game-too-few-to-deal", cards=cards), Message("game-add-cards")))
    if dealt + turned_up > cards and (rules.file.deal.hands or not turned_up):
        key = "deal.hands" if rules.file.deal.hands else "hand_size"
        raise KeyFault(key, Message("game-hands-too-large", needed=dealt + turned_up, cards=cards))
    if max(rules.exchange, default=0) > (fewest := min(rules.hands) + rules.laid_out):
        raise KeyFault("deal.exchange", Message("game-large-exchange", players=rules.players, most=fewest))
    if rules.plays and not rows_of(rules):
        raise KeyFault("plays" if rules.file.plays else "cards", Message("game-no-play"))
    if not turned_up:
        program_for(rules)
        return
    if dealt >= cards:
        largest = (cards - 1) // rules.players
        problem = Message(
            "game-short-deck",
            hand=Message("common-cards", count=rules.file.hand_size),
            players=Message("common-players", count=rules.players),
            needed=dealt + 1,
            cards=cards,
        )
        fix = Message("game-lower-hand-size", largest=largest) if largest > 0 else Message("game-add-cards")
        raise KeyFault("hand_size", sentences(problem, fix))
    openers = sum(copies for copies, step in zip(rules.copies, program_for(rules).openings, strict=True) if step)
    if not openers:
        raise KeyFault("opening.card", Message("game-no-opening-card", condition=rules.file.opening.card))
    all_are_dealt = math.comb(dealt, openers) / math.comb(cards, openers)
    if all_are_dealt > _MOST_REDEALS:
        raise KeyFault("opening.card", Message("game-rare-opening-card"))
