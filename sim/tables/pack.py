"""A program and its rules, packed into the one record that kernels read."""

from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from fairdeck.sim.engine.layout import NARROW, WIDE, Layout, Tables, new_record
from fairdeck.sim.engine.words import DESCENDING, TOP_SHIFT
from fairdeck.sim.rules.checked import Rules
from fairdeck.sim.tables import foresight
from fairdeck.sim.tables.graph import Step
from fairdeck.sim.tables.program import Program, program_for

_WHOLE_TABLE = 0xFFFF


def layout_for(rules: Rules) -> Layout:
    program = program_for(rules)
    small = len(rules.faces) <= NARROW.faces and len(program.matching.tops) <= NARROW.tops
    return NARROW if small and len(program.steps) <= NARROW.steps else WIDE


@lru_cache(maxsize=16)
def tables_for(rules: Rules) -> Tables:
    program, file = program_for(rules), rules.file
    tables = new_record(layout_for(rules).tables)
    deck = np.repeat(np.arange(len(rules.faces)), rules.copies)
    numbers = {
        "players": rules.players,
        "hand_size": file.hand_size,
        "max_turns": file.max_turns,
        "top_up_to": file.hand_size if file.turn.top_up else 0,
        "call_at": 1 if file.turn.call else 0,
        "call_penalty": rules.amount(file.turn.call.penalty) if file.turn.call else 0,
        "refill_count": len(rules.refills),
        "deck_size": len(deck),
        "face_count": len(rules.faces),
        "ends_at_first_out": file.end.when == "first out",
        "sets_aside": file.opening.others == "set aside",
    }
    for name, value in numbers.items():
        tables[name] = value
    _fill(tables["deck"], deck)
    _fill(tables["refills"], rules.refills)
    _fill(tables["top_face"], program.matching.top_face)
    _fill(tables["openness"], foresight.openness(program))
    _pack_faces(tables, program)
    _pack_guards(tables, program)
    for at, step in enumerate(program.steps):
        _pack_step(tables["steps"][at], step, program)
    return tables


def _fill(target: NDArray[Any], values: Any) -> None:
    target[: len(values)] = values


def fill_sets(target: NDArray[np.uint64], members: NDArray[np.bool_]) -> None:
    """Each row of `members` becomes a set of faces."""
    rows = np.packbits(np.atleast_2d(members), axis=1, bitorder="little")
    np.atleast_2d(target).view(np.uint8)[: rows.shape[0], : rows.shape[1]] = rows


def _pack_faces(tables: Tables, program: Program) -> None:
    rules, faces = program.rules, tables["faces"]
    cards = [rules.file.cards[face.card] for face in rules.faces]
    numbers = {key: number for number, key in enumerate(rules.file.cards)}
    _fill(faces["keeps"], [DESCENDING if card.becomes_top else _WHOLE_TABLE for card in cards])
    _fill(faces["puts"], [(n + 1) << TOP_SHIFT if card.becomes_top else 0 for n, card in enumerate(cards)])
    _fill(faces["opening"], program.openings)
    _fill(faces["card"], [numbers[face.card] for face in rules.faces])
    _fill(faces["playability"], foresight.playability(program))
    for face in range(len(cards)):
        keeps, flips = foresight.table_left(program, face, int(faces["keeps"][face]), int(faces["puts"][face]))
        faces["finally_keeps"][face], faces["finally_flips"][face] = keeps, flips
    fill_sets(tables["layable"], np.array([[True] * len(cards), [card.may_be_last for card in cards]]))


def _pack_guards(tables: Tables, program: Program) -> None:
    rules, matching = program.rules, program.matching
    for key, card in rules.file.cards.items():
        if card.unless_holding:
            guard, own = tables["guards"][tables["guard_count"]], matching.of_cards([key])
            fill_sets(guard["faces"], own)
            fill_sets(guard["blockers"], matching.grid(rules.condition(card.unless_holding)) & ~own & ~matching.free)
            tables["guard_count"] += 1


def _pack_step(record: Any, step: Step, program: Program) -> None:
    for name in ("op", "prompt", "amount", "next", "otherwise", "guarded", "drawn_only"):
        record[name] = getattr(step, name)
    record["lowest_first"] = step.rank is not None
    record["narrowed"] = step.guarded or step.drawn_only or step.rank is not None
    if step.rank is not None:
        _fill(record["rank"], step.rank)
    record["after"][list(step.after)] = list(step.after.values())
    if step.allowed is not None:
        fill_sets(record["allowed"], step.allowed)
        fill_sets(record["compulsory"], np.broadcast_to(step.compulsory, step.allowed.shape[1]))
        record["follows"][list(step.after)] = [foresight.next_offer(program, at) for at in step.after.values()]
