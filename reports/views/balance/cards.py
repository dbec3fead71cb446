"""A short section for each card."""

from collections.abc import Iterator

from fairdeck.analysis.criteria.findings import ALL_CARDS
from fairdeck.analysis.criteria.lead import TIMES_AS_OFTEN
from fairdeck.analysis.metrics.definitions import CARD_METRICS, criterion
from fairdeck.analysis.playing.played import Played
from fairdeck.analysis.playing.result import Result
from fairdeck.analysis.studies.report import ReportFacts
from fairdeck.reports.figures import joined, label, player_counts
from fairdeck.reports.language import say, words
from fairdeck.reports.render.page import Block, Cell, Chart, Charts, Facts, Fold, Panel, Panels, Text
from fairdeck.reports.rules import rulebook
from fairdeck.reports.views import charting, effects, findings, parts
from fairdeck.reports.views import rules as rules_view
from fairdeck.reports.views.balance import beside

_COSTS = ("cost_next", "cost_others", "cost_self", "turns_taken")
_NEXT_TO_NOTHING = 0.05  # cards or turns, each time that it is laid


def _hurts(result: Result[ReportFacts], played: Played, card: str) -> str:
    figures, place = result.figures, played.place
    costs = {name: cost for name in _COSTS if (cost := figures.get(place, name, card))}
    if not costs:
        return say("figure-undefined")
    felt = [name for name, cost in costs.items() if cost.high >= _NEXT_TO_NOTHING]
    return joined(
        *(say("card-cost", cost=name, figure=parts.in_words(figures, place, name, card)) for name in felt)
    ) or say("card-harmless")


def _lead(result: Result[ReportFacts], played: Played, card: str) -> str:
    if not result.figures.get(played.place, "lead_rate", card):
        return say("figure-undefined")
    figure = parts.in_words(result.figures, played.place, "lead_rate", card)
    return say("card-lead", verdict=result.facts.lead_turners.verdicts.get(card, "plain"), figure=figure)


def _facts(result: Result[ReportFacts], played: Played, card: str) -> Iterator[tuple[str, Cell]]:
    figures, place = result.figures, played.place
    if played.players > 1:
        yield say("card-worth"), parts.cell(figures, place, "worth", card)
    share, stage = (parts.in_words(figures, place, name, card) for name in ("laid_rate", "mean_progress"))
    when = [
        say("card-stage", figure=stage) if figures.get(place, "mean_progress", card) else "",
        say("card-laid", figure=share) if figures.get(place, "laid_rate", card) else "",
    ]
    yield say("card-when"), joined(*when) or say("figure-undefined")
    yield say("card-hurts"), _hurts(result, played, card)
    if played.players > 1:
        yield say("card-turns-lead"), _lead(result, played, card)
    if removal := result.facts.removals.get(card):
        yield say("card-without"), effects.effect_words(result, removal)


def _panel(result: Result[ReportFacts], played: Played, card: str) -> Panel:
    rules, found = result.request.game.rules(played.players, playable=False), result.facts.findings
    faults = [one for one in found if one.subject == card and one.is_fault]
    is_open = any(one.id == ALL_CARDS and card in one.cards for one in found)
    blocks: list[Block] = [Text(joined(*rulebook.card_rules(rules, card)))]
    blocks += [Text(findings.headline(result, fault), "note") for fault in faults]
    if played.players != result.request.main_players:
        blocks.append(Text(say("card-elsewhere", players=player_counts([played.players])), "note"))
    return Panel(
        say("page-copies", card=rules_view.card_names(rules, card), copies=f"×{rules.totals[card]}"),
        [*blocks, Facts(list(_facts(result, played, card)))],
        faults[0].severity if faults else "unsure" if is_open else None,
    )


def _charts(result: Result[ReportFacts], main: Played) -> Iterator[Chart]:
    def names(cards: list[str]) -> list[str]:
        return [words(findings.card_name(result, card, main.players)) for card in cards]

    worth = {card: result.figures.get(main.place, "worth", card) for card in main.cards}
    cards = sorted(worth, key=lambda card: worth[card] or (0,), reverse=True)
    if main.players > 1:
        series = {"": [worth[card] for card in cards]}
        axis = say("card-worth-axis")
        yield charting.interval_chart("card-worth", label("worth"), names(cards), series, "points", axis, reference=0)
    if played := {card: one for card, one in result.facts.removals.items() if one.played}:
        title = say("card-without-chart")
        yield effects.difference_chart(result, list(played.values()), names(list(played)), "mean_minutes", title)


def card_section(result: Result[ReportFacts]) -> list[Block]:
    counts, removals = result.facts.counts, result.facts.removals
    main = counts[result.request.main_players]
    homes = dict.fromkeys(main.cards, main)
    homes |= {card: one for one in counts.values() for card in one.cards if card not in homes}
    names = [words(findings.card_name(result, card, main.players)) for card in removals]
    usual = findings.card_name(result, result.facts.lead_turners.usual, main.players)
    shown = [name for name in CARD_METRICS if name not in _COSTS]
    strongest = beside.of_criterion(result, criterion("overpowered card"), main.players) if main.players > 1 else ""
    return [
        Text(joined(say("card-intro", players=player_counts([main.players])), strongest)),
        Charts(list(_charts(result, main))),
        Panels([_panel(result, played, card) for card, played in homes.items()]),
        Text(
            joined(say("card-notes"), say("card-lead-note", times=TIMES_AS_OFTEN, card=usual) if usual else ""), "note"
        ),
        Fold(
            say("card-removals"),
            [effects.difference_table(result, list(removals.values()), names, say("card-removed"))],
        ),
        *(
            Fold(say("card-table", players=player_counts([count])), [parts.card_table(result, played, shown)])
            for count, played in counts.items()
        ),
    ]
