"""Adding the notes on one game, or one round, to the scoresheet's totals."""

from fairdeck.sim.engine.clock import timed_so_far
from fairdeck.sim.engine.codes import NOBODY, Event
from fairdeck.sim.engine.finishing import rank_game
from fairdeck.sim.engine.jit import extra, has_extras, inline, integer, routine
from fairdeck.sim.engine.layout import HAND_ROWS, State, Tables
from fairdeck.sim.engine.machine import lowest_bit, without_lowest_bit
from fairdeck.sim.engine.places import row_of
from fairdeck.sim.play.notes import Notes, is_last_word
from fairdeck.sim.play.race import end_chase
from fairdeck.sim.play.scoresheet import Scoresheet
from fairdeck.sim.play.tally import WHOLE, CardCount, Feel


@inline
def share(part: int, whole: int) -> int:
    """In WHOLEs, so that shares add up exactly."""
    return integer(WHOLE * part / max(whole, 1) + 0.5)


@routine
def note_left_over(game: State, tables: Tables, notes: Notes, is_last_round: bool) -> None:
    for seat in range(tables.players):
        for row in range(seat, row_of(seat, tables.place_count), HAND_ROWS):
            for word in range(len(game.options)):
                faces = game.held[row, word]
                while faces:
                    face, faces = 64 * word + lowest_bit(faces), without_lowest_bit(faces)
                    seen, copies = notes.cards[tables.faces[face].card], integer(game.copies[row, face])
                    seen.left_over += copies * is_last_round
                    seen.left_earlier += copies * (not is_last_round)
                    seen.goes_held += notes.goes * copies


@routine
def add_up_race(tables: Tables, notes: Notes, sheet: Scoresheet, block: int, winner: int) -> None:
    """Of a round that has a winner."""
    end_chase(tables, notes, winner, True)
    for card in range(tables.card_count):
        seen, counts = notes.cards[card], sheet.cards[block, card]
        if seen.race_laid:
            most = seen.race_laid * (notes.goes_to_win - notes.earlier_goes - 1)
            counts[CardCount.GAMES_LAID.value] += 1
            counts[CardCount.SHARE_PROGRESS.value] += share(seen.goes_before, most) if most else WHOLE
            counts[CardCount.RACE_PLAYS.value] += seen.race_plays
            counts[CardCount.TOOK_LEAD.value] += notes.took_lead[card]
        for seat in range(tables.players):
            counts[CardCount.DEALT.value] += notes.dealt[seat, card]
        counts[CardCount.DEALT_TO_WINNER.value] += notes.dealt[winner, card]


@extra
@routine
def add_up_round(game: State, notes: Notes, sheet: Scoresheet, block: int) -> None:
    """As a round of a match has been scored."""
    feel = sheet.feel[block]
    if game.rounds > 1:
        feel[Feel.LATER_ROUNDS.value] += 1
        feel[Feel.WON_AGAIN.value] += game.round_winner == notes.round_winner
        feel[Feel.LAST_AGAIN.value] += game.round_loser == notes.round_loser
    if game.first_out != NOBODY:
        feel[Feel.ROUNDS_GONE_OUT.value] += 1
        feel[Feel.ROUND_WAITS.value] += max(timed_so_far(game) - notes.players[game.first_out].go_ended, 0)
    notes.round_winner, notes.round_loser = game.round_winner, game.round_loser


@inline
def _add_up_places(game: State, tables: Tables, sheet: Scoresheet, block: int) -> None:
    """Of a finished game."""
    rank_game(game, tables)
    for place in range(tables.players):
        sheet.places[block, game.finishers[place], place] += 1


@inline
def _add_up_events(notes: Notes, sheet: Scoresheet, block: int) -> None:
    """Of a finished game."""
    feel, happened = sheet.feel[block], notes.happened
    feel[Feel.STUCK_CARDS.value] += happened[Event.DREW.value] + happened[Event.PICKED_UP.value]
    feel[Feel.TOP_UP_CARDS.value] += happened[Event.TOPPED_UP.value] + happened[Event.REFILLED.value]
    feel[Feel.FINE_CARDS.value] += happened[Event.FINED.value]
    feel[Feel.CALLS_MADE.value] += happened[Event.CALLED.value]
    feel[Feel.CALLS_MISSED.value] += happened[Event.MISSED_CALL.value]
    feel[Feel.LARGEST_PENALTY.value] += notes.largest_penalty


