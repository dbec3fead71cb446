"""Findings in words, JSON and tables. A criterion needs only its messages: finding-TOPIC and evidence-METRIC."""

from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, Any

from fairdeck.analysis.criteria.bite import Fall
from fairdeck.analysis.criteria.findings import ALL_CARDS, Evidence, Finding
from fairdeck.analysis.metrics.definitions import criterion, unit_of
from fairdeck.analysis.metrics.estimates import Estimate, OrMore, as_columns, as_json
from fairdeck.analysis.playing.result import Result
from fairdeck.reports.language import say, words
from fairdeck.reports.number_words import amount, bots_of_kind, joined, label, listed, player_counts, with_interval
from fairdeck.reports.render.page import Told
from fairdeck.reports.views import parts, stalls
from fairdeck.reports.views.rows import frame
from fairdeck.sim.bots.roster import LADDER
from fairdeck.sim.messages import Text

if TYPE_CHECKING:
    import pandas as pd

Beside = Callable[[Evidence], str]  # what familiar games have


def card_name(result: Result[Any], card: str, players: int) -> Text:
    return result.request.game.rules(players, playable=False).names(card) if card else ""


def fault_words(topic: str, card: Text, players: Sequence[int], verdict: str) -> str:
    return say(f"finding-{criterion(topic).name}", verdict=verdict, players=player_counts(players), card=card)


def limit_words(metric: str, limit: float) -> str:
    return amount(limit, unit_of(metric))


def falls_in_words(falls: Sequence[Fall]) -> str:
    def told(one: Fall) -> str:
        before, after = (with_interval(figure, unit_of(one.metric)) for figure in (one.before, one.after))
        return say("finding-fall", figure=label(one.metric), before=before, after=after)

    return joined(*map(told, falls))


def _estimate(result: Result[Any], evidence: Evidence | None) -> Estimate | None:
    return result.figures.get(evidence.place, evidence.metric, evidence.subject) if evidence else None


def headline(result: Result[Any], finding: Finding) -> str:
    evidence = finding.evidence
    if finding.headline or not evidence:
        return words(finding.headline)
    if finding.topic == ALL_CARDS:
        cards = listed(card_name(result, card, evidence.table.players) for card in finding.cards)
        verdict = "unsure" if finding.cards else "within" if max(finding.players) > 1 else "alone"
        return say("finding-cards", verdict=verdict, cards=cards, players=player_counts(finding.players))
    card = card_name(result, evidence.subject, evidence.table.players)
    return fault_words(evidence.topic, card, finding.players, evidence.verdict)


def _figure(result: Result[Any], evidence: Evidence) -> str:
    figures, place = result.figures, evidence.place
    seats = sorted(range(1, place.players + 1), key=lambda seat: figures.get(place, "win_rate", str(seat)) or (0,))
    return say(
        f"evidence-{evidence.metric}",
        figure=parts.in_words(figures, place, evidence.metric, evidence.subject),
        card=card_name(result, evidence.subject, place.players),
        turns=parts.turn_limit(result, evidence.max_turns),
        in_match=parts.is_match(result),
        bot=place.bots.partition(" ")[0],
        best=seats[-1],
        worst=seats[0],
    )


def _caveats(result: Result[Any], evidence: Evidence, estimate: Estimate) -> Iterator[str]:
    figures, turns = result.figures, parts.turn_limit(result, evidence.max_turns)
    unfinished = figures.get(evidence.place, "unfinished_rate")
    some_stopped, is_mean_length = bool(unfinished and unfinished.value), evidence.metric == "mean_minutes"
    cut_short = evidence.is_cut_short or (some_stopped and isinstance(estimate, OrMore))
    if evidence.verdict == "unsure":
        yield say("finding-stopped", turns=turns) if cut_short else say("finding-open", pace=evidence.waits_for_pace)
    elif cut_short or (some_stopped and is_mean_length):
        yield say("finding-unfinished-count", turns=turns)
    if is_mean_length and (finished := parts.finished_if_shorter(figures, evidence.place)):
        yield say("finding-finished-length", figure=with_interval(finished, "minutes"))


