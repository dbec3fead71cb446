"""Pairs of mechanisms whose meeting has no one common reading. A game that has both is refused, not guessed at."""

from collections.abc import Callable, Iterator

from fairdeck.sim.errors import KeyFault
from fairdeck.sim.messages import Message
from fairdeck.sim.rules.amounts import effect_lists
from fairdeck.sim.rules.card_schema import Effect
from fairdeck.sim.rules.schema import GameFile


def _effects(file: GameFile, test: Callable[[Effect], object]) -> Iterator[str]:
    return (key for key, effects in effect_lists(file, file.cards) if any(map(test, effects)))


def _card_keys(file: GameFile, *names: str) -> Iterator[str]:
    return (f"cards.{key}.{name}" for key, card in file.cards.items() for name in names if getattr(card, name))


def _lays_one_at_a_time(file: GameFile) -> Iterator[str]:
    yield from _card_keys(file, "then", "answers", "unless_holding", "leaves_game")
    yield from _effects(file, lambda effect: effect.name == "lay")
    yield from (f"turn.{name}" for name in ("jump_in", "draw_until_playable") if getattr(file.turn, name))
    yield from ["turn.after_drawing"] if file.turn.after_drawing != "pass" else []


def _breaks_the_ring(effect: Effect) -> bool:
    return effect.do == "goes_next" or effect.of == "turns" or (effect.do == "skip" and effect.who is not None)


def _needs_one_hand(file: GameFile) -> Iterator[str]:
    yield from _card_keys(file, "unless_holding")
    yield from _effects(file, lambda effect: effect.verb.moves_hands)
    yield from ["turn.hand_limit"] if file.turn.hand_limit else []


def _clashes(file: GameFile) -> Iterator[tuple[str, str]]:
    turn = file.turn
    if file.plays or turn.tricks:
        yield from ((key, "plays" if file.plays else "turn.tricks") for key in _lays_one_at_a_time(file))
    for name in (name for name, play in file.plays.items() if play.effects):  # which may take the top card away
        yield from ((key, f"plays.{name}.effects") for key in _card_keys(file, "names", "takes_on"))
    if turn.tricks:
        yield from ((key, "turn.tricks") for key in _effects(file, _breaks_the_ring))
    if file.places:
        yield from ((key, "places") for key in _needs_one_hand(file))
    if turn.hand_limit:
        yield from (("turn.hand_limit", key) for key in _effects(file, lambda effect: effect.do == "pick_up"))
        yield from [("turn.hand_limit", "turn.pick_up")] if turn.pick_up else []


def check_clashes(file: GameFile) -> None:
    for key, other in _clashes(file):
        raise KeyFault(key, Message("game-clash", effects=key.endswith("effects"), other=other))
