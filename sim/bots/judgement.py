"""What a bot makes of the decisions that only games with extras have. It reads no hand but its own."""

from fairdeck.sim.bots.climbing import worth_before_play
from fairdeck.sim.engine import sets
from fairdeck.sim.engine.cards import hand_points, source_of
from fairdeck.sim.engine.codes import NAMED, UNIT, Aim, Op, Prompt
from fairdeck.sim.engine.counters import rival_hand
from fairdeck.sim.engine.jit import climbs, extra, inline, integer, routine
from fairdeck.sim.engine.layout import State, Step, Tables
from fairdeck.sim.engine.ring import cards_left, cards_to_shed, next_seat
from fairdeck.sim.engine.rounds import winning_way
from fairdeck.sim.engine.targets import nth_found

_A_MATCH_IN_CARDS = 8  # a lead of the whole target counts as much as holding this many cards fewer


@inline
def nearness(cards: int) -> int:
    """One card is a whole UNIT near going out; each further card halves it."""
    return (2 * UNIT) >> min(cards, 8)


@inline
def _in_average_cards(tables: Tables, points: int) -> int:
    return UNIT * UNIT * points // integer(tables.mean_points)


@extra
@inline
def urge_to_shed_points(game: State, tables: Tables) -> int:
    return UNIT // 4 + nearness(max(rival_hand(game, tables), 1))


@extra
@inline
def points_shed(game: State, tables: Tables, face: int, urge: int) -> int:
    counts = not tables.faces_once or game.copies[source_of(game), face] == 1
    return _in_average_cards(tables, integer(tables.points[face]) * counts) * urge // UNIT


@routine
def lead_in_match(game: State, tables: Tables, seat: int) -> int:
    """In points, over the best of the others."""
    way, best = winning_way(tables), -(1 << 31)
    for other in range(tables.players):
        best = max(best, way * integer(game.totals[other])) if other != seat else best
    return way * integer(game.totals[seat]) - best if tables.players > 1 else 0


@inline
def points_that_tell(tables: Tables) -> int:
    """A lead that is as large as any that bots weigh."""
    return min(integer(tables.target), 8 * integer(tables.mean_points))


@inline
def _quitting(game: State, tables: Tables) -> tuple[int, ...]:
    points = hand_points(game, tables, game.seat)
    ends = not tables.highest_wins and game.totals[game.seat] + points >= tables.target
    loses = ends and lead_in_match(game, tables, game.seat) < points
    danger = nearness(max(rival_hand(game, tables), 1))
    return UNIT, _in_average_cards(tables, points), danger, UNIT * loses, 0, 0


@inline
def _challenging(game: State, tables: Tables, step: Step) -> tuple[int, ...]:
    barring, barred = tables.steps[game.suspect_step].allowed[game.suspect_table], 0
    for place in range(tables.deck_size):
        barred += sets.has(barring, tables.deck[place])
    innocent = UNIT * UNIT
    for _ in range(game.hand_size[game.suspect]):
        innocent -= innocent * barred // integer(tables.deck_size)
    if_wrong = game.hand_size[game.seat] + game.owed + tables.steps[step.second].amount
    return UNIT, 0, 0, 0, UNIT - innocent // UNIT, UNIT * (not tables.knocks_out or if_wrong < tables.hand_limit)


@routine
def stakes(game: State, tables: Tables, step: Step) -> tuple[int, ...]:
    """Of a LAY step's second way out, in the order of `Stake`."""
    return _challenging(game, tables, step) if step.prompt == Prompt.ANSWER else _quitting(game, tables)


@inline
def _threat(game: State, tables: Tables, seat: int) -> int:
    threat = -UNIT * cards_to_shed(game, tables, seat)
    if tables.is_match:
        threat += _A_MATCH_IN_CARDS * UNIT * lead_in_match(game, tables, seat) // points_that_tell(tables)
    return threat


@inline
def _is_worth_blocking(game: State, step: Step) -> bool:
    if step.aim == Aim.HARM_NEXT:
        return bool(next_seat(game, game.player) == game.seat)
    return bool(step.aim == Aim.HARM or game.hand_size[game.seat] <= game.hand_size[game.player])


@inline
def worth_of(game: State, tables: Tables, step: Step, option: int) -> int:
    """Harm the leader and help the laggard; part with what is hard to lay or dear; jump in; block what hurts."""
    if step.op == Op.JUMP_IN:
        return integer(option == NAMED)
    if step.op == Op.PICK_TARGET:
        seat = nth_found(game, tables, option - NAMED)
        threat = -(1 << 24) if seat == game.seat else _threat(game, tables, seat)
        return -threat if step.aim == Aim.HELP else threat
    if option == NAMED:  # letting a card pass
        return 0
    if climbs(game) and step.op >= Op.LAY_OUT:
        return worth_before_play(game, tables, step, option)
    playability = integer(tables.faces[option].playability)
    if step.prompt == Prompt.BLOCK:  # a card that can be laid no other way has to go like this
        wants = _is_worth_blocking(game, step) or playability == 0 or cards_left(game, game.seat) == 1
        return 2 * UNIT - playability if wants else -1
    return points_shed(game, tables, option, UNIT // 4) - playability
