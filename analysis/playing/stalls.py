"""Why games did not end, from the tables that they were left at and from playing them on."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np

from fairdeck.analysis.metrics.estimates import Estimate, rate
from fairdeck.analysis.playing import proofs
from fairdeck.analysis.playing.slips import with_slips
from fairdeck.sim.engine.codes import DESCENDING, TOP_SHIFT
from fairdeck.sim.engine.layout import Array, State
from fairdeck.sim.messages import Listed, Message, Text
from fairdeck.sim.play.setup import Setup
from fairdeck.sim.play.stopped import Stopped
from fairdeck.sim.rules import conditions
from fairdeck.sim.rules.checked import Rules
from fairdeck.sim.rules.faces import value_names
from fairdeck.sim.tables.program import program_for

BLOCKED, ENDLESS, RUNAWAY = "nobody can move", "goes round for ever", "a turn does not end"
CIRCLING, REPEATING, GOING = "seems endless", "bots repeat themselves", "still going at the limit"
TARGETLESS = "nobody reaches the target"
CAUSES = (BLOCKED, ENDLESS, RUNAWAY, TARGETLESS, CIRCLING, REPEATING, GOING)
FURTHER_TURNS = 20_000  # what a game is given beyond the limit, when nothing proves that it cannot end
_SOON = 10  # times sooner than that, so that luck alone seldom ends a game when the bots slip
_LOOK_AT_LOOP = 200  # turns
_MOST_REPEATED, _MOST_TOPS, _MOST_GONE = 3, 4, 6  # to name
_TRIED_FOR_RESCUE = 20
_STUDIED_WITH_SEARCH = 5


@dataclass(frozen=True)
class Stalled:
    """What a study of unfinished games found. Every count is of games."""

    played_on: bool
    games: dict[str, int]  # by cause
    shares: dict[str, Estimate | None]  # the same, among those studied
    examples: dict[str, str]  # by cause, a command that replays one
    example: str  # of the commonest way of being stuck
    tops: list[tuple[Text, Estimate | None]]  # this and the next, among those proved endless if there are any
    gone: list[tuple[str, Estimate | None]]
    stranded: list[tuple[str, int]]  # the card that was most often held and could never be laid
    rescuers: list[str]
    rescuers_gone: int
    looping: list[str]  # the cards that most of those that seem endless were still laying
    loops: int  # with those cards, or with no card being laid if there are none

    @property
    def studied(self) -> int:
        return sum(self.games.values())


@dataclass
class Stalls:
    """Every counter is of games."""

    rules: Rules
    played_on: bool  # games with a searching bot are not, since that would take minutes
    games: dict[str, list[int]] = field(default_factory=lambda: {cause: [] for cause in CAUSES})
    # Of those proved endless, or of all that were studied if there are none:
    tops: Counter[Text] = field(default_factory=Counter)
    gone: Counter[str] = field(default_factory=Counter)  # no copy of the card was left in play
    # Of those that go round for ever:
    stranded: Counter[str] = field(default_factory=Counter)  # a player held it, and it could never be laid
    rescuers: list[str] = field(default_factory=list)  # cards that had left, any of which might have freed the table
    rescuers_gone: int = 0  # all of those had left
    # For each that seems endless, the cards that were still being laid:
    loops: list[set[str]] = field(default_factory=list)

    @property
    def studied(self) -> int:
        return sum(map(len, self.games.values()))

    @property
    def proved(self) -> list[int]:
        return sorted(self.games[BLOCKED] + self.games[ENDLESS])

    @property
    def example(self) -> int:
        """A game that shows the commonest way of being stuck, if any is."""
        return (max((self.games[cause] for cause in CAUSES if cause != GOING), key=len) or self.games[GOING])[0]

    def _looping(self) -> tuple[list[str], int]:
        # In the file's order, since a set's order would break ties differently in each process.
        laid = Counter({card: sum(card in cards for cards in self.loops) for card in self.rules.file.cards})
        often = {card for card, loops in laid.most_common(_MOST_REPEATED) if 2 * loops > len(self.games[CIRCLING])}
        if often and (alike := sum(often <= cards for cards in self.loops)):
            return [card for card in self.rules.file.cards if card in often], alike
        return [], self.loops.count(set())

    def record(self, replay: Callable[[int], str]) -> Stalled:
        """`replay` gives the command for a game's index."""
        return Stalled(
            self.played_on,
            {cause: len(games) for cause, games in self.games.items()},
            {cause: self.share(cause) for cause in CAUSES},
            {cause: command for cause, games in self.games.items() if games and (command := replay(games[0]))},
            replay(self.example) if self.studied else "",
            [(top, rate(games, self.tops.total())) for top, games in self.tops.most_common(_MOST_TOPS)],
            [(card, rate(games, self.tops.total())) for card, games in self.gone.most_common(_MOST_GONE)],
            self.stranded.most_common(1),
            self.rescuers,
            self.rescuers_gone,
            *self._looping(),
        )

    def share(self, cause: str) -> Estimate | None:
        return rate(len(self.games[cause]), self.studied)


