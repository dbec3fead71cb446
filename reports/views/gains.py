"""What an edition gains and loses against the criteria, in words, JSON and a table."""

from collections.abc import Collection, Sequence
from typing import Any

from fairdeck.analysis.criteria.findings import finding_id
from fairdeck.analysis.criteria.gains import GAINS, LOSSES, OPEN, STAYS, WORSE, Shift, problems
from fairdeck.analysis.metrics.definitions import CARD_METRICS, EDITION_METRICS, criterion, is_signed, unit_of
from fairdeck.analysis.metrics.estimates import Estimate, as_json
from fairdeck.reports.language import say
from fairdeck.reports.number_words import amount, figure, joined, label, listed, player_counts, with_interval
from fairdeck.reports.render.page import Block, Cell, Fold, Table, Text

_OPEN_IN_SIGHT = 3


def outcome_name(outcome: str) -> str:
    return say("gains-outcome", outcome=outcome.replace(" ", "_"))


def harm(shifts: Sequence[Shift]) -> str:
    """The graver kind of loss that there is among the problems, if any."""
    return next((kind for kind in LOSSES if problems(shifts, [kind])), "")


def standing(outcome: str, shifts: Sequence[Shift]) -> str:
    name, kind = outcome_name(outcome), harm(shifts)
    return say("gains-with-problem", outcome=name, kind=kind) if kind else name


def meaning(outcome: str, shifts: Sequence[Shift]) -> str:
    is_outweighed = outcome == WORSE and any(one.kind in GAINS for one in shifts)
    return say("gains-outweighed") if is_outweighed else say("gains-meaning", outcome=outcome.replace(" ", "_"))


def _fault(shift: Shift) -> str:
    name, about = criterion(shift.topic).name, label(shift.metric)
    if shift.metric in EDITION_METRICS:
        return say(f"gains-of-{name}")
    return say("gains-card", fault=name, card=shift.card, label=about) if shift.subject else about


def _of_kind(shifts: Sequence[Shift], kinds: Collection[str]) -> list[list[Shift]]:
    """Each fault once, with its player counts."""
    groups: dict[tuple[str, str], list[Shift]] = {}
    for one in shifts:
        if one.kind in kinds:
            groups.setdefault((one.topic, one.subject), []).append(one)
    return list(groups.values())


def _counts(group: Sequence[Shift]) -> str:
    return player_counts(sorted(one.players for one in group))


def faults(shifts: Sequence[Shift], kinds: Collection[str], *, with_counts: bool = False) -> str:
    names = [
        say("gains-with-players", fault=_fault(group[0]), players=_counts(group)) if with_counts else _fault(group[0])
        for group in _of_kind(shifts, kinds)
    ]
    return listed(names, "semicolon")


def faults_by_count(shifts: Sequence[Shift], kinds: Collection[str]) -> str:
    """Faults that have the same player counts are told together."""
    names: dict[str, list[str]] = {}
    for group in _of_kind(shifts, kinds):
        names.setdefault(_counts(group), []).append(_fault(group[0]))
    return joined(*(say("gains-by-count", players=at, faults=listed(each, "semicolon")) for at, each in names.items()))


def in_figures(shifts: Sequence[Shift], *, with_counts: bool) -> str:
    """A sentence for each fault, at its worst."""

    def told(one: Shift) -> str:
        unit, fault = unit_of(one.metric), faults([one], [one.kind], with_counts=with_counts)
        after, limit = with_interval(one.after, unit), amount(one.limit, unit)
        if one.before is None:
            return say("gains-figure", fault=fault, after=after, limit=limit)
        return say("gains-figures", fault=fault, before=with_interval(one.before, unit), after=after, limit=limit)

    return joined(*(told(group[0]) for group in _of_kind(shifts, {one.kind for one in shifts})))


def _row(group: Sequence[Shift], with_counts: bool) -> list[Cell]:
    worst, unit = group[0], unit_of(group[0].metric)

    def cell(estimate: Estimate | None) -> Cell:
        if estimate is None and worst.metric in CARD_METRICS and worst.kind != OPEN:
            return say("gains-no-card")
        return figure(estimate, unit, change=is_signed(worst.metric))

    counts = (_counts([worst]), say("gains-also", players=_counts(group[1:])) if group[1:] else "")
    happened = say("gains-problem" if problems([worst], LOSSES) else "gains-kind", kind=worst.kind)
    return [
        _fault(worst),
        *[happened] * (worst.kind != OPEN),
        *[counts] * with_counts,
        cell(worst.before),
        cell(worst.after),
        amount(worst.limit, unit),
    ]


def _table(groups: Sequence[Sequence[Shift]], with_counts: bool) -> list[Block]:
    """Of gains and losses, or of open questions."""
    if not groups:
        return []
    headers = [say("page-figure"), *[say("gains-what")] * (groups[0][0].kind != OPEN)]
    headers += [*[say("gains-players")] * with_counts, say("effect-before"), say("effect-after"), say("gains-limit")]
    of_cards = dict.fromkeys(group[0].metric for group in groups if group[0].subject)
    note = joined(*(say("gains-card-figure", metric=metric, label=label(metric)) for metric in of_cards))
    return [Table(headers, [_row(group, with_counts) for group in groups]), *([Text(note, "note")] if note else [])]


def _open_questions(shifts: Sequence[Shift], with_counts: bool) -> list[Block]:
    """Of many, only the first few that may be problems are in sight."""
    groups = _of_kind(shifts, [OPEN])
    if not groups:
        return []
    shown = groups if len(groups) <= _OPEN_IN_SIGHT else _of_kind(problems(shifts, [OPEN]), [OPEN])[:_OPEN_IN_SIGHT]
    each = [[one] for group in groups for one in sorted(group, key=lambda one: one.players)]
    fold = [Fold(say("gains-open-fold"), _table(each, with_counts))] if each != shown else []
    some = say("gains-open-some") if shown and shown != groups else ""
    return [Text(joined(say("gains-open", count=len(groups)), some)), *_table(shown, with_counts), *fold]


def blocks(shifts: Sequence[Shift], *, with_counts: bool) -> list[Block]:
    """A table of the gains and losses, then the faults that stay and the questions that are open."""
    groups = [group for kind in (*GAINS, *LOSSES) for group in _of_kind(shifts, [kind])]
    stay = faults(shifts, [STAYS], with_counts=with_counts)
    return [
        *_table(sorted(groups, key=lambda group: not problems(group, LOSSES)), with_counts),
        *([Text(say("gains-stay", faults=stay), "note")] if stay else []),
        *_open_questions(shifts, with_counts),
    ]


def summary(shifts: Sequence[Shift]) -> dict[str, Any]:
    def each(kinds: Collection[str]) -> list[dict[str, Any]]:
        return [
            {
                "kind": one.kind,
                "id": finding_id(one.topic, one.subject),
                "topic": one.topic,
                "metric": one.metric,
                "subject": one.subject or None,
                "players": one.players,
                "before": as_json(one.before),
                "after": as_json(one.after),
                "limit": one.limit,
            }
            for group in _of_kind(shifts, kinds)
            for one in sorted(group, key=lambda one: one.players)
        ]

    return {"gains": each(GAINS), "losses": each(LOSSES), "unsettled": each([OPEN])}
