"""A playtest log as a CSV file."""

from collections.abc import Iterable

from fairdeck.reports import bidi
from fairdeck.reports.files.exports import csv_bytes
from fairdeck.reports.language import say
from fairdeck.sim.rules.logs.headings import COLUMNS
from fairdeck.sim.rules.logs.rows import LoggedGame


def _cells(game: LoggedGame) -> dict[str, object]:
    return vars(game) | {
        "minutes": f"{game.minutes:.6g}" + " min" * (game.minutes < 1),  # bare, it might be part of a day
        "turns": game.turns or "",
        "winner": game.winner or "",
        "finished": bidi.plain(say("log-finished", finished=game.finished)),
        "ages": game.ages_in_words,
    }


def log_bytes(games: Iterable[LoggedGame] = ()) -> bytes:
    import pandas as pd

    headings = [bidi.plain(say("log-heading", column=name)) for name in COLUMNS]
    return csv_bytes(pd.DataFrame([[_cells(one)[name] for name in COLUMNS] for one in games], columns=headings))
