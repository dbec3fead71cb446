"""What one edition gains and loses against another, by the criteria."""

import math
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

import numpy as np

from fairdeck.analysis.criteria.bite import Fall
from fairdeck.analysis.criteria.judging import verdicts
from fairdeck.analysis.metrics.definitions import CRITERIA, criterion
from fairdeck.analysis.metrics.estimates import Estimate, OrLess, OrMore, difference
from fairdeck.analysis.metrics.figures import Figures
from fairdeck.analysis.metrics.mattering import CANNOT_TELL, Contrast, tolerance
from fairdeck.analysis.metrics.sample import Sample
from fairdeck.sim.messages import Text

if TYPE_CHECKING:
    import pandas as pd

BETTER, WORSE, TRADE, NO_DIFFERENT = "better", "worse", "a trade", "no different"
GAINS, LOSSES, OPEN, STAYS = ("cleared", "eased"), ("brought", "worsened"), "open", "stays"
_HAIR = 0.1  # of a tolerance. Where the turn limit falls, wording alone can move a figure a little.
_ABOUT = ["order", "topic", "metric", "severity"]
_PAIR, _SIDES = ["before", "after"], ("_before", "_after")


@dataclass(frozen=True)
class Shift:
    """What became of one fault, or of what may be one, at one player count."""

    kind: str  # one of GAINS or LOSSES, OPEN or STAYS
    topic: str
    metric: str
    subject: str  # a card's key, or empty for the whole game
    card: Text  # its name
    players: int
    before: Estimate | None  # None where there is no such card, or no figure
    after: Estimate | None
    limit: float
    verdict: str = ""  # of the edition against the limit: over, unsure or within
    falls: list[Fall] = field(default_factory=list)  # the figures behind a loss of bite


def shifts(editions: Mapping[str, Sample], pairs: Sequence[tuple[str, str]], risk: float) -> "pd.DataFrame":
    """A row for each pair (`before`, `after`), criterion and subject that is not surely fine on both sides.

    The samples are watched games, and each is judged by its own limits. `kind` is cleared or
    brought where a figure surely crosses its limit, and eased or worsened where a sure fault surely moves past its
    tolerance. So a verdict that luck could turn never counts by itself.
    """
    figures, asked = Figures(), {one.metric for one in CRITERIA}
    places = {figures.add_sample(sample, name, cards=True, only=asked): sample for name, sample in editions.items()}
    judged = verdicts(figures, places, risk)[["change", *_ABOUT, "limit", "subject", "verdict", "excess"]]
    both = _side_by_side(judged, editions, pairs)
    both = both[(both.verdict_before != "within") | (both.verdict_after != "within")]
    moves = [_move(editions[row.before], editions[row.after], row, risk) for row in _rows(both)]
    least, most, allowed = np.array(moves, float).reshape(-1, 3).T
    was, now = both.verdict_before, both.verdict_after
    kinds = {
        "cleared": (was == "over") & (now == "within") & (most < -_HAIR * allowed),
        "eased": (was == "over") & (most < -allowed),
        "brought": (was == "within") & (now == "over") & (least > _HAIR * allowed),
        "worsened": (now == "over") & (least > allowed),
        OPEN: (least < -allowed) | (most > allowed),
        STAYS: now == "over",
    }
    both = both.assign(
        kind=np.select(list(kinds.values()), list(kinds), ""), excess=np.fmax(both.excess_before, both.excess_after)
    )
    return both.loc[np.isfinite(allowed)].query("kind != ''")


def _rows(frame: "pd.DataFrame") -> Iterable[Any]:
    return frame.itertuples()


def _side_by_side(
    judged: "pd.DataFrame", editions: Mapping[str, Sample], pairs: Sequence[tuple[str, str]]
) -> "pd.DataFrame":
    """Cards that only one side has are matched worst with worst, since they may only have been renamed."""
    import pandas as pd

    decks = {name: {"", *sample.setup.rules.cards_in_deck} for name, sample in editions.items()}

    def side(own: str, other: str) -> "pd.DataFrame":
        rows = pd.DataFrame(pairs, columns=_PAIR, dtype=str).merge(judged, left_on=own, right_on="change")
        rows = rows.sort_values("excess", ascending=False, kind="stable")
        shared = np.array([card in decks[name] for card, name in zip(rows.subject, rows[other], strict=True)], bool)
        place = rows.assign(shared=shared).groupby([*_PAIR, "topic", "shared"]).cumcount()
        return rows.assign(key=rows.subject.where(shared, ""), place=place.mask(shared, -1))

    keys = [*_PAIR, *_ABOUT, "key", "place"]
    both = side("before", "after").merge(side("after", "before"), "outer", keys, suffixes=_SIDES)
    both = both.assign(limit=both.limit_before.fillna(both.limit_after))
    return both.fillna({f"verdict{end}": "within" for end in _SIDES})


