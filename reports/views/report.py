"""The balance report."""

from collections import Counter
from collections.abc import Sequence

from fairdeck.analysis.figures import amount, counted, figure, listed, player_counts, with_interval
from fairdeck.analysis.metrics.metric import Unit
from fairdeck.analysis.metrics.sample import Sample
from fairdeck.analysis.playing.repeat import replay_command
from fairdeck.analysis.playing.slips import slips_note
from fairdeck.analysis.playing.stalls import BLOCKED, CAUSES, CIRCLING, ENDLESS, FURTHER_TURNS
from fairdeck.analysis.studies.report import Balance
from fairdeck.reports.render.page import (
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
    Told,
)
from fairdeck.reports.views import View, compare
from fairdeck.reports.views import old_parts as parts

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
    "mean_wait_minutes": "waiting",
    "no_choice_rate": "choice",
    "stuck_rate": "flow",
    "p95_longest_drought": "flow",
    "p95_largest_hand": "hand size",
    "cards": "the cards",
    "dead card": "the cards",
    "overpowered card": "the cards",
    "burden card": "the cards",
}


def view(balance: Balance) -> Page:
    request = balance.lab.request
    games = parts.games_by(request, [sample.games for sample in balance.samples.values()])
    sections = (_fairness, _length, _endings, _cards, _feel, _skill)
    return Page(
        f"{' · '.join(request.game.file.label[:2]) or request.game.name}: balance report",
        f"{parts.subtitle(request, list(balance.samples), games)}. Ranges in brackets are 95% intervals.",
        [
            Text(_headline(balance), "lead"),
            Findings(
                [Told(f.severity, f.text, "", [("", c) for c in (f.command, f.example) if c]) for f in balance.findings]
            ),
        ],
        [block for section in sections for block in section(balance)]
        + parts.what_was_played(balance.lab, request.command("report")),
    )


def _headline(balance: Balance) -> str:
    tally = Counter(finding.severity for finding in balance.findings)
    told = [counted(tally["problem"], "problem") if tally["problem"] else "No problem found"]
    if tally["warning"]:
        told.append(f"{counted(tally['warning'], 'thing')} to watch")
    if tally["unsure"]:
        told.append(f"{counted(tally['unsure'], 'question')} still open")
    faulty = {_SUBJECTS.get(finding.topic) for finding in balance.findings if finding.severity != "fine"}
    fine = [_SUBJECTS.get(finding.topic) for finding in balance.findings if finding.severity == "fine"]
    subjects = [subject for subject in dict.fromkeys(_SUBJECTS.values()) if subject in fine and subject not in faulty]
    return f"{listed(told)}. Fine throughout: {listed(subjects)}." if subjects else f"{listed(told)}."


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
    """One metric by player count, with a line for each kind of bot, as the findings judge it."""
    metric, limit = balance.main.metrics[name], getattr(balance.main.setup.rules.file.thresholds, name)
    series = {
        f"{bots}, rare slips" if any(sample.slipping for sample in table.values()) else bots: [
            sample.judged.estimate(name) for sample in table.values()
        ]
        for bots, table in balance.by_bots.items()
    }
    return parts.line_chart(name, metric.label, list(balance.samples), series, metric.unit, "players", limit)


def _fairness(balance: Balance) -> list[Block]:
    samples = [sample for sample in balance.samples.values() if sample.players > 1]
    if not samples:
        return [Heading("Fairness"), Text("With one player there are no seats to compare.")]
    limit = amount(balance.main.thresholds["seat_gap"], "points")
    mixed = balance.main.has_mixed_bots
    tables = [parts.seat_table(sample, player_counts([sample.players])) for sample in samples]
    return [
        Heading("Fairness"),
        Text(
            f"Seat 1 plays first. The seats count as fair if the best wins no more than {limit} more often than the "
            "worst. Luck alone puts some seat ahead, and the gap's interval allows for that."
        ),
        *([Text("Different bots sat in the seats, so only tables of one kind show fairness.")] if mixed else []),
        Charts([_across_tables(balance, "seat_gap"), *map(parts.seat_chart, samples)]),
        Fold("The figures for each seat", [_by_count(balance, ["seat_gap"]), *tables]),
    ]


def _length(balance: Balance) -> list[Block]:
    names = ["mean_turns", "mean_minutes", "median_minutes", "p95_minutes"]
    if any(sample.winner_waits for sample in balance.samples.values()):
        names.append("mean_wait_minutes")
    charts = parts.length_charts(list(balance.samples.values()))
    if not charts:
        return [Heading("Length"), Text("No game finished, so there is no length to measure.")]
    return [
        Heading("Length"),
        Text(f"{parts.UNFINISHED_COUNT} {parts.pace_note(balance.lab)}"),
        _by_count(balance, names),
        Charts([_across_tables(balance, "mean_minutes"), *charts]),
    ]


def _causes(balance: Balance) -> Table:
    causes = [cause for cause in CAUSES if any(stalls.games[cause] for stalls in balance.stalls.values())]

    def cells(sample: Sample) -> list[Cell]:
        stalls = balance.stalls[sample.players]
        shares = [figure(stalls.share(cause), "share") if stalls.studied else ("", "") for cause in causes]
        return [str(sample.players), parts.metric_cell(sample, "unfinished_rate"), *shares]

    caption = ["The causes are shares of the unfinished games."]
    if proved := [f'"{cause}"' for cause in (BLOCKED, ENDLESS) if cause in causes]:
        caption.append(f"Each game under {listed(proved, 'or')} is proved endless.")
    if CIRCLING in causes:
        caption.append(f'"{CIRCLING.capitalize()}" means that {FURTHER_TURNS:,} more turns did not end it.')
    headers = ["Players", "Unfinished games", *(cause.capitalize() for cause in causes)]
    return Table(headers, list(map(cells, balance.samples.values())), " ".join(caption))


