"""The editions of a comparison: what to call them, what they change, and which is best."""

from collections import Counter
from collections.abc import Iterator

from fairdeck.analysis.criteria.gains import BETTER, GAINS, LOSSES, OPEN, STAYS, WORSE, Shift, problems
from fairdeck.analysis.metrics.definitions import criterion
from fairdeck.analysis.playing.result import Result
from fairdeck.analysis.studies.compare import Compared, CompareFacts
from fairdeck.reports.language import say, words
from fairdeck.reports.number_words import joined, listed, player_counts, with_interval
from fairdeck.reports.render.page import Block, Findings, Fold, Table, Text, Told
from fairdeck.reports.rules.card_text import card_sentence
from fairdeck.reports.views import findings, gains, parts

_KEYS_IN_SIGHT = 6


def titles(result: Result[CompareFacts], *, with_files: bool = False) -> dict[str, str]:
    """By name. An edition goes by its own label, and also by its file where the label would not tell it apart."""
    base = parts.game_name(result)
    own = {one.name: words(one.label) if one.label else base for one in result.facts.editions}
    labels = {name: label for name, label in own.items() if label not in (base, name)}
    uses = Counter([*own, *labels.values()])
    return {name: name for name in own} | {
        name: say("compare-labelled", label=label, file=name) if with_files or uses[label] > 1 else label
        for name, label in labels.items()
    }


def what_it_changes(edition: Compared) -> list[Block]:
    headers = [say("compare-key"), say("effect-before"), say("effect-after")]
    rows = [[one.key, words(one.before), words(one.after)] for one in edition.alterations]
    if len(rows) <= _KEYS_IN_SIGHT:
        return [Table(headers, rows)] if rows else []
    first, others = rows[: _KEYS_IN_SIGHT - 2], rows[_KEYS_IN_SIGHT - 2 :]
    return [
        Table(headers, first, say("compare-some-keys", count=len(rows), shown=len(first))),
        Fold(say("compare-other-keys", count=len(others)), [Table(headers, others)]),
    ]


def rules_of_new_cards(edition: Compared) -> list[Block]:
    if not edition.new_cards:
        return []
    rules = edition.new_cards.rules()
    return [
        Text(say("compare-new-card", card=rules.names(card), rule=card_sentence(rules, card)))
        for card in edition.new_cards.keys
    ]


def _picks(facts: CompareFacts) -> list[Compared]:
    """The editions in first place. One that shares it only because nothing is sure of it gives way to a sure gain."""
    first = [one for one in facts.editions if facts.ranks.get(one.name) == 1]
    gaining = [one for one in first if any(shift.kind in GAINS for shift in one.shifts)]
    return gaining if gaining and facts.ranks[""] > 1 else first


def _goes_round(facts: CompareFacts) -> bool:
    """Nothing else ties the base with an edition that is plainly better or worse."""
    return facts.ranks[""] == 1 and any(one.outcome in (BETTER, WORSE) for one in _picks(facts))


def _choice(facts: CompareFacts, named: list[str]) -> str:
    if _goes_round(facts):
        return say("compare-circle", editions=listed(named))
    if max(facts.ranks.values()) == 1:
        return say("compare-all-tied") if named else ""
    if facts.ranks[""] == 1:
        return say("compare-base-tied", editions=listed(named)) if named else say("compare-base-first")
    if named[1:]:
        return say("compare-tied-first", editions=listed(named))
    return say("compare-first", edition=named[0])


def _reasons(picks: list[Compared], called: dict[str, str]) -> Iterator[str]:
    """Why each is ahead of the base, and at what price."""
    for one in picks:
        better, worse = (gains.faults(one.shifts, kinds) for kinds in (GAINS, LOSSES))
        if better:
            yield say("compare-why", faults=better, edition=called[one.name], tied=len(picks) > 1)
        if worse:
            yield say("compare-price", faults=worse, edition=called[one.name], tied=len(picks) > 1)


def _lost_bite(edition: Compared, title: str) -> list[Told]:
    """Its gains may well come of this, and may still rank it first."""
    rule = criterion("lost bite")
    lost = [one for one in edition.shifts if one.topic == rule.topic and one.kind in LOSSES]
    if not lost:
        return []
    worst, players = lost[0], player_counts(sorted(one.players for one in lost))
    told = joined(
        say("finding-worst", players=player_counts([worst.players])) if lost[1:] else "",
        say("compare-bite-kept", figure=with_interval(worst.after, "share")),
        say("finding-limit", limit=findings.limit_words(worst.metric, worst.limit), floor=True),
        findings.falls_in_words(worst.falls),
        say("finding-gentler", key=f"thresholds.{rule.threshold}"),
    )
    return [Told(rule.severity, say("compare-lost-bite", edition=title, players=players), told)]


def _warnings(edition: Compared, title: str, is_first: bool, with_counts: bool) -> list[Told]:
    """Of any edition, the problems that it brings and lost bite. Of the first, also those it keeps or may have."""

    def told(shifts: list[Shift]) -> str:
        return gains.in_figures(shifts, with_counts=with_counts)

    left = problems(edition.shifts, [*GAINS, OPEN, STAYS]) if is_first else []
    kept, unsure = ([one for one in left if one.verdict == verdict] for verdict in ("over", "unsure"))
    found = []
    if harm := gains.harm(edition.shifts):
        found.append(
            Told("problem", say("compare-harms", edition=title, kind=harm), told(problems(edition.shifts, LOSSES)))
        )
    if kept:
        found.append(Told("problem", say("compare-keeps", edition=title), told(kept)))
    if unsure:
        looks_sure = any(one.after and not one.after.low <= one.limit <= one.after.high for one in unsure)
        why = joined(told(unsure), say("compare-many-checks") if looks_sure else "")
        found.append(Told("unsure", say("compare-unsure", edition=title), why))
    return found + _lost_bite(edition, title)


def answer(result: Result[CompareFacts]) -> list[Block]:
    """Which is best, why, and what to beware of."""
    facts, called = result.facts, titles(result)
    ranked = sorted((one for one in facts.editions if one.name in facts.ranks), key=lambda one: facts.ranks[one.name])
    unplayed = [called[one.name] for one in facts.editions if one.name not in facts.ranks]
    picks = _picks(facts)
    lead = joined(
        _choice(facts, [called[one.name] for one in picks]),
        *_reasons(picks if facts.ranks[""] > 1 or _goes_round(facts) else [], called),
        say("effect-unplayed", changes=listed(unplayed)) if unplayed else "",
    )
    is_decided = max(facts.ranks.values()) > 1
    warnings = [
        told
        for one in ranked
        for told in _warnings(one, called[one.name], is_decided and one in picks, len(facts.bases) > 1)
    ]
    return [Text(lead, "lead"), *([Findings(warnings)] if warnings else [])]
