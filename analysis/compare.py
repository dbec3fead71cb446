"""Changes against a base, on like deals. `audit` and a report's card removals are comparisons too."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from fairdeck.analysis.estimates import RISK, Estimate, as_columns, as_json
from fairdeck.analysis.figures import listed, with_interval
from fairdeck.analysis.lab import Lab, Plan, first_guess, frame
from fairdeck.analysis.metrics import HEADLINES, Sample
from fairdeck.analysis.request import Request, parse_count
from fairdeck.sim import progress
from fairdeck.sim.bots.roster import parse_bots
from fairdeck.sim.errors import InputError, suggest
from fairdeck.sim.limits import MAX_GAMES
from fairdeck.sim.play.setup import Setup
from fairdeck.sim.rules import sources
from fairdeck.sim.rules.game import load
from fairdeck.sim.rules.layers import parse_value, split_assignment
from fairdeck.sim.rules.values import as_list

if TYPE_CHECKING:
    import pandas as pd

DEFAULT_GAMES = 100_000
MATTERS, TOO_SMALL, CANNOT_TELL, NOT_PLAYED = "matters", "too small to matter", "cannot tell", "not played"
_SHEETS = (".csv", ".tsv", ".xlsx", ".txt")


@dataclass(frozen=True)
class Change:
    name: str
    setup: Setup | None
    about: str = ""  # what it means, or why it cannot be played


def attempt(name: str, make: Callable[[], Setup], about: str = "") -> Change:
    try:
        return Change(name, make(), about)
    except InputError as error:
        return Change(name, None, str(error))


@dataclass(frozen=True)
class Effect:
    """What one change did."""

    change: Change
    base: Sample
    sample: Sample | None
    risk: float  # for each judgement, after sharing it among all that are made

    def difference(self, metric: str, risk: float = RISK) -> Estimate | None:
        return self.sample.minus(self.base, metric, risk) if self.sample else None

    def tolerance(self, metric: str) -> float:
        thresholds, base = self.base.setup.rules.file.thresholds, self.base.estimate(metric)
        if self.base.metrics[metric].unit in ("share", "points"):
            return thresholds.rate_change
        return thresholds.change * base.value if base else 0

    def judge(self, metric: str) -> str:
        difference, tolerance = self.difference(metric, self.risk), self.tolerance(metric)
        if difference is None:
            return CANNOT_TELL
        if difference.low > tolerance or difference.high < -tolerance:
            return MATTERS
        return TOO_SMALL if -tolerance <= difference.low and difference.high <= tolerance else CANNOT_TELL

    @property
    def judged(self) -> list[str]:
        return [metric for metric in HEADLINES if self.difference(metric)]

    @property
    def verdict(self) -> str:
        verdicts = set(map(self.judge, self.judged))
        return next((verdict for verdict in (MATTERS, CANNOT_TELL, TOO_SMALL) if verdict in verdicts), NOT_PLAYED)

    @property
    def size(self) -> float:
        """The largest move of a headline metric, in tolerances."""
        moves = ((self.difference(metric), self.tolerance(metric)) for metric in self.judged)
        return max((abs(move.value) / max(tolerance, 1e-9) for move, tolerance in moves if move), default=-1.0)

    @property
    def games_needed(self) -> int | None:
        """To settle an open verdict, if the differences are what they seem."""
        if self.verdict != CANNOT_TELL:
            return None
        beyond: list[float] = []
        inside: list[float] = []
        for metric in self.judged:
            difference = self.difference(metric, self.risk)
            if difference and self.judge(metric) == CANNOT_TELL:
                room = abs(difference.value) - self.tolerance(metric)
                margin = max(difference.high - difference.value, difference.value - difference.low)
                (beyond if room > 0 else inside).append(2 * self.base.games * (margin / max(abs(room), 1e-9)) ** 2)
        games = min(min(beyond) if beyond else max(inside), MAX_GAMES)
        step = 10 ** int(math.log10(games))
        return int(math.ceil(games / step) * step)

    @property
    def text(self) -> str:
        if self.sample is None:
            return f"Not played: {self.change.about}"
        if self.verdict == TOO_SMALL:
            return "Too small to matter."
        moves = [
            f"{self.base.metrics[metric].label.lower().replace('start at', 'of games')} "
            + with_interval(self.difference(metric), self.base.metrics[metric].unit, change=True)
            for metric in self.judged
            if self.judge(metric) == self.verdict
        ]
        if self.verdict == MATTERS:
            return f"It matters: {listed(moves)}."
        if self.games_needed == MAX_GAMES:
            return f"Cannot tell, as it is right at the edge of mattering: {listed(moves)}."
        return f"Cannot tell: {listed(moves)}. About {self.games_needed:,} games would settle it."

    def summary(self) -> dict[str, Any]:
        return {
            "change": self.change.name,
            "about": self.change.about,
            "verdict": self.verdict,
            "text": self.text,
            "games": self.sample.games if self.sample else 0,
            "games_needed": self.games_needed,
            "difference": {metric: as_json(self.difference(metric)) for metric in self.base.metrics},
        }


def effects_table(effects: Sequence[Effect]) -> "pd.DataFrame":
    return frame(
        {
            "change": effect.change.name,
            "metric": metric,
            **as_columns(effect.base.estimate(metric), "base"),
            **as_columns(effect.sample and effect.sample.estimate(metric), "changed"),
            **as_columns(effect.difference(metric), "difference"),
            "verdict": effect.judge(metric) if metric in effect.judged else None,
            "reason": None if effect.sample else effect.change.about,
        }
        for effect in effects
        for metric in effect.base.metrics
        if effect.base.estimate(metric) or (effect.sample and effect.sample.estimate(metric))
    )


@dataclass(frozen=True)
class Comparison:
    lab: Lab
    command: str
    base: Sample
    effects: list[Effect]

    @property
    def untested(self) -> list[str]:
        return [text for text, variant in self.lab.request.game.assumptions if variant is None]

    def summary(self) -> dict[str, Any]:
        return self.lab.header(self.command) | {
            "players": self.base.players,
            "games": self.base.games,
            "base": {metric: as_json(estimate) for metric, estimate in self.base.estimates().items()},
            "changes": [effect.summary() for effect in self.effects],
            **({"untested_assumptions": self.untested} if self.command == "audit" else {}),
        }

    def tables(self) -> dict[str, "pd.DataFrame"]:
        table = effects_table(self.effects)
        return {"results": table if len(table) else table.reindex(columns=["change", "metric", "difference"])}


def measure_changes(
    lab: Lab, base: Setup, changes: Sequence[Change], title: str, *, detailed: bool = False
) -> tuple[Sample, list[Effect]]:
    setups = [base, *(change.setup for change in changes if change.setup)]
    first, *others = lab.measure(setups, len(setups), DEFAULT_GAMES, title, detailed=detailed)
    risk, samples = RISK / (max(len(others), 1) * len(HEADLINES)), iter(others)
    return first, [Effect(change, first, next(samples) if change.setup else None, risk) for change in changes]


def _plan(request: Request, command: str, changes: list[Change], detail: bool) -> Plan[Comparison]:
    base = request.setup()

    def play(lab: Lab) -> Comparison:
        first, effects = measure_changes(lab, base, changes, "Comparing", detailed=detail)
        if command == "audit":
            effects.sort(key=lambda effect: -effect.size)
        return Comparison(lab, command, first, effects)

    games = first_guess(request, request.players, DEFAULT_GAMES)
    return Plan(request, base, len(changes) + 1, (len(changes) + 1) * games, play)


def plan_compare(
    request: Request, *, vs: Sequence[str] | str = (), detail: bool = False, folder: Path = Path()
) -> Plan[Comparison]:
    if not vs:
        raise InputError("Name at least one change to compare, as in --vs hand_size=6.")
    return _plan(request, "compare", [_change(request, str(text), folder) for text in as_list(vs)], detail)


def _change(request: Request, text: str, folder: Path) -> Change:
    game = request.game
    if text in game.file.variants:
        return Change(text, request.setup(game=game.changed([text])), game.file.variants[text].text)
    if "=" in text and not text.lower().endswith((".toml", *_SHEETS)):
        key, value = split_assignment(text, "--vs", "hand_size=6")
        if key == "players":
            return Change(text, request.setup(parse_count(value, "The number of players", 0, 10**6)))
        if key == "bots":
            return Change(text, request.setup(bots=parse_bots(value, request.roster)))
        return Change(text, request.setup(game=game.changed(settings={key: parse_value(value)})))
    try:
        path = sources.locate(text, folder)
    except InputError:
        raise InputError(
            f"The change '{text}' is not KEY=VALUE, a variant or a file. Of the variants: {suggest(text, game.file.variants)}"
        ) from None
    if path.suffix.lower() in _SHEETS:
        return Change(text, request.setup(game=game.with_deck(path)))
    if game.variants or game.settings or game.deck:
        progress.listener.notice(
            f"{text} is played as it stands: the variants, deck and settings apply to the base only."
        )
    other = load(path)
    if not {"pace"} & other.document().keys():  # else the same turns would seem to take different times
        other = replace(other, settings={"pace": game.file.pace.model_dump(exclude_none=True)})
    return Change(text, request.setup(game=other))


def plan_audit(request: Request, *, detail: bool = False) -> Plan[Comparison]:
    """Each open reading, turned the other way from how it is being played."""
    game = request.game

    def toggled(variant: str) -> Setup:
        return request.setup(game=game.toggled(variant))

    changes = [
        attempt(f"without {name}", partial(toggled, name), variant.assumed or "")
        if name in game.variants
        else attempt(name, partial(toggled, name), variant.text)
        for name, variant in game.file.variants.items()
        if variant.reading
    ]
    return _plan(request, "audit", changes, detail)
