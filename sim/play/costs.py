"""Which card each pick-up and each lost turn is owed to.

A laying is a go, a card and the seat that laid it, in one number. The opening card is nobody's, and costs nothing.
"""

from fairdeck.sim.engine.jit import Index, inline, integer
from fairdeck.sim.engine.layout import State, Step, Tables
from fairdeck.sim.engine.turns import next_seat
from fairdeck.sim.engine.words import NOBODY, Event, Op, Prompt
from fairdeck.sim.limits import MAX_CARDS, MAX_PLAYERS
from fairdeck.sim.play.scoresheet import Blame, Player, Scoresheet, Seen


@inline
def _laying(sheet: Scoresheet, card: Index, seat: Index) -> int:
    return (integer(sheet.blame[Blame.GO.value]) * MAX_CARDS + integer(card)) * MAX_PLAYERS + integer(seat)


@inline
def _latest_laying(game: State, tables: Tables, sheet: Scoresheet) -> int:
    return _laying(sheet, tables.faces[game.last_laid].card, game.seat) if game.cards_laid else NOBODY


@inline
def _note_attack(sheet: Scoresheet, laying: int) -> None:
    go = laying // (MAX_PLAYERS * MAX_CARDS)
    sheet.blame[Blame.ATTACKS.value] += sheet.attacked[go % MAX_CARDS] != go
    sheet.attacked[go % MAX_CARDS] = go


