"""The page of a comparison."""

from collections import Counter
from typing import TYPE_CHECKING, Any

from fairdeck.analysis.criteria.gains import GAINS, LOSSES
from fairdeck.analysis.metrics.definitions import HEADLINES, unit_of
from fairdeck.analysis.metrics.estimates import each_as_json
from fairdeck.analysis.metrics.figures import difference_of
from fairdeck.analysis.playing.result import Result
from fairdeck.analysis.studies.compare import Compared, CompareFacts
from fairdeck.reports.language import say
from fairdeck.reports.number_words import joined, label, listed, player_counts, unit_name, unit_of_change
from fairdeck.reports.render.page import Block, Bullets, Chart, Charts, Fold, Heading, Page, Table, Text
from fairdeck.reports.views import View, charting, effects, gains, parts
from fairdeck.reports.views.editions import answer, rules_of_new_cards, titles, what_it_changes

if TYPE_CHECKING:
    import pandas as pd


def _ranking_table(result: Result[CompareFacts]) -> Table:
    facts, called = result.facts, titles(result, with_files=True)
    editions, sharing = {one.name: one for one in facts.editions}, Counter(facts.ranks.values())
    told = gains.faults_by_count if len(facts.bases) > 1 else gains.faults

    def row(name: str, rank: int) -> list[str]:
        place = say("compare-tie", rank=rank) if sharing[rank] > 1 else str(rank)
        if not name:
            return [say("effect-base"), place, "", "", ""]
        one = editions[name]
        moved = (told(one.shifts, kinds) for kinds in (GAINS, LOSSES))
        return [called[name], place, gains.standing(one.outcome, one.shifts), *moved]

    rows = [row(*ranked) for ranked in facts.ranks.items()]
    headers = [say("compare-column", column=column) for column in ("edition", "rank", "outcome", "gains", "losses")]
    shown = [n for n in range(len(headers)) if any(one[n] for one in rows)]
    return Table([headers[n] for n in shown], [[one[n] for n in shown] for one in rows])


def _edition(facts: CompareFacts, edition: Compared, name: str) -> list[Block]:
    title = say("common-at", place=name, problem=gains.standing(edition.outcome, edition.shifts))
    paces = [(one.played.seconds_per_turn, one.base_seconds_per_turn) for one in edition.effects.values() if one.played]
    told = joined(
        edition.deciding.about,
        gains.meaning(edition.outcome, edition.shifts),
        say("compare-own-limits", keys=listed(edition.own_limits)) if edition.own_limits else "",
        say("compare-own-pace") if any(own != base for own, base in paces) else "",
    )
    moved = gains.blocks(edition.shifts, with_counts=len(facts.bases) > 1)
    if moved and len(facts.bases) > 1 and facts.ranks[edition.name] > 1:
        moved = [Fold(say("compare-figures"), moved, printed=True)]
    return [Heading(title), Text(told), *what_it_changes(edition), *rules_of_new_cards(edition), *moved]


def _how_ranked(facts: CompareFacts) -> str:
    slips = say("compare-slips", players=player_counts(facts.with_slips)) if facts.with_slips else ""
    unasked = listed(map(label, facts.not_measured)) if facts.not_measured else ""
    return joined(say("compare-rule"), slips, say("compare-not-measured", criteria=unasked) if unasked else "")


def _moves_in_words(result: Result[CompareFacts], edition: Compared) -> str:
    """Player counts of which the same is said are told together."""
    counts: dict[str, list[int]] = {}
    for count, record in edition.effects.items():
        counts.setdefault(effects.effect_words(result, record), []).append(count)
    if len(counts) == 1:
        return next(iter(counts))
    return joined(*(say("compare-with-players", players=player_counts(own), text=text) for text, own in counts.items()))


def _chart(result: Result[CompareFacts], metric: str) -> Chart:
    editions, counts = result.facts.editions, list(result.facts.bases)
    labels, unit = list(titles(result).values()), unit_of_change(unit_of(metric))
    if len(counts) == 1:
        return effects.difference_chart(result, [one.deciding for one in editions], labels, metric)
    series = {
        player_counts([count]): [
            result.figures.get(one.effects[count].place, difference_of(metric)) for one in editions
        ]
        for count in counts
    }
    axis = say("compare-axis", unit=unit_name(unit))
    return charting.interval_chart(f"change-{metric}", label(metric), labels, series, unit, axis, reference=0)


