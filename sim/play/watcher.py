"""The slower kernels: games with searching bots, and games watched event by event.

The watcher counts goes, not turns. A go is a chance to lay or draw: a turn that only takes a penalty is none, as a
skipped turn is none. So the wording of a rule changes no count.
"""

from fairdeck.sim.bots.search import SearchRoom, thoughtful_step
from fairdeck.sim.engine import sets
from fairdeck.sim.engine.clock import timed_so_far
from fairdeck.sim.engine.codes import END_TURN, NOBODY, OVER, Op, Out, Prompt
from fairdeck.sim.engine.decisions import offer_cards
from fairdeck.sim.engine.jit import Index, extra, has_extras, inline, integer, kernel, routine
from fairdeck.sim.engine.layout import Array, State, Step, Tables
from fairdeck.sim.engine.machine import count_bits, lowest_bit
from fairdeck.sim.engine.ring import cards_to_shed
from fairdeck.sim.engine.rounds import highest, winning_way
from fairdeck.sim.limits import MAX_CARDS, MAX_PLAYERS
from fairdeck.sim.play.costs import before_step, note_costs, settle_go
from fairdeck.sim.play.games import begin, write_outcome
from fairdeck.sim.play.scoresheet import (
    Blame,
    Player,
    Scoresheet,
    Seen,
    clear_notes,
    clear_round,
    end_chase,
    is_last_word,
    note_events,
    note_offer,
    note_race_laying,
)
from fairdeck.sim.play.sums import (
    add_up_cards,
    add_up_events,
    add_up_places,
    add_up_race,
    add_up_round,
    note_left_over,
    share,
)
from fairdeck.sim.play.tally import BLOCKS, Feel

_EVERY_SEAT = (1 << MAX_PLAYERS) - 1


@inline
def _ranks(game: State, tables: Tables) -> int:
    """Of the seats still in, those in the lead, and above them those that trail. None trail if all are level."""
    fewest, most, leading, trailing = 1 << 30, -1, 0, 0
    for seat in range(integer(tables.players)):
        if not (has_extras(game) and game.is_out[seat]):
            cards = cards_to_shed(game, tables, seat)
            if cards <= fewest:
                fewest, leading = cards, 1 << seat | (leading if cards == fewest else 0)
            if cards >= most:
                most, trailing = cards, 1 << seat | (trailing if cards == most else 0)
    return leading | (trailing if most > fewest else 0) << MAX_PLAYERS


@extra
@routine
def _ranks_in_match(game: State, tables: Tables) -> int:
    leading = highest(tables, game.totals, winning_way(tables), _EVERY_SEAT)
    return leading | (highest(tables, game.totals, -winning_way(tables), _EVERY_SEAT) & ~leading) << MAX_PLAYERS


@inline
def _sole_leader(ranks: int) -> int:
    return lowest_bit(ranks) if count_bits(ranks & _EVERY_SEAT) == 1 else NOBODY


@inline
def _timed_before_go(game: State) -> int:
    """As a go starts. Picking up for an earlier go is over, even if that go was in this turn."""
    return integer(game.turns) + integer(game.timed_extra) - 1


@inline
def _note_point(game: State, tables: Tables, sheet: Scoresheet, point: int, timed: int) -> None:
    if len(sheet.course):
        row = sheet.course[min(point, len(sheet.course) - 1)]
        row[0] = timed
        for seat in range(integer(tables.players)):
            is_knocked_out = game.is_out[seat] == Out.KNOCKED_OUT
            row[1 + seat] = integer(tables.hand_limit) if is_knocked_out else cards_to_shed(game, tables, seat)
            if is_last_word(game, tables) and not is_knocked_out:
                for card in range(len(sheet.seen)):
                    row[1 + seat] = max(row[1 + seat] - sheet.inflicted[seat, card], 0)


@inline
def _draws_instead(step: Step) -> bool:
    picks_up = step.op == Op.PICK_UP and step.prompt == Prompt.TURN
    return bool(step.op == Op.DRAW_STUCK or step.op == Op.DRAW_TO_LAY or picks_up)


@inline
def _starts_go(game: State, tables: Tables, step: Step) -> bool:
    if step.op == Op.LAY:
        return bool(step.prompt == Prompt.TURN or offer_cards(game, tables, step))
    return _draws_instead(step)


