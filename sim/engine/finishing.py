"""The order in which all the seats finish a round, or a match."""

from fairdeck.sim.engine.codes import Out
from fairdeck.sim.engine.jit import has_extras, inline, integer, routine
from fairdeck.sim.engine.layout import State, Tables

_FAR = 1 << 32


@inline
def _behind_in_round(game: State, seat: int) -> int:
    """First those who went out, then those left holding cards, and then those knocked out."""
    if game.is_out[seat] == Out.WENT_OUT:
        return -integer(game.left_among[seat])
    if game.is_out[seat] == Out.KNOCKED_OUT:
        return _FAR + integer(game.left_among[seat])
    return integer(game.points[seat])


@routine
def rank_seats(game: State, tables: Tables, winner: int, loser: int, by_totals: bool) -> None:
    """Between the winner and the loser, level seats go clockwise from the winner, which favours no seat."""
    players, way = integer(tables.players), -1 if tables.highest_wins else 1
    for seat in range(players):
        behind = way * integer(game.totals[seat]) if by_totals else _behind_in_round(game, seat)
        behind = -2 * _FAR if seat == winner else 2 * _FAR if seat == loser else behind
        game.behind[seat] = behind * players + (seat + players - winner) % players
    for seat in range(players):
        place = 0
        for other in range(players):
            place += game.behind[other] < game.behind[seat]
        game.finishers[place] = seat


@inline
def rank_game(game: State, tables: Tables) -> None:
    """Once it has finished."""
    rank_seats(game, tables, game.winner, game.loser, has_extras(game) and tables.is_match)
