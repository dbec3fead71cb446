"""The pages of comparisons and audits."""

from collections.abc import Sequence

from fairdeck.analysis.figures import amount, figure, listed
from fairdeck.analysis.metrics.definitions import HEADLINES
from fairdeck.analysis.playing.effects import CANNOT_TELL, MATTERS, NOT_PLAYED, Effect
from fairdeck.analysis.studies.compare import Comparison
from fairdeck.reports.render.page import Block, Bullets, Cell, Chart, Charts, Fold, Heading, Page, Table, Text
from fairdeck.reports.views import View
from fairdeck.reports.views import old_parts as parts


def difference_table(effects: Sequence[Effect], labels: Sequence[str], heading: str) -> Table:
    base = effects[0].base
    rows: list[list[Cell]] = [["(the base itself)", *(parts.metric_cell(base, name) for name in HEADLINES), ""]]
    for effect, label in zip(effects, labels, strict=True):
        cells = [figure(effect.difference(name), base.metrics[name].unit, change=True) for name in HEADLINES]
        rows.append(
            [
                label,
                *(cells if effect.sample else [""] * len(cells)),
                effect.verdict,
            ]
        )
    return Table([heading, *(base.metrics[name].label for name in HEADLINES), "Verdict"], rows)


def difference_chart(effects: Sequence[Effect], labels: Sequence[str], name: str, title: str = "") -> Chart:
    metric = effects[0].base.metrics[name]
    unit = "points" if metric.unit == "share" else metric.unit
    series = {"": [effect.difference(name) for effect in effects]}
    axis = f"change in {parts.UNIT_NAMES[unit]}; grey is too small to matter"
    band = effects[0].tolerance(name)
    return parts.interval_chart(
        f"change-{name}", title or metric.label, labels, series, unit, axis, reference=0, band=band
    )


def _lead(comparison: Comparison) -> str:
    matter, unsure, unplayed = (
        [effect.change.name for effect in comparison.effects if effect.verdict == verdict]
        for verdict in (MATTERS, CANNOT_TELL, NOT_PLAYED)
    )
    if comparison.command == "audit":
        told = (
            f"These readings change the game, so the rulebook must settle them: {listed(matter)}."
            if matter
            else "No open reading is shown to change the game."
        )
    else:
        told = f"What matters: {listed(matter)}." if matter else "No change is shown to matter."
    told += f" Cannot tell yet: {listed(unsure)}." if unsure else ""
    return f"{told} Not played: {listed(unplayed)}." if unplayed else told


def _every_metric(effect: Effect) -> Fold:
    base, sample = effect.base, effect.sample or effect.base
    rows: list[list[Cell]] = [
        [
            metric.label,
            parts.metric_cell(base, name),
            parts.metric_cell(sample, name),
            figure(effect.difference(name), metric.unit, change=True),
        ]
        for name, metric in base.metrics.items()
        if effect.difference(name)
    ]
    return Fold(f"Every figure for {effect.change.name}", [Table(["Figure", "Base", "Changed", "Difference"], rows)])


def _told(effect: Effect) -> str:
    about = effect.change.about if effect.sample else ""  # for one not played, `text` gives the reason
    return " ".join(filter(None, [f"{effect.change.name}:", about, effect.text]))


def view(comparison: Comparison) -> Page:
    request, effects, base = comparison.lab.request, comparison.effects, comparison.base
    labels, thresholds = [effect.change.name for effect in effects], base.thresholds
    brief: list[Block] = [Text("The game file marks no variant as a reading, so there is nothing to play.", "lead")]
    rest: list[Block] = []
    if effects:
        rule = (
            "Each figure is how far the change moves it from the base, with a 95% interval. A change matters if it "
            f"moves a length by {amount(thresholds['change'], 'share')} or a rate by "
            f"{amount(thresholds['rate_change'], 'points')} (the gap between seats, twice that). Verdicts use wider "
            f"intervals, since luck has more chances among many comparisons. "
            f"{parts.UNFINISHED_COUNT} {parts.pace_note(comparison.lab)}"
        )
        brief = [
            Text(_lead(comparison), "lead"),
            difference_table(effects, labels, "Change"),
            Bullets(list(map(_told, effects))),
            Text(rule, "note"),
        ]
        rest = [Charts([difference_chart(effects, labels, name) for name in HEADLINES])]
        rest += [_every_metric(effect) for effect in effects if effect.sample]
    is_audit = comparison.command == "audit"
    if is_audit and comparison.untested:
        brief += [Heading("Assumptions with no variant to test"), Bullets(comparison.untested)]
    vs = None if is_audit else [effect.change.path or effect.change.name for effect in effects]
    command = request.command(comparison.command, vs=vs, detail=base.detailed)
    games = [sample.games for sample in (base, *(effect.sample for effect in effects)) if sample]
    return Page(
        f"{request.game.label}: {'which readings of the rulebook matter' if is_audit else 'did the change matter?'}",
        parts.subtitle(request, [base.players], parts.games_by(request, games)),
        brief,
        rest + parts.what_was_played(comparison.lab, command),
    )


VIEW = View(
    lambda result: view(result.facts),
    lambda result: result.facts.summary(),
    {name: lambda result, name=name: result.facts.tables()[name] for name in ["results"]},
    ["change-{metric}"],
)
