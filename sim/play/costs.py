"""Which card each pick-up and each lost turn is owed to.

A laying is a go, a card and the seat that laid it, in one number. The opening card is nobody's, and costs nothing.
"""

from fairdeck.sim.engine.codes import NOBODY, Event, Op, Prompt
from fairdeck.sim.engine.jit import Index, extra, inline, integer
from fairdeck.sim.engine.layout import State, Step, Tables
from fairdeck.sim.engine.ring import next_seat
from fairdeck.sim.limits import MAX_CARDS, MAX_PLAYERS
from fairdeck.sim.play.scoresheet import Blame, Player, Scoresheet, Seen, acting_seat, is_last_word, is_penalty
from fairdeck.sim.play.tally import CardCount, Feel


@inline
def _laying(sheet: Scoresheet, card: Index, seat: Index) -> int:
    return (integer(sheet.blame[Blame.GO.value]) * MAX_CARDS + integer(card)) * MAX_PLAYERS + integer(seat)


@inline
def _card_of(laying: int) -> int:
    return laying // MAX_PLAYERS % MAX_CARDS


@inline
def _latest_laying(game: State, tables: Tables, sheet: Scoresheet) -> int:
    is_laid = game.cards_laid and game.turns > game.round_start
    return _laying(sheet, tables.faces[game.last_laid].card, acting_seat(game)) if is_laid else NOBODY


@inline
def _note_attack(sheet: Scoresheet, laying: int, victim: int, hits: int) -> None:
    go, block = laying // (MAX_PLAYERS * MAX_CARDS), sheet.blame[Blame.BLOCK.value]
    ranks, feel, counts = sheet.ranks[go % MAX_CARDS], sheet.feel[block], sheet.cards[block, _card_of(laying)]
    hits *= ranks != 0
    feel[Feel.HITS.value] += hits
    feel[Feel.HITS_ON_LEADER.value] += hits * (ranks >> victim & 1)
    feel[Feel.HITS_ON_WEAKEST.value] += hits * (ranks >> MAX_PLAYERS + victim & 1)
    counts[CardCount.HITS.value] += hits
    counts[CardCount.HITS_ON_LEADER.value] += hits * (ranks >> victim & 1)
    sheet.blame[Blame.ATTACKS.value] += sheet.attacked[go % MAX_CARDS] != go
    sheet.attacked[go % MAX_CARDS] = go


@inline
def _charge(sheet: Scoresheet, laying: int, victim: int, cards: int) -> None:
    if laying != NOBODY and cards > 0:
        seen, seat = sheet.seen[_card_of(laying)], laying % MAX_PLAYERS
        if victim == seat:
            seen[Seen.COST_SELF.value] += cards
        elif victim == sheet.players[seat, Player.NEXT.value]:
            seen[Seen.COST_NEXT.value] += cards
        else:
            seen[Seen.COST_OTHERS.value] += cards
        if victim != seat:
            sheet.blame[Blame.ATTACK_CARDS.value] += cards
            _note_attack(sheet, laying, victim, cards)


@inline
def _take_turn(sheet: Scoresheet, laying: int, victim: int) -> None:
    if laying != NOBODY and victim != laying % MAX_PLAYERS:
        sheet.seen[_card_of(laying), Seen.TURNS_TAKEN.value] += 1
        _note_attack(sheet, laying, victim, 1)


@inline
def _note_asked(game: State, tables: Tables, sheet: Scoresheet, step: Step) -> None:
    """A player who lays nothing for a card that asks for one may draw, or lose the turn. Another go asks nothing."""
    blame = sheet.blame
    if step.prompt == Prompt.TURN or (game.event_count and game.events[0].kind == Event.LAID):
        blame[Blame.UNMET.value] = NOBODY
    elif step.prompt == Prompt.FOLLOW:
        blame[Blame.UNMET.value] = _latest_laying(game, tables, sheet)
    elif step.prompt == Prompt.ANSWER or step.prompt == Prompt.BOUND:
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
        elif game.events[n].kind == Event.TURN and game.seat == seat and sheet.blame[Blame.GOES_AGAIN.value]:
            _note_another_go(tables, sheet, sheet.repeating[_extra_turn_place(sheet, game.extra_turns)], seat)


@inline
def _note_pick_ups(game: State, tables: Tables, sheet: Scoresheet, is_owed: bool) -> None:
    paid = 0
    for n in range(game.event_count):
        event = game.events[n]
        if event.kind == Event.DREW or event.kind == Event.PICKED_UP:
            _charge(sheet, sheet.blame[Blame.UNMET.value], event.seat, 1)
        elif event.kind == Event.PENALISED and is_owed:
            _charge(sheet, sheet.owing[min(paid, game.owed - 1)], event.seat, 1)
            paid += 1
        elif is_penalty(game, event.kind) and event.seat == acting_seat(game):
            _charge(sheet, _latest_laying(game, tables, sheet), event.seat, 1)
        elif is_penalty(game, event.kind):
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
def _note_owing(game: State, sheet: Scoresheet, step: Step) -> None:
    for n in range(max(integer(game.owed) - integer(step.amount), 0), integer(game.owed)):
        sheet.owing[n] = sheet.blame[Blame.BINDING.value]


