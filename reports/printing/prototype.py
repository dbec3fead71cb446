"""One printing: an edition, its paper, and perhaps the edition that is on the table now."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from fairdeck.reports.bidi import file_name
from fairdeck.reports.printing.box import Box, Permit, Stack, box_of, total
from fairdeck.reports.printing.naming import edition_name
from fairdeck.reports.printing.reprint import Reprint, reprint
from fairdeck.reports.printing.sheets import PAPERS, USUAL_PAPER, Sheets
from fairdeck.sim.errors import InputError, suggest
from fairdeck.sim.loaded.game import Game
from fairdeck.sim.messages import Message, sentences

TRADE_SHEETS = (18, 54, 55)  # cards, as print shops lay them out


@dataclass(frozen=True)
class Fit:
    """A deck on a print shop's sheets."""

    size: int
    sheets: int
    spare: int


@dataclass(frozen=True)
class Prototype:
    box: Box
    edition: str
    players: int | None
    paper: str
    old: Box | None = None
    old_edition: str = ""

    @cached_property
    def reprint(self) -> Reprint | None:
        return reprint(self.old, self.box) if self.old else None

    @property
    def printed(self) -> Sequence[Stack]:
        return self.reprint.printed if self.reprint else self.box.stacks

    @property
    def cards(self) -> int:
        return total(self.printed)

    @cached_property
    def sheets(self) -> Sheets:
        return Sheets(self.printed, self.edition, self.paper)

    @property
    def fits(self) -> list[Fit]:
        return [Fit(size, -(-self.box.total // size), -self.box.total % size) for size in TRADE_SHEETS]


def prototype_of(
    game: Game,
    players: int | str | None = None,
    paper: str | None = None,
    since: Game | None = None,
    *,
    since_name: str = "",
    is_draft: bool = False,
    permit: Permit = Path,
) -> Prototype:
    """With no `players`, it serves every count. A draft has changes that its file does not."""
    paper = USUAL_PAPER if paper is None else paper
    if paper.casefold() not in PAPERS:
        raise InputError(sentences(Message("print-no-paper", name=paper[:40]), suggest(paper, PAPERS)))
    count = None if players is None else game.player_count(players)
    box = box_of(game, count, permit)
    if not box.total:
        raise InputError(Message("print-empty-deck"))
    name = edition_name(game, count, is_draft=is_draft)
    if not since:
        return Prototype(box, name, count, paper.casefold())
    old_name = since_name or edition_name(since, count)
    old_name = file_name(since.argument) if old_name == name else old_name  # two copies of a file share its name
    return Prototype(box, name, count, paper.casefold(), box_of(since, count, permit, is_past=True), old_name)