def _moves(result: Result[CompareFacts]) -> list[Block]:
    editions, bases = result.facts.editions, result.facts.bases
    called = titles(result)
    labels = list(called.values())
    tables = {
        count: effects.difference_table(result, [one.effects[count] for one in editions], labels, say("effect-change"))
        for count in bases
    }
    told = Bullets([say("common-at", place=called[one.name], problem=_moves_in_words(result, one)) for one in editions])
    folds = [Fold(player_counts([count]), [table], printed=True) for count, table in tables.items()]
    matter, others = effects.matters_lead([one.deciding for one in editions], labels)
    shown: list[Block] = [*folds, Fold(say("compare-in-words"), [told])] if folds[1:] else [*tables.values(), told]
    return [
        Heading(say("compare-moves")),
        Text(joined(say("compare-matter", changes=matter) if matter else say("compare-none-matter"), others)),
        *shown,
        Text(effects.how_judged(result, bases[result.request.main_players]), "note"),
    ]


def page(result: Result[CompareFacts]) -> Page:
    request, facts = result.request, result.facts
    editions = {one.name: one for one in facts.editions}
    ranked = [editions[name] for name in facts.ranks if name]
    brief, called = answer(result), titles(result)
    if ranked:
        brief += [_ranking_table(result), Text(_how_ranked(facts), "note")]
        brief += [block for one in ranked for block in _edition(facts, one, called[one.name])]
    rest = _moves(result)
    if len(facts.bases) == 1:
        brief, rest = brief + rest, []
    else:  # a table for each count is too much for a terminal
        brief.append(Text(parts.pace_note(result), "note"))
    records = [record for one in facts.editions for record in one.effects.values()]
    games = [one.games for one in (*facts.bases.values(), *(record.played for record in records)) if one]
    return Page(
        say("compare-title", game=parts.game_name(result)),
        parts.subtitle(request, list(facts.bases), parts.games_by(request, games)),
        brief,
        [
            *rest,
            Charts([_chart(result, metric) for metric in HEADLINES]),
            *(effects.figures_fold(result, list(one.effects.values()), called[one.name]) for one in ranked),
            *parts.what_was_played(result),
        ],
    )


def _ranking(facts: CompareFacts) -> list[dict[str, Any]]:
    outcomes = {one.name: one.outcome for one in facts.editions}
    return [{"rank": rank, "change": name, "outcome": outcomes.get(name)} for name, rank in facts.ranks.items()]


def _change_summary(result: Result[CompareFacts], edition: Compared) -> dict[str, Any]:
    by_players = {count: effects.effect_summary(result, record) for count, record in edition.effects.items()}
    return {
        **by_players[result.request.main_players],
        "verdict": edition.deciding.verdict,
        "text": _moves_in_words(result, edition),
        "games_needed": edition.deciding.games_needed,
        "outcome": edition.outcome,
        "rank": result.facts.ranks.get(edition.name),
        **gains.summary(edition.shifts),
        "own_limits": edition.own_limits,
        "player_counts": [
            {"players": count} | {key: value for key, value in own.items() if key not in ("change", "about")}
            for count, own in by_players.items()
        ],
    }


def summary(result: Result[CompareFacts]) -> dict[str, Any]:
    facts = result.facts
    bases = {
        count: {"players": count, "games": one.games, "base": each_as_json(result.figures.each(one.place, one.metrics))}
        for count, one in facts.bases.items()
    }
    return bases[result.request.main_players] | {
        "changes": [_change_summary(result, edition) for edition in facts.editions],
        "ranking": _ranking(facts),
        "not_measured": facts.not_measured,
        "player_counts": list(bases.values()),
    }


def _results(result: Result[CompareFacts]) -> "pd.DataFrame":
    editions = result.facts.editions
    table = effects.effects_table(result, [record for one in editions for record in one.effects.values()], players=True)
    return table.assign(
        outcome=table.change.map({one.name: one.outcome for one in editions}),
        rank=table.change.map(result.facts.ranks).astype("Int64"),
    )


def _ranking_frame(result: Result[CompareFacts]) -> "pd.DataFrame":
    import pandas as pd

    return pd.DataFrame(_ranking(result.facts))


VIEW = View(page, summary, {"results": _results, "ranking": _ranking_frame}, ["change-{metric}"])