def _who_plays(result: Result[Any], finding: Finding, evidence: Evidence) -> Iterator[str]:
    def among(bots: str, counts: list[int], only: bool = False) -> str:
        return say("finding-bots-at", bots=bots_of_kind(bots), players=player_counts(counts), only=only)

    if evidence.table in evidence.slipped:
        yield parts.slips_note(result.figures, evidence.table)
    elif evidence.slipped and evidence.metric == "unfinished_rate":
        other = evidence.slipped[0]
        yield say("common-at", place=player_counts([other.players]), problem=parts.slips_note(result.figures, other))
    if fine := evidence.fine_with.items():
        kinds = (bots_of_kind(bots) if own == finding.players else among(bots, own, only=True) for bots, own in fine)
        yield say("finding-fine-with", bots=listed(kinds, "or"))
    if also := evidence.also_with.items():
        yield say("finding-also-with", bots=listed(among(*one) for one in also))


def _detail(result: Result[Any], finding: Finding, beside: Beside | None) -> Iterator[str]:
    yield words(finding.detail)
    if not (evidence := finding.evidence):
        return
    if evidence.is_second_opinion:
        yield say("finding-among", bots=bots_of_kind(evidence.table.bots))
        if LADDER[evidence.table.bots].trained and (main := result.request.main_players) not in finding.players:
            yield say("finding-learned-elsewhere", players=player_counts([main]))
    if estimate := _estimate(result, evidence):
        yield say("finding-worst", players=player_counts([evidence.table.players])) if finding.players[1:] else ""
        yield _figure(result, evidence)
        if evidence.limit is not None:
            is_floor = criterion(evidence.topic).direction == "at least"
            yield say("finding-limit", limit=limit_words(evidence.metric, evidence.limit), floor=is_floor)
        yield joined(evidence.original, falls_in_words(evidence.falls))
        if evidence.original and evidence.verdict == "over":
            yield say("finding-gentler", key=f"thresholds.{criterion(evidence.topic).threshold}")
        yield beside(evidence) if beside else ""
        yield from _caveats(result, evidence, estimate)
    else:
        yield say("finding-no-figure")
    yield from _who_plays(result, finding, evidence)
    if finding.stalled:
        yield stalls.gist(result.request.game.rules(evidence.table.players, playable=False), finding.stalled)


def told(result: Result[Any], finding: Finding, beside: Beside | None = None) -> Told:
    looked_twice = bool(finding.evidence and finding.evidence.looks > 1)
    commands = {say("finding-command", wider=looked_twice): finding.command, say("finding-example"): finding.example}
    head, text = headline(result, finding), joined(*_detail(result, finding, beside))
    shown = [(purpose, command) for purpose, command in commands.items() if command]
    return Told(finding.severity, head or text, text if head else "", shown)


def _columns(result: Result[Any], finding: Finding, beside: Beside | None) -> dict[str, Any]:
    said, evidence = told(result, finding, beside), finding.evidence
    looked_twice = say("finding-looked-twice") if evidence and evidence.looks > 1 else ""
    return {
        "severity": finding.severity,
        "text": joined(said.headline, said.text, looked_twice),
        "topic": finding.topic,
        "command": finding.command,
        "example": finding.example,
        "id": finding.id,
        "metric": evidence.metric if evidence else None,
        "subject": finding.subject,
        "limit": evidence.limit if evidence else None,
    }


def findings_summary(result: Result[Any], found: Sequence[Finding], beside: Beside | None = None) -> list[Any]:
    return [
        _columns(result, one, beside)
        | {"players": one.players, "estimate": as_json(_estimate(result, one.evidence)), "remedies": []}
        for one in found
    ]


def findings_table(result: Result[Any], found: Sequence[Finding], beside: Beside | None = None) -> "pd.DataFrame":
    return frame(
        _columns(result, one, beside)
        | {"players": " ".join(map(str, one.players)), **as_columns(_estimate(result, one.evidence))}
        for one in found
    )
