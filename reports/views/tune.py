"""The page of a search."""

import itertools
import math

from fairdeck.analysis.figures import counted, figure, player_counts
from fairdeck.analysis.metrics.estimates import RISK
from fairdeck.analysis.tuning.result import Tuning
from fairdeck.reports.render.page import Block, Cell, Charts, Fold, Heading, Page, Table, Text
from fairdeck.reports.views import View
from fairdeck.reports.views import old_parts as parts
from fairdeck.sim.rules.layers import format_value


def _settings(tuning: Tuning, names: list[str]) -> Table:
    space, answers = tuning.problem.space, tuning.answers
    rows: list[list[Cell]] = [
        [key, old, *(_moved(answer.point[n], old) for answer in answers)]
        for n, (key, old) in enumerate(zip(space.keys, space.present_in_words(), strict=True))
    ]
    rows.append(["Cards in all", str(space.present_total), *(str(space.total(answer.point)) for answer in answers)])
    rows.append(["Size of the change", "", *(str(answer.change) for answer in answers)])
    return Table(["Setting", *names], rows)


def _moved(new: int, old: str) -> str:
    return f"{new} ({new - int(old):+})" if old.isdecimal() and old != str(new) else str(new)


def _figures(tuning: Tuning, names: list[str], shown: list[tuple[str, int]]) -> Table:
    """A row for each metric and player count in `shown`."""
    trials, targets = (
        [tuning.before, *tuning.answers],
        {target.name: target for target in (*tuning.problem.guards, *tuning.problem.targets)},
    )
    rows: list[list[Cell]] = []
    for name, count in shown:
        label = tuning.before.samples[count].metrics[name].label
        label += f", {player_counts([count])}" if len(tuning.problem.counts) > 1 else ""
        cells = [parts.metric_cell(trial.samples[count], name) for trial in trials]
        rows.append([label, str(targets.get(name, "")), *cells])
    rows.append(
        [
            "Meets the targets",
            "",
            *("yes" if trial.confirmed else "no" if trial.missed(RISK) else "cannot tell" for trial in trials),
        ]
    )
    before = f"Before rests on {counted(tuning.before.games, 'game')}, so it is rougher." * (
        tuning.before.games < tuning.best.games
    )
    fresh = counted(tuning.best.games, "fresh game")
    return Table(
        ["Figure", "Target", *names], rows, f"Each answer played {fresh}, which had no part in the search. {before}"
    )


def _one_more(tuning: Tuning) -> list[Block]:
    keys, main = [key for key in tuning.one_more if key], tuning.best.samples[tuning.problem.request.main_players]
    if not keys:
        return []
    metrics = {name: main.metrics[name] for name in tuning.shown_metrics}
    rows: list[list[Cell]] = [
        [
            key,
            *(
                figure(tuning.effect_of_one_more(key, name), metric.unit, change=True)
                for name, metric in metrics.items()
            ),
        ]
        for key in keys
    ]
    caption = (
        f"From the first answer, with {player_counts([main.players])}: one more copy of each face of a card, or one "
        "more of any other number."
    )
    charts = [
        parts.interval_chart(
            f"one-more-{name}",
            metric.label,
            keys,
            {"": [tuning.effect_of_one_more(key, name) for key in keys]},
            unit,
            f"change in {parts.UNIT_NAMES[unit]}",
            reference=0,
        )
        for name, metric in metrics.items()
        for unit in ["points" if metric.unit == "share" else metric.unit]
    ]
    return [
        Heading("What one more does"),
        Table(["One more", *(metric.label for metric in metrics.values())], rows, caption),
        Charts(charts),
    ]


def _command(tuning: Tuning) -> str:
    space = tuning.problem.space
    vary = [f"{key}={_range(values.tolist())}" for key, values in zip(space.keys, space.values, strict=True)]
    targets = [f"{target.name}={_bound(target.low)}..{_bound(target.high)}" for target in tuning.problem.targets]
    return tuning.problem.request.command("tune", vary=vary, target=targets, seconds=tuning.seconds, **space.limits)


def _bound(number: float) -> str:
    return f"{number:.10g}" if math.isfinite(number) else ""


def _range(values: list[int]) -> str:
    return f"{values[0]}..{values[-1]}" if len(values) == values[-1] - values[0] + 1 else format_value(values)


def view(tuning: Tuning) -> Page:
    request = tuning.problem.request
    names = ["Before", *(f"Answer {n + 1}" if tuning.met else "Nearest" for n in range(len(tuning.answers)))]
    brief: list[Block] = [Text(tuning.verdict, "lead"), *(Text(f"Warning: {text}") for text in tuning.warnings)]
    hardest = {name: count for name, (_, count, _) in tuning.worst(tuning.best).items()}
    figures = _figures(
        tuning, names, [(name, hardest.get(name, request.main_players)) for name in tuning.shown_metrics]
    )
    brief += [_settings(tuning, names), figures]
    if len(tuning.problem.counts) > 1:
        every = list(itertools.product(tuning.shown_metrics, tuning.problem.counts))
        brief.append(Text("Each of your targets is shown at the player count where it has least room.", "note"))
        brief.append(Fold("Every player count", [_figures(tuning, names, every)]))
    brief += [*map(Text, tuning.trade_offs), *_one_more(tuning)]
    if tuning.files:
        game, deck = (path.name for path in tuning.files)
        files, players = (
            f"Beside the page are the game file {game} and the card list {deck}.",
            player_counts(tuning.problem.counts),
        )
        if tuning.met:
            brief.append(
                Text(f"{files} They meet the targets with {players}. Run a report on the game file before you print.")
            )
        else:
            fault = "miss" if tuning.best.missed(RISK) else "are not shown to meet"
            brief.append(Text(f"{files} They hold the nearest answer, and {fault} the targets."))
    tried = f"{counted(len(tuning.search.candidates), 'candidate')} tried by {request.bot_names} bots"
    return Page(
        f"{request.game.label}: tuning",
        parts.subtitle(request, tuning.problem.counts, tried),
        brief,
        parts.what_was_played(tuning.lab, _command(tuning)),
    )


VIEW = View(
    lambda result: view(result.facts),
    lambda result: result.facts.summary(),
    {name: lambda result, name=name: result.facts.tables()[name] for name in ["results", "one_more"]},
    ["one-more-{metric}"],
    editable=["game.toml", "deck.csv"],
)
