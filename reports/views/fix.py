"""The page of `fix`: the smallest editions found that have no fault, or what stands in the way."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from fairdeck.analysis.metrics.estimates import Estimate
from fairdeck.analysis.tuning.changes import Change, FixFacts, Outcome
from fairdeck.reports.language import say
from fairdeck.reports.number_words import bots_of_kind, joined, label, listed, player_counts
from fairdeck.reports.render.page import Block, Bullets, Cell, Charts, Findings, Fold, Heading, Page, Table, Text
from fairdeck.reports.views import View, changes, charting, fix_words, outcomes, parts
from fairdeck.reports.views.fix_words import Fix
from fairdeck.reports.views.rows import frame

if TYPE_CHECKING:
    import pandas as pd

_MUCH_LESS = 2 / 3
_SURE_ENOUGH = 0.75  # of a figure, for the lower end of its interval


def _files(result: Fix, number: int) -> tuple[str, ...]:
    """A game file and a card list, or nothing if no folder was written."""
    return result.making.files[2 * number - 2 : 2 * number]


def _proposal(result: Fix, number: int, change: Change) -> Iterator[Block]:
    facts, accepted = result.facts, [one.id for one in result.facts.let_stand]
    yield Heading(say("fix-heading", name=fix_words.name(facts, number), kind=fix_words.kind(change)))
    yield Bullets(changes.instructions(result, change))
    if follows := joined(changes.consequences(result, change), changes.total_note(result, change)):
        yield Text(follows)
    if change.faults:
        yield outcomes.faults_table(result, change.faults, accepted)
    if cautions := outcomes.cautions(result, change, accepted):
        yield Findings(cautions)
    if lost := _much_less(change):
        yield Text(say("fix-much-less", figures=listed(lost, "semicolon")))
    if quiet := changes.quiet_side_effects(change):
        yield Text(quiet)
    if moved := outcomes.moved_table(change.side_effects):
        yield Fold(say("fix-moved"), moved, printed=True)
    checked = say("fix-played", games=say("common-games", count=change.games), confirmed=change.confirmed)
    files = [say("fix-files", game=game, deck=deck) for game, deck in filter(None, [_files(result, number)])]
    yield Text(joined(checked if change.games else "", *files), "note")
    yield from changes.command_blocks(result, change)


def _share_of_before(one: Outcome) -> Estimate | None:
    """Each end against the other's far end, which errs wide. None for a figure that is known only roughly."""
    before, after = one.before, one.after
    if not (before and after) or before.low <= _SURE_ENOUGH * before.value:
        return None
    ends = [end / whole for end in (after.low, after.high) for whole in (before.low, before.high)]
    return type(after)(after.value / before.value, min(ends), max(ends))


def _much_less(change: Change) -> list[str]:
    """The figures of its character that surely fall far. Fewer turns with no choice are no loss."""
    shares = {one.metric: _share_of_before(one) for one in change.character if one.metric != "no_choice_rate"}
    return [label(metric) for metric, share in shares.items() if share and share.most < _MUCH_LESS]


def _character(facts: FixFacts) -> list[Block]:
    columns = {
        fix_words.name(facts, number): {one.metric: one for one in change.character}
        for number, change in enumerate(facts.proposals, 1)
    }
    every = {metric: one for own in columns.values() for metric, one in own.items() if one.before or one.after}
    if not every:
        return []
    rows: list[list[Cell]] = [
        [
            label(metric),
            outcomes.cell(one, one.before),
            *(outcomes.cell(one, own[metric].after if metric in own else None) for own in columns.values()),
        ]
        for metric, one in every.items()
    ]
    caption = say("fix-character-caption", players=player_counts([next(iter(every.values())).players]))
    table = Table([say("page-figure"), say("changes-before"), *columns], rows, caption)
    shares = {name: {metric: _share_of_before(one) for metric, one in own.items()} for name, own in columns.items()}
    drawn = [metric for metric in every if any(own.get(metric) for own in shares.values())]
    series = {name: [own.get(metric) for metric in drawn] for name, own in shares.items()}
    chart = charting.interval_chart(
        "character", say("fix-chart"), list(map(label, drawn)), series, "share", say("fix-axis"), reference=1
    )
    return [Heading(say("fix-character")), table, *([Charts([chart])] if drawn else [])]


