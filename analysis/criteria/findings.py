"""Figures judged against the game's thresholds and put into sentences."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial

from fairdeck.analysis.criteria.questions import QUESTIONS, Question, Severity
from fairdeck.analysis.figures import amount, counted, listed, player_counts, with_interval
from fairdeck.analysis.metrics.estimates import RISK, Estimate, Judgement, OrMore, judge
from fairdeck.analysis.metrics.sample import Sample
from fairdeck.analysis.playing.repeat import figure_command, replay_command
from fairdeck.analysis.playing.request import Request
from fairdeck.analysis.playing.slips import slips_note
from fairdeck.sim.play.tally import Count

SEVERITIES: tuple[Severity, ...] = ("problem", "warning", "unsure", "fine")
Tables = Mapping[str, Mapping[int, Sample]]  # by bot, then by player count; the first is the one reported
Explain = Callable[[Sample], tuple[str, int]]  # why games stall, and the index of one that shows it
_SWAMPED = 0.05
LOOKED_TWICE = "More games were played to settle a question, so the interval is a little wider than the command's."


@dataclass(frozen=True)
class Finding:
    severity: Severity
    text: str
    topic: str
    command: str = ""  # gives the finding's figure again
    example: str = ""  # replays one game that shows it


def worst_first(found: list[Finding]) -> list[Finding]:
    return sorted(found, key=lambda finding: SEVERITIES.index(finding.severity))


def judge_metric(sample: Sample, metric: str, risk: float = RISK) -> Judgement:
    if sample.judged.is_too_cut_short_for(metric):
        return "unsure"
    return judge(sample.judged.estimate(metric, risk), getattr(sample.setup.rules.file.thresholds, metric))


def verdict(sample: Sample) -> str:
    """A sentence or two on a run."""
    if not sample.tally.total(Count.FINISHED) and not sample.slipping:
        return f"No game ended within {counted(sample.setup.rules.file.max_turns, 'turn')}."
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
        "within": "few enough games are unfinished" if sample.judged.tally.unfinished else "every game played ended",
        "over": "too many games do not end",
        "unsure": "it takes more games to tell whether enough of them end",
    }[judge_metric(sample, "unfinished_rate")]
    length = _length(sample.judged)
    return f"{fairness}, and {ending}{length}." + (f" {slips_note(sample)}" if sample.slipping else "")


def _rough(minutes: float) -> str:
    return amount(float(f"{minutes:.2g}"), "minutes")


def _finished_if_shorter(sample: Sample) -> Estimate | None:
    """The length of a finished game, where unfinished ones make up much of the average."""
    every, finished = sample.estimate("mean_minutes"), sample.estimate("mean_finished_minutes")
    return finished if every and finished and abs(finished.value - every.value) > _SWAMPED * every.value else None


def _length(sample: Sample) -> str:
    minutes = sample.estimate("mean_minutes")
    if minutes is None:
        return ""
    if finished := _finished_if_shorter(sample):
        return f"; a finished game averages about {_rough(finished.value)}"
    if isinstance(minutes, OrMore):
        return f"; a game averages about {_rough(minutes.value)} or more"
    return f"; a game averages about {_rough(minutes.value)}"


def has_open_question(sample: Sample, risk: float) -> bool:
    """Whether more games could change a finding. They cannot give an end to a figure that was cut short."""
    asked = [question.metric for question in QUESTIONS if question.applies(sample)]
    measured = [metric for metric in asked if not isinstance(sample.estimate(metric), OrMore | None)]
    return any(
        judge_metric(sample, metric, risk) == "unsure" and not sample.is_too_cut_short_for(metric)
        for metric in measured
    )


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
    for question in QUESTIONS:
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
    question: Question,
    judgement: Judgement,
    bots: str,
    counts: list[int],
) -> Finding:
    is_main = bots == request.bot_names
    played = max(
        (tables[bots][count] for count in counts), key=lambda one: one.judged.estimate(question.metric) or (0,)
    )
    if not is_main and request.main_players in counts:  # only there can a replay train the very same bot
        played = tables[bots][request.main_players]
    shown, example = played.judged, ""
    opening = {"over": question.over, "unsure": f"Cannot tell yet {question.unsure}", "within": question.within}
    told = [f"{opening[judgement]} with {player_counts(counts)}{'' if is_main else f', among {bots} bots'}."]
    told += _evidence(question, shown, judgement, one_of_several=len(counts) > 1)
    if played.slipping:
        told.append(slips_note(played))
    elif question.metric == "unfinished_rate":
        quirky = [one for one in (tables[bots][count] for count in counts) if one.slipping]
        told += [f"With {player_counts([one.players])}: {slips_note(one)}" for one in quirky[:1]]
    text = " ".join(told)
    if judgement == "over":
        text += depends_on_players(tables, counts, partial(judge_metric, metric=question.metric))
    if question.metric == "unfinished_rate" and judgement != "within" and shown.tally.unfinished:
        story, index = explain(shown)
        text, example = f"{text} {story}", replay_command(request, shown, index)
    severities: dict[Judgement, Severity] = {
        "over": question.severity if is_main else "warning",
        "unsure": "unsure",
        "within": "fine",
    }
    command = figure_command(request, shown, detail=shown.metrics[question.metric].detailed)
    return Finding(severities[judgement], text, question.metric, command, example)


def _evidence(question: Question, sample: Sample, judgement: Judgement, *, one_of_several: bool) -> Iterator[str]:
    estimate, unit = sample.estimate(question.metric), sample.metrics[question.metric].unit
    if estimate is None:
        yield (
            "Too few games had a winner to measure it."
            if question.metric == "seat_gap"
            else "It takes more games to measure it."
        )
        return
    file, wins = sample.setup.rules.file, sample.tally["wins"].sum(axis=0)
    seats, limit = wins.argsort(kind="stable") + 1, counted(file.max_turns, "turn")
    facts = question.evidence.format(with_interval(estimate, unit), best=seats[-1], worst=seats[0], max_turns=limit)
    facts = f"With {player_counts([sample.players])}, {facts}" if one_of_several else facts[0].upper() + facts[1:]
    yield f"{facts}; the limit is {amount(getattr(file.thresholds, question.metric), unit)}."
    cut_short = (isinstance(estimate, OrMore) and sample.tally.unfinished) or sample.is_too_cut_short_for(
        question.metric
    )
    if cut_short and judgement == "unsure":
        yield f"Too many games were stopped at {limit} to tell. Make them end, or raise max_turns."
    elif cut_short or (sample.tally.unfinished and question.metric == "mean_minutes"):
        yield f"Unfinished games count as if they ended at {limit}."
    if question.metric == "mean_minutes" and (finished := _finished_if_shorter(sample)):
        yield f"A finished game averages {with_interval(finished, 'minutes')}."
    if sample.looks > 1:
        yield LOOKED_TWICE
