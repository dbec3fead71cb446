"""The largest deck that a game may have, as a whole `print` command: 1,024 cards of 256 faces."""

import json
import shlex
import tempfile
from pathlib import Path

import numpy as np
from measuring import measure
from PIL import Image

KINDS = 64
HEAD = """
label = ["The largest deck", "החפיסה הגדולה"]
players = { min = 2, max = 10, default = 4 }
hand_size = 7
attributes.colour = ["red", "yellow", "green", "blue"]
turn.match = "same colour"
"""
CARD = """
[cards.kind_{n}]
label = ["Kind {n}", "סוג {n}"]
faces.colour = "all"
effects = [{{ penalty = {n} }}]
"""


def game_file(folder: Path, *, with_pictures: bool) -> Path:
    dice, text = np.random.default_rng(1), HEAD + "".join(f"deck.kind_{n} = 4\n" for n in range(1, KINDS + 1))
    for n in range(1, KINDS + 1):
        text += CARD.format(n=n)
        if with_pictures:
            Image.fromarray(dice.integers(0, 256, (1500, 2000, 3), np.uint8)).save(folder / f"{n}.jpg")
            text += f'picture = "{n}.jpg"\n'
    path = folder / "largest.toml"
    path.write_text(text, encoding="utf-8")
    return path


if __name__ == "__main__":
    for with_pictures, language in ((False, "en"), (False, "he"), (True, "he")):
        with tempfile.TemporaryDirectory() as work:
            path = shlex.quote(str(game_file(Path(work), with_pictures=with_pictures)))
            found = measure(f"print {path} --lang {language} --json")
        told = f"{json.loads(found.printed)['cards']} cards, {language}, {KINDS * with_pictures} pictures"
        print(f"{told}: {found.seconds:.1f} s, {found.megabytes:.0f} MB")
