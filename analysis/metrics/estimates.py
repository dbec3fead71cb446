"""Figures with intervals. Each function gives None where the games cannot define the figure."""

import math
from collections.abc import Mapping
from typing import Any, Literal, NamedTuple, cast

import numpy as np
import scipy  # its parts load on first use
from numpy.typing import ArrayLike, NDArray
from pydantic_core import core_schema

from fairdeck.sim.play.tally import Counts, added

RISK = 0.05  # the chance that an interval misses: all are 95% unless a caller shares it among several


Sums = NDArray[np.int64 | np.float64]  # by block
Doubt = tuple[float, float]  # the least and the most that a factor taken to be 1 may be
SURE: Doubt = (1.0, 1.0)
Judgement = Literal["over", "unsure", "within"]


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    @property
    def margin(self) -> float:
        return max(self.high - self.value, self.value - self.low)

    @property
    def least(self) -> float:
        return -math.inf if isinstance(self, OrLess) else self.low

    @property
    def most(self) -> float:
        return math.inf if isinstance(self, OrMore) else self.high

    @classmethod
    def __get_pydantic_core_schema__(cls, source: object, handler: object) -> core_schema.CoreSchema:
        """So that a record that holds one can be saved."""
        saver = core_schema.plain_serializer_function_ser_schema(as_json)
        return core_schema.no_info_plain_validator_function(from_json, serialization=saver)

    def scaled(self, factor: float, shift: float = 0) -> "Estimate":
        value, *ends = (number * factor + shift for number in self)
        mirror: dict[type[Estimate], type[Estimate]] = {OrMore: OrLess, OrLess: OrMore} if factor < 0 else {}
        return mirror.get(type(self), type(self))(value, min(ends), max(ends))

    def doubted(self, doubt: Doubt) -> "Estimate":
        """Times a factor that is in doubt. Each end goes to its worst, so what is surely above 0 stays so."""
        return type(self)(self.value, min(self.low * end for end in doubt), max(self.high * end for end in doubt))


class OrMore(Estimate):
    """The games give no upper end, as when unfinished ones were cut short. `high` is only as far as they show."""


class OrLess(Estimate):
    """The same, for the lower end."""


def judged(least: ArrayLike, most: ArrayLike, limit: ArrayLike) -> NDArray[np.str_]:
    """With millions of games every difference is significant, so the whole interval must be on one side."""
    return np.where(np.greater(least, limit), "over", np.where(np.less_equal(most, limit), "within", "unsure"))


def judge(estimate: Estimate | None, limit: float) -> Judgement:
    return cast(Judgement, judged(estimate.least, estimate.most, limit).item()) if estimate else "unsure"


def as_json(estimate: Estimate | None) -> dict[str, float | str] | None:
    side = {OrMore: "above", OrLess: "below"}.get(type(estimate))  # type: ignore[arg-type]
    return None if estimate is None else estimate._asdict() | ({"unbounded": side} if side else {})


def from_json(saved: Mapping[str, Any]) -> Estimate:
    kind = {"above": OrMore, "below": OrLess}.get(saved.get("unbounded", ""), Estimate)
    return kind(saved["value"], saved["low"], saved["high"])


def each_as_json(named: Mapping[str, Estimate | None]) -> dict[str, dict[str, float | str] | None]:
    return {name: as_json(estimate) for name, estimate in named.items()}


def as_columns(estimate: Estimate | None, name: str = "") -> dict[str, float | None]:
    """An end that the games do not give is left empty."""
    names = (name, f"{name}_low", f"{name}_high") if name else Estimate._fields
    numbers = (estimate.value, estimate.least, estimate.most) if estimate else (math.inf,) * 3
    return {name: number if math.isfinite(number) else None for name, number in zip(names, numbers, strict=True)}


def normal_point(risk: float) -> float:
    return float(scipy.special.ndtri(1 - risk / 2))


def rate(events: float, trials: int, risk: float = RISK) -> Estimate | None:
    """Clopper and Pearson's exact interval, which holds however rare the event."""
    if not trials:
        return None
    low = scipy.special.betaincinv(events, trials - events + 1, risk / 2) if events else 0
    high = scipy.special.betaincinv(events + 1, trials - events, 1 - risk / 2) if events < trials else 1
    return Estimate(events / trials, float(low), float(high))


def spread(histogram: Counts) -> float | None:
    """The standard deviation."""
    count, values = int(histogram.sum()), np.arange(len(histogram))
    if count < 2:
        return None
    return math.sqrt(float((histogram * (values - (histogram * values).sum() / count) ** 2).sum()) / (count - 1))


def mean(histogram: Counts, risk: float = RISK) -> Estimate | None:
    count, deviation = int(histogram.sum()), spread(histogram)
    if deviation is None:
        return None
    value = int((histogram * np.arange(len(histogram))).sum()) / count
    return _around(value, deviation / math.sqrt(count), count, risk)


def _around(value: float, error: float, samples: int, risk: float) -> Estimate:
    """Student's interval, for a figure that cannot be negative."""
    margin = float(scipy.special.stdtrit(samples - 1, 1 - risk / 2)) * error
    return Estimate(value, max(value - margin, 0.0), value + margin)


