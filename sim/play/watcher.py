"""The kernel that counts what happens to cards and players. It also serves bots that search.

The watcher counts goes, not turns. A go is a chance to lay or draw: a turn that only takes a penalty is none, as a
skipped turn is none. So the wording of a rule changes no count.

Layings and the ends of turns are nearly all the steps, so each has a path of its own, which does only what it needs.
"""

from fairdeck.sim.bots.policy import choose_laying, choose_other, option_count
from fairdeck.sim.bots.search import SearchRoom, think_over
from fairdeck.sim.engine import sets
from fairdeck.sim.engine.cards import draw
from fairdeck.sim.engine.clock import timed_so_far
from fairdeck.sim.engine.codes import DECISION, END_TURN, FIRST_PLAY, NAMED, NOBODY, OVER, USUAL_TURN, Event, Op, Prompt
from fairdeck.sim.engine.decisions import apply_laying, apply_other, leads_to_laying, offer_cards
from fairdeck.sim.engine.jit import apart, climbs, extra, has_extras, inline, integer, kernel, logs, routine
from fairdeck.sim.engine.layout import Array, State, Step, Tables
from fairdeck.sim.engine.loop import try_other
from fairdeck.sim.engine.machine import pick, seldom
from fairdeck.sim.engine.ring import next_seat
from fairdeck.sim.engine.turns import end_turn
from fairdeck.sim.play import costs
from fairdeck.sim.play.card_notes import note_deal, note_events, note_gain, note_laid, note_offer
from fairdeck.sim.play.games import begin, write_outcome
from fairdeck.sim.play.notes import Notes, clear_game, clear_round
from fairdeck.sim.play.race import note_match_standing, note_point, note_race_laying, note_standing
from fairdeck.sim.play.scoresheet import Scoresheet
from fairdeck.sim.play.sums import add_up_game, add_up_race, add_up_round, note_left_over
from fairdeck.sim.play.tally import BLOCKS

_READ = (
    *(Event.DEALT, Event.DEALT_ASIDE, Event.DREW, Event.PENALISED, Event.TOPPED_UP, Event.REFILLED, Event.FINED),
    *(Event.PICKED_UP, Event.MADE_TO_PICK_UP, Event.DISCARDED, Event.BLOCKED, Event.DROPPED, Event.GAVE),
    *(Event.RECEIVED, Event.PASSED_HANDS, Event.SWAPPED_HANDS, Event.SKIPPED, Event.EMPTIED),
    *(Event.CALLED, Event.MISSED_CALL),
)


@inline
def _start_go(game: State, tables: Tables, notes: Notes, sheet: Scoresheet) -> None:
    """Picking up for an earlier go is over, even if that go was in this turn."""
    seat, started = integer(game.seat), integer(game.turns) + integer(game.timed_extra) - 1
    if seldom(notes.keeps_course != 0):
        note_point(game, tables, notes, sheet.course, notes.goes + 1, started)
    player = notes.players[seat]
    has_waited = integer(seat != notes.went_last) & player.has_gone
    wait = (started - player.go_ended) * has_waited
    notes.waits, notes.waited = notes.waits + has_waited, notes.waited + wait
    notes.longest_wait = max(notes.longest_wait, wait)
    notes.went_last, player.has_gone = seat, 1
    notes.largest_hand = max(notes.largest_hand, game.hand_size[seat])
    notes.go_number += 1
    note_standing(game, tables, notes, sheet.trailing)
    notes.goes, notes.laid_before = notes.goes + 1, game.cards_laid
    notes.clock_lead = started + 1 - timed_so_far(game)
    notes.going, notes.had_choice, notes.had_card, notes.was_stuck = 1, 0, 0, 0


@inline
def _time_go(game: State, notes: Notes) -> None:
    """Before the step that ends it, which moves the clock on to the next."""
    notes.players[game.seat].go_ended = notes.clock_lead + timed_so_far(game)


