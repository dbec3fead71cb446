"""What an edition gains and loses against the criteria, in words, JSON and a table."""

from collections.abc import Collection, Sequence
from typing import Any

from fairdeck.analysis.criteria.findings import finding_id
from fairdeck.analysis.criteria.gains import GAINS, LOSSES, OPEN, STAYS, Shift
from fairdeck.analysis.metrics.definitions import CARD_METRICS, criterion, unit_of
from fairdeck.analysis.metrics.estimates import Estimate, as_json
from fairdeck.reports.figures import amount, figure, joined, label, listed, player_counts
from fairdeck.reports.language import say
from fairdeck.reports.render.page import Block, Cell, Table, Text


def outcome_name(outcome: str) -> str:
    return say("gains-outcome", outcome=outcome.replace(" ", "_"))


def _fault(shift: Shift) -> str:
    name, about = criterion(shift.topic).name, label(shift.metric)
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


def _row(group: Sequence[Shift], with_counts: bool) -> list[Cell]:
    worst, unit = group[0], unit_of(group[0].metric)

    def cell(estimate: Estimate | None) -> Cell:
        if estimate is None and worst.metric in CARD_METRICS:
            return say("gains-no-card")
        return figure(estimate, unit, change=worst.metric == "worth")

    counts = say("gains-worst-case", players=_counts(group), worst=worst.players) if group[1:] else _counts(group)
    return [
        _fault(worst),
        say("gains-kind", kind=worst.kind),
        *[counts] * with_counts,
        cell(worst.before),
        cell(worst.after),
        amount(worst.limit, unit),
    ]


def blocks(shifts: Sequence[Shift], *, with_counts: bool) -> list[Block]:
    """A table of the gains and losses, then the faults that stay and the questions that are open."""
    rows = [_row(group, with_counts) for kind in (*GAINS, *LOSSES) for group in _of_kind(shifts, [kind])]
    headers = [say("page-figure"), say("gains-what"), *[say("gains-players")] * with_counts]
    headers += [say("effect-before"), say("effect-after"), say("gains-limit")]
    stay, unsure = (faults(shifts, [kind], with_counts=with_counts) for kind in (STAYS, OPEN))
    of_cards = dict.fromkeys(one.metric for one in shifts if one.subject and one.kind in (*GAINS, *LOSSES))
    notes = [
        joined(*(say("gains-card-figure", metric=metric, label=label(metric)) for metric in of_cards)),
        say("gains-stay", faults=stay) if stay else "",
        say("gains-open", faults=unsure) if unsure else "",
    ]
    return [*([Table(headers, rows)] if rows else []), *(Text(note, "note") for note in notes if note)]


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