def _binomial_point(count: int, share: float, chance: float) -> int:
    return 0 if (1 - share) ** count >= chance else math.ceil(scipy.special.bdtrik(chance, float(count), share))


def quantile(
    histogram: Counts, share: float, ceiling: int, risk: float = RISK, *, cut_short: Counts | None = None
) -> Estimate | None:
    """Between two order statistics. `cut_short` holds values that would have gone on growing.

    With too few games for an upper end, `ceiling` stands in for it.
    """
    whole = histogram if cut_short is None else added(histogram, cut_short)
    count = int(whole.sum())
    if not count:
        return None

    def ranked(values: Counts, rank: int) -> float:
        return float(np.searchsorted(np.cumsum(values), rank))

    value, low = ranked(whole, math.ceil(share * count)), ranked(whole, _binomial_point(count, share, risk / 2))
    top = _binomial_point(count, share, 1 - risk / 2) + 1
    if top <= histogram.sum():  # wherever those cut short would have ended
        return Estimate(value, low, ranked(histogram, top))
    return OrMore(value, low, ranked(whole, top) if top <= count else float(max(ceiling, len(whole) - 1)))


def fine_quantile(histogram: Counts, share: float, ceiling: int, risk: float = RISK) -> Estimate | None:
    """As `quantile`, with each whole value spread over the step below it. Rounded up, it is the same."""
    count = int(histogram.sum())
    if not count:
        return None
    below, values = np.cumsum([0, *histogram]), np.arange(-1, len(histogram))
    ranks = [math.ceil(share * count), *(_binomial_point(count, share, end) for end in (risk / 2, 1 - risk / 2))]
    value, low, high = np.interp(np.add(ranks, [0, 0, 1]) - 1e-6, below, values, left=0, right=ceiling).tolist()
    return Estimate(value, low, high)


def _residuals(above: Sums, below: Counts) -> np.ndarray:
    """How far each block pulls the ratio of two counts."""
    return np.asarray(above - below * (above.sum() / max(below.sum(), 1)))


def ratio(above: Sums, below: Counts, risk: float = RISK, *, share: bool = False) -> Estimate | None:
    """A ratio of two counts, from their blocks, which is right even though events within a game go together."""
    blocks, total = int(np.count_nonzero(below)), int(below.sum())
    if blocks < 2:
        return None
    error = math.sqrt(float((_residuals(above, below) ** 2).sum()) * blocks / (blocks - 1)) / total
    value, low, high = _around(float(above.sum()) / total, error, blocks, risk)
    if share and (exact := rate(float(above.sum()), total, risk)):
        if min(above.sum(), total - above.sum()) < 100:  # too few for blocks to show their spread
            low, high = min(low, exact.low), max(high, exact.high)
        high = min(high, 1.0)
    return Estimate(value, low, high)


def gap(wins: Counts, risk: float = RISK) -> Estimate | None:
    """The best seat's share less the worst's.

    Picking the two extremes inflates it, so the lower bound allows for every pair that could have been picked.
    """
    seats, games = len(wins), int(wins.sum())
    if seats < 2 or not games:
        return None
    best, worst = int(wins.max()), int(wins.min())
    value = (best - worst) / games
    error = math.sqrt(((best + worst + 2) / (games + 2) - ((best - worst) / (games + 2)) ** 2) / games)
    low = value - normal_point(risk / math.comb(seats, 2)) * error
    return Estimate(value, max(low, 0.0), min(value + normal_point(risk) * error, 1.0))


def gap_moves_at_most(wins: Counts, base: Counts, risk: float) -> float:
    """From wins by block and seat on like deals. The gap moves no further than some pair of seats moves apart."""
    totals = int(wins.sum()), int(base.sum())
    moves = wins.sum(axis=0) / totals[0] - base.sum(axis=0) / totals[1]
    own, other = (
        np.array([_residuals(seat, np.sum(side, axis=1)) for seat in side.T]) / total
        for side, total in zip((wins, base), totals, strict=True)
    )
    errors = np.sqrt((((own - other)[:, None] - (own - other)) ** 2).sum(axis=2))
    unseen = -2 * math.log(risk / 2) / min(totals)  # games too rare to have come up, each moving a pair by two
    return float((moves[:, None] - moves + normal_point(risk / 2) * errors).max()) + unseen


def correlation(first: tuple[Sums, Counts], second: tuple[Sums, Counts]) -> float:
    """Between two ratios measured on like deals, shrunk when it rests on few events."""
    events = min(int(counts.sum()) for counts in (*first, *second))
    one, other = _residuals(*first), _residuals(*second)
    size = math.sqrt(float((one**2).sum() * (other**2).sum()))
    return float((one * other).sum()) / size * events / (events + 10) if size else 0.0


def difference(changed: Estimate, base: Estimate, link: float = 0) -> Estimate:
    """From the two intervals and the correlation between them (Newcombe; Zou and Donner)."""

    def margin(one: float, other: float) -> float:
        return math.sqrt(max(one**2 + other**2 - 2 * link * one * other, 0))

    value = changed.value - base.value
    return Estimate(
        value,
        value - margin(changed.value - changed.low, base.high - base.value),
        value + margin(changed.high - changed.value, base.value - base.low),
    )
