"""What a report asks at each table, as targets, with how the game as it is stands against each."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from fairdeck.analysis.criteria.findings import finding_id
from fairdeck.analysis.criteria.survey import SIDE_SHARE, Survey
from fairdeck.analysis.metrics.definitions import CARD_METRICS, CRITERIA, METRICS, OF_KNOCK_OUTS, criterion
from fairdeck.analysis.metrics.estimates import RISK, Estimate, OrMore
from fairdeck.analysis.metrics.figures import Figures, Place
from fairdeck.analysis.metrics.mattering import tolerance
from fairdeck.analysis.metrics.metric import Criterion
from fairdeck.analysis.metrics.sample import Sample
from fairdeck.analysis.playing.request import DEFAULT_GAMES
from fairdeck.analysis.tuning.tables import MATCH, Table, TableGames
from fairdeck.analysis.tuning.targets import DEALS, Judged, Target


class Demand(NamedTuple):
    table: Table
    target: Target
    before: Judged
    games: int = 0  # that `before` rests on


def _target(one: Criterion, sample: Sample, subject: str = "") -> Target:
    return Target(finding_id(one.topic, subject), (replace(one, default=sample.limit(one)),), subject, as_report=True)


def _judged(survey: Survey, figures: Figures) -> Iterator[Demand]:
    dead = {(one.id, count) for one in survey.dead for count in one.players}
    rows: Iterable[Any] = survey.judged.itertuples()
    for row in rows:
        count = int(row.players)
        sample = survey.tables[row.bots][count]
        target = _target(criterion(row.topic), sample, row.subject)
        estimate = figures.get(Place(row.change, row.measured_by, count), row.metric, row.subject)
        reading = Judged(None if sample.judged.is_too_cut_short_for(row.metric) else estimate, row.verdict)
        reading = Judged(Estimate(0, 0, 0), "over") if (target.name, count) in dead else reading
        yield Demand(Table(MATCH if row.metric == "skill" else row.bots, count), target, reading, row.games)


def _not_yet_asked(table: Table, sample: Sample) -> Iterator[Demand]:
    """An edition may raise a question that the game does not: a winner who waits, or a card that a variant adds."""
    file, in_deck = sample.setup.rules.file, sample.setup.rules.cards_in_deck
    added = [card for variant in file.variants.values() for card in (variant.model_extra or {}).get("deck", {})]
    may_knock_out = file.turn.hand_limit or any(
        "at_limit" in (one.model_extra or {}).get("turn", {}) for one in file.variants.values()
    )
    for one in CRITERIA:
        applies = one.metric in METRICS and METRICS[one.metric].applies(sample.setup.rules)
        may_arise = applies or (may_knock_out and one.metric in OF_KNOCK_OUTS)
        subjects = [""] if may_arise and sample.players > 1 and not one.applies(sample) else []
        subjects += [card for card in dict.fromkeys(added) if one.metric in CARD_METRICS and card not in in_deck]
        yield from (Demand(table, _target(one, sample, subject), Judged(None, "within")) for subject in subjects)


def _bite(survey: Survey) -> Iterator[Demand]:
    for count, original in survey.originals.items():
        sample = survey.tables[survey.main_bots][count]
        target, reading = _target(criterion("lost bite"), sample), Judged(Estimate(1, 1, 1), "within")
        if sample.setup.rules != original.setup.rules:
            reading = target.read(TableGames(sample, sample.games, original=original), RISK)
        yield Demand(Table(survey.main_bots, count), target, reading, original.games)


def _tolerated(demand: Demand, sample: Sample | None, most_games: int) -> float | None:
    """How far past the limit the game may already be, if it lies too near it for more games to tell."""
    (estimate, verdict), one = demand.before, demand.target.criteria[0]
    if verdict != "unsure" or estimate is None or isinstance(estimate, OrMore):
        return None
    if sample and sample.judged.waits_for_pace(one.metric):  # no games can tell, so it need only get no worse
        return max(one.default, estimate.value + tolerance(sample.judged, one.metric))
    margin = 2 * estimate.margin * math.sqrt(min(demand.games / most_games, 1))
    return one.sign * one.worse_upward(estimate)[1] if one.sign * (one.default - estimate.value) < margin else None


def demands(survey: Survey, figures: Figures, most_games: int) -> list[Demand]:
    def played(table: Table) -> Sample | None:
        return survey.tables.get(table.bots, {}).get(table.players)

    main, side_games = survey.main_bots, int(SIDE_SHARE * max(survey.games, DEFAULT_GAMES))
    asked = list(_judged(survey, figures))
    for bots, samples in survey.tables.items():
        asked += (one for count, sample in samples.items() for one in _not_yet_asked(Table(bots, count), sample))
    asked = [
        one if one.table.bots in (main, MATCH) else one._replace(target=replace(one.target, side_games=side_games))
        for one in asked
    ]
    found = [Demand(Table(main, count), DEALS, Judged(None, "within")) for count in survey.tables[main]]
    found += (
        one._replace(target=replace(one.target, tolerated=_tolerated(one, played(one.table), most_games)))
        for one in (*asked, *_bite(survey))
    )
    # A count that cannot be dealt now is held to what the largest one that can is.
    largest = [one for one in asked if one.table.players == max(survey.tables[main])]
    for count in (count for one in survey.refused for count in one.players):
        found.append(Demand(Table(main, count), DEALS, Judged(None, "over")))
        found += (Demand(Table(one.table.bots, count), one.target, Judged(None, "unsure")) for one in largest)
    return found
