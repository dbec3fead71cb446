"""Figures judged against the game's thresholds and put into sentences.

With millions of games every difference is significant, so a figure counts only if its whole interval is on one side
of a threshold.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Literal

from fairdeck.analysis.estimates import RISK, Estimate
from fairdeck.analysis.figures import amount, listed, player_counts, with_interval
from fairdeck.analysis.metrics import Sample
from fairdeck.analysis.request import Request

Severity = Literal["problem", "warning", "unsure", "fine"]
SEVERITIES: tuple[Severity, ...] = ("problem", "warning", "unsure", "fine")
Judgement = Literal["over", "unsure", "within"]
Tables = Mapping[str, Mapping[int, Sample]]  # by bot, then by player count; the first is the one reported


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
        lambda sample: sample.players > 1,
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
        "in one game in 20 a hand reaches {}",
    ),
    _Question(
        "p95_longest_drought",
        "warning",
        "A player can go long without laying",
        "Nobody goes long without laying",
        "whether players go long without laying",
        "in one game in 20 someone lays nothing for {} of their own in a row",
    ),
)


def verdict(sample: Sample) -> str:
    """One sentence on a run."""
    fairness = {
        "within": "The seats are fair",
        "over": "The seats are unfair",
        "unsure": "Cannot tell yet whether the seats are fair",
    }[judge_metric(sample, "seat_gap")]
    ending = {
        "within": "nearly every game ends" if sample.tally.unfinished else "every game played ended",
        "over": "too many games do not end",
        "unsure": "it takes more games to tell whether enough of them end",
    }[judge_metric(sample, "unfinished_rate")]
    minutes = sample.estimate("mean_minutes")
    length = f"; a finished game takes about {minutes.value:.{int(minutes.value < 3)}f} minutes" if minutes else ""
    return f"{fairness if sample.players > 1 else 'There is only one seat'}, and {ending}{length}."


def _flips(tables: Tables, counts: list[int], judged: Callable[[Sample], Judgement], own: Judgement) -> list[str]:
    """The other kinds of player, with the player counts, that clearly give the opposite answer."""
    opposite = "within" if own == "over" else "over"
    flips = {
        name: [count for count in counts if judged(samples[count]) == opposite] for name, samples in tables.items()
    }
    return [
        f"{name} bots" + (f" ({player_counts(where)})" if where != counts else "")
        for name, where in flips.items()
        if where
    ]


def _depends(flips: list[str], own: Judgement) -> str:
    verb = "goes away" if own == "over" else "is a fault"
    return f" It depends on who plays: it {verb} with {listed(flips)}." if flips else ""


def metric_findings(request: Request, tables: Tables) -> Iterator[Finding]:
    main = next(iter(tables.values()))
    for question in _QUESTIONS:

        def judged(sample: Sample, metric: str = question.metric) -> Judgement:
            return judge_metric(sample, metric)

        for judgement in ("over", "unsure", "within"):
            samples = [sample for sample in main.values() if question.applies(sample) and judged(sample) == judgement]
            if not samples:
                continue
            counts = [sample.players for sample in samples]
            worst = max(samples, key=lambda sample: sample.estimate(question.metric) or (0,))
            flips = _flips(tables, counts, judged, judgement)
            if judgement == "over":
                severity, opening = question.severity, question.over
            elif judgement == "unsure":
                severity, opening = "unsure", f"Cannot tell yet {question.unsure}"
            else:
                severity, opening = "warning" if flips else "fine", question.within
            text = f"{opening} with {player_counts(counts)}. {_evidence(question, worst, len(counts) > 1)}"
            detail = ["--detail"] * worst.metrics[question.metric].detailed
            more_games = {"games": 10 * worst.games, "precision": None} if judgement == "unsure" else {}
            command = request.command("run", *detail, players=worst.players, **more_games)
            yield Finding(severity, text + _depends(flips, judgement), question.metric, command)


def _evidence(question: _Question, sample: Sample, one_of_several: bool) -> str:
    estimate, unit = sample.estimate(question.metric), sample.metrics[question.metric].unit
    if estimate is None:
        return "Too few games reached an end to measure it."
    file, wins = sample.setup.rules.file, sample.tally["wins"].sum(axis=0)
    seats = wins.argsort(kind="stable") + 1
    facts = question.evidence.format(
        with_interval(estimate, unit), best=seats[-1], worst=seats[0], max_turns=file.max_turns
    )
    facts = f"At worst, with {sample.players}, {facts}" if one_of_several else facts[0].upper() + facts[1:]
    return f"{facts}; the limit is {amount(getattr(file.thresholds, question.metric), unit)}."


def _judge_card(sample: Sample, card: str, fault: str) -> Judgement:
    """The risk is shared among the cards, since the most extreme of many is the one that gets named."""
    file = sample.setup.rules.file
    risk = RISK / len(file.cards)
    if fault == "dead":
        laid = sample.card(card, "laid_rate", risk)
        unlaid = laid and Estimate(1 - laid.value, 1 - laid.high, 1 - laid.low)
        return judge(unlaid, 1 - file.thresholds.card_laid_rate)
    worth = sample.card(card, "worth", risk)
    if worth and fault == "burden":
        worth = Estimate(-worth.value, -worth.high, -worth.low)
    return judge(worth, file.thresholds.card_worth) if sample.players > 1 else "within"


_CARD_FAULTS: dict[str, tuple[Severity, str, str]] = {
    "dead": ("problem", "is a dead card", "laid_rate"),
    "overpowered": ("warning", "is overpowered", "worth"),
    "burden": ("warning", "is a burden", "worth"),
}


def card_findings(request: Request, tables: Tables) -> Iterator[Finding]:
    main = next(iter(tables.values()))
    rules = next(iter(main.values())).setup.rules
    unsure, clear = {}, True
    for card in (card for card, copies in rules.totals.items() if copies):
        for fault, (severity, phrase, metric) in _CARD_FAULTS.items():

            def judged(sample: Sample, card: str = card, fault: str = fault) -> Judgement:
                return _judge_card(sample, card, fault)

            if any(judged(sample) == "unsure" for sample in main.values()):
                unsure[card] = rules.label(card)
            # The first table at which it shows is the evidence.
            for name, samples in tables.items():
                if found := [sample for sample in samples.values() if judged(sample) == "over"]:
                    counts = [sample.players for sample in found]
                    worst = max(found, key=lambda sample: abs((sample.card(card, metric) or (0,))[0]))
                    text = f"{rules.label(card)} {phrase} with {player_counts(counts)}"
                    text += "" if samples is main else f", among {name} bots"
                    text += f". {_card_evidence(worst, card, metric)}{_depends(_flips(tables, counts, judged, 'over'), 'over')}"
                    command = request.command("compare", "--vs", f"deck.{card}=0", players=worst.players)
                    yield Finding(severity if samples is main else "warning", text, f"{fault} card", command)
                    clear = False
                    unsure.pop(card, None)
                    break
    if unsure:
        text = f"Cannot tell yet whether these cards are dead, overpowered or a burden: {listed(unsure.values())}."
        games = 10 * next(iter(main.values())).games
        yield Finding("unsure", text, "cards", request.command("report", games=games, precision=None))
    elif clear:
        limit = amount(rules.file.thresholds.card_worth, "points")
        text = f"No card is dead, and no single card in the deal moves the chance of winning by more than {limit}."
        yield Finding(
            "fine", text, "cards", request.command("skill", players=None, games=None, precision=None, bots=None)
        )


def _card_evidence(sample: Sample, card: str, metric: str) -> str:
    estimate, thresholds = sample.card(card, metric), sample.setup.rules.file.thresholds
    start = f"With {sample.players},"
    if metric == "laid_rate":
        return f"{start} {with_interval(estimate, 'share')} of the copies picked up are ever laid."
    return (
        f"{start} being dealt one changes the chance of winning by {with_interval(estimate, 'points', change=True)}; "
        f"the limit is {amount(thresholds.card_worth, 'points')}."
    )
