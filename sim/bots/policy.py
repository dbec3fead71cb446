"""How a bot picks an option without searching. It reads its own hand, the table and the sizes of other hands."""

from typing import Any, TypeAlias

from fairdeck.sim.bots.climbing import count_groups, keep_to_tops, play_features
from fairdeck.sim.bots.judgement import nearness, points_shed, stakes, urge_to_shed_points, worth_of
from fairdeck.sim.bots.weights import CHALLENGE_ROW, FIRST_CARD_ROW, QUIT_ROW, Feature
from fairdeck.sim.engine import sets
from fairdeck.sim.engine.cards import source_of
from fairdeck.sim.engine.chance import CHOICES, below, happens, pass_over
from fairdeck.sim.engine.codes import FIRST_PLAY, NAMED, UNIT, USUAL_TURN, Op, Prompt
from fairdeck.sim.engine.counters import penalty_faced, situation_of
from fairdeck.sim.engine.decisions import named_table, nth_opponent
from fairdeck.sim.engine.jit import climbing, climbs, extra, has_extras, inline, integer, rare, routine
from fairdeck.sim.engine.layout import Array, State, Step, Tables
from fairdeck.sim.engine.machine import lowest_bit, seldom, without_lowest_bit
from fairdeck.sim.engine.plays import gather_tops, nth_play, play_after, row_and_top
from fairdeck.sim.engine.ring import cards_left, previous_seat

Seat: TypeAlias = Any  # one record of seats.py
Features: TypeAlias = tuple[int, ...]
_OPTION_BITS, _TIE_BITS = 10, 20
_WORST = -(1 << 62)
_GOING_OUT = 1 << 30  # nobody turns it down


@inline
def offers_plays(game: State) -> bool:
    return bool(climbs(game) and game.plays_offered > 0)


@inline
def _ways_to_lay(game: State) -> int:
    return integer(game.plays_offered) if offers_plays(game) else sets.count(game.options)


@inline
def option_count(game: State) -> int:
    return _ways_to_lay(game) + integer(game.named_options)


@inline
def first_named(game: State) -> int:
    return NAMED + integer(game.first_named) if has_extras(game) else NAMED


@inline
def nth_option(game: State, n: int) -> int:
    cards = _ways_to_lay(game)
    if offers_plays(game) and n < cards:
        return nth_play(game, n)
    return sets.nth(game.options, n) if n < cards else first_named(game) + n - cards


@inline
def next_option(game: State, n: int, before: int) -> int:
    """The nth, given the one before it. Among thousands of plays that is far quicker."""
    return play_after(game, before) if offers_plays(game) and 0 < n < game.plays_offered else nth_option(game, n)


@inline
def any_option(game: State) -> int:
    return nth_option(game, below(game, CHOICES, option_count(game)))


