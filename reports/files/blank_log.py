"""A playtest log with no games yet."""

from fairdeck.reports import bidi
from fairdeck.reports.files.exports import csv_bytes
from fairdeck.reports.language import say
from fairdeck.sim.rules.logs.headings import COLUMNS


def blank_log() -> bytes:
    import pandas as pd

    return csv_bytes(pd.DataFrame(columns=[bidi.plain(say("log-heading", column=name)) for name in COLUMNS]))
