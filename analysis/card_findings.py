"""Cards that are dead, overpowered or a burden."""

from collections.abc import Iterator
from functools import partial

from fairdeck.analysis.estimates import RISK
from fairdeck.analysis.figures import amount, listed, player_counts, with_interval
from fairdeck.analysis.findings import Finding, Judgement, Severity, Tables, depends_on_players, judge
from fairdeck.analysis.metrics import Sample
from fairdeck.analysis.request import Request


def _judge_card(sample: Sample, card: str, fault: str) -> Judgement:
    """The risk is shared among the cards, since the most extreme of many is the one that gets named."""
    file = sample.setup.rules.file
    risk = RISK / len(file.cards)
    if fault == "dead":
        laid = sample.card(card, "laid_rate", risk)
        return judge(laid and laid.scaled(-1, 1), 1 - file.thresholds.card_laid_rate)
    worth = sample.card(card, "worth", risk)
    worth = worth and worth.scaled(-1 if fault == "burden" else 1)
    return judge(worth, file.thresholds.card_worth) if sample.players > 1 else "within"


_CARD_FAULTS: dict[str, tuple[Severity, str, str]] = {
    "dead": ("problem", "is a dead card", "laid_rate"),
    "overpowered": ("warning", "is overpowered", "worth"),
    "burden": ("warning", "is a burden", "worth"),
}


def card_findings(request: Request, tables: Tables) -> Iterator[Finding]:
    main = next(iter(tables.values()))
    rules = next(iter(main.values())).setup.rules
    unsure, clear = {}, True
    for card in (card for card, copies in rules.totals.items() if copies):
        for fault, (severity, phrase, metric) in _CARD_FAULTS.items():
            judged = partial(_judge_card, card=card, fault=fault)
            if any(judged(sample) == "unsure" for sample in main.values()):
                unsure[card] = rules.label(card)
            # The first table at which it shows is the evidence.
            for name, samples in tables.items():
                if found := [sample for sample in samples.values() if judged(sample) == "over"]:
                    counts = [sample.players for sample in found]
                    worst = max(found, key=lambda sample: abs((sample.card(card, metric) or (0,))[0]))
                    text = f"{rules.label(card)} {phrase} with {player_counts(counts)}"
                    text += "" if samples is main else f", among {name} bots"
                    text += f". {_card_evidence(worst, card, metric)}"
                    text += depends_on_players(tables, counts, judged)
                    command = request.command("compare", "--vs", f"deck.{card}=0", players=worst.players)
                    yield Finding(severity if samples is main else "warning", text, f"{fault} card", command)
                    clear = False
                    unsure.pop(card, None)
                    break
    if unsure:
        text = f"Cannot tell yet whether these cards are dead, overpowered or a burden: {listed(unsure.values())}."
        games = 10 * next(iter(main.values())).games
        yield Finding("unsure", text, "cards", request.command("report", games=games, precision=None))
    elif clear:
        limit = amount(rules.file.thresholds.card_worth, "points")
        text = f"No card is dead, and no single card in the deal moves the chance of winning by more than {limit}."
        yield Finding(
            "fine", text, "cards", request.command("skill", players=None, games=None, precision=None, bots=None)
        )


def _card_evidence(sample: Sample, card: str, metric: str) -> str:
    estimate, thresholds = sample.card(card, metric), sample.setup.rules.file.thresholds
    start = f"With {sample.players},"
    if metric == "laid_rate":
        return f"{start} {with_interval(estimate, 'share')} of the copies picked up are ever laid."
    return (
        f"{start} being dealt one changes the chance of winning by {with_interval(estimate, 'points', change=True)}; "
        f"the limit is {amount(thresholds.card_worth, 'points')}."
    )
