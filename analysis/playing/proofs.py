"""What can be proved of the table that an unfinished game was left at, whatever the players choose and draw."""

from collections import Counter
from functools import lru_cache

import numpy as np

from fairdeck.sim.engine.codes import NO_TOP, TOP_SHIFT, USUAL_TURN, Prompt
from fairdeck.sim.engine.layout import HAND_ROWS, Array, State
from fairdeck.sim.rules.checked import Rules
from fairdeck.sim.tables.meanings import MEANINGS
from fairdeck.sim.tables.plays import rows_of
from fairdeck.sim.tables.program import program_for
from fairdeck.sim.tables.reach import Flags, reach


def in_play(rules: Rules, state: State) -> Flags:
    return np.asarray(np.array(rules.copies) > state["gone"][: len(rules.faces)])


def _holdings(rules: Rules, state: State) -> Array:
    """By seat and face, in the hand and in all the seat's places."""
    copies = state["copies"][:, : len(rules.faces)].reshape(-1, HAND_ROWS, len(rules.faces))
    return copies[: len(rules.places) + 1, : rules.players].sum(axis=0)


@lru_cache(maxsize=1024)
def _can_leave(rules: Rules, faces_in_play: bytes, table: int, bound: int, standing: int) -> Flags:
    program = program_for(rules)
    found = reach(program, np.frombuffer(faces_in_play, np.bool_), [table], [bound, standing])
    steps = (program.steps[at] for at in found.steps)
    other_ways_out = any(MEANINGS[step.op].hands == "sheds" and step.prompt != Prompt.BLOCK for step in steps)
    return found.faces | other_ways_out


def stranded(rules: Rules, state: State, faces_in_play: Flags) -> Flags:
    """By seat and face, the cards held that can never leave a hand."""
    position = (int(state[name]) for name in ("table", "bound", "standing"))
    return np.asarray((_holdings(rules, state) > 0) & ~_can_leave(rules, faces_in_play.tobytes(), *position))


def cannot_end(rules: Rules, state: State, faces_in_play: Flags) -> bool:
    """Too many hands can never be emptied, and a round ends in no other way."""
    if rules.can_end_with_nobody_out or rules.knocks_out:
        return False
    stuck_hands = int(stranded(rules, state, faces_in_play).any(axis=1).sum())
    return not state["endless_turn"] and stuck_hands >= (2 if rules.has_last_place else rules.players)


def _may_have_a_play(rules: Rules, table: int, copies: Array) -> bool:
    legal = program_for(rules).matching.legal[table]
    return any(
        (legal[top] or rules.beaten_by(row.kind)) and all(copies[face] >= n for face, n in Counter(cards).items())
        for row in rows_of(rules)
        for top, cards in row.plays.items()
    )


def _can_lay(rules: Rules, table: int, copies: Array) -> bool:
    """It errs only towards True."""
    if rules.plays:
        return _may_have_a_play(rules, table, copies)
    matching, hand, size = program_for(rules).matching, copies > 0, copies.sum()
    options = hand & matching.legal[table]
    for key, card in rules.file.cards.items():
        own = matching.of_cards([key])
        barred = size == 1 and not card.may_be_last
        if card.bars and not matching.free[table, 0]:
            barred |= bool((hand & ~own & matching.grid(rules.condition(card.bars))[table]).any())
        if barred:
            options &= ~own
    return bool(options.any())


def nobody_can_move(rules: Rules, state: State) -> bool:
    """No card can be laid or drawn, so the table stays as it is."""
    table, seats = int(state["table"]), [seat for seat in range(rules.players) if not state["is_out"][seat]]
    sizes, turn = state["hand_size"], rules.file.turn
    drawable = state["pile_size"] + state["discard_size"] > (table >> TOP_SHIFT != NO_TOP)
    if rules.hand_limit and not rules.knocks_out:
        drawable &= any(sizes[seat] < rules.hand_limit for seat in seats)
    tops_up = state["pile_size"] and any(sizes[seat] < state["top_up_to"] for seat in seats)
    if (
        state["endless_turn"]
        or rules.can_end_with_nobody_out
        or state["bound"] != USUAL_TURN
        or state["standing"]
        or tops_up
        or (drawable and rules.draws_instead)
        or (state["discard_size"] and (turn.pick_up or turn.tricks))
    ):
        return False
    holdings = _holdings(rules, state)
    return all(holdings[seat].any() and not _can_lay(rules, table, holdings[seat]) for seat in seats)
