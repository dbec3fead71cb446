"""Find out whether a change matters, and rank the editions."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations
from pathlib import Path

from fairdeck.analysis.alterations import Alteration, NewCards, new_cards
from fairdeck.analysis.criteria import gains
from fairdeck.analysis.criteria.lost_bite import between, bite_shifts
from fairdeck.analysis.criteria.ranking import ranks
from fairdeck.analysis.editions import Edition, read_editions
from fairdeck.analysis.metrics.definitions import CRITERIA, MATCH_METRICS, METRICS, criterion
from fairdeck.analysis.metrics.estimates import RISK
from fairdeck.analysis.metrics.figures import Figures
from fairdeck.analysis.metrics.mattering import CANNOT_TELL, MATTERS, NOT_PLAYED, TOO_SMALL
from fairdeck.analysis.metrics.sample import Sample
from fairdeck.analysis.options import SeveralCounts, option
from fairdeck.analysis.playing.effects import Change, EffectRecord, measure_changes, record_effects
from fairdeck.analysis.playing.equal_terms import on_equal_terms, own_limits, taking
from fairdeck.analysis.playing.lab import Lab, Plan, first_guess
from fairdeck.analysis.playing.played import Played, record
from fairdeck.analysis.playing.request import DEFAULT_GAMES, Request
from fairdeck.analysis.playing.result import Result
from fairdeck.analysis.registry import Study
from fairdeck.sim.errors import InputError
from fairdeck.sim.loaded.game import Game
from fairdeck.sim.messages import Message, Text, at
from fairdeck.sim.play.setup import Setup
from fairdeck.sim.rules.values import as_list


@dataclass(frozen=True, kw_only=True)
class CompareOptions(SeveralCounts):
    detail: bool = option("Also list how each change moves the feel of the game.", kind="flag")
    vs: Sequence[str | Path | Game] | str | None = option(
        "KEY=VALUE, a variant, a game file or a card list. Repeatable.", "CHANGE", "list"
    )


@dataclass(frozen=True)
class Compared:
    """One edition against the base."""

    name: str
    effects: dict[int, EffectRecord]  # by the base's player count
    shifts: list[gains.Shift]
    outcome: str
    own_limits: list[str]  # keys in which it differs from the base, by whose values it is judged
    label: Text = ""  # of another game file
    alterations: list[Alteration] = field(default_factory=list)
    new_cards: NewCards | None = None

    @property
    def deciding(self) -> EffectRecord:
        """It matters if it does at any player count. Of those still open, this is the hardest to settle."""
        order = (MATTERS, CANNOT_TELL, TOO_SMALL, NOT_PLAYED)
        return min(
            self.effects.values(),
            key=lambda one: (order.index(one.verdict), bool(one.games_needed), -(one.games_needed or 0)),
        )


@dataclass(frozen=True)
class CompareFacts:
    bases: dict[int, Played]  # by player count
    editions: list[Compared]
    ranks: dict[str, int]  # the best first; "" is the base, and an edition that was not played has none
    with_slips: list[int]  # the player counts at which outcomes rest on bots with rare slips
    not_measured: list[str]  # the metrics of criteria that take matches between bots


def plan(request: Request, options: CompareOptions) -> Plan[CompareFacts]:
    if not options.vs:
        raise InputError(Message("compare-no-change"))
    bases = {count: request.setup(count) for count in request.counts or [request.main_players]}
    editions = read_editions(request, as_list(options.vs))
    changes = {count: [_change(request, edition, count) for edition in editions] for count in bases}

    def play(lab: Lab) -> Result[CompareFacts]:
        figures = Figures()
        facts = _compare(lab, figures, bases, changes, options.detail)
        described = [
            replace(
                compared,
                label=edition.label,
                alterations=edition.alterations(request),
                new_cards=new_cards(request.game, edition.game, request.main_players),
            )
            for compared, edition in zip(facts.editions, editions, strict=True)
        ]
        facts = replace(facts, editions=described)
        return lab.result("compare", figures, facts, vs=[one.argument for one in editions], detail=options.detail)

    sides = len(editions) + 1
    games = sides * sum(first_guess(request, count, DEFAULT_GAMES) for count in bases)
    reads = {path for edition in editions for path in edition.game.paths}
    return Plan(request, bases[request.main_players], sides * len(bases), games, play, reads=reads)


def _change(request: Request, edition: Edition, count: int) -> Change:
    try:
        return edition.change(request, count)
    except InputError as error:
        raise (InputError(at(edition.name, error.message)) if len(request.counts) > 1 else error) from None


def _compare(
    lab: Lab, figures: Figures, bases: Mapping[int, Setup], changes: Mapping[int, list[Change]], detail: bool
) -> CompareFacts:
    def listed(metrics: list[str]) -> list[str]:
        return [name for name in metrics if detail or not (name in METRICS and METRICS[name].detailed)]

    played: dict[int, Played] = {}
    records: dict[str, dict[int, EffectRecord]] = {}
    limits: dict[str, list[str]] = {}
    tables, with_slips = {}, []
    for count, base in bases.items():
        for change in changes[count]:
            limits.setdefault(change.name, []).extend(own_limits(change.setup, base) if change.setup else [])
        held = [replace(one, setup=one.setup and taking("thresholds", one.setup, base)) for one in changes[count]]
        title = Message("compare-playing")
        first, effects = measure_changes(lab, base, held, title, detailed=True, risk=RISK / len(bases))
        played[count] = replace(record(figures, first, cards=True), metrics=listed(list(first.metrics)))
        for one in record_effects(figures, effects):
            records.setdefault(one.name, {})[count] = replace(one, metrics=listed(one.metrics))
        tables[count] = on_equal_terms(lab, first, effects)
        with_slips += [count] * any(one.has_slips for one in effects)
    shifts, ranked = _weigh(tables)
    editions = [
        Compared(
            name,
            own,
            shifts.get(name, []),
            gains.outcome(shifts[name]) if name in shifts else NOT_PLAYED,
            list(dict.fromkeys(limits[name])),
        )
        for name, own in records.items()
    ]
    unasked = [one.metric for one in CRITERIA if one.metric in MATCH_METRICS]
    return CompareFacts(played, editions, ranked, with_slips, unasked)


def _weigh(played: Mapping[int, dict[str, Sample]]) -> tuple[dict[str, list[gains.Shift]], dict[str, int]]:
    """What each edition gains and loses against the base, and the ranks."""
    import pandas as pd

    names = list(dict.fromkeys(name for table in played.values() for name in table))
    # Where the user's own values override a variant, it is the base.
    tables = {count: {name: table.get(name, table[""]) for name in names} for count, table in played.items()}
    pairs, risk = list(combinations(names, 2)), RISK / (max(len(names) - 1, 1) * len(tables) * len(CRITERIA))
    found = pd.concat(gains.shifts(table, pairs, risk).assign(players=count) for count, table in tables.items())
    own = {name: gains.record_shifts(found[(found.before == "") & (found.after == name)], tables) for name in names[1:]}
    bites = [bite_shifts(table, risk) for table in tables.values()]
    for name, listed in own.items():
        listed += sorted((lost[name] for lost in bites if name in lost), key=lambda one: one.after or ())
    lost_rows = [(*pair, between(lost, *pair), criterion("lost bite").severity) for lost in bites for pair in pairs]
    found = pd.concat([found, pd.DataFrame(lost_rows, columns=["before", "after", "kind", "severity"])])
    return own, dict(sorted(ranks(found, names).items(), key=lambda ranked: ranked[1]))


STUDY = Study(CompareOptions, plan, CompareFacts, reads_card_lists=True)
