"""The steps that only climbing games have."""

from fairdeck.sim.engine import sets
from fairdeck.sim.engine.cards import give, take
from fairdeck.sim.engine.clock import time_pick_up
from fairdeck.sim.engine.codes import DECISION, Event, Op, Prompt
from fairdeck.sim.engine.counters import situation_of
from fairdeck.sim.engine.events import is_watched, note
from fairdeck.sim.engine.jit import climbing, inline, integer, routine
from fairdeck.sim.engine.layout import State, Step, Tables
from fairdeck.sim.engine.memory import TO_PARTNER, remember
from fairdeck.sim.engine.places import pick_up, put_in_place, row_of


@inline
def _find_room(game: State, tables: Tables) -> bool:
    """Whether a player has a card to lay out. They go from the first player on, and fill their places in order."""
    game.seat = game.first
    for _ in range(tables.players):
        for place in range(tables.place_count):
            if game.hand_size[row_of(game.seat, place)] < tables.places[place].cards:
                game.receiver = place
                return True
        game.seat = game.neighbour[0, game.seat]
    return False


@inline
def _find_partners(game: State, tables: Tables, step: Step) -> bool:
    """Whether the last round left two players that far from its two ends."""
    high, low = integer(step.amount), integer(tables.players) - 1 - integer(step.amount)
    if not game.rounds or high >= low:
        return False
    giver, receiver = (low, high) if step.prompt == Prompt.HAND_UP else (high, low)
    game.seat, game.receiver = game.finishers[giver], game.finishers[receiver]
    return True


@routine
def _before_play(game: State, tables: Tables, step: Step) -> int:
    if step.op == Op.BEGIN_PLAY:
        game.seat = game.first
        return integer(game.opening_step)
    if not (_find_room(game, tables) if step.op == Op.LAY_OUT else _find_partners(game, tables, step)):
        game.seat = game.first
        return integer(step.otherwise)
    for word in range(len(game.options)):
        game.options[word] = game.held[game.seat, word]
    if step.lowest_first:
        sets.keep_lowest(game.options, step.rank)
    game.first_named = game.named_options = 0
    return DECISION


@climbing
@routine
def choose_before_play(game: State, step: Step, face: int) -> None:
    take(game, game.seat, face)
    if step.op == Op.LAY_OUT:
        put_in_place(game, game.seat, game.receiver, face, Event.LAID_OUT)
        return
    give(game, game.receiver, face)
    if is_watched(game):
        note(game, Event.GAVE, game.seat, face)
        note(game, Event.RECEIVED, game.receiver, face)
        remember(game, game.receiver, face, TO_PARTNER)
        game.confidant[game.receiver] = game.seat


@inline
def _last_laid_meets(game: State, tables: Tables, step: Step) -> bool:
    if game.cards_laid == game.laid_before_turn:
        return False
    case = tables.steps[step.cases[situation_of(game, tables, tables.lookup, 0)]] if step.has_cases else step
    return sets.has(case.allowed[game.table], game.last_laid) > 0


@climbing
@inline
def try_climbing(game: State, tables: Tables, step: Step) -> int:
    if step.op == Op.IF_LAST_LAID:
        return integer(step.next if _last_laid_meets(game, tables, step) else step.otherwise)
    if step.op != Op.PICK_UP:
        return _before_play(game, tables, step)
    is_effect = step.prompt != Prompt.TURN
    if is_effect and game.discard_size:
        time_pick_up(game, game.turns)
    pick_up(game, Event.MADE_TO_PICK_UP if is_effect else Event.PICKED_UP)
    return integer(step.next)
