"""A program and its rules, packed into the one record that kernels read."""

import hashlib
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from fairdeck.sim.engine.codes import (
    DESCENDING,
    IS_COUNTED,
    OVER,
    TOP_SHIFT,
    UNIT,
    UNLIMITED,
    Counter,
    EmptyPile,
    First,
    Op,
    Prompt,
    Who,
)
from fairdeck.sim.engine.layout import LAYOUTS, Layout, Tables, fill_sets, new_record
from fairdeck.sim.rules.checked import Rules
from fairdeck.sim.tables import foresight
from fairdeck.sim.tables.graph import Step
from fairdeck.sim.tables.pack_climbing import pack_climbing
from fairdeck.sim.tables.program import Program, program_for
from fairdeck.sim.tables.situations import EVERY_SITUATION

_AS_THEY_ARE = (
    *("op", "prompt", "amount", "next", "otherwise", "guarded", "drawn_only"),
    *("most", "second", "until", "of_turns", "who", "ties", "aim", "situations", "of_plays"),
)
_WHOLE_TABLE, _NO_TARGET = 0xFFFF, 2**31 - 1


def needs_extras(rules: Rules) -> bool:
    program, deal = program_for(rules), rules.file.deal
    steps = any(step.op >= Op.PICK_CARD or step.cases for step in program.steps)
    other_deal = deal.first != "seat 1" or not rules.has_opening_card
    return steps or bool(rules.hand_limit) or other_deal or needs_climbing(rules)


def needs_climbing(rules: Rules) -> bool:
    steps = any(step.op >= Op.IF_LAST_LAID for step in program_for(rules).steps)
    return steps or bool(rules.plays or rules.places or rules.streak_of or rules.scores_places)


@lru_cache(maxsize=64)
def layout_for(rules: Rules) -> Layout:
    """The smallest that will do."""
    program = program_for(rules)
    return next(
        layout
        for layout in LAYOUTS
        if len(rules.faces) <= layout.faces
        and sum(rules.copies) <= layout.cards
        and len(program.matching.tops) <= layout.tops
        and len(program.steps) <= layout.steps
        and (layout.extras or not needs_extras(rules))
        and (layout.climbs or not needs_climbing(rules))
    )


@lru_cache(maxsize=16)
def tables_for(rules: Rules) -> Tables:
    program, file = program_for(rules), rules.file
    tables = new_record(layout_for(rules).tables)
    deck = np.repeat(np.arange(len(rules.faces)), rules.copies)
    numbers = {
        "players": rules.players,
        "max_turns": file.max_turns,
        "top_up_to": file.hand_size if file.turn.top_up else 0,
        "call_at": 1 if file.turn.call else 0,
        "call_penalty": rules.amount(file.turn.call.penalty) if file.turn.call else 0,
        "refill_count": len(rules.refills),
        "deck_size": len(deck),
        "face_count": len(rules.faces),
        "card_count": len(file.cards),
        "hand_limit": rules.hand_limit or UNLIMITED + 1,
        "knocks_out": rules.knocks_out,
        "empty_pile": EmptyPile[_code(file.turn.empty_pile)],
        "bars_last_cards": not all(card.may_be_last for card in file.cards.values()),
        "looks_back": _looks_back(program),
        "notice_chance": rules.notice_chance,
        "ends_at_first_out": file.end.when == "first out",
        "sets_aside": file.opening.others == "set aside",
    }
    for name, value in numbers.items():
        tables[name] = value
    _fill(tables["deck"], deck)
    _fill(tables["refills"], rules.refills)
    _fill(tables["top_face"], program.matching.top_face)
    _fill(tables["openness"], foresight.openness(program))
    tables["lookup"] = program.matching.situations.lookup
    _pack_rounds(tables, program)
    if needs_climbing(rules):
        pack_climbing(tables, program)
    _pack_faces(tables, program)
    _pack_guards(tables, program)
    for at, step in enumerate(program.steps):
        _pack_step(tables["steps"][at], step, program)
    return tables


@lru_cache(maxsize=128)  # each keeps its rules alive
def tables_digest(rules: Rules) -> bytes:
    """The steps come last, and most of their room is empty."""
    tables = tables_for(rules)
    unused = (len(tables["steps"]) - len(program_for(rules).steps)) * tables["steps"].itemsize
    return hashlib.sha256(np.frombuffer(tables, np.uint8)[: tables.dtype.itemsize - unused].data).digest()


def _looks_back(program: Program) -> bool:
    steps = any(step.op == Op.COPY or step.prompt == Prompt.EXTRA or step.who == Who.ATTACKER for step in program.steps)
    return steps or bool(program.matching.situations.lookup[Counter.PENALTY, IS_COUNTED])


