"""The cards in each hand that others have seen go there. Only a search asks, so it is kept only in watched games."""

from fairdeck.sim.engine.codes import NOBODY
from fairdeck.sim.engine.jit import climbing, rare
from fairdeck.sim.engine.layout import State

TO_ALL, TO_PARTNER = 0, 1  # the partner in an exchange also knows what passed between the two


@climbing
@rare
def remember(game: State, seat: int, face: int, known_to: int) -> None:
    for who in range(known_to, TO_PARTNER + 1):
        game.known[who, seat, face] += 1


@climbing
@rare
def forget(game: State, seat: int, face: int) -> None:
    """As one leaves the hand: it may be the very copy that was known."""
    for who in range(TO_PARTNER + 1):
        game.known[who, seat, face] -= game.known[who, seat, face] > 0


@climbing
@rare
def forget_hand(game: State, seat: int) -> None:
    game.confidant[seat] = NOBODY
    for face in range(len(game.gone)):
        game.known[TO_ALL, seat, face] = game.known[TO_PARTNER, seat, face] = 0
