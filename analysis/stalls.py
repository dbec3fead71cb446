"""Why games did not end, from the tables that they were left at."""

from collections import Counter
from dataclasses import dataclass

import numpy as np

from fairdeck.analysis.estimates import Estimate, rate
from fairdeck.analysis.figures import counted, listed, with_interval
from fairdeck.sim.engine.layout import State
from fairdeck.sim.engine.words import DESCENDING, NO_TOP, TOP_SHIFT
from fairdeck.sim.play.replay import final_states
from fairdeck.sim.play.setup import Setup
from fairdeck.sim.rules import conditions
from fairdeck.sim.rules.checked import Rules
from fairdeck.sim.tables.program import program_for
from fairdeck.sim.tables.reach import Flags, reach

BLOCKED, ENDLESS, GOING = "nobody can move", "goes round for ever", "still going at the limit"
CAUSES = (BLOCKED, ENDLESS, GOING)
_TRIED_FOR_RESCUE = 20
_STUDIED_WITH_SEARCH = 5


@dataclass(frozen=True)
class Stalls:
    rules: Rules
    games: dict[str, list[int]]  # the unfinished games that were studied, by cause
    tops: Counter[str]  # over the games that can never end, or all if there are none
    gone: Counter[str]  # games in which no copy of a card was left in play
    stranded: Counter[str]  # games in which a player held a card that could never be laid
    rescuers: list[str]  # cards that had left, any of which might have freed the table

    @property
    def studied(self) -> int:
        return sum(map(len, self.games.values()))

    @property
    def hopeless(self) -> list[int]:
        return sorted(self.games[BLOCKED] + self.games[ENDLESS])

    @property
    def story(self) -> str:
        hopeless, label = len(self.hopeless), self.rules.label
        if not hopeless:
            return "None of the unfinished games studied is provably stuck: they may only be very long."
        story = f"Of {counted(self.studied, 'unfinished game')} studied, {hopeless} can provably never end"
        held = [label(card) for card, games in sorted(self.stranded.items()) if 2 * games >= hopeless]
        story += f": players hold {listed(held) + ' ' if held else ''}cards that can never be laid."
        tops = dict(self.tops.most_common(2))
        if 2 * sum(tops.values()) >= hopeless:
            share = with_interval(self.among_stalled(sum(tops.values())), "share")
            story += f" In {share} of those the top card is {listed(tops, 'or')}."
        if self.rescuers:
            story += f" The cards that could help ({listed(map(label, self.rescuers))}) have all left the game."
        return story

    def share(self, cause: str) -> Estimate | None:
        return rate(len(self.games[cause]), self.studied)

    def among_stalled(self, games: int) -> Estimate | None:
        return rate(games, self.tops.total())


def _in_play(rules: Rules, state: State) -> Flags:
    return np.asarray(np.array(rules.copies) > state["gone"][: len(rules.faces)])


def _stranded(rules: Rules, state: State, in_play: Flags) -> Flags:
    """By seat and face, the cards held that can never be laid."""
    layable = reach(program_for(rules), in_play, [int(state["table"])], [int(state["bound"])]).faces
    return np.asarray((state["copies"][: rules.players, : len(layable)] > 0) & ~layable)


def _cannot_end(rules: Rules, state: State, in_play: Flags) -> bool:
    """Proved, if too many hands can never be emptied."""
    stuck_hands = int(_stranded(rules, state, in_play).any(axis=1).sum())
    return stuck_hands >= (2 if rules.has_last_place else rules.players)


def cause_of(rules: Rules, state: State) -> str:
    cut_mid_turn = state["turns"] < rules.file.max_turns
    if cut_mid_turn or not _cannot_end(rules, state, _in_play(rules, state)):
        return GOING
    table, held = int(state["table"]), state["copies"][: rules.players, : len(rules.faces)].any(axis=0)
    can_draw = state["pile_size"] + state["discard_size"] > (table >> TOP_SHIFT != NO_TOP)
    return ENDLESS if can_draw or (program_for(rules).matching.legal[table] & held).any() else BLOCKED


def _top_in_words(rules: Rules, table: int) -> str:
    """Only what the matching rules look at, so that like tables count together."""
    top = program_for(rules).matching.tops[table >> TOP_SHIFT]
    leaves = [leaf for card in rules.file.cards for leaf in conditions.leaves(rules.match(card))]
    looked_at = {getattr(leaf, "attribute", None) for leaf in leaves}
    if top is None:
        return "missing"
    words = " ".join(value for name, value in top.attributes if name in looked_at) or rules.label(top.card)
    if any(map(conditions.depends_on_order, leaves)):
        words += " (descending)" if table & DESCENDING else " (ascending)"
    return words


def study_stalls(setup: Setup, unfinished: list[int]) -> Stalls:
    rules = setup.rules
    unfinished = unfinished[:_STUDIED_WITH_SEARCH] if setup.search_budget else unfinished
    states = dict(zip(unfinished, final_states(setup, unfinished), strict=True))
    games: dict[str, list[int]] = {cause: [] for cause in CAUSES}
    for index, state in states.items():
        games[cause_of(rules, state)].append(index)
    hopeless = sorted(games[BLOCKED] + games[ENDLESS])
    tops: Counter[str] = Counter()
    gone: Counter[str] = Counter()
    stranded: Counter[str] = Counter()
    rescues: Counter[str] = Counter()
    for number, index in enumerate(hopeless or unfinished):
        state, in_play = states[index], _in_play(rules, states[index])
        tops[_top_in_words(rules, int(state["table"]))] += 1
        stranded.update(
            {rules.faces[face].card for face in np.flatnonzero(_stranded(rules, state, in_play).any(axis=0))}
        )
        for card, copies in rules.totals.items():
            own = program_for(rules).matching.of_cards([card])
            if copies and not (in_play & own).any():
                gone[card] += 1
                if hopeless and number < _TRIED_FOR_RESCUE:
                    rescues[card] += not _cannot_end(rules, state, in_play | own)
    tried = min(len(hopeless), _TRIED_FOR_RESCUE)
    return Stalls(rules, games, tops, gone, stranded, [card for card in rules.file.cards if 2 * rescues[card] > tried])
