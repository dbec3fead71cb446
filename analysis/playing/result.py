"""What every study gives: a frame of estimates, and records. All that is printed or written is a view of one."""

import importlib.metadata
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Generic, TypeVar

from fairdeck.analysis.metrics.figures import Figures
from fairdeck.analysis.playing.pace import Pace
from fairdeck.analysis.playing.request import Request
from fairdeck.sim.engine.codes import BEHAVIOUR
from fairdeck.sim.loaded.game import Game

if TYPE_CHECKING:
    import pandas as pd

Facts = TypeVar("Facts", covariant=True)


@dataclass(frozen=True)
class Making:
    """How the figures were made."""

    command: str  # repeats the study
    paces: list[Pace]
    learned: bool | None  # whether training found anything; None if no bot was trained
    version: str = field(default_factory=lambda: importlib.metadata.version("fairdeck"))
    behaviour: int = BEHAVIOUR
    files: tuple[str, ...] = ()  # the game file and card list that were written beside the page


@dataclass(frozen=True)
class Result(Generic[Facts]):
    study: str
    request: Request
    making: Making
    figures: Figures
    facts: Facts  # frozen dataclasses of plain values, estimates, places and messages
    # These two are not saved.
    edition: Callable[[], Game] | None = None  # the game to write as a file
    interrupted: bool = False  # it holds the best that was found before Ctrl-C

    @property
    def estimates(self) -> "pd.DataFrame":
        return self.figures.frame(self.study)
