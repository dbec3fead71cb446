"""A record of one set-up's games: what a page needs to know of them besides their estimates."""

from collections.abc import Container
from dataclasses import dataclass

from fairdeck.analysis.metrics.figures import Figures, Place
from fairdeck.analysis.metrics.sample import Sample
from fairdeck.sim.play.tally import Count


@dataclass(frozen=True)
class Played:
    place: Place
    slipping: Place | None  # the same bots with rare slips, if verdicts rest on those
    games: int
    won: int
    finished: int
    metrics: list[str]  # those that were measured
    cards: list[str]  # likewise
    looks: int
    has_mixed_bots: bool
    has_last_place: bool
    winner_waits: bool
    max_turns: int
    thresholds: dict[str, float]
    seconds_per_turn: float  # a timed turn
    seconds_per_plain_turn: float
    lengths: list[int]  # finished games by their turns

    @property
    def players(self) -> int:
        return self.place.players

    @property
    def judged(self) -> Place:
        return self.slipping or self.place

    @property
    def unfinished(self) -> int:
        return self.games - self.finished


def record(
    figures: Figures, sample: Sample, change: str = "", *, cards: bool = False, only: Container[str] | None = None
) -> Played:
    """Also adds the sample's estimates to `figures`."""
    tally, rules = sample.tally, sample.setup.rules
    return Played(
        figures.add_sample(sample, change, cards=cards, only=only),
        figures.add_sample(sample.slipping, change, cards=cards, only=only) if sample.slipping else None,
        sample.games,
        tally.total(Count.WON),
        tally.total(Count.FINISHED),
        list(sample.metrics),
        rules.cards_in_deck if cards else [],
        sample.looks,
        sample.has_mixed_bots,
        rules.has_last_place,
        sample.winner_waits,
        rules.file.max_turns,
        dict(sample.thresholds),
        sample.seconds_per_turn,
        sample.seconds_per_turn * max(tally.total(Count.TIMED_FINISHED), 1) / max(tally.total(Count.TURNS), 1),
        tally["lengths"].tolist(),
    )
