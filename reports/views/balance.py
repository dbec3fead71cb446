"""The balance report."""

from collections import Counter
from collections.abc import Sequence

from fairdeck.analysis.balance import Balance, replay_command
from fairdeck.analysis.figures import amount, counted, figure, listed, player_counts, with_interval
from fairdeck.analysis.metrics import CARD_METRICS, Sample
from fairdeck.analysis.stalls import CAUSES
from fairdeck.reports.page import (
    Block,
    Bullets,
    Cell,
    Chart,
    Charts,
    Command,
    Findings,
    Fold,
    Heading,
    Page,
    Table,
    Text,
)
from fairdeck.reports.views import compare, parts

_FEEL = (
    "no_choice_rate",
    "stuck_rate",
    "p95_longest_drought",
    "p95_largest_hand",
    "mean_penalty_cards",
    "mean_lead_changes",
    "comeback_rate",
)
_SUBJECTS = {
    "seat_gap": "fairness",
    "unfinished_rate": "reaching an end",
    "mean_minutes": "length",
    "p95_minutes": "length",
    "no_choice_rate": "choice",
    "stuck_rate": "flow",
    "p95_longest_drought": "flow",
    "p95_largest_hand": "hand size",
    "cards": "the cards",
    "dead card": "the cards",
}


def view(balance: Balance) -> Page:
    request, main = balance.lab.request, balance.main
    sections = (_fairness, _length, _endings, _cards, _feel, _skill)
    return Page(
        f"{' · '.join(request.game.file.label[:2]) or request.game.name}: balance report",
        parts.subtitle(request, list(balance.samples), parts.games_by(request, main.games, len(balance.samples) > 1))
        + ". Ranges in brackets are 95% intervals.",
        [Text(_headline(balance), "lead"), Findings(balance.findings)],
        [block for section in sections for block in section(balance)]
        + parts.what_was_played(balance.lab, request.command("report")),
    )


def _headline(balance: Balance) -> str:
    tally = Counter(finding.severity for finding in balance.findings)
    told = [
        counted(tally["problem"], "problem") if tally["problem"] else "No problem found",
        *([f"{counted(tally['warning'], 'thing')} to watch"] if tally["warning"] else []),
        *([f"{counted(tally['unsure'], 'question')} that more games would settle"] if tally["unsure"] else []),
    ]
    faulty = {_SUBJECTS.get(finding.topic) for finding in balance.findings if finding.severity != "fine"}
    fine = [_SUBJECTS.get(finding.topic) for finding in balance.findings if finding.severity == "fine"]
    subjects = [subject for subject in dict.fromkeys(_SUBJECTS.values()) if subject in fine and subject not in faulty]
    return f"{listed(told)}." + f" Fine throughout: {listed(subjects)}." * bool(subjects)


def _by_count(balance: Balance, names: Sequence[str]) -> Table:
    headers = ["Players", *(balance.main.metrics[name].label for name in names)]
    return Table(
        headers,
        [
            [str(count), *(parts.metric_cell(sample, name) for name in names)]
            for count, sample in balance.samples.items()
        ],
    )


def _across_tables(balance: Balance, name: str) -> Chart:
    """One metric by player count, with a line for each kind of bot."""
    metric, limit = balance.main.metrics[name], getattr(balance.main.setup.rules.file.thresholds, name)
    series = {bots: [sample.estimate(name) for sample in table.values()] for bots, table in balance.by_bots.items()}
    return parts.line_chart(name, metric.label, list(balance.samples), series, metric.unit, "players", limit)


def _fairness(balance: Balance) -> list[Block]:
    samples = [sample for sample in balance.samples.values() if sample.players > 1]
    if not samples:
        return [Heading("Fairness"), Text("With one player there are no seats to compare.")]
    limit = amount(balance.main.setup.rules.file.thresholds.seat_gap, "points")
    tables: list[Block] = [
        Table(table.headers, table.rows, player_counts([sample.players]))
        for sample in samples
        for table in [parts.seat_table(sample)]
    ]
    return [
        Heading("Fairness"),
        Text(
            f"Seat 1 plays first. The seats count as fair if the best wins no more than {limit} more often than the "
            "worst. Luck alone puts some seat ahead, and the gap's interval allows for that."
        ),
        Charts([_across_tables(balance, "seat_gap"), *map(parts.seat_chart, samples)]),
        Fold("The figures for each seat", [_by_count(balance, ["seat_gap"]), *tables]),
    ]


def _length(balance: Balance) -> list[Block]:
    names = ["mean_turns", "p95_turns", "mean_minutes", "median_minutes", "p95_minutes"]
    names += ["mean_wait_minutes"] * any(sample.setup.rules.has_last_place for sample in balance.samples.values())
    charts = parts.length_charts(list(balance.samples.values())).charts
    if not charts:
        return [Heading("Length"), Text("No game finished, so there is no length to measure.")]
    return [
        Heading("Length"),
        Text(f"These count finished games only. {balance.lab.pace_note}"),
        _by_count(balance, names),
        Charts([_across_tables(balance, "mean_minutes"), *charts]),
    ]