def _move(before: Sample, after: Sample, row: Any, risk: float) -> tuple[float, float, float]:
    """The least and the most by which it got worse, and its tolerance; NaN if the sides cannot be compared."""
    one, allowed = criterion(row.topic), tolerance(before, row.metric)
    sides = (before, row.subject_before), (after, row.subject_after)
    lacking = [sample for sample, subject in sides if not isinstance(subject, str)]  # the criterion was not asked of it
    if lacking:
        # A card that is not in the deck has no fault, nor has a wait that there is none of.
        if row.place < 0 and (row.key or lacking[0].estimate(row.metric) != (0, 0, 0)):
            return math.nan, math.nan, math.nan
        sure = math.inf if lacking[0] is before else -math.inf
        return sure, sure, allowed
    if Contrast(before, after, risk).changes_nothing:
        return 0, 0, allowed
    after, before = after.beside(before)
    old, new = before.to_judge(one, row.subject_before, risk), after.to_judge(one, row.subject_after, risk)
    if not (old and new):
        return -math.inf, math.inf, allowed
    least, most = one.worse_upward(_of_cards(new, old) if row.subject_after else after.minus(before, row.metric, risk))
    if row.metric == "unfinished_rate":  # the turn limit is in turns, so the move must show in timed turns too
        timed = one.worse_upward(after.minus(before, "overrun", risk))
        is_wording = -allowed <= timed[0] <= 0 <= timed[1] <= allowed
        least, most = timed if is_wording else (min(least, timed[0]), max(most, timed[1]))
    return least, most, allowed


def _of_cards(new: Estimate, old: Estimate) -> Estimate | None:
    if isinstance(new, OrMore) and isinstance(old, OrMore):
        return None
    return (OrMore if isinstance(new, OrMore) else OrLess if isinstance(old, OrMore) else Estimate)(
        *difference(new, old)
    )


def record_shifts(rows: "pd.DataFrame", tables: Mapping[int, Mapping[str, Sample]]) -> list[Shift]:
    """From `shifts` with a column `players`, by which `tables` gives the editions. Each fault's worst case is first."""

    def estimate(sample: Sample, metric: str, card: Any) -> Estimate | None:
        return sample.card(card, metric) if isinstance(card, str) and card else sample.estimate(metric)

    def shift(row: Any) -> Shift:
        sides = (
            (tables[row.players][row.before], row.subject_before),
            (tables[row.players][row.after], row.subject_after),
        )
        named, card = next(side for side in sides[:: 1 if row.kind in GAINS else -1] if isinstance(side[1], str))
        before, after = (estimate(sample, row.metric, own) for sample, own in sides)
        name = named.setup.rules.names(card) if card else ""
        players, limit = int(row.players), float(row.limit)
        return Shift(row.kind, row.topic, row.metric, card, name, players, before, after, limit, row.verdict_after)

    # An open question is most pressing where the edition itself is nearest to a fault.
    rows = rows.assign(worst=rows.excess.mask(rows.kind == OPEN, rows.excess_after))
    return list(map(shift, _rows(rows.sort_values(["order", "worst"], ascending=[True, False], kind="stable"))))


def problems(found: Sequence[Shift], kinds: Collection[str]) -> list[Shift]:
    """Those of these kinds that are more than warnings."""
    return [one for one in found if one.kind in kinds and criterion(one.topic).severity == "problem"]


def outcome(found: Sequence[Shift]) -> str:
    """As in the ranking, no gain among the warnings makes up for a problem."""
    if problems(found, LOSSES) and not problems(found, GAINS):
        return WORSE
    gains, losses, doubts = (any(one.kind in kinds for one in found) for kinds in (GAINS, LOSSES, [OPEN]))
    if gains or losses:
        return TRADE if gains and losses else BETTER if gains else WORSE
    return CANNOT_TELL if doubts else NO_DIFFERENT
