"""Showing a written page to its reader."""

import webbrowser
from pathlib import Path

from fairdeck.sim.messages import Message
from fairdeck.sim.progress import Progress


def open_in_browser(folder: Path, progress: Progress) -> None:
    page = folder / "index.html"
    if not webbrowser.open(page.resolve().as_uri()):
        progress.notice(Message("command-no-browser", path=page))