def _as_it_is(result: Fix) -> Iterator[Block]:
    """The faults that the user lets stand, if no proposal's table has them, and the open questions."""
    facts = result.facts
    if facts.accepted and not facts.proposals:
        yield Heading(say("fix-accepted-heading"))
        yield Findings([outcomes.as_it_stands(result, one, one.before) for one in facts.accepted])
    if facts.open_questions:
        yield Heading(say("report-unsure"))
        yield Text(say("fix-open"))
        yield Findings([outcomes.as_it_stands(result, one, one.before) for one in facts.open_questions])


def page(result: Fix) -> Page:
    request, facts = result.request, result.facts
    brief: list[Block] = [Text(fix_words.verdict(result), "lead"), *fix_words.resuming(result)]
    brief += [*changes.untested(result, facts.counts, facts.proposals), *fix_words.obstacles(result)]
    for number, change in enumerate(facts.proposals, 1):
        brief += _proposal(result, number, change)
    brief += [*_character(facts), *_as_it_is(result)]
    method = list(fix_words.method(facts))
    searched: list[Block] = [Heading(say("fix-search")), Bullets(method)] if method else []
    return Page(
        say("fix-title", game=parts.game_name(result)),
        parts.subtitle(request, facts.counts, bots_of_kind(request.bot_names)),
        brief,
        [*searched, *parts.what_was_played(result)],
    )


def _cleared(change: Change) -> list[Outcome]:
    return [one for one in change.faults if one.fate == "cleared"]


def summary(result: Fix) -> dict[str, Any]:
    facts = result.facts

    def as_they_are(found: list[Outcome]) -> list[dict[str, Any]]:
        return [outcomes.summary(one) | {"text": outcomes.headline(result, one)} for one in found]

    return {
        "cleared": facts.cleared,
        "verdict": fix_words.verdict(result),
        "proposals": [
            changes.summary(result, change, _cleared(change))
            | {"character": list(map(outcomes.summary, change.character)), "files": list(_files(result, number))}
            for number, change in enumerate(facts.proposals, 1)
        ],
        "faults": as_they_are(facts.faults),
        "accepted": as_they_are(facts.accepted),
        "open_questions": as_they_are(facts.open_questions),
        "blocking": [one.id for one in fix_words.in_the_way(facts)],
        "lifts": [
            {"locks": one.locks, "total": one.total}
            | {"text": fix_words.lift_words(result, one), "command": fix_words.lift_command(result, one)}
            for one in facts.lifts
        ],
        "interrupted": facts.interrupted,
        "candidates": facts.candidates,
        "games_played": facts.games_played,
    }


def _results(result: Fix) -> "pd.DataFrame":
    """A row for each proposal."""
    rows = (
        {"proposal": number}
        | changes.columns(result, change, _cleared(change))
        | dict(zip(("game_file", "card_list"), _files(result, number), strict=False))
        for number, change in enumerate(result.facts.proposals, 1)
    )
    return frame(rows).reindex(columns=["proposal", *changes.COLUMNS, "game_file", "card_list"])


def _figures(result: Fix) -> "pd.DataFrame":
    """Every figure before and after. Those of the game as it is belong to no proposal."""
    facts = result.facts
    groups = [
        ("", "fault", facts.faults),
        ("", "accepted", facts.accepted),
        ("", "open question", facts.open_questions),
    ]
    for one in facts.proposals:
        groups += [(one.name, "fault", one.faults), (one.name, "side effect", one.side_effects)]
        groups.append((one.name, "character", one.character))
    rows = ({"change": name, "role": role} | outcomes.columns(one) for name, role, own in groups for one in own)
    return frame(rows).reindex(columns=["change", "role", "kind", "id", *outcomes.FIGURE_COLUMNS])


VIEW = View(
    page,
    summary,
    {"results": _results, "figures": _figures},
    ["character"],
    proposals=lambda result: result.facts.proposals,
)
