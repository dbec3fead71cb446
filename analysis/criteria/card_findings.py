"""Cards that are dead, overpowered or a burden."""

import itertools
from collections.abc import Iterator
from functools import partial

from fairdeck.analysis.criteria.findings import LOOKED_TWICE, Finding, Tables, depends_on_players
from fairdeck.analysis.criteria.questions import Severity
from fairdeck.analysis.figures import amount, listed, player_counts, with_interval
from fairdeck.analysis.metrics.estimates import RISK, Judgement, judge
from fairdeck.analysis.metrics.sample import Sample
from fairdeck.analysis.playing.repeat import figure_command
from fairdeck.analysis.playing.request import Request


def _judge_card(sample: Sample, card: str, fault: str) -> Judgement:
    """The risk is shared among the cards, since the most extreme of many is the one that gets named."""
    file = sample.setup.rules.file
    risk = RISK / len(file.cards)
    if not sample.setup.rules.totals.get(card):  # with_players can drop a card
        return "within"
    if fault == "dead":
        laid = sample.card(card, "laid_rate", risk)
        return judge(laid and laid.scaled(-1, 1), 1 - file.thresholds.card_laid_rate)
    worth = None if sample.is_too_cut_short_for("worth") else sample.card(card, "worth", risk)
    worth = worth and worth.scaled(-1 if fault == "burden" else 1)
    return judge(worth, file.thresholds.card_worth) if sample.players > 1 else "within"


_CARD_FAULTS: dict[str, tuple[Severity, str, str]] = {
    "dead": ("problem", "is a dead card", "laid_rate"),
    "overpowered": ("warning", "is overpowered", "worth"),
    "burden": ("warning", "is a burden", "worth"),
}


def card_findings(request: Request, tables: Tables, *, some_face_is_dead: bool) -> Iterator[Finding]:
    main = tables[request.bot_names]
    sample = main[request.main_players]
    unsure: dict[str, tuple[Sample, str]] = {}
    rules, faulty = sample.setup.rules, some_face_is_dead
    for card in dict.fromkeys(card for one in main.values() for card in one.setup.rules.cards_in_deck):
        found = list(filter(None, (_finding(request, tables, card, fault) for fault in _CARD_FAULTS)))
        for one, fault in itertools.product(main.values(), _CARD_FAULTS):
            if not found and _judge_card(one, card, fault) == "unsure":
                unsure.setdefault(card, (one, fault))
        faulty |= bool(found)
        yield from found
    if unsure:
        labels = [one.setup.rules.label(card) for card, (one, _) in unsure.items()]
        card, (one, fault) = next(iter(unsure.items()))
        text = f"Cannot tell yet whether these cards are dead, overpowered or a burden: {listed(labels)}."
        if one.is_too_cut_short_for("stuck_rate"):
            text += " Too many games were stopped at the turn limit to tell."
        elif one.card(card, _CARD_FAULTS[fault][2]):
            text += f" Take {labels[0]}. {_evidence(one, card, _CARD_FAULTS[fault][2])}"
        yield Finding("unsure", text, "cards", figure_command(request, one, detail=True))
    elif not faulty:
        limit = amount(rules.file.thresholds.card_worth, "points")
        text = f"No card is dead or overpowered. Being dealt any one moves the chance of winning by at most {limit}."
        yield Finding(
            "fine", text if max(main) > 1 else "No card is dead.", "cards", figure_command(request, sample, detail=True)
        )


def _finding(request: Request, tables: Tables, card: str, fault: str) -> Finding | None:
    """The first table at which the fault shows is the evidence."""
    severity, phrase, metric = _CARD_FAULTS[fault]
    judged = partial(_judge_card, card=card, fault=fault)
    for bots, samples in tables.items():
        if found := [sample for sample in samples.values() if judged(sample) == "over"]:
            counts, is_main = [sample.players for sample in found], bots == request.bot_names
            worst = (max if fault == "overpowered" else min)(
                found, key=lambda sample: sample.card(card, metric) or (0,)
            )
            text = f"{worst.setup.rules.label(card)} {phrase} with {player_counts(counts)}"
            text += f"{'' if is_main else f', among {bots} bots'}. {_evidence(worst, card, metric)}"
            others_lay_it = fault == "dead" and any(
                judged(table[worst.players]) == "within" for table in tables.values()
            )
            text += f" {LOOKED_TWICE}" * (worst.looks > 1) + depends_on_players(tables, counts, judged)
            command = figure_command(request, worst, detail=True)
            return Finding(severity if is_main and not others_lay_it else "warning", text, f"{fault} card", command)
    return None


def _evidence(sample: Sample, card: str, metric: str) -> str:
    estimate, thresholds = sample.card(card, metric), sample.setup.rules.file.thresholds
    start = f"With {player_counts([sample.players])},"
    if metric == "laid_rate":
        return f"{start} {with_interval(estimate, 'share')} of the copies picked up in a game are laid."
    return (
        f"{start} being dealt one changes the chance of winning by {with_interval(estimate, 'points', change=True)}; "
        f"the limit is {amount(thresholds.card_worth, 'points')}."
    )
