"""Adding the notes on one game, or one round, to the scoresheet's totals."""

from fairdeck.sim.engine import sets
from fairdeck.sim.engine.clock import timed_so_far
from fairdeck.sim.engine.codes import NOBODY, Event
from fairdeck.sim.engine.finishing import rank_game
from fairdeck.sim.engine.jit import Index, inline, integer, routine
from fairdeck.sim.engine.layout import HAND_ROWS, State, Tables
from fairdeck.sim.engine.places import row_of
from fairdeck.sim.play.scoresheet import Blame, Player, Scoresheet, Seen, end_chase, is_last_word
from fairdeck.sim.play.tally import WHOLE, CardCount, Feel


@inline
def share(part: int, whole: int) -> int:
    """In WHOLEs, so that shares add up exactly."""
    return integer(WHOLE * part / max(whole, 1) + 0.5)


@routine
def note_left_over(game: State, tables: Tables, sheet: Scoresheet, column: int, goes: int) -> None:
    for seat in range(integer(tables.players)):
        for row in range(seat, row_of(seat, tables.place_count), HAND_ROWS):
            for n in range(sets.count(game.held[row])):
                face = sets.nth(game.held[row], n)
                seen = sheet.seen[tables.faces[face].card]
                seen[column] += game.copies[row, face]
                seen[Seen.GOES_HELD.value] += goes * game.copies[row, face]


@routine
def add_up_race(tables: Tables, sheet: Scoresheet, block: Index, winner: int, goes_to_win: int) -> None:
    """Of a round that has a winner."""
    end_chase(sheet, winner, True)
    for card in range(len(sheet.seen)):
        seen, counts = sheet.seen[card], sheet.cards[block, card]
        if seen[Seen.RACE_LAID.value]:
            most = seen[Seen.RACE_LAID.value] * (goes_to_win - 1)
            counts[CardCount.GAMES_LAID.value] += 1
            counts[CardCount.SHARE_PROGRESS.value] += share(seen[Seen.GOES_BEFORE.value], most) if most else WHOLE
            counts[CardCount.RACE_PLAYS.value] += seen[Seen.RACE_PLAYS.value]
            counts[CardCount.TOOK_LEAD.value] += seen[Seen.TOOK_LEAD.value]
        for seat in range(tables.players):
            counts[CardCount.DEALT.value] += sheet.dealt[seat, card]
        counts[CardCount.DEALT_TO_WINNER.value] += sheet.dealt[winner, card]


@routine
def add_up_round(game: State, sheet: Scoresheet, block: Index) -> None:
    """As a round of a match has been scored."""
    feel, blame = sheet.feel[block], sheet.blame
    if game.rounds > 1:
        feel[Feel.LATER_ROUNDS.value] += 1
        feel[Feel.WON_AGAIN.value] += game.round_winner == blame[Blame.ROUND_WINNER.value]
        feel[Feel.LAST_AGAIN.value] += game.round_loser == blame[Blame.ROUND_LOSER.value]
    if game.first_out != NOBODY:
        feel[Feel.ROUNDS_GONE_OUT.value] += 1
        feel[Feel.ROUND_WAITS.value] += max(
            timed_so_far(game) - sheet.players[game.first_out, Player.GO_ENDED.value], 0
        )
    blame[Blame.ROUND_WINNER.value], blame[Blame.ROUND_LOSER.value] = game.round_winner, game.round_loser


@routine
def add_up_places(game: State, tables: Tables, sheet: Scoresheet, block: Index) -> None:
    """Of a finished game."""
    rank_game(game, tables)
    for place in range(tables.players):
        sheet.places[block, game.finishers[place], place] += 1


@routine
def add_up_events(sheet: Scoresheet, block: Index) -> None:
    """Of a finished game."""
    feel, happened = sheet.feel[block], sheet.happened
    feel[Feel.STUCK_CARDS.value] += happened[Event.DREW.value] + happened[Event.PICKED_UP.value]
    feel[Feel.TOP_UP_CARDS.value] += happened[Event.TOPPED_UP.value] + happened[Event.REFILLED.value]
    feel[Feel.FINE_CARDS.value] += happened[Event.FINED.value]
    feel[Feel.CALLS_MADE.value] += happened[Event.CALLED.value]
    feel[Feel.CALLS_MISSED.value] += happened[Event.MISSED_CALL.value]
    feel[Feel.LARGEST_PENALTY.value] += sheet.blame[Blame.LARGEST_PENALTY.value]


@routine
def add_up_cards(game: State, tables: Tables, sheet: Scoresheet, block: Index, goes: int) -> None:
    note_left_over(game, tables, sheet, Seen.LEFT_OVER.value, goes)
    for card in range(len(sheet.seen)):
        seen, counts = sheet.seen[card], sheet.cards[block, card]
        left = seen[Seen.LEFT_OVER.value]
        # Nobody picks up for the card that ends the game, however its effect is worded.
        spared = min(seen[Seen.INFLICTED.value], left) * (
            is_last_word(game, tables) and seen[Seen.INFLICTED_AT.value] == goes
        )
        gained = seen[Seen.GAINED.value] - spared
        counts[CardCount.GAMES_GAINED.value] += gained > 0
        counts[CardCount.SHARE_LAID.value] += share(min(seen[Seen.LAID.value], gained), gained)
        counts[CardCount.GAMES_OFFERED.value] += seen[Seen.OFFERED.value] > 0
        counts[CardCount.SHARE_CHOSEN.value] += share(seen[Seen.CHOSEN.value], seen[Seen.OFFERED.value])
        if game.finished:
            counts[CardCount.GAINED.value] += gained
            counts[CardCount.LAID.value] += seen[Seen.LAID.value]
            counts[CardCount.GOES_HELD.value] += seen[Seen.GOES_HELD.value]
            counts[CardCount.LEFT_OVER.value] += left - spared + seen[Seen.LEFT_EARLIER.value]
            sheet.feel[block, Feel.PENALTY_CARDS.value] += seen[Seen.PENALTIES.value] - spared
            counts[CardCount.COST_NEXT.value] += seen[Seen.COST_NEXT.value]
            counts[CardCount.COST_OTHERS.value] += seen[Seen.COST_OTHERS.value]
            counts[CardCount.COST_SELF.value] += seen[Seen.COST_SELF.value]
            counts[CardCount.TURNS_TAKEN.value] += seen[Seen.TURNS_TAKEN.value]
