"""The slower kernels: games with searching bots, and games watched event by event.

The watcher counts goes, not turns. A go is a chance to lay or draw: a turn that only takes a penalty is none, as a
skipped turn is none. So the wording of a rule changes no count.
"""

from fairdeck.sim.bots.search import Mind, thoughtful_step
from fairdeck.sim.engine.clock import timed_so_far
from fairdeck.sim.engine.decisions import offer_cards
from fairdeck.sim.engine.jit import Index, inline, integer, kernel
from fairdeck.sim.engine.layout import Array, State, Step, Tables
from fairdeck.sim.engine.words import END_TURN, NOBODY, OVER, Op, Prompt
from fairdeck.sim.play.costs import note_costs, settle_go
from fairdeck.sim.play.games import begin, write_outcome
from fairdeck.sim.play.scoresheet import (
    Blame,
    Player,
    Scoresheet,
    add_up_cards,
    clear_notes,
    end_chase,
    note_events,
    note_offer,
    note_race_laying,
    share,
)
from fairdeck.sim.play.tally import BLOCKS, Feel


@inline
def _cards_to_shed(game: State, tables: Tables, seat: Index) -> int:
    """The hand, and every refill still to come."""
    cards = integer(game.hand_size[seat])
    for refill in range(game.times_emptied[seat], tables.refill_count):
        cards += tables.refills[refill]
    return cards


@inline
def _standings(game: State, tables: Tables) -> tuple[int, int]:
    """The one seat in the lead or NOBODY, and the seats that trail."""
    fewest, most, leader, trailing = 1 << 30, -1, NOBODY, 0
    for seat in range(integer(tables.players)):
        cards = _cards_to_shed(game, tables, seat)
        if cards <= fewest:
            fewest, leader = cards, seat if cards < fewest else NOBODY
        if cards >= most:
            most, trailing = cards, 1 << seat | (trailing if cards == most else 0)
    return leader, trailing if most > fewest else 0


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
            row[1 + seat] = _cards_to_shed(game, tables, seat)
            if game.finished:  # nobody picks up for the go that ends the game
                for card in range(len(sheet.seen)):
                    row[1 + seat] = max(row[1 + seat] - sheet.inflicted[seat, card], 0)


@inline
def _draws_instead(step: Step) -> bool:
    return bool(step.op == Op.DRAW_STUCK or step.op == Op.DRAW_TO_LAY)


@inline
def _starts_go(game: State, tables: Tables, step: Step) -> bool:
    if step.op == Op.LAY:
        return bool(step.prompt == Prompt.TURN or offer_cards(game, tables, step))
    return _draws_instead(step)


@inline
def _watch(game: State, tables: Tables, seats: Array, mind: Mind, at: int, sheet: Scoresheet, block: Index) -> None:
    goes = goes_to_win = no_choice = stuck = largest = longest = lead_changes = laid_before = 0
    waits = waited = longest_wait = started = clock_at_start = 0
    leader = ahead = went_last = NOBODY
    last_place = len(sheet.trailing) - 1
    going = had_choice = had_card = was_stuck = False
    clear_notes(tables, sheet)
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
            largest = max(largest, game.hand_size[seat])
            if game.winner == NOBODY:
                ahead, sheet.trailing[min(goes, last_place)] = _standings(game, tables)
                lead_changes += ahead != leader and ahead != NOBODY and leader != NOBODY
                leader, goes_to_win = leader if ahead == NOBODY else ahead, goes + 1
                end_chase(sheet, seat, ahead == seat)
            goes, laid_before = goes + 1, integer(game.cards_laid)
            sheet.blame[Blame.GO.value] += 1
            going, had_choice, had_card, was_stuck = True, False, False, False
        stops = going and (ending or step.op == Op.GO_AGAIN)
        if stops:  # before the step, which moves the clock on to the next go
            player[Player.GO_ENDED.value] = started + 1 + timed_so_far(game) - clock_at_start
        was_stuck = was_stuck or (not had_card and _draws_instead(step))
        laid, laid_so_far = game.cards_laid != laid_before, game.cards_laid
        at = thoughtful_step(game, tables, seats, mind, at)
        note_events(game, tables, sheet, goes)
        note_costs(game, tables, sheet, step, seat)
        if game.options_offered:
            had_choice, had_card = had_choice or game.options_offered > 1, True
            if step.op == Op.LAY and step.prompt == Prompt.TURN and not laid:
                note_offer(game, tables, sheet, goes, game.cards_laid != laid_before)
            if game.cards_laid != laid_so_far and game.winner == NOBODY:
                note_race_laying(game, tables, sheet, goes, ahead == seat)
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
        end_chase(sheet, game.winner, True)
        lead_changes += leader != NOBODY and leader != game.winner
        feel[Feel.LEAD_CHANGES.value] += lead_changes
        feel[Feel.LEAD_CHANGE_RATE.value] += share(lead_changes, goes_to_win)
        feel[Feel.COMEBACKS.value] += sheet.trailing[min(goes_to_win // 2, last_place)] >> game.winner & 1
    sheet.largest_hands[largest] += 1
    sheet.droughts[min(longest, last_place)] += 1
    add_up_cards(game, tables, sheet, block, goes, goes_to_win)


@kernel
def watch_games(
    game: State, tables: Tables, seats: Array, seed: int, first: int, outcomes: Array, mind: Mind, sheet: Scoresheet
) -> None:
    game.watched = True
    for row in range(len(outcomes)):
        if mind.stop[0]:
            return
        _watch(game, tables, seats, mind, begin(game, tables, seed, first + row), sheet, (first + row) % BLOCKS)
        write_outcome(game, tables, outcomes[row])
