"""Playing editions at tables, each of which is a kind of bot and a number of players."""

from collections import OrderedDict, deque
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from fairdeck.analysis.criteria.file_faults import dead_faces
from fairdeck.analysis.metrics.definitions import criterion
from fairdeck.analysis.metrics.estimates import RISK
from fairdeck.analysis.metrics.sample import Sample
from fairdeck.analysis.playing.lab import Lab
from fairdeck.analysis.playing.matches import Match, Pairing, play_matches
from fairdeck.analysis.playing.slips import slipping, tried_with_slips
from fairdeck.sim.bots.roster import AIMLESS, LADDER, Bot
from fairdeck.sim.errors import InputError
from fairdeck.sim.loaded.game import Game
from fairdeck.sim.messages import Text
from fairdeck.sim.play.jobs import Job
from fairdeck.sim.play.setup import Setup
from fairdeck.sim.play.tally import Count, Tally
from fairdeck.sim.rules.checked import KeyedRules

MATCH = ""  # in place of a table's bots: the match that skill is judged by
SETTING_UP = 120_000  # preparing a table and reading its games take about as long as playing this many turns
_BYTES_KEPT = 20_000_000  # of tallies to play on from


class Table(NamedTuple):
    bots: str
    players: int


@dataclass(frozen=True)
class TableGames:
    """One edition's games at one table."""

    sample: Sample | None  # None if it cannot be dealt. For a match it has no games, and gives the rules.
    games: int
    turns: int = 0  # that were played just now
    matches: tuple[Match, ...] = ()  # a casual bot's, and then a skilled one's if that shows too little skill
    original: Sample | None = None  # of the game that it is an edition of

    @property
    def match(self) -> Match | None:
        """The one that skill is judged by."""
        return max(self.matches, key=lambda one: one.skill or (-1,), default=None)

    @cached_property
    def dead_cards(self) -> list[str | None]:
        rules = self.sample.setup.rules if self.sample else None
        return _dead_cards(KeyedRules((rules.steps_key, tuple(map(bool, rules.copies))), rules)) if rules else []


@lru_cache(256)
def _dead_cards(reach: KeyedRules) -> list[str | None]:
    """It takes longer to work out than a look takes to play."""
    return [one.subject for one in dead_faces([reach.rules])]


@dataclass(frozen=True)
class Seating:
    """How the tables are played."""

    bots: Mapping[str, tuple[Bot, ...]]  # by name, the main ones first
    detailed: bool
    tries_slips: bool  # as a report does, where games stall
    originals: Mapping[int, Sample]  # by player count
    slipping: frozenset[Table] = frozenset()  # where the bots have rare slips from the start, to save playing twice

    @property
    def main_bots(self) -> str:
        return next(iter(self.bots))


class TableRunner:
    """It plays on the deals of its lab's seed, and goes on from the games that it still holds."""

    def __init__(self, lab: Lab, seating: Seating) -> None:
        self.lab, self.seating = lab, seating
        self.games_played = self.work = 0  # the work is in turns
        self._tallies: OrderedDict[str, Tally] = OrderedDict()

    def play(
        self, asked: Iterable[tuple[Game | None, Table, int]], title: Text | None = None
    ) -> Iterator[tuple[int, TableGames]]:
        """Each with its place in `asked`, as it is ready. The next are prepared while threads play these."""
        started: deque[tuple[int, Table, Setup, Tally | None]] = deque()
        later: list[tuple[int, Setup | None, int]] = []

        def jobs() -> Iterator[Job]:
            for number, (game, table, games) in enumerate(asked):
                setup = self._setup(game, table)
                if setup is None or table.bots == MATCH:
                    later.append((number, setup, games))
                    continue
                held = self._tallies.get(setup.key)
                first = held.total(Count.GAMES) if held else 0
                started.append((number, table, setup, held if first < games else None))
                yield Job(setup, range(first if first < games else 0, games), self.seating.detailed)

        ready = list(jobs()) if title else []  # a bar needs its length beforehand
        for tally in self.lab.runner.stream(ready if title else jobs(), 2, sum(len(job.games) for job in ready), title):
            number, table, setup, held = started.popleft()
            yield number, self._seen(table, setup, held, tally)
        for number, for_match, games in later:
            yield number, self._match(for_match, games) if for_match else TableGames(None, games)

    def _setup(self, game: Game | None, table: Table) -> Setup | None:
        bots = self.seating.bots.get(table.bots, (LADDER["casual"],))
        bots = tuple(map(slipping, bots)) if table in self.seating.slipping else bots
        try:
            return self.lab.ready(self.lab.request.setup(table.players, game, bots)) if game else None
        except InputError:
            return None

    def _seen(self, table: Table, setup: Setup, held: Tally | None, new: Tally) -> TableGames:
        tally = self._tallies[setup.key] = held + new if held else new
        self._tallies.move_to_end(setup.key)
        if len(self._tallies) * sum(part.nbytes for part in tally.counts.values()) > _BYTES_KEPT:
            self._tallies.popitem(last=False)
        self.games_played += new.total(Count.GAMES)
        self.work += SETTING_UP + new.total(Count.ALL_TURNS)
        sample = self.lab.sample(setup, tally)
        (sample,) = tried_with_slips(self.lab, [sample], quietly=True) if self.seating.tries_slips else [sample]
        original = self.seating.originals.get(table.players) if table.bots == self.seating.main_bots else None
        return TableGames(sample, sample.games, tally.total(Count.ALL_TURNS), original=original)

    def _match(self, setup: Setup, games: int) -> TableGames:
        sample, one, matches = Sample(setup, Tally({}, 0, []), 0), criterion("skill"), []
        for bot in ("casual", "skilled"):
            matches += play_matches(self.lab, [Pairing(setup.rules, LADDER[bot], AIMLESS, games)], None)
            self.games_played += matches[-1].games
            self.work += SETTING_UP + matches[-1].turns
            if (found := matches[-1].skill_at(RISK)) is None or found.value >= sample.limit(one):
                break
        return TableGames(sample, games, sum(match.turns for match in matches), tuple(matches))
