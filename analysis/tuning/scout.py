"""Short looks at editions. What they show is kept for every search that follows, and on disk for one that resumes."""

import hashlib
import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from fairdeck.analysis.criteria import bite
from fairdeck.analysis.metrics.estimates import RISK, Estimate
from fairdeck.analysis.metrics.sample import Sample
from fairdeck.analysis.playing.lab import Lab
from fairdeck.analysis.tuning.space import Point, Space
from fairdeck.analysis.tuning.tables import SETTING_UP, Seating, Table, TableGames, TableRunner
from fairdeck.analysis.tuning.targets import Target
from fairdeck.sim.errors import InputError
from fairdeck.sim.limits import MAX_SEED
from fairdeck.sim.loaded.game import Game

MARGIN_RISK = 0.005  # stricter than the confirmation, so that what passes here seldom fails there
_MANY_TARGETS = 80  # a game of many cards takes longer to set up and to read
WITHIN, UNSURE, OVER, UNPLAYED = range(4)
_VERDICTS = {"within": WITHIN, "unsure": UNSURE, "over": OVER}

Targets = Mapping[Table, Sequence[Target]]
Floats = NDArray[np.float64]


class ShortLook(NamedTuple):
    games: int
    verdicts: list[int]  # for each of the table's targets
    levels: list[list[float]]  # likewise: the value and the ends of its interval on the target's scale; NaN for none
    loss: float  # the largest share of a figure of the game's character that is surely lost
    turns: int


class Character(NamedTuple):
    """Of the game as it is, at its main table, for editions to keep."""

    sample: Sample
    skill: Estimate | None  # of a casual bot


def fresh(lab: Lab, purpose: str) -> Lab:
    """Each purpose has deals of its own, so no answer is judged on the games that picked it."""
    seed = int.from_bytes(hashlib.sha256(f"{lab.request.seed} {purpose}".encode()).digest()) % MAX_SEED
    return lab.asking(replace(lab.request, seed=seed))


class Scout:
    def __init__(
        self, lab: Lab, space: Space, seating: Seating, targets: Targets, character: Character | None = None
    ) -> None:
        self.lab, self.space, self.seating, self.targets, self._character = lab, space, seating, targets, character
        self.work = self.games = 0  # the work is in turns. Both count what was read from disk, so a search repeats.
        self.tried: dict[Point, None] = {}
        self.looks_at = Counter[Table]()
        self._table_runner = TableRunner(fresh(lab, "search"), seating)
        self._looks: dict[tuple[Point, Table], ShortLook] = {}
        self.edition = lru_cache(32)(self._edition_or_none)
        asked = [
            (table, [(one.name, one.low, one.high, one.tolerated) for one in own]) for table, own in targets.items()
        ]
        bots = {name: [bot.spelled_out for bot in own] for name, own in seating.bots.items()}
        others = [
            one and (one.setup.key, one.games) for one in (character and character.sample, *seating.originals.values())
        ]
        making = lab.making("")
        made = (making.version, making.behaviour, lab.request.seed, lab.request.main_players)
        timed = [lab.clock.timing(space.game, count) for count in sorted({one.players for one in targets})]
        self._name = repr((made, space.game.document(), space.game.settings, space.choices, timed, asked, bots, others))

    def seen(self, point: Point, table: Table) -> ShortLook | None:
        return self._looks.get((self.space.at(point, table.players), table))

    def look(self, asked: Iterable[tuple[Point, Table, int]]) -> None:
        """Bring each edition to that many games at that table."""
        wanted: dict[tuple[Point, Table], int] = {}
        for point, table, games in asked:
            key = self.space.at(point, table.players), table
            if games > max(wanted.get(key, 0), self._looks[key].games if key in self._looks else 0):
                wanted[key] = games
        if not wanted:
            return
        runner, name = self.lab.runner, "looks-" + hashlib.sha256(f"{self._name}{wanted}".encode()).hexdigest()[:32]
        runner.progress.stop_if_cancelled()
        stored = runner.store.load(name) if runner.store else None
        looks = [ShortLook(*one) for one in stored] if stored else self._play(wanted)
        if runner.store and not stored:
            runner.store.save(name, looks)
        for key, look in zip(wanted, looks, strict=True):
            old = self._looks.get(key)
            games = look.games - (old.games if old else 0)
            self.games += games
            self.work += (
                SETTING_UP * (1 + len(self.targets[key[1]]) // _MANY_TARGETS) + look.turns * games // look.games
            )
            runner.games_reused += games if stored else 0
            self.looks_at[key[1]] += not old
            self._looks[key] = look

    def make_room(self) -> None:
        """What was seen is kept, but a closer look will have to play its first games again."""
        self._table_runner = TableRunner(self._table_runner.lab, self.seating)
        self.edition.cache_clear()

    def _edition_or_none(self, point: Point) -> Game | None:
        try:
            return self.space.edition(point)
        except InputError:  # two variants may contradict each other
            return None

    def _play(self, wanted: Mapping[tuple[Point, Table], int]) -> list[ShortLook]:
        tables = [table for _, table in wanted]
        with self.lab.runner.without_store():
            played = self._table_runner.play(
                (self.edition(point), table, games) for (point, table), games in wanted.items()
            )
            looks = {number: self._read(tables[number], seen) for number, seen in played}
        return [looks[number] for number in range(len(tables))]

    def _read(self, table: Table, seen: TableGames) -> ShortLook:
        readings = [target.read(seen, MARGIN_RISK, finer=True) for target in self.targets[table]]
        levels = [
            list(map(target.level, estimate)) if estimate else [math.nan] * 3
            for target, (estimate, _) in zip(self.targets[table], readings, strict=True)
        ]
        return ShortLook(
            seen.games, [_VERDICTS[one.verdict] for one in readings], levels, self._loss(table, seen), seen.turns
        )

    def _loss(self, table: Table, seen: TableGames) -> float:
        own = self._character
        if not (own and seen.sample and table.players == own.sample.players):
            return 0
        if seen.matches:
            skill = seen.matches[0].skill
            return min(max(1 - skill.high / own.skill.value, 0), 1) if skill and own.skill and own.skill.low > 0 else 0
        kept = bite.kept(seen.sample.judged, own.sample.judged, RISK) if table.bots == self.seating.main_bots else {}
        return max([0, *(1 - one.high for one in kept.values())])
