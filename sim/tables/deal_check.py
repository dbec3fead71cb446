"""Refusing rules that could never be dealt or compiled, before any game is played."""

from fairdeck.sim.errors import KeyFault
from fairdeck.sim.rules.checked import Rules
from fairdeck.sim.tables.program import program_for

_MOST_REDEALS = 0.99


def check_deal(rules: Rules) -> None:
    cards, dealt = sum(rules.copies), rules.players * rules.file.hand_size
    if dealt >= cards:
        largest = (cards - 1) // rules.players
        fix = f"Lower hand_size to {largest} or less, or add cards." if largest > 0 else "Add cards under [deck]."
        hand = "1 card" if rules.file.hand_size == 1 else f"{rules.file.hand_size} cards"
        players = "1 player" if rules.players == 1 else f"{rules.players} players"
        raise KeyFault(
            "hand_size",
            f"Dealing {hand} to {players} and turning one up takes {dealt + 1} cards, but the deck has {cards}. {fix}",
        )
    openers = sum(copies for copies, step in zip(rules.copies, program_for(rules).openings, strict=True) if step)
    if not openers:
        raise KeyFault(
            "opening.card",
            f'The deck has no opening card: none of its cards meets "{rules.file.opening.card}". '
            "Add copies of one that does, or change opening.card.",
        )
    if rules.redeal_chance(openers) > _MOST_REDEALS:
        raise KeyFault("opening.card", "Hardly any deal leaves an opening card in the pile. Add some, or deal fewer.")