@inline
def situation(game: State) -> Features:
    """The features that are the same for every option."""
    own, ahead = cards_left(game, game.seat), cards_left(game, game.upcoming)
    behind = cards_left(game, previous_seat(game, game.seat))
    gap = max(-8, min(8, own - min(ahead, behind)))
    return nearness(ahead), nearness(own), gap * (UNIT // 4), UNIT * (game.top_up_to > 0 and game.pile_size > 0)


@inline
def card_features(game: State, tables: Tables, step: Step, face: int) -> Features:
    facts, follows, held = tables.faces[face], tables.steps[step.follows[face]], game.held[source_of(game)]
    table = (game.table & facts.finally_keeps) ^ facts.finally_flips
    last_copy = game.copies[source_of(game), face] == 1
    followers = min(sets.count_shared_without(held, follows.allowed[table], face, last_copy), integer(follows.amount))
    mobility = sets.count_shared_without(held, tables.steps[USUAL_TURN].allowed[table], face, last_copy)
    openness = integer(tables.openness[table])
    return UNIT, integer(facts.playability), UNIT * followers, UNIT * mobility, openness, UNIT * (1 - last_copy)


@inline
def _mobility(game: State, tables: Tables, table: int) -> int:
    return sets.count_shared(game.held[game.seat], tables.steps[USUAL_TURN].allowed[table])


@inline
def declining_features(game: State, tables: Tables) -> Features:
    return UNIT, 0, 0, UNIT * _mobility(game, tables, game.table), integer(tables.openness[game.table]), 0


@inline
def card_row(tables: Tables, face: int) -> int:
    return FIRST_CARD_ROW + integer(tables.faces[face].card)


@inline
def second_row(step: Step) -> int:
    return CHALLENGE_ROW if step.prompt == Prompt.ANSWER else QUIT_ROW


@inline
def phase(step: Step) -> int:
    return integer(step.prompt == Prompt.FOLLOW)


@inline
def score(weights: Any, features: Features) -> int:
    total = 0
    for n in range(len(features)):
        total += weights[n] * features[n]
    return total


@inline
def _ranked(game: State, value: int, option: int) -> int:
    """One number whose largest gives the best option, with ties broken at random."""
    return (value << _TIE_BITS | below(game, CHOICES, 1 << _TIE_BITS)) << _OPTION_BITS | option


@inline
def _option_of(rank: int) -> int:
    return rank & ((1 << _OPTION_BITS) - 1)


@extra
@inline
def _second_ranked(game: State, tables: Tables, seat: Seat, step: Step, shared: Features) -> int:
    return _ranked(game, score(seat.weights[0, second_row(step)], stakes(game, tables, step) + shared), NAMED + 1)


@inline
def _will_not_decline(game: State, seat: Seat, step: Step) -> bool:
    is_usual = not (has_extras(game) and step.unusual)
    return bool(is_usual and game.named_options and sets.count_shared(game.options, seat.eager[phase(step)]))


@inline
def _best_card(game: State, tables: Tables, seat: Seat, step: Step, shared: Features) -> int:
    weights, best = seat.weights[phase(step)], _WORST
    urge = urge_to_shed_points(game, tables) if seat.heeds_points else 0
    for word in range(len(game.options)):
        faces = game.options[word]
        while faces:
            face, faces = 64 * word + lowest_bit(faces), without_lowest_bit(faces)
            row = weights[card_row(tables, face)]
            value = score(row, card_features(game, tables, step, face) + shared)
            if urge:
                value += row[Feature.POINTS.value] * points_shed(game, tables, face, urge)
            best = max(best, _ranked(game, value, face))
    if _will_not_decline(game, seat, step):
        pass_over(game, CHOICES)
    elif game.named_options:
        named = _WORST
        if first_named(game) == NAMED:
            named = _ranked(game, score(weights[step.prompt], declining_features(game, tables) + shared), NAMED)
        if has_extras(game) and first_named(game) + game.named_options > NAMED + 1:
            named = max(named, _second_ranked(game, tables, seat, step, shared))
        if cards_left(game, game.seat) > 1 or best == _WORST:  # nobody turns down going out
            best = max(best, named)
    return _option_of(best)


@inline
def option_features(game: State, tables: Tables, step: Step, option: int, urge: int) -> tuple[int, Features, int]:
    """Its row of weights, its own features, and the points that it sheds."""
    if offers_plays(game) and option >= FIRST_PLAY:
        top = row_and_top(option)[1]
        return card_row(tables, top), play_features(game, tables, option), points_shed(game, tables, top, urge)
    if option < NAMED:
        points = points_shed(game, tables, option, urge)
        return card_row(tables, option), card_features(game, tables, step, option), points
    if has_extras(game) and option > NAMED:
        return second_row(step), stakes(game, tables, step), 0
    return integer(step.prompt), declining_features(game, tables), 0


@inline
def _play_worth(game: State, tables: Tables, seat: Seat, step: Step, option: int, shared: Features, urge: int) -> int:
    if option >= FIRST_PLAY and tables.rows[row_and_top(option)[0]].size == cards_left(game, game.seat):
        return _GOING_OUT
    row, features, points = option_features(game, tables, step, option, urge)
    return score(seat.weights[0, row], (*features, *shared, points))


@climbing
@routine
def best_play(game: State, tables: Tables, seat: Seat, step: Step, worths: Array | None) -> int:
    """Also writes down the worth of each option, if it is given room."""
    shared, best, chosen, option = situation(game), _WORST, 0, 0
    urge = urge_to_shed_points(game, tables) if seat.heeds_points else 0
    count_groups(game, tables)
    for n in range(option_count(game)):
        option = next_option(game, n, option)
        worth = _play_worth(game, tables, seat, step, option, shared, urge)
        if worths is not None:
            worths[n] = worth
        rank = _ranked(game, worth, 0)
        best, chosen = max(best, rank), option if rank > best else chosen
    return chosen


@extra
@inline
def _best_extra(game: State, tables: Tables, step: Step) -> int:
    best = _WORST
    for n in range(option_count(game)):
        best = max(best, _ranked(game, worth_of(game, tables, step, nth_option(game, n)), nth_option(game, n)))
    return _option_of(best)


@rare
def best_named(game: State, tables: Tables, step: Step) -> int:
    """At any decision but which card to lay. Name what the hand holds most of; take the smallest hand on offer."""
    if has_extras(game) and step.op >= Op.PICK_CARD:
        return _best_extra(game, tables, step)
    best = _WORST
    for n in range(game.named_options):
        if step.op == Op.NAME:
            value = _mobility(game, tables, named_table(game, step, n))
        else:
            giver = game.neighbour[1 - n, game.seat] if step.op == Op.PICK_SIDE else nth_opponent(game, n)
            value = -integer(game.hand_size[giver])
        best = max(best, _ranked(game, value, NAMED + n))
    return _option_of(best)


@inline
def _could_go_out(game: State, tables: Tables, step: Step, face: int) -> bool:
    """It is the last card, or all the others can follow it."""
    facts, follows, seat = tables.faces[face], tables.steps[step.follows[face]], source_of(game)
    allowed = follows.allowed[(game.table & facts.finally_keeps) ^ facts.finally_flips]
    others = cards_left(game, game.seat) - 1
    can_follow = sets.count_shared_without(game.held[seat], allowed, face, game.copies[seat, face] == 1)
    kinds = sets.count(game.held[seat]) - (game.copies[seat, face] == 1)
    return bool(others <= follows.amount and others < game.hand_size[seat] and can_follow == kinds)


@rare
def obey_restrictions(game: State, tables: Tables, seat: Seat, step: Step) -> None:
    """Take from the options what the bot has been told not to choose. No habit keeps it from going out."""
    is_laying = step.op == Op.LAY or (step.op == Op.PICK_CARD and step.prompt == Prompt.BLOCK)
    applies = integer(seat.situations) >> situation_of(game, tables, seat.lookup, penalty_faced(game, step)) & 1
    if offers_plays(game):
        gather_tops(game)
    if not (is_laying and applies and sets.count(game.options)):
        return
    if seat.always_lays:
        game.named_options = 0
    if sets.count_shared(game.options, seat.first):
        game.named_options, unwanted = 0, seat.not_first
    elif sets.count_shared(game.options, seat.never) < sets.count(game.options) + game.named_options:
        unwanted = seat.never
    else:
        return
    if offers_plays(game):
        keep_to_tops(game, tables, unwanted)
        return
    for n in range(sets.count(game.options) - 1, -1, -1):
        face = sets.nth(game.options, n)
        sets.remove_if(game.options, face, sets.has(unwanted, face) > 0 and not _could_go_out(game, tables, step, face))


@inline
def _only_card(game: State) -> int:
    pass_over(game, CHOICES)
    return sets.first(game.options)


@inline
def _slips(game: State, tables: Tables, seat: Seat, step: Step) -> bool:
    """It first rules out what its habits forbid."""
    if seldom(seat.restricted):
        obey_restrictions(game, tables, seat, step)
    return bool(seat.slips > 0 and happens(game, seat.slips))


@inline
def choose_laying(game: State, tables: Tables, seat: Seat, at: int) -> int:
    step = tables.steps[at]
    if option_count(game) == 1 and not (offers_plays(game) or game.named_options):
        return _only_card(game)
    if seat.only_random or option_count(game) == 1 or _slips(game, tables, seat, step):
        return any_option(game)
    if offers_plays(game):
        return best_play(game, tables, seat, step, None)
    if sets.count(game.options) == 1 and _will_not_decline(game, seat, step):
        pass_over(game, CHOICES)
        return _only_card(game)
    if sets.count_shared(game.options, seat.heeding) or (seat.declining_heeds and game.named_options):
        return _best_card(game, tables, seat, step, situation(game))
    return _best_card(game, tables, seat, step, ())


@routine
def choose_other(game: State, tables: Tables, seat: Seat, at: int) -> int:
    if seat.only_random or option_count(game) == 1 or _slips(game, tables, seat, tables.steps[at]):
        return any_option(game)
    return best_named(game, tables, tables.steps[at])
