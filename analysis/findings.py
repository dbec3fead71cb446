"""Figures judged against the game's thresholds and put into sentences.

With millions of games every difference is significant, so a figure counts only if its whole interval is on one side
of a threshold.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Literal

from fairdeck.analysis.estimates import Estimate
from fairdeck.analysis.figures import amount, listed, player_counts, with_interval
from fairdeck.analysis.metrics import Sample
from fairdeck.analysis.request import DEFAULT_GAMES, Request
from fairdeck.sim.limits import MAX_GAMES

Severity = Literal["problem", "warning", "unsure", "fine"]
SEVERITIES: tuple[Severity, ...] = ("problem", "warning", "unsure", "fine")
Judgement = Literal["over", "unsure", "within"]
Tables = Mapping[str, Mapping[int, Sample]]  # by bot, then by player count; the first is the one reported
Explain = Callable[[Sample], tuple[str, str]]  # why games stall, and the command that shows one


@dataclass(frozen=True)
class Finding:
    severity: Severity
    text: str
    topic: str
    command: str = ""


def worst_first(found: list[Finding]) -> list[Finding]:
    return sorted(found, key=lambda finding: SEVERITIES.index(finding.severity))


def judge(estimate: Estimate | None, limit: float) -> Judgement:
    if estimate is None or estimate.low <= limit < estimate.high:
        return "unsure"
    return "over" if estimate.low > limit else "within"


def judge_metric(sample: Sample, metric: str) -> Judgement:
    return judge(sample.estimate(metric), getattr(sample.setup.rules.file.thresholds, metric))


@dataclass(frozen=True)
class _Question:
    metric: str
    severity: Severity
    over: str
    within: str
    unsure: str
    evidence: str  # with a place for the figure
    applies: Callable[[Sample], bool] = lambda sample: True


_QUESTIONS = (
    _Question(
        "unfinished_rate",
        "problem",
        "Too many games do not end",
        "Games end",
        "whether games end often enough",
        "{} of games are unfinished after {max_turns:,} turns",
    ),
    _Question(
        "seat_gap",
        "problem",
        "The seats are unfair",
        "The seats are fair",
        "whether the seats are fair",
        "the best seat (seat {best}) is ahead of the worst (seat {worst}) by {} in wins",
        lambda sample: sample.players > 1 and not sample.has_mixed_bots,
    ),
    _Question(
        "mean_minutes",
        "warning",
        "Games run long",
        "The length is fine",
        "whether games run long",
        "a game averages {}",
    ),
    _Question(
        "p95_minutes",
        "warning",
        "The longest games drag",
        "Even long games are bearable",
        "whether the longest games drag",
        "one game in 20 takes more than {}",
    ),
    _Question(
        "mean_wait_minutes",
        "warning",
        "The winner waits long for the end",
        "The winner does not wait long",
        "whether the winner waits long",
        "the first player out sits idle for {}",
        lambda sample: sample.setup.rules.has_last_place and sample.players > 2,
    ),
    _Question(
        "stuck_rate",
        "warning",
        "Players are often stuck",
        "Players are seldom stuck",
        "whether players are often stuck",
        "{} of turns offer nothing to lay",
    ),
    _Question(
        "no_choice_rate",
        "warning",
        "The game plays itself",
        "Players have choices",
        "whether players have enough choices",
        "{} of turns offer no choice",
    ),
    _Question(
        "p95_largest_hand",
        "warning",
        "Hands grow too large for a child to hold",
        "Hands stay small enough to hold",
        "whether hands grow too large",
        "one game in 20 sees a hand of {}",
    ),
    _Question(
        "p95_longest_drought",
        "warning",
        "A player can go long without laying",
        "Nobody goes long without laying",
        "whether players go long without laying",
        "one game in 20 has someone lay nothing for {} running",
    ),
)


def verdict(sample: Sample) -> str:
    """One sentence on a run."""
    fairness = {
        "within": "The seats are fair",
        "over": "The seats are unfair",
        "unsure": "Cannot tell yet whether the seats are fair",
    }[judge_metric(sample, "seat_gap")]
    if sample.players == 1:
        fairness = "There is only one seat"
    elif sample.has_mixed_bots:
        fairness = "With different bots in the seats, the wins do not show whether the seats are fair"
    ending = {
        "within": "nearly every game ends" if sample.tally.unfinished else "every game played ended",
        "over": "too many games do not end",
        "unsure": "it takes more games to tell whether enough of them end",
    }[judge_metric(sample, "unfinished_rate")]
    minutes = sample.estimate("mean_minutes")
    length = f"; a finished game takes about {amount(float(f'{minutes.value:.2g}'), 'minutes')}" if minutes else ""
    return f"{fairness}, and {ending}{length}."


def has_open_question(sample: Sample) -> bool:
    """Whether more games could change a finding."""
    asked = [question.metric for question in _QUESTIONS if question.applies(sample)]
    return any(sample.estimate(metric) and judge_metric(sample, metric) == "unsure" for metric in asked)


def depends_on_players(tables: Tables, counts: list[int], judged: Callable[[Sample], Judgement]) -> str:
    """Names the kinds of player, with the player counts, for which a fault is clearly absent."""
    flips = []
    for bots, table in tables.items():
        if fine := [count for count in counts if judged(table[count]) == "within"]:
            flips.append(f"{bots} bots" if fine == counts else f"{bots} bots ({player_counts(fine)})")
    return f" It depends on who plays: with {listed(flips, 'or')} it is fine." if flips else ""


def metric_findings(request: Request, tables: Tables, explain: Explain) -> Iterator[Finding]:
    """For each question, a finding for each group of player counts that gives the same answer."""
    (main_bots, main), *others = tables.items()
    for question in _QUESTIONS:
        judged = partial(judge_metric, metric=question.metric)
        groups: dict[tuple[Judgement, str], list[int]] = defaultdict(list)
        for count, sample in main.items():
            if question.applies(sample):
                # A fault that only other bots meet is still worth telling.
                faulty = [bots for bots, table in others if judged(table[count]) == "over"]
                bots = faulty[0] if faulty and judged(sample) != "over" else main_bots
                groups[judged(tables[bots][count]), bots].append(count)
        for (judgement, bots), counts in groups.items():
            yield _answer(request, tables, explain, question, judgement, bots, counts)


def _answer(
    request: Request,
    tables: Tables,
    explain: Explain,
    question: _Question,
    judgement: Judgement,
    bots: str,
    counts: list[int],
) -> Finding:
    is_main = bots == request.bot_names
    shown = max((tables[bots][count] for count in counts), key=lambda one: one.estimate(question.metric) or (0,))
    if not is_main and request.main_players in counts:  # only there does a command train the very same bot
        shown = tables[bots][request.main_players]
    opening = {"over": question.over, "unsure": f"Cannot tell yet {question.unsure}", "within": question.within}
    text = f"{opening[judgement]} with {player_counts(counts)}{'' if is_main else f', among {bots} bots'}. "
    text += _evidence(question, shown, one_of_several=len(counts) > 1)
    if judgement == "over":
        text += depends_on_players(tables, counts, partial(judge_metric, metric=question.metric))
    games = min(10 * shown.games, MAX_GAMES) if judgement == "unsure" else shown.games
    command = request.command(
        "run",
        detail=shown.metrics[question.metric].detailed,
        players=shown.players,
        games=None if games == DEFAULT_GAMES else games,
        precision=None,
        **{} if is_main else {"bots": bots},
    )
    if question.metric == "unfinished_rate" and judgement != "within" and shown.tally.unfinished:
        story, example = explain(shown)
        text += f" {story}"
        command = example if example and judgement == "over" else command
    severities: dict[Judgement, Severity] = {
        "over": question.severity if is_main else "warning",
        "unsure": "unsure",
        "within": "fine",
    }
    return Finding(severities[judgement], text, question.metric, command)


def _evidence(question: _Question, sample: Sample, *, one_of_several: bool) -> str:
    estimate, unit = sample.estimate(question.metric), sample.metrics[question.metric].unit
    if estimate is None:
        return "Too few games reached an end to measure it."
    file, wins = sample.setup.rules.file, sample.tally["wins"].sum(axis=0)
    seats = wins.argsort(kind="stable") + 1
    facts = question.evidence.format(
        with_interval(estimate, unit), best=seats[-1], worst=seats[0], max_turns=file.max_turns
    )
    facts = f"With {player_counts([sample.players])}, {facts}" if one_of_several else facts[0].upper() + facts[1:]
    return f"{facts}; the limit is {amount(getattr(file.thresholds, question.metric), unit)}."