def _code(words: str) -> str:
    return words.upper().replace(" ", "_")


def _pack_rounds(tables: Tables, program: Program) -> None:
    rules, deal, score = program.rules, program.rules.file.deal, program.rules.file.score
    points = [rules.points(face) if rules.counts_points else 1 for face in rules.faces]
    numbers = {
        "deals_all": deal.all,
        "smallest_hand": min(rules.hands) + rules.placed,
        "first": First[_code(deal.first)],
        "later_first": First[_code(deal.first if deal.later_first == "same rule" else deal.later_first)],
        "no_opening": program.no_opening,
        "last_step": program.last_step,
        "is_match": rules.is_match,
        "target": rules.amount(score.target) or _NO_TARGET,
        "rounds": rules.amount(score.rounds),
        "winner_scores": score.to == "winner" and not rules.scores_places,
        "highest_wins": rules.highest_wins,
        "faces_once": score.each_face_once and rules.counts_points,
        "take_off_count": 0 if rules.scores_places else len(score.take_off),
        "mean_points": max(UNIT * int(np.dot(points, rules.copies)) // sum(rules.copies), 1),
    }
    for name, value in numbers.items():
        tables[name] = value
    _fill(tables["hands"], [hand + rules.laid_out for hand in rules.hands])
    _fill(tables["take_off"], score.take_off)
    _fill(tables["points"], points)
    fill_sets(tables["starters"], program.matching.grid(rules.condition(deal.holder))[0])


def _fill(target: NDArray[Any], values: Any) -> None:
    target[: len(values)] = values


def _pack_faces(tables: Tables, program: Program) -> None:
    rules, faces = program.rules, tables["faces"]
    cards = [rules.file.cards[face.card] for face in rules.faces]
    numbers = {key: number for number, key in enumerate(rules.file.cards)}
    _fill(faces["keeps"], [DESCENDING if card.becomes_top else _WHOLE_TABLE for card in cards])
    _fill(faces["puts"], [(n + 1) << TOP_SHIFT if card.becomes_top else 0 for n, card in enumerate(cards)])
    _fill(faces["opening"], program.openings)
    _fill(faces["card"], [numbers[face.card] for face in rules.faces])
    _fill(tables["copier"], [card.copies for card in cards])
    _fill(tables["leaves_game"], [card.leaves_game for card in cards])
    _fill(faces["playability"], foresight.playability(program))
    for face in range(len(cards)):
        keeps, flips = foresight.table_left(program, face, int(faces["keeps"][face]), int(faces["puts"][face]))
        faces["finally_keeps"][face], faces["finally_flips"][face] = keeps, flips
    fill_sets(tables["layable"], np.array([[True] * len(cards), [card.may_be_last for card in cards]]))


def _pack_guards(tables: Tables, program: Program) -> None:
    rules, matching = program.rules, program.matching
    for key, card in rules.file.cards.items():
        if card.bars:
            guard, own = tables["guards"][tables["guard_count"]], matching.of_cards([key])
            fill_sets(guard["faces"], own)
            fill_sets(guard["blockers"], matching.grid(rules.condition(card.bars)) & ~own & ~matching.free)
            tables["guard_count"] += 1


def _pack_step(record: Any, step: Step, program: Program) -> None:
    for name in _AS_THEY_ARE:
        record[name] = getattr(step, name)
    record["lowest_first"] = step.rank is not None
    record["narrowed"] = step.guarded or step.drawn_only or step.rank is not None or bool(step.cases)
    record["unusual"] = step.op == Op.LAY and (step.second != OVER or step.situations != EVERY_SITUATION)
    is_plain_trick = program.turn.tricks and step.compulsory is False
    record["gathers_tops"] = step.of_plays and (record["unusual"] or not is_plain_trick)
    record["has_cases"] = bool(step.cases)
    _fill(record["cases"], step.cases)
    if step.rank is not None:
        _fill(record["rank"], step.rank)
    record["after"][list(step.after)] = list(step.after.values())
    if step.allowed is not None:
        fill_sets(record["allowed"], step.allowed)
        fill_sets(record["compulsory"], np.broadcast_to(step.compulsory, step.allowed.shape[1]))
        leads_to = record["after"][: len(program.rules.faces)].tolist() if step.op == Op.LAY else []
        fill_sets(record["lays_on"], np.array([program.steps[at].op == Op.LAY for at in leads_to], bool))
        record["follows"][list(step.after)] = [foresight.next_offer(program, at) for at in step.after.values()]
