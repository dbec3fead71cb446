"""Which card each pick-up and each lost turn is owed to.

A laying is a go, a card and the seat that laid it, in one number. The opening card is nobody's, and costs nothing.
"""

from fairdeck.sim.engine.codes import NOBODY, Event, Op, Prompt
from fairdeck.sim.engine.jit import extra, inline, integer, rare
from fairdeck.sim.engine.layout import State, Step, Tables
from fairdeck.sim.engine.machine import pick, seldom
from fairdeck.sim.limits import MAX_CARDS, MAX_PLAYERS
from fairdeck.sim.play.card_notes import is_penalty
from fairdeck.sim.play.notes import Notes, acting_seat, is_last_word


@inline
def _laying(notes: Notes, card: int, seat: int) -> int:
    return integer(notes.go_number) << 16 | card << 8 | seat


@inline
def _card_of(laying: int) -> int:
    return laying >> 8 & 255


@inline
def _seat_of(laying: int) -> int:
    return laying & 255


@inline
def _latest_laying(game: State, tables: Tables, notes: Notes) -> int:
    is_laid = (game.cards_laid > 0) & (game.turns > game.round_start)
    return pick(is_laid, _laying(notes, tables.faces[game.last_laid].card, acting_seat(game)), NOBODY)


@inline
def _note_attack(notes: Notes, laying: int, victim: int, hits: int) -> None:
    go, seen = laying >> 16, notes.cards[_card_of(laying)]
    ranks = integer(notes.ranks[go % MAX_CARDS])
    seen.hits += hits * (ranks != 0)
    seen.hits_on_leader += hits * (ranks >> victim & 1)
    notes.hits_on_weakest += hits * (ranks >> MAX_PLAYERS + victim & 1)
    notes.attacks += notes.attacked[go % MAX_CARDS] != go
    notes.attacked[go % MAX_CARDS] = go


@inline
def _charge(notes: Notes, laying: int, victim: int, cards: int) -> None:
    if laying != NOBODY and cards > 0:
        seen, seat = notes.cards[_card_of(laying)], _seat_of(laying)
        if victim == seat:
            seen.cost_self += cards
        elif victim == notes.players[seat].next:
            seen.cost_next += cards
        else:
            seen.cost_others += cards
        if victim != seat:
            notes.attack_cards += cards
            _note_attack(notes, laying, victim, cards)


@inline
def _take_turn(notes: Notes, laying: int, victim: int) -> None:
    if laying != NOBODY and victim != _seat_of(laying):
        notes.cards[_card_of(laying)].turns_taken += 1
        _note_attack(notes, laying, victim, 1)


@inline
def note_unmet(game: State, tables: Tables, notes: Notes, step: Step, starts_turn: bool) -> None:
    """A player who lays nothing for a card that asks for one may draw, or lose the turn. Another go asks nothing."""
    if starts_turn:
        notes.unmet = NOBODY
    elif step.prompt == Prompt.FOLLOW:
        notes.unmet = _laying(notes, tables.faces[game.last_laid].card, acting_seat(game))
    elif step.prompt == Prompt.ANSWER or step.prompt == Prompt.BOUND:
        notes.unmet = notes.binding


@inline
def note_drawn(game: State, notes: Notes, cards: int) -> None:
    _charge(notes, notes.unmet, game.seat, cards)


@inline
def _note_another_go(tables: Tables, notes: Notes, laying: int, seat: int) -> None:
    """With two players it is a skip in other words."""
    if tables.players == 2:
        _take_turn(notes, laying, 1 - seat)


@inline
def _extra_turn_place(notes: Notes, waiting: int) -> int:
    return min(waiting, len(notes.repeating) - 1)


@inline
def note_turn_lost(notes: Notes, seat: int) -> None:
    """As the seat's turn has ended."""
    if seldom((notes.unmet != NOBODY) & (_seat_of(notes.unmet) != seat)):
        _take_turn(notes, notes.unmet, seat)


@inline
def note_skips(game: State, notes: Notes) -> None:
    skips = 0
    for n in range(game.event_count):
        if game.events[n].kind == Event.SKIPPED:
            _take_turn(notes, notes.skipping[skips], game.events[n].seat)
            skips += 1


@inline
def note_extra_turn(game: State, tables: Tables, notes: Notes) -> None:
    """As it begins."""
    _note_another_go(tables, notes, notes.repeating[_extra_turn_place(notes, game.extra_turns)], game.seat)


@inline
def _note_pick_ups(game: State, tables: Tables, notes: Notes, is_owed: bool) -> None:
    paid = 0
    for n in range(game.event_count):
        event = game.events[n]
        if event.kind == Event.DREW or event.kind == Event.PICKED_UP:
            _charge(notes, notes.unmet, event.seat, 1)
        elif event.kind == Event.PENALISED and is_owed:
            _charge(notes, notes.owing[min(paid, game.owed - 1)], event.seat, 1)
            paid += 1
        elif is_penalty(game, event.kind) and event.seat == acting_seat(game):
            _charge(notes, _latest_laying(game, tables, notes), event.seat, 1)
        elif is_penalty(game, event.kind):
            notes.inflicted[event.seat, tables.faces[game.last_laid].card] += 1
            notes.unsettled = True


