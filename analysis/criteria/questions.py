"""What a report asks of a game's figures, and the words for each answer."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from fairdeck.analysis.metrics.sample import Sample

Severity = Literal["problem", "warning", "unsure", "fine"]


@dataclass(frozen=True)
class Question:
    metric: str
    severity: Severity
    over: str
    within: str
    unsure: str
    evidence: str  # with a place for the figure
    applies: Callable[[Sample], bool] = lambda sample: True


QUESTIONS = (
    Question(
        "unfinished_rate",
        "problem",
        "Too many games do not end",
        "Nearly every game ends",
        "whether games end often enough",
        "{} of games do not end within {max_turns}",
    ),
    Question(
        "seat_gap",
        "problem",
        "The seats are unfair",
        "The seats are fair",
        "whether the seats are fair",
        "the best seat (seat {best}) is ahead of the worst (seat {worst}) by {} in wins",
        lambda sample: sample.players > 1 and not sample.has_mixed_bots,
    ),
    Question(
        "mean_minutes",
        "warning",
        "Games run long",
        "The length is fine",
        "whether games run long",
        "a game averages {}",
    ),
    Question(
        "p95_minutes",
        "warning",
        "The longest games drag",
        "Even long games are bearable",
        "whether the longest games drag",
        "one game in 20 takes at least {}",
    ),
    Question(
        "mean_wait_minutes",
        "warning",
        "The winner waits long for the end",
        "The winner does not wait long",
        "whether the winner waits long",
        "the first player out sits idle for {} on average",
        lambda sample: sample.winner_waits,
    ),
    Question(
        "stuck_rate",
        "warning",
        "Players are often stuck",
        "Players are not stuck too often",
        "whether players are often stuck",
        "in {} of turns the player has no legal card",
    ),
    Question(
        "no_choice_rate",
        "warning",
        "Players have too few choices",
        "Players have enough choices",
        "whether players have enough choices",
        "{} of turns offer no choice",
    ),
    Question(
        "p95_largest_hand",
        "warning",
        "Hands grow too large",
        "Hands stay small enough",
        "whether hands grow too large",
        "one game in 20 sees a hand of at least {}",
    ),
    Question(
        "p95_longest_drought",
        "warning",
        "A player can go long without laying",
        "Long runs without laying are rare",
        "whether players go long without laying",
        "one game in 20 has someone lay nothing for at least {} running",
    ),
)
