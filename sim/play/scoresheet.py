"""The totals that watched games add to."""

from typing import NamedTuple

import numpy as np

from fairdeck.sim.engine.layout import Array, new_record
from fairdeck.sim.limits import MAX_CARDS, MAX_ROUNDS
from fairdeck.sim.play.notes import Notes, notes_dtype
from fairdeck.sim.play.tally import BLOCKS, CardCount, Feel
from fairdeck.sim.rules.checked import Rules
from fairdeck.sim.tables.pack import layout_for


class Scoresheet(NamedTuple):
    feel: Array
    cards: Array
    places: Array  # by block, seat and finishing place
    largest_hands: Array
    droughts: Array
    longest_waits: Array
    # These two are of the latest game, and are here since their length varies.
    trailing: Array  # by go, or in a match by round, the seats that are furthest from winning, a bit each
    course: Array  # by point, the timed turns and then each seat's cards to shed; it may have no room for any


def new_scoresheet(rules: Rules, points: int = 0) -> tuple[Scoresheet, Notes]:
    cards, turns = len(rules.file.cards), rules.file.max_turns + 1
    by_block = [(BLOCKS, len(Feel)), (BLOCKS, cards, len(CardCount)), (BLOCKS, rules.players, rules.players)]
    of_latest = [max(turns, MAX_ROUNDS * rules.is_match), (points, 1 + rules.players)]
    sheet = Scoresheet(*(np.zeros(shape, np.int64) for shape in [*by_block, MAX_CARDS + 1, turns, turns, *of_latest]))
    notes = new_record(notes_dtype(layout_for(rules)))
    notes["keeps_course"] = points > 0
    return sheet, notes


def details(sheet: Scoresheet) -> dict[str, Array]:
    names = ("largest_hands", "droughts", "longest_waits")
    histograms = {name: np.trim_zeros(getattr(sheet, name), "b") for name in names}
    return {"feel": sheet.feel, "cards": sheet.cards, "places": sheet.places, **histograms}
