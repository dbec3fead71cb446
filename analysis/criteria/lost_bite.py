"""Lost bite as a report's finding, against the game's original; and as a loss in a comparison, against the base."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from fairdeck.analysis.criteria.bite import bite_kept, falls, origin
from fairdeck.analysis.criteria.findings import Evidence, Finding, Severity, finding_id
from fairdeck.analysis.criteria.gains import OPEN, Shift
from fairdeck.analysis.metrics.definitions import CHARACTER, criterion
from fairdeck.analysis.metrics.estimates import RISK, Estimate, Judgement
from fairdeck.analysis.metrics.figures import Figures, Place
from fairdeck.analysis.metrics.sample import Sample
from fairdeck.analysis.playing.lab import Lab
from fairdeck.analysis.playing.request import Request
from fairdeck.sim.errors import InputError
from fairdeck.sim.messages import Message
from fairdeck.sim.play.jobs import Job

_LOST, _OVERPOWERED = criterion("lost bite"), criterion("overpowered card")
_MARKS: dict[Judgement, Severity] = {"over": _LOST.severity, "unsure": "unsure", "within": "fine"}  # the worst first


def play_originals(lab: Lab, own: Mapping[int, Sample], games: int) -> dict[int, Sample]:
    """By player count, wherever bite is judged. A game that is its own original is not played again."""
    request, setups = lab.request, {}
    for count, sample in own.items():
        if _LOST.applies(sample) and sample.limit(_LOST) and (first := origin(request.game, count)):
            with suppress(InputError):  # a bot's habit may name a card that only the edition has
                setups[count] = request.setup(count, first)
    jobs = {
        count: Job(lab.ready(setup), range(games), detailed=True)
        for count, setup in setups.items()
        if setup.rules != own[count].setup.rules
    }
    tallies = lab.tallies(list(jobs.values()), Message("report-original"))
    found = {count: own[count] for count in setups} | {
        count: own[count].with_games(job.setup, tally)
        for (count, job), tally in zip(jobs.items(), tallies, strict=True)
    }
    return {} if any(map(_bites_too_hard, found.values())) else found


def _bites_too_hard(original: Sample) -> bool:
    """One of its attacks is an overpowered card. That is a fault, and no edition is held to it."""
    if not (original.detailed and _OVERPOWERED.applies(original)):
        return False
    strong = [card for card in original.setup.rules.cards_in_deck if original.judge(_OVERPOWERED, card) == "over"]
    costs = (original.card(card, cost) for card in strong for cost in ("cost_next", "cost_others"))
    return any(cost and cost.low > 0 for cost in costs)


def _judged(sample: Sample, original: Sample, risk: float) -> tuple[Judgement, Estimate] | None:
    """Only a change of rules can lose it: not other bots, nor another player count."""
    is_edition = sample.players == original.players and sample.setup.rules != original.setup.rules
    found = bite_kept(sample, original, risk) if is_edition else None
    return (_LOST.judge(found, sample.limit(_LOST)), found) if found else None


def bite_is_open(lab: Lab, sample: Sample, games: int) -> bool:
    """Against so many games of its original."""
    originals = play_originals(lab, {sample.players: sample}, games).values()
    return any((judged := _judged(sample, original, RISK)) and judged[0] == "unsure" for original in originals)


def bite_findings(
    request: Request, figures: Figures, own: Mapping[int, Sample], originals: Mapping[int, Sample]
) -> Iterator[Finding]:
    """One, if the game is an edition of one that has bite. Also adds the figures behind it to `figures`."""
    cases: list[tuple[Evidence, float]] = []
    for count, original in originals.items():
        sample, first = own[count], origin(request.game, count)
        if first and (judged := _judged(sample, original, RISK)):
            (verdict, found), place, limit = judged, Place("", sample.bot_names, count), sample.limit(_LOST)
            figures.add(place, _LOST.metric, found, min(sample.games, original.games))
            figures.add_sample(original, f"original={first.name}", only=CHARACTER)
            case = Evidence(
                _LOST.topic, _LOST.metric, "", place, place, verdict, limit, sample.setup.rules.file.max_turns
            )
            file = Path(first.files[-1].source).name
            named = Message("finding-original", file=file, is_own=first.files == request.game.files)
            cases.append((replace(case, original=named, falls=falls(sample, original)), found.value - limit))
    if cases:
        worst, _ = min(cases, key=lambda case: (list(_MARKS).index(case[0].verdict), case[1]))
        players = sorted(case.place.players for case, _ in cases if case.verdict == worst.verdict)
        about = (finding_id(_LOST.topic), _MARKS[worst.verdict], _LOST.topic, players)
        yield Finding(*about, evidence=worst, command=request.command("report"))


def bite_shifts(editions: Mapping[str, Sample], risk: float) -> dict[str, Shift]:
    """By name, each edition that has lost the base's bite, or may have. The base is "", and has all of its own."""
    base, shifts = editions[""], {}
    for name, sample in () if _bites_too_hard(base) else editions.items():
        verdict, _ = _judged(sample, base, risk) or ("within", None)
        if verdict != "within":
            about = ("brought" if verdict == "over" else OPEN, _LOST.topic, _LOST.metric, "", "", base.players)
            shown = (Estimate(1.0, 1.0, 1.0), bite_kept(sample, base, RISK), sample.limit(_LOST))
            shifts[name] = Shift(*about, *shown, verdict, falls(sample, base))
    return shifts


def between(shifts: Mapping[str, Shift], before: str, after: str) -> str:
    """The kind of shift from one edition to another, for the ranking."""
    was, now = (shifts[name].verdict if name in shifts else "within" for name in (before, after))
    return {("within", "over"): "brought", ("over", "within"): "cleared"}.get((was, now), "")
