"""What a search found, in sentences."""

from collections.abc import Iterator
from typing import Any

from fairdeck.analysis.metrics.definitions import unit_of
from fairdeck.analysis.metrics.estimates import SURE
from fairdeck.analysis.metrics.figures import Figures, difference_of
from fairdeck.analysis.metrics.metric import IN_TIME
from fairdeck.analysis.playing.result import Result
from fairdeck.analysis.tuning.moves import for_count
from fairdeck.analysis.tuning.tune_facts import Answer, TargetRecord, TuneFacts
from fairdeck.reports.language import say
from fairdeck.reports.number_words import amount, bots_of_kind, joined, label, listed, player_counts, with_interval
from fairdeck.sim.rules.layers import format_value


def bounds(aim: TargetRecord) -> str:
    low, high = (amount(end or 0, aim.unit) for end in (aim.low, aim.high))
    if aim.high is None:
        return say("tune-at-least", low=low)
    return say("tune-at-most", high=high) if aim.low is None else say("tune-between", low=low, high=high)


def present(facts: TuneFacts, key: str) -> str:
    return listed(map(format_value, facts.present[key]), "or")


def moved(facts: TuneFacts, answer: Answer) -> dict[str, Any]:
    """Each key that it changes, with its new value."""
    if answer.moves:
        return {for_count(move.key, move.players): move.after for move in answer.moves}
    return {key: new for key, new in answer.settings.items() if type(new) is int and facts.present[key] != [new]}


def _misses(figures: Figures, answer: Answer) -> str:
    clauses = []
    for aim, place in answer.misses:
        found = figures.get(place, aim.measured)
        clause = say(
            "tune-miss" if found else "tune-unmeasured",
            name=aim.name,
            figure=with_interval(found, aim.unit),
            players=player_counts([place.players]),
            bounds=bounds(aim),
        )
        clauses.append(say("tune-guard", miss=clause, guard=aim.guard) if aim.guard else clause)
    return listed(clauses, "semicolon")


def verdict(result: Result[TuneFacts]) -> str:
    facts, best = result.facts, result.facts.answers[0]
    moves = [
        say("tune-move", key=key, old=present(facts, key), new=format_value(new))
        for key, new in moved(facts, best).items()
    ]
    if best.verdict == "within":
        return say("tune-met", changes=listed(moves)) if moves else say("tune-met-already")
    return joined(
        say("tune-not-met", surely=best.verdict == "over"),
        say("tune-in-the-way", misses=_misses(result.figures, best)),
        say("tune-nearest-changes", changes=listed(moves)) if moves else say("tune-nearest-unchanged"),
        say("tune-all-together") if len(best.hardest) > 1 else "",
        say("tune-passed-over") if facts.passed_over_broken else "",
    )


def warnings(result: Result[TuneFacts]) -> Iterator[str]:
    facts, second = result.facts, result.facts.second_opinion
    met = facts.answers[0].verdict == "within"
    if facts.stopped != "finished":
        yield say("tune-cut-short", stopped=facts.stopped, candidates=say("tune-candidates", count=facts.candidates))
    for number, answer in enumerate(facts.answers, 1):
        if dead := [card for card in answer.dead if card not in facts.before.dead]:
            rules = result.request.game.changed(answer.variants, answer.settings).rules(playable=False)
            cards = listed(map(rules.names, dead))
            yield say("tune-dead", met=met, number=number, cards=cards)
        if answer.unfair:
            yield say("tune-unfair", met=met, number=number, players=player_counts(answer.unfair))
    is_timed = any(aim.unit in IN_TIME and not aim.guard for aim in facts.aims)
    if met and is_timed and any(pace.doubt != SURE for pace in result.making.paces):
        yield say("tune-at-likeliest-pace")
    if met and second and second.misses:
        bots, misses = bots_of_kind(second.played[0].place.bots), _misses(result.figures, second)
        yield say("tune-second-opinion", surely=second.verdict == "over", bots=bots, misses=misses)


def trade_offs(result: Result[TuneFacts]) -> Iterator[str]:
    """What each other answer costs and gives, beside the first."""
    facts, (first, *others) = result.facts, result.facts.answers
    for number, (answer, place) in enumerate(zip(others, facts.against_first, strict=True), 2):
        moves = [
            say("tune-difference", figure=label(name), move=with_interval(move, unit_of(name), change=True))
            for name in facts.metrics
            if (move := result.figures.get(place, difference_of(name))) and not move.least <= 0 <= move.most
        ]
        players = player_counts([place.players])
        yield joined(
            say("tune-cost", number=number, extra=answer.change - first.change),
            say("tune-differs", players=players, moves=listed(moves, "semicolon"))
            if moves
            else say("tune-no-difference", players=players),
        )


def files_note(result: Result[TuneFacts]) -> str:
    (game, deck), best = result.making.files, result.facts.answers[0]
    players = player_counts([one.players for one in best.played])
    return joined(
        say("tune-files", game=game, deck=deck), say("tune-files-hold", verdict=best.verdict, players=players)
    )
