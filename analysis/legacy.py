"""Carries the studies that do not yet give records."""

from dataclasses import fields, replace
from typing import Annotated, Any

from pydantic import PlainSerializer

from fairdeck.analysis.metrics.figures import Figures
from fairdeck.analysis.options import Options
from fairdeck.analysis.registry import Study


def frame(rows: Any) -> Any:
    import pandas as pd

    return pd.DataFrame(list(rows))


def legacy_study(name: str, model: Any, planner: Any, **more: Any) -> Study:
    def plan(request: Any, options: Any) -> Any:
        common = {one.name for one in fields(Options)}
        old = planner(request, **{k: v for k, v in vars(options).items() if k not in common and v is not None})

        def play(lab: Any) -> Any:
            return lab.result(name, Figures(), old.play(lab))

        return replace(old, play=play)

    return Study(model, plan, Annotated[Any, PlainSerializer(lambda facts: None)], **more)
