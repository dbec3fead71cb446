"""A game that the turn limit stopped, to look at and to play on."""

from dataclasses import dataclass, replace

import numpy as np

from fairdeck.sim.engine.codes import PLAY_ON
from fairdeck.sim.engine.layout import OUTCOME, Array, State, Tables
from fairdeck.sim.play.setup import Setup


@dataclass(frozen=True)
class Stopped:
    setup: Setup
    tables: Tables
    seats: Array
    state: State

    @classmethod
    def of(cls, setup: Setup, indexes: list[int]) -> dict[int, "Stopped"]:
        state, tables, seats = setup.lay_table()
        games = {index: cls(setup, tables, seats, state.copy()) for index in indexes}
        for index, game in games.items():
            if setup.search_budget:
                game._watch(index)
            else:
                game._play(index)
        return games

    def played_on(self, turns: int, seats: Array | None = None) -> "Stopped":
        """A copy, after up to `turns` more turns of its round. Bots do not search here."""
        later = self._with_room(turns)
        later = later if seats is None else replace(later, seats=seats)
        later._play(PLAY_ON)
        return later

    def laid_next(self, turns: int) -> dict[str, int]:
        """How often each card is laid in the turns to come."""
        return dict(zip(self.setup.rules.file.cards, self._with_room(turns)._watch(PLAY_ON), strict=True))

    def _with_room(self, turns: int) -> "Stopped":
        state = self.state.copy()
        state["turn_limit"], state["last_round"] = state["turns"] + turns, True
        return replace(self, state=state)

    def _play(self, index: int) -> None:
        from fairdeck.sim.play.games import play_games

        stop = np.zeros(1, np.uint8)
        play_games(self.state, self.tables, self.seats, self.setup.seed, index, np.zeros(1, OUTCOME), stop)

    def _watch(self, index: int) -> list[int]:
        from fairdeck.sim.bots.search import new_search_room
        from fairdeck.sim.play import watcher
        from fairdeck.sim.play.scoresheet import new_scoresheet

        room = new_search_room(self.state, self.seats, np.zeros(1, np.uint8))
        sheet, notes = new_scoresheet(self.setup.rules)
        watcher.watch_games(
            self.state, self.tables, self.seats, self.setup.seed, index, np.zeros(1, OUTCOME), room, sheet, notes
        )
        self.state["watched"] = False
        return list(map(int, notes["cards"]["laid"][: len(self.setup.rules.file.cards)]))
