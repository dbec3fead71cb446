"""The options at a decision, and what choosing one does."""

import numpy as np

from fairdeck.sim.engine import sets
from fairdeck.sim.engine.cards import lay, pass_hands, source_of, swap_hands
from fairdeck.sim.engine.climbing import choose_before_play
from fairdeck.sim.engine.codes import END_TURN, FIRST_PLAY, FLAGS, NAMED, NOBODY, OVER, TOP_SHIFT, Event, Op, Prompt
from fairdeck.sim.engine.counters import holds_now, penalty_faced, situation_of
from fairdeck.sim.engine.events import note
from fairdeck.sim.engine.handing import may_have_run_out, part_with
from fairdeck.sim.engine.jit import climbs, extra, has_extras, inline, integer, rare
from fairdeck.sim.engine.layout import State, Step, Tables
from fairdeck.sim.engine.machine import pick, seldom
from fairdeck.sim.engine.penalties import can_challenge
from fairdeck.sim.engine.plays import lay_play, offer_plays
from fairdeck.sim.engine.ring import cards_left, next_seat
from fairdeck.sim.engine.targets import pick_target, stop_visits


@extra
@inline
def keep_to_case(game: State, tables: Tables, step: Step) -> None:
    if step.has_cases:
        case = step.cases[situation_of(game, tables, tables.lookup, penalty_faced(game, step))]
        sets.keep_only(game.options, tables.steps[case].allowed[game.table])


@extra
@inline
def _offer_unusually(game: State, tables: Tables, step: Step) -> bool:
    """Declining is NAMED, and quitting or challenging is NAMED + 1."""
    may_decline = (sets.count_shared(game.options, step.compulsory) == 0) & holds_now(game, tables, step, 0)
    if climbs(game) and step.of_plays:
        may_decline &= game.named_options > 0
    has_second = step.second != OVER and (step.prompt != Prompt.ANSWER or can_challenge(game))
    game.first_named, game.named_options = not may_decline, integer(may_decline) + has_second
    return has_second or sets.count(game.options) > 0


@rare
def _keep_lowest(game: State, step: Step) -> None:
    sets.keep_lowest(game.options, step.rank)


@inline
def _narrow(game: State, tables: Tables, step: Step) -> None:
    keep_to_case(game, tables, step)
    if step.drawn_only:
        sets.keep_only(game.options, game.drawn)
    if step.guarded:
        for number in range(tables.guard_count):
            guard = tables.guards[number]
            is_barred = sets.count_shared(game.held[game.seat], guard.blockers[game.table]) > 0
            for word in range(len(game.options)):
                game.options[word] &= ~np.uint64(pick(is_barred, guard.faces[word], 0))
    if step.lowest_first:
        _keep_lowest(game, step)


@inline
def offer_cards(game: State, tables: Tables, step: Step) -> bool:
    """Fill in the options of a LAY step. False if the player has nothing to decide."""
    seat, source = game.seat, source_of(game)
    for word in range(len(game.options)):
        held = game.held[source, word]
        if seldom(tables.bars_last_cards):
            held = np.uint64(pick(cards_left(game, seat) == 1, held & tables.layable[1, word], held))
        game.options[word] = held & step.allowed[game.table, word]
    if seldom(step.narrowed):
        _narrow(game, tables, step)
    if climbs(game) and step.of_plays:
        has_plays = offer_plays(game, tables, step)
        return _offer_unusually(game, tables, step) if seldom(step.unusual) else has_plays
    if has_extras(game):
        if step.unusual:
            return _offer_unusually(game, tables, step)
        game.first_named = 0
    if sets.count(game.options) == 0:
        return False
    game.named_options = sets.count_shared(game.options, step.compulsory) == 0
    return True


@inline
def hands_can_move(game: State) -> bool:
    """Going out comes before any moving of hands."""
    return bool(cards_left(game, game.seat) > 0 and game.still_playing > 1)


