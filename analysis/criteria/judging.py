"""Every criterion held against a study's frame of estimates."""

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Any

import numpy as np

from fairdeck.analysis.metrics.definitions import CARD_METRICS, CRITERIA, MATCH_METRICS
from fairdeck.analysis.metrics.estimates import RISK, judged
from fairdeck.analysis.metrics.figures import KEY, Figures, Place
from fairdeck.analysis.metrics.metric import Criterion
from fairdeck.analysis.metrics.sample import Sample

if TYPE_CHECKING:
    import pandas as pd

_ASKED = [*Place._fields, "measured_by", "subject", "order", "topic", "question", "metric", "severity", "sign", "limit"]


def subjects(criterion: Criterion, sample: Sample) -> list[str]:
    """What it is asked of in these games: each card, the whole game (""), or nothing."""
    if not criterion.applies(sample):
        return []
    if criterion.metric in CARD_METRICS:
        return sample.setup.rules.cards_in_deck if sample.detailed else []
    return [""] if criterion.metric in sample.metrics else []


def _asked(
    figures: Figures, samples: Mapping[Place, Sample], matches: Mapping[Place, Place], risk: float
) -> Iterator[tuple[Any, ...]]:
    for place, sample in samples.items():
        for order, one in enumerate(CRITERIA):
            if one.metric in MATCH_METRICS:
                match = matches.get(place) if one.applies(sample) else None
                found = [(match.bots, "", figures.get(match, one.metric))] if match else []
            else:
                games = sample.judged
                found = [(games.bot_names, card, games.to_judge(one, card, risk)) for card in subjects(one, games)]
            for bots, subject, estimate in found:
                ends = one.worse_upward(estimate)
                about = (order, one.topic, one.question, one.metric, one.severity, one.sign, sample.limit(one))
                yield *place, bots, subject, *about, *ends


def verdicts(
    figures: Figures, samples: Mapping[Place, Sample], risk: float = RISK, matches: Mapping[Place, Place] | None = None
) -> "pd.DataFrame":
    """A row for each set-up, criterion and subject. The samples' estimates must be in `figures`.

    `measured_by` names the bots of the games that were judged, which may have rare slips. `verdict` is over, unsure or
    within; it rests on an interval that is wider than `low` to `high` where the risk is shared. `excess` is how far
    the value is past the limit, in limits. `matches` gives the place of each set-up's skill, if that was measured.
    """
    import pandas as pd

    asked = pd.DataFrame(list(_asked(figures, samples, matches or {}, risk)), columns=[*_ASKED, "least", "most"])
    found = figures.frame("").drop(columns="study").rename(columns={"bots": "measured_by"})
    both = asked.astype({"players": "int64"}).merge(
        found, "left", ["measured_by", *(key for key in KEY if key != "bots")]
    )
    return both.assign(
        verdict=judged(both.least, both.most, both.sign * both.limit),
        excess=both.sign * (both.value - both.limit) / np.maximum(both.limit.abs(), 1e-9),
    ).drop(columns=["least", "most"])