@inline
def _hand_over(game: State, tables: Tables, notes: Notes, victim: int, old_hand_at: int) -> None:
    grown = integer(game.hand_size[victim]) - integer(game.hand_size[old_hand_at])
    notes.handed[victim, tables.faces[game.last_laid].card] += max(grown, 0)
    notes.unsettled = True


@inline
def _note_hands_moved(game: State, tables: Tables, notes: Notes) -> None:
    """A player who gets a larger hand than they gave has picked up the difference."""
    for n in range(game.event_count):
        event = game.events[n]
        if event.kind == Event.SWAPPED_HANDS:
            _hand_over(game, tables, notes, event.seat, event.value)
            _hand_over(game, tables, notes, event.value, event.seat)
        elif event.kind == Event.PASSED_HANDS:
            for victim in range(tables.players):
                if not game.is_out[victim]:
                    _hand_over(game, tables, notes, victim, game.neighbour[event.value, victim])


@inline
def _note_owing(game: State, notes: Notes, step: Step) -> None:
    for n in range(max(integer(game.owed) - integer(step.amount), 0), integer(game.owed)):
        notes.owing[n] = notes.binding


@extra
@inline
def _note_extra_costs(game: State, tables: Tables, notes: Notes, step: Step) -> None:
    op, card = step.op, tables.faces[game.last_laid].card
    if op == Op.CHALLENGE and not game.guilty:
        _note_owing(game, notes, step)
    elif op == Op.DRAW or op == Op.PAY_UNTIL or op == Op.CHALLENGE or op == Op.END_ROUND:
        notes.unmet = NOBODY if op == Op.CHALLENGE else notes.unmet
        _note_pick_ups(game, tables, notes, op != Op.DRAW)
    elif op == Op.PAY_TURNS:
        for n in range(1, game.owed):  # the first is this turn
            _take_turn(notes, notes.owing[n], game.seat)
    elif op == Op.MISS_TURN:
        _take_turn(notes, _latest_laying(game, tables, notes), game.seat)
    elif op == Op.SHUFFLE_HANDS:
        for seat in range(tables.players):
            notes.handed[seat, card] += max(game.hand_size[seat] - notes.players[seat].hand_before, 0)
        notes.unsettled = True
    for n in range(game.event_count):
        event = game.events[n]
        if event.kind == Event.GAVE or event.kind == Event.RECEIVED:
            notes.handed[event.seat, card] += 1 if event.kind == Event.RECEIVED else -1
            notes.unsettled = True


@extra
@inline
def before_step(game: State, tables: Tables, notes: Notes, step: Step) -> None:
    if step.op == Op.SHUFFLE_HANDS:
        for seat in range(tables.players):
            notes.players[seat].hand_before = game.hand_size[seat]


@inline
def note_costs(game: State, tables: Tables, notes: Notes, step: Step, seat: int) -> None:
    """After a step that `seat` took, which neither asked for a card to lay nor ended the turn."""
    op = step.op
    if Op.DRAW_STUCK <= op <= Op.DRAW_OTHERS or op == Op.PAY_PENALTY or op == Op.PICK_UP:
        _note_pick_ups(game, tables, notes, op == Op.PAY_PENALTY)
    elif op == Op.SET_PENALTY or op == Op.ADD_TO_FACED or op == Op.ADD_TO_OWN:
        notes.binding = _latest_laying(game, tables, notes)
        _note_owing(game, notes, step)
        notes.largest_penalty = max(notes.largest_penalty, game.owed)
    elif op == Op.BIND or op == Op.BIND_ALL:
        notes.binding = _latest_laying(game, tables, notes)
    elif op == Op.SKIP:
        notes.skipping[game.skips - 1] = _latest_laying(game, tables, notes)
    elif op == Op.EXTRA_TURN:
        notes.repeating[_extra_turn_place(notes, game.extra_turns - 1)] = _latest_laying(game, tables, notes)
    elif op == Op.GO_AGAIN:
        _note_another_go(tables, notes, _latest_laying(game, tables, notes), seat)
    elif op == Op.PASS_HANDS or op == Op.PICK_SIDE or op == Op.PICK_PLAYER or op == Op.SWAP:
        _note_hands_moved(game, tables, notes)
    elif op >= Op.PICK_CARD and op != Op.HAND_OVER:  # an exchange is no card's doing
        _note_extra_costs(game, tables, notes, step)


@rare
def settle_go(game: State, tables: Tables, notes: Notes, seat: int) -> None:
    """Only as a go ends is it known who is next, and whether the game is over, so that nobody need pick up."""
    notes.unsettled = False
    for victim in range(tables.players):
        for card in range(tables.card_count):
            cards, notes.handed[victim, card] = notes.handed[victim, card], 0
            if not is_last_word(game, tables):
                cards, notes.inflicted[victim, card] = cards + notes.inflicted[victim, card], 0
            _charge(notes, _laying(notes, card, seat), victim, cards)