@inline
def _watch(
    game: State, tables: Tables, seats: Array, room: SearchRoom, at: int, sheet: Scoresheet, block: Index
) -> None:
    """The race is each round until somebody is out. In a match, the lead is that of the totals."""
    goes = goes_to_win = no_choice = stuck = largest = longest = lead_changes = laid_before = 0
    waits = waited = longest_wait = started = clock_at_start = earlier_goes = 0
    leader = ahead = went_last = NOBODY
    last_place, is_match = len(sheet.droughts) - 1, has_extras(game) and tables.is_match
    going = had_choice = had_card = was_stuck = False
    clear_notes(tables, sheet, block)
    note_events(game, tables, sheet, 0)
    _note_point(game, tables, sheet, 0, 0)
    while at != OVER:
        step, seat, ending = tables.steps[at], integer(game.seat), at == END_TURN
        player = sheet.players[game.seat]
        if not going and _starts_go(game, tables, step):
            started, clock_at_start = _timed_before_go(game), timed_so_far(game)
            _note_point(game, tables, sheet, goes + 1, started)
            if seat != went_last and player[Player.HAS_GONE.value]:
                wait = started - player[Player.GO_ENDED.value]
                waits, waited, longest_wait = waits + 1, waited + wait, max(longest_wait, wait)
            went_last, player[Player.HAS_GONE.value] = seat, True
            largest, ranks = max(largest, game.hand_size[seat]), 0
            if game.first_out == NOBODY:
                ranks, goes_to_win = _ranks(game, tables), goes + 1
                ahead = _sole_leader(ranks)
                end_chase(sheet, seat, ahead == seat)
                if not is_match:
                    sheet.trailing[min(goes, last_place)] = ranks >> MAX_PLAYERS
                    lead_changes += ahead != leader and ahead != NOBODY and leader != NOBODY
                    leader = leader if ahead == NOBODY else ahead
            goes, laid_before = goes + 1, integer(game.cards_laid)
            sheet.blame[Blame.GO.value] += 1
            sheet.ranks[sheet.blame[Blame.GO.value] % MAX_CARDS] = ranks if ranks > _EVERY_SEAT else 0
            going, had_choice, had_card, was_stuck = True, False, False, False
        stops = going and (ending or step.op == Op.GO_AGAIN)
        if stops:  # before the step, which moves the clock on to the next go
            player[Player.GO_ENDED.value] = started + 1 + timed_so_far(game) - clock_at_start
        if is_match and step.op == Op.NEXT_ROUND:
            add_up_race(tables, sheet, block, game.round_winner, goes_to_win - earlier_goes)
            note_left_over(game, tables, sheet, Seen.LEFT_EARLIER.value, goes)
            clear_round(tables, sheet)
            ranks, earlier_goes = _ranks_in_match(game, tables), goes
            ahead, sheet.trailing[game.rounds] = _sole_leader(ranks), ranks >> MAX_PLAYERS
            lead_changes += ahead != leader and ahead != NOBODY and leader != NOBODY
            leader = leader if ahead == NOBODY else ahead
        was_stuck = was_stuck or (not had_card and (_draws_instead(step) or step.op == Op.QUIT))
        laid, laid_so_far = game.cards_laid != laid_before, game.cards_laid
        before_step(game, tables, sheet, step)
        at = thoughtful_step(game, tables, seats, room, at)
        note_events(game, tables, sheet, goes)
        note_costs(game, tables, sheet, step, seat)
        was_stuck = was_stuck or (step.of_plays and not game.options_offered)  # a pass that costs nothing has no step
        if is_match and step.op == Op.END_ROUND:
            add_up_round(game, sheet, block)
        if game.options_offered and seat == went_last:
            had_choice = had_choice or game.options_offered > 1
            had_card = had_card or step.op != Op.LAY or sets.count(game.options) > 0
            if step.op == Op.LAY and step.prompt == Prompt.TURN and not laid:
                note_offer(game, tables, sheet, goes, game.cards_laid != laid_before)
            if game.cards_laid != laid_so_far and game.first_out == NOBODY and step.op == Op.LAY:
                note_race_laying(game, tables, sheet, goes - earlier_goes, ahead == seat)
        if stops or (going and at == OVER):
            going, no_choice, stuck = False, no_choice + (not had_choice), stuck + was_stuck
            player[Player.DROUGHT.value] = 0 if laid else player[Player.DROUGHT.value] + 1
            longest = max(longest, player[Player.DROUGHT.value])
            settle_go(game, tables, sheet, seat)
    _note_point(game, tables, sheet, goes + 1, timed_so_far(game))
    feel = sheet.feel[block]
    feel[Feel.GAMES.value] += goes > 0
    feel[Feel.NO_CHOICE.value] += share(no_choice, goes)
    feel[Feel.STUCK.value] += share(stuck, goes)
    feel[Feel.ATTACKS.value] += share(sheet.blame[Blame.ATTACKS.value], goes)
    feel[Feel.ATTACK_CARDS.value] += share(sheet.blame[Blame.ATTACK_CARDS.value], goes)
    if waits:
        feel[Feel.GAMES_WAITED.value] += 1
        feel[Feel.WAIT.value] += share(waited, waits)
        sheet.longest_waits[min(longest_wait, last_place)] += 1
    if game.winner != NOBODY:
        add_up_race(tables, sheet, block, game.round_winner if is_match else game.winner, goes_to_win - earlier_goes)
        lead_changes += leader != NOBODY and leader != game.winner
        feel[Feel.LEAD_CHANGES.value] += lead_changes
        feel[Feel.LEAD_CHANGE_RATE.value] += share(lead_changes, goes_to_win)
        halfway = game.rounds // 2 if is_match else min(goes_to_win // 2, last_place)
        feel[Feel.COMEBACKS.value] += sheet.trailing[halfway] >> game.winner & 1
    if game.finished:
        add_up_events(sheet, block)
        add_up_places(game, tables, sheet, block)
    sheet.largest_hands[largest] += 1
    sheet.droughts[min(longest, last_place)] += 1
    add_up_cards(game, tables, sheet, block, goes)


@kernel
def watch_games(
    game: State,
    tables: Tables,
    seats: Array,
    seed: int,
    first: int,
    outcomes: Array,
    room: SearchRoom,
    sheet: Scoresheet,
) -> None:
    game.watched = True
    for row in range(len(outcomes)):
        if room.stop[0]:
            return
        _watch(game, tables, seats, room, begin(game, tables, seed, first + row), sheet, (first + row) % BLOCKS)
        write_outcome(game, tables, outcomes[row])
