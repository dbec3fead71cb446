"""Which card each pick-up and each lost turn is owed to.

A laying is a card and the seat that laid it, in one number. The opening card is nobody's, and costs nothing.
"""

from fairdeck.sim.engine.jit import Index, inline, integer
from fairdeck.sim.engine.layout import State, Step, Tables
from fairdeck.sim.engine.turns import next_seat
from fairdeck.sim.engine.words import NOBODY, Event, Op, Prompt
from fairdeck.sim.limits import MAX_PLAYERS
from fairdeck.sim.play.scoresheet import Blame, Player, Scoresheet, Seen


@inline
def _latest_laying(game: State, tables: Tables) -> int:
    return integer(tables.faces[game.last_laid].card) * MAX_PLAYERS + integer(game.seat) if game.cards_laid else NOBODY


@inline
def _charge(sheet: Scoresheet, laying: int, victim: int, cards: int) -> None:
    if laying != NOBODY:
        seen, seat = sheet.seen[laying // MAX_PLAYERS], laying % MAX_PLAYERS
        if victim == seat:
            seen[Seen.COST_SELF.value] += cards
        elif victim == sheet.players[seat, Player.NEXT.value]:
            seen[Seen.COST_NEXT.value] += cards
        else:
            seen[Seen.COST_OTHERS.value] += cards


@inline
def _take_turn(sheet: Scoresheet, laying: int, victim: int) -> None:
    if laying != NOBODY:
        sheet.seen[laying // MAX_PLAYERS, Seen.TURNS_TAKEN.value] += victim != laying % MAX_PLAYERS


@inline
def _note_asked(game: State, tables: Tables, sheet: Scoresheet, step: Step) -> None:
    """A player who lays nothing for a card that asks for one may draw, or lose the turn. Another go asks nothing."""
    blame = sheet.blame
    if step.prompt == Prompt.TURN or (game.event_count and game.events[0].kind == Event.LAID):
        blame[Blame.UNMET.value] = NOBODY
    elif step.prompt == Prompt.FOLLOW:
        blame[Blame.UNMET.value] = _latest_laying(game, tables)
    elif step.prompt != Prompt.DRAWN:
        blame[Blame.UNMET.value] = blame[Blame.BINDING.value]


@inline
def _note_turns_lost(game: State, sheet: Scoresheet, seat: Index) -> None:
    _take_turn(sheet, sheet.blame[Blame.UNMET.value], seat)
    skips = 0
    for n in range(game.event_count):
        if game.events[n].kind == Event.SKIPPED:
            _take_turn(sheet, sheet.skipping[skips], game.events[n].seat)
            skips += 1


@inline
def _note_pick_ups(game: State, tables: Tables, sheet: Scoresheet, step: Step) -> None:
    paid = 0
    for n in range(game.event_count):
        event = game.events[n]
        if event.kind == Event.DREW:
            _charge(sheet, sheet.blame[Blame.UNMET.value], event.seat, 1)
        elif event.kind == Event.PENALISED and step.op == Op.PAY_PENALTY:
            _charge(sheet, sheet.owing[paid], event.seat, 1)
            paid += 1
        elif event.kind == Event.PENALISED and event.seat == game.seat:
            _charge(sheet, _latest_laying(game, tables), event.seat, 1)
        elif event.kind == Event.PENALISED:
            sheet.inflicted[event.seat, tables.faces[game.last_laid].card] += 1
            sheet.blame[Blame.UNSETTLED.value] = True


@inline
def note_costs(game: State, tables: Tables, sheet: Scoresheet, step: Step, seat: Index) -> None:
    """After a step that `seat` took."""
    op = step.op
    if op == Op.LAY:
        _note_asked(game, tables, sheet, step)
    elif op == Op.END_TURN:
        _note_turns_lost(game, sheet, seat)
    elif Op.DRAW_STUCK <= op <= Op.DRAW_OTHERS or op == Op.PAY_PENALTY:
        _note_pick_ups(game, tables, sheet, step)
    elif op == Op.SET_PENALTY or op == Op.ADD_TO_FACED or op == Op.ADD_TO_OWN:
        sheet.blame[Blame.BINDING.value] = _latest_laying(game, tables)
        for n in range(max(integer(game.owed) - integer(step.amount), 0), integer(game.owed)):
            sheet.owing[n] = _latest_laying(game, tables)
    elif op == Op.BIND:
        sheet.blame[Blame.BINDING.value] = _latest_laying(game, tables)
    elif op == Op.SKIP:
        sheet.skipping[game.skips - 1] = _latest_laying(game, tables)


@inline
def settle_go(game: State, tables: Tables, sheet: Scoresheet, seat: Index) -> None:
    """Only as a go ends is it known who is next, and whether the game is over, so that nobody need pick up."""
    sheet.players[seat, Player.NEXT.value] = next_seat(game, seat)
    if sheet.blame[Blame.UNSETTLED.value]:
        sheet.blame[Blame.UNSETTLED.value] = False
        for victim in range(integer(tables.players)):
            for card in range(len(sheet.seen)):
                if sheet.inflicted[victim, card] and not game.finished:
                    _charge(sheet, card * MAX_PLAYERS + seat, victim, sheet.inflicted[victim, card])
                    sheet.inflicted[victim, card] = 0