def _endings(balance: Balance) -> list[Block]:
    rows: list[list[Cell]] = [
        [str(count), parts.metric_cell(sample, "unfinished_rate")]
        + [figure(stalls.share(cause), "share") if stalls.studied else "" for cause in CAUSES]
        for count, sample in balance.samples.items()
        for stalls in [balance.stalls[count]]
    ]
    limit = balance.main.setup.rules.file.max_turns
    blocks: list[Block] = [Heading("Games that do not end")]
    stalled = [sample for sample in balance.samples.values() if sample.tally.unfinished]
    if not stalled:
        text = f"Every game played by {balance.lab.request.bot_names} bots ended within {limit:,} turns."
        return [*blocks, Text(text), _by_count(balance, ["unfinished_rate"])]
    shown = balance.main if balance.main.tally.unfinished else stalled[0]
    caption = (
        "The last three columns are shares of the unfinished games. The first two causes are proved, game by game."
    )
    blocks += [
        Text(f"A game is unfinished if it is still going after {limit:,} turns."),
        Table(["Players", "Unfinished games", *(cause.capitalize() for cause in CAUSES)], rows, caption),
        Charts([_across_tables(balance, "unfinished_rate")]),
        *_stalled_tables(balance, shown),
    ]
    return blocks + [
        Fold(f"What stalls it with {player_counts([sample.players])}", _stalled_tables(balance, sample))
        for sample in stalled
        if sample is not shown
    ]


def _stalled_tables(balance: Balance, sample: Sample) -> list[Block]:
    stalls, rules = balance.stalls[sample.players], sample.setup.rules
    facts: list[list[Cell]] = [
        [f"On top: {top}", figure(stalls.among_stalled(games), "share")] for top, games in stalls.tops.most_common(4)
    ]
    facts += [
        [f"Every {rules.label(card)} had left the game", figure(stalls.among_stalled(games), "share")]
        for card, games in stalls.gone.most_common(6)
    ]
    blocks: list[Block] = [
        Text(f"With {player_counts([sample.players])}: {stalls.story}"),
        Table(["How the table looked", "Share of those games"], facts),
    ]
    for cause, games in stalls.games.items():
        if games and (command := replay_command(balance.lab.request, sample, games[0])):
            blocks += [Text(f'An example of "{cause}":', "note"), Command(command)]
    return blocks


def _card_table(sample: Sample) -> Table:
    rules = sample.setup.rules
    rows: list[list[Cell]] = [
        [f"{rules.label(card)} ×{copies}"]
        + [
            figure(sample.card(card, name), unit, change=name == "worth")
            for name, (_, unit, _, _) in CARD_METRICS.items()
        ]
        for card, copies in rules.totals.items()
        if copies
    ]
    return Table(["Card", *(label for label, *_ in CARD_METRICS.values())], rows)


def _cards(balance: Balance) -> list[Block]:
    main, rules = balance.main, balance.main.setup.rules
    cards = sorted(
        (card for card, copies in rules.totals.items() if copies),
        key=lambda card: main.card(card, "worth") or (0,),
        reverse=True,
    )
    worth = parts.interval_chart(
        "card-worth",
        "What being dealt a card does to the chance of winning",
        [rules.label(card) for card in cards],
        {"": [main.card(card, "worth") for card in cards]},
        "points",
        "points, against an average card",
        reference=0,
    )
    labels = [rules.label(effect.change.name) for effect in balance.removals]
    removal = compare.difference_chart(
        balance.removals, labels, "mean_turns", "What taking a card out does to the length"
    )
    return [
        Heading("Cards"),
        Text(
            f"With {player_counts([main.players])}. Winners lay more of every card, so laying a card says nothing about "
            "its strength. The deal is random, and so is a fair test."
        ),
        Charts([worth] * (main.players > 1) + [removal]),
        _card_table(main),
        *(
            Fold(f"Cards with {player_counts([count])}", [_card_table(sample)])
            for count, sample in balance.samples.items()
            if sample is not main
        ),
        Text("Taking every copy of one card out of the deck, which also makes the deck smaller:"),
        compare.difference_table(balance.removals, labels, "Without"),
    ]


def _feel(balance: Balance) -> list[Block]:
    return [
        Heading("Feel"),
        Text(
            "The leader is the player with the fewest cards still to shed, refills included. A comeback is a win by "
            "a player who was last halfway through the race. Penalty cards and lead changes are for a whole game."
        ),
        _by_count(balance, _FEEL),
        Charts([_across_tables(balance, "no_choice_rate"), _across_tables(balance, "p95_largest_hand")]),
    ]


def _skill(balance: Balance) -> list[Block]:
    blocks: list[Block] = [Heading("Skill against luck")]
    if balance.skill:
        shares = listed(f"{with_interval(skill, 'share')} for a {bot} bot" for bot, skill in balance.skill.items())
        blocks += [
            Text(
                f"Against random play, on a scale where 0% is pure luck and 100% is always winning, skill counts {shares}."
            ),
            Fold("What the skilled bot learned", [Bullets(balance.habits)]),
        ]
    units = {"mean_turns": "turns", "no_choice_rate": "share", "skill": "share", "child_wins": "share"}
    rows: list[list[Cell]] = [
        [f"{yardstick.label}, {player_counts([yardstick.sample.players])}"]
        + [figure(estimate, units[name]) for name, estimate in yardstick.estimates().items()]  # type: ignore[arg-type]
        for yardstick in balance.yardsticks
    ]
    caption = (
        "Beside familiar games, all played just now by casual bots. Where drawing is optional, random play draws "
        "for no reason, which makes skill look large; the child's wins are the steadier guide."
    )
    headers = [
        "Game",
        "Average length",
        "Turns with no choice",
        "Skill: casual against random",
        "A child's wins against casual bots",
    ]
    command = balance.lab.request.command("skill", players=balance.main.players, games=None, precision=None, bots=None)
    return [*blocks, Table(headers, rows, caption), *[Command(command)] * bool(balance.skill)]