def _endings(balance: Balance) -> list[Block]:
    limit = counted(balance.main.setup.rules.file.max_turns, "turn")
    blocks: list[Block] = [Heading("Games that do not end")]
    stalled = [sample for sample in balance.samples.values() if sample.tally.unfinished]
    if not stalled:
        text = f"Every game played by {balance.lab.request.bot_names} bots ended within the turn limit."
        return [*blocks, Text(text), _by_count(balance, ["unfinished_rate"])]
    shown = balance.main if balance.main.tally.unfinished else stalled[0]
    blocks += [
        Text(f"A game is unfinished if it does not end within {limit}."),
        _causes(balance),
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
        Text(f"With {player_counts([sample.players])}. {stalls.story}"),
        *([Text(slips_note(sample), "note")] if sample.slipping else []),
        Table(
            [
                "How the table looked",
                "Share of the games proved endless" if stalls.proved else "Share of the unfinished games",
            ],
            facts,
        ),
    ]
    for cause, games in stalls.games.items():
        if games and (command := replay_command(balance.lab.request, sample, games[0])):
            blocks += [Text(f'An example of "{cause}":', "note"), Command(command)]
    return blocks


def _cards(balance: Balance) -> list[Block]:
    main, rules = balance.main, balance.main.setup.rules
    cards = sorted(rules.cards_in_deck, key=lambda card: main.card(card, "worth") or (0,), reverse=True)
    worth = parts.interval_chart(
        "card-worth",
        "What being dealt a card is worth",
        [rules.label(card) for card in cards],
        {"": [main.card(card, "worth") for card in cards]},
        "points",
        "change in the chance of winning, in points",
        reference=0,
    )
    labels = [rules.label(effect.change.name) for effect in balance.removals]
    playable = [effect for effect in balance.removals if effect.sample]
    charts = [worth] if main.players > 1 else []
    if playable:
        names, title = [rules.label(effect.change.name) for effect in playable], "What taking it out does to the length"
        charts.append(compare.difference_chart(playable, names, "mean_minutes", title))
    return [
        Heading("Cards"),
        Text(
            f"With {player_counts([main.players])}. Winners lay more cards, so laying a card says little "
            "about its strength. The deal is random, which makes it a fair test."
        ),
        Charts(charts),
        parts.card_table(main),
        *(
            Fold(f"Cards with {player_counts([count])}", [parts.card_table(sample)])
            for count, sample in balance.samples.items()
            if sample is not main
        ),
        Text("Taking every copy of one card out of the deck, which also makes the deck smaller:"),
        compare.difference_table(balance.removals, labels, "Without"),
        *(
            Text(f"Without {label}. {effect.text}", "note")
            for label, effect in zip(labels, balance.removals, strict=True)
            if not effect.sample
        ),
    ]


def _feel(balance: Balance) -> list[Block]:
    return [
        Heading("Feel"),
        Text(
            "The leader is the player with the fewest cards still to shed, any new hands included. A comeback is a win "
            "by a player who was last halfway through the race. Penalty cards and lead changes are for a whole game. "
            "A turn lost to a skip or a penalty is not counted here."
        ),
        _by_count(balance, _FEEL),
        Charts([_across_tables(balance, "no_choice_rate"), _across_tables(balance, "p95_largest_hand")]),
    ]


def _yardsticks(balance: Balance) -> Table:
    columns: dict[str, Unit] = {
        "Turns in a finished game": "turns",
        "Average length": "minutes",
        "Turns with no choice": "share",
        "Skill of a casual bot": "share",
        "A child's wins against casual bots": "share",
    }
    rows: list[list[Cell]] = [
        [
            f"{one.label}, {player_counts([one.sample.players])}",
            *map(figure, one.estimates().values(), columns.values()),
        ]
        for one in balance.yardsticks
    ]
    caption = (
        "Beside familiar games, all played for this report by casual bots at this game's pace. Where drawing is "
        "optional, a child bot sometimes draws when it could lay, which lowers its wins."
    )
    return Table(["Game", *columns], rows, caption)


def _skill(balance: Balance) -> list[Block]:
    if not balance.skill:
        return [Heading("Skill against luck"), Text("With one player there is nobody to beat."), _yardsticks(balance)]
    shares = listed(f"{with_interval(skill, 'share')} for a {bot} bot" for bot, skill in balance.skill.items() if skill)
    told = (
        "Against bots that pick their cards at random but lay whenever they can, on a scale where 0% is an even "
        f"share of wins and 100% is always winning, skill counts {shares}."
    )
    request = balance.lab.request
    return [
        Heading("Skill against luck"),
        Text(told if any(balance.skill.values()) else "Too few games had a winner to measure skill."),
        Fold("What the skilled bot learned", [Bullets(balance.habits)]),
        _yardsticks(balance),
        Text("For the whole ladder of bots, and the cards that hold a decision:", "note"),
        Command(request.command("skill", players=balance.main.players, games=None, precision=None, bots=None)),
    ]


VIEW = View(
    lambda result: view(result.facts),
    lambda result: result.facts.summary(),
    {
        name: lambda result, name=name: result.facts.tables()[name]
        for name in ["results", "findings", "cards", "lengths", "unfinished", "removals", "yardsticks"]
    },
    ["seats-#", "length-#", "{metric}", "card-worth", "change-{metric}", "ladder", "restricted", "budgets"],
)
