"""A short section for each card."""

from collections.abc import Iterator

from fairdeck.analysis.criteria.findings import ALL_CARDS
from fairdeck.analysis.criteria.lead import MORE_OFTEN
from fairdeck.analysis.metrics.definitions import CARD_METRICS, criterion
from fairdeck.analysis.playing.played import Played
from fairdeck.analysis.playing.result import Result
from fairdeck.analysis.studies.report import ReportFacts
from fairdeck.reports.language import say, words
from fairdeck.reports.number_words import amount, joined, label, player_counts
from fairdeck.reports.render.page import Block, Cell, Chart, Charts, Facts, Fold, Panel, Panels, Text
from fairdeck.reports.rules.card_rules import card_rules
from fairdeck.reports.views import charting, effects, findings, parts
from fairdeck.reports.views import rules as rules_view
from fairdeck.reports.views.balance import beside

_COSTS = ("cost_next", "cost_others", "cost_self", "turns_taken")
_AMONG_RIVALS = ("worth", "lead_rate", "hits_leader")
_NEXT_TO_NOTHING = 0.05  # cards or turns, each time that it is laid


def _facts(result: Result[ReportFacts], played: Played, card: str) -> Iterator[tuple[str, Cell]]:
    figures, place = result.figures, played.place
    costs = {name: cost for name in _COSTS if (cost := figures.get(place, name, card))}
    felt = [name for name, cost in costs.items() if cost.high >= _NEXT_TO_NOTHING]
    for name in ("worth", "mean_progress", "laid_rate", *felt, *["hits_leader"] * bool(felt), "lead_rate"):
        if name == "lead_rate" and costs and not felt:
            yield say("card-hurts"), say("card-harmless")
        if figures.get(place, name, card) and (played.players > 1 or name not in _AMONG_RIVALS):
            yield label(name), parts.cell(figures, place, name, card)


def _in_short(result: Result[ReportFacts], played: Played, card: str) -> Iterator[str]:
    facts = result.facts
    if played.players != result.request.main_players:
        yield say("card-elsewhere", players=player_counts([played.players]))
    if played.players > 1 and card in facts.lead_turners.verdicts:
        yield say("card-lead", verdict=facts.lead_turners.verdicts[card])
    elif played.players > 1 and card == facts.lead_turners.usual:
        yield say("card-usual")
    if removal := facts.removals.get(card):
        yield (
            say("card-without", effect=effects.effect_words(result, removal)) if removal.played else say("card-needed")
        )


def _panel(result: Result[ReportFacts], played: Played, card: str) -> Panel:
    rules, found = result.request.game.rules(played.players, playable=False), result.facts.findings
    faults = [one for one in found if one.subject == card and one.is_fault]
    is_open = any(one.id == ALL_CARDS and card in one.cards for one in found)
    blocks: list[Block] = [Text(joined(*card_rules(rules, card)))]
    blocks += [Text(findings.headline(result, fault), "note") for fault in faults]
    return Panel(
        say("page-copies", card=rules_view.card_names(rules, card), copies=rules.totals[card]),
        [*blocks, Facts(list(_facts(result, played, card))), Text(joined(*_in_short(result, played, card)), "note")],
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
    if played := {card: result.facts.removals[card] for card in cards if result.facts.removals[card].played}:
        title = say("card-without-chart")
        yield effects.difference_chart(result, list(played.values()), names(list(played)), "mean_minutes", title)


def _removals(result: Result[ReportFacts]) -> Fold:
    removals, players = result.facts.removals, result.request.main_players
    names = [words(findings.card_name(result, card, players)) for card in removals]
    reasons = [
        Text(say("common-at", place=name, problem=say("card-needed")), "note")
        for name, one in zip(names, removals.values(), strict=True)
        if not one.played
    ]
    table = effects.difference_table(result, list(removals.values()), names, say("card-removed"))
    return Fold(say("card-removals"), [table, *reasons])


def card_section(result: Result[ReportFacts]) -> Iterator[Block]:
    counts = result.facts.counts
    main = counts[result.request.main_players]
    homes = dict.fromkeys(main.cards, main)
    homes |= {card: one for one in counts.values() for card in one.cards if card not in homes}
    strongest = lead = ""
    if main.players > 1:
        strongest = beside.of_criterion(result, criterion("overpowered card"), main.players)
        if usual := findings.card_name(result, result.facts.lead_turners.usual, main.players):
            lead = say("card-lead-note", more=amount(MORE_OFTEN, "points"), card=usual)
    in_match = say("card-in-match") if parts.is_match(result) else ""
    yield Text(joined(say("card-intro", players=player_counts([main.players])), in_match, strongest))
    yield Charts(list(_charts(result, main)))
    yield Panels([_panel(result, played, card) for card, played in homes.items()])
    yield Text(joined(say("card-notes"), lead), "note")
    yield _removals(result)
    shown = [name for name in CARD_METRICS if name not in (*_COSTS, "hits_leader")]
    tables = [parts.card_table(result, played, shown, player_counts([count])) for count, played in counts.items()]
    yield Fold(say("card-tables"), tables)