@extra
@inline
def _note_extra_costs(game: State, tables: Tables, sheet: Scoresheet, step: Step) -> None:
    op, card = step.op, tables.faces[game.last_laid].card
    if op == Op.CHALLENGE and not game.guilty:
        _note_owing(game, sheet, step)
    elif op == Op.DRAW or op == Op.PAY_UNTIL or op == Op.CHALLENGE or op == Op.END_ROUND:
        sheet.blame[Blame.UNMET.value] = NOBODY if op == Op.CHALLENGE else sheet.blame[Blame.UNMET.value]
        _note_pick_ups(game, tables, sheet, op != Op.DRAW)
    elif op == Op.PAY_TURNS:
        for n in range(1, game.owed):  # the first is this turn
            _take_turn(sheet, sheet.owing[n], game.seat)
    elif op == Op.MISS_TURN:
        _take_turn(sheet, _latest_laying(game, tables, sheet), game.seat)
    elif op == Op.SHUFFLE_HANDS:
        for seat in range(tables.players):
            sheet.handed[seat, card] += max(game.hand_size[seat] - sheet.players[seat, Player.HAND_BEFORE.value], 0)
        sheet.blame[Blame.UNSETTLED.value] = True
    for n in range(game.event_count):
        event = game.events[n]
        if event.kind == Event.GAVE or event.kind == Event.RECEIVED:
            sheet.handed[event.seat, card] += 1 if event.kind == Event.RECEIVED else -1
            sheet.blame[Blame.UNSETTLED.value] = True


@inline
def before_step(game: State, tables: Tables, sheet: Scoresheet, step: Step) -> None:
    sheet.blame[Blame.GOES_AGAIN.value] = game.extra_turns
    if step.op == Op.SHUFFLE_HANDS:
        for seat in range(tables.players):
            sheet.players[seat, Player.HAND_BEFORE.value] = game.hand_size[seat]


@inline
def note_costs(game: State, tables: Tables, sheet: Scoresheet, step: Step, seat: Index) -> None:
    """After a step that `seat` took."""
    op = step.op
    if op == Op.LAY:
        _note_asked(game, tables, sheet, step)
    elif op == Op.END_TURN:
        _note_turns_lost(game, tables, sheet, seat)
    elif Op.DRAW_STUCK <= op <= Op.DRAW_OTHERS or op == Op.PAY_PENALTY or op == Op.PICK_UP:
        _note_pick_ups(game, tables, sheet, op == Op.PAY_PENALTY)
    elif op == Op.SET_PENALTY or op == Op.ADD_TO_FACED or op == Op.ADD_TO_OWN:
        sheet.blame[Blame.BINDING.value] = _latest_laying(game, tables, sheet)
        _note_owing(game, sheet, step)
        sheet.blame[Blame.LARGEST_PENALTY.value] = max(sheet.blame[Blame.LARGEST_PENALTY.value], game.owed)
    elif op == Op.BIND or op == Op.BIND_ALL:
        sheet.blame[Blame.BINDING.value] = _latest_laying(game, tables, sheet)
    elif op == Op.SKIP:
        sheet.skipping[game.skips - 1] = _latest_laying(game, tables, sheet)
    elif op == Op.EXTRA_TURN:
        sheet.repeating[_extra_turn_place(sheet, game.extra_turns - 1)] = _latest_laying(game, tables, sheet)
    elif op == Op.GO_AGAIN:
        _note_another_go(tables, sheet, _latest_laying(game, tables, sheet), seat)
    elif op == Op.PASS_HANDS or op == Op.PICK_SIDE or op == Op.PICK_PLAYER or op == Op.SWAP:
        _note_hands_moved(game, tables, sheet)
    elif op >= Op.PICK_CARD and op != Op.HAND_OVER:  # an exchange is no card's doing
        _note_extra_costs(game, tables, sheet, step)


@inline
def settle_go(game: State, tables: Tables, sheet: Scoresheet, seat: Index) -> None:
    """Only as a go ends is it known who is next, and whether the game is over, so that nobody need pick up."""
    sheet.players[seat, Player.NEXT.value] = next_seat(game, seat)
    if sheet.blame[Blame.UNSETTLED.value]:
        sheet.blame[Blame.UNSETTLED.value] = False
        for victim in range(integer(tables.players)):
            for card in range(len(sheet.seen)):
                cards, sheet.handed[victim, card] = sheet.handed[victim, card], 0
                if not is_last_word(game, tables):
                    cards, sheet.inflicted[victim, card] = cards + sheet.inflicted[victim, card], 0
                _charge(sheet, _laying(sheet, card, seat), victim, cards)
