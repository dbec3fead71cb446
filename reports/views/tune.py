"""The page of a search."""

import math

from fairdeck.analysis.figures import counted, figure, player_counts
from fairdeck.analysis.tuning.result import Tuning
from fairdeck.reports.page import Block, Cell, Charts, Heading, Page, Table, Text
from fairdeck.reports.views import parts
from fairdeck.sim.rules.layers import format_value


def _settings(tuning: Tuning, names: list[str]) -> Table:
    trials = [tuning.before, *tuning.answers]
    rows: list[list[Cell]] = [
        [
            key,
            str(tuning.before.point[n]),
            *(_moved(answer.point[n], tuning.before.point[n]) for answer in tuning.answers),
        ]
        for n, key in enumerate(tuning.problem.space.keys)
    ]
    rows.append(["Cards in all", *(str(sum(trial.setups[0].rules.copies)) for trial in trials)])
    rows.append(["Size of the change", *(str(trial.change) for trial in trials)])
    return Table(["Setting", *names], rows)


def _moved(new: int, old: int) -> str:
    return f"{new} ({new - old:+})" if new != old else str(new)


def _figures(tuning: Tuning, names: list[str]) -> Table:
    trials, targets = [tuning.before, *tuning.answers], {target.name: target for target in tuning.problem.targets}
    several = len(tuning.problem.counts) > 1
    rows: list[list[Cell]] = [
        [sample.metrics[name].label + (f", {player_counts([count])}" if several else ""), str(targets.get(name, ""))]
        + [parts.metric_cell(trial.samples[count], name) for trial in trials]
        for name in tuning.shown_metrics
        for count, sample in tuning.before.samples.items()
    ]
    rows.append(["Meets the targets", "", *("yes" if trial.confirmed else "no" for trial in trials)])
    caption = (
        f"Each answer was confirmed on {counted(tuning.best.games, 'fresh game')}, which played no part in the search."
    )
    return Table(["Figure", "Target", *names], rows, caption)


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
    return tuning.problem.request.command("tune", vary=vary, target=targets, **space.limits)


def _bound(number: float) -> str:
    return f"{number:.10g}" if math.isfinite(number) else ""


def _range(values: list[int]) -> str:
    return f"{values[0]}..{values[-1]}" if len(values) == values[-1] - values[0] + 1 else format_value(values)


def view(tuning: Tuning) -> Page:
    request = tuning.problem.request
    names = ["Before", *(f"Answer {n + 1}" if tuning.met else "Nearest" for n in range(len(tuning.answers)))]
    brief: list[Block] = [Text(tuning.verdict, "lead"), *(Text(f"Warning: {text}") for text in tuning.warnings)]
    brief += [_settings(tuning, names), _figures(tuning, names), *map(Text, tuning.trade_offs), *_one_more(tuning)]
    if tuning.files:
        game, deck = (path.name for path in tuning.files)
        brief.append(Text(f"Ready to use, beside the page: the game file {game} and the card list {deck}."))
    tried = f"{counted(len(tuning.search.candidates), 'candidate')} tried by {request.bot_names} bots"
    return Page(
        f"{request.game.label}: tuning",
        parts.subtitle(request, tuning.problem.counts, tried),
        brief,
        parts.what_was_played(tuning.lab, _command(tuning)),
    )
