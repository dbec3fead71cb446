"""One game played step by step, checked after each, and written down for a referee."""

from collections import deque

import numpy as np

from fairdeck.sim.bots.search import new_mind
from fairdeck.sim.engine.words import OVER, Event, Op
from fairdeck.sim.play.stepping import DECISION, run_step, start_game, take_option, think
from fairdeck.sim.tables.program import program_for
from support.table import members

_KEPT = {
    Event.TURN: "turn",
    Event.TURNED_UP: "turned up",
    Event.OPENED: "turned up",
    Event.MISSED_CALL: "missed",
    **dict.fromkeys(range(Event.FINED + 1), "gained"),
}


def assert_every_card_in_one_place(rules, state):
    faces, hands = len(rules.faces), state["copies"][: rules.players]
    heaps = np.concatenate([state["pile"][: state["pile_size"]], state["discards"][: state["discard_size"]]])
    assert tuple((hands.sum(axis=0) + state["gone"])[:faces] + np.bincount(heaps, minlength=faces)) == rules.copies
    assert hands.sum(axis=1).tolist() == state["hand_size"][: rules.players].tolist()
    assert np.packbits(hands > 0, bitorder="little").tobytes() == state["held"][: rules.players].tobytes()


def _choice(program, step, state, events):
    kind, _, value = events[0]
    if kind == Event.LAID:
        return program.rules.faces[value]
    if kind == Event.NAMED:
        return value - step.after[program.matching.top_face[value]]
    return None if step.op == Op.LAY else value


def record_game(setup, index):
    """Give the entries, as (kind, seat, what), and the last state."""
    rules, program, entries = setup.rules, program_for(setup.rules), deque()
    state, tables, seats = setup.lay_table()
    mind = new_mind(state, seats, np.zeros(1, np.uint8))
    decided, at = None, start_game(state, tables, setup.seed, index)
    while True:
        assert_every_card_in_one_place(rules, state)
        events = state["events"][: state["event_count"]].tolist()
        if decided:
            options = {rules.faces[face] for face in members(state["options"])}
            choice = _choice(program, decided, state, events)
            entries.append(("decision", int(state["seat"]), (options, int(state["named_options"]), choice)))
        for kind, seat, value in events:
            if kind in _KEPT:
                has_face = kind not in (Event.TURN, Event.MISSED_CALL)
                entries.append((_KEPT[kind], seat, rules.faces[value] if has_face else None))
        if at == OVER:
            return entries, state
        decided, following = None, run_step(state, tables, at)
        if following == DECISION:
            decided = program.steps[at]
            following = take_option(state, tables, at, think(state, tables, seats, mind, at))
        at = following