@inline
def _end_go(game: State, tables: Tables, notes: Notes, seat: int) -> None:
    player = notes.players[seat]
    notes.going, notes.no_choice, notes.stuck = 0, notes.no_choice + 1 - notes.had_choice, notes.stuck + notes.was_stuck
    player.drought = pick(game.cards_laid != notes.laid_before, 0, player.drought + 1)
    notes.longest_drought = max(notes.longest_drought, player.drought)
    player.next = next_seat(game, seat)
    if seldom(notes.unsettled != 0):
        costs.settle_go(game, tables, notes, seat)


@inline
def _note_laying(game: State, tables: Tables, notes: Notes, cards: int) -> None:
    for beneath in range(1, cards if climbs(game) else 0):
        note_laid(tables, notes, game.discards[game.discard_size - 1 - beneath])
    note_laid(tables, notes, game.last_laid)
    notes.unmet = NOBODY


@inline
def _lay_step(
    game: State, tables: Tables, seats: Array, room: SearchRoom, notes: Notes, sheet: Scoresheet, at: int
) -> tuple[int, bool]:
    """The next step, and whether it is a LAY step."""
    step, laid_so_far = tables.steps[at], integer(game.cards_laid)
    starts_turn = at == USUAL_TURN or step.prompt == Prompt.TURN
    if starts_turn and not notes.going:
        _start_go(game, tables, notes, sheet)
    if not offer_cards(game, tables, step):
        notes.was_stuck |= climbs(game) and step.of_plays  # a pass that costs nothing has no step
        costs.note_unmet(game, tables, notes, step, starts_turn)
        return integer(step.otherwise), tables.steps[step.otherwise].op == Op.LAY
    if not starts_turn and seldom(not notes.going):
        _start_go(game, tables, notes, sheet)
    is_own = not has_extras(game) or game.seat == notes.went_last
    notes.had_choice |= is_own & (option_count(game) > 1)
    option = think_over(game, tables, seats, room, at, choose_laying(game, tables, seats[game.seat], at))
    following = apply_laying(game, tables, at, option)
    has_laid = option < NAMED or (climbs(game) and option >= FIRST_PLAY)
    if is_own:
        notes.had_card = notes.had_card | (sets.count(game.options) > 0) if has_extras(game) else 1
        if starts_turn and laid_so_far == notes.laid_before:
            note_offer(game, tables, notes, has_laid)
    if has_laid:
        _note_laying(game, tables, notes, game.cards_laid - laid_so_far)
        if is_own and game.first_out == NOBODY:
            note_race_laying(game, tables, notes)
    else:
        costs.note_unmet(game, tables, notes, step, starts_turn)
    return following, leads_to_laying(tables, step, option, following)


@inline
def _draw_stuck(game: State, tables: Tables, notes: Notes, sheet: Scoresheet, step: Step) -> None:
    if seldom(not notes.going):
        _start_go(game, tables, notes, sheet)
    notes.was_stuck |= 1 - notes.had_card
    draw(game, tables, game.seat, step.amount, Event.DREW)
    notes.happened[Event.DREW.value] += game.event_count
    for n in range(game.event_count):
        note_gain(tables, notes, game.events[n].value)
    costs.note_drawn(game, notes, game.event_count)
    game.event_count = 0


@inline
def _end_turn(game: State, tables: Tables, notes: Notes) -> int:
    seat, turns, goes_again = integer(game.seat), game.turns, game.extra_turns > 0
    going = notes.going
    if going:
        _time_go(game, notes)
    at = end_turn(game, tables)
    costs.note_turn_lost(notes, seat)
    if game.event_count:
        note_events(game, tables, notes)
        costs.note_skips(game, notes)
        game.event_count = 0
    if seldom(goes_again) and game.seat == seat and game.turns != turns:
        costs.note_extra_turn(game, tables, notes)
    if going:
        _end_go(game, tables, notes, seat)
    return at


@inline
def _draws_instead(step: Step) -> bool:
    picks_up = step.op == Op.PICK_UP and step.prompt == Prompt.TURN
    return bool(step.op == Op.DRAW_STUCK or step.op == Op.DRAW_TO_LAY or picks_up)


