"""A whole game file, written out: an edition with its changes worked in, or a copy to start from."""

import re
from pathlib import Path

from fairdeck.analysis.loading import load
from fairdeck.reports.files.toml_text import rewritten
from fairdeck.reports.language import FALLBACK, current
from fairdeck.sim.loaded.assumptions import standalone
from fairdeck.sim.loaded.game import Game
from fairdeck.sim.messages import Message
from fairdeck.sim.reading import decode
from fairdeck.sim.rules import sources
from fairdeck.sim.rules.layers import Document, flatten, merge, put, value_at
from fairdeck.sim.rules.values import FORMAT
from fairdeck.sim.text import printable


def game_file(game: Game, folder: Path) -> bytes:
    """One file for `folder` that extends no other, with the variants, deck and settings worked in."""
    import tomlkit

    document = {"format": FORMAT, "label": game.label} | standalone(game, folder)
    return tomlkit.dumps(document).encode()


def starter_file(source: str, path: Path, *, extend: bool) -> bytes:
    """A designer's own file: a copy that keeps the comments, or a few lines that extend the source."""
    import tomlkit

    from fairdeck.analysis.playing.pace import Clock
    from fairdeck.sim.play.runner import Runner

    game, origin = load(source), sources.locate(source)
    label = printable(path.stem).replace("_", " ").replace("-", " ").title()
    is_shipped = origin in sources.shipped().values()
    if extend:
        head = tomlkit.dumps({"format": FORMAT, "extends": sources.way_to(origin, path.parent), "label": label})
        comment = Message("files-starter-comment")
        return f"{head}\n# {comment}\n# hand_size = {game.file.hand_size}\n".encode()
    with Runner() as runner:
        game = Clock(runner).fixed(game)
    if game.files[1:]:
        text = game_file(game, path.parent).decode()
    else:
        text = rewritten(decode(origin.read_bytes(), origin), _as_copied(game, path.parent))
    document = tomlkit.parse(_with_own_comments(text) if is_shipped else text)
    document["label"] = label
    document.pop("edition", None)  # it is a game of its own
    if is_shipped:
        document.pop("about", None)  # it may count the cards, and would go wrong with the first change
    return tomlkit.dumps(document).encode()


def _as_copied(game: Game, folder: Path) -> Document:
    """Its one file, with paths that lead from `folder`, and with the pace that its playtests gave."""
    document = game.moved(game.files[0].document, folder)
    for section in dict.fromkeys(keys[:-1] for keys, _ in flatten(game.pinned)):
        pace = merge(value_at(document, section) or {}, value_at(game.pinned, section), ("pace",))
        document = put(document, section, pace)
    return document


def _with_own_comments(shipped: str) -> str:
    """The comments of a shipped game are in English, so in another language they give way to the few that matter."""
    if current().code != FALLBACK:
        shipped = re.sub(r"(?m)^# .*\n\n?|  # .*", "", shipped)
        shipped = shipped.replace("\n[deck]", f"\n[deck]  # {Message('files-starter-deck')}")
    return f"# {Message('files-starter-top')}\n{shipped}"
