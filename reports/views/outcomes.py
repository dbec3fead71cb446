"""What became of a figure under a change: a fault's fate, and side effects."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Any, TypeVar

from fairdeck.analysis.criteria.file_faults import INVALID
from fairdeck.analysis.metrics.definitions import MATCH_METRICS, criterion, is_signed, unit_of
from fairdeck.analysis.metrics.estimates import Estimate, as_columns, as_json
from fairdeck.analysis.playing.result import Result
from fairdeck.analysis.tuning.changes import Change, Outcome
from fairdeck.reports.language import say
from fairdeck.reports.number_words import bots_of_kind, figure, joined, label, listed, player_counts, with_interval
from fairdeck.reports.render.page import Cell, Mark, Table, Told
from fairdeck.reports.views import findings

_Key = TypeVar("_Key", bound=Hashable)
FIGURE_COLUMNS = (
    *("metric", "subject", "bots", "players", "limit"),
    *("before", "before_low", "before_high", "after", "after_low", "after_high"),
)
_IN_DOUBT = ("open", "may bring")
_WAIT = "mean_wait_minutes"  # where it does not arise, nobody waits


def _grouped(outcomes: Iterable[Outcome], key: Callable[[Outcome], _Key]) -> dict[_Key, list[Outcome]]:
    groups: dict[_Key, list[Outcome]] = {}
    for one in outcomes:
        groups.setdefault(key(one), []).append(one)
    return groups


def _counts(outcomes: Iterable[Outcome]) -> list[int]:
    return sorted({one.players for one in outcomes})


def worst_of_each(outcomes: Iterable[Outcome]) -> list[Outcome]:
    """For each fault, the table where it is surest and then worst after the change."""

    def how_bad(one: Outcome) -> tuple[bool, float]:
        return one.fate not in _IN_DOUBT, criterion(one.topic).sign * one.after.value if one.after else 0

    return [max(own, key=how_bad) for own in _grouped(outcomes, lambda one: one.id).values()]


def _is_second_opinion(result: Result[Any], one: Outcome) -> bool:
    asked = {bot.name for bot in result.request.table}
    return one.metric not in MATCH_METRICS and set(one.bots.split(",")) != asked


def _in_words(one: Outcome, estimate: Estimate | None) -> str:
    return with_interval(estimate, unit_of(one.metric), change=is_signed(one.metric))


def cell(one: Outcome, estimate: Estimate | None) -> Cell:
    return figure(estimate, unit_of(one.metric), change=is_signed(one.metric)) if one.metric else ""


def limit(one: Outcome) -> str:
    if one.limit is None:
        return ""
    is_floor = criterion(one.topic).direction == "at least"
    return say("changes-limit", limit=findings.limit_words(one.metric, one.limit), floor=is_floor)


def where(result: Result[Any], one: Outcome) -> str:
    players = player_counts([one.players])
    if _is_second_opinion(result, one):
        return say("changes-among", players=players, bots=bots_of_kind(one.bots))
    return players


def fault_name(result: Result[Any], one: Outcome) -> str:
    """It stands where a noun would."""
    topic = INVALID if one.topic == INVALID else criterion(one.topic).name
    return say("changes-fault", topic=topic, card=findings.card_name(result, one.subject, one.players))


def fault_names(result: Result[Any], outcomes: Iterable[Outcome]) -> str:
    return listed(dict.fromkeys(fault_name(result, one) for one in outcomes))


def headline(result: Result[Any], one: Outcome, counts: Sequence[int] = ()) -> str:
    """As a report would have it."""
    is_sure, counts = one.fate not in _IN_DOUBT, counts or [one.players]
    if one.topic == INVALID:
        return say("changes-cannot-deal", players=player_counts(counts), sure=is_sure)
    card = findings.card_name(result, one.subject, one.players)
    return findings.fault_words(one.topic, card, counts, "over" if is_sure else "unsure")


def effect(result: Result[Any], one: Outcome) -> str:
    """A clause on what a change does to a fault of the game as it is."""
    if one.topic == INVALID:
        return say("changes-dealt", cleared=one.fate == "cleared", players=player_counts([one.players]))
    if one.metric == _WAIT and one.fate == "cleared" and one.before and not any(one.after or ()):
        way = "none"
    elif one.after is None:
        way = "moot" if one.fate == "cleared" else "unknown"
    elif one.before is None or one.after.value == one.before.value:
        way = "is"
    else:
        way = "rises" if one.after.value > one.before.value else "falls"
    return say(
        "changes-effect",
        way=way,
        figure=say("changes-figure", metric=one.metric, card=findings.card_name(result, one.subject, one.players)),
        before=_in_words(one, one.before),
        after=_in_words(one, one.after),
        where=where(result, one),
    )


def _figures(result: Result[Any], own: Sequence[Outcome]) -> str:
    """Of one figure, at each of its tables."""
    if not own[0].metric:
        return ""
    told = (
        say(
            "changes-from-to",
            known="both" if one.before and one.after else "after" if one.after else "neither",
            before=_in_words(one, one.before),
            after=_in_words(one, one.after),
            where=where(result, one),
        )
        for one in own
    )
    return say("changes-figures", figure=label(own[0].metric), tables=listed(told, "semicolon"))


def _mark(result: Result[Any], own: Sequence[Outcome]) -> Mark:
    if own[0].fate in _IN_DOUBT:
        return "unsure"
    if all(_is_second_opinion(result, one) for one in own):
        return "warning"
    return "problem" if own[0].topic == INVALID else criterion(own[0].topic).severity


def _limit_sentence(own: Sequence[Outcome]) -> str:
    """Nothing where the player counts have limits of their own."""
    first = own[0]
    if first.limit is None or any(one.limit != first.limit for one in own):
        return ""
    is_floor = criterion(first.topic).direction == "at least"
    return say("finding-limit", limit=findings.limit_words(first.metric, first.limit), floor=is_floor)


def as_it_stands(result: Result[Any], one: Outcome, estimate: Estimate | None) -> Told:
    """A fault or an open question, with one figure."""
    told = (
        say("changes-stands", figure=label(one.metric), where=where(result, one), now=_in_words(one, estimate))
        if estimate
        else ""
    )
    return Told(_mark(result, [one]), headline(result, one), joined(told, _limit_sentence([one])))


def _news(change: Change, own: Sequence[Outcome]) -> str:
    """A fault is not called new if the game has it elsewhere, or may have had it here."""

    def was_open(one: Outcome) -> bool:
        return bool(
            one.before and one.limit is not None and criterion(one.topic).judge(one.before, one.limit) != "within"
        )

    if own[0].fate != "brought":
        return own[0].fate.replace(" ", "_")
    if all(map(was_open, own)):
        return "tipped"
    return "spreads" if any(one.id == own[0].id for one in change.faults) else "brought"


def _caution(result: Result[Any], change: Change, own: Sequence[Outcome], accepted: Sequence[str] = ()) -> Told:
    head = say("changes-caution", news=_news(change, own), fault=headline(result, own[0], _counts(own)))
    excuse = say("changes-accepted") if own[0].id in accepted else ""
    return Told(_mark(result, own), head, joined(_figures(result, own), _limit_sentence(own), excuse))


def cautions(result: Result[Any], change: Change, accepted: Sequence[str] = ()) -> list[Told]:
    """One for each fault that is new, worse or may be new, with all its player counts."""
    groups = _grouped((one for one in change.side_effects if one.fate != "moved"), lambda one: (one.fate, one.id))
    return [_caution(result, change, own, accepted) for own in groups.values()]


def risks(result: Result[Any], change: Change) -> str:
    """The faults that it may bring, with no figures."""
    groups = _grouped((one for one in change.side_effects if one.fate == "may bring"), lambda one: one.id)
    return joined(*(headline(result, own[0], _counts(own)) for own in groups.values()))


def _moved(side_effects: Iterable[Outcome]) -> dict[str, list[Outcome]]:
    return _grouped((one for one in side_effects if one.fate == "moved"), lambda one: one.metric)


def moved_in_short(side_effects: Iterable[Outcome]) -> str:
    """Which way each figure that is no fault went, and where. Figures that went alike share a sentence."""

    def rises(one: Outcome) -> bool:
        return bool(one.before and one.after and one.after.value > one.before.value)

    alike: dict[tuple[bool, tuple[int, ...]], list[str]] = {}
    for metric, own in _moved(side_effects).items():
        for up, tables in _grouped(own, rises).items():
            alike.setdefault((up, tuple(_counts(tables))), []).append(
                say("changes-short", metric=metric, label=label(metric))
            )
    told = (
        say("changes-moved", up=up, players=player_counts(counts), figures=listed(names, "comma"))
        for (up, counts), names in sorted(alike.items(), key=lambda pair: (pair[0][0], -len(pair[0][1]), pair[0][1]))
    )
    return joined(*told)


def moved_table(side_effects: Iterable[Outcome]) -> list[Table]:
    """One, or none if nothing moved."""
    groups = _moved(side_effects)
    counts = _counts(one for own in groups.values() for one in own)
    rows: list[list[Cell]] = []
    for metric, own in groups.items():
        for is_after in (False, True):
            cells = {one.players: cell(one, one.after if is_after else one.before) for one in own}
            name = say("changes-row", figure=label(metric), after=is_after)
            rows.append([name, *(cells.get(count, "") for count in counts)])
    headers = [say("page-figure"), *(player_counts([count]) for count in counts)]
    return [Table(headers, rows, say("changes-moved-caption"))] if rows else []


def faults_table(result: Result[Any], faults: Sequence[Outcome], accepted: Sequence[str] = ()) -> Table:
    def name(one: Outcome) -> str:
        text = say("changes-fault-at", fault=fault_name(result, one), where=where(result, one))
        return text[:1].upper() + text[1:]

    def after(one: Outcome) -> Cell:
        is_moot = one.metric and one.fate == "cleared" and one.after is None
        return say("changes-moot") if is_moot else cell(one, one.after)

    rows: list[list[Cell]] = [
        [
            name(one),
            say("changes-measured", figure=label(one.metric), limit=limit(one)) if one.metric else "",
            cell(one, one.before),
            after(one),
            say("changes-fate", fate="accepted" if one.id in accepted and one.fate != "cleared" else one.fate),
        ]
        for one in faults
    ]
    headers = ["changes-head-fault", "page-figure", "changes-before", "changes-after", "changes-head-fate"]
    return Table(list(map(say, headers)), rows)


def summary(one: Outcome) -> dict[str, Any]:
    return {
        "kind": one.fate,
        "id": one.id or None,
        "metric": one.metric or None,
        "subject": one.subject or None,
        "bots": one.bots,
        "players": one.players,
        "before": as_json(one.before),
        "after": as_json(one.after),
        "limit": one.limit,
    }


def columns(one: Outcome) -> dict[str, Any]:
    return summary(one) | as_columns(one.before, "before") | as_columns(one.after, "after")


def side_effect_text(result: Result[Any], change: Change, one: Outcome) -> str:
    if one.fate == "moved":
        return _figures(result, [one])
    told = _caution(result, change, [one])
    return joined(told.headline, told.text)