@inline
def _charge(sheet: Scoresheet, laying: int, victim: int, cards: int) -> None:
    if laying != NOBODY and cards:
        seen, seat = sheet.seen[laying // MAX_PLAYERS % MAX_CARDS], laying % MAX_PLAYERS
        if victim == seat:
            seen[Seen.COST_SELF.value] += cards
        elif victim == sheet.players[seat, Player.NEXT.value]:
            seen[Seen.COST_NEXT.value] += cards
        else:
            seen[Seen.COST_OTHERS.value] += cards
        if victim != seat:
            sheet.blame[Blame.ATTACK_CARDS.value] += cards
            _note_attack(sheet, laying)


@inline
def _take_turn(sheet: Scoresheet, laying: int, victim: int) -> None:
    if laying != NOBODY and victim != laying % MAX_PLAYERS:
        sheet.seen[laying // MAX_PLAYERS % MAX_CARDS, Seen.TURNS_TAKEN.value] += 1
        _note_attack(sheet, laying)


@inline
def _note_asked(game: State, tables: Tables, sheet: Scoresheet, step: Step) -> None:
    """A player who lays nothing for a card that asks for one may draw, or lose the turn. Another go asks nothing."""
    blame = sheet.blame
    if step.prompt == Prompt.TURN or (game.event_count and game.events[0].kind == Event.LAID):
        blame[Blame.UNMET.value] = NOBODY
    elif step.prompt == Prompt.FOLLOW:
        blame[Blame.UNMET.value] = _latest_laying(game, tables, sheet)
    elif step.prompt != Prompt.DRAWN:
        blame[Blame.UNMET.value] = blame[Blame.BINDING.value]


@inline
def _note_another_go(tables: Tables, sheet: Scoresheet, laying: int, seat: Index) -> None:
    """With two players it is a skip in other words."""
    if tables.players == 2:
        _take_turn(sheet, laying, 1 - integer(seat))


@inline
def _extra_turn_place(sheet: Scoresheet, waiting: int) -> int:
    return min(waiting, len(sheet.repeating) - 1)


@inline
def _note_turns_lost(game: State, tables: Tables, sheet: Scoresheet, seat: Index) -> None:
    _take_turn(sheet, sheet.blame[Blame.UNMET.value], seat)
    skips = 0
    for n in range(game.event_count):
        if game.events[n].kind == Event.SKIPPED:
            _take_turn(sheet, sheet.skipping[skips], game.events[n].seat)
            skips += 1
        elif game.events[n].kind == Event.TURN and game.seat == seat and not skips:
            _note_another_go(tables, sheet, sheet.repeating[_extra_turn_place(sheet, game.extra_turns)], seat)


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
            _charge(sheet, _latest_laying(game, tables, sheet), event.seat, 1)
        elif event.kind == Event.PENALISED:
            sheet.inflicted[event.seat, tables.faces[game.last_laid].card] += 1
            sheet.blame[Blame.UNSETTLED.value] = True


@inline
def _hand_over(game: State, tables: Tables, sheet: Scoresheet, victim: Index, old_hand_at: Index) -> None:
    grown = integer(game.hand_size[victim]) - integer(game.hand_size[old_hand_at])
    sheet.handed[victim, tables.faces[game.last_laid].card] += max(grown, 0)
    sheet.blame[Blame.UNSETTLED.value] = True


@inline
def _note_hands_moved(game: State, tables: Tables, sheet: Scoresheet) -> None:
    """A player who gets a larger hand than they gave has picked up the difference."""
    for n in range(game.event_count):
        event = game.events[n]
        if event.kind == Event.SWAPPED_HANDS:
            _hand_over(game, tables, sheet, event.seat, event.value)
            _hand_over(game, tables, sheet, event.value, event.seat)
        elif event.kind == Event.PASSED_HANDS:
            for victim in range(tables.players):
                if not game.is_out[victim]:
                    _hand_over(game, tables, sheet, victim, game.neighbour[event.value, victim])


@inline
def note_costs(game: State, tables: Tables, sheet: Scoresheet, step: Step, seat: Index) -> None:
    """After a step that `seat` took."""
    op = step.op
    if op == Op.LAY:
        _note_asked(game, tables, sheet, step)
    elif op == Op.END_TURN:
        _note_turns_lost(game, tables, sheet, seat)
    elif Op.DRAW_STUCK <= op <= Op.DRAW_OTHERS or op == Op.PAY_PENALTY:
        _note_pick_ups(game, tables, sheet, step)
    elif op == Op.SET_PENALTY or op == Op.ADD_TO_FACED or op == Op.ADD_TO_OWN:
        sheet.blame[Blame.BINDING.value] = _latest_laying(game, tables, sheet)
        for n in range(max(integer(game.owed) - integer(step.amount), 0), integer(game.owed)):
            sheet.owing[n] = _latest_laying(game, tables, sheet)
    elif op == Op.BIND:
        sheet.blame[Blame.BINDING.value] = _latest_laying(game, tables, sheet)
    elif op == Op.SKIP:
        sheet.skipping[game.skips - 1] = _latest_laying(game, tables, sheet)
    elif op == Op.EXTRA_TURN:
        sheet.repeating[_extra_turn_place(sheet, game.extra_turns - 1)] = _latest_laying(game, tables, sheet)
    elif op == Op.GO_AGAIN:
        _note_another_go(tables, sheet, _latest_laying(game, tables, sheet), seat)
    elif op == Op.PASS_HANDS or op == Op.PICK_SIDE or op == Op.PICK_PLAYER:
        _note_hands_moved(game, tables, sheet)


@inline
def settle_go(game: State, tables: Tables, sheet: Scoresheet, seat: Index) -> None:
    """Only as a go ends is it known who is next, and whether the game is over, so that nobody need pick up."""
    sheet.players[seat, Player.NEXT.value] = next_seat(game, seat)
    if sheet.blame[Blame.UNSETTLED.value]:
        sheet.blame[Blame.UNSETTLED.value] = False
        for victim in range(integer(tables.players)):
            for card in range(len(sheet.seen)):
                cards, sheet.handed[victim, card] = sheet.handed[victim, card], 0
                if not game.finished:
                    cards, sheet.inflicted[victim, card] = cards + sheet.inflicted[victim, card], 0
                _charge(sheet, _laying(sheet, card, seat), victim, cards)
