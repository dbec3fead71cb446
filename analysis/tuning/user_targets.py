"""The targets that a user writes for `tune`, and the guards that are added to them."""

import math
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from fairdeck.analysis.metrics.counted import CountedGames
from fairdeck.analysis.metrics.definitions import CARD_METRICS, CRITERIA, criterion, is_signed, metrics, unit_of
from fairdeck.analysis.metrics.metric import FEW_FOR_A_MEAN, Criterion, has_rivals, ratio_metric
from fairdeck.analysis.metrics.thresholds import thresholds
from fairdeck.analysis.tuning.targets import ENDINGS, Guard, Target
from fairdeck.sim.errors import InputError, unknown
from fairdeck.sim.messages import Message, at
from fairdeck.sim.play.tally import Count
from fairdeck.sim.rules.checked import Rules
from fairdeck.sim.rules.faces import labels_in

FINE = "fine"  # in place of bounds: within the game's own limit
_OPEN_MEANS = {"mean_minutes", "mean_wait_minutes", "mean_wait_turns"}
_BOUND = r"\s*(-?\d{1,12}(?:\.\d+)?(?:[eE]-?\d{1,2})?%?)?\s*"
_NEED_RIVALS = {"seat_gap", *(one.metric for one in CRITERIA if one.applies is has_rivals)}


def _between(metric: str, low: float, high: float) -> tuple[Criterion, ...]:
    def applies(sample: CountedGames) -> bool:
        return metric not in _NEED_RIVALS or sample.players > 1  # even with mixed bots, since the user asked

    ceiling = Criterion(metric, None, "at most", high, applies=applies)
    has_floor = low > 0 or (is_signed(metric) and math.isfinite(low))
    return (ceiling, replace(ceiling, direction="at least", default=low)) if has_floor else (ceiling,)


def guards_for(targets: Sequence[Target], limits: Mapping[str, float]) -> list[Target]:
    """What keeps unfinished games from being the way to meet the targets."""
    by_name, endings = {target.name: target for target in targets}, criterion(ENDINGS)
    allowed = by_name[ENDINGS].high if ENDINGS in by_name else math.inf
    why: Guard | None = "threshold" if math.isinf(allowed) else None
    most = endings.limit(limits[endings.threshold]) if why else allowed
    if most > FEW_FOR_A_MEAN and any(math.isfinite(by_name[name].high) for name in _OPEN_MEANS & by_name.keys()):
        most, why = FEW_FOR_A_MEAN, "open_mean"
    guards = [Target(ENDINGS, (replace(endings, default=most),), guard=why)] if why else []
    if (turns := by_name.get("mean_turns")) and math.isfinite(turns.high) and math.isinf(allowed):
        bounds, metric = (
            _between("mean_turns_of_all_games", 0, turns.high),
            ratio_metric("turns", Count.ALL_TURNS, Count.GAMES),
        )
        guards.append(Target(turns.name, bounds, guard="all_games", metric=metric))
    if (minutes := by_name.get("mean_minutes")) and math.isfinite(minutes.low):
        guards.append(
            Target(minutes.name, _between("mean_finished_minutes", minutes.low, math.inf), guard="finished_games")
        )
    return guards


def _bounds(name: str, metric: str, text: object) -> tuple[float, float]:
    found = re.fullmatch(rf"{_BOUND}\.\.{_BOUND}", str(text))
    if not found or not any(found.groups()):
        raise InputError(at(f"{name}={text}", Message("targets-form", closed="10..15", upper="..120", lower="10..")))
    low, high = (
        default if bound is None else float(bound.rstrip("%")) / (100 if "%" in bound else 1)
        for bound, default in zip(found.groups(), (-math.inf, math.inf), strict=True)
    )
    if low >= high or (high <= 0 and not is_signed(metric)):
        raise InputError(at(f"{name}={text}", Message("targets-no-room")))
    if unit_of(metric) in ("share", "points") and any(1 < abs(bound) < math.inf for bound in (low, high)):
        raise InputError(at(f"{name}={text}", Message("targets-share")))
    return low, high


def _parsed(name: str, text: object, tables: Sequence[Rules]) -> Iterator[Target]:
    """A figure of cards with no card named is asked of each."""
    head, _, card = name.partition(":")
    file, judged = tables[0].file, [one for one in CRITERIA if head in (one.name, one.metric)]
    known = [*metrics(min(rules.players for rules in tables)), *CARD_METRICS]
    if head not in known and not judged:
        raise InputError(unknown("metric", name, dict.fromkeys([*known, *(one.name for one in CRITERIA)])))
    metric = judged[0].metric if judged else head
    if card and (metric not in CARD_METRICS or card not in file.cards):
        task = (
            unknown("card", card, file.cards, labels_in(file)) if metric in CARD_METRICS else Message("targets-no-card")
        )
        raise InputError(at(name, task))
    if metric.startswith("last_rate") and not all(rules.has_last_place for rules in tables):
        raise InputError(Message("targets-nobody-last", name=name))
    if str(text).strip().casefold() != FINE:
        criteria = _between(metric, *_bounds(name, metric, text))
    elif judged:
        criteria = tuple(replace(one, default=one.limit(thresholds(file)[one.threshold])) for one in judged)
    else:
        raise InputError(at(f"{name}={text}", Message("targets-no-limit")))
    in_deck = dict.fromkeys(card for rules in tables for card in rules.cards_in_deck)
    for subject in [card] if card or metric not in CARD_METRICS else in_deck:
        yield Target(f"{metric}:{subject}" if subject else metric, criteria, subject)


def parse_targets(written: Mapping[str, Any] | None, tables: Sequence[Rules]) -> list[Target]:
    """Each is named for its figure, and two on one figure become one."""
    if not written:
        raise InputError(Message("targets-none"))
    if not isinstance(written, Mapping):  # only Python can give anything else
        raise InputError(Message("targets-not-dict", example="{'mean_minutes': '..15'}"))
    targets: dict[str, Target] = {}
    for name, text in written.items():
        for one in _parsed(str(name), text, tables):
            earlier = targets[one.name].criteria if one.name in targets else ()
            targets[one.name] = replace(one, criteria=earlier + one.criteria)
            if targets[one.name].low >= targets[one.name].high:
                raise InputError(at(f"{name}={text}", Message("targets-no-room")))
    return list(targets.values())
