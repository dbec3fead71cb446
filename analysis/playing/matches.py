"""One bot against a table of another, taking each seat in turn on the same deals."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from fairdeck.analysis.metrics import estimates
from fairdeck.analysis.metrics.estimates import RISK, Estimate
from fairdeck.analysis.metrics.figures import Place
from fairdeck.analysis.playing.lab import Lab
from fairdeck.sim.bots.roster import Bot
from fairdeck.sim.messages import Text
from fairdeck.sim.play.jobs import Job
from fairdeck.sim.play.setup import Setup
from fairdeck.sim.play.tally import Count, Counts
from fairdeck.sim.rules.checked import Rules

_FEW_UNDECIDED = 0.1


def versus(bot: str, against: str) -> str:
    """How the frame names the bots of a match."""
    return f"{bot} vs {against}"


@dataclass(frozen=True)
class Pairing:
    rules: Rules
    bot: Bot
    against: Bot
    games: int
    looks: int = 1  # as a sample's


@dataclass(frozen=True)
class Match:
    pairing: Pairing
    wins: Counts  # by block; a deal's rotations share a block, so its luck is counted once
    won: Counts
    games: int
    turns: int

    def place(self, change: str = "") -> Place:
        pairing = self.pairing
        return Place(change, versus(pairing.bot.name, pairing.against.name), pairing.rules.players)

    @property
    def even(self) -> float:
        return 1 / self.pairing.rules.players

    @property
    def is_cut_short(self) -> bool:
        """So many games had no winner that the rest may not speak for them."""
        return int(self.won.sum()) < (1 - _FEW_UNDECIDED) * self.games

    def win_rate(self, risk: float = RISK) -> Estimate | None:
        return estimates.ratio(self.wins, self.won, risk / self.pairing.looks, share=True)

    def edge(self, risk: float = RISK) -> Estimate | None:
        """The win rate above an even share."""
        rate = self.win_rate(risk)
        return rate and rate.scaled(1, -self.even)

    def minus(self, other: "Match") -> Estimate | None:
        own, base = self.win_rate(), other.win_rate()
        link = estimates.correlation((self.wins, self.won), (other.wins, other.won))
        return estimates.difference(own, base, link) if own and base else None

    @property
    def skill(self) -> Estimate | None:
        return self.skill_at(RISK)

    def skill_at(self, risk: float) -> Estimate | None:
        """0 if it wins an even share, 1 if it always wins."""
        edge = None if self.is_cut_short else self.edge(risk)
        return edge and edge.scaled(1 / (1 - self.even))


def play_matches(lab: Lab, pairings: Sequence[Pairing], title: Text | None) -> list[Match]:
    def rotations(pairing: Pairing) -> list[Job]:
        seats = range(pairing.rules.players)
        tables = [tuple(pairing.bot if seat == own else pairing.against for seat in seats) for own in seats]
        deals = range(max(-(-pairing.games // len(seats)), 2))
        return [Job(lab.ready(Setup(pairing.rules, bots, lab.request.seed)), deals) for bots in tables]

    tallies = iter(lab.tallies([job for pairing in pairings for job in rotations(pairing)], title))
    matches = []
    for pairing in pairings:
        own = [next(tallies) for _ in range(pairing.rules.players)]
        wins = np.sum([tally["wins"][:, seat] for seat, tally in enumerate(own)], axis=0)
        won = np.sum([tally.blocks(Count.WON) for tally in own], axis=0)
        games, turns = (sum(tally.total(count) for tally in own) for count in (Count.GAMES, Count.ALL_TURNS))
        matches.append(Match(pairing, wins, won, games, turns))
    return matches