@extra
@routine
def _next_round(game: State, tables: Tables, notes: Notes, sheet: Scoresheet, block: int) -> None:
    add_up_race(tables, notes, sheet, block, game.round_winner)
    note_left_over(game, tables, notes, False)
    clear_round(tables, notes)
    notes.earlier_goes = notes.goes
    note_match_standing(game, tables, notes, sheet.trailing)


@inline
def _other_step(
    game: State, tables: Tables, seats: Array, room: SearchRoom, notes: Notes, sheet: Scoresheet, at: int, block: int
) -> int:
    step, seat = tables.steps[at], integer(game.seat)
    if _draws_instead(step) and not notes.going:
        _start_go(game, tables, notes, sheet)
    if _draws_instead(step) or (has_extras(game) and step.op == Op.QUIT):
        notes.was_stuck |= 1 - notes.had_card
    if seldom(step.op == Op.GO_AGAIN) and notes.going:
        _time_go(game, notes)
    if has_extras(game) and step.op == Op.NEXT_ROUND:
        _next_round(game, tables, notes, sheet, block)
    costs.before_step(game, tables, notes, step)
    following = try_other(game, tables, at)
    if following == DECISION:
        if seat == notes.went_last:
            notes.had_choice, notes.had_card = notes.had_choice | (option_count(game) > 1), 1
        option = think_over(game, tables, seats, room, at, choose_other(game, tables, seats[game.seat], at))
        following = apply_other(game, tables, at, option)
    elif has_extras(game) and step.of_plays:
        notes.was_stuck = 1
    if has_extras(game) and step.op == Op.NEXT_ROUND:
        note_deal(game, tables, notes)
    note_events(game, tables, notes)
    costs.note_costs(game, tables, notes, step, seat)
    game.event_count = 0
    if has_extras(game) and step.op == Op.END_ROUND and tables.is_match:
        add_up_round(game, notes, sheet, block)
    if seldom((step.op == Op.GO_AGAIN) | (following == OVER)) and notes.going:
        _end_go(game, tables, notes, seat)
    return following


@routine
@apart
def _watch(
    game: State, tables: Tables, seats: Array, room: SearchRoom, notes: Notes, sheet: Scoresheet, at: int, block: int
) -> None:
    while at != OVER:
        # As in `play_out`, the commonest steps have their own copies of the code.
        if at == USUAL_TURN:
            at, lays_on = _lay_step(game, tables, seats, room, notes, sheet, USUAL_TURN)
        else:
            lays_on = tables.steps[at].op == Op.LAY
        while lays_on:
            at, lays_on = _lay_step(game, tables, seats, room, notes, sheet, at)
        if at > USUAL_TURN:
            if not has_extras(game) and tables.steps[at].op == Op.DRAW_STUCK:
                _draw_stuck(game, tables, notes, sheet, tables.steps[at])
                at = END_TURN
            else:
                at = _other_step(game, tables, seats, room, notes, sheet, at, block)
        if at == END_TURN:
            at = _end_turn(game, tables, notes)


@kernel
@logs(*_READ)
def watch_games(
    game: State,
    tables: Tables,
    seats: Array,
    seed: int,
    first: int,
    outcomes: Array,
    room: SearchRoom,
    sheet: Scoresheet,
    notes: Notes,
) -> None:
    game.watched = True
    for row in range(len(outcomes)):
        if room.stop[0]:
            return
        at, block = begin(game, tables, seed, first + row), (first + row) % BLOCKS
        clear_game(tables, notes)
        note_deal(game, tables, notes)
        if notes.keeps_course:
            note_point(game, tables, notes, sheet.course, 0, 0)
        _watch(game, tables, seats, room, notes, sheet, at, block)
        if notes.keeps_course:
            note_point(game, tables, notes, sheet.course, notes.goes + 1, timed_so_far(game))
        add_up_game(game, tables, notes, sheet, block)
        write_outcome(game, tables, outcomes[row])
