"""The plays, places and tricks of a game, packed into its tables."""

import itertools

import numpy as np

from fairdeck.sim.engine.codes import END_TURN, OVER, QUICK_FACES, QUICK_SIZE, USUAL_TURN, SeenBy
from fairdeck.sim.engine.layout import Tables, fill_sets
from fairdeck.sim.rules.checked import Rules
from fairdeck.sim.tables.meanings import MEANINGS
from fairdeck.sim.tables.plays import Row, rows_of
from fairdeck.sim.tables.program import Program
from fairdeck.sim.tables.situations import EVERY_SITUATION


def _follows(rules: Rules, row: Row, last: Row) -> bool:
    """Whether it may go on the last play, if its top card is legal."""
    way = rules.file.turn.follow_with
    is_large_enough = row.size == last.size or (row.size > last.size and way == "same size or larger")
    return way == "any play" or (row.kind == last.kind and is_large_enough)


def _groups(rules: Rules) -> list[int]:
    """For bots: the first face that each face could be in a set with."""
    sets = [
        play.same for name, play in rules.plays.items() if not play.run and max(rules.sizes_of(name), default=0) > 1
    ]
    values = [face.get(sets[0]) if sets and sets[0] else None for face in rules.faces]
    return [face if value is None else values.index(value) for face, value in enumerate(values)]


def _pack_plays(tables: Tables, program: Program) -> None:
    rules, rows, start = program.rules, rows_of(program.rules), 0
    kinds, after = list(rules.plays), program.steps[USUAL_TURN].after
    tables["row_count"], tables["group"][: len(rules.faces)] = len(rows), _groups(rules)
    for (kind, size), alike in itertools.groupby(enumerate(rows), lambda pair: (pair[1].kind, pair[1].size)):
        own = list(alike)
        following = [number for number, row in enumerate(rows) if _follows(rules, row, own[0][1])]
        for number, row in own:
            record, cards = tables["rows"][number], list(itertools.chain(*row.plays.values()))
            record["kind"], record["size"], record["start"] = kinds.index(kind), size, start
            record["copies"] = min(play.count(top) for top, play in row.plays.items())
            record["first_row"], record["end_row"] = following[0], following[-1] + 1
            record["beaten_by"] = sum(1 << n for n, other in enumerate(kinds) if kind in rules.beaten_by(other))
            record["acts"], record["beats_when"] = program.plays_act[kind], program.plays_beat[kind]
            acting = (top for top in row.plays if record["acts"] != OVER or after[top] != END_TURN)
            record["acting"] = sum(1 << top for top in acting if top < QUICK_FACES)
            fill_sets(record["tops"], np.isin(np.arange(len(rules.faces)), list(row.plays)))
            tables["play_cards"][start : start + len(cards)] = cards
            start += len(cards)


def _has_plain_tricks(program: Program) -> bool:
    """What quick_tricks.py takes for granted: plays are copies of one face, and passing is free and does nothing."""
    rules, turn, step, rows = program.rules, program.turn, program.steps[USUAL_TURN], rows_of(program.rules)
    cards = rules.file.cards.values()
    return (
        turn.tricks
        and turn.follow_with == "same size"
        and len(rules.faces) < QUICK_FACES
        and len(rows) == len({(row.kind, row.size) for row in rows})
        and all(row.size <= QUICK_SIZE and len(set(play)) == 1 for row in rows for play in row.plays.values())
        and {face for row in rows if row.size == 1 for face in row.plays} == set(np.flatnonzero(rules.copies))
        and not any(map(rules.beaten_by, rules.plays))
        and all(card.becomes_top and card.may_be_last and not card.copies for card in cards)
        and (step.compulsory is False and not step.cases and step.situations == EVERY_SITUATION)
        and (step.next == END_TURN and turn.empty_pile == "reshuffle")
        and not (turn.top_up or turn.call or turn.may_quit or rules.places)
        and not any(MEANINGS[one.op].turns == "binds" for one in program.steps)
    )


def pack_climbing(tables: Tables, program: Program) -> None:
    rules, turn, by_place = program.rules, program.rules.file.turn, program.rules.file.score.by_place
    tables["before_play"], tables["place_count"] = program.before_play, len(rules.places)
    tables["has_tricks"], tables["pass_locks"] = turn.tricks, turn.tricks and turn.pass_locks
    tables["scores_places"], tables["ranks_rounds"] = rules.scores_places, rules.scores_places or bool(rules.exchange)
    tables["has_plain_tricks"] = _has_plain_tricks(program)
    tables["by_place"][: len(by_place)] = by_place
    for number, place in enumerate(rules.places.values()):
        tables["places"][number] = rules.amount(place.cards), SeenBy[place.seen_by.upper()], place.chosen
    if rules.streak_of:
        known = [None, *rules.attributes[rules.streak_of]]
        tables["streak_value"][: len(rules.faces)] = [known.index(face.get(rules.streak_of)) for face in rules.faces]
    _pack_plays(tables, program)
