"""The remedies under each of a report's faults."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from fairdeck.analysis.playing.result import Result
from fairdeck.analysis.scored import Scored
from fairdeck.analysis.tuning.changes import Change, Outcome, Remedies
from fairdeck.reports.language import say
from fairdeck.reports.number_words import joined
from fairdeck.reports.render.page import Block, Bullets, Command, Fold, Offer, Text, Told
from fairdeck.reports.views import changes, outcomes
from fairdeck.reports.views.rows import frame

if TYPE_CHECKING:
    import pandas as pd

Report = Result[Scored]
_COLUMNS = ["id", "rank", "clears", *outcomes.FIGURE_COLUMNS, *changes.COLUMNS]


def shown_of(found: Remedies) -> list[Change]:
    return found.changes or ([found.nearest] if found.nearest else [])


def _about(change: Change, fault: str) -> list[Outcome]:
    return [one for one in change.faults if one.id == fault]


def _offer(result: Report, change: Change, fault: str, is_repeated: bool) -> Offer:
    own, cautions = _about(change, fault), outcomes.cautions(result, change)
    head, effect = changes.opening(result, change, own)
    # Faults that only may come share a line, and keep their figures for the detail.
    sure, risks = ([one for one in cautions if (one.mark == "unsure") is doubt] for doubt in (False, True))
    named = [Told("unsure", say("changes-risks", count=len(risks)), outcomes.risks(result, change))] if risks else []
    if is_repeated:
        return Offer(head, joined(effect, say("changes-see-above")), [*(replace(one, text="") for one in sure), *named])
    cleared = [one for one in change.faults if one.fate == "cleared" and one not in own]
    figures: list[Block] = [outcomes.faults_table(result, own + cleared)] if cleared else []
    figures += [Bullets([joined(one.headline, one.text) for one in risks])] if risks else []
    figures += outcomes.moved_table(change.side_effects)
    return Offer(
        head,
        joined(effect, changes.what_follows(result, change, own)),
        sure + named,
        changes.quiet_side_effects(change),
        Fold(say("changes-detail", figures=bool(figures)), figures + changes.command_blocks(result, change)),
    )


def _advice(found: Remedies) -> str:
    if found.changes:
        return say("changes-advice", count=len(found.changes))
    return joined(say("changes-nothing-worked", tried=found.tried), say("changes-nearest") if found.nearest else "")


def beneath(result: Report, faults: Mapping[str, Told]) -> list[Told]:
    """The faults, given by id, each with its remedies. A change has its detail where it first appears."""
    told, seen = [], set()
    for fault, one in faults.items():
        if found := (result.facts.remedies or {}).get(fault):
            offers = [_offer(result, change, fault, change.name in seen) for change in shown_of(found)]
            seen |= {change.name for change in shown_of(found)}
            one = replace(one, advice=_advice(found), offers=offers)
        told.append(one)
    return told


def closing(result: Report) -> list[Block]:
    """How the remedies were tested, and the way to clear every fault at once."""
    if not (remedies := result.facts.remedies):
        return []
    method: list[Block] = [Text(say("changes-method"), "note")] if any(map(shown_of, remedies.values())) else []
    shown = [change for found in remedies.values() for change in shown_of(found)]
    method += changes.untested(result, result.request.counts, shown) if result.request.counts else []
    command = result.making.command.replace("fairdeck report", "fairdeck fix", 1)  # so that it has the same locks
    return [*method, Text(say("changes-fix", faults=len(remedies))), Command(command)]


def summary(result: Report, fault: str) -> dict[str, Any]:
    """What a finding's JSON adds."""
    found = (result.facts.remedies or {}).get(fault)
    shown = [changes.summary(result, one, _about(one, fault)) for one in shown_of(found)] if found else []
    if found and found.changes:
        return {"remedies": shown, "nearest": None}
    return {"remedies": [], "nearest": shown[0] if shown else None}


def _rows(result: Report) -> Iterator[dict[str, Any]]:
    for fault, found in (result.facts.remedies or {}).items():
        for rank, change in enumerate(shown_of(found), 1):
            row: dict[str, Any] = {"id": fault, "rank": rank, "clears": bool(found.changes)}
            for one in _about(change, fault):
                row |= outcomes.columns(one)
            yield row | changes.columns(result, change, _about(change, fault))


def table(result: Report) -> "pd.DataFrame":
    """It has its columns even with no rows."""
    return frame(_rows(result)).reindex(columns=_COLUMNS)
