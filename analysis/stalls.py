"""Why games did not end, from the tables that they were left at."""

from collections import Counter
from dataclasses import dataclass, field, replace

import numpy as np

from fairdeck.analysis.estimates import Estimate, rate
from fairdeck.analysis.figures import counted, listed, with_interval
from fairdeck.sim.engine.layout import State
from fairdeck.sim.engine.words import DESCENDING, NO_TOP, TOP_SHIFT
from fairdeck.sim.play.jobs import Job, play_chunk
from fairdeck.sim.play.replay import final_states
from fairdeck.sim.play.setup import Setup
from fairdeck.sim.play.tally import CardCount
from fairdeck.sim.rules import conditions
from fairdeck.sim.rules.checked import Rules
from fairdeck.sim.tables.program import program_for
from fairdeck.sim.tables.reach import Flags, reach

BLOCKED, ENDLESS = "nobody can move", "goes round for ever"
CIRCLING, GOING = "seems endless", "still going at the limit"
CAUSES = (BLOCKED, ENDLESS, CIRCLING, GOING)
FURTHER_TURNS = 20_000  # what a game is given beyond the limit, when nothing proves that it cannot end
_TRIED_FOR_RESCUE = 20
_STUDIED_WITH_SEARCH = 5
_OFTEN = 0.15  # of the cards laid in games that seem endless


@dataclass
class Stalls:
    """The counters are of games: those proved endless, or all that were studied if there are none."""

    rules: Rules
    games: dict[str, list[int]] = field(default_factory=lambda: {cause: [] for cause in CAUSES})
    tops: Counter[str] = field(default_factory=Counter)
    gone: Counter[str] = field(default_factory=Counter)  # no copy of the card was left in play
    stranded: Counter[str] = field(default_factory=Counter)  # a player held it, and it could never be laid
    rescuers: list[str] = field(default_factory=list)  # cards that had left, any of which might have freed the table
    circling: Counter[str] = field(default_factory=Counter)  # copies laid in the games that seem endless

    @property
    def studied(self) -> int:
        return sum(map(len, self.games.values()))

    @property
    def proved(self) -> list[int]:
        return sorted(self.games[BLOCKED] + self.games[ENDLESS])

    @property
    def example(self) -> int:
        """A game that shows the commoner way of being stuck, if any is."""
        return (max(self.proved, self.games[CIRCLING], key=len) or self.games[GOING])[0]

    @property
    def story(self) -> str:
        told = self._proved_story() if self.proved else []
        if self.games[CIRCLING]:
            often = [card for card, laid in self.circling.most_common(4) if laid > _OFTEN * self.circling.total()]
            cards = f", with {self._labels(often)} laid over and over" if often else ""
            told.append(f"{len(self.games[CIRCLING])} had not ended {FURTHER_TURNS:,} turns later{cards}.")
        if self.games[GOING]:
            told.append(f"{len(self.games[GOING])} may only be very long.")
        return f"Of {counted(self.studied, 'unfinished game')} studied, {' '.join(told)}"

    def _proved_story(self) -> list[str]:
        proved = len(self.proved)
        held = [card for card in self.rules.file.cards if 2 * self.stranded[card] >= proved]
        cards = f"{self._labels(held)} cards" if held else "cards"
        told = [f"{proved} can provably never end, because players hold {cards} that can never be laid."]
        tops = dict(self.tops.most_common(2))
        if 2 * sum(tops.values()) >= proved:
            share = with_interval(self.among_stalled(sum(tops.values())), "share")
            told.append(f"In {share} of those the top card is {listed(tops, 'or')}.")
        if self.rescuers:
            burners = [card for card in self.rules.cards_in_deck if self.rules.file.cards[card].burns]
            how = f"; {listed(map(self.rules.label, burners), 'or')} burns the discards" if burners else ""
            told.append(f"The cards that could help ({self._labels(self.rescuers)}) have all left the game{how}.")
        return told

    def _labels(self, cards: list[str]) -> str:
        return listed(map(self.rules.label, cards))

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


def is_proved_endless(rules: Rules, state: State) -> bool:
    """Whatever the players choose and whatever they draw."""
    between_turns = state["turns"] == rules.file.max_turns
    return between_turns and _cannot_end(rules, state, _in_play(rules, state))


def _can_move(rules: Rules, state: State) -> bool:
    table, held = int(state["table"]), state["copies"][: rules.players, : len(rules.faces)].any(axis=0)
    can_draw = state["pile_size"] + state["discard_size"] > (table >> TOP_SHIFT != NO_TOP)
    return bool(can_draw or (program_for(rules).matching.legal[table] & held).any())


def _top_in_words(rules: Rules, table: int) -> str:
    """Only what the matching rules look at, so that like tables count together."""
    top = program_for(rules).matching.tops[table >> TOP_SHIFT]
    leaves = [leaf for card in rules.file.cards for leaf in conditions.leaves(rules.match(card))]
    looked_at = {getattr(leaf, "attribute", None) for leaf in leaves}
    if top is None:
        return "missing"
    words = " ".join(value for name, value in top.attributes if name in looked_at) or rules.label(top.card)
    if rules.has_order:
        words += " (descending)" if table & DESCENDING else " (ascending)"
    return words


def _play_on(stalls: Stalls, setup: Setup, indexes: list[int]) -> None:
    """Tell the games that were only long from those that still do not end."""
    if setup.search_budget:  # searching bots would take minutes over it
        stalls.games[GOING] = indexes
        return
    file = setup.rules.file
    longer = Rules(file.model_copy(update={"max_turns": file.max_turns + FURTHER_TURNS}), setup.rules.players)
    for index in indexes:
        tally = play_chunk(Job(replace(setup, rules=longer), range(index, index + 1), detailed=True)).tally
        stalls.games[CIRCLING if tally.unfinished else GOING].append(index)
        if tally.unfinished:
            laid = tally["cards"][:, :, CardCount.LAID].sum(axis=0).tolist()
            stalls.circling.update(dict(zip(file.cards, laid, strict=True)))


def _describe_tables(stalls: Stalls, states: list[State]) -> None:
    rules = stalls.rules
    rescues: Counter[str] = Counter()
    for number, state in enumerate(states):
        in_play = _in_play(rules, state)
        stalls.tops[_top_in_words(rules, int(state["table"]))] += 1
        stranded = np.flatnonzero(_stranded(rules, state, in_play).any(axis=0))
        stalls.stranded.update({rules.faces[face].card for face in stranded})
        for card in rules.cards_in_deck:
            own = program_for(rules).matching.of_cards([card])
            if not (in_play & own).any():
                stalls.gone[card] += 1
                if stalls.proved and number < _TRIED_FOR_RESCUE:
                    rescues[card] += not _cannot_end(rules, state, in_play | own)
    stalls.rescuers = [card for card in rules.file.cards if 2 * rescues[card] > min(len(states), _TRIED_FOR_RESCUE)]


def study_stalls(setup: Setup, unfinished: list[int]) -> Stalls:
    unfinished = unfinished[:_STUDIED_WITH_SEARCH] if setup.search_budget else unfinished
    states = dict(zip(unfinished, final_states(setup, unfinished), strict=True))
    stalls, unproved = Stalls(setup.rules), []
    for index, state in states.items():
        if is_proved_endless(setup.rules, state):
            stalls.games[ENDLESS if _can_move(setup.rules, state) else BLOCKED].append(index)
        else:
            unproved.append(index)
    _play_on(stalls, setup, unproved)
    _describe_tables(stalls, [states[index] for index in stalls.proved or unfinished])
    return stalls