@inline
def _add_up_cards(game: State, tables: Tables, notes: Notes, sheet: Scoresheet, block: int) -> None:
    note_left_over(game, tables, notes, True)
    for card in range(tables.card_count):
        seen, counts = notes.cards[card], sheet.cards[block, card]
        left = seen.left_over
        # Nobody picks up for the card that ends the game, however its effect is worded.
        spared = min(seen.inflicted, left) * (is_last_word(game, tables) and seen.inflicted_at == notes.goes)
        gained = seen.gained - spared
        counts[CardCount.GAMES_GAINED.value] += gained > 0
        counts[CardCount.SHARE_LAID.value] += share(min(seen.laid, gained), gained)
        counts[CardCount.GAMES_OFFERED.value] += seen.offered > 0
        counts[CardCount.SHARE_CHOSEN.value] += share(seen.chosen, seen.offered)
        counts[CardCount.HITS.value] += seen.hits
        counts[CardCount.HITS_ON_LEADER.value] += seen.hits_on_leader
        sheet.feel[block, Feel.HITS.value] += seen.hits
        sheet.feel[block, Feel.HITS_ON_LEADER.value] += seen.hits_on_leader
        if game.finished:
            counts[CardCount.GAINED.value] += gained
            counts[CardCount.LAID.value] += seen.laid
            counts[CardCount.GOES_HELD.value] += seen.goes_held
            counts[CardCount.LEFT_OVER.value] += left - spared + seen.left_earlier
            sheet.feel[block, Feel.PENALTY_CARDS.value] += seen.penalties - spared
            counts[CardCount.COST_NEXT.value] += seen.cost_next
            counts[CardCount.COST_OTHERS.value] += seen.cost_others
            counts[CardCount.COST_SELF.value] += seen.cost_self
            counts[CardCount.TURNS_TAKEN.value] += seen.turns_taken


@inline
def _add_up_lead(game: State, tables: Tables, notes: Notes, sheet: Scoresheet, block: int) -> None:
    """Of a game that has a winner."""
    feel, is_match = sheet.feel[block], has_extras(game) and tables.is_match
    add_up_race(tables, notes, sheet, block, game.round_winner if is_match else game.winner)
    changes = notes.lead_changes + ((notes.leader != NOBODY) & (notes.leader != game.winner))
    feel[Feel.LEAD_CHANGES.value] += changes
    feel[Feel.LEAD_CHANGE_RATE.value] += share(changes, notes.goes_to_win)
    halfway = game.rounds // 2 if is_match else min(notes.goes_to_win // 2, len(sheet.trailing) - 1)
    feel[Feel.COMEBACKS.value] += sheet.trailing[halfway] >> game.winner & 1


@routine
def add_up_game(game: State, tables: Tables, notes: Notes, sheet: Scoresheet, block: int) -> None:
    feel, goes, last_place = sheet.feel[block], notes.goes, len(sheet.droughts) - 1
    feel[Feel.GAMES.value] += goes > 0
    feel[Feel.NO_CHOICE.value] += share(notes.no_choice, goes)
    feel[Feel.STUCK.value] += share(notes.stuck, goes)
    feel[Feel.ATTACKS.value] += share(notes.attacks, goes)
    feel[Feel.ATTACK_CARDS.value] += share(notes.attack_cards, goes)
    feel[Feel.HITS_ON_WEAKEST.value] += notes.hits_on_weakest
    if notes.waits:
        feel[Feel.GAMES_WAITED.value] += 1
        feel[Feel.WAIT.value] += share(notes.waited, notes.waits)
        sheet.longest_waits[min(notes.longest_wait, last_place)] += 1
    if game.winner != NOBODY:
        _add_up_lead(game, tables, notes, sheet, block)
    if game.finished:
        _add_up_events(notes, sheet, block)
        _add_up_places(game, tables, sheet, block)
    sheet.largest_hands[notes.largest_hand] += 1
    sheet.droughts[min(notes.longest_drought, last_place)] += 1
    _add_up_cards(game, tables, notes, sheet, block)
