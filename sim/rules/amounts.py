"""Every key of a game file that can hold a number or the name of one."""

from collections.abc import Iterable, Iterator
from typing import Any

from fairdeck.sim.rules.card_schema import Effect
from fairdeck.sim.rules.schema import GameFile


def effect_lists(file: GameFile, cards: Iterable[str]) -> Iterator[tuple[str, list[Effect]]]:
    yield from ((f"cards.{card}.effects", file.cards[card].effects) for card in cards)
    yield from ((f"triggers.{name}.effects", trigger.effects) for name, trigger in file.triggers.items())
    yield from effects_of_no_card(file)


def effects_of_no_card(file: GameFile) -> Iterator[tuple[str, list[Effect]]]:
    yield from ((f"plays.{name}.effects", play.effects) for name, play in file.plays.items())
    yield from ((f"after_laying.{name}.effects", trigger.effects) for name, trigger in file.after_laying.items())


def amounts(file: GameFile, cards: Iterable[str]) -> Iterator[tuple[str, Any]]:
    """Each with what is written there, for these cards. A limit of 0 is none, and is left out; so are chances."""
    turn, cards = file.turn, list(cards)
    yield from [("turn.draw", turn.draw), ("end.refills", file.end.refills)]
    yield from [("turn.call.penalty", turn.call.penalty)] if turn.call else []
    limits = {"turn.most_draws": turn.most_draws, "turn.hand_limit": turn.hand_limit}
    limits |= {"score.target": file.score.target, "score.rounds": file.score.rounds}
    limits |= {f"plays.{name}.most": play.most for name, play in file.plays.items()}
    yield from ((f"plays.{name}.least", play.least) for name, play in file.plays.items() if play.least != 1)
    yield from ((f"places.{name}.cards", place.cards) for name, place in file.places.items())
    yield from ((key, written) for key, written in limits.items() if written)
    for key, effects in effect_lists(file, cards):
        each = (amount for one in effects for amount in (one.amount, one.at_most) if amount is not None)
        yield from ((key, amount) for amount in each if amount != "all" or "all" in file.rules)
    for name, card in ((name, file.cards[name]) for name in cards):
        yield from [(f"cards.{name}.challenge.extra", card.challenge.extra)] if card.challenge else []
        for points in card.points_table.values():
            if points in file.rules or (isinstance(card.points, int) and points != 1):
                yield f"cards.{name}.points", points


def chances(file: GameFile) -> Iterator[float | str]:
    yield from [file.turn.call.miss_chance] if file.turn.call else []
    yield from [file.turn.jump_in.notice_chance] if file.turn.jump_in else []
