"""A result as JSON and as tables. Their keys and figures are the same in every language, and their text is plain."""

from typing import TYPE_CHECKING, Any

from fairdeck.analysis.playing.request import Request
from fairdeck.analysis.playing.result import Making, Result
from fairdeck.reports.views import view_of
from fairdeck.reports.views.rows import plain

if TYPE_CHECKING:
    import pandas as pd

RESULTS_FORMAT = 1


def header(command: str, request: Request, making: Making) -> dict[str, Any]:
    """What every command's JSON starts with."""
    return {
        "format": RESULTS_FORMAT,
        "version": making.version,
        "behaviour": making.behaviour,
        "command": command,
        "game": request.game.name,
        "variants": list(request.game.variants),
        "set": dict(request.game.settings),
        "bots": [bot.name for bot in request.table],
        "seed": request.seed,
    }


def summary(result: Result[Any]) -> dict[str, Any]:
    own: dict[str, Any] = plain(view_of(result.study).summary(result))
    return header(result.study, result.request, result.making) | own


def tables(result: Result[Any]) -> dict[str, "pd.DataFrame"]:
    return {name: table(result) for name, table in view_of(result.study).tables.items()}