@inline
def offer_names(game: State, step: Step) -> bool:
    """Fill in the options of a decision that lays no card. False if there are none."""
    sets.clear(game.options)
    game.first_named = 0
    if step.op == Op.NAME:
        game.named_options = step.amount
        return True
    game.named_options = 2 if step.op == Op.PICK_SIDE else game.still_playing - 1
    return hands_can_move(game)


@inline
def named_table(game: State, step: Step, n: int) -> int:
    """The table if the nth value is named for the top card, which has none yet."""
    return integer((step.after[(game.table >> TOP_SHIFT) - 1] + n) << TOP_SHIFT | (game.table & FLAGS))


@inline
def nth_opponent(game: State, n: int) -> int:
    seat = next_seat(game, game.seat)
    for _ in range(n):
        seat = next_seat(game, seat)
    return seat


@rare
def _move_hands(game: State, step: Step, n: int) -> None:
    if step.op == Op.PICK_SIDE:
        pass_hands(game, n)
    else:
        other = nth_opponent(game, n)
        swap_hands(game, game.seat, other)
        note(game, Event.SWAPPED_HANDS, game.seat, other)


@extra
@rare
def _apply_extra(game: State, tables: Tables, at: int, option: int) -> int:
    step = tables.steps[at]
    if option < NAMED:
        if climbs(game) and step.op >= Op.LAY_OUT:
            choose_before_play(game, step, option)
        else:
            part_with(game, tables, step, option)
        return integer(step.after[option])
    if step.op == Op.PICK_TARGET:
        pick_target(game, tables, step, option - NAMED)
    elif step.op == Op.JUMP_IN and option == NAMED:  # whatever was waiting for the next turn is dropped
        note(game, Event.JUMPED_IN, game.seat, at)
        game.jump_to, game.bound, game.skips, game.extra_turns = game.seat, step.second, 0, 0
        game.unusual_turn = True
        stop_visits(game)
        return END_TURN
    else:
        note(game, Event.DECLINED, game.seat, at)
    return integer(step.next)


@extra
@inline
def _note_laying(game: State, step: Step) -> None:
    if seldom(step.prompt == Prompt.EXTRA):
        may_have_run_out(game, game.seat)
    else:
        game.faced = penalty_faced(game, step)
        game.attacker = game.setter if step.prompt == Prompt.ANSWER else NOBODY


@inline
def apply_laying(game: State, tables: Tables, at: int, option: int) -> int:
    step = tables.steps[at]
    if climbs(game):
        game.plays_offered = 0
        if option >= FIRST_PLAY:
            return lay_play(game, tables, step, option)
    if option < NAMED:
        lay(game, tables, option)
        if has_extras(game):
            game.last_to_lay = game.seat
            if seldom(tables.looks_back):
                _note_laying(game, step)
        return integer(step.after[option])
    if has_extras(game) and option > NAMED:
        return integer(step.second)
    note(game, Event.DECLINED, game.seat, at)
    return integer(step.next)


@inline
def apply_other(game: State, tables: Tables, at: int, option: int) -> int:
    step = tables.steps[at]
    if climbs(game):
        game.plays_offered = 0
    if has_extras(game) and step.op >= Op.PICK_CARD:
        return _apply_extra(game, tables, at, option)
    if step.op == Op.NAME:
        game.table = named_table(game, step, option - NAMED)
        note(game, Event.NAMED, game.seat, game.table >> TOP_SHIFT)
    else:
        _move_hands(game, step, option - NAMED)
    return integer(step.next)


@inline
def apply(game: State, tables: Tables, at: int, option: int) -> int:
    """Take an option of step `at`, and give the next step."""
    if tables.steps[at].op == Op.LAY:
        return apply_laying(game, tables, at, option)
    return apply_other(game, tables, at, option)


@inline
def leads_to_laying(tables: Tables, step: Step, option: int, following: int) -> bool:
    """Whether the step that follows a LAY step's option is another. A face tells that sooner than its step can."""
    return bool(sets.has(step.lays_on, option) if option < NAMED else tables.steps[following].op == Op.LAY)
