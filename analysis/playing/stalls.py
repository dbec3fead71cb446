"""Why games did not end, from the tables that they were left at and from playing them on."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

import numpy as np

from fairdeck.analysis.figures import counted, listed
from fairdeck.analysis.metrics.estimates import Estimate, rate
from fairdeck.analysis.playing import proofs
from fairdeck.analysis.playing.slips import with_slips
from fairdeck.sim.engine.layout import Array, State
from fairdeck.sim.engine.words import DESCENDING, TOP_SHIFT
from fairdeck.sim.play.setup import Setup
from fairdeck.sim.play.stopped import Stopped
from fairdeck.sim.rules import conditions
from fairdeck.sim.rules.checked import Rules
from fairdeck.sim.tables.program import program_for

BLOCKED, ENDLESS, RUNAWAY = "nobody can move", "goes round for ever", "a turn does not end"
CIRCLING, REPEATING, GOING = "seems endless", "bots repeat themselves", "still going at the limit"
CAUSES = (BLOCKED, ENDLESS, RUNAWAY, CIRCLING, REPEATING, GOING)
FURTHER_TURNS = 20_000  # what a game is given beyond the limit, when nothing proves that it cannot end
_SOON = 10  # times sooner than that, so that luck alone seldom ends a game when the bots slip
_LOOK_AT_LOOP = 200  # turns
_MOST_REPEATED = 3  # cards to name
_IN_GIST = 2  # causes
_TRIED_FOR_RESCUE = 20
_STUDIED_WITH_SEARCH = 5


@dataclass
class Stalls:
    """Every counter is of games."""

    rules: Rules
    played_on: bool  # games with a searching bot are not, since that would take minutes
    games: dict[str, list[int]] = field(default_factory=lambda: {cause: [] for cause in CAUSES})
    # Of those proved endless, or of all that were studied if there are none:
    tops: Counter[str] = field(default_factory=Counter)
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

    @property
    def story(self) -> str:
        return self._told(CAUSES)

    @property
    def gist(self) -> str:
        """The commonest causes only."""
        return self._told(sorted(CAUSES, key=lambda cause: -len(self.games[cause]))[:_IN_GIST])

    def _told(self, causes: Sequence[str]) -> str:
        sentences = (sentence for cause in causes if self.games[cause] for sentence in self._sentences(cause))
        return f"Of {counted(self.studied, 'unfinished game')} studied: {' '.join(sentences)}"

    def _sentences(self, cause: str) -> Iterator[str]:
        games = len(self.games[cause])
        yield {
            BLOCKED: f"In {games}, nobody can move: no card can be laid or drawn.",
            ENDLESS: f"{games} can provably never end, because too many hands hold a card that can never be laid.",
            RUNAWAY: f"In {games}, one turn would not end: its cards keep setting each other off.",
            CIRCLING: f"{games} did not end when given {FURTHER_TURNS:,} more turns, nor soon with rare slips.",
            REPEATING: f"In {games}, the bots only repeat themselves, and rare slips end the game.",
            GOING: f"{games} ended when given more turns." if self.played_on else f"{games} may only be very long.",
        }[cause]
        yield from self._endless() if cause == ENDLESS else self._loop(games) if cause == CIRCLING else ()

    def _loop(self, games: int) -> Iterator[str]:
        """The cards that most of them have in common."""
        laid = Counter(card for cards in self.loops for card in cards)
        often = {card for card, loops in laid.most_common(_MOST_REPEATED) if 2 * loops > games}
        if often and (alike := sum(often <= cards for cards in self.loops)):
            cards = self._labels(tuple(card for card in self.rules.file.cards if card in often), "and")
            yield f"In {alike} of those, players were still laying {cards} by then."
        elif idle := self.loops.count(set()):
            yield f"In {idle} of those, no card was being laid by then."

    def _endless(self) -> Iterator[str]:
        for card, held in self.stranded.most_common(1):
            yield f"In {held} of those, such cards include {self.rules.label(card)}."
        if self.rescuers_gone:
            burners = tuple(card for card in self.rules.cards_in_deck if self.rules.file.cards[card].burns)
            how = f"; {self._labels(burners, 'or')} burns the discards" if burners else ""
            cards = self._labels(tuple(self.rescuers), "and")
            games = f"{self.rescuers_gone} of the {len(self.games[ENDLESS])}"
            yield f"In {games}, every {cards} that might have helped had left the game{how}."

    def _labels(self, cards: tuple[str, ...], last: str) -> str:
        return listed(map(self.rules.label, cards), last)

    def share(self, cause: str) -> Estimate | None:
        return rate(len(self.games[cause]), self.studied)

    def among_stalled(self, games: int) -> Estimate | None:
        return rate(games, self.tops.total())


def _top_in_words(rules: Rules, table: int) -> str:
    """Only what the matching rules look at, so that like tables count together."""
    top = program_for(rules).matching.tops[table >> TOP_SHIFT]
    leaves = [leaf for card in rules.file.cards for leaf in conditions.leaves(rules.match(card))]
    looked_at = {getattr(leaf, "attribute", None) for leaf in leaves}
    if top is None:
        return "nothing"
    words = " ".join(value for name, value in top.attributes if name in looked_at) or rules.label(top.card)
    if rules.has_order:
        words += " (descending)" if table & DESCENDING else " (ascending)"
    return words


def _cause(stalls: Stalls, game: Stopped, slipping: Array) -> str:
    rules, state = stalls.rules, game.state
    if state["endless_turn"]:
        return RUNAWAY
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
        stalls.tops[_top_in_words(setup.rules, int(games[index].state["table"]))] += 1
        stalls.gone.update(_gone(setup.rules, games[index].state))
    _describe_endless(stalls, [games[index].state for index in stalls.games[ENDLESS]])
    return stalls
