"""A game file's [thresholds], which has a key for each criterion."""

from typing import TYPE_CHECKING, Annotated, Any

from pydantic import Field, create_model

from fairdeck.analysis.metrics.definitions import CRITERIA, unit_of
from fairdeck.sim.rules.schema import GameFile
from fairdeck.sim.rules.values import Number, Section

_Share = Annotated[Number, Field(ge=0, le=1)]
_Size = Annotated[Number, Field(ge=0)]
_KEYS: dict[str, Any] = {
    **{
        one.threshold: (_Share if unit_of(one.metric) in ("share", "points") else _Size, one.default)
        for one in CRITERIA
    },
    "change": (_Share, Field(0.05, description="A change matters if it moves a length or a count by this share.")),
    "rate_change": (_Share, Field(0.01, description="A change matters if it moves a rate by this much.")),
}

if TYPE_CHECKING:
    Thresholds = Section
else:
    Thresholds = create_model(
        "Thresholds", __base__=Section, __doc__="The points past which a report calls something a fault.", **_KEYS
    )


class JudgedFile(GameFile):
    __doc__ = GameFile.__doc__

    thresholds: Thresholds = Thresholds()


def thresholds(file: GameFile) -> dict[str, float]:
    values, written = vars(file.thresholds), file.thresholds.model_fields_set
    followers = [one for one in CRITERIA if one.follows in written and one.threshold not in written]
    return values | {one.threshold: values[one.follows] for one in followers}
