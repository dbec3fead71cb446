"""The scorecard: a row for each question, and a column for each player count and familiar game."""

from fairdeck.analysis.criteria import scorecard as judged
from fairdeck.analysis.metrics.definitions import MATCH_METRICS, criterion, is_signed, unit_of
from fairdeck.analysis.metrics.estimates import Estimate
from fairdeck.analysis.metrics.figures import difference_of
from fairdeck.analysis.metrics.metric import Criterion
from fairdeck.analysis.playing.result import Result
from fairdeck.analysis.scored import Scored
from fairdeck.reports.language import say, words
from fairdeck.reports.number_words import (
    bots_of_kind,
    figure,
    joined,
    label,
    leaves_out_zero,
    listed,
    number_and_interval,
    player_counts,
)
from fairdeck.reports.render.page import Score, Scorecard, ScoreRow
from fairdeck.reports.views import findings
from fairdeck.reports.views.balance import beside


def figure_name(one: Criterion) -> str:
    """A criterion about cards is shown by its most extreme card."""
    return label(one.metric) if one.name == one.metric or not one.question else say(f"score-of-{one.name}")


def limit_of(result: Result[Scored], one: Criterion, players: int) -> float:
    return one.limit(result.facts.counts[players].thresholds[one.threshold])


def _figure(estimate: Estimate | None, one: Criterion, row: judged.Row) -> tuple[str, str]:
    """The row's heading has its unit, which would crowd the cells; unless another unit stands beside them."""
    unit, topics = unit_of(one.metric), {row.topic, *(score.topic for score in row.scores.values() if score)}
    is_bare = estimate and unit != "share" and all(unit_of(criterion(topic).metric) == unit for topic in topics)
    return (number_and_interval if is_bare else figure)(estimate, unit, change=is_signed(one.metric))


def _score(result: Result[Scored], score: judged.Score | None, row: judged.Row) -> Score:
    if score is None:
        return Score("")
    one, players = criterion(score.topic), score.place.players
    card = words(findings.card_name(result, score.subject, players))
    if score.is_proved:
        return Score(say("score-never-laid"), "", score.mark, card)
    notes = [say("score-note", topic=one.name, figure=figure_name(one)) if score.topic != row.topic else "", card]
    if one.metric in MATCH_METRICS:
        notes.append("" if score.place.bots.startswith("casual") else bots_of_kind(score.place.bots.partition(" ")[0]))
    else:
        notes.append(bots_of_kind(score.bots) if score.bots != result.facts.main_bots else "")
        notes.append(say("score-slips") if score.place.bots != score.bots else "")
    if (limit := limit_of(result, one, players)) != limit_of(result, one, result.request.main_players):
        notes.append(say("score-own-limit", limit=findings.limit_words(one.metric, limit)))
    estimate = result.figures.get(score.place, one.metric, score.subject)
    move = result.figures.get(score.place, difference_of(one.metric), score.subject)
    change = move and number_and_interval(move, unit_of(one.metric), change=True)
    return Score(
        *_figure(estimate, one, row),
        score.mark,
        listed(notes, "comma"),
        change,
        leaves_out_zero(move, unit_of(one.metric)),
    )


def _row(result: Result[Scored], row: judged.Row) -> ScoreRow:
    facts, main, one = result.facts, result.request.main_players, criterion(row.topic)
    limit = findings.limit_words(one.metric, limit_of(result, one, main))
    familiar = [
        Score(*_figure(estimate, one, row), note=words(card))
        for card, estimate in (yardstick.worst(result.figures, one, main) for yardstick in facts.yardsticks)
    ]
    return ScoreRow(
        say("score-question", question=row.question),
        say("score-about", figure=figure_name(one), limit=limit, floor=one.direction == "at least"),
        [*(_score(result, row.scores.get(count), row) for count in facts.counts), *familiar],
        row.question,
    )


def scorecard(result: Result[Scored]) -> Scorecard:
    facts, main = result.facts, result.request.main_players
    shown = next((yardstick.played[main].players for yardstick in facts.yardsticks), main)
    return Scorecard(
        [
            *(player_counts([count]) for count in facts.counts),
            *(beside.name(yardstick, main, shown) for yardstick in facts.yardsticks),
        ],
        [_row(result, row) for row in facts.scorecard],
        len(facts.yardsticks),
        say("beside-title", players=player_counts([shown])),
        joined(
            say("score-caption"), say("report-mixed") if facts.counts[main].has_mixed_bots else "", say("beside-how")
        ),
    )