def _top_as_seen(rules: Rules, table: int) -> Text:
    """Only what the matching rules look at, so that like tables count together."""
    top = program_for(rules).matching.tops[table >> TOP_SHIFT]
    leaves = [leaf for card in rules.file.cards for leaf in conditions.leaves(rules.match(card))]
    looked_at = {getattr(leaf, "attribute", None) for leaf in leaves}
    if top is None:
        return Message("stall-top-nothing")
    values = Listed((value_names(rules.file, value) for name, value in top.attributes if name in looked_at), "space")
    card = values or rules.names(top.card)
    return Message("replay-top-order", card=card, descending=bool(table & DESCENDING)) if rules.has_order else card


def _cause(stalls: Stalls, game: Stopped, slipping: Array) -> str:
    rules, state = stalls.rules, game.state
    if state["endless_turn"]:
        return RUNAWAY
    if state["endless_match"]:
        return TARGETLESS
    if proofs.nobody_can_move(rules, state):
        return BLOCKED
    if proofs.cannot_end(rules, state, proofs.in_play(rules, state)):
        return ENDLESS
    if not stalls.played_on or (later := game.played_on(FURTHER_TURNS)).state["finished"]:
        return GOING
    if game.played_on(FURTHER_TURNS // _SOON, slipping).state["finished"]:
        return REPEATING
    if not later.state["endless_turn"]:
        stalls.loops.append({card for card, laid in later.laid_next(_LOOK_AT_LOOP).items() if laid})
    return CIRCLING


def _gone(rules: Rules, state: State) -> list[str]:
    in_play, matching = proofs.in_play(rules, state), program_for(rules).matching
    return [card for card in rules.cards_in_deck if not (in_play & matching.of_cards([card])).any()]


def _describe_endless(stalls: Stalls, states: list[State]) -> None:
    rules, tried = stalls.rules, states[:_TRIED_FOR_RESCUE]
    for state in states:
        stranded = np.flatnonzero(proofs.stranded(rules, state, proofs.in_play(rules, state)).any(axis=0))
        stalls.stranded.update(dict.fromkeys((rules.faces[face].card for face in stranded), 1))
    rescues = Counter(
        card
        for state in tried
        for card in _gone(rules, state)
        if not proofs.cannot_end(
            rules, state, proofs.in_play(rules, state) | program_for(rules).matching.of_cards([card])
        )
    )
    stalls.rescuers = [card for card in rules.file.cards if 2 * rescues[card] > len(tried)]
    stalls.rescuers_gone = sum({*stalls.rescuers} <= {*_gone(rules, state)} for state in states if stalls.rescuers)


def study_stalls(setup: Setup, unfinished: list[int]) -> Stalls:
    stalls, (_, _, slipping) = Stalls(setup.rules, not setup.search_budget), with_slips(setup).lay_table()
    games = Stopped.of(setup, unfinished if stalls.played_on else unfinished[:_STUDIED_WITH_SEARCH])
    for index, game in games.items():
        stalls.games[_cause(stalls, game, slipping)].append(index)
    for index in stalls.proved or games:
        stalls.tops[_top_as_seen(setup.rules, int(games[index].state["table"]))] += 1
        stalls.gone.update(_gone(setup.rules, games[index].state))
    _describe_endless(stalls, [games[index].state for index in stalls.games[ENDLESS]])
    return stalls
